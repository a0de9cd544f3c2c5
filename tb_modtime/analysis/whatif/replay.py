"""A change to the work of a step, and the graph as it would run after it."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tb_modtime.attribute.critical.graph import Dependencies, Graph, Pieces
from tb_modtime.attribute.critical.replay import Warp, links_in_turn, replay_graph
from tb_modtime.attribute.critical.tasks import LONG_WAIT_NS
from tb_modtime.attribute.job.work import WorkPieces
from tb_modtime.attribute.time.intervals import Cover
from tb_modtime.model.arrays import distinct, take
from tb_modtime.trace.columns import Ints, Mask


class Speedup(NamedTuple):
    work: Cover  # on the work line
    factor: float  # infinite for work that becomes free


class Shortening(NamedTuple):
    """Stretches of the work line, in order and apart, that each keep a share of their length."""

    start: Ints
    end: Ints
    kept: NDArray[np.float64]

    def kept_at(self, point: Ints) -> NDArray[np.float64]:
        stretch = np.searchsorted(self.start, point, "right") - 1
        return np.where(point < take(self.end, stretch), np.append(self.kept, 1)[stretch], 1)


class Repeats(NamedTuple):
    """Stretches of the work line that run a second time, each within the work at some point."""

    at: Ints
    start: Ints
    end: Ints


@dataclass(frozen=True)
class Change:
    """To one rank. Where speedups overlap, their factors multiply.

    Shortenings each name a time that some work could take, so of those the shortest counts.
    """

    speedups: tuple[Speedup, ...] = ()
    unblocked_calls: tuple[int, ...] = ()  # the spans of runtime calls that no longer wait
    punctual_points: tuple[int, ...] = ()  # tasks that begin there lose any unexplained delay
    repeats: tuple[Repeats, ...] = ()  # as long as they are after the speedups
    shortenings: tuple[Shortening, ...] = ()

    @property
    def is_empty(self) -> bool:
        has_work = any(len(work.start) for work in self._changed_work)
        return not (has_work or self.unblocked_calls or self.punctual_points or self.repeats)

    @property
    def _changed_work(self) -> list[Cover | Shortening]:
        return [*(work for work, _ in self.speedups), *self.shortenings]

    def made_free(self) -> "Change":
        free = (Speedup(Cover(work.start, work.end), np.inf) for work in self._changed_work)
        return replace(self, speedups=tuple(free), shortenings=())

    def __add__(self, other: "Change") -> "Change":
        return Change(
            self.speedups + other.speedups,
            self.unblocked_calls + other.unblocked_calls,
            self.punctual_points + other.punctual_points,
            self.repeats + other.repeats,
            self.shortenings + other.shortenings,
        )

    def warp(self, length: int) -> Warp:
        """Of a work line of this length."""
        borders = (edge for work in self._changed_work for edge in (work.start, work.end))
        repeated_at = (each.at + offset for each in self.repeats for offset in (0, 1))
        points = distinct(np.array([0, length]), *borders, *repeated_at)
        lengths = np.diff(points).astype(np.float64)
        for work, factor in self.speedups:
            lengths[work.contains(points[:-1])] /= factor
        if self.shortenings:
            lengths *= np.min([each.kept_at(points[:-1]) for each in self.shortenings], axis=0)
        if self.repeats:
            faster = Warp.of_lengths(points, lengths)
            for at, start, end in self.repeats:
                np.add.at(lengths, np.searchsorted(points, at), faster(end) - faster(start))
        return Warp.of_lengths(points, lengths)

    def delays_ns(self, links: Dependencies, edges: Ints) -> Ints:
        """`edges` are those of the nodes."""
        is_dropped = links.delay_ns > LONG_WAIT_NS
        is_dropped[is_dropped] = np.isin(edges[links.target[is_dropped]], self.punctual_points)
        return np.where(is_dropped, 0, links.delay_ns)


@dataclass(frozen=True)
class Changes:
    """To a job. One process is a job of one."""

    by_rank: tuple[Change, ...]
    balanced_ranks: frozenset[int] = frozenset()  # after those changes, they take the mean

    @property
    def factors(self) -> set[float]:
        return {factor for change in self.by_rank for _, factor in change.speedups}

    @property
    def only_frees_work(self) -> bool:
        return self.factors <= {np.inf} and not any(each.shortenings for each in self.by_rank)

    @property
    def slows_work(self) -> bool:
        return min(self.factors, default=1) < 1 or any(each.repeats for each in self.by_rank)

    def made_free(self) -> "Changes":
        """The same, but all the work that it speeds up takes no time."""
        return replace(self, by_rank=tuple(change.made_free() for change in self.by_rank))

    def __add__(self, other: "Changes") -> "Changes":
        by_rank = tuple(map(Change.__add__, self.by_rank, other.by_rank))
        return Changes(by_rank, self.balanced_ranks | other.balanced_ranks)


def faster(pieces: Pieces | WorkPieces, is_chosen: Mask, factor: float = np.inf) -> Change:
    edges = pieces.edges
    return Change((Speedup(Cover(edges[:-1][is_chosen], edges[1:][is_chosen]), factor),))


def faster_during(graph: Graph, times: Cover, factor: float = np.inf) -> Change:
    """Of what the host does in these times."""
    (_, start), (_, end) = graph.on_host(times.start), graph.on_host(times.end)
    return Change((Speedup(Cover(start, end), factor),))


def replay(graph: Graph, change: Change) -> Graph:
    kept = graph.links_in_turn
    kept = kept[~np.isin(graph.links.blocking_call[kept], change.unblocked_calls)]
    links = links_in_turn(graph, kept)
    links = replace(links, delay_ns=change.delays_ns(links, graph.edges))
    replayed, _ = replay_graph(graph, links, change.warp(int(graph.edges[-1])))
    return replayed
