"""Chooses the blocks whose checkpointing fits at the least cost.

The peak is no sum of savings, because it moves. So choices are replayed, though only at the moments
that can be a peak, and only in the rounds of forward and backward that turn out to matter.
"""

import numpy as np

from tb_modtime.analysis.fit.checkpoints import Bytes, HeldInputs
from tb_modtime.analysis.fit.replay import MemoryReplay
from tb_modtime.analysis.steps import Samples
from tb_modtime.model.arrays import Groups, distinct
from tb_modtime.trace.columns import Ints, Mask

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
    moments = _Moments(replay, factor, round_ends)
    is_chosen, rounds = is_given, set[int]()
    while True:
        slot, peak_bytes = replay.peak(is_chosen, factor)
        round_of_peak = int(np.searchsorted(round_ends, slot, "right"))
        if peak_bytes <= room_bytes or round_of_peak in rounds:
            return is_chosen
        rounds.add(round_of_peak)
        search = _Search(moments.in_rounds(rounds, len(costs)), costs, is_given)
        has_few = np.count_nonzero(~is_given) <= MOST_TO_TRY_ALL
        is_chosen = search.among_all(room_bytes) if has_few else search.by_exchanges(room_bytes)


class _Moments:
    """Between two slots at which some checkpoint changes anything, only the highest can matter."""

    def __init__(self, replay: MemoryReplay, factor: float, round_ends: Ints) -> None:
        size, self._inputs = replay.sizes(factor), replay.checkpoints.inputs
        self._shifts, self._input_bytes = replay.checkpoints.shifts(size), size[self._inputs.life]
        inputs, slots = self._inputs, np.flatnonzero(replay.is_counted)
        borders = distinct(
            *(round_ends, self._shifts.start, self._shifts.end),
            *(inputs.recorded_end, inputs.sooner_end, inputs.needed_until),
        )
        stretches = Groups(np.searchsorted(borders, slots, "right"))
        self._slot = slots[stretches.first]
        self._level = np.maximum.reduceat(replay.unchanged(factor)[slots], stretches.first)
        self._round = np.searchsorted(round_ends, self._slot, "right")

    def in_rounds(self, rounds: set[int], modules: int) -> "_Peaks":
        is_kept = np.isin(self._round, list(rounds))
        slot, shifts, inputs = self._slot[is_kept], self._shifts, self._inputs
        change = np.zeros((modules, len(slot) + 1))
        for edge, sign in ((shifts.start, 1), (shifts.end, -1)):
            np.add.at(change, (shifts.module, np.searchsorted(slot, edge)), sign * shifts.size)
        recorded_end, sooner_end, needed_until = (
            np.searchsorted(slot, edge)
            for edge in (inputs.recorded_end, inputs.sooner_end, inputs.needed_until)
        )
        moved = inputs._replace(
            recorded_end=recorded_end, sooner_end=sooner_end, needed_until=needed_until
        )
        kept, is_needed = moved.that_matter()
        return _Peaks(self._level[is_kept], change, kept, self._input_bytes[is_needed])


class _Peaks:
    """Replays many choices at once, at a few moments."""

    def __init__(self, level: Bytes, change: Bytes, inputs: HeldInputs, input_bytes: Bytes) -> None:
        self._level, self._change = level, change  # the change is by module and moment
        self._inputs, self._input_bytes = inputs, input_bytes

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
            if (cheaper := self._best_exchange(choice, room)) is None:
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

    def _without_spare(self, choice: Mask, room: float) -> Mask:
        """Each time it gives up the block that costs the most for the bytes that it saves."""
        while True:
            chosen = self._free[choice[self._free]]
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


def _toggled(choice: Mask, modules: Ints) -> Mask:
    """A row for each of the modules, in which only that one differs."""
    choices = np.tile(choice, (len(modules), 1))
    choices[np.arange(len(modules)), modules] ^= True
    return choices
