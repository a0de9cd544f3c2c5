"""Appends lists of numbers to arrays."""

import struct
from array import array
from typing import Any

NO_NUMBER = -1


def append_numbers(column: "array[Any]", values: list[Any], absent: float) -> None:
    """Appends the values, with `absent` for each None. None is rare, so it is not checked first."""
    pack = struct.Struct(f"{len(values)}{column.typecode}").pack  # twice as quick as `fromlist`
    try:
        column.frombytes(pack(*values))
    except struct.error:
        column.frombytes(pack(*[absent if value is None else value for value in values]))
