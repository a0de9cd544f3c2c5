"""Decodes a large local file on several cores, each taking a stretch of its events."""

import threading
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial
from itertools import chain
from pathlib import Path

from tb_modtime.processes import ProcessDiedError, Progress, call_in_process
from tb_modtime.trace.builder import TraceBuilder
from tb_modtime.trace.scan import Envelope, Scanner
from tb_modtime.trace.source import UnreadableError
from tb_modtime.trace.stretches import Stretch, cut_into_stretches, read_stretch

_CLOSING = b"]}"


class _AbandonedError(Exception):
    pass


def scan_in_parallel(
    path: Path, size: int, progress: Progress
) -> tuple[TraceBuilder, Envelope] | None:
    """None if the file is not suited, or anything is amiss. One ordinary pass then settles it."""
    stretches = cut_into_stretches(path, size)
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
        return call_in_process(_scan, path, size, stretches[index], progress=partial(report, index))

    with ThreadPoolExecutor(len(stretches) - 1) as pool:
        others = [pool.submit(scan_elsewhere, index) for index in range(1, len(stretches))]
        try:
            builder, envelope = _scan(path, size, stretches[0], partial(report, 0))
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


def _scan(
    path: Path, size: int, stretch: Stretch, progress: Progress
) -> tuple[TraceBuilder, Envelope]:
    """Reads a stretch as if it were a trace of its own."""
    opening, closing = [b"["] * (stretch.start > 0), [_CLOSING] * (stretch.end is not None)
    scanner = Scanner(chain(opening, read_stretch(path, size, stretch, progress), closing))
    return TraceBuilder(scanner), scanner.envelope
