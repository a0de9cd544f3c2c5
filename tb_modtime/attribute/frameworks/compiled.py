"""Adds two kinds of scope: the ranges in Inductor's code, and the time spent compiling.

A kernel that fuses operations of several modules cannot be split, so it goes to their nearest
common ancestor. One that also holds operations from outside the modules, such as a loss, is not
attributed. Forward operations that a compiled backward pass computes again count as backward.
"""

import re
from collections import Counter
from dataclasses import replace

import numpy as np

from tb_modtime.attribute.owners.row_builder import RowBuilder, Running
from tb_modtime.attribute.owners.scopes import Scopes, compiling
from tb_modtime.attribute.time.intervals import Axis
from tb_modtime.model.arrays import Groups, take
from tb_modtime.model.measurements import Phase
from tb_modtime.model.rows import Outside, Rows
from tb_modtime.trace.columns import MISSING, Ints, Role, Trace
from tb_modtime.trace.module_table import (
    STAND_INS_PREFIX,
    Module,
    Origin,
    marker_origins,
    marker_stand_ins,
)
from tb_modtime.trace.numbering import Numbering

_STAND_INS = re.compile(f"^{STAND_INS_PREFIX}")
_StandIns = dict[str, str | None]  # for an anchor, the one that it stands for; None if unknown


def with_compiled_code(trace: Trace, axis: Axis, scopes: Scopes) -> Scopes:
    """A range has the phase of the call or node around it, and the owner that its origins share."""
    spans = trace.spans
    ranges, compilations = map(spans.with_role, (Role.COMPILED_CALL, Role.COMPILING))
    if not len(ranges) and not len(compilations):
        return scopes
    ranges = ranges[~compiling(trace, axis).contains(axis.start[ranges])]
    around = scopes.nesting.innermost(axis.start[ranges])
    caller = take(scopes.owner, around, Outside.FORWARD)

    is_backward = take(scopes.phase, around) == Phase.BACKWARD
    forward = np.where(is_backward, take(scopes.creator, around), ranges)
    stand_ins, in_force = _stand_ins(trace, axis, take(axis.start, forward))

    resolver, groups = _Origins(scopes.row_builder), Groups(spans.name[ranges], caller, in_force)
    rows_of_groups = []
    for first in groups.first:
        origins = marker_origins(trace.names[spans.name[ranges[first]]])
        call = int(caller[first]), stand_ins[int(in_force[first])]
        found = {resolver.resolve(origin, *call) for origin in origins}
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


def _stand_ins(trace: Trace, axis: Axis, position: Ints) -> tuple[dict[int, _StandIns], Ints]:
    """What each marker of stand-ins says, by its name, and the last one before each position.

    Where there is none, as for a backward pass whose forward was not recorded, an anchor that
    stands for others elsewhere is unknown.
    """
    spans = trace.spans
    markers = np.flatnonzero(trace.is_named(np.arange(len(spans.name)), _STAND_INS))
    markers = markers[np.argsort(axis.start[markers], kind="stable")]
    last = take(markers, np.searchsorted(axis.start[markers], position, "right") - 1)
    last[take(spans.thread, last) != axis.thread(position)] = MISSING
    said: dict[int, _StandIns] = {
        name: {**marker_stand_ins(trace.names[name])}
        for name in np.unique(spans.name[markers]).tolist()
    }
    pairs = (pair for each in said.values() for pair in each.items())
    said[MISSING] = {anchor: None for anchor, stand_in in pairs if stand_in != anchor}
    return said, take(spans.name, last)


class _Origins:
    """Finds the row that each origin in a marker stands for."""

    def __init__(self, builder: RowBuilder) -> None:
        self._builder, self._table = builder, builder.table
        self._lookalikes = Counter(map(_class_and_size, self._table.modules))

    def resolve(self, origin: Origin, caller: int, stand_ins: _StandIns) -> int:
        """`caller` is the row in which the compiled code runs."""
        around = self._builder.lineage(caller)
        outermost, *inner = *origin.callers, origin
        anchor = self._anchor(outermost, around, stand_ins)
        if anchor is None:
            return caller
        row = self._builder.row_for_call(anchor, around)
        for name in outermost.path:
            if (child := self._builder.child(row, name)) is None:  # its row is elsewhere
                break
            row = child
        running = self._builder.lineage(row)
        for call in inner:
            if (module := self._module(call, around, stand_ins)) is not None:
                running = (self._builder.row_for_call(module, running), *running)
        return running[0]

    def _anchor(self, origin: Origin, around: Running, stand_ins: _StandIns) -> int | None:
        """Code can serve many modules of a class: the one being called, or a marked stand-in."""
        modules, anchors = self._table.modules, self._table.anchors
        if origin.called and around:
            being_called = self._builder.module_of(around[0])
            if modules[being_called].class_name == origin.anchor.rpartition("#")[0]:
                return being_called
        if origin.anchor in stand_ins:
            stand_in = stand_ins[origin.anchor]
            return None if stand_in is None else anchors.get(stand_in)
        anchor = anchors.get(origin.anchor)
        has_lookalikes = (
            anchor is not None and self._lookalikes[_class_and_size(modules[anchor])] > 1
        )
        # A method other than forward, in a trace that does not say on which module it was called.
        return None if origin.called and has_lookalikes else anchor

    def _module(self, origin: Origin, around: Running, stand_ins: _StandIns) -> int | None:
        module = self._anchor(origin, around, stand_ins)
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
