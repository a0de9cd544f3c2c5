"""The options of the flame graph."""

from dataclasses import dataclass
from typing import Annotated

from tb_modtime.model.measurements import Clock
from tb_modtime.options.base import Help
from tb_modtime.options.common import SelectionOptions


@dataclass(kw_only=True)
class FlameOptions(SelectionOptions):
    clock: Annotated[Clock, Help("the time that a frame's width shows")] = "host"
