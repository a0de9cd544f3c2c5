"""The options of the tables and the curve of memory."""

from dataclasses import dataclass
from typing import Annotated, Literal

from tb_modtime.errors import ModtimeError
from tb_modtime.options.base import Help, check_count
from tb_modtime.options.common import ChartOptions, SelectionOptions, TableOptions

DeviceChoice = Annotated[
    str | None, Help("such as cuda:0 or cpu (default: the fullest accelerator)", "NAME")
]


@dataclass(kw_only=True)
class DeviceTableOptions(TableOptions):
    device: DeviceChoice = None


MemoryTable = Literal["modules", "live", "operators"]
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
        Help("modules, what is live at the peak, or operators; the last two need the trace"),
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
            if self.show == "operators":
                raise ModtimeError("a moment lists what is live, so show cannot be 'operators'")
            self.show = "live"
        if self.show != "modules" and self.sort != "model":
            raise ModtimeError(f"sort is for modules; {self.show} has the most bytes first")
        if self.show != "modules" and self.depth is not None:
            raise ModtimeError(f"depth is for modules; shorten {self.show} with limit")


@dataclass(kw_only=True)
class LiveOptions(DeviceTableOptions):
    at_us: Annotated[float | None, Help("the moment (default: the selected steps' peak)")] = None


@dataclass(kw_only=True)
class CurveOptions(ChartOptions):
    device: DeviceChoice = None
