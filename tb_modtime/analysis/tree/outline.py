"""Decides which modules get a row of text, and which of them share one."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from tb_modtime.analysis.tree.arrange import weight
from tb_modtime.analysis.tree.figures import NOT_CALLED
from tb_modtime.analysis.tree.repeats import Branch, Repeats
from tb_modtime.analysis.tree.result import ModuleRow, ModuleTree
from tb_modtime.analysis.tree.sums import Forest
from tb_modtime.model.measurements import Clock
from tb_modtime.options.tree import TreeOptions


class Entry(NamedTuple):
    branch: Branch
    total: ModuleRow  # of the branch's rows
    indent: int = 0
    depth: int = 0  # in the model, where a container that shares its child's row is a level too
    shown_paths: frozenset[str] | None = None  # in a slow module, only these get a row


class Outline:
    def __init__(self, tree: ModuleTree, options: TreeOptions) -> None:
        self.forest = Forest(tree, options.peak_tflops)
        self.pruned = 0  # modules past the depth or threshold
        self.empty = 0  # modules left out because they were not called and have no parameters
        self._options, self._clock = options, options.clock_for(tree)
        self._least_us = options.least_us(tree)
        # Critical time is on the page too, if there is a device.
        self._clocks: list[Clock] = [self._clock]
        if tree.total.device_us is not None and self._clock != "critical":
            self._clocks.append("critical")
        self._repeats = None if options.unfold else Repeats(self.forest, self._clocks)

        tops = self.forest.tops
        # The path that all selected modules begin with, which their names then leave off.
        self.prefix = _common_ancestor(tops) if tree.selected else ""
        start = len(self.prefix) + 1 if self.prefix else 0
        branches = [Branch(top.path[start:], [top]) for top in tops]
        self.entries = list(self._entries(branches))

    def _entries(self, tops: list[Branch]) -> Iterator[Entry]:
        pending = self._arranged(tops)[::-1]
        while pending:
            entry = pending.pop()
            children = self._children(entry)
            if len(children) == 1 and self._only_holds(entry, children[0]):
                (child,) = children
                name = f"{entry.branch.name}.{child.branch.name}"
                repeats = entry.branch.repeats * child.branch.repeats
                slow_paths = entry.branch.slow_paths or child.branch.slow_paths
                branch = Branch(name, child.branch.rows, repeats, slow_paths)
                pending.append(child._replace(branch=branch, indent=entry.indent))
            else:
                yield entry
                pending += reversed(children)

    def _children(self, entry: Entry) -> list[Entry]:
        places = zip(*(self.forest.children[row.path] for row in entry.branch.rows), strict=True)
        branches = [Branch(rows[0].name, list(rows)) for rows in places]
        if self._options.depth is not None and entry.depth >= self._options.depth:
            self.pruned += sum(map(self._size, branches))
            return []
        if self._repeats and all(map(_did_not_run, entry.branch.rows)):
            return []  # nor did anything in it
        shown = entry.branch.slow_paths or entry.shown_paths
        if shown:
            branches = [branch for branch in branches if branch.rows[0].path in shown]
        if self._repeats:
            self.empty += sum(map(self._size, filter(_is_empty, branches)))
            branches = [branch for branch in branches if not _is_empty(branch)]
        return [
            child._replace(indent=entry.indent + 1, depth=entry.depth + 1, shown_paths=shown)
            for child in self._arranged(branches)
        ]

    def _arranged(self, siblings: list[Branch]) -> list[Entry]:
        """The threshold and the order go by a fold's sum, which is what its row shows."""
        entries = []
        for branch in self._repeats.folded(siblings) if self._repeats else siblings:
            total = self.forest.sum(branch.rows)
            if total.total_us(self._clock) >= self._least_us:
                entries.append(Entry(branch, total))
            else:
                self.pruned += self._size(branch)
        weight_of = weight(self._options.sort, self._clock)
        return sorted(entries, key=lambda entry: weight_of(entry.total), reverse=True)

    def _only_holds(self, entry: Entry, child: Entry) -> bool:
        """Whether it is a container such as a ModuleList, whose row would repeat its child's."""
        row, branch = entry.total, entry.branch
        children = len(self.forest.children[row.path]) * len(branch.rows)
        return (
            self._repeats is not None
            and row.parent is not None
            and children == len(child.branch.rows)
            and not (row.calls or row.parts or row.shared)
            and not any(map(row.self_us, self._clocks))
            and row.parameters == child.total.parameters
        )

    def _size(self, branch: Branch) -> int:
        return sum(1 for _ in self.forest.walk(branch.rows))


def _common_ancestor(rows: list[ModuleRow]) -> str:
    levels = zip(*((row.parent or "").split(".") for row in rows), strict=False)
    return ".".join(names[0] for names in takewhile(lambda names: len(set(names)) == 1, levels))


def _is_empty(branch: Branch) -> bool:
    return all(row.parameters == 0 and _did_not_run(row) for row in branch.rows)


def _did_not_run(row: ModuleRow) -> bool:
    return row.reasons == {"forward": NOT_CALLED, "backward": NOT_CALLED}
