"""The entrance: a trace file becomes a `Trace`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from tb_modtime.errors import ModtimeError
from tb_modtime.trace.builder import TraceBuilder
from tb_modtime.trace.columns import Trace
from tb_modtime.trace.metadata import parse_metadata
from tb_modtime.trace.notes import Note, counted
from tb_modtime.trace.scan import Scanner
from tb_modtime.trace.source import Progress, UnreadableError, read_blocks


@contextmanager
def naming_failures(file_name: object) -> Iterator[None]:
    """Turns what can go wrong with a file into a `ModtimeError` that names it."""
    try:
        yield
    except UnreadableError as error:
        raise ModtimeError(f"{file_name}: {error}") from error
    except OSError as error:
        raise ModtimeError(f"{file_name}: {error.strerror or error}") from error
    except MemoryError as error:
        raise ModtimeError(f"{file_name}: there is not enough memory to open it") from error


def read_trace(path: Path) -> Trace:
    with naming_failures(path), path.open("rb") as file:
        return parse_trace(file, path.stat().st_size)


def parse_trace(file: BinaryIO, size: int, progress: Progress | None = None) -> Trace:
    """Reads in one pass, and never changes the file."""
    scanner = Scanner(read_blocks(file, size, progress))
    builder = TraceBuilder()
    for events in scanner:
        builder.add(events)
    if not builder.has_events:
        raise UnreadableError(
            "the file ends before its first event"
            if scanner.ends_early and not scanner.dropped
            else "not a profiler trace: it holds no events"
        )
    return builder.finish(parse_metadata(scanner.metadata), _damage_notes(scanner))


def _damage_notes(scanner: Scanner) -> Iterator[Note]:
    if scanner.repairs.count:
        places = counted(scanner.repairs.count, "place")
        yield Note("repaired", f"Repaired invalid JSON in {places}. The file is unchanged.")
    if scanner.dropped:
        events = counted(scanner.dropped, "event")
        yield Note("dropped_events", f"Left out {events} that could not be read.")
    if scanner.ends_early:
        yield Note("cut_off", "The file ends early. Times cover only the events before the cut.")
