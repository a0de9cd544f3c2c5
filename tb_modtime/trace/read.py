"""The entrance: a trace file becomes a `Trace`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tb_modtime.errors import ModtimeError
from tb_modtime.processes import Progress, no_progress
from tb_modtime.trace.builder import TraceBuilder
from tb_modtime.trace.columns import Trace
from tb_modtime.trace.metadata import parse_metadata
from tb_modtime.trace.notes import Note, counted
from tb_modtime.trace.parallel import scan_in_parallel
from tb_modtime.trace.scan import Envelope, Scanner
from tb_modtime.trace.source import Readable, UnreadableError, read_blocks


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


def read_trace(path: Path, progress: Progress = no_progress, *, parallel: bool = False) -> Trace:
    """Reads a local file, which it never changes. `parallel` allows it to start processes."""
    with naming_failures(path), path.open("rb") as file:
        size = path.stat().st_size
        scanned = scan_in_parallel(path, size, progress) if parallel else None
        return _finish(*scanned) if scanned else parse_trace(file, size, progress)


def parse_trace(
    file: Readable, size: int, progress: Progress, *, for_summary_only: bool = False
) -> Trace:
    """`for_summary_only` is quicker, and right only for a trace with markers."""
    scanner = Scanner(read_blocks(file, size, progress), skips_python_frames=for_summary_only)
    return _finish(TraceBuilder(scanner, for_summary_only=for_summary_only), scanner.envelope)


def _finish(builder: TraceBuilder, envelope: Envelope) -> Trace:
    if not builder.has_events:
        raise UnreadableError(
            "the file ends before its first event"
            if envelope.ends_early and not envelope.dropped
            else "not a profiler trace: it holds no events"
        )
    return builder.finish(parse_metadata(envelope.metadata), _damage_notes(envelope))


def _damage_notes(envelope: Envelope) -> Iterator[Note]:
    if envelope.repaired:
        places = counted(envelope.repaired, "place")
        yield Note("repaired", f"Repaired invalid JSON in {places}. The file is unchanged.")
    if envelope.dropped:
        events = counted(envelope.dropped, "event")
        yield Note("dropped_events", f"Left out at least {events} that could not be read.")
    if b'"traceEvents"' in (envelope.tail or b""):
        yield Note("several_traces", "The file holds several traces. Only the first was read.")
    if envelope.ends_early:
        yield Note(
            "cut_off", "The file ends early. Any step may lack events, so times can be too low."
        )
