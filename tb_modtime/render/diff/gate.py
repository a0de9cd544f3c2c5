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
    message: str  # tells of the checks with the worst outcome


def worded_gate(decision: GateDecision) -> Gate:
    return Gate(
        limit_percent=decision.limit_percent,
        memory_limit_percent=decision.memory_limit_percent,
        failed=decision.outcome == "failed",
        undecided=decision.outcome == "undecided",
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
    if check.outcome == "undecided":
        advice = "Record more steps, or more recordings a side."
        return f"{text}: the data cannot decide if it is over {limit}. {advice}"
    text += f", over the limit of {limit}."
    if check.low_us <= 0:
        text += " The interval includes zero, but most of the change is in rows that are slower."
    return text


def _on_memory(check: MemoryCheck, limit: str) -> str:
    return (
        f"Peak memory on {check.device} went from {size(check.base_bytes)} to "
        f"{size(check.new_bytes)}, {'over' if check.outcome == 'failed' else 'within'} the limit "
        f"of {limit}."
    )
