"""What a module spends its time on, and which side limits it."""

from dataclasses import replace
from typing import Any

import msgspec
import numpy as np

from tb_modtime.analysis.calls.kernels import kernel_rows
from tb_modtime.analysis.calls.names import short_name
from tb_modtime.analysis.selection import Result
from tb_modtime.analysis.subject import SelectedCalls, Subject
from tb_modtime.attribute.calls.tree import CallKind
from tb_modtime.attribute.time.intervals import Cover
from tb_modtime.model.arrays import Groups
from tb_modtime.model.measurements import PHASE_NAMES, Clock, Phase, PhaseName, WorkClock
from tb_modtime.notes.calls import NO_SHAPES
from tb_modtime.options.common import SelectionOptions
from tb_modtime.trace.columns import MISSING, Ints
from tb_modtime.trace.numbering import Numbering

_TOP_ROWS = 5
_NO_OPERATOR = "Python, launches and other code"


class Top(msgspec.Struct, frozen=True):
    name: str
    short_name: str
    calls: int | None
    time_us: float


class Bound(msgspec.Struct, frozen=True):
    by: WorkClock
    device_us: float
    idle_us: float  # of the device, while the host was in the selection


class PhaseDetail(msgspec.Struct, frozen=True):
    phase: PhaseName | None
    operators: dict[Clock, list[Top]]  # those with the most self time
    kernels: list[Top]
    bound: Bound | None  # None without device work


class Inputs(msgspec.Struct, frozen=True):
    operator: str
    shapes: list[Any]
    types: list[str] | None
    calls: int


class RowDetail(Result, frozen=True):
    phases: list[PhaseDetail]
    inputs: list[Inputs]


def detail(subject: Subject, options: SelectionOptions) -> RowDetail:
    """An outside row, such as the optimizer, has one entry without a phase."""
    traced = subject.in_trace()
    events, selection = traced.events, traced.selected.selection
    phases: list[PhaseName | None] = [selection.phase]
    if selection.phase is None:
        present = np.unique(traced.calls.phase[traced.is_selected]).tolist()
        phases = [None] if Phase.NONE in present else [PHASE_NAMES[phase] for phase in present]
    notes = [] if events.shapes[0] else [NO_SHAPES]
    return RowDetail(
        **traced.selected.header(*notes),
        phases=[
            _phase_detail(SelectedCalls(events, replace(selection, phase=phase)))
            for phase in phases
        ],
        inputs=_inputs(traced),
    )


def _phase_detail(traced: SelectedCalls) -> PhaseDetail:
    calls = traced.calls
    listed = np.flatnonzero(traced.is_selected & (calls.kind == CallKind.OPERATOR))
    groups = Groups(traced.events.name[listed])

    def operators(time_ns: Ints) -> list[Top]:
        names = map(traced.events.name_of, listed[groups.first].tolist())
        sums_us = (groups.sum(time_ns[listed]) / 1000).tolist()
        return [
            Top(name, short_name(name), count, time_us)
            for name, count, time_us in zip(names, groups.count().tolist(), sums_us, strict=True)
        ]

    def with_rest(clock: Clock, time_ns: Ints) -> list[Top]:
        rest_ns = traced.selected.times.time_ns[clock].sum() - time_ns[listed].sum()
        return [*operators(time_ns), Top(_NO_OPERATOR, _NO_OPERATOR, None, int(rest_ns) / 1000)]

    device_self_ns, critical_self_ns = (
        calls.device_self_ns(np.where(traced.is_selected, time_ns, 0))
        for time_ns in (calls.device_ns, calls.critical_ns)
    )
    return PhaseDetail(
        phase=traced.selected.selection.phase,
        operators={
            "host": _longest(with_rest("host", calls.in_tree_ns)),
            "device": _longest(operators(device_self_ns)),
            "critical": _longest(with_rest("critical", critical_self_ns)),
        },
        kernels=[
            Top(row.name, row.short_name, row.calls, row.device_us)
            for row in kernel_rows(traced)[:_TOP_ROWS]
        ],
        bound=_bound(traced),
    )


def _longest(rows: list[Top]) -> list[Top]:
    with_time = [row for row in rows if row.time_us > 0]
    return sorted(with_time, key=lambda row: -row.time_us)[:_TOP_ROWS]


def _bound(traced: SelectedCalls) -> Bound | None:
    """Bound by the host if the device waits for it longer than it then works for it."""
    calls, is_selected, axis = traced.calls, traced.is_selected, traced.events.attribution.axis
    device_ns = int(calls.device_ns[is_selected].sum())
    if not device_ns:
        return None
    # The host is in the selection during its calls, except while in one below that is not selected.
    below = np.flatnonzero(~is_selected & ~calls.is_device & (calls.parent != MISSING))
    below = calls.span[below[is_selected[calls.parent[below]]]]
    inside = calls.span[is_selected & ~calls.is_device]
    outer, holes = (Cover(axis.start[spans], axis.end[spans]) for spans in (inside, below))
    edges = np.unique(np.concatenate([outer.start, outer.end, holes.start, holes.end]))
    is_in = outer.contains(edges[:-1]) & ~holes.contains(edges[:-1])
    host = Cover(axis.time_ns(edges[:-1][is_in]), axis.time_ns(edges[1:][is_in]))
    idle_ns = traced.events.device_idle_ns(host)
    return Bound("host" if idle_ns > device_ns else "device", device_ns / 1000, idle_ns / 1000)


def _inputs(traced: SelectedCalls) -> list[Inputs]:
    """Of the first operator with a tensor in each forward call. Modules' own are not recorded."""
    events, calls = traced.events, traced.calls
    is_module = traced.is_selected & (calls.kind == CallKind.MODULE)
    is_outermost = is_module & (calls.depths(is_module) == 0)
    first = events.first_with_tensor(np.flatnonzero(is_outermost & (calls.phase == Phase.FORWARD)))
    first = first[first != MISSING]
    details = events.detail(first)
    # Details also differ in strides and values, which are not shown.
    used, of_first = np.unique(details, return_inverse=True)
    shown = (
        repr((each.shapes, each.types)) for each in map(events.trace.details.__getitem__, used)
    )
    groups = Groups(events.name[first], Numbering().column(shown)[of_first])
    counts, inputs = groups.count(), []
    for group in np.argsort(-counts, kind="stable")[:_TOP_ROWS]:
        example = int(groups.first[group])
        name, described = events.name_of(first[example]), events.trace.details[details[example]]
        inputs.append(
            Inputs(short_name(name), described.shapes or [], described.types, int(counts[group]))
        )
    return inputs
