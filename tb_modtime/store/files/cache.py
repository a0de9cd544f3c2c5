"""Keeps the columns of traces that were read, in the user's cache folder.

An entry is an uncompressed .npz with one JSON member and no pickle. The cache never causes a
failure: an entry that is missing, damaged or stale means that the trace is read again. An entry is
stale unless the file has the same size, timestamps and ETag, so a half-written trace is not final.
"""

import hashlib
import os
import time
import uuid
from contextlib import suppress
from dataclasses import fields
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
import numpy as np

import tb_modtime.trace
from tb_modtime.notes.note import Note
from tb_modtime.settings import CACHE_SIZE
from tb_modtime.store.files.cache_paths import entry_path
from tb_modtime.store.filesystem.locations import File
from tb_modtime.trace.collective_kernels import users_pattern
from tb_modtime.trace.columns import Environment, Flows, MemoryEvents, Spans, Syncs, Trace
from tb_modtime.trace.details import Detail
from tb_modtime.trace.module_table import ModuleTable

FEWEST_SPANS = 5000  # a smaller trace is read about as fast as its entry would be
_ENTRIES = "*.modtime-columns*"  # nothing else in the folder is ever deleted
# In the order of `Trace`.
_TABLES = {"spans": Spans, "flows": Flows, "memory": MemoryEvents, "syncs": Syncs}
_ABANDONED_SECONDS = 3600


class _Header(msgspec.Struct):
    version: str
    names: tuple[str, ...]
    details: tuple[Detail, ...]
    threads: tuple[tuple[str, str], ...]
    memory_devices: tuple[str, ...]
    duration_ns: int
    environment: Environment
    module_table: ModuleTable | None
    notes: tuple[Note, ...]
    subgroups: tuple[tuple[int, ...], ...]
    block_starts: tuple[tuple[int, int], ...]


def cached_trace(file: File) -> Trace | None:
    if not CACHE_SIZE.value:
        return None
    path = entry_path(file)
    try:
        with path.open("rb") as stream, np.load(stream, allow_pickle=False) as entry:
            header = msgspec.json.decode(entry["header"].tobytes(), type=_Header)
            if header.version != _version(file):
                return None
            tables: list[Any] = [
                kind(*(entry[f"{name}.{field.name}"] for field in fields(kind)))
                for name, kind in _TABLES.items()
            ]
    except Exception:  # zip's checksums turn any damage into one of many kinds of error
        return None
    with suppress(OSError):
        os.utime(path)
    return Trace(*tables, *msgspec.structs.astuple(header)[1:])


def cache_trace(file: File, trace: Trace) -> None:
    """Replaces the file's entry, and removes the least recently used ones that no longer fit."""
    header = _Header(
        _version(file),
        trace.names,
        trace.details,
        trace.threads,
        trace.memory_devices,
        trace.duration_ns,
        trace.environment,
        trace.module_table,
        trace.notes,
        trace.subgroups,
        trace.block_starts,
    )
    arrays = {"header": np.frombuffer(msgspec.json.encode(header), np.uint8)}
    for prefix in _TABLES:
        table = getattr(trace, prefix)
        arrays |= {f"{prefix}.{field.name}": getattr(table, field.name) for field in fields(table)}
    size = sum(array.nbytes for array in arrays.values())
    if len(trace.spans.name) + len(trace.memory.size) < FEWEST_SPANS or size > CACHE_SIZE.value:
        return

    path = entry_path(file)
    partial = path.with_suffix(f".{uuid.uuid4().hex}")  # several processes may write at once
    with suppress(OSError):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            with partial.open("wb") as stream:
                np.savez(stream, **arrays)  # type: ignore[arg-type]
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
        _evict(path.parent)


def _evict(folder: Path) -> None:
    entries = []
    for path in folder.glob(_ENTRIES):
        with suppress(FileNotFoundError):
            status = path.stat()
            if path.suffix == ".npz":
                entries.append((status.st_mtime_ns, status.st_size, path))
            elif status.st_mtime < time.time() - _ABANDONED_SECONDS:
                path.unlink()
    room = CACHE_SIZE.value
    for _, size, path in sorted(entries, reverse=True):
        if (room := room - size) < 0:
            path.unlink(missing_ok=True)


def _version(file: File) -> str:
    return f"{file.version} {reader_digest()} {users_pattern()}"


def reader_sources() -> list[Path]:
    """Every file whose code decides what an entry holds. That includes the text of its notes."""
    package = Path(tb_modtime.trace.__file__).parents[1]
    of_notes = [package / "notes/__init__.py", package / "notes/note.py", package / "wording.py"]
    return [*sorted((package / "trace").rglob("*.py")), *of_notes, Path(__file__)]


@cache
def reader_digest() -> str:
    """Any change to the reader's code retires the entries that the old code made."""
    return hashlib.sha256(b"".join(path.read_bytes() for path in reader_sources())).hexdigest()
