"""Lays the modules of two runs side by side."""

from dataclasses import dataclass

import numpy as np

from tb_modtime.trace.columns import Ints
from tb_modtime.trace.module_table import Module

# Our own traces have no rows for these. Those that are named by the Python tracer do.
_WRAPPER_CLASSES = (
    *("DistributedDataParallel", "DataParallel", "FullyShardedDataParallel"),
    *("CheckpointWrapper", "OffloadWrapper", "OptimizedModule"),
)


@dataclass
class Pair:
    path: str
    name: str
    parent: int | None
    sides: list[Module | None]  # in the base, and in the new run

    @property
    def is_unseen(self) -> bool:
        return any(side and side.unseen for side in self.sides)


@dataclass(frozen=True)
class Alignment:
    pairs: list[Pair]  # each followed by its descendants
    row_of_module: list[Ints]  # for each side: the pair that gets a module's self time


def align(base: list[Module], new: list[Module]) -> Alignment:
    """By path, leaving wrappers out. What one side cannot see is not told apart on the other."""
    sides = [_without_wrappers(modules) for modules in (base, new)]
    renamed = _renamed_root(*(places for places, _ in sides))
    found: dict[tuple[str, ...], list[Module | None]] = {}
    for side in (1, 0):  # the new run decides the order
        for place, module in sides[side][0].items():
            found.setdefault(_rerooted(place, renamed, side), [None, None])[side] = module

    children: dict[tuple[str, ...], list[tuple[str, ...]]] = {}
    for place in found:
        children.setdefault(place[:-1], []).append(place)
    pairs: list[Pair] = []
    row_of: dict[tuple[str, ...], int] = {}
    gets_time: dict[tuple[str, ...], int] = {}
    pending = children.get((), [])[::-1]
    while pending:
        place = pending.pop()
        row_of[place] = len(pairs)
        pairs.append(Pair(".".join(place), place[-1], row_of.get(place[:-1]), found[place]))
        is_hidden = pairs[-1].is_unseen and len(place) > 1
        gets_time[place] = gets_time[place[:-1]] if is_hidden else row_of[place]
        pending += children.get(place, [])[::-1]
    rows = [
        np.array([gets_time[_rerooted(place, renamed, side)] for place in places], np.int64)
        for side, (_, places) in enumerate(sides)
    ]
    return Alignment(pairs, rows)


def _without_wrappers(
    modules: list[Module],
) -> tuple[dict[tuple[str, ...], Module], list[tuple[str, ...]]]:
    """The modules by their names from the root, and for each the place that gets its time."""
    first_child: dict[int | None, int] = {}
    for row, module in enumerate(modules):
        first_child.setdefault(module.parent, row)
    is_wrapper = [
        module.class_name in _WRAPPER_CLASSES and row in first_child
        for row, module in enumerate(modules)
    ]
    places: list[tuple[str, ...]] = []
    for row, module in enumerate(modules):
        above = () if module.parent is None else places[module.parent]
        places.append(above if is_wrapper[row] else (*above, module.name))
    kept = {places[row]: it for row, it in enumerate(modules) if not is_wrapper[row]}
    for row in reversed(range(len(modules))):
        if is_wrapper[row]:
            places[row] = places[first_child[row]]
    return kept, places


def _renamed_root(
    base: dict[tuple[str, ...], Module], new: dict[tuple[str, ...], Module]
) -> dict[str, str]:
    """If each side has one root that the other lacks, and they share a child, they are one."""
    old, young = (
        [it[0] for it in a if len(it) == 1 and it not in b] for a, b in ((base, new), (new, base))
    )
    if len(old) != 1 or len(young) != 1:
        return {}
    is_alike = any(it[0] == old[0] and len(it) == 2 and (young[0], it[1]) in new for it in base)
    return {old[0]: young[0]} if is_alike else {}


def _rerooted(place: tuple[str, ...], renamed: dict[str, str], side: int) -> tuple[str, ...]:
    return (renamed[place[0]], *place[1:]) if side == 0 and place[0] in renamed else place
