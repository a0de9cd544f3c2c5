"""A job, and its ranks laid side by side in the steps that they share."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from tb_modtime.analysis.steps import Samples, choose_steps
from tb_modtime.errors import ModtimeError
from tb_modtime.model.ranks import RankDigest
from tb_modtime.model.selection import StepChoice
from tb_modtime.notes import ranks as notes
from tb_modtime.notes.note import Note
from tb_modtime.trace.columns import MISSING, Ints

_MOST_RANKS = 1 << 20  # a damaged world size must not fill the memory with missing ranks


@dataclass(frozen=True)
class Job:
    """One cycle of a job: the ranks that could be read, and notes about the others.

    One process is a job of one.
    """

    digests: list[RankDigest]
    notes: list[Note]


class SideBySide:
    """The ranks of a job in the chosen steps. Tables are by rank and compared step.

    In a table a rank is its position in `digests`, and `ranks` has its number.
    """

    def __init__(self, job: Job, choice: StepChoice) -> None:
        self.notes: list[Note] = []  # on how ranks and steps were matched
        by_rank = self._by_rank(job.digests)
        self.ranks, self.digests = list(by_rank), list(by_rank.values())
        shared = sorted(set.intersection(*(set(digest.steps) for digest in self.digests)))
        self.share_step_numbers = bool(shared)
        # The indices are each rank's own, for the steps that have these numbers.
        self.step_numbers, self.step_indices = (
            self._steps_by_number(shared, choice) if shared else self._steps_in_order(choice)
        )

    @property
    def missing_ranks(self) -> list[int]:
        world_size = min(max(digest.world_size or 0 for digest in self.digests), _MOST_RANKS)
        return sorted(set(range(world_size)) - set(self.ranks))

    @property
    def steps_with_earlier_work(self) -> list[int]:
        """Their numbers. On some rank, they hold work that was launched before recording."""
        by_rank = zip(self.digests, self.step_indices, strict=True)
        has_it = [np.isin(own, digest.steps_with_earlier_work) for digest, own in by_rank]
        return [self.step_numbers[step] for step in np.flatnonzero(np.any(has_it, axis=0))]

    def compared_steps(self, rank: int) -> Ints:
        """For each step of the rank at this position: its place among the compared, or MISSING."""
        compared = np.full(len(self.digests[rank].step_ns), MISSING, np.int64)
        compared[self.step_indices[rank]] = np.arange(len(self.step_numbers))
        return compared

    def ranks_where(self, is_chosen: Callable[[RankDigest], bool]) -> list[int]:
        return [
            rank for rank, digest in zip(self.ranks, self.digests, strict=True) if is_chosen(digest)
        ]

    def table_us(self, column: Callable[[RankDigest], Ints | None]) -> Samples:
        """From each digest's nanoseconds by step. NaN for a rank that has none."""
        table_us = np.full((len(self.digests), len(self.step_numbers)), np.nan)
        for rank, digest in enumerate(self.digests):
            if (time_ns := column(digest)) is not None:
                table_us[rank] = time_ns[self.step_indices[rank]] / 1000
        return table_us

    def mean_model_flops(self, shown_rank: int) -> Ints | None:
        """By that rank's steps. One that not all ranks have keeps that rank's own."""
        tables = [
            each.model_flops.reshape(len(each.step_ns), -1)
            for each in self.digests
            if each.model_flops is not None
        ]
        if len(tables) < len(self.digests) or len({each.device for each in self.digests}) > 1:
            return None
        shared = [table[steps] for table, steps in zip(tables, self.step_indices, strict=True)]
        mean = tables[shown_rank].copy()
        mean[self.step_indices[shown_rank]] = np.ceil(np.mean(shared, axis=0))
        return mean

    def _by_rank(self, digests: list[RankDigest]) -> dict[int, RankDigest]:
        if all(digest.rank is not None for digest in digests):
            return dict(sorted({digest.rank or 0: digest for digest in digests}.items()))
        if len(digests) > 1:
            self.notes.append(notes.unknown_ranks())
        return dict(enumerate(digests))

    def _steps_by_number(
        self, shared: list[int], choice: StepChoice
    ) -> tuple[list[int], list[list[int]]]:
        if any(len(digest.steps) > len(shared) for digest in self.digests):
            self.notes.append(notes.only_shared_steps())
        numbers = [shared[index] for index in choose_steps(shared, choice)]
        return numbers, [[digest.steps[number] for number in numbers] for digest in self.digests]

    def _steps_in_order(self, choice: StepChoice) -> tuple[list[int], list[list[int]]]:
        self.notes.append(notes.steps_paired_in_order())
        count = min(len(digest.steps) for digest in self.digests)
        by_rank = [list(digest.steps)[:count] for digest in self.digests]
        numbers, chosen = _choose_steps_of_any_rank(by_rank, choice)
        in_order = (list(digest.steps.values()) for digest in self.digests)
        return [numbers[at] for at in chosen], [[own[at] for at in chosen] for own in in_order]


def _choose_steps_of_any_rank(
    by_rank: list[list[int]], choice: StepChoice
) -> tuple[list[int], list[int]]:
    """The step numbers of the first rank that has the chosen ones, and their places among them."""
    for numbers in by_rank:
        with suppress(ModtimeError):
            return numbers, choose_steps(numbers, choice)
    return by_rank[0], choose_steps(by_rank[0], choice)
