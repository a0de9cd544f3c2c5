"""Matches allocations to their frees by sorting, and gives each event an owner.

A block belongs to the module and phase that allocated it, even if another module saves it for
backward, or Inductor reuses it for another kernel.
"""

from dataclasses import dataclass

import numpy as np

from tb_modtime.attribute.attribution import Attribution
from tb_modtime.model.arrays import take
from tb_modtime.model.measurements import Phase
from tb_modtime.model.rows import Outside
from tb_modtime.trace.columns import MISSING, Columns, Ints, Mask, Trace


@dataclass(frozen=True)
class Blocks(Columns):
    """The memory events of one device in the order of time. An allocation stands for its block."""

    time_ns: Ints
    position: Ints  # on the axis; MISSING on a thread that has no spans
    size: Ints  # bytes; negative for a free
    allocated: Ints  # the allocator's own totals, after the event
    reserved: Ints
    freed: Ints  # the event that ends the block; past the last one if none does
    owner: Ints
    phase: Ints
    step: Ints

    def live_after(self, event: int) -> Mask:
        """The recorded blocks that are live right after this event."""
        return (self.size > 0) & (np.arange(len(self.size)) <= event) & (self.freed > event)


def find_blocks(trace: Trace, attribution: Attribution) -> dict[str, Blocks]:
    """By device."""
    return {
        name: _blocks(trace, attribution, np.flatnonzero(trace.memory.device == device))
        for device, name in enumerate(trace.memory_devices)
    }


def _blocks(trace: Trace, attribution: Attribution, rows: Ints) -> Blocks:
    memory = trace.memory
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
    return Blocks(
        *(time_ns, position, memory.size[rows], memory.allocated[rows], memory.reserved[rows]),
        *(freed, owner, phase, attribution.steps.nearest(time_ns)),
    )


def next_backward_ns(attribution: Attribution, time_ns: Ints) -> Ints:
    """When the next backward pass begins after each instant outside one, or MISSING."""
    scopes = attribution.scopes
    starts = np.sort(attribution.axis.time_ns(scopes.nesting.start[scopes.phase == Phase.BACKWARD]))
    following = np.searchsorted(starts, time_ns, "right")
    return take(starts, np.where(following == len(starts), MISSING, following))
