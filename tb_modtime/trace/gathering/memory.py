"""Gathers the allocator's events, which `profile_memory=True` adds to a trace."""

import math
from array import array
from typing import Any

from tb_modtime.trace.events import NO_ARGUMENTS, Event
from tb_modtime.trace.gathering.arrays import NO_NUMBER, append_numbers
from tb_modtime.trace.numbering import Numbering

_FAILURE = "[OutOfMemory]"
MEMORY_EVENTS = ("[memory]", _FAILURE)

_FIELDS = (
    "time_us",
    "address",
    "size",
    "device_type",
    "device_index",
    "allocated",
    "reserved",
    "has_failed",
)


class MemoryRows:
    """Collects memory events as columns of floats, in which NaN stands for a missing value."""

    def __init__(self) -> None:
        self.threads = Numbering()  # of each (pid, tid)
        self.thread_of_event = array("q")
        self.columns = {field: array("d") for field in _FIELDS}

    def add(self, events: list[Event]) -> None:
        if not events:
            return
        append_numbers(self.thread_of_event, self._thread_numbers(events), NO_NUMBER)
        arguments = [event.args or NO_ARGUMENTS for event in events]
        batch: dict[str, list[Any]] = {
            "time_us": [event.ts for event in events],
            "address": [args.address for args in arguments],
            "size": [args.size for args in arguments],
            "device_type": [args.device_type for args in arguments],
            "device_index": [args.device_index for args in arguments],
            "allocated": [args.allocated for args in arguments],
            "reserved": [args.reserved for args in arguments],
            "has_failed": [event.name == _FAILURE for event in events],
        }
        for field, values in batch.items():
            append_numbers(self.columns[field], values, math.nan)

    def _thread_numbers(self, events: list[Event]) -> list[int]:
        pids, tids = [event.pid for event in events], [event.tid for event in events]
        if pids.count(pids[0]) == tids.count(tids[0]) == len(events):  # the usual case
            return [self.threads[pids[0], tids[0]]] * len(events)
        return self.threads.numbers(zip(pids, tids, strict=True))

    def extend(self, other: "MemoryRows") -> None:
        """Appends the events of the next stretch of the file."""
        renumbered = self.threads.column(other.threads)
        self.thread_of_event.frombytes(renumbered[other.thread_of_event].tobytes())
        for field, column in self.columns.items():
            column.extend(other.columns[field])
