"""Gives dense numbers to the values that many events share."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from tb_modtime.trace.columns import Ints


class Numbering(dict[Any, int]):
    """Numbers keys in the order they are first looked up."""

    def __missing__(self, key: object) -> int:
        number = self[key] = len(self)
        return number

    def numbers(self, keys: Iterable[object]) -> list[int]:
        """Returns the number of each key. That is twice as quick as a subscript for each."""
        return list(map(self.__getitem__, keys))

    def column(self, keys: Iterable[object]) -> "Ints":
        import numpy as np  # a process that only gathers events starts much sooner without it

        return np.array(self.numbers(keys), np.int64)
