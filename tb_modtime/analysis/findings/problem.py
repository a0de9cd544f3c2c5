"""What every rule reports. In words, a problem is a finding."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from tb_modtime.analysis.findings.evidence import Evidence, HeldUpCode
from tb_modtime.analysis.places import NamedPlace
from tb_modtime.analysis.whatif.replay import Change
from tb_modtime.analysis.whatif.work import SelectedWork

FindingCode = Literal[
    HeldUpCode,
    "tiny_kernels",
    "host_sync",
    "data_stall",
    "fp32_matmul",
    "elementwise_chain",
    "unfused_attention",
    "slow_product",
    "allocator_stall",
    "slow_launch",
    "slow_first_call",
    "slow_step",
    "compiling",
    "device_not_recorded",
    "imbalance",
]


@dataclass(frozen=True, kw_only=True)
class Problem:
    """`Finding` explains the fields that it shares with this."""

    code: FindingCode
    evidence: Evidence
    holder: NamedPlace | None = None
    cost_us: float | None = None
    gain_us: float | None = None
    is_at_roof: bool = False
    # By the code of each problem whose gain overlaps with this one's, the gain of both fixes.
    together_us: dict[FindingCode, float] = field(default_factory=dict)
    recurs: bool = True
    example_us: tuple[float, float] | None = None
    delayed_steps: list[int] = field(default_factory=list)  # their numbers; they distort the means
    may_come_back: bool = False  # something says that the delay is no one-off

    @property
    def leave_out_steps(self) -> list[int]:
        return [] if self.may_come_back else self.delayed_steps


class Suspect(NamedTuple):
    """A problem before its gain is known."""

    problem: Problem
    fix: Callable[[SelectedWork], Change] | None = None  # what to replay on each rank
    steps: list[int] | None = None  # the numbers of those that it is about, if not of all selected
    # Whether the problem stands on its own `cost_us`, even if a fix would gain next to nothing.
    stands_without_gain: bool = False
