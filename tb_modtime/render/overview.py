"""The overview as text and as CSV."""

import textwrap
from collections.abc import Iterator

import msgspec

from tb_modtime.analysis.findings.finding import Finding
from tb_modtime.analysis.overview import PARTS, DeviceTime, Overview, OverviewWithFindings
from tb_modtime.analysis.steps import describe_steps
from tb_modtime.analysis.values import duration, percentage, printable
from tb_modtime.render.csv import to_csv
from tb_modtime.render.page import coverage, page
from tb_modtime.render.table import Line, Row, lay_out

_TEXT_WIDTH = 100
_DEVICE_FIELDS = DeviceTime.__struct_fields__


def overview_lines(result: OverviewWithFindings, subject: str) -> list[Line]:
    body = list(_environment(result))
    for clock in filter(result.spread.get, ("host", "device")):
        body += [Line(""), *_steps(result, clock)]
    if result.device:
        body += [Line(""), *_device(result.device, len(result.steps))]
    if result.findings or result.spread["host"]:
        heading = "Findings" if result.findings else "None of the known problems was found."
        body += [Line(""), Line(heading, "bold")]
    for finding in result.findings:
        body += _finding(finding, result.steps)
    title = f"Overview{subject}, {coverage(result.steps, result.notes, averaged=False)}"
    return page(title, body, result.notes)


def overview_csv(result: Overview) -> str:
    """One row per step."""
    header = [f"{part}_{clock}_us" for clock in ("host", "device") for part in PARTS]
    rows = [
        [
            *(row.step, row.wall_us),
            *(it and it[part] for it in (row.host_us, row.device_us) for part in PARTS),
            *(msgspec.structs.astuple(row.device) if row.device else [None] * len(_DEVICE_FIELDS)),
        ]
        for row in result.per_step
    ]
    return to_csv(["step", "wall_us", *header, *(f"device_{it}" for it in _DEVICE_FIELDS)], rows)


def _environment(result: Overview) -> Iterator[Line]:
    environment = result.environment
    names = [name or "unnamed" for name in environment.devices]
    devices = ", ".join(f"{names.count(name)} × {name}" for name in dict.fromkeys(names))
    yield Line(printable(f"Devices: {devices or 'none listed'}"))
    yield Line(printable(f"Options: {', '.join(environment.options) or 'none listed'}"))
    if environment.rank is not None:
        of_all = "" if environment.world_size is None else f" of {environment.world_size}"
        yield Line(f"Rank: {environment.rank}{of_all}")


def _steps(result: Overview, clock: str) -> list[Line]:
    times = [getattr(row, f"{clock}_us") for row in result.per_step]
    parts = [part for part in PARTS if any(row[part] for row in times)]

    def cells(label: str, row: dict[str, float]) -> list[str]:
        return [label, *(duration(row[part]) for part in parts), duration(sum(row.values()))]

    rows = [
        Row(cells(f"Step {number}", it)) for number, it in zip(result.steps, times, strict=True)
    ]
    mean = {part: sum(row[part] for row in times) / len(times) for part in PARTS}
    header = [
        f"{clock.title()} time",
        *(it.replace("_", " ").capitalize() for it in parts),
        "Total",
    ]
    return lay_out(header, [rows, [Row(cells("Mean", mean), "bold")] * (len(rows) > 1)])


def _device(device: DeviceTime, steps: int) -> list[Line]:
    def row(label: str, time_us: float, style: str = "") -> Row:
        return Row(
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
    total = row("Elapsed", device.elapsed_us, "bold")
    return lay_out(["Whole device", "Per step", "Share"], [rows, [total]])


def _finding(finding: Finding, steps: list[int]) -> Iterator[Line]:
    cost = ""
    if finding.cost_us is not None and not finding.recurs:
        cost = f" (costs {duration(finding.cost_us)})"
    elif finding.cost_us is not None:
        cost = f" (costs up to {duration(finding.cost_us / len(steps))} per step)"
    yield from (Line(""), Line(printable(finding.title + cost), "yellow"))
    paragraphs = [finding.evidence, f"Try: {finding.advice}"]
    if finding.module:
        paragraphs.append(f"See: --module '{finding.module}'")
    if finding.leave_out_steps:
        rest = describe_steps([step for step in steps if step not in finding.leave_out_steps])
        paragraphs.append(f"Leave it out: --steps {rest.partition(' ')[2].replace(' ', '')}")
    for text in map(printable, paragraphs):
        lines = textwrap.wrap(text, _TEXT_WIDTH, break_long_words=False, break_on_hyphens=False)
        yield from (Line("  " + line) for line in lines)
