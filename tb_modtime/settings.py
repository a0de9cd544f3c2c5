"""The environment variables that the user can set. They are read at each use."""

import os
from typing import NamedTuple

from tb_modtime.errors import ModtimeError

MEGABYTE = 1 << 20


class Limit(NamedTuple):
    variable: str  # the name of the environment variable
    default: int  # in `unit`
    unit: str
    meaning: str  # for the reference
    scale: int = 1  # converts from `unit` to what `value` returns
    default_in_words: str = ""  # where it depends on the machine

    @property
    def described_default(self) -> str:
        return self.default_in_words or f"{self.default:,} {self.unit}"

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


class Text(NamedTuple):
    variable: str
    described_default: str
    meaning: str

    @property
    def value(self) -> str:
        """Empty if the variable is not set."""
        return os.environ.get(self.variable, "")


TRACE_SIZE = Limit(
    "MODTIME_MAX_TRACE_MB",
    32_768,
    "MB",
    "The largest trace that is read, after decompression",
    MEGABYTE,
)
EVENT_SIZE = Limit(
    "MODTIME_MAX_EVENT_MB",
    64,
    "MB",
    "The largest single event in a trace, and the largest metadata",
    MEGABYTE,
)
NESTING = Limit(
    "MODTIME_MAX_NESTING",
    500,
    "levels",
    "The deepest module tree, and the deepest JSON in an event",
)
SHARED_ROWS = Limit(
    "MODTIME_MAX_SHARED_ROWS",
    20_000,
    "rows",
    "How many further rows shared modules may add to a tree",
)
CACHE_SIZE = Limit(
    "MODTIME_CACHE_MB",
    2048,
    "MB",
    "The size of the cache, in which a trace takes about a fifth of its size. 0 turns it off",
    MEGABYTE,
)
JOB_SIZE = Limit(
    "MODTIME_MAX_JOB_MB",
    4096,
    "MB",
    "How large the traces of all ranks may be together, after decompression, for them to be "
    "joined. A larger job is answered from its summaries",
    MEGABYTE,
)
CACHE_FOLDER = Text(
    "MODTIME_CACHE_DIR", "`tb_modtime` in your cache folder", "Where the cache is kept"
)
RECORDING_SIZE = Limit(
    "MODTIME_MAX_RECORDING_MB",
    512,
    "MB",
    "How much a process may grow while `modtime run` records. Unless you set it, the limit is "
    "lower where memory is short",
    MEGABYTE,
)
WORKERS = Limit(
    "MODTIME_WORKERS",
    min(os.cpu_count() or 1, 4),
    "processes",
    "How many traces are read at once, and how many processes each large one may use",
    default_in_words="The number of cores, up to 4",
)
COLLECTIVES = Text(
    "MODTIME_COLLECTIVES",
    "None",
    "A regular expression for the names of further kernels that are collectives",
)
