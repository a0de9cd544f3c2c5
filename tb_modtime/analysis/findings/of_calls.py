"""The rules that look at single calls, and so need the trace."""

import re
from collections.abc import Iterator

import numpy as np

from tb_modtime.analysis.calls.names import FP32_PRODUCT, short_name
from tb_modtime.analysis.critical import inflation_caveat, place_name
from tb_modtime.analysis.findings.finding import Finding, Suspect
from tb_modtime.analysis.findings.of_steps import NOTABLE_SHARE
from tb_modtime.analysis.subject import SelectedCalls
from tb_modtime.analysis.whatif.replay import Change, faster, faster_during
from tb_modtime.attribute.calls.tree import CallKind
from tb_modtime.attribute.events import Events
from tb_modtime.attribute.time.intervals import Cover
from tb_modtime.model.arrays import Groups, take
from tb_modtime.trace.columns import MISSING, Ints, Role
from tb_modtime.wording import duration, mean_calls, percentage

_TINY_KERNEL_NS = 10_000
_FEWEST_TINY_KERNELS = 50  # per step
_LONGEST_LAUNCH_GAP_NS = 200_000  # a longer pause has another cause than the cost of a launch
_LARGE_PRODUCT_NS = 100_000
_NOTABLE_PRODUCT_SHARE = 0.05
_FIRST_WITH_TENSOR_CORES = 7  # compute capability
_MATRIX_PRODUCT = re.compile(r"^aten::((add|b|badd|addb)?mm_?|matmul|linear|_addmm_activation)\Z")


def host_syncs(traced: SelectedCalls) -> Iterator[Suspect]:
    """The fix is that no synchronise or copy waits for the device.

    The cost is the device's idle time after each wait, up to the length of that wait.
    """
    events, selected, calls = traced.events, traced.selected, traced.calls
    attribution = events.attribution
    is_blocking = np.isin(calls.span, attribution.graph.links.blocking_call)
    # The profiler itself synchronises after the last step.
    is_blocking[is_blocking] = attribution.steps.contains(events.start_ns(is_blocking))
    waits = np.flatnonzero(traced.is_selected & is_blocking)
    if not len(waits):
        return
    waited_ns, steps = calls.host_self_ns[waits], len(selected.step_indices)
    ended_ns = events.end_ns(waits)
    after_waits = Cover(ended_ns, np.minimum(ended_ns + waited_ns, events.trace.duration_ns))
    owner, worst = _worst(events, waits, waited_ns)
    cause = worst
    while (above := calls.parent[cause]) != MISSING and calls.kind[above] == CallKind.OPERATOR:
        if events.role[above] != Role.NONE:
            break
        cause = above
    finding = Finding(
        code="host_sync",
        title="The host blocks until the device has caught up",
        evidence=(
            f"The host waits for {duration(waited_ns.sum() / 1000 / steps)} per step in "
            f"synchronises and blocking copies. The largest part is in "
            f"{place_name(selected.rows, owner)}, from {short_name(events.name_of(cause))}."
        ),
        advice=(
            "After each wait the device has nothing queued. Keep values on the device: avoid "
            ".item(), .cpu(), nonzero() and branching on a tensor, and copy from pinned memory "
            "with non_blocking=True."
        ),
        cost_us=events.device_idle_ns(after_waits) / 1000,
        module=selected.row_key(owner),
        clock="host",
        example_us=events.time_range_us(cause),
    )
    change = Change(unblocked_calls=tuple(calls.span[waits].tolist()))
    yield Suspect(finding, lambda _: change)


