"""The overview as text and as CSV."""

from collections.abc import Iterator

from tb_modtime.analysis.critical import CriticalTime
from tb_modtime.analysis.overview import DeviceTime, Overview
from tb_modtime.analysis.roof.layers import Lead
from tb_modtime.analysis.stages import STAGES, Stage
from tb_modtime.model.measurements import CAUSES, WORK_CLOCKS, Clock
from tb_modtime.options.common import SelectionOptions
from tb_modtime.render.findings.published import Finding
from tb_modtime.render.formats.layout import Block, Line, TextRow, lay_out
from tb_modtime.render.formats.page import coverage, page, paragraph, verdict_lines
from tb_modtime.render.formats.sheet import Sheet
from tb_modtime.wording import describe_steps, duration, percentage, printable

_DEVICE_FIELDS = DeviceTime.__struct_fields__
_CRITICAL_FIELDS = CriticalTime.__struct_fields__


class OverviewWithFindings(Overview, frozen=True):
    findings: list[Finding]
    leads: list[Lead]  # without a finding, the rows with the most to gain


def overview_text(result: OverviewWithFindings, options: SelectionOptions) -> list[Block]:
    body: list[Block] = [*verdict_lines(result.verdict), *_environment(result)]
    if result.critical:
        body += [Line(""), *_causes(result, result.critical, options)]
    for clock in filter(result.spread.get, WORK_CLOCKS):
        body += [Line(""), *_steps(result, clock)]
    if result.device:
        body += [Line(""), *_device(result, result.device)]
    if result.findings or result.spread["host"]:
        title = "Findings" if result.findings else _nothing_found(result, options)
        body += [Line(""), Line(title, "bold")]
    body += _leads(result.leads, len(result.steps))
    for finding in result.findings:
        body += _finding(finding, result.steps)
    covered = coverage(result.steps, result.notes, averaged=False)
    return page(f"{options.title('Overview')}, {covered}", body, result.notes)


def overview_csv(result: Overview) -> Sheet:
    """One row per step."""
    header = [
        "step",
        "wall_us",
        *(f"{stage}_{clock}_us" for clock in WORK_CLOCKS for stage in STAGES),
    ]
    header += [f"device_{field}" for field in _DEVICE_FIELDS]
    header += [f"critical_{field}" for field in _CRITICAL_FIELDS]
    header += ["idle", "step_us", "earlier_wait_us"]
    rows = []
    for row in result.per_step:
        cells: list[object] = [row.step, row.wall_us]
        for by_stage in (row.host_us, row.device_us):
            cells += [by_stage[stage] if by_stage else None for stage in STAGES]
        cells += [getattr(row.device, field) if row.device else None for field in _DEVICE_FIELDS]
        cells += [getattr(row.critical, field, None) for field in _CRITICAL_FIELDS]
        rows.append([*cells, row.idle, row.step_us, row.earlier_wait_us])
    return Sheet(header, rows)


def _nothing_found(result: Overview, options: SelectionOptions) -> str:
    if options.module or options.phase:
        return "None of the known problems was found in this selection."
    text = "None of the known problems was found."
    return f"{text} The step is bound by {result.verdict.bound_by}." if result.verdict else text


def _leads(leads: list[Lead], steps: int) -> Iterator[Line]:
    if not leads:
        return
    yield Line("These rows' own work has the most to gain per step:")
    for lead in leads:
        name = f"{lead.name} ×{len(lead.rows)}" if len(lead.rows) > 1 else lead.name
        condition = "at its roof" if lead.is_at_roof else "if it were free"
        yield from paragraph(f"{name}: at most {duration(lead.gain_us / steps)}, {condition}", "  ")


def _environment(result: Overview) -> Iterator[Line]:
    environment = result.environment
    names = [name or "unnamed" for name in environment.devices]
    devices = ", ".join(f"{names.count(name)} × {name}" for name in dict.fromkeys(names))
    yield Line(printable(f"Devices: {devices or 'none listed'}"))
    yield Line(printable(f"Options: {', '.join(environment.options) or 'none listed'}"))
    if environment.rank is not None:
        of_all = "" if environment.world_size is None else f" of {environment.world_size}"
        yield Line(f"Rank: {environment.rank}{of_all}")


