"""Decides which modules get a row, and which of them share one, for any table of modules.

Unless it is unfolded, an outline is shortened by four rules:

- Alike siblings share a row, and so does each module inside them with its twins.
- One that stands out keeps its own row, and lists only the modules with most of the excess.
- A container with nothing of its own, such as a ModuleList, shares the row of its only child.
- Nothing is listed inside a module that was not called. Without parameters it has no row itself.
"""

from collections.abc import Callable, Iterator
from itertools import takewhile
from typing import NamedTuple

from tb_modtime.analysis.tree.repeats import Branch, Measures, Repeats, joint_name
from tb_modtime.analysis.tree.result import NOT_CALLED, ModuleRow
from tb_modtime.analysis.tree.sums import Forest


class Yardstick(NamedTuple):
    """The figures of one table, such as times or bytes, as far as they shape its outline."""

    measures: Measures  # by which a module stands out from its twins
    has_own: Callable[[ModuleRow], bool]  # any amount besides its children's
    # These two get all the modules of one row, so they go by the sum that the row shows.
    weight: Callable[[list[ModuleRow]], float] = lambda _: 0  # the heaviest sibling comes first
    is_shown: Callable[[list[ModuleRow]], bool] = lambda _: True
    least_excess: float = 0  # a module must exceed its twins by more than this to stand out


class OutlineRow(NamedTuple):
    name: str  # such as `fc` or `layers.0-11`
    modules: list[ModuleRow]  # the row shows their sum; none lies inside another
    repeats: int  # how many siblings were folded into it
    stands_out: bool
    indent: int
    depth: int  # in the model, where a container that shares its child's row is a level too


class _Pending(NamedTuple):
    row: OutlineRow
    shown_paths: frozenset[str] | None  # in a module that stands out, only these get a row


class Outline:
    def __init__(
        self, forest: Forest, yardstick: Yardstick, *, depth: int | None, unfold: bool
    ) -> None:
        self.pruned = 0  # modules past the depth, or that the yardstick does not show
        self.empty = 0  # modules left out because they were not called and have no parameters
        self._forest, self._yardstick, self._depth = forest, yardstick, depth
        self._repeats = (
            None if unfold else Repeats(forest, yardstick.measures, yardstick.least_excess)
        )

        # The path that all selected modules begin with, which their names then leave off.
        self.prefix = _common_ancestor(forest.tops)
        start = len(self.prefix) + 1 if self.prefix else 0
        tops = [Branch([top.path[start:]], [top]) for top in forest.tops]
        self.rows = list(self._rows(tops))  # each is followed by those inside it

    def _rows(self, tops: list[Branch]) -> Iterator[OutlineRow]:
        stack = self._arranged(tops, 0, 0, None)[::-1]
        while stack:
            row, shown_paths = stack.pop()
            children = self._children(row, shown_paths)
            if len(children) == 1 and self._only_holds(row, child := children[0].row):
                both = child._replace(
                    name=f"{row.name}.{child.name}",
                    repeats=row.repeats * child.repeats,
                    stands_out=row.stands_out or child.stands_out,
                    indent=row.indent,
                )
                stack.append(_Pending(both, children[0].shown_paths))
            else:
                yield row
                stack += reversed(children)

    def _children(self, row: OutlineRow, shown_paths: frozenset[str] | None) -> list[_Pending]:
        places = zip(*(self._forest.children[each.path] for each in row.modules), strict=True)
        branches = [Branch([twin.name for twin in twins], list(twins)) for twins in places]
        if self._depth is not None and row.depth >= self._depth:
            self.pruned += sum(map(self._size, branches))
            return []
        if not branches or (self._repeats and all(map(_was_not_called, row.modules))):
            return []
        if shown_paths:
            branches = [branch for branch in branches if branch.modules[0].path in shown_paths]
        if self._repeats:
            self.empty += sum(map(self._size, filter(_is_empty, branches)))
            branches = [branch for branch in branches if not _is_empty(branch)]
        return self._arranged(branches, row.indent + 1, row.depth + 1, shown_paths)

    def _arranged(
        self, siblings: list[Branch], indent: int, depth: int, shown_paths: frozenset[str] | None
    ) -> list[_Pending]:
        arranged = []
        for branch in self._repeats.folded(siblings) if self._repeats else siblings:
            if not self._yardstick.is_shown(branch.modules):
                self.pruned += self._size(branch)
                continue
            name, stands_out = joint_name(branch.names), branch.to_blame is not None
            row = OutlineRow(name, branch.modules, branch.repeats, stands_out, indent, depth)
            arranged.append(_Pending(row, branch.to_blame or shown_paths))
        return sorted(arranged, key=lambda each: -self._yardstick.weight(each.row.modules))

    def _only_holds(self, row: OutlineRow, child: OutlineRow) -> bool:
        """Whether it is a container whose row would repeat its child's."""
        forest, first = self._forest, row.modules[0]
        return (
            self._repeats is not None
            and first.parent is not None
            and len(forest.children[first.path]) * len(row.modules) == len(child.modules)
            and not any(each.calls or each.parts or each.shared for each in row.modules)
            and not any(map(self._yardstick.has_own, row.modules))
            and forest.parameters(row.modules) == forest.parameters(child.modules)
        )

    def _size(self, branch: Branch) -> int:
        return sum(1 for _ in self._forest.walk(branch.modules))


def _common_ancestor(rows: list[ModuleRow]) -> str:
    levels = zip(*((row.parent or "").split(".") for row in rows), strict=False)
    return ".".join(names[0] for names in takewhile(lambda names: len(set(names)) == 1, levels))


def _is_empty(branch: Branch) -> bool:
    return all(row.parameters == 0 and _was_not_called(row) for row in branch.modules)


def _was_not_called(row: ModuleRow) -> bool:
    return row.reasons == {"forward": NOT_CALLED, "backward": NOT_CALLED}
