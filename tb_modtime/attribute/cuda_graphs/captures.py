"""The launches that a stream recorded into a graph. They lie in module calls, and run nothing."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from tb_modtime.attribute.owners.locator import Locator
from tb_modtime.attribute.owners.scopes import Scopes
from tb_modtime.attribute.time.intervals import Axis, Cover, Nesting
from tb_modtime.attribute.time.launches import Launches
from tb_modtime.attribute.time.slices import Slices
from tb_modtime.attribute.time.steps import Steps
from tb_modtime.model.arrays import take
from tb_modtime.model.rows import Rows
from tb_modtime.trace.columns import MISSING, Category, Ints, Role, Trace

BEGIN_CAPTURE = "StreamBeginCapture"

_BORDER = re.compile(f"{BEGIN_CAPTURE}|StreamEndCapture")
_ADDS_WORK = re.compile(r"Launch(Cooperative)?Kernel|Memcpy|Memset")


class CapturedLaunch(NamedTuple):
    call: str  # such as `cudaLaunchKernel`
    kernel: str | None  # ROCm names it, and CUDA does not
    operator: str  # the innermost around the launch; empty if there is none
    operator_span: int  # the same for all launches of one call of the operator, or MISSING
    inputs: int | None  # equal for equal shapes and types; None if they were not recorded


@dataclass(frozen=True, eq=False)
class Capture:
    """One graph. `launches`, `row` and `phase` have an entry for each launch, in their order."""

    launches: list[CapturedLaunch]
    row: Ints
    phase: Ints
    rows: Rows  # of the trace that holds the capture
    called: Ints  # the rows of the modules that ran, with or without a launch
    has_stack_names: bool  # its modules have names such as `Linear_0`, which hold in one trace only
    outermost_call: int  # the span of the module call around its first launch, or MISSING
    process: str
    start_ns: int
    end_ns: int

    @cached_property
    def used_rows(self) -> set[int]:
        """Those of its launches, of the modules that ran, and of what its fused kernels cover."""
        used = {*self.called.tolist(), *self.row.tolist()}
        return used.union(*(self.rows[row].covers for row in used))


class CaptureFile(NamedTuple):
    """The captures of another trace."""

    name: str
    captures: Sequence[Capture]
    problem: str | None = None  # why it could not be read


class _Window(NamedTuple):
    process: str
    start_ns: int
    end_ns: int


class CapturedCalls:
    """The launches between each begin and end of capture, on any thread of that process.

    Backward launches from autograd's thread. A launch that has a device event went to a stream that
    was not capturing.
    """

    def __init__(self, trace: Trace, axis: Axis, launches: Launches) -> None:
        self._trace, self._axis = trace, axis
        spans = trace.spans
        runtime = np.flatnonzero(spans.category == Category.RUNTIME)
        self._windows = _windows(trace, runtime[trace.is_named(runtime, _BORDER)])
        calls = runtime[trace.is_named(runtime, _ADDS_WORK)] if self._windows else runtime[:0]
        nesting = Nesting(axis.start[calls], axis.end[calls])
        calls = calls[nesting.order[nesting.parents() == MISSING]]  # not the driver's call in it
        if len(calls):
            answered = launches.call[launches.call != MISSING]
            with_events = Cover(axis.start[answered], axis.end[answered])
            calls = calls[with_events.overlap(axis.start[calls], axis.end[calls]) == 0]
        self._of_window = self._in_windows(calls)
        self._spans = np.concatenate([calls[:0], *self._of_window])

    def slices(self, locator: Locator, steps: Steps) -> Slices:
        """One without length for each launch, so that it finds its row as a kernel would."""
        position = self._axis.start[self._spans]
        owner, _ = locator.locate(position, locator.collectives.contains(position))
        _, phase = locator.locate(position, np.zeros(len(position), bool))
        step = steps.nearest(self._axis.time_ns(position))
        return Slices(owner, phase, step, position, np.zeros_like(position))

    def captures(self, scopes: Scopes, rows: Rows, placed: Slices) -> list[Capture]:
        """`placed` is the result of `slices`, moved to the parts of `rows`."""
        if not len(self._spans):
            return []
        launches, captures, first = self._described(), [], 0
        module_calls = np.flatnonzero(rows.is_module[scopes.owner])
        owner_of_span = np.full(len(self._axis.start), MISSING, np.int64)
        owner_of_span[scopes.span[module_calls]] = scopes.owner[module_calls]
        calls_of_window = self._in_windows(scopes.span[module_calls])
        has_stack_names = bool((scopes.role == Role.PYTHON_MODULE).any())
        call_around = _outermost_calls(scopes, placed.position).tolist()
        for window, own, calls in zip(self._windows, self._of_window, calls_of_window, strict=True):
            these, first = slice(first, first + len(own)), first + len(own)
            if len(own):
                called = np.unique(owner_of_span[calls])
                columns = launches[these], placed.row[these], placed.phase[these]
                call = call_around[these.start]
                captures.append(Capture(*columns, rows, called, has_stack_names, call, *window))
        return captures

    def _in_windows(self, chosen: Ints) -> list[Ints]:
        """For each window, those of these spans that begin in it, in the order of time."""
        spans = self._trace.spans
        chosen = chosen[np.lexsort((spans.correlation[chosen], spans.start_ns[chosen]))]
        start_ns, thread = spans.start_ns[chosen], spans.thread[chosen]
        process = np.array([pid for pid, _ in self._trace.threads])
        inside = []
        for window in self._windows:
            during = slice(*np.searchsorted(start_ns, (window.start_ns, window.end_ns)))
            inside.append(chosen[during][process[thread[during]] == window.process])
        return inside

    def _described(self) -> list[CapturedLaunch]:
        trace, axis, spans = self._trace, self._axis, self._trace.spans
        operators = np.flatnonzero(
            (spans.category == Category.OPERATOR) & (spans.role == Role.NONE)
        )
        nesting = Nesting(axis.start[operators], axis.end[operators])
        around = take(operators[nesting.order], nesting.innermost(axis.start[self._spans]))
        described = []
        for span, operator in zip(self._spans.tolist(), around.tolist(), strict=True):
            detail = 0 if operator == MISSING else int(spans.detail[operator])
            described.append(
                CapturedLaunch(
                    call=trace.names[spans.name[span]],
                    kernel=trace.details[spans.detail[span]].kernel or None,
                    operator="" if operator == MISSING else trace.names[spans.name[operator]],
                    operator_span=operator,
                    inputs=detail if trace.details[detail].shapes else None,
                )
            )
        return described


def may_replay_its_capture(trace: Trace) -> bool:
    has_replay = len(trace.spans.with_role(Role.GRAPH_LAUNCH)) > 0
    return has_replay and any(BEGIN_CAPTURE in name for name in trace.names)


def _outermost_calls(scopes: Scopes, position: Ints) -> Ints:
    """The span of the outermost forward call around each position, or MISSING."""
    calls = np.flatnonzero(scopes.is_outermost & scopes.is_forward_call)
    nesting = Nesting(scopes.nesting.start[calls], scopes.nesting.end[calls])
    return take(scopes.span[calls[nesting.order]], nesting.innermost(position))


def _windows(trace: Trace, borders: Ints) -> list[_Window]:
    """The captures that have both ends, in the order of time.

    A launch does not name its stream, so captures that overlap in one process are left out.
    """
    spans = trace.spans
    began_ns: dict[int, int] = {}  # by thread
    of_process: dict[str, list[tuple[int, int]]] = {}
    for span in borders[np.argsort(spans.start_ns[borders], kind="stable")]:
        thread, time_ns = int(spans.thread[span]), int(spans.start_ns[span])
        if BEGIN_CAPTURE in trace.names[spans.name[span]]:
            began_ns[thread] = time_ns
        elif thread in began_ns:
            times_ns = began_ns.pop(thread), time_ns
            of_process.setdefault(trace.threads[thread][0], []).append(times_ns)
    windows = []
    for process, all_times_ns in of_process.items():
        start_ns, end_ns = np.array(all_times_ns, np.int64).T
        stretch = np.searchsorted(Cover(start_ns, end_ns).start, start_ns, "right")
        alone = np.flatnonzero(np.bincount(stretch)[stretch] == 1)
        windows += [_Window(process, *all_times_ns[index]) for index in alone]
    return sorted(windows, key=lambda window: window.start_ns)
