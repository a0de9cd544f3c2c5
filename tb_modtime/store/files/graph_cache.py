"""Keeps the graphs of ranks in the cache, so that a job is joined without reading its traces."""

import hashlib
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import msgspec
import numpy as np

import tb_modtime.attribute
from tb_modtime.attribute.job.rank_graph import RankGraph
from tb_modtime.model.rows import Row, Rows
from tb_modtime.store.files.cache import entry_of, evict, write_entry
from tb_modtime.store.files.cache_paths import entry_path
from tb_modtime.store.finding.stored import StoredRecording
from tb_modtime.trace.collective_kernels import users_pattern

_ARRAY, _ROWS = 1, 2  # the numbers of our two MessagePack extensions
_DECIDING_CODE = ("trace", "model", "attribute")


def encode_graph(graph: RankGraph) -> bytes:
    return msgspec.msgpack.encode(graph, enc_hook=_as_extension)


def decode_graph(encoded: bytes | memoryview) -> RankGraph:
    return msgspec.msgpack.decode(
        encoded, type=RankGraph, ext_hook=_from_extension, dec_hook=lambda _, value: value
    )


def cached_graph(recording: StoredRecording) -> RankGraph | None:
    with entry_of(_path(recording)) as entry:
        if entry and entry["version"].tobytes() == _version(recording):
            return decode_graph(entry["graph"].data)
    return None


def cache_graph(recording: StoredRecording, encoded: bytes) -> None:
    members = {"version": _version(recording), "graph": encoded}
    write_entry(
        _path(recording), {name: np.frombuffer(data, np.uint8) for name, data in members.items()}
    )


def trim_cache(recording: StoredRecording) -> None:
    """Once after all ranks are cached, as it looks at every entry."""
    evict(_path(recording).parent)


def _path(recording: StoredRecording) -> Path:
    assert recording.trace
    return entry_path(recording.trace, "-captured-graph" if recording.captures else "-graph")


def _version(recording: StoredRecording) -> bytes:
    files = [recording.trace, *(capture.file for capture in recording.captures)]
    versions = [(file.name, file.version) for file in files if file]
    return ascii((versions, _code_digest(), users_pattern())).encode()


@cache
def _code_digest() -> str:
    """Any change to the code that makes a graph retires the entries of the old code."""
    package = Path(tb_modtime.attribute.__file__).parents[1]
    sources = sorted(path for name in _DECIDING_CODE for path in (package / name).rglob("*.py"))
    return hashlib.sha256(b"".join(map(Path.read_bytes, [*sources, Path(__file__)]))).hexdigest()


def _as_extension(value: Any) -> msgspec.msgpack.Ext:
    if isinstance(value, Rows):
        return msgspec.msgpack.Ext(_ROWS, msgspec.msgpack.encode(list(value)))
    stored = value
    if value.dtype == np.int64:  # most fit a quarter of that
        largest = max(int(value.max(initial=0)), -int(value.min(initial=0)))
        stored = value.astype(np.min_scalar_type(-largest - 1))
    types = value.dtype.char + stored.dtype.char
    return msgspec.msgpack.Ext(_ARRAY, types.encode() + stored.tobytes())


def _from_extension(code: int, data: memoryview) -> object:
    if code == _ROWS:
        return _rows(bytes(data))
    return np.frombuffer(data[2:], chr(data[1])).astype(chr(data[0]))


@lru_cache(maxsize=64)
def _rows(encoded: bytes) -> Rows:
    """Ranks that run the same model share one table, and all that is worked out from it."""
    return Rows(msgspec.msgpack.decode(encoded, type=list[Row]))
