"""Keeps the time of every step, in bounded memory."""

import copy
from statistics import median_low
from typing import NamedTuple

from tb_modtime.model.ledger import (
    MOST_INFLATION,
    MOST_POINTS,
    MOST_SLOW_STRETCHES,
    SLOW_STEP_RATIO,
    SlowStretch,
    StepHistory,
)

_CHUNK = 64  # steps that are worked in together, which is far cheaper; a power of two
_NEIGHBOURS = 4  # on each side, with which a step is compared
_LEAST_EXTRA_NS = 1_000_000  # of a slow step


class _Chunk(NamedTuple):
    work_ns: list[int]
    total_ns: list[int]
    profiled: set[int]  # indices


class StepTimes:
    def __init__(self, *, are_updates: bool) -> None:
        self.count = 0
        self.are_updates = are_updates
        self._history = StepHistory(are_updates=are_updates)
        self._work_ns: list[int] = []
        self._total_ns: list[int] = []
        self._profiled: set[int] = set()
        self._earlier_ns: list[int] = []  # the work of the last unprofiled steps in the history

    def add(self, work_ns: int, data_ns: int) -> None:
        self.count += 1
        self._work_ns.append(work_ns)
        self._total_ns.append(work_ns + data_ns)
        if not self.count % _CHUNK:
            _extend(self._history, self._chunk(), self._earlier_ns)
            self._earlier_ns = self._latest_unprofiled_ns()
            self._work_ns, self._total_ns, self._profiled = [], [], set()

    def mark_as_profiled(self) -> None:
        """The step under way."""
        self._profiled.add(len(self._work_ns))

    def recent_work_ns(self) -> int | None:
        """The mean of the last few steps without the profiler. The job's first step is not one."""
        latest_ns = self._latest_unprofiled_ns(first=int(self.count < _CHUNK))
        return sum(latest_ns) // len(latest_ns) if latest_ns else None

    def history(self) -> StepHistory:
        history = copy.copy(self._history)
        for column in ("total_ns", "longest_ns", "usual_ns", "slowest"):
            setattr(history, column, list(getattr(history, column)))
        if self._work_ns:
            _extend(history, self._chunk(), self._earlier_ns)
        return history

    def _chunk(self) -> _Chunk:
        return _Chunk(self._work_ns, self._total_ns, self._profiled)

    def _latest_unprofiled_ns(self, first: int = 0) -> list[int]:
        own_ns = self._work_ns[first:]
        if self._profiled:
            own_ns = [ns for index, ns in enumerate(own_ns, first) if index not in self._profiled]
        return (self._earlier_ns + own_ns)[-_NEIGHBOURS:]


def _extend(history: StepHistory, chunk: _Chunk, earlier_ns: list[int]) -> None:
    usual_ns = list(chunk.work_ns)
    least_slow_ns = SLOW_STEP_RATIO * min(earlier_ns + usual_ns)
    if chunk.profiled or max(usual_ns) >= least_slow_ns:
        for index, work_ns in enumerate(chunk.work_ns):
            is_profiled = index in chunk.profiled
            if not is_profiled and work_ns < least_slow_ns:
                continue
            around_ns = _usual_around(index, chunk, earlier_ns)
            own_ns = work_ns // MOST_INFLATION if is_profiled else work_ns
            is_slow = own_ns >= max(SLOW_STEP_RATIO * around_ns, around_ns + _LEAST_EXTRA_NS)
            if is_slow:
                _add_slow_step(history, history.count + index, work_ns - around_ns)
            if is_slow or is_profiled:
                usual_ns[index] = min(work_ns, around_ns)
    _add_points(history, chunk.total_ns, usual_ns)


def _usual_around(index: int, chunk: _Chunk, earlier_ns: list[int]) -> int:
    """The median of a step and its unprofiled neighbours. So a lasting change is no slow step."""
    before_ns, after_ns = chunk.work_ns[:index], chunk.work_ns[index:]
    if chunk.profiled:
        before_ns = [ns for at, ns in enumerate(before_ns) if at not in chunk.profiled]
        after_ns = [ns for at, ns in enumerate(after_ns, index) if at not in chunk.profiled]
    around_ns = (earlier_ns + before_ns)[-_NEIGHBOURS:] + after_ns[: _NEIGHBOURS + 1]
    return median_low(around_ns or [chunk.work_ns[index]])


def _add_slow_step(history: StepHistory, number: int, extra_ns: int) -> None:
    """`slowest` ends with the latest stretch, which may yet grow."""
    if number < _NEIGHBOURS and not history.slow_steps and (number == 0 or history.warm_up_ns):
        history.warm_up_ns += extra_ns
        return
    history.slow_steps += 1
    history.slow_extra_ns += extra_ns
    slowest = history.slowest
    if slowest and (last := slowest[-1]).first_step + last.steps == number:
        slowest[-1] = SlowStretch(last.first_step, last.steps + 1, last.extra_ns + extra_ns)
        return
    history.slow_stretches += 1
    if len(slowest) == MOST_SLOW_STRETCHES:
        extras_ns = [stretch.extra_ns for stretch in slowest]
        del slowest[extras_ns.index(min(extras_ns))]
    slowest.append(SlowStretch(number, 1, extra_ns))


def _add_points(history: StepHistory, total_ns: list[int], usual_ns: list[int]) -> None:
    if history.count == MOST_POINTS * history.steps_per_point:
        history.steps_per_point *= 2
        history.total_ns = list(map(sum, _groups(history.total_ns, 2)))
        history.longest_ns = list(map(max, _groups(history.longest_ns, 2)))
        history.usual_ns = list(map(sum, _groups(history.usual_ns, 2)))
    width = history.steps_per_point
    if width == 1:
        history.total_ns += total_ns
        history.longest_ns += total_ns
        history.usual_ns += usual_ns
    elif history.count % width:  # the last point is wider than a chunk, and has room for this one
        history.total_ns[-1] += sum(total_ns)
        history.longest_ns[-1] = max(history.longest_ns[-1], *total_ns)
        history.usual_ns[-1] += sum(usual_ns)
    else:
        totals_ns = _groups(total_ns, width)
        history.total_ns += map(sum, totals_ns)
        history.longest_ns += map(max, totals_ns)
        history.usual_ns += map(sum, _groups(usual_ns, width))
    history.count += len(total_ns)


def _groups(values: list[int], size: int) -> list[list[int]]:
    return [values[start : start + size] for start in range(0, len(values), size)]
