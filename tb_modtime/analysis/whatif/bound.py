"""The most that a change can gain, for a job that cannot be replayed."""

import numpy as np

from tb_modtime.analysis.joined.shown import own_path
from tb_modtime.analysis.joined.whole import OpenJob
from tb_modtime.analysis.steps import Samples
from tb_modtime.analysis.whatif.targets import factor_of, pieces_of
from tb_modtime.analysis.whatif.work import NeedsTraceError, SelectedWork
from tb_modtime.attribute.job.work import WorkPieces
from tb_modtime.errors import ModtimeError
from tb_modtime.model.measurements import Cause
from tb_modtime.model.selection import Selection
from tb_modtime.options.whatif import Target

RANGE_NEEDS_A_REPLAY = "a what-if on a range needs the traces of all ranks"


def least_steps_us(
    job: OpenJob,
    base_us: Samples,
    targets: list[Target],
    selection: Selection,
    changed: list[bool],
    *,
    is_balanced: bool,
) -> Samples:
    """By step of the job. `changed` says for each rank whether the targets apply to it.

    A step is no shorter than the work that is left on any rank's own path, or for balanced ranks
    than the mean of that. And without balancing, it gains no more than all ranks save together.
    """
    whole = job.whole
    own_us, saved_us = whole.times.own_us, np.zeros_like(whole.times.own_us)
    missed: list[list[ModtimeError]] = [[] for _ in targets]
    for rank in np.flatnonzero(changed).tolist() if targets else ():
        saved_us[rank] = _saved_us(job, rank, targets, selection, missed)
    for errors in missed:
        if len(errors) == sum(changed):
            raise errors[0]
    longest_us = np.maximum(own_us.max(axis=0), whole.times.step_us.min(axis=0))
    left_us = (own_us - saved_us)[whole.times.is_compared]
    if not is_balanced:
        gain_us = np.minimum(longest_us - left_us.max(axis=0), saved_us.clip(0).sum(axis=0))
    elif targets:  # they also shrink a pipeline's bubble, which balancing alone does not
        gain_us = longest_us - left_us.mean(axis=0)
    else:
        gain_us = whole.times.most_imbalance_us
    least_us: Samples = np.maximum(base_us - gain_us, 0)
    return least_us


def _saved_us(
    job: OpenJob,
    rank: int,
    targets: list[Target],
    selection: Selection,
    missed: list[list[ModtimeError]],
) -> Samples:
    """By step, on the rank's own path. Its waits for other ranks are no work that gets faster."""
    ranks = job.whole.ranks
    summary = job.open_rank(ranks.digests[rank]).summary
    summary = summary.as_recorded() if selection.as_recorded else summary
    path = own_path(summary, rank, ranks.step_indices[rank])
    edges, step = np.append(0, np.cumsum(path.time_ns)), ranks.compared_steps(rank)[path.step]
    pieces = WorkPieces(path.row, path.phase, path.cause, step, path.guess.astype(np.int8), edges)
    work = SelectedWork(pieces, summary.rows, summary.ranges, summary.has_device, selection)
    left = np.ones(len(step))
    for target, errors in zip(targets, missed, strict=True):
        try:
            left[pieces_of(work, target)] /= factor_of(target)
        except NeedsTraceError:
            raise ModtimeError(RANGE_NEEDS_A_REPLAY) from None
        except ModtimeError as error:
            errors.append(error)
    steps, saved_us = len(ranks.step_numbers), (1 - left) * path.time_ns / 1000
    is_communication = path.cause == Cause.COMMUNICATION
    times = job.whole.times
    transfer_us = times.collectives.communication_us[rank] - times.collectives.waiting_us[rank]
    in_collectives_us = np.bincount(step, saved_us * is_communication, steps)
    in_work_us = np.bincount(step, saved_us * ~is_communication, steps)
    by_step_us: Samples = in_work_us + np.minimum(in_collectives_us, transfer_us)
    return by_step_us
