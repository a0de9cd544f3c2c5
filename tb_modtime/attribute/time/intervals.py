"""Questions about half-open intervals, answered for whole columns at once."""

from collections.abc import Callable
from copy import copy
from functools import cached_property

import numpy as np

from tb_modtime.model.arrays import distinct, expand_runs, take
from tb_modtime.trace.columns import MISSING, Ints, Mask, Trace

_MOST_SKIPS = 24  # enough for a usual trace, where skipping is quicker than searching


class Axis:
    """Lays the threads end to end, so that one sorted array serves all of them."""

    def __init__(self, trace: Trace) -> None:
        self.stride = trace.duration_ns + 1
        self._spans = trace.spans

    @cached_property
    def start(self) -> Ints:
        return self.position(self._spans.thread, self._spans.start_ns)

    @cached_property
    def end(self) -> Ints:
        return self.position(self._spans.thread, self._spans.end_ns)

    def free_columns(self) -> None:
        """Frees `start` and `end`. They are worked out again if they are needed."""
        for name in ("start", "end"):
            vars(self).pop(name, None)

    def position(self, thread: Ints, time_ns: Ints) -> Ints:
        return thread * self.stride + time_ns

    def time_ns(self, position: Ints) -> Ints:
        return position % self.stride

    def thread(self, position: Ints) -> Ints:
        return position // self.stride


class Nesting:
    """Intervals of which the innermost counts.

    The innermost is the one that started last, which stays well defined where rounding makes a
    child outlast its parent. Intervals are numbered in the order they start, outer ones first.
    """

    def __init__(self, start: Ints, end: Ints) -> None:
        self.order: Ints = np.lexsort((-end, start))  # number here -> index in the arguments
        self.start, self.end = start[self.order], end[self.order]
        # Each entry skips along those before it while they are still being worked out, so a long
        # run of siblings takes a logarithmic number of rounds.
        self._open_at_start = np.arange(len(start), dtype=np.int64) - 1
        self._skip_ended(self._open_at_start, self.start)

    def moved(self, move: Callable[[Ints], Ints]) -> "Nesting":
        """The same intervals with the same numbers. `move` must keep positions in their order."""
        moved = copy(self)
        moved.start, moved.end = move(self.start), move(self.end)
        return moved

    def innermost(self, position: Ints) -> Ints:
        """The interval around each position, or MISSING."""
        return self._skip_ended(np.searchsorted(self.start, position, "right") - 1, position)

    def parents(self) -> Ints:
        """The interval around each interval, or MISSING. A sibling that overlaps a bit is none."""
        middle = self.start + (self.end - self.start) // 2
        return self._skip_ended(self._open_at_start.copy(), middle)

    def pieces(self) -> tuple[Ints, Ints, Ints]:
        """Cuts the intervals into sorted pieces: the start, end and innermost interval of each."""
        edges = distinct(self.start, self.end)
        innermost = self.innermost(edges[:-1])
        inside = innermost != MISSING
        return edges[:-1][inside], edges[1:][inside], innermost[inside]

    def _skip_ended(self, candidate: Ints, position: Ints) -> Ints:
        end = np.append(self.end, np.iinfo(np.int64).max)  # MISSING never ends
        ended = np.flatnonzero(end[candidate] <= position)
        for _ in range(_MOST_SKIPS):
            if not len(ended):
                return candidate
            candidate[ended] = further = self._open_at_start[candidate[ended]]
            ended = ended[end[further] <= position[ended]]
        candidate[ended] = _last_greater(self.end, candidate[ended], position[ended])
        return candidate


def _last_greater(values: Ints, before: Ints, limit: Ints) -> Ints:
    """For each limit, the last index below `before` that has a greater value, or MISSING.

    The same question about the larger of each two values halves the distance to go.
    """
    if not len(before):
        return before
    is_next = (before > 0) & (values[before - 1] > limit)
    found = np.where(is_next, before - 1, MISSING)
    further = np.flatnonzero(~is_next & (before > 1))
    limit = limit[further]
    pair = _last_greater(np.maximum(values[:-1:2], values[1::2]), before[further] // 2, limit)
    of_pair = np.where(values[2 * pair + 1] > limit, 2 * pair + 1, 2 * pair)
    found[further] = np.where(pair == MISSING, MISSING, of_pair)
    return found


class Cover:
    """The union of intervals."""

    def __init__(self, start: Ints, end: Ints) -> None:
        order = np.argsort(start, kind="stable")
        start, reach = start[order], end[order]
        del order
        np.maximum.accumulate(reach, out=reach)
        opens = np.ones(len(start), bool)
        opens[1:] = start[1:] > reach[:-1]
        self.start, self.end = start[opens], reach[np.roll(opens, -1)]

    def contains(self, position: Ints) -> Mask:
        if not len(self.start):  # as most are, in most traces
            return np.zeros(np.shape(position), bool)
        return self.encloses(position, position + 1)

    def encloses(self, start: Ints, end: Ints) -> Mask:
        return end <= take(self.end, np.searchsorted(self.start, start, "right") - 1)

    def overlap(self, start: Ints, end: Ints) -> Ints:
        """How much of each interval is covered."""
        return self._length_before(end) - self._length_before(start)

    def _length_before(self, position: Ints) -> Ints:
        last = np.searchsorted(self.start, position, "right") - 1
        overshoot: Ints = np.maximum(take(self.end, last, 0) - position, 0)
        return take(np.cumsum(self.end - self.start), last, 0) - overshoot


def everywhere(position: Ints) -> Mask:
    return np.ones(len(position), bool)


def overlaps(start: Ints, end: Ints, other_start: Ints, other_end: Ints) -> tuple[Ints, Ints, Ints]:
    """Every pair of intervals that overlap: its index in each list, and the length they share.

    In each list, both the starts and the ends must be in ascending order.
    """
    # Looking the second list up in the first is quicker than the reverse, if it is the shorter.
    first = _count_up_to(np.searchsorted(start, other_end, "left"), len(start))
    after = _count_up_to(np.searchsorted(end, other_start, "right"), len(end))
    one, other = expand_runs(first, after)
    del first, after
    length = np.minimum(end[one], other_end[other])
    length -= np.maximum(start[one], other_start[other])
    return one, other, length


def _count_up_to(indices: Ints, length: int) -> Ints:
    """For each index below `length`, how many of these are at most that index."""
    return np.cumsum(np.bincount(indices, minlength=length + 1)[:length])
