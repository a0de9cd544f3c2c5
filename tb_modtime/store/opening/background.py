"""Opens recordings in the background, on demand, and remembers the last few.

A summary or a cached trace is opened on a thread. Any other trace is read by a worker, once however
many requests ask for it. If that worker dies or goes silent, only its file gets an error.
"""

import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future, wait
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Generic, TypeVar

from tb_modtime.analysis.joined.whole import WholeJob
from tb_modtime.attribute.events import Events
from tb_modtime.errors import ModtimeError
from tb_modtime.processes import Progress
from tb_modtime.processes.spare import SpareWorker
from tb_modtime.processes.worker import ProcessDiedError, call_in_process
from tb_modtime.settings import WORKERS
from tb_modtime.store.filesystem.locations import File
from tb_modtime.store.finding.stored import StoredRecording
from tb_modtime.store.opening.job import ReadJob, open_digest
from tb_modtime.store.opening.ranks import Question, RankReader
from tb_modtime.store.opening.reading import summary_in_worker, trace_in_worker
from tb_modtime.store.opening.recordings import open_events, open_summary
from tb_modtime.trace.columns import Trace
from tb_modtime.trace.read import naming_failures

Opened = TypeVar("Opened")
Read = Callable[[File], Any]

_PATIENCE_SECONDS = 5.0  # how long a queued load outlives its last request, and a failure stands
_POLL_SECONDS = 0.2
_SMALL_FILE_BYTES = 2 << 20  # these have a worker of their own, and do not queue behind large ones


@dataclass(frozen=True)
class Product(Generic[Opened]):
    """What is made of a recording, and how many of them are remembered."""

    open: Callable[[Sequence[StoredRecording], Read], Iterable[Opened]]
    read: Callable[[File, Progress], Any]  # for `open`, in a worker process
    size: Callable[[Opened], int]  # in any unit that grows with its memory
    most_kept: int
    largest_size: int  # of all that are kept


def _one_by_one(
    open_one: Callable[[StoredRecording, Read], Opened],
) -> Callable[[Sequence[StoredRecording], Read], Iterable[Opened]]:
    return lambda recordings, read: (open_one(recording, read) for recording in recordings)


def _open_events_with_calls(recording: StoredRecording, read: Callable[[File], Trace]) -> Events:
    """Lists the calls now, so that no request has to wait for that."""
    events = open_events(recording, read)
    with naming_failures(recording.location):
        _ = events.calls
    return events


SUMMARY = Product(
    open=_one_by_one(open_summary),
    read=summary_in_worker,
    size=lambda summary: len(summary.times.row) + len(summary.rows),
    most_kept=32,
    largest_size=2_000_000,
)
EVENTS = Product(
    open=_one_by_one(_open_events_with_calls),
    read=trace_in_worker,
    size=lambda events: len(events.trace.spans.name),
    most_kept=4,
    largest_size=1_000_000,
)
DIGESTS = Product(
    open=_one_by_one(open_digest),
    read=summary_in_worker,
    size=lambda _: 1,
    most_kept=4,
    largest_size=4096,
)
# The ranks of a job have workers of their own, which go on from one rank to the next.
_RANKS = RankReader(most_bytes_here=0)
GRAPHS = Product(
    open=lambda recordings, _: _RANKS.graphs(recordings),
    read=trace_in_worker,
    size=lambda _: 1,
    most_kept=4,
    largest_size=4096,
)


@lru_cache(maxsize=16)  # equal requests must find the same product
def answers_to(question: Question) -> Product[Any]:
    return replace(DIGESTS, open=lambda recordings, _: _RANKS.answers(question, recordings))


class _UnwantedError(Exception):
    """Unwinds the thread of a `Loading` that is set aside. It is never anyone's answer."""


