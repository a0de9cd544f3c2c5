"""Moves a script from stage to stage. Each move is one `pause`, so none is left half made."""

import sys
from collections.abc import Callable
from typing import NamedTuple

import torch
from torch import nn

from tb_modtime.launch_settings import RunSettings
from tb_modtime.record import background
from tb_modtime.record.automatic.aftermath import return_freed_memory
from tb_modtime.record.automatic.cycle import Cycle, Details
from tb_modtime.record.automatic.devices import DevicesInUse, started_back_ends
from tb_modtime.record.automatic.ledger.account import Account
from tb_modtime.record.automatic.pause import pause
from tb_modtime.record.automatic.schedule import messages
from tb_modtime.record.automatic.schedule.shelf import Shelf
from tb_modtime.record.automatic.schedule.stages import (
    SPARE_STEP,
    Checking,
    Done,
    Profiling,
    Recording,
    ScriptStep,
    Stage,
    Timing,
    Waiting,
    WarmingUp,
)
from tb_modtime.record.automatic.schedule.watchdog import Alarm, Pace, Watchdog
from tb_modtime.record.automatic.stopwatch import MOST_LAPS, Stopwatch
from tb_modtime.record.handler import Handler, HandlerSettings
from tb_modtime.store.filesystem.locations import is_remote
from tb_modtime.trace.module_table import FoundSteps

_STEPS_TO_PREPARE = MOST_LAPS + 6  # before a recording: to learn the pace, to time and to warm up


class Script(NamedTuple):
    """What a schedule needs from the script that it follows."""

    say: Callable[[str], None]
    roots: Callable[[], list[nn.Module]]
    alarm: Alarm  # leads to `enforce_bounds`, at a moment when the profiler can be stopped
    account: Account


class Series:
    """Steps of one kind, counted from 0. A new series begins if they were the wrong ones."""

    def __init__(self, *, are_updates: bool, step: int = -1) -> None:
        self.are_updates = are_updates
        self.step = ScriptStep(step)  # the one under way
        self.pace = Pace()
        self.spare: Cycle | None = None  # stopped, and not yet written
        self.planned = range(0)  # the steps of the latest recording, however that went
        self.was_cut_short = False
        self.was_interrupted = False  # by training, in a recording that had no whole step
        self.is_captured = False  # in a CUDA graph, with no eager step since


