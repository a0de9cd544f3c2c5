"""Moves the device events of matched replays to the rows of their captured launches.

Host time stays with the launch of the graph. A module that runs only in a graph has no calls.
"""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np
from msgspec.structs import replace as with_fields

from tb_modtime.attribute.cuda_graphs.captures import Capture
from tb_modtime.attribute.cuda_graphs.matching import Replay
from tb_modtime.attribute.cuda_graphs.names import NewNames
from tb_modtime.attribute.owners.scopes import Scopes
from tb_modtime.attribute.time.slices import Slices
from tb_modtime.model.measurements import Phase
from tb_modtime.model.rows import LOOSE_ROWS, Outside, Row, Rows
from tb_modtime.trace.columns import MISSING, Ints, Mask


def with_layers(
    replays: list[Replay],
    new_names: NewNames,
    scopes: Scopes,
    rows: Rows,
    on_host: list[Slices],
    device: Slices,
) -> tuple[Rows, list[Slices]]:
    """Adds the captures' modules, which are known by their paths, and renumbers all slices.

    What was captured outside the modules keeps a `graph` part. It stays with the launch if that has
    a more telling row, such as a module.
    """
    matched = [(replay.events, replay.match.capture) for replay in replays if replay.match]
    if not matched:
        return rows, [*on_host, device]
    captures = list(dict.fromkeys(capture for _, capture in matched))
    merged = _MergedRows(rows, scopes, captures, new_names)
    row_of = {capture: merged.rows_of(capture) for capture in captures}
    row, phase = merged.renumbered[device.row], device.phase.copy()
    for events, capture in matched:
        captured_in = capture.rows.owner[capture.row]
        stays = captured_in == Outside.OTHER
        if rows.owner[device.row[events[0]]] not in LOOSE_ROWS:
            stays |= np.isin(captured_in, LOOSE_ROWS)
        row[events[~stays]] = row_of[capture][~stays]
        phase[events[~stays]] = capture.phase[~stays]
    phase[device.phase == Phase.COMMUNICATION] = Phase.COMMUNICATION  # the kernel's name tells
    on_host = [replace(each, row=merged.renumbered[each.row]) for each in on_host]
    return merged.finished(), [*on_host, replace(device, row=row, phase=phase)]


class _MergedRows:
    def __init__(
        self, rows: Rows, scopes: Scopes, captures: list[Capture], new_names: NewNames
    ) -> None:
        self._new_names = new_names
        self._rows = [row for index, row in enumerate(rows) if not rows.is_part[index]]
        self._by_path = dict(rows.module_by_path)
        first_part = len(self._rows)
        is_called = _at_or_above(rows, scopes.owner[scopes.covered == MISSING])
        has_time = set(np.flatnonzero(_at_or_above(rows, scopes.owner)).tolist())
        uncalled = set()
        for capture in captures:
            launching = _modules_above(capture.rows, capture.row.tolist())
            for index in sorted(_modules_above(capture.rows, capture.used_rows)):
                own = self._add_module(capture.rows, index)
                if index in launching:
                    has_time.add(own)
                if own >= first_part or not is_called[own]:
                    uncalled.add(own)
        for own in uncalled:  # as in compiled code, they have no calls and perhaps no kernel
            unseen = None if own in has_time else "compiled"
            self._rows[own] = with_fields(self._rows[own], unseen=unseen, compiled=True)

        self.renumbered: Ints = np.arange(len(rows)) + rows.is_part * (len(self._rows) - first_part)
        self._parts: dict[Row, int] = {}
        for part in rows.parts.values():
            self._add_part(with_fields(part, parent=int(self.renumbered[part.parent])))

    def rows_of(self, capture: Capture) -> Ints:
        """For each launch. Ranges and functions are left out: they are not open in a replay."""
        used, of_launch = np.unique(capture.row, return_inverse=True)
        return np.array([self._row_for(capture.rows, row) for row in used.tolist()])[of_launch]

    def finished(self) -> Rows:
        return Rows([*self._rows, *self._parts])

    def _row_for(self, theirs: Rows, index: int) -> int:
        owner, row = int(theirs.owner[index]), theirs[index]
        if not theirs.is_module[owner]:
            return self._add_part(Row(kind="region", parent=owner, name="graph"))
        module = self._by_path[self._path(theirs, owner)]
        if row.kind not in ("fused", "region"):
            return module
        covers = tuple(sorted(self._by_path[self._path(theirs, each)] for each in row.covers))
        return self._add_part(with_fields(row, parent=module, covers=covers))

    def _add_module(self, theirs: Rows, index: int) -> int:
        module, path = theirs[index], self._path(theirs, index)
        if path not in self._by_path:
            self._by_path[path] = len(self._rows)
            if module.parent is None:
                self._rows.append(with_fields(module, path=path, name=path))
            else:
                parent = self._by_path[self._path(theirs, module.parent)]
                self._rows.append(with_fields(module, path=path, parent=parent))
        return self._by_path[path]

    def _path(self, theirs: Rows, index: int) -> str:
        root = int(theirs.root[index])
        name = theirs[root].path
        return self._new_names.get((theirs, root), name) + theirs[index].path.removeprefix(name)

    def _add_part(self, part: Row) -> int:
        return self._parts.setdefault(part, len(self._rows) + len(self._parts))


def _at_or_above(rows: Rows, owners: Ints) -> Mask:
    return rows.totals(np.bincount(owners, minlength=len(rows))) > 0


def _modules_above(rows: Rows, below: Iterable[int]) -> set[int]:
    """The modules among these rows, and all above them."""
    return {above for row in set(below) for above in rows.lineage(row) if rows.is_module[above]}
