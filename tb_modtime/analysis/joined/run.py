"""Runs the graph of a job with given lengths of work, which gives the start of every node."""

from typing import NamedTuple

import numpy as np

from tb_modtime.analysis.joined.chains import Starts
from tb_modtime.analysis.joined.graph import JobGraph
from tb_modtime.attribute.job.work import Marks, Work
from tb_modtime.trace.columns import Ints

DROPPED_NS = -(1 << 60)  # as the delay of a link, it makes sure that nothing waits for the link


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

        starts, roots = Starts(graph.chains, self.reached_ns + self.delay_ns), graph.first_node[:-1]
        own_nodes = graph.begin_nodes - roots[:, None]
        into_ns = np.array([_begins_ns(graph, rank, work) for rank, work in enumerate(works)])
        recorded_ns = [
            each.start_ns[own] for each, own in zip(graph.graphs, own_nodes, strict=True)
        ]
        offset_ns = -(recorded_ns + into_ns).max(axis=1)
        for _ in range(2):
            starts.run(roots, offset_ns - offset_ns.min())
            # When its first step has begun, and its work from before the recording has ended.
            self.begin_ns = (starts.of_ends(graph.begin_nodes) + into_ns).max(axis=1)
            self.total_ns = starts.of_ends(graph.finish) - self.begin_ns  # of each rank's steps
            offset_ns += self.total_ns
        self.start_ns = starts.of_all()

    def starts_of(self, rank: int) -> Ints:
        """Of the rank's own nodes."""
        return self.start_ns[self.graph.first_node[rank] : self.graph.finish[rank]]

    def time_ns(self, rank: int, marks: Marks) -> Ints:
        return self.starts_of(rank)[marks.node] + marks.point - self.works[rank].edges[marks.node]


def _begins_ns(graph: JobGraph, rank: int, work: Work) -> tuple[int, int]:
    """How far into each of its `begin_nodes` the rank's own work can begin."""
    first, earlier = graph.begin_nodes[rank] - graph.first_node[rank]
    into_ns = work.step_start.point[min(graph.job.step_indices[rank])] - work.edges[first]
    return into_ns, into_ns if earlier == first else work.edges[earlier + 1] - work.edges[earlier]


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
