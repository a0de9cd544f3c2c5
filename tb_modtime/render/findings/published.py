"""Findings as the JSON and the tab have them."""

import msgspec

from tb_modtime.analysis.critical import Verdict
from tb_modtime.analysis.findings.problem import Problem
from tb_modtime.analysis.roof.layers import Lead
from tb_modtime.analysis.selection import Result
from tb_modtime.model.measurements import Clock
from tb_modtime.model.places import Place
from tb_modtime.model.summary import Summary
from tb_modtime.render.findings.sentences import advice_on, evidence_of, title_of


class Overlap(msgspec.Struct, frozen=True):
    """Another finding whose fix would gain some of the same time."""

    code: str
    title: str
    together_us: float  # the gain of both fixes, over the selected steps


class Finding(msgspec.Struct, frozen=True, kw_only=True):
    """`code` is stable and meant for programs. The sentences are for people."""

    code: str
    title: str
    evidence: str
    advice: str
    cost_us: float | None  # the time that the cause takes or wastes in the selected steps
    gain_us: float | None  # what a replay without the cause saves; None without the trace
    # Whether the replay brings the work to its least time. Otherwise it makes the work free, so a
    # fix gains at most that.
    is_at_roof: bool
    overlaps: list[Overlap]
    recurs: bool  # whether that cost comes back in every step
    module: str | None  # where: a path, or `outside:` and the name of an outside row
    clock: Clock  # on which that row shows it
    example_us: tuple[float, float] | None  # when: the start and end of one case
    leave_out_steps: list[int]  # these distort the means; empty if the delay may come back
    place: Place | None  # that the evidence names


class Findings(Result, frozen=True):
    findings: list[Finding]
    leads: list[Lead]  # without a finding, the rows with the most to gain
    verdict: Verdict | None


def worded_findings(problems: list[Problem], summary: Summary) -> list[Finding]:
    titles = {problem.code: title_of(problem) for problem in problems}
    return [
        Finding(
            code=problem.code,
            title=titles[problem.code],
            evidence=evidence_of(problem),
            advice=advice_on(problem, summary),
            cost_us=problem.cost_us,
            gain_us=problem.gain_us,
            is_at_roof=problem.is_at_roof,
            overlaps=[Overlap(code, titles[code], us) for code, us in problem.together_us.items()],
            recurs=problem.recurs,
            module=problem.holder.owner if problem.holder else None,
            clock=problem.holder.place.clock if problem.holder else "host",
            example_us=problem.example_us,
            leave_out_steps=problem.leave_out_steps,
            place=problem.holder.place if problem.holder else None,
        )
        for problem in problems
    ]
