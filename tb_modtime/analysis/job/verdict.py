"""The verdict on a job: whether one rank holds the others up, and why that may be wrong."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np

from tb_modtime.analysis.job.job import SideBySide
from tb_modtime.analysis.job.result import Straggler
from tb_modtime.analysis.job.straggler import extra_compute_us
from tb_modtime.analysis.job.times import JobTimes

DoubtKind = Literal[
    "missing_ranks",
    "unknown_waiting",
    "tied_ranks",
    "cut_off",
    "lost_device_events",
    "different_steps",
    "one_step",
]


class Doubt(NamedTuple):
    kind: DoubtKind
    ranks: list[int]  # that it is about


@dataclass(frozen=True, kw_only=True)
class JobVerdict:
    is_alone: bool  # there is only one rank
    can_compare: bool  # some ranks share a collective, so their waiting is known
    straggler: Straggler | None
    extra_compute_us: float | None  # of the straggler in all steps, if that explains its lateness
    doubts: list[Doubt]  # empty if the verdict is sure
    steps: int
    step_us: float  # the mean over ranks and steps
    bubble_us: float | None  # per step, of the average stage; None without a pipeline


def judge_job(
    job: SideBySide, times: JobTimes, straggler: Straggler | None, tied: list[int]
) -> JobVerdict:
    return JobVerdict(
        is_alone=len(job.ranks) == 1,
        can_compare=bool(times.collectives.has_partner.any()),
        straggler=straggler,
        extra_compute_us=extra_compute_us(straggler, job.ranks, times) if straggler else None,
        doubts=_doubts(job, times, straggler, tied),
        steps=len(job.step_numbers),
        step_us=float(times.step_us.mean()),
        bubble_us=times.mean_bubble_us,
    )


def _doubts(
    job: SideBySide, times: JobTimes, straggler: Straggler | None, tied: list[int]
) -> list[Doubt]:
    has_partner = times.collectives.has_partner
    doubts = [
        Doubt("missing_ranks", job.missing_ranks),
        Doubt(
            "unknown_waiting",
            np.array(job.ranks)[~has_partner].tolist() if has_partner.any() else [],
        ),
        Doubt("tied_ranks", tied),
        Doubt("cut_off", job.ranks_where(lambda digest: digest.is_cut_off)),
        Doubt("lost_device_events", job.ranks_where(lambda digest: digest.has_lost_work)),
        Doubt("different_steps", [] if job.share_step_numbers else job.ranks),
        Doubt("one_step", [straggler.rank] if straggler and len(job.step_numbers) == 1 else []),
    ]
    return [doubt for doubt in doubts if doubt.ranks]
