"""Runs the rules."""

from tb_modtime.analysis.events import Events
from tb_modtime.analysis.findings import of_calls, of_steps
from tb_modtime.analysis.findings.finding import Finding
from tb_modtime.analysis.selection import Result, Selected
from tb_modtime.errors import ModtimeError
from tb_modtime.trace.notes import Note

_OF_STEPS = (
    of_steps.unrecorded_device,
    of_steps.compiling,
    of_steps.slow_steps,
    of_steps.data_stalls,
)
_OF_CALLS = (
    of_calls.slow_first_call,
    of_calls.host_syncs,
    of_calls.tiny_kernels,
    of_calls.fp32_products,
)
_MORE_SPECIFIC = {"slow_step": ("slow_first_call", "compiling"), "slow_first_call": ("compiling",)}


class Findings(Result, frozen=True):
    findings: list[Finding]


def findings(selected: Selected, events: Events | str) -> Findings:
    """The costliest first. In place of the events, text says why the trace cannot be had."""
    found = [finding for rule in _OF_STEPS for finding in rule(selected)]
    problem = events if isinstance(events, str) else None
    if not isinstance(events, str):
        try:
            in_trace, held = events.select(selected.selection)
            found += [finding for rule in _OF_CALLS for finding in rule(events, in_trace, held)]
        except ModtimeError as error:
            problem = f"The trace has less than its summary: {error}."
    message = f"Findings about single calls were not looked for. {problem}"
    header = selected.header(*[Note("partial_findings", message)] * bool(problem))
    found = [finding for finding in found if not _is_explained(finding, found)]
    found.sort(key=lambda it: -float("inf") if it.cost_us is None else -it.cost_us)
    return Findings(**header, findings=found)


def _is_explained(finding: Finding, all_found: list[Finding]) -> bool:
    """One delay is reported once, by its most specific cause."""
    return any(
        other.code in _MORE_SPECIFIC.get(finding.code, ())
        and set(finding.leave_out_steps) <= set(other.leave_out_steps)
        and 2 * (other.cost_us or 0) > (finding.cost_us or 0)
        for other in all_found
    )
