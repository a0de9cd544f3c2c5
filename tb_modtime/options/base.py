"""The record of a view's options. Each field is a flag, a keyword and a route's parameter."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, fields
from functools import cache
from numbers import Real
from types import UnionType
from typing import (
    Annotated,
    Literal,
    Union,
    get_args,
    get_origin,
    get_type_hints,
)

from tb_modtime.errors import ModtimeError
from tb_modtime.model.selection import Selection


@dataclass(frozen=True)
class Help:
    """Annotates an option, for `--help` and for the Python method's docstring."""

    text: str
    metavar: str | None = None
    parse: Callable[[str], object] | None = None  # of a flag, where its type is not enough
    repeats: bool = False  # whether it is a list of texts
    once: bool = False  # whether a repeated flag is refused, where its last value would not do


@dataclass(frozen=True)
class Option:
    name: str
    default: object
    help: Help
    annotation: object
    type: type  # what text becomes: bool, int, float or str
    choices: tuple[str, ...]  # empty unless it is a Literal


def _describe(name: str, default: object, hint: object) -> Option:
    annotation, help_text = get_args(hint)
    is_union = get_origin(annotation) in (Union, UnionType)
    main = get_args(annotation)[0] if is_union else annotation
    choices = get_args(main) if get_origin(main) is Literal else ()
    return Option(name, default, help_text, annotation, str if choices else main, choices)


def percent(text: str) -> float:
    return float(text.removesuffix("%"))


def check_count(name: str, count: object) -> None:
    if not isinstance(count, int) or count < 0:
        raise ModtimeError(f"{name} must be a whole number, 0 or more, not {count!r}")


@dataclass(kw_only=True)
class Options:
    """Checked when they are made, so that no large trace is read in vain."""

    wide: Annotated[bool, Help("print all columns, and cut no name to fit the terminal")] = False
    as_recorded: Annotated[
        bool, Help("leave the profiler's own cost in the times, as in operators, calls and ranks")
    ] = False

    def __post_init__(self) -> None:
        for option in self.described():
            value = getattr(self, option.name)
            if isinstance(value, Iterable) and not isinstance(value, str):
                # It may be read twice, and after the caller has changed it.
                setattr(self, option.name, list(value))
            if (
                option.type in (int, float)
                and value != option.default
                and not isinstance(value, Real)
            ):
                raise ModtimeError(f"{option.name} must be a number, not {value!r}")
            if option.choices and value != option.default and value not in option.choices:
                choices = ", ".join(option.choices)
                raise ModtimeError(f"{option.name} must be one of {choices}, not {value!r}")

    @classmethod
    @cache
    def described(cls) -> tuple[Option, ...]:
        hints = get_type_hints(cls, include_extras=True)
        return tuple(
            _describe(field.name, field.default, hints[field.name]) for field in fields(cls)
        )

    def selection(self) -> Selection:
        return Selection(as_recorded=self.as_recorded)
