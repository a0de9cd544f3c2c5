"""What a module spends its time on, and which side limits it."""

from dataclasses import replace
from typing import Any, Literal

import msgspec
import numpy as np

from tb_modtime.analysis.cells import held_cells
from tb_modtime.analysis.events import Events
from tb_modtime.analysis.kernels import kernels
from tb_modtime.analysis.names import short_name
from tb_modtime.analysis.operators import NO_SHAPES, OperatorRow, operators
from tb_modtime.analysis.selection import PHASE_NAMES, Result, Selection
from tb_modtime.attribute.calls import Kind
from tb_modtime.attribute.groups import Groups
from tb_modtime.attribute.intervals import Cover
from tb_modtime.attribute.owners import Phase
from tb_modtime.trace.columns import MISSING, Mask

_TOP_ROWS = 5
_NO_OPERATOR = "Python, launches and other code"


class Top(msgspec.Struct, frozen=True):
    name: str
    short_name: str
    calls: int | None
    time_us: float


class Bound(msgspec.Struct, frozen=True):
    by: Literal["host", "device"]
    device_us: float
    idle_us: float  # of the device, while the host was in the selection


class PhaseDetail(msgspec.Struct, frozen=True):
    phase: str | None
    operators: dict[str, list[Top]]  # by clock: those with the most self time
    kernels: list[Top]
    bound: Bound | None  # None without device work


class Inputs(msgspec.Struct, frozen=True):
    operator: str
    shapes: list[Any]
    types: list[str] | None
    calls: int


class Detail(Result, frozen=True):
    phases: list[PhaseDetail]
    inputs: list[Inputs]


def detail(events: Events, selection: Selection) -> Detail:
    """An outside row, such as the optimizer, has one part without a phase."""
    selected, held = events.select(selection)
    present = np.unique(events.calls.phase[held]).tolist()
    names = [selection.phase] if selection.phase else [PHASE_NAMES[it] for it in present]
    parts = [replace(selection, phase=name) for name in ([None] if None in names else names)]
    return Detail(
        **selected.header(*([] if events.shapes[0] else [NO_SHAPES])),
        phases=[_phase_detail(events, part) for part in parts],
        inputs=_inputs(events, held),
    )


def _phase_detail(events: Events, selection: Selection) -> PhaseDetail:
    table = operators(events, selection)
    rows = table.operators
    tree_us = int(held_cells(events.selected(selection)).host_ns.sum()) / 1000
    whole_us = min(tree_us, table.total.host_us or 0)
    rest_us = round(whole_us - sum(row.host_self_us for row in rows), 3)
    rest = Top(_NO_OPERATOR, _NO_OPERATOR, None, rest_us)
    return PhaseDetail(
        phase=selection.phase,
        operators={
            "host": _top(rows, "host_self_us", rest),
            "device": _top(rows, "device_self_us"),
        },
        kernels=[
            Top(row.name, row.short_name, row.calls, row.device_us)
            for row in kernels(events, selection).kernels[:_TOP_ROWS]
        ],
        bound=_bound(events, events.select(selection)[1]),
    )


def _top(rows: list[OperatorRow], figure: str, *more: Top) -> list[Top]:
    tops = [Top(row.name, row.short_name, row.calls, getattr(row, figure) or 0) for row in rows]
    return sorted((it for it in (*tops, *more) if it.time_us > 0), key=lambda it: -it.time_us)[
        :_TOP_ROWS
    ]


def _bound(events: Events, held: Mask) -> Bound | None:
    """Bound by the host if the device waits for it longer than it then works for it."""
    calls, axis = events.calls, events.attribution.axis
    device_ns = int(calls.device_ns[held].sum())
    if not device_ns:
        return None
    # The host is in the selection during its calls, except while in one below that is not held.
    below = np.flatnonzero(~held & ~calls.is_device & (calls.parent != MISSING))
    below = calls.span[below[held[calls.parent[below]]]]
    inside = calls.span[held & ~calls.is_device]
    outer, holes = (Cover(axis.start[it], axis.end[it]) for it in (inside, below))
    edges = np.unique(np.concatenate([outer.start, outer.end, holes.start, holes.end]))
    is_in = outer.contains(edges[:-1]) & ~holes.contains(edges[:-1])
    host = Cover(axis.time_ns(edges[:-1][is_in]), axis.time_ns(edges[1:][is_in]))
    idle_ns = int((host.end - host.start - events.device_busy.overlap(host.start, host.end)).sum())
    return Bound("host" if idle_ns > device_ns else "device", device_ns / 1000, idle_ns / 1000)


def _inputs(events: Events, held: Mask) -> list[Inputs]:
    """Of the first operator with a tensor in each forward call. Modules' own are not recorded."""
    calls, details = events.calls, events.trace.details
    is_forward = held & (calls.phase == Phase.FORWARD)
    entries = np.flatnonzero(is_forward & (calls.kind == Kind.MODULE))
    entries = entries[calls.depths(held & (calls.kind == Kind.MODULE))[entries] == 0]
    rows = events.first_with_tensor(entries)
    rows = rows[rows != MISSING]
    groups = Groups(events.name[rows], events.detail(rows))
    found = []
    for group in np.argsort(-groups.count(), kind="stable")[:_TOP_ROWS]:
        row = rows[groups.first[group : group + 1]]
        name, described = events.names[events.name[row[0]]], details[events.detail(row)[0]]
        count = int(groups.count()[group])
        found.append(Inputs(short_name(name), described.shapes or [], described.types, count))
    return found
