"""Runs the rules, and keeps the most specific cause of each delay."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from tb_modtime.analysis.findings import of_calls, of_runtime, of_steps, products
from tb_modtime.analysis.findings.attention import unfused_attention
from tb_modtime.analysis.findings.chains import elementwise_chains
from tb_modtime.analysis.findings.evidence import OfCalls
from tb_modtime.analysis.findings.first_call import slow_first_call
from tb_modtime.analysis.findings.gains import fixes_of, with_overlaps
from tb_modtime.analysis.findings.of_job import imbalance
from tb_modtime.analysis.findings.of_path import held_up
from tb_modtime.analysis.findings.optimizer import if_fused
from tb_modtime.analysis.findings.problem import FindingCode, Problem, Suspect
from tb_modtime.analysis.subject import NoTraceError, SelectedCalls, Subject
from tb_modtime.analysis.whatif.bench import Bench, bench_for
from tb_modtime.analysis.whatif.replay import Change
from tb_modtime.analysis.whatif.work import SelectedWork
from tb_modtime.errors import ModtimeError
from tb_modtime.notes.note import Note
from tb_modtime.notes.whatif import partial_findings

_RuleOfCalls = Callable[[SelectedCalls], Iterator[Suspect]]

_OF_STEPS = (
    of_steps.unrecorded_device,
    of_steps.compiling,
    of_steps.slow_steps,
    of_steps.data_stalls,
)
_OF_CALLS = (
    slow_first_call,
    of_calls.host_syncs,
    of_calls.tiny_kernels,
    of_runtime.allocator_stalls,
    of_runtime.slow_launches,
    products.fp32_products,
    products.slow_products,
    elementwise_chains,
    unfused_attention,
)
_MORE_SPECIFIC: dict[FindingCode, tuple[FindingCode, ...]] = {
    "slow_step": ("slow_first_call", "slow_launch", "compiling"),
    "slow_first_call": ("slow_launch", "compiling"),
    "host_bound": ("tiny_kernels", "allocator_stall", "slow_launch"),
    "slow_product": ("fp32_matmul",),
}


def find_problems(subject: Subject) -> tuple[list[Problem], list[Note]]:
    """The largest gain first. Without the traces, only the rules that need the summary are run."""
    selected, notes, bench, traced = subject.selected, [], None, None
    suspects = [suspect for rule in _OF_STEPS for suspect in rule(selected)]
    suspects += imbalance(subject)
    try:
        if bench := bench_for(subject):
            traced = subject.in_trace()
            suspects += _of_calls(subject, traced)
        else:
            notes.append(partial_findings("That takes the traces of all ranks.", has_trace=False))
    except ModtimeError as error:
        notes.append(partial_findings(str(error), has_trace=not isinstance(error, NoTraceError)))
    delayed = [step for suspect in suspects for step in suspect.problem.delayed_steps]
    for suspect in held_up(selected, delayed):
        is_optimizer = suspect.problem.code == "heavy_optimizer"
        suspects.append(if_fused(suspect, traced) if traced and is_optimizer else suspect)
    found = _with_gains(bench, suspects) if bench else _as_they_are(suspects)
    return sorted(found, key=lambda problem: -_weight(problem)), notes


def _of_calls(subject: Subject, traced: SelectedCalls) -> Iterator[Suspect]:
    """In a job they are looked for on the rank that is shown, and fixed on all that have them."""
    for rule in _OF_CALLS:
        for suspect in rule(traced):
            yield _of_the_job(suspect, rule, subject) if subject.recording.job else suspect


def _of_the_job(suspect: Suspect, rule: _RuleOfCalls, subject: Subject) -> Suspect:
    problem = suspect.problem
    if isinstance(problem.evidence, OfCalls):
        step_us = float(subject.selected.step_ns.mean()) / 1000
        problem = replace(problem, evidence=problem.evidence._replace(step_us=step_us))
    return suspect._replace(problem=problem, fix=_FixOf(rule))


@dataclass(frozen=True)
class _FixOf:
    rule: _RuleOfCalls

    def __call__(self, work: SelectedWork) -> Change:
        try:
            suspects = self.rule(work.calls())
        except ModtimeError:  # this rank lacks what is selected
            return Change()
        return sum((suspect.fix(work) for suspect in suspects if suspect.fix), Change())


def _with_gains(bench: Bench, suspects: list[Suspect]) -> list[Problem]:
    fixes = [fix for fix in fixes_of(bench, suspects) if fix.is_notable]
    found = [fix.problem for fix in fixes]
    return with_overlaps(bench, [fix for fix in fixes if not _is_explained(fix.problem, found)])


def _as_they_are(suspects: list[Suspect]) -> list[Problem]:
    found = [suspect.problem for suspect in suspects]
    return [problem for problem in found if not _is_explained(problem, found)]


def _weight(problem: Problem) -> float:
    """A problem whose cost is unknown comes first, as it puts all figures in doubt."""
    known = (us for us in (problem.gain_us, problem.cost_us) if us is not None)
    return next(known, math.inf)


def _is_explained(problem: Problem, all_found: list[Problem]) -> bool:
    """One delay is reported once: a more specific cause wins if it explains half of the cost."""
    return any(
        other.code in _MORE_SPECIFIC.get(problem.code, ())
        and set(problem.delayed_steps) <= set(other.delayed_steps)
        and 2 * (other.cost_us or 0) > (problem.cost_us or 0)
        for other in all_found
    )
