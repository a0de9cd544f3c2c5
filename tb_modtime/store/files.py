"""How the files of a cycle are named and written."""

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


def partial_path(path: Path) -> Path:
    """Where a file is written first: in the same folder, under a name that no reader looks for."""
    return path.with_name(f".{path.name}.partial")


@contextmanager
def write_atomically(path: Path) -> Iterator[BinaryIO]:
    partial = partial_path(path)
    try:
        with partial.open("wb") as file:
            yield file
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
