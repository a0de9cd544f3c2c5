"""Links each backward node to the forward operator that created it."""

import numpy as np

from tb_modtime.attribute.intervals import Axis, Nesting, take
from tb_modtime.trace.columns import MISSING, Category, Ints, Trace


def find_creators(trace: Trace, axis: Axis, nodes: Ints) -> Ints:
    """For each node's span, the span of its creator, or MISSING if that was not recorded.

    An operator carries the sequence number that the thread's next node will get, so of all the
    operators with a node's number, the last one created it. An operator can create several nodes
    (an in-place operation on a view does); the later ones have numbers that no operator carries.
    Both cases are the last operator whose number is not above the node's.
    """
    spans = trace.spans
    operators = np.flatnonzero(
        (spans.category == Category.OPERATOR) & (spans.sequence >= 0) & (spans.forward_thread <= 0)
    )
    operators = operators[np.lexsort((spans.start_ns[operators], spans.sequence[operators]))]
    creators = np.full(len(nodes), MISSING, np.int64)
    numbered = spans.sequence[nodes] >= 0
    for forward_thread, thread in _match_threads(trace, axis, nodes[numbered], operators).items():
        mine = np.flatnonzero(numbered & (spans.forward_thread[nodes] == forward_thread))
        local = operators[spans.thread[operators] == thread]
        last = np.searchsorted(spans.sequence[local], spans.sequence[nodes[mine]], "right") - 1
        creators[mine] = take(local, last)
    creators[take(spans.start_ns, creators) >= spans.start_ns[nodes]] = MISSING
    return creators


def _match_threads(trace: Trace, axis: Axis, nodes: Ints, operators: Ints) -> dict[int, int]:
    """Maps autograd's thread numbers to the trace's, as each thread counts its own sequence.

    The profiler's flows settle it. Without them, the thread that shares the most sequence numbers
    with the nodes is taken, and on a tie the one that ran the nodes.
    """
    spans, flows = trace.spans, trace.flows
    nesting = Nesting(axis.start[nodes], axis.end[nodes])
    target = nesting.innermost(axis.position(flows.backward_thread, flows.backward_ns))
    hit = target != MISSING
    flow_source = flows.forward_thread[hit]
    flow_number = spans.forward_thread[nodes[nesting.order[target[hit]]]]
    matched = {
        int(number): int(np.bincount(flow_source[flow_number == number]).argmax())
        for number in np.unique(flow_number)
    }

    scores = []
    for number in set(np.unique(spans.forward_thread[nodes]).tolist()) - set(matched):
        mine = nodes[spans.forward_thread[nodes] == number]
        sharing = operators[np.isin(spans.sequence[operators], spans.sequence[mine])]
        for thread in np.unique(spans.thread[sharing]).tolist():
            shared = len(np.unique(spans.sequence[sharing[spans.thread[sharing] == thread]]))
            scores.append((shared, bool((spans.thread[mine] == thread).any()), number, thread))
    for _, _, number, thread in sorted(scores, reverse=True):
        if number not in matched and thread not in matched.values():
            matched[number] = thread
    return matched
