"""A memory what-if in words, and the lines that checkpoint its modules."""

from collections import defaultdict

from tb_modtime.analysis.fit.prediction import Fit, LargestBatch, MemoryAnswer, PeakPrediction
from tb_modtime.render.formats.layout import Block, TextRow, lay_out
from tb_modtime.render.memory.budget import PURPOSE_TITLES, amounts_of, size_or_unknown
from tb_modtime.wording import counted, printable, size

OF_A_BATCH = (
    "This assumes that memory grows in proportion to the batch, except for the parameters, their "
    "gradients and copies, the optimizer's state, and lasting tensors such as a data set."
)
_LINE_WIDTH = 76
_NAMES_IN_A_SENTENCE = 2


def peak_sentence(peak: PeakPrediction) -> str:
    of_rank = "" if peak.rank is None else f" of rank {peak.rank}"
    change = peak.new_bytes - peak.base_bytes
    text = f"Peak on {peak.device}{of_rank}: {size(peak.base_bytes)} → {size(peak.new_bytes)}"
    if not (change and peak.base_bytes):
        return f"{text}, no change"
    share = f"{abs(change) / peak.base_bytes:.1%}"
    return f"{text}, {size(abs(change))} ({share}) {'more' if change > 0 else 'less'}"


def budgets_table(peak: PeakPrediction) -> list[Block]:
    before, after = amounts_of(peak.base_budget), amounts_of(peak.new_budget)
    rows = [
        TextRow([PURPOSE_TITLES[name], *map(size_or_unknown, (before[name], after[name]))])
        for name in before
    ]
    total = TextRow(["Peak", size(peak.base_bytes), size(peak.new_bytes)], "bold")
    return lay_out(["At the peak", "Before", "After"], [rows, [total]])


def fit_sentences(answer: MemoryAnswer) -> list[str]:
    """Whether it fits and how, and then the largest batch."""
    if (fit := answer.fit) is None:
        return []
    sentences = [_fits(fit, answer) if fit.fits else _does_not_fit(fit, answer)]
    if fit.gap_bytes:
        sentences[0] += (
            f" The allocator reserved {size(fit.gap_bytes)} more than the peak, so "
            f"{size(max(fit.limit_bytes - fit.gap_bytes, 0))} are left for it."
        )
    return sentences + _largest_batches(fit, answer)


def described_modules(paths: list[str]) -> str:
    return (
        " and ".join(paths) if len(paths) <= _NAMES_IN_A_SENTENCE else counted(len(paths), "module")
    )


def _as_recorded(answer: MemoryAnswer) -> str:
    return "without more checkpointing" if answer.was_checkpointed else "without checkpointing"


def _fits(fit: Fit, answer: MemoryAnswer) -> str:
    text = f"It fits in {size(fit.limit_bytes)}"
    if not answer.paths:
        return f"{text} {_as_recorded(answer)}."
    text += f" with {described_modules(answer.paths)} checkpointed."
    blocks = counted(fit.blocks, "further block" if answer.has_given else "block")
    if fit.blocks and fit.is_exhaustive:
        text += f" No other choice among its {blocks} costs less time."
    elif fit.blocks:
        text += f" That is the quickest choice that a search among {blocks} found."
    return text


def _does_not_fit(fit: Fit, answer: MemoryAnswer) -> str:
    peak, room_bytes = answer.peak, fit.limit_bytes - fit.gap_bytes
    text = f"It does not fit in {size(fit.limit_bytes)}. "
    if answer.paths:
        lowest = "The lowest peak is" if fit.is_exhaustive else "The lowest peak that was found is"
        text += (
            f"{lowest} {size(peak.new_bytes - room_bytes)} too high, with "
            f"{described_modules(answer.paths)} checkpointed."
        )
    else:
        more = "more " if answer.was_checkpointed else ""
        text += (
            f"No {more}checkpointing lowers the peak."
            if fit.blocks
            else f"No {more}blocks can be checkpointed."
        )
    amounts = {name: amount or 0 for name, amount in amounts_of(peak.new_budget).items()}
    of_model = amounts["parameters"] + amounts["gradients"] + amounts["optimizer"]
    if fit.limit_bytes < of_model == amounts["parameters"]:
        return (
            f"{text} The parameters alone take {size(of_model)}. Shard them, or use a smaller type."
        )
    if of_model > fit.limit_bytes:
        return (
            f"{text} At that peak, parameters, gradients and optimizer state alone take "
            f"{size(of_model)}. Shard them, train fewer parameters, or use an optimizer with less "
            "state."
        )
    largest = sorted(amounts, key=lambda name: -amounts[name])[:2]
    listed = (
        f"{PURPOSE_TITLES[name].lower()} ({size(amounts[name])})"
        for name in largest
        if amounts[name]
    )
    return f"{text} The most is taken by {' and '.join(listed)}."


def _largest_batches(fit: Fit, answer: MemoryAnswer) -> list[str]:
    without, best = fit.largest_without, fit.largest_with_all
    if without is None:
        return []
    ways = [f"{_batch(without)} {_as_recorded(answer)}"]
    reached = without.factor
    if answer.paths and fit.largest_with:
        ways.append(
            f"{_batch(fit.largest_with)} with {'it' if len(answer.paths) == 1 else 'these'}"
        )
        reached = max(reached, fit.largest_with.factor)
    if best and best.factor > reached:
        ways.append(f"{_batch(best)} with all blocks checkpointed")
    elif not reached:
        return ["No smaller batch fits either."]
    recorded = answer.peak.batch_size
    return [
        f"The largest batch that fits: {'; '.join(ways)}."
        + (
            f" The recorded one is {recorded:,}, by the first dimension of the model's input."
            if recorded
            else ""
        )
    ]


def _batch(largest: LargestBatch) -> str:
    if not largest.factor or largest.batch_size == 0:
        return "none"
    times = f"{int(100 * largest.factor) / 100:g}×"
    return (
        f"{largest.batch_size:,} ({times})" if largest.batch_size else f"{times} the recorded batch"
    )


def checkpointing_code(answer: MemoryAnswer) -> str | None:
    """It replaces `forward` and not the module, so the state dict keeps its keys."""
    by_root: dict[str, list[str]] = defaultdict(list)
    for root, *names in answer.checkpointed:
        by_root[root].append(".".join(names))
    if not by_root:
        return None
    lines = ["from functools import partial", "from torch.utils.checkpoint import checkpoint"]
    for number, (root, names) in enumerate(by_root.items(), 1):
        variable = "model" if len(by_root) == 1 else f"model_{number}"
        lines += [
            "",
            f"# `{variable}` is the module that the tree calls {printable(root)}.",
            "# Do this before DDP or torch.compile wraps it.",
        ]
        if answer.has_cache:
            lines += [
                "# A recomputation would add to the cache, so do not pass use_cache=True either.",
                f"for part in {variable}.modules():",
                "    if hasattr(getattr(part, 'config', None), 'use_cache'):",
                "        part.config.use_cache = False",
            ]
        lines += [
            *_loop_over(names),
            f"    block = {variable}.get_submodule(name)",
            "    block.forward = partial(checkpoint, block.forward, use_reentrant=False)",
        ]
    return "\n".join(lines)


def _loop_over(names: list[str]) -> list[str]:
    if len(line := f"for name in {names!r}:") <= _LINE_WIDTH:
        return [line]
    rows = ["   "]
    for item in (f" {name!r}," for name in names):
        if len(rows[-1]) + len(item) > _LINE_WIDTH and rows[-1].strip():
            rows.append("   ")
        rows[-1] += item
    return ["for name in [", *rows, "]:"]
