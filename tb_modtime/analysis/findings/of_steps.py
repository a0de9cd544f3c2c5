"""The rules that need only the summary."""

from collections.abc import Iterator

import numpy as np

from tb_modtime.analysis.findings.evidence import (
    Compiling,
    DataStall,
    SlowSteps,
    UnrecordedDevice,
)
from tb_modtime.analysis.findings.problem import Problem, Suspect
from tb_modtime.analysis.findings.recurrence import follows_usual_step, may_come_back
from tb_modtime.analysis.places import owner_as_holder
from tb_modtime.analysis.selection import Selected
from tb_modtime.analysis.whatif.replay import Change, faster
from tb_modtime.analysis.whatif.work import SelectedWork
from tb_modtime.model.arrays import sum_by
from tb_modtime.model.measurements import Cause, Clock, WorkClock
from tb_modtime.model.rows import LOOSE_ROWS, Outside
from tb_modtime.model.summary import Summary
from tb_modtime.trace.columns import Ints

NOTABLE_SHARE = 0.1  # of the steps' time
NOTABLE_NS = 5_000_000  # a one-off delay below this is within the noise of a busy machine
LARGER_INPUTS = 1.25  # how many times the usual size
_SLOW_STEP_RATIO = 3
_NOTABLE_LOADING_NS = 1_000_000  # per step


