"""Links each backward node to the forward operator that created it."""

import numpy as np

from tb_modtime.attribute.owners.autograd_threads import match_threads
from tb_modtime.attribute.time.intervals import Axis
from tb_modtime.model.arrays import Groups, take
from tb_modtime.trace.columns import MISSING, Category, Ints, Trace
from tb_modtime.trace.dialects import EXTRA_NODE, SCRIPT_NODE


def find_creators(trace: Trace, axis: Axis, nodes: Ints) -> Ints:
    """For each node's span, the span of its creator, or MISSING if that was not recorded.

    An operator carries the sequence number that the thread's next node will get, so of all the
    operators with a node's number, the last one created it. The few kinds of node whose number no
    operator carries go to the operator just before or just after.
    """
    spans = trace.spans
    operators = np.flatnonzero(
        (spans.category == Category.OPERATOR) & (spans.sequence >= 0) & (spans.forward_thread <= 0)
    )
    keys = (spans.start_ns[operators], spans.sequence[operators], spans.thread[operators])
    operators, sequence = operators[np.lexsort(keys)], spans.sequence[nodes]
    thread = _forward_threads(trace, axis, nodes, operators)
    place = Groups(
        np.append(spans.thread[operators], thread), np.append(spans.sequence[operators], sequence)
    ).of_entry
    following = np.searchsorted(place[: len(operators)], place[len(operators) :], "right")
    last = take(operators, following - 1)
    is_creator = (take(spans.sequence, last) == sequence) | trace.is_named(nodes, EXTRA_NODE)
    creators = np.select(
        [trace.is_named(nodes, SCRIPT_NODE), is_creator],
        [take(operators, following), last],
        MISSING,
    )
    creators[take(spans.thread, creators) != thread] = MISSING
    creators[take(spans.start_ns, creators) >= spans.start_ns[nodes]] = MISSING
    return creators


def _forward_threads(trace: Trace, axis: Axis, nodes: Ints, operators: Ints) -> Ints:
    """The thread whose sequence each node's number is from, or MISSING."""
    is_numbered = trace.spans.sequence[nodes] >= 0
    matched = match_threads(trace, axis, nodes[is_numbered], operators)
    numbers, of_node = np.unique(trace.spans.forward_thread[nodes], return_inverse=True)
    threads = np.array([matched.get(number, MISSING) for number in numbers.tolist()], np.int64)
    return np.where(is_numbered, threads[of_node], MISSING)
