"""Where in the tree a figure can be seen. Sentences name a place, and links lead to it."""

import msgspec

from tb_modtime.model.measurements import Clock, PhaseName


class Place(msgspec.Struct, frozen=True, kw_only=True):
    """A row of the tree, and the figure of it that is meant."""

    # A module's path, or `outside:` and the name of an outside row. `outside:` alone goes with a
    # part, and stands for the tree's `loose_parts`.
    row: str
    part: tuple[str, ...] = ()  # the labels of a part of that row, outermost first
    phase: PhaseName | None = None  # None for all phases
    clock: Clock
