"""Finds where a thread waits for one of gloo's sends or receives."""

import re
from typing import NamedTuple

import numpy as np

from tb_modtime.attribute.time.intervals import Axis
from tb_modtime.trace.columns import Ints, Trace

_GLOO_TRANSFER = re.compile(r"^gloo:(send|recv)")


class TransferWaits(NamedTuple):
    """The positions are on the axis, and no two waits overlap."""

    span: Ints
    start: Ints
    end: Ints


def find_transfer_waits(trace: Trace, axis: Axis, work: Ints) -> TransferWaits:
    """`work` holds the spans that a back end opened inside the call that started them.

    Such a span of gloo's stays open while the thread goes on, and ends as `wait()` returns. So the
    thread waited from its last event until then.
    """
    span = work[trace.is_named(work, _GLOO_TRANSFER)]
    if not len(span):
        return TransferWaits(span, span, span)
    span = span[np.argsort(axis.end[span], kind="stable")]
    end = axis.end[span]
    is_on_their_threads = np.isin(trace.spans.thread, trace.spans.thread[span])
    edges = np.sort(np.append(axis.start[is_on_their_threads], axis.end[is_on_their_threads]))
    last_event = edges[np.maximum(np.searchsorted(edges, end) - 1, 0)]
    start = np.maximum(last_event, np.maximum(axis.start[span], np.append(0, end[:-1])))
    return TransferWaits(span, start, end)
