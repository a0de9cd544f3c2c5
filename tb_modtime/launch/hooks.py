"""Starts the recorder when the script has imported torch, and reports when the script has ended."""

import atexit
import functools
import os
import sys
import time
from contextlib import suppress
from types import ModuleType
from typing import TYPE_CHECKING

from tb_modtime.after_import import after_import, expect_imports
from tb_modtime.launch_settings import VARIABLE, RunSettings, say
from tb_modtime.record.savers import SAVERS_BY_MODULE

if TYPE_CHECKING:
    from tb_modtime.record.automatic.script import ScriptRecorder


@functools.cache  # both the `.pth` file and `sitecustomize` call it
def install() -> None:
    if VARIABLE not in os.environ:
        return
    settings, began_ns = RunSettings.from_environment(), time.perf_counter_ns()
    if settings.first_process is None:
        settings = settings._replace(first_process=os.getpid(), started_ns=time.time_ns())
        os.environ.update(settings.as_environment())
    recorders: list[ScriptRecorder] = []

    def start_recorder(_torch: ModuleType) -> None:
        try:
            importing_since_ns = time.perf_counter_ns()
            from tb_modtime.record.automatic.script import ScriptRecorder

            setup_ns = time.perf_counter_ns() - importing_since_ns
            recorders.append(ScriptRecorder(settings, began_ns=began_ns, setup_ns=setup_ns))
        except Exception as error:
            say(f"The script runs without being recorded, as setting up raised {error!r}.")

    def report() -> None:
        # A launcher may have started one `modtime run` for each rank.
        if settings.is_first_process and os.environ.get("RANK", "0") == "0":
            from tb_modtime.launch.report import print_report

            is_bystander = settings.is_under_shell and (not recorders or sys.argv[0] == "-c")
            is_explained = is_bystander or any(each.has_explained for each in recorders)
            has_trained = any(each.has_trained for each in recorders)
            if not any(each.has_run_out for each in recorders):  # that is to be read last
                print_report(settings, is_explained=is_explained, has_trained=has_trained)

    expect_imports(SAVERS_BY_MODULE)  # one of them may be the first to import torch
    after_import({"torch": start_recorder})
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
