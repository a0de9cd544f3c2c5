"""The memory that each operator allocated and freed."""

import msgspec
import numpy as np

from tb_modtime.analysis.calls.names import short_name
from tb_modtime.analysis.memory.devices import DeviceResult, SelectedBlocks
from tb_modtime.analysis.subject import Subject
from tb_modtime.attribute.calls.tree import CallKind
from tb_modtime.model.arrays import Groups, sum_by
from tb_modtime.options.memory import DeviceTableOptions
from tb_modtime.trace.columns import MISSING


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
