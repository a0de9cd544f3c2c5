"""Reads a trace file into a `Trace`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tb_modtime.errors import ModtimeError
from tb_modtime.notes.note import Note
from tb_modtime.processes import Progress, no_progress
from tb_modtime.trace.builder import build_trace
from tb_modtime.trace.collective_kernels import is_collective_kernel
from tb_modtime.trace.columns import Trace
from tb_modtime.trace.dialects import is_collective
from tb_modtime.trace.families import is_counted_from_details
from tb_modtime.trace.gathering.spans import Gathered
from tb_modtime.trace.metadata import parse_metadata
from tb_modtime.trace.parallel import ParallelScan
from tb_modtime.trace.scan import Envelope, Scanner
from tb_modtime.trace.source import NotATraceError, Readable, UnreadableError, read_blocks
from tb_modtime.wording import counted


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
        raise ModtimeError(
            f"{file_name}: there is not enough memory to open it; free some, or record fewer steps"
        ) from error


def read_trace(
    path: Path, progress: Progress = no_progress, begun: ParallelScan | None = None
) -> Trace:
    """Reads a local file, which it never changes. `begun` is a scan of it that is under way."""
    with naming_failures(path), path.open("rb") as file:
        if begun and (scanned := begun.finish(progress)):
            return _finish(*scanned)
        return parse_trace(file, path.stat().st_size, progress)


def parse_trace(
    file: Readable, size: int, progress: Progress, *, for_summary_only: bool = False
) -> Trace:
    """Reads an open file of `size` bytes in one pass.

    `for_summary_only` saves time by skipping most details.
    """
    scanner = Scanner(read_blocks(file, size, progress))
    gathered = Gathered(scanner, _summary_needs_details if for_summary_only else None)
    return _finish(gathered, scanner.envelope)


def _summary_needs_details(name: str) -> bool:
    return is_counted_from_details(name) or is_collective(name) or is_collective_kernel(name)


def _finish(gathered: Gathered, envelope: Envelope) -> Trace:
    if not gathered.has_events:
        if envelope.ends_early and not envelope.dropped:
            raise UnreadableError(
                "the file ends before its first event; if it is being written, try again later"
            )
        raise NotATraceError("it holds no events")
    return build_trace(gathered, parse_metadata(envelope.metadata), _damage_notes(envelope))


def _damage_notes(envelope: Envelope) -> Iterator[Note]:
    if envelope.repaired:
        message = (
            f"The trace has invalid JSON in {counted(envelope.repaired, 'place')}, which was "
            "repaired while reading. The file itself is unchanged."
        )
        yield Note("repaired", message)
    if envelope.dropped:
        message = (
            f"At least {counted(envelope.dropped, 'event')} could not be read. Such events are "
            "left out, so times can be too low."
        )
        yield Note("dropped_events", message)
    if b'"traceEvents"' in (envelope.tail or b""):
        message = (
            "The file holds several traces, and only the first was read. To see the others, save "
            "each in a file of its own."
        )
        yield Note("several_traces", message)
    if envelope.ends_early:
        message = (
            "The file ends early. Any step may lack events, so times can be too low. If the file "
            "is still being written or copied, open it again later."
        )
        yield Note("cut_off", message)
