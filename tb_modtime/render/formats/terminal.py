"""Writes a page for a terminal of a given width. Twenty thousand rows print at once."""

import re
from collections.abc import Iterable, Iterator

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.text import Text

from tb_modtime.render.formats.layout import Block, Code, Grid, Line, TextRow

_GAP = "  "
_PATH = re.compile(r"[A-Za-z]\w*\.\w")
_BEFORE_A_UNIT = re.compile(r"(?<=\d) (?=(?:[nµm]?s|min|h|[KMGT]iB|B)\b)")
_GLUE = "\ue000"  # holds a number and its unit on one line; printable text never has it
_WIDEST_PROSE = 100
_NARROWEST_PAGE = 40
_NARROWEST_NAME = 18

Widths = dict[int, int]  # of the columns that are shown, by their index


def terminal_lines(blocks: Iterable[Block], width: int, *, wide: bool = False) -> list[Line]:
    """No line exceeds the width, except code, or if `wide` asks for whole tables."""
    width, lines = max(width, _NARROWEST_PAGE), []
    for block in blocks:
        if isinstance(block, Line):
            lines += _wrapped(block, width)
        elif isinstance(block, Code):
            lines += map(Line, block.lines)
        elif wide:
            lines += _table(block, _full_widths(block), width)
        else:
            lines += _fitted(block, width)
    return lines


def _wrapped(line: Line, width: int) -> list[Line]:
    width = min(width, _WIDEST_PROSE)
    if cell_len(line.text) <= width:
        return [line]
    words = line.text.lstrip(" ")
    indent = " " * min(len(line.text) - len(words), width // 2)
    text = Text(_BEFORE_A_UNIT.sub(_GLUE, words))
    pieces = text.wrap(Console(), width - len(indent), overflow="fold")
    return [Line(indent + piece.plain.rstrip().replace(_GLUE, " "), line.style) for piece in pieces]


def _fitted(grid: Grid, width: int) -> Iterator[Line]:
    """Leaves out optional columns, then shortens names, and as a last resort splits the table."""
    full = _full_widths(grid)
    chosen = _chosen_columns(grid, full, width)
    pieces = [_with_shorter_names(grid, piece, width) for piece in _split(grid, chosen, width)]
    for index, widths in enumerate(pieces):
        if index:
            yield Line("")
        yield from _table(grid, widths, width)
    left_out = [title for column, title in enumerate(grid.header) if column not in chosen]
    left_out += grid.only_if_wide
    is_shortened = any(piece[column] < full[column] for piece in pieces for column in piece)
    if left_out or is_shortened:
        yield from _wrapped(Line(_what_wide_adds(left_out, is_shortened, width), "dim"), width)


def _full_widths(grid: Grid) -> Widths:
    rows = (row.cells for section in grid.sections for row in section)
    whole_rows = (cells for cells in rows if len(cells) == len(grid.header))
    columns = zip(grid.header, *whole_rows, strict=True)
    return {column: max(map(cell_len, cells)) for column, cells in enumerate(columns)}


def _span(widths: Widths) -> int:
    return sum(widths.values()) + len(_GAP) * (len(widths) - 1)


def _chosen_columns(grid: Grid, full: Widths, width: int) -> Widths:
    optional = [grid.header.index(title) for title in grid.optional if title in grid.header]
    chosen = {column: full[column] for column in full if column not in optional}
    for column in optional:
        if _span(chosen | {column: full[column]}) <= width:
            chosen[column] = full[column]
    return dict(sorted(chosen.items()))


def _names_cut_to(grid: Grid, widths: Widths, longest: int) -> Widths:
    return {
        column: min(size, longest) if column in grid.left else size
        for column, size in widths.items()
    }


def _split(grid: Grid, widths: Widths, width: int) -> list[Widths]:
    """Groups of columns that fit once their names are short. Each begins with the first column."""
    first, *others = ({column: size} for column, size in widths.items())
    pieces = [first]
    for column in others:
        if _span(_names_cut_to(grid, pieces[-1] | column, _NARROWEST_NAME)) <= width:
            pieces[-1] = pieces[-1] | column
        else:
            pieces.append(first | column)
    return pieces


def _with_shorter_names(grid: Grid, widths: Widths, width: int) -> Widths:
    for longest in range(min(width, max(widths.values())), _NARROWEST_NAME, -1):
        if _span(shorter := _names_cut_to(grid, widths, longest)) <= width:
            return shorter
    return _names_cut_to(grid, widths, _NARROWEST_NAME)


def _table(grid: Grid, widths: Widths, width: int) -> Iterator[Line]:
    def line(row: TextRow) -> Line:
        padded = []
        for column, size in widths.items():
            cell = row.cells[column]
            if cell_len(cell) > size:
                cell = _shortened(row.short_label or cell if column == 0 else cell, size)
            gap = " " * (size - cell_len(cell))
            padded.append(cell + gap if column in grid.left else gap + cell)
        return Line(_GAP.join(padded).rstrip(), row.style)

    yield line(TextRow(grid.header, "bold"))
    for section in filter(None, grid.sections):
        yield Line("─" * _span(widths), "dim")
        for row in section:
            if len(row.cells) == len(grid.header):
                yield line(row)
            else:
                yield from _wrapped(Line(_GAP.join(row.cells), row.style), width)


def _shortened(text: str, size: int) -> str:
    """A path loses its start, and any other name its middle. An indent keeps at most half."""
    if cell_len(text) <= size:
        return text
    name = text.lstrip(" ")
    indent = " " * min(len(text) - len(name), size // 2)
    room = size - len(indent)
    if cell_len(name) <= room:
        return indent + name
    _, was_cut, old_end = name.rpartition("…")
    end_size = min(cell_len(old_end), room // 2) if was_cut else room // 2
    start = "" if _PATH.match(name) else set_cell_size(name, room - 1 - end_size)
    end = set_cell_size(name[::-1], room - 1 - cell_len(start))[::-1]
    return f"{indent}{start}…{end}"


def _what_wide_adds(titles: list[str], is_shortened: bool, width: int) -> str:
    """Names as many of the columns as one line holds."""
    for count in range(len(titles), -1, -1):
        items = ["whole names"] if is_shortened else []
        items += titles[:count]
        if count < len(titles):
            items.append(f"{len(titles) - count} more")
        listed = " and ".join(filter(None, (", ".join(items[:-1]), items[-1])))
        sentence = f"--wide adds {listed}."
        if cell_len(sentence) <= width:
            break
    return sentence
