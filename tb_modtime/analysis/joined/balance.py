"""Balanced ranks: in each step, every rank's own work takes the mean over the ranks."""

from collections.abc import Sequence

import numpy as np

from tb_modtime.analysis.joined.graph import JobGraph
from tb_modtime.analysis.steps import Samples
from tb_modtime.attribute.critical.graph import LinkKind
from tb_modtime.attribute.critical.replay import Warp
from tb_modtime.attribute.job.work import Work
from tb_modtime.model.arrays import Groups, take
from tb_modtime.model.measurements import Cause, Phase
from tb_modtime.model.rows import Outside, Rows
from tb_modtime.trace.columns import MISSING, Ints
from tb_modtime.trace.numbering import Numbering

_OWN_WORK = (Cause.HOST, Cause.COMPUTE, Cause.COPY)


def balanced(graph: JobGraph, works: Sequence[Work]) -> list[Warp]:
    """For each rank. The host and the device are balanced apart.

    The work is cut into *sections*: the steps, and on the host also the stretches from one
    collective to the next. In each, a module or outside row that all ranks run gets its own mean,
    by phase. What is left, such as a stage's further layers, is evened out over the section.
    """
    cuts, names = _launches_of_collectives(graph, works), Numbering()
    sides = 2 * (len(graph.job.step_numbers) + len(cuts[0]))
    number_of_rows: dict[Rows, Ints] = {}
    ranks = []
    for rank, work in enumerate(works):
        rows, pieces = graph.graphs[rank].rows, work.pieces
        if rows not in number_of_rows:
            number_of_rows[rows] = names.column(row.path for row in rows)[rows.owner]
        step = take(graph.job.compared_steps(rank), pieces.step)
        length = np.diff(pieces.edges)
        is_own = np.isin(pieces.cause, _OWN_WORK) & (pieces.row != Outside.BEFORE_RECORDING)
        own = np.flatnonzero(is_own & (step != MISSING) & (length > 0))
        is_host = pieces.cause[own] == Cause.HOST
        section = step[own] + is_host * np.searchsorted(cuts[rank], pieces.edges[own], "right")
        side = 2 * section + ~is_host
        name = number_of_rows[rows][pieces.row[own]].astype(np.int64)
        kinds = Groups(key := (name * len(Phase) + pieces.phase[own]) * sides + side)
        ranks.append((own, kinds.of_entry, key[kinds.first], kinds.sum(length[own])))

    _, _, keys, times_ns = zip(*ranks, strict=True)
    rank_of = np.repeat(np.arange(len(works)), list(map(len, keys)))
    factors = _factors(rank_of, np.concatenate(keys), np.concatenate(times_ns), len(works), sides)
    warps = []
    for work, (own, kind, _, _), factor in zip(
        works, ranks, np.split(factors, np.cumsum(list(map(len, keys)))[:-1]), strict=True
    ):
        lengths = np.diff(work.pieces.edges).astype(np.float64)
        lengths[own] *= factor[kind]
        warps.append(Warp.of_lengths(work.pieces.edges, lengths))
    return warps


def _launches_of_collectives(graph: JobGraph, works: Sequence[Work]) -> list[Ints]:
    """By rank, ascending points of the host's line. There are none unless all ranks run alike."""
    points = []
    for rank, (each, work) in enumerate(zip(graph.graphs, works, strict=True)):
        joined = graph.parts.collective[graph.first_part[rank] : graph.first_part[rank + 1]]
        links = work.links
        is_launch = (links.kind == LinkKind.LAUNCH) & np.isin(
            links.target, each.collective_node[joined]
        )
        points.append(np.sort(links.point[is_launch]))
    is_a_pipeline = any(len(each.messages.collective) for each in graph.graphs)
    are_alike = len(set(map(len, points))) == 1 and not is_a_pipeline
    return points if are_alike else [each[:0] for each in points]


def _factors(rank: Ints, key: Ints, time_ns: Ints, ranks: int, sides: int) -> Samples:
    """For each kind of work on each rank. A key's remainder tells the section and the side."""
    kinds, side = Groups(key), key % sides
    is_everywhere = (kinds.count() == ranks)[kinds.of_entry]
    new_ns = np.where(is_everywhere, kinds.sum(time_ns)[kinds.of_entry] / ranks, time_ns)
    of_rank = Groups(rank, side)
    rank_ns = np.bincount(of_rank.of_entry, new_ns)[of_rank.of_entry]
    factors: Samples = new_ns / time_ns * (np.bincount(side, time_ns)[side] / ranks / rank_ns)
    return factors
