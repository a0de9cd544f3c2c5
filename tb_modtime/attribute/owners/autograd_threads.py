"""Maps autograd's thread numbers to the trace's threads, as each counts its own sequence."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from tb_modtime.attribute.time.intervals import Axis, Nesting
from tb_modtime.model.arrays import Groups, expand_runs
from tb_modtime.trace.columns import MISSING, Ints, Trace


class _Alike(NamedTuple):
    """Threads that have the very same sequence numbers.

    Every new thread counts from 0, so thousands can be alike. They are compared only once.
    """

    sequences: Ints  # ascending
    threads: list[int]  # ascending


def match_threads(trace: Trace, axis: Axis, nodes: Ints, operators: Ints) -> dict[int, int]:
    """The trace's thread for each of autograd's numbers.

    The profiler's flows settle it. Without them, the thread that shares the most sequence numbers
    with the nodes is taken, and on a tie the one that ran the nodes.
    """
    spans, matched = trace.spans, _by_flows(trace, axis, nodes)
    nodes = nodes[~np.isin(spans.forward_thread[nodes], list(matched))]
    if not len(nodes):
        return matched
    operators = operators[~np.isin(spans.thread[operators], list(matched.values()))]
    operators = operators[np.isin(spans.sequence[operators], spans.sequence[nodes])]
    if not len(operators):
        return matched
    return matched | _by_shared_sequences(trace, nodes, operators)


def _by_flows(trace: Trace, axis: Axis, nodes: Ints) -> dict[int, int]:
    """For each number, the thread from which the most flows lead to its nodes."""
    flows, nesting = trace.flows, Nesting(axis.start[nodes], axis.end[nodes])
    target = nesting.innermost(axis.position(flows.backward_thread, flows.backward_ns))
    source = flows.forward_thread[target != MISSING]
    number = trace.spans.forward_thread[nodes[nesting.order[target[target != MISSING]]]]
    pairs = Groups(number, source)
    best_last = pairs.first[np.lexsort((-source[pairs.first], pairs.count()))]
    return dict(zip(number[best_last].tolist(), source[best_last].tolist(), strict=True))


def _by_shared_sequences(trace: Trace, nodes: Ints, operators: Ints) -> dict[int, int]:
    """The pairs that share the most are matched first. Any last tie goes to the highest numbers."""
    spans = trace.spans
    of_nodes = _group_alike(spans.forward_thread[nodes], spans.sequence[nodes])
    of_operators = _group_alike(spans.thread[operators], spans.sequence[operators])
    group_of = {
        thread: group for group, alike in enumerate(of_operators) for thread in alike.threads
    }
    ran_on = defaultdict(list)  # by number: the threads that ran its nodes, ascending
    for node in nodes[Groups(spans.forward_thread[nodes], spans.thread[nodes]).first]:
        ran_on[int(spans.forward_thread[node])].append(int(spans.thread[node]))

    matched: dict[int, int] = {}
    taken: set[int] = set()

    def match(number: int, candidates: list[int]) -> None:
        if free := set(candidates) - taken:
            matched[number] = max(free)
            taken.add(max(free))

    def highest_free(group: int) -> list[int]:
        """One thread, or none if all are taken."""
        threads = of_operators[group].threads
        while threads and threads[-1] in taken:
            threads.pop()
        return threads[-1:]

    for _, partners in sorted(_partners(of_nodes, of_operators).items(), reverse=True):
        groups_for = {
            number: groups
            for wanting, groups in partners.items()
            for number in of_nodes[wanting].threads
        }
        for number in sorted(groups_for.keys() - matched.keys(), reverse=True):
            groups = groups_for[number]
            match(number, [thread for thread in ran_on[number] if group_of.get(thread) in groups])
        for number in sorted(groups_for.keys() - matched.keys(), reverse=True):
            groups = groups_for[number]
            match(number, [thread for group in groups for thread in highest_free(group)])
    return matched


def _group_alike(thread: Ints, sequence: Ints) -> list[_Alike]:
    first = Groups(thread, sequence).first
    threads, starts = np.unique(thread[first], return_index=True)
    groups: dict[bytes, _Alike] = {}
    for number, own in zip(threads.tolist(), np.split(sequence[first], starts[1:]), strict=True):
        groups.setdefault(own.tobytes(), _Alike(own, [])).threads.append(number)
    return list(groups.values())


def _partners(of_nodes: list[_Alike], of_operators: list[_Alike]) -> dict[int, dict[int, set[int]]]:
    """By a count of shared sequence numbers and a group of nodes: those groups of operators."""
    sequence = np.concatenate([alike.sequences for alike in of_operators])
    sizes = [len(alike.sequences) for alike in of_operators]
    order = np.argsort(sequence, kind="stable")
    sequence, group = sequence[order], np.repeat(np.arange(len(sizes)), sizes)[order]
    partners: dict[int, dict[int, set[int]]] = defaultdict(lambda: defaultdict(set))
    for wanting, alike in enumerate(of_nodes):
        _, sharing = expand_runs(
            np.searchsorted(sequence, alike.sequences, "left"),
            np.searchsorted(sequence, alike.sequences, "right"),
        )
        groups, counts = np.unique(group[sharing], return_counts=True)
        for offering, count in zip(groups.tolist(), counts.tolist(), strict=True):
            partners[count][wanting].add(offering)
    return partners
