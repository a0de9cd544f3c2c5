"""Says in words why a gate failed, passed or is undecided."""

from collections.abc import Iterator

import msgspec

from tb_modtime.analysis.compare.gate import GateDecision, MemoryCheck, TimeCheck
from tb_modtime.wording import size


class Gate(msgspec.Struct, frozen=True):
    limit_percent: float | None  # of time
    memory_limit_percent: float | None
    failed: bool
    undecided: bool  # it did not fail, but an interval reaches over the limit
    undecided_over_limit: bool  # it is undecided, and an estimate is over the limit too
    message: str  # tells of the checks with the worst outcome


def worded_gate(decision: GateDecision) -> Gate:
    return Gate(
        limit_percent=decision.limit_percent,
        memory_limit_percent=decision.memory_limit_percent,
        failed=decision.outcome == "failed",
        undecided=decision.outcome in ("undecided", "undecided over limit"),
        undecided_over_limit=decision.outcome == "undecided over limit",
        message=" ".join(_sentences(decision)),
    )


def _sentences(decision: GateDecision) -> Iterator[str]:
    times = [check for check in decision.times if check.outcome == decision.outcome]
    yield from (_on_time(check, f"{decision.limit_percent:g}%") for check in times)
    if times and decision.outcome == "failed" and decision.is_same_work:
        if decision.has_flops:
            yield "The same operators ran with the same FLOPs, so the machine may be the cause."
        else:
            yield "The same operators ran, so the machine may be the cause."
            yield "So may larger inputs, which record_shapes=True would show."
    if decision.memory and decision.memory.outcome == decision.outcome:
        yield _on_memory(decision.memory, f"{decision.memory_limit_percent:g}%")


def _on_time(check: TimeCheck, limit: str) -> str:
    name = f"{check.clock or 'step'} time"
    if check.module is not None:
        name += f" of {check.module}"
    text = f"The {name} is new"
    if base_us := check.base_us:
        interval = f"{check.low_us / base_us:+.1%} to {check.high_us / base_us:+.1%}"
        text = f"The {name} changed by {check.change_us / base_us:+.1%} ({interval})"
        if check.excused_us:
            text += f", of which --noise excuses {check.excused_us / base_us:.1%}"
    if check.outcome == "passed":
        return f"{text}, within the limit of {limit}."
    if check.outcome == "failed":
        return f"{text}, over the limit of {limit}."
    advice = "Record more steps, or more recordings a side."
    if check.outcome == "undecided over limit":
        return f"{text}: that is over the limit of {limit}, but it may be noise. {advice}"
    return f"{text}: the data cannot decide if it is over {limit}. {advice}"


def _on_memory(check: MemoryCheck, limit: str) -> str:
    peak, side = check.peak, "over" if check.outcome == "failed" else "within"
    return (
        f"Peak memory on {peak.device} went from {size(peak.base_bytes)} to "
        f"{size(peak.new_bytes)}, {side} the limit of {limit}."
    )
