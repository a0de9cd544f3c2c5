"""Whether one rank is the slowest throughout, and in what the slow ranks differ from the others.

A rank that waits long is not the slow one. It is the one whose own work takes longest.
"""

import numpy as np

from tb_modtime.analysis.job.job import SideBySide
from tb_modtime.analysis.job.result import Difference, Straggler
from tb_modtime.analysis.job.self_times import RankSelfTimes
from tb_modtime.analysis.job.times import JobTimes
from tb_modtime.analysis.steps import Samples
from tb_modtime.model.measurements import WorkClock
from tb_modtime.model.places import Place
from tb_modtime.model.rows import OUTSIDE_NAMES

# Of the imbalance. Of two ranks that take turns, one has a third in three steps.
_STEADY_PART = 2 / 3
_PART_TO_EXPLAIN = 1 / 3  # of the lateness, or of the imbalance
_TIE = 0.2  # of how far the slowest rank is above the median
_LARGER_INPUTS = 1.25  # times the FLOPs of the other ranks


def work_clocks(job: SideBySide) -> list[WorkClock]:
    """The device comes first, since a host that waits for a slow kernel is late as well."""
    return ["device", "host"] if all(digest.has_device for digest in job.digests) else ["host"]


def steadily_slow(times: JobTimes) -> list[int]:
    """The slowest rank over all steps, and then those that are nearly as slow.

    Empty if its lead explains too little of the imbalance, as the ranks then take turns.
    """
    own_us = times.own_us.mean(axis=1)
    known_us, late = own_us[times.is_compared], int(own_us.argmax())
    if own_us[late] - known_us.mean() < _STEADY_PART * times.most_imbalance_us.mean():
        return []
    typical_us = min(np.median(known_us), known_us.mean())
    is_tied = own_us >= own_us[late] - _TIE * (own_us[late] - typical_us)
    return [late, *(rank for rank in np.flatnonzero(is_tied).tolist() if rank != late)]


def straggler_at(job: SideBySide, times: JobTimes, late: int) -> Straggler:
    """Its cause is the row that is furthest above the other ranks, if that explains enough."""
    late_us = round(_lateness_us(times, late), 3)
    own_us = times.own_us.sum(axis=1)
    lead_us = late_us if late_us > 0 else abs(own_us[late] - own_us[times.is_compared].mean())
    for clock in work_clocks(job):
        self_times = RankSelfTimes(job, clock)
        if found := _largest(job.ranks[late], self_times, self_times.excess_us(late), lead_us):
            return Straggler(
                found.rank, found.module, found.outside, late_us, found.excess_us, found.place
            )
    return Straggler(job.ranks[late], None, None, late_us, None, None)


def difference(job: SideBySide, times: JobTimes, imbalance_us: float) -> Difference | None:
    """The row in which each step's slowest rank is furthest above the average rank."""
    is_slowest = np.arange(len(job.ranks))[:, None] == times.slowest
    rank = job.ranks[int(is_slowest.sum(axis=1).argmax())]
    for clock in work_clocks(job):
        self_times = RankSelfTimes(job, clock, is_slowest - 1 / len(job.ranks))
        whole_us = imbalance_us * len(job.step_numbers)
        if found := _largest(rank, self_times, self_times.sums_us(), whole_us):
            return found
    return None


def _largest(
    rank: int, times: RankSelfTimes, excess_us: Samples, to_explain_us: float
) -> Difference | None:
    row = int(times.candidates[excess_us[times.candidates].argmax()])
    if excess_us[row] <= _PART_TO_EXPLAIN * max(to_explain_us, 0):
        return None
    name, place = times.names[row], Place(row=times.key(row), clock=times.clock)
    module, outside = (None, name) if row in OUTSIDE_NAMES else (name, None)
    return Difference(rank, module, outside, round(float(excess_us[row]), 3), place)


def _lateness_us(times: JobTimes, late: int) -> float:
    """How much longer a typical other rank waits, in the group in which that is most."""
    others = ([rank for rank in group if rank != late] for group in times.collectives.groups)
    return max(
        (
            float((np.median(times.waiting_us[ranks], axis=0) - times.waiting_us[late]).sum())
            for ranks, group in zip(others, times.collectives.groups, strict=True)
            if late in group
        ),
        default=0.0,
    )


def extra_compute_us(straggler: Straggler, ranks: list[int], times: JobTimes) -> float | None:
    """How much longer it computes than a typical other rank, if that explains its lateness."""
    late, by_rank_us = ranks.index(straggler.rank), times.compute_us.sum(axis=1)
    extra_us = float(by_rank_us[late] - np.median(np.delete(by_rank_us, late)))
    return extra_us if extra_us > _PART_TO_EXPLAIN * max(straggler.late_us, 0) else None


def flops_ratio(job: SideBySide, times: JobTimes) -> float | None:
    """Of each step's slowest rank to the others, if all run one model and it does notably more."""
    flops = job.table_us(lambda digest: digest.flops)
    is_one_model = len({digest.paths for digest in job.digests}) == 1
    if np.isnan(flops).any() or not is_one_model or times.mean_bubble_us is not None:
        return None
    of_slowest = float(np.take_along_axis(flops, times.slowest[None], axis=0).sum())
    of_others = (float(flops.sum()) - of_slowest) / (len(flops) - 1)
    return of_slowest / of_others if of_slowest > _LARGER_INPUTS * of_others > 0 else None
