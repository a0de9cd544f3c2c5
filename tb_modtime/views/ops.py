"""Calls added up by name, as in torch's `key_averages().table()`."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Annotated, Any, Literal

import msgspec
import numpy as np

from tb_modtime.analysis.calls.names import distinct_short_names
from tb_modtime.analysis.calls.times import (
    DEVICE_KINDS,
    KIND_NAMES,
    NO_SHAPES,
    CallTimes,
    KindName,
    parse_kinds,
    time_of,
)
from tb_modtime.analysis.selection import Result
from tb_modtime.analysis.subject import SelectedCalls, Subject
from tb_modtime.attribute.events import Events
from tb_modtime.model.arrays import Groups
from tb_modtime.model.measurements import WorkClock
from tb_modtime.notes.note import Note
from tb_modtime.options.base import Help
from tb_modtime.options.calls import KindChoice
from tb_modtime.options.common import TableOptions, choose_clock
from tb_modtime.render.formats.columns import Column, RowTable
from tb_modtime.render.formats.layout import Block, Line
from tb_modtime.render.formats.page import page
from tb_modtime.trace.columns import MISSING, Ints
from tb_modtime.views.view import Command, View
from tb_modtime.wording import duration, percentage

Grouping = Literal["name", "shape", "module", "site"]
OperatorSort = Literal["self", "total", "mean", "calls", "name"]

_NOTABLE_DIFFERENCE = 0.01
_NOTABLE_UNLISTED_HOST_SHARE = 1 / 3
_NO_STACKS = Note("no_stacks", "Python call sites not recorded: add with_stack=True")
_SITES_ARE_FUNCTIONS = Note(
    "sites_are_functions",
    "A call site is the Python function that made the call. Its line is that of the def, as the "
    "profiler does not record the line of the call.",
)


@dataclass(kw_only=True)
class OperatorOptions(TableOptions):
    group_by: Annotated[
        Grouping, Help("split each name by input shapes, by module or by Python call site")
    ] = "name"
    kinds: KindChoice = "operator"
    clock: Annotated[WorkClock | None, Help("to sort by (default: device if it was recorded)")] = (
        None
    )
    sort: Annotated[OperatorSort, Help("the order of the rows")] = "self"

    def __post_init__(self) -> None:
        super().__post_init__()
        parse_kinds(self.kinds)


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
    listed = np.flatnonzero(traced.is_selected & parse_kinds(options.kinds)[traced.calls.kind])
    rows = _operator_rows(traced, times, listed, options.group_by)
    total = OperatorTotal(None, None)
    notes = _grouping_notes(traced.events, options.group_by)
    if not selected.is_unseen:
        host_us = times.all_host_ns / 1000
        total = OperatorTotal(host_us, selected.device_us(times.on_device.sum()))
        notes += _host_notes(traced, listed, host_us)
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
        name = events.name_of(listed[first])
        return OperatorRow(
            name=name,
            short_name=short_names[name],
            kind=KIND_NAMES[kind[listed[first]]],
            calls=int(count[group]),
            host_us=int(host[group]) / 1000,
            host_self_us=int(host_self[group]) / 1000,
            device_us=selected.device_us(device[group]),
            device_self_us=selected.device_us(device_self[group]),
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
        return [_NO_STACKS if (events.sites[1] == MISSING).all() else _SITES_ARE_FUNCTIONS]
    return []


def _nesting_notes(rows: list[OperatorRow], total: OperatorTotal) -> Iterator[Note]:
    """Only a row that counts some time twice can have more than all the time there is."""
    for row in rows:
        if row.host_us > (total.host_us or 0) or (row.device_us or 0) > (total.device_us or 0):
            yield Note(
                "nested_calls",
                f"{row.short_name} is over 100% because it calls itself. As in torch's table, a "
                "total then counts the inner call twice. Self times count nothing twice.",
            )
            return


def _host_notes(traced: SelectedCalls, listed: Ints, total_us: float) -> Iterator[Note]:
    """Says why the rows do not add up to the tree's host time, where they do not."""
    steps = len(traced.selected.step_indices)
    tree_us = int(traced.selected.times.time_ns["host"].sum()) / 1000
    if total_us > tree_us * (1 + _NOTABLE_DIFFERENCE):
        yield Note(
            "host_total_differs",
            f"The tree has {duration(tree_us / steps)} of host time per step here. This table's "
            "total is higher because, like torch's, it also counts threads that only wait, and "
            "calls outside the steps.",
        )
    unlisted_us = tree_us - int(traced.calls.in_tree_ns[listed].sum()) / 1000
    if unlisted_us > tree_us * _NOTABLE_UNLISTED_HOST_SHARE:
        yield Note(
            "unlisted_host_time",
            f"{duration(unlisted_us / steps)} of host time per step is in none of these rows. It "
            "is spent in Python, or in calls that are not listed.",
        )


