"""A ledger as text and as CSV."""

from collections.abc import Iterator

from tb_modtime.analysis.ledger.subject import JOB_KINDS
from tb_modtime.model.ledger import TimeKind
from tb_modtime.options.base import Options
from tb_modtime.render.formats.layout import Block, Line, TextRow, lay_out
from tb_modtime.render.formats.page import page, paragraph
from tb_modtime.render.formats.sheet import Sheet, sheet_of
from tb_modtime.render.ledger.findings import JobFinding
from tb_modtime.render.ledger.result import KindOfTime, Ledger, StepPoint
from tb_modtime.wording import counted, describe_steps, duration, percentage, printable, size

_TITLES: dict[TimeKind, str] = {
    "startup": "Start-up",
    "training": "Training",
    "inference": "Inference",
    "data": "Data",
    "saving": "Saving",
    "profiler": "Profiler's pauses",
    "other": "Other",
}
_BARS = "▁▂▃▄▅▆▇█"
_CHART_COLUMNS = 60


def ledger_text(result: Ledger, options: Options) -> list[Block]:
    body: list[Block] = [*paragraph(result.sentence, style="bold"), Line(""), *_kinds(result)]
    if result.step_times:
        body += [Line(""), *_steps(result)]
    if result.findings:
        body += [Line(""), Line("Findings", "bold"), *findings_text(result)]
    return page(f"Ledger of {result.worker}", body, result.notes)


def findings_text(result: Ledger) -> Iterator[Line]:
    for finding in result.findings:
        yield from (Line(""), Line(printable(f"{finding.title} ({_gain(finding)})"), "yellow"))
        yield from paragraph(finding.evidence, "  ")
        yield from paragraph(f"Try: {finding.advice}", "  ")


def notes_text(result: Ledger) -> list[Line]:
    return [line for note in result.notes for line in paragraph(note.message)]


def kinds_in_a_line(result: Ledger) -> str:
    """Without those that took no time."""
    kinds = (kind for kind in result.kinds if kind.time_us)
    listed = ", ".join(f"{_TITLES[kind.name].lower()} {duration(kind.time_us)}" for kind in kinds)
    return f"Of {duration(result.elapsed_us)} in all: {listed}."


def ledger_csv(result: Ledger) -> Sheet:
    return sheet_of(KindOfTime, result.kinds)


def _gain(finding: JobFinding) -> str:
    if finding.gain_us is None:
        return f"a fix frees up to {size(finding.gain_bytes or 0)}"
    return f"a fix gains up to {duration(finding.gain_us)}"


def _kinds(result: Ledger) -> list[Block]:
    def row(kind: KindOfTime) -> TextRow:
        of_job = percentage(kind.time_us, result.job_us) if kind.name in JOB_KINDS else "-"
        share = percentage(kind.time_us, result.elapsed_us)
        return TextRow([_TITLES[kind.name], duration(kind.time_us), share, of_job])

    total = TextRow(["Elapsed", duration(result.elapsed_us), "", ""], "bold")
    header = ["Kind", "Time", "Of all", "After start-up"]
    return lay_out(header, [list(map(row, result.kinds)), [total]])


def _steps(result: Ledger) -> list[Line]:
    """Each bar is the longest of its steps, so that no rare one vanishes."""
    points = result.step_times
    width = -(-len(points) // _CHART_COLUMNS)
    columns = [points[start : start + width] for start in range(0, len(points), width)]
    longest_us = [max(point.longest_us for point in column) for column in columns]
    top_us = max(longest_us[1:] or longest_us) or 1  # the first step may be far above all others
    bars = [_BARS[min(int(us / top_us * len(_BARS)), len(_BARS) - 1)] for us in longest_us]
    noun = "step" if result.steps_are_updates else "call"
    title = (
        f"{counted(result.step_count, noun)}. Mean without data and slow {noun}s: "
        f"{duration(result.usual_step_us or 0)}. Chart's top: {duration(top_us)}."
    )
    lines = [Line(title), Line("".join(bars))]
    if result.steps:
        marks = "".join("^" if _holds_any(column, result.steps) else " " for column in columns)
        lines.append(Line(f"{marks.rstrip()} recorded: {describe_steps(result.steps)}", "dim"))
    return lines


def _holds_any(points: list[StepPoint], steps: list[int]) -> bool:
    start, end = points[0].first_step, points[-1].first_step + points[-1].steps
    return any(start <= step < end for step in steps)
