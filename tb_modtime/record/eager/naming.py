"""Turns the catalog into the model's tree, with one unique path for each module."""

import heapq
from collections import Counter, defaultdict
from typing import NamedTuple

from tb_modtime.record import inspection
from tb_modtime.record.eager.catalog import Catalog, Entry
from tb_modtime.record.inspection import StoredSize
from tb_modtime.record.memory.log import MemoryLog
from tb_modtime.trace.module_table import TABLE_VERSION, Module, ModuleTable, marker_label


def build_table(
    catalog: Catalog,
    named_roots: dict[str, Entry],
    anchors: dict[str, Entry],
    memory: MemoryLog | None,
) -> ModuleTable:
    """Builds one cycle's table. A shared module is listed once, as in `named_modules()`.

    Its other rows are made when the trace is read, by `attribute/owners/row_builder.py`.
    """
    tree = _Tree(set(named_roots.values()))
    for name, entry in named_roots.items():
        if entry not in tree.row_of:
            tree.place(entry, None, name)

    # Modules named in an earlier cycle go first, to keep their place. Living modules come next,
    # as `model.layers[:2]` is a short-lived Sequential that must not take the model's layers.
    reached = set(anchors.values())
    tops = sorted(
        (top for top in catalog.tops if not top.is_expected or _has_come(top, reached)),
        key=lambda top: (top.given_name is None, top.died_at is not None, top.seen_at),
    )
    registered: set[Entry] = set()  # the modules that get their path from a parent
    for top in tops:
        below = set() if top in registered else set(top.descendants())
        if top.found_in not in below:  # a helper that refers to its caller does not own it
            registered.update(
                entry
                for entry in below
                if entry.given_name is None and (top.died_at is None or entry.died_at is not None)
            )
    for top in tops:
        if top not in registered:
            tree.place_unregistered(top)
    for entry in catalog.entries:
        if entry.called:  # those left were taken out of their parent during the cycle
            tree.place_unregistered(entry)

    labels = {
        marker_label(entry.marker): tree.row_of[entry] for entry in catalog.entries if entry.called
    }
    anchored = {name: tree.row_of[entry] for name, entry in anchors.items() if entry in tree.row_of}
    rows = ((entry.reference(), row) for entry, row in tree.row_of.items())
    living = [(module, row) for module, row in rows if module is not None]
    return ModuleTable(
        *(TABLE_VERSION, tree.modules, labels, anchored, tree.children, tree.unregistered()),
        memory=memory.table(living) if memory else None,
    )


def _has_come(top: Entry, anchors: set[Entry]) -> bool:
    """Whether a module that was expected has run in a recording, or any part of it has."""
    parts = (top, *top.descendants())
    return top.given_name is not None or any(part.called or part in anchors for part in parts)


class _VacatedName(NamedTuple):
    """The name of a module that is gone. These sort by the time of death."""

    died_at: int
    name: str