def _device_notes(rows: list[OperatorRow], total_us: float | None) -> Iterator[Note]:
    if not total_us or any(row.kind in DEVICE_KINDS for row in rows):
        return
    unlisted_us = total_us - sum(row.device_self_us or 0 for row in rows)
    if unlisted_us > total_us * _NOTABLE_DIFFERENCE:
        yield Note(
            "unlisted_device_time",
            f"{percentage(unlisted_us, total_us)} of the device time was launched by none of "
            "these rows. The kinds kernel and copy (--kinds kernel,copy) have all of it.",
        )


def _share(field: str, whole: str) -> Callable[[OperatorRow, Operators], object]:
    def part_and_whole(row: OperatorRow, result: Operators) -> object:
        time_us = time_of(field)(row, result)
        return None if time_us is None else (time_us, getattr(result.total, whole))

    return part_and_whole


def _per_call(field: str) -> Callable[[OperatorRow, Operators], float | None]:
    def mean(row: OperatorRow, result: Operators) -> float | None:
        time_us = time_of(field)(row, result)
        return None if time_us is None else time_us / row.calls

    return mean


_TABLE = RowTable(
    "Operators",
    "operators",
    [
        Column("Name", "name", "name"),
        Column("Input shapes", "shapes"),
        Column("Module", "module"),
        Column("Call site", "site"),
        Column("Self host %", _share("host_self_us", "host_us"), "share"),
        Column("Self host", time_of("host_self_us"), "time", per_step=True),
        Column("Host %", _share("host_us", "host_us"), "share"),
        Column("Host total", time_of("host_us"), "time", per_step=True),
        Column("Host/call", _per_call("host_us"), "time"),
        Column("Self device %", _share("device_self_us", "device_us"), "share"),
        Column("Self device", "device_self_us", "time", per_step=True),
        Column("Device total", "device_us", "time", per_step=True),
        Column("Device/call", _per_call("device_us"), "time"),
        Column("Calls", "calls", "count", per_step=True),
    ],
    optional=(
        *("Self device %", "Device total", "Self host %", "Host total"),
        *("Device/call", "Host/call", "Host %"),
    ),
    other_sums=("host_us", "host_self_us"),
    other_keys=("kind",),
)


def _text(result: Operators, options: OperatorOptions) -> list[Block]:
    total, steps = result.total, len(result.steps)
    if total.host_us is None:
        body = [Line("Its operators are unknown.")]
        return page(_TABLE.heading(result, options), body, result.notes)
    footer = [f"Self host time total: {duration(total.host_us / steps)}"]
    if total.device_us is not None:
        footer.append(f"Self device time total: {duration(total.device_us / steps)}")
    return _TABLE.page(result, options, footer=footer)


OPS = View(
    name="ops",
    command=Command("calls and times of operators, as in torch's key_averages().table()"),
    options=OperatorOptions,
    compute=operators,
    table=_TABLE,
    text=_text,
    report="for_each_row",
)
