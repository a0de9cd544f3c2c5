"""Compares the ranks of a job."""

from collections.abc import Iterator
from contextlib import suppress

import numpy as np

from tb_modtime.analysis.job.collectives import MatchedCollectives
from tb_modtime.analysis.job.result import RankRow, Ranks, Straggler
from tb_modtime.analysis.job.straggler import (
    RankTimes,
    extra_compute_us,
    find_straggler,
    heat_map,
    selected_sum,
)
from tb_modtime.analysis.selection import RESULT_VERSION
from tb_modtime.analysis.steps import Samples, choose_steps
from tb_modtime.errors import ModtimeError
from tb_modtime.model.measurements import WORK_CLOCKS, WorkClock
from tb_modtime.model.ranks import Job, RankDigest
from tb_modtime.model.selection import StepChoice
from tb_modtime.notes.note import Note
from tb_modtime.options.ranks import RankOptions
from tb_modtime.render.ranks.verdict import Verdict
from tb_modtime.wording import counted, describe_numbers, describe_steps

_MOST_RANKS = 1 << 20  # a damaged world size must not fill the memory with missing ranks


def ranks(job: Job, options: RankOptions) -> Ranks:
    notes = list(job.notes)
    if options.range:
        if all(digest.lacks_range for digest in job.digests):
            raise ModtimeError(f"no rank has a range {options.range!r}")
        message = (
            f"Self times cover only the range “{options.range}”. Waiting is of the whole step."
        )
        notes.append(Note("whole_step", message))
    by_rank = _by_rank(job.digests, notes)
    digests = list(by_rank.values())
    numbers, steps = _shared_steps(digests, options.steps, notes)

    def by_rank_and_step(field: str) -> Samples:
        columns = zip(digests, steps, strict=True)
        times_us: Samples = (
            np.array([getattr(digest, field)[own] for digest, own in columns]) / 1000
        )
        return times_us

    elapsed_us, active_us = by_rank_and_step("elapsed_ns"), by_rank_and_step("active_ns")
    step_us = by_rank_and_step("step_ns")
    collectives = MatchedCollectives(by_rank, steps)
    bubble_us = _bubbles_us(digests, steps)
    waiting_us = np.minimum(collectives.waiting_us, active_us) + np.nan_to_num(bubble_us)
    waiting_us[~collectives.has_partner] = np.nan
    clock: WorkClock = "device" if all("device" in digest.self_us for digest in digests) else "host"
    times = {
        name: RankTimes(digests, steps, name) for name in WORK_CLOCKS if name in ("host", clock)
    }
    straggler, tied = find_straggler(list(by_rank), collectives.groups, waiting_us, step_us, times)

    world_size = min(max(digest.world_size or 0 for digest in digests), _MOST_RANKS)
    missing = sorted(set(range(world_size)) - set(by_rank))
    notes += _collective_notes(collectives, list(by_rank), elapsed_us, active_us)
    has_earlier_work = np.any(
        [
            np.isin(own, digest.steps_with_earlier_work)
            for digest, own in zip(digests, steps, strict=True)
        ],
        axis=0,
    )
    if early := np.array(numbers)[has_earlier_work].tolist():
        message = (
            "Work that was launched before recording adds to the figures of "
            f"{describe_steps(early)}. Choose the other steps for figures without it."
        )
        notes.append(Note("unmatched_launches", message))
    incomplete = [rank for rank, digest in by_rank.items() if digest.has_lost_work]
    notes += _doubts(digests, missing, incomplete, len(numbers), straggler)
    compute_us = by_rank_and_step("compute_ns")
    tables_us = (
        *(step_us, elapsed_us, compute_us, collectives.communication_us),
        *(by_rank_and_step("overlap_ns"), waiting_us, bubble_us),
    )
    sums_us = np.column_stack([table.sum(axis=1) for table in tables_us]).round(3).tolist()
    of_stages_us = bubble_us[~np.isnan(bubble_us)]
    verdict = Verdict(
        straggler=straggler,
        extra_compute_us=extra_compute_us(straggler, list(by_rank), compute_us),
        tied_ranks=tied,
        ranks=len(digests),
        can_compare=bool(collectives.has_partner.any()),
        missing_ranks=missing,
        silent_ranks=np.array(list(by_rank))[~collectives.has_partner].tolist(),
        incomplete_ranks=incomplete,
        has_cut_off_trace=any(digest.is_cut_off for digest in digests),
        share_step_numbers=all(numbers[0] in digest.steps for digest in digests),
        steps=len(numbers),
        step_us=float(step_us.mean()),
        bubble_us=float(of_stages_us.mean()) if len(of_stages_us) else None,
        range_name=options.range,
    )
    return Ranks(
        format_version=RESULT_VERSION,
        steps=numbers,
        notes=notes,
        clock=clock,
        verdict=verdict.text(),
        doubts=verdict.doubts(),
        straggler=straggler,
        tied_ranks=tied,
        bubble_us=verdict.bubble_us and round(verdict.bubble_us * len(numbers), 3),
        ranks=list(map(_rank_row, by_rank, digests, sums_us)),
        missing_ranks=missing,
        collectives=collectives.rows,
        heat_map=heat_map(times[clock], options.module),
        selected=selected_sum(times[clock], options.module),
    )


