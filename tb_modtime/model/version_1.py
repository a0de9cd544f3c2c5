"""Turns a summary of format version 1 into a current one.

Version 1 has a list of modules instead of the rows. An `owner` is an index into that list, or
-8 to -1 for the outside rows. Its `cells` include the time of the parts, which a table of their own
repeats.
"""

from typing import Annotated, Literal

import msgspec
import numpy as np

from tb_modtime.model.arrays import Groups
from tb_modtime.model.counters import Counts
from tb_modtime.model.measurements import Bytes, Clock, Phase, Times
from tb_modtime.model.rows import RegionName, Row, Rows
from tb_modtime.model.summary import (
    Activity,
    Collectives,
    Communication,
    DeviceMemory,
    NamedTimesByRow,
    NamedTimesByStep,
    OperatorSums,
    Peak,
    Step,
    Summary,
)
from tb_modtime.model.summary_limits import check_sum
from tb_modtime.notes.note import Note
from tb_modtime.trace.columns import Amount, Environment, Ints
from tb_modtime.trace.module_table import Module
from tb_modtime.trace.source import UnreadableError

DOES_NOT_FIT = "the summary is damaged (its tables do not fit together)"

_OUTSIDE_OWNERS = 8
_Owner = Annotated[int, msgspec.Meta(ge=-_OUTSIDE_OWNERS, lt=1 << 62)]


class _Timed(msgspec.Struct, kw_only=True):
    host_ns: Ints
    device_ns: list[Amount] | None


class _Cells(_Timed):
    owner: list[_Owner]
    phase: Ints
    step: Ints
    calls: Ints


class _FlopCells(_Timed):
    owner: list[_Owner]
    phase: Ints
    step: Ints
    flops: Ints
    unknown: Ints


class _PartCells(_Timed):
    owner: list[_Owner]
    phase: Ints
    step: Ints
    part: Ints  # index into _Parts.kinds


class _PartKind(msgspec.Struct):
    kind: Literal[RegionName, "kernel", "fused"]  # a "kernel" is fused, and covers one module
    modules: list[_Owner]


class _Parts(msgspec.Struct):
    kinds: list[_PartKind]
    cells: _PartCells


class _MemoryCells(msgspec.Struct):
    owner: list[_Owner]
    phase: Ints
    step: Ints
    allocated: Ints
    retained: Ints
    at_peak: Ints


class _Memory(msgspec.Struct):
    device: str
    peaks: list[Peak | None]
    cells: _MemoryCells


class _Collectives(msgspec.Struct):
    owner: list[_Owner]
    step: Ints
    kind: list[str]
    size: list[Amount | None]
    duration_ns: Ints


class _Communication(msgspec.Struct):
    collectives: _Collectives
    active_ns: Ints
    overlap_ns: Ints


class _ByOwner(_Timed):
    owner: list[_Owner]
    phase: Ints
    name: Ints
    calls: Ints


class _ByStep(_Timed):
    name: Ints
    step: Ints
    calls: Ints


class _Operators(msgspec.Struct):
    names: list[str]
    by_owner: _ByOwner
    operators: _ByStep
    kernels: _ByStep


class OldSummary(msgspec.Struct, kw_only=True):
    trace_bytes: int | None = None
    environment: Environment
    grad_enabled: bool
    steps: list[Step]
    modules: list[Module]
    cells: _Cells
    activity: list[Activity] | None = None
    flops: _FlopCells | None = None
    memory: list[_Memory] = []
    communication: _Communication | None = None
    operators: _Operators | None = None
    parts: _Parts | None = None
    notes: list[Note]


def migrate(old: OldSummary) -> Summary:
    cells, has_device = old.cells, old.cells.device_ns is not None
    rows = Rows.of_modules(old.modules)
    times = Times(
        _rows(cells.owner), cells.phase, cells.step, cells.calls, _clocks(cells, has_device)
    )
    if old.parts:
        rows, times = _with_parts(rows, times, old.parts, len(old.steps))
    return Summary(
        format_version=1,
        trace_bytes=old.trace_bytes,
        environment=old.environment,
        grad_enabled=old.grad_enabled,
        steps=old.steps,
        rows=rows,
        times=times,
        activity=old.activity,
        counters={"flops": _flops(old.flops, has_device)} if old.flops else {},
        memory=list(map(_memory, old.memory)),
        communication=_communication(old.communication) if old.communication else None,
        operators=_operators(old.operators, has_device) if old.operators else None,
        notes=old.notes,
    )


