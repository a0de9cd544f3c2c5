"""What every text view has around its table: a title that says what it covers, and notes."""

from collections.abc import Iterable

from tb_modtime.analysis.critical import Verdict
from tb_modtime.notes.catalogue import for_terminal
from tb_modtime.notes.cost import AS_RECORDED
from tb_modtime.notes.note import Note
from tb_modtime.render.formats.layout import Block, Line
from tb_modtime.wording import counted, describe_steps, printable


def coverage(steps: list[int], notes: list[Note], *, averaged: bool = True) -> str:
    """`mean of steps 3-5`, `step 3` or `whole trace`."""
    if any(note.code == "no_steps" for note in notes):
        return "whole trace"
    if averaged and len(steps) > 1:
        return f"mean of {describe_steps(steps)}"
    return describe_steps(steps)


def hidden_rows(shown: int, count: int) -> list[str]:
    """A remark, if rows were left out."""
    if shown >= count:
        return []
    return [f"Not shown: {counted(count - shown, 'row')}. --limit 0 shows all."]


def paragraph(text: str, indent: str = "", style: str = "") -> list[Line]:
    """Nothing for an empty text."""
    return [Line(indent + printable(text), style)] if text else []


def verdict_lines(verdict: Verdict | None) -> list[Line]:
    """With an empty line after them."""
    if verdict is None:
        return []
    return [*paragraph(verdict.sentence), *paragraph(verdict.caveat or "", style="dim"), Line("")]


def missing_gpu(notes: list[Note]) -> list[str]:
    """The remark that `page` leaves out, for a user who asked for the device's work."""
    return [_remark(note) for note in notes if note.is_routine and note.code == "no_device_time"]


def _remark(note: Note) -> str:
    return f"Note: {for_terminal(note)}"


def page(
    title: str, body: Iterable[Block], notes: list[Note], remarks: Iterable[str] = ()
) -> list[Block]:
    remarks = [*remarks, *(_remark(note) for note in notes if not note.is_routine)]
    if AS_RECORDED in notes:
        title += ", as recorded"
    return [
        Line(printable(title), "bold", is_title=True),
        Line(""),
        *body,
        *([Line("")] if remarks else []),
        *(Line(printable(remark), "dim") for remark in remarks),
    ]
