"""Computes a what-if."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Annotated

import msgspec
import numpy as np

from tb_modtime.analysis.critical import CriticalTime, HeldUp, Verdict, verdict
from tb_modtime.analysis.selection import Result
from tb_modtime.analysis.steps import choose_steps, steps_for_a_mean
from tb_modtime.analysis.subject import SelectedCalls, Subject
from tb_modtime.analysis.whatif.replay import Change
from tb_modtime.analysis.whatif.replayed import Replayed
from tb_modtime.analysis.whatif.targets import Target, change_for, parse_targets
from tb_modtime.model.rows import Outside
from tb_modtime.model.selection import StepChoice
from tb_modtime.model.summary import Summary
from tb_modtime.notes.note import Note
from tb_modtime.options.base import Help
from tb_modtime.options.common import SelectionOptions
from tb_modtime.wording import describe_steps, duration

ASSUMPTIONS = (
    "This assumes that collectives keep their duration unless they are the target, and that "
    "kernels do not slow each other."
)
_FROM_WORKERS = "_MultiProcessingDataLoaderIter"
_NOTABLE_WAIT = 0.02  # of the step


@dataclass(kw_only=True)
class WhatIfOptions(SelectionOptions):
    faster: Annotated[
        str | Iterable[str] | Mapping[str, float],
        Help(
            "what to speed up: a module's path or a pattern, an outside row, a range, a function, "
            "or host, device, communication or all. FACTOR is such as 2, or inf for free. A "
            "selected module, phase or range narrows every target.",
            "TARGET=FACTOR",
            repeats=True,
        ),
    ] = field(default=(), kw_only=False)

    def __post_init__(self) -> None:
        self.faster = [
            f"{target.name}={target.factor or 'inf'}" for target in parse_targets(self.faster)
        ]
        super().__post_init__()

    @property
    def selects_work(self) -> bool:
        return bool(self.module or self.phase or self.range)


class StepTimes(msgspec.Struct, frozen=True):
    base_us: float
    new_us: float


class ReplayedStep(StepTimes, frozen=True):
    step: int


class Bottleneck(msgspec.Struct, frozen=True):
    critical: CriticalTime
    verdict: Verdict | None


class WhatIf(Result, frozen=True):
    """Unlike in other results, times are means per step. They are of the whole step."""

    targets: list[Target]
    step: StepTimes
    gain_us: float
    base: Bottleneck
    new: Bottleneck
    per_step: list[ReplayedStep]
    assumptions: str


def whatif(subject: Subject, options: WhatIfOptions) -> WhatIf:
    traced, targets = subject.in_trace(), parse_targets(options.faster)
    events, selected = traced.events, traced.selected
    changes = [change_for(traced, target) for target in targets]
    replayed = Replayed(events.attribution, sum(changes, Change()))
    steps, times = np.array(selected.step_indices), events.summary.times
    base_ns, new_ns = replayed.mean_ns(steps)

    def bottleneck(held: HeldUp, sentence_start: str) -> Bottleneck:
        by_cause = held.mean_by_cause(len(steps))
        return Bottleneck(by_cause, verdict(events.summary, held, len(steps), sentence_start))

    base, new = HeldUp.of(times.where(selected.has_step[times.step])), replayed.held_up(steps)
    notes = [*_empty_targets(targets, changes, options), *_earlier_work(traced)]
    notes += _waits_for_workers(traced, base, new)
    return WhatIf(
        **selected.header(*notes),
        targets=targets,
        step=StepTimes(base_ns / 1000, new_ns / 1000),
        gain_us=(base_ns - new_ns) / 1000,
        base=bottleneck(base, "The step"),
        new=bottleneck(new, "Then the step"),
        per_step=[
            ReplayedStep(int(before_ns) / 1000, int(after_ns) / 1000, number)
            for before_ns, after_ns, number in zip(
                replayed.base_ns[steps], replayed.new_ns(steps), selected.step_numbers, strict=True
            )
        ],
        assumptions=ASSUMPTIONS,
    )


def _empty_targets(
    targets: list[Target], changes: list[Change], options: WhatIfOptions
) -> Iterator[Note]:
    pairs = zip(targets, changes, strict=True)
    if names := [target.name for target, change in pairs if change.is_empty]:
        work = "None of the selected work" if options.selects_work else "No recorded work"
        message = f"{work} belongs to {' or '.join(names)}, so that changes nothing."
        yield Note("empty_target", message)


def steps_without_earlier_work(summary: Summary, choice: StepChoice) -> StepChoice:
    """Unless the user chose, also leaves out those that wait for work from before the recording."""
    usual = steps_for_a_mean(summary, choice)
    if choice is not None:
        return usual
    numbers = [step.number for step in summary.steps]
    candidates = {numbers[index] for index in choose_steps(numbers, usual)}
    return tuple(sorted(candidates - set(_waiting_for_earlier_work(summary)))) or usual


def _waiting_for_earlier_work(summary: Summary) -> list[int]:
    """The steps' numbers."""
    if not summary.has_critical_time:
        return []
    times = summary.times
    is_waiting = (times.row == Outside.BEFORE_RECORDING) & (times.time_ns["critical"] > 0)
    return [summary.steps[index].number for index in np.unique(times.step[is_waiting])]


def _earlier_work(traced: SelectedCalls) -> Iterator[Note]:
    selected, waiting = traced.selected, _waiting_for_earlier_work(traced.events.summary)
    if not waiting:
        return
    message = f"Work that was launched before recording holds up {describe_steps(waiting)}"
    if set(waiting).isdisjoint(selected.step_numbers):
        yield Note("earlier_work", f"{message}, which these figures leave out.")
        return
    message += ", so the step and the gain can seem larger than they are."
    if others := [number for number in selected.step_numbers if number > waiting[-1]]:
        message += f" Choose {describe_steps(others)} to avoid that."
    yield Note("earlier_work", message)


def _waits_for_workers(traced: SelectedCalls, base: HeldUp, new: HeldUp) -> Iterator[Note]:
    """The trace does not show a DataLoader's workers, so the replay cannot know their pace."""
    if not any(_FROM_WORKERS in name for name in traced.events.trace.names):
        return
    owner = traced.selected.rows.owner
    base_ns, new_ns = (
        int(held.time_ns[owner[held.row] == Outside.DATA_LOADING].sum()) for held in (base, new)
    )
    if new_ns >= base_ns > _NOTABLE_WAIT * base.time_ns.sum():
        wait = duration(base_ns / 1000 / len(traced.selected.step_indices))
        yield Note(
            "waits_for_workers",
            f"The step already waits {wait} for the DataLoader's workers, and the replay keeps "
            "that wait as it is. If the workers cannot keep up, a faster step only waits longer "
            "for them, and gains nothing.",
        )
