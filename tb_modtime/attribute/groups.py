"""Groups rows by several columns at once."""

import numpy as np

from tb_modtime.attribute.intervals import sum_by
from tb_modtime.trace.columns import Ints


class Groups:
    """Numbered in the order of their keys, the first column deciding first."""

    def __init__(self, *columns: Ints) -> None:
        key = np.zeros(len(columns[0]), np.int64)
        for column in columns:
            shifted = column.astype(np.int64) - column.min(initial=0)
            size = int(shifted.max(initial=0)) + 1
            if (int(key.max(initial=0)) + 1) * size >= 1 << 62:
                key = np.unique(key, return_inverse=True)[1]
            key = key * size + shifted
        if key.max(initial=0) < len(key):  # counting is linear, and several times quicker
            of_row = (np.cumsum(np.bincount(key) > 0) - 1)[key]
            first = np.full(of_row.max() + 1, len(key))
            np.minimum.at(first, of_row, np.arange(len(key)))
        else:
            _, first, of_row = np.unique(key, return_index=True, return_inverse=True)
        self.first: Ints = first  # each group's first row
        self.of_row: Ints = of_row

    def __len__(self) -> int:
        return len(self.first)

    def count(self) -> Ints:
        return np.bincount(self.of_row, minlength=len(self))

    def sum(self, amount: Ints) -> Ints:
        return sum_by(self.of_row, amount, len(self))

    def most(self, amount: Ints) -> Ints:
        most = amount[self.first]
        np.maximum.at(most, self.of_row, amount)
        return most

    def least(self, amount: Ints) -> Ints:
        return -self.most(-amount)
