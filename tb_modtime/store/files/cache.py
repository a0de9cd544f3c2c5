"""Keeps the columns of traces that were read, in the user's cache folder.

An entry is an uncompressed .npz with one JSON member and no pickle. The cache never causes a
failure: an entry that is missing, damaged or stale means that the trace is read again. An entry is
stale unless the file has the same size, timestamps and ETag, so a half-written trace is not final.
"""

import hashlib
import os
import time
import uuid
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import fields
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from numpy.typing import NDArray

import tb_modtime.trace
from tb_modtime.notes.note import Note
from tb_modtime.settings import CACHE_SIZE
from tb_modtime.store.files.cache_paths import entry_path
from tb_modtime.store.filesystem.locations import File
from tb_modtime.trace.collective_kernels import users_pattern
from tb_modtime.trace.columns import Environment, Flows, Marks, MemoryEvents, Spans, Syncs, Trace
from tb_modtime.trace.details import Detail
from tb_modtime.trace.module_table import ModuleTable

FEWEST_SPANS = 5000  # a smaller trace is read about as fast as its entry would be
_ENTRIES = "*.modtime-columns*"  # nothing else in the folder is ever deleted
# In the order of `Trace`.
_TABLES = {"spans": Spans, "flows": Flows, "memory": MemoryEvents, "syncs": Syncs, "marks": Marks}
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


@contextmanager
def entry_of(path: Path) -> Iterator[Mapping[str, NDArray[Any]] | None]:
    """The members of an entry, or None. If it turns out to be damaged, the block ends there."""
    # zip's checksums turn any damage into one of many kinds of error.
    with suppress(Exception), ExitStack() as stack:
        entry = None
        with suppress(Exception):
            if CACHE_SIZE.value:
                stream = stack.enter_context(path.open("rb"))
                entry = stack.enter_context(np.load(stream, allow_pickle=False))
        yield entry
        if entry:
            os.utime(path)


def cached_trace(file: File) -> Trace | None:
    if not CACHE_SIZE.value:
        return None
    with entry_of(entry_path(file)) as entry:
        header = entry and msgspec.json.decode(entry["header"].tobytes(), type=_Header)
        if entry and header and header.version == _version(file):
            tables: list[Any] = [
                kind(*(entry[f"{name}.{field.name}"] for field in fields(kind)))
                for name, kind in _TABLES.items()
            ]
            return Trace(*tables, *msgspec.structs.astuple(header)[1:])
    return None


def cache_trace(file: File, trace: Trace) -> None:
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
    if len(trace.spans.name) + len(trace.memory.size) >= FEWEST_SPANS:
        write_entry(entry_path(file), arrays)
        evict(entry_path(file).parent)


def write_entry(path: Path, arrays: Mapping[str, NDArray[Any]]) -> None:
    """Call `evict` afterwards."""
    if sum(array.nbytes for array in arrays.values()) > CACHE_SIZE.value:
        return
    partial = path.with_suffix(f".{uuid.uuid4().hex}")  # several processes may write at once
    with suppress(OSError):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            with partial.open("wb") as stream:
                np.savez(stream, **arrays)  # type: ignore[arg-type]
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)


def evict(folder: Path) -> None:
    """Removes the least recently used entries that no longer fit."""
    entries, paths = [], []
    with suppress(OSError):
        paths = list(folder.glob(_ENTRIES))
    for path in paths:
        with suppress(OSError):
            status = path.stat()
            if path.suffix == ".npz":
                entries.append((status.st_mtime_ns, status.st_size, path))
            elif status.st_mtime < time.time() - _ABANDONED_SECONDS:
                path.unlink()
    room = CACHE_SIZE.value
    for _, size, path in sorted(entries, reverse=True):
        if (room := room - size) < 0:
            with suppress(OSError):
                path.unlink()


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
