"""Hands a trace to another process, which summarises and uploads it while training goes on.

That process is not our child, because `os.wait()` would return it to the script. It has a low
priority, and finishes even if the script is killed. At most two run at once, and then the next
cycle waits for one. A failure gives its warning at the next cycle, or at exit.
"""

import atexit
import os
import subprocess
from contextlib import suppress
from pathlib import Path

from tb_modtime.launch_settings import VARIABLE
from tb_modtime.processes.starting import start_python
from tb_modtime.record.destination import WrittenCycle, keep_failed_upload, upload_staged
from tb_modtime.record.warn import warn
from tb_modtime.store.filesystem.locations import is_remote
from tb_modtime.store.writing.summary_worker import WorkerReport

WITHOUT_SUMMARY = "It opens without a summary, and `modtime summarize` can write one later."

_MAIN = "tb_modtime.store.writing.summary_worker:main"
_MOST_WORKERS = 2
_LONGEST_WAIT_SECONDS = 600  # for one worker
_GLANCE_SECONDS = 0.001


class _Worker:
    def __init__(self, trace: Path, url: str, written: WrittenCycle) -> None:
        self._trace, self._url, self._written = trace, url, written
        self._output: bytes | None = None
        environment = {name: value for name, value in os.environ.items() if name != VARIABLE}
        self._starter = start_python(_MAIN, str(trace), url, detached=True, environment=environment)

    def has_ended(self, wait_seconds: float = _GLANCE_SECONDS) -> bool:
        """The worker holds the other end of the starter's pipe."""
        if self._output is None:
            with suppress(subprocess.TimeoutExpired):
                self._output, _ = self._starter.communicate(timeout=wait_seconds)
        return self._output is not None

    def conclude(self) -> None:
        """Waits for it, warns of what failed, and tells its cycle whether that was uploaded."""
        if not self.has_ended(_LONGEST_WAIT_SECONDS):
            warn(f"Another process is still working on {self._trace}. It is no longer waited for.")
            return
        report = WorkerReport.read(self._output or b"")
        if cause := report.summary_failure if report else "its process ended early":
            warn(
                f"The handler could not summarise {self._trace}, but the trace is kept: "
                f"{cause.rstrip('.')}. {WITHOUT_SUMMARY}"
            )
        if not self._url:
            return
        if report is None:
            upload_staged(self._trace.parent, self._url, self._written)
        elif report.upload_failure:
            keep_failed_upload(self._trace.parent, self._url, report.upload_failure, self._written)
        else:
            self._written.state = "stored"


_workers: list[_Worker] = []


def can_work_in_background() -> bool:
    """Not as a container's first process, which becomes the parent of every orphan."""
    return os.getpid() != 1


def has_room_for_a_worker() -> bool:
    return len(_workers) < _MOST_WORKERS


def summarize_in_background(trace: Path, destination: str, written: WrittenCycle) -> None:
    """For a remote destination, the trace lies in a staging folder that is then the worker's.

    Without room for another worker, it first waits for the oldest.
    """
    conclude_ended_workers()
    if not has_room_for_a_worker():
        _workers.pop(0).conclude()
    _workers.append(_Worker(trace, destination if is_remote(destination) else "", written))


def conclude_ended_workers() -> None:
    for worker in [worker for worker in _workers if worker.has_ended()]:
        _workers.remove(worker)
        worker.conclude()


@atexit.register
def wait_for_summaries() -> None:
    while _workers:
        _workers.pop(0).conclude()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_workers.clear)
