"""How much longer the recorded steps took than those that ran without the profiler."""

from collections.abc import Iterator

import msgspec
import numpy as np

from tb_modtime.model.summary import Summary
from tb_modtime.notes.note import Note
from tb_modtime.wording import counted, duration


class RecordingCost(msgspec.Struct, frozen=True):
    """Elapsed times, whichever steps are selected. A prefill is in neither."""

    recorded_us: float  # the median, so that a checkpoint in one step is not blamed on recording
    unrecorded_us: float  # the mean, as only the sum is exact where the host runs ahead
    unrecorded_steps: int


def recording_cost(summary: Summary) -> RecordingCost | None:
    is_alike = [not step.idle and step.kind != "prefill" for step in summary.steps]
    if summary.unrecorded is None or not any(is_alike):
        return None
    recorded_us = float(np.median(summary.elapsed_ns[is_alike])) / 1000
    return RecordingCost(recorded_us, summary.unrecorded.mean_ns / 1000, summary.unrecorded.steps)


def recording_cost_notes(summary: Summary) -> Iterator[Note]:
    if (cost := recording_cost(summary)) is None:
        return
    step = "A decode step" if summary.is_generation else "A step"
    message = (
        f"{step} took {duration(cost.recorded_us)} while recorded, and "
        f"{duration(cost.unrecorded_us)} without the profiler "
        f"(mean of {counted(cost.unrecorded_steps, 'step')}). "
    )
    if cost.recorded_us > cost.unrecorded_us > 0:
        message += f"So recording slowed it by {cost.recorded_us / cost.unrecorded_us - 1:.0%}."
    else:
        message += "So the steps vary by more than recording costs."
    yield Note("recording_cost", message)
