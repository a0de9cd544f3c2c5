"""A recording is one cycle of one worker: a trace, a summary, or both."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from tb_modtime.store.filesystem.access import look_for
from tb_modtime.store.filesystem.locations import File
from tb_modtime.trace.read import naming_failures

CAPTURE_FOLDER = "capture_traces"  # as SGLang and vLLM profiles have it


class CaptureSource(NamedTuple):
    file: File
    is_named: bool = False  # by the user, who must then hear if it cannot be read
    is_in_named_folder: bool = False  # the user must then hear if none of them holds a capture


class FoundLedger(NamedTuple):
    """Where it lies, as a listing found it."""

    id: str
    run: str
    worker: str
    began_ns: int  # its steps, since the epoch
    file: File


@dataclass(frozen=True)
class StoredRecording:
    """Where it lies, as a listing found it. None of it has been read."""

    id: str  # unique in a log directory, and the same from one listing to the next
    run: str
    worker: str
    cycle: int  # counts from 1 within the worker
    written_ns: int  # since the epoch
    trace: File | None
    summary: File | None
    captures: tuple[CaptureSource, ...] = ()  # set by `with_captures`, and used by `open_events`

    @property
    def files(self) -> list[File]:
        return [file for file in (self.trace, self.summary) if file]

    @property
    def location(self) -> str:
        return self.files[0].location

    @property
    def sources(self) -> object:
        """Compares equal for as long as opening the recording gives the same."""
        return self.trace, self.summary, self.captures

    @property
    def is_capture(self) -> bool:
        return CAPTURE_FOLDER in self.run.split("/")

    def as_it_is_now(self) -> "StoredRecording | None":
        """None if its files are gone."""
        with naming_failures(self.location):
            trace, summary = (
                file and look_for(file.location) for file in (self.trace, self.summary)
            )
        return replace(self, trace=trace, summary=summary) if trace or summary else None
