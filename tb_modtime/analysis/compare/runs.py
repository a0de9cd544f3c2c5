"""The two sides of a diff. Each has one recording, or several of the same code."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tb_modtime.analysis.selection import Selected
from tb_modtime.analysis.steps import Samples, steps_for_a_mean
from tb_modtime.analysis.subject import Recorded, naming_errors
from tb_modtime.errors import ModtimeError
from tb_modtime.model.measurements import Phase
from tb_modtime.model.rows import Rows
from tb_modtime.model.selection import Selection, StepChoice
from tb_modtime.model.summary import Summary
from tb_modtime.trace.columns import Ints


class Run(NamedTuple):
    path: str
    summary: Summary
    selected: Selected

    def self_times(self, aligned_row: Ints, rows: int, time_ns: Ints) -> Samples:
        """A column of `selected.times`, by aligned row, phase and chosen step."""
        times, steps = self.selected.times, self.selected.step_indices
        table = np.zeros((rows, len(Phase), len(steps)))
        place = (aligned_row[times.row], times.phase, np.searchsorted(steps, times.step))
        np.add.at(table, place, time_ns / 1000)
        return table

    def rows_in(self, first: Rows) -> Ints:
        """Each row's place in the first recording. A module that it lacks counts for its parent."""
        found = np.arange(len(self.summary.rows))
        for index, module in self.summary.rows.modules.items():
            if module.path in first.module_by_path:
                found[index] = first.module_by_path[module.path]
            elif module.parent is not None:
                found[index] = found[module.parent]
            else:
                message = f"it has the model {module.path}, which the first of its side lacks"
                raise ModtimeError(f"{self.path}: {message}")
        return found[self.summary.rows.owner]


class NamedRecording(NamedTuple):
    path: str
    recorded: Recorded

    def as_run(self, steps: StepChoice, range_name: str | None = None) -> Run:
        with naming_errors(self.path):
            summary = self.recorded.summary_with_operators(range_name)
            selection = Selection(steps=steps_for_a_mean(summary, steps))
            return Run(self.path, summary, Selected(summary, selection))


class TwoRecordings(NamedTuple):
    base: NamedRecording
    new: NamedRecording
    also_base: Sequence[NamedRecording] = ()
    also_new: Sequence[NamedRecording] = ()


class Sides(NamedTuple):
    base: list[Run]
    new: list[Run]

    @property
    def runs(self) -> list[Run]:
        return [*self.base, *self.new]

    @property
    def have_operators(self) -> bool:
        return all(run.summary.operators for run in self.runs)

    @property
    def only_one_is_compiled(self) -> bool:
        return self.base[0].summary.has_compiled_code != self.new[0].summary.has_compiled_code

    @property
    def cover_working_steps(self) -> bool:
        """Whether the compared steps are those over which each row's operators are summed."""
        return all(run.selected.step_numbers == [*run.summary.working_steps] for run in self.runs)

    def means(self, by_run: Sequence[Samples]) -> Samples:
        """Of the base and of the new side. The first axis of `by_run` is `runs`."""
        base, new = np.split(np.asarray(by_run), [len(self.base)])
        return np.array([base.mean(axis=0), new.mean(axis=0)])
