"""Declares the findings."""

from tb_modtime.analysis.findings.rules import find_problems
from tb_modtime.analysis.roof.layers import leads
from tb_modtime.analysis.subject import Subject
from tb_modtime.options.common import RoofOptions
from tb_modtime.render.findings.published import Findings, worded_findings
from tb_modtime.render.verdict import verdict_on
from tb_modtime.views.view import View


def findings(subject: Subject, options: RoofOptions) -> Findings:
    selected = subject.selected
    problems, notes = find_problems(subject)
    return Findings(
        **selected.header(*notes),
        findings=worded_findings(problems, selected.summary),
        leads=[] if problems else leads(selected),
        verdict=verdict_on(selected),
    )


FINDINGS = View(
    name="findings", options=RoofOptions, compute=findings, is_corrected=True, report="once"
)
