"""Declares the comparison of ranks."""

from tb_modtime.analysis.job.figures import compare_ranks
from tb_modtime.analysis.job.job import Job
from tb_modtime.options.ranks import RankOptions
from tb_modtime.render.ranks.text import ranks_csv, ranks_text
from tb_modtime.render.ranks.verdict import Ranks, worded
from tb_modtime.views.view import Command, View


def ranks(job: Job, options: RankOptions) -> Ranks:
    return worded(*compare_ranks(job, options), options.range)


RANKS = View(
    name="ranks",
    command=Command("the ranks of a job side by side, and the straggler"),
    options=RankOptions,
    compute=ranks,
    text=ranks_text,
    csv=ranks_csv,
    printed_rows=16,
)
