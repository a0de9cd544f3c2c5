"""Limits that the user can change through environment variables, which are read at each use."""

import os
from typing import NamedTuple

from tb_modtime.errors import ModtimeError

MEGABYTE = 1 << 20


class Limit(NamedTuple):
    variable: str  # the name of the environment variable
    default: int  # in `unit`
    unit: str
    scale: int = 1  # converts from `unit` to what `value` returns

    @property
    def value(self) -> int:
        """The limit now in force. One that the user gives in megabytes is returned in bytes."""
        text = os.environ.get(self.variable) or str(self.default)
        if not text.strip().isdecimal():
            raise ModtimeError(
                f"{self.variable} must be a whole number, not {text!r}; "
                f"unset it to use the default of {self.default} {self.unit}"
            )
        return int(text) * self.scale

    def refusal(self, what: str) -> str:
        """Returns the message which says that `what` is too large, and how to allow it."""
        size = f"{self.value // self.scale:,} {self.unit}"
        return f"{what} is over the limit of {size}; set {self.variable} to raise it"


TRACE_SIZE = Limit("MODTIME_MAX_TRACE_MB", 32_768, "MB", MEGABYTE)
EVENT_SIZE = Limit("MODTIME_MAX_EVENT_MB", 64, "MB", MEGABYTE)
NESTING = Limit("MODTIME_MAX_NESTING", 500, "levels")
SHARED_ROWS = Limit("MODTIME_MAX_SHARED_ROWS", 20_000, "rows")
CACHE_SIZE = Limit("MODTIME_CACHE_MB", 2048, "MB", MEGABYTE)
RECORDING_SIZE = Limit("MODTIME_MAX_RECORDING_MB", 512, "MB", MEGABYTE)
WORKERS = Limit("MODTIME_WORKERS", min(os.cpu_count() or 1, 4), "processes")
