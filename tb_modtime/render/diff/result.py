"""The result of a diff: its figures, with the words that every surface shows."""

import msgspec
from msgspec.structs import asdict

from tb_modtime.analysis.compare.gate import GateDecision
from tb_modtime.analysis.compare.result import Differences, Recomputation, TimeChange
from tb_modtime.analysis.compare.structure import name_pattern
from tb_modtime.analysis.tree.repeats import joint_name
from tb_modtime.model.measurements import Clock
from tb_modtime.options.diff import DiffOptions
from tb_modtime.render.diff.gate import Gate, worded_gate
from tb_modtime.wording import duration

_NAMES_IN_A_SENTENCE = 3


class HeadlineChange(msgspec.Struct, frozen=True):
    """A change that a diff begins with."""

    title: str  # "Step", and for the total "Range" or the clock
    change: TimeChange
    verdict: str  # such as "slower" or "within noise"


class Comparison(Differences, frozen=True):
    headline: list[HeadlineChange]  # the step, and the total unless that would only repeat it
    gate: Gate | None  # None if no limit was given
    on_recomputation: list[str]  # a sentence for each entry of `recomputation`


def worded(
    differences: Differences, decision: GateDecision | None, options: DiffOptions
) -> Comparison:
    gate = worded_gate(decision) if decision else None
    is_undecided = bool(gate and gate.undecided and options.gate_module is None)
    headline = [
        HeadlineChange(title, change, _verdict(change, options, is_undecided=is_undecided))
        for title, change in _headline_changes(differences, options).items()
    ]
    sentences = [_on_recomputation(each, differences.clock) for each in differences.recomputation]
    return Comparison(
        **asdict(differences), headline=headline, gate=gate, on_recomputation=sentences
    )


def first_few(names: list[str]) -> str:
    more = len(names) - _NAMES_IN_A_SENTENCE
    return "; ".join(names[:_NAMES_IN_A_SENTENCE]) + (f"; and {more:,} more" if more > 0 else "")


def _on_recomputation(found: Recomputation, clock: Clock) -> str:
    event, verb = ("appeared", "takes") if found.status == "added" else ("vanished", "took")
    alike: dict[tuple[str, ...], list[str]] = {}
    for path in found.modules:
        alike.setdefault(name_pattern(path), []).append(path)
    where = f" in {first_few([*map(joint_name, alike.values())])}" if alike else ""
    return f"Recomputation {event}{where}. It {verb} {duration(found.time_us)} of {clock} time."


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


def _verdict(change: TimeChange, options: DiffOptions, *, is_undecided: bool) -> str:
    """Only a change whose interval includes zero is put down to noise."""
    if change.low_us is None or change.high_us is None:
        return "too few steps to know"
    if change.status != "same":
        return change.status
    if change.low_us > 0 or change.high_us < 0:
        return "within the allowance" if options.noise else "very small"
    return "undecided" if is_undecided else "within noise"
