"""Replays the fix of each finding, and of each pair, to see what they would gain."""

from itertools import combinations

import msgspec
import numpy as np

from tb_modtime.analysis.findings.finding import Finding, Overlap, Suspect
from tb_modtime.analysis.subject import SelectedCalls
from tb_modtime.analysis.whatif.replayed import Replayed, steps_with_earlier_work
from tb_modtime.trace.columns import Ints

_NOTABLE_GAIN = 0.02  # of the step
_NOTABLE_OVERLAP = 0.01


class Fix:
    """A finding with its gain."""

    def __init__(self, traced: SelectedCalls, suspect: Suspect) -> None:
        self.steps = _steps_of(traced, suspect)
        self.change = suspect.fix(traced) if suspect.fix else None
        self.finding, self.is_notable = suspect.finding, True
        if self.change is None:
            return
        self.replayed = Replayed(traced.events.attribution, self.change)
        base_ns, new_ns = self.replayed.mean_ns(self.steps)
        gain_us = round((base_ns - new_ns) * len(traced.selected.step_indices)) / 1000
        self.finding = msgspec.structs.replace(suspect.finding, gain_us=gain_us)
        self.is_notable = (
            suspect.stands_without_gain or base_ns - new_ns >= _NOTABLE_GAIN * base_ns > 0
        )


def with_overlaps(traced: SelectedCalls, fixes: list[Fix]) -> list[Finding]:
    """Two gains overlap if both fixes together would gain less than the sum."""
    overlaps: dict[Fix, list[Overlap]] = {fix: [] for fix in fixes}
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
            together_us = round(together_ns * len(traced.selected.step_indices)) / 1000
            for fix, partner in ((one, other.finding), (other, one.finding)):
                overlaps[fix].append(Overlap(partner.code, partner.title, together_us))
    return [msgspec.structs.replace(fix.finding, overlaps=overlaps[fix]) for fix in fixes]


def _steps_of(traced: SelectedCalls, suspect: Suspect) -> Ints:
    """For a cost that recurs, without the steps that wait for earlier work if others remain."""
    selected = traced.selected
    steps = np.array(selected.step_indices)
    if (
        suspect.steps is not None
        and (is_meant := np.isin(selected.step_numbers, suspect.steps)).any()
    ):
        steps = steps[is_meant]
    clean = np.setdiff1d(steps, steps_with_earlier_work(traced.events.attribution))
    return clean if len(clean) and suspect.finding.recurs else steps
