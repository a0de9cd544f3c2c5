"""The version of each recording in a server. The tab asks again whenever one changes."""

import threading
import uuid
from collections import Counter
from collections.abc import Mapping

from tb_modtime.store.finding.captures import CaptureSearch, Searched
from tb_modtime.store.finding.stored import StoredRecording


class Versions:
    """Thread-safe. A version changes whenever an answer about its recording may be out of date.

    An answer depends on the recording's own files, and on the captures of its CUDA graphs. Which
    files those can be is known only once it has been opened, so the searches that answers were
    made with are remembered, and are repeated with each listing. A recording without unmatched
    replays thus keeps its version while further cycles arrive.
    """

    def __init__(self) -> None:
        self._server = uuid.uuid4().hex[:8]  # another server has forgotten this one's searches
        # By id and rank. The ranks' view may know a rank that the recording itself does not state.
        self._searches: dict[tuple[str, int | None], Searched] = {}
        self._changes: Counter[str] = Counter()  # by id, other than those of its own files
        self._lock = threading.Lock()

    def of(self, recording: StoredRecording) -> str:
        own = " ".join(file.version for file in recording.files)
        return f"{own} {self._server}.{self._changes[recording.id]}"

    def advance(self, recording: StoredRecording) -> None:
        """For when an answer was made from files that have changed since."""
        with self._lock:
            self._changes[recording.id] += 1

    def new_search(self) -> CaptureSearch:
        """Where it finds other captures than the last search did, the version changes."""
        return CaptureSearch(notify=self._remember)

    def search_again(self, listed: Mapping[str, StoredRecording]) -> None:
        with self._lock:
            searches = list(self._searches.values())
        search = self.new_search()
        for recording, rank in searches:
            if recording.id in listed:
                search.search(listed[recording.id], rank)

    def _remember(self, searched: Searched) -> None:
        recording, rank = searched
        with self._lock:
            last = self._searches.get((recording.id, rank), searched)
            if last.recording.captures != recording.captures:
                self._changes[recording.id] += 1
            self._searches[recording.id, rank] = searched
