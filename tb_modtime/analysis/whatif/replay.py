"""Runs the graph again with some of its work made faster, so that the critical path can move."""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from typing import NamedTuple

import numpy as np

from tb_modtime.attribute.critical.graph import Dependencies, Graph
from tb_modtime.attribute.critical.tasks import LONG_WAIT_NS
from tb_modtime.attribute.time.intervals import Cover
from tb_modtime.model.arrays import distinct
from tb_modtime.trace.columns import Ints, Mask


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
    """Without a change, it gives the same times as were recorded."""
    shrink = _Shrinking(change.speedups, int(graph.edges[-1]))
    kept = graph.links_in_turn
    kept = kept[~np.isin(graph.links.blocking_call[kept], change.unblocked_calls)]
    links = Dependencies(*(getattr(graph.links, each.name)[kept] for each in fields(graph.links)))
    is_dropped = links.delay_ns > LONG_WAIT_NS
    is_dropped[is_dropped] = np.isin(
        graph.piece_of_task(links.target[is_dropped]), change.punctual_pieces
    )
    delay_ns = np.where(is_dropped, 0, links.delay_ns)
    links, edges = replace(links, point=shrink(links.point), delay_ns=delay_ns), shrink(graph.edges)

    after_ns = links.point - edges[links.source] + links.delay_ns
    start_ns = [0] * len(graph.start_ns)
    for source, target, later_ns in zip(
        links.source.tolist(), links.target.tolist(), after_ns.tolist(), strict=True
    ):
        if (time_ns := start_ns[source] + later_ns) > start_ns[target]:
            start_ns[target] = time_ns
    pieces = replace(graph.pieces, edges=shrink(graph.pieces.edges))
    replayed = replace(graph, pieces=pieces, links=links, edges=edges, start_ns=np.array(start_ns))

    def moved(time_ns: Ints) -> Ints:
        stretch, point = graph.on_host(time_ns)
        return replayed.time_ns(stretch, shrink(point))

    steps = graph.steps
    steps = replace(steps, start_ns=moved(steps.start_ns), end_ns=moved(steps.end_ns))
    return replace(replayed, steps=steps)


class _Shrinking:
    """Maps points of the work line to where they are after the speedups."""

    def __init__(self, speedups: Iterable[Speedup], length: int) -> None:
        borders = (edge for work, _ in speedups for edge in (work.start, work.end))
        self._before = distinct(np.array([0, length]), *borders)
        lengths = np.diff(self._before).astype(np.float64)
        for work, factor in speedups:
            lengths[work.contains(self._before[:-1])] /= factor
        self._after = np.append(0, np.cumsum(lengths))

    def __call__(self, point: Ints) -> Ints:
        moved: Ints = np.rint(np.interp(point, self._before, self._after)).astype(np.int64)
        return moved
