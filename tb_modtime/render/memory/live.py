"""The table of what is live at one moment."""

from tb_modtime.analysis.memory.live import Live, LiveRow
from tb_modtime.options.memory import LiveOptions
from tb_modtime.render.formats.columns import Column, RowTable
from tb_modtime.render.formats.layout import Block
from tb_modtime.render.formats.page import page
from tb_modtime.render.formats.sheet import Sheet, sheet_of
from tb_modtime.render.memory.devices import memory_heading, other_devices
from tb_modtime.wording import moment, size

LIVE_TABLE = RowTable(
    "Live memory",
    "live",
    [
        Column("Operator", "name", "name"),
        Column("Module", "module"),
        Column("Phase", "phase"),
        Column("Blocks", "blocks", "count"),
        Column("Size", "bytes", "size"),
        Column("Share", lambda row, result: (row.bytes, result.allocated_bytes), "share"),
    ],
    optional=("Phase", "Blocks"),
)


def live_text(result: Live, options: LiveOptions) -> list[Block]:
    if result.allocated_bytes is None or result.time_us is None:
        return page(memory_heading(result, options, "live"), [], result.notes)
    return LIVE_TABLE.page(
        result,
        options,
        heading=memory_heading(result, options, f"live at {moment(result.time_us)}"),
        footer=[f"Total live on the device: {size(result.allocated_bytes)}"],
        remarks=other_devices(result),
    )


def live_csv(result: Live) -> Sheet:
    return sheet_of(
        LiveRow, result.live, before={"device": result.device, "time_us": result.time_us}
    )
