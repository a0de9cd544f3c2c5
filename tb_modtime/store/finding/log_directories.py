"""The recordings of a server's log directories."""

import threading
import time
from collections.abc import Iterable
from dataclasses import dataclass, field

from tb_modtime.errors import ModtimeError, readable
from tb_modtime.store.finding.discovery import find_recordings_and_ledgers
from tb_modtime.store.finding.ledgers import LedgerIndex
from tb_modtime.store.finding.stored import FoundLedger, StoredRecording
from tb_modtime.store.finding.versions import Versions


@dataclass(frozen=True)
class Listing:
    started_at: float = float("-inf")
    recordings: dict[str, StoredRecording] = field(default_factory=dict)
    ledgers: dict[str, FoundLedger] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)  # of the folders that could not be listed


class LogDirectories:
    """Thread-safe. Recordings are only ever looked up in the listing, so an id is never a path."""

    def __init__(self, folders: dict[str, str]) -> None:
        self.versions = Versions()
        self._folders = folders
        self._listing = Listing()
        self._lock = threading.Lock()

    def list(self) -> Listing:
        """As of now. Requests that queue up behind one scan share the next."""
        asked_at = time.monotonic()
        with self._lock:
            if self._listing.started_at <= asked_at:
                listing = Listing(time.monotonic())
                for name, root in self._folders.items():
                    try:
                        recordings, ledgers = find_recordings_and_ledgers(root, name)
                    except ModtimeError as error:
                        listing.problems.append(readable(str(error)))
                    else:
                        listing.recordings.update((each.id, each) for each in recordings)
                        listing.ledgers.update((each.id, each) for each in ledgers)
                self.versions.search_again(listing.recordings)
                self._listing = listing
            return self._listing

    def last_listed(self) -> Iterable[StoredRecording]:
        return self._listing.recordings.values()

    def find_ledger(self, ledger_id: str) -> FoundLedger | None:
        return self._listing.ledgers.get(ledger_id) or self.list().ledgers.get(ledger_id)

    def ledger_of(self, recording: StoredRecording) -> FoundLedger | None:
        listed = LedgerIndex(self._listing.ledgers.values()).of(recording)
        return listed or LedgerIndex(self.list().ledgers.values()).of(recording)

    def find(self, recording_id: str) -> StoredRecording | None:
        listed = self._listing.recordings.get(recording_id)
        if current := listed and listed.as_it_is_now():
            return current
        listed = self.list().recordings.get(recording_id)
        return listed and listed.as_it_is_now()
