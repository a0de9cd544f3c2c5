"""Lists the files that may hold the captures of a recording's graphs. It opens no trace.

They are looked for each time that a recording is opened, so they can arrive after it.
"""

import posixpath
import re
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cache, lru_cache
from typing import NamedTuple

from tb_modtime.errors import ModtimeError
from tb_modtime.model.ranks import RankDigest
from tb_modtime.model.summary import Summary
from tb_modtime.notes.note import Note
from tb_modtime.store.files.names import FileName, parse_file_name, parse_other_name
from tb_modtime.store.files.summaries import read_summary
from tb_modtime.store.filesystem.access import files_in, find_files, is_folder, look_at
from tb_modtime.store.filesystem.locations import File
from tb_modtime.store.finding.stored import CAPTURE_FOLDER, CaptureSource, StoredRecording
from tb_modtime.trace.read import naming_failures

UNUSED_CAPTURE = Note(
    "unused_capture", "The capture was not used, as there are no replayed kernels left to match."
)

_RANK = re.compile(r"(?<![a-z])rank[-_]?([0-9]{1,9})")


class Searched(NamedTuple):
    recording: StoredRecording  # with the captures that were found
    rank: int | None


class CaptureSearch:
    """Looks in the worker's other cycles, and in the folder of captures beside the trace.

    It lists each folder once, so it serves for one question, about any number of ranks.
    """

    def __init__(
        self, named: str | None = None, notify: Callable[[Searched], object] = lambda _: None
    ) -> None:
        """`named` is a file or a folder that the user gave, and takes the place of the search."""
        self._named, self._notify = named, notify
        self._files_by_worker = cache(_files_by_worker)
        self._traces_by_rank = cache(_traces_by_rank)

    def with_captures(
        self, recording: StoredRecording, plain: Summary | RankDigest
    ) -> StoredRecording:
        """Adds the files to try, if `plain`, which was made without any, has unmatched replays."""
        rank = plain.rank if isinstance(plain, RankDigest) else plain.environment.rank
        if self._named is None:
            return self.search(recording, rank) if plain.wants_captures else recording
        sources = self._named_sources(self._named, rank)  # a bad path is an error in any case
        return replace(recording, captures=sources) if plain.wants_captures else recording

    def search(self, recording: StoredRecording, rank: int | None) -> StoredRecording:
        files = []
        if trace := recording.trace:
            folder = posixpath.dirname(trace.location)
            with suppress(OSError):
                files += self._other_cycles(folder or ".", trace)
            with suppress(OSError):
                files += self._traces_in(posixpath.join(folder, CAPTURE_FOLDER), rank)
        recording = replace(recording, captures=tuple(map(CaptureSource, files)))
        self._notify(Searched(recording, rank))
        return recording

    def _named_sources(self, location: str, rank: int | None) -> tuple[CaptureSource, ...]:
        if "\0" in location:
            raise ModtimeError(f"{location!r}: a path cannot hold a null character")
        with naming_failures(location):
            if not is_folder(location):
                return (CaptureSource(look_at(location), is_named=True),)
            if files := self._traces_in(location, rank):
                return tuple(CaptureSource(file, is_in_named_folder=True) for file in files)
        of_rank = "" if rank is None else f" of rank {rank}"
        raise ModtimeError(
            f"{location}: no traces (*.json[.gz]){of_rank} here to take a capture from"
        )

    def _traces_in(self, folder: str, rank: int | None) -> list[File]:
        """Without those whose name gives another rank."""
        by_rank = self._traces_by_rank(folder)
        ranks = by_rank if rank is None else (None, rank)
        return sorted(file for each in ranks for file in by_rank.get(each, ()))

    def _other_cycles(self, folder: str, trace: File) -> list[File]:
        """Without those whose summary shows that they hold no capture."""
        own = parse_file_name(trace.name)
        if own is None:
            return []
        traces: dict[str, File] = {}
        summaries: dict[str, File] = {}
        for name, file in self._files_by_worker(folder).get(own.worker, ()):
            if name.stem != own.stem:
                (summaries if name.is_summary else traces).setdefault(name.stem, file)
        return [
            file
            for stem, file in traces.items()
            if stem not in summaries or _may_hold_a_capture(summaries[stem], file.size)
        ]


def _files_by_worker(folder: str) -> dict[str, list[tuple[FileName, File]]]:
    found = defaultdict(list)
    for file in sorted(files_in(folder, parse_file_name)):  # a plain trace before its .gz
        if name := parse_file_name(file.name):
            found[name.worker].append((name, file))
    return found


def _traces_by_rank(folder: str) -> dict[int | None, list[File]]:
    """By the rank in the file's name."""
    found = defaultdict(list)
    for _, file in find_files(folder, parse_other_name):
        in_name = _RANK.search(file.name.lower())
        found[int(in_name[1]) if in_name else None].append(file)
    return found


@lru_cache(maxsize=4096)  # the tab asks with every request
def _may_hold_a_capture(file: File, trace_bytes: int) -> bool:
    try:
        summary = read_summary(file)
    except ModtimeError:
        return True
    can_tell = summary.has_critical_time and summary.trace_bytes == trace_bytes
    return summary.has_note("graph_capture") or not can_tell
