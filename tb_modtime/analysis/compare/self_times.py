"""One recording's self times in a diff. Only what ran has an entry."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tb_modtime.analysis.compare.interval import Observed
from tb_modtime.analysis.compare.runs import Run
from tb_modtime.analysis.steps import Samples
from tb_modtime.model.arrays import Groups
from tb_modtime.model.measurements import Phase
from tb_modtime.trace.columns import Ints, Mask


class SelfTimes(NamedTuple):
    """Columns with one entry for each aligned row, phase and step that has time."""

    row: Ints
    phase: Ints
    step: Ints  # among the compared steps
    time_us: Samples
    steps: int

    @classmethod
    def of(cls, run: Run, aligned_row: Ints, time_ns: Ints) -> "SelfTimes":
        """`time_ns` is a column of `run.selected.times`."""
        times, steps = run.selected.times, run.selected.step_indices
        has_time = time_ns != 0
        row, phase = aligned_row[times.row[has_time]], times.phase[has_time]
        step = np.searchsorted(steps, times.step[has_time])
        cells = Groups(row, phase, step)
        time_us = np.bincount(cells.of_entry, time_ns[has_time] / 1000).astype(float)
        return cls(row[cells.first], phase[cells.first], step[cells.first], time_us, len(steps))

    def means(self, rows: int) -> Samples:
        """Per step, by row and phase."""
        sums_us = np.bincount(self.row * len(Phase) + self.phase, self.time_us, rows * len(Phase))
        return sums_us.reshape(rows, len(Phase)) / self.steps

    def in_phases(self, phases: Sequence[Phase]) -> Observed:
        """Its items are the rows."""
        kept = np.isin(self.phase, phases)
        return Observed(self.row[kept], self.step[kept], self.time_us[kept], self.steps)

    def by_step(self, has_row: Mask) -> Samples:
        """The sum of these rows."""
        kept = has_row[self.row]
        return np.bincount(self.step[kept], self.time_us[kept], self.steps).astype(float)
