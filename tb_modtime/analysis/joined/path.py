"""The job's critical path. At a meeting it passes to the rank that arrived last."""

from typing import NamedTuple

import numpy as np

from tb_modtime.analysis.joined.run import Run
from tb_modtime.analysis.steps import Samples
from tb_modtime.attribute.critical.tasks import LONG_WAIT_NS
from tb_modtime.attribute.time.intervals import overlaps
from tb_modtime.model.measurements import Cause
from tb_modtime.trace.columns import MISSING, Ints


class Legs(NamedTuple):
    """What is on the path on one rank, in no order. Times are on the run's clock."""

    piece: Ints
    cause: Ints
    start_ns: Ints
    length_ns: Ints


def job_path(run: Run, waited_us: Samples) -> dict[int, Legs]:
    """By rank. Of ranks that take equally long, it is on the one that has waited least.

    It ends on the rank on which it begins, as the first step follows on the last.
    """
    graph, deciding = run.graph, _deciding_links(run)
    source_of, link_to = graph.source.data, deciding.data  # as quick to index as lists
    last = int(np.lexsort((waited_us, -run.total_ns))[0])
    for _ in range(2):
        node, visited = int(graph.finish[last]), []
        while link_to[node] != MISSING:
            visited.append(link_to[node])
            node = source_of[visited[-1]]
        if last == (last := int(graph.rank_of(np.array(node)))):
            break
    link = np.array(visited[::-1], np.int64)

    own = link[link < graph.first_link[-1]]
    arrivals = link[graph.target[link] >= graph.first_meeting]
    transfers = link[graph.source[link] >= graph.first_meeting]
    late = arrivals - graph.first_link[-1]  # parts
    own_by_rank = _by_rank(np.searchsorted(graph.first_link, own, "right") - 1)
    late_by_rank = _by_rank(graph.parts.rank[late])
    legs = {}
    for rank in sorted(own_by_rank | late_by_rank):
        mine = late_by_rank.get(rank, late[:0])
        found = (
            _work(run, rank, np.append(own[own_by_rank.get(rank, own[:0])], arrivals[mine])),
            _delays(run, rank, own[own_by_rank.get(rank, own[:0])]),
            _transfers(run, rank, late[mine], transfers[mine]),
        )
        legs[rank] = Legs(*map(np.concatenate, zip(*found, strict=True)))
    return legs


def _deciding_links(run: Run) -> Ints:
    """For each node, the link that let it start, or MISSING. A tie goes to the least delay."""
    graph = run.graph
    allowed_ns = run.start_ns[graph.source]
    allowed_ns += run.reached_ns
    allowed_ns += run.delay_ns
    link = np.flatnonzero(allowed_ns == run.start_ns[graph.target])
    target = graph.target[link]
    deciding = np.full(graph.nodes, MISSING)
    deciding[target] = link
    tied = link[np.bincount(target, minlength=graph.nodes)[target] > 1]
    tied = tied[np.lexsort((run.delay_ns[tied], graph.target[tied]))]
    nodes, first = np.unique(graph.target[tied], return_index=True)
    deciding[nodes] = tied[first]
    return deciding


def _by_rank(rank: Ints) -> dict[int, Ints]:
    """The positions of each rank that occurs."""
    order = np.argsort(rank, kind="stable")
    ranks, first = np.unique(rank[order], return_index=True)
    return dict(zip(ranks.tolist(), np.split(order, first[1:]), strict=False))


def _work(run: Run, rank: int, link: Ints) -> Legs:
    """What the source of each link did until it let the target go."""
    graph, work = run.graph, run.works[rank]
    link = link[run.reached_ns[link] > 0]
    link = link[np.argsort(graph.source[link])]
    start = work.edges[graph.source[link] - graph.first_node[rank]]
    edges = work.pieces.edges
    visit, piece, length_ns = overlaps(start, start + run.reached_ns[link], edges[:-1], edges[1:])
    start_ns = run.start_ns[graph.source[link]][visit] + np.maximum(edges[piece] - start[visit], 0)
    return Legs(piece, work.pieces.cause[piece], start_ns, length_ns)


def _delays(run: Run, rank: int, link: Ints) -> Legs:
    """The delay before a task counts for that task."""
    link = link[run.delay_ns[link] > 0]
    task, delay_ns = run.graph.target[link], run.delay_ns[link]
    piece = run.works[rank].piece_of_task(task - run.graph.first_node[rank])
    cause = np.where(delay_ns > LONG_WAIT_NS, Cause.UNEXPLAINED, Cause.GAP)
    return Legs(piece, cause, run.start_ns[task] - delay_ns, delay_ns)


def _transfers(run: Run, rank: int, part: Ints, link: Ints) -> Legs:
    """Each counts for the collective of the rank that arrived last."""
    graph = run.graph
    piece = graph.graphs[rank].collective_piece[graph.parts.collective[part]]
    cause = np.full(len(link), Cause.COMMUNICATION)
    return Legs(piece, cause, run.start_ns[graph.source[link]], run.reached_ns[link])
