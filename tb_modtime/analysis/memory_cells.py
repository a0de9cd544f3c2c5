"""The summary's figures of memory."""

import msgspec
import numpy as np

from tb_modtime.attribute.attribution import Attribution
from tb_modtime.attribute.blocks import Blocks, next_backward_ns
from tb_modtime.attribute.groups import Groups
from tb_modtime.attribute.intervals import distinct
from tb_modtime.attribute.owners import Phase
from tb_modtime.trace.columns import MISSING, Amount, Ints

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


def summarize_memory(by_device: dict[str, Blocks], attribution: Attribution) -> list[DeviceMemory]:
    return [_device_memory(device, blocks, attribution) for device, blocks in by_device.items()]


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
    """Where a step has several backward passes, each owner counts with its largest.

    A block counts only in the step of its first pass, or kept outputs would pile up step by step.
    """
    new = new[blocks.phase[new] == Phase.FORWARD]
    first_pass_ns = next_backward_ns(attribution, blocks.time_ns[new])
    new, first_pass_ns = new[first_pass_ns != MISSING], first_pass_ns[first_pass_ns != MISSING]
    passes_ns, steps = distinct(first_pass_ns), attribution.steps
    last_events = np.searchsorted(blocks.time_ns, passes_ns, "left") - 1
    of_later_steps = np.searchsorted(steps.window(passes_ns), steps.window(first_pass_ns), "right")
    owner, phase, moment, size = _live_after(blocks, new, last_events, of_later_steps)
    step = steps.nearest(passes_ns)[moment]
    cells = Groups(owner, step)
    return owner[cells.first], phase[cells.first], step[cells.first], cells.most(size)


def _at_peaks(blocks: Blocks, new: Ints, peak_events: Ints) -> _Rows:
    owner, phase, moment, size = _live_after(blocks, new, peak_events, len(peak_events))
    return owner, phase, blocks.step[peak_events[moment]], size


def _live_after(blocks: Blocks, new: Ints, events: Ints, until: Ints | int) -> _Rows:
    """The bytes of these blocks by owner and phase, after each of some ascending events.

    The third column indexes `events`, and so does `until`, from which on a block does not count.
    A block is live for a run of them, so its size is added at one end and taken off at the other.
    """
    first = np.searchsorted(events, new)
    last = np.minimum(np.searchsorted(events, blocks.freed[new]), until)
    new, first, last = (column[first < last] for column in (new, first, last))
    owners = Groups(blocks.owner[new], blocks.phase[new])
    changes = np.zeros((len(owners), len(events) + 1), np.int64)
    np.add.at(changes, (owners.of_row, first), blocks.size[new])
    np.subtract.at(changes, (owners.of_row, last), blocks.size[new])
    live = np.cumsum(changes, axis=1)
    group, moment = np.nonzero(live)
    example = new[owners.first[group]]
    return blocks.owner[example], blocks.phase[example], moment, live[group, moment]
