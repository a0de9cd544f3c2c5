"""The entrance: a trace file becomes a `Trace`."""

from collections.abc import Iterator
from pathlib import Path

from tb_modtime.errors import ModtimeError
from tb_modtime.trace.builder import TraceBuilder
from tb_modtime.trace.columns import Trace
from tb_modtime.trace.metadata import parse_metadata
from tb_modtime.trace.notes import Note, counted
from tb_modtime.trace.scan import Scanner
from tb_modtime.trace.source import UnreadableError, read_blocks


def read_trace(path: Path) -> Trace:
    """Reads in one pass and never changes the file. Any failure is a `ModtimeError`."""
    try:
        with path.open("rb") as file:
            scanner = Scanner(read_blocks(file))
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
    except UnreadableError as error:
        raise ModtimeError(f"{path}: {error}") from error
    except OSError as error:
        raise ModtimeError(f"{path}: {error.strerror or error}") from error


def _damage_notes(scanner: Scanner) -> Iterator[Note]:
    if scanner.repaired:
        places = counted(scanner.repaired, "place")
        yield Note("repaired", f"Repaired invalid JSON in {places}. The file is unchanged.")
    if scanner.dropped:
        events = counted(scanner.dropped, "event")
        yield Note("dropped_events", f"Left out {events} that could not be read.")
    if scanner.ends_early:
        yield Note("cut_off", "The file ends early. Times cover only the events before the cut.")
