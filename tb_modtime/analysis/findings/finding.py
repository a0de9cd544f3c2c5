"""What every rule reports."""

from collections.abc import Callable
from typing import NamedTuple

import msgspec

from tb_modtime.analysis.subject import SelectedCalls
from tb_modtime.analysis.whatif.replay import Change
from tb_modtime.model.measurements import Clock


class Overlap(msgspec.Struct, frozen=True):
    """Another finding whose fix would gain some of the same time."""

    code: str
    title: str
    together_us: float  # the gain of both fixes, over the selected steps


class Finding(msgspec.Struct, frozen=True, kw_only=True):
    """`code` is stable and meant for programs. The sentences are for people."""

    code: str
    title: str
    evidence: str
    advice: str
    cost_us: float | None = None  # the time that the cause takes or wastes in the selected steps
    gain_us: float | None = None  # what a replay without the cause saves; None without the trace
    overlaps: list[Overlap] = []
    recurs: bool = True  # whether that cost comes back in every step
    module: str | None = None  # where: a path, or `outside:` and the name of an outside row
    clock: Clock = "critical"  # on which that row shows it
    example_us: tuple[float, float] | None = None  # when: the start and end of one case
    leave_out_steps: list[int] = []  # these distort the means


class Suspect(NamedTuple):
    """A finding before its gain is known."""

    finding: Finding
    fix: Callable[[SelectedCalls], Change] | None = None  # what to replay
    steps: list[int] | None = None  # the numbers of those that it is about, if not of all selected
    # Whether the finding stands on its own `cost_us`, even if a fix would gain next to nothing.
    stands_without_gain: bool = False
