"""Tells which blocks have the size of one of a module's weights."""

import numpy as np

from tb_modtime.analysis.memory.devices import SelectedBlocks
from tb_modtime.attribute.memory.lifetimes import row_of_module
from tb_modtime.model.arrays import Groups, distinct, follow_to_end, take
from tb_modtime.trace.columns import MISSING, Ints, Mask
from tb_modtime.trace.memory_table import MemoryTable

# CUDA's allocator rounds a size up to 512 B, and above 1 MiB may hand out up to 1 MiB more.
_SMALL_SLACK, _LARGE_SLACK = 512, 1 << 20


class Weights:
    """Columns with an entry for each size that a copy of some weight of a row can have."""

    def __init__(self, memory: SelectedBlocks, table: MemoryTable, *, widely: bool = False) -> None:
        """A module that is never called lends its weights to the nearest above it that is.

        With `widely` any module does so too, and a mask counts as a copy.
        """
        events, self._is_exact = memory.events, memory.is_exact
        rows, itself = events.summary.rows, np.arange(len(events.summary.rows))
        is_called = np.isin(itself, events.attribution.scopes.owner) | (rows.parent == MISSING)
        user = follow_to_end(np.where(is_called, itself, rows.parent))
        self.caller: Ints = take(user, rows.parent[user])  # for each row
        listed = [
            (
                row_of_module(events.trace, rows, index),
                size.elements,
                size.element_bytes,
                size.is_trainable,
            )
            for index, sizes in table.parameters.items()
            for size in sizes
        ]
        holder, elements, element_bytes, is_trainable = np.array(listed, np.int64).reshape(-1, 4).T
        row, widths = user[holder], [2, 4]
        if widely:
            row, widths = np.append(row, self.caller[holder]), [1, *widths]
            elements, element_bytes, is_trainable = (
                np.tile(column, 2) for column in (elements, element_bytes, is_trainable)
            )
        alike = Groups(row, elements)
        size = np.append(elements * element_bytes, np.outer(widths, elements))
        first = Groups(np.tile(row, 1 + len(widths)), size).first
        weight = first % max(len(row), 1)
        self._row, self.size = row[weight], size[first]
        self.elements, self.is_trainable = elements[weight], is_trainable[weight]
        self.peers = alike.count()[alike.of_entry][weight]  # the row's weights of as many elements

    def largest_within(self, row: Ints, size: Ints) -> Ints:
        """For each block, its row's largest entry that is no larger, or MISSING."""
        sizes = distinct(self.size)

        def key(of_row: Ints, of_size: Ints) -> Ints:
            return of_row * (len(sizes) + 1) + np.searchsorted(sizes, of_size, "right")

        entry = np.searchsorted(key(self._row, self.size), key(row, size), "right") - 1
        return np.where((take(self._row, entry) == row) & (row != MISSING), entry, MISSING)

    def matching(self, row: Ints, size: Ints) -> Ints:
        """For each block, its row's entry of that size, or MISSING."""
        entry = self.largest_within(row, size)
        return np.where(
            is_about(size, take(self.size, entry), is_exact=self._is_exact), entry, MISSING
        )


def is_about(size: Ints, asked: Ints, *, is_exact: bool) -> Mask:
    slack = 1 if is_exact else np.where(asked > _LARGE_SLACK, _LARGE_SLACK, _SMALL_SLACK)
    is_near: Mask = np.abs(size - asked) < slack
    return is_near & (asked > 0)
