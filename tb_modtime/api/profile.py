"""One recording, with a method for each table."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, cached_property
from typing import Literal, NamedTuple, get_args

import msgspec
from msgspec.structs import replace as replace_fields

from tb_modtime.analysis.allocations import OperatorMemoryRow, live, operator_memory
from tb_modtime.analysis.arrange import Clock, Options, Sort, arrange, choose_clock
from tb_modtime.analysis.calls import DEFAULT_KINDS, CallList, CallRow, call_list
from tb_modtime.analysis.compare.diff import DEFAULT_NOISE_PERCENT, Run, diff
from tb_modtime.analysis.events import Events
from tb_modtime.analysis.findings.rules import findings
from tb_modtime.analysis.kernels import KernelRow, Kernels, kernels
from tb_modtime.analysis.memory import choose_device, memory
from tb_modtime.analysis.operators import (
    Grouping,
    KindChoice,
    OperatorRow,
    Operators,
    of_kinds,
    operators,
)
from tb_modtime.analysis.overview import OverviewWithFindings, overview
from tb_modtime.analysis.ranking import (
    KernelSort,
    MemorySort,
    OperatorSort,
    rank_kernels,
    rank_memory,
    rank_operators,
)
from tb_modtime.analysis.selection import PhaseName, Selected, Selection
from tb_modtime.analysis.steps import StepChoice, steps_for_a_mean
from tb_modtime.analysis.summary import summarize
from tb_modtime.analysis.tree import module_tree
from tb_modtime.api.comparisons import Diff, ranks_table
from tb_modtime.api.listings import check_count, listing_of, rows_table, subject_of
from tb_modtime.api.results import Table, Tree
from tb_modtime.errors import ModtimeError, check_choice
from tb_modtime.processes import no_progress
from tb_modtime.render.csv import rows_csv
from tb_modtime.render.listings import call_lines, kernel_lines, operator_lines
from tb_modtime.render.memory import (
    live_csv,
    live_lines,
    memory_csv,
    memory_lines,
    operator_memory_lines,
)
from tb_modtime.render.overview import overview_csv, overview_lines
from tb_modtime.render.report import in_frame, report_html
from tb_modtime.render.tree import tree_csv, tree_lines
from tb_modtime.store.choice import choose_recording, recordings_in
from tb_modtime.store.files import SUMMARY_SUFFIX, File, readable
from tb_modtime.store.folders import locate
from tb_modtime.store.peers import first_rank
from tb_modtime.store.recordings import open_events, open_recording, read_and_cache
from tb_modtime.trace.columns import Trace

MemoryTable = Literal["modules", "live", "operators"]

_PRINTED_ROWS = 30
_PRINTED_CALLS = 100
_LARGEST_TRACE_TO_SHOW_UNASKED = 100 << 20  # bytes


class Source(NamedTuple):
    """What the user asked for."""

    path: str
    run: str | None
    worker: str | None
    cycle: int | None


class Profile:
    """One cycle of one worker. Prints as its tree. Made by `load`.

    The methods share these arguments:
        module: A path, with or without the root's name, or an outside row such as `"optimizer"`.
            It stands for the module and all below it.
        phase: Only this phase.
        steps: A step number, several, or text such as `"3,5-8"`. By default all, but the printed
            means leave out steps in which the model did not run in full.
        limit: At most this many rows; 0 means all. By default only the printed rows are limited.
        full_names: Whether to print long names whole. Data always has both forms.
    """

    def __init__(self, source: Source, read: Callable[[File], Trace]) -> None:
        recording, notes = choose_recording(*source)
        self.path = recording.location
        self._source, self._recording, self._notes, self._read = source, recording, notes, read
        summary = open_recording(recording, lambda file: summarize(read(file)))
        self._summary = replace_fields(summary, notes=[*notes, *summary.notes])

    @property
    def steps(self) -> list[int]:
        """The N of each `ProfilerStep#N`, or `[0]` for a trace without steps."""
        return [step.number for step in self._summary.steps]

    def tree(
        self,
        *,
        steps: StepChoice = None,
        clock: Clock | None = None,
        sort: Sort = "model",
        depth: int | None = None,
        threshold: float = 0,
        peak_tflops: float | None = None,
    ) -> Tree:
        """Forward and backward time of each module.

        Args:
            clock: What to print, sort and prune by. By default device time if it was recorded.
            sort: The order of siblings: the model's own, or the largest figure first.
            depth: Leave out modules more than this many levels below a root.
            threshold: Leave out modules with less than this percentage of the step.
            peak_tflops: The device's peak in TFLOP/s, to give each module's share of it.
        """
        with self._naming_errors():
            options = Options(clock, sort, depth, threshold, peak_tflops)
            averaged = whole = module_tree(self._summary, steps, peak_tflops)
            if steps is None and whole.idle_steps:
                working = steps_for_a_mean(self._summary.steps, None)
                averaged = module_tree(self._summary, working, peak_tflops)
            summed = replace_fields(whole, modules=[row for _, row in arrange(whole, options)])
        return Tree(lambda: summed, lambda: tree_csv(summed), lambda: tree_lines(averaged, options))

    def overview(
        self, *, module: str | None = None, phase: PhaseName | None = None, steps: StepChoice = None
    ) -> Table:
        """Each step by phase, what the device was doing, and findings. The trace is optional."""
        summed, averaged = self._selections(module, phase, steps)
        events = self._events_or_problem()

        @cache
        def result(selection: Selection) -> OverviewWithFindings:
            selected = Selected(self._summary, selection)
            found = findings(selected, events)
            fields = msgspec.structs.asdict(replace_fields(overview(selected), notes=found.notes))
            return OverviewWithFindings(**fields, findings=found.findings)

        return Table(
            lambda: result(summed),
            lambda: overview_csv(result(summed)),
            lambda: overview_lines(result(averaged), subject_of(summed)),
        )

    def ops(
        self,
        *,
        module: str | None = None,
        phase: PhaseName | None = None,
        steps: StepChoice = None,
        group_by: Grouping = "name",
        kinds: KindChoice = "operator",
        clock: Clock | None = None,
        sort: OperatorSort = "self",
        limit: int | None = None,
        full_names: bool = False,
    ) -> Table:
        """Calls and times of operators, as in torch's `key_averages().table()`.

        Args:
            group_by: Besides the name: nothing, input shapes, module or Python call site.
            kinds: What to list: any of operator, range, optimizer, dataloader, runtime, kernel
                and copy, or all.
            clock: What to sort by. By default device time if it was recorded.
        """
        summed, averaged = self._selections(module, phase, steps, limit)
        events, kinds = self._events, kinds if isinstance(kinds, str) else list(kinds)

        @cache
        def result(selection: Selection) -> Operators:
            found = operators(events, selection, group_by, kinds)
            by = choose_clock(clock, has_device=events.selected(selection).has_device)
            return replace_fields(found, operators=rank_operators(found.operators, sort, by))

        listing = listing_of(summed, limit, _PRINTED_ROWS, full_names)
        with self._naming_errors():
            return rows_table(
                result(summed),
                "operators",
                OperatorRow,
                limit,
                lambda: operator_lines(result(averaged), listing),
            )

    def kernels(
        self,
        *,
        module: str | None = None,
        phase: PhaseName | None = None,
        steps: StepChoice = None,
        sort: KernelSort = "total",
        limit: int | None = None,
        full_names: bool = False,
    ) -> Table:
        """Times and launch geometry of kernels, with the operators and modules behind them."""
        summed, averaged = self._selections(module, phase, steps, limit)
        events = self._events

        @cache
        def result(selection: Selection) -> Kernels:
            found = kernels(events, selection)
            return replace_fields(found, kernels=rank_kernels(found.kernels, sort))

        listing = listing_of(summed, limit, _PRINTED_ROWS, full_names)
        with self._naming_errors():
            return rows_table(
                result(summed),
                "kernels",
                KernelRow,
                limit,
                lambda: kernel_lines(result(averaged), listing),
            )

    def calls(
        self,
        *,
        module: str | None = None,
        phase: PhaseName | None = None,
        steps: StepChoice = None,
        kinds: KindChoice = DEFAULT_KINDS,
        offset: int = 0,
        limit: int | None = None,
        full_names: bool = False,
    ) -> Table:
        """Every call in the order they began, nested. `kinds` is as for `ops`."""
        selection, _ = self._selections(module, phase, steps, limit, offset)
        events, kinds = self._events, kinds if isinstance(kinds, str) else list(kinds)
        with self._naming_errors():
            events.select(selection)
            of_kinds(events, kinds)

        def result(rows: int | None) -> CallList:
            return call_list(events, selection, kinds, offset, rows)

        listing = listing_of(selection, limit, _PRINTED_CALLS, full_names)
        return Table(
            lambda: result(limit or None),
            lambda: rows_csv(CallRow, result(limit or None).calls, None),
            lambda: call_lines(result(listing.limit), listing),
        )

    def memory(
        self,
        *,
        module: str | None = None,
        phase: PhaseName | None = None,
        steps: StepChoice = None,
        device: str | None = None,
        show: MemoryTable = "modules",
        at_ms: float | None = None,
        sort: MemorySort = "model",
        limit: int | None = None,
        full_names: bool = False,
    ) -> Table:
        """Memory on one device. The figures of modules are per step, as data too.

        Args:
            device: Such as `"cuda:0"` or `"cpu"`. By default the fullest accelerator.
            show: Modules; what is live, by module and operator; or operators. The last two need
                the trace.
            at_ms: The moment, from the trace's first event, at which to list what is live. By
                default the peak.
            sort: The order of modules: the model's own, or the largest figure first.
        """
        summed, averaged = self._selections(module, phase, steps, limit)
        device = device and str(device)
        show = "live" if at_ms is not None and show == "modules" else show
        with self._naming_errors():
            if show not in get_args(MemoryTable) or (at_ms is not None and show != "live"):
                raise ModtimeError(
                    f"show must be modules, live or operators, and live with a moment, not {show!r}"
                )
            if show != "modules" and sort != "model":
                raise ModtimeError(f"sort is for modules; {show} has the most bytes first")
            choose_device(self._summary, device)
            check_choice("sort", sort, MemorySort)
        listing = listing_of(
            summed, limit, None if show == "modules" else _PRINTED_ROWS, full_names
        )
        if show == "modules":
            whole = memory(Selected(self._summary, averaged), device)
            whole = replace_fields(whole, modules=rank_memory(whole.modules, sort))
            data = replace_fields(whole, modules=whole.modules[: limit or None])
            return Table(
                lambda: data,
                lambda: memory_csv(data),
                lambda: memory_lines(whole, listing, is_tree=sort == "model"),
            )
        events = self._events
        with self._naming_errors():
            if show == "live":
                found = live(events, averaged, device, None if at_ms is None else 1000 * at_ms)
                moment = replace_fields(found, live=found.live[: limit or None])
                return Table(
                    lambda: moment, lambda: live_csv(moment), lambda: live_lines(found, listing)
                )
            return rows_table(
                operator_memory(events, summed, device),
                "operators",
                OperatorMemoryRow,
                limit,
                lambda: operator_memory_lines(operator_memory(events, averaged, device), listing),
            )

    def diff(
        self,
        new: "Profile | str | os.PathLike[str]",
        *,
        steps: StepChoice = None,
        base_steps: StepChoice = None,
        clock: Clock | None = None,
        fail_above: float | None = None,
        noise: float = DEFAULT_NOISE_PERCENT,
        limit: int | None = None,
        full_names: bool = False,
    ) -> Diff:
        """What changed from this run to another, per step.

        Args:
            base_steps: Of this run, if they differ from `steps`.
            clock: By default device time if both runs have it.
            fail_above: The percentage by which the step may get slower. See `Diff.failed`.
            noise: The percentage by which the same operators may differ between runs on the host.
        """
        steps = list(steps) if isinstance(steps, Iterator) else steps
        base, new = self._first_rank(), _opened(new)._first_rank()
        runs = base._as_run(steps if base_steps is None else base_steps), new._as_run(steps)
        return Diff(diff(*runs, clock, fail_above, noise), limit, full_names)

    def ranks(
        self, *, steps: StepChoice = None, module: str | None = None, limit: int | None = None
    ) -> Table:
        """All ranks of the job that this recording is a part of, and the straggler."""
        path, _, worker, cycle = self._source
        return ranks_table(
            path, self._recording.run, worker, cycle, steps, module, limit, self._read
        )

    def to_html(
        self, *, base: "Profile | str | os.PathLike[str] | None" = None, steps: StepChoice = None
    ) -> str:
        """One page with the tree, the overview and the operators, and the diff from `base`."""
        if base is None:
            return self._report(self._events_or_problem(), None, steps)
        new = self._first_rank()
        return new._report(new._events_or_problem(), _opened(base)._first_rank(), steps)

    def __repr__(self) -> str:
        return repr(self.tree())

    def _repr_html_(self) -> str:
        trace = self._recording.trace
        if trace and trace.size > _LARGEST_TRACE_TO_SHOW_UNASKED:
            problem = "The trace is too large to read unasked. Use ops() or to_html()."
            return in_frame(self._report(problem, None, None))
        return in_frame(self.to_html())

    def _report(self, events: Events | str, base: "Profile | None", steps: StepChoice) -> str:
        _, selection = self._selections(None, None, steps)
        numbers = tuple(Selected(self._summary, selection).header()["steps"])
        steps = None if steps is None else numbers
        changes = diff(base._as_run(steps), self._as_run(steps)) if base else None
        files = [file for it in (self, base or self) for file in it._recording.files]
        # Without its suffix, a summary's location also stands for the trace beside it.
        locations = [readable(file.location).removesuffix(SUMMARY_SUFFIX) for file in files]
        return report_html(readable(self.path), self._summary, numbers, events, changes, locations)

    def _first_rank(self) -> "Profile":
        """Which rank wrote last is chance, so a diff of whole folders takes the first."""
        path, run, worker, _ = self._source
        if worker is None and self._notes:  # there was a choice
            allowed = [it for it in recordings_in(path) if run in (None, it.run)]
            first = first_rank(allowed, self._recording)
            if first.id != self._recording.id:
                return Profile(Source(path, first.run, first.worker, first.cycle), self._read)
        return self

    def _as_run(self, steps: StepChoice) -> Run:
        summary = self._summary
        if summary.operators is None and isinstance(events := self._events_or_problem(), Events):
            summary = events.summary_with_operators
        return Run(readable(self.path), summary, steps)

    def _events_or_problem(self) -> Events | str:
        try:
            return self._events
        except ModtimeError as error:
            return readable(str(error))

    @cached_property
    def _events(self) -> Events:
        events = open_events(self._recording, self._read)
        events.summary = replace_fields(events.summary, notes=[*self._notes, *events.summary.notes])
        return events

    def _selections(
        self,
        module: str | None,
        phase: str | None,
        steps: StepChoice,
        limit: int | None = None,
        offset: int = 0,
    ) -> tuple[Selection, Selection]:
        """For sums and for means. Checked before a large trace is read in vain."""
        with self._naming_errors():
            check_count("limit", limit or 0)
            check_count("offset", offset)
            if not isinstance(module, str | None):
                raise ModtimeError(f"module must be a path, not {type(module).__name__}")
            summed = Selection((module,) if module else (), phase, steps)
            chosen = Selected(self._summary, summed).header()["steps"]
        if steps is not None:
            return (replace(summed, steps=tuple(chosen)),) * 2
        working = tuple(self._summary.working_steps)
        return summed, replace(summed, steps=working) if len(working) < len(chosen) else summed

    @contextmanager
    def _naming_errors(self) -> Iterator[None]:
        try:
            yield
        except ModtimeError as error:
            raise ModtimeError(f"{self.path}: {error}") from None


def load(
    path: str | os.PathLike[str],
    *,
    run: str | None = None,
    worker: str | None = None,
    cycle: int | None = None,
) -> Profile:
    """Opens a trace, a summary or a folder. A URL such as `s3://bucket/run` works too.

    From a folder it takes the newest recording in which something ran, and a note says which.
    `run` (a subfolder), `worker` and `cycle` (counted from 1) narrow the choice.

    Raises:
        ModtimeError: The path cannot be read, or holds no such recording.
    """
    return Profile(Source(locate(path), run, worker, cycle), _read_quietly)


def _opened(run: Profile | str | os.PathLike[str]) -> Profile:
    return run if isinstance(run, Profile) else load(run)


def _read_quietly(file: File) -> Trace:
    return read_and_cache(file, no_progress)
