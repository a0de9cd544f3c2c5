"""The options of a comparison of ranks."""

from dataclasses import dataclass
from typing import Annotated

from tb_modtime.model.measurements import WorkClock
from tb_modtime.options.base import Help
from tb_modtime.options.common import LimitOptions, RangeOptions


@dataclass(kw_only=True)
class RankOptions(LimitOptions, RangeOptions):
    module: Annotated[
        str | None,
        Help("compare only this module, or all that match a pattern, and those below", "PATH"),
    ] = None
    clock: Annotated[
        WorkClock | None, Help("on which modules are compared (default: device if all have it)")
    ] = None
    limit: Annotated[int | None, Help("print at most N ranks; 0 means all", "N")] = None
