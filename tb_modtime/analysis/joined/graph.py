"""One graph of all ranks. It has only what no replay changes: the nodes, links and their order.

    rank 0   [ work     ]──▶ arrival ──┐            ┌─ transfer ─▶ exit ──▶[ work ]
                                       ├─▶ meeting ─┤
    rank 1   [ work           ]──▶ arrival          └─ transfer ─▶ exit ──▶[ work ]

The nodes are each rank's own and its *finish*, which ends its last step. Then come the exits, and
then the meetings. Whatever waited for a collective's node waits for its exit instead.
"""

from typing import NamedTuple

import numpy as np

from tb_modtime.analysis.job.job import SideBySide
from tb_modtime.analysis.joined.chains import Chains
from tb_modtime.analysis.joined.meetings import Parts, find_meetings
from tb_modtime.analysis.joined.order import Stops, take_turns
from tb_modtime.attribute.critical.graph import LinkKind
from tb_modtime.attribute.job.rank_graph import RankGraph
from tb_modtime.trace.columns import MISSING, Ints, Mask


class JobGraph:
    """The links are each rank's own and those to its finish, and then those of `parts`.

    Every part has a link from its arrival to the meeting. After all of those, each part that waits
    has one from the meeting to its exit, and after all of those one from its own node to its exit.
    """

    def __init__(self, job: SideBySide, graphs: list[RankGraph]) -> None:
        self.job, self.graphs = job, graphs
        self.last_tasks = [
            _last_tasks(graph, max(steps))
            for graph, steps in zip(graphs, job.step_indices, strict=True)
        ]
        self.first_node = _bounds([len(graph.start_ns) + 1 for graph in graphs])  # by rank
        self.finish = self.first_node[1:] - 1
        own = [self._own_links(rank) for rank in range(len(graphs))]
        self.first_link = _bounds([len(source) for source, _ in own])  # by rank
        source, target = map(np.concatenate, zip(*own, strict=True))
        del own

        parts, self.transfer_ns, has_loose_messages = find_meetings(job, graphs)
        turns = self._turns(source, target, parts)
        is_kept = turns.is_kept[parts.meeting]
        self.is_complete = bool(is_kept.all()) and not has_loose_messages
        self.parts = parts = parts.at(is_kept)
        self.first_part = np.searchsorted(parts.rank, np.arange(len(graphs) + 1))  # by rank
        arrival, self.node_of_part = self._nodes(parts)

        waiting = self.node_of_part[parts.waits]
        exited, first_exit = np.unique(waiting), int(self.first_node[-1])
        self.exit_of = np.full(first_exit, MISSING, np.int64)  # by node of a rank
        self.exit_of[exited] = first_exit + np.arange(len(exited))
        self.first_meeting = first_exit + len(exited)
        self.nodes = self.first_meeting + len(self.transfer_ns)

        self.is_from_exit = self.exit_of[source] != MISSING  # for each of the ranks' own links
        source[self.is_from_exit] = self.exit_of[source[self.is_from_exit]]
        meeting, exits = self.first_meeting + parts.meeting, self.exit_of[waiting]
        self.source = np.concatenate([source, arrival, meeting[parts.waits], waiting])
        self.target = np.concatenate([target, meeting, exits, exits])
        of_exits = turns.of_exits[is_kept][parts.waits]
        turn = np.concatenate([turns.of_links, turns.of_arrivals[is_kept], of_exits, of_exits])
        self.begin_nodes = self.first_node[:-1, None] + np.array(
            list(map(self._begin_nodes, range(len(graphs))))
        )
        wanted = np.concatenate([self.first_node[:-1], self.finish, self.begin_nodes.ravel()])
        del source, target, turns  # each is as long as the links
        turn *= len(turn)
        turn += np.arange(len(turn))
        self.chains = Chains(self.source, self.target, turn, self.nodes, wanted)

    def rank_of(self, node: Ints) -> Ints:
        """Of the ranks' own nodes."""
        return np.searchsorted(self.first_node, node, "right") - 1

    def _begin_nodes(self, rank: int) -> tuple[int, int]:
        """In which its first step begins, and in which its work from before the recording ends."""
        graph = self.graphs[rank]
        first = graph.work.step_start.node[min(self.job.step_indices[rank])]
        return first, first if graph.last_earlier_node == MISSING else graph.last_earlier_node

    def _own_links(self, rank: int) -> tuple[Ints, Ints]:
        work, first = self.graphs[rank].work, self.first_node[rank]
        last_step = max(self.job.step_indices[rank])
        ends = np.append(work.step_end.node[last_step], self.last_tasks[rank])
        target = np.append(first + work.links.target, np.full(len(ends), self.finish[rank]))
        return first + np.append(work.links.source, ends), target

    def _nodes(self, parts: Parts) -> tuple[Ints, Ints]:
        """Of each part's arrival, and of its collective."""
        graphs, first = self.graphs, self.first_node[parts.rank]
        index = (
            _bounds([len(graph.collective_node) for graph in graphs])[parts.rank] + parts.collective
        )
        arrival = np.concatenate([graph.work.posted.node for graph in graphs])[index]
        return first + arrival, first + np.concatenate([graph.collective_node for graph in graphs])[
            index
        ]

    def _turns(self, source: Ints, target: Ints, parts: Parts) -> "_Turns":
        """A rank arrives after its last link to the arrival's node.

        It needs the meeting to have ended before its first link from the collective's node.
        """
        (meeting, rank, _, waits), (arrival, node) = parts, self._nodes(parts)
        ranks, link = np.arange(len(self.graphs)), np.arange(len(source))
        rank_of_node = np.repeat(ranks, np.diff(self.first_node))
        ready, needed = self.first_link[rank_of_node], self.first_link[rank_of_node + 1]
        np.maximum.at(ready, target, link + 1)
        np.minimum.at(needed, source, link)

        # Each rank ends with a stop at a meeting of its own, which gives its last links their turn.
        count = len(self.transfer_ns)
        stops = Stops(
            rank=np.concatenate([rank, rank[waits], ranks]),
            meeting=np.concatenate([meeting, meeting[waits], count + ranks]),
            is_arrival=np.arange(len(rank) + waits.sum() + len(ranks)) < len(rank),
        )
        before = np.concatenate([ready[arrival], needed[node[waits]], self.first_link[1:]])
        in_order = np.lexsort((before, stops.rank))
        turn = np.empty(len(before), np.int64)
        stops = Stops(stops.rank[in_order], stops.meeting[in_order], stops.is_arrival[in_order])
        turn[in_order], is_kept = take_turns(stops, len(ranks), count + len(ranks))
        # A link has the turn of the stop that follows it.
        of_links = np.repeat(2 * turn[in_order], np.diff(before[in_order], prepend=0))
        of_exits = np.zeros(len(rank), np.int64)
        of_exits[waits] = 2 * turn[len(rank) : len(turn) - len(ranks)] + 1
        return _Turns(of_links, 2 * turn[: len(rank)] + 1, of_exits, is_kept)


class _Turns(NamedTuple):
    of_links: Ints  # the ranks' own
    of_arrivals: Ints  # by part, like the next
    of_exits: Ints
    is_kept: Mask  # by meeting


def _bounds(counts: list[int]) -> Ints:
    return np.append(0, np.cumsum(counts))


def _last_tasks(graph: RankGraph, last_step: int) -> Ints:
    """Of each stream, the last that was launched up to this step."""
    work, links = graph.work, graph.work.links
    is_last = np.zeros(len(graph.start_ns), bool)
    is_last[graph.device_nodes] = (
        work.pieces.step[work.piece_of_task(graph.device_nodes)] <= last_step
    )
    is_last[links.source[(links.kind == LinkKind.STREAM_ORDER) & is_last[links.target]]] = False
    return np.flatnonzero(is_last)
