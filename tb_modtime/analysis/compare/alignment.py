"""Lays the modules of two runs side by side.

Modules are matched by path, without wrappers. Numbered siblings are aligned by class, size and
order, so that an inserted layer shifts no other.
"""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from tb_modtime.model.rows import OUTSIDE_ROWS, Row, Rows
from tb_modtime.trace.columns import Ints

# Our own traces have no rows for these. Those that are named by the Python tracer do.
_WRAPPER_CLASSES = (
    *("DistributedDataParallel", "DataParallel", "FullyShardedDataParallel"),
    *("CheckpointWrapper", "OffloadWrapper", "OptimizedModule"),
)

_MOST_PAIRS_TO_WEIGH = 250_000  # longer lists of numbered siblings are matched by name

# What an alignment pays. Replacing a layer is cheaper than removing one and adding another.
_OTHER_NUMBER, _ONE_SIDED, _OTHER_SIZE, _OTHER_CLASS = 1, 2000, 2000, 3000

Pair = tuple[Row | None, Row | None]  # a module in the base and in the new run, where they have it


@dataclass
class _Module:
    """A module of one run, in a tree without wrappers."""

    row: Row  # with its path in that tree
    own_path: str  # in the run's own tree
    children: dict[str, "_Module"] = field(default_factory=dict)  # by name
    aligned_row: int = 0  # the row that gets its time


_Match = tuple[_Module | None, _Module | None]


class Alignment(NamedTuple):
    rows: Rows  # of both runs together
    pairs: dict[int, Pair]  # for each module among them
    new_paths: dict[int, str]  # in the new run's own tree, for each module that it has
    by_side: list[Ints]  # where each run's rows go among them


def align(base: Rows, new: Rows) -> Alignment:
    """A module that one run cannot see, as in a compiled region, counts for its parent in both."""
    (old_roots, old_by_row), (new_roots, new_by_row) = map(_without_wrappers, (base, new))
    rows, pairs, new_paths = list(OUTSIDE_ROWS), {}, {}
    pending: list[tuple[_Match, int | None, int | None]] = [
        (match, None, None) for match in reversed(_match_roots(old_roots, new_roots))
    ]
    while pending:
        (old, young), parent, timed_parent = pending.pop()
        index, sides = len(rows), [side for side in (old, young) if side]
        name = sides[-1].row.name
        path = name if parent is None else f"{rows[parent].path}.{name}"
        unseen = next((side.row.unseen for side in sides if side.row.unseen), None)
        rows.append(Row(kind="module", parent=parent, name=name, path=path, unseen=unseen))
        pairs[index] = old.row if old else None, young.row if young else None
        if young:
            new_paths[index] = young.own_path
        timed = timed_parent if unseen and timed_parent else index
        for side in sides:
            side.aligned_row = timed
        matches = _match_siblings(old.children if old else {}, young.children if young else {})
        pending += ((match, index, timed) for match in reversed(matches))
    by_run = [  # the outside rows are the same in every table
        np.array([by_row[row].aligned_row if row in by_row else row for row in run.owner.tolist()])
        for run, by_row in ((base, old_by_row), (new, new_by_row))
    ]
    return Alignment(Rows(rows), pairs, new_paths, by_run)


def cost_of_pairing(base: Row, new: Row) -> int:
    """Zero if class, parameter count and arguments agree, as far as both runs know them."""
    if base.class_name and new.class_name and base.class_name != new.class_name:
        return _OTHER_CLASS
    sizes = {side.parameters for side in (base, new)} - {None}
    # An `extra_repr` can show an object's address, which is another in each process.
    texts = {re.sub(r"0x\w+", "", side.extra_repr) for side in (base, new) if side.extra_repr}
    return _OTHER_SIZE if len(sizes) > 1 or len(texts) > 1 else 0


