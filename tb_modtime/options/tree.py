"""The options of the tree and its flat lists."""

from dataclasses import dataclass
from typing import Annotated, Literal

from tb_modtime.errors import ModtimeError
from tb_modtime.model.measurements import Clock, PhaseName
from tb_modtime.options.base import Help, percent
from tb_modtime.options.common import ListOptions, ModuleOptions, PeakOptions

TreeSort = Literal[
    "model",
    "total",
    "self",
    "forward",
    "backward",
    "critical",
    "calls",
    "parameters",
    "flops",
    "headroom",
]


@dataclass(kw_only=True)
class TreeOptions(PeakOptions, ListOptions, ModuleOptions):
    clock: Annotated[
        Clock | None, Help("what to print, sort and prune by (default: device if it was recorded)")
    ] = None
    sort: Annotated[
        TreeSort, Help("the order of siblings: the model's own, or the largest figure first")
    ] = "model"
    depth: Annotated[int | None, Help("show at most N levels below a root", "N")] = None
    threshold: Annotated[float, Help("hide modules with a smaller share", "PERCENT", percent)] = 0
    unfold: Annotated[bool, Help("give every module a row of its own in text")] = False
    flat: Annotated[
        bool, Help("list the modules with the most self time, in place of the tree")
    ] = False
    group_by: Annotated[
        Literal["class"] | None, Help("list a sum for each class, in place of the tree")
    ] = None
    phase: Annotated[PhaseName | None, Help("in either list, only this phase")] = None
    limit: Annotated[
        int | None,
        Help(
            "in either list, at most N rows; 0 means all (default: 15 as text, all otherwise)", "N"
        ),
    ] = None

    @property
    def is_list(self) -> bool:
        return self.flat or self.group_by is not None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.is_list and self.depth is not None:
            raise ModtimeError("depth is for the tree; shorten a list with limit")
        if self.depth is not None and self.depth < 0:
            raise ModtimeError(f"depth must be 0 or more, not {self.depth}")
        if not 0 <= self.threshold <= 100:
            raise ModtimeError(f"threshold is a percentage from 0 to 100, not {self.threshold}")
