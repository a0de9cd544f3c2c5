"""Decides which notes every view of some steps carries."""

from collections import defaultdict
from collections.abc import Iterator
from statistics import median_low

from tb_modtime.model.arrays import sum_by
from tb_modtime.model.measurements import PHASE_NAMES
from tb_modtime.model.summary import Step, Summary
from tb_modtime.notes import steps as notes
from tb_modtime.notes.memory import out_of_memory
from tb_modtime.notes.note import Note
from tb_modtime.trace.module_table import StepKind

_ODD_CALLS = 1.25  # times the usual number in a step


def step_notes(summary: Summary, step_indices: list[int]) -> Iterator[Note]:
    steps = [summary.steps[index] for index in step_indices]
    if not summary.has_device:
        yield notes.no_device_time(why_no_device_time(summary))
    yield from _failures(summary, step_indices)
    yield from _notes_on_found_steps(summary, steps)
    idle = [step.number for step in summary.steps if step.idle and not step.kind]
    if all(step.idle and not step.kind for step in steps):
        yield notes.no_work([step.number for step in steps])
    elif idle:
        are_included = any(step.idle and not step.kind for step in steps)
        yield notes.idle_steps(idle, are_included=are_included)


def why_no_device_time(summary: Summary) -> notes.WhyNoDeviceTime:
    if summary.is_cut_off:
        return "cut_off"
    if summary.has_note("unsupported_device"):
        return "unsupported"
    if summary.has_note("graph_capture"):
        return "capture"
    if not summary.has_only_launch_times:
        return "on_cpu" if summary.environment.devices else "no_gpu"
    if summary.has_note("not_warmed_up"):
        return "early_step"
    kinds = {device.partition(":")[0] for device in summary.rows.parameter_devices}
    if "mps" in kinds:
        return "mps"
    return "xpu" if "xpu" in kinds else "cuda"


def _failures(summary: Summary, step_indices: list[int]) -> Iterator[Note]:
    for memory in summary.memory:
        if failure := memory.failure:
            rows, phase = summary.rows, PHASE_NAMES[failure.phase]
            row = rows[rows.owner[failure.row]]
            place = f"{row.path} ({phase})" if row.kind == "module" else f"“{row.path}”"
            number, is_included = summary.steps[failure.step].number, failure.step in step_indices
            yield out_of_memory(number, memory.device, place, failure.size, is_included=is_included)


def _notes_on_found_steps(summary: Summary, steps: list[Step]) -> Iterator[Note]:
    """On what `modtime run` and `measure` know about the steps."""
    numbers: dict[StepKind | None, list[int]] = defaultdict(list)
    for step in summary.steps:
        numbers[step.kind].append(step.number)
    included = {step.kind for step in steps}
    if summary.unrecorded and not summary.is_generation:
        yield from _odd_steps(summary, steps)
    if numbers["prefill"] and numbers["decode"]:
        yield notes.generation(numbers["prefill"], numbers["decode"])
    if numbers["warm-up"]:
        yield notes.warm_up_steps(numbers["warm-up"], are_included="warm-up" in included)
    if numbers["unfinished"] and summary.failed_step is None:
        yield notes.unfinished_steps(numbers["unfinished"], are_included="unfinished" in included)


def _odd_steps(summary: Summary, steps: list[Step]) -> Iterator[Note]:
    """Nobody chose the steps of `modtime run`, so one may hold a validation or a decoder's call."""
    times, working = summary.times, summary.working_steps
    calls = sum_by(times.step, times.calls, len(summary.steps))
    counts = {number: int(calls[index]) for number, index in working.items()}
    usual = median_low(counts.values())
    odd = [step.number for step in steps if counts.get(step.number, 0) > _ODD_CALLS * usual]
    if odd and len(steps) > 1:
        yield notes.odd_steps(odd, max(map(counts.__getitem__, odd)), usual)
