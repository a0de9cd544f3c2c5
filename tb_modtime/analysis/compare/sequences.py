"""Aligns two lists of numbered layers. It keeps their order, as a diff of lines does.

difflib takes the longest equal stretch first, which shifts a stack of repeated layers.
"""

import math
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from tb_modtime.analysis.compare.structure import Structure

# What an alignment pays. Replacing a layer is cheaper than removing one and adding another. Work
# only chooses among equal structures, as it also changes with the inputs, and numbers come last.
_ONE_SIDED = 1_000_000_000
_OTHER_CLASS, _OTHER_STRUCTURE, _ALL_TRAITS_UNLIKE = _ONE_SIDED, _ONE_SIDED // 2, _ONE_SIDED // 2
_OTHER_WORK, _OTHER_NUMBER = 100_000, 1

# These two keep the time linear in the number of layers.
_MOST_EXTRA_SHIFT = 32  # of a layer, beyond what the difference in length explains
_MOST_PAIRS_PER_LAYER = 250


class Layer(NamedTuple):
    name: str
    family: tuple[str, ...]  # only layers of one family are paired
    structure: Structure
    work: float  # with all below it: its FLOPs, or else its time; 0 if it is not used
    tolerance: float  # a share of the larger work, within which two count as equal

    def does_the_work_of(self, other: "Layer") -> bool:
        return math.isclose(self.work, other.work, rel_tol=self.tolerance)


def can_align(old: int, young: int) -> bool:
    """For lists of these lengths."""
    shorter = min(old, young)
    return shorter > 0 and shorter * abs(old - young) <= _MOST_PAIRS_PER_LAYER * (old + young)


@lru_cache(maxsize=8)  # repeated layers have the same lists, such as their experts
def cheapest_alignment(
    old: tuple[Layer, ...], young: tuple[Layer, ...]
) -> list[tuple[int | None, int | None]]:
    """The positions of each pair, with None on the side that lacks a layer."""
    end, growth = (len(old), len(young)), len(young) - len(old)
    least_shift, most_shift = min(growth, 0) - _MOST_EXTRA_SHIFT, max(growth, 0) + _MOST_EXTRA_SHIFT
    # The least cost of aligning old[i:] with young[j:], and where its first move leads.
    costs, moves_to = {end: 0}, {}
    for i in reversed(range(len(old) + 1)):
        for j in reversed(range(max(i + least_shift, 0), min(i + most_shift, len(young)) + 1)):
            moves = [((i + 1, j), _ONE_SIDED), ((i, j + 1), _ONE_SIDED)]
            if i < len(old) and j < len(young) and old[i].family == young[j].family:
                moves.insert(0, ((i + 1, j + 1), _cost_of_pairing(old[i], young[j])))  # wins a tie
            if totals := {to: cost + costs[to] for to, cost in moves if to in costs}:
                moves_to[i, j] = min(totals, key=totals.__getitem__)
                costs[i, j] = totals[moves_to[i, j]]
    corners = [(0, 0)]
    while corners[-1] != end:
        corners.append(moves_to[corners[-1]])
    return [
        (i if next_i > i else None, j if next_j > j else None)
        for (i, j), (next_i, next_j) in pairwise(corners)
    ]


def _cost_of_pairing(old: Layer, young: Layer) -> int:
    cost = _OTHER_NUMBER if old.name != young.name else 0
    cost += 0 if old.does_the_work_of(young) else _OTHER_WORK
    if old.structure is not young.structure:
        is_same_class = old.structure.class_name == young.structure.class_name
        cost += _OTHER_STRUCTURE if is_same_class else _OTHER_CLASS
        cost += round(_ALL_TRAITS_UNLIKE * old.structure.unlike_share(young.structure))
    return cost
