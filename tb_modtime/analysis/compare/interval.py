"""The one rule that tells a change from noise: Student's t interval on the difference of means."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from tb_modtime.analysis.compare.result import Change
from tb_modtime.analysis.steps import Samples
from tb_modtime.trace.columns import Ints

CONFIDENCE = 0.95


@dataclass
class Estimate:
    """A change with its interval, and what else decides its status."""

    change: Change
    excused_us: float = 0  # the part that --noise covers, which is taken off first
    certain_us: float = 0  # the part that is marked in the rows or phases inside this one

    def over(self, least_us: float) -> Change:
        """Marked if over `least_us`, and the interval leaves out zero or most of it is certain."""
        change, sign = self.change, math.copysign(1, self.change.change_us)
        excused_us = max(sign * self.excused_us, 0)
        nearest_us = change.low_us if sign > 0 else change.high_us
        is_real = nearest_us is None or sign * nearest_us > excused_us
        is_real = is_real or sign * self.certain_us > abs(change.change_us) / 2
        if is_real and abs(change.change_us) - excused_us > least_us:
            return replace(change, status="slower" if sign > 0 else "faster")
        return change

    def include(self, part: "Estimate", least_us: float) -> None:
        """Takes account of a row or phase inside this one, whose time the change already has."""
        is_marked = part.over(least_us).status != "same"
        self.certain_us += part.change.change_us if is_marked else part.certain_us
        self.excused_us += part.excused_us


class Observed(NamedTuple):
    """The times of some items in each sample. What is not listed is zero, and repeats add up."""

    item: Ints
    sample: Ints
    time_us: Samples
    samples: int

    def spread(self, items: int) -> tuple[Samples, Samples, Samples, Samples]:
        """Each item's mean, sum of squared deviations from the mean, least and most."""
        cells, cell = np.unique(self.item * self.samples + self.sample, return_inverse=True)
        item, time_us = cells // self.samples, np.bincount(cell, self.time_us)
        mean_us = np.bincount(item, time_us, items) / self.samples
        zeros = self.samples - np.bincount(item, minlength=items)
        squares = np.bincount(item, (time_us - mean_us[item]) ** 2, items) + zeros * mean_us**2
        least_us, most_us = (np.where(zeros, 0, start) for start in (np.inf, -np.inf))
        np.minimum.at(least_us, item, time_us)
        np.maximum.at(most_us, item, time_us)
        return mean_us, squares, least_us, most_us


def changes(by_run: Sequence[Observed], base_runs: int, items: int) -> list[Estimate]:
    """For each item, from its times by step in each recording. The base's recordings come first.

    A sample is a step, or the mean step of a recording once either side has several. Steps often
    differ in the same way in both runs, as with gradient accumulation. The paired interval cancels
    that, and is used where it is the narrower one.
    """
    are_steps = len(by_run) == 2
    base, new = by_run if are_steps else map(_mean_steps, (by_run[:base_runs], by_run[base_runs:]))
    base_us, base_squares, base_least_us, base_most_us = base.spread(items)
    new_us, new_squares, new_least_us, new_most_us = new.spread(items)
    change_us, count = new_us.round(3) - base_us.round(3), base.samples
    figures = [base_us, new_us, change_us]
    if not are_steps or min(count, new.samples) > 1:
        margin_us = _margin(base_squares + new_squares, count, new.samples)
        if are_steps and count == new.samples:
            item, sample = np.append(base.item, new.item), np.append(base.sample, new.sample)
            differences = Observed(item, sample, np.append(-base.time_us, new.time_us), count)
            _, paired_squares, _, _ = differences.spread(items)
            margin_us = np.minimum(margin_us, _margin(paired_squares, count))
        ends_us = np.array([change_us - margin_us, change_us + margin_us])
        # The range of all differences is the widest Mann-Whitney interval. Where that is as sure,
        # it keeps one stalled step from making a clear change look like noise.
        if 1 - 2 / math.comb(count + new.samples, count) >= CONFIDENCE:
            ends_us = ends_us.clip(new_least_us - base_most_us, new_most_us - base_least_us)
        figures.extend(ends_us)
    by_item = np.round(figures, 3).T.tolist()
    return [Estimate(Change(old, young, by, "same", *ends)) for old, young, by, *ends in by_item]


def changes_of_tables(by_run: Iterable[Samples], base_runs: int) -> list[Estimate]:
    """The same for tables by item and step, or for one item's times by step."""
    observed = []
    for table in map(np.atleast_2d, by_run):
        item, step = table.nonzero()
        observed.append(Observed(item, step, table[item, step], table.shape[1]))
    return changes(observed, base_runs, len(table))


def _mean_steps(runs: Sequence[Observed]) -> Observed:
    item = np.concatenate([run.item for run in runs])
    sample = np.repeat(np.arange(len(runs)), [len(run.item) for run in runs])
    time_us = np.concatenate([run.time_us / run.samples for run in runs])
    return Observed(item, sample, time_us, len(runs))


def _margin(squares: Samples, *counts: int) -> Samples:
    """Half the width of the interval, from the squared deviations in samples of these sizes."""
    freedom = sum(counts) - len(counts)
    return t_quantile(freedom) * np.sqrt(squares / freedom * sum(1 / count for count in counts))


@cache
def t_quantile(freedom: int) -> float:
    """Integrates the density. With t = √freedom · tan(angle), it is cos(angle) ^ (freedom - 1)."""
    angles = np.linspace(0, math.pi / 2, 20_001)
    mass = np.cumsum(np.cos((angles[:-1] + angles[1:]) / 2) ** (freedom - 1))
    return math.sqrt(freedom) * math.tan(np.interp(CONFIDENCE * mass[-1], mass, angles[1:]))
