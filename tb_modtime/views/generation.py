"""A generation's prefill and its decode steps, each with its time and its tree."""

from dataclasses import dataclass
from typing import Annotated

import msgspec

from tb_modtime.analysis.selection import Result, Selected
from tb_modtime.analysis.subject import Subject
from tb_modtime.analysis.tree.result import ModuleTree
from tb_modtime.model.measurements import Clock
from tb_modtime.model.selection import Selection
from tb_modtime.model.summary import Summary
from tb_modtime.options.base import Help, Options, percent
from tb_modtime.options.tree import TreeOptions
from tb_modtime.render.formats.layout import Block, Line
from tb_modtime.render.formats.sheet import Sheet
from tb_modtime.trace.module_table import StepKind
from tb_modtime.views.tree import TREE
from tb_modtime.views.view import Command, View
from tb_modtime.wording import duration


@dataclass(kw_only=True)
class GenerationOptions(Options):
    clock: Annotated[Clock | None, Help("of the trees (default: device if it was recorded)")] = None
    depth: Annotated[int | None, Help("show at most N levels below a root", "N")] = None
    threshold: Annotated[
        float, Help("hide modules with a smaller percentage of the step", "PERCENT", percent)
    ] = 0

    def of_trees(self) -> TreeOptions:
        return TreeOptions(clock=self.clock, depth=self.depth, threshold=self.threshold)


class Generation(Result, frozen=True):
    """Its own times are elapsed ones, for one token. The trees have sums over their steps."""

    first_token_us: float
    per_token_us: float
    unrecorded_per_token_us: float | None
    prefill: ModuleTree
    decode: ModuleTree


def generation(subject: Subject, options: GenerationOptions) -> Generation:
    recording, summary = subject.recording, subject.recording.summary
    prefill, decode = (
        TREE.compute(Subject(recording, Selection(steps=kind)), options.of_trees())
        for kind in ("prefill", "decode")
    )
    both = Selected(summary, Selection(steps=prefill.steps + decode.steps))
    return Generation(
        **both.header(),
        first_token_us=_mean_us(summary, "prefill"),
        per_token_us=_mean_us(summary, "decode"),
        unrecorded_per_token_us=summary.unrecorded.mean_ns / 1000 if summary.unrecorded else None,
        prefill=prefill,
        decode=decode,
    )


def headlines(summary: Summary) -> tuple[str, str]:
    """Of the prefill and of decoding."""
    return _headlines(_mean_us(summary, "prefill"), _mean_us(summary, "decode"))


def _headlines(first_token_us: float, per_token_us: float) -> tuple[str, str]:
    return (
        f"Prefill: {duration(first_token_us)} to the first token",
        f"Decode: {duration(per_token_us)} per token",
    )


def _mean_us(summary: Summary, kind: StepKind) -> float:
    return float(summary.elapsed_ns[[step.kind == kind for step in summary.steps]].mean()) / 1000


def _data(result: Generation, options: GenerationOptions) -> Generation:
    prefill, decode = (
        TREE.to_data(tree, options.of_trees()) for tree in (result.prefill, result.decode)
    )
    return msgspec.structs.replace(result, prefill=prefill, decode=decode)


def _text(result: Generation, options: GenerationOptions) -> list[Block]:
    """The remarks that both trees have stand once, at the end."""

    def page(tree: ModuleTree) -> list[Block]:
        notes = [note for note in tree.notes if note.code != "generation"]
        return TREE.to_text(msgspec.structs.replace(tree, notes=notes), options.of_trees())

    prefill, decode = page(result.prefill), page(result.decode)
    repeated = [block for block in decode if isinstance(block, Line) and block.style == "dim"]
    prefill = [block for block in prefill if block not in repeated]
    first, second = (
        Line(headline, "bold", is_title=True)
        for headline in _headlines(result.first_token_us, result.per_token_us)
    )
    gap = [] if prefill[-1] == Line("") else [Line("")]
    return [first, *prefill, *gap, second, *decode]


def _csv(result: Generation) -> Sheet:
    rows = [
        ["prefill", len(result.prefill.steps), result.first_token_us, None],
        ["decode", len(result.decode.steps), result.per_token_us, result.unrecorded_per_token_us],
    ]
    return Sheet(["stage", "steps", "per_token_us", "unrecorded_per_token_us"], rows)


GENERATION = View(
    name="generation",
    command=Command(
        "the time to the first token and per token, with a tree for each",
        "It needs a generation that `modtime run` or `measure` recorded.",
    ),
    options=GenerationOptions,
    compute=generation,
    data=_data,
    text=_text,
    csv=_csv,
)
