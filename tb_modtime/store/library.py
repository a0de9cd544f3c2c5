"""What a server shows: the recordings of its log directories, opened on demand."""

import threading
from collections import OrderedDict
from concurrent.futures import Future
from pathlib import Path

from tb_modtime.analysis.summary import Summary
from tb_modtime.store.logdir import find_recordings
from tb_modtime.store.recordings import Recording, open_recording

_OPEN_RECORDINGS = 16


class Library:
    """Thread-safe. Recordings are only ever looked up in the listing, so an id is never a path."""

    def __init__(self, folders: dict[str, Path]) -> None:
        self._folders = folders
        self._listing: dict[str, Recording] = {}
        self._opened: OrderedDict[Recording, Future[Summary]] = OrderedDict()
        self._lock = threading.Lock()

    def list(self) -> list[Recording]:
        found = [it for name, path in self._folders.items() for it in find_recordings(path, name)]
        self._listing = {recording.id: recording for recording in found}
        return found

    def find(self, recording_id: str) -> Recording | None:
        if recording_id not in self._listing:
            self.list()
        return self._listing.get(recording_id)

    def open(self, recording: Recording) -> Summary:
        """Reads each version of a file once, however many requests ask at the same time."""
        mine: Future[Summary] = Future()
        with self._lock:
            future = self._opened.setdefault(recording, mine)
            self._opened.move_to_end(recording)
            if len(self._opened) > _OPEN_RECORDINGS:
                self._opened.popitem(last=False)
        if future is mine:
            try:
                mine.set_result(open_recording(recording))
            except Exception as error:
                with self._lock:
                    self._opened.pop(recording, None)
                mine.set_exception(error)
        return future.result()
