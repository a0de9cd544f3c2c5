"""The summary's counters, such as FLOPs, added up the tree.

A counter reaches the tree's data through a field of its name in `PhaseTimes` and in `RowFigures`.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tb_modtime.analysis.selection import Selected
from tb_modtime.model.counters import CounterName, Counts
from tb_modtime.model.measurements import Clock, Phase
from tb_modtime.trace.columns import Ints


class CounterSums(NamedTuple):
    """Each is indexed by row and phase, and includes all below the row."""

    amount: Ints
    unknown: Ints  # how many operators lack their arguments
    time_ns: dict[Clock, Ints]  # without the host's, if that is only of launching

    def amount_of(self, rows: list[int], phases: Sequence[Phase]) -> int | None:
        if self.unknown[rows][:, list(phases)].any():
            return None
        return sum(self.amount[rows][:, list(phases)].ravel().tolist())

    def where_known(self, table: NDArray[Any]) -> list[list[Any]]:
        """With None wherever the count is incomplete."""
        cells = table.astype(np.object_)
        cells[self.unknown > 0] = None
        known: list[list[Any]] = cells.tolist()
        return known


def counter_sums(selected: Selected) -> dict[CounterName, CounterSums]:
    return {name: _sums(selected, counts) for name, counts in selected.summary.counters.items()}


def _sums(selected: Selected, counts: Counts) -> CounterSums:
    rows, table = selected.rows, selected.narrow(counts)

    def totals(column: Ints) -> Ints:
        return rows.totals(table.by_row_and_phase(column, len(rows)))

    time_ns = {clock: totals(column) for clock, column in table.time_ns.items()}
    if selected.summary.has_only_launch_times:
        del time_ns["host"]
    return CounterSums(totals(table.amount), totals(table.unknown), time_ns)
