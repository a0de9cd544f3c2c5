"""Finds the steps of a script, and gives them to its ledger and to its schedule.

Steps are updates of the parameters. Until there is one, they are calls of the model. Training, or
a larger model, begins the steps anew and replaces what was recorded. With `--inference` the
schedule gets the calls without gradients instead, while the ledger keeps to the updates.

Most steps of a job concern only the ledger, so each reaction does that first, and does little.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import torch

from tb_modtime.launch_settings import RunSettings
from tb_modtime.model.ledger import RecordedSteps
from tb_modtime.record.automatic.all_updates import AllUpdates, Guard, UpdateReactions
from tb_modtime.record.automatic.generation import Generations
from tb_modtime.record.automatic.ledger.account import MOST_HELPING_CALLS, Account
from tb_modtime.record.automatic.ledger.keeper import Keeper
from tb_modtime.record.automatic.ledger.waits import Waits
from tb_modtime.record.automatic.process_role import ProcessRole
from tb_modtime.record.automatic.root_calls import (
    NO_ROUTINE,
    Root,
    RootCalls,
    Routine,
    is_capturing,
    is_special_moment,
)
from tb_modtime.record.automatic.rounds import CallRounds, Outcome
from tb_modtime.record.automatic.schedule.schedule import Schedule, Script
from tb_modtime.record.automatic.schedule.stages import Profiling, ScriptStep
from tb_modtime.record.automatic.schedule.watchdog import Alarm
from tb_modtime.record.automatic.token_inputs import seems_like_a_prefill
from tb_modtime.record.automatic.watching import Watching, after_eval
from tb_modtime.record.eager.internals import Internals


class Recorder(NamedTuple):
    """What the steps need from the recorder that owns them."""

    safe: Guard
    say: Callable[[str], None]
    alarm: Alarm
    on_first_step: Callable[[], None]
    on_captured_update: Callable[[], None]
    stop_script: Callable[[], None]


class StepFinder:
    def __init__(
        self,
        settings: RunSettings,
        internals: Internals,
        role: ProcessRole,
        account: Account,
        recorder: Recorder,
    ) -> None:
        safe = recorder.safe
        self._settings, self._role = settings, role
        self._account, self._recorder = account, recorder
        self.calls = RootCalls(
            internals, safe(self._on_call), safe(self._on_return), safe(self._on_captured_call)
        )
        self._watching = Watching(self.calls)
        self._waits = Waits(account, internals, safe(self._search))
        after_eval(internals, safe(self._on_eval))
        reactions = UpdateReactions(
            self._on_optimizer, self._on_update, self._on_routine_update, self._on_captured_update
        )
        self.updates = AllUpdates(internals, account, self._waits, safe, reactions)
        self.schedule = Schedule(
            settings, Script(recorder.say, self.calls.living_roots, recorder.alarm, account)
        )
        self.keeper = Keeper(settings.folder, account, self._waits, self._recordings)
        self._call_rounds, self._generations = CallRounds(), Generations()
        self._is_profiling = self._is_routine = False
        self._step_number = -1  # of the schedule, which does not hear of every step

    @property
    def is_complete(self) -> bool:
        """Whether it has recorded what the script does, and not just a check before training."""
        is_final = self.schedule.series.are_updates or not self.updates.has_optimizer
        return (is_final or self._settings.inference) and self.schedule.is_complete

    def stop_watching(self) -> None:
        self.calls.close()
        self._waits.thread, self._is_routine = None, False

    def close(self) -> None:
        """An update by hand is seen only afterwards, so the last may be yet to be counted."""
        self.stop_watching()
        self.schedule.catch_up(self._step_number)
        if self._account.steps.are_updates and self.updates.has_unreported_update():
            self._account.end_step()

    def enforce_bounds(self) -> None:
        self.schedule.enforce_bounds()
        self._watch()

    def capture_ended(self) -> None:
        self.updates.rounds.sees_every_run = False
        if self.schedule.series.is_captured:
            self.schedule.catch_up(self._step_number)
            self.schedule.capture_ended()
            self._after_change()

    def _on_call(self, root: Root, args: tuple[Any, ...], kwargs: dict[str, Any]) -> None:
        if self._is_profiling:
            self.schedule.call_begins()
        if not root.parameters:
            return
        account, updates = self._account, self.updates
        if updates.parameters.is_expected:
            updates.look()
        updates.rounds.model_runs += 1
        if has_gradients := torch.is_grad_enabled():
            account.forward_begins()
            if not root.has_run_with_gradients:
                root.has_run_with_gradients = True
                updates.parameters.consider(root, args[0])
        else:
            # A trained model is being evaluated, unless it is called once and in train mode.
            is_trained = root.has_run_with_gradients
            account.inference_begins(root, args[0].training if is_trained else MOST_HELPING_CALLS)
            if account.now() > self.keeper.next_write_ns and not self._is_profiling:
                self.keeper.write()
        if account.steps.are_updates and not self._settings.inference:
            return
        trains = has_gradients and (updates.has_optimizer or updates.has_updated)
        if not (self._role.has_steps or self._joins_in(trains=trains)):
            return
        if trains:
            self._on_training_call()
        elif not (has_gradients and self._settings.inference):
            self._on_call_without_training(root, args, kwargs)

    def _on_training_call(self) -> None:
        if not self._account.steps.are_updates:
            self._start_over(are_updates=True)
            if not self._settings.inference:
                self._next_step()
        if self._settings.inference and self.schedule.interrupt():
            self._after_change()

    def _on_call_without_training(
        self, root: Root, args: tuple[Any, ...], kwargs: dict[str, Any]
    ) -> None:
        if self._call_rounds.replaces_model(root) or self._step_number < 0:
            self._start_over(are_updates=False)
        begins_step = self._call_rounds.begins_step(root)
        generations, number, step = self._generations, self._step_number + 1, None
        if generations.is_known or number >= self.schedule.quiet_until:
            begins_step, kind = generations.follow(root, args, kwargs, may_begin_step=begins_step)
            self.schedule.has_unclear_tokens = generations.has_unclear_tokens
            step = ScriptStep(number, kind, generates=generations.is_known)
        if not begins_step:
            return
        if step and number == 0 and not self.updates.has_optimizer:
            step = step._replace(
                # Recording the compiler is slow.
                may_be_the_only_one=bool(step.kind) or not root.is_compiled,
                seems_like_a_prefill=bool(step.kind) and seems_like_a_prefill(args[0]),
            )
        if number and not self._account.steps.are_updates:
            self._account.end_step()
        self._next_step(step)

    def _on_return(self, root: Root) -> None:
        if root.parameters:
            self._account.call_returns()
        if self._is_profiling:
            self.schedule.call_returned()

    def _on_optimizer(self) -> None:
        if not self._settings.inference:
            self.schedule.end_spare()
        self._search()

    def _on_eval(self, module: torch.nn.Module) -> None:
        is_outside = self.calls.is_between_calls and not is_special_moment()
        if is_outside and self._watching.is_first_evaluation_of(module):
            self._search()

    def _search(self) -> None:
        self._watching.search()
        self._watch()

    def _on_routine_update(self, optimizer: object) -> bool:
        if not (self._is_next_step_routine() and self.updates.has_optimizer_led):
            return False
        if not self.updates.rounds.ends_step_as_usual(optimizer):
            return False
        self._account.update_ended()
        self._account.end_step()
        self._step_number += 1
        return True

    def _on_routine_call(self) -> bool:
        if not self._is_next_step_routine() or is_capturing():
            return False
        self._account.inference_begins(None, 0)
        self._account.end_step()
        self._step_number += 1
        return True

    def _is_next_step_routine(self) -> bool:
        """Whether it concerns nothing but the account."""
        is_quiet = self._is_routine and self._step_number + 1 < self.schedule.quiet_until
        return is_quiet and self._account.now() < self.keeper.next_look_ns

    def _on_update(self, by: object, is_by_hand: bool) -> None:
        account, series = self._account, self.schedule.series
        self.schedule.is_updated_by_hand |= is_by_hand
        self.updates.rounds.model_runs += account.awaits_backward  # routine calls are not counted
        account.update_ended()
        if not (self._role.has_steps or self._joins_in(trains=True)):
            return
        if series.is_captured and series.are_updates:
            return
        self.updates.has_updated = True
        outcome = self.updates.rounds.after_update(by)
        if outcome is Outcome.STEP_GOES_ON:
            self._tend_the_ledger()
            return
        has_other_steps = account.steps.count or not account.steps.are_updates
        if outcome is Outcome.FIRST_STEP_ENDS and has_other_steps:
            self._start_over(are_updates=True, is_first_step_over=True)
        account.end_step()
        if self._settings.inference:
            self.schedule.interrupt()
            self._end_step()
        else:
            self._next_step()

    def _on_captured_call(self, root: Root) -> None:
        """A training step may replay its model's graph, and still end with an update."""
        trains = self._account.steps.are_updates or (
            self.updates.has_optimizer and torch.is_grad_enabled()
        )
        if root.parameters and not trains and self._role.may_record(trains=False):
            self.schedule.step_is_captured()

    def _on_captured_update(self) -> None:
        if self._role.may_record(trains=True):
            self.schedule.series.are_updates = self.updates.has_updated = True
            self.schedule.step_is_captured()
            self._recorder.on_captured_update()

    def _joins_in(self, *, trains: bool) -> bool:
        """Whether this process is one of those that are recorded, from now on."""
        if self._role.may_record(trains=trains):
            self._role.announce_steps()
            self._recorder.on_first_step()
            self.keeper.open()
        return self._role.has_steps

    def _start_over(self, *, are_updates: bool, is_first_step_over: bool = False) -> None:
        account = self._account
        has_grown = is_first_step_over and account.steps.are_updates
        if are_updates or not account.steps.are_updates:
            account.restart_steps(are_updates=are_updates)
        if not (are_updates and self._settings.inference):
            self._step_number = 0 if is_first_step_over else -1
            self._generations = Generations()
            self.schedule.start_over(
                are_updates=are_updates, step=self._step_number, has_first_step_grown=has_grown
            )
        self._role.may_record(trains=are_updates)
        self.keeper.open()

    def _next_step(self, step: ScriptStep | None = None) -> None:
        self._step_number += 1
        if self._step_number >= self.schedule.quiet_until:
            self.schedule.next_step(step or ScriptStep(self._step_number))
            self._watching.is_searching = False
            self._after_change()
        self._end_step()

    def _end_step(self) -> None:
        if self._watching.is_searching:
            self._watching.is_searching = False
            self._watch()
        self._tend_the_ledger()

    def _tend_the_ledger(self) -> None:
        if self._account.now() > self.keeper.next_look_ns and not self._is_profiling:
            self.keeper.look_between_steps()

    def _after_change(self) -> None:
        """Only between steps, as it may end the script."""
        self._watch()
        if self._settings.stop and self.is_complete and self.schedule.is_past_the_planned_steps:
            self._recorder.stop_script()

    def _watch(self) -> None:
        was_profiling = self._is_profiling
        self._is_profiling = isinstance(self.schedule.stage, Profiling)
        if was_profiling and not self._is_profiling and not self.schedule.shelf.is_empty:
            self.keeper.write_soon()
        has_settled = self.updates.has_updated or not (
            self.updates.has_optimizer or self.schedule.shelf.is_empty
        )
        if self._is_profiling or not has_settled:
            self._watching.watch_all()
        else:
            are_calls = not self.schedule.series.are_updates
            self._watching.narrow_down(also=self._call_rounds.classes if are_calls else ())
        self._is_routine = self._watching.is_narrow and not self._settings.inference
        self.calls.routine = self._routine() if self._is_routine else NO_ROUTINE

    def _routine(self) -> Routine:
        account, roots = self._account, list(self.calls.roots.items())
        if self.updates.has_optimizer_led:
            trained = {key for key, root in roots if root.has_run_with_gradients}
            return Routine(trained, True, account.forward_begins, account.call_returns)
        if account.steps.are_updates or self._generations.is_known:
            return NO_ROUTINE
        model = {key for key, root in roots if root is self._call_rounds.only_model}
        return Routine(model, False, self._on_routine_call, account.call_returns)

    def _recordings(self) -> list[RecordedSteps]:
        are_other_steps = self._settings.inference and self._account.steps.are_updates
        return self.schedule.shelf.recorded_steps(have_own_numbers=are_other_steps)
