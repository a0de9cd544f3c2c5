"""Compares the ranks of a job: the steps that lead to the result."""

import math
from collections.abc import Iterator

from tb_modtime.analysis.job.heat_map import heat_map, selected_sum
from tb_modtime.analysis.job.job import SideBySide
from tb_modtime.analysis.job.result import RankFigures, RankRow
from tb_modtime.analysis.job.self_times import RankSelfTimes
from tb_modtime.analysis.job.straggler import work_clocks
from tb_modtime.analysis.job.times import JobTimes
from tb_modtime.analysis.job.verdict import JobVerdict, judge_job
from tb_modtime.analysis.joined.whole import WholeJob
from tb_modtime.analysis.selection import RESULT_VERSION
from tb_modtime.analysis.steps import Samples
from tb_modtime.errors import ModtimeError
from tb_modtime.notes import ranks as notes
from tb_modtime.notes.cost import AS_RECORDED
from tb_modtime.notes.note import Note
from tb_modtime.options.common import choose_clock
from tb_modtime.options.ranks import RankOptions


def compare_ranks(whole: WholeJob, options: RankOptions) -> tuple[RankFigures, JobVerdict]:
    job = whole.job
    if options.range and all(digest.lacks_range for digest in job.digests):
        raise ModtimeError(f"no rank has a range {options.range!r}")
    compared, times = whole.in_steps(options.steps)
    clock = choose_clock(options.clock, has_device="device" in work_clocks(compared))
    self_times = RankSelfTimes(compared, clock)
    verdict = judge_job(whole, compared, times, as_recorded=options.as_recorded)
    imbalance = verdict.imbalance
    found = [AS_RECORDED, *job.notes, *_notes(compared, times, verdict, options.range)]
    if imbalance and whole.is_joined:
        found += whole.doubts()
        if whole.has_costs and not (imbalance.is_bound or options.as_recorded):
            found.append(notes.VERDICT_WITHOUT_COST)
    figures = RankFigures(
        format_version=RESULT_VERSION,
        steps=compared.step_numbers,
        notes=found,
        clock=clock,
        imbalance_us=round(imbalance.time_us, 3) if imbalance else None,
        is_imbalance_a_bound=bool(imbalance and imbalance.is_bound),
        straggler=verdict.straggler,
        tied_ranks=verdict.tied_ranks,
        difference=verdict.difference,
        bubble_us=verdict.bubble_us and round(verdict.bubble_us * verdict.steps, 3),
        ranks=[_rank_row(compared, times, rank) for rank in range(len(compared.ranks))],
        missing_ranks=compared.missing_ranks,
        collectives=times.collectives.rows,
        heat_map=heat_map(self_times, options.module),
        selected=selected_sum(self_times, options.module),
    )
    return figures, verdict


def _rank_row(job: SideBySide, times: JobTimes, rank: int) -> RankRow:
    def total(table_us: Samples) -> float:
        return float(table_us[rank].sum().round(3))

    waiting_us, bubble_us = total(times.waiting_us), total(times.bubble_us)
    return RankRow(
        rank=job.ranks[rank],
        worker=job.digests[rank].worker,
        elapsed_us=total(times.elapsed_us),
        compute_us=total(times.compute_us),
        communication_us=total(times.collectives.communication_us),
        overlap_us=total(times.overlap_us),
        waiting_us=None if math.isnan(waiting_us) else waiting_us,
        recording=job.digests[rank].id,
        bubble_us=None if math.isnan(bubble_us) else bubble_us,
        step_us=total(times.step_us),
    )


def _notes(
    job: SideBySide, times: JobTimes, verdict: JobVerdict, range_name: str | None
) -> Iterator[Note]:
    doubted = dict(verdict.doubts)
    if range_name:
        yield notes.whole_step(range_name)
    yield from job.notes
    if silent := doubted.get("unknown_waiting"):
        yield notes.no_collectives(silent)
    if times.collectives.lacks_groups:
        yield notes.unknown_groups()
    if times.has_concurrent_collectives:
        yield notes.concurrent_collectives()
    if steps := job.steps_with_earlier_work:
        yield notes.earlier_work(
            steps,
            is_in_step=not all(digest.has_critical_time for digest in job.digests),
            has_other_steps=len(steps) < len(job.step_numbers),
        )
    if missing := doubted.get("missing_ranks"):
        yield notes.missing_ranks(missing)
    if incomplete := doubted.get("lost_device_events"):
        yield notes.lost_device_events(incomplete)
    if "cut_off" in doubted:
        yield notes.cut_off([digest.worker for digest in job.digests if digest.is_cut_off])
    if "one_step" in doubted:
        yield notes.too_few_steps()
