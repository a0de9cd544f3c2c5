"""What every text view has around its table: a title that says what it covers, and notes."""

from collections.abc import Iterable

from tb_modtime.analysis.steps import describe_steps
from tb_modtime.analysis.values import printable
from tb_modtime.render.table import Line
from tb_modtime.trace.notes import Note


def coverage(steps: list[int], notes: list[Note], *, averaged: bool = True) -> str:
    """`mean of steps 3-5`, `step 3` or `whole trace`."""
    if any(note.code == "no_steps" for note in notes):
        return "whole trace"
    return "mean of " * (averaged and len(steps) > 1) + describe_steps(steps)


def page(
    title: str, body: Iterable[Line], notes: list[Note], remarks: Iterable[str] = ()
) -> list[Line]:
    remarks = [*remarks, *(f"Note: {note.message}" for note in notes)]
    return [
        Line(printable(title), "bold"),
        Line(""),
        *body,
        *([Line("")] if remarks else []),
        *(Line(printable(remark), "dim") for remark in remarks),
    ]
