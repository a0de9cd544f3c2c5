"""`modtime_handler`: checks its arguments at once, then writes files for each cycle."""

import os
import socket
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import msgspec
import torch
from torch import nn
from torch.profiler import profile

from tb_modtime.errors import ModtimeError
from tb_modtime.record.compiled.inductor import mark_compiled_code
from tb_modtime.record.cost.calibration import event_costs
from tb_modtime.record.destination import WrittenCycle
from tb_modtime.record.export import write_cycle
from tb_modtime.record.gloo_threads import groups_of_gloo_threads
from tb_modtime.record.leftovers import clear_leftovers
from tb_modtime.record.profilers import Subscriber, is_any_profiler_running
from tb_modtime.record.roots import named_roots
from tb_modtime.record.signals import postponing_signal_exceptions
from tb_modtime.record.warn import warning_on_failure
from tb_modtime.store.filesystem.locations import is_remote
from tb_modtime.store.filesystem.writable import writable_folder
from tb_modtime.trace.module_table import ModuleTable

_LONGEST_WORKER_BYTES = 200  # leaves room for the rest within a file name's usual 255


def modtime_handler(
    dir_name: str | os.PathLike[str],
    worker_name: str | None = None,
    use_gzip: bool = False,
    *,
    model: object = None,
    compiled: bool = False,
    background: bool = False,
) -> Callable[[profile], None]:
    """Makes an `on_trace_ready` callback that records the time of every module.

    Each profiler cycle writes `<worker>.<ns>.pt.trace.json[.gz]` and `<worker>.<ns>.modtime.json`.
    Open them with `tensorboard --logdir`, `modtime tree` or `load`. The callback can be pickled,
    and `model` is then pickled with it. The copy writes to the same absolute path.

    Args:
        dir_name: The folder to write to, created if need be, or a URL such as `s3://bucket/run`.
        worker_name: The start of each file's name. By default `<host>_<pid>`, and
            `rank<N>_<host>_<pid>` in a `torch.distributed` job.
        use_gzip: Whether to compress the trace.
        model: A module, or a dict or object that holds modules, such as a diffusers pipeline.
            Needed only for a root that is never called itself, or to choose a root's name.
            A root is named after its key or attribute, such as `unet`, and one level further down
            after both, such as `pipe.unet` or `critics.0`.
        compiled: Whether to see the layers inside `torch.compile`. It affects code that Inductor
            compiles from now on, so make the handler before the model first runs.
        background: Whether another process writes the summary while training goes on. Python
            waits for it when it exits.

    Raises:
        TypeError: An argument has the wrong type.
        ModtimeError: A name is unusable or the folder cannot be written. Later failures only warn.
    """
    _check_worker_name(worker_name)
    for name, flag in (("use_gzip", use_gzip), ("compiled", compiled), ("background", background)):
        if flag not in (True, False):
            raise TypeError(f"{name} must be True or False, not {flag!r}")
    roots = named_roots(model)
    settings = HandlerSettings(
        writable_folder(dir_name), worker_name, use_gzip, compiled, background
    )
    return Handler(settings, roots)


class HandlerSettings(NamedTuple):
    folder: str
    worker_name: str | None = None
    use_gzip: bool = False
    compiled: bool = False
    background: bool = False


class Handler(Subscriber):
    """The callback that the profiler calls at the end of each cycle. Its failures only warn."""

    def __init__(
        self,
        settings: HandlerSettings,
        roots: dict[str, nn.Module],
        *,
        is_unpickled: bool = False,
        is_private: bool = False,
    ) -> None:
        super().__init__(roots, is_unpickled=is_unpickled, is_private=is_private)
        self._settings = settings
        if not is_remote(settings.folder):
            clear_leftovers(Path(settings.folder))
        if settings.compiled:
            with warning_on_failure(
                "The handler could not mark the layers inside torch.compile with this torch",
                "To see the time of each layer, profile the model without torch.compile.",
            ):
                mark_compiled_code()

    def __getstate__(self) -> tuple[HandlerSettings, dict[str, nn.Module]]:
        return self._settings, self.roots

    def __setstate__(self, state: tuple[HandlerSettings, dict[str, nn.Module]]) -> None:
        """Sets up the process that unpickles the handler, as making a handler there would."""
        Handler.__init__(self, *state, is_unpickled=True)

    def __call__(self, profiler: profile) -> None:
        with postponing_signal_exceptions():
            self.write(profiler, self.describe(profiler), self.worker_name())

    def describe(self, profiler: profile) -> ModuleTable | None:
        """Call this as soon as the cycle has ended, while its modules are still there."""
        with warning_on_failure(
            "The handler could not describe the model",
            "The trace is still written, but without the modules' classes and parameters.",
        ):
            if table := self.module_table(profiler):
                return msgspec.structs.replace(
                    table,
                    marks_compiled=bool(self._settings.compiled),
                    gloo_groups=groups_of_gloo_threads(),
                )
        return None

    def worker_name(self) -> str:
        return self._settings.worker_name or default_worker_name()

    def write(self, profiler: profile, table: ModuleTable | None, worker_name: str) -> WrittenCycle:
        folder, _, use_gzip, _, background = self._settings
        stem = f"{worker_name}.{time.time_ns()}"
        finish = partial(self._with_costs, profiler, table)
        return write_cycle(profiler, finish, folder, stem, use_gzip=use_gzip, background=background)

    def _with_costs(self, profiler: profile, table: ModuleTable | None) -> ModuleTable | None:
        if table is None or self.internals is None or is_any_profiler_running():
            return table
        with warning_on_failure(
            "The handler could not measure what recording costs", "Times are shown as recorded."
        ):
            return msgspec.structs.replace(table, costs=event_costs(profiler, self.internals))
        return table


def default_worker_name() -> str:
    name = f"{socket.gethostname()}_{os.getpid()}"
    if torch.distributed.is_available() and torch.distributed.is_initialized():
        return f"rank{torch.distributed.get_rank()}_{name}"
    return name


def _check_worker_name(name: object) -> None:
    if name is None:
        return
    if not isinstance(name, str):
        raise TypeError(f"worker_name must be a string, not {type(name).__name__}")
    if set(name) & set("/\\\0") or len(os.fsencode(name)) > _LONGEST_WORKER_BYTES:
        raise ModtimeError(
            f"worker_name {name!r} starts a file name, so it can have no slash and at most "
            f"{_LONGEST_WORKER_BYTES} bytes"
        )
