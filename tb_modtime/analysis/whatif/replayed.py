"""The steps of a recording or of a job, as they would be after a change."""

from functools import cached_property
from typing import Protocol

import numpy as np

from tb_modtime.analysis.critical import HeldUp
from tb_modtime.analysis.whatif.replay import Changes
from tb_modtime.model.measurements import Guess
from tb_modtime.trace.columns import Ints


class Timing(Protocol):
    """A run of the steps, recorded or replayed. `steps` are indices."""

    step_ns: Ints  # the step time of each

    def held_up(self, steps: Ints) -> HeldUp:
        """Adds up to their step times."""

    def guessed_ns(self, steps: Ints) -> dict[Guess, int]:
        """How much of `held_up` rests on each kind of guess."""

    def host_work(self, steps: Ints) -> HeldUp:
        """All that the busiest host does in them, on the path or not."""


class Replayable(Protocol):
    has_earlier_work: bool  # that was launched before recording
    is_a_cycle: bool  # its first step can borrow time from its last

    @property
    def base(self) -> Timing: ...

    def after(self, changes: Changes) -> Timing: ...


class Replayed:
    """All times are step times. `steps` are indices, in ascending order.

    The change applies to every step, as a change to the code would. A host that runs ahead of the
    device lends time from one step to the next, and the change moves that loan. So a part of a
    recording can seem to gain or lose what a long job would not. Three bounds keep that out:

    - Faster work never makes the steps longer.
    - Faster work never gains more than the same work would if it were free.
    - Work from before the recording gives the host no head start.
    """

    def __init__(self, recording: Replayable, changes: Changes) -> None:
        self._recording, self._changes = recording, changes
        self._changed = recording.after(changes)
        self.base_ns = recording.base.step_ns

    def new_ns(self, steps: Ints) -> Ints:
        timing = self._bounded(steps)
        head_start_ns = self._head_start_ns(timing, steps)
        return timing.step_ns[steps] + _divided(head_start_ns, np.ones_like(steps))

    def mean_ns(self, steps: Ints) -> tuple[float, float]:
        """Before and after."""
        return float(self.base_ns[steps].mean()), float(self.new_ns(steps).mean())

    def gain_ns(self, steps: Ints) -> float:
        """Per step."""
        base_ns, new_ns = self.mean_ns(steps)
        return base_ns - new_ns

    def held_up(self, steps: Ints) -> HeldUp:
        """Adds up to `new_ns`."""
        timing = self._bounded(steps)
        held = timing.held_up(steps)
        if head_start_ns := self._head_start_ns(timing, steps):
            on_host = timing.host_work(steps)
            on_host = on_host._replace(time_ns=_divided(head_start_ns, on_host.time_ns))
            held = HeldUp(*map(np.append, held, on_host))
        return held

    def guessed_ns(self, steps: Ints) -> dict[Guess, int]:
        """How much of `held_up` rests on each kind of guess."""
        return self._bounded(steps).guessed_ns(steps)

    @cached_property
    def _if_free(self) -> Timing:
        if self._changes.only_frees_work:
            return self._changed
        return self._recording.after(self._changes.made_free())

    def _bounded(self, steps: Ints) -> Timing:
        """The replay of the change, or else that of the bound which it passes."""
        recording = self._recording

        def total_ns(timing: Timing) -> int:
            return int(timing.step_ns[steps].sum()) + self._head_start_ns(timing, steps)

        if self._changes.slows_work:
            return self._changed
        # Steps that begin with the recording borrow from none, which saves the second replay.
        can_borrow = recording.has_earlier_work or recording.is_a_cycle or steps[-1] >= len(steps)
        least = max(self._changed, self._if_free, key=total_ns) if can_borrow else self._changed
        return min(least, recording.base, key=total_ns)

    def _head_start_ns(self, timing: Timing, steps: Ints) -> int:
        """What the steps lack of the time that the host needs for them, or of the recorded time."""
        if not self._recording.has_earlier_work:
            return 0
        least_ns = min(self.base_ns[steps].sum(), timing.host_work(steps).time_ns.sum())
        return max(int(least_ns - timing.step_ns[steps].sum()), 0)


def _divided(whole: int, weights: Ints) -> Ints:
    """Whole numbers that add up to it."""
    reached: Ints = np.rint(np.cumsum(weights) / max(weights.sum(), 1) * whole).astype(np.int64)
    return np.diff(reached, prepend=0)
