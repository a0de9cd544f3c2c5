"""Opens recordings in the background, on demand, and remembers the last few."""

import threading
import time
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import Future, wait
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from tb_modtime.errors import ModtimeError
from tb_modtime.processes import ProcessDiedError, Progress, call_in_process
from tb_modtime.settings import WORKERS
from tb_modtime.store.files import File
from tb_modtime.store.peers import open_digest
from tb_modtime.store.recordings import (
    Recording,
    open_events,
    open_recording,
    read_and_cache,
    summarize_trace,
)

Opened = TypeVar("Opened")

_PATIENCE_SECONDS = 5.0  # how long a queued job outlives its last request, and a failure stands
_POLL_SECONDS = 0.2
_SMALL_FILE_BYTES = 2 << 20  # these have a worker of their own, and do not queue behind large ones


@dataclass(frozen=True)
class Product(Generic[Opened]):
    """What a job makes of a recording, and how many of them are remembered."""

    open: Callable[[Recording, Callable[[File], Any]], Opened]
    read: Callable[[File, Progress], Any]  # for `open`, in a worker process
    rows: Callable[[Opened], int]
    most_jobs: int
    most_rows: int


SUMMARY = Product(
    open_recording, summarize_trace, lambda it: len(it.cells.owner) + len(it.modules), 32, 2_000_000
)
EVENTS = Product(open_events, read_and_cache, lambda it: len(it.trace.spans.name), 4, 1_000_000)
DIGESTS = Product(open_digest, summarize_trace, lambda _: 1, 4, 4096)


class _UnwantedError(Exception):
    pass


class Job(Generic[Opened]):
    """The opening of one version of some recordings, one after the other."""

    def __init__(
        self,
        recordings: tuple[Recording, ...],
        product: Product[Opened],
        slots: threading.Semaphore,
    ) -> None:
        self.product = product
        self.recordings = recordings
        self._opened: list[Opened] = []
        self.fraction_read: float | None = None  # None until a worker has taken it up
        self.result: Future[list[Opened]] = Future()
        self._slots = slots
        self._wanted_at = time.monotonic()
        self._retry_at = float("inf")
        self._worker_died = False
        self._has_answered = False
        threading.Thread(target=self._run, daemon=True).start()

    def wait(self, seconds: float | None) -> list[Opened] | None:
        """One for each recording, or None if it takes longer. Raises what opening raised."""
        deadline = time.monotonic() + (float("inf") if seconds is None else seconds)
        while True:
            self._wanted_at = time.monotonic()
            left = deadline - self._wanted_at
            if wait([self.result], min(max(left, 0), _POLL_SECONDS)).done:
                self._has_answered = True
                return self.result.result()
            if left <= _POLL_SECONDS:
                return None

    def owes_an_answer(self) -> bool:
        return not self._has_answered and time.monotonic() < self._wanted_at + _PATIENCE_SECONDS

    def should_run_again(self) -> bool:
        """A failure stands for a while, so that all who asked hear of it without another read."""
        return time.monotonic() > self._retry_at or (self._worker_died and self._has_answered)

    def rows(self) -> int:
        return 0 if self.result.exception() else sum(map(self.product.rows, self._opened))

    def _run(self) -> None:
        try:
            for recording in self.recordings:
                self._opened.append(self.product.open(recording, self._read_in_worker))
                self.fraction_read = len(self._opened) / len(self.recordings)
            self.result.set_result(self._opened)
        except Exception as error:
            is_unwanted = isinstance(error, _UnwantedError)
            self._retry_at = 0 if is_unwanted else time.monotonic() + _PATIENCE_SECONDS
            self.result.set_exception(error)

    def _read_in_worker(self, file: File) -> object:
        def progress(done_bytes: int) -> None:
            part = min(done_bytes / max(file.size, 1), 1.0)
            self.fraction_read = (len(self._opened) + part) / len(self.recordings)

        while not self._slots.acquire(timeout=_POLL_SECONDS):
            if time.monotonic() > self._wanted_at + _PATIENCE_SECONDS:
                raise _UnwantedError("the request was given up; ask again")
        try:
            progress(0)
            return call_in_process(self.product.read, file, progress=progress)
        except ProcessDiedError as error:
            self._worker_died = True
            raise ModtimeError(f"{file.location}: the process that read it {error}") from error
        finally:
            self._slots.release()


class Jobs:
    """Thread-safe. Requests for the same recording share one job."""

    def __init__(self) -> None:
        self._slots = threading.Semaphore(max(WORKERS.value, 1))
        self._small_slot = threading.Semaphore(1)
        self._jobs: OrderedDict[object, Job[Any]] = OrderedDict()
        self._lock = threading.Lock()

    def job_for(
        self, product: Product[Opened], *recordings: Recording, or_earlier: bool = False
    ) -> Job[Opened]:
        """`or_earlier` accepts a job under way for an earlier version of the files.

        Without that, whoever polls for a growing file would start over each time and never finish.
        """
        key = (product, *((it.trace, it.summary) for it in recordings))
        locations = [it.location for it in recordings]
        with self._lock:
            for earlier in self._jobs.values() if or_earlier else ():
                is_alike = earlier.product is product and earlier.owes_an_answer()
                if is_alike and [it.location for it in earlier.recordings] == locations:
                    return earlier
            job = self._jobs.pop(key, None)
            if job is None or job.should_run_again():
                is_small = all(it.trace.size < _SMALL_FILE_BYTES for it in recordings if it.trace)
                job = Job(recordings, product, self._small_slot if is_small else self._slots)
            self._forget_old_jobs(product)
            self._jobs[key] = job
        return job

    def _forget_old_jobs(self, product: Product[Any]) -> None:
        rows = 0
        finished = [
            (key, job)
            for key, job in reversed(self._jobs.items())
            if job.product is product and job.result.done()
        ]
        for count, (key, job) in enumerate(finished, start=1):
            rows += job.rows()
            if count > product.most_jobs or rows > product.most_rows:
                del self._jobs[key]
