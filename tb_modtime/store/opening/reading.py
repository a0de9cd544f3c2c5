"""Reads a whole trace, local or remote, and leaves its columns in the cache."""

from concurrent import futures
from contextlib import ExitStack, closing
from pathlib import Path

from tb_modtime.attribute.summarize.summary import summarize
from tb_modtime.model.summary import Summary
from tb_modtime.processes import Progress
from tb_modtime.store.files.cache import cache_trace
from tb_modtime.store.filesystem import remote
from tb_modtime.store.filesystem.access import look_for
from tb_modtime.store.filesystem.locations import File, is_remote
from tb_modtime.trace.columns import Trace
from tb_modtime.trace.read import naming_failures, parse_trace, read_trace


def read_and_cache(file: File, progress: Progress) -> Trace:
    with naming_failures(file.location):
        trace = _read(file, progress)
        _cache_if_unchanged(file, trace)
        return trace


def summarize_trace(file: File, progress: Progress) -> Summary:
    """Reads the whole trace, and leaves its columns in the cache.

    They are written while the summary is made, and are there for the request that follows it.
    """
    with naming_failures(file.location), ExitStack() as afterwards:
        trace = _read(file, progress)
        try:
            writer = afterwards.enter_context(futures.ThreadPoolExecutor(1))
            afterwards.callback(writer.submit(_cache_if_unchanged, file, trace).result)
        except RuntimeError:  # no thread can start: memory is short, or Python is exiting
            _cache_if_unchanged(file, trace)
        return summarize(trace)


def _read(file: File, progress: Progress) -> Trace:
    if not is_remote(file.location):
        return read_trace(Path(file.location), progress, parallel=True)
    with closing(remote.Reader(file.location)) as reader:
        return parse_trace(reader, file.size, progress)


def _cache_if_unchanged(file: File, trace: Trace) -> None:
    if look_for(file.location) == file:  # else it was still being written
        cache_trace(file, trace)
