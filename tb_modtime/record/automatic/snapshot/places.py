"""The places in which Python keeps references: containers, attributes and variables."""

from collections import OrderedDict, deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from types import MemberDescriptorType
from typing import Any, NamedTuple

CONTAINERS = (OrderedDict, dict, list, deque, set)


class Entries(NamedTuple):
    keys: list[Any]  # empty unless they are a dict's
    values: list[Any]


class PythonPlace(NamedTuple):
    read: Callable[[], Entries]
    # Takes keys and values. It lets go of all present values before it takes the first new one.
    write: Callable[[list[Any], Iterable[Any]], None]
    is_list: bool = False


def contents_of(container: Any) -> PythonPlace:
    """Of one of the `CONTAINERS`. No method of a subclass runs, as it may forbid changes."""
    base: Any = next(kind for kind in CONTAINERS if issubclass(type(container), kind))
    is_dict = issubclass(base, dict)

    def read() -> Entries:
        members = list(base.__iter__(container))
        return Entries(members, list(base.values(container))) if is_dict else Entries([], members)

    def write(keys: list[Any], values: Iterable[Any]) -> None:
        base.clear(container)
        if is_dict:
            for key, value in zip(keys, values, strict=True):
                base.__setitem__(container, key, value)
        else:
            (set.update if base is set else base.extend)(container, values)

    return PythonPlace(read, write, is_list=base is list)


def attributes_of(owner: object) -> list[PythonPlace]:
    """Its `__dict__` and its slots. No property runs."""
    places = [
        _single(partial(slot.__get__, owner), partial(slot.__set__, owner))
        for base in type(owner).__mro__
        if "__slots__" in vars(base)
        for slot in vars(base).values()
        if type(slot) is MemberDescriptorType
    ]
    with suppress(AttributeError):
        attributes = object.__getattribute__(owner, "__dict__")
        if issubclass(type(attributes), dict):  # a proxy may give its target's, of any kind
            places.append(contents_of(attributes))
    return places


def variable(namespace: Any, name: str) -> PythonPlace:
    return _single(lambda: namespace[name], partial(namespace.__setitem__, name))


def attribute(owner: object, name: str) -> PythonPlace:
    return _single(partial(getattr, owner, name), partial(setattr, owner, name))


def class_attribute(kind: type, name: str) -> PythonPlace:
    return _single(lambda: vars(kind)[name], partial(setattr, kind, name))


def _single(get: Callable[[], object], put: Callable[[object], None]) -> PythonPlace:
    """One that had no value keeps what it is given."""

    def read() -> Entries:
        try:
            return Entries([], [get()])
        except (AttributeError, KeyError, ValueError):
            return Entries([], [])

    def write(_: list[Any], values: Iterable[Any]) -> None:
        for value in values:
            put(value)

    return PythonPlace(read, write)
