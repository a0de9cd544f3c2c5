"""Adds up the bytes that each row allocated, retained for backward, and held at each peak."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from tb_modtime.attribute.attribution import Attribution
from tb_modtime.attribute.calls.blocks import Blocks, next_backward_ns
from tb_modtime.model.arrays import Groups, distinct, expand_runs
from tb_modtime.model.measurements import Bytes, Phase
from tb_modtime.model.summary import DeviceMemory, Peak
from tb_modtime.trace.columns import MISSING, Ints, Mask


class _Sizes(NamedTuple):
    owner: Ints
    phase: Ints
    step: Ints
    size: Ints


def summarize_memory(
    by_device: dict[str, Blocks], attribution: Attribution, is_kept: Callable[[Ints], Mask]
) -> list[DeviceMemory]:
    return [
        _device_memory(device, blocks, attribution, is_kept(blocks.position))
        for device, blocks in by_device.items()
    ]


def _device_memory(
    device: str, blocks: Blocks, attribution: Attribution, is_kept: Mask
) -> DeviceMemory:
    by_step = Groups(blocks.step)
    is_highest = blocks.allocated == by_step.most(blocks.allocated)[by_step.of_entry]
    peak_events = by_step.least(np.where(is_highest, np.arange(len(is_highest)), len(is_highest)))
    peaks: list[Peak | None] = [None] * len(attribution.steps.numbers)
    for event, reserved in zip(peak_events, by_step.most(blocks.reserved).tolist(), strict=True):
        time_ns, highest = int(blocks.time_ns[event]), int(blocks.allocated[event])
        peaks[blocks.step[event]] = Peak(time_ns, highest, reserved)

    new = np.flatnonzero((blocks.size > 0) & is_kept)
    kinds = (
        _Sizes(blocks.owner[new], blocks.phase[new], blocks.step[new], blocks.size[new]),
        _retained(blocks, new, attribution),
        _at_peaks(blocks, new, np.sort(peak_events)),
    )
    owner, phase, step, size = map(np.concatenate, zip(*kinds, strict=True))
    kind = np.repeat(np.arange(len(kinds)), [len(sizes.size) for sizes in kinds])
    groups = Groups(owner, phase, step)
    allocated, retained, at_peak = (
        groups.sum(np.where(kind == number, size, 0)) for number in range(len(kinds))
    )
    first = groups.first
    table = Bytes(owner[first], phase[first], step[first], allocated, retained, at_peak)
    return DeviceMemory(device, peaks, table)


def _retained(blocks: Blocks, new: Ints, attribution: Attribution) -> _Sizes:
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
    groups = Groups(owner, step)
    return _Sizes(owner[groups.first], phase[groups.first], step[groups.first], groups.most(size))


def _at_peaks(blocks: Blocks, new: Ints, peak_events: Ints) -> _Sizes:
    owner, phase, moment, size = _live_after(blocks, new, peak_events, len(peak_events))
    return _Sizes(owner, phase, blocks.step[peak_events[moment]], size)


def _live_after(
    blocks: Blocks, new: Ints, events: Ints, until: Ints | int
) -> tuple[Ints, Ints, Ints, Ints]:
    """How many bytes of the `new` blocks are live after each of some ascending events.

    Returns the owner, the phase, the index into `events`, and the bytes. A block does not count
    from the index `until` on. It is live for a run of events, so its size is added at the start of
    that run and taken off at its end.
    """
    first = np.searchsorted(events, new)
    last = np.minimum(np.searchsorted(events, blocks.freed[new]), until)
    new, first, last = (column[first < last] for column in (new, first, last))
    owners = Groups(blocks.owner[new], blocks.phase[new])
    group, moment = np.tile(owners.of_entry, 2), np.append(first, last)
    order = np.lexsort((moment, group))
    group, moment = group[order], moment[order]
    live = np.cumsum(np.append(blocks.size[new], -blocks.size[new])[order])
    change = np.flatnonzero(live)  # never an owner's last, which brings it back to zero
    run, moment = expand_runs(moment[change], moment[change + 1])
    example = new[owners.first[group[change[run]]]]
    return blocks.owner[example], blocks.phase[example], moment, live[change[run]]
