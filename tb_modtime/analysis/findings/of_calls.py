"""The rules that look at single calls, and so need the trace."""

import re
from collections.abc import Iterator

import numpy as np

from tb_modtime.analysis.events import Events
from tb_modtime.analysis.findings.finding import Finding
from tb_modtime.analysis.findings.of_steps import NOTABLE_NS, NOTABLE_SHARE, elapsed_ns
from tb_modtime.analysis.names import FP32_PRODUCT, short_name
from tb_modtime.analysis.selection import Selected
from tb_modtime.analysis.values import duration, mean_calls, percentage
from tb_modtime.attribute.calls import Kind
from tb_modtime.attribute.groups import Groups
from tb_modtime.attribute.intervals import Cover, take
from tb_modtime.trace.columns import MISSING, Ints, Mask, Role
from tb_modtime.trace.notes import counted

_SLOW_CALL_RATIO = 10
_NOTABLE_WAIT_SHARE = 0.02
_TINY_KERNEL_NS = 10_000
_FEWEST_TINY_KERNELS = 50  # per step
_LONGEST_LAUNCH_GAP_NS = 200_000  # a longer pause has another cause than the cost of a launch
_LARGE_PRODUCT_NS = 100_000
_NOTABLE_PRODUCT_SHARE = 0.05
_FIRST_WITH_TENSOR_CORES = 7  # compute capability
_MATRIX_PRODUCT = re.compile(r"^aten::((add|b|badd|addb)?mm_?|matmul|linear|_addmm_activation)\Z")


def slow_first_call(events: Events, selected: Selected, held: Mask) -> Iterator[Finding]:
    calls = events.calls
    waits = events.role == Role.SYNCHRONIZE
    waits[calls.parent[(events.role == Role.COPY) & (calls.parent != MISSING)]] = True
    host_ns = calls.totals(calls.host_self_ns * ~waits)
    rows = np.flatnonzero(np.isin(calls.kind, (Kind.OPERATOR, Kind.MODULE)))
    least_ns = max(NOTABLE_NS, NOTABLE_SHARE * elapsed_ns(selected).sum())
    rows = rows[np.isin(events.name[rows], events.name[rows[host_ns[rows] >= least_ns]])]
    rows = rows[np.argsort(events.start_ns(rows), kind="stable")]
    shaped = events.first_with_tensor(rows)
    shape = np.where(shaped == MISSING, MISSING, events.shapes[1][events.detail(shaped)])
    # On a device, the host's time does not depend on the size of the inputs.
    groups = Groups(events.name[rows], shape * (not selected.has_device))
    first = rows[groups.first]
    is_later = rows != first[groups.of_row]
    later_ns = groups.most(host_ns[rows] * is_later)
    # On the CPU a first call may just be a large one, unless it is known to have been repeated.
    is_alike = selected.has_device | (shape != MISSING)
    is_in_later_step = calls.step[rows] != calls.step[first][groups.of_row]
    is_likely = (calls.kind[rows] == Kind.MODULE) | is_in_later_step
    is_likely &= calls.owner[rows] == calls.owner[first][groups.of_row]
    alike, likely = (groups.sum((it & is_later).astype(np.int64)) for it in (is_alike, is_likely))
    excess_ns = host_ns[first] - later_ns
    is_slow = held[first] & ((alike > 0) | (likely > 1))
    is_slow &= (host_ns[first] >= _SLOW_CALL_RATIO * later_ns) & (excess_ns >= least_ns)
    if not is_slow.any():
        return
    # The calls around a slow one are slow too. The shortest that explains most of it is the cause.
    suspects = np.flatnonzero(is_slow & (2 * excess_ns >= excess_ns[is_slow].max()))
    group = suspects[np.lexsort((-first[suspects], host_ns[first[suspects]]))[0]]
    row, later = first[group], int(groups.count()[group]) - 1
    place = selected.owner_name(calls.owner[row])
    name = place if calls.kind[row] == Kind.MODULE else short_name(events.names[events.name[row]])
    step = events.summary.steps[calls.step[row]].number
    yield Finding(
        code="slow_first_call",
        title=f"The first call of {name} is far slower than the rest",
        evidence=(
            f"It took {duration(host_ns[row] / 1000)} on the host, in {place}. "
            f"The {counted(later, 'later call')} took at most {duration(later_ns[group] / 1000)}."
            + " Its inputs may have been larger: record_shapes=True would tell."
            * (not alike[group])
        ),
        advice=(
            "This is usually one-off work: loading a library, autotuning or compiling. Record "
            "after a warm-up step, so that it stays out of the means."
        ),
        cost_us=int(excess_ns[group]) / 1000,
        recurs=False,
        module=selected.owner_key(calls.owner[row]),
        example_us=_when(events, row),
        leave_out_steps=[step] if len(selected.step_indices) > 1 else [],
    )


