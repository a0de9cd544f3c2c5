"""Calls added up by name, as in torch's `key_averages().table()`.

Self host time leaves out the operators and runtime calls inside a call. Self device time is that
of the kernels and copies that it launched itself; a launch in no operator or range keeps its own.
Totals count only what is selected, so a backward node's leaves out the other modules that it
recomputes. As in torch, an operator that calls itself counts twice in its total, and the host's
total also has threads that only wait and calls outside the steps. The device's equals the tree's.
"""

from collections.abc import Callable, Iterator
from typing import Any

import msgspec
import numpy as np

from tb_modtime.analysis.calls.names import distinct_short_names
from tb_modtime.analysis.calls.times import DEVICE_KINDS, KIND_NAMES, CallTimes, KindName, has_kind
from tb_modtime.analysis.selection import Result, Selected
from tb_modtime.analysis.subject import SelectedCalls, Subject
from tb_modtime.attribute.events import Events
from tb_modtime.model.arrays import Groups
from tb_modtime.model.measurements import WorkClock
from tb_modtime.notes.calls import (
    NO_SHAPES,
    NO_STACKS,
    SITES_ARE_FUNCTIONS,
    host_total_differs,
    nested_calls,
    unlisted_device_time,
    unlisted_host_time,
)
from tb_modtime.notes.cost import operators_as_recorded
from tb_modtime.notes.note import Note
from tb_modtime.options.calls import Grouping, OperatorOptions, OperatorSort
from tb_modtime.options.common import choose_clock
from tb_modtime.trace.columns import MISSING, Ints

_NOTABLE_DIFFERENCE = 0.01
_NOTABLE_UNLISTED_HOST_SHARE = 1 / 3


class CallSpan(msgspec.Struct, frozen=True):
    call: int  # as the list of calls and the timeline number it
    start_us: float  # from the trace's first event
    end_us: float


class OperatorRow(msgspec.Struct, frozen=True, kw_only=True):
    name: str
    short_name: str
    kind: KindName
    shapes: list[Any] | None = None  # these three are set only when the rows are grouped by them
    module: str | None = None
    site: str | None = None
    calls: int
    host_us: float
    host_self_us: float
    device_us: float | None
    device_self_us: float | None
    example: CallSpan  # one of the calls that the row adds up


class OperatorTotal(msgspec.Struct, frozen=True):
    """Self times of all the selection's calls, listed or not. Percentages are of these."""

    host_us: float | None
    device_us: float | None


class Operators(Result, frozen=True):
    group_by: Grouping
    operators: list[OperatorRow]
    total: OperatorTotal


def operators(subject: Subject, options: OperatorOptions) -> Operators:
    traced = subject.in_trace()
    selected, times = traced.selected, CallTimes(traced)
    clock = choose_clock(options.clock, has_device=selected.summary.has_device)
    listed = np.flatnonzero(traced.is_selected & has_kind(traced, options.kinds))
    rows = _operator_rows(traced, times, listed, options.group_by)
    total = OperatorTotal(None, None)
    notes = _grouping_notes(traced.events, options.group_by)
    if not selected.is_unseen:
        host_us = times.all_host_ns / 1000
        total = OperatorTotal(host_us, selected.device_us(times.on_device.sum()))
        notes += _host_notes(traced, subject.in_the_tree(), listed, host_us)
        notes += _device_notes(rows, total.device_us)
        notes += _nesting_notes(rows, total)
    return Operators(
        **selected.header(*notes),
        group_by=options.group_by,
        operators=_sorted(rows, options.sort, clock),
        total=total,
    )


