"""The options of the tables and the curve of memory."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Literal

from tb_modtime.errors import ModtimeError
from tb_modtime.options.base import Help, Options, check_count
from tb_modtime.options.common import ChartOptions, SelectionOptions, TableOptions

_LARGEST_FACTOR = 100_000

DeviceChoice = Annotated[
    str | None, Help("such as cuda:0 or cpu (default: the fullest accelerator)", "NAME")
]


@dataclass(kw_only=True)
class DeviceTableOptions(TableOptions):
    device: DeviceChoice = None


MemoryTable = Literal["modules", "budget", "live", "operators"]
MemorySort = Literal["model", "retained", "peak", "allocated", "parameters"]


@dataclass(kw_only=True)
class MemoryOutlineOptions(SelectionOptions):
    device: DeviceChoice = None
    depth: Annotated[int | None, Help("show at most N levels below a root", "N")] = None
    unfold: Annotated[bool, Help("give every module a row of its own in text")] = False

    def __post_init__(self) -> None:
        super().__post_init__()
        check_count("depth", self.depth or 0)


@dataclass(kw_only=True)
class MemoryOptions(DeviceTableOptions, MemoryOutlineOptions):
    show: Annotated[
        MemoryTable,
        Help(
            "modules, the budget by module, what is live at the peak, or operators; the last two "
            "need the trace"
        ),
    ] = "modules"
    at_ms: Annotated[
        float | None, Help("list what is live at this moment, from the trace's first event", "MS")
    ] = None
    sort: Annotated[
        MemorySort, Help("the order of modules: the model's own, or the largest figure first")
    ] = "model"

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.at_ms is not None:
            if self.show in ("operators", "budget"):
                raise ModtimeError(f"a moment lists what is live, so show cannot be {self.show!r}")
            self.show = "live"
        is_by_module = self.show in ("modules", "budget")
        if not is_by_module and self.sort != "model":
            raise ModtimeError(f"sort is for modules; {self.show} has the most bytes first")
        if not is_by_module and self.depth is not None:
            raise ModtimeError(f"depth is for modules; shorten {self.show} with limit")


@dataclass(kw_only=True)
class LiveOptions(DeviceTableOptions):
    at_us: Annotated[float | None, Help("the moment (default: the selected steps' peak)")] = None


@dataclass(kw_only=True)
class MemoryChangeOptions(Options):
    """What a replay of the allocations can change."""

    checkpoint: Annotated[
        str | Iterable[str],
        Help(
            "checkpoint this module, or the outermost that match a pattern such as 'layers.*'",
            "PATTERN",
            repeats=True,
        ),
    ] = ()
    batch: Annotated[
        float | None, Help("make the batch this many times as large as recorded", "FACTOR")
    ] = None
    device: DeviceChoice = None

    def __post_init__(self) -> None:
        super().__post_init__()
        patterns = [self.checkpoint] if isinstance(self.checkpoint, str) else self.checkpoint
        if not (
            isinstance(patterns, list) and all(isinstance(each, str) and each for each in patterns)
        ):
            raise ModtimeError(f"checkpoint must be such as 'layers.*', not {self.checkpoint!r}")
        self.checkpoint = patterns
        if self.batch is not None and not 0 < self.batch <= _LARGEST_FACTOR:
            raise ModtimeError(
                f"batch is a factor above 0 and up to {_LARGEST_FACTOR:,}, not {self.batch!r}"
            )


@dataclass(kw_only=True)
class CurveOptions(MemoryChangeOptions, ChartOptions):
    """With a change, the curve also has the memory after it."""
