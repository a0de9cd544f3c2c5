"""Runs the graph again with other lengths of work, so that the critical path can move."""

from dataclasses import dataclass, fields, replace

import numpy as np
from numpy.typing import NDArray

from tb_modtime.attribute.critical.graph import BatchWaits, Dependencies, Graph
from tb_modtime.model.arrays import distinct, take
from tb_modtime.trace.columns import Ints

MOST_ROUNDS = 8  # of adjusting the waits for batches. One is enough unless a device hides them.


@dataclass(frozen=True)
class Warp:
    """Maps points of the work line to where they are once its pieces have other lengths."""

    points: Ints  # ascending, from the start of the line to its end
    moved: NDArray[np.float64]

    @classmethod
    def of_lengths(cls, points: Ints, lengths: NDArray[np.float64] | Ints) -> "Warp":
        """`lengths` are the new distances from each point to the next."""
        return cls(points, np.append(0.0, np.cumsum(lengths)))

    def __call__(self, point: Ints) -> Ints:
        moved: Ints = np.rint(np.interp(point, self.points, self.moved)).astype(np.int64)
        return moved

    def resized(self, start: Ints, end: Ints, length: Ints) -> "Warp":
        """Gives these lengths to some stretches, which are in order, apart and not empty."""
        if not len(start):
            return self
        points = distinct(self.points, start, end)
        lengths = np.diff(np.interp(points, self.points, self.moved))
        stretch = np.searchsorted(start, points[:-1], "right") - 1
        is_inside = points[:-1] < take(end, stretch)
        lengths[is_inside] = (np.diff(points) * (length / (end - start))[stretch])[is_inside]
        return Warp.of_lengths(points, lengths)


def links_in_turn(graph: Graph, kept: Ints) -> Dependencies:
    """`kept` is `graph.links_in_turn`, or a part of it."""
    return Dependencies(*(getattr(graph.links, each.name)[kept] for each in fields(graph.links)))


def replay_graph(graph: Graph, links: Dependencies, warp: Warp) -> tuple[Graph, Warp]:
    """Without a change, it gives the same times as were recorded.

    Workers that starve the loop keep their pace: each batch comes as long after the one before it
    as it did, so whatever the loop gains in between, it waits that much longer. The recording
    stands for a long job, so the first batch follows on the last. Only a warp that shrinks a wait
    itself speeds the workers up, by as much. The warp that is returned includes the new waits.
    """
    replayed, waits = _run(graph, links, warp), graph.batch_waits
    if not waits.are_starving:
        return replayed, warp
    pace = WorkersPace(waits, warp, _periods_ns(graph))
    for _ in range(MOST_ROUNDS):
        if not pace.adjust(_periods_ns(replayed)):
            break
        replayed = _run(graph, links, pace.warp)
    return replayed, pace.warp


class WorkersPace:
    """Lengthens or shortens the waits for batches, until batches come at the workers' pace.

    A period is the time from the end of one wait to the end of the next.
    """

    def __init__(self, waits: BatchWaits, warp: Warp, periods_ns: Ints) -> None:
        """`periods_ns` are those without the warp."""
        self.warp, self._waits = warp, waits
        self._length = warp(waits.end) - warp(waits.start)
        self._pace_ns = periods_ns * (self._length / np.maximum(waits.end - waits.start, 1))

    def adjust(self, periods_ns: Ints) -> bool:
        """Given the periods under the present warp. False if that needs no change."""
        wanted = np.maximum(self._length + np.rint(self._pace_ns - periods_ns), 0).astype(np.int64)
        if np.array_equal(wanted, self._length):
            return False
        self._length = wanted
        self.warp = self.warp.resized(self._waits.start, self._waits.end, wanted)
        return True


def _periods_ns(graph: Graph) -> Ints:
    """For each wait for a batch, the time from the end of the one before it to its own end."""
    waits, steps = graph.batch_waits, graph.steps
    arrival_ns = graph.time_ns(waits.stretch, waits.end)
    return np.diff(arrival_ns, prepend=arrival_ns[-1] - (steps.end_ns[-1] - steps.start_ns[0]))


def _run(graph: Graph, links: Dependencies, warp: Warp) -> Graph:
    links, edges = replace(links, point=warp(links.point)), warp(graph.edges)
    after_ns = links.point - edges[links.source] + links.delay_ns
    start_ns = [0] * len(graph.start_ns)
    for source, target, later_ns in zip(
        links.source.tolist(), links.target.tolist(), after_ns.tolist(), strict=True
    ):
        if (time_ns := start_ns[source] + later_ns) > start_ns[target]:
            start_ns[target] = time_ns
    waits = graph.batch_waits
    replayed = replace(
        graph,
        pieces=replace(graph.pieces, edges=warp(graph.pieces.edges)),
        links=links,
        edges=edges,
        start_ns=np.array(start_ns),
        batch_waits=replace(waits, start=warp(waits.start), end=warp(waits.end)),
    )

    def moved(time_ns: Ints) -> Ints:
        stretch, point = graph.on_host(time_ns)
        return replayed.time_ns(stretch, warp(point))

    steps = graph.steps
    steps = replace(steps, start_ns=moved(steps.start_ns), end_ns=moved(steps.end_ns))
    return replace(replayed, steps=steps)
