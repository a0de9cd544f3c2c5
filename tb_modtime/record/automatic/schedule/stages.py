"""The stages through which a script's steps pass. With the default of `--skip 6 --steps 3`:

    step  0        1           2  3  4  5          6  7  8    9 ... 18
    CPU   Waiting  Recording*  Timing   WarmingUp  Recording  Done              * a spare
    GPU   Waiting  Waiting     Timing   WarmingUp  Recording  Checking  Done

    Stage      Holds                 Lasts at most
    Waiting    nothing               until the next stage is due
    Timing     ten numbers           ten steps
    WarmingUp  an idle profiler      one step, within the watchdog's bounds
    Recording  the profiler's events `--steps` steps, within the watchdog's bounds
    Checking   ten numbers           ten steps
    Done       nothing

With `--every`, it waits again instead of being done.

A spare is written only if the script ends before anything better was recorded. On a GPU there is
none: a profiler attaches CUPTI for good, so no step after it would be a step without the profiler.

A generation has to be recorded from its prefill, and the script may generate only once. So a first
call with tokens is recorded as a spare, and a later generation takes its place. On a GPU that call
has to seem like a generation's. If it does not, the spare is of decode steps, once some are timed.

The time to the first token counts from the first call of a module. A first generation is muted
between the prefill and the next call, so the operators of that sampling are not listed.
"""

from dataclasses import dataclass, field
from statistics import median
from typing import Literal, NamedTuple

from tb_modtime.record.automatic.cycle import Cycle, slows_launches
from tb_modtime.record.automatic.devices import has_gpu
from tb_modtime.record.automatic.generation import ModelCallKind
from tb_modtime.record.automatic.schedule.watchdog import Watchdog
from tb_modtime.record.automatic.stopwatch import MOST_LAPS, Stopwatch

SPARE_STEP = 1
_NOTABLE_SLOWDOWN = 1.05
_FEWEST_LAPS_TO_COMPARE = 3


class ScriptStep(NamedTuple):
    number: int
    kind: ModelCallKind | None = None  # of the model's call with which it begins
    generates: bool = False  # the model has been seen to generate tokens
    may_be_the_only_one: bool = False  # so that it is worth a spare, if it is the first
    seems_like_a_prefill: bool = False  # by the name of its caller; known only for the first


class Stage:
    timed: Stopwatch | None  # the steps with which a recording will be compared

    def ends_before(self, step: ScriptStep) -> bool:
        """Ends the step under way, and says whether the next one belongs to another stage."""
        return False

    def begin(self, step: ScriptStep) -> None:
        """Begins a step of this stage."""


@dataclass
class Waiting(Stage):
    due: int  # the first step that may be recorded
    timed: Stopwatch | None = None
    has_gpu: bool = field(default_factory=has_gpu)
    may_time: bool = field(default_factory=lambda: not slows_launches())
    spare_step: int = SPARE_STEP

    def ends_before(self, step: ScriptStep) -> bool:
        return self.plan(step) is not None

    def plan(self, step: ScriptStep) -> Literal["spare", "time", "record"] | None:
        """What this step should be used for, if anything."""
        wants_timing = self.may_time and self.timed is None
        if step.generates:
            if step.kind != "decode":
                return "record" if step.kind and step.number >= self.due else None
            if wants_timing:
                return "time"
            has_missed_the_prefill = self.has_gpu and self.may_time
            return "spare" if has_missed_the_prefill else None
        warm_up = self.due - 1
        if step.number >= warm_up:
            return "record"
        if step.number > self.spare_step:
            return "time" if wants_timing and step.number >= warm_up - MOST_LAPS else None
        if warm_up <= self.spare_step:
            return None
        if step.number == self.spare_step:
            return None if self.has_gpu else "spare"
        is_worth_it = step.may_be_the_only_one and (step.seems_like_a_prefill or not self.has_gpu)
        return "spare" if is_worth_it else None


@dataclass
class Timing(Stage):
    """Times steps before the warm-up, or the decode steps of one generation."""

    due: int
    of_decode_steps: bool
    watch: Stopwatch = field(default_factory=Stopwatch)
    timed: Stopwatch | None = field(default=None, init=False)

    def ends_before(self, step: ScriptStep) -> bool:
        if step.generates != self.of_decode_steps:  # the laps so far were of mixed kinds
            self.timed = None
            return True
        if step.generates and step.kind != "decode":  # the last token ran on into something else
            return True
        is_last = self.watch.is_in_last_lap or (not step.generates and step.number >= self.due - 1)
        self.watch.end_lap(waits_for_devices=is_last)
        self.timed = self.watch
        return is_last

    def begin(self, step: ScriptStep) -> None:
        self.watch.begin_lap()


@dataclass
class Checking(Timing):
    """Times steps after a recording on a GPU, to see whether they have become slower."""

    before: Stopwatch = field(kw_only=True)
    then: Stage = field(kw_only=True)

    def slowdown_ns(self) -> tuple[float, float] | None:
        """The median step before and after, if each step after was slower than all before."""
        before, after = self.before.laps_ns, self.watch.laps_ns
        if min(len(before), len(after)) < _FEWEST_LAPS_TO_COMPARE or min(after) <= max(before):
            return None
        medians = median(before), median(after)
        return medians if medians[1] >= _NOTABLE_SLOWDOWN * medians[0] else None


@dataclass
class Profiling(Stage):
    """A stage in which the profiler is on."""

    due: int
    timed: Stopwatch | None
    cycle: Cycle
    watchdog: Watchdog


class WarmingUp(Profiling):
    def ends_before(self, step: ScriptStep) -> bool:
        return True


@dataclass
class Recording(Profiling):
    wanted_steps: int
    is_spare: bool = False
    follows_tokens: bool = False  # it began with a call that may be a prefill
    has_returned: bool = False  # the model, in the step under way

    def ends_before(self, step: ScriptStep) -> bool:
        cycle = self.cycle
        cycle.end_step()
        if not (self.follows_tokens or step.generates):
            return self.is_spare or len(cycle.steps) >= self.wanted_steps
        if step.kind == "decode":
            return cycle.has_decoded(self.wanted_steps)
        # A short generation may only have been a warm-up.
        return not (self.is_spare and list(cycle.steps.values()).count("prefill") == 1)

    def begin(self, step: ScriptStep) -> None:
        self.has_returned = False
        self.cycle.begin_step(step.number, step.kind)


class Done(Stage):
    """Nothing more is recorded, unless the steps so far turn out to be the wrong ones."""

    timed = None
