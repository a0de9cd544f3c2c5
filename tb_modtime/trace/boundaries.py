"""Finds where one event ends and the next begins, and what the JSON's brackets say."""

import re

import msgspec

from tb_modtime.settings import NESTING
from tb_modtime.trace.source import UnreadableError

Gap = tuple[int, int]  # the end of one event, and the start of the next

DECODE_ERRORS = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)
_STRING = rb'"[^"\\]*(?:\\[\s\S][^"\\]*)*(?:"|\\?\Z)'  # or the start of one, if the text is cut off
LONGEST_GAP = 1024  # bytes; a longer one that straddles two blocks is passed over

_GAP = re.compile(rb'\}\s*,\s*(?=\{\s*"(?:ph|name|cat|pid|tid|ts|dur|args|id|bp|s)"\s*:)')
_STRING_OR_BRACKET = re.compile(_STRING + rb"|([\[{])|([\]}])(\s*,\s*)?")
_EVENT_KEY = re.compile(rb'"(?:ph|pid|ts)"\s*:')
_TRAILING_CHARACTERS = re.compile(r"trailing characters \(byte (\d+)\)")
_LEVELS_TO_KEEP = 32  # far more than any field that we read


def likely_gaps(text: bytes | bytearray, start: int = 0) -> list[Gap]:
    """Guesses, which a stretch that decodes proves right.

    If some have a line break, those without are more likely inside a name or an argument.
    """
    matches = list(_GAP.finditer(text, start))
    with_break = [match for match in matches if b"\n" in match[0]]
    return [(match.start() + 1, match.end()) for match in with_break or matches]


def exact_gaps(text: bytes) -> list[Gap]:
    """By counting brackets, which is slow and needs well-formed text."""
    gaps, depth = [], 0
    for token in _STRING_OR_BRACKET.finditer(text):
        depth += bool(token[1]) - bool(token[2])
        if depth < 0:
            break
        if depth == 0 and token[3]:
            gaps.append((token.end(2), token.end()))
    return gaps


def is_unfinished(text: bytes) -> bool:
    return "truncated" in _syntax_error(text)


def is_well_formed(events: bytes, is_last: bool) -> bool:
    """Whether the events are valid JSON as far as they go."""
    error = _syntax_error(b"[" + events)
    return not error or "truncated" in error or end_of_list(events, error, is_last) is not None


def end_of_list(events: bytes, error: str, is_last: bool) -> int | None:
    """Where the list of events ends, if that is what the decoder tripped over.

    A bracket that is only damage must not pass for the end, or all later events would be lost.
    `is_last` says that the text runs to the end of the file.
    """
    stop = _TRAILING_CHARACTERS.search(error)
    if not stop or (end := events.rfind(b"]", 0, int(stop[1]) - 1)) < 0:
        return None
    rest = b'{"events": [' + events[end:]
    error = _syntax_error(rest)
    stop = _TRAILING_CHARACTERS.search(error)
    another_trace_follows = stop and rest[int(stop[1]) - 1 :].startswith(b"{")
    if "truncated" in error or another_trace_follows:
        return end
    return end if is_last and not (error and _EVENT_KEY.search(rest)) else None


def _syntax_error(text: bytes) -> str:
    try:
        text.decode()
        msgspec.json.decode(text, type=msgspec.Raw)
    except DECODE_ERRORS as error:
        return str(error)
    return ""


def without_deep_values(text: bytes) -> bytes:
    """For text that overflows the decoder's stack. Refuses it if it is over the limit."""
    limit = NESTING.value
    parts, depth, kept_from = [], 0, 0
    for token in _STRING_OR_BRACKET.finditer(text):
        depth += bool(token[1]) - bool(token[2])
        if depth > limit:
            raise UnreadableError(NESTING.refusal("the nesting of its JSON"))
        if token[1] and depth == _LEVELS_TO_KEEP + 1:
            parts.append(text[kept_from : token.start()])
            kept_from = token.start()
        elif token[2] and depth == _LEVELS_TO_KEEP:
            parts.append(b"null")
            kept_from = token.end(2)
    return b"".join([*parts, text[kept_from:]])
