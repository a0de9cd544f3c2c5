"""The options of a generation's view."""

from dataclasses import dataclass
from typing import Annotated

from tb_modtime.model.measurements import Clock
from tb_modtime.options.base import Help, Options, percent
from tb_modtime.options.tree import TreeOptions


@dataclass(kw_only=True)
class GenerationOptions(Options):
    clock: Annotated[Clock | None, Help("of the trees (default: device if it was recorded)")] = None
    depth: Annotated[int | None, Help("show at most N levels below a root", "N")] = None
    threshold: Annotated[
        float, Help("hide modules with a smaller percentage of the step", "PERCENT", percent)
    ] = 0

    def of_trees(self) -> TreeOptions:
        return TreeOptions(clock=self.clock, depth=self.depth, threshold=self.threshold)
