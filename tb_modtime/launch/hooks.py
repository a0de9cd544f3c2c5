"""Starts the recorder when the script has imported torch, and reports when the script has ended."""

import atexit
import functools
import os
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import TYPE_CHECKING

from tb_modtime.launch_settings import VARIABLE, RunSettings, say

if TYPE_CHECKING:
    from tb_modtime.record.automatic.script import ScriptRecorder


@functools.cache  # both the `.pth` file and `sitecustomize` call it
def install() -> None:
    if VARIABLE not in os.environ:
        return
    settings = RunSettings.from_environment()
    if settings.first_process is None:
        settings = settings._replace(first_process=os.getpid(), started_ns=time.time_ns())
        os.environ.update(settings.as_environment())
    recorders: list[ScriptRecorder] = []

    def start_recorder() -> None:
        try:
            from tb_modtime.record.automatic.script import ScriptRecorder

            recorders.append(ScriptRecorder(settings))
        except Exception as error:
            say(f"The script runs without being recorded, as setting up raised {error!r}.")

    def report() -> None:
        # A launcher may have started one `modtime run` for each rank.
        if settings.is_first_process and os.environ.get("RANK", "0") == "0":
            from tb_modtime.launch.report import print_report

            is_bystander = settings.is_under_shell and (not recorders or sys.argv[0] == "-c")
            is_explained = is_bystander or any(each.has_explained for each in recorders)
            has_trained = any(each.has_trained for each in recorders)
            print_report(settings, is_explained=is_explained, has_trained=has_trained)

    sys.meta_path.insert(0, _AfterImport("torch", start_recorder))
    atexit.register(_keep_interrupt)  # the last to run
    atexit.register(report)


def _keep_interrupt() -> None:
    """After an unhandled Ctrl+C, Python ends itself with SIGINT, so that a shell's loop stops too.

    Before 3.13 it forgets that whenever source text is executed, as it is in our imports at exit.
    Executing text that raises the same exception makes it remember.
    """
    if getattr(sys, "last_type", None) is KeyboardInterrupt:
        with suppress(KeyboardInterrupt):
            exec("raise KeyboardInterrupt")


class _AfterImport:
    """A finder that leaves the work to the others, and calls a function once the module has run."""

    def __init__(self, name: str, function: Callable[[], None]) -> None:
        self._name, self._function = name, function

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name != self._name:
            return None
        others = (finder for finder in sys.meta_path if finder is not self)
        spec = next(filter(None, (finder.find_spec(name, path, target) for finder in others)), None)
        if spec is None or (loader := spec.loader) is None:
            return spec
        execute = loader.exec_module

        def execute_and_call(module: ModuleType) -> None:
            del vars(loader)["exec_module"]
            execute(module)
            sys.meta_path.remove(self)
            self._function()

        vars(loader)["exec_module"] = execute_and_call
        return spec
