"""Declares the comparison of ranks."""

from msgspec.structs import astuple

from tb_modtime.analysis.job.figures import ranks
from tb_modtime.analysis.job.result import RankRow, Ranks
from tb_modtime.options.ranks import RankOptions
from tb_modtime.render.formats.sheet import Sheet
from tb_modtime.render.ranks.text import ranks_text
from tb_modtime.views.view import Command, View


def _csv(result: Ranks) -> Sheet:
    """The bubble follows `steps`, so that the released columns keep their places."""
    *fields, bubble = RankRow.__struct_fields__
    header, steps = [*fields, "steps", bubble], len(result.steps)
    rows = [[*astuple(row)[:-1], steps, row.bubble_us] for row in result.ranks]
    return Sheet(header, rows, sums=[name for name in header if name.endswith("_us")])


RANKS = View(
    name="ranks",
    command=Command("the ranks of a job side by side, and the straggler"),
    options=RankOptions,
    compute=ranks,
    text=ranks_text,
    csv=_csv,
    printed_rows=16,
)
