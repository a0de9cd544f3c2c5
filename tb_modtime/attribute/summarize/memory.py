"""Adds up the bytes that each row allocated, retained for backward, and held at each peak."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from tb_modtime.attribute.attribution import Attribution
from tb_modtime.attribute.memory.blocks import Blocks, next_backward_ns
from tb_modtime.attribute.memory.lifetimes import Lifetimes, find_lifetimes
from tb_modtime.attribute.summarize.budget import live_after, summarize_budget
from tb_modtime.model.arrays import Groups, distinct, take
from tb_modtime.model.measurements import Bytes, Phase
from tb_modtime.model.summary import DeviceMemory, FailedAllocation, Peak
from tb_modtime.trace.columns import MISSING, Ints, Mask, Trace


class _Sizes(NamedTuple):
    owner: Ints
    phase: Ints
    step: Ints
    size: Ints


def summarize_memory(
    trace: Trace,
    attribution: Attribution,
    by_device: dict[str, Blocks],
    is_kept: Callable[[Ints], Mask],
) -> list[DeviceMemory]:
    return [
        _device_memory(trace, attribution, device, blocks, is_kept)
        for device, blocks in by_device.items()
    ]


def _device_memory(
    trace: Trace,
    attribution: Attribution,
    device: str,
    blocks: Blocks,
    is_kept: Callable[[Ints], Mask],
) -> DeviceMemory:
    peak_events = blocks.peak_events()
    peaks: list[Peak | None] = [None] * len(attribution.steps.numbers)
    for event, reserved in zip(
        peak_events, Groups(blocks.step).most(blocks.reserved).tolist(), strict=True
    ):
        time_ns, highest = int(blocks.time_ns[event]), int(blocks.allocated[event])
        peaks[blocks.step[event]] = Peak(time_ns, highest, reserved)
    peak_events = np.sort(peak_events)

    lives = find_lifetimes(trace, attribution, blocks)
    is_counted = is_kept(take(blocks.position, lives.born))
    new = np.flatnonzero(is_counted & (lives.born != MISSING))
    example, peak, at_peak = live_after(lives, new, peak_events)
    kinds = (
        _Sizes(lives.owner[new], lives.phase[new], blocks.step[lives.born[new]], lives.size[new]),
        _retained(blocks, lives, new, attribution),
        _Sizes(lives.owner[example], lives.phase[example], blocks.step[peak_events[peak]], at_peak),
    )
    owner, phase, step, size = map(np.concatenate, zip(*kinds, strict=True))
    kind = np.repeat(np.arange(len(kinds)), [len(sizes.size) for sizes in kinds])
    groups = Groups(owner, phase, step)
    allocated, retained, at_peak = (
        groups.sum(np.where(kind == number, size, 0)) for number in range(len(kinds))
    )
    first = groups.first
    return DeviceMemory(
        device,
        peaks,
        Bytes(owner[first], phase[first], step[first], allocated, retained, at_peak),
        summarize_budget(trace, attribution, blocks, lives, is_counted, peak_events),
        _failure(blocks),
    )


def _failure(blocks: Blocks) -> FailedAllocation | None:
    if (event := blocks.fatal_event) is None:
        return None
    columns = (blocks.owner, blocks.phase, blocks.step, blocks.refused)
    return FailedAllocation(*(int(column[event]) for column in columns))


def _retained(blocks: Blocks, lives: Lifetimes, new: Ints, attribution: Attribution) -> _Sizes:
    """Where a step has several backward passes, each owner counts with its largest.

    A block counts only in the step of its first pass, or kept outputs would pile up step by step.
    """
    new = new[lives.phase[new] == Phase.FORWARD]
    first_pass_ns = next_backward_ns(attribution, blocks.time_ns[lives.born[new]])
    new, first_pass_ns = new[first_pass_ns != MISSING], first_pass_ns[first_pass_ns != MISSING]
    passes_ns, steps = distinct(first_pass_ns), attribution.steps
    last_events = np.searchsorted(blocks.time_ns, passes_ns, "left") - 1
    of_later_steps = np.searchsorted(steps.window(passes_ns), steps.window(first_pass_ns), "right")
    example, moment, size = live_after(lives, new, last_events, of_later_steps)
    by_pass = Groups(lives.owner[example], moment)
    owner, size = lives.owner[example[by_pass.first]], by_pass.sum(size)
    step = steps.nearest(passes_ns)[moment[by_pass.first]]
    groups = Groups(owner, step)
    phase = np.full(len(groups), Phase.FORWARD)
    return _Sizes(owner[groups.first], phase, step[groups.first], groups.most(size))
