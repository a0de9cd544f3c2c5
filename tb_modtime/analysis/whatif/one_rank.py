"""Replays one recording by itself. Its collectives keep their length."""

from functools import cached_property

import numpy as np

from tb_modtime.analysis.critical import HeldUp
from tb_modtime.analysis.whatif.replay import Changes, replay
from tb_modtime.attribute.attribution import Attribution
from tb_modtime.attribute.critical.graph import Graph
from tb_modtime.attribute.critical.path import CriticalPath, critical_path
from tb_modtime.model.arrays import sum_by
from tb_modtime.model.measurements import Cause, Guess
from tb_modtime.model.rows import Outside
from tb_modtime.trace.columns import MISSING, Ints


class OneRank:
    """A `Replayable`."""

    def __init__(self, attribution: Attribution) -> None:
        self._attribution = attribution
        self.has_earlier_work = bool((attribution.device.row == Outside.BEFORE_RECORDING).any())
        self.is_a_cycle = attribution.graph.batch_waits.are_starving
        self.base = _Timing(self, attribution.graph, attribution.critical)

    def after(self, changes: Changes) -> "_Timing":
        (change,) = changes.by_rank
        return _Timing(self, replay(self._attribution.graph, change))

    @cached_property
    def step_of_host_work(self) -> Ints:
        """For each piece. MISSING for other work, and for what lies in no step."""
        recorded = self._attribution
        pieces = recorded.graph.pieces
        start_ns = recorded.axis.time_ns(pieces.position)
        is_counted = (pieces.cause == Cause.HOST) & recorded.steps.contains(start_ns)
        return np.where(is_counted, recorded.steps.nearest(start_ns), MISSING)


class _Timing:
    def __init__(self, recording: OneRank, graph: Graph, path: CriticalPath | None = None) -> None:
        self._recording, self._graph, self._found_path = recording, graph, path
        opens_ns, closes_ns = graph.elapsed_windows()
        self.step_ns = graph.steps.per_step(closes_ns - opens_ns)
        if recording.has_earlier_work:
            path = self._path
            is_earlier = path.row == Outside.BEFORE_RECORDING
            steps = len(self.step_ns)
            self.step_ns -= sum_by(path.step[is_earlier], path.length_ns[is_earlier], steps)

    def held_up(self, steps: Ints) -> HeldUp:
        path = self._path
        held = HeldUp.of_one_rank(path.row, path.step, path.cause, path.length_ns)
        return held.where(np.isin(path.step, steps)).of_the_steps_own_work()

    def guessed_ns(self, steps: Ints) -> dict[Guess, int]:
        path = self._path
        is_counted = np.isin(path.step, steps) & (path.row != Outside.BEFORE_RECORDING)
        return {guess: int(ns[is_counted].sum()) for guess, ns in path.guessed_ns.items()}

    def host_work(self, steps: Ints) -> HeldUp:
        pieces, step = self._graph.pieces, self._recording.step_of_host_work
        work = HeldUp.of_one_rank(pieces.row, step, pieces.cause, np.diff(pieces.edges))
        return work.where(np.isin(step, steps))

    @cached_property
    def _path(self) -> CriticalPath:
        return self._found_path or critical_path(self._graph)
