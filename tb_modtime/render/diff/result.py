"""The result of a diff: its figures, with the words that every surface shows."""

import msgspec
from msgspec.structs import asdict

from tb_modtime.analysis.compare.gate import GateDecision
from tb_modtime.analysis.compare.result import Differences, TimeChange
from tb_modtime.options.diff import DiffOptions
from tb_modtime.render.diff.gate import Gate, worded_gate
from tb_modtime.wording import duration


class HeadlineChange(msgspec.Struct, frozen=True):
    """A change that a diff begins with."""

    title: str  # "Step", and for the total "Range" or the clock
    change: TimeChange
    verdict: str  # such as "slower" or "within noise"


class Comparison(Differences, frozen=True):
    headline: list[HeadlineChange]  # the step, and the total unless that would only repeat it
    gate: Gate | None  # None if no limit was given


def worded(
    differences: Differences, decision: GateDecision | None, options: DiffOptions
) -> Comparison:
    gate = worded_gate(decision) if decision else None
    is_undecided = bool(gate and gate.undecided and options.gate_module is None)
    headline = [
        HeadlineChange(title, change, _verdict(change, is_undecided=is_undecided))
        for title, change in _headline_changes(differences, options).items()
    ]
    return Comparison(**asdict(differences), headline=headline, gate=gate)


def _headline_changes(differences: Differences, options: DiffOptions) -> dict[str, TimeChange]:
    """Host and critical time add up to the step, so as a rule their total reads the same."""
    step, total = differences.step, differences.total
    if options.range:
        return {"Step": step, "Range": total}
    if differences.clock == "device" or _as_shown(total) != _as_shown(step):
        return {"Step": step, differences.clock.title(): total}
    return {"Step": step}


def _as_shown(change: TimeChange) -> list[str]:
    return [duration(time_us or 0) for time_us in (change.base_us, change.new_us)]


def _verdict(change: TimeChange, *, is_undecided: bool) -> str:
    if change.low_us is None:
        return "too few steps to know"
    if change.status != "same":
        return change.status
    return "undecided" if is_undecided else "within noise"
