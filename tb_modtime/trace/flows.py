"""Joins the two ends of each arrow from a forward operator to its backward node."""

from collections.abc import Mapping
from itertools import count, repeat

import numpy as np

from tb_modtime.trace.columns import MISSING, Flows
from tb_modtime.trace.gathering.flows import FlowRows
from tb_modtime.trace.times import to_nanoseconds


def flow_columns(
    arrows: FlowRows, span_threads: Mapping[object, int], origin_ns: int, total_ns: int
) -> Flows:
    """Returns the arrows that join threads with spans, and end within the trace.

    Of several starts or several ends with one id, the last counts.
    """
    thread_of_start = dict(zip(arrows.start_ids, arrows.start_threads, strict=True))
    row_of_end = dict(zip(arrows.end_ids, count()))
    rows = np.fromiter(row_of_end.values(), np.int64)
    numbers = [span_threads.get(thread, MISSING) for thread in arrows.threads]
    numbers.append(MISSING)  # for an arrow without a start
    span_thread = np.array(numbers, np.int64)
    starts = map(thread_of_start.get, row_of_end, repeat(MISSING))
    forward = span_thread[np.fromiter(starts, np.int64)]
    backward = span_thread[np.array(arrows.end_threads, np.int64)[rows]]
    backward_ns = to_nanoseconds(np.array(arrows.end_times_us)[rows]) - origin_ns
    keep = (forward != MISSING) & (backward != MISSING)
    keep &= (backward_ns >= 0) & (backward_ns <= total_ns)
    return Flows(forward[keep], backward[keep], backward_ns[keep])
