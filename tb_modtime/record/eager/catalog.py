"""Remembers the modules that one profiler has seen, without keeping any of them alive.

A module is described when it is first seen, since it may be gone by the end of the cycle, and
again at the end if it is still there, since lazy modules and model surgery change it. Unless the
profiler warms up, the first description is made inside a recorded step, so it has to be quick.
"""

import weakref
from collections.abc import Callable, Iterator
from itertools import count

from torch import nn

from tb_modtime.record import inspection
from tb_modtime.trace.module_table import MODULE_PREFIX, encode_label

_clock = count().__next__  # orders first sightings and deaths; atomic under the GIL


class Entry:
    """What we know about one module. A wrapper such as DDP has no entry of its own."""

    called = False  # in this cycle
    is_expected = False  # a top that was described ahead of a recording, and may not run in it
    died_at: int | None = None  # by `_clock`, like `seen_at`
    given_name: str | None = None  # set by naming, if no parent registers the module
    variable_name: str | None = None  # what naming gives a root in place of its class's name
    class_name: str
    scripted: bool
    parameters: dict[int, int]  # of its own parameters: the number of elements, by id
    children: "list[tuple[str, Entry]]"

    def __init__(
        self, module: nn.Module, marker: str, found_in: "Entry | None", living: "dict[int, Entry]"
    ) -> None:
        self.marker = marker  # the name of its range, unique in the catalog
        self.found_in = found_in  # its parent or its caller, when it was first seen
        self.reference = weakref.ref(module, self._note_death)
        self.seen_at = _clock()
        self._key, self._living = id(module), living
        living[self._key] = self

    def _note_death(self, _: object, clock: Callable[[], int] = _clock) -> None:
        """It may run when Python has already cleared this module's globals."""
        self.died_at = clock()
        self._living.pop(self._key, None)

    def descendants(self) -> Iterator["Entry"]:
        """Yields every entry below this one once, even if modules are shared or form a cycle."""
        seen, pending = {self}, [self]
        while pending:
            for _, child in pending.pop().children:
                if child not in seen:
                    seen.add(child)
                    pending.append(child)
                    yield child


class Catalog:
    """The entries of all modules seen so far. Only reading `living` is thread-safe."""

    def __init__(self) -> None:
        self.living: dict[int, Entry] = {}  # by id of the module; an entry leaves when that dies
        self.entries: list[Entry] = []  # in the order they were seen
        self.tops: list[Entry] = []  # those not found as the child of another
        self._marker_uses: dict[str, int] = {}
        self._originals: dict[int, Entry] = {}  # by `inspection.replica_key`

    def find(self, module: nn.Module) -> Entry | None:
        """Returns the module's entry, if any. A replica of DataParallel gets its original's."""
        if not vars(module).get("_is_replica"):
            return self.living.get(id(module))
        key = inspection.replica_key(module)
        if key not in self._originals:
            self._originals = {
                inspection.replica_key(original): entry for entry, original in self._alive()
            }
        return self._originals.get(key)

    def add(self, module: nn.Module, caller: Entry | None = None, name: str | None = None) -> Entry:
        """Returns the module's entry. A new module is added, with all modules below it."""
        entry = self.find(module)
        if entry is None:
            entry = self._create(module, name or inspection.class_name(module), caller)
            self.tops.append(entry)
            self._describe([(entry, module)])
        return entry

    def expect_tops_from(self, index: int) -> None:
        for top in self.tops[index:]:
            top.is_expected = True

    def refresh(self) -> None:
        """Describes every living module again, and adds the children that are new."""
        self._describe(self._alive())

    def start_cycle(self) -> None:
        """Forgets the calls of the last cycle, and the modules that are gone."""
        alive = dict(self._alive())
        self.entries = list(alive)
        self.tops = [entry for entry in self.tops if entry in alive]
        self._marker_uses = {entry.marker: 1 for entry in alive}
        self._originals = {}
        for entry in alive:
            entry.called = False

    def _alive(self) -> list[tuple[Entry, nn.Module]]:
        return [
            (entry, module) for entry in self.entries if (module := entry.reference()) is not None
        ]

    def _create(self, module: nn.Module, name: str, found_in: Entry | None) -> Entry:
        """Makes an entry with a marker of its own. A repeated marker gets `#2`, `#3` and so on."""
        uses, label = self._marker_uses, encode_label(name)
        marker = base = MODULE_PREFIX + label if found_in is None else f"{found_in.marker}.{label}"
        while marker in uses:
            uses[base] += 1
            marker = f"{base}#{uses[base]}"
        uses[marker] = 1
        entry = Entry(module, marker, found_in, self.living)
        self.entries.append(entry)
        return entry

    def _describe(self, modules: list[tuple[Entry, nn.Module]]) -> None:
        for entry, module in modules:  # grows as new children turn up
            entry.children = children = []
            entry.class_name, entry.scripted, entry.parameters = inspection.describe(module)
            for name, registered in module._modules.items():
                if registered is not None:
                    child = inspection.unwrap(registered)
                    child_entry = self.living.get(id(child))
                    if child_entry is None:
                        child_entry = self._create(child, name, entry)
                        modules.append((child_entry, child))
                    children.append((name, child_entry))
