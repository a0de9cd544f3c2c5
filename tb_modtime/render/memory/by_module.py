"""The table of memory by module."""

from collections.abc import Callable
from functools import partial

import msgspec

from tb_modtime.analysis.memory.by_module import (
    BUDGET_FIELDS,
    Memory,
    MemoryRow,
    PeakMoment,
    SelectedMemory,
    listed_modules,
)
from tb_modtime.analysis.memory.outline import MemoryOutline
from tb_modtime.options.memory import MemoryOptions
from tb_modtime.render.formats.layout import Block, Line, TextRow, lay_out
from tb_modtime.render.formats.page import coverage, hidden_rows, page, paragraph
from tb_modtime.render.formats.sheet import Sheet
from tb_modtime.render.memory.budget import budget_table, largest_table
from tb_modtime.render.memory.devices import memory_heading, other_devices
from tb_modtime.render.tree.outline import heading_rows, labelled, left_out, legend
from tb_modtime.wording import counted, moment, percentage, printable, size

_COLUMNS = {
    "Parameters": "parameter_bytes",
    "Forward alloc": "forward_allocated_bytes",
    "Backward alloc": "backward_allocated_bytes",
    "Allocated": "allocated_bytes",
    "Retained": "retained_bytes",
    "Self retained": "retained_self_bytes",
    "At peak": "peak_bytes",
    "Self at peak": "peak_self_bytes",
}
_BUDGET_COLUMNS = {purpose.capitalize(): field for purpose, field in BUDGET_FIELDS.items()}
# What a narrow terminal can do without, the most useful first. The sorted column always stays.
_OPTIONAL = ("Parameters", "Self retained", "Of peak", "Forward alloc", "Backward alloc")
_SORTED_COLUMNS = {"retained": "Self retained", "parameters": "Parameters"}
_STANDS_OUT = "! has far more memory than those like it. Its rows hold most of the excess."

Cells = Callable[[MemoryRow], list[str]]


def memory_text(memory: SelectedMemory, options: MemoryOptions) -> list[Block]:
    """Columns with nothing in them are left out, and the notes say why."""
    result = memory.figures
    columns = {
        title: field
        for title, field in (_BUDGET_COLUMNS if options.show == "budget" else _COLUMNS).items()
        if any(getattr(row, field) is not None for row in (*result.modules, *result.outside))
    }
    body, remarks = _table(memory, options, columns) if columns else ([], [])
    if result.peak:
        body = [*peak_blocks(result, with_budget=options.show != "budget"), Line(""), *body]
    heading = memory_heading(result, options, coverage(result.steps, result.notes))
    notes = [
        note for note in result.notes if note.code != "out_of_memory" or not result.out_of_memory
    ]
    return page(heading, body, notes, [*remarks, *other_devices(result)])


def peak_blocks(result: Memory, *, with_budget: bool = True) -> list[Block]:
    """The peak, its budget and its largest tensors."""
    if (peak := result.peak) is None:
        return []
    blocks: list[Block] = [Line(_peak_text(peak, len(result.steps)), "bold")]
    if (failure := result.out_of_memory) and failure.step == peak.step:
        (said,) = (note.message for note in result.notes if note.code == "out_of_memory")
        blocks = [
            *paragraph(said, style="bold"),
            Line(f"Live then: {size(peak.allocated_bytes)}{_reserved(peak)}"),
        ]
    if result.budget and with_budget:
        blocks += [Line(""), *budget_table(result.budget, peak.allocated_bytes)]
    if result.largest and with_budget:
        blocks += [Line(""), *largest_table(result.largest)]
    return blocks


def _table(
    memory: SelectedMemory, options: MemoryOptions, columns: dict[str, str]
) -> tuple[list[Block], list[str]]:
    """Also the remarks on it."""
    result, peak, titles = memory.figures, memory.figures.peak, list(columns)

    def cells(row: MemoryRow, blank: str = "") -> list[str]:
        counts = [getattr(row, field) for field in columns.values()]
        texts = [blank if count is None else size(count) for count in counts]
        if peak:
            part = row.peak_bytes
            if options.show == "budget" and part is not None:
                part = sum(count or 0 for count in counts)
            texts.append(blank if part is None else percentage(part, peak.allocated_bytes))
        return texts

    arrange = _nested_rows if options.sort == "model" else _sorted_rows
    modules, remarks = arrange(memory, options, partial(cells, blank="unknown"))
    outside = [
        TextRow([row.name, *cells(row)])
        for row in result.outside
        if options.show != "budget" or any(getattr(row, field) for field in columns.values())
    ]
    sections = [modules, outside, [TextRow(["Total", *cells(result.total, "unknown")], "bold")]]
    header = ["Module", *titles, "Of peak"] if peak else ["Module", *titles]
    optional = [title for title in _OPTIONAL if title != _SORTED_COLUMNS.get(options.sort)]
    if options.show == "budget":
        optional = ["Of peak"]
    return lay_out(header, sections, optional=optional if len(titles) > 1 else ()), remarks


def _nested_rows(
    memory: SelectedMemory, options: MemoryOptions, cells: Cells
) -> tuple[list[TextRow], list[str]]:
    folded = MemoryOutline(memory, options)
    outline = folded.outline
    rows = [labelled(row, cells(folded.sum(row))) for row in options.first(outline.rows)]
    hidden = hidden_rows(len(rows), len(outline.rows))
    return heading_rows(outline) + rows, [
        *legend(outline, _STANDS_OUT),
        *left_out(outline),
        *hidden,
    ]


def _sorted_rows(
    memory: SelectedMemory, options: MemoryOptions, cells: Cells
) -> tuple[list[TextRow], list[str]]:
    listed = listed_modules(memory.figures.modules, options)
    rows = [TextRow([printable(row.path), *cells(row)]) for row in options.first(listed)]
    remarks = hidden_rows(len(rows), len(listed))
    if deeper := len(memory.figures.modules) - len(listed):
        remarks.append(f"Not shown: {counted(deeper, 'module')} past the depth.")
    return rows, remarks


def _peak_text(peak: PeakMoment, steps: int) -> str:
    text = f"Peak: {size(peak.allocated_bytes)} at {moment(peak.time_us)}"
    if steps > 1:
        text += f", in step {peak.step}"
    return text + _reserved(peak)


def _reserved(peak: PeakMoment) -> str:
    return f"; up to {size(peak.reserved_bytes)} reserved" if peak.reserved_bytes else ""


def memory_csv(result: Memory) -> Sheet:
    return Sheet(
        ["kind", "device", *MemoryRow.__struct_fields__],
        [
            [kind, result.device, *msgspec.structs.astuple(row)]
            for kind, rows in (("module", result.modules), ("outside", result.outside))
            for row in rows
        ],
    )
