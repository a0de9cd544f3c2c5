"""What a page is made of. `terminal.py` and `markdown.py` each write it in their own way."""

from collections.abc import Container, Sequence
from typing import NamedTuple


class Line(NamedTuple):
    """A line or a paragraph. The terminal wraps it, and keeps its indent."""

    text: str
    style: str = ""  # for rich, used on a terminal only
    is_title: bool = False


class TextRow(NamedTuple):
    """A row with fewer cells than the header is a remark, which runs across the columns."""

    cells: Sequence[str]
    style: str = ""
    short_label: str | None = None  # stands in for a first cell that is too long


class Grid(NamedTuple):
    header: Sequence[str]
    sections: Sequence[Sequence[TextRow]]
    left: Container[int]
    optional: Sequence[str]
    only_if_wide: Sequence[str] = ()


class Code(NamedTuple):
    """Python to paste, which is never wrapped."""

    lines: Sequence[str]


Block = Line | Grid | Code


def lay_out(
    header: Sequence[str],
    sections: Sequence[Sequence[TextRow]],
    left: Container[int] = (0,),
    optional: Sequence[str] = (),
    only_if_wide: Sequence[str] = (),
) -> list[Block]:
    """A table, as a part of a page. A rule separates sections.

    The columns in `left` hold names, and the others figures. `optional` has the titles of the
    columns that a narrow terminal can do without, the most useful first. `only_if_wide` has those
    of the columns that the table lacks, and that `--wide` would add.
    """
    return [Grid(header, sections, left, optional, only_if_wide)]
