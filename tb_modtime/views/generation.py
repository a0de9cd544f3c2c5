"""Declares a generation's view, which joins two trees."""

import msgspec

from tb_modtime.analysis.generation import Generation, token_time_us
from tb_modtime.analysis.selection import Selected
from tb_modtime.analysis.subject import Subject
from tb_modtime.analysis.tree.result import ModuleTree
from tb_modtime.model.selection import Selection
from tb_modtime.options.generation import GenerationOptions
from tb_modtime.render.formats.layout import Block, Line
from tb_modtime.render.generation import generation_csv, token_headlines
from tb_modtime.views.tree import TREE
from tb_modtime.views.view import Command, View


def generation(subject: Subject, options: GenerationOptions) -> Generation:
    recording, summary = subject.recording, subject.recording.summary
    prefill, decode = (
        TREE.compute(Subject(recording, Selection(steps=kind)), options.of_trees())
        for kind in ("prefill", "decode")
    )
    both = Selected(summary, Selection(steps=prefill.steps + decode.steps))
    return Generation(
        **both.header(),
        first_token_us=token_time_us(summary, "prefill"),
        per_token_us=token_time_us(summary, "decode"),
        unrecorded_per_token_us=summary.unrecorded.mean_ns / 1000 if summary.unrecorded else None,
        prefill=prefill,
        decode=decode,
    )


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
        for headline in token_headlines(result.first_token_us, result.per_token_us)
    )
    gap = [] if prefill[-1] == Line("") else [Line("")]
    return [first, *prefill, *gap, second, *decode]


GENERATION = View(
    name="generation",
    command=Command(
        "the time to the first token and per token, with a tree for each",
        "It needs a generation that `modtime run` or `measure` recorded.",
    ),
    options=GenerationOptions,
    compute=generation,
    is_corrected=True,
    data=_data,
    text=_text,
    csv=generation_csv,
)