def _bubbles_us(digests: list[RankDigest], steps: list[list[int]]) -> Samples:
    """By rank and step. NaN for a rank that neither sends nor receives."""
    bubble_us = np.full((len(digests), len(steps[0])), np.nan)
    for rank, (digest, own_steps) in enumerate(zip(digests, steps, strict=True)):
        if digest.bubble_ns is not None:
            bubble_us[rank] = digest.bubble_ns[own_steps] / 1000
    return bubble_us


def _rank_row(rank: int, digest: RankDigest, times_us: list[float]) -> RankRow:
    step, elapsed, compute, communication, overlap, *may_be_unknown = times_us
    waiting, bubble = (None if np.isnan(time_us) else time_us for time_us in may_be_unknown)
    return RankRow(
        rank,
        digest.worker,
        elapsed,
        compute,
        communication,
        overlap,
        waiting,
        digest.id,
        bubble,
        step,
    )


def _by_rank(digests: list[RankDigest], notes: list[Note]) -> dict[int, RankDigest]:
    if all(digest.rank is not None for digest in digests):
        return dict(sorted({digest.rank or 0: digest for digest in digests}.items()))
    if len(digests) > 1:
        message = "Not all traces name their rank, so workers are numbered in order."
        notes.append(Note("unknown_ranks", message))
    return dict(enumerate(digests))


def _shared_steps(
    digests: list[RankDigest], choice: StepChoice, notes: list[Note]
) -> tuple[list[int], list[list[int]]]:
    """The numbers of the steps to compare, and each rank's indices for them."""
    shared = sorted(set.intersection(*(set(digest.steps) for digest in digests)))
    if not shared:
        message = (
            "The ranks share no step number, so steps are paired in order and waits may be off."
        )
        notes.append(Note("uneven_steps", message))
        count = min(len(digest.steps) for digest in digests)
        numbers, chosen = _choose_steps_of_any_rank(
            [list(each.steps)[:count] for each in digests], choice
        )
        in_order = (list(digest.steps.values()) for digest in digests)
        return [numbers[at] for at in chosen], [[own[at] for at in chosen] for own in in_order]
    if any(len(digest.steps) > len(shared) for digest in digests):
        notes.append(Note("uneven_steps", "Only the steps that every rank has are compared."))
    numbers = [shared[index] for index in choose_steps(shared, choice)]
    return numbers, [[digest.steps[number] for number in numbers] for digest in digests]


def _choose_steps_of_any_rank(
    by_rank: list[list[int]], choice: StepChoice
) -> tuple[list[int], list[int]]:
    """The step numbers of the first rank that has the chosen ones, and their places among them."""
    for numbers in by_rank:
        with suppress(ModtimeError):
            return numbers, choose_steps(numbers, choice)
    return by_rank[0], choose_steps(by_rank[0], choice)


def _collective_notes(
    collectives: MatchedCollectives,
    ranks: list[int],
    elapsed_us: Samples,
    active_us: Samples,
) -> Iterator[Note]:
    silent = np.array(ranks)[~collectives.has_partner].tolist()
    if 0 < len(silent) < len(ranks):
        which = describe_numbers("rank", silent)
        yield Note(
            "no_collectives", f"No collective was recorded for {which}, so its wait is unknown."
        )
    if collectives.lacks_groups:
        yield Note(
            "unknown_groups",
            "The job has several process groups, and the traces do not say which one a collective "
            "is of. Collectives are matched across groups, so waiting is approximate.",
        )
    if (collectives.communication_us > np.maximum(elapsed_us, active_us + 1)).any():
        message = "Collectives ran at the same time, so their sum can be longer than the step."
        yield Note("concurrent_collectives", message)


def _doubts(
    digests: list[RankDigest],
    missing: list[int],
    incomplete: list[int],
    steps: int,
    straggler: Straggler | None,
) -> Iterator[Note]:
    if missing:
        which = describe_numbers("rank", missing)
        yield Note("missing_ranks", f"Missing: {which}. The real straggler may be among them.")
    if incomplete:
        which = describe_numbers("rank", incomplete)
        message = f"The device times of {which} are too low, as device events are missing."
        yield Note("lost_device_events", message)
    if cut := [digest.worker for digest in digests if digest.is_cut_off]:
        yield Note(
            "cut_off",
            f"Times can be too low for {counted(len(cut), 'trace')} that ended early: {cut[0]}.",
        )
    if straggler and steps == 1:
        yield Note(
            "too_few_steps", "There is only one step, so the rank may have been late by chance."
        )
