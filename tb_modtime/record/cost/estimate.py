"""Times the trials with and without a profiler, and works out what each kind of event costs.

A machine's speed can change by half within milliseconds. So a trial is compared with a twin that
runs right before it, as a multiple of that round's median yardstick. The lower quartile of the
rounds counts, because in up to half of them the profiler also takes a new block of memory.
"""

from collections.abc import Callable
from statistics import median
from time import perf_counter, perf_counter_ns

import numpy as np

from tb_modtime.record.cost.session import RecordingOptions, TrialEvent, operators_muted, recording
from tb_modtime.record.cost.trials import (
    ALLOCATIONS,
    LAUNCHES,
    MODULES,
    Trials,
    is_of_the_operators,
)
from tb_modtime.trace.columns import Ints
from tb_modtime.trace.event_costs import EventCosts, nested_starts
from tb_modtime.trace.numbering import Numbering

Trial = Callable[[], object]
Round = dict[str, int]  # the nanoseconds of one trial of each kind

_FEWEST_ROUNDS = 7
_ROUNDS_SECONDS = 0.011  # reading their events takes up to ten times as long
_LONGEST_SECONDS = 0.2
# An operator costs about one yardstick. Far from that, something else has slowed the trials.
_CREDIBLE_YARDSTICKS = 1 / 3, 3
_MOST_YARDSTICKS = 1.1  # more is the wait for memory that the process had never used


class _Timer:
    """Raises TimeoutError once the trials take too long, as they do beside a busy Python thread."""

    def __init__(self) -> None:
        self._deadline = perf_counter() + _LONGEST_SECONDS

    def time_ns(self, trial: Trial) -> int:
        if perf_counter() > self._deadline:
            raise TimeoutError
        start_ns = perf_counter_ns()
        trial()
        return perf_counter_ns() - start_ns

    def added_ns(self, trial: Trial, twin: Trial) -> int:
        """The twin runs once before, or it would find the caches colder than the trial does."""
        _, twin_ns = self.time_ns(twin), self.time_ns(twin)
        return self.time_ns(trial) - twin_ns


def estimate_costs(options: RecordingOptions, trials: Trials) -> EventCosts | None:
    """None if the trials took too long, if none was recorded, or if the result cannot be right."""
    timer = _Timer()
    rounds: list[Round] = []
    try:
        for trial in (*[trials.marked_calls] * 5, trials.operators):  # the short one first
            timer.time_ns(trial)
        unrecorded = [_without_operators(options, trials, timer) for _ in range(2 * _FEWEST_ROUNDS)]
        with recording(options) as events:
            end = perf_counter() + _ROUNDS_SECONDS
            while len(rounds) < _FEWEST_ROUNDS or perf_counter() < end:
                rounds.append(_recorded_round(options, trials, timer))
    except TimeoutError:
        return None
    return _costs(options, unrecorded, rounds, events) if events else None


def _costs(
    options: RecordingOptions,
    unrecorded: list[Round],
    rounds: list[Round],
    events: list[TrialEvent],
) -> EventCosts | None:
    """At the speed of the quicker rounds, as a recording without yardsticks is better left long."""
    operators = [each for each in events if is_of_the_operators(each.name)]
    by_key_ns = _yardsticks_by_round(operators, len(rounds))
    yardsticks_ns = np.median(np.hstack(list(by_key_ns.values())), axis=1).clip(min=1)
    usual_ns = float(np.quantile(yardsticks_ns, 0.25))

    def cost_ns(kind: str, count: int) -> int:
        """A kind that the unrecorded rounds lack has been compared with its twin already."""
        before_ns = median(each.get(kind, 0) for each in unrecorded)
        added_ns = np.array([each.get(kind, 0) for each in rounds]) - before_ns
        return max(round(float(np.quantile(added_ns / yardsticks_ns, 0.25)) * usual_ns / count), 0)

    operator_ns = cost_ns("operators", len(operators) // len(rounds))
    least, most = _CREDIBLE_YARDSTICKS
    if not least <= operator_ns / usual_ns <= most:
        return None
    python_ns = frames_ns = 0
    if options.with_stack:
        python_ns = cost_ns("python", _events_in(events, Trials.python))
        added = _events_in(events, Trials.marked_calls) - _events_in(events, Trials.plain_calls)
        frames_ns = python_ns * (added - MODULES) // MODULES
    return EventCosts(
        operator_ns=min(operator_ns, round(_MOST_YARDSTICKS * usual_ns)),
        module_ns=max(cost_ns("markers", MODULES) - frames_ns, 0),
        python_ns=python_ns,
        allocation_ns=cost_ns("allocations", 2 * ALLOCATIONS),
        launch_ns=cost_ns("launches", LAUNCHES),
        yardsticks_ns={
            key: max(round(float(np.median(gaps_ns.T / yardsticks_ns)) * usual_ns), 1)
            for key, gaps_ns in by_key_ns.items()
        },
    )


def _without_operators(options: RecordingOptions, trials: Trials, timer: _Timer) -> Round:
    """The trials whose recording cannot be paused."""
    times_ns = {}
    if options.with_stack:
        times_ns["python"] = timer.time_ns(trials.python)
    if options.profile_memory:
        times_ns["allocations"] = timer.added_ns(trials.allocations, trials.empty_tensors)
    if options.has_launches:
        times_ns["launches"] = timer.time_ns(trials.launches)
    return times_ns


def _recorded_round(options: RecordingOptions, trials: Trials, timer: _Timer) -> Round:
    with operators_muted():
        times_ns = _without_operators(options, trials, timer)
        _, muted_ns = timer.time_ns(trials.operators), timer.time_ns(trials.operators)
    times_ns["operators"] = timer.time_ns(trials.operators) - muted_ns
    times_ns["markers"] = timer.added_ns(trials.marked_calls, trials.plain_calls)
    return times_ns


def _events_in(events: list[TrialEvent], method: Callable[..., object]) -> int:
    """Of one call of a trial, which the Python tracer has recorded."""
    trial = next(each for each in events if each.name.endswith(f": {method.__name__}"))
    return sum(0 <= each.start_ns - trial.start_ns < trial.length_ns for each in events)


def _yardsticks_by_round(operators: list[TrialEvent], rounds: int) -> dict[str, Ints]:
    """Each key's table has a row for each round."""
    names = Numbering()
    name = names.column(each.name for each in operators)
    start_ns, length_ns = np.array([each[:2] for each in operators]).T
    return {
        key: (start_ns[outer + 1] - start_ns[outer]).reshape(rounds, -1)
        for key, outer in nested_starts(start_ns, start_ns + length_ns, name, list(names))
        if len(outer) % rounds == 0  # a coarse clock can make an operator seem to be inside another
    }
