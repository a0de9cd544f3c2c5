"""The summary: a recording's rows and their measurements. `summary_format` stores it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import msgspec
import numpy as np

from tb_modtime.model.arrays import sum_by
from tb_modtime.model.counters import CounterName, Counts, Loads
from tb_modtime.model.measurements import Bytes, Clock, Phase, PurposeBytes, Times, WorkClock
from tb_modtime.model.rows import Outside, Rows
from tb_modtime.notes.note import Note
from tb_modtime.trace.columns import Amount, Environment, Ints
from tb_modtime.trace.module_table import StepKind, Unrecorded
from tb_modtime.trace.peaks import Peaks, Precision

FORMAT_VERSION = 2


class Step(msgspec.Struct, frozen=True, omit_defaults=True):
    number: int
    wall_ns: Amount
    idle: bool  # the model did not run in full, as in the short step after a loop's end
    updates: Amount | None = None  # how often an optimizer stepped; None in a version 1 summary
    kind: StepKind | None = None  # for a step that is no ordinary one
    lacks_device_events: bool = False  # even if it is not left out as incomplete


class Activity(msgspec.Struct, frozen=True):
    """What the device did in one step, with every instant counted once.

    A step lasts until its device work has ended, and begins no sooner than the last one ends.
    """

    elapsed_ns: int
    compute_ns: int  # a kernel or a memset ran
    exposed_communication_ns: int  # a collective ran, and nothing computed
    exposed_copy_ns: int  # only copies ran
    starved_ns: int  # nothing ran, while the host was loading data
    first_event_ns: int | None  # the edges of the device work that was launched from the step
    last_event_ns: int | None


class Peak(msgspec.Struct, frozen=True):
    time_ns: Amount
    allocated: Amount
    reserved: Amount  # the most in the step, at whichever time


@dataclass(frozen=True)
class Tensors:
    """The largest single blocks at each step's peak, as columns. The largest come first."""

    row: Ints
    phase: Ints
    step: Ints
    purpose: Ints
    size: Ints
    name: list[str]  # of the operator that made it, or within the module that holds it, or empty


class Budget(msgspec.Struct, frozen=True):
    """What is not known counts as other."""

    bytes: PurposeBytes
    largest: Tensors
    knows_parameters: bool  # the handler listed the tensors that existed when recording began
    knows_optimizer: bool


class FailedAllocation(msgspec.Struct, frozen=True):
    """It ended the recording's work. Its moment is the peak of its step."""

    row: Amount
    phase: Amount
    step: Amount
    size: Amount


class DeviceMemory(msgspec.Struct, frozen=True):
    device: str
    peaks: list[Peak | None]  # for each step; None if nothing was allocated or freed in it
    bytes: Bytes
    budget: Budget | None = None  # None in a summary that an earlier release wrote
    failure: FailedAllocation | None = None

    @property
    def counts_earlier_tensors(self) -> bool:
        """Whether its peaks include all that existed before the recording."""
        return self.device != "cpu" or bool(self.budget and self.budget.knows_parameters)


@dataclass(frozen=True)
class Collectives:
    """Columns with one entry for each collective, in the order they began."""

    row: Ints
    step: Ints
    kind: list[str]
    size: list[Amount | None]  # the bytes that this rank puts in
    duration_ns: Ints


class Communication(msgspec.Struct, frozen=True, omit_defaults=True):
    """The times are by step, and count each instant once."""

    collectives: Collectives
    active_ns: Ints  # a collective ran
    overlap_ns: Ints  # a collective ran, and so did computation
    groups: list[str | None] | None = None  # the process group of each collective, if any is named
    subgroups: tuple[tuple[int, ...], ...] = ()  # the ranks of groups that the others may be of
    bubble_ns: list[Amount] | None = None  # it was idle for another stage; None outside a pipeline


@dataclass(frozen=True)
class NamedTimes:
    """Self times of operators or kernels, as columns."""

    name: Ints  # index into OperatorSums.names
    calls: Ints
    time_ns: dict[Clock, Ints]


