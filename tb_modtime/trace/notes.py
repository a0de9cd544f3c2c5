"""Things the user should know about a result, shown next to it."""

import msgspec


class Note(msgspec.Struct, frozen=True):
    """`code` is stable and meant for programs; `message` is for people and may be reworded."""

    code: str
    message: str


def counted(count: int, noun: str) -> str:
    """`1 event`, `1,200 events`."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
