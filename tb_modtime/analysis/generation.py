"""A generation's prefill and its decode steps, each with its time and its tree."""

from tb_modtime.analysis.selection import Result
from tb_modtime.analysis.tree.result import ModuleTree
from tb_modtime.model.summary import Summary
from tb_modtime.trace.module_table import StepKind


class Generation(Result, frozen=True):
    """Its own times are step times, for one token. The trees have sums over their steps."""

    first_token_us: float
    per_token_us: float
    unrecorded_per_token_us: float | None
    prefill: ModuleTree
    decode: ModuleTree


def token_time_us(summary: Summary, kind: StepKind) -> float:
    return float(summary.step_ns[[step.kind == kind for step in summary.steps]].mean()) / 1000
