"""Takes the ranges that time the memory table's notes out of a trace's spans."""

from dataclasses import fields, replace

import msgspec
import numpy as np

from tb_modtime.trace.columns import Ints, Marks, MemoryEvents, Spans
from tb_modtime.trace.memory_table import MARK, Freed
from tb_modtime.trace.module_table import ModuleTable


def take_marks(spans: Spans, names: tuple[str, ...]) -> tuple[Spans, Marks]:
    """The other spans, and the marks."""
    is_mark = np.array([name == MARK for name in names], bool)[spans.name]
    marks = np.flatnonzero(is_mark)
    marks = marks[np.argsort(spans.start_ns[marks], kind="stable")]
    taken = Marks(spans.thread[marks], spans.start_ns[marks], spans.end_ns[marks])
    if len(marks):
        spans = Spans(**{each.name: getattr(spans, each.name)[~is_mark] for each in fields(spans)})
    return spans, taken


def with_fitting_notes(table: ModuleTable | None, marks: Marks) -> ModuleTable | None:
    """Drops the memory table unless each note has its mark, as when collection was turned off."""
    if table and table.memory and len(table.memory.notes) != len(marks.thread):
        return msgspec.structs.replace(table, memory=None)
    return table


def with_unreported_frees(
    events: MemoryEvents, devices: tuple[str, ...], table: ModuleTable | None, marks: Marks
) -> MemoryEvents:
    """Adds an event of no size where a held storage on the CPU is freed."""
    if not (table and table.memory and "cpu" in devices):
        return events
    notes = enumerate(table.memory.notes)
    freed = [(mark, note.address) for mark, note in notes if isinstance(note, Freed)]
    mark, address = np.array(freed, np.int64).reshape(-1, 2).T
    added: dict[str, Ints | int] = {
        "time_ns": marks.start_ns[mark],
        "thread": marks.thread[mark],
        "device": devices.index("cpu"),
        "address": address,
    }
    place = np.searchsorted(events.time_ns, marks.start_ns[mark])
    columns = vars(events).items()
    return replace(
        events, **{name: np.insert(old, place, added.get(name, 0)) for name, old in columns}
    )
