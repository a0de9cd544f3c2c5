"""A what-if in words: its JSON, its text and its CSV."""

import msgspec

from tb_modtime.analysis.critical import CriticalTime, Verdict
from tb_modtime.analysis.selection import Result
from tb_modtime.analysis.whatif.figures import Limits, Prediction, ReplayedStep, StepTimes
from tb_modtime.model.measurements import CAUSES
from tb_modtime.options.whatif import Target, WhatIfOptions
from tb_modtime.render.formats.layout import Block, Line, TextRow, lay_out
from tb_modtime.render.formats.page import coverage, page, paragraph
from tb_modtime.render.formats.sheet import Sheet
from tb_modtime.render.verdict import worded_verdict
from tb_modtime.wording import describe_numbers, duration

_ROUNDING_US = 0.01  # a replay counts whole nanoseconds
_OF_ONE_RECORDING = (
    "This assumes that collectives keep their duration unless they are the target, and that "
    "kernels do not slow each other."
)
_OF_A_JOB = (
    "This assumes that a collective ends when the last rank has arrived and its transfer is done, "
    "and that kernels do not slow each other."
)
_OF_A_BOUND = "This is a bound: no step is shorter than the work that is left on its slowest rank."


class StepLimits(msgspec.Struct, frozen=True):
    """What holds the step up."""

    critical: CriticalTime
    verdict: Verdict | None


class WhatIf(Result, frozen=True):
    """Unlike in other results, times are means per step. They are of the whole step."""

    targets: list[Target]
    rank: int | None  # the only one that the targets apply to
    balanced: bool
    ranks: list[int]  # of the job; empty for one recording
    step: StepTimes
    gain_us: float
    is_bound: bool  # the job cannot be replayed, so the gain is at most this
    base: StepLimits
    new: StepLimits | None  # None for a bound
    per_step: list[ReplayedStep]
    assumptions: str


def worded_whatif(prediction: Prediction, options: WhatIfOptions) -> WhatIf:
    def worded(limits: Limits, subject: str) -> StepLimits:
        verdict = worded_verdict(limits.bottleneck, prediction.selected.summary, subject)
        return StepLimits(limits.critical, verdict)

    return WhatIf(
        **prediction.selected.header(*prediction.notes),
        targets=prediction.targets,
        rank=options.rank,
        balanced=options.balanced,
        ranks=prediction.ranks,
        step=prediction.step,
        is_bound=prediction.new is None,
        gain_us=round(prediction.step.base_us - prediction.step.new_us, 6),
        base=worded(prediction.base, "The step"),
        new=prediction.new and worded(prediction.new, "Then the step"),
        per_step=prediction.per_step,
        assumptions=_assumptions(prediction),
    )


def _assumptions(prediction: Prediction) -> str:
    if not prediction.ranks:
        return _OF_ONE_RECORDING
    text = _OF_A_JOB if prediction.new else _OF_A_BOUND
    if missing := prediction.missing_ranks:
        text += (
            f" Any wait for the missing {describe_numbers('rank', missing)} that all other ranks "
            "share counts as transfer, and stays as long as it was."
        )
    return text


def whatif_text(result: WhatIf, options: WhatIfOptions) -> list[Block]:
    body: list[Block] = [Line(_outcome(result), "bold")]
    remarks = [result.assumptions]
    if result.new and (verdict := result.new.verdict):
        body += paragraph(verdict.sentence)
        remarks += filter(None, [verdict.caveat])
    if result.new:
        body += [Line(""), *_causes(result.base.critical, result.new.critical)]
    title = f"What if {_changes(result)}, {coverage(result.steps, result.notes)}"
    if options.selects_work:
        remarks.insert(0, _narrowing(options))
    return page(title, body, result.notes, remarks)


def _causes(base: CriticalTime, new: CriticalTime) -> list[Block]:
    def row(label: str, field: str, style: str = "") -> TextRow:
        return TextRow([label, *(duration(getattr(side, field)) for side in (base, new))], style)

    causes = [
        row(cause.capitalize(), f"{cause}_us")
        for cause in CAUSES
        if getattr(base, f"{cause}_us") or getattr(new, f"{cause}_us")
    ]
    return lay_out(["Critical time", "Before", "After"], [causes, [row("Step", "step_us", "bold")]])


def _changes(result: WhatIf) -> str:
    faster = " and ".join(map(_described, result.targets))
    if faster and result.ranks:
        faster += " on all ranks" if result.rank is None else f" on rank {result.rank}"
    changes = filter(None, [faster, "the ranks were balanced" * result.balanced])
    return " and ".join(changes) or "nothing were changed"


def _narrowing(options: WhatIfOptions) -> str:
    range_name = options.range and f"the range “{options.range}”"
    limits = filter(None, (options.module, options.phase, range_name))
    changes = "becomes faster, but all work is balanced" if options.balanced else "changes"
    return f"Only work in {' and in '.join(limits)} {changes}."


def _described(target: Target) -> str:
    if target.factor is None:
        return f"{target.name} were free"
    if target.factor < 1:
        return f"{target.name} were {1 / target.factor:.3g}× slower"
    return f"{target.name} were {target.factor:g}× faster"


def _outcome(result: WhatIf) -> str:
    step, gain_us = result.step, result.gain_us
    at_least, at_most = ("at least ", "at most ") if result.is_bound else ("", "")
    outcome = f"Step: {duration(step.base_us)} → {at_least}{duration(step.new_us)}"
    if abs(gain_us) < _ROUNDING_US or not step.base_us:
        return f"{outcome}, no gain"
    kind, limit = ("gain", at_most) if gain_us > 0 else ("loss", at_least)
    amount = f"{limit}{duration(abs(gain_us))} ({abs(gain_us) / step.base_us:.1%})"
    return f"{outcome}, a {kind} of {amount}"


def whatif_csv(result: WhatIf) -> Sheet:
    rows = [[row.step, row.base_us, row.new_us] for row in result.per_step]
    return Sheet(["step", "base_us", "new_us"], rows)