def _operator_rows(
    traced: SelectedCalls, times: CallTimes, listed: Ints, group_by: Grouping
) -> list[OperatorRow]:
    """The most self time first: on the device, and then on the host."""
    events, selected, kind = traced.events, traced.selected, traced.calls.kind
    split = _split_key(events, listed, group_by)
    groups = Groups(events.name[listed], kind[listed].astype(np.int64), split)
    host, host_self, device, device_self = (
        groups.sum(time_ns[listed])
        for time_ns in (times.host, times.host_self, times.device, times.device_self)
    )
    count = groups.count()
    short_names = distinct_short_names(map(events.name_of, listed[groups.first].tolist()))

    def split_field(key: int) -> dict[str, Any]:
        if key == MISSING:
            return {}
        if group_by == "module":
            return {"module": selected.row_name(key)}
        if group_by == "shape":
            return {"shapes": events.shapes[0][key]}
        return {"site": events.sites[0][key]}

    def row(group: int) -> OperatorRow:
        first = groups.first[group]
        call = int(listed[first])
        name = events.name_of(call)
        return OperatorRow(
            name=name,
            short_name=short_names[name],
            kind=KIND_NAMES[kind[call]],
            calls=int(count[group]),
            host_us=int(host[group]) / 1000,
            host_self_us=int(host_self[group]) / 1000,
            device_us=selected.device_us(device[group]),
            device_self_us=selected.device_us(device_self[group]),
            example=CallSpan(call, *events.time_range_us(call)),
            **split_field(int(split[first])),
        )

    return list(map(row, np.lexsort((-host_self, -device_self)).tolist()))


def _split_key(events: Events, listed: Ints, group_by: Grouping) -> Ints:
    if group_by == "shape":
        return events.shapes[1][events.detail(listed)]
    if group_by == "module":
        return events.calls.owner[listed]
    return events.sites[1][listed] if group_by == "site" else np.full(len(listed), MISSING)


def _sorted(rows: list[OperatorRow], sort: OperatorSort, clock: WorkClock) -> list[OperatorRow]:
    keys: dict[OperatorSort, Callable[[OperatorRow], Any]] = {
        "self": lambda row: -getattr(row, f"{clock}_self_us"),
        "total": lambda row: -getattr(row, f"{clock}_us"),
        "mean": lambda row: -getattr(row, f"{clock}_us") / row.calls,
        "calls": lambda row: -row.calls,
        "name": lambda row: row.short_name,
    }
    return sorted(rows, key=keys[sort])


def _grouping_notes(events: Events, group_by: Grouping) -> list[Note]:
    if group_by == "shape" and not events.shapes[0]:
        return [NO_SHAPES]
    if group_by == "site":
        return [NO_STACKS if (events.sites[1] == MISSING).all() else SITES_ARE_FUNCTIONS]
    return []


def _nesting_notes(rows: list[OperatorRow], total: OperatorTotal) -> Iterator[Note]:
    """Only a row that counts some time twice can have more than all the time there is."""
    for row in rows:
        if row.host_us > (total.host_us or 0) or (row.device_us or 0) > (total.device_us or 0):
            yield nested_calls(row.short_name)
            return


def _host_notes(
    traced: SelectedCalls, in_the_tree: Selected, listed: Ints, total_us: float
) -> Iterator[Note]:
    """Says why the rows do not add up to the tree's host time, where they do not."""
    steps = len(traced.selected.step_indices)
    recorded_us, tree_us = (
        int(selected.times.time_ns["host"].sum()) / 1000
        for selected in (traced.selected, in_the_tree)
    )
    if in_the_tree.summary.is_corrected:
        yield operators_as_recorded((recorded_us - tree_us) / steps, tree_us / steps)
    if total_us > recorded_us * (1 + _NOTABLE_DIFFERENCE):
        yield host_total_differs(recorded_us / steps)
    unlisted_us = recorded_us - int(traced.calls.in_tree_ns[listed].sum()) / 1000
    if unlisted_us > recorded_us * _NOTABLE_UNLISTED_HOST_SHARE:
        yield unlisted_host_time(unlisted_us / steps)


def _device_notes(rows: list[OperatorRow], total_us: float | None) -> Iterator[Note]:
    if not total_us or any(row.kind in DEVICE_KINDS for row in rows):
        return
    unlisted_us = total_us - sum(row.device_self_us or 0 for row in rows)
    if unlisted_us > total_us * _NOTABLE_DIFFERENCE:
        yield unlisted_device_time(unlisted_us, total_us)
