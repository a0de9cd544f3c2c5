"""Lists the files that may hold the captures of a recording's graphs. It opens no trace."""

import posixpath
import re
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from tb_modtime.errors import ModtimeError
from tb_modtime.model.ranks import RankDigest
from tb_modtime.model.summary import Summary
from tb_modtime.notes.note import Note
from tb_modtime.store.files.names import parse_file_name, parse_other_name
from tb_modtime.store.files.summaries import read_summary
from tb_modtime.store.filesystem.access import files_in, find_files, is_folder, look_at
from tb_modtime.store.filesystem.locations import File
from tb_modtime.store.finding.stored import CAPTURE_FOLDER, CaptureSource, StoredRecording
from tb_modtime.trace.read import naming_failures

UNUSED_CAPTURE = Note(
    "unused_capture", "The capture was not used, as there are no replayed kernels left to match."
)

_RANK = re.compile(r"(?<![a-z])rank[-_]?([0-9]{1,9})")


def with_captures(
    recording: StoredRecording, plain: Summary | RankDigest, named: str | None = None
) -> StoredRecording:
    """Adds the files to try, if `plain`, which was made without any, has unmatched replays.

    `named` is a file or a folder that the user gave, and takes the place of the search.
    """
    rank = plain.rank if isinstance(plain, RankDigest) else plain.environment.rank
    sources = [] if named is None else _named_sources(named, rank)
    if not plain.wants_captures:
        return recording
    if named is None and recording.trace:
        folder = posixpath.dirname(recording.trace.location)
        with suppress(OSError):
            sources += map(CaptureSource, _other_cycles(folder or ".", recording.trace))
        with suppress(OSError):
            sources += map(CaptureSource, _traces_in(posixpath.join(folder, CAPTURE_FOLDER), rank))
    return replace(recording, captures=tuple(sources))


def _named_sources(location: str, rank: int | None) -> list[CaptureSource]:
    if "\0" in location:
        raise ModtimeError(f"{location!r}: a path cannot hold a null character")
    with naming_failures(location):
        if not is_folder(location):
            return [CaptureSource(look_at(location), is_named=True)]
        if files := _traces_in(location, rank):
            return [CaptureSource(file, is_in_named_folder=True) for file in files]
    of_rank = "" if rank is None else f" of rank {rank}"
    raise ModtimeError(f"{location}: no traces (*.json[.gz]){of_rank} here to take a capture from")


def _traces_in(folder: str, rank: int | None) -> list[File]:
    def is_wanted(name: str) -> bool:
        in_name = _RANK.search(name.lower())
        if in_name and rank not in (None, int(in_name[1])):
            return False
        return parse_other_name(name) is not None

    return sorted(file for _, file in find_files(folder, is_wanted))


def _other_cycles(folder: str, trace: File) -> list[File]:
    """Without those whose summary shows that they hold no capture."""
    own = parse_file_name(trace.name)
    if own is None:
        return []
    traces: dict[str, File] = {}
    summaries: dict[str, File] = {}
    for file in sorted(files_in(folder, own.worker)):  # a plain trace before its .gz
        name = parse_file_name(file.name)
        if name and name.worker == own.worker and name.stem != own.stem:
            (summaries if name.is_summary else traces).setdefault(name.stem, file)
    return [
        file
        for stem, file in traces.items()
        if stem not in summaries or _may_hold_a_capture(summaries[stem], file.size)
    ]


@lru_cache(maxsize=4096)  # the tab asks with every request
def _may_hold_a_capture(file: File, trace_bytes: int) -> bool:
    try:
        summary = read_summary(file)
    except ModtimeError:
        return True
    can_tell = summary.has_critical_time and summary.trace_bytes == trace_bytes
    return summary.has_note("graph_capture") or not can_tell
