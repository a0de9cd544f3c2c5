"""Runs the rules."""

from tb_modtime.analysis.events import Events
from tb_modtime.analysis.findings import of_calls, of_steps
from tb_modtime.analysis.findings.finding import Finding
from tb_modtime.analysis.selection import Result, Selected
from tb_modtime.errors import ModtimeError
from tb_modtime.trace.notes import Note

_OF_STEPS = (of_steps.unrecorded_device, of_steps.slow_steps, of_steps.data_stalls)
_OF_CALLS = (
    of_calls.slow_first_call,
    of_calls.host_syncs,
    of_calls.tiny_kernels,
    of_calls.fp32_products,
)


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
    """A step that is slow because of one call is reported once, as that call."""
    return finding.code == "slow_step" and any(
        other.code == "slow_first_call"
        and other.leave_out_steps == finding.leave_out_steps
        and 2 * (other.cost_us or 0) > (finding.cost_us or 0)
        for other in all_found
    )
