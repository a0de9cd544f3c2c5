"""Cuts a large file into stretches of events, and reads one of them.

A compressed file cannot be entered in the middle. Inflating takes a small part of the time that
decoding does, so each reader passes over all that lies before its stretch.
"""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO, NamedTuple

from tb_modtime.processes import Progress, no_progress
from tb_modtime.settings import TRACE_SIZE, WORKERS
from tb_modtime.trace import source
from tb_modtime.trace.boundaries import likely_gaps

SMALLEST_STRETCH_BYTES = 64 << 20  # below this, starting a process eats most of the gain
_SEARCH_BYTES = 1 << 20

_Sample = tuple[int, bytes]  # some text, after its offset


class Stretch(NamedTuple):
    """Offsets in the file's text, after any decompression."""

    start: int
    end: int | None  # None for the last


def cut_into_stretches(path: Path, size: int) -> list[Stretch]:
    """One for each core that pays. The cuts are only likely to be between events."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    most = min(WORKERS.value, cores or 1)
    if most < 2 or not 0 < size <= TRACE_SIZE.value:  # a pipe has no size, and cannot be reread
        return []
    stretches, start = [], 0
    with path.open("rb") as file:
        is_plain = _is_plain(file)
        text_bytes = size if is_plain else _estimate_text_bytes(file, size)
        count = min(text_bytes // SMALLEST_STRETCH_BYTES, most)
        places = [size * index // count for index in range(1, count)]
        samples = _seek_samples(file, places) if is_plain else _stream_samples(file, size, places)
        for offset, text in samples:
            if offset >= start and (gaps := likely_gaps(text)):
                stretches.append(Stretch(start, offset + gaps[0][0]))
                start = offset + gaps[0][1]
    return [*stretches, Stretch(start, None)]


def read_stretch(path: Path, size: int, stretch: Stretch, progress: Progress) -> Iterator[bytes]:
    """`progress` gets the bytes of the file that this stretch has taken so far."""
    start, end = stretch
    with path.open("rb") as file:
        offset = file.seek(start) if _is_plain(file) else 0
        # From the middle of a plain file, nothing must be taken for a signature.
        blocks = source.raw_blocks(file, no_progress) if offset else _text(file, size)
        place = file.tell()
        for block in blocks:
            if offset < start:
                place = file.tell()
            progress(file.tell() - place)
            if part := block[max(start - offset, 0) : None if end is None else end - offset]:
                yield part
            offset += len(block)
            if end is not None and offset >= end:
                return


def _is_plain(file: BinaryIO) -> bool:
    """Neither compressed nor with a byte order mark."""
    start = file.read(64)
    file.seek(0)
    return start.lstrip()[:1] in (b"{", b"[")


def _text(file: BinaryIO, size: int) -> Iterator[bytes]:
    file.seek(0)
    return source.read_blocks(file, size, no_progress)


def _estimate_text_bytes(file: BinaryIO, size: int) -> int:
    """By how much text the file's first block holds."""
    text_bytes = 0
    for block in _text(file, size):
        if file.tell() > source.BLOCK_BYTES:
            break
        text_bytes += len(block)
    return text_bytes * size // min(size, source.BLOCK_BYTES)


def _seek_samples(file: BinaryIO, places: list[int]) -> Iterator[_Sample]:
    for place in places:
        yield file.seek(place), file.read(_SEARCH_BYTES)


def _stream_samples(file: BinaryIO, size: int, places: list[int]) -> Iterator[_Sample]:
    """The first block of text that begins past each of these places in the file."""
    blocks, offset = _text(file, size), 0
    for place in places:
        for block in blocks:
            offset += len(block)
            if file.tell() > place + source.BLOCK_BYTES:  # the file is read a block ahead
                yield offset - len(block), block
                break
