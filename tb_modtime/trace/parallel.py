"""Decodes a large plain file on several cores, each taking a stretch of its events."""

import os
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial
from itertools import chain
from pathlib import Path

from tb_modtime.processes import ProcessDiedError, Progress, call_in_process
from tb_modtime.settings import TRACE_SIZE, WORKERS
from tb_modtime.trace import source
from tb_modtime.trace.boundaries import likely_gaps
from tb_modtime.trace.builder import TraceBuilder
from tb_modtime.trace.scan import Envelope, Scanner
from tb_modtime.trace.source import UnreadableError

SMALLEST_STRETCH_BYTES = 64 << 20  # below this, starting a process eats most of the gain
_SEARCH_BYTES = 1 << 20
_CLOSING = b"]}"


class _AbandonedError(Exception):
    pass


def scan_in_parallel(
    path: Path, size: int, progress: Progress
) -> tuple[TraceBuilder, Envelope] | None:
    """None if the file is not suited, or anything is amiss. One ordinary pass then settles it."""
    stretches = _stretches(path, size)
    if len(stretches) < 2:
        return None
    done = [0] * len(stretches)
    abandoned = threading.Event()

    def report(index: int, done_bytes: int) -> None:
        if abandoned.is_set():
            raise _AbandonedError
        done[index] = done_bytes
        if index == 0:  # the caller's own thread
            progress(sum(done))

    def scan_elsewhere(index: int) -> tuple[TraceBuilder, Envelope]:
        start, end = stretches[index]
        return call_in_process(_scan, path, start, end, size, progress=partial(report, index))

    with ThreadPoolExecutor(len(stretches) - 1) as pool:
        others = [pool.submit(scan_elsewhere, index) for index in range(1, len(stretches))]
        try:
            builder, envelope = _scan(path, *stretches[0], size, partial(report, 0))
            while others:
                # Closed by our own bracket and with nothing dropped: the cut was between events.
                if envelope.tail != _CLOSING[1:] or envelope.dropped:
                    return None
                while not wait(others[:1], timeout=0.1).done:
                    progress(sum(done))
                next_builder, next_envelope = others.pop(0).result()
                builder.extend(next_builder)
                envelope = envelope.followed_by(next_envelope)
        except (UnreadableError, ProcessDiedError, OSError):
            return None
        finally:
            abandoned.set()
    return builder, envelope


def _stretches(path: Path, size: int) -> list[tuple[int, int]]:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    count = min(size // SMALLEST_STRETCH_BYTES, WORKERS.value, cores or 1)
    if count < 2 or size > TRACE_SIZE.value:
        return []
    stretches, start = [], 0
    with path.open("rb") as file:
        if file.read(64).lstrip()[:1] not in (b"{", b"["):  # compressed, or with a byte order mark
            return []
        for index in range(1, count):
            offset = file.seek(max(size * index // count, start))
            if gaps := likely_gaps(file.read(_SEARCH_BYTES)):
                stretches.append((start, offset + gaps[0][0]))
                start = offset + gaps[0][1]
    return [*stretches, (start, size)]


def _scan(
    path: Path, start: int, end: int, size: int, progress: Progress
) -> tuple[TraceBuilder, Envelope]:
    """Reads a stretch as if it were a trace of its own."""

    def blocks() -> Iterator[bytes]:
        with path.open("rb") as file:
            file.seek(start)
            while block := file.read(min(source.BLOCK_BYTES, end - file.tell())):
                yield block
                progress(file.tell() - start)

    scanner = Scanner(chain([b"["] * (start > 0), blocks(), [_CLOSING] * (end < size)))
    return TraceBuilder(scanner), scanner.envelope