def host_syncs(events: Events, selected: Selected, held: Mask) -> Iterator[Finding]:
    """A wait costs the device's idle time after it, for as long as the host had been ahead."""
    calls = events.calls
    rows = np.flatnonzero(held & (calls.owner >= 0) & (events.role == Role.SYNCHRONIZE))
    # A copy to pageable memory waits in the copy itself, and leaves nothing for the call after it.
    copy = np.maximum(rows - 2, 0)
    is_copy = (events.role[rows - 1] == Role.COPY) & (calls.parent[copy] == calls.parent[rows])
    waited_ns = calls.host_self_ns[rows] + calls.host_self_ns[copy] * is_copy
    whole_ns, steps = int(elapsed_ns(selected).sum()), len(selected.step_indices)
    ended_ns = events.end_ns(rows)
    lead = Cover(ended_ns, np.minimum(ended_ns + waited_ns, events.trace.duration_ns))
    idle_ns = int((lead.end - lead.start - events.device_busy.overlap(lead.start, lead.end)).sum())
    if not selected.has_device or not idle_ns or idle_ns < _NOTABLE_WAIT_SHARE * whole_ns:
        return
    owner, worst = _worst(events, rows, waited_ns)
    cause = worst
    while (above := calls.parent[cause]) != MISSING and calls.kind[above] == Kind.OPERATOR:
        if events.role[above] != Role.NONE:
            break
        cause = above
    yield Finding(
        code="host_sync",
        title="The host waits for the device inside a module",
        evidence=(
            f"Waits take {duration(waited_ns.sum() / 1000 / steps)} per step, and the device then "
            f"idles for {duration(idle_ns / 1000 / steps)}: {percentage(idle_ns, whole_ns)} of the "
            f"step. The largest part is in {selected.owner_name(owner)}, from "
            f"{short_name(events.names[events.name[cause]])}."
        ),
        advice=(
            "After each wait the device has nothing queued. Keep values on the device: avoid "
            ".item(), .cpu(), nonzero() and branching on a tensor, and copy with non_blocking=True."
        ),
        cost_us=idle_ns / 1000,
        module=selected.owner_key(owner),
        example_us=_when(events, cause),
    )


def tiny_kernels(events: Events, selected: Selected, held: Mask) -> Iterator[Finding]:
    """The cost is the time that the device sat idle just before each, waiting for its launch."""
    calls, busy = events.calls, events.device_busy
    kernels = np.flatnonzero(held & (calls.kind == Kind.KERNEL) & (calls.parent != MISSING))
    rows = kernels[calls.device_ns[kernels] < _TINY_KERNEL_NS]
    rows = rows[events.role[calls.parent[rows]] != Role.GRAPH_LAUNCH]
    start_ns, steps = events.start_ns(rows), len(selected.step_indices)
    stretch = np.searchsorted(busy.start, start_ns, "right") - 1
    idle_since = np.where(stretch > 0, busy.end[stretch - 1], start_ns)
    gap_ns = start_ns - idle_since
    gap_ns *= (busy.start[stretch] == start_ns) & (gap_ns <= _LONGEST_LAUNCH_GAP_NS)
    gap_ns *= events.end_ns(calls.parent[rows]) > idle_since
    whole_ns = int(elapsed_ns(selected).sum())
    if len(rows) < _FEWEST_TINY_KERNELS * steps or gap_ns.sum() < NOTABLE_SHARE * whole_ns:
        return
    owner, worst = _worst(events, rows, gap_ns)
    yield Finding(
        code="tiny_kernels",
        title="Many tiny kernels keep the device waiting",
        evidence=(
            f"{mean_calls(len(rows) / steps)} of {mean_calls(len(kernels) / steps)} kernels per "
            f"step run for under {duration(_TINY_KERNEL_NS / 1000)}. The device idles "
            f"{duration(gap_ns.sum() / 1000 / steps)} per step for their launches, "
            f"{percentage(gap_ns.sum(), whole_ns)} of the step. The largest part is in "
            f"{selected.owner_name(owner)}."
        ),
        advice=(
            "Launch less: use torch.compile, CUDA graphs, a fused optimizer or a larger batch. "
            "Profiling slows launches down, above all with_stack=True, so the real gap is less."
        ),
        cost_us=int(gap_ns.sum()) / 1000,
        module=selected.owner_key(owner),
        example_us=_when(events, worst),
    )


def fp32_products(events: Events, selected: Selected, held: Mask) -> Iterator[Finding]:
    calls, trace = events.calls, events.trace
    if (trace.environment.compute_major or _FIRST_WITH_TENSOR_CORES) < _FIRST_WITH_TENSOR_CORES:
        return
    rows = np.flatnonzero(held & (calls.device_ns >= _LARGE_PRODUCT_NS) & (calls.issuer != MISSING))
    rows = rows[trace.is_named(calls.span[rows], FP32_PRODUCT)]
    rows = rows[trace.is_named(take(calls.span, calls.issuer[rows]), _MATRIX_PRODUCT)]
    time_ns, whole_ns = calls.device_ns[rows], int(elapsed_ns(selected).sum())
    if not len(rows) or time_ns.sum() < _NOTABLE_PRODUCT_SHARE * whole_ns:
        return
    owner, worst = _worst(events, rows, time_ns)
    steps = len(selected.step_indices)
    yield Finding(
        code="fp32_matmul",
        title="Large fp32 matrix products do not use tensor cores",
        evidence=(
            f"{mean_calls(len(rows) / steps)} kernels per step, such as "
            f"{short_name(events.names[events.name[worst]])}, take "
            f"{duration(time_ns.sum() / 1000 / steps)}, {percentage(time_ns.sum(), whole_ns)} of "
            f"the step. The largest part is in {selected.owner_name(owner)}."
        ),
        advice=(
            "Use torch.autocast or, from the A100 on, torch.set_float32_matmul_precision('high'). "
            "Both lower the precision, so check the results."
        ),
        cost_us=int(time_ns.sum()) / 1000,
        module=selected.owner_key(owner),
        example_us=_when(events, worst),
    )


def _worst(events: Events, rows: Ints, cost_ns: Ints) -> tuple[int, int]:
    """The owner with the largest cost, and its costliest call."""
    owners = Groups(events.calls.owner[rows])
    is_theirs = owners.of_row == owners.sum(cost_ns).argmax()
    row = int(rows[is_theirs][cost_ns[is_theirs].argmax()])
    return int(events.calls.owner[row]), row


def _when(events: Events, row: int) -> tuple[float, float]:
    spans, span = events.trace.spans, events.calls.span[row]
    return int(spans.start_ns[span]) / 1000, int(spans.end_ns[span]) / 1000
