"""The tables of memory as text."""

from collections.abc import Iterator

import msgspec

from tb_modtime.analysis.allocations import Live, LiveRow, OperatorMemory
from tb_modtime.analysis.memory import DeviceResult, Memory, MemoryRow
from tb_modtime.analysis.values import mean_calls, percentage, printable, size
from tb_modtime.render.csv import to_csv
from tb_modtime.render.listings import Listing
from tb_modtime.render.page import coverage, page
from tb_modtime.render.table import Line, Row, lay_out

_COLUMNS = {
    "Parameters": "parameter_bytes",
    "Forward alloc": "forward_allocated_bytes",
    "Backward alloc": "backward_allocated_bytes",
    "Allocated": "allocated_bytes",
    "Retained": "retained_bytes",
    "At peak": "peak_bytes",
}


def memory_lines(result: Memory, listing: Listing, *, is_tree: bool) -> list[Line]:
    """Columns with nothing in them are left out, and the notes say why."""
    peak, rows = result.peak, [*result.modules, *result.outside]
    columns = {
        title: field
        for title, field in _COLUMNS.items()
        if any(getattr(row, field) is not None for row in rows)
    }

    def cells(label: str, row: MemoryRow, blank: str) -> Row:
        figures = (getattr(row, field) for field in columns.values())
        found = [label, *(blank if it is None else size(it) for it in figures)]
        if peak:
            part = row.peak_bytes
            found.append(blank if part is None else percentage(part, peak.allocated_bytes))
        return Row(found)

    depths: dict[str | None, int] = {}
    modules = []
    for row in result.modules:
        depth = depths[row.path] = depths.get(row.parent, -1) + 1 if is_tree else 0
        modules.append(
            cells("  " * depth + printable(row.name if depth else row.path), row, "unknown")
        )
    sections = [modules[: listing.limit], [cells(row.name, row, "") for row in result.outside]]
    sections.append([Row(cells("Total", result.total, "").cells, "bold")])
    body = lay_out(["Module", *columns, *["Of peak"] * bool(peak)], sections) if columns else []
    if peak:
        reserved = f"; up to {size(peak.reserved_bytes)} reserved" if peak.reserved_bytes else ""
        moment = f"at {peak.time_us / 1000:,.3f} ms" + f", in step {peak.step}" * (
            len(result.steps) > 1
        )
        body += [Line(""), Line(f"Peak: {size(peak.allocated_bytes)} {moment}{reserved}")]
    remarks = [
        *listing.hidden(len(sections[0]), len(modules) * bool(columns)),
        *_other_devices(result),
    ]
    return page(
        _title(result, listing, coverage(result.steps, result.notes)), body, result.notes, remarks
    )


def memory_csv(result: Memory) -> str:
    rows = [("module", row) for row in result.modules] + [("outside", it) for it in result.outside]
    return to_csv(
        ["kind", "device", *MemoryRow.__struct_fields__],
        ([kind, result.device, *msgspec.structs.astuple(row)] for kind, row in rows),
    )


def live_csv(result: Live) -> str:
    return to_csv(
        ["device", "time_us", *LiveRow.__struct_fields__],
        ([result.device, result.time_us, *msgspec.structs.astuple(row)] for row in result.live),
    )


def live_lines(result: Live, listing: Listing) -> list[Line]:
    rows, total = result.live[: listing.limit], result.allocated_bytes
    if total is None or result.time_us is None:
        return page(_title(result, listing, "live"), [], result.notes)
    table = [
        Row(
            [
                *(listing.name(row), printable(row.module), row.phase or ""),
                "" if row.blocks is None else f"{row.blocks:,}",
                *(size(row.bytes), percentage(row.bytes, total)),
            ]
        )
        for row in rows
    ]
    body = lay_out(
        ["Operator", "Module", "Phase", "Blocks", "Size", "Share"], [table], left=range(3)
    )
    body += [Line(""), Line(f"Allocated in all: {size(total)}")]
    title = _title(result, listing, f"live at {result.time_us / 1000:,.3f} ms")
    remarks = [*listing.remarks(rows, len(result.live)), *_other_devices(result)]
    return page(title, body, result.notes, remarks)


def operator_memory_lines(result: OperatorMemory, listing: Listing) -> list[Line]:
    rows, steps = result.operators[: listing.limit], len(result.steps)
    header = ["Name", "Calls", "Increase", "Self increase", "Allocated", "Self allocated"]
    table = []
    for row in rows:
        sizes = [row.increase_bytes, row.increase_self_bytes]
        sizes += [row.allocated_bytes, row.allocated_self_bytes]
        cells = [
            listing.name(row),
            mean_calls(row.calls / steps),
            *(size(it / steps) for it in sizes),
        ]
        table.append(
            Row(cells + [mean_calls(it / steps) for it in (row.allocations, row.allocations_self)])
        )
    body = lay_out([*header, "Allocations", "Self allocations"], [table]) if rows else []
    title = _title(result, listing, coverage(result.steps, result.notes))
    remarks = [*listing.remarks(rows, len(result.operators)), *_other_devices(result)]
    return page(title, body, result.notes, remarks)


def _title(result: DeviceResult, listing: Listing, what: str) -> str:
    where = f" on {result.device}" if result.device else ""
    return f"Memory{where}{listing.subject}, {what}"


def _other_devices(result: DeviceResult) -> Iterator[str]:
    if others := [it for it in result.devices if it != result.device]:
        yield f"Choose another device with --device ({', '.join(others)})."
