"""A file as blocks of UTF-8, whatever its compression and encoding."""

import codecs
import gzip
import zlib
from collections.abc import Iterator
from io import BufferedIOBase, BufferedReader

BLOCK_BYTES = 1 << 20
GZIP_MAGIC = b"\x1f\x8b"


class UnreadableError(Exception):
    """The content is no trace. The message gives the cause; the caller adds the file's name."""


def read_blocks(file: BufferedReader) -> Iterator[bytes]:
    """Yields non-empty blocks. A gzip stream that is cut off just ends, like a plain file."""
    compressed = file.peek(2).startswith(GZIP_MAGIC)
    blocks = _raw_blocks(gzip.GzipFile(fileobj=file) if compressed else file)
    first = next(blocks, b"")
    if first.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        decoder = codecs.getincrementaldecoder("utf-16")(errors="replace")
        first = decoder.decode(first).encode()
        blocks = (decoder.decode(block).encode() for block in blocks)
    if first := first.removeprefix(codecs.BOM_UTF8):
        yield first
    yield from filter(None, blocks)


def _raw_blocks(stream: BufferedIOBase) -> Iterator[bytes]:
    parts: list[bytes] = []
    size = 0
    try:
        # read1, because read would discard what it had gathered when a gzip stream ends early.
        while part := stream.read1(BLOCK_BYTES - size):
            parts.append(part)
            size += len(part)
            if size == BLOCK_BYTES:
                yield b"".join(parts)
                parts, size = [], 0
    except EOFError:
        pass
    except (zlib.error, gzip.BadGzipFile) as error:
        raise UnreadableError(f"the gzip data is damaged ({error})") from error
    yield b"".join(parts)
