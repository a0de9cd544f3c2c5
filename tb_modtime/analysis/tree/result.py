"""The tree as data, which is also the layout of its JSON. Figures are sums over the steps."""

from typing import Literal

import msgspec

from tb_modtime.analysis.critical import Verdict
from tb_modtime.analysis.roof.roof import Limit, Roof
from tb_modtime.analysis.selection import Result
from tb_modtime.model.counters import CounterName
from tb_modtime.model.measurements import PHASES, Clock, PhaseName, WorkClock
from tb_modtime.model.rows import OUTSIDE_NAMES, Outside, RegionName

# From this share of a row's time on, operators without a formula make its figures mere bounds.
NOTABLY_ASSUMED_PERCENT = 5
BEFORE_RECORDING_NAME = OUTSIDE_NAMES[Outside.BEFORE_RECORDING]

PartKind = Literal[RegionName, "fused", "range", "function"]

# Why a module has no time in a phase. Programs read these, so they stay as they are.
Reason = Literal[
    "not called",  # nor was any module below it
    "no gradient needed",  # it is frozen, under no_grad, or does not feed the loss
    "no backward pass",  # autograd was on, but these steps have none
    "not in this range",
    "inside torch.compile",  # with these three it may have run, as a part of an ancestor
    "inside TorchScript",
    "inside an exported graph",
    "no kernel of its own",  # its work was fused with other modules', or optimised away
    "calls not recorded",  # it ran on a thread that the profiler ignores
]
NOT_CALLED: Reason = "not called"


class PhaseTimes(msgspec.Struct, frozen=True, gc=False):
    """None means unknown. Zero means that nothing ran."""

    host_us: float | None = None
    host_self_us: float | None = None
    device_us: float | None = None
    device_self_us: float | None = None
    flops: int | None = None  # children included, like the next two
    counted_host_us: float | None = None  # the time of the operators that `flops` counts
    counted_device_us: float | None = None
    critical_us: float | None = None
    critical_self_us: float | None = None
    bytes: int | None = None  # read and written by the operators with a formula, children included
    without_formula_us: float | None = None  # the time of the others, on the device if there is one
    # The rest needs the device's peaks. Times are the device's, or without one the host's.
    least_us: float | None = None  # an operator without a formula counts with its measured time
    compute_bound_us: float | None = None  # the part of that in operators with this bound
    memory_bound_us: float | None = None
    formula_us: float | None = None  # the measured time of the operators with a least time
    headroom_us: float | None = None  # what those take beyond it, up to their critical time
    headroom_self_us: float | None = None


class Rate(msgspec.Struct, frozen=True, gc=False):
    """Of all phases together. The time is the device's, unless the counted work ran on the host."""

    clock: WorkClock
    flops_per_second: float | None  # over the row's whole time; None if it has no known FLOPs
    covered_percent: float | None  # the part of that time in the operators that have FLOPs
    utilisation_percent: float | None  # of the peak that the user gave
    least_us: float | None  # these five are None without the device's peaks
    bound: Limit | None  # that of the operators with most of the least time
    roof_percent: float | None  # the least time, as a share of the row's whole time
    formula_percent: float | None  # the part of the row's time in operators with a least time
    # The part in other operators. They count as if at their roof, which raises `roof_percent`.
    assumed_percent: float | None


class PartTimes(msgspec.Struct, frozen=True, gc=False):
    """Only the totals include the parts inside this one, so the others add up."""

    host_us: float | None  # None for a module of other ranks, which has only critical time
    device_us: float | None
    host_total_us: float | None
    device_total_us: float | None
    critical_us: float | None
    critical_total_us: float | None


class PartRow(msgspec.Struct, frozen=True):
    """A piece of a row's self time: a range, a function, a fused kernel or an opaque region."""

    kind: PartKind
    label: str
    modules: list[str]  # that a fused kernel covers
    parents: list[str]  # the labels of the parts around it, outermost first
    forward: PartTimes
    backward: PartTimes
    recompute: PartTimes
    communication: PartTimes
    # Outside the modules `forward` also holds time of no phase, such as the optimizer's. If it
    # does, this is what choosing the forward phase selects.
    only_forward: PartTimes | None

    @property
    def is_code(self) -> bool:
        return self.kind in ("range", "function")

    def total_us(self, clock: Clock) -> float:
        """With the parts inside it. Zero where it is unknown."""
        return sum(getattr(getattr(self, phase), f"{clock}_total_us") or 0.0 for phase in PHASES)


