"""Decides whether a delay may be part of the job. Nobody is then advised to leave it out."""

import numpy as np

from tb_modtime.analysis.selection import Selected
from tb_modtime.model.arrays import sum_by
from tb_modtime.trace.columns import Mask


def may_come_back(selected: Selected, delayed_steps: list[int]) -> bool:
    """Whether anything about the steps with these numbers speaks for that.

    It does if the script had warmed up, if a usual step lies between two of them, or if one calls
    modules or optimizers more often than any usual step, as with a validation.
    """
    summary = selected.summary
    if summary.follows_warm_up or summary.unrecorded:  # earlier summaries have only the latter
        return True
    working, is_delayed = _working_steps(selected, delayed_steps)
    if is_delayed.all() or not is_delayed.any():
        return False
    calls = sum_by(summary.times.step, summary.times.calls, len(summary.steps))[working]
    updates = np.array([summary.steps[index].updates or 0 for index in working])
    does_more = any(each[is_delayed].max() > each[~is_delayed].max() for each in (calls, updates))
    return does_more or bool((np.diff(np.flatnonzero(is_delayed)) > 1).any())


def follows_usual_step(selected: Selected, delayed_steps: list[int]) -> bool:
    _, is_delayed = _working_steps(selected, delayed_steps)
    return bool((is_delayed[1:] & ~is_delayed[:-1]).any())


def _working_steps(selected: Selected, delayed_steps: list[int]) -> tuple[list[int], Mask]:
    """The indices of the selected steps that are not idle, and whether each is delayed."""
    steps = selected.summary.steps
    working = [index for index in selected.step_indices if not steps[index].idle]
    return working, np.isin([steps[index].number for index in working], delayed_steps)
