"""Finds objects that nobody has told us of."""

import gc
from typing import TypeVar

Kind = TypeVar("Kind")


def living(kind: type[Kind] | tuple[type[Kind], ...]) -> list[Kind]:
    """All its instances, except those that `gc.freeze()` has hidden. It wakes no lazy proxy."""
    return [each for each in gc.get_objects() if issubclass(type(each), kind)]
