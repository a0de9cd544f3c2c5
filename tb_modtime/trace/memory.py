"""Gathers the allocator's events, which `profile_memory=True` adds to a trace."""

from array import array
from collections.abc import Mapping
from operator import attrgetter
from typing import Any

import numpy as np

from tb_modtime.trace.columns import MISSING, MemoryEvents
from tb_modtime.trace.events import Event
from tb_modtime.trace.notes import Note, counted
from tb_modtime.trace.times import Floats, to_nanoseconds

MEMORY_EVENT = "[memory]"
_FIELDS = ("size", "address", "device_type", "device_index", "allocated", "reserved")

_NUMBERS_OF = attrgetter(*_FIELDS)
# By c10's DeviceType. torch calls ROCm's devices cuda too.
_DEVICE_TYPES = {1: "cuda", 6: "cuda", 12: "xpu", 13: "mps", 15: "hpu", 19: "mtia"}
_HOST_TYPES = (0, 2, 5)
_MOST_BYTES = 2.0**48


class MemoryRows:
    """One row per event: its thread, its time, and `_FIELDS`."""

    def __init__(self) -> None:
        self._threads: dict[object, int] = {}
        self._unusable = 0  # events without one of the numbers, as in early traces
        self._values = array("d")

    def add(self, events: list[Event]) -> None:
        threads = self._threads
        values: list[Any] = []
        for event in events:
            row = (event.ts, *_NUMBERS_OF(event.args)) if event.args else (None,)
            if None in row:
                self._unusable += 1
            else:
                values += (threads.setdefault((event.pid, event.tid), len(threads)), *row)
        self._values.fromlist(values)

    def extend(self, other: "MemoryRows") -> None:
        rows = other._table()
        renumbered = [self._threads.setdefault(it, len(self._threads)) for it in other._threads]
        rows[:, 0] = np.array(renumbered)[rows[:, 0].astype(np.int64)]
        self._values.frombytes(rows.tobytes())
        self._unusable += other._unusable

    def finish(
        self, threads: Mapping[object, int], origin_ns: int, total_ns: int
    ) -> tuple[MemoryEvents, tuple[str, ...], list[Note]]:
        """Also the names of the devices. Times outside the spans' are moved to their edge."""
        table = self._table()
        time_ns = to_nanoseconds(table[:, 1].copy())
        is_sound = (time_ns >= 0) & (np.abs(table[:, 3]) < 2.0**63)
        for column in (2, 4, 5, 6, 7):
            is_sound &= np.abs(table[:, column]) < _MOST_BYTES
        rows = np.flatnonzero(is_sound)
        rows = rows[np.argsort(time_ns[rows], kind="stable")]
        thread, size, address, kind, index, allocated, reserved = (
            table[rows, column].astype(np.int64) for column in (0, *range(2, 8))
        )
        _, first, of_row = np.unique(kind * 4096 + index, return_index=True, return_inverse=True)
        names = [_device_name(int(kind[row]), int(index[row])) for row in first]
        devices = tuple(dict.fromkeys(names))
        events = MemoryEvents(
            time_ns=np.clip(time_ns[rows] - origin_ns, 0, total_ns),
            thread=np.array([threads.get(it, MISSING) for it in self._threads], np.int64)[thread],
            device=np.array([devices.index(name) for name in names], np.int64)[of_row],
            address=address,
            size=size,
            allocated=np.maximum(allocated, 0),
            reserved=np.maximum(reserved, 0),
        )
        lost = self._unusable + len(table) - len(rows)
        message = f"Left out {counted(lost, 'memory event')} without an address, a size or a total."
        return events, devices, [Note("unusable_memory_events", message)] * bool(lost)

    def _table(self) -> Floats:
        return np.frombuffer(self._values, np.float64).reshape(-1, 2 + len(_FIELDS))


def _device_name(device_type: int, index: int) -> str:
    """As torch prints it."""
    if device_type in _HOST_TYPES:
        return "cpu"
    return f"{_DEVICE_TYPES.get(device_type, f'device{device_type}')}:{max(index, 0)}"