class Schedule:
    def __init__(self, settings: RunSettings, script: Script) -> None:
        self._settings, self._script = settings, script
        # A local summary is written in the pause. Only an upload, which may hang, is handed on.
        handler_settings = HandlerSettings(
            settings.folder, compiled=settings.compiled, background=is_remote(settings.folder)
        )
        self._handler = Handler(handler_settings, {}, is_private=True)
        self.shelf = Shelf(settings, script.say)
        self.series = Series(are_updates=False)
        self.stage: Stage = Done()  # until `start_over`
        self.quiet_until = 0  # it need not hear of the steps before this one
        self.is_updated_by_hand = False  # the script's model, and not by torch.optim
        self.has_unclear_tokens = False  # its calls generate, but not one token each

    @property
    def has_begun(self) -> bool:
        return self.series.step.number >= 0

    @property
    def is_recording(self) -> bool:
        return isinstance(self.stage, Recording)

    @property
    def is_complete(self) -> bool:
        """Whether it has recorded this series as well as it ever may."""
        has_generation = self.series.step.generates and not self.shelf.is_empty
        is_done = self.has_begun and isinstance(self.stage, Done)
        return self.shelf.has_recording or has_generation or is_done

    @property
    def is_past_the_planned_steps(self) -> bool:
        """All ranks get there at the same step, even if a recording was cut short on some."""
        series = self.series
        return (
            series.step.number >= series.planned.stop or series.step.generates or series.is_captured
        )

    def start_over(self, *, are_updates: bool, step: int, has_first_step_grown: bool) -> None:
        """The files of earlier series stay until there are better ones.

        A first step that has grown by an update may grow by hundreds more, so the spare waits.
        """
        self.quiet_until = 0
        with pause():
            self.abandon()
            self.shelf.expect_better()
            self.series = Series(are_updates=are_updates, step=step)
            self.stage = Waiting(self._settings.skip, spare_step=SPARE_STEP + has_first_step_grown)

    def next_step(self, step: ScriptStep) -> None:
        series = self.series
        self.capture_ended()
        series.is_captured &= series.are_updates
        series.pace.end_step()
        series.step = step
        try:
            if self.stage.ends_before(step):
                with pause():
                    self._move_on(step)
            if self.shelf.needs_tidying and not isinstance(self.stage, Timing | Profiling):
                with pause():
                    self.shelf.tidy()
        finally:  # a pause may end with the exception of a signal's handler
            if isinstance(stage := self.stage, Profiling):
                usual_seconds = None if self._is_long_prefill(step) else series.pace.longest_seconds
                stage.watchdog.begin_step(usual_seconds, is_recorded=isinstance(stage, Recording))
                self._mark_in_ledger(stage)
            self.quiet_until = self._next_step_to_hear_of()
            series.pace.begin_step()
            stage.begin(step)

    def catch_up(self, number: int) -> None:
        """Learns which step is under way, after some that it has not heard of."""
        self.series.step = self.series.step._replace(number=number)

    def interrupt(self) -> bool:
        """Training goes on between calls that are steps. Returns whether the stage has changed."""
        stage, series = self.stage, self.series
        if isinstance(stage, Checking):
            self.stage = stage.then
        elif isinstance(stage, Timing):
            self.stage = Waiting(stage.due, stage.timed)
        elif isinstance(stage, Profiling):
            # If the model is only ever called once in a row, that call has to do as a step.
            is_only_call = len(stage.cycle.steps) == 1 and series.was_interrupted
            series.was_interrupted |= isinstance(stage, Recording) and not stage.is_spare
            with pause():
                self._stop(stage, is_unfinished=not is_only_call)
        return self.stage is not stage

    def call_begins(self) -> None:
        """Of any root module."""
        if isinstance(self.stage, Profiling):
            self.stage.cycle.unmute()
            self.enforce_bounds()

    def call_returned(self) -> None:
        """The script may never call its model again, and what follows may be no part of a step."""
        stage, step = self.stage, self.series.step
        if not isinstance(stage, Recording) or self.series.are_updates:
            return
        if not stage.has_returned and (step.number == 0 or self._is_long_prefill(step)):
            self.series.pace.end_step()
            stage.watchdog.begin_step(self.series.pace.longest_seconds, is_recorded=True)
        stage.has_returned = True
        if stage.is_spare and stage.follows_tokens and step.kind != "decode":
            stage.cycle.mute()
        elif stage.is_spare and step.number == 0:
            with pause():
                self._stop(stage, is_unfinished=False)

    def end_spare(self) -> None:
        if isinstance(stage := self.stage, Recording) and stage.is_spare:
            with pause():
                self._stop(stage, is_unfinished=True)

    def enforce_bounds(self) -> None:
        """Without a whole step, it goes on with the rest of the planned ones, as other ranks do."""
        stage, series = self.stage, self.series
        if not isinstance(stage, Profiling) or not (excess := stage.watchdog.excess):
            return
        with pause():
            if isinstance(stage, Recording) and stage.is_spare:
                self._stop(stage, is_unfinished=True, may_wait=False)
                return
            allowed_bytes = stage.watchdog.allowance.in_all_bytes
            self._script.say(messages.cut_short(series.step.number, excess, allowed_bytes))
            series.was_cut_short = True
            if not self._stop(stage, is_unfinished=True, may_wait=False):
                has_more = series.step.number + 1 in series.planned and not series.step.generates
                if excess == "too large" or not has_more:
                    self.stage = self._after_the_planned_steps()

    def step_is_captured(self) -> None:
        """In a CUDA graph. Its replays will call nothing that we could notice."""
        if not self.series.is_captured:
            self.series.is_captured, self.quiet_until = True, 0
            with pause():
                self.shelf.mark_as_before_capture()
                if self.series.are_updates:
                    self._script.say(messages.CAPTURED)

    def capture_ended(self) -> None:
        """Only now can the devices be waited for, as a profiler's stop must."""
        series = self.series
        if not series.is_captured or (series.are_updates and isinstance(self.stage, Done)):
            return
        with pause():
            if isinstance(self.stage, Profiling):
                self._stop(self.stage, is_unfinished=True)
            self.shelf.expect_better()
            # A graphed callable is still called, so calls may yet be steps.
            due = series.step.number + 1 + self._settings.skip
            self.stage = Done() if series.are_updates else Waiting(due)

    def finish(self, *, keeps_last_step: bool = False) -> None:
        """Writes what there is, and waits for its upload.

        An unfinished step is worth a recording of its own only if `keeps_last_step` says so.
        """
        with pause():
            if isinstance(self.stage, Profiling):
                self._stop(self.stage, is_unfinished=True, is_wanted=keeps_last_step)
            elif isinstance(self.stage, Checking):
                self._report_slowdown(self.stage)
            if not (self.shelf.has_recording or self.shelf.has_warm_updates):
                self._write_spare(self.stage.timed)
        background.wait_for_summaries()
        with pause():
            self.shelf.tidy()

    def shortfall(self) -> str | None:
        """Why a script that has ended got less than it asked for, unless that has been said."""
        series, shelf = self.series, self.shelf
        if shelf.was_cleared:
            return messages.removed(self._settings.shown_folder)
        if series.is_captured:
            return None if series.are_updates else messages.CAPTURED
        has_got_it = self.is_complete or shelf.has_warm_updates
        if has_got_it or not self.has_begun or series.was_cut_short or shelf.has_failed:
            return None
        steps = series.step.number + (not series.are_updates)
        return messages.ended_early(steps, generates=series.step.generates)

    def abandon(self) -> None:
        """Stops the profiler, and drops whatever has not been written."""
        stage, self.stage = self.stage, Done()
        spare, self.series.spare = self.series.spare, None
        if isinstance(stage, Profiling):
            stage.watchdog.stop()
            stage.cycle.discard()
        if spare:
            spare.discard()

    def _mark_in_ledger(self, stage: Profiling) -> None:
        account = self._script.account
        if isinstance(stage, Recording):
            stage.cycle.marks.append(account.mark())
        if account.steps.are_updates == self.series.are_updates:
            account.steps.mark_as_profiled()

    def _next_step_to_hear_of(self) -> int:
        stage, series = self.stage, self.series
        if self._settings.stop or self.shelf.is_uploading or series.is_captured:
            return 0
        if isinstance(stage, Waiting) and (series.are_updates or series.planned):
            is_early = series.step.number <= stage.spare_step
            return 0 if is_early else stage.due - _STEPS_TO_PREPARE
        return sys.maxsize if isinstance(stage, Done) else 0

    def _move_on(self, step: ScriptStep) -> None:
        """To the stage to which this step belongs."""
        stage = self.stage
        if isinstance(stage, WarmingUp):
            self._record(stage, step)
            return
        if isinstance(stage, Checking):
            self._report_slowdown(stage)
            self.stage = stage.then
        elif isinstance(stage, Timing):
            self.stage = Waiting(stage.due, stage.timed)
        elif isinstance(stage, Recording):
            self._stop(stage, is_unfinished=step.generates and step.kind != "decode")
            self._check_for_slowdown(stage, step)
        if isinstance(waiting := self.stage, Waiting):
            plan = waiting.plan(step)
            if step.generates and plan != "time":
                self._write_spare(waiting.timed)
            if plan == "time":
                self.stage = Timing(waiting.due, of_decode_steps=step.generates)
            # No recording begins where another ends, as a compiled region may be open here.
            elif plan and not isinstance(stage, Recording):
                self._start_profiler(waiting, step, is_spare=plan == "spare")

    def _start_profiler(self, waiting: Waiting, step: ScriptStep, *, is_spare: bool) -> None:
        settings, series = self._settings, self.series
        first = max(step.number, waiting.due)
        if not is_spare and first not in series.planned:
            series.planned = range(first, first + settings.steps)
        self.shelf.tidy()
        if settings.every and not (is_spare or background.has_room_for_a_worker()):
            self.stage = self._after_the_planned_steps()  # uploads are slower than recordings come
            return
        watchdog = Watchdog(self._script.alarm, with_stacks=settings.stacks)
        details = Details(settings.shapes, settings.memory, settings.stacks)
        cycle = Cycle(self._handler, details, self._script.roots())
        stage = self.stage = WarmingUp(waiting.due, waiting.timed, cycle, watchdog)
        if is_spare or step.number >= waiting.due:
            self._record(stage, step, is_spare=is_spare)
        else:
            watchdog.start()

    def _record(self, stage: WarmingUp, step: ScriptStep, *, is_spare: bool = False) -> None:
        stage.watchdog.stop()
        stage.cycle.start()
        stage.watchdog.start()
        is_first_call = is_spare and step.number == 0
        follows_tokens = step.kind is not None and (step.generates or is_first_call)
        remaining = self.series.planned.stop - step.number
        wanted_steps = self._settings.steps if is_spare or follows_tokens else remaining
        self.stage = Recording(
            **vars(stage),
            wanted_steps=wanted_steps,
            is_spare=is_spare,
            follows_tokens=follows_tokens,
        )

    def _stop(
        self,
        stage: Profiling,
        *,
        is_unfinished: bool,
        may_wait: bool = True,
        is_wanted: bool = False,
    ) -> bool:
        """Returns whether it gave what was due. If not, it is now the spare, or was dropped."""
        series, cycle = self.series, stage.cycle
        self.stage = Waiting(stage.due, stage.timed)
        stage.watchdog.stop()
        cycle.marks.append(self._script.account.mark())
        cycle.close(is_unfinished=is_unfinished, may_wait=may_wait)
        if not series.step.generates:
            cycle.steps = dict.fromkeys(cycle.steps)
        has_other = series.spare or self.shelf.has_recording
        if not isinstance(stage, Recording) or not (
            is_wanted or cycle.whole_steps or (stage.has_returned and not has_other)
        ):
            cycle.discard()
            return False
        if series.spare:
            series.spare.discard()
        # A spare that saw a second generation begin has warmed up.
        if stage.is_spare and cycle.kinds().get(0) != "warm-up":
            series.spare = cycle
            return_freed_memory()  # or the next recording would grow into it unseen
            return False
        series.spare = None
        self.stage = self._after_the_planned_steps()
        if cycle.whole_steps < self._settings.steps and self.shelf.is_full and not is_wanted:
            cycle.discard()  # it would replace a better one
        else:
            self.shelf.add(cycle, self._found(stage.timed))
        return True

    def _write_spare(self, timed: Stopwatch | None) -> None:
        spare, self.series.spare = self.series.spare, None
        if spare:
            self.shelf.add(spare, self._found(timed, are_first=True))

    def _found(self, timed: Stopwatch | None, *, are_first: bool = False) -> FoundSteps:
        series = self.series
        return FoundSteps(
            are_updates=series.are_updates and not self.is_updated_by_hand,
            are_updated_by_hand=series.are_updates and self.is_updated_by_hand,
            are_first=are_first,
            has_unclear_tokens=self.has_unclear_tokens
            and not (series.are_updates or series.step.generates),
            unrecorded=timed.result() if timed else None,
            precede_capture=series.is_captured,
        )

    def _check_for_slowdown(self, recorded: Recording, step: ScriptStep) -> None:
        """Only the first recording on a GPU has timed steps, and CUPTI was not attached in them."""
        then = self.stage
        due = then.due if isinstance(then, Waiting) else sys.maxsize
        has_room = not step.generates and step.number < due - 1
        if recorded.timed and has_room and torch.cuda in started_back_ends() and DevicesInUse():
            self.stage = Checking(due, of_decode_steps=False, before=recorded.timed, then=then)

    def _report_slowdown(self, stage: Checking) -> None:
        if slowdown_ns := stage.slowdown_ns():
            self._script.say(messages.slower_afterwards(*slowdown_ns))

    def _is_long_prefill(self, step: ScriptStep) -> bool:
        """Whether it may take far longer than the steps before it, which were single tokens."""
        follows_tokens = isinstance(self.stage, Recording) and self.stage.follows_tokens
        return step.kind == "prefill" and (step.generates or follows_tokens)

    def _after_the_planned_steps(self) -> Waiting | Done:
        every = self._settings.every
        return Waiting(self.series.planned.start + every) if every else Done()
