"""Sorts and prunes a tree for the terminal. The tab does the same in the browser."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, get_args

from tb_modtime.analysis.tree import PHASES, ModuleRow, ModuleTree, Times
from tb_modtime.errors import ModtimeError, check_choice

Clock = Literal["host", "device"]
Sort = Literal["model", "total", "self", "forward", "backward", "calls", "parameters", "flops"]


@dataclass(frozen=True)
class Options:
    clock: Clock | None
    sort: Sort
    depth: int | None
    threshold_percent: float
    peak_tflops: float | None = None

    def __post_init__(self) -> None:
        check_choice("sort", self.sort, Sort)
        if self.depth is not None and self.depth < 0:
            raise ModtimeError(f"depth must be 0 or more, not {self.depth}")
        if not 0 <= self.threshold_percent <= 100:
            raise ModtimeError(
                f"threshold is a percentage from 0 to 100, not {self.threshold_percent}"
            )
        if self.peak_tflops is not None and not 0 < self.peak_tflops < float("inf"):
            raise ModtimeError(f"the peak is a positive number of TFLOP/s, not {self.peak_tflops}")

    def clock_for(self, tree: ModuleTree) -> Clock:
        return choose_clock(self.clock, has_device=tree.total.device_us is not None)


def choose_clock(wanted: Clock | None, *, has_device: bool) -> Clock:
    if wanted not in (None, *get_args(Clock)):
        raise ModtimeError(f"clock must be 'host' or 'device', not {wanted!r}")
    if wanted == "device" and not has_device:
        raise ModtimeError("device time not recorded: add ProfilerActivity.CUDA")
    return wanted or ("device" if has_device else "host")


def phase_us(row: ModuleRow, phase: str, clock: Clock) -> float:
    times: Times = getattr(row, phase)
    return (times.host_us if clock == "host" else times.device_us) or 0.0


def total_us(row: ModuleRow, clock: Clock) -> float:
    return sum(phase_us(row, phase, clock) for phase in PHASES)


def self_us(row: ModuleRow, clock: Clock) -> float:
    return sum(getattr(getattr(row, phase), f"{clock}_self_us") or 0.0 for phase in PHASES)


def total_flops(row: ModuleRow) -> int | None:
    counts = [getattr(row, phase).flops for phase in PHASES]
    return None if None in counts else sum(counts)


def whole_us(tree: ModuleTree, clock: Clock) -> float:
    return (tree.total.host_us if clock == "host" else tree.total.device_us) or 0.0


def arrange(tree: ModuleTree, options: Options) -> list[tuple[int, ModuleRow]]:
    """The rows to show with their depth, each followed by its descendants. Roots have depth 0."""
    clock = options.clock_for(tree)
    least_us = whole_us(tree, clock) * options.threshold_percent / 100
    children = defaultdict(list)
    for row in sorted(tree.modules, key=_weight(options.sort, clock), reverse=True):
        if total_us(row, clock) >= least_us:
            children[row.parent].append(row)

    rows = []
    pending = [(0, root) for root in reversed(children[None])]
    while pending:
        level, row = pending.pop()
        rows.append((level, row))
        if options.depth is None or level < options.depth:
            pending.extend((level + 1, child) for child in reversed(children[row.path]))
    return rows


def _weight(sort: Sort, clock: Clock) -> Callable[[ModuleRow], float]:
    weights: dict[Sort, Callable[[ModuleRow], float]] = {
        "model": lambda row: 0,
        "total": lambda row: total_us(row, clock),
        "self": lambda row: self_us(row, clock),
        "forward": lambda row: phase_us(row, "forward", clock),
        "backward": lambda row: phase_us(row, "backward", clock),
        "calls": lambda row: row.calls or 0,
        "parameters": lambda row: row.parameters or 0,
        "flops": lambda row: total_flops(row) or 0,
    }
    return weights[sort]
