"""Turns the allocator's events into columns, and names their devices."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from tb_modtime.notes.note import Note
from tb_modtime.trace.columns import MISSING, Ints, MemoryEvents
from tb_modtime.trace.gathering.memory import MemoryRows
from tb_modtime.trace.times import Floats, to_nanoseconds
from tb_modtime.wording import counted

# By c10's DeviceType. torch calls ROCm's devices cuda too.
_DEVICE_TYPES = {1: "cuda", 6: "cuda", 12: "xpu", 13: "mps", 15: "hpu", 19: "mtia"}
_HOST_TYPES = (0, 2, 5)
_MOST_DEVICES_OF_A_TYPE = 4096
_LARGEST_ADDRESS = 2.0**63
_LARGEST_REQUEST = 2.0**61
_LARGEST_VALUE = 2.0**48  # of every other argument; sums of such byte counts fit in 64 bits


class FinishedMemory(NamedTuple):
    events: MemoryEvents
    devices: tuple[str, ...]  # the names that `events.device` refers to
    notes: list[Note]


def memory_columns(
    gathered: MemoryRows, span_threads: Mapping[object, int], origin_ns: int, total_ns: int
) -> FinishedMemory:
    """Returns the usable events, sorted by time and with threads numbered as the spans' are.

    An event before the first span or after the last is moved to the nearer end of the trace.
    """

    def column(field: str) -> Floats:
        return np.frombuffer(gathered.columns[field], np.float64)

    time_ns = to_nanoseconds(column("time_us").copy())
    has_failed = column("has_failed") > 0
    refused = np.where(has_failed, column("size"), 0).clip(0, _LARGEST_REQUEST)
    column("address")[has_failed], column("size")[has_failed] = MISSING, 0
    is_usable = (time_ns >= 0) & (np.abs(column("address")) < _LARGEST_ADDRESS) & (refused >= 0)
    for field in ("size", "device_type", "device_index", "allocated", "reserved"):
        is_usable &= np.abs(column(field)) < _LARGEST_VALUE
    rows = np.flatnonzero(is_usable)
    rows = rows[np.argsort(time_ns[rows], kind="stable")]

    def usable(field: str) -> Ints:
        return column(field)[rows].astype(np.int64)

    devices, device = _number_devices(usable("device_type"), usable("device_index"))
    thread_numbers = [span_threads.get(thread, MISSING) for thread in gathered.threads]
    events = MemoryEvents(
        time_ns=np.clip(time_ns[rows] - origin_ns, 0, total_ns),
        thread=np.array(thread_numbers, np.int64)[
            np.frombuffer(gathered.thread_of_event, np.int64)[rows]
        ],
        device=device,
        address=usable("address"),
        size=usable("size"),
        allocated=np.maximum(usable("allocated"), 0),
        reserved=np.maximum(usable("reserved"), 0),
        refused=refused[rows].astype(np.int64),
    )
    notes = []
    if unusable_count := len(time_ns) - len(rows):
        message = (
            f"Left out {counted(unusable_count, 'memory event')} without an address, a size or "
            "a total. The memory figures may be incomplete."
        )
        notes.append(Note("unusable_memory_events", message))
    return FinishedMemory(events, devices, notes)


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
