"""What the handler adds to a trace: marker names, and a table that says what they stand for.

torch's exporter damages names with quotes, backslashes or non-ASCII characters, so a marker holds
a percent-encoded label. The label is the module's path as far as it was known at the first call.
The table, written when the cycle is over, has the last word.
"""

from typing import Annotated, Literal
from urllib.parse import quote, unquote

import msgspec

TABLE_KEY = "modtime"
TABLE_VERSION = 1
MODULE_PREFIX = "modtime: "
WRAPPER_PREFIX = "modtime wrapper: "

Unseen = Literal["compiled", "scripted", "unrecorded"]


class Module(msgspec.Struct, frozen=True):
    """One row of the model's tree. In any list of them, parents come before their children."""

    path: str
    name: str
    parent: int | None  # index into the same list
    class_name: str | None = msgspec.field(default=None, name="class")
    parameters: int | None = None  # elements, descendants included, tied ones counted once
    unseen: Unseen | None = None  # why calls of this module would leave no span in the trace
    extra_repr: str | None = None  # what `print(model)` shows between the brackets
    parameter_bytes: dict[str, Annotated[int, msgspec.Meta(ge=0)]] | None = None  # by device


class ModuleTable(msgspec.Struct, frozen=True):
    format_version: int
    modules: list[Module]
    labels: dict[str, int]  # label of each module that was called -> index into `modules`


def encode_label(text: str) -> str:
    if text.isascii() and (text.isidentifier() or text.isdigit()):  # spares the recorded step
        return text
    return quote(text, safe=" #", errors="backslashreplace")


def wrapper_marker(module_marker: str) -> str:
    return WRAPPER_PREFIX + module_marker.removeprefix(MODULE_PREFIX)


def marker_label(name: str) -> str:
    return unquote(name.partition(": ")[2])


def is_forest(modules: list[Module]) -> bool:
    """Whether paths are unique and parents come first, as files from outside may not have it."""
    return len({module.path for module in modules}) == len(modules) and all(
        module.parent is None or 0 <= module.parent < index for index, module in enumerate(modules)
    )
