"""Compares two runs: the steps that lead to the result."""

from dataclasses import replace

from tb_modtime.analysis.compare.alignment import align
from tb_modtime.analysis.compare.causes import blamed_rows
from tb_modtime.analysis.compare.changes import RowChanges, changes_by_name
from tb_modtime.analysis.compare.folding import fold
from tb_modtime.analysis.compare.gate import GateDecision, decide_gate, severity
from tb_modtime.analysis.compare.jobs import TwoJobs, on_the_same_rank, refuse_missing_ranks
from tb_modtime.analysis.compare.memory import peak_change
from tb_modtime.analysis.compare.notes import diff_notes
from tb_modtime.analysis.compare.recomputation import recomputations
from tb_modtime.analysis.compare.result import Breakdown, Differences, Side
from tb_modtime.analysis.compare.runs import Run, Sides, TwoRecordings
from tb_modtime.analysis.selection import RESULT_VERSION
from tb_modtime.notes.cost import COST_OF_ONE_SIDE
from tb_modtime.notes.diff import compared_rank, guessed_layer
from tb_modtime.options.common import choose_clock
from tb_modtime.options.diff import DiffOptions


def compare(
    subject: TwoRecordings, options: DiffOptions
) -> tuple[Differences, GateDecision | None]:
    """There is a decision only if the options set a limit."""
    have_costs = {each.summary.cost_ns is not None for each in subject.recordings}
    rank = memory_rank = None
    is_gated = options.fail_above is not None
    if is_gated or options.fail_memory_above is not None:
        refuse_missing_ranks(subject)
    if jobs := TwoJobs.of(subject):
        rank = _worst_in_the_gate(jobs, options) if is_gated else jobs.most_changed(options)
        among, memory_rank = len(jobs.ranks), jobs.most_grown_memory()
        sides = of_memory = _sides(jobs.on_rank(rank), options, among)
        if memory_rank != rank and any(run.whole.memory for run in sides.runs):
            of_memory = _sides(jobs.on_rank(memory_rank), options, among)
    else:
        sides = of_memory = _sides(on_the_same_rank(subject), options)
    rows = _row_changes(sides, options)
    clock, has_device = rows.clock, all(run.summary.has_device for run in sides.runs)
    decision = decide_gate(rows, of_memory, options)
    folds = fold(rows)
    folded = RowChanges(sides, folds, clock, options.noise) if folds else None
    breakdown = _breakdown(rows)
    base, new = (
        Side(runs[0].recording.name, runs[0].selected.step_numbers, len(runs)) for runs in sides
    )
    notes = list(diff_notes(sides, options.range, has_enough_steps=rows.has_enough_steps))
    if rank is not None:
        has_memory = any(run.whole.memory for run in of_memory.runs)
        memory_rank = memory_rank if has_memory else None
        notes.insert(0, compared_rank(rank, sides.picked_among, memory_rank, is_gated=is_gated))
    if rows.alignment.is_guessed:
        notes.append(guessed_layer())
    if len(have_costs) > 1 and not options.as_recorded:
        notes.append(COST_OF_ONE_SIDE)
    differences = Differences(
        format_version=RESULT_VERSION,
        base=base,
        new=new,
        rank=rank,
        clock=clock,
        has_enough_steps=rows.has_enough_steps,
        has_modules=all(sides.have_modules),
        step=rows.step.over(rows.least_us),
        total=rows.total.over(rows.least_us),
        causes=breakdown.causes,
        rest_us=breakdown.rest_us,
        modules=breakdown.modules,
        outside=[row for index, row in rows.by_row.items() if index not in rows.pairs],
        operators=changes_by_name(rows, "operators"),
        kernels=changes_by_name(rows, "kernels") if has_device and clock != "host" else [],
        notes=notes,
        folded=_breakdown(folded) if folded else None,
        memory=peak_change(of_memory, options),
        recomputation=recomputations(rows),
    )
    return differences, decision


def _worst_in_the_gate(jobs: TwoJobs, options: DiffOptions) -> int:
    """Every rank is checked, as one rank's large but unsure change must not hide another's."""
    by_rank = {}
    for rank in jobs.ranks:
        rows = _row_changes(_sides(jobs.on_rank(rank), options, len(jobs.ranks)), options)
        if found := severity(rows, options):
            by_rank[rank] = found
    return jobs.largest(by_rank)


def _row_changes(sides: Sides, options: DiffOptions) -> RowChanges:
    has_device = all(run.summary.has_device for run in sides.runs)
    has_critical = all(run.summary.has_critical_time for run in sides.runs)
    clock = choose_clock(options.clock, has_device=has_device, has_critical=has_critical)
    old, young = (runs[0] for runs in sides)
    alignment = align(old.summary.rows, young.summary.rows, (old.work(clock), young.work(clock)))
    return RowChanges(sides, alignment, clock, options.noise)


def _sides(subject: TwoRecordings, options: DiffOptions, picked_among: int = 0) -> Sides:
    # Otherwise a run would look faster only because a later release recorded it.
    if options.as_recorded or not all(each.summary.is_corrected for each in subject.recordings):
        subject = subject.as_recorded()
    bases, news = (subject.base, *subject.also_base), (subject.new, *subject.also_new)
    return Sides(
        [Run(each, options.steps_of_base, options.range, picked_among) for each in bases],
        [Run(each, options.steps, options.range, picked_among) for each in news],
    )


def _breakdown(rows: RowChanges) -> Breakdown:
    causes = blamed_rows(rows)
    rest_us = rows.total.change.change_us - sum(each.self.change_us for each in causes)
    modules = [row for index, row in rows.by_row.items() if index in rows.pairs]
    return Breakdown(causes, round(rest_us, 3), modules)


def as_the_base_allows(runs: TwoRecordings, options: DiffOptions) -> DiffOptions:
    """For steps and a clock that were chosen for the new run. The base follows them if it can."""
    if options.steps is not None and options.base_steps is None:
        chosen = Run(runs.new, options.steps).selected.step_numbers
        base = runs.base.summary
        has_them = {step.number for step in base.steps}.issuperset(chosen)
        options = replace(options, base_steps=chosen if has_them else list(base.working_steps))
    has_critical = all(run.summary.has_critical_time for run in (runs.base, runs.new))
    is_possible = options.clock == "host" or (options.clock == "critical" and has_critical)
    return replace(options, clock=options.clock if is_possible else None)
