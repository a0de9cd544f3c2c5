"""Chooses the blocks whose checkpointing fits at the least cost.

The peak is no sum of savings, because it moves. So choices are replayed, though only at a few
moments. The best choice is then replayed in full. Where it is too high, those moments are watched
too, and the search begins again. A *round* is a forward pass with its backward.
"""

import numpy as np

from tb_modtime.analysis.fit.checkpoints import Bytes, HeldInputs, Shifts
from tb_modtime.analysis.fit.replay import MemoryReplay
from tb_modtime.analysis.steps import Samples
from tb_modtime.model.arrays import Groups, distinct
from tb_modtime.trace.columns import MISSING, Ints, Mask

MOST_TO_TRY_ALL = 16  # blocks, all of whose combinations are tried
_LEVELS_AT_ONCE = 1 << 22


def cheapest_choice(
    replay: MemoryReplay,
    factor: float,
    room_bytes: int,
    costs: Samples,
    is_given: Mask,
    round_ends: Ints,
) -> Mask:
    """If nothing fits, it is the cheapest of those with the lowest peak.

    The given modules are always chosen. `round_ends` are the slots after the backward passes.
    """
    checkpoints, size = replay.checkpoints, replay.sizes(factor)
    shifts, unchanged = checkpoints.shifts(size), replay.unchanged(factor)
    borders = distinct(round_ends, checkpoints.begins_in, checkpoints.recomputed_in + 1)
    is_chosen, watched = is_given, np.zeros(0, np.int64)
    while True:
        levels = np.where(replay.is_counted, np.rint(replay.levels(is_chosen, factor)), -1)
        if levels.max() <= max(room_bytes, levels[watched].max(initial=0)):
            return is_chosen
        watched = distinct(watched, _too_high(levels, room_bytes, borders, round_ends))
        peaks = _Peaks(watched, unchanged[watched], shifts, checkpoints.inputs, size, len(costs))
        search = _Search(peaks, costs, is_given)
        has_few = np.count_nonzero(~is_given) <= MOST_TO_TRY_ALL
        is_chosen = search.among_all(room_bytes) if has_few else search.by_exchanges(room_bytes)


def _too_high(levels: Bytes, room_bytes: int, borders: Ints, round_ends: Ints) -> Ints:
    """In the round with the peak, the highest slot between each two borders, if it is too high."""
    slots = np.flatnonzero(levels > max(room_bytes, 0))
    round_of = np.searchsorted(round_ends, slots, "right")
    slots = slots[round_of == round_of[levels[slots].argmax()]]
    highest_first = slots[np.argsort(-levels[slots], kind="stable")]
    highest: Ints = highest_first[Groups(np.searchsorted(borders, highest_first, "right")).first]
    return highest


