"""Which modules can be checkpointed, which ones a pattern means, and which are the blocks."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Literal

import numpy as np

from tb_modtime.analysis.fit.calls import noted_calls
from tb_modtime.analysis.selection import rows_named, selected_rows
from tb_modtime.attribute.events import Events
from tb_modtime.errors import ModtimeError
from tb_modtime.model.measurements import Phase
from tb_modtime.trace.columns import MISSING, Ints, Mask

Obstacle = Literal["compiled", "checkpointed", "unreadable", "in_place", "container", "unnamed"]

OBSTACLES: dict[Obstacle, str] = {
    "compiled": "it is compiled, so the compiler decides what it keeps",
    "checkpointed": "it is already checkpointed, or a part of it is",
    "unreadable": "no tensor was found in what it returns",
    "in_place": "its input is changed in place, so a checkpoint could not repeat it",
    "container": "it is given a list or dict of tensors, which may change before it is repeated",
    "unnamed": "it has no single path in the model",
}


class Modules:
    """Modules are rows. Each list has them in the model's order, and none below another."""

    def __init__(self, events: Events) -> None:
        self._rows = rows = events.summary.rows
        scopes, times = events.attribution.scopes, events.summary.times

        def among(some: Ints) -> Mask:
            return np.isin(np.arange(len(rows)), some)

        scope, notes = noted_calls(events)
        self._is_called = among(scopes.owner[scopes.is_forward_call & (scopes.covered == MISSING)])
        self._has_backward = rows.with_ancestors(among(times.row[times.phase == Phase.BACKWARD]))
        is_opaque = [bool(row.unseen or row.compiled or row.is_compiled_region) for row in rows]
        changes_input = np.array([note.changes_input for note in notes], bool)
        has_container = np.array([note.has_container for note in notes], bool)
        table = events.trace.module_table
        loose = {table.modules[index].path for index in table.unregistered} if table else set()
        is_loose = np.array([row.path in loose and row.parent is not None for row in rows])
        self._obstacles: dict[Obstacle, Mask] = {
            "compiled": rows.with_ancestors(np.array(is_opaque)),
            "checkpointed": rows.with_ancestors(among(times.row[times.phase == Phase.RECOMPUTE])),
            "unreadable": self._has_backward & ~among(scopes.owner[scope]),
            "in_place": among(scopes.owner[scope[changes_input]]),
            "container": among(scopes.owner[scope[has_container]]),
            "unnamed": rows.with_descendants(is_loose) | np.array([row.shared for row in rows]),
        }
        self._is_running = rows.with_ancestors(self._is_called) | self._obstacles["compiled"]
        self._children: dict[int | None, list[int]] = defaultdict(list)
        for index, row in rows.modules.items():
            if self._is_running[index]:
                self._children[row.parent].append(index)

    def obstacle(self, module: int) -> Obstacle | None:
        return next((name for name, has in self._obstacles.items() if has[module]), None)

    def named(self, patterns: Iterable[str]) -> list[int]:
        """A list of modules, such as a `ModuleList`, stands for those in it."""
        rows, is_named = self._rows, np.zeros(len(self._rows), bool)
        for pattern in patterns:
            is_deeper = not rows_named(rows, pattern) and rows_named(rows, f"*.{pattern}")
            is_named |= selected_rows(rows, (f"*.{pattern}" if is_deeper else pattern,))
        return [module for module in self._called_below(None, is_named) if self._is_useful(module)]

    def given(self, patterns: list[str]) -> list[int]:
        """Refuses a module that cannot be checkpointed."""
        modules = self.named(patterns)
        for module in modules:
            if obstacle := self.obstacle(module):
                path = self._rows[module].path
                raise ModtimeError(
                    f"checkpointing {path} cannot be predicted: {OBSTACLES[obstacle]}"
                )
        if patterns and not modules:
            raise ModtimeError(
                f"no module of {' or '.join(patterns)} has a backward pass in this recording, so "
                "checkpointing would change nothing"
            )
        return modules

    def blocks(self) -> list[int]:
        """The outermost modules below a root that are not just a way to a list of blocks.

        A *listed block* is a numbered module with children, such as `layers.0`. It is divided only
        if most of its children are listed blocks themselves, as in a stage of a ResNet.
        """
        rows, everything = self._rows, np.ones(len(self._rows), bool)
        is_listed = np.array([row.name.isdigit() for row in rows])
        is_listed &= [bool(self._children.get(index)) for index in range(len(rows))]
        leads_to_some = rows.totals(is_listed.astype(np.int64)) > is_listed
        found, pending = [], self._called_below(None, everything)
        while pending:
            module = pending.pop()
            children = self._called_below(module, everything)
            is_divided = rows[module].parent is None or leads_to_some[module]
            if rows[module].parent is not None and is_listed[module]:
                is_divided = 2 * is_listed[children].sum() > len(children)
            is_divided |= self.obstacle(module) in ("unreadable", "in_place", "container")
            if is_divided and self._is_called[children].any():
                pending += children
            elif self._is_useful(module):
                found.append(module)
        return sorted(found)

    def _is_useful(self, module: int) -> bool:
        return bool(self._has_backward[module] or self._obstacles["compiled"][module])

    def _called_below(self, parent: int | None, is_wanted: Mask) -> list[int]:
        """The outermost that are wanted and called. One inside compiled code counts as called."""
        return sorted(self._walk(parent, is_wanted))

    def _walk(self, parent: int | None, is_wanted: Mask) -> Iterator[int]:
        pending = list(self._children.get(parent, ()))
        while pending:
            module = pending.pop()
            row = self._rows[module]
            if is_wanted[module] and (self._is_called[module] or row.unseen or row.compiled):
                yield module
            else:
                pending += self._children.get(module, ())
