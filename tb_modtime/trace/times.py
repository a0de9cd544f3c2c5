"""Converts a trace's times to whole nanoseconds, and finds those that are missing or absurd."""

import numpy as np
from numpy.typing import NDArray

from tb_modtime.trace.columns import MISSING, Ints, Mask

Floats = NDArray[np.float64]

HOUR_NS = 3600 * 10**9
_LATEST_US = 4e15  # the year 2096; a start and a duration below it add up within int64


def with_real_times(wanted: Mask, start_ns: Ints, duration_ns: Ints) -> Mask:
    """Narrows `wanted` to the spans whose start and duration are known."""
    timed = wanted & (start_ns >= 0) & (duration_ns >= 0)
    # A start of zero is real in a trace whose clock starts near zero. Otherwise it means "unknown".
    later = timed & (start_ns > 0)
    if later.any() and not (later & (start_ns <= HOUR_NS)).any():
        return later
    return timed


def to_nanoseconds(microseconds: Floats) -> Ints:
    """Converts times, overwriting the argument. An absent or impossible time becomes negative."""
    # Scaled in two parts: a double cannot hold these values in nanoseconds.
    nanoseconds = in_range(microseconds, _LATEST_US).astype(np.int64)
    microseconds -= nanoseconds
    microseconds *= 1000
    nanoseconds *= 1000
    nanoseconds += np.rint(microseconds, out=microseconds).astype(np.int16)
    return nanoseconds


def in_range(values: Floats, limit: float) -> Floats:
    """Sets the values that are not within [0, limit) to MISSING, in place, and returns all."""
    values[~((values >= 0) & (values < limit))] = MISSING
    return values
