"""Begins to decode a trace before this process has imported what opens and shows it.

Those imports take as long as decoding half of a 100 MB trace, and leave the other cores idle.
"""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from tb_modtime.errors import ModtimeError
from tb_modtime.settings import CACHE_SIZE
from tb_modtime.store.files.cache_paths import entry_path
from tb_modtime.store.files.names import summary_beside
from tb_modtime.store.filesystem.access import look_at
from tb_modtime.store.filesystem.locations import File
from tb_modtime.trace.parallel import ParallelScan

_IMPORTS_BYTES = 48 << 20  # the text that one core decodes in the time of those imports


class HeadStart(NamedTuple):
    file: File
    scan: ParallelScan  # whoever asked for the head start has to close it


def begin_reading(path: str) -> HeadStart | None:
    """None if a summary or the cache is likely to spare the read. The read reports any error."""
    with suppress(OSError, ModtimeError):
        file = look_at(path)
        is_cached = CACHE_SIZE.value and entry_path(file).exists()
        if not is_cached and not Path(summary_beside(path)).exists():
            return HeadStart(file, ParallelScan(Path(path), file.size, _IMPORTS_BYTES))
    return None
