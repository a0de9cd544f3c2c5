"""How checkpointing each of some modules changes the lifetimes of blocks.

Times are *slots*. Slot 2e + 1 is the moment after event e. Slot 2e comes just before that event,
and holds any recomputation that happens there.

- What a call made and its own nodes free is gone from its last use until it is recomputed.
  An output stays for as long as others need it, and autocast's copy of a weight until backward.
- A recomputation takes as much as the call took at its highest, up to where it stops.
- A call's inputs stay until its backward is over.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tb_modtime.analysis.fit.calls import repeatable_calls
from tb_modtime.analysis.fit.growth import Growth
from tb_modtime.analysis.memory.devices import SelectedBlocks
from tb_modtime.attribute.memory.blocks import next_backward_ns
from tb_modtime.model.arrays import Groups, take
from tb_modtime.model.measurements import Purpose
from tb_modtime.trace.columns import MISSING, Ints, Mask
from tb_modtime.trace.memory_table import Released

Bytes = NDArray[np.float64]

# The trace does not show when Python lets go of a saved tensor. It is taken to stay for this many
# allocations after the operator that saved it. Only a peak in forward depends on that.
_ALLOCATIONS_AFTER_USE = 3
_RANDOM_STATE_BYTES = 5056  # of the CPU's generator: a checkpoint keeps one, and borrows another


class Shifts(NamedTuple):
    """Bytes that come on top of the recording's, or go, while a module is checkpointed."""

    module: Ints
    start: Ints
    end: Ints
    size: Bytes
    purpose: Ints


class HeldInputs(NamedTuple):
    """Blocks that checkpoints may keep for longer. Two modules can decide on one of them."""

    life: Ints
    recorded_end: Ints
    maker: Ints  # the module whose checkpoint would let go of it sooner, or MISSING
    sooner_end: Ints
    first_user: Ints  # index into the two columns below, which have each block's users in a run
    user: Ints
    needed_until: Ints

    def overtime(self, is_chosen: Mask) -> tuple[Ints, Ints]:
        """From when to when each block stays only as an input. The last axis is the modules."""
        is_let_go = is_chosen[..., self.maker] & (self.maker != MISSING)
        start = np.where(is_let_go, self.sooner_end, self.recorded_end)
        if not len(self.life):
            return start, start
        needs = is_chosen[..., self.user] * self.needed_until
        return start, np.maximum(np.maximum.reduceat(needs, self.first_user, axis=-1), start)

    def that_matter(self) -> "HeldInputs":
        """Without the blocks that no choice keeps for longer."""
        block = np.searchsorted(self.first_user, np.arange(len(self.user)), "right") - 1
        matters = self.needed_until > self.sooner_end[block]
        is_left = np.isin(np.arange(len(self.life)), block[matters])
        first_user = np.flatnonzero(np.diff(block[matters], prepend=MISSING))
        life, recorded_end, maker, sooner_end = (column[is_left] for column in self[:4])
        users = self.user[matters], self.needed_until[matters]
        return HeldInputs(life, recorded_end, maker, sooner_end, first_user, *users)


