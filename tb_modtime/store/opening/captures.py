"""Reads the captures of CUDA graphs from other files than the trace that replays them."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from tb_modtime.attribute.attribution import attribute
from tb_modtime.attribute.cuda_graphs.captures import BEGIN_CAPTURE, CaptureFile
from tb_modtime.errors import ModtimeError, readable
from tb_modtime.processes import no_progress
from tb_modtime.store.files.cache import cached_trace
from tb_modtime.store.filesystem.access import open_file
from tb_modtime.store.filesystem.locations import File
from tb_modtime.store.finding.stored import CaptureSource
from tb_modtime.trace.columns import Trace
from tb_modtime.trace.read import naming_failures
from tb_modtime.trace.source import read_blocks


def read_captures(
    sources: Sequence[CaptureSource], rank: int | None, read: Callable[[File], Trace]
) -> Iterator[CaptureFile]:
    """Passes over the files of other ranks, which may run other layers with the same kernels."""
    for file, is_named, is_in_named_folder in sources:
        try:
            with naming_failures(file.location):
                if not is_named and not _mentions_a_capture(file):
                    if is_in_named_folder:
                        yield CaptureFile(readable(file.name), [])
                    continue
                trace = cached_trace(file) or read(file)
                ranks = {rank, trace.environment.rank} - {None}
                if is_named or len(ranks) < 2:
                    yield CaptureFile(readable(file.name), attribute(trace).captures)
        except ModtimeError as error:
            if is_named:
                raise
            problem = str(error).removeprefix(f"{file.location}: ")
            yield CaptureFile(readable(file.name), [], readable(problem))


@lru_cache(maxsize=4096)
def _mentions_a_capture(file: File) -> bool:
    """Searching the bytes is far quicker than reading the trace."""
    word, tail = BEGIN_CAPTURE.encode(), b""
    with open_file(file) as reader:
        for block in read_blocks(reader, file.size, no_progress):
            text = tail + block
            if word in text:
                return True
            tail = text[-len(word) :]
    return False
