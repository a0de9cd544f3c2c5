"""The summary's figures of memory."""

import msgspec
import numpy as np

from tb_modtime.attribute.attribution import Attribution
from tb_modtime.attribute.blocks import Blocks, find_blocks, next_backward_ns
from tb_modtime.attribute.groups import Groups
from tb_modtime.attribute.owners import Phase
from tb_modtime.trace.columns import MISSING, Amount, Ints, Trace

_Rows = tuple[Ints, Ints, Ints, Ints]  # owner, phase, step and bytes


class Peak(msgspec.Struct, frozen=True):
    time_ns: Amount
    allocated: Amount
    reserved: Amount  # the most in the step, at whichever time


class MemoryCells(msgspec.Struct, frozen=True):
    """Self bytes as columns, by the owner and the phase of the allocation."""

    owner: list[int]
    phase: list[int]
    step: list[int]
    allocated: list[Amount]
    retained: list[Amount]
    at_peak: list[Amount]  # live at the step's peak, from whichever step


class DeviceMemory(msgspec.Struct, frozen=True):
    device: str
    peaks: list[Peak | None]  # for each step; None if nothing was allocated or freed in it
    cells: MemoryCells


def summarize_memory(trace: Trace, attribution: Attribution) -> list[DeviceMemory]:
    return [
        _device_memory(device, blocks, attribution)
        for device, blocks in find_blocks(trace, attribution).items()
    ]


def _device_memory(device: str, blocks: Blocks, attribution: Attribution) -> DeviceMemory:
    by_step = Groups(blocks.step)
    is_highest = blocks.allocated == by_step.most(blocks.allocated)[by_step.of_row]
    peak_events = by_step.least(np.where(is_highest, np.arange(len(is_highest)), len(is_highest)))
    peaks: list[Peak | None] = [None] * len(attribution.steps.numbers)
    for event, reserved in zip(peak_events, by_step.most(blocks.reserved).tolist(), strict=True):
        time_ns, allocated = int(blocks.time_ns[event]), int(blocks.allocated[event])
        peaks[blocks.step[event]] = Peak(time_ns, allocated, reserved)

    new = np.flatnonzero(blocks.size > 0)
    kinds = (
        (blocks.owner[new], blocks.phase[new], blocks.step[new], blocks.size[new]),
        _retained(blocks, new, attribution),
        _at_peaks(blocks, new, np.sort(peak_events)),
    )
    owner, phase, step, size = map(np.concatenate, zip(*kinds, strict=True))
    kind = np.repeat(np.arange(len(kinds)), [len(rows[0]) for rows in kinds])
    cells = Groups(owner, phase, step)
    columns = [it[cells.first] for it in (owner, phase, step)]
    columns += [cells.sum(size * (kind == each)) for each in range(len(kinds))]
    return DeviceMemory(device, peaks, MemoryCells(*(it.tolist() for it in columns)))


def _retained(blocks: Blocks, new: Ints, attribution: Attribution) -> _Rows:
    """Where a step has several backward passes, each owner counts with its largest."""
    new = new[blocks.phase[new] == Phase.FORWARD]
    backward_ns = next_backward_ns(attribution, blocks.time_ns[new])
    freed_ns = np.append(blocks.time_ns, np.iinfo(np.int64).max)[blocks.freed[new]]
    is_retained = (backward_ns != MISSING) & (freed_ns >= backward_ns)
    new = new[is_retained]
    passes = Groups(blocks.owner[new], blocks.step[new], backward_ns[is_retained])
    first = new[passes.first]
    cells = Groups(blocks.owner[first], blocks.step[first])
    first = first[cells.first]
    largest = cells.most(passes.sum(blocks.size[new]))
    return blocks.owner[first], blocks.phase[first], blocks.step[first], largest


def _at_peaks(blocks: Blocks, new: Ints, peak_events: Ints) -> _Rows:
    """A block is live at a run of peaks, so its size is added at one end and taken at the other."""
    first, last = np.searchsorted(peak_events, new), np.searchsorted(peak_events, blocks.freed[new])
    new, first, last = (column[first < last] for column in (new, first, last))
    owners = Groups(blocks.owner[new], blocks.phase[new])
    changes = np.zeros((len(owners), len(peak_events) + 1), np.int64)
    np.add.at(changes, (owners.of_row, first), blocks.size[new])
    np.subtract.at(changes, (owners.of_row, last), blocks.size[new])
    live = np.cumsum(changes, axis=1)
    group, peak = np.nonzero(live)
    example = new[owners.first[group]]
    step = blocks.step[peak_events[peak]]
    return blocks.owner[example], blocks.phase[example], step, live[group, peak]
