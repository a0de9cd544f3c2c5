"""What each rule saw. Times are means per step, unless they are of one call or one step."""

from typing import Literal, NamedTuple

from tb_modtime.analysis.job.verdict import JobVerdict

HeldUpCode = Literal[
    "host_bound", "exposed_communication", "heavy_optimizer", "unnamed_time", "unexplained_wait"
]


class HoldsTheStepUp(NamedTuple):
    """One kind of work is much of the critical time."""

    time_us: float
    step_us: float
    at_place_us: float
    steps: list[int] | None  # that these are means of, if not all the selected ones


class HostSync(NamedTuple):
    waited_us: float
    operator: str  # behind the longest wait


class TinyKernels(NamedTuple):
    tiny_kernels: float
    all_kernels: float
    tiny_us: float  # a kernel below this is tiny
    idle_us: float
    step_us: float


class Fp32Products(NamedTuple):
    kernels: float
    example: str
    time_us: float
    step_us: float


class SlowFirstCall(NamedTuple):
    name: str
    first_us: float
    later_calls: int
    longest_later_us: float
    is_size_known: bool


class SlowSteps(NamedTuple):
    slowest_us: float
    usual_us: float
    at_place_us: float  # how much longer the place takes in a slow step
    flops_ratio: float | None  # of the largest slow step to the largest usual one
    has_larger_inputs: bool
    is_loading: bool


class DataStall(NamedTuple):
    waited_us: float
    device_idle_us: float | None  # during that wait; None without a device
    step_us: float


class Compiling(NamedTuple):
    """Sums over the selected steps."""

    time_us: float
    host_us: float
    steps: list[int]  # in which it compiled


class UnrecordedDevice(NamedTuple):
    name: str


class UnevenRanks(NamedTuple):
    verdict: JobVerdict


Evidence = (
    HoldsTheStepUp
    | HostSync
    | TinyKernels
    | Fp32Products
    | SlowFirstCall
    | SlowSteps
    | DataStall
    | Compiling
    | UnrecordedDevice
    | UnevenRanks
)
