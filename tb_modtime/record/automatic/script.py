"""Finds the steps of an unedited script, and gives them to its schedule."""

import atexit
import functools
import multiprocessing
import multiprocessing.util
import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import torch

from tb_modtime.launch_settings import RunSettings, say
from tb_modtime.record.automatic.aftermath import drop_inherited_profiler, return_freed_memory
from tb_modtime.record.automatic.cycle import before_measuring
from tb_modtime.record.automatic.generation import GenerationTracker, seems_like_a_prefill
from tb_modtime.record.automatic.process_role import ProcessRole, is_rank
from tb_modtime.record.automatic.root_calls import (
    CallRounds,
    RootCall,
    RootCalls,
    is_special_moment,
)
from tb_modtime.record.automatic.schedule.messages import OWN_PROFILER
from tb_modtime.record.automatic.schedule.schedule import Schedule, Script
from tb_modtime.record.automatic.schedule.stages import Profiling, ScriptStep
from tb_modtime.record.automatic.schedule.watchdog import Alarm
from tb_modtime.record.automatic.updates import UpdateRounds, Updates
from tb_modtime.record.eager.internals import find_internals
from tb_modtime.record.signals import is_from_signal_handler
from tb_modtime.record.warn import warn


class ScriptRecorder:
    """Steps are the optimizers' updates. Until there is one, they are calls of the root module.

    Updates that are made inside `backward()` cannot end a step, so there the calls do. Training, a
    larger model or a further optimizer begins the steps anew, and replaces what was recorded.
    """

    def __init__(self, settings: RunSettings) -> None:
        internals, safe = find_internals(), self._safe
        self._has_said_something = False
        self._settings, self._role = settings, ProcessRole(settings)
        self._thread, self._set_eval_frame = threading.get_ident(), internals.set_eval_frame
        self._calls = RootCalls(
            internals, safe(self._on_call), safe(self._on_return), safe(self._on_captured_call)
        )
        self._updates = Updates(
            internals,
            safe(self._on_optimizer),
            safe(self._on_update),
            safe(self._on_captured_update),
        )
        for method in (Alarm.__bool__, ScriptRecorder._on_alarm):
            internals.never_compile(method.__code__)
        script = Script(self._say, self._calls.living_roots, Alarm(self._on_alarm))
        self._schedule = Schedule(settings, script)
        self._call_rounds, self._update_rounds = CallRounds(), UpdateRounds()
        self._generation = GenerationTracker()
        self._may_train = False  # an optimizer exists, so calls may only be a check before training
        self._has_updated = self._is_over = self._is_reacting = False
        self._watched: set[type[torch.nn.Module]] | None = None  # None for all
        self._calls.watch()
        atexit.register(self._finish_at_exit)
        self._notice_other_profilers()
        self._notice_captures()
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=self._after_fork)

    @property
    def has_explained(self) -> bool:
        """Whether it has said why there may be nothing to show."""
        return self._has_said_something or self._schedule.shelf.has_failed

    @property
    def has_trained(self) -> bool:
        return self._has_updated

    def finish(self, reason: str | None = None) -> None:
        """Writes what there is, and says why if that is less than was asked for."""
        if self._is_over:
            return
        self._is_over = True
        self._calls.close()
        self._schedule.finish()
        if reason := reason or self._schedule.shortfall() or self._why_no_step():
            self._say(reason)

    def _finish_at_exit(self) -> None:
        with suppress(KeyboardInterrupt, SystemExit):  # the script is ending anyway
            self._safe(self.finish)()

    def _why_no_step(self) -> str | None:
        if self._calls.has_seen_other_threads and not self._schedule.has_begun:
            return "No step was found, as modules were called only outside the main thread."
        return None

    def _say(self, message: str) -> None:
        if self._role.may_speak:
            self._has_said_something = True
            say(message)

    def _on_call(self, call: RootCall) -> None:
        schedule = self._schedule
        if self._updates.are_inside_backward and self._may_train and not self._has_updated:
            self._may_train = False
            schedule.start_over(are_updates=False)
        schedule.call_begins()
        trains = self._may_train and torch.is_grad_enabled()
        if schedule.series.are_updates or not call.root.parameters:
            return
        if not self._role.may_record(trains=trains or self._updates.are_inside_backward):
            return
        if trains:
            schedule.start_over(are_updates=True)
            self._next_step()
        else:
            self._on_call_without_training(call)

    def _on_call_without_training(self, call: RootCall) -> None:
        if self._call_rounds.replaces_model(call.root) or not self._schedule.has_begun:
            self._generation = GenerationTracker()
            self._schedule.start_over(are_updates=False)
        if self._call_rounds.begins_step(call.root):
            self._next_step(call)

    def _on_return(self) -> None:
        self._schedule.call_returned()

    def _on_optimizer(self) -> None:
        self._may_train = True
        self._schedule.end_spare()
        self._watch()

    def _on_update(self, optimizer: object) -> None:
        series = self._schedule.series
        if not self._role.may_record(trains=True) or (series.is_captured and series.are_updates):
            return
        if self._update_rounds.joins_others(optimizer) or not series.are_updates:
            self._schedule.start_over(are_updates=True, step=0)
        self._has_updated = True
        if self._update_rounds.ends_step(optimizer):
            self._next_step()

    def _on_captured_call(self, call: RootCall) -> None:
        """A training step may replay its model's graph, and still end with an update."""
        trains = self._schedule.series.are_updates or (self._may_train and torch.is_grad_enabled())
        if call.root.parameters and not trains and self._role.may_record(trains=False):
            self._schedule.step_is_captured()

    def _on_captured_update(self) -> None:
        if self._role.may_record(trains=True):
            self._schedule.series.are_updates = self._has_updated = True
            self._schedule.step_is_captured()

    def _on_alarm(self) -> None:
        """The main thread may be anywhere. If this is a bad moment, the alarm will ring again."""
        paused_compiler = self._set_eval_frame(None)
        try:
            is_compiling = torch._guards.CompileContext.try_get() is not None
            if threading.get_ident() == self._thread and not (is_compiling or is_special_moment()):
                self._safe(self._enforce_bounds)()
        finally:
            self._set_eval_frame(paused_compiler)

    def _enforce_bounds(self) -> None:
        self._schedule.enforce_bounds()
        self._watch()

    def _next_step(self, call: RootCall | None = None) -> None:
        if not self._role.has_steps:
            self._role.announce_steps()
            self._finish_with_the_process()
        step = ScriptStep(self._schedule.series.step.number + 1)
        if call:
            kind = self._generation.kind_of_next(call.tokens)
            step = ScriptStep(step.number, kind, generates=self._generation.is_known)
        if call and step.number == 0 and not self._may_train:
            step = step._replace(
                # Recording the compiler is slow.
                may_be_the_only_one=bool(step.kind) or not call.root.is_compiled,
                seems_like_a_prefill=bool(step.kind) and seems_like_a_prefill(call.module),
            )
        self._schedule.next_step(step)
        self._after_change()

    @property
    def _is_complete(self) -> bool:
        """Whether it has recorded what the script does, and not just a check before training."""
        is_final = self._schedule.series.are_updates or not self._may_train
        return is_final and self._schedule.is_complete

    def _after_change(self) -> None:
        """Only between steps, as it may end the script."""
        self._watch()
        if self._settings.stop and self._is_complete and self._schedule.is_past_the_planned_steps:
            self.finish()
            sys.exit(0)

    def _watch(self) -> None:
        """Watches as few calls as will do, so that the steps between recordings cost nothing."""
        schedule = self._schedule
        watched: set[type[torch.nn.Module]] | None = None
        if self._has_updated:
            watched = None if isinstance(schedule.stage, Profiling) else set()
        elif not (self._may_train or schedule.shelf.is_empty):
            watched = self._call_rounds.classes
        if watched != self._watched:
            self._watched = watched
            self._calls.watch(watched)

    def _after_fork(self) -> None:
        """A DataLoader's worker inherits the state of its rank, but is none."""
        if self._schedule.has_begun or is_rank():
            self._is_over = True
            self._calls.close()
            if isinstance(stage := self._schedule.stage, Profiling):
                stage.cycle.unmute()
                drop_inherited_profiler()

    def _finish_with_the_process(self) -> None:
        """Those that multiprocessing forks skip atexit, and forget what was registered before."""
        if multiprocessing.parent_process():
            multiprocessing.util.Finalize(None, self._finish_at_exit, exitpriority=0)

    def _notice_other_profilers(self) -> None:
        """Only one profiler can run at a time, and the script's own comes first."""

        @self._safe
        def step_aside() -> None:
            self._role.may_record(trains=False)
            self.finish(None if self._is_complete and not self._settings.every else OWN_PROFILER)

        def wrap(owner: type, name: str) -> None:
            method = getattr(owner, name)

            @functools.wraps(method)
            def after_ours(profiler: Any, *args: Any, **kwargs: Any) -> Any:
                if getattr(profiler, "enabled", True):
                    step_aside()
                return method(profiler, *args, **kwargs)

            setattr(owner, name, after_ours)

        before_measuring.append(step_aside)
        profilers = torch.autograd.profiler
        wrap(profilers.profile, "_prepare_trace")
        wrap(profilers.emit_nvtx, "__enter__")
        wrap(profilers.emit_itt, "__enter__")

    def _notice_captures(self) -> None:
        capture_end = torch.cuda.CUDAGraph.capture_end

        @self._safe
        def react() -> None:
            if threading.get_ident() == self._thread and not is_special_moment():
                self._schedule.capture_ended()
                self._after_change()

        @functools.wraps(capture_end)
        def end_and_react(graph: torch.cuda.CUDAGraph) -> None:
            capture_end(graph)
            if self._schedule.series.is_captured:
                react()

        torch.cuda.CUDAGraph.capture_end = end_and_react  # type: ignore[method-assign,assignment]

    def _safe(self, react: Callable[..., None]) -> Callable[..., None]:
        """After a failure of ours the script goes on, without being recorded.

        What happens in the midst of a reaction is no news: it is our own doing, such as starting a
        profiler, or that of a signal's handler.
        """

        def guarded(*args: Any) -> None:
            if self._is_over or self._is_reacting:
                return
            try:
                self._is_reacting = True
                react(*args)
            except Exception as error:
                if is_from_signal_handler(error):
                    raise
                self._is_over = self._has_said_something = True
                self._calls.close()
                warn(f"Recording has ended, because it raised {error!r}. The script goes on.")
                with suppress(Exception):
                    self._schedule.abandon()
                    return_freed_memory()  # also that of a stop that failed
            finally:
                self._is_reacting = False

        return guarded
