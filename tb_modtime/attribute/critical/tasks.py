"""Tasks: the work that the host queues and does not do itself.

A task is a device event, or a collective on one of gloo's threads. Such a thread is treated as a
stream.
"""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from tb_modtime.attribute.owners.locator import Locator
from tb_modtime.attribute.time.intervals import Axis
from tb_modtime.attribute.time.launches import Launches
from tb_modtime.model.arrays import take
from tb_modtime.trace.columns import MISSING, Ints, Mask, Trace

# How soon one thing follows another that it waited for. Published traces show 3 to 30 µs.
REACTION_NS = 30_000
# A longer wait that no recorded event accounts for is unexplained.
LONG_WAIT_NS = 1_000_000


class Links(NamedTuple):
    """Pairs of a task and something that waited for it. A MISSING task stands for no link."""

    task: Ints
    waiter: Ints
    is_inferred: Mask

    @classmethod
    def recorded(cls, task: Ints, waiter: Ints) -> "Links":
        return cls(task, waiter, np.zeros(len(task), bool))

    @classmethod
    def inferred(cls, task: Ints, waiter: Ints) -> "Links":
        return cls(task, waiter, np.ones(len(task), bool))

    def where(self, is_kept: Mask) -> "Links":
        is_kept = is_kept & (self.task != MISSING) & (self.waiter != MISSING)
        return Links(self.task[is_kept], self.waiter[is_kept], self.is_inferred[is_kept])

    @classmethod
    def joined(cls, *parts: "Links") -> "Links":
        links = cls(*map(np.concatenate, zip(*parts, strict=True)))
        return links.where(np.ones(len(links.task), bool))


class Tasks:
    """Stream by stream, in the order they ran. Where two overlap, the later one is shortened."""

    def __init__(self, trace: Trace, axis: Axis, launches: Launches, locator: Locator) -> None:
        spans, self._axis = trace.spans, axis
        work = locator.background_collectives
        span = np.append(launches.event, work)
        call = np.append(
            launches.call, np.where(locator.starting_calls == work, MISSING, locator.starting_calls)
        )
        # For each task, its index among the device events followed by the background collectives.
        self.order: Ints = np.lexsort((axis.end[span], axis.start[span]))
        self.span, self.call = span[self.order], call[self.order]
        self.is_on_device: Mask = self.order < len(launches.event)
        self.stream = spans.thread[self.span]

        reach = np.maximum.accumulate(axis.end[self.span])
        self.start_ns = axis.time_ns(np.maximum(axis.start[self.span], np.append(0, reach)[:-1]))
        self.end_ns = axis.time_ns(reach)
        self.issued_ns = take(spans.start_ns, self.call)  # MISSING without a launch
        follows = np.diff(self.stream, prepend=MISSING) == 0
        self.previous = np.where(follows, np.arange(len(span)) - 1, MISSING)  # on its stream

    def __len__(self) -> int:
        return len(self.span)

    def last_on_stream(self, stream: Ints, before_ns: Ints) -> Ints:
        """The last task of each stream that was issued before the instant, or MISSING."""
        task = self._issued_before(stream, before_ns) - 1
        return np.where(take(self.stream, task) == stream, task, MISSING)

    def next_on_stream(self, stream: Ints, from_ns: Ints) -> Ints:
        """The first task of each stream that was issued at the instant or later, or MISSING."""
        task = self._issued_before(stream, from_ns)
        return np.where(take(self.stream, task) == stream, task, MISSING)

    def last_to_end(self, after_ns: Ints, by_ns: Ints, issued_before_ns: Ints) -> Ints:
        """The device event that ended last in each stretch of time, or MISSING.

        It must have been issued before the given instant. Only the last few are considered.
        """
        last = np.searchsorted(self.end_ns[self.by_end], by_ns, "right") - 1
        found = np.full(len(last), MISSING, np.int64)
        for earlier in reversed(range(8)):
            task = take(self.by_end, np.maximum(last - earlier, MISSING))
            fits = (task != MISSING) & (take(self.end_ns, task) > after_ns)
            fits &= take(self.issued_ns, task) < issued_before_ns
            found[fits] = task[fits]
        return found

    @cached_property
    def by_end(self) -> Ints:
        """The device events, in the order they ended."""
        events = np.flatnonzero(self.is_on_device)
        return events[np.argsort(self.end_ns[events], kind="stable")]

    @cached_property
    def by_issue(self) -> Ints:
        """The device events, in the order they were issued. Those without a launch come first."""
        events = np.flatnonzero(self.is_on_device)
        return events[np.argsort(self.issued_ns[events], kind="stable")]

    def _issued_before(self, stream: Ints, time_ns: Ints) -> Ints:
        return np.searchsorted(self._issue_position, self._axis.position(stream, time_ns))

    @cached_property
    def _issue_position(self) -> Ints:
        """Ascending. A task without a launch counts as issued with the one before it."""
        return np.maximum.accumulate(self._axis.position(self.stream, self.issued_ns))
