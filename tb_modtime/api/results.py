"""The results of a profile's methods, which print as text and convert to data."""

from collections.abc import Callable
from typing import Any

import msgspec

from tb_modtime.render.table import Line


class Table:
    """Prints as text, with means per step. Made by the methods of `Profile`."""

    def __init__(
        self,
        summed: Callable[[], msgspec.Struct],
        csv: Callable[[], str],
        lines: Callable[[], list[Line]],
    ) -> None:
        self._summed, self._csv, self._lines = summed, csv, lines

    def to_dict(self) -> dict[str, Any]:
        """The same as the JSON: microseconds summed over the steps, for both clocks."""
        result: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(self._summed()))
        return result

    def to_json(self) -> str:
        return msgspec.json.format(msgspec.json.encode(self._summed())).decode()

    def to_csv(self) -> str:
        return self._csv()

    def __repr__(self) -> str:
        return "\n".join(line.text for line in self._lines())


class Tree(Table):
    """The module tree. Made by `Profile.tree`."""
