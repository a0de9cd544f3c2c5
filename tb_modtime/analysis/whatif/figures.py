"""Computes a what-if."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import msgspec
import numpy as np

from tb_modtime.analysis.critical import (
    Bottleneck,
    CriticalTime,
    HeldUp,
    bottleneck,
    bottleneck_in,
    held_up_in,
)
from tb_modtime.analysis.fit.prediction import MemoryAnswer, fullest_rank, predict_memory
from tb_modtime.analysis.fit.recomputation import Recomputation
from tb_modtime.analysis.job.imbalance import fit_for_balancing
from tb_modtime.analysis.joined.whole import OpenJob
from tb_modtime.analysis.selection import Selected
from tb_modtime.analysis.steps import Samples
from tb_modtime.analysis.subject import Subject
from tb_modtime.analysis.whatif.bench import Bench, RecordingBench, bench_for, in_shared_steps
from tb_modtime.analysis.whatif.bound import RANGE_NEEDS_A_REPLAY, least_steps_us
from tb_modtime.analysis.whatif.replay import Change, Changes
from tb_modtime.analysis.whatif.replayed import Replayed
from tb_modtime.analysis.whatif.targets import ChangesFor
from tb_modtime.errors import ModtimeError
from tb_modtime.model.rows import Outside
from tb_modtime.model.selection import Selection
from tb_modtime.notes.note import Note
from tb_modtime.notes.whatif import (
    earlier_work,
    empty_target,
    may_wait_for_workers,
    nothing_above_roof,
    starved_by_workers,
)
from tb_modtime.options.whatif import ROOF, Target, WhatIfOptions, parse_targets
from tb_modtime.wording import describe_numbers

_NOTABLE_WAIT = 0.02  # of the step


class StepTimes(msgspec.Struct, frozen=True):
    """The step time before and after the change."""

    base_us: float
    new_us: float


class ReplayedStep(StepTimes, frozen=True):
    step: int


class Limits(NamedTuple):
    """What holds the step up, as a mean per step."""

    critical: CriticalTime
    bottleneck: Bottleneck | None


class Prediction(NamedTuple):
    selected: Selected
    targets: list[Target]
    per_step: list[ReplayedStep]
    step: StepTimes  # means
    base: Limits
    new: Limits | None  # None if the new step time is only a bound
    notes: list[Note]
    ranks: list[int]  # of the job; empty for one recording
    missing_ranks: list[int]
    memory: MemoryAnswer | None = None


def predict(subject: Subject, options: WhatIfOptions) -> Prediction:
    """Its times are of the whole step, whichever work is selected."""
    targets, job = parse_targets(options.faster), subject.recording.job
    if job is None and options.balanced:
        raise ModtimeError(
            "balancing needs several ranks, and this is one; give a folder that has them all, "
            "and no worker"
        )
    memory, bench = None, bench_for(subject)
    if options.is_about_memory:
        _changed_ranks(_ranks_of(subject), options.rank)
        memory = predict_memory(subject, options)
        if bench is None and not (targets or options.balanced):
            bench, job = RecordingBench(fullest_rank(subject, options.rank)), None
    if job and bench and options.balanced:
        as_recorded = not subject.recording.summary.is_corrected
        bench = (
            bench if fit_for_balancing(job.whole, bench.steps, as_recorded=as_recorded) else None
        )
    if bench is None:
        assert job
        if memory and memory.checkpointed:
            raise ModtimeError(
                "the ranks cannot be replayed together, so ask about checkpointing alone"
            )
        return _bound(subject, job, targets, options)._replace(memory=memory)
    by_target = _changes_by_target(bench, targets, _changed_ranks(bench.ranks, options.rank))
    balanced_ranks = frozenset(range(len(bench.ranks)) if options.balanced else ())
    besides = Changes((Change(),) * len(bench.ranks), balanced_ranks)
    if memory and memory.checkpointed:
        besides += Changes(tuple(bench.ask(Recomputation(tuple(memory.paths)))))
    replayed, steps = Replayed(bench.replayable, sum(by_target, besides)), bench.steps
    whole_steps = bench.whole_steps
    base, new = held_up_in(whole_steps), bench.as_shown(replayed.held_up(steps))
    notes = [*_earlier_work(whole_steps), *_waits_for_workers(bench, base, new)]
    pairs = zip(targets, by_target, strict=True)
    empty = [target for target, changes in pairs if all(each.is_empty for each in changes.by_rank)]
    if names := [target.name for target in empty if target.factor == ROOF]:
        notes.insert(0, nothing_above_roof(names))
    if names := [target.name for target in empty if target.factor != ROOF]:
        notes.insert(0, empty_target(names, is_narrowed=options.selects_work))
    base_mean_ns, new_mean_ns = replayed.mean_ns(steps)
    return Prediction(
        selected=bench.selected,
        targets=targets,
        per_step=_per_step(whole_steps, replayed.new_ns(steps) / 1000),
        step=StepTimes(base_mean_ns / 1000, new_mean_ns / 1000),
        base=_base_limits(whole_steps),
        new=Limits(
            new.mean_by_cause(len(steps)), bottleneck(whole_steps, new, replayed.guessed_ns(steps))
        ),
        notes=notes,
        ranks=job.whole.ranks.ranks if job else [],
        missing_ranks=job.whole.ranks.missing_ranks if job else [],
        memory=memory,
    )


def _bound(
    subject: Subject, job: OpenJob, targets: list[Target], options: WhatIfOptions
) -> Prediction:
    summary, ranks = subject.recording.summary, job.whole.ranks
    if not all(digest.has_critical_time for digest in ranks.digests):
        raise ModtimeError("a what-if needs the traces, as an earlier release wrote the summaries")
    if options.range:
        raise ModtimeError(RANGE_NEEDS_A_REPLAY)
    selected, steps = in_shared_steps(subject, job)
    least_us = least_steps_us(
        job,
        summary.step_ns[ranks.step_indices[job.shown_rank]] / 1000,
        targets,
        replace(selected.selection, as_recorded=not summary.is_corrected),
        _changed_ranks([*ranks.ranks], options.rank),
        is_balanced=options.balanced,
    )[steps]
    whole_steps = Selected(summary, Selection(steps=selected.step_numbers))
    return Prediction(
        selected=selected,
        targets=targets,
        per_step=_per_step(whole_steps, least_us),
        step=StepTimes(float(whole_steps.step_ns.mean()) / 1000, float(least_us.mean())),
        base=_base_limits(whole_steps),
        new=None,
        notes=[],
        ranks=ranks.ranks,
        missing_ranks=ranks.missing_ranks,
    )


def _ranks_of(subject: Subject) -> list[int | None]:
    job = subject.recording.job
    return [*job.whole.ranks.ranks] if job else [subject.recording.summary.environment.rank]


def _changed_ranks(ranks: list[int | None], wanted: int | None) -> list[bool]:
    if wanted is not None and wanted not in ranks:
        known = [rank for rank in ranks if rank is not None]
        has = f"it has {describe_numbers('rank', known)}" if known else "it is of one process"
        raise ModtimeError(f"there is no rank {wanted}; {has}")
    return [wanted in (None, rank) for rank in ranks]


def _changes_by_target(bench: Bench, targets: list[Target], changed: list[bool]) -> list[Changes]:
    """A target must be on some rank, such as one stage of a pipeline."""
    by_rank, by_target = bench.ask(ChangesFor(tuple(targets))), []
    for target, answers in zip(targets, zip(*by_rank, strict=True), strict=True):
        wanted = [answer for answer, is_changed in zip(answers, changed, strict=True) if is_changed]
        if all(isinstance(answer, ModtimeError) for answer in wanted):
            if all(isinstance(answer, ModtimeError) for answer in answers):
                raise wanted[0]
            raise ModtimeError(f"only other ranks have {target.name}")
        changes = (
            answer if is_changed and isinstance(answer, Change) else Change()
            for answer, is_changed in zip(answers, changed, strict=True)
        )
        by_target.append(Changes(tuple(changes)))
    return by_target


def _per_step(whole_steps: Selected, new_us: Samples) -> list[ReplayedStep]:
    base_us = (whole_steps.step_ns / 1000).tolist()
    return list(map(ReplayedStep, base_us, new_us.tolist(), whole_steps.step_numbers))


def _base_limits(whole_steps: Selected) -> Limits:
    critical = held_up_in(whole_steps).mean_by_cause(len(whole_steps.step_indices))
    return Limits(critical, bottleneck_in(whole_steps))


def _earlier_work(selected: Selected) -> Iterator[Note]:
    summary = selected.summary
    waiting = [summary.steps[index].number for index in np.flatnonzero(summary.earlier_wait_ns)]
    if waiting:
        later = [number for number in selected.step_numbers if number > waiting[-1]]
        are_included = not set(waiting).isdisjoint(selected.step_numbers)
        yield earlier_work(waiting, later, are_included=are_included)


def _waits_for_workers(bench: Bench, base: HeldUp, new: HeldUp) -> Iterator[Note]:
    """Unless the change shortens that wait, or it holds nothing up."""
    (waits, steps), owner = bench.batch_waits(), bench.whole_steps.rows.owner
    base_ns, new_ns = (
        int(held.time_ns[owner[held.row] == Outside.DATA_LOADING].sum()) for held in (base, new)
    )
    if new_ns < max(base_ns, _NOTABLE_WAIT * base.time_ns.sum()):
        return
    wait_ns = int((waits.end - waits.start)[np.isin(waits.step, steps)].sum())
    if waits.are_starving:
        yield starved_by_workers(wait_ns / 1000 / len(steps), is_one_wait=len(waits.step) == 1)
    elif wait_ns > _NOTABLE_WAIT * base.time_ns.sum():
        yield may_wait_for_workers(wait_ns / 1000 / len(steps))
