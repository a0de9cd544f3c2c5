"""Declares the `memory` command, and prints its table of modules."""

from dataclasses import dataclass
from typing import Annotated, Literal

import msgspec

from tb_modtime.analysis.memory.allocations import ALLOCATIONS
from tb_modtime.analysis.memory.by_module import Memory, MemoryRow, PeakMoment, memory_by_module
from tb_modtime.analysis.memory.devices import DeviceTableOptions, memory_heading, other_devices
from tb_modtime.analysis.memory.live import LIVE, LiveOptions
from tb_modtime.analysis.subject import Subject
from tb_modtime.errors import ModtimeError
from tb_modtime.options.base import Help, Options
from tb_modtime.render.formats.layout import Block, Line, TextRow, lay_out
from tb_modtime.render.formats.page import coverage, hidden_rows, page
from tb_modtime.render.formats.sheet import Sheet
from tb_modtime.views.view import AnyView, Command, View
from tb_modtime.wording import moment, percentage, printable, size

MemoryTable = Literal["modules", "live", "operators"]
MemorySort = Literal["model", "retained", "peak", "allocated", "parameters"]

# Retained and peak go by self bytes, so that the layers come first and not their parents.
_SORT_FIELDS = {
    "retained": "retained_self_bytes",
    "peak": "peak_self_bytes",
    "allocated": "allocated_bytes",
    "parameters": "parameter_bytes",
}
_COLUMNS = {
    "Parameters": "parameter_bytes",
    "Forward alloc": "forward_allocated_bytes",
    "Backward alloc": "backward_allocated_bytes",
    "Allocated": "allocated_bytes",
    "Retained": "retained_bytes",
    "At peak": "peak_bytes",
}


@dataclass(kw_only=True)
class MemoryOptions(DeviceTableOptions):
    show: Annotated[
        MemoryTable,
        Help("modules, what is live at the peak, or operators; the last two need the trace"),
    ] = "modules"
    at_ms: Annotated[
        float | None, Help("list what is live at this moment, from the trace's first event", "MS")
    ] = None
    sort: Annotated[
        MemorySort, Help("the order of modules: the model's own, or the largest figure first")
    ] = "model"

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.at_ms is not None:
            if self.show == "operators":
                raise ModtimeError("a moment lists what is live, so show cannot be 'operators'")
            self.show = "live"
        if self.show != "modules" and self.sort != "model":
            raise ModtimeError(f"sort is for modules; {self.show} has the most bytes first")


def memory(subject: Subject, options: MemoryOptions) -> Memory:
    result = memory_by_module(subject.selected, options.device)
    if options.sort == "model":
        return result
    field = _SORT_FIELDS[options.sort]
    modules = sorted(result.modules, key=lambda row: -(getattr(row, field) or 0))
    return msgspec.structs.replace(result, modules=modules)


def _other_table(options: MemoryOptions) -> tuple[AnyView, Options] | None:
    shared = {
        option.name: getattr(options, option.name) for option in DeviceTableOptions.described()
    }
    if options.show == "live":
        at_us = None if options.at_ms is None else 1000 * options.at_ms
        return LIVE, LiveOptions(**shared, at_us=at_us)
    return (ALLOCATIONS, DeviceTableOptions(**shared)) if options.show == "operators" else None


def _first_modules(result: Memory, options: MemoryOptions) -> Memory:
    return msgspec.structs.replace(result, modules=options.first(result.modules))


def _text(result: Memory, options: MemoryOptions) -> list[Block]:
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


def _csv(result: Memory) -> Sheet:
    return Sheet(
        ["kind", "device", *MemoryRow.__struct_fields__],
        [
            [kind, result.device, *msgspec.structs.astuple(row)]
            for kind, rows in (("module", result.modules), ("outside", result.outside))
            for row in rows
        ],
    )


MEMORY = View(
    name="memory",
    command=Command(
        "memory by module or by operator",
        "It needs profile_memory=True. The figures of modules are per step in every format.",
    ),
    options=MemoryOptions,
    compute=memory,
    redirect=_other_table,
    data=_first_modules,
    text=_text,
    csv=_csv,
    printed_rows=None,
    idle_steps="nowhere",
    report="for_each_row",
    report_without=("modules", "outside"),
)
