"""Keeps one worker started ahead of need, so that a call does not wait for Python's imports."""

import threading
import weakref
from collections.abc import Callable
from contextlib import suppress

from tb_modtime.processes import Progress
from tb_modtime.processes.worker import Returned, Worker, call_in_process


class SpareWorker:
    """Thread-safe. A worker still serves only one call, so all its memory is given back.

    The one that is waiting ends when this object is freed, or this process ends in any way.
    One that is at work ends at its next report of progress, or when its call is done.
    """

    def __init__(self, preparation: str) -> None:
        """`preparation` names the function that a worker runs ahead, as `module:function`."""
        self._preparation = preparation
        self._waiting: Worker | None = None
        self._lock = threading.Lock()
        self._replenish()

    def call(
        self, function: Callable[..., Returned], *arguments: object, progress: Progress
    ) -> Returned:
        """Like `call_in_process`. The next spare starts afterwards, to leave the cores to this."""
        try:
            return call_in_process(function, *arguments, progress=progress, worker=self._take())
        finally:
            self._replenish()

    def _take(self) -> Worker | None:
        with self._lock:
            worker, self._waiting = self._waiting, None
            if worker:
                self._closing.detach()  # the call closes it
        if worker and not worker.is_alive():  # no trace is to blame for that
            worker.close()
            return None
        return worker

    def _replenish(self) -> None:
        # If no process can be started now, the next call tries for itself and reports the failure.
        with self._lock, suppress(OSError):
            if not self._waiting:
                self._waiting = Worker(self._preparation)
                self._closing = weakref.finalize(self, self._waiting.close)
