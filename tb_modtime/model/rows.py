"""The table of rows. Every instant of a step belongs to exactly one row.

A row is named by its index. The outside rows come first, then the modules, then the parts, and a
parent always comes before its children:

    0-7  outside rows, such as the optimizer
    8    module  Net
    9    module    Net.block       parent 8
    10   range       attention     parent 9
    11   function      rotate      parent 10

A *part* is a labelled piece of its parent's self time. The *owner* of a row is the module or
outside row that it counts for: the row itself, or for a part the nearest such row above it.
"""

from collections.abc import Iterable, Iterator
from enum import IntEnum
from functools import cached_property
from itertools import count
from typing import Annotated, Any, Literal, TypeVar, get_args

import msgspec
import numpy as np
from numpy.typing import NDArray

from tb_modtime.model.arrays import follow_to_end, levels_below_roots
from tb_modtime.trace.columns import MISSING, Ints, Mask
from tb_modtime.trace.module_table import Module, Unseen

RowKind = Literal["outside", "module", "fused", "region", "range", "function"]
# Code whose layers cannot be seen. Only a job's summary has the last, and that is never stored.
RegionName = Literal["compiled", "torchscript", "graph", "other_ranks"]

Figures = TypeVar("Figures", bound=NDArray[Any])


class Outside(IntEnum):
    """The index of each row for time that belongs to no module. Summaries store these numbers."""

    COMPILING = 0
    OTHER = 1
    BEFORE_RECORDING = 2
    BACKWARD = 3
    FORWARD = 4
    GRADIENT_SYNC = 5
    OPTIMIZER = 6
    DATA_LOADING = 7


# One range or function has its operators, their backward and its Python in three different rows.
LOOSE_ROWS = (Outside.FORWARD, Outside.BACKWARD, Outside.OTHER)

# In the order in which they are shown.
OUTSIDE_NAMES: dict[int, str] = {
    Outside.DATA_LOADING: "data loading",
    Outside.FORWARD: "operators outside modules (forward)",
    Outside.BACKWARD: "operators outside modules (backward)",
    Outside.GRADIENT_SYNC: "gradient sync",
    Outside.OPTIMIZER: "optimizer",
    Outside.COMPILING: "compiling",
    Outside.BEFORE_RECORDING: "launched before recording",
    Outside.OTHER: "other",
}


