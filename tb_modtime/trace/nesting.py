"""Deals with JSON that is nested deeper than the decoder's stack allows."""

import re

from tb_modtime.settings import NESTING
from tb_modtime.trace.source import UnreadableError

_STRING_OR_BRACKET = re.compile(rb'"[^"\\]*(?:\\.[^"\\]*)*"|([\[{])|([\]}])')
_LEVELS_TO_KEEP = 32  # far more than any field that we read


def without_deep_values(text: bytes) -> bytes:
    """Replaces deeply nested values by null, or refuses if they are over the limit."""
    limit = NESTING.value
    parts, depth, kept_from = [], 0, 0
    for token in _STRING_OR_BRACKET.finditer(text):
        if token[1]:
            depth += 1
            if depth > limit:
                raise UnreadableError(NESTING.refusal("the nesting of its JSON"))
            if depth == _LEVELS_TO_KEEP + 1:
                parts.append(text[kept_from : token.start()])
                kept_from = token.start()
        elif token[2]:
            depth -= 1
            if depth == _LEVELS_TO_KEEP:
                parts.append(b"null")
                kept_from = token.end()
    return b"".join([*parts, text[kept_from:]])
