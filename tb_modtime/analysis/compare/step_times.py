"""What a diff takes as the length of a step, so that both sides are measured alike.

It is the step time, unless a summary of an earlier release cannot tell that. Then all recordings
fall back on the best measure that each of them has. Otherwise a base whose steps still hold the
wait for earlier work would make a slower run look faster, only because a later release read it.
"""

from collections.abc import Iterable
from typing import Literal, get_args

import numpy as np

from tb_modtime.model.rows import Outside
from tb_modtime.model.summary import Summary
from tb_modtime.trace.columns import Ints

# The best first. "elapsed" includes the wait for work that was launched before recording, and
# "wall" ends with the host's step, without waiting for the device.
StepMeasure = Literal["step", "elapsed", "wall"]


def common_measure(summaries: Iterable[Summary]) -> StepMeasure:
    return max(map(_best_measure, summaries), key=get_args(StepMeasure).index)


def step_lengths_ns(summary: Summary, measure: StepMeasure) -> Ints:
    if measure == "wall":
        return np.array([step.wall_ns for step in summary.steps])
    return summary.step_ns if measure == "step" else summary.elapsed_ns


def _best_measure(summary: Summary) -> StepMeasure:
    if summary.has_critical_time or not summary.has_device:
        return "step"
    if not summary.activity:
        return "wall"
    is_earlier = summary.times.row == Outside.BEFORE_RECORDING
    return "elapsed" if summary.times.time_ns["device"][is_earlier].any() else "step"
