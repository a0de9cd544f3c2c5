"""Finds where on the host's line the recording's cost lies, and takes it out."""

from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.typing import NDArray

from tb_modtime.attribute.attribution import Attribution
from tb_modtime.attribute.critical.replay import Warp
from tb_modtime.attribute.time.intervals import Cover
from tb_modtime.attribute.time.steps import Steps
from tb_modtime.model.arrays import distinct
from tb_modtime.trace.columns import MISSING, Category, Ints, Mask, Role, Trace
from tb_modtime.trace.event_costs import EventCosts, nested_starts

_MOST_GAPS = 6  # over which the cost of one event can spread
_FEWEST_YARDSTICKS = 30  # in a step
# Events that miss the caches make most of the cost, so the slow yardsticks tell it. This quantile
# fits both tight loops and the models of benchmarks/correction.py.
_YARDSTICK_QUANTILE = 0.85
_SLOWNESS_RANGE = 0.25, 6.0  # beyond that, the yardsticks have measured something else
_LONGEST_STALL_NS = 1_000_000
_MOST_FOR_A_FIRST_CALL = 20  # times the cost of a later one

GapBefore = Callable[[Ints, Ints], tuple[Ints, Ints]]


def warp_without_cost(trace: Trace, attribution: Attribution, costs: EventCosts) -> Warp:
    """What does not fit into a cost's own gap between two events is taken from the next few.

    So a sleep or a long operator loses no more than the cost of a few events, and all events stay
    in their order.
    """
    graph = attribution.graph
    points, owed_ns = _owed_by_gap(trace, attribution, costs)
    gap_before = partial(_gaps_before, attribution, points)
    for gap, stall_ns in (
        _buffer_stalls(trace, gap_before),
        _first_calls(trace, costs, gap_before),
    ):
        np.add.at(owed_ns, gap, stall_ns)
    gaps_ns = np.diff(points).astype(np.float64)
    on_host = np.searchsorted(points, graph.edges[graph.stretches])  # the tasks come after these
    gap = np.flatnonzero(owed_ns[:on_host])
    owed_ns = owed_ns[gap]
    for _ in range(_MOST_GAPS):
        taken_ns = np.minimum(owed_ns, gaps_ns[gap] - 1)
        gaps_ns[gap] -= taken_ns
        goes_on = (taken_ns < owed_ns) & (gap + 1 < on_host)
        gap, owed_ns = gap[goes_on] + 1, (owed_ns - taken_ns)[goes_on]
    return Warp.of_lengths(points, gaps_ns)


def _gaps_before(
    attribution: Attribution, points: Ints, thread: Ints, time_ns: Ints
) -> tuple[Ints, Ints]:
    """The gap that ends at each of these events, and its length. That is 0 off the line."""
    _, point = attribution.graph.on_host(time_ns)
    gap = np.maximum(np.searchsorted(points, point) - 1, 0)
    return gap, (point - points[gap]) * _are_on_line(attribution, thread, point)


def _buffer_stalls(trace: Trace, gap_before: GapBefore) -> tuple[Ints, Ints]:
    """Each gap in which the profiler took a new block of memory, and how long that took.

    Memory that the process has never used costs up to a hundred times as much as other memory, so
    this is read from the trace. The gap may also hold the script's own work. So it counts only for
    as long as that of the block before or after it.
    """
    gap, length_ns = gap_before(*np.array(trace.block_starts, np.int64).reshape(-1, 2).T)
    beside_ns = np.maximum(np.append(0, length_ns)[:-1], np.append(length_ns, 0)[1:])
    return gap, np.minimum(length_ns, beside_ns).clip(max=_LONGEST_STALL_NS)


def _first_calls(trace: Trace, costs: EventCosts, gap_before: GapBefore) -> tuple[Ints, Ints]:
    """The gap before the first call of each function or module, and its excess over the second's.

    The Python tracer describes them when it first sees them.
    """
    spans = trace.spans
    calls = np.flatnonzero((spans.category == Category.PYTHON) & (spans.start_ns > 0))
    calls = calls[np.lexsort((spans.start_ns[calls], spans.name[calls]))]
    is_new = np.diff(spans.name[calls], prepend=MISSING, append=MISSING) != 0
    repeated = np.flatnonzero(is_new[:-1] & ~is_new[1:])
    (gap, first_ns), (_, second_ns) = (
        gap_before(spans.thread[each], spans.start_ns[each])
        for each in (calls[repeated], calls[repeated + 1])
    )
    return gap, (first_ns - second_ns).clip(0, _MOST_FOR_A_FIRST_CALL * costs.python_ns)


