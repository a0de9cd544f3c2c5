"""Which steps a result covers."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from tb_modtime.errors import ModtimeError
from tb_modtime.model.selection import StepChoice
from tb_modtime.model.summary import Summary
from tb_modtime.wording import describe_steps

Samples = NDArray[np.float64]  # microseconds; the last axis is the steps


def choose_steps(numbers: list[int], choice: StepChoice) -> list[int]:
    """The indices of the chosen step numbers, at least one. Text is such as `3,5-8`."""
    if choice is None:
        return list(range(len(numbers)))
    if isinstance(choice, str):
        ranges = [_parse_range(part) for part in choice.split(",")]
    else:
        ranges = [(n, n) for n in (choice if isinstance(choice, Iterable) else [choice])]
    if not ranges:
        raise ModtimeError("no steps were chosen")

    order = sorted(range(len(numbers)), key=numbers.__getitem__)
    ascending = sorted(numbers)
    chosen: set[int] = set()
    for first, last in ranges:
        found = order[bisect_left(ascending, first) : bisect_right(ascending, last)]
        if not found:
            wanted = f"{first}" if first == last else f"{first}-{last}"
            raise ModtimeError(f"there is no step {wanted}; it has {describe_steps(numbers)}")
        chosen.update(found)
    return sorted(chosen)


def as_numbers(summary: Summary, choice: StepChoice) -> StepChoice:
    """Turns `prefill` and `decode` into the numbers of those steps."""
    if not isinstance(choice, str) or choice not in ("prefill", "decode"):
        return choice
    if numbers := tuple(step.number for step in summary.steps if step.kind == choice):
        return numbers
    raise ModtimeError(
        f"no step is known as {choice}. Only `modtime run` and `measure` find those, and only if "
        "the model gets one token after a longer prompt, or one more token in each call"
    )


def steps_for_a_sum(summary: Summary, choice: StepChoice) -> StepChoice:
    """Unless the user chose, leaves out those whose device work was lost."""
    complete = tuple(step.number for step in summary.steps if step.kind != "incomplete")
    return complete if choice is None and 0 < len(complete) < len(summary.steps) else choice


def steps_for_a_mean(summary: Summary, choice: StepChoice) -> StepChoice:
    """Unless the user chose, leaves out idle steps and a prefill, which would distort a mean."""
    if choice is None and summary.is_generation:
        return as_numbers(summary, "decode")
    if choice is None and len(summary.working_steps) < len(summary.steps):
        return tuple(summary.working_steps)
    return choice


def steps_for_memory(summary: Summary, choice: StepChoice) -> StepChoice:
    """Unless the user chose, a step that ran out of memory is the one to show."""
    if choice is None and (failed := summary.failed_step):
        return (failed.number,)
    return steps_for_a_mean(summary, choice)


def _parse_range(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d{1,18})\s*(?:-\s*(\d{1,18})\s*)?", text)
    if not match:
        raise ModtimeError(f"{text!r} is not a step number or a range such as 3-5")
    return int(match[1]), int(match[2] or match[1])
