"""Notices optimizers' updates, and the backward passes that precede them."""

import functools
from collections.abc import Callable
from threading import get_ident
from typing import Any

import torch
from torch.optim import Optimizer

from tb_modtime.record.automatic.root_calls import is_capturing, is_special_moment
from tb_modtime.record.eager.internals import Internals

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
        self.was_inside_backward = False  # as from a parameter's hook; those are not reported
        self.is_inside = False  # an outermost update
        # Hears first, at any moment. If it returns True, that is all.
        self.on_routine_update: Callable[[object], bool] = lambda _: False
        self._set_eval_frame = internals.set_eval_frame
        self._on_update, self._on_captured_update = on_update, on_captured_update
        self._thread = get_ident()
        for method in (Updates.enter, Updates.report):
            internals.never_compile(method.__code__)
        with_range, patch_step = Optimizer.profile_hook_step, Optimizer._patch_step_function

        @functools.wraps(patch_step)
        def announce(optimizer: Optimizer) -> None:
            patch_step(optimizer)
            if get_ident() == self._thread and not torch.compiler.is_dynamo_compiling():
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
        if torch._C._current_graph_task_id() != -1:
            self.was_inside_backward = True
            return False
        if self.is_inside or get_ident() != self._thread:
            return False
        self.is_inside = True
        return True

    def report(self, optimizer: object) -> None:
        paused_compiler = self._set_eval_frame(None)
        try:
            if is_capturing():
                self._on_captured_update()
            elif not (self.on_routine_update(optimizer) or is_special_moment()):
                self._on_update(optimizer)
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


def notice_backward(internals: Internals, on_end: Callable[[bool], None]) -> None:
    """Reports this thread's outermost passes, and whether they added to the `.grad` of leaves."""
    autograd: Any = torch.autograd
    run_backward, thread = autograd._engine_run_backward, get_ident()
    set_eval_frame = internals.set_eval_frame

    def run_and_report(*args: Any, **kwargs: Any) -> Any:
        result = run_backward(*args, **kwargs)
        if not torch.compiler.is_dynamo_compiling() and get_ident() == thread:
            paused_compiler = set_eval_frame(None)
            try:
                if torch._C._current_graph_task_id() == -1:
                    on_end(kwargs.get("accumulate_grad", True))
            finally:
                set_eval_frame(paused_compiler)
        return result

    internals.never_compile(run_and_report.__code__)
    autograd._engine_run_backward = functools.wraps(run_backward)(run_and_report)
