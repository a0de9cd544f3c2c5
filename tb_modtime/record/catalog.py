"""Remembers the modules that one profiler has seen, without keeping any of them alive.

A module is described when it is first seen, since it may be gone by the end of the cycle, and
again at the end if it is still there, since lazy modules and model surgery change it.
"""

import weakref
from collections import Counter
from collections.abc import Iterator
from itertools import count

from torch import nn

from tb_modtime.record import inspection

_clock = count().__next__  # orders first sightings and deaths; atomic under the GIL


class Entry:
    """One module, with its wrappers taken off."""

    def __init__(self, module: nn.Module, label: str, found_in: "Entry | None") -> None:
        self.label = label  # unique in the catalog
        self.found_in = found_in  # its parent or its caller, when it was first seen
        self.reference = weakref.ref(module, self._note_death)
        self.seen_at = _clock()
        self.died_at: int | None = None
        self.called = False  # in this cycle
        self.given_name: str | None = None  # set by naming, if no parent registers the module
        self.class_name = ""
        self.scripted = False
        self.parameters: dict[int, int] = {}
        self.children: list[tuple[str, Entry]] = []

    def _note_death(self, _: object) -> None:
        self.died_at = _clock()

    def descendants(self) -> Iterator["Entry"]:
        """Each once, and never the entry itself, however modules are shared."""
        seen, pending = {self}, [self]
        while pending:
            for _, child in pending.pop().children:
                if child not in seen:
                    seen.add(child)
                    pending.append(child)
                    yield child


class Catalog:
    """Not thread-safe."""

    def __init__(self) -> None:
        self.entries: list[Entry] = []  # in the order they were seen
        self.tops: list[Entry] = []  # those not found as the child of another
        self._by_id: dict[int, Entry] = {}
        self._originals: dict[int, Entry] = {}
        self._label_uses: Counter[str] = Counter()

    def find(self, module: nn.Module) -> Entry | None:
        if vars(module).get("_is_replica"):
            return self._originals.get(inspection.replica_key(module))
        entry = self._by_id.get(id(module))
        return entry if entry is not None and entry.reference() is module else None

    def add(self, module: nn.Module, caller: Entry | None = None, name: str | None = None) -> Entry:
        """Adds a module and all below it, unless it is known."""
        entry = self.find(module)
        if entry is None:
            entry = self._create(module, name or inspection.class_name(module), caller)
            self.tops.append(entry)
            self._describe([(entry, module)])
        return entry

    def refresh(self) -> None:
        modules = [(entry, entry.reference()) for entry in self.entries]
        self._describe([(entry, module) for entry, module in modules if module is not None])

    def start_cycle(self) -> None:
        """Forgets the calls of the last cycle, and the modules that are gone."""
        alive = {entry: entry.reference() for entry in self.entries}
        self.entries = [entry for entry, module in alive.items() if module is not None]
        self.tops = [entry for entry in self.tops if alive[entry] is not None]
        self._by_id = {id(alive[entry]): entry for entry in self.entries}
        self._originals = {key: it for key, it in self._originals.items() if it.died_at is None}
        self._label_uses = Counter(entry.label for entry in self.entries)
        for entry in self.entries:
            entry.called = False

    def _create(self, module: nn.Module, name: str, found_in: Entry | None) -> Entry:
        label = base = name if found_in is None else f"{found_in.label}.{name}"
        while self._label_uses[label]:
            self._label_uses[base] += 1
            label = f"{base}#{self._label_uses[base]}"
        self._label_uses[label] = 1
        entry = self._by_id[id(module)] = Entry(module, label, found_in)
        self._originals[inspection.replica_key(module)] = entry
        self.entries.append(entry)
        return entry

    def _describe(self, modules: list[tuple[Entry, nn.Module]]) -> None:
        for entry, module in modules:  # grows as new children turn up
            entry.class_name = inspection.class_name(module)
            entry.scripted = inspection.is_scripted(module)
            entry.parameters = inspection.own_parameters(module)
            entry.children = []
            for name, child in inspection.children(module):
                child_entry = self.find(child)
                if child_entry is None:
                    child_entry = self._create(child, name, entry)
                    modules.append((child_entry, child))
                entry.children.append((name, child_entry))
