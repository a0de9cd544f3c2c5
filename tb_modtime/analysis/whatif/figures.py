"""Computes a what-if."""

from collections.abc import Iterator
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
from tb_modtime.analysis.selection import Selected
from tb_modtime.analysis.subject import SelectedCalls, Subject
from tb_modtime.analysis.whatif.replay import Change
from tb_modtime.analysis.whatif.replayed import Replayed
from tb_modtime.analysis.whatif.targets import change_for
from tb_modtime.model.rows import Outside
from tb_modtime.model.selection import Selection
from tb_modtime.notes.note import Note
from tb_modtime.notes.whatif import (
    earlier_work,
    empty_target,
    may_wait_for_workers,
    starved_by_workers,
)
from tb_modtime.options.whatif import Target, WhatIfOptions, parse_targets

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
    step: StepTimes  # means
    per_step: list[ReplayedStep]
    base: Limits
    new: Limits
    notes: list[Note]


def predict(subject: Subject, options: WhatIfOptions) -> Prediction:
    """Its times are of the whole step, whichever work is selected."""
    traced, targets = subject.in_trace(), parse_targets(options.faster)
    events, selected = traced.events, traced.selected
    changes = [change_for(traced, target) for target in targets]
    replayed = Replayed(events.attribution, sum(changes, Change()))
    steps = np.array(selected.step_indices)
    whole_steps = Selected(events.summary, Selection(steps=selected.step_numbers))
    base, new = held_up_in(whole_steps), replayed.held_up(steps)
    base_us, new_us = replayed.base_ns[steps] / 1000, replayed.new_ns(steps) / 1000
    base_mean_ns, new_mean_ns = replayed.mean_ns(steps)
    notes = [*_earlier_work(whole_steps), *_waits_for_workers(traced, base, new)]
    pairs = zip(targets, changes, strict=True)
    if empty := [target.name for target, change in pairs if change.is_empty]:
        notes.insert(0, empty_target(empty, is_narrowed=options.selects_work))
    return Prediction(
        selected=selected,
        targets=targets,
        step=StepTimes(base_mean_ns / 1000, new_mean_ns / 1000),
        per_step=list(map(ReplayedStep, base_us.tolist(), new_us.tolist(), selected.step_numbers)),
        base=Limits(base.mean_by_cause(len(steps)), bottleneck_in(whole_steps)),
        new=Limits(
            new.mean_by_cause(len(steps)), bottleneck(whole_steps, new, replayed.guessed_ns(steps))
        ),
        notes=notes,
    )


def _earlier_work(selected: Selected) -> Iterator[Note]:
    summary = selected.summary
    waiting = [summary.steps[index].number for index in np.flatnonzero(summary.earlier_wait_ns)]
    if waiting:
        later = [number for number in selected.step_numbers if number > waiting[-1]]
        are_included = not set(waiting).isdisjoint(selected.step_numbers)
        yield earlier_work(waiting, later, are_included=are_included)


def _waits_for_workers(traced: SelectedCalls, base: HeldUp, new: HeldUp) -> Iterator[Note]:
    """Unless the change shortens that wait, or it holds nothing up."""
    waits, steps = traced.events.attribution.graph.batch_waits, traced.selected.step_indices
    owner = traced.selected.rows.owner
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
