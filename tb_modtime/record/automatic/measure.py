"""`measure`: warms a model or a function up, records it, and gives its profile."""

import gc
import os
import shlex
import shutil
import tempfile
import weakref
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from functools import partial
from itertools import count

import torch
from torch import nn

from tb_modtime.api.profile import Profile, load
from tb_modtime.errors import ModtimeError
from tb_modtime.record.automatic.cycle import Cycle, Details, before_measuring, slows_launches
from tb_modtime.record.automatic.devices import DevicesInUse
from tb_modtime.record.automatic.generation import ModelCallKind
from tb_modtime.record.automatic.pause import pause
from tb_modtime.record.automatic.stopwatch import MOST_LAPS, Stopwatch
from tb_modtime.record.automatic.work import Work
from tb_modtime.record.handler import Handler, HandlerSettings
from tb_modtime.record.memory.errors import shortage_behind
from tb_modtime.record.roots import named_roots
from tb_modtime.record.warn import warn
from tb_modtime.store.files.names import TRACE_SUFFIX
from tb_modtime.store.filesystem.writable import writable_folder
from tb_modtime.trace.module_table import FoundSteps

Running = Callable[[list[nn.Module]], AbstractContextManager[Cycle]]


def measure(
    model: Callable[..., object],
    inputs: object = (),
    *,
    backward: bool = True,
    steps: int = 3,
    warmup: int = 2,
    record_shapes: bool = False,
    profile_memory: bool = False,
    with_stack: bool = False,
    compiled: bool = False,
    dir_name: str | os.PathLike[str] | None = None,
) -> Profile:
    """Calls a model or a function several times, and returns the profile of the last few calls.

    The tensors that it can reach are left as they were, and so are optimizers and the random state.
    Each call starts from the same inputs. Only a model or an optimizer among them trains on from
    call to call, and is put back at the end.

    If the function generates tokens, the profile shows the prefill and the decode steps apart. The
    time to the first token counts from the start of the function.

    Args:
        model: A module, or a function that calls modules.
        inputs: One argument, a tuple of arguments, or a dict of keyword arguments.
        backward: Whether to run backward from the output, unless the function does so itself.
            Without it, a module runs under `torch.no_grad()`.
        steps: How many calls to record, or for a generation how many decode steps.
        warmup: How many calls to make before any is timed. At least one.
        record_shapes: Whether to record input shapes, which also gives FLOPs.
        profile_memory: Whether to record allocations.
        with_stack: Whether to record Python functions.
        compiled: Whether to see the layers inside `torch.compile`, if the model has not run yet.
        dir_name: A folder in which to keep the files, as for TensorBoard. By default they are
            deleted with the profile.

    Raises:
        ModtimeError: An argument is unusable, or another profiler is running.
    """
    if not callable(model):
        raise TypeError(f"model must be a module or a function, not {type(model).__name__}")
    for name, given in (("steps", steps), ("warmup", warmup)):
        if not isinstance(given, int) or given < 1:
            raise ModtimeError(f"{name} must be a whole number, 1 or more, not {given!r}")
    for make_way in before_measuring:
        make_way()
    if torch._C._autograd._profiler_enabled():
        raise ModtimeError("measure cannot record while another profiler is running")
    with ExitStack() as cleanup:
        if dir_name is None:
            dir_name = tempfile.mkdtemp(prefix="tb_modtime-")
            cleanup.callback(shutil.rmtree, dir_name, ignore_errors=True)
        folder = writable_folder(dir_name)
        roots = named_roots(model) if isinstance(model, nn.Module) else {}
        handler = Handler(HandlerSettings(folder, compiled=compiled), roots, is_private=True)
        details = Details(record_shapes, profile_memory, with_stack)
        is_clean = not slows_launches()
        if profile_memory:
            gc.collect()  # or what an earlier call left behind would count
        work = Work(model, inputs, backward)
        running = partial(_running, handler, details, partial(_keep_failed_step, folder, cleanup))
        try:
            cycle, stopwatch = _record(work, running, warmup, steps)
        finally:
            with pause():
                unrestored_tensors = work.undo()
        found = FoundSteps(
            unrecorded=stopwatch.result() if is_clean else None,
            have_gaps=True,
            unrestored_tensors=unrestored_tensors,
            replay_graph=work.replays_graph,
            has_unclear_tokens=work.has_unclear_tokens,
        )
        with pause():
            written = cycle.write(found)
        if written.state != "stored":
            raise ModtimeError(f"the recording could not be written to {folder}")
        profile = load(f"{folder}/{written.stem}{TRACE_SUFFIX}")
        weakref.finalize(profile, cleanup.pop_all().close)
    return profile