def _steps(result: Overview, clock: Clock) -> list[Block]:
    steps = [getattr(row, f"{clock}_us") for row in result.per_step]
    stages = [stage for stage in STAGES if any(step[stage] for step in steps)]

    # Work that was launched before recording belongs to earlier steps, so it follows the total.
    own = [stage for stage in stages if stage != "before_recording"]

    def text_row(label: str, times_us: dict[Stage, float], style: str = "") -> TextRow:
        cells = [duration(times_us[stage]) for stage in stages]
        cells.insert(len(own), duration(sum(times_us[stage] for stage in own)))
        return TextRow([label, *cells], style)

    sections = [list(map(text_row, (f"Step {number}" for number in result.steps), steps))]
    if len(steps) > 1:
        mean = {stage: sum(step[stage] for step in steps) / len(steps) for stage in STAGES}
        sections.append([text_row("Mean", mean, "bold")])
    titles = [stage.replace("_", " ").capitalize() for stage in stages]
    titles.insert(len(own), "Total")
    return lay_out([f"{clock.title()} time", *titles], sections)


def _device(result: Overview, device: DeviceTime) -> list[Block]:
    steps = len(result.steps)

    def row(label: str, time_us: float, style: str = "") -> TextRow:
        return TextRow(
            [label, duration(time_us / steps), percentage(time_us, device.elapsed_us)], style
        )

    rows = [
        row("Busy", device.busy_us),
        row("  computing", device.compute_us),
        row("  exposed communication", device.exposed_communication_us),
        row("  exposed copies", device.exposed_copy_us),
        row("Idle", device.idle_us),
        row("  while data loads", device.idle_loading_data_us),
    ]
    totals = [row("Elapsed", device.elapsed_us, "bold")]
    if earlier_us := sum(step.earlier_wait_us or 0 for step in result.per_step):
        totals.append(row("  step time", device.elapsed_us - earlier_us))
        totals.append(row("  waiting for earlier work", earlier_us))
    return lay_out(["Whole device", "Per step", "Share"], [rows, totals])


def _causes(result: Overview, whole: CriticalTime, options: SelectionOptions) -> list[Block]:
    fields = [f"{cause}_us" for cause in CAUSES if getattr(whole, f"{cause}_us")]

    def row(label: str, time: CriticalTime, steps: int = 1, style: str = "") -> TextRow:
        times_us = [getattr(time, field) / steps for field in fields]
        return TextRow([label, *map(duration, (*times_us, sum(times_us)))], style)

    sections = [
        [row(f"Step {step.step}", step.critical) for step in result.per_step if step.critical]
    ]
    if len(result.steps) > 1:
        sections.append([row("Mean", whole, len(result.steps), "bold")])
    titles = [field.removesuffix("_us").capitalize() for field in fields]
    total = "Total" if options.module or options.phase or options.range else "Step time"
    return lay_out(["Critical time", *titles, total], sections)


def _finding(finding: Finding, steps: list[int]) -> Iterator[Line]:
    def amount(time_us: float) -> str:
        return f"{duration(time_us / len(steps))} per step" if finding.recurs else duration(time_us)

    title = finding.title
    if finding.gain_us is not None:
        gain = amount(finding.gain_us)
        gain = f"{gain} at the roof" if finding.is_at_roof else f"at most {gain}"
        title += f" (a fix gains {gain if finding.gain_us else 'nothing'})"
    elif finding.cost_us is not None:
        title += f" (costs up to {amount(finding.cost_us)})"
    yield from (Line(""), Line(printable(title), "yellow"))
    paragraphs = [finding.evidence]
    paragraphs += (
        f"Overlaps with “{other.title}”: both fixes together gain {amount(other.together_us)}."
        for other in finding.overlaps
    )
    paragraphs.append(f"Try: {finding.advice}")
    if finding.module:
        paragraphs.append(
            f"See: --module '{finding.module}', or its row in modtime tree --clock {finding.clock}"
        )
    if finding.leave_out_steps:
        rest = describe_steps([step for step in steps if step not in finding.leave_out_steps])
        choice = rest.partition(" ")[2].replace(" ", "")
        paragraphs.append(f"Leave it out: --steps {choice} (only if it does not come back)")
    for text in paragraphs:
        yield from paragraph(text, "  ")
