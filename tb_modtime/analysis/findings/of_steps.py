"""The rules that need only the summary."""

from collections.abc import Iterator

import numpy as np

from tb_modtime.analysis.cells import held_cells
from tb_modtime.analysis.findings.finding import Finding
from tb_modtime.analysis.selection import Selected, Selection
from tb_modtime.analysis.steps import describe_steps
from tb_modtime.analysis.values import duration, percentage
from tb_modtime.attribute.intervals import sum_by
from tb_modtime.attribute.owners import Outside
from tb_modtime.trace.columns import Ints

NOTABLE_SHARE = 0.1  # of the steps' time
NOTABLE_NS = 5_000_000  # a one-off delay below this is within the noise of a busy machine
_SLOW_STEP_RATIO = 3
_NOTABLE_LOADING_NS = 1_000_000  # per step


def elapsed_ns(selected: Selected) -> Ints:
    """Of each selected step, until its device work has ended."""
    summary = selected.summary
    if summary.activity:
        return np.array([summary.activity[index].elapsed_ns for index in selected.step_indices])
    return np.array([summary.steps[index].wall_ns for index in selected.step_indices])


def slow_steps(selected: Selected) -> Iterator[Finding]:
    """Reported whichever module and phase are selected, as it spoils every mean."""
    summary = selected.summary
    is_working = np.array([not summary.steps[index].idle for index in selected.step_indices])
    indices, time_ns = np.array(selected.step_indices)[is_working], elapsed_ns(selected)[is_working]
    if len(indices) < 2:
        return
    usual_ns = int(np.sort(time_ns)[(len(indices) - 1) // 2])
    is_slow = (time_ns >= _SLOW_STEP_RATIO * usual_ns) & (time_ns >= usual_ns + NOTABLE_NS)
    excess_ns = int((time_ns[is_slow] - usual_ns).sum())
    if not excess_ns or excess_ns < NOTABLE_SHARE * time_ns.sum():
        return
    numbers = [summary.steps[index].number for index in indices[is_slow]]
    owner, owner_ns = _most_delayed(selected, indices[is_slow], indices[~is_slow])
    took = "took" if len(numbers) == 1 else "took up to"
    yield Finding(
        code="slow_step",
        title=f"Far slower than the rest: {describe_steps(numbers)}",
        evidence=(
            f"{describe_steps(numbers).capitalize()} {took} {duration(time_ns.max() / 1000)}, and "
            f"a usual step {duration(usual_ns / 1000)}. The largest difference, "
            f"{duration(owner_ns / 1000)}, is in {selected.owner_name(owner)}."
        ),
        advice=(
            "If this is start-up work, such as autotuning or compiling, leave it out of the means "
            "or give the schedule more warm-up. If it recurs, look at that step alone."
            + " A DataLoader with N workers that cannot keep up stalls about every Nth step."
            * (owner == Outside.DATA_LOADING)
        ),
        cost_us=excess_ns / 1000,
        recurs=False,
        module=selected.owner_key(owner),
        leave_out_steps=numbers,
    )


def _most_delayed(selected: Selected, slow: Ints, usual: Ints) -> tuple[int, float]:
    """The owner whose self time is furthest above its mean in the usual steps, on either clock."""
    cells = held_cells(Selected(selected.summary, Selection()))
    weight = np.isin(cells.step, slow) - np.isin(cells.step, usual) * (len(slow) / len(usual))
    shifted = cells.owner + len(Outside)
    host, device = (np.bincount(shifted, weight * it) for it in (cells.host_ns, cells.device_ns))
    # A host that waits for a slow kernel is as late as the kernel, so the device has priority.
    excess = device if 2 * device.max() > host.max() else host
    return int(excess.argmax()) - len(Outside), float(excess.max())


def data_stalls(selected: Selected) -> Iterator[Finding]:
    """With a device, loading is free for as long as the device has other work."""
    cells, summary, indices = held_cells(selected), selected.summary, selected.step_indices
    is_loading = cells.owner == Outside.DATA_LOADING
    by_step = sum_by(cells.step[is_loading], cells.host_ns[is_loading], len(summary.steps))
    table = np.array([by_step[indices], by_step[indices], elapsed_ns(selected)])
    if summary.activity:
        table[1] = np.minimum(table[0], [summary.activity[it].starved_ns for it in indices])
    # One wait far above all others may be the workers' start or a hiccup, so it alone is no proof.
    usual = table[:, np.argsort(table[1])]
    if len(indices) > 1 and usual[1, -1] > _SLOW_STEP_RATIO * usual[1, -2]:
        usual = usual[:, :-1]
    if usual[1].mean() < max(NOTABLE_SHARE * usual[2].mean(), _NOTABLE_LOADING_NS):
        return
    loading_ns, cost_ns, whole_ns = table.mean(axis=1).tolist()
    evidence = f"The loop waits {duration(loading_ns / 1000)} per step for a batch"
    if summary.activity:
        evidence += f", and the device is idle for {duration(cost_ns / 1000)} of that"
    yield Finding(
        code="data_stall",
        title="Starved by the DataLoader",
        evidence=f"{evidence}: {percentage(cost_ns, whole_ns)} of the step.",
        advice=(
            "Raise the DataLoader's num_workers, and set pin_memory=True for a GPU. If workers are "
            "already busy, decode and transform the data ahead of time."
        ),
        cost_us=round(cost_ns * len(indices)) / 1000,
        module=selected.owner_key(Outside.DATA_LOADING),
    )


def compiling(selected: Selected) -> Iterator[Finding]:
    """Reported whichever module is selected, as the time is taken from all of them."""
    cells = held_cells(Selected(selected.summary, Selection(steps=selected.selection.steps)))
    is_compiling = cells.owner == Outside.COMPILING
    if (cost_ns := int(cells.host_ns[is_compiling].sum())) < NOTABLE_NS:
        return
    numbers = [
        selected.summary.steps[index].number for index in np.unique(cells.step[is_compiling])
    ]
    yield Finding(
        code="compiling",
        title="torch.compile compiled during the recording",
        evidence=(
            f"It took {duration(cost_ns / 1000)}, {percentage(cost_ns, cells.host_ns.sum())} of "
            f"the host's time, in {describe_steps(numbers)}."
        ),
        advice=(
            "Record after the model has run once. If it compiles in later steps too, run with "
            "TORCH_LOGS=recompiles to see why: changing shapes are the usual cause."
        ),
        cost_us=cost_ns / 1000,
        recurs=False,
        module=selected.owner_key(Outside.COMPILING),
        leave_out_steps=numbers if len(numbers) < len(selected.step_indices) else [],
    )


def unrecorded_device(selected: Selected) -> Iterator[Finding]:
    summary = selected.summary
    if selected.has_device or not summary.environment.devices or summary.is_cut_off:
        return
    yield Finding(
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
        cost_us=None,
    )
