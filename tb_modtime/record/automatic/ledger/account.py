"""Gives each instant of a script one kind. Its methods run in every step, so they do little.

Data, saving and our pauses are timed directly, and set aside. All else is told on the "own clock",
which stands still during those. Time stays unsettled until a backward pass or an update shows it
to be training, or until training resumes after an interlude: inference, saving, or both.

Some of the time around an interlude belongs to the next step, and some to the last call. Each gets
as much as it usually takes, and the rest is "other".
"""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import perf_counter_ns
from typing import NamedTuple, TypeVar

from tb_modtime.model.ledger import TIME_KINDS, RecordedSteps, TimeKind
from tb_modtime.record.automatic.ledger.step_times import StepTimes

MOST_HELPING_CALLS = 8  # of one model without gradients, that can be a part of a step
_MOST_HELPERS = 16

Result = TypeVar("Result")


class Mark(NamedTuple):
    """The account between two steps."""

    spent_ns: dict[TimeKind, int]
    earlier_work_ns: int | None
    inference_calls: int

    def until(self, end: "Mark", numbers: list[int]) -> RecordedSteps:
        spent_ns = {kind: max(end.spent_ns[kind] - ns, 0) for kind, ns in self.spent_ns.items()}
        calls = max(end.inference_calls - self.inference_calls, 0)
        return RecordedSteps(numbers, spent_ns, self.earlier_work_ns, inference_calls=calls)


class _Interlude:
    """What has run without gradients since the last forward, backward or update."""

    def __init__(self, step_ns: int) -> None:
        self.step_ns = step_ns  # unsettled time before it, which is part of a step's forward
        self.calls = 0
        self.began_at = 0  # the first call
        self.between_ns = 0  # its calls
        self.data_ns = 0  # the script's wait for data up to its last call
        # The calls with which it ends, by model, as far as they may be the start of a step.
        self.helpers: Counter[object] = Counter()
        self.helpers_began_at = 0
        self._calls_by_model: Counter[object] = Counter()

    def follow_helpers(self, model: object, allowed_calls: int, at: int) -> None:
        calls = self._calls_by_model
        if model in calls or len(calls) < _MOST_HELPERS:
            calls[model] += 1
        if not 0 < calls[model] <= allowed_calls:
            self.helpers.clear()
            return
        if not self.helpers:
            self.helpers_began_at = at
        self.helpers[model] += 1