def tiny_kernels(traced: SelectedCalls) -> Iterator[Suspect]:
    """The fix is that the host spends no time on them while the device waits for their launch."""
    events, selected, calls = traced.events, traced.selected, traced.calls
    busy, is_launched = events.device_busy, calls.parent != MISSING
    kernels = np.flatnonzero(traced.is_selected & (calls.kind == CallKind.KERNEL) & is_launched)
    tiny = kernels[calls.device_ns[kernels] < _TINY_KERNEL_NS]
    tiny = tiny[events.role[calls.parent[tiny]] != Role.GRAPH_LAUNCH]
    start_ns, steps = events.start_ns(tiny), len(selected.step_indices)
    stretch = np.searchsorted(busy.start, start_ns, "right") - 1
    idle_since = np.where(stretch > 0, busy.end[stretch - 1], start_ns)
    gap_ns = start_ns - idle_since
    waits_for_launch = (busy.start[stretch] == start_ns) & (gap_ns <= _LONGEST_LAUNCH_GAP_NS)
    waits_for_launch &= events.end_ns(calls.parent[tiny]) > idle_since
    gap_ns[~waits_for_launch] = 0
    whole_ns = int(selected.elapsed_ns.sum())
    if len(tiny) < _FEWEST_TINY_KERNELS * steps or gap_ns.sum() < NOTABLE_SHARE * whole_ns:
        return
    owner, worst = _worst(events, tiny, gap_ns)
    finding = Finding(
        code="tiny_kernels",
        title="Many tiny kernels keep the device waiting",
        evidence=(
            f"{round(len(tiny) / steps):,} of {round(len(kernels) / steps):,} kernels per "
            f"step run for under {duration(_TINY_KERNEL_NS / 1000)}. The device idles "
            f"{duration(gap_ns.sum() / 1000 / steps)} per step for their launches, "
            f"{percentage(gap_ns.sum(), whole_ns)} of the step. The largest part is in "
            f"{selected.row_name(owner)}."
        ),
        advice=(
            "Launch fewer kernels: use torch.compile, CUDA graphs, a fused optimizer or a larger "
            f"batch. {inflation_caveat(selected.summary)}"
        ),
        cost_us=int(gap_ns.sum()) / 1000,
        module=selected.row_key(owner),
        example_us=events.time_range_us(worst),
    )
    change = faster_during(events.attribution.graph, Cover(start_ns - gap_ns, start_ns))
    yield Suspect(finding, lambda _: change)


def fp32_products(traced: SelectedCalls) -> Iterator[Suspect]:
    events, selected, calls = traced.events, traced.selected, traced.calls
    trace = events.trace
    if (trace.environment.compute_major or _FIRST_WITH_TENSOR_CORES) < _FIRST_WITH_TENSOR_CORES:
        return
    is_large = (calls.device_ns >= _LARGE_PRODUCT_NS) & (calls.issuer != MISSING)
    products = np.flatnonzero(traced.is_selected & is_large)
    products = products[trace.is_named(calls.span[products], FP32_PRODUCT)]
    products = products[trace.is_named(take(calls.span, calls.issuer[products]), _MATRIX_PRODUCT)]
    time_ns, whole_ns = calls.device_ns[products], int(selected.elapsed_ns.sum())
    if not len(products) or time_ns.sum() < _NOTABLE_PRODUCT_SHARE * whole_ns:
        return
    owner, worst = _worst(events, products, time_ns)
    steps = len(selected.step_indices)
    finding = Finding(
        code="fp32_matmul",
        title="Large fp32 matrix products do not use tensor cores",
        evidence=(
            f"{mean_calls(len(products) / steps)} kernels per step, such as "
            f"{short_name(events.name_of(worst))}, take "
            f"{duration(time_ns.sum() / 1000 / steps)}, {percentage(time_ns.sum(), whole_ns)} of "
            f"the step. The largest part is in {selected.row_name(owner)}."
        ),
        advice=(
            "Use torch.autocast or, from the A100 on, torch.set_float32_matmul_precision('high'). "
            "Both lower the precision, so check the results."
        ),
        cost_us=int(time_ns.sum()) / 1000,
        module=selected.row_key(owner),
        clock="device",
        example_us=events.time_range_us(worst),
    )
    graph = events.attribution.graph
    change = faster(graph, np.isin(graph.pieces.span, calls.span[products]))
    yield Suspect(finding, lambda _: change, stands_without_gain=True)


def _worst(events: Events, among: Ints, cost_ns: Ints) -> tuple[int, int]:
    """The owner with the largest cost, and its costliest call."""
    owners = Groups(events.calls.owner[among])
    is_theirs = owners.of_entry == owners.sum(cost_ns).argmax()
    call = int(among[is_theirs][cost_ns[is_theirs].argmax()])
    return int(events.calls.owner[call]), call
