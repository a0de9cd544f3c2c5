"""The one rule that tells a change from noise: Student's t interval on the difference of means.

A change is marked as slower or faster if it is large enough and its interval leaves out zero. A
sum is also marked if marked parts of it make up most of its change, since noise in its other parts
would hide them.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from tb_modtime.analysis.compare.result import TimeChange
from tb_modtime.analysis.steps import Samples
from tb_modtime.trace.columns import Ints

CONFIDENCE = 0.95


@dataclass
class Estimate:
    """A change with its interval, and what else decides its status."""

    change: TimeChange
    excused_us: float = 0  # the part that --noise covers, which is taken off first
    certain_us: float = 0  # the part that is marked in the rows or phases inside this one

    def over(self, least_us: float) -> TimeChange:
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

    @staticmethod
    def joined(parts: "Sequence[Observed]") -> "Observed":
        """All entries of these, which have the same samples."""
        item, sample, time_us = map(np.concatenate, zip(*(part[:3] for part in parts), strict=True))
        return Observed(item, sample, time_us, parts[0].samples)

    def at(self, entries: Ints | slice) -> "Observed":
        return Observed(
            self.item[entries], self.sample[entries], self.time_us[entries], self.samples
        )

    def added_up(self) -> "Observed":
        """Without repeats, in the order of the items."""
        cell = self.item * self.samples + self.sample
        order = np.argsort(cell, kind="stable")  # quick, as the entries come in ordered stretches
        is_first = np.diff(cell[order], prepend=-1) != 0
        time_us = np.bincount(np.cumsum(is_first) - 1, self.time_us[order]).astype(float)
        first = order[is_first]
        return Observed(self.item[first], self.sample[first], time_us, self.samples)

    def spread(self, items: int) -> tuple[Samples, Samples, Samples, Samples]:
        """Each item's mean, sum of squared deviations from the mean, least and most."""
        item, _, time_us, _ = self.added_up()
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
    that. It is used where it is the narrower one, which makes the confidence somewhat lower.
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
            differences = Observed.joined([base._replace(time_us=-base.time_us), new])
            _, paired_squares, _, _ = differences.spread(items)
            margin_us = np.minimum(margin_us, _margin(paired_squares, count))
        ends_us = np.array([change_us - margin_us, change_us + margin_us])
        if _is_range_sure(count, new.samples):  # then one stalled step cannot hide a clear change
            ends_us = ends_us.clip(new_least_us - base_most_us, new_most_us - base_least_us)
        figures.extend(ends_us)
    by_item = np.round(figures, 3).T.tolist()
    return [
        Estimate(TimeChange(old, young, by, "same", *ends)) for old, young, by, *ends in by_item
    ]


def change_of_one(by_run: Iterable[Samples], base_runs: int) -> Estimate:
    """The same for one item's times by step."""
    observed = [
        Observed(np.zeros(len(time_us), np.int64), np.arange(len(time_us)), time_us, len(time_us))
        for time_us in by_run
    ]
    (estimate,) = changes(observed, base_runs, 1)
    return estimate


def _is_range_sure(base_samples: int, new_samples: int) -> bool:
    """Whether the range of all differences, the widest Mann-Whitney interval, is sure enough.

    It is from four samples a side.
    """
    enough = math.ceil(2 / (1 - CONFIDENCE))  # more change nothing, and are slow to count
    base_samples, new_samples = min(base_samples, enough), min(new_samples, enough)
    return 1 - 2 / math.comb(base_samples + new_samples, base_samples) >= CONFIDENCE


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
