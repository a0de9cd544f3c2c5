"""Cuts a stream of blocks into batches of decoded events, never holding the whole file."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tb_modtime.settings import EVENT_SIZE
from tb_modtime.trace.boundaries import (
    DECODE_ERRORS,
    LONGEST_GAP,
    Gap,
    Syntax,
    end_of_list,
    exact_gaps,
    is_unfinished,
    is_well_formed,
    likely_gaps,
    without_deep_values,
)
from tb_modtime.trace.events import Event, decode_events
from tb_modtime.trace.repair import Repairer, without_unread_arguments
from tb_modtime.trace.source import NotATraceError, UnreadableError

_EVENTS_KEY = re.compile(rb'"traceEvents"\s*:\s*\[')
_PHASE = re.compile(rb'"ph"\s*:\s*"[A-Za-z]"')
_END_OF_LIST = re.compile(rb'\}\s*,?\s*\]\s*(?=,\s*"|\}\s*\Z|\Z)')
_START_OF_NEXT_EVENT = re.compile(rb'\}\s*,\s*(?:\{\s*(?:"\w*"?\s*)?)?\Z')
# An event that is still open after this many bytes, and has others inside, has lost its end.
_RUNAWAY_BYTES = 4 << 20
_MOST_PIECES_IN_A_DAMAGED_EVENT = 16
_USUAL_EVENT_BYTES = 4096  # most events are shorter, so the last gap is usually this near the end


class Envelope(NamedTuple):
    """What a file has besides its events."""

    head: bytes  # up to the bracket that opens the list of events; empty for a bare list
    tail: bytes | None  # after the bracket that closes it; None if there is none
    repaired: int  # the number of places where invalid JSON was mended
    dropped: int  # the number of events that were beyond repair, at least

    @property
    def ends_early(self) -> bool:
        return self.tail is None or bool(self.head and not self.tail.rstrip().endswith(b"}"))

    @property
    def metadata(self) -> bytes:
        """The text of the file with its list of events emptied."""
        if not self.head:
            return b"{}"
        return self.head + b"]" + (self.tail or b"}")

    def followed_by(self, other: "Envelope") -> "Envelope":
        """Joins this envelope with that of the next stretch of the same file."""
        return Envelope(
            self.head, other.tail, self.repaired + other.repaired, self.dropped + other.dropped
        )


class Scanner:
    """Decodes a trace's text. Iterate over it once for batches of events, then read `envelope`."""

    def __init__(self, blocks: Iterator[bytes]) -> None:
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
        searched = 0  # `pending` has no gap before this offset
        next_try = 0  # the length that `pending` must reach before it is decoded again
        for block in self._blocks:
            if len(pending) >= next_try and (gap := _last_gap(pending, searched)):
                end, following = gap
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
        events, _ = self._decode(bytes(pending), is_last=True)
        yield events

    def _skip_head(self) -> bytes:
        """Reads up to the bracket that opens the events, and returns what was read beyond it."""
        text = bytearray()
        size = 0
        for block in self._blocks:
            searched = max(len(text) - LONGEST_GAP, 0)
            text += block if text else block.lstrip()
            if text.startswith(b"["):
                return bytes(text[1:])
            if text and not text.startswith(b"{"):
                raise NotATraceError("it is not JSON")
            if key := _EVENTS_KEY.search(text, searched):
                self._head = bytes(text[: key.end()])
                return bytes(text[key.end() :])
            size += len(block)
            _check_size(size, 'the text before any "traceEvents"')
        if not text:
            raise UnreadableError("the file is empty")
        raise NotATraceError('it has no "traceEvents" list')

    def _read_tail(self, text: bytearray) -> None:
        for block in self._blocks:
            text += block
            _check_size(len(text), "the text after the events")
        self._tail = (self._tail or b"") + text

    def _decode(self, text: bytes, *, is_last: bool = False) -> tuple[list[Event], bytes]:
        """Returns the events in `text`, and the text of an unfinished one after them.

        It tries the cheapest way first: plain decoding, then repair, then one event at a time.
        """
        text = self._repairs.mend_known(text)
        events = self._try_decode(text, is_last)
        if events is not None:
            return events, b""
        well_formed = is_well_formed(text, is_last)
        if not well_formed:
            text = self._repairs.mend_all(text)
            if (events := self._try_decode(text, is_last)) is not None:
                return events, b""
            well_formed = is_well_formed(text, is_last)
        if well_formed:
            gaps = exact_gaps(text)
            _, last_start = gaps[-1] if gaps else (0, 0)
            last_event = text[last_start:]
            may_wait = len(last_event) < _RUNAWAY_BYTES and not is_last
            if may_wait or _count_events(last_event) < 2 or not is_unfinished(last_event):
                return self._decode_one_by_one(text, gaps, is_last)
        return self._decode_one_by_one(text, likely_gaps(text), is_last)

    def _try_decode(self, text: bytes, is_last: bool = False) -> list[Event] | None:
        """Decodes whole events, or returns None if it cannot.

        If the list of events ends within `text`, what follows is kept as the tail.
        """
        try:
            return decode_events(b"".join((b"[", text, b"]")))
        except RecursionError:
            shallow = without_deep_values(text)
            return self._try_decode(shallow, is_last) if shallow != text else None
        except DECODE_ERRORS as error:
            if (end := end_of_list(text, Syntax.from_error(error), is_last)) is None:
                return None
        self._tail = text[end + 1 :]
        return decode_events(b"[" + text[: end + 1])

    def _decode_one_by_one(
        self, text: bytes, gaps: list[Gap], is_last: bool
    ) -> tuple[list[Event], bytes]:
        """Like `_decode`, but takes each event by itself and drops those that are beyond repair."""
        events: list[Event] = []
        ends = [*(end for end, _ in gaps), len(text)]
        starts = [0, *(start for _, start in gaps)]
        first = 0
        while first < len(ends) and self._tail is None:
            # A gap may lie inside an event's arguments, so join pieces until the event is whole.
            for last in range(first, min(first + _MOST_PIECES_IN_A_DAMAGED_EVENT, len(ends))):
                piece = text[starts[first] : ends[last]]
                decoded = self._try_decode(piece, is_last and last == len(ends) - 1)
                if decoded is not None or not is_unfinished(piece):
                    break
                if last == len(ends) - 1 and (last == first or _count_events(piece) < 2):
                    return events, piece
            if decoded is None:
                if _count_events(piece) >= 2:  # joining took in other events, which may be sound
                    last = first
                piece = text[starts[first] : ends[last]]
                decoded = self._rescue_or_drop(piece, is_last and last == len(ends) - 1)
            events += decoded
            first = last + 1
        if self._tail is not None:
            self._tail += text[ends[first - 1] :]
        return events, b""

    def _rescue_or_drop(self, piece: bytes, is_last: bool) -> list[Event]:
        """Decodes a damaged event without most of its arguments, or else counts it as dropped."""
        tail = None
        if is_last and (end := _END_OF_LIST.search(piece)):
            piece, tail = piece[: end.start() + 1], piece[end.end() :]
        elif is_last:
            piece = _START_OF_NEXT_EVENT.sub(b"}", piece)
        events = self._try_decode(piece)
        if events is None and _count_events(piece) == 1:
            events = self._try_decode(without_unread_arguments(piece))
            if events is not None:
                self._repairs.count += 1
        if events is None:
            self._dropped += max(_count_events(piece), 1)
        if tail is not None:
            self._tail = tail
        return events or []


def _last_gap(text: bytearray, start: int) -> Gap | None:
    """Returns the last likely gap after `start`. It looks near the end first, which is quicker."""
    near_end = max(len(text) - _USUAL_EVENT_BYTES, start)
    gaps = likely_gaps(text, near_end) or likely_gaps(text, start)
    return gaps[-1] if gaps else None


def _count_events(text: bytes) -> int:
    """Estimates the number of events in damaged text by their `ph` keys."""
    return len(_PHASE.findall(text))


def _check_size(size: int, what: str) -> None:
    if size > EVENT_SIZE.value:
        raise UnreadableError(EVENT_SIZE.refusal(what))
