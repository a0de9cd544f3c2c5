"""Folds repeated layers of a diff into one row, as the tree does.

Siblings are *twins* if their names differ only in numbers, and each run has them alike all the way
down: in class, arguments and size, and in whether they ran and were recomputed. A twin that changed
unlike the others stays apart, so that a fold never thins out the change of one layer.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator

import numpy as np
from msgspec.structs import replace

from tb_modtime.analysis.compare.alignment import Alignment, Pair
from tb_modtime.analysis.compare.changes import RowChanges
from tb_modtime.analysis.compare.result import TimeChange
from tb_modtime.analysis.compare.structure import arguments_of, family_of, name_pattern
from tb_modtime.analysis.tree.repeats import FEWEST_BLOCKS, FEWEST_LEAVES, joint_name
from tb_modtime.model.rows import OUTSIDE_ROWS, Row, Rows
from tb_modtime.trace.numbering import Numbering

_UNLIKE_SHARE = 0.5  # of the twins' median change; a twin that is nearer to it is like them

# The aligned rows that share one row. Inside a fold, there is one for each twin.
Members = list[int]


def fold(changes: RowChanges) -> Alignment | None:
    """The same runs on fewer rows, so that a fold has an interval of its own. None if none fold."""
    twins, unfolded = _Twins(changes), changes.alignment
    rows, pairs, new_paths, counts = list(OUTSIDE_ROWS), {}, {}, {}
    folded_row = np.arange(len(unfolded.rows))
    pending: list[tuple[Members, int | None]] = [
        ([top], None) for top in twins.children[None][::-1]
    ]
    while pending:
        members, parent = pending.pop()
        index = folded_row[members] = len(rows)
        rows.append(replace(_joined([unfolded.rows[row] for row in members]), parent=parent))
        pairs[index], counts[index] = (
            _joined_pair([unfolded.pairs[row] for row in members]),
            len(members),
        )
        if members[0] in unfolded.new_paths:
            new_paths[index] = unfolded.new_paths[members[0]]
        siblings = zip(*(twins.children[row] for row in members), strict=True)
        pending += ((each, index) for each in reversed(twins.folded([*map(list, siblings)])))
    if len(rows) == len(unfolded.rows):
        return None
    by_side = [folded_row[aligned] for aligned in unfolded.by_side]
    return Alignment(Rows(rows), pairs, new_paths, by_side, unfolded.is_guessed, counts)


class _Twins:
    def __init__(self, changes: RowChanges) -> None:
        self._changes = changes
        self.children: dict[int | None, list[int]] = defaultdict(list)
        for index, row in changes.rows.modules.items():
            self.children[row.parent].append(index)
        self._kinds: dict[int, int] = {}  # equal for modules that are alike
        self._subtree: dict[int, range] = {}  # a module's rows follow it without a gap
        numbers = Numbering()
        for index in reversed(changes.rows.modules):
            children = self.children[index]
            below = tuple((self._names(row), self._kinds[row]) for row in children)
            self._kinds[index] = numbers[self._facts(index), below]
            self._subtree[index] = range(
                index, self._subtree[children[-1]].stop if children else index + 1
            )
        # By row, for its total and its self time, what `_ends_of` gives.
        self._ends_us = np.zeros((len(changes.rows), 2, 3))
        for index, change in changes.by_row.items():
            self._ends_us[index] = _ends_of(change.total), _ends_of(change.self)

    def folded(self, siblings: list[Members]) -> list[Members]:
        """Each fold stands where its first member stood."""
        alike: dict[Hashable, list[Members]] = defaultdict(list)
        last_with_parameters = None  # nothing else tells the width of an activation
        for members in siblings:
            kind, pair = self._kinds[members[0]], self._changes.pairs[members[0]]
            if any(side and side.parameters for side in pair):
                last_with_parameters = kind
            patterns = tuple(side and name_pattern(side.name) for side in pair)
            alike[patterns, kind, last_with_parameters].append(members)
        return sorted(each for twins in alike.values() for each in self._by_change(twins))

    def _by_change(self, twins: list[Members]) -> Iterator[Members]:
        """Folds those that changed like their median, and then the rest in the same way."""
        fewest = FEWEST_BLOCKS if self.children[twins[0][0]] else FEWEST_LEAVES
        while len(twins) >= fewest:
            is_alike = self._changed_alike(twins)
            if sum(is_alike) < fewest:
                break
            yield [
                row for twin, alike in zip(twins, is_alike, strict=True) if alike for row in twin
            ]
            twins = [twin for twin, alike in zip(twins, is_alike, strict=True) if not alike]
        yield from twins

    def _changed_alike(self, twins: list[Members]) -> list[bool]:
        """Unlike is a twin with a row whose change is far from the median, and surely so."""
        rows = [[self._subtree[row] for row in twin] for twin in twins]
        # Each by twin, place in the subtree, and total or self time.
        low_us, change_us, high_us = np.moveaxis(self._ends_us[np.array(rows)].sum(axis=1), -1, 0)
        median_us = np.sort(change_us, axis=0)[(len(twins) - 1) // 2]
        near_us = np.maximum(_UNLIKE_SHARE * abs(median_us), self._changes.least_us)
        is_sure = (median_us < low_us) | (median_us > high_us)
        is_unlike = is_sure & (abs(change_us - median_us) > near_us)
        return [not twin.any() for twin in is_unlike]

    def _names(self, index: int) -> Hashable:
        """In each run, without a number that the Python tracer runs through the whole model."""
        return tuple(
            side
            and (side.name if side.name.isdigit() or family_of(side) else name_pattern(side.name))
            for side in self._changes.pairs[index]
        )

    def _facts(self, index: int) -> Hashable:
        """Without a size, nothing says that two modules of one class are alike."""
        sides = self._changes.pairs[index]
        if any(side and side.parameters is None and side.inputs is None for side in sides):
            return index
        facts = tuple(
            side
            and (
                side.class_name,
                arguments_of(side),
                side.unseen,
                side.parameters,
                side.trainable_parameters,
                side.inputs,
            )
            for side in sides
        )
        return facts, self._changes.has_time[:, index].tobytes()


def _ends_of(change: TimeChange | None) -> tuple[float, float, float]:
    """The low end, the change and the high end. Without an interval, all are the change."""
    if change is None:
        return 0, 0, 0
    if change.low_us is None or change.high_us is None:
        return change.change_us, change.change_us, change.change_us
    return change.low_us, change.change_us, change.high_us


def _joined(rows: list[Row]) -> Row:
    name, path = joint_name([row.name for row in rows]), joint_name([row.path for row in rows])
    return replace(rows[0], name=name, path=path)


def _joined_pair(pairs: list[Pair]) -> Pair:
    base, new = ([row for row in side if row] for side in zip(*pairs, strict=True))
    return _joined(base) if base else None, _joined(new) if new else None
