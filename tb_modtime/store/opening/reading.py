"""Reads a whole trace, local or remote, and leaves its columns in the cache."""

from collections.abc import Callable, Iterable, Iterator
from concurrent import futures
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, nullcontext
from pathlib import Path
from typing import Any

from tb_modtime.attribute.summarize.summary import summarize
from tb_modtime.model.summary import Summary
from tb_modtime.processes import Progress, no_progress
from tb_modtime.store.files.cache import cache_trace
from tb_modtime.store.filesystem import remote
from tb_modtime.store.filesystem.access import look_for
from tb_modtime.store.filesystem.locations import File, is_remote
from tb_modtime.store.opening.head_start import HeadStart
from tb_modtime.trace.columns import Trace
from tb_modtime.trace.parallel import ParallelScan, dismiss_waiting_helpers
from tb_modtime.trace.read import naming_failures, parse_trace, read_trace

Watch = Callable[[File], AbstractContextManager[Progress]]  # is open while the file is read
Count = Callable[[Iterable[Any], int], Iterable[Any]]  # gets a job's ranks as they are read


class TraceReader:
    """Reads traces in this process."""

    def __init__(
        self,
        watch: Watch = lambda _: nullcontext(no_progress),
        head_start: HeadStart | None = None,
        *,
        remembers: bool = False,
        count: Count = lambda items, _: items,
        has_workers: bool = True,
    ) -> None:
        """If it `remembers`, it reads no file twice, which a pipe would not allow.

        Without workers it also reads all ranks of a job here, as a process that is exiting must.
        """
        self._watch, self._head_start, self._remembers = watch, head_start, remembers
        self.count, self.has_workers = count, has_workers
        self._remembered: dict[File, Trace] = {}

    def trace(self, file: File) -> Trace:
        with self._while_caching(file) as trace:
            return trace

    def summary(self, file: File) -> Summary:
        with self._while_caching(file) as trace:
            return summarize(trace)

    @contextmanager
    def _while_caching(self, file: File) -> Iterator[Trace]:
        """The columns are written while the caller works, and are there when it is done."""
        with naming_failures(file.location), ExitStack() as afterwards:
            if (trace := self._remembered.get(file)) is None:
                with self._watch(file) as progress:
                    trace = self._read(file, progress)
                if self._remembers:
                    self._remembered[file] = trace
                try:
                    writer = afterwards.enter_context(futures.ThreadPoolExecutor(1))
                    afterwards.callback(writer.submit(_cache_if_unchanged, file, trace).result)
                except RuntimeError:  # no thread can start: memory is short, or Python is exiting
                    _cache_if_unchanged(file, trace)
            yield trace

    def _read(self, file: File, progress: Progress) -> Trace:
        if is_remote(file.location):
            with closing(remote.Reader(file.location)) as reader:
                return parse_trace(reader, file.size, progress)
        path, ahead = Path(file.location), self._head_start
        scan = ahead.scan if ahead and ahead.file == file else ParallelScan(path, file.size)
        with closing(scan):
            return read_trace(path, progress, scan)


def trace_in_worker(file: File, progress: Progress) -> Trace:
    with reader_of_a_worker(progress) as reader:
        return reader.trace(file)


def summary_in_worker(file: File, progress: Progress) -> Summary:
    with reader_of_a_worker(progress) as reader:
        return reader.summary(file)


@contextmanager
def reader_of_a_worker(progress: Progress) -> Iterator[TraceReader]:
    try:
        yield TraceReader(lambda _: nullcontext(progress))
    finally:
        dismiss_waiting_helpers()


def _cache_if_unchanged(file: File, trace: Trace) -> None:
    if look_for(file.location) == file:  # else it was still being written
        cache_trace(file, trace)