class _Tree:
    """The rows of the table, as they are being added."""

    def __init__(self, named_roots: set[Entry]) -> None:
        self.modules: list[Module] = []
        self.row_of: dict[Entry, int] = {}
        self.children: dict[int, dict[str, int]] = {}
        self._named_roots = named_roots
        self._tops: set[Entry] = set()  # the modules that did not get their path from a parent
        self._links: set[tuple[int, int]] = set()  # each parent and child in `children`
        self._row_by_name: dict[tuple[int | None, str], int] = {}
        self._stored_sizes: dict[Entry, dict[int, StoredSize]] = {}  # each is measured once
        self._paths: set[str] = set()
        self._name_uses: Counter[tuple[int | None, str]] = Counter()
        # By parent and structure: a heap of the names that a later module may take over.
        self._vacated: defaultdict[object, list[_VacatedName]] = defaultdict(list)

    def place(self, top: Entry, parent: int | None, name: str) -> None:
        """Adds a module and all below it. A name that is taken means the same row."""
        self._tops.add(top)
        placed: set[Entry] = set()
        pending = [(top, parent, name)]
        while pending:
            entry, parent, name = pending.pop()
            if entry in self._named_roots and entry is not top:
                continue
            if entry not in self.row_of:
                row = self._row_by_name.setdefault((parent, name), len(self.modules))
                if row == len(self.modules):
                    self.modules.append(self._describe(entry, parent, name))
                self.row_of[entry] = row
                placed.add(entry)
                pending.extend((child, row, name) for name, child in reversed(entry.children))
            # A short-lived container only borrows the modules that already have a place.
            is_borrowed = top.died_at is not None and entry not in placed
            if parent is not None and entry not in self._tops and not is_borrowed:
                self._link(parent, name, self.row_of[entry])

    def _link(self, parent: int, name: str, child: int) -> None:
        """Notes that the parent registers the child. Only its first name there counts."""
        if (parent, child) not in self._links:
            self._links.add((parent, child))
            self.children.setdefault(parent, {}).setdefault(_encodable(name), child)

    def unregistered(self) -> list[int]:
        """Returns the rows of the modules that no parent registers and the user did not name."""
        registered = {child for entry in self.row_of for _, child in entry.children}
        return sorted({self.row_of[top] for top in self._tops - registered - self._named_roots})

    def place_unregistered(self, entry: Entry) -> None:
        """Puts a module under its caller, or at the top, by the name of its class."""
        callers = []
        current: Entry | None = entry
        while current is not None and current not in self.row_of:
            callers.append(current)
            current = current.found_in
        for unplaced in reversed(callers):
            if unplaced not in self.row_of:  # placing its caller may have placed it too
                parent = None if unplaced.found_in is None else self.row_of[unplaced.found_in]
                self.place(unplaced, parent, self._choose_name(unplaced, parent))

    def _choose_name(self, entry: Entry, parent: int | None) -> str:
        """Names a module that no parent registers: `Loss`, then `Loss#2` and so on.

        It takes over the name of a module of the same structure that died before it was seen. So a
        module that is made anew for every call has one row.
        """
        kind = (parent, entry.class_name)
        structure = tuple(
            (part.class_name, sum(part.parameters.values())) for part in self._new_parts(entry)
        )
        vacated = self._vacated[parent, structure]
        own_name = entry.given_name or entry.variable_name
        if vacated and vacated[0].died_at < entry.seen_at and own_name is None:
            name = heapq.heappop(vacated).name
        else:
            name = own_name or entry.class_name
            while (parent, name) in self._row_by_name:
                self._name_uses[kind] += 1
                name = f"{entry.class_name}#{self._name_uses[kind] + 1}"
        if entry.died_at is not None:
            heapq.heappush(vacated, _VacatedName(entry.died_at, name))
        entry.given_name = name
        return name

    def _new_parts(self, entry: Entry) -> list[Entry]:
        """Returns the entry, and those of its descendants that have no row yet."""
        return [entry, *(part for part in entry.descendants() if part not in self.row_of)]

    def _describe(self, entry: Entry, parent: int | None, name: str) -> Module:
        prefix = "" if parent is None else f"{self.modules[parent].path}."
        name = base = _encodable(name)
        repeats = 1
        while prefix + name in self._paths:  # possible only with a dot in a name
            repeats += 1
            name = f"{base}#{repeats}"
        self._paths.add(prefix + name)
        # A short-lived container only borrows the modules that already have a place.
        is_borrower = entry.given_name is not None and entry.died_at is not None
        parts = self._new_parts(entry) if is_borrower else [entry, *entry.descendants()]
        sizes = {}
        for part in parts:
            sizes.update(part.parameters)
        module = entry.reference()
        described = None if module is None else inspection.extra_repr(module)
        return Module(
            path=prefix + name,
            name=name,
            parent=parent,
            class_name=entry.class_name,
            parameters=sum(sizes.values()),
            unseen="scripted" if entry.scripted and not entry.called else None,
            extra_repr=_encodable(described) if described else None,
            parameter_bytes=self._parameter_bytes(parts),
            trainable_parameters=_trainable_parameters(parts, sizes),
        )

    def _parameter_bytes(self, parts: list[Entry]) -> dict[str, int] | None:
        """Sums the parameters' bytes by device. Returns None if a part cannot be measured."""
        sizes: dict[int, StoredSize] = {}
        for part in parts:
            if not part.parameters:
                continue
            if part not in self._stored_sizes:
                module = part.reference()
                if module is None or (own := inspection.parameter_bytes(module)) is None:
                    return None
                self._stored_sizes[part] = own
            sizes |= self._stored_sizes[part]
        by_device: dict[str, int] = {}
        for device, size in sizes.values():
            by_device[device] = by_device.get(device, 0) + size
        return by_device


def _trainable_parameters(parts: list[Entry], sizes: dict[int, int]) -> int | None:
    """`sizes` is by the parameter's id. Returns None if a part with parameters is gone."""
    trainable: set[int] = set()
    for part in parts:
        if part.parameters:
            if (module := part.reference()) is None:
                return None
            trainable.update(inspection.trainable_ids(module))
    return sum(sizes.get(key, 0) for key in trainable)


def _encodable(text: str) -> str:
    """Escapes lone surrogates, which UTF-8 cannot hold."""
    return text.encode(errors="backslashreplace").decode()
