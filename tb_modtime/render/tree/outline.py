"""The names of an outline's rows as text, and what their marks mean."""

from collections.abc import Iterator

from tb_modtime.analysis.tree.outline import Outline, OutlineRow
from tb_modtime.analysis.tree.repeats import is_named_after_class
from tb_modtime.render.formats.layout import TextRow
from tb_modtime.wording import counted, printable


def heading_rows(outline: Outline) -> list[TextRow]:
    """They go above the outline's own rows."""
    return [TextRow([f"In {printable(outline.prefix)}:"], "dim")] if outline.prefix else []


def labelled(row: OutlineRow, cells: list[str], style: str = "") -> TextRow:
    """Puts the row's name before its cells, as `print(model)` has it, with the class said once."""
    first, indent, name = row.modules[0], "  " * row.indent, printable(row.name)
    marks = f" ×{row.repeats:,}" if row.repeats > 1 else ""
    if _is_shared(row):
        marks += " (shared)"
    if row.stands_out:
        marks += " !"
    label = name
    if first.class_name and not is_named_after_class(first):
        label = f"({name}): {printable(first.class_name)}"
    style = style or ("yellow" if row.stands_out else "")
    return TextRow([indent + label + marks, *cells], style, short_label=indent + name + marks)


def legend(outline: Outline, standing_out: str) -> Iterator[str]:
    """`standing_out` says what the mark `!` means in this table."""
    if any(row.repeats > 1 for row in outline.rows):
        yield "×N is the sum of N alike modules, as are the rows in it. --unfold lists each."
    if any(row.stands_out for row in outline.rows):
        yield standing_out
    if any(map(_is_shared, outline.rows)):
        yield "(shared) has a row wherever it is used, with the calls made there."


def left_out(outline: Outline, limits: str = "depth") -> Iterator[str]:
    """`limits` names the options that prune this table."""
    if outline.pruned:
        yield f"Not shown: {counted(outline.pruned, 'module')} past the {limits}."
    if outline.empty:
        yield (
            f"Not shown: {counted(outline.empty, 'module')} not called and without parameters. "
            "--unfold has all."
        )


def _is_shared(row: OutlineRow) -> bool:
    return all(module.shared for module in row.modules)
