"""The rules that look for slow calls into the device's runtime."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from tb_modtime.analysis.calls.names import short_name
from tb_modtime.analysis.findings.evidence import AllocatorStall, SlowLaunch
from tb_modtime.analysis.findings.of_steps import NOTABLE_NS, NOTABLE_SHARE
from tb_modtime.analysis.findings.problem import Problem, Suspect
from tb_modtime.analysis.findings.recurrence import may_come_back
from tb_modtime.analysis.places import costliest, owner_as_holder
from tb_modtime.analysis.subject import SelectedCalls
from tb_modtime.analysis.whatif.replay import Change, faster_during
from tb_modtime.attribute.calls.tree import CallKind
from tb_modtime.attribute.time.intervals import Cover
from tb_modtime.trace.columns import MISSING, Role
from tb_modtime.trace.dialects import ALLOCATOR_CALL


def allocator_stalls(traced: SelectedCalls) -> Iterator[Suspect]:
    """The fix is that the allocator's calls take no time, and wait for nothing."""
    events, selected, calls = traced.events, traced.selected, traced.calls
    stalls = np.flatnonzero(traced.is_selected & (calls.kind == CallKind.RUNTIME))
    stalls = stalls[events.trace.is_named(calls.span[stalls], ALLOCATOR_CALL)]
    stalls = stalls[events.attribution.steps.contains(events.start_ns(stalls))]
    stalls = stalls[np.isin(events.trace.spans.thread[calls.span[stalls]], events.working_threads)]
    if not (time_ns := calls.host_self_ns[stalls]).any():
        return
    by_name: Counter[str] = Counter()
    for call, each_ns in zip(stalls.tolist(), time_ns.tolist(), strict=True):
        by_name[events.name_of(call)] += each_ns
    owner, worst = costliest(calls.owner, stalls, time_ns)
    steps = len(selected.step_indices)
    problem = Problem(
        code="allocator_stall",
        evidence=AllocatorStall(
            calls=len(stalls) / steps,
            names=[name for name, _ in by_name.most_common(2)],
            time_us=int(time_ns.sum()) / 1000 / steps,
            step_us=float(selected.step_ns.mean()) / 1000,
        ),
        cost_us=int(time_ns.sum()) / 1000,
        holder=owner_as_holder(selected, owner, "host"),
        example_us=events.time_range_us(worst),
    )
    during = Cover(events.start_ns(stalls), events.end_ns(stalls))
    change = faster_during(events.attribution.graph, during)
    change += Change(unblocked_calls=tuple(calls.span[stalls].tolist()))
    # A short range may be little of the step, and yet consist of these calls.
    held_ns = calls.critical_ns[stalls].sum()
    is_much = held_ns >= max(NOTABLE_NS, NOTABLE_SHARE * selected.times.time_ns["critical"].sum())
    yield Suspect(problem, lambda _: change, stands_without_gain=bool(is_much))


def slow_launches(traced: SelectedCalls) -> Iterator[Suspect]:
    """Launches that keep the host at work, and the device idle, before a kernel's first run."""
    events, selected, calls = traced.events, traced.selected, traced.calls
    kernels = np.flatnonzero((calls.kind == CallKind.KERNEL) & (calls.parent != MISSING))
    kernels = kernels[np.argsort(events.start_ns(kernels), kind="stable")]
    kernels = kernels[np.unique(events.name[kernels], return_index=True)[1]]
    launches = calls.parent[kernels]
    is_slow = traced.is_selected[launches] & (calls.critical_ns[launches] >= NOTABLE_NS)
    is_slow &= events.role[launches] != Role.GRAPH_LAUNCH
    launches, first = np.unique(launches[is_slow], return_index=True)
    kernels = kernels[is_slow][first]
    start_ns = events.start_ns(launches)
    end_ns = np.maximum(np.minimum(events.end_ns(launches), events.start_ns(kernels)), start_ns)
    idle_ns = end_ns - start_ns - events.device_busy.overlap(start_ns, end_ns)
    if not (is_long := idle_ns >= NOTABLE_NS).any():
        return
    launches, kernels, idle_ns = launches[is_long], kernels[is_long], idle_ns[is_long]
    owner, worst = costliest(calls.owner, launches, idle_ns)
    steps = sorted({events.summary.steps[step].number for step in calls.step[launches].tolist()})
    problem = Problem(
        code="slow_launch",
        evidence=SlowLaunch(
            launches=len(launches),
            time_us=int(idle_ns.sum()) / 1000,
            kernel=short_name(events.name_of(int(kernels[launches == worst][0]))),
        ),
        cost_us=int(idle_ns.sum()) / 1000,
        recurs=False,
        holder=owner_as_holder(selected, owner, "host"),
        example_us=events.time_range_us(worst),
        delayed_steps=steps if len(steps) < len(selected.step_indices) else [],
        may_come_back=may_come_back(selected, steps),
    )
    change = faster_during(events.attribution.graph, Cover(start_ns[is_long], end_ns[is_long]))
    yield Suspect(problem, lambda _: change)
