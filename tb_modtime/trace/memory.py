"""Gathers the allocator's events, which `profile_memory=True` adds to a trace."""

import math
from array import array
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from tb_modtime.notes.note import Note
from tb_modtime.trace.columns import MISSING, Ints, MemoryEvents
from tb_modtime.trace.events import NO_ARGUMENTS, Event
from tb_modtime.trace.numbering import Numbering
from tb_modtime.trace.times import Floats, append_numbers, to_nanoseconds
from tb_modtime.wording import counted

MEMORY_EVENT = "[memory]"

_FIELDS = (
    "thread",
    "time_us",
    "address",
    "size",
    "device_type",
    "device_index",
    "allocated",
    "reserved",
)
# By c10's DeviceType. torch calls ROCm's devices cuda too.
_DEVICE_TYPES = {1: "cuda", 6: "cuda", 12: "xpu", 13: "mps", 15: "hpu", 19: "mtia"}
_HOST_TYPES = (0, 2, 5)
_MOST_DEVICES_OF_A_TYPE = 4096
_LARGEST_ADDRESS = 2.0**63
_LARGEST_VALUE = 2.0**48  # of every other argument; sums of such byte counts fit in 64 bits


class FinishedMemory(NamedTuple):
    events: MemoryEvents
    devices: tuple[str, ...]  # the names that `events.device` refers to
    notes: list[Note]


class MemoryRows:
    """Collects memory events as columns of floats, in which NaN stands for a missing value."""

    def __init__(self) -> None:
        self._threads = Numbering()  # of each (pid, tid)
        self._columns = {field: array("d") for field in _FIELDS}

    def add(self, events: list[Event]) -> None:
        if not events:
            return
        arguments = [event.args or NO_ARGUMENTS for event in events]
        batch: dict[str, list[Any]] = {
            "thread": self._thread_numbers(events),
            "time_us": [event.ts for event in events],
            "address": [args.address for args in arguments],
            "size": [args.size for args in arguments],
            "device_type": [args.device_type for args in arguments],
            "device_index": [args.device_index for args in arguments],
            "allocated": [args.allocated for args in arguments],
            "reserved": [args.reserved for args in arguments],
        }
        for field, values in batch.items():
            append_numbers(self._columns[field], values, math.nan)

    def _thread_numbers(self, events: list[Event]) -> list[int]:
        pids, tids = [event.pid for event in events], [event.tid for event in events]
        if pids.count(pids[0]) == tids.count(tids[0]) == len(events):  # the usual case
            return [self._threads[pids[0], tids[0]]] * len(events)
        return self._threads.numbers(zip(pids, tids, strict=True))

    def extend(self, other: "MemoryRows") -> None:
        """Appends the events of the next stretch of the file. `other` is unusable afterwards."""
        renumbered = self._threads.column(other._threads)
        other_thread = other._column("thread")
        other_thread[:] = renumbered[other_thread.astype(np.int64)]
        for field, column in self._columns.items():
            column.extend(other._columns[field])

    def finish(
        self, span_threads: Mapping[object, int], origin_ns: int, total_ns: int
    ) -> FinishedMemory:
        """Returns the usable events, sorted by time and with threads numbered as the spans' are.

        An event before the first span or after the last is moved to the nearer end of the trace.
        """
        time_ns = to_nanoseconds(self._column("time_us").copy())
        is_usable = (time_ns >= 0) & (np.abs(self._column("address")) < _LARGEST_ADDRESS)
        for field in ("size", "device_type", "device_index", "allocated", "reserved"):
            is_usable &= np.abs(self._column(field)) < _LARGEST_VALUE
        rows = np.flatnonzero(is_usable)
        rows = rows[np.argsort(time_ns[rows], kind="stable")]

        def usable(field: str) -> Ints:
            return self._column(field)[rows].astype(np.int64)

        devices, device = _number_devices(usable("device_type"), usable("device_index"))
        thread_numbers = [span_threads.get(thread, MISSING) for thread in self._threads]
        events = MemoryEvents(
            time_ns=np.clip(time_ns[rows] - origin_ns, 0, total_ns),
            thread=np.array(thread_numbers, np.int64)[usable("thread")],
            device=device,
            address=usable("address"),
            size=usable("size"),
            allocated=np.maximum(usable("allocated"), 0),
            reserved=np.maximum(usable("reserved"), 0),
        )
        notes = []
        if unusable_count := len(time_ns) - len(rows):
            message = (
                f"Left out {counted(unusable_count, 'memory event')} without an address, a size or "
                "a total. The memory figures may be incomplete."
            )
            notes.append(Note("unusable_memory_events", message))
        return FinishedMemory(events, devices, notes)

    def _column(self, field: str) -> Floats:
        return np.frombuffer(self._columns[field], np.float64)


def _number_devices(device_type: Ints, device_index: Ints) -> tuple[tuple[str, ...], Ints]:
    """Returns the names of the devices, and each event's index into those names."""
    key = device_type * _MOST_DEVICES_OF_A_TYPE + device_index
    _, first_rows, key_of_row = np.unique(key, return_index=True, return_inverse=True)
    names = [_device_name(int(device_type[row]), int(device_index[row])) for row in first_rows]
    devices = tuple(dict.fromkeys(names))  # several keys can have one name, such as "cpu"
    return devices, np.array([devices.index(name) for name in names], np.int64)[key_of_row]


def _device_name(device_type: int, index: int) -> str:
    """Returns the name that torch prints for a device, such as `cuda:0`."""
    if device_type in _HOST_TYPES:
        return "cpu"
    kind = _DEVICE_TYPES.get(device_type, f"device{device_type}")
    return f"{kind}:{max(index, 0)}"
