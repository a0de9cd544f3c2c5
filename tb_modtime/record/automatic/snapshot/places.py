"""The places in which Python keeps references: containers, attributes and variables."""

from collections import OrderedDict, deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from types import CellType, MemberDescriptorType
from typing import Any, NamedTuple

Entries = list[tuple[Any, Any]]  # keys and values; a sequence or a set has no keys, but None

CONTAINERS = (OrderedDict, dict, list, deque, set)


class Place(NamedTuple):
    read: Callable[[], Entries]
    # Lets go of all present values before it takes the first new one.
    write: Callable[[Iterable[tuple[Any, Any]]], None]


def contents_of(container: Any) -> Place:
    """Of one of the `CONTAINERS`. No method of a subclass runs, as it may forbid changes."""
    base: Any = next(kind for kind in CONTAINERS if issubclass(type(container), kind))
    is_dict = issubclass(base, dict)

    def read() -> Entries:
        if is_dict:
            return list(base.items(container))
        return [(None, each) for each in list(base.__iter__(container))]

    def write(entries: Iterable[tuple[Any, Any]]) -> None:
        base.clear(container)
        for key, value in entries:
            if is_dict:
                base.__setitem__(container, key, value)
            else:
                (set.add if base is set else base.append)(container, value)

    return Place(read, write)


def attributes_of(owner: object) -> list[Place]:
    """Its `__dict__` and its slots. No property runs."""
    places = [
        _single(lambda s=slot: s.__get__(owner), lambda v, s=slot: s.__set__(owner, v))  # type: ignore[misc]
        for base in type(owner).__mro__
        if "__slots__" in vars(base)
        for slot in vars(base).values()
        if type(slot) is MemberDescriptorType
    ]
    with suppress(AttributeError):
        places.append(contents_of(object.__getattribute__(owner, "__dict__")))
    return places


def variable(namespace: Any, name: str) -> Place:
    return _single(lambda: namespace[name], lambda value: namespace.__setitem__(name, value))


def class_attribute(kind: type, name: str) -> Place:
    return _single(lambda: vars(kind)[name], lambda value: setattr(kind, name, value))


def closure_variable(cell: CellType) -> Place:
    return _single(lambda: cell.cell_contents, lambda value: setattr(cell, "cell_contents", value))


def _single(get: Callable[[], object], put: Callable[[object], None]) -> Place:
    """One that had no value keeps what it is given."""

    def read() -> Entries:
        try:
            return [(None, get())]
        except (AttributeError, KeyError, ValueError):
            return []

    def write(entries: Iterable[tuple[Any, Any]]) -> None:
        for _, value in entries:
            put(value)

    return Place(read, write)