class Account:
    def __init__(
        self, began_ns: int, setup_ns: int = 0, now: Callable[[], int] = perf_counter_ns
    ) -> None:
        """`began_ns` is when the script began, by `now`. Since then we have taken `setup_ns`."""
        self.has_started = False  # start-up is over
        self.inference_calls = self.saves = 0
        self.after_inference_ns = 0  # of "other"
        self.steps = StepTimes(are_updates=False)
        self.now = now
        self._aside_ns = began_ns + setup_ns  # by how much the own clock is behind
        self._training_ns = 0
        self._spent_ns = dict.fromkeys(TIME_KINDS, 0)  # of the other kinds
        self._spent_ns["profiler"] = setup_ns
        self._aside_kind: TimeKind | None = None  # of what is being set aside
        self._switched_ns = 0  # when that last changed, by `now`
        # These are on the own clock.
        self._settled_at = self._forward_began_at = self._returned_at = self._step_began_at = 0
        self._early_gaps_ns = 0  # between unsettled calls, before any training
        self._forwards = 0  # calls with gradients since all was settled
        self._usual_gap_ns = 0  # from a backward pass or an update to the next forward
        self._interlude: _Interlude | None = None
        self._helped_in: dict[object, int] = {}  # by model, the last step before which it ran
        self._training_before_step_ns = self._data_before_step_ns = 0

    @property
    def data_ns(self) -> int:
        return self._spent_ns["data"]

    def clock(self) -> int:
        return (self._switched_ns if self._aside_kind else self.now()) - self._aside_ns

    def forward_begins(self) -> None:
        """A model is called with gradients."""
        if self._aside_kind:  # as by a data set
            return
        if self._interlude or not self.has_started:
            self._resume(is_update=False)
        elif not self._forwards:
            self._forward_began_at = at = self.clock()
            self._usual_gap_ns = at - self._settled_at
        elif not self._training_ns:
            self._early_gaps_ns += self.clock() - self._returned_at
        self._forwards += 1

    def inference_begins(self, model: object, allowed_calls: int) -> None:
        """A model is called without gradients. Up to `allowed_calls` can be part of a step."""
        if self._aside_kind:
            return
        interlude = self._interlude or self._begin_interlude()
        at = self.clock()
        if interlude.calls:
            interlude.between_ns += at - self._returned_at
        else:
            interlude.began_at = at
        self._returned_at = at
        interlude.calls += 1
        interlude.data_ns = self.data_ns
        if allowed_calls or interlude.helpers:
            interlude.follow_helpers(model, allowed_calls, at)

    def call_returns(self) -> None:
        self._returned_at = self.clock()

    def backward_ended(self) -> None:
        """Whatever ran between a forward and its backward is training.

        The job's first forward may have been a mere check, with any set-up after it.
        """
        if not self.has_started or (self._interlude and not self._forwards):
            self._resume(is_update=True)
        if self._early_gaps_ns:
            self._spent_ns["other"] += self._early_gaps_ns
            self._settled_at += self._early_gaps_ns
            self._early_gaps_ns = 0
        at = self.clock()
        self._training_ns += at - self._settled_at
        self._settled_at, self._forwards, self._interlude = at, 0, None

    def update_ended(self) -> None:
        if self._interlude or not self.has_started:
            self._resume(is_update=True)
        at = self.clock()
        self._training_ns += at - self._settled_at
        self._settled_at, self._forwards, self._early_gaps_ns = at, 0, 0

    def restart_steps(self, *, are_updates: bool) -> None:
        """If steps are updates, the first has all the training so far."""
        self.steps = StepTimes(are_updates=are_updates)
        self._helped_in = {}
        self._training_before_step_ns, self._step_began_at = 0, self.clock()
        if not are_updates:
            self._data_before_step_ns = self.data_ns

    def end_step(self) -> None:
        if self.steps.are_updates:
            work_ns = self._training_ns - self._training_before_step_ns
            self._training_before_step_ns = self._training_ns
        else:
            at = self.clock()
            work_ns, self._step_began_at = at - self._step_began_at, at
        data_ns = self._spent_ns["data"]
        self.steps.add(work_ns, data_ns - self._data_before_step_ns)
        self._data_before_step_ns = data_ns

    def end_last_call(self) -> None:
        """Where steps are calls, the last one ends when the model has returned."""
        if self._returned_at > self._step_began_at and not self.steps.are_updates:
            self.steps.add(self._returned_at - self._step_began_at, 0)

    def wait_for_data(self, wait: Callable[..., Result], *args: object) -> Result:
        if not self.has_started:
            return wait(*args)
        outer = self._switch_to("data")
        try:
            return wait(*args)
        finally:
            self._switch_to(outer)

    @contextmanager
    def saving(self) -> Iterator[None]:
        if not self.has_started:
            yield
            return
        self.saves += 1
        self._interlude = self._interlude or self._begin_interlude()
        with self._aside("saving"):
            yield

    @contextmanager
    def pausing(self) -> Iterator[None]:
        with self._aside("profiler"):
            yield

    def mark(self) -> Mark:
        return Mark(self.spent_ns(), self.steps.recent_work_ns(), self.all_inference_calls)

    def settle_as_no_training(self) -> None:
        """For what ran before there was an optimizer, such as a check of the model's shapes."""
        if self.has_started and not self._training_ns:
            at = self.clock()
            for kind, time_ns in self._unsettled_ns(at).items():
                self._spent_ns[kind] += time_ns
            self.inference_calls, self._early_gaps_ns = self.all_inference_calls, 0
            self._settled_at, self._forwards, self._interlude = at, 0, None

    def spent_ns(self) -> dict[TimeKind, int]:
        """Of every kind, as it would be if the script ended now."""
        spent_ns = self._spent_ns.copy()
        spent_ns["training"] = self._training_ns
        for kind, time_ns in self._unsettled_ns(self.clock()).items():
            spent_ns[kind] += time_ns
        return spent_ns

    @property
    def awaits_backward(self) -> bool:
        return self._forwards > 0

    @property
    def all_inference_calls(self) -> int:
        """With those that are unsettled."""
        unsettled = (self._interlude.calls if self._interlude else 0) + self._idle_forwards
        return self.inference_calls + unsettled

    @property
    def _idle_forwards(self) -> int:
        """Calls whose gradients nobody has asked for. In training, one may await its backward."""
        return self._forwards if self._forwards > 1 or not self._training_ns else 0

    def _unsettled_ns(self, at: int) -> dict[TimeKind, int]:
        unsettled_ns = at - self._settled_at
        if not self.has_started:
            return {"startup": unsettled_ns}
        inference_ns = 0
        if self._idle_forwards:
            inference_ns = max(self._returned_at - self._forward_began_at, 0)
        elif (interlude := self._interlude) and interlude.calls:
            inference_ns = self._returned_at - interlude.began_at
            inference_ns += min(_mean_gap_ns(interlude), unsettled_ns - inference_ns)
        return {"inference": inference_ns, "other": unsettled_ns - inference_ns}

    @contextmanager
    def _aside(self, kind: TimeKind) -> Iterator[None]:
        outer = self._aside_kind
        try:
            self._switch_to(kind)
            yield
        finally:
            self._switch_to(outer)

    def _switch_to(self, kind: TimeKind | None) -> TimeKind | None:
        """Sets the time from now on aside, or with None no longer. Returns what it did so far."""
        now_ns, outer = self.now(), self._aside_kind
        if outer:
            self._aside_ns += now_ns - self._switched_ns
            self._spent_ns[outer] += now_ns - self._switched_ns
        self._aside_kind, self._switched_ns = kind, now_ns
        return outer

    def _end_startup(self) -> None:
        if not self.has_started:
            self.has_started = True
            self._spent_ns["startup"] = self._settled_at = self._returned_at = self.clock()

    def _begin_interlude(self) -> _Interlude:
        self._end_startup()
        step_ns = max(self._returned_at - self._settled_at, 0) if self._forwards else 0
        self._interlude = _Interlude(step_ns)
        return self._interlude

    def _resume(self, *, is_update: bool) -> None:
        """Settles what was no training. An update has just ended, or else a forward begins."""
        self._end_startup()
        at = self.clock()
        if not self._forwards:
            self._forward_began_at = at
        interlude, self._interlude = self._interlude, None
        if interlude is None:
            return
        helping_calls = self._helping_calls(interlude)
        if not (helping_calls and helping_calls == interlude.calls):
            self._settle(interlude, at, helping_calls, is_update=is_update)
        if helping_calls and not (self._training_ns or is_update):
            self._early_gaps_ns += at - self._returned_at

    def _settle(
        self, interlude: _Interlude, at: int, helping_calls: int, *, is_update: bool
    ) -> None:
        ended_at = interlude.helpers_began_at if helping_calls else self._returned_at
        inference_ns = ended_at - interlude.began_at if interlude.calls else 0
        rest_ns = at - self._settled_at - inference_ns
        step_ns = interlude.step_ns + self._usual_gap_ns
        if is_update or helping_calls:
            step_ns += at - ended_at if interlude.calls else rest_ns
        step_ns = min(step_ns, rest_ns)
        last_gap_ns = 0 if helping_calls else min(_mean_gap_ns(interlude), rest_ns - step_ns)
        other_ns = rest_ns - step_ns - last_gap_ns
        self._spent_ns["inference"] += inference_ns + last_gap_ns
        self._spent_ns["other"] += other_ns
        if interlude.calls and self._training_ns and not (is_update or helping_calls):
            after_ns = at - ended_at - last_gap_ns - self._usual_gap_ns
            self.after_inference_ns += max(min(after_ns, other_ns), 0)
        self._settled_at, self._early_gaps_ns = at - step_ns, 0
        self._forward_began_at, self._forwards = at, min(self._forwards, 1)
        self.inference_calls += interlude.calls - helping_calls
        if self.steps.are_updates:
            self._data_before_step_ns = max(self._data_before_step_ns, interlude.data_ns)

    def _helping_calls(self, interlude: _Interlude) -> int:
        """How many of its last calls belong to the step, as those of a teacher or a target do.

        They must follow a forward, or have come before the last step too. The first step has none
        before it, so there only a single call is taken to be regular.
        """
        step, helped_in = self.steps.count, self._helped_in
        is_regular = all(
            helped_in[model] >= step - 1 if model in helped_in else (step, calls) == (0, 1)
            for model, calls in interlude.helpers.items()
        )
        if len(helped_in) > _MOST_HELPERS:  # as when a model is made anew for each step
            helped_in.clear()
        helped_in.update(dict.fromkeys(interlude.helpers, step))
        if self._forwards and interlude.calls <= MOST_HELPING_CALLS:
            return interlude.calls
        return interlude.helpers.total() if is_regular or self._forwards else 0


def _mean_gap_ns(interlude: _Interlude) -> int:
    return interlude.between_ns // (interlude.calls - 1) if interlude.calls > 1 else 0
