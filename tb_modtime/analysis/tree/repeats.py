"""Finds the modules that are alike, and among them those that stand out from the rest.

Siblings are *alike* if their names differ only in numbers, they ran in the same phases, and they
have the same class, arguments and numbers of parameters and of trainable ones, all the way down.
So stages of different widths stay apart, and so do frozen, trained and uncalled blocks. Where
parameters were not counted, the input shapes of their operators must be the same instead. With
neither, nothing says that two modules of one class are alike.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tb_modtime.analysis.tree.result import ModuleRow
from tb_modtime.analysis.tree.sums import Forest
from tb_modtime.trace.numbering import Numbering
from tb_modtime.wording import describe_runs

_NUMBER = re.compile(r"([0-9]{1,9})")
FEWEST_BLOCKS = 2
FEWEST_LEAVES = 3  # `fc1` and `fc2` are rarely meant as one layer twice
_MOST_RUNS_IN_A_NAME = 4

# A module stands out if it, or a module in it, has this many times the median of its twins...
_OUTLIER_RATIO = 1.5
_OUTLIER_EXCESS = 1 / 3  # ...and exceeds that median by this part of a whole median twin
_MOST_OUTLIER_ROWS = 3  # more than these are folded in their turn

# For each quantity, such as a clock: the module's whole amount, and then any pieces of that.
Measures = Callable[[ModuleRow], Sequence[Sequence[float]]]


class Branch(NamedTuple):
    """The modules that share one row. Inside a fold, there is one for each twin."""

    names: list[str]  # of the modules, below the row above
    modules: list[ModuleRow]
    repeats: int = 1  # how many siblings were folded into it
    to_blame: frozenset[str] | None = None  # if it stands out: the paths with most of the excess


class Repeats:
    def __init__(self, forest: Forest, measures: Measures, least_excess: float = 0) -> None:
        """`least_excess` is in the unit of the measures."""
        self._forest, self._measures, self._least_excess = forest, measures, least_excess
        self._structures = _structure_numbers(forest)

    def folded(self, siblings: list[Branch]) -> list[Branch]:
        """Each fold stands where its first member stood."""
        folds: list[Branch] = []
        for twins in self._alike(siblings):
            first = twins[0].modules[0]
            fewest = FEWEST_BLOCKS if self._forest.children[first.path] else FEWEST_LEAVES
            folds += twins if len(twins) < fewest else self._with_outliers_apart(twins)
        order = {branch.modules[0].path: index for index, branch in enumerate(siblings)}
        return sorted(folds, key=lambda fold: order[fold.modules[0].path])

    def _alike(self, siblings: list[Branch]) -> list[list[Branch]]:
        groups: dict[object, list[Branch]] = {}
        last_with_parameters = None
        for branch in siblings:
            first = branch.modules[0]
            structure = self._structures[first.path]
            # Nothing tells the width of an activation but the layer before it.
            if first.parameters:
                last_with_parameters = structure
            blanks = frozenset(first.reasons).intersection(*(row.reasons for row in branch.modules))
            key = (_words(branch.names[0]), structure, last_with_parameters, blanks)
            groups.setdefault(key, []).append(branch)
        return list(groups.values())

    def _with_outliers_apart(self, twins: list[Branch]) -> Iterator[Branch]:
        subtrees = [
            [[row for _, row in self._forest.walk([top])] for top in twin.modules] for twin in twins
        ]
        # By twin, place in the subtree, quantity and piece. The first place is the twin itself.
        amounts = np.array(
            [[list(map(self._measures, subtree)) for subtree in twin] for twin in subtrees]
        ).sum(axis=1)

        excess = amounts - _median(amounts)
        for rank, indices in enumerate(_ordinary_ones_first(amounts, self._least_excess)):
            to_blame = None
            if rank:
                by_place = excess[indices].sum(axis=0).max(axis=(1, 2))
                largest = np.flatnonzero(by_place > by_place.max() / 2).tolist()
                places = subtrees[indices[0]][0]
                to_blame = self._with_ancestors([places[place] for place in (0, *largest)])
            names = [name for index in indices for name in twins[index].names]
            modules = [row for index in indices for row in twins[index].modules]
            yield Branch(names, modules, len(indices), to_blame)

    def _with_ancestors(self, rows: list[ModuleRow]) -> frozenset[str]:
        paths: set[str] = set()
        for row in rows:
            path: str | None = row.path
            while path is not None and path not in paths:
                paths.add(path)
                path = self._forest.by_path[path].parent
        return frozenset(paths)


def _ordinary_ones_first(amounts: NDArray[np.float64], least_excess: float) -> Iterator[list[int]]:
    """The indices of the ordinary twins, and then those of each larger group."""
    remaining, most_left = np.arange(len(amounts)), 0
    while len(remaining) > most_left:
        own = amounts[remaining]
        median = _median(own)
        allowed_excess = np.maximum(_OUTLIER_EXCESS * median[0, :, :1], least_excess)
        limit = np.maximum(_OUTLIER_RATIO * median, median + allowed_excess)
        stands_out = np.asarray((own > limit).any(axis=(1, 2, 3)))
        if stands_out.all():  # each in a place of its own, so the smallest is the measure
            stands_out[own[:, 0, 0, 0].argmin()] = False
        yield remaining[~stands_out].tolist()
        remaining, most_left = remaining[stands_out], _MOST_OUTLIER_ROWS
    yield from ([index] for index in remaining.tolist())


def _median(amounts: NDArray[np.float64]) -> NDArray[np.float64]:
    """Over the twins. It is the lower one, so that one of two can stand out."""
    return np.asarray(np.sort(amounts, axis=0)[(len(amounts) - 1) // 2])


def _structure_numbers(forest: Forest) -> dict[str, int]:
    """By path. Equal numbers mean equal classes, arguments and sizes, all the way down."""
    numbers = Numbering()
    structures: dict[str, int] = {}
    for row in reversed(forest.by_path.values()):
        children = tuple(
            (
                _words(child.name) if is_named_after_class(child) else child.name,
                structures[child.path],
            )
            for child in forest.children[row.path]
        )
        size = (row.parameters, row.trainable_parameters, row.inputs)
        structure = (row.class_name, row.extra_repr, size, children)
        structures[row.path] = numbers[structure if has_known_size(row) else row.path]
    return structures


def has_known_size(row: ModuleRow) -> bool:
    return row.parameters is not None or row.inputs is not None


def is_named_after_class(row: ModuleRow) -> bool:
    """Such as `Linear_7` in a trace with stacks, whose number runs on through the whole model."""
    return row.class_name in (row.name, row.name.rstrip("0123456789").rstrip("_#"))


def _words(name: str) -> tuple[str, ...]:
    return tuple(_NUMBER.split(name)[::2])


def joint_name(names: list[str]) -> str:
    """Such as `block0-4,6-11`, of names that differ only in numbers."""
    if len(distinct := set(names)) == 1:
        return names[0]
    pieces = []
    for variants in zip(*map(_NUMBER.split, distinct), strict=True):
        if len(set(variants)) == 1:
            pieces.append(variants[0])
            continue
        runs = describe_runs(sorted(set(map(int, variants))))
        if len(runs) > _MOST_RUNS_IN_A_NAME:
            runs[2:-1] = ["…"]
        pieces.append(",".join(runs))
    return "".join(pieces)
