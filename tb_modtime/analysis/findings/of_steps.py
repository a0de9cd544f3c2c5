"""The rules that need only the summary."""

from collections.abc import Iterator

import numpy as np

from tb_modtime.analysis.findings.finding import Finding, Suspect
from tb_modtime.analysis.selection import Selected
from tb_modtime.analysis.subject import SelectedCalls
from tb_modtime.analysis.whatif.replay import Change, faster
from tb_modtime.analysis.whatif.targets import selected_pieces
from tb_modtime.model.arrays import sum_by
from tb_modtime.model.measurements import Cause, WorkClock
from tb_modtime.model.rows import Outside
from tb_modtime.model.summary import Summary
from tb_modtime.trace.columns import Ints
from tb_modtime.wording import describe_steps, duration, percentage

NOTABLE_SHARE = 0.1  # of the steps' time
NOTABLE_NS = 5_000_000  # a one-off delay below this is within the noise of a busy machine
LARGER_INPUTS = 1.25  # how many times the usual size
_SLOW_STEP_RATIO = 3
_NOTABLE_LOADING_NS = 1_000_000  # per step


def slow_steps(selected: Selected) -> Iterator[Suspect]:
    """Reported whichever module and phase are selected, as it spoils every mean."""
    summary = selected.summary
    indices, elapsed_ns = np.array(selected.step_indices), selected.elapsed_ns
    is_working = np.array([not summary.steps[index].idle for index in indices])
    usual_ns = np.zeros_like(elapsed_ns)  # for each step, of those that are like it
    for alike in selected.alike_steps:
        if len(working := alike[is_working[alike]]):
            usual_ns[alike] = np.sort(elapsed_ns[working])[(len(working) - 1) // 2]
    indices, time_ns, usual_ns = indices[is_working], elapsed_ns[is_working], usual_ns[is_working]
    is_slow = (time_ns >= _SLOW_STEP_RATIO * usual_ns) & (time_ns >= usual_ns + NOTABLE_NS)
    excess_ns = int((time_ns - usual_ns)[is_slow].sum())
    if not excess_ns or excess_ns < NOTABLE_SHARE * time_ns.sum():
        return
    numbers = [summary.steps[index].number for index in indices[is_slow]]
    slowest = np.flatnonzero(is_slow)[time_ns[is_slow].argmax()]
    clock, owner, owner_ns = _most_delayed(summary, indices[is_slow], indices[~is_slow])
    took = "took" if len(numbers) == 1 else "took up to"
    advice = _advice_on_slow_steps(summary, indices[is_slow], indices[~is_slow])
    if owner == Outside.DATA_LOADING:
        advice += " A DataLoader with N workers that cannot keep up stalls about every Nth step."
    finding = Finding(
        code="slow_step",
        title=f"Far slower than the rest: {describe_steps(numbers)}",
        evidence=(
            f"{describe_steps(numbers).capitalize()} {took} {duration(time_ns[slowest] / 1000)}, "
            f"and a usual step takes {duration(usual_ns[slowest] / 1000)}. The largest difference, "
            f"{duration(owner_ns / 1000)}, is in {selected.row_name(owner)}."
        ),
        advice=advice,
        cost_us=excess_ns / 1000,
        gain_us=excess_ns / 1000,  # if they were like the usual steps, which needs no replay
        recurs=False,
        module=selected.row_key(owner),
        clock=clock,
        leave_out_steps=numbers,
    )
    yield Suspect(finding)


def _advice_on_slow_steps(summary: Summary, slow: Ints, usual: Ints) -> str:
    """Warming up is suggested only where the FLOPs show that the inputs were no larger."""
    flops = np.zeros(len(summary.steps), np.int64)
    if (counts := summary.counters.get("flops")) and not counts.unknown.any():
        flops = sum_by(counts.step, counts.amount, len(summary.steps))
    if not flops[usual].any():
        return (
            "Look at that step alone. With record_shapes=True, its FLOPs tell one-off work from "
            "larger inputs."
        )
    if (ratio := flops[slow].max() / flops[usual].max()) > LARGER_INPUTS:
        return f"It does {ratio:.3g} times the FLOPs, as a prefill does. Look at it on its own."
    return (
        "If this is start-up work, such as autotuning or compiling, leave it out of the means or "
        "give the schedule more warm-up steps. If it happens again, look at that step alone."
    )


def _most_delayed(summary: Summary, slow: Ints, usual: Ints) -> tuple[WorkClock, int, float]:
    """The owner whose self time is furthest above its mean in the usual steps, on either clock."""
    times, weight = summary.times_by_owner, np.zeros(len(summary.steps))
    weight[slow], weight[usual] = 1, -len(slow) / len(usual)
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
    costs_ns, elapsed_ns = waits_ns, selected.elapsed_ns
    if summary.activity:
        costs_ns = np.minimum(waits_ns, [summary.activity[step].starved_ns for step in indices])
    is_starved = _is_notable_loading(costs_ns, elapsed_ns)
    critical_ns = loading.time_ns.get("critical", np.zeros_like(loading.step))
    critical_ns = sum_by(loading.step, critical_ns, len(summary.steps))[indices]
    if not is_starved and not _is_notable_loading(critical_ns, elapsed_ns):
        return
    loading_ns, cost_ns, whole_ns = (float(ns.mean()) for ns in (waits_ns, costs_ns, elapsed_ns))
    evidence = f"The loop waits {duration(loading_ns / 1000)} per step for a batch"
    if summary.activity:
        evidence += f", and the device is idle for {duration(cost_ns / 1000)} of that"
    finding = Finding(
        code="data_stall",
        title="Starved by the DataLoader",
        evidence=f"{evidence}: {percentage(cost_ns, whole_ns)} of the step.",
        advice=(
            "Raise the DataLoader's num_workers, and set pin_memory=True for a GPU. If workers are "
            "already busy, decode and transform the data ahead of time."
        ),
        cost_us=round(cost_ns * len(indices)) / 1000,
        module=selected.row_key(Outside.DATA_LOADING),
        clock="critical" if critical_ns.any() else "host",
    )
    yield Suspect(finding, _without_loading, stands_without_gain=is_starved)


def _is_notable_loading(loading_ns: Ints, elapsed_ns: Ints) -> bool:
    """One wait far above all others may be the workers' start or a hiccup, so it is no proof."""
    usual = np.argsort(loading_ns)
    if len(usual) > 1 and loading_ns[usual[-1]] > _SLOW_STEP_RATIO * loading_ns[usual[-2]]:
        usual = usual[:-1]
    least_ns = max(NOTABLE_SHARE * elapsed_ns[usual].mean(), _NOTABLE_LOADING_NS)
    return bool(loading_ns[usual].mean() >= least_ns)


def _without_loading(traced: SelectedCalls) -> Change:
    graph, rows = traced.events.attribution.graph, traced.events.attribution.rows
    is_loading = rows.owner[graph.pieces.row] == Outside.DATA_LOADING
    return faster(graph, is_loading & (graph.pieces.cause == Cause.HOST) & selected_pieces(traced))


def compiling(selected: Selected) -> Iterator[Suspect]:
    """Reported whichever module is selected, as the time is taken from all of them."""
    summary = selected.summary
    times = summary.times.where(selected.has_step[summary.times.step])
    is_compiling, host_ns = times.row == Outside.COMPILING, times.time_ns["host"]
    if (cost_ns := int(host_ns[is_compiling].sum())) < NOTABLE_NS:
        return
    numbers = [summary.steps[index].number for index in np.unique(times.step[is_compiling])]
    finding = Finding(
        code="compiling",
        title="torch.compile compiled during the recording",
        evidence=(
            f"It took {duration(cost_ns / 1000)}, {percentage(cost_ns, host_ns.sum())} of "
            f"the host's time, in {describe_steps(numbers)}."
        ),
        advice=(
            "Record after the model has run once. If it compiles in later steps too, run with "
            "TORCH_LOGS=recompiles to see why: changing shapes are the usual cause."
        ),
        cost_us=cost_ns / 1000,
        recurs=False,
        module=selected.row_key(Outside.COMPILING),
        clock="host",
        leave_out_steps=numbers if len(numbers) < len(selected.step_indices) else [],
    )
    yield Suspect(finding, _without_compiling, stands_without_gain=True)


def _without_compiling(traced: SelectedCalls) -> Change:
    graph = traced.events.attribution.graph
    return faster(graph, graph.pieces.row == Outside.COMPILING)


def unrecorded_device(selected: Selected) -> Iterator[Suspect]:
    summary = selected.summary
    if summary.has_device or not summary.environment.devices or summary.is_cut_off:
        return
    if summary.has_note("unsupported_device") or summary.has_note("not_warmed_up"):
        return
    finding = Finding(
        code="device_not_recorded",
        title="A GPU is present, but none of its work was recorded",
        evidence=(
            f"The trace lists {summary.environment.devices[0] or 'a device'}, and has no kernel or "
            "copy. If the model runs there, host times show only the cost of launching."
        ),
        advice=(
            "Add ProfilerActivity.CUDA to the profiler's activities. If it is there, check that "
            "the model is on the GPU, and look for a CUPTI error in the program's output."
        ),
        clock="host",
    )
    yield Suspect(finding)
