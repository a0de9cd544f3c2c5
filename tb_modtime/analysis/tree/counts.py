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
from tb_modtime.trace.columns import Ints, Mask


class CounterSums(NamedTuple):
    """Each is indexed by row and phase, and includes all below the row."""

    amount: Ints
    unknown: Ints  # how many operators lack their arguments
    time_ns: dict[Clock, Ints]  # without the host's, if that is only of launching
    has_other_work: Mask  # without a formula. A row that has no more than that has no amount.

    def amount_of(self, rows: list[int], phases: Sequence[Phase]) -> int | None:
        cells = np.ix_(rows, phases)
        amount: int = sum(self.amount[cells].ravel().tolist())
        is_unknown = self.unknown[cells].any() or (not amount and self.has_other_work[cells].any())
        return None if is_unknown else amount

    def where_known(self, table: NDArray[Any]) -> list[list[Any]]:
        """With None wherever the count is incomplete."""
        cells = table.astype(np.object_)
        cells[(self.unknown > 0) | (self.has_other_work & (self.amount == 0))] = None
        known: list[list[Any]] = cells.tolist()
        return known


def counter_sums(selected: Selected) -> dict[CounterName, CounterSums]:
    sums = {name: _sums(selected, counts) for name, counts in selected.summary.counters.items()}
    if (moved := sums.get("bytes")) and (flops := sums.get("flops")):
        has_other_work = sum(moved.time_ns.values(), np.zeros_like(moved.amount)) > 0
        has_other_work[:, Phase.COMMUNICATION] = False  # collectives are never counted
        # What hides a row's FLOPs, such as a graph replay, also hides its bytes.
        unknown = moved.unknown + flops.unknown
        sums["bytes"] = moved._replace(unknown=unknown, has_other_work=has_other_work)
    return sums


def _sums(selected: Selected, counts: Counts) -> CounterSums:
    rows, table = selected.rows, selected.narrow(counts)

    def totals(column: Ints) -> Ints:
        return rows.totals(table.by_row_and_phase(column, len(rows)))

    time_ns = {clock: totals(column) for clock, column in table.time_ns.items()}
    if selected.summary.has_only_launch_times:
        del time_ns["host"]
    amount = totals(table.amount)
    return CounterSums(amount, totals(table.unknown), time_ns, np.zeros(amount.shape, bool))
