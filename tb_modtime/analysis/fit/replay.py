"""The memory in use over time, with some modules checkpointed and the batch scaled."""

from copy import copy

import numpy as np

from tb_modtime.analysis.fit.checkpoints import Bytes, Checkpoints, Shifts
from tb_modtime.analysis.fit.growth import find_growth
from tb_modtime.analysis.memory.devices import SelectedBlocks
from tb_modtime.errors import ModtimeError
from tb_modtime.model.measurements import Purpose
from tb_modtime.trace.columns import Ints, Mask
from tb_modtime.trace.memory_table import MemoryTable

_HUGE_FACTOR = 2.0**20
_MOST_ESTIMATES = 50  # of the largest batch; a handful is usual


def table_for_replay(memory: SelectedBlocks) -> MemoryTable:
    """Refuses a recording that lacks what a replay needs."""
    blocks, table = memory.blocks, memory.events.trace.memory_table
    if not len(blocks.size):
        raise ModtimeError(
            "no memory was recorded; record again with profile_memory=True or modtime run --memory"
        )
    if table is None:
        raise ModtimeError(
            "the trace does not say which tensors existed or what each module returned; record "
            "again with this release's modtime_handler, measure or modtime run --memory"
        )
    if blocks.fatal_event is not None and memory.selected.has_step[blocks.step[blocks.fatal_event]]:
        raise ModtimeError(
            "the step ran out of memory before its end, so its peak is unknown; record a smaller "
            "batch, and scale it up with --batch"
        )
    if not memory.selected.has_step[blocks.step].any():
        raise ModtimeError("nothing was allocated in these steps")
    return table


class MemoryReplay:
    """`is_chosen` says for each of the given modules whether it is checkpointed.

    Levels are by slot, as in `checkpoints`. A factor is the batch over the recorded one.
    """

    def __init__(self, memory: SelectedBlocks, table: MemoryTable, modules: list[int]) -> None:
        blocks, self._lives = memory.blocks, memory.lifetimes
        growth = find_growth(memory, table)
        self._grows, self._is_doubtful = growth.grows, growth.is_doubtful
        self.checkpoints = Checkpoints(memory, growth, modules)
        self._recorded = _by_slot(blocks.allocated)
        self._growing = _by_slot(self._lives.level(growth.grows, len(blocks.size)))
        is_moment = np.tile([False, True], len(blocks.size) + 1)
        is_moment[self.checkpoints.recomputed_in] = True
        self.is_moment = is_moment[:-2]  # the other slots only repeat the level before them
        self.is_counted = self.is_moment & np.repeat(memory.selected.has_step[blocks.step], 2)

    def sizes(self, factor: float) -> Bytes:
        return np.where(self._grows, factor, 1) * self._lives.size.astype(np.float64)

    def unchanged(self, factor: float) -> Bytes:
        """The levels with nothing checkpointed."""
        levels: Bytes = self._recorded + (factor - 1) * self._growing
        return levels

    def levels(self, is_chosen: Mask, factor: float) -> Bytes:
        _, start, end, size, _ = self._shifts(is_chosen, factor)
        slots = len(self._recorded)
        change = np.bincount(start, size, slots + 2) - np.bincount(end, size, slots + 2)
        return self.unchanged(factor) + np.cumsum(change[:slots])

    def peak(self, is_chosen: Mask, factor: float) -> tuple[int, int]:
        """Its slot, and its bytes."""
        levels = np.where(self.is_counted, self.levels(is_chosen, factor), -1)
        return int(levels.argmax()), round(float(levels.max()))

    def peak_without_doubts(self, is_chosen: Mask, factor: float) -> int:
        """If all that may have been computed from weights was."""
        other, events = copy(self), len(self._recorded) // 2
        other._grows = self._grows & ~self._is_doubtful
        other._growing = _by_slot(self._lives.level(other._grows, events))
        return other.peak(is_chosen, factor)[1]

    def by_purpose(self, is_chosen: Mask, factor: float, slot: int) -> list[int]:
        """They add up to the level in that slot."""
        lives, shifts = self._lives, self._shifts(is_chosen, factor)
        is_live = lives.live_after((slot - 1) // 2)
        applies = (shifts.start <= slot) & (slot < shifts.end)
        purpose = np.append(lives.purpose[is_live], shifts.purpose[applies])
        size = np.append(self.sizes(factor)[is_live], shifts.size[applies])
        amounts = np.rint(np.bincount(purpose, size, len(Purpose))).astype(np.int64)
        amounts[Purpose.OTHER] += round(self.levels(is_chosen, factor)[slot]) - amounts.sum()
        return [max(amount, 0) for amount in amounts.tolist()]

    def largest_factor(self, is_chosen: Mask, room_bytes: int) -> float | None:
        """0 if no batch fits, and None if any does.

        The peak is a convex function of the factor, made of straight lines. So the line through
        two points above the room meets it no sooner than the peak does, and soon exactly there.
        """

        def excess(factor: float) -> int:
            return self.peak(is_chosen, factor)[1] - room_bytes

        if excess(0) > 0:
            return 0
        (far, far_excess), (near, near_excess) = (
            (f, excess(f)) for f in (2 * _HUGE_FACTOR, _HUGE_FACTOR)
        )
        if near_excess <= 0:
            return None
        for _ in range(_MOST_ESTIMATES):
            if near_excess <= 0 or far_excess <= near_excess:
                break
            nearer = near - near_excess * (far - near) / (far_excess - near_excess)
            far, far_excess, near, near_excess = near, near_excess, nearer, excess(nearer)
        return max(near, 0)

    def _shifts(self, is_chosen: Mask, factor: float) -> Shifts:
        size, inputs = self.sizes(factor), self.checkpoints.inputs
        shifts = self.checkpoints.shifts(size)
        life, applies = inputs.life, is_chosen[shifts.module]
        held = (
            inputs.maker,
            *inputs.overtime(is_chosen),
            size[life],
            np.full(len(life), Purpose.ACTIVATIONS),
        )
        return Shifts(
            *(np.append(old[applies], new) for old, new in zip(shifts, held, strict=True))
        )


def _by_slot(by_event: Ints) -> Bytes:
    return np.append(by_event[0], np.repeat(by_event, 2))[:-1].astype(np.float64)
