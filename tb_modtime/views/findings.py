"""Runs the rules, and declares the view of their findings."""

import math

from tb_modtime.analysis.critical import Verdict, verdict_on
from tb_modtime.analysis.findings import of_calls, of_steps
from tb_modtime.analysis.findings.finding import Finding, Suspect
from tb_modtime.analysis.findings.first_call import slow_first_call
from tb_modtime.analysis.findings.gains import Fix, with_overlaps
from tb_modtime.analysis.findings.of_path import held_up
from tb_modtime.analysis.selection import Result
from tb_modtime.analysis.subject import NoTraceError, SelectedCalls, Subject
from tb_modtime.errors import ModtimeError
from tb_modtime.notes.note import Note
from tb_modtime.options.common import SelectionOptions
from tb_modtime.views.view import View

_OF_STEPS = (
    of_steps.unrecorded_device,
    of_steps.compiling,
    of_steps.slow_steps,
    of_steps.data_stalls,
)
_OF_CALLS = (slow_first_call, of_calls.host_syncs, of_calls.tiny_kernels, of_calls.fp32_products)
_MORE_SPECIFIC = {
    "slow_step": ("slow_first_call", "compiling"),
    "slow_first_call": ("compiling",),
    "host_bound": ("tiny_kernels",),
}


class Findings(Result, frozen=True):
    findings: list[Finding]
    verdict: Verdict | None


def findings(subject: Subject, options: SelectionOptions) -> Findings:
    """The largest gain first. Without the trace, only the rules that need the summary are run."""
    selected, notes = subject.selected, []
    suspects = [suspect for rule in _OF_STEPS for suspect in rule(selected)]
    traced = None
    try:
        traced = subject.in_trace()
    except NoTraceError as error:
        notes.append(_not_looked_for(str(error)))
    except ModtimeError as error:
        notes.append(_not_looked_for(f"The trace has less than its summary: {error}."))
    else:
        suspects += [suspect for rule in _OF_CALLS for suspect in rule(traced)]
    left_out = [step for suspect in suspects for step in suspect.finding.leave_out_steps]
    suspects += held_up(selected, left_out)
    found = _with_gains(traced, suspects) if traced else _as_they_are(suspects)
    found.sort(key=lambda finding: -_weight(finding))
    return Findings(**selected.header(*notes), findings=found, verdict=verdict_on(selected))


def _with_gains(traced: SelectedCalls, suspects: list[Suspect]) -> list[Finding]:
    fixes = [fix for suspect in suspects if (fix := Fix(traced, suspect)).is_notable]
    found = [fix.finding for fix in fixes]
    return with_overlaps(traced, [fix for fix in fixes if not _is_explained(fix.finding, found)])


def _as_they_are(suspects: list[Suspect]) -> list[Finding]:
    found = [suspect.finding for suspect in suspects]
    return [finding for finding in found if not _is_explained(finding, found)]


def _weight(finding: Finding) -> float:
    """A finding whose cost is unknown comes first, as it puts all figures in doubt."""
    known = (us for us in (finding.gain_us, finding.cost_us) if us is not None)
    return next(known, math.inf)


def _not_looked_for(reason: str) -> Note:
    message = f"Gains were not replayed, and single calls were not looked at. {reason}"
    return Note("partial_findings", message)


def _is_explained(finding: Finding, all_found: list[Finding]) -> bool:
    """One delay is reported once, by its most specific cause."""
    return any(
        other.code in _MORE_SPECIFIC.get(finding.code, ())
        and set(finding.leave_out_steps) <= set(other.leave_out_steps)
        and 2 * (other.cost_us or 0) > (finding.cost_us or 0)
        for other in all_found
    )


FINDINGS = View(name="findings", options=SelectionOptions, compute=findings, report="once")
