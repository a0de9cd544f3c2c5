"""Cuts a stream of blocks into batches of decoded events, never holding the whole file."""

import re
from collections.abc import Iterator

import msgspec

from tb_modtime.trace.events import Event, decode_events
from tb_modtime.trace.repair import repair, repair_bare_words
from tb_modtime.trace.source import UnreadableError

MAX_EVENT_BYTES = 256 << 20  # also bounds the metadata in front of the events

_EVENTS_KEY = re.compile(rb'"traceEvents"\s*:\s*\[')
# A guess at the gap between two events. A batch that decodes proves the guess right.
_GAP = re.compile(rb'\}\s*,\s*(?=\{\s*"(?:ph|name|cat|pid|tid|ts|dur|args|id|bp|s)"\s*:)')
_END_OF_LIST = re.compile(r"trailing characters \(byte (\d+)\)")
_DECODE_ERRORS = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)


class Scanner:
    """Iterate once for the events. Afterwards the attributes describe the rest of the file."""

    def __init__(self, blocks: Iterator[bytes]) -> None:
        self._blocks = blocks
        self._head = b""
        self._tail: bytes | None = None  # what follows the list of events, once its end is found
        self.repaired = 0
        self.dropped = 0

    @property
    def ends_early(self) -> bool:
        return self._tail is None or bool(self._head and not self._tail.rstrip().endswith(b"}"))

    @property
    def metadata(self) -> bytes:
        """The file with an empty list of events."""
        return self._head + b"]" + (self._tail or b"}") if self._head else b"{}"

    def __iter__(self) -> Iterator[list[Event]]:
        pending = self._skip_head()
        for block in self._blocks:
            cut = _last_gap(pending)
            if cut is not None:
                events, unfinished = self._decode(pending[: cut.start() + 1], closed=False)
                yield events
                if self._tail is not None:
                    self._tail += b"".join([pending[cut.start() + 1 :], block, *self._blocks])
                    return
                pending = unfinished + pending[cut.start() + 1 if unfinished else cut.end() :]
            _check_size(pending, "one event")
            pending += block
        events, unfinished = self._decode(pending, closed=True)
        # In a file that is cut off, only the last piece is unfinished.
        self.dropped += len(_GAP.findall(unfinished))
        yield events

    def _skip_head(self) -> bytes:
        text = b""
        for block in self._blocks:
            searched = max(len(text) - 100, 0)
            text = (text + block).lstrip()
            if text.startswith(b"["):
                return text[1:]
            if text and not text.startswith(b"{"):
                raise UnreadableError("not a profiler trace: it is not JSON")
            if key := _EVENTS_KEY.search(text, searched):
                self._head = text[: key.end()]
                return text[key.end() :]
            _check_size(text, "the metadata")
        if not text:
            raise UnreadableError("the file is empty")
        raise UnreadableError('not a profiler trace: it has no "traceEvents" list')

    def _decode(self, text: bytes, *, closed: bool) -> tuple[list[Event], bytes]:
        """Returns the events, and any text at the end that may be the start of one more.

        `closed` says that the text runs to the end of the file, so it brings its own bracket.
        """
        events = self._attempt(text, closed=closed)
        if events is None:
            text, count = repair(text)
            self.repaired += count
            events = self._attempt(text, closed=closed)
        return (events, b"") if events is not None else self._salvage(text, closed=closed)

    def _attempt(self, text: bytes, *, closed: bool) -> list[Event] | None:
        """Decodes whole events, and keeps what follows if their list ends within `text`."""
        try:
            events = decode_events(b"".join((b"[", text, b"" if closed else b"]")))
        except _DECODE_ERRORS as error:
            stop = _END_OF_LIST.search(str(error))
            end = text.rfind(b"]", 0, int(stop[1]) - 1) if stop else -1
            if end < 0 or text[end + 1 :].lstrip()[:1] not in (b",", b"}"):
                return None
            self._tail = text[end + 1 :]
            return decode_events(b"[" + text[: end + 1])
        if closed:
            self._tail = b""
        return events

    def _salvage(self, text: bytes, *, closed: bool) -> tuple[list[Event], bytes]:
        """Decodes event by event, and drops those that are beyond repair."""
        events: list[Event] = []
        gaps = [(gap.start() + 1, gap.end()) for gap in _GAP.finditer(text)]
        start = 0
        for end, following in [*gaps, (len(text), len(text))]:
            piece = text[start:end]
            if _is_inside_list(piece):
                continue
            decoded = self._salvage_one(piece, last=closed and end == len(text))
            if self._tail is not None:
                self._tail += text[end:]
                return events + decoded, b""
            events += decoded
            start = following
        return events, text[start:]

    def _salvage_one(self, piece: bytes, *, last: bool) -> list[Event]:
        if last:
            piece = re.sub(rb"\}\s*,\s*(?=\]|\Z)", b"}", piece)
        events = self._attempt_either_way(piece, last=last)
        if events is None:
            mended, count = repair_bare_words(piece)
            events = self._attempt_either_way(mended, last=last)
            self.repaired += count if events is not None else 0
        if events is not None:
            return events
        if last and (end := re.search(rb'\}\s*\]\s*(?=,\s*"|\}\s*\Z|\Z)', piece)):
            self._tail = piece[end.end() :]
        elif last:
            # The file was cut inside this event, or so early in the next that no gap was seen.
            return self._attempt(piece[: piece.rfind(b"},") + 1], closed=False) or []
        self.dropped += 1
        return []

    def _attempt_either_way(self, piece: bytes, *, last: bool) -> list[Event] | None:
        events = self._attempt(piece, closed=True) if last else None
        return self._attempt(piece, closed=False) if events is None else events


def _is_inside_list(piece: bytes) -> bool:
    """Whether a valid event stops short, because the gap was one between objects in its `args`."""
    if piece.count(b"[") <= piece.count(b"]") or len(re.findall(rb'"ph"\s*:', piece)) > 1:
        return False
    try:
        msgspec.json.decode(piece, type=msgspec.Raw)
    except _DECODE_ERRORS as error:
        return "truncated" in str(error)
    return False


def _last_gap(text: bytes) -> re.Match[bytes] | None:
    for start in (max(len(text) - 4096, 0), 0):
        if gaps := list(_GAP.finditer(text, start)):
            return gaps[-1]
    return None


def _check_size(text: bytes, what: str) -> None:
    if len(text) > MAX_EVENT_BYTES:
        raise UnreadableError(f"{what} is larger than the limit of {MAX_EVENT_BYTES >> 20} MB")
