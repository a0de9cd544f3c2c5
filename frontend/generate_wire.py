"""Prints src/generated/wire.ts: the Python types of all that the server sends, in TypeScript."""

import json
import re
import sys
from collections.abc import Iterator
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

import msgspec

from tb_modtime.analysis.tree.result import BEFORE_RECORDING_NAME, NOTABLY_ASSUMED_PERCENT
from tb_modtime.model.places import Place
from tb_modtime.notes.catalogue import ADVICE_BY_SURFACE
from tb_modtime.options.calls import ListedKind
from tb_modtime.server.replies import RecordingList, StillLoading
from tb_modtime.views.registry import VIEWS
from tb_modtime.views.report import Failure, ReportContent
from tb_modtime.views.view import AnyView

HEADER = "// Generated from the Python types by frontend/generate_wire.py. To update: make bundle"
# The tab needs these too, though no view's reply or options lead to them.
TYPES_OF_NO_VIEW = (
    Place,
    RecordingList,
    StillLoading,
    Failure,
    ReportContent,
    ListedKind,
)
PRIMITIVES = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    Any: "unknown",
}


class Declarations:
    """Translates types, and collects a declaration for each named one that they use."""

    def __init__(self) -> None:
        self.texts: dict[str, str] = {}
        self._types: dict[str, object] = {}
        self._literal_names = {
            value: name
            for module in sorted(name for name in sys.modules if name.startswith("tb_modtime."))
            for name, value in vars(sys.modules[module]).items()
            if get_origin(value) is Literal
        }

    def translate(self, hint: Any) -> str:
        origin, arguments = get_origin(hint), get_args(hint)
        if origin is Annotated:
            return self.translate(arguments[0])
        if origin in (Union, UnionType):
            return " | ".join(map(self.translate, arguments))
        if origin is list or (origin is tuple and arguments[-1] is Ellipsis):
            return f"({self.translate(arguments[0])})[]"
        if origin is tuple:
            return f"[{', '.join(map(self.translate, arguments))}]"
        if origin is dict:
            return f"Record<{', '.join(map(self.translate, arguments))}>"
        if origin is Literal:
            return self._literal(hint)
        return PRIMITIVES.get(hint) or self._struct(hint)

    def _literal(self, hint: object) -> str:
        """A named one also gets a list of its values, such as CLOCK_VALUES."""
        values = [json.dumps(value) for value in get_args(hint)]
        if hint not in self._literal_names:
            return " | ".join(values)
        name = self._literal_names[hint]
        if self._is_new(name, hint):
            constant = re.sub(r"\B(?=[A-Z])", "_", name).upper() + "_VALUES"
            self.texts[name] = (
                f"export const {constant} = [{', '.join(values)}] as const;\n"
                f"export type {name} = (typeof {constant})[number];"
            )
        return name

    def _struct(self, struct: type[msgspec.Struct]) -> str:
        name = struct.__name__
        if self._is_new(name, struct):
            omits = struct.__struct_config__.omit_defaults
            fields = "".join(
                f"{field.encode_name}{'?' * (omits and not field.required)}: "
                f"{self.translate(field.type)};\n"
                for field in msgspec.structs.fields(struct)
            )
            comment = f"/** {struct.__doc__.splitlines()[0]} */\n" if struct.__doc__ else ""
            self.texts[name] = f"{comment}export interface {name} {{\n{fields}}}"
        return name

    def _is_new(self, name: str, hint: object) -> bool:
        if name in self._types and self._types[name] != hint:
            raise SystemExit(f"Two types are called {name}. Rename one.")
        is_new = name not in self._types
        self._types[name] = hint
        return is_new


def parameters(view: AnyView, declarations: Declarations) -> Iterator[str]:
    for option in view.options.described():
        hint = Literal[option.choices] if option.choices else option.type
        suffix = "[]" if option.help.repeats else ""
        yield f"{option.name}?: {declarations.translate(hint)}{suffix};"


def wire_types() -> str:
    declarations = Declarations()
    for hint in TYPES_OF_NO_VIEW:
        declarations.translate(hint)
    replies = [
        f"{name}: {declarations.translate(view.reply_type)};" for name, view in VIEWS.items()
    ]
    options = [
        f"{name}: {{ {' '.join(parameters(view, declarations))} }};" for name, view in VIEWS.items()
    ]
    advice = {code: wordings.tab for code, wordings in ADVICE_BY_SURFACE.items()}
    return "\n".join(
        [
            HEADER,
            *(f"\n{text}" for text in declarations.texts.values()),
            "\n/** The outside row that is no part of the step. */",
            f"export const NOTABLY_ASSUMED_PERCENT = {NOTABLY_ASSUMED_PERCENT};",
            f"export const BEFORE_RECORDING_NAME = {json.dumps(BEFORE_RECORDING_NAME)};",
            "\n/** What to do about a note, by its code, where that is particular to the tab. */",
            f"export const NOTE_ADVICE: Record<string, string> = {json.dumps(advice)};",
            "\n/** The note that is no news on a machine without a GPU. */",
            "\n/** What each view's route answers. */",
            f"export interface Replies {{\n{''.join(replies)}}}",
            "\n/** The parameters of each view's route. */",
            f"export interface Options {{\n{''.join(options)}}}",
        ]
    )


if __name__ == "__main__":
    print(wire_types())
