"""Writes a page as Markdown, in which a name from a trace is never markup."""

import re
from collections.abc import Iterable, Iterator

from tb_modtime.render.formats.layout import Block, Code, Grid, Line, TextRow
from tb_modtime.wording import printable

# Besides markup: what GitHub turns into a link, and what would begin a list.
_SPECIAL = re.compile(r"[\\`*_<>\[\]|&@#~$]|:(?=//)|(?<=www)\.|^[-+](?=[- ]|$)|(?<=\d)[.)](?= )")


def to_markdown(blocks: Iterable[Block]) -> str:
    """Tables have all their columns."""
    return "\n\n".join(filter(None, map(_written, blocks))) + "\n"


def escaped(text: str) -> str:
    """For a sentence."""
    return _SPECIAL.sub(r"\\\g<0>", printable(text))


def code(text: str) -> str:
    """Nothing in a code span is Markdown or HTML. Only a table still reads its bars."""
    text = printable(text).replace("|", "\\|")
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    return f"{fence} {text} {fence}" if "`" in text else f"`{text}`"


def _written(block: Block) -> str:
    if isinstance(block, Code):  # no line of it is a fence, as names stand in quotes or comments
        return "\n".join(["```python", *block.lines, "```"])
    return _paragraph(block) if isinstance(block, Line) else _table(block)


def _paragraph(line: Line) -> str:
    text = escaped(line.text.strip())
    if line.is_title:
        return f"### {text}"
    return f"**{text}**" if text and line.style == "bold" else text


def _table(grid: Grid) -> str:
    rule = [":--" if column in grid.left else "--:" for column in range(len(grid.header))]
    rows = (_cells(grid, row) for section in grid.sections for row in section)
    return "\n".join(
        f"| {' | '.join(cells)} |" for cells in (map(escaped, grid.header), rule, *rows)
    )


def _cells(grid: Grid, row: TextRow) -> Iterator[str]:
    is_remark = len(row.cells) < len(grid.header)
    for column, cell in enumerate(row.cells):
        text = cell.lstrip(" ")
        indent = "&emsp;" * ((len(cell) - len(text)) // 2)
        is_name = text and column in grid.left and not is_remark
        yield indent + (code(text) if is_name else escaped(text))
    yield from [""] * (len(grid.header) - len(row.cells))
