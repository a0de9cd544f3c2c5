"""One recording, whose steps are marked by hand instead of by a schedule."""

import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

import msgspec
import torch
from torch import nn
from torch._C._profiler import _ExperimentalConfig
from torch.profiler import ProfilerActivity, profile, record_function

from tb_modtime.record.automatic.aftermath import protect_forked_children, return_freed_memory
from tb_modtime.record.automatic.devices import DevicesInUse, has_gpu, uses_its_gpu
from tb_modtime.record.automatic.generation import ModelCallKind, step_kinds
from tb_modtime.record.automatic.ledger.account import Mark
from tb_modtime.record.cpu_peaks import cpu_peaks
from tb_modtime.record.destination import WrittenCycle
from tb_modtime.record.handler import Handler
from tb_modtime.record.living import living
from tb_modtime.record.profilers import expect_roots
from tb_modtime.record.root_names import sibling_names
from tb_modtime.record.roots import holders_of
from tb_modtime.record.unobserved import unobserved
from tb_modtime.trace.module_table import FoundSteps, ModuleTable, StepKind

# Called before `measure` records, so that `modtime run` can make way for it.
before_measuring: list[Callable[[], None]] = []
_has_profiled = False


def slows_launches() -> bool:
    """Whether an earlier cycle has left its tracing attached to a GPU.

    From then on, no step of this process is a step without the profiler.
    """
    return _has_profiled and has_gpu()


class Details(NamedTuple):
    """What the profiler records besides times."""

    shapes: bool = False
    memory: bool = False
    stacks: bool = False


class Cycle:
    """Is made, perhaps warms up for a step, records steps, stops, and may be written much later.

    Make, start, close and write it in a `pause`.
    """

    def __init__(self, handler: Handler, details: Details, roots: list[nn.Module]) -> None:
        """The roots are described now, so that this does not lengthen a step."""
        self.steps: dict[int, ModelCallKind | None] = {}  # by number, the one under way included
        self.is_unfinished = False  # whether the last step ran on into something else
        self.marks: list[Mark] = []  # of a ledger: before each step, and after the last
        self._handler, self._has_shapes = handler, details.shapes
        self._has_started = self._is_muted = False
        self._worker_name = handler.worker_name()  # now, while a rank still knows its number
        self._table: ModuleTable | None = None
        self._step_range: record_function | None = None
        global _has_profiled
        _has_profiled = True
        protect_forked_children()
        self._profiler = profile(
            on_trace_ready=handler,
            record_shapes=details.shapes,
            profile_memory=details.memory,
            with_stack=details.stacks,
            experimental_config=_ExperimentalConfig(enable_cuda_sync_events=True),
        )
        expected = [*holders_of(roots), *roots]
        names = sibling_names(expected, handler)
        with warnings.catch_warnings(), _without_importing_inductor():
            # torch 2.11 says this even of a first cycle
            warnings.filterwarnings("ignore", ".*Profiler clears events")
            self._profiler.prepare_trace()
        self.is_running = True
        try:
            expect_roots(self._profiler, expected, names)
            self._use_once()
        except BaseException:  # nobody else could stop the profiler
            self.close()
            raise

    @property
    def whole_steps(self) -> int:
        """Once it has stopped."""
        return len(self.steps) - self.is_unfinished

    def start(self) -> None:
        """Ends the warm-up."""
        DevicesInUse().wait()  # or earlier work would count for the first step
        self._profiler.start_trace()
        self._has_started = True

    def _use_once(self) -> None:
        """A first range imports a module, and a first launch is slow and may lose its kernel.

        A prefill has no warm-up step to take that.
        """
        with unobserved(), record_function("modtime warm-up"):
            if ProfilerActivity.CUDA in self._profiler.activities and uses_its_gpu():
                torch.cuda._sleep(0)  # type: ignore[no-untyped-call]

    def begin_step(self, number: int, kind: ModelCallKind | None = None) -> None:
        self.end_step()
        self.steps[number] = kind
        self._step_range = record_function(f"ProfilerStep#{number}")
        self._step_range.__enter__()  # type: ignore[no-untyped-call]

    def end_step(self) -> None:
        if self._step_range is not None:
            self._step_range.__exit__(None, None, None)
            self._step_range = None

    def mute(self) -> None:
        """Records no operator on this thread until `unmute`."""
        self._is_muted = True
        torch.autograd._enable_record_function(False)  # type: ignore[attr-defined]

    def unmute(self) -> None:
        if self._is_muted:
            self._is_muted = False
            torch.autograd._enable_record_function(True)  # type: ignore[attr-defined]

    def has_decoded(self, steps: int) -> bool:
        """Whether the last steps, the one under way included, are that many decode steps."""
        return list(self.steps.values())[-steps:] == ["decode"] * steps

    def close(self, *, is_unfinished: bool = False, may_wait: bool = True) -> None:
        """Stops the profiler, unless that has been done.

        In the midst of a step it may not wait for the devices, as they may wait for the script.
        """
        if not self.is_running:
            return
        self.is_running = False
        self.unmute()
        if not self._has_started:
            self._profiler.start_trace()  # torch cannot stop a profiler that only warms up
        self.is_unfinished = is_unfinished and bool(self.steps)
        self.end_step()
        try:
            if may_wait:
                DevicesInUse().wait()  # kernels that end after the stop are dropped
        finally:
            assert self._profiler.profiler
            self._profiler.profiler.use_device = None  # or torch synchronises the current device
            self._profiler.stop_trace()
        _end_open_ranges()
        self._table = self._handler.describe(self._profiler)

    def kinds(self) -> dict[int, StepKind]:
        kinds = step_kinds(self.steps)
        if self.is_unfinished and len(self.steps) > 1:
            kinds[max(self.steps)] = "unfinished"
        return kinds

    def write(self, found: FoundSteps) -> WrittenCycle:
        """With the kinds of its steps, and the CPU's peaks. It can be written only once."""
        found = msgspec.structs.replace(found, kinds=self.kinds())
        try:
            peaks = cpu_peaks() if self._has_shapes else None
            table = self._table and msgspec.structs.replace(
                self._table, found_steps=found, peaks=peaks
            )
            return self._handler.write(self._profiler, table, self._worker_name)
        finally:
            self.discard()

    def discard(self) -> None:
        """Stops it, and frees its events."""
        self.close()
        self._profiler.profiler = None
        return_freed_memory()


@contextmanager
def _without_importing_inductor() -> Iterator[None]:
    """The profiler imports it, for seconds and over 100 MB, only to read one of its settings."""
    importable: set[str] = getattr(torch, "_lazy_modules", set())
    hidden = importable & {"_inductor"} if "torch._inductor" not in sys.modules else set()
    importable -= hidden
    try:
        yield
    finally:
        importable |= hidden


def _end_open_ranges() -> None:
    """A range that ended in a later recording would write to this one's freed memory.

    Ending it now, while no profiler runs, has no effect. Nor has the script's own end of it then.
    """
    for opened in living(record_function):
        if getattr(opened, "record", None) is not None:
            record_function.__exit__(opened, None, None, None)
