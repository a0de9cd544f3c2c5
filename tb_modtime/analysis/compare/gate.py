"""Decides whether a change fails a build.

A time fails by the rule that marks a row as slower, with the limit as the least change. It passes
if its whole interval is within the limit. Otherwise it is undecided, and the outcome tells on which
side of the limit its estimate lies.
"""

import math
from dataclasses import dataclass
from typing import Literal, get_args

import numpy as np
from msgspec.structs import replace

from tb_modtime.analysis.compare.changes import RowChanges
from tb_modtime.analysis.compare.interval import Estimate
from tb_modtime.analysis.compare.memory import (
    compared_device,
    partial_peak,
    peak_bytes,
    peak_change,
)
from tb_modtime.analysis.compare.result import PeakChange
from tb_modtime.analysis.compare.runs import Sides
from tb_modtime.analysis.selection import selected_rows
from tb_modtime.errors import ModtimeError
from tb_modtime.model.measurements import Clock, Phase
from tb_modtime.model.rows import Rows
from tb_modtime.notes.catalogue import bars_gate, for_terminal
from tb_modtime.options.diff import DiffOptions
from tb_modtime.trace.columns import Mask

GateOutcome = Literal["failed", "undecided over limit", "undecided", "passed"]  # the worst first


@dataclass(frozen=True, kw_only=True)
class TimeCheck:
    outcome: GateOutcome
    clock: Clock | None  # None for the step time
    module: str | None  # the path or pattern; None for all rows
    base_us: float  # 0 if only the new run has this time
    change_us: float
    low_us: float
    high_us: float
    excused_us: float  # the part of the change that `noise` covers


@dataclass(frozen=True)
class MemoryCheck:
    outcome: GateOutcome
    peak: PeakChange


@dataclass(frozen=True, kw_only=True)
class GateDecision:
    limit_percent: float | None
    memory_limit_percent: float | None
    times: list[TimeCheck]
    memory: MemoryCheck | None
    is_same_work: bool  # the gated rows ran the same operators, so the machine may be the cause
    has_flops: bool  # without them, larger inputs look like the same work

    @property
    def outcome(self) -> GateOutcome:
        """The worst of its checks."""
        outcomes = (check.outcome for check in (*self.times, self.memory) if check)
        return min(outcomes, key=get_args(GateOutcome).index)


def decide_gate(rows: RowChanges, of_memory: Sides, options: DiffOptions) -> GateDecision | None:
    limit, memory_limit = options.fail_above, options.fail_memory_above
    if limit is None and memory_limit is None:
        return None
    _refuse_missing_work(rows.sides)
    has_row = _gated_rows(rows, options.gate_module)
    return GateDecision(
        limit_percent=limit,
        memory_limit_percent=memory_limit,
        times=[] if limit is None else _check_times(rows, has_row, options, limit),
        memory=None if memory_limit is None else _check_memory(of_memory, options, memory_limit),
        is_same_work=bool(rows.is_same_work[has_row].all()),
        has_flops=all("flops" in run.summary.counters for run in rows.sides.runs),
    )


def severity(rows: RowChanges, options: DiffOptions) -> tuple[float, ...] | None:
    """Greater for a worse outcome, and then for more growth of the gated rows' own work.

    None if they cannot be checked, as on a pipeline's stage that does not have them.
    """
    assert options.fail_above is not None
    _refuse_missing_work(rows.sides)
    try:
        has_row = _gated_rows(rows, options.gate_module)
        checks = _check_times(rows, has_row, options, options.fail_above)
    except ModtimeError:
        return None
    is_own_work = np.arange(len(Phase)) != Phase.COMMUNICATION
    base_us, new_us = rows.mean_us[:, has_row][:, :, is_own_work].sum(axis=(1, 2)).tolist()
    outcome = min(get_args(GateOutcome).index(check.outcome) for check in checks)
    return -outcome, new_us / base_us if base_us else math.inf if new_us else 0