def _owed_by_gap(
    trace: Trace, attribution: Attribution, costs: EventCosts
) -> tuple[Ints, NDArray[np.float64]]:
    """The points of the work line at which anything begins or ends, and the cost between each two.

    The profiler does its work before it reads the clock, so a cost precedes its event. That of a
    call into the runtime lies inside it, and is hidden if the call waited anyway. Only events on
    the line count, as the cost of the others does not hold the step up. The time in a mark is all
    cost.
    """
    spans, memory, marks, graph = trace.spans, trace.memory, trace.marks, attribution.graph
    times_ns = (spans.start_ns, spans.end_ns, memory.time_ns, marks.start_ns, marks.end_ns)
    start, end, allocated, mark_start, mark_end = (graph.on_host(ns)[1] for ns in times_ns)
    is_on_host = spans.category != Category.DEVICE
    points = distinct(
        start[is_on_host], end[is_on_host], allocated, mark_start, mark_end, graph.edges
    )
    slowness = _slowness(trace, attribution.steps, costs)
    owed_ns = np.zeros(len(points))

    def charge(point: Ints, thread: Ints, time_ns: Ints, cost_ns: Ints | int) -> None:
        due_ns = slowness[attribution.steps.window(time_ns)] * cost_ns
        due_ns *= _are_on_line(attribution, thread, point)
        owed_ns[:] += np.bincount(np.searchsorted(points, point), due_ns, len(points))

    calls = np.flatnonzero(spans.category == Category.RUNTIME)
    cost_ns = _of_spans(trace, costs)
    cost_ns[calls] *= (end[calls] - start[calls]) == (spans.end_ns[calls] - spans.start_ns[calls])
    start[calls] = end[calls]
    del end
    charge(start, spans.thread, spans.start_ns, cost_ns)
    charge(allocated, memory.thread, memory.time_ns, costs.allocation_ns)
    charge(mark_start, marks.thread, marks.start_ns, costs.module_ns)
    is_on_line = _are_on_line(attribution, marks.thread, mark_start)
    is_in_mark = Cover(mark_start[is_on_line], mark_end[is_on_line]).contains(points[:-1])
    owed_ns[1:][is_in_mark] = np.diff(points)[is_in_mark] - 1
    return points, owed_ns[1:]


def _of_spans(trace: Trace, costs: EventCosts) -> Ints:
    by_category = np.full(len(Category), costs.operator_ns)
    by_category[[Category.PYTHON, Category.RUNTIME]] = costs.python_ns, costs.launch_ns
    by_category[Category.DEVICE] = 0
    cost_ns: Ints = by_category[trace.spans.category]
    cost_ns[trace.spans.with_role(Role.MARKER, Role.WRAPPER_MARKER)] = costs.module_ns
    return cost_ns


def _slowness(trace: Trace, steps: Steps, costs: EventCosts) -> NDArray[np.float64]:
    """For each window of the steps, how many times longer recording took than when it was timed."""
    spans, slowness = trace.spans, np.ones(len(steps.start_ns))
    is_operator = (spans.category == Category.OPERATOR) & (spans.role == Role.NONE)
    operators = np.flatnonzero(is_operator & (spans.thread == steps.thread))
    operators = operators[np.argsort(spans.start_ns[operators], kind="stable")]
    start_ns, end_ns, name = (
        each[operators] for each in (spans.start_ns, spans.end_ns, spans.name)
    )
    yardstick_ns = np.zeros(len(operators), np.int64)
    for key, outer in nested_starts(start_ns, end_ns, name, trace.names):
        yardstick_ns[outer] = costs.yardsticks_ns.get(key, 0)
    known = np.flatnonzero(yardstick_ns)
    ratios = (start_ns[known + 1] - start_ns[known]) / yardstick_ns[known]
    first = np.searchsorted(start_ns[known], steps.start_ns[1:])
    for window, of_window in enumerate(np.split(ratios, first)):
        if len(of_window) >= _FEWEST_YARDSTICKS:
            slowness[window] = np.quantile(of_window, _YARDSTICK_QUANTILE)
    return slowness.clip(*_SLOWNESS_RANGE)


def _are_on_line(attribution: Attribution, thread: Ints, point: Ints) -> Mask:
    """Whether the line is on each event's thread, just before or just after its point."""
    pieces = attribution.graph.pieces
    line = attribution.axis.thread(pieces.position[pieces.span == MISSING])
    if (line == line[:1]).all():
        is_on_line: Mask = np.isin(thread, line[:1])
        return is_on_line
    after = np.searchsorted(pieces.edges[: len(line)], point, "right") - 1
    before = np.maximum(np.searchsorted(pieces.edges[: len(line)], point) - 1, 0)
    is_beside_it: Mask = (thread == line[after]) | (thread == line[before])
    return is_beside_it
