"""Adds two kinds of scope: the ranges in Inductor's code, and the time spent compiling."""

from collections import Counter
from dataclasses import replace

import numpy as np

from tb_modtime.attribute.owners.row_builder import RowBuilder, Running
from tb_modtime.attribute.owners.scopes import Scopes, compiling
from tb_modtime.attribute.time.intervals import Axis
from tb_modtime.model.arrays import Groups, take
from tb_modtime.model.measurements import Phase
from tb_modtime.model.rows import Outside, Rows
from tb_modtime.trace.columns import MISSING, Role, Trace
from tb_modtime.trace.module_table import Module, Origin, marker_origins
from tb_modtime.trace.numbering import Numbering


def with_compiled_code(trace: Trace, axis: Axis, scopes: Scopes) -> Scopes:
    """A range has the phase of the call or node around it, and the owner that its origins share."""
    spans = trace.spans
    ranges, compilations = map(spans.with_role, (Role.COMPILED_CALL, Role.COMPILING))
    if not len(ranges) and not len(compilations):
        return scopes
    ranges = ranges[~compiling(trace, axis).contains(axis.start[ranges])]
    around = scopes.nesting.innermost(axis.start[ranges])
    caller = take(scopes.owner, around, Outside.FORWARD)

    resolver, groups = _Origins(scopes.row_builder), Groups(spans.name[ranges], caller)
    rows_of_groups = []
    for first in groups.first:
        origins = marker_origins(trace.names[spans.name[ranges[first]]])
        found = {resolver.resolve(origin, int(caller[first])) for origin in origins}
        rows_of_groups.append(tuple(sorted(found)))
    scopes = replace(scopes, rows=scopes.row_builder.rows())  # resolving may have added some

    sets = Numbering()  # of each tuple of rows
    owners, covered = np.full((2, len(groups)), MISSING, np.int64)
    for group, rows in enumerate(rows_of_groups):
        if (owner := _common_ancestor(scopes.rows, rows)) is not None:
            owners[group], covered[group] = owner, sets[rows]
    is_placed = owners[groups.of_entry] != MISSING

    placed = groups.of_entry[is_placed]
    phase = take(scopes.phase, around[is_placed], Phase.FORWARD)
    scopes = scopes.extended(
        trace, axis, ranges[is_placed], owner=owners[placed], phase=phase, covered=covered[placed]
    )
    if len(compilations):
        scopes = scopes.extended(
            trace, axis, compilations, owner=Outside.COMPILING, phase=Phase.NONE
        )
    return replace(scopes, module_sets=list(sets))


class _Origins:
    """Finds the row that each origin in a marker stands for."""

    def __init__(self, builder: RowBuilder) -> None:
        self._builder, self._table = builder, builder.table
        self._lookalikes = Counter(map(_class_and_size, self._table.modules))

    def resolve(self, origin: Origin, caller: int) -> int:
        """`caller` is the row in which the compiled code runs."""
        around = self._builder.lineage(caller)
        outermost, *inner = *origin.callers, origin
        anchor = self._anchor(outermost, around)
        if anchor is None:
            return caller
        row = self._builder.row_for_call(anchor, around)
        for name in outermost.path:
            if (child := self._builder.child(row, name)) is None:  # its row is elsewhere
                break
            row = child
        running = self._builder.lineage(row)
        for call in inner:
            if (module := self._module(call, around)) is not None:
                running = (self._builder.row_for_call(module, running), *running)
        return running[0]

    def _anchor(self, origin: Origin, around: Running) -> int | None:
        """Code can serve many modules of a class, so the one being called comes first."""
        modules, anchor = self._table.modules, self._table.anchors.get(origin.anchor)
        if not origin.called:
            return anchor
        if around:
            being_called = self._builder.module_of(around[0])
            if modules[being_called].class_name == origin.anchor.rpartition("#")[0]:
                return being_called
        if anchor is not None and self._lookalikes[_class_and_size(modules[anchor])] > 1:
            return None  # a method other than forward, and nothing says on which module
        return anchor

    def _module(self, origin: Origin, around: Running) -> int | None:
        module = self._anchor(origin, around)
        for name in origin.path:
            if module is not None:
                module = self._table.children.get(module, {}).get(name)
        return module


def _class_and_size(module: Module) -> tuple[str | None, int | None]:
    return module.class_name, module.parameters


def _common_ancestor(rows: Rows, owners: tuple[int, ...]) -> int | None:
    """None if they include code outside the modules, or lie under different roots."""
    if not rows.is_module[list(owners)].all():
        return None
    shared = set.intersection(*(set(rows.lineage(owner)) for owner in owners))
    return max(shared, default=None)  # a child comes after its parent
