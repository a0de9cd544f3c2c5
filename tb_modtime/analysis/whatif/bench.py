"""Where changes are tried out: on one recording, or on all ranks of a job."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

import numpy as np

from tb_modtime.analysis.critical import HeldUp
from tb_modtime.analysis.joined.whole import OpenJob
from tb_modtime.analysis.selection import Selected
from tb_modtime.analysis.subject import Subject
from tb_modtime.analysis.whatif.one_rank import OneRank
from tb_modtime.analysis.whatif.replayed import Replayable
from tb_modtime.analysis.whatif.work import NeedsTraceError, SelectedWork
from tb_modtime.attribute.critical.graph import BatchWaits
from tb_modtime.attribute.events import Events
from tb_modtime.errors import ModtimeError
from tb_modtime.model.selection import Selection
from tb_modtime.model.summary import Summary
from tb_modtime.trace.columns import Ints

Answer = TypeVar("Answer")


class RecordingBench:
    """Raises NoTraceError."""

    def __init__(self, subject: Subject) -> None:
        traced = subject.in_trace()
        self._events, self.selected = traced.events, traced.selected
        self.whole_steps = _whole_steps(traced.events.summary, self.selected)
        self.replayable: Replayable = OneRank(traced.events.attribution)
        self.steps = np.array(self.selected.step_indices)  # as `replayable` counts them
        self.steps_asked_for = len(self.steps)
        self.ranks = [traced.events.summary.environment.rank]

    def ask(self, question: Callable[[SelectedWork], Answer]) -> list[Answer]:
        """Each rank's answer."""
        return [question(SelectedWork.of_trace(self._events, self.selected.selection))]

    def as_shown(self, held: HeldUp) -> HeldUp:
        """From the terms of `replayable` to those of `whole_steps`."""
        return held

    def batch_waits(self) -> tuple[BatchWaits, list[int]]:
        """Of the rank that waits longest for batches, and its indices of the selected steps."""
        return self._events.attribution.graph.batch_waits, self.selected.step_indices


class JobBench:
    """Like `RecordingBench`, for a job whose graphs are joined. It has the steps of all ranks."""

    def __init__(self, subject: Subject, job: OpenJob) -> None:
        self._job, summary = job, subject.recording.summary
        self.selected, self.steps = in_shared_steps(subject, job)
        self.steps_asked_for = len(subject.selected.step_indices)
        self.whole_steps = _whole_steps(summary, self.selected)
        self._as_recorded = not summary.is_corrected
        self._all = job.whole.replayable(as_recorded=self._as_recorded)
        self.replayable: Replayable = self._all
        self.ranks: list[int | None] = [*job.whole.ranks.ranks]

    def ask(self, question: Callable[[SelectedWork], Answer]) -> list[Answer]:
        """The traces are read only if the question needs more than the graphs."""
        ranks = self._job.whole.ranks
        steps = tuple(self.selected.step_numbers) if ranks.share_step_numbers else None
        selection = replace(self.selected.selection, steps=steps, as_recorded=self._as_recorded)
        works = (
            SelectedWork(
                work.pieces, each.rows, each.range_names, each.digest.has_device, selection
            )
            for each, work in zip(self._all.graph.graphs, self._all.works, strict=True)
        )
        try:
            return list(map(question, works))
        except NeedsTraceError:
            return self._job.ask(_OfTrace(question, selection), ranks.digests)

    def as_shown(self, held: HeldUp) -> HeldUp:
        return self._job.whole.as_shown(held, self._job.shown_rank, self.whole_steps.summary)

    def batch_waits(self) -> tuple[BatchWaits, list[int]]:
        waits = [work.batch_waits for work in self._all.works]
        rank = int(np.argmax([(each.end - each.start).sum() for each in waits]))
        return waits[rank], np.array(self._job.whole.ranks.step_indices[rank])[self.steps].tolist()


Bench = RecordingBench | JobBench


def bench_for(subject: Subject) -> Bench | None:
    """None for a job whose traces are not all there. Raises NoTraceError for one recording."""
    if (job := subject.recording.job) is None:
        return RecordingBench(subject)
    return JobBench(subject, job) if job.whole.is_joined else None


def in_shared_steps(subject: Subject, job: OpenJob) -> tuple[Selected, Ints]:
    """The selection in those of its steps that all ranks have, and their places among those."""
    selected, shared = subject.selected, job.whole.ranks.step_indices[job.shown_rank]
    places = np.flatnonzero(selected.has_step[shared])
    if not len(places):
        raise ModtimeError("not all ranks have these steps in full; choose others, or one worker")
    numbers = [selected.summary.steps[shared[place]].number for place in places]
    return Selected(selected.summary, replace(selected.selection, steps=numbers)), places


def _whole_steps(summary: Summary, selected: Selected) -> Selected:
    return Selected(summary, Selection(steps=selected.step_numbers))


@dataclass(frozen=True)
class _OfTrace(Generic[Answer]):
    question: Callable[[SelectedWork], Answer]
    selection: Selection

    def __call__(self, events: Events) -> Answer:
        events = events.as_recorded() if self.selection.as_recorded else events
        return self.question(SelectedWork.of_trace(events, self.selection))
