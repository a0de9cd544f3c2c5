"""Declares the comparison of ranks."""

from tb_modtime.analysis.job.figures import compare_ranks
from tb_modtime.analysis.joined.whole import WholeJob
from tb_modtime.options.ranks import RankOptions
from tb_modtime.render.ranks.text import ranks_csv, ranks_text
from tb_modtime.render.ranks.verdict import Ranks, worded
from tb_modtime.views.view import Command, View


def ranks(job: WholeJob, options: RankOptions) -> Ranks:
    return worded(*compare_ranks(job, options), options.range)


RANKS = View(
    name="ranks",
    command=Command("the ranks of a job side by side, and what balancing them would gain"),
    options=RankOptions,
    compute=ranks,
    text=ranks_text,
    csv=ranks_csv,
    printed_rows=16,
)
