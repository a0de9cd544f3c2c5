"""What each task waited for before it could start: its launch, and other tasks."""

import re
from typing import NamedTuple

import numpy as np

from tb_modtime.attribute.critical.syncs import RecordedWaits
from tb_modtime.attribute.critical.tasks import LONG_WAIT_NS, REACTION_NS, Links, Tasks
from tb_modtime.attribute.time.intervals import Axis
from tb_modtime.model.arrays import take
from tb_modtime.trace.columns import MISSING, Category, Ints, Role, Trace

_STREAM_WAIT = re.compile(r"StreamWaitEvent")
# A kernel's last blocks leave room for another before it ends. Published traces show 1 to 66 µs.
_TAIL_NS = 100_000


class TaskNeeds(NamedTuple):
    launched_ns: Ints  # for each task, when the host had done its part; MISSING without a launch
    across_streams: Links  # the waiter is a task


def task_needs(trace: Trace, axis: Axis, tasks: Tasks, recorded: RecordedWaits) -> TaskNeeds:
    """Besides these, a task waits for the one before it on its stream."""
    spans, has_launch = trace.spans, tasks.call != MISSING
    returned_ns = take(spans.end_ns, tasks.call)
    first_start_ns = np.full(len(spans.name), trace.duration_ns)  # of each launch's tasks
    np.minimum.at(first_start_ns, tasks.call[has_launch], tasks.start_ns[has_launch])
    first_start_ns = take(first_start_ns, tasks.call)
    starts_in_call = first_start_ns < returned_ns

    known = Links.joined(_after_stream_waits(trace, axis, tasks, recorded), recorded.of_tasks)
    free_ns = take(tasks.end_ns, tasks.previous)  # when other tasks no longer held it back
    np.maximum.at(free_ns, known.waiter, tasks.end_ns[known.task])
    ready_ns = np.maximum(free_ns, np.where(starts_in_call, tasks.issued_ns, returned_ns))
    inferred = _started_right_after(tasks, ready_ns)
    free_ns[inferred.waiter] = tasks.end_ns[inferred.task]

    # A task can start before its launch returns. The call was then at work until that start,
    # unless it was blocked: by other tasks, or for a copy by something that was not recorded.
    is_blocked = (free_ns > tasks.issued_ns) & (tasks.start_ns - free_ns <= REACTION_NS)
    is_blocked &= tasks.start_ns == first_start_ns
    is_copy = spans.role[tasks.span] == Role.COPY
    is_blocked |= is_copy & (first_start_ns - tasks.issued_ns > LONG_WAIT_NS)
    launched_ns = np.minimum(returned_ns, first_start_ns)
    launched_ns = np.where(starts_in_call & is_blocked, tasks.issued_ns, launched_ns)
    return TaskNeeds(np.minimum(launched_ns, tasks.start_ns), Links.joined(known, inferred))


def _after_stream_waits(trace: Trace, axis: Axis, tasks: Tasks, recorded: RecordedWaits) -> Links:
    """Reads a cudaStreamWaitEvent that no `cuda_sync` event describes the way torch uses it.

    The thread's next launch waits for the last one on another stream, if their times allow it.
    Such a link matters to a replay even where nothing had to wait in the recording.
    """
    spans, events = trace.spans, tasks.by_issue
    calls = np.flatnonzero(spans.category == Category.RUNTIME)
    calls = np.setdiff1d(calls[trace.is_named(calls, _STREAM_WAIT)], recorded.calls, True)
    if not len(calls):
        return Links.inferred(calls, calls)
    launched = events[tasks.call[events] != MISSING]
    launched = launched[np.argsort(axis.start[tasks.call[launched]], kind="stable")]
    waiter = take(launched, np.searchsorted(axis.start[tasks.call[launched]], axis.start[calls]))
    waiter[take(spans.thread, take(tasks.call, waiter)) != spans.thread[calls]] = MISSING

    stream = tasks.stream[events]
    begins_run = np.diff(stream, prepend=MISSING) != 0
    before_run = np.maximum.accumulate(np.where(begins_run, np.arange(len(events)), 0)) - 1
    last = np.searchsorted(tasks.issued_ns[events], spans.start_ns[calls]) - 1
    last = np.where(take(stream, last) == take(tasks.stream, waiter), take(before_run, last), last)
    task = take(events, last)
    return Links.inferred(task, waiter).where(
        take(tasks.end_ns, task) <= take(tasks.start_ns, waiter)
    )


def _started_right_after(tasks: Tasks, ready_ns: Ints) -> Links:
    """Links each device event that starts well after it was ready to one that had just ended.

    Where a long wait would stay unexplained, one that is just about to end will do.
    """
    late = np.flatnonzero(tasks.is_on_device & (tasks.start_ns - ready_ns > REACTION_NS))
    start_ns, issued_ns = tasks.start_ns[late], tasks.issued_ns[late]
    by_ns = np.where(issued_ns == MISSING, start_ns, issued_ns + 1)
    task = tasks.last_to_end(start_ns - REACTION_NS, start_ns, by_ns)

    with_tail = tasks.by_end[(tasks.end_ns - tasks.start_ns)[tasks.by_end] > _TAIL_NS]
    ending = take(with_tail, np.searchsorted(tasks.end_ns[with_tail], start_ns, "right"))
    left_room = (task == MISSING) & (start_ns - ready_ns[late] > LONG_WAIT_NS)
    left_room &= take(tasks.end_ns, ending) <= start_ns + _TAIL_NS
    return Links.joined(Links.inferred(np.where(left_room, ending, task), late))
