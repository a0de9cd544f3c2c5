"""How the files of a cycle are named and written."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, NamedTuple

TRACE_SUFFIX = ".pt.trace.json"
SUMMARY_SUFFIX = ".modtime.json"

_FILE_NAME = re.compile(
    r"(?P<stem>(?P<worker>.*?)(?:\.(?P<stamp>[0-9]{1,20}))?)"
    rf"(?:{re.escape(TRACE_SUFFIX)}(?:\.gz)?|(?P<summary>{re.escape(SUMMARY_SUFFIX)}))",
    re.DOTALL,
)


class File(NamedTuple):
    """Compares equal for as long as the file is unchanged."""

    location: str  # a local path, or a URL
    size: int
    modified_ns: int
    revision: str  # whatever else the storage changes when the file is rewritten

    @property
    def name(self) -> str:
        return os.path.basename(self.location)  # noqa: PTH119 - also for URLs

    @property
    def version(self) -> str:
        return f"{self.size:x}.{self.modified_ns:x}.{self.revision}"


class FileName(NamedTuple):
    stem: str  # what a trace and its summary have in common
    worker: str
    stamp: int | None
    is_summary: bool


def parse_file_name(name: str) -> FileName | None:
    match = _FILE_NAME.fullmatch(name)
    if match is None:
        return None
    stamp = int(match["stamp"]) if match["stamp"] else None
    return FileName(match["stem"], match["worker"], stamp, bool(match["summary"]))


def readable(name: str) -> str:
    """Bytes of a file name that are not UTF-8 become escapes, which JSON can carry."""
    return os.fsencode(name).decode(errors="backslashreplace")


def partial_name(name: str) -> str:
    """What a file is called while it is written: a name that no reader looks for."""
    return f".{name}.partial"


def partial_path(path: Path) -> Path:
    return path.with_name(partial_name(path.name))


@contextmanager
def write_atomically(path: Path) -> Iterator[BinaryIO]:
    partial = partial_path(path)
    try:
        with partial.open("wb") as file:
            yield file
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
