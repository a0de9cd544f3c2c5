"""The table of memory by module."""

import msgspec

from tb_modtime.analysis.memory.by_module import Memory, MemoryRow, PeakMoment
from tb_modtime.options.memory import MemoryOptions
from tb_modtime.render.formats.layout import Block, Line, TextRow, lay_out
from tb_modtime.render.formats.page import coverage, hidden_rows, page
from tb_modtime.render.formats.sheet import Sheet
from tb_modtime.render.memory.devices import memory_heading, other_devices
from tb_modtime.wording import moment, percentage, printable, size

_COLUMNS = {
    "Parameters": "parameter_bytes",
    "Forward alloc": "forward_allocated_bytes",
    "Backward alloc": "backward_allocated_bytes",
    "Allocated": "allocated_bytes",
    "Retained": "retained_bytes",
    "At peak": "peak_bytes",
}


def memory_text(result: Memory, options: MemoryOptions) -> list[Block]:
    """Columns with nothing in them are left out, and the notes say why."""
    columns = {
        title: field
        for title, field in _COLUMNS.items()
        if any(getattr(row, field) is not None for row in (*result.modules, *result.outside))
    }
    body: list[Block] = []
    remarks = other_devices(result)
    if columns:
        body = _table(result, options, columns)
        remarks[:0] = hidden_rows(len(options.first(result.modules)), len(result.modules))
    if result.peak:
        body += [Line(""), Line(_peak_text(result.peak, len(result.steps)))]
    heading = memory_heading(result, options, coverage(result.steps, result.notes))
    return page(heading, body, result.notes, remarks)


def _table(result: Memory, options: MemoryOptions, columns: dict[str, str]) -> list[Block]:
    peak = result.peak

    def text_row(label: str, row: MemoryRow, blank: str, style: str = "") -> TextRow:
        counts = (getattr(row, field) for field in columns.values())
        cells = [label, *(blank if count is None else size(count) for count in counts)]
        if peak:
            part = row.peak_bytes
            cells.append(blank if part is None else percentage(part, peak.allocated_bytes))
        return TextRow(cells, style)

    depths: dict[str | None, int] = {}
    modules = []
    for row in options.first(result.modules):
        depth = depths[row.path] = depths.get(row.parent, -1) + 1 if options.sort == "model" else 0
        label = "  " * depth + printable(row.name if depth else row.path)
        modules.append(text_row(label, row, "unknown"))
    outside = [text_row(row.name, row, "") for row in result.outside]
    header = ["Module", *columns, "Of peak"] if peak else ["Module", *columns]
    sections = [modules, outside, [text_row("Total", result.total, "", "bold")]]
    optional = ["Parameters", "Of peak", "Forward alloc", "Backward alloc"]
    if options.sort == "parameters":
        optional.remove("Parameters")
    return lay_out(header, sections, optional=optional)


def _peak_text(peak: PeakMoment, steps: int) -> str:
    text = f"Peak: {size(peak.allocated_bytes)} at {moment(peak.time_us)}"
    if steps > 1:
        text += f", in step {peak.step}"
    if peak.reserved_bytes:
        text += f"; up to {size(peak.reserved_bytes)} reserved"
    return text


def memory_csv(result: Memory) -> Sheet:
    return Sheet(
        ["kind", "device", *MemoryRow.__struct_fields__],
        [
            [kind, result.device, *msgspec.structs.astuple(row)]
            for kind, rows in (("module", result.modules), ("outside", result.outside))
            for row in rows
        ],
    )
