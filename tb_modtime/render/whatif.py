"""A what-if in words: its JSON, its text and its CSV."""

from collections.abc import Iterator

import msgspec

from tb_modtime.analysis.critical import CriticalTime, Verdict
from tb_modtime.analysis.fit.prediction import Fit, PeakPrediction
from tb_modtime.analysis.selection import Result
from tb_modtime.analysis.whatif.figures import Limits, Prediction, ReplayedStep, StepTimes
from tb_modtime.model.measurements import CAUSES
from tb_modtime.options.whatif import ROOF, Target, WhatIfOptions
from tb_modtime.render.formats.layout import Block, Code, Line, TextRow, lay_out
from tb_modtime.render.formats.page import coverage, page, paragraph
from tb_modtime.render.formats.sheet import Sheet
from tb_modtime.render.memory.prediction import (
    OF_A_BATCH,
    budgets_table,
    checkpointing_code,
    described_modules,
    fit_sentences,
    peak_sentence,
)
from tb_modtime.render.verdict import worded_verdict
from tb_modtime.wording import describe_numbers, duration, size

_ROUNDING_US = 0.01  # a replay counts whole nanoseconds
_OF_ONE_RECORDING = (
    "This assumes that collectives keep their duration unless they are the target, and that "
    "kernels do not slow each other."
)
_OF_A_JOB = (
    "This assumes that a collective ends when the last rank has arrived and its transfer is done, "
    "and that kernels do not slow each other."
)
_OF_A_CHECKPOINT = (
    "A recomputation is taken to last as long as the forward that it repeats, with "
    "use_reentrant=False."
)
_OF_THE_ROOF = (
    "At the roof, each operator with a formula takes its least time, which real kernels seldom "
    "reach. Other operators, Python and launches stay as they are."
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
    batch: float | None  # the factor. Times stay those of the recorded batch.
    checkpoint: list[str]  # the modules that were named, and those that `fit` chose
    code: str | None  # lines that checkpoint them
    memory: PeakPrediction | None  # None unless checkpoint, batch or fit is asked
    fit: Fit | None
    memory_sentences: list[str]  # the peak, and then whether it fits


def worded_whatif(prediction: Prediction, options: WhatIfOptions) -> WhatIf:
    def worded(limits: Limits, subject: str) -> StepLimits:
        verdict = worded_verdict(limits.bottleneck, prediction.selected.summary, subject)
        return StepLimits(limits.critical, verdict)

    memory = prediction.memory
    return WhatIf(
        **prediction.selected.header(*prediction.notes, *(memory.notes if memory else ())),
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
        assumptions=" ".join(_assumptions(prediction, options)),
        batch=options.batch,
        checkpoint=memory.paths if memory else [],
        code=checkpointing_code(memory) if memory else None,
        memory=memory.peak if memory else None,
        fit=memory.fit if memory else None,
        memory_sentences=[peak_sentence(memory.peak), *fit_sentences(memory)] if memory else [],
    )


def _assumptions(prediction: Prediction, options: WhatIfOptions) -> Iterator[str]:
    if options.batch or options.fit:
        yield OF_A_BATCH
    checkpoints = prediction.memory and prediction.memory.checkpointed
    if checkpoints:
        yield _OF_A_CHECKPOINT
    if any(target.factor == ROOF for target in prediction.targets):
        yield _OF_THE_ROOF
    if options.faster or options.balanced or not prediction.memory:
        yield _of_the_replay(prediction)
    if options.batch and (checkpoints or options.faster or options.balanced):
        yield "Times are those of the recorded batch."


def _of_the_replay(prediction: Prediction) -> str:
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
    body: list[Block] = [*_memory_lines(result.memory_sentences[:1], "bold")]
    remarks = [result.assumptions]
    is_about_time = bool(result.targets or result.balanced or not result.memory)
    if is_about_time or result.checkpoint:
        body.append(Line(_outcome(result), "bold"))
    if is_about_time and result.new:
        if verdict := result.new.verdict:
            body += paragraph(verdict.sentence)
            remarks += filter(None, [verdict.caveat])
        body += [Line(""), *_causes(result.base.critical, result.new.critical)]
    if sentences := result.memory_sentences[1:]:
        body += [Line(""), *_memory_lines(sentences)]
    if result.memory:
        body += [Line(""), *budgets_table(result.memory)]
    if result.code:
        body += [Line(""), Code(result.code.splitlines())]
    covered = coverage(result.steps, result.notes, averaged=is_about_time)
    if options.selects_work and is_about_time:
        remarks.insert(0, _narrowing(options))
    return page(f"What if {_changes(result, options)}, {covered}", body, result.notes, remarks)


def _memory_lines(sentences: list[str], style: str = "") -> list[Line]:
    return [line for sentence in sentences for line in paragraph(sentence, style=style)]


def _causes(base: CriticalTime, new: CriticalTime) -> list[Block]:
    def row(label: str, field: str, style: str = "") -> TextRow:
        return TextRow([label, *(duration(getattr(side, field)) for side in (base, new))], style)

    causes = [
        row(cause.capitalize(), f"{cause}_us")
        for cause in CAUSES
        if getattr(base, f"{cause}_us") or getattr(new, f"{cause}_us")
    ]
    return lay_out(["Critical time", "Before", "After"], [causes, [row("Step", "step_us", "bold")]])


def _changes(result: WhatIf, options: WhatIfOptions) -> str:
    faster = " and ".join(map(_described, result.targets))
    if faster and result.ranks:
        faster += " on all ranks" if result.rank is None else f" on rank {result.rank}"
    changes = [faster, "the ranks were balanced" * result.balanced]
    if result.batch:
        changes.append(f"the batch were {result.batch:g}× as large")
    if result.fit:
        changes.append(f"the step had to fit in {size(result.fit.limit_bytes)}")
    elif options.checkpoint:
        changes.append(f"{described_modules(result.checkpoint)} were checkpointed")
    return " and ".join(filter(None, changes)) or "nothing were changed"


def _narrowing(options: WhatIfOptions) -> str:
    range_name = options.range and f"the range “{options.range}”"
    limits = filter(None, (options.module, options.phase, range_name))
    changes = "becomes faster, but all work is balanced" if options.balanced else "changes"
    return f"Only work in {' and in '.join(limits)} {changes}."


def _described(target: Target) -> str:
    if target.factor is None:
        return f"{target.name} were free"
    if isinstance(target.factor, str):
        return f"{target.name} ran at its roof"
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
    if (memory := result.memory) is None:
        return Sheet(["step", "base_us", "new_us"], rows)
    peaks = [memory.base_bytes, memory.new_bytes]
    return Sheet(
        ["step", "base_us", "new_us", "base_bytes", "new_bytes"], [row + peaks for row in rows]
    )
