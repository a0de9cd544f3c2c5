"""What it costs the job that its ranks do not work equally long."""

from typing import NamedTuple

import numpy as np

from tb_modtime.analysis.job.times import JobTimes
from tb_modtime.analysis.joined.replay import AllRanks
from tb_modtime.analysis.joined.whole import WholeJob
from tb_modtime.analysis.whatif.replay import Change, Changes
from tb_modtime.analysis.whatif.replayed import Replayed
from tb_modtime.model.measurements import Cause
from tb_modtime.model.rows import Outside
from tb_modtime.trace.columns import Ints

NOTABLE_IMBALANCE = 0.05  # of the step


class Imbalance(NamedTuple):
    """Per step."""

    time_us: float  # what balancing would gain
    step_us: float
    is_bound: bool  # it would gain at most that

    @property
    def is_notable(self) -> bool:
        return self.time_us > NOTABLE_IMBALANCE * self.step_us


class Remedy(NamedTuple):
    """The outcome of bringing only some ranks to the mean."""

    gain_us: float  # per step
    next_rank: int  # the index of the one that then holds most of the path


def imbalance_at_most(times: JobTimes) -> Imbalance:
    """From the summaries alone."""
    step_us = np.take_along_axis(times.step_us, times.slowest[None], axis=0)
    return Imbalance(float(times.most_imbalance_us.mean()), float(step_us.mean()), is_bound=True)


def replayed_imbalance(job: AllRanks, steps: Ints) -> Imbalance:
    base_ns, new_ns = _balancing(job, list(range(len(job.works)))).mean_ns(steps)
    return Imbalance((base_ns - new_ns) / 1000, base_ns / 1000, is_bound=False)


def fit_for_balancing(whole: WholeJob, steps: Ints, *, as_recorded: bool) -> AllRanks | None:
    """The job to replay, unless a replay could take a rank's waiting for its work.

    That is so if some of the ranks' meetings are not joined, or if the path is mostly host time in
    no event, which may be a wait for the device.
    """
    if not (whole.is_joined and whole.graph.is_complete):
        return None
    job = whole.replayable(as_recorded=as_recorded)
    held = job.base.held_up(steps)
    unnamed_ns = held.time_ns[(held.row == Outside.OTHER) & (held.cause == Cause.HOST)].sum()
    has_device = all(digest.has_device for digest in whole.ranks.digests)
    return None if has_device and 2 * unnamed_ns > held.time_ns.sum() else job


def remedy(job: AllRanks, ranks: list[int], steps: Ints) -> Remedy:
    replayed = _balancing(job, ranks)
    held = replayed.held_up(steps)
    by_rank = np.bincount(held.rank, held.time_ns, len(job.works))
    by_rank[ranks] = -1
    return Remedy(replayed.gain_ns(steps) / 1000, int(by_rank.argmax()))


def _balancing(job: AllRanks, ranks: list[int]) -> Replayed:
    return Replayed(job, Changes((Change(),) * len(job.works), frozenset(ranks)))
