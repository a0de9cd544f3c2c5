"""A change to the work of a step, and the graph as it would run after it."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from tb_modtime.attribute.critical.graph import Graph
from tb_modtime.attribute.critical.replay import Warp, links_in_turn, replay_graph
from tb_modtime.attribute.critical.tasks import LONG_WAIT_NS
from tb_modtime.attribute.time.intervals import Cover
from tb_modtime.model.arrays import distinct
from tb_modtime.trace.columns import Mask


class Speedup(NamedTuple):
    work: Cover  # on the work line
    factor: float  # infinite for work that becomes free


@dataclass(frozen=True)
class Change:
    """Where speedups overlap, their factors multiply."""

    speedups: tuple[Speedup, ...] = ()
    unblocked_calls: tuple[int, ...] = ()  # the spans of runtime calls that no longer wait
    punctual_pieces: tuple[int, ...] = ()  # the tasks among them lose any unexplained delay

    @property
    def is_empty(self) -> bool:
        has_work = any(len(work.start) for work, _ in self.speedups)
        return not (has_work or self.unblocked_calls or self.punctual_pieces)

    def made_free(self) -> "Change":
        """The same, but all the work that it speeds up takes no time."""
        return replace(self, speedups=tuple(Speedup(work, np.inf) for work, _ in self.speedups))

    def __add__(self, other: "Change") -> "Change":
        return Change(
            self.speedups + other.speedups,
            self.unblocked_calls + other.unblocked_calls,
            self.punctual_pieces + other.punctual_pieces,
        )


def faster(graph: Graph, is_chosen: Mask, factor: float = np.inf) -> Change:
    """Of some pieces."""
    edges = graph.pieces.edges
    return Change((Speedup(Cover(edges[:-1][is_chosen], edges[1:][is_chosen]), factor),))


def faster_during(graph: Graph, times: Cover, factor: float = np.inf) -> Change:
    """Of what the host does in these times."""
    (_, start), (_, end) = graph.on_host(times.start), graph.on_host(times.end)
    return Change((Speedup(Cover(start, end), factor),))


def replay(graph: Graph, change: Change) -> Graph:
    kept = graph.links_in_turn
    kept = kept[~np.isin(graph.links.blocking_call[kept], change.unblocked_calls)]
    links = links_in_turn(graph, kept)
    is_dropped = links.delay_ns > LONG_WAIT_NS
    is_dropped[is_dropped] = np.isin(
        graph.piece_of_task(links.target[is_dropped]), change.punctual_pieces
    )
    links = replace(links, delay_ns=np.where(is_dropped, 0, links.delay_ns))
    replayed, _ = replay_graph(graph, links, _warp(change.speedups, int(graph.edges[-1])))
    return replayed


def _warp(speedups: tuple[Speedup, ...], length: int) -> Warp:
    borders = (edge for work, _ in speedups for edge in (work.start, work.end))
    points = distinct(np.array([0, length]), *borders)
    lengths = np.diff(points).astype(np.float64)
    for work, factor in speedups:
        lengths[work.contains(points[:-1])] /= factor
    return Warp.of_lengths(points, lengths)
