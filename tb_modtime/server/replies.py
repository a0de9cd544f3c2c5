"""What the routes send besides the views' results."""

import msgspec


class ListedRecording(msgspec.Struct, frozen=True):
    id: str
    run: str
    worker: str
    rank: int | None  # as far as the worker's name tells
    job: str | None  # equal for all workers that may be ranks of one job; None if it has no other
    cycle: int
    written_ms: int
    version: str  # changes whenever an answer about it may have, as when a capture arrives
    has_trace: bool
    is_unreadable: bool  # as far as the start of its files shows
    ledger: str | None  # the id of its process's, if `modtime run` made it


class ListedLedger(msgspec.Struct, frozen=True):
    id: str
    run: str
    worker: str
    began_ms: int
    version: str  # changes as the job goes on


class RecordingList(msgspec.Struct, frozen=True):
    folders: list[str]
    folder_to_record_in: str  # the first, by a name that holds in any working directory
    problems: list[str]  # why some folders could not be listed
    default: str | None  # an id
    recordings: list[ListedRecording]
    ledgers: list[ListedLedger]


class StillLoading(msgspec.Struct, frozen=True):
    """Sent with status 202."""

    progress: float | None  # the fraction of the trace that is read; None while it waits its turn