class Loading(Generic[Opened]):
    """The opening of one version of some recordings, one after the other.

    If nobody waits for it while it queues for a worker, it is set aside. Waiting takes it up again
    where it stopped, so whoever holds one gets its answer, however late they ask.
    """

    def __init__(
        self,
        recordings: tuple[StoredRecording, ...],
        product: Product[Opened],
        slots: threading.Semaphore,
        spare: SpareWorker | None = None,
    ) -> None:
        self.product = product
        self.recordings = recordings
        self._opened: list[Opened] = []
        self.fraction_read: float | None = None  # None until a worker has taken it up
        self.result: Future[list[Opened]] = Future()
        self._slots = slots
        self._spare = spare
        self._retry_at = float("inf")
        self._worker_died = False
        self._has_answered = False
        self._thread: threading.Thread | None = None
        self._lock = threading.RLock()
        self._want()

    def wait(self, seconds: float | None) -> list[Opened] | None:
        """One for each recording, or None if it takes longer. Raises what opening raised."""
        deadline = time.monotonic() + (float("inf") if seconds is None else seconds)
        while True:
            self._want()
            left = deadline - time.monotonic()
            if wait([self.result], min(max(left, 0), _POLL_SECONDS)).done:
                self._has_answered = True
                return self.result.result()
            if left <= _POLL_SECONDS:
                return None

    def owes_an_answer(self) -> bool:
        return not self._has_answered and self._is_wanted()

    def should_run_again(self) -> bool:
        """A failure stands for a while, so that all who asked hear of it without another read."""
        return time.monotonic() > self._retry_at or (self._worker_died and self._has_answered)

    def is_set_aside(self) -> bool:
        with self._lock:
            has_thread = self._thread is not None and self._thread.is_alive()
            return not (has_thread or self.result.done())

    def size(self) -> int:
        """Only for one that is finished."""
        return 0 if self.result.exception() else sum(map(self.product.size, self._opened))

    def _is_wanted(self) -> bool:
        return time.monotonic() < self._wanted_at + _PATIENCE_SECONDS

    def _want(self) -> None:
        with self._lock:
            self._wanted_at = time.monotonic()
            if self.is_set_aside():
                self._thread = threading.Thread(target=self._run, daemon=True)
                self._thread.start()

    def _run(self) -> None:
        try:
            remaining = self.recordings[len(self._opened) :]
            for opened in self.product.open(remaining, self._read_in_worker):
                self._opened.append(opened)
                self.fraction_read = len(self._opened) / len(self.recordings)
            self.result.set_result(self._opened)
        except _UnwantedError:
            pass
        except Exception as error:
            self._retry_at = time.monotonic() + _PATIENCE_SECONDS
            self.result.set_exception(error)

    def _read_in_worker(self, file: File) -> object:
        def progress(done_bytes: int) -> None:
            part = min(done_bytes / max(file.size, 1), 1.0)
            self.fraction_read = (len(self._opened) + part) / len(self.recordings)

        while not self._slots.acquire(timeout=_POLL_SECONDS):
            if not self._is_wanted():
                raise _UnwantedError
        try:
            progress(0)
            call = self._spare.call if self._spare else call_in_process
            return call(self.product.read, file, progress=progress)
        except ProcessDiedError as error:
            self._worker_died = True
            raise ModtimeError(f"{file.location}: the process that read it {error}") from error
        finally:
            self._slots.release()


class Loader:
    """Thread-safe. Requests for the same recording share one `Loading`."""

    def __init__(self, spare: SpareWorker | None = None) -> None:
        self._spare = spare
        self._slots = threading.Semaphore(max(WORKERS.value, 1))
        self._small_slot = threading.Semaphore(1)
        self._loadings: OrderedDict[object, Loading[Any]] = OrderedDict()
        self._last_job: tuple[ReadJob, WholeJob] | None = None
        self._lock = threading.Lock()

    def whole_job(self, read: ReadJob) -> WholeJob:
        """The last one is remembered, as joining its ranks takes longer than most answers."""
        with self._lock:
            if not (self._last_job and self._last_job[0].is_same(read)):
                self._last_job = read, WholeJob(read.job, read.graphs)
            return self._last_job[1]

    def load(
        self, product: Product[Opened], *recordings: StoredRecording, or_earlier: bool = False
    ) -> Loading[Opened]:
        """`or_earlier` accepts one that is under way for an earlier version of the files.

        Without that, whoever polls for a growing file would start over each time and never finish.
        """
        key = (product, *(each.sources for each in recordings))
        with self._lock:
            for earlier in self._loadings.values() if or_earlier else ():
                is_alike = earlier.product is product and earlier.owes_an_answer()
                if is_alike and _locations(earlier.recordings) == _locations(recordings):
                    return earlier
            loading = self._loadings.pop(key, None)
            if loading is None or loading.should_run_again():
                traces = (recording.trace for recording in recordings)
                is_small = all(trace.size < _SMALL_FILE_BYTES for trace in traces if trace)
                slots = self._small_slot if is_small else self._slots
                loading = Loading(recordings, product, slots, self._spare)
            self._forget_old_ones(product)
            self._loadings[key] = loading
        return loading

    def _forget_old_ones(self, product: Product[Any]) -> None:
        """Products that are measured alike, such as the answers of ranks, share their room."""
        for key in [key for key, loading in self._loadings.items() if loading.is_set_aside()]:
            del self._loadings[key]
        size = 0
        finished = [
            (key, loading)
            for key, loading in reversed(self._loadings.items())
            if loading.product.size is product.size and loading.result.done()
        ]
        for count, (key, loading) in enumerate(finished, start=1):
            size += loading.size()
            if count > product.most_kept or size > product.largest_size:
                del self._loadings[key]


def _locations(recordings: tuple[StoredRecording, ...]) -> list[tuple[str, bool]]:
    return [(recording.location, bool(recording.captures)) for recording in recordings]
