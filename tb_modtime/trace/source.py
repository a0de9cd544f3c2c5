"""Reads a file as blocks of UTF-8, whatever its compression and encoding."""

import codecs
import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain
from typing import Protocol

from isal import isal_zlib

from tb_modtime.processes import Progress
from tb_modtime.settings import TRACE_SIZE

# Small enough that a block, its copies and its decoded events stay in the processor's cache.
BLOCK_BYTES = 1 << 16
_GZIP_MAGIC = b"\x1f\x8b"
_ARCHIVE = re.compile(
    rb"PK\x03\x04|7z\xbc\xaf|\xfd7zXZ|\x28\xb5\x2f\xfd|BZh\d|.{257}ustar *\0", re.DOTALL
)
_GZIP_WINDOW_BITS = 16 + 15  # 16 asks for a gzip header, and 15 for the largest window


class Readable(Protocol):
    def read(self, size: int, /) -> bytes: ...


class UnreadableError(Exception):
    """A file's content cannot be used. The message gives the cause; the caller adds its name."""


class NotATraceError(UnreadableError):
    """The file is something other than a trace. Its argument says how we can tell."""

    def __str__(self) -> str:
        return f"not a profiler trace: {super().__str__()}"


def read_blocks(file: Readable, size: int, progress: Progress) -> Iterator[bytes]:
    """Yields non-empty blocks. A gzip stream that is cut off just ends, like a plain file."""
    limit = TRACE_SIZE.value
    if size > limit:
        raise UnreadableError(TRACE_SIZE.refusal("the trace"))
    first, blocks = _peek(raw_blocks(file, progress))
    if first.startswith(_GZIP_MAGIC):
        first, blocks = _peek(_inflated(blocks, limit))
    if _ARCHIVE.match(first):
        raise UnreadableError("this is an archive; unpack it, and give the folder or a trace in it")
    if first.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        blocks = map(str.encode, codecs.iterdecode(blocks, "utf-16", errors="replace"))
    elif first.startswith(codecs.BOM_UTF8):
        blocks = chain([next(blocks).removeprefix(codecs.BOM_UTF8)], blocks)
    return filter(None, blocks)


def _peek(blocks: Iterator[bytes]) -> tuple[bytes, Iterator[bytes]]:
    """Returns the start of the data, long enough to show any signature, and all of the blocks."""
    first = b""
    while len(first) < 4 and (block := next(blocks, b"")):
        first += block
    return first, chain([first], blocks)


def raw_blocks(file: Readable, progress: Progress) -> Iterator[bytes]:
    """Yields the file's bytes as they are stored, and reports how many have been read."""
    done = 0
    for block in iter(partial(file.read, BLOCK_BYTES), b""):
        yield block
        done += len(block)
        progress(done)


def _inflated(blocks: Iterable[bytes], limit: int) -> Iterator[bytes]:
    """Decompresses all gzip members. Unlike a gzip file object, it loses nothing before a cut."""
    inflater = isal_zlib.decompressobj(_GZIP_WINDOW_BITS)
    size = 0
    for data in blocks:
        while True:
            if inflater.eof:
                if not (data := data.lstrip(b"\0")):  # tape and tar pad with zeros
                    break
                if not _GZIP_MAGIC.startswith(data[:2]):  # like gzip, ignore what trails
                    return
                inflater = isal_zlib.decompressobj(_GZIP_WINDOW_BITS)
            try:
                block = inflater.decompress(data, BLOCK_BYTES)
            except isal_zlib.error as error:  # type: ignore[misc]
                raise UnreadableError(
                    f"the gzip data is damaged ({error}); copy or record the trace again"
                ) from error
            data = inflater.unused_data if inflater.eof else inflater.unconsumed_tail
            if (size := size + len(block)) > limit:
                raise UnreadableError(TRACE_SIZE.refusal("the decompressed trace"))
            if block:
                yield block
            elif not data:
                break
