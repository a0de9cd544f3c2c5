"""What the trace's `cuda_sync` events say, in terms of its tasks and runtime calls."""

from typing import NamedTuple

import numpy as np

from tb_modtime.attribute.critical.tasks import Links, Tasks
from tb_modtime.model.arrays import take
from tb_modtime.trace.columns import MISSING, Category, Ints, Role, Trace


class RecordedWaits(NamedTuple):
    calls: Ints  # the spans of the runtime calls that are described, so that nothing is inferred
    of_tasks: Links
    of_calls: Links  # the waiter is a span


def recorded_waits(trace: Trace, tasks: Tasks) -> RecordedWaits:
    spans, syncs = trace.spans, trace.syncs
    if not len(syncs.call):
        nothing = np.zeros(0, np.int64)
        no_links = Links.recorded(nothing, nothing)
        return RecordedWaits(nothing, no_links, no_links)
    calls = np.flatnonzero((spans.category == Category.RUNTIME) & (spans.correlation >= 0))
    calls = calls[np.argsort(spans.correlation[calls], kind="stable")]

    def call_up_to(correlation: Ints) -> Ints:
        """Some profilers leave out calls such as cudaEventRecord. The one before stands in."""
        return take(calls, np.searchsorted(spans.correlation[calls], correlation, "right") - 1)

    def after_ns(call: Ints) -> Ints:
        return take(spans.start_ns, call) + 1

    call = call_up_to(syncs.call)
    awaited = tasks.last_on_stream(syncs.awaited_stream, after_ns(call_up_to(syncs.recorded_by)))
    waiting = tasks.next_on_stream(syncs.waiting_stream, after_ns(call))
    is_in_trace = (call != MISSING) & (take(spans.correlation, call) == syncs.call)
    is_blocking = np.isin(call, spans.with_role(Role.SYNCHRONIZE))
    return RecordedWaits(
        calls=call[is_in_trace],
        of_tasks=Links.recorded(awaited, waiting).where(syncs.waiting_stream != MISSING),
        of_calls=Links.recorded(awaited, call).where(is_in_trace & is_blocking),
    )
