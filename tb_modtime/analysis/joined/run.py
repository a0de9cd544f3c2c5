"""Runs the graph of a job with given lengths of work, which gives the start of every node."""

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
        # By link: how long its source works before it lets the target go, and the delay after that.
        self.reached_ns, self.delay_ns = np.zeros((2, len(graph.source)), np.int64)
        own_ns, arrival_ns, exit_ns = np.split(
            self.reached_ns, np.cumsum([graph.first_link[-1], len(graph.parts.rank)])
        )
        for rank, work in enumerate(works):
            first, parts = graph.first_link[rank], slice(*graph.first_part[rank : rank + 2])
            own_ns[first : graph.first_link[rank + 1]] = _reached_ns(graph, rank, work)
            self.delay_ns[first : first + len(work.links.source)] = work.links.delay_ns
            posted = graph.parts.collective[parts]
            arrival_ns[parts] = work.posted.point[posted] - work.edges[work.posted.node[posted]]
        own_ns[graph.is_from_exit] = 0
        waiting = graph.parts.meeting[graph.parts.waits]
        exit_ns[: len(waiting)] = transfer_ns[waiting]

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


def _reached_ns(graph: JobGraph, rank: int, work: Work) -> Ints:
    """For each of the rank's own links."""
    links, edges, tasks = work.links, work.edges, graph.last_tasks[rank]
    step = max(graph.job.step_indices[rank])
    to_step_end = work.step_end.point[step] - edges[work.step_end.node[step]]
    return np.concatenate(
        [links.point - edges[links.source], [to_step_end], edges[tasks + 1] - edges[tasks]]
    )
