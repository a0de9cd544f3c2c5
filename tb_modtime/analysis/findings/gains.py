"""Replays the fix of each problem, and of each pair, to see what they would gain."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import combinations

import numpy as np

from tb_modtime.analysis.findings.problem import FindingCode, Problem, Suspect
from tb_modtime.analysis.whatif.bench import Bench
from tb_modtime.analysis.whatif.replay import Change, Changes
from tb_modtime.analysis.whatif.replayed import Replayed
from tb_modtime.analysis.whatif.work import SelectedWork
from tb_modtime.trace.columns import Ints

_NOTABLE_GAIN = 0.02  # of the step
_NOTABLE_OVERLAP = 0.01


class Fix:
    """A problem with its gain."""

    def __init__(self, bench: Bench, suspect: Suspect, changes: Changes | None) -> None:
        self.steps, self.changes = _steps_of(bench, suspect), changes
        self.problem, self.is_notable = suspect.problem, True
        if changes is None:
            return
        self.replayed = Replayed(bench.replayable, changes)
        base_ns, new_ns = self.replayed.mean_ns(self.steps)
        gain_us = round((base_ns - new_ns) * bench.steps_asked_for) / 1000
        self.problem = replace(suspect.problem, gain_us=gain_us)
        self.is_notable = (
            suspect.stands_without_gain or base_ns - new_ns >= _NOTABLE_GAIN * base_ns > 0
        )


@dataclass(frozen=True)
class _ChangesOf:
    """One question for all fixes, so that no rank's trace is read twice."""

    fixes: tuple[Callable[[SelectedWork], Change] | None, ...]

    def __call__(self, work: SelectedWork) -> list[Change]:
        return [fix(work) if fix else Change() for fix in self.fixes]


def fixes_of(bench: Bench, suspects: list[Suspect]) -> list[Fix]:
    """Each is made on all ranks."""
    by_rank, fixes = bench.ask(_ChangesOf(tuple(suspect.fix for suspect in suspects))), []
    for suspect, own in zip(suspects, zip(*by_rank, strict=True), strict=True):
        changes = Changes(own) if suspect.fix else None
        if suspect.problem.code == "imbalance" and suspect.problem.gain_us is not None:
            changes = Changes(own, frozenset(range(len(own))))
        fixes.append(Fix(bench, suspect, changes))
    return fixes


def with_overlaps(bench: Bench, fixes: list[Fix]) -> list[Problem]:
    """Two gains overlap if both fixes together would gain less than the sum."""
    together_us: dict[Fix, dict[FindingCode, float]] = {fix: {} for fix in fixes}
    for one, other in combinations(fixes, 2):
        steps = np.intersect1d(one.steps, other.steps)
        if not (one.changes and other.changes and len(steps)):
            continue
        apart_ns = [fix.replayed.gain_ns(steps) for fix in (one, other)]
        least_ns = _NOTABLE_OVERLAP * one.replayed.base_ns[steps].mean()
        if min(apart_ns) <= least_ns:
            continue
        together_ns = Replayed(bench.replayable, one.changes + other.changes).gain_ns(steps)
        if sum(apart_ns) - together_ns > least_ns:
            gain_us = round(together_ns * bench.steps_asked_for) / 1000
            together_us[one][other.problem.code] = together_us[other][one.problem.code] = gain_us
    return [replace(fix.problem, together_us=together_us[fix]) for fix in fixes]


def _steps_of(bench: Bench, suspect: Suspect) -> Ints:
    is_meant = np.isin(bench.selected.step_numbers, suspect.steps or [])
    return bench.steps[is_meant] if is_meant.any() else bench.steps
