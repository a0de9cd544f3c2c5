"""Gathers the allocator's events, which `profile_memory=True` adds to a trace."""

import math
from array import array
from collections.abc import Mapping
from typing import Any

import numpy as np

from tb_modtime.trace.columns import MISSING, MemoryEvents
from tb_modtime.trace.events import NO_ARGUMENTS, Event
from tb_modtime.trace.notes import Note, counted
from tb_modtime.trace.times import Floats, append_numbers, to_nanoseconds

MEMORY_EVENT = "[memory]"

_COLUMNS = 8
# By c10's DeviceType. torch calls ROCm's devices cuda too.
_DEVICE_TYPES = {1: "cuda", 6: "cuda", 12: "xpu", 13: "mps", 15: "hpu", 19: "mtia"}
_HOST_TYPES = (0, 2, 5)
_MOST_BYTES = 2.0**48


class MemoryRows:
    """One row of numbers per event, in the order that `add` gives them."""

    def __init__(self) -> None:
        self._threads: dict[object, int] = {}
        self._values = array("d")

    def add(self, events: list[Event]) -> None:
        if not events:
            return
        arguments = [event.args or NO_ARGUMENTS for event in events]
        columns: list[list[Any]] = [
            self._thread_numbers(events),
            [event.ts for event in events],
            [it.size for it in arguments],
            [it.address for it in arguments],
            [it.device_type for it in arguments],
            [it.device_index for it in arguments],
            [it.allocated for it in arguments],
            [it.reserved for it in arguments],
        ]
        table = array("d")
        for values in columns:
            append_numbers(table, values, math.nan)
        self._values.frombytes(np.frombuffer(table).reshape(_COLUMNS, -1).T.tobytes())

    def _thread_numbers(self, events: list[Event]) -> list[float]:
        threads = self._threads
        pids, tids = [event.pid for event in events], [event.tid for event in events]
        if pids.count(pids[0]) == tids.count(tids[0]) == len(events):  # as in most batches
            return [float(threads.setdefault((pids[0], tids[0]), len(threads)))] * len(events)
        return [threads.setdefault(it, len(threads)) for it in zip(pids, tids, strict=True)]

    def extend(self, other: "MemoryRows") -> None:
        rows = other._table()
        renumbered = [self._threads.setdefault(it, len(self._threads)) for it in other._threads]
        rows[:, 0] = np.array(renumbered)[rows[:, 0].astype(np.int64)]
        self._values.frombytes(rows.tobytes())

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
        lost = len(table) - len(rows)
        message = f"Left out {counted(lost, 'memory event')} without an address, a size or a total."
        return events, devices, [Note("unusable_memory_events", message)] * bool(lost)

    def _table(self) -> Floats:
        return np.frombuffer(self._values, np.float64).reshape(-1, _COLUMNS)


def _device_name(device_type: int, index: int) -> str:
    """As torch prints it."""
    if device_type in _HOST_TYPES:
        return "cpu"
    return f"{_DEVICE_TYPES.get(device_type, f'device{device_type}')}:{max(index, 0)}"
