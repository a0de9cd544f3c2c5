"""The steps of a recording, as they would be after a change."""

import numpy as np

from tb_modtime.analysis.critical import HeldUp
from tb_modtime.analysis.whatif.replay import Change, replay
from tb_modtime.attribute.attribution import Attribution
from tb_modtime.attribute.critical.graph import Graph
from tb_modtime.attribute.critical.path import critical_path
from tb_modtime.model.measurements import Cause
from tb_modtime.model.rows import Outside
from tb_modtime.trace.columns import Ints


class Replayed:
    def __init__(self, attribution: Attribution, change: Change) -> None:
        self._attribution, self._graph = attribution, replay(attribution.graph, change)
        self._has_earlier_work = bool(len(steps_with_earlier_work(attribution)))
        self.base_ns, self._new_ns = _elapsed_ns(attribution.graph), _elapsed_ns(self._graph)

    def new_ns(self, steps: Ints) -> Ints:
        """The elapsed time of each of these steps."""
        return self._new_ns[steps] + _divided(self._head_start_ns(steps), np.ones_like(steps))

    def mean_ns(self, steps: Ints) -> tuple[float, float]:
        """The elapsed time of these steps, before and after."""
        return float(self.base_ns[steps].mean()), float(self.new_ns(steps).mean())

    def gain_ns(self, steps: Ints) -> float:
        """Per step."""
        base_ns, new_ns = self.mean_ns(steps)
        return base_ns - new_ns

    def held_up(self, steps: Ints) -> HeldUp:
        path = critical_path(self._graph)
        held = HeldUp(path.row, path.step, path.cause, path.length_ns)
        held = held.where(np.isin(path.step, steps))
        if head_start_ns := self._head_start_ns(steps):
            on_host = self._host_work(steps)
            on_host = on_host._replace(time_ns=_divided(head_start_ns, on_host.time_ns))
            held = HeldUp(*map(np.append, held, on_host))
        return held

    def _head_start_ns(self, steps: Ints) -> int:
        """Work from before the recording lets the host get ahead, which a long run would not.

        So where there is such work, steps do not get shorter than the host needs for them. This is
        how much that adds to the replayed steps together.
        """
        if not self._has_earlier_work:
            return 0
        least_ns = min(self.base_ns[steps].sum(), self._graph.steps.wall_ns()[steps].sum())
        return max(int(least_ns - self._new_ns[steps].sum()), 0)

    def _host_work(self, steps: Ints) -> HeldUp:
        """All that the host does in these steps, on the path or not."""
        pieces, recorded = self._graph.pieces, self._attribution
        step = recorded.steps.nearest(recorded.axis.time_ns(pieces.position))
        work = HeldUp(pieces.row, step, pieces.cause, np.diff(pieces.edges))
        return work.where((pieces.cause == Cause.HOST) & np.isin(step, steps))


def _divided(whole: int, weights: Ints) -> Ints:
    """Whole numbers that add up to it."""
    reached: Ints = np.rint(np.cumsum(weights) / max(weights.sum(), 1) * whole).astype(np.int64)
    return np.diff(reached, prepend=0)


def steps_with_earlier_work(attribution: Attribution) -> Ints:
    """The steps that wait for work which was launched before recording."""
    path = attribution.critical
    return np.unique(path.step[path.row == Outside.BEFORE_RECORDING])


def _elapsed_ns(graph: Graph) -> Ints:
    opens_ns, closes_ns = graph.elapsed_windows()
    return graph.steps.per_step(closes_ns - opens_ns)
