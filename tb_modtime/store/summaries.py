"""Reads and writes summary files."""

from collections.abc import Sized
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


def has_only_the_tree(written: Summary) -> bool:
    """Whether a file lacks the optional fields because its writer did not know them."""
    return written.operators is None


def _is_consistent(summary: Summary) -> bool:
    tables: list[msgspec.Struct | None] = [summary.cells, summary.flops]
    tables += [it.cells for it in summary.memory]
    by_step: list[Sized | None] = [summary.activity, *(it.peaks for it in summary.memory)]
    ranges = {
        "owner": range(-len(Outside), len(summary.modules)),
        "phase": range(len(Phase)),
        "step": range(len(summary.steps)),
    }
    if communication := summary.communication:
        tables.append(communication.collectives)
        by_step += [communication.active_ns, communication.overlap_ns]
    if sums := summary.operators:
        tables += [sums.by_owner, sums.operators, sums.kernels]
        ranges["name"] = range(len(sums.names))
    if parts := summary.parts:
        tables.append(parts.cells)
        ranges["part"] = range(len(parts.kinds))
        if any(not 0 <= row < len(summary.modules) for it in parts.kinds for row in it.modules):
            return False
    return (
        bool(summary.cells.owner)
        and all(_fits(table, ranges) for table in tables if table is not None)
        and all(len(rows) == len(summary.steps) for rows in by_step if rows is not None)
        and is_forest(summary.modules)
    )


def _fits(table: msgspec.Struct, ranges: dict[str, range]) -> bool:
    """Whether the columns have one length, and each index is in its range."""
    columns = {name: it for name, it in msgspec.structs.asdict(table).items() if it is not None}
    return len({len(column) for column in columns.values()}) == 1 and all(
        min(columns[name]) in valid and max(columns[name]) in valid
        for name, valid in ranges.items()
        if columns.get(name)
    )
