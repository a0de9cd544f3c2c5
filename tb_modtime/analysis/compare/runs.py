"""The two sides of a diff. Each has one recording, or several of the same code."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from tb_modtime.analysis.compare.alignment import Work
from tb_modtime.analysis.compare.step_times import StepMeasure, common_measure, step_lengths_ns
from tb_modtime.analysis.steps import Samples, steps_for_a_mean
from tb_modtime.analysis.subject import OpenRecording, Subject, naming_errors
from tb_modtime.errors import ModtimeError
from tb_modtime.model.measurements import Clock, Measurements, Phase
from tb_modtime.model.rows import Rows
from tb_modtime.model.selection import Selection, StepChoice
from tb_modtime.notes.note import Note
from tb_modtime.trace.columns import Ints


class Run(Subject):
    """One recording with its operators, narrowed to the steps and the range that are compared."""

    def __init__(
        self,
        recording: OpenRecording,
        steps: StepChoice,
        range_name: str | None = None,
        picked_among: int = 0,
    ) -> None:
        """`picked_among` counts the ranks it was picked from. It is 0 unless jobs are compared."""
        self.picked_among = picked_among
        with naming_errors(recording.name):
            narrowed = recording.with_operators(range_name)
            super().__init__(narrowed, Selection(steps=steps_for_a_mean(narrowed.summary, steps)))
        self.whole = self.summary  # without the range
        if range_name:
            self.whole = recording.summary if recording.job else recording.events.summary

    @cached_property
    def notes(self) -> list[Note]:
        return self.selected.header()["notes"]

    def work(self, clock: Clock) -> Work:
        def totals(table: Measurements, amount: Ints) -> Samples:
            kept, rows = self.selected.has_step[table.step], self.summary.rows
            own = np.bincount(table.row[kept], amount[kept], len(rows))
            return rows.totals(own / len(self.selected.step_indices))

        times, flops = self.summary.times, self.summary.counters.get("flops")
        forward = totals(flops, flops.amount * (flops.phase == Phase.FORWARD)) if flops else None
        return Work(forward, totals(times, times.time_ns[clock]))


def rows_in(run: Run, first: Rows) -> Ints:
    """Each row's place in the first recording. A module that it lacks counts for its parent."""
    found = np.arange(len(run.summary.rows))
    for index, module in run.summary.rows.modules.items():
        if module.path in first.module_by_path:
            found[index] = first.module_by_path[module.path]
        elif module.parent is not None:
            found[index] = found[module.parent]
        else:
            message = f"it has the model {module.path}, which the first of its side lacks"
            raise ModtimeError(f"{run.recording.name}: {message}")
    return found[run.summary.rows.owner]


class TwoRecordings(NamedTuple):
    base: OpenRecording
    new: OpenRecording
    also_base: Sequence[OpenRecording] = ()
    also_new: Sequence[OpenRecording] = ()

    @property
    def recordings(self) -> list[OpenRecording]:
        return [self.base, *self.also_base, self.new, *self.also_new]

    def as_recorded(self) -> "TwoRecordings":
        also_base, also_new = (
            [each.as_recorded() for each in more] for more in (self.also_base, self.also_new)
        )
        return TwoRecordings(self.base.as_recorded(), self.new.as_recorded(), also_base, also_new)


class Sides(NamedTuple):
    base: list[Run]
    new: list[Run]

    @property
    def runs(self) -> list[Run]:
        return [*self.base, *self.new]

    @property
    def picked_among(self) -> int:
        return max(self.base[0].picked_among, 1)

    @property
    def have_operators(self) -> bool:
        return all(run.summary.operators for run in self.runs)

    @property
    def have_modules(self) -> list[bool]:
        """For the base and for the new side."""
        return [bool(runs[0].summary.rows.modules) for runs in self]

    @property
    def only_one_is_compiled(self) -> bool:
        return self.base[0].summary.has_compiled_code != self.new[0].summary.has_compiled_code

    @property
    def cover_working_steps(self) -> bool:
        """Whether the compared steps are those over which each row's operators are summed."""
        return all(run.selected.step_numbers == [*run.summary.working_steps] for run in self.runs)

    @property
    def step_measure(self) -> StepMeasure:
        return common_measure(run.whole for run in self.runs)

    def steps_us(self) -> list[Samples]:
        """For each of `runs`, the length of its compared steps."""
        measure = self.step_measure
        return [
            step_lengths_ns(run.whole, measure)[run.selected.step_indices] / 1000
            for run in self.runs
        ]

    def means(self, by_run: Sequence[Samples] | Samples) -> Samples:
        """Of the base and of the new side. The first axis of `by_run` is `runs`."""
        base, new = np.split(np.asarray(by_run), [len(self.base)])
        return np.array([base.mean(axis=0), new.mean(axis=0)])