def _refuse_missing_work(sides: Sides) -> None:
    """A recording that lacks some of its work looks fast, and an older one is of other code."""
    for run in sides.runs:
        refusal = f"{run.recording.name}: a gate cannot use this recording."
        if note := next(filter(bars_gate, run.notes), None):
            raise ModtimeError(f"{refusal} {for_terminal(note)}")
        lacks_device = sides.base[0].summary.has_device and not run.summary.has_device
        if lacks_device or run.summary.has_lost_work_in(run.selected.step_indices):
            raise ModtimeError(f"{refusal} It lacks device events.")


def _gated_rows(rows: RowChanges, module: str | None) -> Mask:
    if module is None:
        return rows.is_in_step
    has_row: Mask = selected_rows(_with_distinct_paths(rows), (module,)) & rows.is_in_step
    if not has_row.any():
        raise ModtimeError("work that was launched before recording cannot be gated")
    return has_row


def _with_distinct_paths(rows: RowChanges) -> Rows:
    """A removed layer's path may now be another's, and then names that one."""
    taken = {rows.rows[index].path for index, (_, new) in rows.pairs.items() if new}
    named = list(rows.rows)
    for index, (_, new) in rows.pairs.items():
        if not new and named[index].path in taken:
            named[index] = replace(named[index], path=f"{named[index].path} (removed)")
    return Rows(named)


def _check_times(
    rows: RowChanges, has_row: Mask, options: DiffOptions, limit: float
) -> list[TimeCheck]:
    """Of the chosen modules. Or else of the step, the device, or by default both."""
    if (module := options.gate_module) is not None:
        estimate = rows.sum_of(has_row)
        if not estimate.change.new_us:
            raise ModtimeError(
                f"the new run has no {rows.clock} time of {module} to compare: it is unseen, "
                "renamed or not called"
            )
        return [_check_time(estimate, limit, rows.clock, module)]
    checks = [] if options.clock == "device" else [_check_time(rows.step, limit)]
    if rows.clock == "device":
        checks.append(_check_time(rows.total, limit, "device"))
    return checks


def _check_time(
    estimate: Estimate, limit: float, clock: Clock | None = None, module: str | None = None
) -> TimeCheck:
    change = estimate.change
    if change.low_us is None or change.high_us is None:
        raise ModtimeError(
            "a gate needs 2 steps or more in each run, to tell a change from noise; give the "
            "profiler a schedule with active=5"
        )
    base_us, excused_us = change.base_us or 0, max(estimate.excused_us, 0)
    limit_us = base_us * limit / 100
    outcome: GateOutcome = "undecided" if change.high_us - excused_us > limit_us else "passed"
    if change.change_us > 0 and estimate.exceeds(limit_us):
        outcome = "failed" if estimate.over(limit_us).status == "slower" else "undecided over limit"
    return TimeCheck(
        outcome=outcome,
        clock=clock,
        module=module,
        base_us=base_us,
        change_us=change.change_us,
        low_us=change.low_us,
        high_us=change.high_us,
        excused_us=excused_us,
    )


def _check_memory(sides: Sides, options: DiffOptions, limit: float) -> MemoryCheck:
    if partial := partial_peak(sides):
        raise ModtimeError(
            f"{partial.recording.name}: its peak on the CPU leaves out what existed before the "
            "recording, and the other run's does not; record both with this release's handler"
        )
    if (peak := peak_change(sides, options)) is None:
        device = compared_device(sides)
        run = next(run for run in sides.runs if peak_bytes(run, device, options) is None)
        raise ModtimeError(
            f"{run.recording.name}: no memory was recorded on {device or 'any device'}, so there "
            "is no peak to compare; add profile_memory=True"
        )
    has_failed = peak.new_bytes - peak.base_bytes > peak.base_bytes * limit / 100
    return MemoryCheck("failed" if has_failed else "passed", peak)
