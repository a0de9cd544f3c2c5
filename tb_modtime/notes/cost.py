"""The wording of notes on the recording's own cost. Times are means per step."""

from tb_modtime.notes.note import Note
from tb_modtime.wording import counted, describe_steps, duration

AS_RECORDED = Note(
    "as_recorded", "Times are as recorded, with the profiler's own cost in them.", is_routine=True
)


def taken_off(recorded_us: float, corrected_us: float, unrecorded_us: float | None = None) -> Note:
    if duration(recorded_us) == duration(corrected_us) or corrected_us > recorded_us:
        message = (
            "The profiler's own cost is taken off the host's time. That hardly changes the step."
        )
    else:
        message = (
            f"The profiler's own cost is taken off the step: {duration(recorded_us)} → "
            f"{duration(corrected_us)}."
        )
    if unrecorded_us is not None:
        message += f" Without the profiler it took {duration(unrecorded_us)}."
    return Note("recording_cost", message)


def left_in(
    steps: list[int], recorded_us: float, unrecorded_steps: int, unrecorded_us: float
) -> Note:
    message = _comparison(steps, recorded_us, unrecorded_steps, unrecorded_us)
    if recorded_us > unrecorded_us > 0:
        message += f", so the recording is {recorded_us / unrecorded_us - 1:.0%} slower."
    else:
        message += ", so the recording is no slower."
    return Note("recording_cost", message)


def unlike_timed_steps(
    steps: list[int], corrected_us: float, unrecorded_steps: int, unrecorded_us: float
) -> Note:
    error = corrected_us / max(unrecorded_us, 1e-3) - 1
    return Note(
        "unlike_timed_steps",
        f"{_comparison(steps, corrected_us, unrecorded_steps, unrecorded_us)}, so these times are "
        f"{abs(error):.0%} {'longer' if error > 0 else 'shorter'}. That may be chance, which "
        "more steps would show, or the profiler's cost is misjudged.",
    )


def _comparison(
    steps: list[int], step_us: float, unrecorded_steps: int, unrecorded_us: float
) -> str:
    return (
        f"The {'mean ' * (len(steps) > 1)}step time of {describe_steps(steps)} is "
        f"{duration(step_us)}. Without the profiler it was {duration(unrecorded_us)} (mean of "
        f"{counted(unrecorded_steps, 'step')})"
    )


def operators_as_recorded(cost_us: float, tree_us: float) -> Note:
    return Note(
        "operators_as_recorded",
        f"These times are as in torch's table. The tree has {duration(tree_us)} of host time per "
        f"step here, which is {duration(abs(cost_us))} {'less' if cost_us > 0 else 'more'} than "
        "was recorded, as it takes off the profiler's own cost.",
    )


def both_taken_off(base_us: float, new_us: float) -> Note:
    return Note(
        "recording_cost",
        f"The profiler's own cost is taken off: {duration(max(base_us, 0))} of the base's step, "
        f"and {duration(max(new_us, 0))} of the new one.",
    )


COST_OF_ONE_SIDE = Note(
    "cost_of_one_side",
    "The profiler's own cost is not known for every recording, so it is taken off none.",
)
