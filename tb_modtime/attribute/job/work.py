"""A rank's graph, without all that only its own trace can explain."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tb_modtime.attribute.attribution import Attribution
from tb_modtime.attribute.critical.graph import BatchWaits, Dependencies, Graph, LinkKind
from tb_modtime.attribute.critical.replay import Warp
from tb_modtime.model.measurements import GUESSES
from tb_modtime.trace.columns import MISSING, Codes, Columns, Ints


class Marks(NamedTuple):
    """Instants of a graph, which a replay moves."""

    node: Ints
    point: Ints  # on the work line


@dataclass(frozen=True)
class WorkPieces(Columns):
    """As `Pieces`, but the host's are one for as long as they are alike."""

    row: Ints
    phase: NDArray[Any]
    cause: Ints
    step: Ints  # in which it ran or was launched; MISSING between the steps
    guess: Codes  # index into `GUESSES` if the rank's own path is here by a guess, or MISSING
    edges: Ints


@dataclass(frozen=True)
class Work:
    """`Graph` explains the fields that it shares with this."""

    pieces: WorkPieces
    links: Dependencies  # in turn
    batch_waits: BatchWaits
    edges: Ints
    stretches: int
    step_start: Marks  # on the host, by step
    step_end: Marks
    posted: Marks  # by collective: when this rank arrives at it

    def piece_of_task(self, node: Ints) -> Ints:
        return node + 1 - len(self.edges) + len(self.pieces.row)

    def warped(self, warp: Warp) -> "Work":
        waits = self.batch_waits
        step_start, step_end, posted = (
            Marks(marks.node, warp(marks.point))
            for marks in (self.step_start, self.step_end, self.posted)
        )
        return Work(
            pieces=replace(self.pieces, edges=warp(self.pieces.edges)),
            links=replace(self.links, point=warp(self.links.point)),
            batch_waits=replace(waits, start=warp(waits.start), end=warp(waits.end)),
            edges=warp(self.edges),
            stretches=self.stretches,
            step_start=step_start,
            step_end=step_end,
            posted=posted,
        )


def work_pieces(attribution: Attribution) -> WorkPieces:
    graph, steps = attribution.graph, attribution.steps
    pieces, is_task = graph.pieces, graph.pieces.span != MISSING
    time_ns = attribution.axis.time_ns(pieces.position)
    step = np.where(steps.contains(time_ns) | is_task, steps.nearest(time_ns), MISSING)
    step[graph.piece_of_task(graph.device_nodes)] = steps.window_step[graph.device_window]
    columns = (pieces.row, pieces.phase, pieces.cause, step, _guesses(attribution))
    is_new = is_task.copy()
    is_new[:1] = True
    for column in columns:
        is_new[1:] |= column[1:] != column[:-1]
    row, phase, cause, step, guess = (column[is_new] for column in columns)
    return WorkPieces(row, phase, cause, step, guess, pieces.edges[np.append(is_new, True)])


def _guesses(attribution: Attribution) -> Codes:
    graph, path = attribution.graph, attribution.critical
    pieces = graph.pieces
    guess = np.where(pieces.is_guessed, GUESSES.index("threads"), MISSING).astype(np.int8)
    if "waits" in path.guessed_ns:
        is_guessed = 2 * path.guessed_ns["waits"] > path.length_ns
        _, point = graph.on_host(path.start_ns[is_guessed & (path.span == MISSING)])
        is_inferred = np.isin(pieces.span, path.span[is_guessed & (path.span != MISSING)])
        is_inferred[np.searchsorted(pieces.edges[:-1], point, "right") - 1] = True
        guess[is_inferred] = GUESSES.index("waits")
    return guess


def cut_stretches(graph: Graph, cuts: Marks) -> Graph:
    """The same graph, in which a new stretch begins at each of these marks. They are in order."""
    if not len(cuts.node):
        return graph

    def moved(node: Ints, point: Ints) -> Ints:
        return node + np.searchsorted(cuts.node + cuts.point, node + point)

    def whole(node: Ints) -> Ints:
        return moved(node, graph.edges[node])

    links, waits = graph.links, graph.batch_waits
    begun = cuts.node + 1 + np.arange(len(cuts.node))

    def extended(column: NDArray[Any], added: Ints | int) -> NDArray[Any]:
        return np.append(column, np.full(len(begun), added, column.dtype))

    return replace(
        graph,
        links=Dependencies(
            source=extended(moved(links.source, links.point), begun - 1),
            point=extended(links.point, cuts.point),
            target=extended(whole(links.target), begun),
            delay_ns=extended(links.delay_ns, 0),
            kind=extended(links.kind, LinkKind.HOST_ORDER),
            is_inferred=extended(links.is_inferred, False),
            blocking_call=extended(links.blocking_call, MISSING),
        ),
        batch_waits=replace(waits, stretch=moved(waits.stretch, waits.end)),
        edges=np.insert(graph.edges, cuts.node + 1, cuts.point),
        start_ns=np.insert(graph.start_ns, cuts.node + 1, graph.time_ns(*cuts)),
        stretches=graph.stretches + len(begun),
        device_nodes=graph.device_nodes + len(begun),
    )
