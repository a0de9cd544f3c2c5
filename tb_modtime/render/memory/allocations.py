"""The table of what each operator allocated and freed."""

from tb_modtime.analysis.memory.allocations import OperatorMemory
from tb_modtime.options.memory import DeviceTableOptions
from tb_modtime.render.formats.columns import Column, RowTable
from tb_modtime.render.formats.layout import Block
from tb_modtime.render.formats.page import coverage
from tb_modtime.render.memory.devices import memory_heading, other_devices

ALLOCATION_TABLE = RowTable(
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


def allocations_text(result: OperatorMemory, options: DeviceTableOptions) -> list[Block]:
    heading = memory_heading(result, options, coverage(result.steps, result.notes))
    return ALLOCATION_TABLE.page(result, options, heading=heading, remarks=other_devices(result))
