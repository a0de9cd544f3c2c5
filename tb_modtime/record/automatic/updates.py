"""Notices optimizers' updates, and which of them end a step."""

import functools
import threading
import weakref
from collections.abc import Callable
from typing import Any

import torch
from torch.optim import Optimizer

from tb_modtime.record.automatic.root_calls import is_capturing, is_special_moment
from tb_modtime.record.eager.internals import Internals

_LONGEST_ROUND = 16  # updates of one optimizer

StepMethod = Callable[..., Any]


class Updates:
    """Reports each outermost `optimizer.step()` and `scaler.step()` once it has returned.

    torch's own hooks run inside the optimizer's range, where a step cannot end, and not at all when
    GradScaler skips the update. So the methods are wrapped, for every optimizer made from now on.
    """

    def __init__(
        self,
        internals: Internals,
        on_new_optimizer: Callable[[], None],
        on_update: Callable[[object], None],
        on_captured_update: Callable[[], None],
    ) -> None:
        self.are_inside_backward = False  # as from a parameter's hook; those cannot end a step
        self.is_inside = False  # an outermost update
        self._set_eval_frame = internals.set_eval_frame
        self._on_update, self._on_captured_update = on_update, on_captured_update
        self._thread = threading.get_ident()
        for method in (Updates.enter, Updates.report):
            internals.never_compile(method.__code__)
        with_range, patch_step = Optimizer.profile_hook_step, Optimizer._patch_step_function

        @functools.wraps(patch_step)
        def announce(optimizer: Optimizer) -> None:
            patch_step(optimizer)
            if threading.get_ident() == self._thread and not torch.compiler.is_dynamo_compiling():
                on_new_optimizer()

        Optimizer._modtime_updates = self  # type: ignore[attr-defined]
        Optimizer._patch_step_function = announce  # type: ignore[method-assign,assignment]
        Optimizer.profile_hook_step = staticmethod(  # type: ignore[method-assign,assignment]
            lambda step: _reporting(with_range(step), internals, optimizer_position=0)
        )
        scaler = torch.amp.GradScaler
        scaler.step = _reporting(scaler.step, internals, optimizer_position=1)  # type: ignore[method-assign]

    def enter(self) -> bool:
        """If this returns True, it has set `is_inside`, and the update is to be reported."""
        self.are_inside_backward |= torch._C._current_graph_task_id() != -1
        if self.is_inside or threading.get_ident() != self._thread:
            return False
        self.is_inside = True
        return True

    def report(self, optimizer: object) -> None:
        paused_compiler = self._set_eval_frame(None)
        try:
            if not is_special_moment():
                self._on_update(optimizer)
            elif is_capturing():
                self._on_captured_update()
        finally:
            self._set_eval_frame(paused_compiler)


def _reporting(step: StepMethod, internals: Internals, optimizer_position: int) -> StepMethod:
    """The result names nothing of ours, because cloudpickle copies it with the script's own class.

    The copy then works in any process, and reports to that process's `Updates` if there is one.
    """

    def step_and_report(*args: Any, **kwargs: Any) -> Any:
        if torch.compiler.is_dynamo_compiling():
            return step(*args, **kwargs)
        updates = getattr(Optimizer, "_modtime_updates", None)
        if updates is None or not updates.enter():
            return step(*args, **kwargs)
        try:
            result = step(*args, **kwargs)
        finally:
            updates.is_inside = False
        updates.report((*args, kwargs.get("optimizer"))[optimizer_position])
        return result

    internals.never_compile(step_and_report.__code__)
    return functools.wraps(step)(step_and_report)


class UpdateRounds:
    """Divides updates into steps: a step ends once every optimizer in use has made one.

    An optimizer is no longer in use when it is gone, or when another has made 16 updates without
    it. For the first 16 updates, one that is new joins those in use.
    """

    def __init__(self) -> None:
        self._in_use: weakref.WeakSet[Any] = weakref.WeakSet()
        self._in_round: weakref.WeakKeyDictionary[Any, int] = weakref.WeakKeyDictionary()
        self._in_all: weakref.WeakKeyDictionary[Any, int] = weakref.WeakKeyDictionary()
        self._is_settled = False

    def joins_others(self, optimizer: object) -> bool:
        """Whether the steps so far lacked this optimizer. A step then ends with its update."""
        if self._is_settled or not self._in_use or optimizer in self._in_use:
            return False
        self._in_round.update(dict.fromkeys(self._in_use, 1))
        return True

    def ends_step(self, optimizer: object) -> bool:
        for counts in (self._in_round, self._in_all):
            counts[optimizer] = counts.get(optimizer, 0) + 1
        self._is_settled |= self._in_all[optimizer] >= _LONGEST_ROUND
        if self._in_round[optimizer] >= _LONGEST_ROUND or not (self._is_settled and self._in_use):
            if self._in_round[optimizer] >= _LONGEST_ROUND:
                self._in_use.clear()
            self._in_use.update(self._in_round)
        if not all(each in self._in_round for each in self._in_use):
            return False
        self._in_round.clear()
        return True