class ModuleRow(msgspec.Struct, frozen=True):
    path: str
    name: str
    parent: str | None
    class_name: str | None = msgspec.field(name="class")
    calls: int | None
    parameters: int | None
    forward: PhaseTimes
    backward: PhaseTimes
    recompute: PhaseTimes
    communication: PhaseTimes
    reasons: dict[str, Reason]  # why "forward" or "backward" has no time
    extra_repr: str | None
    shared: bool  # the same module has other rows too, each with the calls made there
    rate: Rate | None  # None where there are neither FLOPs nor a least time
    parts: list[PartRow]
    trainable_parameters: int | None
    inputs: int | None  # without parameter counts: the same for modules with equal input shapes
    is_blank: bool  # it has no time in any phase, and both reasons are the same

    def phase_us(self, phase: PhaseName, clock: Clock) -> float:
        """Zero where it is unknown, like the next two."""
        return getattr(getattr(self, phase), f"{clock}_us") or 0.0

    def total_us(self, clock: Clock) -> float:
        return sum(self.phase_us(phase, clock) for phase in PHASES)

    def self_us(self, clock: Clock) -> float:
        return sum(getattr(getattr(self, phase), f"{clock}_self_us") or 0.0 for phase in PHASES)

    def headroom_us(self, field: str = "headroom_us") -> float | None:
        """Of all phases. None if none of its operators has a least time."""
        phases = [getattr(self, phase) for phase in PHASES]
        if not any(phase.formula_us for phase in phases):
            return None
        headroom_us: float = round(sum(getattr(phase, field) or 0 for phase in phases), 6)
        return headroom_us

    def count(self, counter: CounterName) -> int | None:
        """Of all phases."""
        counts = [getattr(getattr(self, phase), counter) for phase in PHASES]
        return None if None in counts else sum(counts)


class RowFigures(msgspec.Struct, frozen=True):
    """A time for each clock, and an amount for each counter."""

    host_us: float
    device_us: float | None
    critical_us: float | None
    flops: int | None
    bytes: int | None
    without_formula_us: float | None  # in operators whose bytes are not counted
    headroom_us: float | None
    rate: Rate | None


class OutsideRow(RowFigures, frozen=True):
    name: str
    parts: list[PartRow]
    phases: dict[PhaseName, RowFigures]  # those that it ran in; the optimizer has none
    # One range or function has its operators, their backward and its Python in three rows. If
    # there is any, the parts of those rows are shown once, as the tree's `loose_parts`.
    is_merged: bool


class TreeTotal(RowFigures, frozen=True):
    """Of all rows. Its three times include the work that was launched before recording."""

    wall_us: float
    step_us: float  # the step time, also where the rows are only those of a range
    # What the recording's own cost had added to that. 0 if it is left in; None if it is unknown.
    recording_us: float | None
    # The time that the FLOPs without recomputation take at the device's peaks, as a share of the
    # step time. For a job it is the mean over the ranks.
    mfu_percent: float | None
    is_mfu_a_lower_bound: bool | None  # operators without a formula take a notable time


class SelectedModules(msgspec.Struct, frozen=True):
    matches: list[str]  # their paths, without those of matches inside another match
    sum: ModuleRow | None  # None if only outside rows are selected


class ModuleTree(Result, frozen=True):
    idle_steps: list[int]  # of the whole recording; means leave them out unless they are chosen
    has_shapes: bool  # without them no FLOPs are counted
    roof: Roof | None  # None without shapes
    modules: list[ModuleRow]  # parents come before their children
    outside: list[OutsideRow]
    loose_parts: list[PartRow]  # those of "operators outside modules" and "other", merged by label
    total: TreeTotal
    verdict: Verdict | None  # None without critical time
    selected: SelectedModules | None  # None unless `module` was given

    def whole_us(self, clock: Clock) -> float:
        """What shares are of: all rows but the work that was launched before recording."""
        earlier = next(row for row in self.outside if row.name == BEFORE_RECORDING_NAME)
        whole_us, earlier_us = (getattr(row, f"{clock}_us") or 0.0 for row in (self.total, earlier))
        return float(whole_us - earlier_us)

    def is_step(self, clock: Clock) -> bool:
        """Whether that is the step time, as on the critical clock, and the host's without a GPU."""
        return round(self.whole_us(clock) - self.total.step_us, 3) == 0
