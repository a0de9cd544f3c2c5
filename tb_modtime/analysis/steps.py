"""Which steps a result covers."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from statistics import median_low

import numpy as np
from numpy.typing import NDArray

from tb_modtime.analysis.recording_cost import recording_cost_notes
from tb_modtime.errors import ModtimeError
from tb_modtime.model.arrays import sum_by
from tb_modtime.model.selection import StepChoice
from tb_modtime.model.summary import Step, Summary
from tb_modtime.notes.note import Note
from tb_modtime.trace.module_table import StepKind
from tb_modtime.wording import describe_steps

Samples = NDArray[np.float64]  # microseconds; the last axis is the steps

_ODD_CALLS = 1.25  # times the usual number in a step
_LEFT_OUT: dict[StepKind, tuple[str, str]] = {  # the note's code, and the reason
    "warm-up": ("warm_up_steps", "from an earlier generation"),
    "unfinished": (
        "unfinished_steps",
        "in which the script left its loop or recording was stopped",
    ),
}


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


def why_no_device_time(summary: Summary) -> str:
    if summary.is_cut_off:
        return "The file is cut off, and the part that is there has no device time."
    if summary.has_note("unsupported_device"):
        reason = "this kind of device is not supported"
    elif summary.has_note("graph_capture"):
        reason = "capturing a graph runs no kernels"
    elif not summary.has_only_launch_times:
        reason = (
            "the model is on the CPU" if summary.environment.devices else "the trace has no GPU"
        )
    elif summary.has_note("not_warmed_up"):
        reason = "this early step was recorded on the host only"
    else:
        kinds = {device.partition(":")[0] for device in summary.rows.parameter_devices}
        reason = "add ProfilerActivity.XPU" if "xpu" in kinds else "add ProfilerActivity.CUDA"
        if "mps" in kinds:
            reason = "torch's profiler has none for MPS"
    return f"device time not recorded: {reason}"


def step_notes(summary: Summary, steps: list[Step]) -> Iterator[Note]:
    """The notes that every view of these steps carries."""
    if not summary.has_device:
        yield Note("no_device_time", why_no_device_time(summary))
    yield from _notes_on_found_steps(summary, steps)
    idle = [step.number for step in summary.steps if step.idle and not step.kind]
    if all(step.idle and not step.kind for step in steps):
        yield Note(
            "no_work",
            f"The model did not run in {describe_steps([step.number for step in steps])}. This is "
            "usual when a loop ends right after prof.step().",
        )
    elif idle:
        fate = "Included" if any(step.number in idle for step in steps) else "Left out"
        yield Note(
            "idle_steps", f"{fate}: {describe_steps(idle)}, in which the model did not run in full."
        )


def _notes_on_found_steps(summary: Summary, steps: list[Step]) -> Iterator[Note]:
    """On what `modtime run` and `measure` know about the steps."""
    numbers: dict[StepKind | None, list[int]] = defaultdict(list)
    for step in summary.steps:
        numbers[step.kind].append(step.number)
    yield from recording_cost_notes(summary)
    if summary.unrecorded and not summary.is_generation:
        yield from _odd_steps(summary, steps)
    if numbers["prefill"] and numbers["decode"]:
        yield Note(
            "generation",
            f"This is a generation, with its prefill in {describe_steps(numbers['prefill'])} and "
            f"decoding in {describe_steps(numbers['decode'])}. Choose the steps “prefill” or "
            "“decode”, or see both with: modtime generation",
        )
    for kind, (code, reason) in _LEFT_OUT.items():
        if numbers[kind]:
            fate = "Included" if any(step.kind == kind for step in steps) else "Left out"
            yield Note(code, f"{fate}: {describe_steps(numbers[kind])}, {reason}.")


def _odd_steps(summary: Summary, steps: list[Step]) -> Iterator[Note]:
    """Nobody chose the steps of `modtime run`, so one may hold a validation or a decoder's call."""
    times, working = summary.times, summary.working_steps
    calls = sum_by(times.step, times.calls, len(summary.steps))
    counts = {number: int(calls[index]) for number, index in working.items()}
    usual = median_low(counts.values())
    odd = [step.number for step in steps if counts.get(step.number, 0) > _ODD_CALLS * usual]
    if odd and len(steps) > 1:
        most = max(map(counts.__getitem__, odd))
        yield Note(
            "odd_steps",
            f"Modules are called up to {most:,} times in {describe_steps(odd)}, and usually "
            f"{usual:,} times. A validation or other work may lie there. --steps can leave "
            "it out.",
        )


def _parse_range(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d{1,18})\s*(?:-\s*(\d{1,18})\s*)?", text)
    if not match:
        raise ModtimeError(f"{text!r} is not a step number or a range such as 3-5")
    return int(match[1]), int(match[2] or match[1])
