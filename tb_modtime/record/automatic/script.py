"""Follows an unedited script for `modtime run`, and keeps our failures away from it."""

import atexit
import multiprocessing
import multiprocessing.util
import os
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import torch

from tb_modtime.launch_settings import RunSettings, say
from tb_modtime.model.ledger import JobState
from tb_modtime.record.automatic.aftermath import drop_inherited_profiler, return_freed_memory
from tb_modtime.record.automatic.crash.messages import Moment, crashed, ran_out
from tb_modtime.record.automatic.crash.place import place_of
from tb_modtime.record.automatic.crash.uncaught import uncaught_error
from tb_modtime.record.automatic.interference import after_captures, before_other_profilers
from tb_modtime.record.automatic.ledger.account import Account
from tb_modtime.record.automatic.pause import around_pauses
from tb_modtime.record.automatic.process_role import ProcessRole, is_rank
from tb_modtime.record.automatic.root_calls import is_special_moment
from tb_modtime.record.automatic.schedule import messages
from tb_modtime.record.automatic.schedule.stages import Profiling
from tb_modtime.record.automatic.schedule.watchdog import Alarm
from tb_modtime.record.automatic.steps import Recorder, StepFinder
from tb_modtime.record.eager.internals import find_internals
from tb_modtime.record.memory.errors import shortage_behind
from tb_modtime.record.signals import is_from_signal_handler
from tb_modtime.record.warn import warn, warning_on_failure


class ScriptRecorder:
    def __init__(
        self, settings: RunSettings, *, began_ns: int | None = None, setup_ns: int = 0
    ) -> None:
        """The script began at `began_ns`, by `perf_counter_ns`, and our import took `setup_ns`."""
        internals = find_internals()
        self._has_said_something = self._is_over = self._is_reacting = False
        self._settings, self._role = settings, ProcessRole(settings)
        self._thread, self._set_eval_frame = threading.get_ident(), internals.set_eval_frame
        for method in (Alarm.__bool__, ScriptRecorder._on_alarm):
            internals.never_compile(method.__code__)
        internals.never_compile(self._safe(self.finish).__code__)
        account = Account(time.perf_counter_ns() if began_ns is None else began_ns, setup_ns)
        self._account, self.has_run_out = account, False  # of memory, and has died of it
        around_pauses.append(account.pausing)
        recorder = Recorder(
            safe=self._safe,
            say=self._say,
            alarm=Alarm(self._on_alarm),
            on_first_step=self._finish_with_the_process,
            on_captured_update=lambda: self._steps.keeper.close("stopped"),
            stop_script=self._stop_script,
        )
        self._steps = StepFinder(settings, internals, self._role, account, recorder)
        self._schedule = self._steps.schedule
        atexit.register(self._finish_at_exit)
        before_other_profilers(self._safe(self._step_aside))
        after_captures(self._safe(self._on_capture_end))
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=self._after_fork)

    @property
    def has_explained(self) -> bool:
        """Whether it has said why there may be nothing to show."""
        return self._has_said_something or self._schedule.shelf.has_failed

    @property
    def has_trained(self) -> bool:
        return self._steps.updates.has_updated

    def finish(self, reason: str | None = None, state: JobState = "ended") -> None:
        """Writes what there is, and says why if that is less than was asked for."""
        if self._is_over:
            return
        self._is_over = True
        self._steps.close()
        self._schedule.finish()
        if reason := reason or self._schedule.shortfall() or self._why_no_step():
            self._say(reason)
        self._steps.keeper.close(state)

    def _finish_at_exit(self) -> None:
        with suppress(KeyboardInterrupt, SystemExit):  # the script is ending anyway
            if (error := uncaught_error()) is None:
                self._safe(self.finish)()
            else:
                with warning_on_failure("The crash could not be described", "See its traceback."):
                    self._finish_after_crash(error)
            if cause := self._steps.keeper.wait_until_stored():
                self._say(messages.ledger_not_stored(self._settings.shown_folder, cause))

    def _finish_after_crash(self, error: BaseException) -> None:
        """Any rank that ran out of memory says so, even if recording had ended before."""
        shortage, was_following = shortage_behind(error), not self._is_over
        is_recorded = self._settings.memory and self._schedule.is_recording
        self._safe(self._write_after_crash)(bool(shortage and is_recorded))
        if not self._role.may_record(trains=False):
            return
        moment = self._moment_of(error, was_following=was_following)
        if shortage is None:
            self._say(crashed(error, moment, has_recording=not self._schedule.shelf.is_empty))
        else:
            say(ran_out(shortage, self._role.rank, moment, self._settings, is_recorded=is_recorded))
            self.has_run_out = True

    def _write_after_crash(self, keeps_last_step: bool) -> None:
        self._is_over = True
        self._steps.close()
        self._schedule.finish(keeps_last_step=keeps_last_step)
        self._steps.keeper.close("crashed")

    def _moment_of(self, error: BaseException, *, was_following: bool) -> Moment:
        step = self._account.steps.count if self._role.has_steps else None
        has_unseen_steps = step is None and self._steps.calls.has_seen_other_threads
        is_in_work = place_of(error).phase not in ("outside", "setup")
        return Moment(
            step,
            is_exact=was_following and not has_unseen_steps,
            has_begun=is_in_work or self._account.awaits_backward,
        )

    def _stop_script(self) -> None:
        self.finish(state="stopped")
        sys.exit(0)

    def _why_no_step(self) -> str | None:
        if self._schedule.has_begun:
            return None
        if self._settings.inference and self._role.has_steps:
            return messages.NO_INFERENCE
        return messages.OTHER_THREADS if self._steps.calls.has_seen_other_threads else None

    def _say(self, message: str) -> None:
        if self._role.may_speak:
            self._has_said_something = True
            say(message)

    def _on_alarm(self) -> None:
        """The main thread may be anywhere. If this is a bad moment, the alarm will ring again."""
        paused_compiler = self._set_eval_frame(None)
        try:
            is_compiling = torch._guards.CompileContext.try_get() is not None
            if threading.get_ident() == self._thread and not (is_compiling or is_special_moment()):
                self._safe(self._steps.enforce_bounds)()
        finally:
            self._set_eval_frame(paused_compiler)

    def _step_aside(self) -> None:
        self._role.may_record(trains=False)
        has_all = self._steps.is_complete and not self._settings.every
        self.finish(None if has_all else messages.OWN_PROFILER, "stopped")

    def _on_capture_end(self) -> None:
        if threading.get_ident() == self._thread and not is_special_moment():
            self._steps.capture_ended()

    def _after_fork(self) -> None:
        """A DataLoader's worker inherits the state of its rank, but is none."""
        if self._role.has_steps or is_rank():
            self._is_over = True
            self._steps.stop_watching()
            if isinstance(stage := self._schedule.stage, Profiling):
                stage.cycle.unmute()
                drop_inherited_profiler()

    def _finish_with_the_process(self) -> None:
        """Those that multiprocessing forks skip atexit, and forget what was registered before."""
        if multiprocessing.parent_process():
            multiprocessing.util.Finalize(None, self._finish_at_exit, exitpriority=0)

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
                self._give_up(error)
            finally:
                self._is_reacting = False

        return guarded

    def _give_up(self, error: Exception) -> None:
        self._is_over = self._has_said_something = True
        self._steps.stop_watching()
        warn(f"Recording has ended, because it raised {error!r}. The script goes on.")
        with suppress(Exception):
            self._schedule.abandon()
            return_freed_memory()  # also that of a stop that failed
        with suppress(Exception):
            self._steps.keeper.close("stopped")
