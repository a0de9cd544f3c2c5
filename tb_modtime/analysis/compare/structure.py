"""What a module is made of, all the way down, and how much two modules differ in that."""

import re
from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice

from tb_modtime.model.rows import Row, Rows

# Only this many traits of a subtree are kept, the first in the model's order, so that comparing two
# takes a bounded time. A difference beyond them still makes two structures unequal.
_MOST_TRAITS = 96

Trait = tuple[str | None, str | int | None]  # a module's class, with one fact about it


@dataclass(frozen=True, eq=False)
class Structure:
    """Equal subtrees of either run share one instance, whatever the numbers in their names."""

    class_name: str | None
    traits: tuple[Trait, ...]

    def unlike_share(self, other: "Structure") -> float:
        """The part of their traits that they do not have in common, from 0 to 1."""
        mine, others = self._counted_traits, other._counted_traits
        return len(mine ^ others) / (len(mine) + len(others))

    @cached_property
    def _counted_traits(self) -> frozenset[tuple[Trait, int]]:
        counts = Counter(self.traits)
        return frozenset((trait, at) for trait, count in counts.items() for at in range(count))


class Structures:
    """Makes the structures of two runs. A fact that one run does not know is left out of both."""

    def __init__(self, *runs: Rows) -> None:
        self.have_parameters = not any(rows.has_no_parameter_counts for rows in runs)
        self._have_arguments = all(any(row.extra_repr for row in rows) for rows in runs)
        self._known: dict[Hashable, Structure] = {}

    def of(self, row: Row, children: Sequence[tuple[Row, Structure]]) -> Structure:
        facts: list[str | int | None] = ["class"]
        if self.have_parameters:
            facts.append(row.parameters)
        if self._have_arguments:
            facts.append(arguments_of(row))
        own = tuple((row.class_name, fact) for fact in facts)
        key = own, tuple((family_of(child), structure) for child, structure in children)
        if key not in self._known:
            traits = chain(own, *(structure.traits for _, structure in children))
            self._known[key] = Structure(row.class_name, tuple(islice(traits, _MOST_TRAITS)))
        return self._known[key]


def arguments_of(row: Row) -> str:
    """An `extra_repr` can show an object's address, which is another in each process."""
    return re.sub(r"0x\w+", "", row.extra_repr or "")


def is_same_module(base: Row, new: Row) -> bool:
    """Whether class, parameter count and arguments agree, as far as both runs know them."""
    facts = (
        (row.class_name or None, row.parameters, arguments_of(row) or None) for row in (base, new)
    )
    return all(None in pair or pair[0] == pair[1] for pair in zip(*facts, strict=True))


def name_pattern(name: str) -> tuple[str, ...]:
    """The name without its numbers, split as `joint_name` splits it."""
    return tuple(re.split("[0-9]{1,9}", name))


def family_of(row: Row) -> tuple[str, ...]:
    """Equal for names that renumbering can turn into each other, such as `block1` and `block2`.

    It is empty for a name that is only a position: `3` in a Sequential, or `Linear_3` from the
    Python tracer.
    """
    return () if row.name.removeprefix(f"{row.class_name}_").isdigit() else name_pattern(row.name)
