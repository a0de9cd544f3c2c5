"""What the recording added to the steps, and how they compare with steps without the profiler."""

from collections.abc import Iterator

import msgspec

from tb_modtime.model.summary import Summary
from tb_modtime.notes import cost as notes
from tb_modtime.notes.note import Note

_NOTABLE_ERROR = 0.15  # of a step without the profiler


class RecordingCost(msgspec.Struct, frozen=True):
    """Means per step. A prefill and idle steps are in none."""

    recorded_us: float  # the step time as recorded
    unrecorded_us: float  # of steps that ran without the profiler
    unrecorded_steps: int  # how many
    recorded_steps: list[int]  # the selected ones, or all if none of those can be compared
    corrected_us: float | None  # the step time without the recording's cost, if that is known


def taken_off_us(summary: Summary, step_indices: list[int]) -> float | None:
    if summary.cost_ns is None:
        return None
    return int(summary.cost_ns[step_indices].sum()) / 1000 if summary.is_corrected else 0.0


def recording_cost(summary: Summary, step_indices: list[int]) -> RecordingCost | None:
    alike = [
        index
        for index, step in enumerate(summary.steps)
        if not step.idle and step.kind != "prefill"
    ]
    if summary.unrecorded is None or not alike:
        return None
    compared = sorted(set(alike).intersection(step_indices)) or alike
    recorded_us, corrected_us = _mean_step_us(summary, compared)
    return RecordingCost(
        recorded_us=recorded_us,
        unrecorded_us=summary.unrecorded.mean_ns / 1000,
        unrecorded_steps=summary.unrecorded.steps,
        recorded_steps=[summary.steps[index].number for index in compared],
        corrected_us=corrected_us,
    )


def cost_notes(summary: Summary, step_indices: list[int]) -> Iterator[Note]:
    timed = recording_cost(summary, step_indices)
    recorded_us, corrected_us = _mean_step_us(summary, step_indices)
    if not summary.is_corrected or corrected_us is None:
        yield notes.AS_RECORDED
        if timed:
            yield notes.left_in(
                timed.recorded_steps, timed.recorded_us, timed.unrecorded_steps, timed.unrecorded_us
            )
        return
    if timed is None or timed.corrected_us is None:
        yield notes.taken_off(recorded_us, corrected_us)
        return
    is_off = abs(timed.corrected_us - timed.unrecorded_us) > _NOTABLE_ERROR * timed.unrecorded_us
    is_of_these = timed.recorded_steps == [summary.steps[index].number for index in step_indices]
    agreeing_us = timed.unrecorded_us if is_of_these and not is_off else None
    yield notes.taken_off(recorded_us, corrected_us, agreeing_us)
    if is_off:
        yield notes.unlike_timed_steps(
            timed.recorded_steps, timed.corrected_us, timed.unrecorded_steps, timed.unrecorded_us
        )


def _mean_step_us(summary: Summary, step_indices: list[int]) -> tuple[float, float | None]:
    """As recorded, and without the recording's cost if that is known."""
    step_us = float(summary.step_ns[step_indices].mean()) / 1000
    if summary.cost_ns is None:
        return step_us, None
    cost_us = float(summary.cost_ns[step_indices].mean()) / 1000
    return (step_us + cost_us, step_us) if summary.is_corrected else (step_us, step_us - cost_us)
