"""Replays the fix of each problem, and of each pair, to see what they would gain."""

from dataclasses import replace
from itertools import combinations

import numpy as np

from tb_modtime.analysis.findings.problem import FindingCode, Problem, Suspect
from tb_modtime.analysis.subject import SelectedCalls
from tb_modtime.analysis.whatif.replayed import Replayed
from tb_modtime.trace.columns import Ints

_NOTABLE_GAIN = 0.02  # of the step
_NOTABLE_OVERLAP = 0.01


class Fix:
    """A problem with its gain."""

    def __init__(self, traced: SelectedCalls, suspect: Suspect) -> None:
        self.steps = _steps_of(traced, suspect)
        self.change = suspect.fix(traced) if suspect.fix else None
        self.problem, self.is_notable = suspect.problem, True
        if self.change is None:
            return
        self.replayed = Replayed(traced.events.attribution, self.change)
        base_ns, new_ns = self.replayed.mean_ns(self.steps)
        gain_us = round((base_ns - new_ns) * len(traced.selected.step_indices)) / 1000
        self.problem = replace(suspect.problem, gain_us=gain_us)
        self.is_notable = (
            suspect.stands_without_gain or base_ns - new_ns >= _NOTABLE_GAIN * base_ns > 0
        )


def with_overlaps(traced: SelectedCalls, fixes: list[Fix]) -> list[Problem]:
    """Two gains overlap if both fixes together would gain less than the sum."""
    together_us: dict[Fix, dict[FindingCode, float]] = {fix: {} for fix in fixes}
    for one, other in combinations(fixes, 2):
        steps = np.intersect1d(one.steps, other.steps)
        if not (one.change and other.change and len(steps)):
            continue
        apart_ns = [fix.replayed.gain_ns(steps) for fix in (one, other)]
        least_ns = _NOTABLE_OVERLAP * one.replayed.base_ns[steps].mean()
        if min(apart_ns) <= least_ns:
            continue
        together_ns = Replayed(traced.events.attribution, one.change + other.change).gain_ns(steps)
        if sum(apart_ns) - together_ns > least_ns:
            gain_us = round(together_ns * len(traced.selected.step_indices)) / 1000
            together_us[one][other.problem.code] = together_us[other][one.problem.code] = gain_us
    return [replace(fix.problem, together_us=together_us[fix]) for fix in fixes]


def _steps_of(traced: SelectedCalls, suspect: Suspect) -> Ints:
    selected = traced.selected
    steps = np.array(selected.step_indices)
    is_meant = np.isin(selected.step_numbers, suspect.steps or [])
    return steps[is_meant] if is_meant.any() else steps
