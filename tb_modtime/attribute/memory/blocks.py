"""Matches allocations to their frees by sorting, and gives each event an owner.

A block belongs to the module and phase that allocated it, even if another module saves it for
backward, or Inductor reuses it for another kernel.
"""

from dataclasses import dataclass

import numpy as np

from tb_modtime.attribute.attribution import Attribution
from tb_modtime.model.arrays import Groups, sum_by, take
from tb_modtime.model.measurements import Phase
from tb_modtime.model.rows import Outside
from tb_modtime.trace.columns import MISSING, Columns, Ints, Mask, Trace
from tb_modtime.trace.memory_table import Held


@dataclass(frozen=True)
class Blocks(Columns):
    """The memory events of one device in the order of time. An allocation stands for its block."""

    time_ns: Ints
    position: Ints  # on the axis; MISSING on a thread that has no spans
    address: Ints
    size: Ints  # bytes; negative for a free
    allocated: Ints  # the totals, after the event
    reserved: Ints
    refused: Ints  # as in `MemoryEvents`
    freed: Ints  # the event that ends the block; past the last one if none does
    owner: Ints
    phase: Ints
    step: Ints
    held: list[Held]  # what existed when recording began, as far as that is known
    held_freed: Ints  # for each of those
    fatal_event: int | None  # the failure that ended the recording's work

    def live_after(self, event: int) -> Mask:
        """The recorded blocks that are live right after this event."""
        return (self.size > 0) & (np.arange(len(self.size)) <= event) & (self.freed > event)

    def peak_events(self) -> Ints:
        """For each step with events, its first with the highest total, or its fatal one."""
        by_step, events = Groups(self.step), np.arange(len(self.step))
        is_highest = self.allocated == by_step.most(self.allocated)[by_step.of_entry]
        peaks = by_step.least(np.where(is_highest, events, len(events)))
        if self.fatal_event is not None:
            peaks[by_step.of_entry[self.fatal_event]] = self.fatal_event
        return peaks


def find_blocks(trace: Trace, attribution: Attribution) -> dict[str, Blocks]:
    """By device."""
    return {name: blocks_on(name, trace, attribution) for name in trace.memory_devices}


def blocks_on(device: str | None, trace: Trace, attribution: Attribution) -> Blocks:
    """None at all if the trace has no such device."""
    memory, table = trace.memory, trace.memory_table
    is_meant = np.array([name == device for name in trace.memory_devices], bool)
    rows = np.flatnonzero(is_meant[memory.device])
    time_ns, thread, address = memory.time_ns[rows], memory.thread[rows], memory.address[rows]
    position = np.where(thread == MISSING, MISSING, attribution.axis.position(thread, time_ns))
    locator = attribution.locator
    owner, phase = locator.locate(position, locator.collectives.contains(position))
    owner[thread == MISSING], phase[thread == MISSING] = Outside.OTHER, Phase.NONE

    # Whatever happens next at an address ends its block: if that is not the free, the free was
    # on a thread that the profiler does not record.
    by_address = np.argsort(address, kind="stable")
    is_reused = address[by_address[1:]] == address[by_address[:-1]]
    freed = np.full(len(rows), len(rows))
    freed[by_address[:-1][is_reused]] = by_address[1:][is_reused]
    held = [each for each in table.held if each.device == device] if table and len(rows) else []
    held_address, held_size = (
        np.array([(each.address, each.size_bytes) for each in held], np.int64).reshape(-1, 2).T
    )
    first = np.append(by_address, len(rows))[np.searchsorted(address[by_address], held_address)]
    held_freed = np.where(np.append(address, MISSING)[first] == held_address, first, len(rows))

    size, allocated = memory.size[rows], memory.allocated[rows]
    if table and device == "cpu":  # torch's total is only of what it saw, in whichever recording
        made = np.maximum(size, 0)
        ended = sum_by(np.append(freed, held_freed), np.append(made, held_size), len(rows) + 1)
        allocated = held_size.sum() + np.cumsum(made - ended[:-1])
    fatal = np.flatnonzero(rows == attribution.fatal_memory_event)
    return Blocks(
        *(time_ns, position, address, size, allocated, memory.reserved[rows], memory.refused[rows]),
        *(freed, owner, phase, attribution.steps.nearest(time_ns), held, held_freed),
        fatal_event=int(fatal[0]) if len(fatal) else None,
    )


def next_backward_ns(attribution: Attribution, time_ns: Ints) -> Ints:
    """When the next backward pass begins after each instant outside one, or MISSING."""
    scopes = attribution.scopes
    starts = np.sort(attribution.axis.time_ns(scopes.nesting.start[scopes.phase == Phase.BACKWARD]))
    following = np.searchsorted(starts, time_ns, "right")
    return take(starts, np.where(following == len(starts), MISSING, following))