def _match_roots(base: dict[str, _Module], new: dict[str, _Module]) -> list[_Match]:
    """A root was renamed if each run has one that the other lacks, and those share a child."""
    gone = [root for name, root in base.items() if name not in new]
    added = [root for name, root in new.items() if name not in base]
    if len(gone) == len(added) == 1 and gone[0].children.keys() & added[0].children.keys():
        return [(base.get(name, gone[0]), root) for name, root in new.items()]
    return [(base.get(name), new.get(name)) for name in new | base]


def _match_siblings(base: dict[str, _Module], new: dict[str, _Module]) -> list[_Match]:
    """By name and in the new run's order, unless numbered siblings may have shifted."""
    by_name = [(base.get(name), new.get(name)) for name in new | base]
    old, young = (list(filter(_is_numbered, side.values())) for side in (base, new))
    names_fit = all(a and b and not cost_of_pairing(a.row, b.row) for a, b in by_name)
    if names_fit or not 0 < len(old) * len(young) <= _MOST_PAIRS_TO_WEIGH:
        return by_name
    named = (
        {name: module for name, module in side.items() if not _is_numbered(module)}
        for side in (base, new)
    )
    corners = _cheapest_alignment(*(tuple(map(_without_place, side)) for side in (old, young)))
    return [
        (old[i] if next_i > i else None, young[j] if next_j > j else None)
        for (i, j), (next_i, next_j) in pairwise(corners)
    ] + _match_siblings(*named)


def _without_place(module: _Module) -> Row:
    """Hashable, and equal for the same child of two repeated layers."""
    return replace(module.row, path="", parent=None, parameter_bytes=None)


@lru_cache(maxsize=8)  # repeated layers have the same lists, such as their experts
def _cheapest_alignment(old: tuple[Row, ...], young: tuple[Row, ...]) -> list[tuple[int, int]]:
    """How many of each are used up after each move. It keeps their order, as a diff of lines does.

    difflib takes the longest equal stretch first, which shifts a stack of repeated layers.
    """
    # The least cost of aligning old[i:] with young[j:], and where its first move leads.
    best = {(len(old), len(young)): (0, (0, 0))}
    for i, j in sorted(np.ndindex(len(old) + 1, len(young) + 1), reverse=True)[1:]:
        moves = {(i + 1, j): _ONE_SIDED, (i, j + 1): _ONE_SIDED}
        if i < len(old) and j < len(young):
            renumbering = _OTHER_NUMBER if old[i].name != young[j].name else 0
            moves[i + 1, j + 1] = cost_of_pairing(old[i], young[j]) + renumbering
        best[i, j] = min((cost + best[to][0], to) for to, cost in moves.items() if to in best)
    corners = [(0, 0)]
    while corners[-1] != (len(old), len(young)):
        corners.append(best[corners[-1]][1])
    return corners


def _is_numbered(module: _Module) -> bool:
    """Such as `3` in a Sequential, or `Linear_3` from the Python tracer."""
    row = module.row
    return bool(row.class_name) and row.name.removeprefix(f"{row.class_name}_").isdigit()


def _without_wrappers(rows: Rows) -> tuple[dict[str, _Module], dict[int, _Module]]:
    """The roots by name, and the module of each row. A wrapper counts as the one that it wraps."""
    roots: dict[str, _Module] = {}
    by_row: dict[int, _Module] = {}
    first_child = {row.parent: index for index, row in reversed(rows.modules.items())}
    wrappers = []
    # For each row, where its children go, and what their paths begin with.
    below: dict[int | None, tuple[dict[str, _Module], str]] = {None: (roots, "")}
    for index, row in rows.modules.items():
        siblings, prefix = below[index] = below[row.parent]
        if row.class_name in _WRAPPER_CLASSES and index in first_child:
            wrappers.append(index)
        else:
            path = prefix + row.name
            by_row[index] = siblings.setdefault(
                row.name, _Module(replace(row, path=path), row.path)
            )
            below[index] = by_row[index].children, f"{path}."
    for wrapper in reversed(wrappers):
        by_row[wrapper] = by_row[first_child[wrapper]]
    return roots, by_row
