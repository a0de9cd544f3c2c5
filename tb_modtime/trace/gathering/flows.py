"""Gathers the arrows that the profiler draws from a forward operator to its backward node."""

from array import array

from tb_modtime.trace.events import Event
from tb_modtime.trace.gathering.arrays import NO_NUMBER, append_numbers
from tb_modtime.trace.numbering import Numbering

FLOW_CATEGORIES = ("fwdbwd", "forward_backward")


class FlowRows:
    """Collects the two ends of each arrow, which are events with the same id.

    They are kept as columns, which take little memory and pass quickly between processes.
    """

    def __init__(self) -> None:
        self.threads = Numbering()  # of each (pid, tid)
        self.start_ids: list[object] = []
        self.start_threads: list[int] = []
        self.end_ids: list[object] = []
        self.end_threads: list[int] = []
        self.end_times_us = array("d")

    def add(self, events: list[Event]) -> None:
        starts = [event for event in events if event.ph == "s"]
        ends = [event for event in events if event.ph != "s" and event.ts is not None]
        self.start_ids += [event.id for event in starts]
        self.start_threads += self.threads.numbers([(event.pid, event.tid) for event in starts])
        self.end_ids += [event.id for event in ends]
        self.end_threads += self.threads.numbers([(event.pid, event.tid) for event in ends])
        append_numbers(self.end_times_us, [event.ts for event in ends], NO_NUMBER)

    def extend(self, other: "FlowRows") -> None:
        """Appends the events of the next stretch of the file."""
        renumbered = self.threads.numbers(other.threads)
        self.start_ids += other.start_ids
        self.start_threads += [renumbered[thread] for thread in other.start_threads]
        self.end_ids += other.end_ids
        self.end_threads += [renumbered[thread] for thread in other.end_threads]
        self.end_times_us += other.end_times_us
