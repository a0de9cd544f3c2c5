"""JSON in which a name from a trace cannot drive the terminal that it is printed on."""

import json
import re

import msgspec

# msgspec itself escapes the control characters below the space. Only a string can hold these.
_BEYOND_PLAIN_ASCII = re.compile(r"[^\x00-\x7e]")


def to_json(data: object) -> str:
    """Escapes all that is not printable, such as U+009B and the marks that reverse text."""
    return _BEYOND_PLAIN_ASCII.sub(
        _escaped, msgspec.json.format(msgspec.json.encode(data)).decode()
    )


def _escaped(match: re.Match[str]) -> str:
    character = match[0]
    return character if character.isprintable() else json.dumps(character)[1:-1]