class _Peaks:
    """Replays many choices at once, in a few slots."""

    def __init__(
        self,
        slots: Ints,
        level: Bytes,
        shifts: Shifts,
        inputs: HeldInputs,
        size: Bytes,
        modules: int,
    ) -> None:
        self._level, self._change = level, np.zeros((modules, len(slots) + 1))
        for edge, sign in ((shifts.start, 1), (shifts.end, -1)):
            place = shifts.module, np.searchsorted(slots, edge)
            np.add.at(self._change, place, sign * shifts.size)
        self._inputs = inputs._replace(
            recorded_end=np.searchsorted(slots, inputs.recorded_end),
            sooner_end=np.searchsorted(slots, inputs.sooner_end),
            needed_until=np.searchsorted(slots, inputs.needed_until),
        ).that_matter()
        self._input_bytes = size[self._inputs.life]

    def of(self, choices: Mask) -> Bytes:
        """Each row is a choice."""
        at_once = max(_LEVELS_AT_ONCE // len(self._level), 1)
        parts = (choices[at : at + at_once] for at in range(0, len(choices), at_once))
        return np.concatenate([np.zeros(0), *map(self._of_some, parts)])

    def _of_some(self, choices: Mask) -> Bytes:
        change = choices @ self._change
        first = change.shape[1] * np.arange(len(choices))[:, None]
        for edge, sign in zip(self._inputs.overtime(choices), (1, -1), strict=True):
            size = np.broadcast_to(sign * self._input_bytes, edge.shape)
            change += np.bincount((first + edge).ravel(), size.ravel(), change.size).reshape(
                change.shape
            )
        peaks: Bytes = np.rint((self._level + np.cumsum(change[:, :-1], axis=1)).max(axis=1))
        return peaks


class _Search:
    def __init__(self, peaks: _Peaks, costs: Samples, is_given: Mask) -> None:
        self._peaks, self._is_given, self._free = peaks, is_given, np.flatnonzero(~is_given)
        self._costs = costs + 1  # so that a block that gains nothing is never chosen

    def among_all(self, room_bytes: int) -> Mask:
        free = self._free
        choices = np.tile(self._is_given, (1 << len(free), 1))
        choices[:, free] = np.arange(len(choices))[:, None] >> np.arange(len(free)) & 1
        peaks = self._peaks.of(choices)
        choices = choices[peaks <= max(room_bytes, peaks.min())]
        cheapest: Mask = choices[(choices @ self._costs).argmin()]
        return cheapest

    def by_exchanges(self, room_bytes: int) -> Mask:
        """Begins with the lowest peak, and gives blocks up or exchanges them while it fits."""
        choice, peak_bytes = self._lowest()
        room = max(room_bytes, peak_bytes)
        choice = self._without_spare(choice, room)
        for _ in self._free:
            cheaper = self._best_exchange(choice, room)
            if cheaper is None and (cheaper := self._one_for_several(choice, room)) is None:
                break
            choice = self._without_spare(cheaper, room)
        return choice

    def _lowest(self) -> tuple[Mask, float]:
        starts = np.stack([np.ones_like(self._is_given), self._is_given])
        peaks = self._peaks.of(starts)
        choice, peak_bytes = starts[peaks.argmin()], peaks.min()
        while True:
            neighbours = _toggled(choice, self._free)
            peaks = self._peaks.of(neighbours)
            if peaks.min() >= peak_bytes:
                return choice, float(peak_bytes)
            choice, peak_bytes = neighbours[peaks.argmin()], peaks.min()

    def _without_spare(self, choice: Mask, room: float, kept: int = MISSING) -> Mask:
        """Each time it gives up the block that costs the most for the bytes that it saves."""
        while True:
            chosen = self._free[choice[self._free] & (self._free != kept)]
            now, *peaks = self._peaks.of(np.vstack([choice, _toggled(choice, chosen)]))
            fits = np.array(peaks) <= room
            if not fits.any():
                return choice
            waste = fits * self._costs[chosen] / np.maximum(np.array(peaks) - now, 1)
            choice = _toggled(choice, chosen[[waste.argmax()]])[0]

    def _best_exchange(self, choice: Mask, room: float) -> Mask | None:
        """Of one block for a cheaper one."""
        free = self._free
        out, into = (each.ravel() for each in np.meshgrid(free[choice[free]], free[~choice[free]]))
        saving = self._costs[out] - self._costs[into]
        order = np.argsort(-saving, kind="stable")[: np.count_nonzero(saving > 0)]
        for at in range(0, len(order), len(free)):
            tried = order[at : at + len(free)]
            choices = _toggled(choice, out[tried])
            choices[np.arange(len(tried)), into[tried]] = True
            if (fits := self._peaks.of(choices) <= room).any():
                best: Mask = choices[fits.argmax()]
                return best
        return None

    def _one_for_several(self, choice: Mask, room: float) -> Mask | None:
        others = self._free[~choice[self._free]]
        with_one_more = _toggled(choice, others)
        fits = self._peaks.of(with_one_more) <= room
        for added, larger in zip(others[fits].tolist(), with_one_more[fits], strict=True):
            if (
                smaller := self._without_spare(larger, room, added)
            ) @ self._costs < choice @ self._costs:
                return smaller
        return None


def _toggled(choice: Mask, modules: Ints) -> Mask:
    """A row for each of the modules, in which only that one differs."""
    choices = np.tile(choice, (len(modules), 1))
    choices[np.arange(len(modules)), modules] ^= True
    return choices
