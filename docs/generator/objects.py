"""Describes the JSON that a struct is encoded as, with a table for each kind of object in it."""

import dataclasses
import json
import re
from collections import deque
from collections.abc import Iterator
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

import msgspec

from tb_modtime.model.rows import Row, Rows
from tb_modtime.trace.columns import Ints

from .comments import described
from .markdown import paragraphs, sentence, table

_PLAIN_TYPES = {
    str: "text",
    int: "integer",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    Any: "anything",
}
_ENCODED_AS: dict[object, object] = {Ints: list[int], Rows: list[Row]}  # by the summary's hook


class Objects:
    """The objects of one page. Each is described once, and linked to wherever it occurs."""

    def __init__(self) -> None:
        self._linked: set[type] = set()
        self._undescribed: deque[type] = deque()

    def link(self, kind: type) -> str:
        if kind not in self._linked:
            self._linked.add(kind)
            self._undescribed.append(kind)
        return f"[{kind.__name__}](#{kind.__name__.lower()})"

    def sections(self) -> Iterator[str]:
        """Describes those that have been linked to since the last call, and all inside them."""
        while self._undescribed:
            kind = self._undescribed.popleft()
            docstring, comments = described(kind)
            yield f"### {kind.__name__}"
            yield from paragraphs(_in_json_terms(docstring or ""))
            rows = [
                (f"`{key}`", self._type(hint), sentence(_in_json_terms(comments[name])))
                for name, key, hint in _fields(kind)
            ]
            yield table(("Field", "Type", "Remarks"), rows)

    def _type(self, hint: Any) -> str:
        hint = _ENCODED_AS.get(hint, hint)
        origin, arguments = get_origin(hint), get_args(hint)
        if origin is Annotated:
            return self._type(arguments[0])
        if origin in (Union, UnionType):
            return " or ".join(map(self._type, arguments))
        if origin is Literal:
            return " or ".join(f"`{json.dumps(value)}`" for value in arguments)
        if origin is list or (origin is tuple and arguments[-1] is Ellipsis):
            return f"list of {self._element(arguments[0])}"
        if origin is tuple:
            return f"({', '.join(map(self._type, arguments))})"
        if origin is dict:
            return f"map from {self._element(arguments[0])} to {self._element(arguments[1])}"
        return _PLAIN_TYPES.get(hint) or self.link(hint)

    def _element(self, hint: Any) -> str:
        text = self._type(hint)
        return f"({text})" if get_origin(hint) else text


def _in_json_terms(text: str) -> str:
    return re.sub(r"(^|\. )None\b", r"\1Null", text).replace("None", "null")


def _fields(kind: Any) -> list[tuple[str, str, Any]]:
    """Each field's name in Python, its key in JSON, and its type."""
    if issubclass(kind, msgspec.Struct):
        return [(each.name, each.encode_name, each.type) for each in msgspec.structs.fields(kind)]
    hints = get_type_hints(kind)
    return [(each.name, each.name, hints[each.name]) for each in dataclasses.fields(kind)]
