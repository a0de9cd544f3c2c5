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
    is_fused: bool = False  # of an optimizer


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


class ElementwiseChain(NamedTuple):
    class_name: str
    modules: int
    operators: list[str]  # of one chain
    time_us: float
    step_us: float
    bytes_ratio: float | None  # of what the chains move to what they would if they were fused
    next_path: str | None  # a module of the class whose chains take the next longest
    next_us: float


# Of scaled_dot_product_attention, and of nn.MultiheadAttention and its like.
AttentionPath = Literal["fallback", "fast path"]


class UnfusedAttention(NamedTuple):
    time_us: float
    step_us: float
    has_shapes: bool  # they confirm that the softmax is of one product's result
    inside: AttentionPath | None


ProductReason = Literal["emulated type", "float32", "alignment", "batch", "thin"]


class Product(NamedTuple):
    rows: int
    inner: int
    columns: int
    number_type: str
    reason: ProductReason | None  # why it is slow, if its shapes show that


class SlowProducts(NamedTuple):
    calls: float
    time_us: float
    least_us: float
    step_us: float
    example: Product


class AllocatorStall(NamedTuple):
    calls: float
    names: list[str]  # of the two that take longest
    time_us: float
    step_us: float


class SlowLaunch(NamedTuple):
    """Sums over the selected steps."""

    launches: int
    time_us: float
    kernel: str  # of the slowest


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


# These are seen in one rank's trace, and compare a time with the step's.
OfCalls = (
    TinyKernels | Fp32Products | ElementwiseChain | UnfusedAttention | SlowProducts | AllocatorStall
)
Evidence = (
    HoldsTheStepUp
    | HostSync
    | OfCalls
    | SlowLaunch
    | SlowFirstCall
    | SlowSteps
    | DataStall
    | Compiling
    | UnrecordedDevice
    | UnevenRanks
)
