"""The rules that look at single calls, and so need the trace."""

from collections.abc import Iterator

import numpy as np

from tb_modtime.analysis.calls.names import short_name
from tb_modtime.analysis.findings.evidence import (
    HostSync,
    TinyKernels,
)
from tb_modtime.analysis.findings.of_steps import NOTABLE_SHARE
from tb_modtime.analysis.findings.problem import Problem, Suspect
from tb_modtime.analysis.places import costliest, owner_as_holder
from tb_modtime.analysis.subject import SelectedCalls
from tb_modtime.analysis.whatif.replay import Change, faster_during
from tb_modtime.attribute.calls.tree import CallKind
from tb_modtime.attribute.time.intervals import Cover
from tb_modtime.trace.columns import MISSING, Role
from tb_modtime.trace.dialects import ALLOCATOR_CALL

_TINY_KERNEL_NS = 10_000
_FEWEST_TINY_KERNELS = 50  # per step
_LONGEST_LAUNCH_GAP_NS = 200_000  # a longer pause has another cause than the cost of a launch


def host_syncs(traced: SelectedCalls) -> Iterator[Suspect]:
    """The fix is that no synchronise or copy waits for the device.

    The cost is the device's idle time after each wait, up to the length of that wait.
    """
    events, selected, calls = traced.events, traced.selected, traced.calls
    attribution = events.attribution
    is_blocking = np.isin(calls.span, attribution.graph.links.blocking_call)
    is_blocking[is_blocking] = ~events.trace.is_named(calls.span[is_blocking], ALLOCATOR_CALL)
    # The profiler itself synchronises after the last step.
    is_blocking[is_blocking] = attribution.steps.contains(events.start_ns(is_blocking))
    waits = np.flatnonzero(traced.is_selected & is_blocking)
    if not len(waits):
        return
    waited_ns, steps = calls.host_self_ns[waits], len(selected.step_indices)
    ended_ns = events.end_ns(waits)
    after_waits = Cover(ended_ns, np.minimum(ended_ns + waited_ns, events.trace.duration_ns))
    owner, worst = costliest(calls.owner, waits, waited_ns)
    cause = worst
    while (above := calls.parent[cause]) != MISSING and calls.kind[above] == CallKind.OPERATOR:
        if events.role[above] != Role.NONE:
            break
        cause = above
    problem = Problem(
        code="host_sync",
        evidence=HostSync(int(waited_ns.sum()) / 1000 / steps, short_name(events.name_of(cause))),
        cost_us=events.device_idle_ns(after_waits) / 1000,
        holder=owner_as_holder(selected, owner, "host"),
        example_us=events.time_range_us(cause),
    )
    change = Change(unblocked_calls=tuple(calls.span[waits].tolist()))
    yield Suspect(problem, lambda _: change)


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
    whole_ns = int(selected.step_ns.sum())
    if len(tiny) < _FEWEST_TINY_KERNELS * steps or gap_ns.sum() < NOTABLE_SHARE * whole_ns:
        return
    owner, worst = costliest(calls.owner, tiny, gap_ns)
    problem = Problem(
        code="tiny_kernels",
        evidence=TinyKernels(
            tiny_kernels=len(tiny) / steps,
            all_kernels=len(kernels) / steps,
            tiny_us=_TINY_KERNEL_NS / 1000,
            idle_us=int(gap_ns.sum()) / 1000 / steps,
            step_us=whole_ns / 1000 / steps,
        ),
        cost_us=int(gap_ns.sum()) / 1000,
        holder=owner_as_holder(selected, owner, "critical"),
        example_us=events.time_range_us(worst),
    )
    change = faster_during(events.attribution.graph, Cover(start_ns - gap_ns, start_ns))
    yield Suspect(problem, lambda _: change)
