"""The one rule that tells a change from noise: Student's t interval on the difference of means.

A change is marked as slower or faster if it is large enough and its own interval leaves out zero.
The form of the interval depends only on how many samples there are. Choosing it by their values,
such as the narrower of two, would cover less than `CONFIDENCE`.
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

# Each item has its own degrees of freedom, so its quantile is interpolated between these. Over
# their inverse, the quantile's logarithm is almost a straight line.
_INVERSE_FREEDOMS = (1e-4, *(part / 24 for part in range(1, 25)))


@dataclass
class Estimate:
    """A change with its interval, and what else decides its status."""

    change: TimeChange
    excused_us: float = 0  # the part that --noise covers, which is taken off first

    def exceeds(self, least_us: float) -> bool:
        """Whether the size of the change is over `least_us`, however unsure it is."""
        return abs(self.change.change_us) - self._excusing_us > least_us

    def over(self, least_us: float) -> TimeChange:
        """Marked if it exceeds `least_us`, and all of its interval is beyond what is excused."""
        change, sign = self.change, math.copysign(1, self.change.change_us)
        nearest_us = change.low_us if sign > 0 else change.high_us
        is_real = nearest_us is None or sign * nearest_us > self._excusing_us
        if is_real and self.exceeds(least_us):
            return replace(change, status="slower" if sign > 0 else "faster")
        return change

    @property
    def _excusing_us(self) -> float:
        """An excuse in the other direction than the change counts for nothing."""
        return max(math.copysign(1, self.change.change_us) * self.excused_us, 0)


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

    def spread(self, items: int) -> tuple[Samples, Samples]:
        """Each item's mean, and the variance of its samples, which is zero for a single one."""
        item, _, time_us, _ = self.added_up()
        mean_us = np.bincount(item, time_us, items) / self.samples
        zeros = self.samples - np.bincount(item, minlength=items)
        squares = np.bincount(item, (time_us - mean_us[item]) ** 2, items) + zeros * mean_us**2
        return mean_us, squares / max(self.samples - 1, 1)


def changes(
    by_run: Sequence[Observed], base_runs: int, items: int, picked_among: int = 1
) -> list[Estimate]:
    """For each item, from its times by step in each recording. The base's recordings come first.

    A sample is a step, or the mean step of a recording once either side has several. Equally many
    steps are paired in order, because steps often differ in the same way in both runs, as with
    gradient accumulation. Pairing cancels that, and is still exact where they do not.

    If the recordings are of one rank that was picked among several for its change, the interval is
    as wide as it must be to hold for all of them at once (Bonferroni).
    """
    are_steps = len(by_run) == 2
    base, new = by_run if are_steps else map(_mean_steps, (by_run[:base_runs], by_run[base_runs:]))
    (base_us, base_variance), (new_us, new_variance) = base.spread(items), new.spread(items)
    change_us = new_us.round(3) - base_us.round(3)
    figures = [base_us, new_us, change_us]
    if not are_steps or min(base.samples, new.samples) > 1:
        if are_steps and base.samples == new.samples:
            _, variance = Observed.joined([base._replace(time_us=-base.time_us), new]).spread(items)
            margin_us = t_quantile(base.samples - 1, picked_among) * np.sqrt(
                variance / base.samples
            )
        else:
            margin_us = _unpaired_margin(
                base_variance, base.samples, new_variance, new.samples, picked_among
            )
        figures += [change_us - margin_us, change_us + margin_us]
    by_item = np.round(figures, 3).T.tolist()
    return [
        Estimate(TimeChange(old, young, by, "same", *ends)) for old, young, by, *ends in by_item
    ]


def change_of_one(by_run: Iterable[Samples], base_runs: int, picked_among: int = 1) -> Estimate:
    """The same for one item's times by step."""
    observed = [
        Observed(np.zeros(len(time_us), np.int64), np.arange(len(time_us)), time_us, len(time_us))
        for time_us in by_run
    ]
    (estimate,) = changes(observed, base_runs, 1, picked_among)
    return estimate


def _mean_steps(runs: Sequence[Observed]) -> Observed:
    item = np.concatenate([run.item for run in runs])
    sample = np.repeat(np.arange(len(runs)), [len(run.item) for run in runs])
    time_us = np.concatenate([run.time_us / run.samples for run in runs])
    return Observed(item, sample, time_us, len(runs))


def _unpaired_margin(
    base_variance: Samples, bases: int, new_variance: Samples, news: int, picked_among: int
) -> Samples:
    """Half the width of Welch's interval, which allows one side to be noisier than the other.

    A side with a single sample is taken to be as noisy as the other side.
    """
    if min(bases, news) == 1:
        variance = (base_variance + new_variance) * (1 / bases + 1 / news)
        return t_quantile(bases + news - 2, picked_among) * np.sqrt(variance)
    variance = base_variance / bases + new_variance / news
    base_share = base_variance / bases / np.where(variance > 0, variance, 1)
    inverse_freedom = base_share**2 / (bases - 1) + (1 - base_share) ** 2 / (news - 1)
    logarithms = [math.log(t_quantile(1 / inverse, picked_among)) for inverse in _INVERSE_FREEDOMS]
    return np.asarray(
        np.exp(np.interp(inverse_freedom, _INVERSE_FREEDOMS, logarithms)) * np.sqrt(variance)
    )


@cache
def t_quantile(freedom: float, picked_among: int = 1) -> float:
    """Integrates the density. With t = √freedom · tan(angle), it is cos(angle) ^ (freedom - 1)."""
    angles = np.linspace(0, math.pi / 2, 20_001)
    mass = np.cumsum(np.cos((angles[:-1] + angles[1:]) / 2) ** (freedom - 1))
    confidence = 1 - (1 - CONFIDENCE) / picked_among
    return math.sqrt(freedom) * math.tan(np.interp(confidence * mass[-1], mass, angles[1:]))
