"""Decides whether a change fails a build."""

from statistics import fmean
from typing import Literal

from msgspec.structs import replace

from tb_modtime.analysis.compare.changes import RowChanges
from tb_modtime.analysis.compare.interval import Estimate
from tb_modtime.analysis.compare.result import Gate
from tb_modtime.analysis.compare.runs import Sides
from tb_modtime.analysis.memory.devices import choose_device
from tb_modtime.analysis.selection import selected_rows
from tb_modtime.analysis.subject import Subject
from tb_modtime.errors import ModtimeError
from tb_modtime.model.rows import Rows
from tb_modtime.options.diff import DiffOptions
from tb_modtime.wording import size

_Verdict = tuple[Literal["failed", "undecided", "passed"], str]


def gate(rows: RowChanges, options: DiffOptions) -> Gate | None:
    """The message tells of the checks with the worst outcome."""
    limit, memory_limit = options.fail_above, options.fail_memory_above
    if limit is None and memory_limit is None:
        return None
    _refuse_missing_work(rows.sides)
    verdicts = [] if limit is None else _on_times(rows, options, limit)
    if memory_limit is not None:
        verdicts.append(_on_memory(rows.sides, options, memory_limit))
    worst = min((outcome for outcome, _ in verdicts), key=("failed", "undecided", "passed").index)
    message = " ".join(text for outcome, text in verdicts if outcome == worst)
    return Gate(limit, memory_limit, worst == "failed", worst == "undecided", message)


def _refuse_missing_work(sides: Sides) -> None:
    """A recording that lacks some of its work looks fast, and an older one is of other code."""
    for run in sides.runs:
        path, summary, selected = run.recording.name, run.summary, run.selected
        for note in selected.header()["notes"]:
            if note.code in ("unreadable_newest", "cut_off", "no_work"):
                raise ModtimeError(f"{path}: a gate cannot use this recording. {note.message}")
        lacks_device = sides.base[0].summary.has_device and not summary.has_device
        if lacks_device or summary.has_lost_work_in(selected.step_indices):
            raise ModtimeError(f"{path}: a gate cannot use this recording. It lacks device events.")


def _on_times(rows: RowChanges, options: DiffOptions, limit: float) -> list[_Verdict]:
    """Of the chosen modules, or else of the step and the device."""
    gated = {} if options.clock == "device" else {"step time": rows.step}
    if rows.clock == "device":
        gated["device time"] = rows.total
    is_same_work = rows.is_same_work
    if options.gate_module is not None:
        has_row = selected_rows(_with_distinct_paths(rows), (options.gate_module,))
        has_row &= rows.is_in_step
        if not has_row.any():
            raise ModtimeError("work that was launched before recording cannot be gated")
        name, estimate = f"{rows.clock} time of {options.gate_module}", rows.sum_of(has_row)
        if not estimate.change.new_us:
            reason = "it is unseen, renamed or not called"
            raise ModtimeError(f"the new run has no {name} to compare: {reason}")
        gated, is_same_work = {name: estimate}, is_same_work[has_row]
    verdicts = [_on_time(name, estimate, limit) for name, estimate in gated.items()]
    if is_same_work.all() and any(outcome == "failed" for outcome, _ in verdicts):
        text = "The same operators ran with the same FLOPs, so the machine may be the cause."
        if not all("flops" in run.summary.counters for run in rows.sides.runs):
            text = "The same operators ran, so the machine may be the cause."
            text += " So may larger inputs, which record_shapes=True would show."
        verdicts.append(("failed", text))
    return verdicts


def _with_distinct_paths(rows: RowChanges) -> Rows:
    """A removed layer's path may now be another's, and then names that one."""
    taken = {rows.rows[index].path for index, (_, new) in rows.pairs.items() if new}
    named = list(rows.rows)
    for index, (_, new) in rows.pairs.items():
        if not new and named[index].path in taken:
            named[index] = replace(named[index], path=f"{named[index].path} (removed)")
    return Rows(named)


def _on_time(name: str, estimate: Estimate, limit: float) -> _Verdict:
    change, base_us = estimate.change, estimate.change.base_us or 0
    if change.low_us is None or change.high_us is None:
        raise ModtimeError(
            "a gate needs 2 steps or more in each run, to tell a change from noise; give the "
            "profiler a schedule with active=5"
        )
    text = f"The {name} is new"
    if base_us:
        interval = f"{change.low_us / base_us:+.1%} to {change.high_us / base_us:+.1%}"
        text = f"The {name} changed by {change.change_us / base_us:+.1%} ({interval})"
        if estimate.excused_us > 0:
            text += f", of which --noise excuses {estimate.excused_us / base_us:.1%}"
    limit_us = base_us * limit / 100
    if estimate.over(limit_us).status == "slower":
        text += f", over the limit of {limit:g}%."
        why = "The interval includes zero, but most of the change is in rows that are slower."
        return "failed", text if change.low_us > 0 else f"{text} {why}"
    if change.high_us - max(estimate.excused_us, 0) > limit_us:
        advice = "Record more steps, or more recordings a side."
        return "undecided", f"{text}: the data cannot decide if it is over {limit:g}%. {advice}"
    return "passed", f"{text}, within the limit of {limit:g}%."


def _on_memory(sides: Sides, options: DiffOptions, limit: float) -> _Verdict:
    """Bytes are counted, so they need no interval. Steps that means leave out can hold the peak."""
    device = choose_device(sides.base[0].summary, None)
    in_all_steps = options.steps is None and options.base_steps is None
    base, new = (fmean(_peak_bytes(run, device, in_all_steps) for run in runs) for runs in sides)
    text = f"Peak memory on {device} went from {size(base)} to {size(new)}"
    if new - base > base * limit / 100:
        return "failed", f"{text}, over the limit of {limit:g}%."
    return "passed", f"{text}, within the limit of {limit:g}%."


def _peak_bytes(run: Subject, device: str | None, in_all_steps: bool) -> int:
    steps = range(len(run.summary.steps)) if in_all_steps else run.selected.step_indices
    of_device = [memory for memory in run.summary.memory if memory.device == device]
    peaks = [memory.peaks[step] for memory in of_device for step in steps]
    if not any(peaks):
        raise ModtimeError(
            f"{run.recording.name}: no memory was recorded on {device or 'any device'}, so there "
            "is no peak to compare; add profile_memory=True"
        )
    return max(peak.allocated for peak in peaks if peak)
