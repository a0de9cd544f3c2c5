"""A view's figures as flat rows, from which its CSV and its DataFrame are made."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import compress
from typing import Any, NamedTuple

import msgspec


class Sheet(NamedTuple):
    header: Sequence[str]
    rows: Sequence[Sequence[Any]]
    sums: Collection[str] = ()  # the columns that are sums over the steps, and means in the text
    key: Collection[str] = ()  # the columns that tell a row from the others, whatever the steps
    last: Collection[str] = ()  # the columns that follow even the means of the others

    def ending_with(self, last: Collection[str]) -> "Sheet":
        """Moves these columns to the end, so that a program finds the others where they were."""
        order = sorted(range(len(self.header)), key=lambda column: self.header[column] in last)
        rows = [[row[column] for column in order] for row in self.rows]
        return self._replace(header=[self.header[column] for column in order], rows=rows, last=last)

    def means(self, steps: int) -> "Sheet":
        """With each sum divided by the number of steps."""
        is_sum = [name in self.sums for name in self.header]
        rows = [
            [
                value / steps if divides and value is not None else value
                for value, divides in zip(row, is_sum, strict=True)
            ]
            for row in self.rows
        ]
        return Sheet(self.header, rows, key=self.key)

    def with_means_of(self, printed: "Sheet", steps: int) -> "Sheet":
        """Adds the means of the text, whose sheet is `printed` and covers this many steps.

        No divisor would give them: the text leaves out idle steps, which still hold some time.
        """
        summed = [column for column, name in enumerate(self.header) if name in self.sums]
        means = printed.means(steps)
        means_by_key = dict(zip(means._keys(), means.rows, strict=True))
        rows = []
        for row, key in zip(self.rows, self._keys(), strict=True):
            if found := means_by_key.get(key):
                added = [found[column] for column in summed]
            else:  # it ran only in idle steps
                added = [None if row[column] is None else 0.0 for column in summed]
            rows.append([*row, steps, *(mean and round(mean, 6) for mean in added)])
        names = (f"{self.header[column]}_per_step" for column in summed)
        sheet = Sheet([*self.header, "steps_in_mean", *names], rows)
        last = {*self.last, *(f"{name}_per_step" for name in self.last)}
        return sheet.ending_with(last) if last else sheet

    def _keys(self) -> Iterable[object]:
        """Without a key, rows are matched by their position."""
        columns = [column for column, name in enumerate(self.header) if name in self.key]
        if not columns:
            return range(len(self.rows))
        return (repr([row[column] for column in columns]) for row in self.rows)


def sheet_of(
    row_type: type[msgspec.Struct],
    rows: Iterable[msgspec.Struct],
    *,
    before: Mapping[str, object] = {},
    after: Mapping[str, object] = {},
    sums: Collection[str] = (),
    key: Collection[str] = (),
    without: Collection[str] = (),
) -> Sheet:
    """A column for each field of the JSON, between columns that are the same in every row."""
    fields = row_type.__struct_encode_fields__
    is_kept = [field not in without for field in fields]
    return Sheet(
        [*before, *compress(fields, is_kept), *after],
        [
            [*before.values(), *compress(msgspec.structs.astuple(row), is_kept), *after.values()]
            for row in rows
        ],
        sums,
        key,
    )
