"""A recording is one cycle of one worker: a trace, a summary, or both."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import msgspec

from tb_modtime.analysis.summary import Summary, summarize
from tb_modtime.errors import ModtimeError
from tb_modtime.store.summaries import read_summary
from tb_modtime.trace.notes import Note
from tb_modtime.trace.read import read_trace

_IDLE_RECORDINGS_TO_SKIP = 64


@dataclass(frozen=True)
class File:
    """Compares equal for as long as the file is unchanged."""

    path: Path
    size: int
    modified_ns: int


@dataclass(frozen=True)
class Recording:
    id: str  # unique in a log directory, and the same from one listing to the next
    run: str
    worker: str
    cycle: int  # counts from 1 within the worker
    written_ns: int  # since the epoch
    trace: File | None
    summary: File | None

    @property
    def path(self) -> Path:
        file = self.trace or self.summary
        assert file is not None
        return file.path

    @property
    def version(self) -> str:
        """Changes when either file does."""
        files = (self.trace, self.summary)
        return "-".join(f"{file.size:x}.{file.modified_ns:x}" for file in files if file)


def open_recording(recording: Recording) -> Summary:
    """Uses the summary if it is sound and fits the trace. Otherwise reads the trace."""
    trace = recording.trace
    if recording.summary is None:
        return summarize(read_trace(recording.path))
    try:
        summary = read_summary(recording.summary.path)
    except ModtimeError as error:
        if trace is None:
            raise
        problem = str(error)
    else:
        if trace is None or summary.trace_bytes in (None, trace.size):
            return summary
        problem = f"{recording.summary.path}: the trace has changed since this summary was written"
    summary = summarize(read_trace(trace.path))
    note = Note("summary_ignored", f"{problem}. The trace was read instead.")
    return msgspec.structs.replace(summary, notes=[note, *summary.notes])


def default_recording(recordings: Sequence[Recording]) -> Recording:
    """The newest, passing over those whose summary says that nothing ran. Opens no trace.

    A loop that ends right after `prof.step()` can leave such a cycle behind.
    """
    newest_first = sorted(recordings, key=lambda recording: -recording.written_ns)
    for recording in newest_first[:_IDLE_RECORDINGS_TO_SKIP]:
        if recording.summary is None:
            return recording
        with suppress(ModtimeError):
            if all(step.idle for step in read_summary(recording.summary.path).steps):
                continue
        return recording
    return newest_first[0]
