"""Finds the place in the tree that holds most of some time."""

from typing import NamedTuple

import numpy as np

from tb_modtime.analysis.selection import OUTSIDE_PREFIX, Selected
from tb_modtime.analysis.tree.labels import PartLabels, merged_parts
from tb_modtime.model.arrays import Groups, sum_by
from tb_modtime.model.measurements import Clock, PhaseName
from tb_modtime.model.places import Place
from tb_modtime.model.rows import LOOSE_ROWS, RowKind, Rows
from tb_modtime.trace.columns import MISSING, Ints, Mask

_PART_OF_A_PLACE = 0.25


class NamedPlace(NamedTuple):
    """A place, with what it takes to name it and to select it."""

    place: Place
    kind: RowKind
    owner: str  # what `--module` takes to select it, or the row that it is a part of


class ShownRows:
    """The rows as the tree of the selected steps shows them, so that a place can be found there.

    Outside the modules, a range has its operators, their backward and its Python in three rows of
    the summary. The tree shows such twins as one.
    """

    def __init__(self, selected: Selected) -> None:
        self._selected, self._rows = selected, selected.rows
        rows, times = selected.rows, selected.summary.times
        entries = np.bincount(times.row[selected.has_step[times.step]], minlength=len(rows))
        has_run = rows.totals(entries) > 0
        self._labels = PartLabels(rows, has_run)
        self._is_merged = merged_parts(rows, has_run)
        self._first_twin = _first_twins(rows, self._is_merged)

    def totals_ns(self, row: Ints, time_ns: Ints) -> Ints:
        """For each row, how much of this time is at or below it and its twins."""
        totals_ns = self._rows.totals(sum_by(row, time_ns, len(self._rows)))
        return sum_by(self._first_twin, totals_ns, len(self._rows))[self._first_twin]

    def at_or_below(self, row: int) -> Mask:
        """Of the row and its twins."""
        return self._rows.with_descendants(self._first_twin == self._first_twin[row])

    def main_row(self, row: Ints, time_ns: Ints) -> int:
        """The row that holds most of this time, with all below it.

        From the top it goes down to the largest row for as long as that has a quarter of the whole.
        A fused kernel is named by its module.
        """
        rows, totals_ns = self._rows, self.totals_ns(row, time_ns)
        # Of twins, the one that has most itself stands for them.
        own_ns = rows.totals(sum_by(row, time_ns, len(rows)))
        is_large = totals_ns >= _PART_OF_A_PLACE * max(time_ns.sum(), 1)
        is_large[list(rows.fused)] = False
        is_top = (rows.parent == MISSING) | (
            is_large & self._is_merged & np.isin(rows.parent, LOOSE_ROWS)
        )
        candidates, large = np.flatnonzero(is_top), np.flatnonzero(is_large)
        while len(candidates):
            main = int(max(candidates, key=lambda each: (totals_ns[each], own_ns[each])))
            candidates = large[self._first_twin[rows.parent[large]] == self._first_twin[main]]
            candidates = candidates[rows.parent[candidates] != MISSING]
        return main

    def holder(self, row: int, phase: PhaseName | None = None) -> NamedPlace:
        """On the critical clock."""
        rows, selected = self._rows, self._selected
        owner = selected.row_key(int(rows.owner[row]))
        parts = [above for above in reversed(rows.lineage(row)) if rows.is_part[above]]
        place = Place(
            row=OUTSIDE_PREFIX if self._is_merged[row] else owner,
            part=tuple(map(self._labels.of, parts)),
            phase=phase,
            clock="critical",
        )
        if rows[row].is_of_other_ranks:
            return NamedPlace(place, "module", rows[row].path)
        return NamedPlace(place, rows[row].kind, owner)


def owner_as_holder(selected: Selected, owner: int, clock: Clock) -> NamedPlace:
    """Of a module or an outside row, in all phases."""
    key = selected.row_key(owner)
    return NamedPlace(Place(row=key, clock=clock), selected.rows[owner].kind, key)


def costliest(owner: Ints, among: Ints, cost_ns: Ints) -> tuple[int, int]:
    """The owner with the largest cost, and its costliest call. `among` are indices into `owner`."""
    owners = Groups(owner[among])
    is_theirs = owners.of_entry == owners.sum(cost_ns).argmax()
    call = int(among[is_theirs][cost_ns[is_theirs].argmax()])
    return int(owner[call]), call


def _first_twins(rows: Rows, is_merged: Mask) -> Ints:
    """For each row, the first that is shown as one with it."""
    first_twin = np.arange(len(rows))
    firsts: dict[object, int] = {}
    for part in np.flatnonzero(is_merged).tolist():
        parent = int(rows.parent[part])
        above = first_twin[parent] if rows.is_part[parent] else MISSING
        key = above, rows[part].kind, rows[part].name, rows[part].path, rows[part].covers
        first_twin[part] = firsts.setdefault(key, part)
    return first_twin
