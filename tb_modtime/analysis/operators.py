"""Calls added up by name, as in torch's `key_averages().table()`."""

from collections.abc import Iterable, Iterator
from typing import Any, Literal

import msgspec
import numpy as np

from tb_modtime.analysis.cells import held_cells
from tb_modtime.analysis.events import Events
from tb_modtime.analysis.names import short_name
from tb_modtime.analysis.selection import Result, Selected, Selection
from tb_modtime.analysis.values import duration, percentage
from tb_modtime.attribute.calls import Kind
from tb_modtime.attribute.groups import Groups
from tb_modtime.attribute.intervals import sum_by
from tb_modtime.errors import ModtimeError, check_choice
from tb_modtime.trace.columns import MISSING, Ints, Mask
from tb_modtime.trace.notes import Note

Grouping = Literal["name", "shape", "module", "site"]
KindChoice = str | Iterable[str]

KIND_NAMES = tuple(kind.name.lower() for kind in Kind)
LISTED_KINDS = KIND_NAMES[: Kind.MODULE]
NO_SHAPES = Note("no_shapes", "input shapes not recorded: add record_shapes=True")
_NOTABLE_DIFFERENCE = 0.01
_NOTABLE_UNLISTED_HOST_SHARE = 1 / 3
_NO_STACKS = Note("no_stacks", "Python call sites not recorded: add with_stack=True")


class OperatorRow(msgspec.Struct, frozen=True, kw_only=True):
    name: str
    short_name: str
    kind: str
    shapes: list[Any] | None = None  # these three are set by the grouping of their name
    module: str | None = None
    site: str | None = None
    calls: int
    host_us: float
    host_self_us: float
    device_us: float | None
    device_self_us: float | None


class Footer(msgspec.Struct, frozen=True):
    """Self times of all the selection's calls, listed or not. Percentages are of these."""

    host_us: float | None
    device_us: float | None


class Operators(Result, frozen=True):
    group_by: str
    operators: list[OperatorRow]
    total: Footer


class CallTimes:
    """Nanoseconds of each call. Only what the selection holds counts, as in the tree."""

    def __init__(self, events: Events, held: Mask) -> None:
        calls = events.calls
        self.host_self = calls.host_self_ns * held
        self.own_device = calls.device_ns * held
        issued = np.flatnonzero(held & (calls.issuer != MISSING))
        self.device_self = self.own_device + sum_by(
            calls.issuer[issued], calls.device_ns[issued], len(held)
        )
        self.host = calls.totals(self.host_self)
        self.device = calls.totals(self.own_device)


def of_kinds(events: Events, choice: KindChoice) -> Mask:
    """Which calls are of these kinds. Text is names separated by commas, or `all`."""
    names = [it.strip() for it in choice.split(",")] if isinstance(choice, str) else list(choice)
    for name in names or [""]:
        if name not in (*LISTED_KINDS, "all"):
            raise ModtimeError(f"kinds are {', '.join(LISTED_KINDS)} and all, not {name!r}")
    wanted = [it in names or ("all" in names and it in LISTED_KINDS) for it in KIND_NAMES]
    return np.array(wanted)[events.calls.kind]


def operators(
    events: Events, selection: Selection, group_by: str = "name", kinds: KindChoice = "operator"
) -> Operators:
    """Rows come with the most self time first."""
    check_choice("group_by", group_by, Grouping)
    selected, held = events.select(selection)
    calls, times = events.calls, CallTimes(events, held)
    rows = np.flatnonzero(held & of_kinds(events, kinds))
    second = _second_key(events, rows, group_by)
    groups = Groups(events.name[rows], calls.kind[rows].astype(np.int64), second)
    columns = (times.host, times.host_self, times.device, times.device_self)
    sums = np.column_stack([groups.count(), *(groups.sum(column[rows]) for column in columns)])

    def described(key: int) -> dict[str, Any]:
        if group_by == "module":
            return {"module": selected.owner_name(key)}
        if key == MISSING:
            return {}
        if group_by == "shape":
            return {"shapes": events.shapes[0][key]}
        return {"site": events.sites[0][key]}

    table = []
    for group in np.lexsort((-sums[:, 2], -sums[:, 4])):
        first = groups.first[group]
        name = events.names[events.name[rows[first]]]
        count, host, host_self, device, device_self = sums[group].tolist()
        row = OperatorRow(
            name=name,
            short_name=short_name(name),
            kind=KIND_NAMES[calls.kind[rows[first]]],
            calls=count,
            host_us=host / 1000,
            host_self_us=host_self / 1000,
            device_us=selected.device_us(device),
            device_self_us=selected.device_us(device_self),
            **described(int(second[first])),
        )
        table.append(row)
    total = Footer(None, None)
    if not selected.is_unseen:
        total = Footer(
            int(times.host_self.sum()) / 1000, selected.device_us(times.own_device.sum())
        )
    notes = (*_missing_options(events, group_by), *_differences(selected, table, total))
    return Operators(**selected.header(*notes), group_by=group_by, operators=table, total=total)


def _second_key(events: Events, rows: Ints, group_by: str) -> Ints:
    if group_by == "shape":
        return events.shapes[1][events.detail(rows)]
    if group_by == "module":
        return events.calls.owner[rows]
    return events.sites[1][rows] if group_by == "site" else np.full(len(rows), MISSING)


def _missing_options(events: Events, group_by: str) -> list[Note]:
    if group_by == "shape" and not events.shapes[0]:
        return [NO_SHAPES]
    return [_NO_STACKS] if group_by == "site" and (events.sites[1] == MISSING).all() else []


def _differences(selected: Selected, table: list[OperatorRow], total: Footer) -> Iterator[Note]:
    """Where the table does not add up to the tree, and why."""
    if total.host_us is None:
        return
    steps = len(selected.step_indices)
    tree_us = int(held_cells(selected).host_ns.sum()) / 1000
    if total.host_us > tree_us * (1 + _NOTABLE_DIFFERENCE):
        yield Note(
            "host_total_differs",
            f"The tree has {duration(tree_us / steps)} of host time per step here. This total, "
            "like torch's, also counts threads that only wait, and calls outside the steps.",
        )
    rest_us = min(tree_us, total.host_us) - sum(row.host_self_us for row in table)
    if rest_us > tree_us * _NOTABLE_UNLISTED_HOST_SHARE:
        yield Note(
            "unlisted_host_time",
            f"{duration(rest_us / steps)} of host time per step is in none of these rows, but in "
            "Python or in calls of other kinds.",
        )
    if total.device_us and not any(row.kind in ("kernel", "copy") for row in table):
        unlisted_us = total.device_us - sum(row.device_self_us or 0 for row in table)
        if unlisted_us > total.device_us * _NOTABLE_DIFFERENCE:
            yield Note(
                "unlisted_device_time",
                f"{percentage(unlisted_us, total.device_us)} of the device time was launched by "
                "none of these rows. List kernels and copies to see all of it.",
            )