def slow_steps(selected: Selected) -> Iterator[Suspect]:
    """Reported whichever module and phase are selected, as it spoils every mean."""
    summary = selected.summary
    indices, step_ns = np.array(selected.step_indices), selected.step_ns
    is_working = np.array([not summary.steps[index].idle for index in indices])
    usual_ns = np.zeros_like(step_ns)  # for each step, of those that are like it
    for alike in selected.alike_steps:
        if len(working := alike[is_working[alike]]):
            usual_ns[alike] = np.sort(step_ns[working])[(len(working) - 1) // 2]
    indices, time_ns, usual_ns = indices[is_working], step_ns[is_working], usual_ns[is_working]
    is_slow = (time_ns >= _SLOW_STEP_RATIO * usual_ns) & (time_ns >= usual_ns + NOTABLE_NS)
    excess_ns = int((time_ns - usual_ns)[is_slow].sum())
    if not excess_ns or excess_ns < NOTABLE_SHARE * time_ns.sum():
        return
    numbers = [summary.steps[index].number for index in indices[is_slow]]
    slowest = np.flatnonzero(is_slow)[time_ns[is_slow].argmax()]
    clock, owner, owner_ns = _most_delayed(summary, indices[is_slow], indices[~is_slow])
    flops_ratio = _flops_ratio(summary, indices[is_slow], indices[~is_slow])
    has_larger_inputs = (flops_ratio or 0) > LARGER_INPUTS
    # Such as an epoch's start or a checkpoint. In a trace without modules, operators are the model.
    outside = (Outside.DATA_LOADING, *(LOOSE_ROWS if summary.rows.modules else [Outside.OTHER]))
    problem = Problem(
        code="slow_step",
        evidence=SlowSteps(
            slowest_us=int(time_ns[slowest]) / 1000,
            usual_us=int(usual_ns[slowest]) / 1000,
            at_place_us=owner_ns / 1000,
            flops_ratio=flops_ratio,
            has_larger_inputs=has_larger_inputs,
            is_loading=owner == Outside.DATA_LOADING,
        ),
        cost_us=excess_ns / 1000,
        gain_us=excess_ns / 1000,  # if they were like the usual steps, which needs no replay
        recurs=False,
        holder=owner_as_holder(selected, owner, clock),
        delayed_steps=numbers,
        may_come_back=owner in outside or has_larger_inputs or may_come_back(selected, numbers),
    )
    yield Suspect(problem)


def _flops_ratio(summary: Summary, slow: Ints, usual: Ints) -> float | None:
    """Of the slow step with the most FLOPs to the usual step with the most. None if unknown."""
    if not (counts := summary.counters.get("flops")) or counts.unknown.any():
        return None
    flops = sum_by(counts.step, counts.amount, len(summary.steps))
    return float(flops[slow].max() / flops[usual].max()) if flops[usual].any() else None


def _most_delayed(summary: Summary, slow: Ints, usual: Ints) -> tuple[WorkClock, int, float]:
    """The owner whose mean self time is furthest above that in the usual steps, on either clock."""
    times, weight = summary.times_by_owner, np.zeros(len(summary.steps))
    times = times.where(times.row != Outside.BEFORE_RECORDING)
    weight[slow], weight[usual] = 1 / len(slow), -1 / len(usual)
    excess_ns = {
        clock: np.bincount(times.row, weight[times.step] * time_ns)
        for clock, time_ns in times.time_ns.items()
    }
    # A host that waits for a slow kernel is as late as the kernel, so the device has priority.
    is_device = summary.has_device and 2 * excess_ns["device"].max() > excess_ns["host"].max()
    clock: WorkClock = "device" if is_device else "host"
    by_owner = excess_ns[clock]
    return clock, int(by_owner.argmax()), float(by_owner.max())


def data_stalls(selected: Selected) -> Iterator[Suspect]:
    """Reported if the device idles while the loop waits for a batch, or the step waits for it."""
    summary, indices = selected.summary, selected.step_indices
    loading = selected.times.where(selected.times.row == Outside.DATA_LOADING)
    waits_ns = sum_by(loading.step, loading.time_ns["host"], len(summary.steps))[indices]
    costs_ns, step_ns = waits_ns, selected.step_ns
    if summary.activity:
        costs_ns = np.minimum(waits_ns, [summary.activity[step].starved_ns for step in indices])
    is_starved = _is_notable_loading(costs_ns, step_ns)
    critical_ns = loading.time_ns.get("critical", np.zeros_like(loading.step))
    critical_ns = sum_by(loading.step, critical_ns, len(summary.steps))[indices]
    if not is_starved and not _is_notable_loading(critical_ns, step_ns):
        return
    loading_ns, cost_ns, whole_ns = (float(ns.mean()) for ns in (waits_ns, costs_ns, step_ns))
    idle_us = cost_ns / 1000 if summary.activity else None
    clock: Clock = "critical" if critical_ns.any() else "host"
    problem = Problem(
        code="data_stall",
        evidence=DataStall(loading_ns / 1000, idle_us, whole_ns / 1000),
        cost_us=round(cost_ns * len(indices)) / 1000,
        holder=owner_as_holder(selected, Outside.DATA_LOADING, clock),
    )
    yield Suspect(problem, _without_loading, stands_without_gain=is_starved)


def _is_notable_loading(loading_ns: Ints, step_ns: Ints) -> bool:
    """One wait far above all others may be the workers' start or a hiccup, so it is no proof."""
    usual = np.argsort(loading_ns)
    if len(usual) > 1 and loading_ns[usual[-1]] > _SLOW_STEP_RATIO * loading_ns[usual[-2]]:
        usual = usual[:-1]
    least_ns = max(NOTABLE_SHARE * step_ns[usual].mean(), _NOTABLE_LOADING_NS)
    return bool(loading_ns[usual].mean() >= least_ns)


def _without_loading(work: SelectedWork) -> Change:
    is_loading = work.rows.owner[work.pieces.row] == Outside.DATA_LOADING
    return faster(work.pieces, is_loading & (work.pieces.cause == Cause.HOST) & work.is_selected)


def compiling(selected: Selected) -> Iterator[Suspect]:
    """Reported whichever module is selected, as the time is taken from all of them."""
    summary = selected.summary
    times = summary.times.where(selected.has_step[summary.times.step])
    is_compiling, host_ns = times.row == Outside.COMPILING, times.time_ns["host"]
    if (cost_ns := int(host_ns[is_compiling].sum())) < NOTABLE_NS:
        return
    numbers = [summary.steps[index].number for index in np.unique(times.step[is_compiling])]
    problem = Problem(
        code="compiling",
        evidence=Compiling(cost_ns / 1000, int(host_ns.sum()) / 1000, numbers),
        cost_us=cost_ns / 1000,
        recurs=False,
        holder=owner_as_holder(selected, Outside.COMPILING, "host"),
        delayed_steps=numbers if len(numbers) < len(selected.step_indices) else [],
        may_come_back=follows_usual_step(selected, numbers) or may_come_back(selected, numbers),
    )
    yield Suspect(problem, _without_compiling, stands_without_gain=True)


def _without_compiling(work: SelectedWork) -> Change:
    return faster(work.pieces, work.pieces.row == Outside.COMPILING)


def unrecorded_device(selected: Selected) -> Iterator[Suspect]:
    summary = selected.summary
    if summary.has_device or not summary.environment.devices or summary.is_cut_off:
        return
    if summary.has_note("unsupported_device") or summary.has_note("not_warmed_up"):
        return
    evidence = UnrecordedDevice(summary.environment.devices[0])
    yield Suspect(Problem(code="device_not_recorded", evidence=evidence))
