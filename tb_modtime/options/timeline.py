"""The parameters of the timeline's routes."""

from dataclasses import dataclass
from typing import Annotated

from tb_modtime.options.base import Help, Options
from tb_modtime.options.calls import SearchText
from tb_modtime.options.common import ChartOptions, SelectionOptions


@dataclass(kw_only=True)
class WindowOptions(ChartOptions):
    with_path: Annotated[bool, Help("also give the critical path")] = False
    search: SearchText = ""


@dataclass(kw_only=True)
class AllRanksOptions(ChartOptions):
    first_track: Annotated[int, Help("the first rank in sight, counted from the top")] = 0
    tracks: Annotated[int, Help("how many ranks are in sight")] = 16


@dataclass(kw_only=True)
class LinkOptions(Options):
    call: Annotated[int, Help("the number that a window gave the call")] = 0
    start_us: Annotated[float | None, Help("in place of a call: when the box begins")] = None
    end_us: Annotated[float | None, Help("and when it ends")] = None
    lane: Annotated[int | None, Help("and its lane, if that is known")] = None


@dataclass(kw_only=True)
class MatchOptions(SelectionOptions):
    search: SearchText = ""
    call: Annotated[int | None, Help("the call that is picked")] = None
