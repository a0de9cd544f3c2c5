"""Limits that the user can change through the environment. Read at each use."""

import os
from dataclasses import dataclass

from tb_modtime.errors import ModtimeError

MEGABYTE = 1 << 20


@dataclass(frozen=True)
class Limit:
    variable: str
    default: int
    unit: str
    scale: int = 1

    @property
    def value(self) -> int:
        """In bytes, for a limit given in megabytes."""
        text = os.environ.get(self.variable) or str(self.default)
        if not text.strip().isdecimal():
            raise ModtimeError(f"{self.variable} must be a whole number, not {text!r}")
        return int(text) * self.scale

    def refusal(self, what: str) -> str:
        size = f"{self.value // self.scale:,} {self.unit}"
        return f"{what} is over the limit of {size}; set {self.variable} to raise it"


TRACE_SIZE = Limit("MODTIME_MAX_TRACE_MB", 32_768, "MB", MEGABYTE)
EVENT_SIZE = Limit("MODTIME_MAX_EVENT_MB", 64, "MB", MEGABYTE)
NESTING = Limit("MODTIME_MAX_NESTING", 500, "levels")
CACHE_SIZE = Limit("MODTIME_CACHE_MB", 2048, "MB", MEGABYTE)
WORKERS = Limit("MODTIME_WORKERS", min(os.cpu_count() or 1, 4), "processes")
