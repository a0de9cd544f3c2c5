"""Finds the runtime calls that block until the device has done something."""

import re
from collections.abc import Callable

import numpy as np

from tb_modtime.attribute.critical.syncs import RecordedWaits
from tb_modtime.attribute.critical.tasks import LONG_WAIT_NS, REACTION_NS, Links, Tasks
from tb_modtime.attribute.critical.waits import Waits
from tb_modtime.attribute.time.intervals import Cover
from tb_modtime.model.arrays import Groups, take
from tb_modtime.trace.columns import MISSING, Category, Ints, Mask, Role, Trace

_WHOLE_DEVICE = re.compile(r"(Device|Ctx|Thread)Synchronize")
_FREE = re.compile(r"^(cuda|hip)Free(Host)?\Z")
_COPY_CALL = re.compile(r"Memcpy")
_TO_PAGEABLE = re.compile(r"-> Pageable")
_SHALLOWEST_QUEUE = 32  # launches. CUDA's holds about a thousand.


def device_waits(
    trace: Trace, tasks: Tasks, recorded: RecordedWaits, are_on_line: Callable[[Ints], Mask]
) -> Waits:
    """Synchronises, blocking copies, and launches into a full queue, if they are on the line.

    What a call waited for is recorded if a `cuda_sync` event says it, or if the call can mean
    nothing else: a synchronise of the whole device or of its only stream, or a copy that always
    blocks.
    """
    spans = trace.spans
    calls = np.flatnonzero(spans.category == Category.RUNTIME)
    if not tasks.is_on_device.any():
        calls = calls[:0]
    start_ns, end_ns, role = spans.start_ns[calls], spans.end_ns[calls], spans.role[calls]
    own = np.full(len(spans.name) + 1, MISSING, np.int64)  # the task that each call launched
    own[tasks.call] = np.arange(len(tasks))
    own = own[calls]

    is_launch = (own != MISSING) & (role != Role.GRAPH_LAUNCH)
    shortest_ns = (end_ns - start_ns)[is_launch].min() if is_launch.any() else 0
    is_slow = end_ns - start_ns > shortest_ns + REACTION_NS
    is_copy = trace.is_named(calls, _COPY_CALL)
    is_copy[is_launch] |= spans.role[tasks.span[own[is_launch]]] == Role.COPY
    is_to_pageable = is_launch.copy()
    is_to_pageable[is_launch] = trace.is_named(tasks.span[own[is_launch]], _TO_PAGEABLE)
    is_sync = (role == Role.SYNCHRONIZE) & ~is_copy

    always_blocks = is_copy & (is_to_pageable | (role == Role.SYNCHRONIZE))
    copy_blocks = always_blocks | (is_copy & is_slow)
    slow_launch = is_launch & is_slow & ~is_copy
    # As under CUDA_LAUNCH_BLOCKING=1.
    awaits_own = slow_launch & _ends_just_before(tasks, own, end_ns)
    awaits_own |= copy_blocks & (own != MISSING) & (take(tasks.start_ns, own) < end_ns)
    is_queue_full = (own != MISSING) & is_slow & ~is_copy
    is_queue_full[is_queue_full] = _is_queue_full(tasks, end_ns[is_queue_full])
    awaits_all = is_sync & trace.is_named(calls, _WHOLE_DEVICE)
    awaits_stream = is_sync & ~awaits_all & ~np.isin(calls, recorded.calls)

    # Without a `cuda_sync` event the stream is taken to be the one that was used last.
    last_issued = np.full(len(calls), MISSING, np.int64)
    last_issued[awaits_stream] = take(
        tasks.by_issue,
        np.searchsorted(tasks.issued_ns[tasks.by_issue], start_ns[awaits_stream]) - 1,
    )
    last_issued[take(tasks.end_ns, last_issued) > end_ns + REACTION_NS] = MISSING
    is_open = (awaits_stream & ~_ends_just_before(tasks, last_issued, end_ns)) | is_queue_full
    is_open |= (copy_blocks & ~awaits_own) | trace.is_named(calls, _FREE)
    unknown = np.flatnonzero(is_open & is_slow)
    ended_during = tasks.last_to_end(start_ns[unknown], end_ns[unknown], start_ns[unknown])

    index = np.arange(len(calls))
    has_several_streams = len(np.unique(tasks.stream[tasks.is_on_device])) > 1
    awaits_all[awaits_all] = are_on_line(calls[awaits_all])
    awaited = Links.joined(
        Links(own, index, is_inferred=~always_blocks).where(awaits_own),
        Links(last_issued, index, is_inferred=np.full(len(calls), has_several_streams)),
        Links.inferred(ended_during, unknown),
        _of_every_stream(tasks, index[awaits_all], start_ns[awaits_all], end_ns[awaits_all]),
        recorded.of_calls._replace(waiter=np.searchsorted(calls, recorded.of_calls.waiter)),
    )
    is_wait = is_sync | copy_blocks | is_queue_full
    is_wait[awaited.waiter] = True
    is_wait[is_wait] = are_on_line(calls[is_wait])

    # A launch that leaves the device idle for long loads or compiles its kernel. That is no wait.
    launch = np.flatnonzero(awaits_own & ~is_copy)
    begins_ns = tasks.start_ns[own[launch]]
    is_loading = _idle_before_ns(tasks, start_ns[launch], begins_ns) > LONG_WAIT_NS
    start_ns[launch[is_loading]] = begins_ns[is_loading]
    return Waits(start_ns, end_ns, calls, awaited).taken(np.flatnonzero(is_wait))


