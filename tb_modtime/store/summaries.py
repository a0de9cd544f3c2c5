"""Reads and writes summary files."""

from pathlib import Path

import msgspec

from tb_modtime.analysis.summary import FORMAT_VERSION, Summary
from tb_modtime.attribute.owners import Outside, Phase
from tb_modtime.store.files import File, write_atomically
from tb_modtime.store.storage import read_bytes
from tb_modtime.trace.module_table import is_forest
from tb_modtime.trace.read import naming_failures
from tb_modtime.trace.source import UnreadableError


class _Versioned(msgspec.Struct):
    format_version: int


def write_summary(summary: Summary, path: Path) -> None:
    with write_atomically(path) as file:
        file.write(msgspec.json.encode(summary))


def read_summary(file: File) -> Summary:
    with naming_failures(file.location):
        text = read_bytes(file)
        try:
            version = msgspec.json.decode(text, type=_Versioned).format_version
            if version > FORMAT_VERSION:
                raise UnreadableError(
                    f"the summary has format version {version}, and this tb_modtime reads up to "
                    f"{FORMAT_VERSION}; upgrade tb_modtime"
                )
            summary = msgspec.json.decode(text, type=Summary)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            raise UnreadableError(f"the summary is damaged ({error})") from error
        if not _is_consistent(summary):
            raise UnreadableError("the summary is damaged (its tables do not fit together)")
    return summary


def _is_consistent(summary: Summary) -> bool:
    cells = summary.cells
    columns = [column for column in msgspec.structs.astuple(cells) if column is not None]
    ranges = (
        (cells.owner, range(-len(Outside), len(summary.modules))),
        (cells.phase, range(len(Phase))),
        (cells.step, range(len(summary.steps))),
    )
    return (
        len({len(column) for column in columns}) == 1
        and bool(cells.owner)
        and all(min(column) in valid and max(column) in valid for column, valid in ranges)
        and len(summary.activity or summary.steps) == len(summary.steps)
        and is_forest(summary.modules)
    )
