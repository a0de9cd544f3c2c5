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
    tables = [summary.cells, summary.flops, *(it.cells for it in summary.memory)]
    by_step = [summary.activity, *(it.peaks for it in summary.memory)]
    return (
        bool(summary.cells.owner)
        and all(_fits(summary, table) for table in tables if table is not None)
        and all(len(rows) == len(summary.steps) for rows in by_step if rows is not None)
        and is_forest(summary.modules)
    )


def _fits(summary: Summary, cells: msgspec.Struct) -> bool:
    """Whether the columns have one length, and the first three name an owner, phase and step."""
    columns = [column for column in msgspec.structs.astuple(cells) if column is not None]
    ranges = (
        range(-len(Outside), len(summary.modules)),
        range(len(Phase)),
        range(len(summary.steps)),
    )
    return len({len(column) for column in columns}) == 1 and all(
        not column or (min(column) in valid and max(column) in valid)
        for column, valid in zip(columns, ranges, strict=False)
    )