class Row(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    kind: RowKind
    parent: int | None = None
    name: str = ""  # for a region, a RegionName; for a range or function, its label
    path: str = ""  # of a module; an outside row has its name here too
    covers: tuple[int, ...] = ()  # the modules whose operations a fused kernel holds

    # Only modules have these. `Module` explains them.
    class_name: str | None = msgspec.field(default=None, name="class")
    parameters: int | None = None
    unseen: Unseen | None = None
    extra_repr: str | None = None
    parameter_bytes: dict[str, Annotated[int, msgspec.Meta(ge=0)]] | None = None
    compiled: bool = False  # also for a module that runs only in a graph replay
    shared: bool = False
    trainable_parameters: int | None = None
    # Only where `parameters` is unknown and shapes were recorded. Two modules have the same number
    # if their own forward operators have the same names and input shapes, the weights' included.
    inputs: int | None = None

    @property
    def is_compiled_region(self) -> bool:
        return self.kind == "region" and self.name == "compiled"

    @property
    def is_of_other_ranks(self) -> bool:
        """It stands for a module that this rank lacks, and has that module's `path`."""
        return self.kind == "region" and self.name == "other_ranks"


OUTSIDE_ROWS = tuple(
    Row(kind="outside", name=OUTSIDE_NAMES[row], path=OUTSIDE_NAMES[row]) for row in Outside
)


class Rows:
    """Never changes once it is made. The arrays have one entry for each row."""

    def __init__(self, rows: Iterable[Row]) -> None:
        self._rows = tuple(rows)

    @classmethod
    def of_modules(cls, modules: list[Module]) -> "Rows":
        """The outside rows and these modules. The Nth of them becomes the row `modules[N]`."""
        first = len(OUTSIDE_ROWS)
        module_rows = (
            Row(
                kind="module",
                parent=None if module.parent is None else first + module.parent,
                name=module.name,
                path=module.path,
                class_name=module.class_name,
                parameters=module.parameters,
                unseen=module.unseen,
                extra_repr=module.extra_repr,
                parameter_bytes=module.parameter_bytes,
                compiled=module.compiled,
                shared=module.shared,
                trainable_parameters=module.trainable_parameters,
            )
            for module in modules
        )
        return cls((*OUTSIDE_ROWS, *module_rows))

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, index: int) -> Row:
        return self._rows[index]

    def __iter__(self) -> Iterator[Row]:
        return iter(self._rows)

    @cached_property
    def parent(self) -> Ints:
        """MISSING for a root module and for an outside row."""
        return np.array([MISSING if row.parent is None else row.parent for row in self], np.int64)

    @cached_property
    def is_module(self) -> Mask:
        return np.array([row.kind == "module" for row in self])

    @cached_property
    def is_part(self) -> Mask:
        return np.array([row.kind not in ("module", "outside") for row in self])

    @cached_property
    def owner(self) -> Ints:
        return follow_to_end(np.where(self.is_part, self.parent, np.arange(len(self))))

    @cached_property
    def root(self) -> Ints:
        """The top of the tree that each row is in."""
        return follow_to_end(np.where(self.parent == MISSING, np.arange(len(self)), self.parent))

    @cached_property
    def modules(self) -> dict[int, Row]:
        """By index, in the model's order."""
        return {index: row for index, row in enumerate(self) if row.kind == "module"}

    @cached_property
    def parts(self) -> dict[int, Row]:
        """By index."""
        return {index: self[index] for index in np.flatnonzero(self.is_part).tolist()}

    @cached_property
    def fused(self) -> dict[int, Row]:
        """By index."""
        return {index: part for index, part in self.parts.items() if part.kind == "fused"}

    @cached_property
    def module_by_path(self) -> dict[str, int]:
        return {row.path: index for index, row in self.modules.items()}

    @cached_property
    def parameter_devices(self) -> dict[str, int]:
        """For each device with parameters, the bytes of the first module that has any there."""
        devices: dict[str, int] = {}
        for row in self:
            for device, size in (row.parameter_bytes or {}).items():
                devices.setdefault(device, size)
        return devices

    @cached_property
    def has_no_parameter_counts(self) -> bool:
        return all(row.parameters is None for row in self.modules.values())

    @cached_property
    def lacks_some_parameter_bytes(self) -> bool:
        return any(row.parameter_bytes is None for row in self.modules.values())

    def parent_path(self, index: int) -> str | None:
        parent = self[index].parent
        return None if parent is None else self[parent].path

    def lineage(self, index: int) -> list[int]:
        """The row, its parent, and so on up to the root."""
        rows = [index]
        while (parent := self[rows[-1]].parent) is not None:
            rows.append(parent)
        return rows

    def totals(self, figures: Figures) -> Figures:
        """Adds to each row's figures those of all rows below it. The first axis is the rows."""
        totals = figures.copy()
        for level in reversed(self._levels):
            np.add.at(totals, self.parent[level], totals[level])
        return totals

    def self_figures(self, figures: Figures) -> Figures:
        """Adds to each owner's figures those of its parts. The first axis is the rows."""
        sums = figures.copy()
        np.add.at(sums, self.owner[self.is_part], figures[self.is_part])
        return sums

    def with_ancestors(self, is_chosen: Mask) -> Mask:
        return self.totals(is_chosen.astype(np.int64)) > 0

    def with_descendants(self, is_chosen: Mask) -> Mask:
        chosen = is_chosen.copy()
        for level in self._levels:
            chosen[level] |= chosen[self.parent[level]]
        return chosen

    @cached_property
    def _levels(self) -> list[Ints]:
        """The rows at each depth below the roots, the last row first."""
        return [level[::-1] for level in levels_below_roots(self.parent)]

    def is_well_formed(self) -> bool:
        """Whether the rules at the top of this file hold. A damaged file may break them."""
        return (
            self._rows[: len(OUTSIDE_ROWS)] == OUTSIDE_ROWS
            and len(self.module_by_path) == len(self.modules)
            and all(map(self._fits_in, count(len(OUTSIDE_ROWS)), self._rows[len(OUTSIDE_ROWS) :]))
        )

    def _fits_in(self, index: int, row: Row) -> bool:
        if row.parent is None:
            return row.kind == "module"
        if not 0 <= row.parent < index:
            return False
        if row.kind == "module":
            return row.parent in self.modules
        if row.kind == "region":
            return row.name in get_args(RegionName) and not row.covers
        if row.kind == "fused":
            return all(module in self.modules for module in row.covers)
        return row.kind != "outside" and not row.covers
