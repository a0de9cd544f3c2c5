"""Keeps bytes out of the way of a job that may need all the memory of its devices and its host."""

import shutil
import tempfile
from collections.abc import Callable
from contextlib import suppress

import torch

_CHUNK_BYTES = 4 << 20
_SMALLEST_IN_FILE = 64 << 10
_SPARE_DISK_BYTES = 2 << 30  # that are left for the job's own files

Kept = list[Callable[[], bytes]]  # gives each chunk


class Store:
    """A temporary file without a name. What does not fit on its disk stays in the host's memory."""

    def __init__(self) -> None:
        self._file = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115
        self._size = 0
        self._buffer = bytearray(_CHUNK_BYTES)
        # `numpy()` on the user's own storage would forbid resizing it, for good.
        self._on_host = torch.frombuffer(self._buffer, dtype=torch.uint8)

    def close(self) -> None:
        self._file.close()

    def keep(self, raw: torch.Tensor) -> Kept:
        """`raw` is a flat tensor of bytes, on any device."""
        return [self._keep_chunk(self._read(chunk)) for chunk in torch.split(raw, _CHUNK_BYTES)]

    def put_back(self, kept: Kept, raw: torch.Tensor) -> bool:
        """Writes only what differs, as a mapped file may be read-only. Returns whether any did."""
        has_changed = False
        for load, chunk in zip(kept, torch.split(raw, _CHUNK_BYTES), strict=True):
            if (content := load()) != self._read(chunk):
                has_changed = True
                self._buffer[: len(content)] = content
                chunk.copy_(self._on_host[: len(content)])
        return has_changed

    def _read(self, chunk: torch.Tensor) -> bytes:
        self._on_host[: len(chunk)].copy_(chunk)
        return bytes(memoryview(self._buffer)[: len(chunk)])

    def _keep_chunk(self, content: bytes) -> Callable[[], bytes]:
        offset, size = self._size, len(content)
        if size >= _SMALLEST_IN_FILE:
            with suppress(OSError):
                if shutil.disk_usage(tempfile.gettempdir()).free > _SPARE_DISK_BYTES:
                    self._file.seek(offset)
                    if self._file.write(content) == size:
                        self._size += size
                        return lambda: self._load(offset, size)
        return lambda: content

    def _load(self, offset: int, size: int) -> bytes:
        self._file.seek(offset)
        return self._file.read(size)
