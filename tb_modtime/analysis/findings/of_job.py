"""The rule that compares the ranks of a job."""

from collections.abc import Iterator

from tb_modtime.analysis.findings.evidence import UnevenRanks
from tb_modtime.analysis.findings.problem import Problem, Suspect
from tb_modtime.analysis.job.verdict import judge_job
from tb_modtime.analysis.subject import Subject


def imbalance(subject: Subject) -> Iterator[Suspect]:
    """Only of the whole step, as no module holds it."""
    job, selected = subject.recording.job, subject.selected
    if job is None or not selected.is_whole_step:
        return
    ranks = job.whole.ranks
    shared = zip(ranks.step_numbers, ranks.step_indices[job.shown_rank], strict=True)
    if not (steps := [number for number, index in shared if selected.has_step[index]]):
        return
    as_recorded = not selected.summary.is_corrected
    verdict = judge_job(job.whole, *job.whole.in_steps(steps), as_recorded=as_recorded)
    if verdict.imbalance and verdict.imbalance.is_notable:
        cost_us = round(verdict.imbalance.time_us * len(selected.step_indices), 3)
        gain_us = None if verdict.imbalance.is_bound else cost_us
        yield Suspect(
            Problem(
                code="imbalance", evidence=UnevenRanks(verdict), cost_us=cost_us, gain_us=gain_us
            )
        )
