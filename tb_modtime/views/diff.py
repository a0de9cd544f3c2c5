"""Declares the comparison of two runs."""

from tb_modtime.analysis.compare.comparison import as_the_base_allows, compare
from tb_modtime.analysis.compare.runs import TwoRecordings
from tb_modtime.options.diff import DiffOptions
from tb_modtime.render.diff.csv import diff_csv
from tb_modtime.render.diff.result import Comparison, worded
from tb_modtime.render.diff.text import brief_text, diff_text
from tb_modtime.render.formats.markdown import to_markdown
from tb_modtime.views.view import Command, View


def diff(subject: TwoRecordings, options: DiffOptions) -> Comparison:
    return worded(*compare(subject, options), options)


def _reply(subject: TwoRecordings, options: DiffOptions) -> Comparison:
    """The tab's steps and clock are chosen for the new run."""
    return diff(subject, as_the_base_allows(subject, options))


class _DiffView(View[TwoRecordings, DiffOptions, Comparison]):
    def to_markdown(self, result: Comparison, options: DiffOptions) -> str:
        """Brief, for a pull request, unless the user sets a limit."""
        text = brief_text if options.limit is None else diff_text
        return to_markdown(text(result, options))


DIFF = _DiffView(
    name="diff",
    command=Command(
        "what got slower or faster between two runs",
        "It compares them by module, per step in every format, and tells changes from noise. If "
        "a gate fails, the exit status is 1. It is 3 if a slowdown is over the limit but may be "
        "noise.",
    ),
    options=DiffOptions,
    compute=diff,
    text=diff_text,
    csv=diff_csv,
    printed_rows=None,  # text and Markdown each have their own
    reply=_reply,
    report="once",
)
