"""The verdict on a job: what its imbalance costs, what causes it, and why that may be wrong."""

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

import numpy as np

from tb_modtime.analysis.job.imbalance import (
    Imbalance,
    fit_for_balancing,
    imbalance_at_most,
    remedy,
    replayed_imbalance,
)
from tb_modtime.analysis.job.job import SideBySide
from tb_modtime.analysis.job.result import Difference, Straggler
from tb_modtime.analysis.job.straggler import (
    difference,
    extra_compute_us,
    flops_ratio,
    steadily_slow,
    straggler_at,
)
from tb_modtime.analysis.job.times import JobTimes
from tb_modtime.analysis.joined.replay import AllRanks
from tb_modtime.analysis.joined.whole import WholeJob
from tb_modtime.trace.columns import Ints

DoubtKind = Literal[
    "missing_ranks",
    "unknown_waiting",
    "cut_off",
    "lost_device_events",
    "different_steps",
    "one_step",
]

_PART_TO_GAIN = 0.5  # of the imbalance, by fixing only the ranks that are said to cause it


class Doubt(NamedTuple):
    kind: DoubtKind
    ranks: list[int]  # that it is about


class NotAlone(NamedTuple):
    """A rank that is the slowest throughout, but whose fix alone gains too little."""

    rank: int
    gain_us: float  # per step
    next_rank: int  # that then holds the step up


@dataclass(frozen=True, kw_only=True)
class JobVerdict:
    """If the imbalance is notable without a `straggler` or `not_alone`, the ranks take turns."""

    is_alone: bool  # there is only one rank
    steps: int
    step_us: float  # the mean over ranks and steps, as recorded
    bubble_us: float | None  # per step, of the average stage; None without a pipeline
    imbalance: Imbalance | None = None  # None unless some ranks share a collective
    straggler: Straggler | None = None
    tied_ranks: list[int] = field(default_factory=list)  # nearly as slow as the straggler
    extra_compute_us: float | None = None  # of the straggler in all steps, if that explains it
    has_own_module: bool = False  # most ranks lack the straggler's, as other stages do
    not_alone: NotAlone | None = None
    difference: Difference | None = None  # only without a straggler
    flops_ratio: float | None = None  # of the slowest rank to the others, if notable
    doubts: list[Doubt] = field(default_factory=list)  # empty if the verdict is sure


def judge_job(
    whole: WholeJob, job: SideBySide, times: JobTimes, *, as_recorded: bool
) -> JobVerdict:
    """`job` and `times` are of the chosen steps."""
    verdict = JobVerdict(
        is_alone=len(job.ranks) == 1,
        steps=len(job.step_numbers),
        step_us=float(times.step_us.mean()),
        bubble_us=times.mean_bubble_us,
    )
    if times.collectives.has_partner.any():
        steps = whole.ranks.compared_steps(0)[job.step_indices[0]]
        replayable = fit_for_balancing(whole, steps, as_recorded=as_recorded)
        verdict = _with_cause(verdict, job, times, replayable, steps)
    return replace(verdict, doubts=_doubts(job, times, verdict))


def _with_cause(
    verdict: JobVerdict, job: SideBySide, times: JobTimes, replayable: AllRanks | None, steps: Ints
) -> JobVerdict:
    at_most = imbalance_at_most(times)
    imbalance = replayed_imbalance(replayable, steps) if replayable else at_most
    verdict = replace(verdict, imbalance=imbalance)
    if not (imbalance.is_notable or at_most.is_notable):
        return verdict
    slow = steadily_slow(times)
    straggler = straggler_at(job, times, slow[0]) if slow else None
    # The others may wait for a rank that only began later. That is no straggler if it costs little.
    if not imbalance.is_notable and not (straggler and straggler.place):
        return verdict
    verdict = replace(verdict, flops_ratio=flops_ratio(job, times))
    if straggler and replayable and imbalance.is_notable:
        enough_us, alone = _PART_TO_GAIN * imbalance.time_us, remedy(replayable, slow, steps)
        if alone.gain_us < enough_us:
            # A host that is busy while its collectives wait can hold the step up instead.
            other = remedy(replayable, [alone.next_rank], steps)
            if other.gain_us >= enough_us:
                slow, straggler = [alone.next_rank], straggler_at(job, times, alone.next_rank)
            else:
                not_alone = NotAlone(straggler.rank, alone.gain_us, job.ranks[alone.next_rank])
                straggler, verdict = None, replace(verdict, not_alone=not_alone)
    if straggler is None:
        return replace(verdict, difference=difference(job, times, imbalance.time_us))
    having = sum(straggler.module in digest.paths for digest in job.digests)
    return replace(
        verdict,
        straggler=straggler,
        has_own_module=0 < 2 * having <= len(job.ranks),
        tied_ranks=[job.ranks[rank] for rank in slow[1:]],
        extra_compute_us=extra_compute_us(straggler, job.ranks, times),
    )


def _doubts(job: SideBySide, times: JobTimes, verdict: JobVerdict) -> list[Doubt]:
    has_partner, late = times.collectives.has_partner, verdict.straggler or verdict.not_alone
    doubts = [
        Doubt("missing_ranks", job.missing_ranks),
        Doubt(
            "unknown_waiting",
            np.array(job.ranks)[~has_partner].tolist() if has_partner.any() else [],
        ),
        Doubt("cut_off", job.ranks_where(lambda digest: digest.is_cut_off)),
        Doubt("lost_device_events", job.ranks_where(lambda digest: digest.has_lost_work)),
        Doubt("different_steps", [] if job.share_step_numbers else job.ranks),
        Doubt("one_step", [late.rank] if late and len(job.step_numbers) == 1 else []),
    ]
    return [doubt for doubt in doubts if doubt.ranks]