@contextmanager
def _running(
    handler: Handler, details: Details, on_shortage: Callable[[Cycle], None], roots: list[nn.Module]
) -> Iterator[Cycle]:
    """A cycle that warms up, and is closed after the block."""
    cycle = None
    try:
        with pause():
            cycle = Cycle(handler, details, roots)
        yield cycle
    except Exception as error:
        if cycle and cycle.is_running and cycle.steps and details.memory and shortage_behind(error):
            on_shortage(cycle)
        raise
    finally:
        if cycle:
            with pause():
                cycle.close()


def _keep_failed_step(folder: str, cleanup: ExitStack, cycle: Cycle) -> None:
    """No profile is returned, so the files stay even in a temporary folder."""
    with pause():
        cycle.close(is_unfinished=True)
        written = cycle.write(FoundSteps(have_gaps=True))
    if written.state == "stored":
        cleanup.pop_all()
        warn(
            f"Memory ran out. To see what was live then, run: modtime memory {shlex.quote(folder)}"
        )


def _record(work: Work, running: Running, warmup: int, steps: int) -> tuple[Cycle, Stopwatch]:
    generates = work.first_run()
    for _ in range(warmup - 1):
        work.prepare()
        work.run()
    if generates:
        return _record_generation(work, running, steps)

    stopwatch = Stopwatch()
    for number in range(steps):
        work.prepare()
        stopwatch.begin_lap()
        work.run()
        # Resetting an input waits for the device, and that wait belongs to this step.
        stopwatch.end_lap(waits_for_devices=number == steps - 1 or work.snapshot.has_written_inputs)

    with running(work.roots) as cycle:
        work.prepare()
        work.run()
        for number in range(steps):
            work.prepare()
            if not number:
                cycle.start()
            cycle.begin_step(number)
            work.run()
            cycle.end_step()
    return cycle, stopwatch


def _record_generation(work: Work, running: Running, steps: int) -> tuple[Cycle, Stopwatch]:
    """Times one generation, warms the profiler up on another, and records the start of a third."""
    stopwatch, is_in_lap = Stopwatch(), False

    def time_step(kind: ModelCallKind | None) -> None:
        nonlocal is_in_lap
        if is_in_lap and kind == "decode":
            stopwatch.end_lap(waits_for_devices=stopwatch.is_in_last_lap)
        elif kind == "decode" and not stopwatch.laps_ns:
            DevicesInUse().wait()  # for the prefill
        if is_in_lap := kind == "decode" and len(stopwatch.laps_ns) < MOST_LAPS:
            stopwatch.begin_lap()

    work.prepare()
    with work.token_by_token(time_step):
        work.run()
    numbers = count(1)
    with running(work.roots) as cycle:
        work.prepare()
        work.run()
        work.prepare()

        def record_step(kind: ModelCallKind | None) -> None:
            if not cycle.is_running:
                return
            if cycle.has_decoded(steps) or (kind != "decode" and cycle.has_decoded(2)):
                cycle.end_step()
                with pause():
                    cycle.close(is_unfinished=kind != "decode")
            else:
                cycle.begin_step(next(numbers), kind)

        with work.token_by_token(record_step):
            cycle.start()
            cycle.begin_step(0, "prefill")
            work.run()
            cycle.end_step()
    return cycle, stopwatch
