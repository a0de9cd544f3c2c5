"""Divides a script's updates, or else its calls, into steps."""

import weakref
from enum import Enum, auto

from torch import nn

from tb_modtime.record.automatic.root_calls import Root

_MOST_PARTS = 1024  # of one update. An optimizer with more is being called for its own sake.
_MOST_GONE = 64  # optimizers that are made and dropped within a step, as for the tasks of a batch


class Outcome(Enum):
    """Of an update."""

    STEP_GOES_ON = auto()
    STEP_ENDS = auto()
    FIRST_STEP_ENDS = auto()  # again with each update that turns out to be a part of it


class _Updater:
    """An optimizer, or a model that the script updates by hand."""

    def __init__(self, reference: weakref.ref[object]) -> None:
        self.reference = reference
        self.model_runs = -1  # when it was last called
        self.part = 0  # counts its calls since the model last ran


class UpdateRounds:
    """A step is one update: it lasts until the next update would change the same parameters again.

    Calls of one optimizer with no run of the model between them are parts of one update, as under
    ZeRO. The last update of the first step is the leader, and ends every step. If another comes
    twice in one step, it is the more frequent, and takes over. So do optimizers that are made anew
    for each update, once many have come and gone without the leader.
    """

    def __init__(self) -> None:
        self.model_runs = 0  # forward or backward; the caller counts them
        self.sees_every_run = True  # false once a CUDA graph may run the model
        self._updaters: dict[int, _Updater] = {}
        self._leader: tuple[_Updater, int] | None = None
        self._in_step: set[tuple[_Updater, int]] = set()
        self._is_first_round = True
        self._gone = 0  # updaters, in the step under way

    def after_update(self, by: object) -> Outcome:
        updater = self._updaters.get(id(by)) or self._add(by)
        is_part = updater.model_runs == self.model_runs > 0 and self.sees_every_run
        updater.part = updater.part + 1 if is_part else 0
        updater.model_runs = self.model_runs
        if updater.part == _MOST_PARTS:
            self.sees_every_run = False
        update, leader = (updater, updater.part), self._leader
        if update == leader or self._has_leader_left():
            return self._end_step(update)
        if update not in self._in_step:
            self._in_step.add(update)
            if not self._is_first_round:
                return Outcome.STEP_GOES_ON
            self._leader = update
            return Outcome.FIRST_STEP_ENDS
        if self._is_first_round:
            self._is_first_round, self._in_step = False, {update}
            return Outcome.STEP_GOES_ON
        return self._end_step(update)

    def ends_step_as_usual(self, by: object) -> bool:
        """A shortcut for `after_update`. It changes nothing, unless this is the only update."""
        leader = self._leader
        if self._is_first_round or self._in_step or not leader or leader[1]:
            return False
        updater = leader[0]
        if updater.reference() is not by or updater.model_runs == self.model_runs:
            return False
        updater.model_runs, updater.part = self.model_runs, 0
        return True

    def _has_leader_left(self) -> bool:
        leader = self._leader
        return leader is not None and (leader[0].reference() is None or self._gone >= _MOST_GONE)

    def _end_step(self, leader: tuple[_Updater, int]) -> Outcome:
        self._leader, self._is_first_round, self._gone = leader, False, 0
        self._in_step.clear()
        return Outcome.STEP_ENDS

    def _add(self, by: object) -> _Updater:
        key = id(by)

        def forget(_: object) -> None:
            self._updaters.pop(key, None)
            self._gone += 1

        self._updaters[key] = _Updater(weakref.ref(by, forget))
        return self._updaters[key]


class CallRounds:
    """Divides root calls into steps, each with one call of the model: the largest root.

    The first root that was called, such as an encoder, opens a step before the model does. Roots
    without parameters, such as losses and transforms, are passed over.
    """

    def __init__(self) -> None:
        self._opener: Root | None = None
        self._model: Root | None = None
        self._has_model_run = False  # in the step under way
        self._is_first_step = True

    @property
    def classes(self) -> set[type[nn.Module]]:
        return {root.kind for root in (self._opener, self._model) if root}

    @property
    def only_model(self) -> Root | None:
        """The model, if each of its calls begins a step, and no other root does."""
        return self._model if self._model is self._opener else None

    def replaces_model(self, root: Root) -> bool:
        """Whether the steps so far were those of a smaller model. They then begin anew."""
        is_larger = self._model is not None and root.parameters > self._model.parameters
        if is_larger and not self._is_first_step:
            self._opener = self._model = None
            self._is_first_step = True
        return is_larger and self._model is None

    def begins_step(self, root: Root) -> bool:
        if not root.parameters:
            return False
        if self._model is None or root.parameters > self._model.parameters:
            is_first_call = self._opener is None
            self._opener, self._model, self._has_model_run = self._opener or root, root, True
            return is_first_call
        is_model = root.stands_for(self._model)
        begins = self._has_model_run and (is_model or root.stands_for(self._opener))
        self._has_model_run = is_model or (self._has_model_run and not begins)
        self._is_first_step &= not begins
        return begins
