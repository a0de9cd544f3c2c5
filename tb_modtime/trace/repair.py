"""Mends the invalid JSON that torch's C++ exporter writes. Applied only to text that failed.

The exporter copies names and values into the file without escaping them, so a quote in an
annotation or an infinite scalar spoils the whole trace.
"""

import json
import re

_LONGEST_DAMAGED_STRING = 1 << 16

_VALID_STRING_REST = rb'[^"\\\x00-\x1f]*(?:\\(?:["\\/bfnrt]|u[0-9a-fA-F]{4})[^"\\\x00-\x1f]*)*"'
_NEXT_KEY_OR_END = rb'\s*(?:,\s*"[^"\n]{1,80}"\s*:|\})'
_UNLESS_VALID = b"(?!" + _VALID_STRING_REST + _NEXT_KEY_OR_END + b")"
_WITHIN_EVENT = rb'((?:(?!"ph"\s*:).){0,%d}?)' % _LONGEST_DAMAGED_STRING
_END_OF_KEY = rb'":(?<=[\w)%]":)\s*'

# A span's name is followed by its pid, which tells the closing quote from quotes in the name.
_DAMAGED_NAME = re.compile(
    rb'("name":\s*)"' + _UNLESS_VALID + _WITHIN_EVENT + rb'"(?=,\s*"pid":)', re.DOTALL
)
_DAMAGED_STRING = re.compile(
    b"(" + _END_OF_KEY + b')"' + _UNLESS_VALID + _WITHIN_EVENT + b'"(?=' + _NEXT_KEY_OR_END + b")",
    re.DOTALL,
)
_SCALAR = rb"(?:-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?|true|false|null)"
_BARE_VALUE = re.compile(
    b"(" + _END_OF_KEY + rb')(?![\s"\[{]|' + _SCALAR + rb'\s*(?:[,}\]]|\Z))[^,}\]"\n]*(?=[,}\n])'
)
_STRING_OR_WORD = re.compile(rb'"(?:[^"\\]|\\.)*"|([^\s"\[\]{},:]+)')


def repair(text: bytes) -> tuple[bytes, int]:
    """Returns the mended text and the number of places mended."""
    text, total = _mend_encoding(text)
    for pattern in (_DAMAGED_NAME, _DAMAGED_STRING):
        text, count = pattern.subn(_escape, text)
        total += count
    text, count = _BARE_VALUE.subn(rb"\1null", text)
    return text, total + count


def repair_bare_words(text: bytes) -> tuple[bytes, int]:
    """Also finds bare words in lists, such as `[1, inf]`. Slow, so meant for a single event."""
    count = 0

    def mend(match: re.Match[bytes]) -> bytes:
        nonlocal count
        if match[1] is None or re.fullmatch(_SCALAR, match[1]):
            return match[0]
        count += 1
        return b"null"

    return _STRING_OR_WORD.sub(mend, text), count


def _mend_encoding(text: bytes) -> tuple[bytes, int]:
    if text.isascii():
        return text, 0
    mended = text.decode(errors="replace").encode()
    mark = "\N{REPLACEMENT CHARACTER}".encode()
    return mended, mended.count(mark) - text.count(mark)


def _escape(match: re.Match[bytes]) -> bytes:
    # The exporter escaped nothing here, so `\t` is a backslash and a letter, as in a Windows path.
    return match[1] + json.dumps(match[2].decode(errors="replace")).encode()
