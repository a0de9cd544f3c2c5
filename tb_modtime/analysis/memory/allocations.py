"""The memory that each operator allocated and freed."""

import msgspec
import numpy as np

from tb_modtime.analysis.calls.names import short_name
from tb_modtime.analysis.memory.devices import (
    DeviceResult,
    DeviceTableOptions,
    SelectedBlocks,
    memory_heading,
    other_devices,
)
from tb_modtime.analysis.subject import Subject
from tb_modtime.attribute.calls.tree import CallKind
from tb_modtime.model.arrays import Groups, sum_by
from tb_modtime.render.formats.columns import Column, RowTable
from tb_modtime.render.formats.layout import Block
from tb_modtime.render.formats.page import coverage
from tb_modtime.trace.columns import MISSING
from tb_modtime.views.view import View


class OperatorMemoryRow(msgspec.Struct, frozen=True):
    """Summed over the steps. An increase is what was allocated less what was freed."""

    name: str
    short_name: str
    calls: int
    increase_bytes: int
    increase_self_bytes: int
    allocated_bytes: int
    allocated_self_bytes: int
    allocations: int
    allocations_self: int


class OperatorMemory(DeviceResult, frozen=True):
    operators: list[OperatorMemoryRow]


def operator_memory(subject: Subject, options: DeviceTableOptions) -> OperatorMemory:
    """The most bytes allocated first."""
    memory = SelectedBlocks(subject, options.device)
    events, blocks, calls = memory.events, memory.blocks, memory.events.calls
    call = events.calls_at(blocks.position)
    is_counted = (call != MISSING) & memory.traced.contains(
        blocks.owner, blocks.phase, blocks.step, blocks.position
    )
    call, size = call[is_counted], blocks.size[is_counted]
    listed = np.flatnonzero(memory.traced.is_selected & (calls.kind == CallKind.OPERATOR))
    groups = Groups(events.name[listed])
    columns = [events.name[listed[groups.first]], groups.count()]
    for amount in (size, np.maximum(size, 0), (size > 0).astype(np.int64)):
        own = sum_by(call, amount, len(calls.span))
        columns += [groups.sum(calls.totals(own)[listed]), groups.sum(own[listed])]
    rows = [
        OperatorMemoryRow(events.names[name], short_name(events.names[name]), count, *figures)
        for name, count, *figures in np.column_stack(columns).tolist()
        if any(figures)
    ]
    rows.sort(key=lambda row: -row.allocated_bytes)
    return OperatorMemory(**memory.header, operators=rows)


_TABLE = RowTable(
    "Memory by operator",
    "operators",
    [
        Column("Name", "name", "name"),
        Column("Calls", "calls", "count", per_step=True),
        Column("Increase", "increase_bytes", "size", per_step=True),
        Column("Self increase", "increase_self_bytes", "size", per_step=True),
        Column("Allocated", "allocated_bytes", "size", per_step=True),
        Column("Self allocated", "allocated_self_bytes", "size", per_step=True),
        Column("Allocations", "allocations", "count", per_step=True),
        Column("Self allocations", "allocations_self", "count", per_step=True),
    ],
    optional=("Self increase", "Allocations", "Self allocations"),
)


def _text(result: OperatorMemory, options: DeviceTableOptions) -> list[Block]:
    heading = memory_heading(result, options, coverage(result.steps, result.notes))
    return _TABLE.page(result, options, heading=heading, remarks=other_devices(result))


ALLOCATIONS = View(
    name="allocations",
    options=DeviceTableOptions,
    compute=operator_memory,
    table=_TABLE,
    text=_text,
)
