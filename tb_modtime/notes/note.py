"""Things the user should know about a result, shown next to it."""

from dataclasses import KW_ONLY, dataclass
from typing import NamedTuple

import msgspec


class Note(msgspec.Struct, frozen=True, omit_defaults=True):
    """A remark on a result. `code` is stable, for programs; `message` may be reworded.

    A message is true on every surface, so it names no flag and no control of the tab.
    """

    code: str
    message: str
    is_routine: bool = False  # no news to the user, so only a view that is about it shows it


class BySurface(NamedTuple):
    """Advice that names a flag or a control. Each surface shows its own after the message."""

    terminal: str
    tab: str


@dataclass(frozen=True)
class NoteKind:
    """What all notes with one code have in common."""

    code: str
    meaning: str
    advice: str | BySurface  # plain text is for the reference, as the message says enough
    _: KW_ONLY
    bars_gate: bool = False  # the recording would look faster than it is, or is of other code
    matters_in_diff: bool = False  # its steps or their sum are not what they seem