class Checkpoints:
    """A module is an index into the given rows, none of which may be below another."""

    def __init__(self, memory: SelectedBlocks, growth: Growth, modules: list[int]) -> None:
        self._memory, self._lives = memory, memory.lifetimes
        self.calls = calls = repeatable_calls(memory.events, modules)
        lives, blocks, attribution = memory.lifetimes, memory.blocks, memory.events.attribution
        first, stop, after, again, saver_end = (
            self._event_at(attribution.axis.time_ns(position))
            for position in (calls.start, calls.stop, calls.end, calls.saver_start, calls.saver_end)
        )
        self._done = self._event_at(calls.backward_end_ns)
        self.recomputed_in, self.begins_in = 2 * again, 2 * first  # slots of each call
        self._state_bytes = _RANDOM_STATE_BYTES * (memory.header["device"] == "cpu")

        self._call = calls.at(take(blocks.position, lives.born))  # that made each block
        made = np.flatnonzero((self._call != MISSING) & (lives.freed >= take(after, self._call)))
        call, freed = self._call[made], lives.freed[made]
        is_output = np.isin(made, self._lives_of([note.outputs for note in calls.notes], after)[1])
        saved_by = np.append(self._creators_of_nodes(), MISSING)[freed]
        is_saved = calls.at(take(attribution.axis.start, saved_by)) == call
        # A cache must be turned off for a checkpoint, so what it holds is like anything saved.
        has_cache = np.array([note.has_cache for note in calls.notes], bool)
        is_cached = has_cache[call] & ~is_output & ~is_saved
        pass_begins = self._event_at(
            next_backward_ns(attribution, attribution.axis.time_ns(calls.end))
        )
        gone_from = np.select(
            [is_output, growth.is_cached_cast[made], is_saved],
            [
                self._released(made, after[call]),
                pass_begins[call],
                np.clip(self._last_use(saved_by), lives.born[made] + 1, after[call]),
            ],
            after[call],
        )
        self._gone_from = np.full(len(lives.size), MISSING)
        self._gone_from[made] = np.where(is_saved | is_cached, 2 * gone_from, MISSING)

        # The recomputation makes a second output, if the first is still in use.
        is_twice = is_output & ~is_saved & (lives.born[made] < stop[call])
        back, end = 2 * again[call] + 1, 2 * freed + 1
        stretches = [
            (is_saved | is_cached, 2 * gone_from, np.minimum(back, end), -1),
            (is_cached, 2 * self._done[call], end, -1),
            (is_twice, back, 2 * saver_end[call], 1),
        ]
        parts = [
            np.stack([made, calls.module[call], start, until, np.full(len(made), sign)])[
                :, has & (start < until)
            ]
            for has, start, until, sign in stretches
        ]
        self._stretches = np.hstack([*parts, self._earlier_cache(made[is_cached])])
        self._repeated = self._repeated_events(stop, growth.is_cached_cast)
        self.inputs = self._held_inputs(first)

    def shifts(self, size: Bytes) -> Shifts:
        """For these sizes of the lifetimes."""
        life, module, start, end, sign = self._stretches
        call, repeated, repeated_sign = self._repeated
        # Each call's changes add up to nothing, so one running sum serves all of them.
        height = np.zeros(len(self.recomputed_in))
        np.maximum.at(height, call, np.cumsum(size[repeated] * repeated_sign))
        state_bytes = np.full(len(height), self._state_bytes)
        of_calls = np.full(len(height), Purpose.ACTIVATIONS)
        kinds = (
            (module, start, end, size[life] * sign, self._lives.purpose[life]),
            (
                self.calls.module,
                self.recomputed_in,
                self.recomputed_in + 1,
                height + state_bytes,
                of_calls,
            ),
            (self.calls.module, self.begins_in, 2 * self._done + 1, state_bytes, of_calls),
        )
        return Shifts._make(map(np.concatenate, zip(*kinds, strict=True)))

    def _event_at(self, time_ns: Ints) -> Ints:
        """The first from each instant on."""
        return np.searchsorted(self._memory.blocks.time_ns, time_ns)

    def _creators_of_nodes(self) -> Ints:
        """For each event, the forward operator in whose backward it happens, or MISSING."""
        scopes = self._memory.events.attribution.scopes
        return take(scopes.creator, scopes.nesting.innermost(self._memory.blocks.position))

    def _last_use(self, saved_by: Ints) -> Ints:
        """The event from which forward needs a block no more, given the operator that saved it."""
        blocks, spans = self._memory.blocks, self._memory.events.trace.spans
        allocations = np.append(np.flatnonzero(blocks.size > 0), len(blocks.size))
        following = np.searchsorted(allocations, self._event_at(take(spans.end_ns, saved_by)))
        last = np.minimum(following + _ALLOCATIONS_AFTER_USE - 1, len(allocations) - 1)
        unused_from: Ints = allocations[last] + 1
        return unused_from

    def _lives_of(self, addresses: list[list[int]], before: Ints) -> tuple[Ints, Ints]:
        """The blocks at each call's addresses just before its event. Also the call of each."""
        lives = self._lives
        call = np.repeat(np.arange(len(addresses)), [len(each) for each in addresses])
        address = np.array([one for each in addresses for one in each], np.int64)
        known = np.flatnonzero(np.isin(lives.address, address))
        life = take(known, _latest(lives.address[known], lives.born[known], address, before[call]))
        is_live = take(lives.freed, life) >= before[call]
        return call[is_live], life[is_live]

    def _released(self, made: Ints, after: Ints) -> Ints:
        """The first event at which only its own node still needs each block. Else its free."""
        lives, trace = self._lives, self._memory.events.trace
        notes = enumerate(trace.memory_table.notes if trace.memory_table else ())
        found = [(mark, note.address) for mark, note in notes if isinstance(note, Released)]
        mark, address = np.array(found, np.int64).reshape(-1, 2).T
        event = self._event_at(trace.marks.start_ns[mark])
        last = take(event, _latest(address, event, lives.address[made], lives.freed[made] + 1))
        return np.where(last >= after, last, lives.freed[made])

    def _earlier_cache(self, cached: Ints) -> Ints:
        """The cache of the step before the recording goes too. It is known only by its sizes."""
        lives = self._lives
        is_earlier = (lives.born == MISSING) & (lives.purpose == Purpose.ACTIVATIONS)
        life = np.flatnonzero(is_earlier & np.isin(lives.size, lives.size[cached]))
        step = self._memory.blocks.step[lives.born[cached]]
        like = cached[step == step.min(initial=len(self._memory.blocks.step))][: len(life)]
        life, module = life[: len(like)], self.calls.module[self._call[like]]
        return np.stack([life, module, 0 * life, 2 * lives.freed[life] + 1, -np.ones_like(life)])

    def _repeated_events(self, stop: Ints, is_cached_cast: Mask) -> tuple[Ints, Ints, Ints]:
        """The call, block and sign of each allocation and free in the recomputations, in order."""
        lives = self._lives
        life = np.flatnonzero((self._call != MISSING) & (lives.born < take(stop, self._call)))
        # If backward runs under autocast too, the weight's copy is still there.
        life = life[~is_cached_cast[life] | (self._gone_from[life] != MISSING)]
        call = self._call[life]
        event = np.append(lives.born[life], np.minimum(lives.freed[life], stop[call]))
        call, sign = np.tile(call, 2), np.repeat([1, -1], len(life))
        order = np.lexsort((event, call))
        return call[order], np.tile(life, 2)[order], sign[order]

    def _held_inputs(self, first: Ints) -> HeldInputs:
        calls, lives = self.calls, self._lives
        call, life = self._lives_of([note.inputs for note in calls.notes], first)
        recorded_end = 2 * lives.freed + 1
        sooner_end = np.where(self._gone_from == MISSING, recorded_end, self._gone_from)
        order = np.argsort(life, kind="stable")
        call, life = call[order], life[order]
        first_user = np.flatnonzero(np.diff(life, prepend=MISSING))
        life = life[first_user]
        maker = take(calls.module, self._call[life])
        return HeldInputs(
            *(life, recorded_end[life], maker, sooner_end[life]),
            *(first_user, calls.module[call], 2 * self._done[call]),
        ).that_matter()


def _latest(address: Ints, event: Ints, wanted: Ints, before: Ints) -> Ints:
    """For each wanted address, the index of its last entry before that event, or MISSING."""
    key = Groups(np.append(address, wanted), np.append(event, before)).of_entry
    order = np.argsort(key[: len(address)], kind="stable")
    last = take(order, np.searchsorted(key[: len(address)][order], key[len(address) :]) - 1)
    return np.where((last != MISSING) & (take(address, last) == wanted), last, MISSING)