@dataclass(frozen=True)
class NamedTimesByRow(NamedTimes):
    """Summed over the steps that are not idle."""

    row: Ints
    phase: Ints


@dataclass(frozen=True)
class NamedTimesByStep(NamedTimes):
    step: Ints


class OperatorSums(msgspec.Struct, frozen=True):
    """What a diff needs to know of operators, so that it can do without the traces.

    A table by row and step at once would be nearly as large as the trace, so there is one by each.
    """

    names: list[str]
    by_row: NamedTimesByRow
    operators: NamedTimesByStep
    kernels: NamedTimesByStep  # and copies


class TimedFigures(msgspec.Struct, frozen=True, kw_only=True):
    """The fields of `Summary` that change when the recording's cost is taken off."""

    steps: list[Step]
    times: Times
    activity: list[Activity] | None = None
    counters: dict[CounterName, Counts] = {}
    communication: Communication | None = None
    operators: OperatorSums | None = None


class Summary(msgspec.Struct, frozen=True, kw_only=True):
    """Where the recording's cost is known, its times are without it, and it has both kinds."""

    format_version: int  # of the file that it was read from
    trace_bytes: int | None = None  # size of the trace file, to notice when it was replaced
    environment: Environment
    grad_enabled: bool  # whether any operator ran with autograd on
    steps: list[Step]
    rows: Rows
    ranges: list[str] = []  # the names that `--range` takes
    times: Times
    activity: list[Activity] | None = None  # for each step, if device time was recorded
    counters: dict[CounterName, Counts] = {}  # empty when shapes were not recorded
    memory: list[DeviceMemory] = []
    communication: Communication | None = None  # None without a collective
    operators: OperatorSums | None = None
    collectives_pattern: str = ""  # the user's, with which the trace was read
    unrecorded: Unrecorded | None = None
    follows_warm_up: bool = False  # `modtime run` or `measure` chose the steps, after warming up
    is_updated_by_hand: bool = False  # the script changes its parameters without torch.optim
    device: str | None = None  # the name of the accelerators that did the work, if they have one
    measured_peaks: Peaks | None = None  # of the CPU, by `modtime run` or `measure`
    notes: list[Note]
    recorded: TimedFigures | None = None  # only beside times without the recording's cost
    cost_ns: Ints | None = None  # by step: how much longer the recording made it, if that is known

    @property
    def is_corrected(self) -> bool:
        """Whether the recording's cost has been taken off its times."""
        return self.recorded is not None

    @property
    def timed_figures(self) -> TimedFigures:
        return TimedFigures(
            **{name: getattr(self, name) for name in TimedFigures.__struct_fields__}
        )

    def as_recorded(self) -> "Summary":
        if self.recorded is None:
            return self
        return msgspec.structs.replace(self, **msgspec.structs.asdict(self.recorded), recorded=None)

    def corrected_to(self, figures: TimedFigures) -> "Summary":
        """This summary must be as recorded."""
        corrected = msgspec.structs.replace(self, **msgspec.structs.asdict(figures))
        cost_ns = self.step_ns - corrected.step_ns
        return msgspec.structs.replace(corrected, recorded=self.timed_figures, cost_ns=cost_ns)

    @property
    def has_device(self) -> bool:
        return "device" in self.times.time_ns

    @property
    def work_clock(self) -> WorkClock:
        return "device" if self.has_device else "host"

    @property
    def loads(self) -> Loads | None:
        """None without shapes, and in a summary that an earlier release wrote."""
        loads = self.counters.get("bytes")
        return loads if isinstance(loads, Loads) else None

    @property
    def model_flops(self) -> Ints | None:
        """By step and precision, without recomputation and without the host's beside a device.

        Unknown FLOPs are entered as masked ones, which have no peak either.
        """
        if (loads := self.loads) is None or (counts := self.counters.get("flops")) is None:
            return None
        table = np.zeros((len(self.steps), len(Precision)), np.int64)
        own = loads.where((loads.phase != Phase.RECOMPUTE) & (loads.time_ns[self.work_clock] > 0))
        np.add.at(table, (own.step, own.precision), own.flops)
        table[:, Precision.MASKED] += sum_by(counts.step, counts.unknown, len(self.steps))
        return table

    @property
    def has_critical_time(self) -> bool:
        """False for a summary that an earlier release wrote."""
        return "critical" in self.times.time_ns

    @property
    def times_by_owner(self) -> Times:
        """With the time of each part under its owner."""
        return replace(self.times, row=self.rows.owner[self.times.row])

    @property
    def elapsed_ns(self) -> Ints:
        """Of each step, from its start until its device work has ended."""
        if self.activity:
            return np.array([step.elapsed_ns for step in self.activity])
        return np.array([step.wall_ns for step in self.steps])

    @property
    def earlier_wait_ns(self) -> Ints:
        """For each step, how long work that was launched before recording holds it up.

        A summary without critical time cannot tell, and counts none.
        """
        if not self.has_critical_time:
            return np.zeros(len(self.steps), np.int64)
        is_earlier = self.times.row == Outside.BEFORE_RECORDING
        waits_ns = self.times.time_ns["critical"][is_earlier]
        return sum_by(self.times.step[is_earlier], waits_ns, len(self.steps))

    @property
    def step_ns(self) -> Ints:
        """The step time of each step: its elapsed time, without the wait for earlier work.

        Whatever a result calls the time of a step, or takes a share of the step from, is this.
        """
        return self.elapsed_ns - self.earlier_wait_ns

    @property
    def working_steps(self) -> dict[int, int]:
        """The index of each step that is not idle, by its number. If all are idle, of all."""
        working = {step.number: index for index, step in enumerate(self.steps) if not step.idle}
        return working or {step.number: index for index, step in enumerate(self.steps)}

    @property
    def failed_step(self) -> Step | None:
        """The one that ran out of memory."""
        failures = (memory.failure for memory in self.memory)
        return next((self.steps[failure.step] for failure in failures if failure), None)

    @property
    def is_generation(self) -> bool:
        return any(step.kind == "decode" for step in self.steps)

    @property
    def is_cut_off(self) -> bool:
        return self.has_note("cut_off")

    @property
    def wants_captures(self) -> bool:
        """Whether it has graph replays that a capture in another file may explain."""
        return (
            self.has_device and self.has_note("graph_launch") and not self.has_note("trace_ignored")
        )

    @property
    def has_compiled_code(self) -> bool:
        return any(part.is_compiled_region for part in self.rows.parts.values())

    @property
    def has_only_launch_times(self) -> bool:
        """Whether the model may have run on a device whose work was not recorded."""
        if self.has_device:
            return False
        devices = {memory.device for memory in self.memory}
        devices.update(self.rows.parameter_devices)
        return bool(devices - {"cpu"}) if devices else bool(self.environment.devices)

    def has_note(self, code: str) -> bool:
        return any(note.code == code for note in self.notes)

    def has_lost_work_in(self, step_indices: Iterable[int]) -> bool:
        """Whether these steps lack device events. An earlier summary marks only those left out."""
        is_marked = [step.lacks_device_events or step.kind == "incomplete" for step in self.steps]
        if any(is_marked):
            return any(is_marked[index] for index in step_indices)
        return self.has_note("lost_device_events")

    def with_notes(self, *notes: Note) -> "Summary":
        """These come before the notes that it has."""
        return msgspec.structs.replace(self, notes=[*notes, *self.notes])


class RangeSummary(Summary, frozen=True, kw_only=True):
    """Its rows hold only what ran in one range, and its steps are whole. It is never stored."""

    whole: Summary

    @property
    def is_corrected(self) -> bool:
        return self.whole.is_corrected

    @property
    def model_flops(self) -> None:
        """Those of a range are no share of the step."""

    @property
    def earlier_wait_ns(self) -> Ints:
        return self.whole.earlier_wait_ns
