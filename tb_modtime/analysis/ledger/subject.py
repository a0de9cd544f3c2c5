"""A ledger that has been read, with the figures that all its rules share."""

import math
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Literal, get_args

from tb_modtime.model.ledger import SlowStretch, StoredLedger
from tb_modtime.notes.note import Note

# What the script itself does once it has started. Every share of "the job" is a share of these.
JobKind = Literal["training", "inference", "data", "saving", "other"]
JOB_KINDS: tuple[JobKind, ...] = get_args(JobKind)

_IN_RHYTHM = 0.8  # of the slow steps, for a period to hold


@dataclass
class OpenLedger:
    worker: str
    stored: StoredLedger
    notes: list[Note]

    @cached_property
    def job_ns(self) -> int:
        return sum(self.stored.spent_ns[kind] for kind in JOB_KINDS)

    @cached_property
    def point_steps(self) -> list[int]:
        """How many steps each point has."""
        steps = self.stored.steps
        starts = range(0, steps.count, steps.steps_per_point)
        return [min(steps.steps_per_point, steps.count - start) for start in starts]

    @property
    def usual_step_ns(self) -> float | None:
        """The mean work of a step that is not slow."""
        steps = self.stored.steps
        return sum(steps.usual_ns) / steps.count if steps.count else None

    @cached_property
    def slowest(self) -> list[SlowStretch]:
        """The stretches that matter, in order: those at least half as slow as a typical one."""
        stretches = sorted(self.stored.steps.slowest, key=lambda stretch: stretch.extra_ns)
        remaining_ns, typical_ns = sum(stretch.extra_ns for stretch in stretches) / 2, 0
        for stretch in stretches:
            if remaining_ns > 0:
                remaining_ns, typical_ns = remaining_ns - stretch.extra_ns, stretch.extra_ns
        heavy = (stretch for stretch in stretches if 2 * stretch.extra_ns >= typical_ns)
        return sorted(heavy, key=lambda stretch: stretch.first_step)

    @cached_property
    def period(self) -> int | None:
        """Every how many steps a slow one comes. In a long job only some of them are known."""
        numbers, steps = [stretch.first_step for stretch in self.slowest], self.stored.steps
        gaps = [later - earlier for earlier, later in pairwise(numbers)]
        # A period far shorter than their mean distance would hold only by chance.
        shortest = max(steps.count / max(steps.slow_stretches, 1) / 2, 2)
        candidates = {*gaps, *(math.gcd(*pair) for pair in pairwise(gaps))} if gaps[1:] else set()
        periods = (period for period in candidates if period >= shortest and self._holds(period))
        return max(periods, default=None)

    @cached_property
    def has_recorded_a_slow_step(self) -> bool:
        recordings = (each for each in self.stored.recordings if not each.has_own_numbers)
        return any(self.is_slow(number) for each in recordings for number in each.numbers)

    @cached_property
    def has_recorded_inference(self) -> bool:
        """With `--inference`. What was recorded before training began is replaced by its steps."""
        return any(each.has_own_numbers and each.inference_calls for each in self.stored.recordings)

    def is_slow(self, step: int) -> bool:
        """Where slow steps were forgotten, it is enough to be in rhythm and in a slow point."""
        if any(0 <= step - each.first_step < each.steps for each in self.slowest):
            return True
        steps = self.stored.steps
        if not (self.period and self._has_forgotten_some and step < steps.count):
            return False
        point = step // steps.steps_per_point
        extra_ns = steps.longest_ns[point] - steps.usual_ns[point] / self.point_steps[point]
        least_extra_ns = min(each.extra_ns / each.steps for each in self.slowest) / 2
        return step % self.period == self._in_rhythm(self.period)[0] and extra_ns >= least_extra_ns

    def first_slow_step_after(self, earliest: int) -> int:
        """Or the last known one, if none is that late."""
        numbers = [stretch.first_step for stretch in self.slowest]
        steps, last = self.stored.steps, numbers[-1]
        if period := self.period:
            remainder = self._in_rhythm(period)[0]
            starts = (max(at, earliest) for at in range(0, steps.count, steps.steps_per_point))
            numbers += filter(self.is_slow, (at + (remainder - at) % period for at in starts))
        return min((number for number in numbers if number >= earliest), default=last)

    @property
    def _has_forgotten_some(self) -> bool:
        return self.stored.steps.slow_stretches > len(self.stored.steps.slowest)

    def _holds(self, period: int) -> bool:
        """Most slow steps keep to it, and most of its beats between them were slow."""
        in_rhythm = self._in_rhythm(period)[1]
        beats = (self.slowest[-1].first_step - self.slowest[0].first_step) // period + 1
        slow_beats = self.stored.steps.slow_stretches if self._has_forgotten_some else in_rhythm
        return in_rhythm >= _IN_RHYTHM * len(self.slowest) and slow_beats >= _IN_RHYTHM * beats

    def _in_rhythm(self, period: int) -> tuple[int, int]:
        """The most common remainder of the slow steps' numbers, and how many have it."""
        return Counter(each.first_step % period for each in self.slowest).most_common(1)[0]
