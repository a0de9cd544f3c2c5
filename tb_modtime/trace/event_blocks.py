"""Finds the events for which the profiler had to grow its buffer."""

import numpy as np

from tb_modtime.trace.columns import Category, Spans

_EVENTS_IN_A_BLOCK = 512  # torch keeps each thread's operators and ranges in such blocks


def block_starts(spans: Spans) -> tuple[tuple[int, int], ...]:
    """The thread and start of each. `spans` must be all that the profiler recorded."""
    events = np.flatnonzero(np.isin(spans.category, (Category.OPERATOR, Category.ANNOTATION)))
    events = events[np.lexsort((spans.start_ns[events], spans.thread[events]))]
    thread = spans.thread[events]
    place = np.arange(len(events)) - np.searchsorted(thread, thread)
    first = events[(place > 0) & (place % _EVENTS_IN_A_BLOCK == 0)]
    return tuple(zip(spans.thread[first].tolist(), spans.start_ns[first].tolist(), strict=True))
