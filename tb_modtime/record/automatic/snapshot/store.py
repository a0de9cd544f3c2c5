"""Keeps bytes out of the way of a job that may need all the memory of its devices and its host."""

import shutil
import tempfile
import weakref
from collections.abc import Callable
from contextlib import suppress

import torch

_BLOCK_BYTES = 1 << 20
_SMALLEST_IN_FILE = 64 << 10
_SPARE_DISK_BYTES = 2 << 30  # that are left for the job's own files

Load = Callable[[], bytes]


class Store:
    """A temporary file without a name. What does not fit on its disk stays in the host's memory."""

    def __init__(self) -> None:
        self.round = 0  # raise it whenever the job has run again
        self._file = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115
        self._size = 0
        self._buffer = bytearray(_BLOCK_BYTES)

    @property
    def _on_host(self) -> torch.Tensor:
        """`numpy()` on the user's own storage would forbid resizing it, for good.

        It is not kept, or it would count as the job's memory.
        """
        return torch.frombuffer(self._buffer, dtype=torch.uint8)

    def close(self) -> None:
        self._file.close()

    def keep(self, block: torch.Tensor) -> Load:
        content, offset, size = self._read(block), self._size, len(block)
        if size >= _SMALLEST_IN_FILE:
            with suppress(OSError):
                if shutil.disk_usage(tempfile.gettempdir()).free > _SPARE_DISK_BYTES:
                    self._file.seek(offset)
                    if self._file.write(content) == size:
                        self._size += size
                        return lambda: self._load(offset, size)
        return lambda: content

    def put_back(self, content: bytes, block: torch.Tensor) -> bool:
        """Writes only if it differs, as a mapped file may be read-only. Returns whether it did."""
        if content == self._read(block):
            return False
        self._buffer[: len(content)] = content
        block.copy_(self._on_host[: len(content)])
        return True

    def _read(self, block: torch.Tensor) -> bytes:
        self._on_host[: len(block)].copy_(block)
        return bytes(memoryview(self._buffer)[: len(block)])

    def _load(self, offset: int, size: int) -> bytes:
        self._file.seek(offset)
        return self._file.read(size)


class SavedStorage:
    """Those blocks of a storage in which some saved tensor lies, each once for all its views."""

    def __init__(self, storage: torch.UntypedStorage, store: Store) -> None:
        self.reference = weakref.ref(storage)
        self._size, self._device, self._store = storage.nbytes(), storage.device, store
        self._blocks: dict[int, Load] = {}  # by offset
        self._compared_in, self._had_changed = -1, False  # a round, and what it found

    def keep(self, start: int, end: int) -> None:
        raw = _bytes_of(self.get())
        offsets = range(start - start % _BLOCK_BYTES, end, _BLOCK_BYTES)
        for offset in sorted(set(offsets).difference(self._blocks)):
            self._blocks[offset] = self._store.keep(raw[offset : offset + _BLOCK_BYTES])

    def get(self) -> torch.UntypedStorage:
        """If it has been freed, an equal one takes its place for all tensors that shared it."""
        if (storage := self.reference()) is None:
            storage = torch.UntypedStorage(self._size, device=self._device)  # type: ignore[no-untyped-call]
            self.reference, self._compared_in = weakref.ref(storage), -1
            self.put_back()
        return storage

    def put_back(self) -> bool:
        """Returns whether the job had changed it in this round."""
        if self._compared_in != self._store.round and (storage := self.reference()) is not None:
            self._compared_in, self._had_changed = self._store.round, False
            raw = _bytes_of(storage)
            for offset, load in self._blocks.items():
                content = load()
                # FSDP empties the storage of a gathered parameter, and fills it again itself.
                if len(block := raw[offset : offset + len(content)]) == len(content):
                    self._had_changed |= self._store.put_back(content, block)
        return self._had_changed


def _bytes_of(storage: torch.UntypedStorage) -> torch.Tensor:
    return torch.empty(0, dtype=torch.uint8, device=storage.device).set_(storage)
