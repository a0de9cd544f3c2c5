"""Gives a module a row in each place where it is used, and finds the row for a call.

The handler's table lists each module once. Here two blocks register one activation, and both call
a function module that nobody registers:

    table                rows
    Net                  Net
    Net.a                Net.a
    Net.a.act            Net.a.act     shared
    Net.b                Net.b
    Net.a.Func           Net.b.act     shared
                         Net.a.Func    shared
                         Net.b.Func    shared

A *module* is an index into the table, and a *row* an index into `Rows`. Rows are only ever added.
"""

from collections.abc import Collection, Iterator
from itertools import count
from typing import NamedTuple

import msgspec

from tb_modtime.model.rows import OUTSIDE_ROWS, Rows
from tb_modtime.settings import NESTING, SHARED_ROWS
from tb_modtime.trace.module_table import Module, ModuleTable

Running = tuple[int, ...]  # the rows of the modules whose calls are open, innermost first

_FIRST_ROW = len(OUTSIDE_ROWS)
_CONTAINERS = ("ModuleList", "ModuleDict", "Sequential", "Module")


class _Use(NamedTuple):
    """One use of a module, which becomes a row."""

    module: int
    parent: int | None  # a row
    name: str | None  # None until all rows are known, if the parent does not register the module
    depth: int


class RowBuilder:
    def __init__(self, table: ModuleTable, unused_roots: Collection[int] = ()) -> None:
        """The unused roots get a row only if one is asked for."""
        self.table = table
        self.is_over_limit = False  # whether a module lacks some of its rows
        self._unregistered = set(table.unregistered)
        self._called = set(table.labels.values())
        self._uses: dict[int, _Use] = {}  # by row
        self._rows_of: list[list[int]] = [[] for _ in table.modules]
        self._row_under: dict[tuple[int | None, int], int] = {}  # by parent row and module
        self._row_by_name: dict[tuple[int | None, str | None], int] = {}
        self._registered_rows: dict[int, dict[int, int]] = {}
        self._spare_rows, self._most_levels = SHARED_ROWS.value, NESTING.value
        for index, module in enumerate(table.modules):
            if module.parent is None:
                if index not in unused_roots:
                    self.row_for_call(index, ())
            elif index not in self._unregistered and self._rows_of[module.parent]:
                self.first_row(index)

    def module_of(self, row: int) -> int:
        return self._uses[row].module

    def child(self, row: int, name: str) -> int | None:
        return self._row_by_name.get((row, name))

    def lineage(self, row: int | None) -> Running:
        """The row, its parent, and so on. It is empty for an outside row."""
        rows = []
        while row is not None and row in self._uses:
            rows.append(row)
            row = self._uses[row].parent
        return tuple(rows)

    def row_for_call(self, module: int, running: Running) -> int:
        rows, is_unregistered = self._rows_of[module], module in self._unregistered
        if len(rows) == 1 and not is_unregistered:
            return rows[0]
        for row in running:
            if self.module_of(row) == module:  # recursion, or the module inside a wrapper
                return row
        if is_unregistered:
            caller = running[0] if running else None
            if (caller, module) not in self._row_under:
                self._add(module, caller, None)
            return self._row_under.get((caller, module), rows[0])
        for row in running:
            if (registered := self._registered_by(row).get(module)) is not None:
                return registered
        return self.first_row(module)

    def first_row(self, module: int) -> int:
        """A module that has no row yet gets one where the table has it."""
        without_row = []
        above: int | None = module
        while above is not None and not self._rows_of[above]:
            without_row.append(above)
            above = self.table.modules[above].parent
        for index in reversed(without_row):
            if not self._rows_of[index]:  # its parent may have brought it along
                described = self.table.modules[index]
                parent = None if described.parent is None else self._rows_of[described.parent][0]
                self._add(index, parent, None if index in self._unregistered else described.name)
        return self._rows_of[module][0]

    def add_uncalled(self) -> None:
        """Adds the modules that have no row because no call in the trace gave them one."""
        for index, module in enumerate(self.table.modules):
            if module.parent is not None and self._rows_of[module.parent]:
                self.first_row(index)

    def rows(self) -> Rows:
        modules: list[Module] = []
        paths: set[str] = set()
        for use, name in zip(self._uses.values(), self._names(), strict=True):
            parent = None if use.parent is None else use.parent - _FIRST_ROW
            prefix = "" if parent is None else f"{modules[parent].path}."
            # A path can be taken only if a name has a dot in it.
            path = next(path for path in _numbered(prefix + name) if path not in paths)
            paths.add(path)
            modules.append(
                msgspec.structs.replace(
                    self.table.modules[use.module],
                    path=path,
                    name=path.removeprefix(prefix),
                    parent=parent,
                    shared=len(self._rows_of[use.module]) > 1,
                )
            )
        return Rows.of_modules(modules)

    def _add(self, top: int, parent: int | None, name: str | None) -> None:
        """Adds a row for the module, and rows for all that it registers."""
        pending = [(top, parent, name)]
        while pending:
            module, parent, name = pending.pop()
            depth = 0 if parent is None else self._uses[parent].depth + 1
            if self._rows_of[module]:
                if module in map(self.module_of, self.lineage(parent)):
                    continue  # a reference back to an ancestor
                if not self._spare_rows or depth >= self._most_levels:
                    self.is_over_limit = True
                    continue
                self._spare_rows -= 1
            row = _FIRST_ROW + len(self._uses)
            self._uses[row] = _Use(module, parent, name, depth)
            self._rows_of[module].append(row)
            self._row_under[parent, module] = self._row_by_name[parent, name] = row
            children = self.table.children.get(module, {})
            pending.extend((child, row, name) for name, child in reversed(children.items()))

    def _registered_by(self, row: int) -> dict[int, int]:
        """The rows of what a row's module registers, by module. The nearest one counts.

        What lies in a container that is never called, such as a `ModuleList`, is included.
        """
        if row not in self._registered_rows:
            found: dict[int, int] = {}
            holders = [row]
            for holder in holders:  # grows as containers turn up
                for module in self.table.children.get(self.module_of(holder), {}).values():
                    if module not in found and (holder, module) in self._row_under:
                        found[module] = self._row_under[holder, module]
                        if self._is_only_a_container(module):
                            holders.append(found[module])
            self._registered_rows[row] = found
        return self._registered_rows[row]

    def _is_only_a_container(self, module: int) -> bool:
        return self.table.modules[module].class_name in _CONTAINERS and module not in self._called

    def _names(self) -> Iterator[str]:
        """An unregistered module is named after its class, and numbered anew under each caller."""
        uses = self._uses.values()
        names = [self._lasting_name(use) for use in uses]
        taken = {(use.parent, name) for use, name in zip(uses, names, strict=True)}
        candidates: dict[tuple[int | None, str], Iterator[str]] = {}
        for use, name in zip(uses, names, strict=True):
            if name is None:
                module = self.table.modules[use.module]
                base = module.class_name or module.name
                numbered = candidates.setdefault((use.parent, base), _numbered(base))
                name = next(each for each in numbered if (use.parent, each) not in taken)
            yield name

    def _lasting_name(self, use: _Use) -> str | None:
        """The table's name is the same in every cycle, but suits only the row that it names."""
        if use.name is not None:
            return use.name
        module = self.table.modules[use.module]
        parent_rows = [None] if module.parent is None else self._rows_of[module.parent]
        return module.name if parent_rows == [use.parent] else None


def _numbered(name: str) -> Iterator[str]:
    yield name
    for number in count(2):
        yield f"{name}#{number}"
