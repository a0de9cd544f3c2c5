"""Adds two kinds of scope: the ranges in Inductor's code, and the time spent compiling."""

from collections import Counter
from dataclasses import replace

import numpy as np

from tb_modtime.attribute.groups import Groups
from tb_modtime.attribute.intervals import Axis, take
from tb_modtime.attribute.owners import Outside, Phase
from tb_modtime.attribute.scopes import Scopes, compiling
from tb_modtime.trace.columns import MISSING, Role, Trace
from tb_modtime.trace.module_table import Module, Origin, marker_origins


def with_compiled_code(trace: Trace, axis: Axis, scopes: Scopes) -> Scopes:
    """A range has the phase of the call or node around it, and the owner that its origins share."""
    spans = trace.spans
    ranges, compilations = (spans.with_role(it) for it in (Role.COMPILED_CALL, Role.COMPILING))
    if not len(ranges) and not len(compilations):
        return scopes
    ranges = ranges[~compiling(trace, axis).contains(axis.start[ranges])]
    around = scopes.nesting.innermost(axis.start[ranges])
    caller = take(scopes.owner, around, Outside.FORWARD)

    tree, groups = _Tree(trace, scopes.modules), Groups(spans.name[ranges], caller)
    sets: dict[tuple[int, ...], int] = {}
    owners, covered = np.full((2, len(groups)), MISSING, np.int64)
    for group, first in enumerate(groups.first):
        origins = marker_origins(trace.names[spans.name[ranges[first]]])
        rows = tuple(sorted({tree.resolve(origin, int(caller[first])) for origin in origins}))
        if (owner := tree.common_ancestor(rows)) is not None:
            owners[group], covered[group] = owner, sets.setdefault(rows, len(sets))
    is_placed = owners[groups.of_row] != MISSING

    placed = groups.of_row[is_placed]
    phase = take(scopes.phase, around[is_placed], Phase.FORWARD)
    scopes = scopes.extended(
        trace, axis, ranges[is_placed], owner=owners[placed], phase=phase, covered=covered[placed]
    )
    if len(compilations):
        scopes = scopes.extended(
            trace, axis, compilations, owner=Outside.COMPILING, phase=Phase.NONE
        )
    return replace(scopes, module_sets=list(sets))


class _Tree:
    def __init__(self, trace: Trace, modules: list[Module]) -> None:
        self._modules = modules
        self._child = {(module.parent, module.name): row for row, module in enumerate(modules)}
        self._lookalikes = Counter(map(self._look, range(len(modules))))
        row_of = {module.path: row for row, module in enumerate(modules)}
        table = trace.module_table
        anchors = table.anchors.items() if table else ()
        self._anchors = {
            name: row_of.get(table.modules[row].path) for name, row in anchors if table
        }

    def _look(self, row: int) -> tuple[str | None, int | None]:
        return self._modules[row].class_name, self._modules[row].parameters

    def resolve(self, origin: Origin, caller: int) -> int:
        """Code can serve many modules of a class, so the one being called comes first."""
        row = self._anchors.get(origin.anchor)
        class_name = origin.anchor.rpartition("#")[0]
        if origin.called and caller >= 0 and self._modules[caller].class_name == class_name:
            row = caller
        elif origin.called and row is not None and self._lookalikes[self._look(row)] > 1:
            row = None  # a method other than forward, and nothing says on which module
        if row is None:
            return caller
        for name in origin.path:
            if (row, name) not in self._child:  # a shared module whose row is elsewhere
                break
            row = self._child[row, name]
        return row

    def common_ancestor(self, rows: tuple[int, ...]) -> int | None:
        """None if they include code outside the modules, or lie under different roots."""
        shared: list[int] | None = None
        for row in rows:
            lineage = [row] if row >= 0 else []
            while lineage and (parent := self._modules[lineage[-1]].parent) is not None:
                lineage.append(parent)
            shared = lineage if shared is None else [it for it in shared if it in lineage]
        return shared[0] if shared else None
