"""Finds the rank that holds the others up, and what makes it late.

A rank that waits long is not the slow one. The straggler is the rank that waits least.
"""

import numpy as np

from tb_modtime.analysis.job.result import Straggler
from tb_modtime.analysis.job.self_times import RankSelfTimes
from tb_modtime.analysis.job.times import JobTimes
from tb_modtime.model.places import Place
from tb_modtime.model.rows import OUTSIDE_NAMES

_NOTABLE_LATENESS = 0.1  # of the median step
_NOTABLE_LATENESS_US = 500
_STEPS_TO_BE_LATE_IN = 0.75
_PART_TO_EXPLAIN = 1 / 3  # of the lateness
_TIE = 0.2  # of the lateness


def find_straggler(
    ranks: list[int], times: JobTimes, self_times: list[RankSelfTimes]
) -> tuple[Straggler | None, list[int]]:
    """Of the ranks that keep a group waiting, the one that waits least, and those tied with it.

    Its cause is looked for in each of `self_times` in turn.
    """
    lateness_us = _lateness_us(times)
    if not lateness_us:
        return None, []
    waited_us = times.waiting_us.sum(axis=1)
    late = min(lateness_us, key=lambda rank: (waited_us[rank], rank))
    # A rank in a group that runs ahead on its own waits as little, but has a shorter step.
    worked_us, margin_us = times.step_us.sum(axis=1) - waited_us, _TIE * lateness_us[late]
    is_tied = waited_us <= waited_us[late] + margin_us
    is_tied &= worked_us >= worked_us[late] - margin_us
    tied = [ranks[rank] for rank in np.flatnonzero(is_tied) if rank != late]
    return _with_cause(ranks, late, round(lateness_us[late], 3), self_times), tied


def _lateness_us(times: JobTimes) -> dict[int, float]:
    """How much longer a typical other rank waits, for each rank that waits least in a group.

    It must be notable in nearly every step. A rank that is late in several groups gets the most.
    """
    least_us = max(_NOTABLE_LATENESS * float(np.median(times.step_us)), _NOTABLE_LATENESS_US)
    lateness_us: dict[int, float] = {}
    for group in times.collectives.groups:
        of_group_us = times.waiting_us[group]
        late = int(of_group_us.sum(axis=1).argmin())
        late_us = np.median(np.delete(of_group_us, late, axis=0), axis=0) - of_group_us[late]
        if np.mean(late_us >= least_us) >= _STEPS_TO_BE_LATE_IN:
            total_us = float(late_us.sum())
            lateness_us[group[late]] = max(total_us, lateness_us.get(group[late], total_us))
    return lateness_us


def _with_cause(
    ranks: list[int], late: int, late_us: float, self_times: list[RankSelfTimes]
) -> Straggler:
    """The cause is the row that is furthest above the other ranks, if that explains enough."""
    for times in self_times:
        excess_us = times.excess_us(late)
        row = int(times.candidates[excess_us[times.candidates].argmax()])
        if excess_us[row] >= _PART_TO_EXPLAIN * late_us:
            name = times.names[row]
            module, outside = (None, name) if row in OUTSIDE_NAMES else (name, None)
            place = Place(row=times.key(row), clock=times.clock)
            return Straggler(
                ranks[late], module, outside, late_us, round(float(excess_us[row]), 3), place
            )
    return Straggler(ranks[late], None, None, late_us, None, None)


def extra_compute_us(straggler: Straggler, ranks: list[int], times: JobTimes) -> float | None:
    """How much longer it computes than a typical other rank, if that explains its lateness."""
    late, by_rank_us = ranks.index(straggler.rank), times.compute_us.sum(axis=1)
    extra_us = float(by_rank_us[late] - np.median(np.delete(by_rank_us, late)))
    return extra_us if extra_us >= _PART_TO_EXPLAIN * straggler.late_us else None
