"""Declares the overview."""

import msgspec

from tb_modtime.analysis.overview import Overview, overview
from tb_modtime.analysis.subject import Subject
from tb_modtime.options.common import RoofOptions
from tb_modtime.render.overview import OverviewWithFindings, overview_csv, overview_text
from tb_modtime.render.verdict import verdict_on
from tb_modtime.views.findings import findings
from tb_modtime.views.view import Command, View


def _without_findings(subject: Subject, options: RoofOptions) -> Overview:
    return overview(subject.selected, verdict_on(subject.selected))


def _with_findings(subject: Subject, options: RoofOptions) -> OverviewWithFindings:
    found = findings(subject, options)
    fields = msgspec.structs.asdict(overview(subject.selected, found.verdict))
    fields["notes"] = found.notes
    return OverviewWithFindings(**fields, findings=found.findings, leads=found.leads)


OVERVIEW = View(
    name="overview",
    command=Command(
        "each step by phase, the device's busy and idle time, and findings",
        "CSV has one row per step. Without the trace, some findings are not looked for.",
    ),
    options=RoofOptions,
    compute=_with_findings,
    is_corrected=True,
    text=overview_text,
    csv=overview_csv,
    reply=_without_findings,  # the findings wait for the trace, so the tab asks for them apart
    report="for_each_row",
)
