"""Declares the tree."""

import msgspec

from tb_modtime.analysis.roof.roof import required_roof
from tb_modtime.analysis.subject import Subject
from tb_modtime.analysis.tree.arrange import arrange
from tb_modtime.analysis.tree.figures import module_tree
from tb_modtime.analysis.tree.marks import tree_marks
from tb_modtime.analysis.tree.narrow import narrowed
from tb_modtime.analysis.tree.ranking import Ranking, ranked
from tb_modtime.analysis.tree.result import ModuleTree
from tb_modtime.errors import ModtimeError
from tb_modtime.model.arrays import distinct
from tb_modtime.model.measurements import PHASE_NAMES
from tb_modtime.options.common import choose_clock
from tb_modtime.options.tree import TreeOptions
from tb_modtime.render.tree.csv import tab_columns, tree_csv
from tb_modtime.render.tree.ranking import first_rows, ranking_csv, ranking_text
from tb_modtime.render.tree.reply import ShownJob, TreeReply
from tb_modtime.render.tree.text import tree_text
from tb_modtime.render.verdict import verdict_on
from tb_modtime.views.view import Command, View


def tree(subject: Subject, options: TreeOptions) -> ModuleTree:
    summary = subject.selected.summary
    # Refuses a clock that the recording lacks.
    for clock in (options.clock, "critical" if options.sort == "critical" else None):
        choose_clock(clock, has_device=summary.has_device, has_critical=summary.has_critical_time)
    if not options.is_list and (options.phase or options.limit is not None):
        raise ModtimeError("phase and limit are for a list: add --flat or --group-by class")
    if options.sort == "headroom":
        required_roof(summary, subject.selected.selection)
    whole = _with_verdict(subject)
    if not options.module:
        return whole
    return narrowed(whole, subject.selected, options.module)


def _with_verdict(subject: Subject) -> ModuleTree:
    figures = module_tree(subject)
    return msgspec.structs.replace(figures, verdict=verdict_on(subject.selected))


def _ranking(subject: Subject, options: TreeOptions) -> Ranking:
    return ranked(tree(subject, options), options)


def _arranged(result: ModuleTree, options: TreeOptions) -> ModuleTree:
    return msgspec.structs.replace(result, modules=[row for _, row in arrange(result, options)])


def _reply(subject: Subject, options: TreeOptions) -> TreeReply:
    """The modules are all there and in the summary's order, which the `rows` parameter counts."""
    summary, job = subject.recording.summary, subject.recording.job
    phases = (PHASE_NAMES[phase] for phase in distinct(summary.times.phase).tolist())
    whole = _with_verdict(subject)
    marks = tree_marks(whole, options.peak_tflops)
    return TreeReply(
        tree=whole,
        steps=[step.number for step in summary.steps],
        step_kinds=[step.kind for step in summary.steps],
        version=subject.recording.version,
        environment=summary.environment,
        ranges=summary.ranges,
        phases=[phase for phase in phases if phase],
        marks=marks,
        csv_columns={clock: tab_columns(clock) for clock in marks.clocks},
        job=job and ShownJob(job.shown.id, len(job.whole.ranks.ranks), job.whole.is_joined),
    )


_RANKING = View(
    name="ranking",
    options=TreeOptions,
    compute=_ranking,
    is_corrected=True,
    data=first_rows,
    text=ranking_text,
    csv=ranking_csv,
    printed_rows=15,
)

TREE = View(
    name="tree",
    command=Command("the module tree with forward and backward times"),
    options=TreeOptions,
    compute=tree,
    is_corrected=True,
    redirect=lambda options: (_RANKING, options) if options.is_list else None,
    data=_arranged,
    text=tree_text,
    csv=tree_csv,
    printed_rows=None,
    reply=_reply,
    report="once",
)
