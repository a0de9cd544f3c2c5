"""Declares the what-if, with its text and CSV."""

from tb_modtime.analysis.whatif.figures import (
    WhatIf,
    WhatIfOptions,
    steps_without_earlier_work,
    whatif,
)
from tb_modtime.analysis.whatif.targets import Target
from tb_modtime.model.measurements import CAUSES
from tb_modtime.render.formats.layout import Block, Line, TextRow, lay_out
from tb_modtime.render.formats.page import coverage, page, paragraph
from tb_modtime.render.formats.sheet import Sheet
from tb_modtime.views.view import Command, View
from tb_modtime.wording import duration


def _text(result: WhatIf, options: WhatIfOptions) -> list[Block]:
    base, new = result.base.critical, result.new.critical

    def row(label: str, field: str, style: str = "") -> TextRow:
        return TextRow([label, *(duration(getattr(side, field)) for side in (base, new))], style)

    causes = [
        row(cause.capitalize(), f"{cause}_us")
        for cause in CAUSES
        if getattr(base, f"{cause}_us") or getattr(new, f"{cause}_us")
    ]
    body: list[Block] = [Line(_outcome(result), "bold")]
    remarks = [result.assumptions]
    if verdict := result.new.verdict:
        body += paragraph(verdict.sentence)
        remarks += filter(None, [verdict.caveat])
    header = ["Critical time", "Recorded", "Replayed"]
    body += [Line(""), *lay_out(header, [causes, [row("Step", "step_us", "bold")]])]
    changes = " and ".join(map(_described, result.targets)) or "nothing were changed"
    title = f"What if {changes}, {coverage(result.steps, result.notes)}"
    if options.selects_work:
        remarks.insert(0, _narrowing(options))
    return page(title, body, result.notes, remarks)


def _narrowing(options: WhatIfOptions) -> str:
    range_name = options.range and f"the range “{options.range}”"
    limits = filter(None, (options.module, options.phase, range_name))
    return f"Only work in {' and in '.join(limits)} changes."


def _described(target: Target) -> str:
    if target.factor is None:
        return f"{target.name} were free"
    if target.factor < 1:
        return f"{target.name} were {1 / target.factor:.3g}× slower"
    return f"{target.name} were {target.factor:g}× faster"


def _outcome(result: WhatIf) -> str:
    step, gain_us = result.step, result.gain_us
    outcome = f"Step: {duration(step.base_us)} → {duration(step.new_us)}"
    if not gain_us or not step.base_us:
        return f"{outcome}, no gain"
    kind = "gain" if gain_us > 0 else "loss"
    return f"{outcome}, a {kind} of {duration(abs(gain_us))} ({abs(gain_us) / step.base_us:.1%})"


def _csv(result: WhatIf) -> Sheet:
    rows = [[row.step, row.base_us, row.new_us] for row in result.per_step]
    return Sheet(["step", "base_us", "new_us"], rows)


WHATIF = View(
    name="whatif",
    command=Command(
        "how long the step would take if some of its work were faster",
        "It replays the trace's dependencies. Times are means per step; CSV has a row for each.",
    ),
    options=WhatIfOptions,
    compute=whatif,
    text=_text,
    csv=_csv,
    idle_steps="nowhere",
    usual_steps=steps_without_earlier_work,
)