def _rows(owners: list[int]) -> Ints:
    return np.array(owners, np.int64) + _OUTSIDE_OWNERS


def _clocks(table: _Timed, has_device: bool) -> dict[Clock, Ints]:
    """Tables other than `cells` have zeros for device time that was not recorded."""
    if not has_device:
        return {"host": table.host_ns}
    check_sum("device_ns", table.device_ns or [])
    return {"host": table.host_ns, "device": np.array(table.device_ns or [], np.int64)}


def _with_parts(rows: Rows, times: Times, parts: _Parts, steps: int) -> tuple[Rows, Times]:
    """Gives each part a row, and moves its time there from its owner."""
    cells = parts.cells
    owner, part_ns = _rows(cells.owner), _clocks(cells, "device" in times.time_ns)
    _check_lengths(owner, cells.phase, cells.step, cells.part, *part_ns.values())
    _check_lengths(times.row, times.phase, times.step, times.calls, *times.time_ns.values())
    if (cells.part >= len(parts.kinds)).any() or (np.append(owner, times.row) >= len(rows)).any():
        raise UnreadableError(DOES_NOT_FIT)

    distinct_parts = Groups(owner, cells.part)
    new_rows = [
        _part_row(int(owner[first]), parts.kinds[int(cells.part[first])])
        for first in distinct_parts.first
    ]
    row = np.concatenate([times.row, owner, len(rows) + distinct_parts.of_entry])
    phase = np.concatenate([times.phase, cells.phase, cells.phase])
    step = np.concatenate([times.step, cells.step, cells.step])
    if (phase >= len(Phase)).any() or (step >= steps).any():
        raise UnreadableError(DOES_NOT_FIT)
    groups = Groups(row, phase, step)
    calls = groups.sum(np.append(times.calls, np.zeros(2 * len(owner), np.int64)))
    time_ns = {
        clock: groups.sum(np.concatenate([times.time_ns[clock], -moved_ns, moved_ns]))
        for clock, moved_ns in part_ns.items()
    }
    if any((column < 0).any() for column in time_ns.values()):
        raise UnreadableError(DOES_NOT_FIT)
    first = groups.first
    return Rows([*rows, *new_rows]), Times(row[first], phase[first], step[first], calls, time_ns)


def _check_lengths(*columns: Ints) -> None:
    if len({len(column) for column in columns}) > 1:
        raise UnreadableError(DOES_NOT_FIT)


def _part_row(owner: int, old: _PartKind) -> Row:
    if old.kind in ("kernel", "fused"):
        return Row(kind="fused", parent=owner, covers=tuple(_rows(old.modules).tolist()))
    return Row(kind="region", parent=owner, name=old.kind)


def _flops(old: _FlopCells, has_device: bool) -> Counts:
    time_ns = _clocks(old, has_device)
    return Counts(_rows(old.owner), old.phase, old.step, old.flops, old.unknown, time_ns)


def _memory(old: _Memory) -> DeviceMemory:
    cells = old.cells
    amounts = (cells.allocated, cells.retained, cells.at_peak)
    return DeviceMemory(
        old.device, old.peaks, Bytes(_rows(cells.owner), cells.phase, cells.step, *amounts)
    )


def _communication(old: _Communication) -> Communication:
    each = old.collectives
    collectives = Collectives(_rows(each.owner), each.step, each.kind, each.size, each.duration_ns)
    return Communication(collectives, old.active_ns, old.overlap_ns)


def _operators(old: _Operators, has_device: bool) -> OperatorSums:
    operators, kernels = (
        NamedTimesByStep(table.name, table.calls, _clocks(table, has_device), table.step)
        for table in (old.operators, old.kernels)
    )
    table = old.by_owner
    by_row = NamedTimesByRow(
        table.name, table.calls, _clocks(table, has_device), _rows(table.owner), table.phase
    )
    return OperatorSums(old.names, by_row, operators, kernels)
