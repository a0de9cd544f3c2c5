"""Reads and writes summary files."""

from pathlib import Path

from tb_modtime.model.summary import Summary
from tb_modtime.model.summary_format import decode_summary, encode_summary
from tb_modtime.store.filesystem.access import read_bytes
from tb_modtime.store.filesystem.local import write_atomically
from tb_modtime.store.filesystem.locations import File
from tb_modtime.trace.read import naming_failures


def write_summary(summary: Summary, path: Path) -> None:
    with write_atomically(path) as file:
        file.write(encode_summary(summary))


def read_summary(file: File, *, with_correction: bool = True) -> Summary:
    with naming_failures(file.location):
        return decode_summary(read_bytes(file), with_correction=with_correction)


def has_only_the_tree(written: Summary) -> bool:
    """Whether a file lacks the optional fields because its writer did not know them."""
    return written.operators is None
