"""Runs the graph of a job with given lengths of work, which gives the start of every node."""

from typing import NamedTuple

import numpy as np

from tb_modtime.analysis.joined.graph import JobGraph
from tb_modtime.attribute.job.work import Marks, Work
from tb_modtime.model.arrays import chunks
from tb_modtime.trace.columns import MISSING, Ints

DROPPED_NS = -(1 << 60)  # as the delay of a link, it makes sure that nothing waits for the link
_SAME_NS = 1000  # ranks whose steps differ by no more in all keep pace with each other


class Run:
    """A meeting ends at its latest arrival plus its transfer, so no common clock is needed.

    The ranks did not begin to record at once, and that is no part of the job. The recording stands
    for a long job, so its first step follows on its last: the ranks begin as far apart as they end.
    """

    def __init__(self, graph: JobGraph, works: list[Work], transfer_ns: Ints) -> None:
        self.graph, self.works = graph, works
        lengths = [_lengths(graph, rank, work) for rank, work in enumerate(works)]
        reached_ns, delay_ns, arrival_ns = map(np.concatenate, zip(*lengths, strict=True))
        del lengths
        reached_ns[graph.is_from_exit] = 0
        waiting = graph.parts.meeting[graph.parts.waits]
        nothing = np.zeros_like(waiting)
        # By link: how long its source works before it lets the target go, and the delay after that.
        self.reached_ns = np.concatenate([reached_ns, arrival_ns, transfer_ns[waiting], nothing])
        self.delay_ns = np.append(delay_ns, np.zeros(len(self.reached_ns) - len(delay_ns), int))

        ranks = range(len(works))
        offset_ns = -np.array([self._begin_ns(rank, graph.graphs[rank].start_ns) for rank in ranks])
        for _ in range(2):
            self.start_ns = self._starts_ns(offset_ns - offset_ns.min())
            self.begin_ns = np.array([self._begin_ns(rank, self.starts_of(rank)) for rank in ranks])
            self.total_ns = self.start_ns[graph.finish] - self.begin_ns  # of each rank's steps
            if np.ptp(self.total_ns) <= _SAME_NS:
                break
            offset_ns += self.total_ns

    def starts_of(self, rank: int) -> Ints:
        """Of the rank's own nodes."""
        return self.start_ns[self.graph.first_node[rank] : self.graph.finish[rank]]

    def time_ns(self, rank: int, marks: Marks) -> Ints:
        return self.starts_of(rank)[marks.node] + marks.point - self.works[rank].edges[marks.node]

    def _begin_ns(self, rank: int, start_ns: Ints) -> int:
        """When its first step has begun, and the work from before the recording has ended."""
        work, step = self.works[rank], min(self.graph.job.step_indices[rank])
        node, point = work.step_start.node[step], work.step_start.point[step]
        begin_ns = start_ns[node] + point - work.edges[node]
        if (node := self.graph.graphs[rank].last_earlier_node) != MISSING:
            begin_ns = max(begin_ns, start_ns[node] + work.edges[node + 1] - work.edges[node])
        return int(begin_ns)

    def _starts_ns(self, offset_ns: Ints) -> Ints:
        graph, after_ns = self.graph, self.reached_ns + self.delay_ns
        first_ns = np.zeros(graph.nodes, np.int64)
        first_ns[graph.first_node[:-1]] = offset_ns
        start_ns = first_ns.tolist()
        for chunk in chunks(len(after_ns)):
            link = graph.links_in_turn[chunk]
            columns = (column[link].tolist() for column in (graph.source, graph.target, after_ns))
            for source, target, later_ns in zip(*columns, strict=True):
                if (time_ns := start_ns[source] + later_ns) > start_ns[target]:
                    start_ns[target] = time_ns
        return np.array(start_ns)


class _Lengths(NamedTuple):
    reached_ns: Ints  # for each of the rank's own links, like the next
    delay_ns: Ints
    arrival_ns: Ints  # for each of its parts, from the start of the arrival's node


def _lengths(graph: JobGraph, rank: int, work: Work) -> _Lengths:
    links, edges, tasks = work.links, work.edges, graph.last_tasks[rank]
    step = max(graph.job.step_indices[rank])
    reached_ns = (
        links.point - edges[links.source],
        [work.step_end.point[step] - edges[work.step_end.node[step]]],
        edges[tasks + 1] - edges[tasks],
    )
    posted = graph.parts.collective[graph.first_part[rank] : graph.first_part[rank + 1]]
    return _Lengths(
        np.concatenate(reached_ns),
        np.append(links.delay_ns, np.zeros(1 + len(tasks), np.int64)),
        work.posted.point[posted] - edges[work.posted.node[posted]],
    )
