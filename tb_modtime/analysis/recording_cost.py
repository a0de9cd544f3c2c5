"""How much longer the recorded steps took than those that ran without the profiler."""

import msgspec

from tb_modtime.model.summary import Summary


class RecordingCost(msgspec.Struct, frozen=True):
    """Means per step. A prefill and idle steps are in neither."""

    recorded_us: float  # the step time
    unrecorded_us: float
    unrecorded_steps: int  # how many
    recorded_steps: list[int]  # the selected ones, or all if none of those can be compared


def recording_cost(summary: Summary, step_indices: list[int]) -> RecordingCost | None:
    alike = [
        index
        for index, step in enumerate(summary.steps)
        if not step.idle and step.kind != "prefill"
    ]
    if summary.unrecorded is None or not alike:
        return None
    compared = sorted(set(alike).intersection(step_indices)) or alike
    return RecordingCost(
        recorded_us=float(summary.step_ns[compared].mean()) / 1000,
        unrecorded_us=summary.unrecorded.mean_ns / 1000,
        unrecorded_steps=summary.unrecorded.steps,
        recorded_steps=[summary.steps[index].number for index in compared],
    )
