"""Cuts a stream of blocks into batches of decoded events, never holding the whole file."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import msgspec

from tb_modtime.settings import EVENT_SIZE
from tb_modtime.trace.events import Event, decode_events
from tb_modtime.trace.nesting import without_deep_values
from tb_modtime.trace.repair import Repairer, mend_bare_words
from tb_modtime.trace.source import UnreadableError

_EVENTS_KEY = re.compile(rb'"traceEvents"\s*:\s*\[')
# A guess at the gap between two events. A batch that decodes proves the guess right.
GAP = re.compile(rb'\}\s*,\s*(?=\{\s*"(?:ph|name|cat|pid|tid|ts|dur|args|id|bp|s)"\s*:)')
_LONGEST_GAP = 1024  # bytes; a longer one that straddles two blocks is passed over
_END_OF_LIST = re.compile(r"trailing characters \(byte (\d+)\)")
_DECODE_ERRORS = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)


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
        searched = 0
        for block in self._blocks:
            if gap := _last_gap(pending, searched):
                end = gap.start() + 1
                events, unfinished = self._decode(bytes(memoryview(pending)[:end]))
                yield events
                if self._tail is not None:
                    self._read_tail(pending[end:] + block)
                    return
                pending[: end if unfinished else gap.end()] = unfinished
            _check_size(len(pending), "one event")
            searched = max(len(pending) - _LONGEST_GAP, 0)
            pending += block
        events, unfinished = self._decode(bytes(pending), is_last=True)
        self._dropped += max(len(re.findall(rb'"ph"\s*:', unfinished)) - 1, 0)
        yield events

    def _skip_head(self) -> bytes:
        text = bytearray()
        size = 0
        for block in self._blocks:
            searched = max(len(text) - _LONGEST_GAP, 0)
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
        text = self._repairs.mend_known(text)
        events = self._attempt(text)
        if events is None and not _is_well_formed(b"[" + text):
            text = self._repairs.mend_all(text)
            events = self._attempt(text)
        return (events, b"") if events is not None else self._salvage(text, is_last)

    def _attempt(self, text: bytes) -> list[Event] | None:
        """Decodes whole events, and keeps what follows if their list ends within `text`."""
        try:
            return decode_events(b"".join((b"[", text, b"]")))
        except RecursionError:
            shallow = without_deep_values(text)
            return self._attempt(shallow) if shallow != text else None
        except _DECODE_ERRORS as error:
            stop = _END_OF_LIST.search(str(error))
        end = text.rfind(b"]", 0, int(stop[1]) - 1) if stop else -1
        if end < 0 or text[end + 1 :].lstrip()[:1] not in (b",", b"}", b""):
            return None
        self._tail = text[end + 1 :]
        return decode_events(b"[" + text[: end + 1])

    def _salvage(self, text: bytes, is_last: bool) -> tuple[list[Event], bytes]:
        """Decodes event by event, and drops those that are beyond repair."""
        events: list[Event] = []
        gaps = [(gap.start() + 1, gap.end()) for gap in GAP.finditer(text)]
        start = 0
        for end, following in [*gaps, (len(text), len(text))]:
            piece = text[start:end]
            decoded = self._attempt(piece)
            if decoded is None:
                if _is_unfinished(piece):
                    continue  # the gap was one between objects in this event's arguments
                decoded = self._rescue(piece, is_last and end == len(text))
            events += decoded
            if self._tail is not None:
                self._tail += text[end:]
                return events, b""
            start = following
        return events, text[start:]

    def _rescue(self, piece: bytes, is_last: bool) -> list[Event]:
        mended, count = mend_bare_words(piece)
        if is_last:  # a comma, and then the end of the list or a few bytes of the next event
            mended = re.sub(rb'\}\s*,\s*(?=\]|\Z)|\}\s*,\s*\{\s*("\w*"?\s*)?\Z', b"}", mended)
        events = self._attempt(mended)
        if events is not None:
            self._repairs.count += count
            return events
        if is_last and (end := re.search(rb'\}\s*\]\s*(?=,\s*"|\}\s*\Z|\Z)', piece)):
            self._tail = piece[end.end() :]
        self._dropped += 1
        return []


def _syntax_error(text: bytes) -> str:
    try:
        text.decode()
        msgspec.json.decode(text, type=msgspec.Raw)
    except _DECODE_ERRORS as error:
        return str(error)
    return ""


def _is_unfinished(text: bytes) -> bool:
    return "truncated" in _syntax_error(text)


def _is_well_formed(text: bytes) -> bool:
    """Whether `text` is valid JSON as far as it goes. Such text is never repaired."""
    error = _syntax_error(text)
    return not error or "truncated" in error or "trailing characters" in error


def _last_gap(text: bytearray, searched: int) -> re.Match[bytes] | None:
    for start in (max(len(text) - 2048, searched), searched):
        if gaps := list(GAP.finditer(text, start)):
            return gaps[-1]
    return None


def _check_size(size: int, what: str) -> None:
    if size > EVENT_SIZE.value:
        raise UnreadableError(EVENT_SIZE.refusal(what))
