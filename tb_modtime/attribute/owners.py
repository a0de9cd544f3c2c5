"""The codes for who owns a piece of time, and in which phase. Summaries store these numbers."""

from enum import IntEnum


class Phase(IntEnum):
    FORWARD = 0
    BACKWARD = 1
    RECOMPUTE = 2
    COMMUNICATION = 3
    NONE = 4  # only outside the modules


class Outside(IntEnum):
    """Owners other than modules. A module's code is its index, so these are negative."""

    DATA_LOADING = -1
    OPTIMIZER = -2
    GRADIENT_SYNC = -3
    FORWARD = -4
    BACKWARD = -5
    BEFORE_RECORDING = -6
    OTHER = -7
    COMPILING = -8


# In the order in which they are shown.
OUTSIDE_NAMES: dict[int, str] = {
    Outside.DATA_LOADING: "data loading",
    Outside.FORWARD: "operators outside modules (forward)",
    Outside.BACKWARD: "operators outside modules (backward)",
    Outside.GRADIENT_SYNC: "gradient sync",
    Outside.OPTIMIZER: "optimizer",
    Outside.COMPILING: "compiling",
    Outside.BEFORE_RECORDING: "launched before recording",
    Outside.OTHER: "other",
}
