"""Cuts a stream of blocks into batches of decoded events, never holding the whole file."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from tb_modtime.settings import EVENT_SIZE
from tb_modtime.trace.boundaries import (
    DECODE_ERRORS,
    LONGEST_GAP,
    end_of_list,
    exact_gaps,
    is_unfinished,
    is_well_formed,
    likely_gaps,
    without_deep_values,
)
from tb_modtime.trace.events import Event, decode_events
from tb_modtime.trace.repair import Repairer, without_unread_arguments
from tb_modtime.trace.source import UnreadableError

_EVENTS_KEY = re.compile(rb'"traceEvents"\s*:\s*\[')
_PHASE = re.compile(rb'"ph"\s*:\s*"[A-Za-z]"')
_PYTHON_FRAME = b'"cat": "python_function"'
_END_OF_LIST = re.compile(rb'\}\s*,?\s*\]\s*(?=,\s*"|\}\s*\Z|\Z)')
_START_OF_NEXT_EVENT = re.compile(rb'\}\s*,\s*(?:\{\s*(?:"\w*"?\s*)?)?\Z')
# An event that is still open after this many bytes, and has others inside, has lost its end.
_RUNAWAY_BYTES = 4 << 20
_MOST_PIECES_IN_A_DAMAGED_EVENT = 16


@dataclass(frozen=True)
class Envelope:
    """What a file has besides its events."""

    head: bytes  # up to the bracket that opens the list of events; empty for a bare list
    tail: bytes | None  # after the bracket that closes it; None if there is none
    repaired: int
    dropped: int

    @property
    def ends_early(self) -> bool:
        return self.tail is None or bool(self.head and not self.tail.rstrip().endswith(b"}"))

    @property
    def metadata(self) -> bytes:
        """The file with an empty list of events."""
        return self.head + b"]" + (self.tail or b"}") if self.head else b"{}"

    def followed_by(self, other: "Envelope") -> "Envelope":
        return Envelope(
            self.head, other.tail, self.repaired + other.repaired, self.dropped + other.dropped
        )


class Scanner:
    """Iterate once for the events, then ask for the envelope."""

    def __init__(self, blocks: Iterator[bytes], *, skips_python_frames: bool = False) -> None:
        """`skips_python_frames` leaves out the batches that hold nothing else."""
        self._skips_python_frames = skips_python_frames
        self._blocks = blocks
        self._head = b""
        self._tail: bytes | None = None
        self._repairs = Repairer()
        self._dropped = 0

    @property
    def envelope(self) -> Envelope:
        return Envelope(self._head, self._tail, self._repairs.count, self._dropped)

    def __iter__(self) -> Iterator[list[Event]]:
        pending = bytearray(self._skip_head())
        searched = next_try = 0
        for block in self._blocks:
            if len(pending) >= next_try and (
                gaps := likely_gaps(pending, max(len(pending) - 4096, searched))
                or likely_gaps(pending, searched)
            ):
                end, following = gaps[-1]
                events, unfinished = self._decode(bytes(memoryview(pending)[:end]))
                yield events
                if self._tail is not None:
                    self._read_tail(pending[end:] + block)
                    return
                pending[: end if unfinished else following] = unfinished
                next_try = 2 * len(unfinished)  # or a huge event would take quadratic time
            _check_size(len(pending), "one event")
            searched = max(len(pending) - LONGEST_GAP, 0)
            pending += block
        yield self._decode(bytes(pending), is_last=True)[0]

    def _skip_head(self) -> bytes:
        text = bytearray()
        size = 0
        for block in self._blocks:
            searched = max(len(text) - LONGEST_GAP, 0)
            text += block if text else block.lstrip()
            if text.startswith(b"["):
                return bytes(text[1:])
            if text and not text.startswith(b"{"):
                raise UnreadableError("not a profiler trace: it is not JSON")
            if key := _EVENTS_KEY.search(text, searched):
                self._head = bytes(text[: key.end()])
                return bytes(text[key.end() :])
            _check_size(size := size + len(block), 'the text before any "traceEvents"')
        if not text:
            raise UnreadableError("the file is empty")
        raise UnreadableError('not a profiler trace: it has no "traceEvents" list')

    def _read_tail(self, text: bytearray) -> None:
        for block in self._blocks:
            text += block
            _check_size(len(text), "the text after the events")
        self._tail = (self._tail or b"") + text

    def _decode(self, text: bytes, *, is_last: bool = False) -> tuple[list[Event], bytes]:
        """Returns the events, and the text of an unfinished one after them."""
        if self._skips_python_frames and not is_last and _has_only_python_frames(text):
            return [], b""
        text = self._repairs.mend_known(text)
        events = self._attempt(text, is_last)
        if events is not None:
            return events, b""
        well_formed = is_well_formed(text, is_last)
        if not well_formed:
            text = self._repairs.mend_all(text)
            if (events := self._attempt(text, is_last)) is not None:
                return events, b""
            well_formed = is_well_formed(text, is_last)
        if well_formed:
            gaps = exact_gaps(text)
            last = text[gaps[-1][1] if gaps else 0 :]
            may_wait = len(last) < _RUNAWAY_BYTES and not is_last
            if may_wait or len(_PHASE.findall(last)) < 2 or not is_unfinished(last):
                return self._salvage(text, gaps, is_last)
        return self._salvage(text, likely_gaps(text), is_last)

    def _attempt(self, text: bytes, is_last: bool = False) -> list[Event] | None:
        """Decodes whole events, and keeps what follows if their list ends within `text`."""
        try:
            return decode_events(b"".join((b"[", text, b"]")))
        except RecursionError:
            shallow = without_deep_values(text)
            return self._attempt(shallow, is_last) if shallow != text else None
        except DECODE_ERRORS as error:
            if (end := end_of_list(text, str(error), is_last)) is None:
                return None
        self._tail = text[end + 1 :]
        return decode_events(b"[" + text[: end + 1])

    def _salvage(
        self, text: bytes, gaps: list[tuple[int, int]], is_last: bool
    ) -> tuple[list[Event], bytes]:
        """Decodes event by event, and drops those that are beyond repair."""
        events: list[Event] = []
        ends = [*(end for end, _ in gaps), len(text)]
        starts = [0, *(start for _, start in gaps)]
        first = 0
        while first < len(ends) and self._tail is None:
            # A gap may be one between objects in an event's arguments.
            for last in range(first, min(first + _MOST_PIECES_IN_A_DAMAGED_EVENT, len(ends))):
                piece = text[starts[first] : ends[last]]
                decoded = self._attempt(piece, is_last and last == len(ends) - 1)
                if decoded is not None or not is_unfinished(piece):
                    break
                if last == len(ends) - 1 and (last == first or len(_PHASE.findall(piece)) < 2):
                    return events, piece
            if decoded is None:
                last = last if len(_PHASE.findall(piece)) < 2 else first
                piece = text[starts[first] : ends[last]]
                decoded = self._rescue(piece, is_last and last == len(ends) - 1)
            events += decoded
            first = last + 1
        if self._tail is not None:
            self._tail += text[ends[first - 1] :]
        return events, b""

    def _rescue(self, piece: bytes, is_last: bool) -> list[Event]:
        tail = None
        if is_last and (end := _END_OF_LIST.search(piece)):
            piece, tail = piece[: end.start() + 1], piece[end.end() :]
        elif is_last:
            piece = _START_OF_NEXT_EVENT.sub(b"}", piece)
        events = self._attempt(piece)
        if events is None and len(_PHASE.findall(piece)) == 1:
            events = self._attempt(without_unread_arguments(piece))
            self._repairs.count += events is not None
        if events is None:
            self._dropped += max(len(_PHASE.findall(piece)), 1)
        self._tail = self._tail if tail is None else tail
        return events or []


def _has_only_python_frames(text: bytes) -> bool:
    return _PYTHON_FRAME in text[:200] and text.count(_PYTHON_FRAME) == text.count(b'"ph"')


def _check_size(size: int, what: str) -> None:
    if size > EVENT_SIZE.value:
        raise UnreadableError(EVENT_SIZE.refusal(what))
