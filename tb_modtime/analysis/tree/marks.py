"""The tree's rules, applied ahead for the tab, which only sorts, filters and adds up.

A module is named by its index in the tree's list. Each appears once among the classes, and at most
once in each clock's outline, so the marks grow as the tree does.
"""

from collections.abc import Iterator
from typing import get_args

import msgspec

from tb_modtime.analysis.selection import OUTSIDE_PREFIX
from tb_modtime.analysis.tree.by_time import PartSizes, time_outline
from tb_modtime.analysis.tree.classes import module_classes
from tb_modtime.analysis.tree.repeats import has_known_size, is_named_after_class
from tb_modtime.analysis.tree.result import ModuleRow, ModuleTree
from tb_modtime.analysis.tree.sums import Forest
from tb_modtime.model.measurements import Clock
from tb_modtime.notes.note import Note
from tb_modtime.notes.tree import CANNOT_FOLD
from tb_modtime.options.tree import TreeOptions


class Fold(msgspec.Struct, frozen=True, gc=False):
    key: str  # unique among the rows of one outline; links to the tab hold it
    path: str  # such as `Net.layers.0-11.mlp`
    sum: int  # index into `TreeMarks.sums`


class FoldedRow(msgspec.Struct, frozen=True, gc=False):
    """A row of the outline that the terminal prints."""

    name: str
    indent: int
    members: list[int]
    stands_out: bool
    fold: Fold | None  # None for a single module


class ClockMarks(msgspec.Struct, frozen=True):
    is_step: bool  # whether the rows add up to the step time
    folded: list[FoldedRow]  # each is followed by those inside it
    minor_parts: dict[str, list[int]]  # by the key of their row, as indices into its parts


class ClassMarks(msgspec.Struct, frozen=True):
    """Self time and calls add up over all members, and the rest over the outermost ones."""

    name: str
    members: list[int]
    inside: list[int | None]  # for each member, the nearest member around it
    parameters_add_up: bool  # those of the outermost members, which may share weights otherwise


class TreeMarks(msgspec.Struct, frozen=True):
    clocks: dict[Clock, ClockMarks]  # those that were recorded
    sums: list[ModuleRow]
    classes: list[ClassMarks]
    named_after_class: list[int]  # their rows need not say the class again
    folding_notes: list[Note]


def tree_marks(tree: ModuleTree, peak_tflops: float | None) -> TreeMarks:
    marker = _Marker(tree, peak_tflops)
    clocks = [clock for clock in get_args(Clock) if getattr(tree.total, f"{clock}_us") is not None]
    can_fold = not tree.modules or any(map(has_known_size, tree.modules))
    return TreeMarks(
        clocks={clock: marker.on_clock(clock) for clock in clocks},
        sums=marker.sums,
        classes=list(marker.classes()),
        named_after_class=[at for at, row in enumerate(tree.modules) if is_named_after_class(row)],
        folding_notes=[] if can_fold else [CANNOT_FOLD],
    )


class _Marker:
    def __init__(self, tree: ModuleTree, peak_tflops: float | None) -> None:
        self._tree, self._forest = tree, Forest.of(tree, peak_tflops)
        self._index = {row.path: index for index, row in enumerate(tree.modules)}
        self.sums: list[ModuleRow] = []  # most folds are the same on every clock
        self._sum_of_members: dict[tuple[int, ...], int] = {}

    def on_clock(self, clock: Clock) -> ClockMarks:
        tree, folded = self._tree, list(self._folded(clock))
        parts = {
            **{row.path: row.parts for row in tree.modules},
            **{row.fold.key: self.sums[row.fold.sum].parts for row in folded if row.fold},
            **{OUTSIDE_PREFIX + row.name: row.parts for row in tree.outside if not row.is_merged},
            OUTSIDE_PREFIX: tree.loose_parts,
        }
        sizes = PartSizes(tree, clock)
        minor_parts = {
            key: minor
            for key, own in parts.items()
            if (minor := [index for index, part in enumerate(own) if sizes.is_minor(part)])
        }
        return ClockMarks(tree.is_step(clock), folded, minor_parts)

    def classes(self) -> Iterator[ClassMarks]:
        for each in module_classes(self._forest):
            yield ClassMarks(
                name=each.name,
                members=[self._index[row.path] for row in each.members],
                inside=[self._index[row.path] if row else None for row in each.inside],
                parameters_add_up=self._forest.parameters(each.outermost) is not None,
            )

    def _folded(self, clock: Clock) -> Iterator[FoldedRow]:
        keys, paths = set(self._index), list[str]()
        for row in time_outline(self._tree, self._forest, TreeOptions(clock=clock)).rows:
            members = [self._index[module.path] for module in row.modules]
            del paths[row.indent :]
            path, fold = row.modules[0].path, None
            if len(members) > 1:
                path = ".".join([*paths[-1:], row.name])
                key = path.replace("-", "–")
                if key in keys:
                    key += f" {members[0]}"
                keys.add(key)
                fold = Fold(key, path, self._sum(members, row.modules))
            paths.append(path)
            yield FoldedRow(row.name, row.indent, members, row.stands_out, fold)

    def _sum(self, members: list[int], modules: list[ModuleRow]) -> int:
        index = self._sum_of_members.setdefault(tuple(members), len(self.sums))
        if index == len(self.sums):
            self.sums.append(self._forest.sum(modules))
        return index
