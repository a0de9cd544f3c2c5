"""The steps of a recording, as they would be after a change."""

from functools import cached_property

import numpy as np

from tb_modtime.analysis.critical import HeldUp
from tb_modtime.analysis.whatif.replay import Change, replay
from tb_modtime.attribute.attribution import Attribution
from tb_modtime.attribute.critical.graph import Graph
from tb_modtime.attribute.critical.path import CriticalPath, critical_path
from tb_modtime.model.arrays import sum_by
from tb_modtime.model.measurements import Cause, Guess
from tb_modtime.model.rows import Outside
from tb_modtime.trace.columns import MISSING, Ints


class Replayed:
    """All times are step times. `steps` are indices, in ascending order.

    The change applies to every step, as a change to the code would. A host that runs ahead of the
    device lends time from one step to the next, and the change moves that loan. So a part of a
    recording can seem to gain or lose what a long job would not. Three bounds keep that out:

    - Faster work never makes the steps longer.
    - Faster work never gains more than the same work would if it were free.
    - Work from before the recording gives the host no head start.
    """

    def __init__(self, attribution: Attribution, change: Change) -> None:
        self._attribution, self._change = attribution, change
        self._has_earlier_work = bool((attribution.device.row == Outside.BEFORE_RECORDING).any())
        self._recorded = self._timing(attribution.graph, attribution.critical)
        self._changed = self._timing(replay(attribution.graph, change))
        self.base_ns = self._recorded.step_ns

    def new_ns(self, steps: Ints) -> Ints:
        timing = self._bounded(steps)
        head_start_ns = self._head_start_ns(timing, steps)
        return timing.step_ns[steps] + _divided(head_start_ns, np.ones_like(steps))

    def mean_ns(self, steps: Ints) -> tuple[float, float]:
        """Before and after."""
        return float(self.base_ns[steps].mean()), float(self.new_ns(steps).mean())

    def gain_ns(self, steps: Ints) -> float:
        """Per step."""
        base_ns, new_ns = self.mean_ns(steps)
        return base_ns - new_ns

    def held_up(self, steps: Ints) -> HeldUp:
        """Adds up to `new_ns`."""
        timing = self._bounded(steps)
        path = timing.path
        held = HeldUp(path.row, path.step, path.cause, path.length_ns)
        held = held.where(np.isin(path.step, steps)).of_the_steps_own_work()
        if head_start_ns := self._head_start_ns(timing, steps):
            on_host = self._host_work(timing, steps)
            on_host = on_host._replace(time_ns=_divided(head_start_ns, on_host.time_ns))
            held = HeldUp(*map(np.append, held, on_host))
        return held

    def guessed_ns(self, steps: Ints) -> dict[Guess, int]:
        """How much of `held_up` rests on each kind of guess."""
        path = self._bounded(steps).path
        is_counted = np.isin(path.step, steps) & (path.row != Outside.BEFORE_RECORDING)
        return {guess: int(ns[is_counted].sum()) for guess, ns in path.guessed_ns.items()}

    def _timing(self, graph: Graph, path: CriticalPath | None = None) -> "_Timing":
        return _Timing(graph, path, has_earlier_work=self._has_earlier_work)

    @cached_property
    def _if_free(self) -> "_Timing":
        if all(factor == np.inf for _, factor in self._change.speedups):
            return self._changed
        return self._timing(replay(self._attribution.graph, self._change.made_free()))

    def _bounded(self, steps: Ints) -> "_Timing":
        """The replay of the change, or else that of the bound which it passes."""

        def total_ns(timing: _Timing) -> int:
            return int(timing.step_ns[steps].sum()) + self._head_start_ns(timing, steps)

        # Steps that begin with the recording borrow from none, which saves the second replay.
        can_borrow = self._has_earlier_work or steps[-1] >= len(steps)
        can_borrow |= self._attribution.graph.batch_waits.are_starving  # from the last step
        if not can_borrow or any(factor < 1 for _, factor in self._change.speedups):
            return self._changed
        return min(max(self._changed, self._if_free, key=total_ns), self._recorded, key=total_ns)

    def _head_start_ns(self, timing: "_Timing", steps: Ints) -> int:
        """What the steps lack of the time that the host needs for them, or of the recorded time."""
        if not self._has_earlier_work:
            return 0
        least_ns = min(self.base_ns[steps].sum(), self._host_work(timing, steps).time_ns.sum())
        return max(int(least_ns - timing.step_ns[steps].sum()), 0)

    def _host_work(self, timing: "_Timing", steps: Ints) -> HeldUp:
        """All that the host does in these steps, on the path or not."""
        pieces = timing.graph.pieces
        work = HeldUp(pieces.row, self._step_of_host_work, pieces.cause, np.diff(pieces.edges))
        return work.where(np.isin(work.step, steps))

    @cached_property
    def _step_of_host_work(self) -> Ints:
        """For each piece. MISSING for other work, and for what lies in no step."""
        recorded = self._attribution
        pieces = recorded.graph.pieces
        start_ns = recorded.axis.time_ns(pieces.position)
        is_counted = (pieces.cause == Cause.HOST) & recorded.steps.contains(start_ns)
        return np.where(is_counted, recorded.steps.nearest(start_ns), MISSING)


class _Timing:
    """A graph, recorded or replayed, with the step time of each of its steps."""

    def __init__(self, graph: Graph, path: CriticalPath | None, *, has_earlier_work: bool) -> None:
        self.graph, self._path = graph, path
        opens_ns, closes_ns = graph.elapsed_windows()
        self.step_ns = graph.steps.per_step(closes_ns - opens_ns)
        if has_earlier_work:
            path = self.path
            is_earlier = path.row == Outside.BEFORE_RECORDING
            steps = len(self.step_ns)
            self.step_ns -= sum_by(path.step[is_earlier], path.length_ns[is_earlier], steps)

    @property
    def path(self) -> CriticalPath:
        if self._path is None:
            self._path = critical_path(self.graph)
        return self._path


def _divided(whole: int, weights: Ints) -> Ints:
    """Whole numbers that add up to it."""
    reached: Ints = np.rint(np.cumsum(weights) / max(weights.sum(), 1) * whole).astype(np.int64)
    return np.diff(reached, prepend=0)
