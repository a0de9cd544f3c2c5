"""The summary's counters, such as FLOPs, added up the tree.

A counter reaches the tree's data through a field of its name in `PhaseTimes` and in `RowFigures`.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tb_modtime.analysis.selection import Selected
from tb_modtime.model.counters import CounterName, Counts, Loads
from tb_modtime.model.measurements import Clock, Phase
from tb_modtime.trace.columns import Ints


class CounterSums(NamedTuple):
    """Each is indexed by row and phase, and includes all below the row."""

    amount: Ints
    unknown: Ints  # how many operators lack their arguments
    time_ns: dict[Clock, Ints]  # without the host's, if that is only of launching
    # Of operators without a formula, but for collectives. A row with only those has no amount.
    without_formula_ns: Ints

    def amount_of(self, rows: list[int], phases: Sequence[Phase]) -> int | None:
        cells = np.ix_(rows, phases)
        amount: int = sum(self.amount[cells].ravel().tolist())
        is_unknown = self.unknown[cells].any() or (
            not amount and self.without_formula_ns[cells].any()
        )
        return None if is_unknown else amount

    def where_known(self, table: NDArray[Any]) -> list[list[Any]]:
        """With None wherever the count is incomplete."""
        cells = table.astype(np.object_)
        cells[(self.unknown > 0) | ((self.without_formula_ns > 0) & (self.amount == 0))] = None
        known: list[list[Any]] = cells.tolist()
        return known


def counter_sums(selected: Selected) -> dict[CounterName, CounterSums]:
    sums = {name: _sums(selected, counts) for name, counts in selected.summary.counters.items()}
    if (moved := sums.get("bytes")) and (flops := sums.get("flops")):
        # What hides a row's FLOPs, such as a graph replay, also hides its bytes.
        sums["bytes"] = moved._replace(unknown=moved.unknown + flops.unknown)
    return sums


def _sums(selected: Selected, counts: Counts) -> CounterSums:
    rows, table = selected.rows, selected.narrow(counts)

    def totals(column: Ints) -> Ints:
        return rows.totals(table.by_row_and_phase(column, len(rows)))

    time_ns = {clock: totals(column) for clock, column in table.time_ns.items()}
    if selected.summary.has_only_launch_times:
        del time_ns["host"]
    without_formula_ns = np.zeros_like(table.amount)
    if isinstance(table, Loads):
        lacks_formula = (table.amount == 0) & (table.phase != Phase.COMMUNICATION)
        without_formula_ns = table.time_ns[selected.summary.work_clock] * lacks_formula
    return CounterSums(
        totals(table.amount), totals(table.unknown), time_ns, totals(without_formula_ns)
    )