def _idle_before_ns(tasks: Tasks, since_ns: Ints, time_ns: Ints) -> Ints:
    """For how long no device event has run at each instant, counted from `since_ns` at most."""
    if not len(time_ns):
        return time_ns
    busy = Cover(tasks.start_ns[tasks.is_on_device], tasks.end_ns[tasks.is_on_device])
    busy_until_ns = take(busy.end, np.searchsorted(busy.start, time_ns) - 1)
    idle_ns: Ints = time_ns - np.maximum(busy_until_ns, since_ns)
    return idle_ns


def _ends_just_before(tasks: Tasks, task: Ints, time_ns: Ints) -> Mask:
    before_ns = time_ns - take(tasks.end_ns, task)
    is_just_before: Mask = (task != MISSING) & (before_ns >= 0) & (before_ns <= REACTION_NS)
    return is_just_before


def _is_queue_full(tasks: Tasks, time_ns: Ints) -> Mask:
    """The trace does not tell the queue's size. It counts as full from half the most it held.

    A graph takes one place in it, however many kernels it has.
    """
    if not len(time_ns):
        return np.zeros(0, bool)
    events = tasks.by_issue
    # Each event without a launch is one of its own.
    launch = tasks.call[events]
    first = np.flatnonzero((np.diff(launch, prepend=MISSING) != 0) | (launch == MISSING))
    issued_ns = tasks.issued_ns[events[first]]
    ended_ns = np.sort(np.maximum.reduceat(tasks.end_ns[events], first))

    def queued(at_ns: Ints) -> Ints:
        return np.searchsorted(issued_ns, at_ns, "right") - np.searchsorted(ended_ns, at_ns)

    is_full: Mask = queued(time_ns) >= max(_SHALLOWEST_QUEUE, queued(issued_ns).max() // 2)
    return is_full


def _of_every_stream(tasks: Tasks, waits: Ints, start_ns: Ints, end_ns: Ints) -> Links:
    """Links each wait to each stream's last task that no earlier wait has outlasted.

    A task that went on after a wait was on another device. The device's clock can be a little off
    the host's.
    """
    order, events = np.argsort(start_ns, kind="stable"), np.flatnonzero(tasks.is_on_device)
    after_launch = np.searchsorted(start_ns[order], tasks.issued_ns[events], "right")
    reach_ns = np.maximum.accumulate(end_ns[order]) + REACTION_NS
    wait = take(order, np.maximum(after_launch, np.searchsorted(reach_ns, tasks.end_ns[events])))
    has_ended = tasks.end_ns[events] <= take(end_ns, wait) + REACTION_NS
    events, wait = (column[has_ended & (wait != MISSING)] for column in (events, wait))
    groups = Groups(wait, tasks.stream[events])
    return Links.recorded(groups.most(events), waits[wait[groups.first]])
