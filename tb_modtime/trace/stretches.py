"""Cuts a large file into stretches of events, and decodes one of them.

A compressed file cannot be entered in the middle. Inflating takes a small part of the time that
decoding does, so each reader passes over all that lies before its stretch.

A helping process imports only this module, so what it imports decides how soon that can begin.
"""

import math
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import BinaryIO, NamedTuple

from tb_modtime.processes import Progress, no_progress
from tb_modtime.trace import source
from tb_modtime.trace.boundaries import Gap, likely_gaps
from tb_modtime.trace.gathering.spans import Gathered
from tb_modtime.trace.scan import Envelope, Scanner

LARGEST_STRETCH_BYTES = 128 << 20  # of a plain file; it bounds the memory of each helping process
_SEARCH_BYTES = 1 << 20
_QUICK_SEARCH_BYTES = 1 << 16  # nearly always enough
# Put around a stretch, so that it reads as a trace of its own.
_OPENING = b"["
_CLOSING = b"]}"

Scanned = tuple[Gathered, Envelope]


class _Sample(NamedTuple):
    """A piece of the file's text in which to look for a place to cut."""

    offset: int
    text: bytes


class Stretch(NamedTuple):
    """A part of the file, given as offsets in its text after any decompression."""

    start: int
    end: int | None  # None for the last stretch, which runs to the end of the file


def estimate_text_bytes(path: Path, size: int) -> int:
    """The size after any decompression, judged by that of the file's first block."""
    with path.open("rb") as file:
        if _is_plain(file):
            return size
        text_bytes = 0
        for block in _text_from_start(file, size):
            if file.tell() > source.BLOCK_BYTES:
                break
            text_bytes += len(block)
    return text_bytes * size // min(size, source.BLOCK_BYTES)


def cut_into_rounds(path: Path, size: int, readers: int, lead: float) -> list[list[Stretch]]:
    """Returns rounds of one stretch for each reader. The last round may have fewer.

    `lead` is the share of the file that the first reader can decode before the others begin, or
    negative if it begins later. Its first stretch is that much longer, so that all end together.
    The cuts are guesses: the caller has to check that each one fell between two events.
    """
    with path.open("rb") as file:
        is_plain = _is_plain(file)
        count = readers * (math.ceil(size / readers / LARGEST_STRETCH_BYTES) if is_plain else 1)
        lead = min(max(lead, -1 / count), 1 / count)  # so that no stretch is empty
        places = [int(size * (lead + (1 - lead) * index / count)) for index in range(1, count)]
        samples = _seek_samples(file, places) if is_plain else _stream_samples(file, size, places)
        stretches = _cut_at(samples)
    return [stretches[first : first + readers] for first in range(0, len(stretches), readers)]


def _cut_at(samples: Iterator[_Sample]) -> list[Stretch]:
    stretches, start = [], 0
    for offset, text in samples:
        if offset >= start and (gap := _first_gap(text)):
            event_end, next_event_start = gap
            stretches.append(Stretch(start, offset + event_end))
            start = offset + next_event_start
    return [*stretches, Stretch(start, None)]


def _first_gap(text: bytes) -> Gap | None:
    gaps = likely_gaps(text[:_QUICK_SEARCH_BYTES]) or likely_gaps(text)
    return gaps[0] if gaps else None


def scan_stretch(path: Path, size: int, stretch: Stretch, progress: Progress) -> Scanned:
    """Decodes a stretch as if it were a trace of its own."""
    blocks = _read_stretch(path, size, stretch, progress)
    if stretch.start > 0:
        blocks = chain([_OPENING], blocks)
    if stretch.end is not None:
        blocks = chain(blocks, [_CLOSING])
    scanner = Scanner(blocks)
    return Gathered(scanner), scanner.envelope


def ends_between_events(envelope: Envelope) -> bool:
    """Whether a stretch was cut well: our own bracket closed its list, and no event was lost."""
    return envelope.tail == _CLOSING.removeprefix(b"]") and not envelope.dropped


def _read_stretch(path: Path, size: int, stretch: Stretch, progress: Progress) -> Iterator[bytes]:
    """Yields a stretch's text. `progress` gets the number of the file's bytes used for it."""
    start, end = stretch
    with path.open("rb") as file:
        offset = file.seek(start) if _is_plain(file) else 0
        # From the middle of a plain file, nothing must be taken for a signature.
        blocks = source.raw_blocks(file, no_progress) if offset else _text_from_start(file, size)
        start_in_file = file.tell()
        for block in blocks:
            if offset < start:
                start_in_file = file.tell()
            progress(file.tell() - start_in_file)
            start_in_block = max(start - offset, 0)
            end_in_block = None if end is None else end - offset
            if part := block[start_in_block:end_in_block]:
                yield part
            offset += len(block)
            if end is not None and offset >= end:
                return


def _is_plain(file: BinaryIO) -> bool:
    """Whether the file is JSON as it stands, without compression or a byte order mark."""
    start = file.read(64)
    file.seek(0)
    return start.lstrip()[:1] in (b"{", b"[")


def _text_from_start(file: BinaryIO, size: int) -> Iterator[bytes]:
    file.seek(0)
    return source.read_blocks(file, size, no_progress)


def _seek_samples(file: BinaryIO, places: list[int]) -> Iterator[_Sample]:
    """Yields the text at each of these places in a plain file."""
    for place in places:
        file.seek(place)
        yield _Sample(place, file.read(_SEARCH_BYTES))


def _stream_samples(file: BinaryIO, size: int, places: list[int]) -> Iterator[_Sample]:
    """Yields the first block with a gap past each of these places, in a file that is not plain."""
    blocks, offset = _text_from_start(file, size), 0
    for place in places:
        for block in blocks:
            offset += len(block)
            is_past = file.tell() > place + source.BLOCK_BYTES  # the file is read a block ahead
            if is_past and _first_gap(block):
                yield _Sample(offset - len(block), block)
                break
