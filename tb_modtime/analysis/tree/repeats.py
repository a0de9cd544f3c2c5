"""Finds the modules that are alike, and among them those that are much slower than the rest."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tb_modtime.analysis.tree.result import ModuleRow
from tb_modtime.analysis.tree.sums import Forest
from tb_modtime.model.measurements import Clock
from tb_modtime.trace.numbering import Numbering
from tb_modtime.wording import describe_runs

_NUMBER = re.compile(r"([0-9]{1,9})")
_FEWEST_BLOCKS = 2
_FEWEST_LEAVES = 3  # `fc1` and `fc2` are rarely meant as one layer twice
_MOST_RUNS_IN_A_NAME = 4

# A module is slow if it, or a module in it, takes this many times the median of its twins...
_SLOW_RATIO = 1.5
_SLOW_EXCESS = 1 / 3  # ...and is slower by this part of a whole median twin
_MOST_SLOW_ROWS = 3  # more than these are folded in their turn


class Branch(NamedTuple):
    """The modules that one row of text stands for. Inside a fold, there is one for each twin."""

    name: str
    rows: list[ModuleRow]
    repeats: int = 1  # how many siblings were folded into it
    slow_paths: frozenset[str] | None = None  # if it is slow: of the modules mainly to blame


class Repeats:
    def __init__(self, forest: Forest, clocks: Sequence[Clock]) -> None:
        self._forest, self._clocks = forest, clocks
        self._shapes = _shape_numbers(forest)

    def folded(self, siblings: list[Branch]) -> list[Branch]:
        """Each fold stands where its first member stood."""
        folds: list[Branch] = []
        for twins in self._alike(siblings):
            first = twins[0].rows[0]
            fewest = _FEWEST_BLOCKS if self._forest.children[first.path] else _FEWEST_LEAVES
            folds += twins if len(twins) < fewest else self._with_slow_ones_apart(twins)
        order = {branch.rows[0].path: index for index, branch in enumerate(siblings)}
        return sorted(folds, key=lambda fold: order[fold.rows[0].path])

    def _alike(self, siblings: list[Branch]) -> list[list[Branch]]:
        """Those whose names differ only in numbers, whose shapes are equal, and that ran alike."""
        groups: dict[object, list[Branch]] = {}
        last_with_parameters = None
        for branch in siblings:
            row = branch.rows[0]
            shape = self._shapes[row.path]
            if row.parameters:
                last_with_parameters = shape
            # Nothing tells the width of an activation but the layer before it.
            words = tuple(_NUMBER.split(branch.name)[::2])
            blanks = frozenset.intersection(*(frozenset(each.reasons) for each in branch.rows))
            groups.setdefault((words, shape, last_with_parameters, blanks), []).append(branch)
        return list(groups.values())

    def _with_slow_ones_apart(self, twins: list[Branch]) -> Iterator[Branch]:
        subtrees = [
            [[row for _, row in self._forest.walk([top])] for top in twin.rows] for twin in twins
        ]
        # By twin, place in the subtree, clock and figure. The first place and figure are the whole.
        times_us = np.array(
            [[list(map(self._times_us, subtree)) for subtree in twin] for twin in subtrees]
        ).sum(axis=1)

        excess_us = times_us - _median(times_us)
        for rank, indices in enumerate(_by_speed(times_us)):
            rows = [row for index in indices for row in twins[index].rows]
            slow_paths = None
            if rank:
                by_place_us = excess_us[indices].sum(axis=0).max(axis=(1, 2))
                to_blame = np.flatnonzero(by_place_us > by_place_us.max() / 2).tolist()
                places = subtrees[indices[0]][0]
                slow_paths = self._with_ancestors([places[place] for place in (0, *to_blame)])
            name = _joint_name([twins[index].name for index in indices])
            yield Branch(name, rows, len(indices), slow_paths)

    def _times_us(self, row: ModuleRow) -> list[list[float]]:
        return [
            [row.total_us(clock), row.phase_us("forward", clock), row.phase_us("backward", clock)]
            for clock in self._clocks
        ]

    def _with_ancestors(self, rows: list[ModuleRow]) -> frozenset[str]:
        paths: set[str] = set()
        for row in rows:
            path: str | None = row.path
            while path is not None and path not in paths:
                paths.add(path)
                path = self._forest.by_path[path].parent
        return frozenset(paths)


def _by_speed(times_us: NDArray[np.float64]) -> Iterator[list[int]]:
    """The indices of the ordinary twins, and then those of each slower group."""
    remaining, most_left = np.arange(len(times_us)), 0
    while len(remaining) > most_left:
        own_us = times_us[remaining]
        median_us = _median(own_us)
        least_slow_us = np.maximum(
            _SLOW_RATIO * median_us, median_us + _SLOW_EXCESS * median_us[0, :, :1]
        )
        is_slow = np.asarray((own_us > least_slow_us).any(axis=(1, 2, 3)))
        if is_slow.all():  # each in a place of its own, so the fastest is the measure
            is_slow[own_us[:, 0, 0, 0].argmin()] = False
        yield remaining[~is_slow].tolist()
        remaining, most_left = remaining[is_slow], _MOST_SLOW_ROWS
    yield from ([index] for index in remaining.tolist())


def _median(times_us: NDArray[np.float64]) -> NDArray[np.float64]:
    """Over the twins. It is the lower one, so that one of two can stand out."""
    return np.asarray(np.quantile(times_us, 0.5, axis=0, method="lower"))


def _shape_numbers(forest: Forest) -> dict[str, int]:
    """By path. Equal numbers mean equal classes, arguments and parameters, all the way down."""
    numbers = Numbering()
    shapes: dict[str, int] = {}
    for row in reversed(forest.by_path.values()):
        children = tuple((child.name, shapes[child.path]) for child in forest.children[row.path])
        described = (row.class_name, row.extra_repr, row.parameters, row.trainable_parameters)
        # Without a count of parameters, nothing says that two modules of one class are alike.
        shape = row.path if row.parameters is None else (described, children)
        shapes[row.path] = numbers[shape]
    return shapes


def _joint_name(names: list[str]) -> str:
    """Such as `block0-4,6-11`, of names that differ only in numbers."""
    pieces = []
    for variants in zip(*map(_NUMBER.split, names), strict=True):
        if len(set(variants)) == 1:
            pieces.append(variants[0])
            continue
        runs = describe_runs(sorted(set(map(int, variants))))
        if len(runs) > _MOST_RUNS_IN_A_NAME:
            runs[2:-1] = ["…"]
        pieces.append(",".join(runs))
    return "".join(pieces)
