"""The sentences on a crash, and on running out of memory."""

import shlex
from collections import Counter
from typing import NamedTuple

from tb_modtime.launch_settings import RunSettings
from tb_modtime.record.automatic.crash.place import CrashPhase, place_of
from tb_modtime.record.memory.census import take_census
from tb_modtime.record.memory.errors import Shortage
from tb_modtime.wording import printable, size

_PHASES: dict[CrashPhase, str] = {
    "forward": "in the forward pass",
    "backward": "in the backward pass",
    "recompute": "in the backward pass, in the recomputation",
    "optimizer": "in the optimizer",
    "data": "in data loading",
    "setup": "while it made or moved a model",
    "outside": "outside any module, backward pass and optimizer",
}
_WITHOUT_A_PLAN: dict[CrashPhase, str] = {
    "setup": "Use a smaller type or model, or shard it.",
    "data": "Load smaller batches, or use fewer workers.",
    "optimizer": "Try the optimizer's fused=True or foreach=False, or one with less state.",
}
_HELD = {"parameters": "parameters", "gradients": "gradients", "optimizer": "optimizer state"}


class Moment(NamedTuple):
    step: int | None  # the one after the last that has ended
    is_exact: bool  # the steps were counted until the end
    has_begun: bool  # that step is known to be under way; the script may have left its loop

    def __str__(self) -> str:
        if not self.is_exact:
            return "in an unknown step" if self.step is None else f"in step {self.step} or later"
        if self.step is None:
            return "before its first step"
        return (
            f"in step {self.step}"
            if self.has_begun or not self.step
            else f"after step {self.step - 1}"
        )


def crashed(error: BaseException, moment: Moment, *, has_recording: bool) -> str:
    how = (
        "was interrupted"
        if isinstance(error, KeyboardInterrupt)
        else f"crashed with {type(error).__name__}"
    )
    if moment.step is None:  # it may be a launcher, whose children had the steps
        return f"The script {how}."
    is_too_early = moment.is_exact and not has_recording
    return f"The script {how} {moment}{', before any step was recorded' * is_too_early}."


def ran_out(
    shortage: Shortage,
    rank: int | None,
    moment: Moment,
    settings: RunSettings,
    *,
    is_recorded: bool,
) -> str:
    """It only reads the sizes of tensors. `is_recorded` is about that step and its memory."""
    phase, module = place_of(shortage.error)
    subject = "The script" if rank is None else f"Rank {rank}"
    where = _PHASES[phase] + (f" of {printable(module)}" if module else "")
    asked = (
        "" if shortage.asked_bytes is None else f" It asked for {size(shortage.asked_bytes)} more."
    )
    lines = [f"{subject} ran out of memory on {shortage.device} {moment}, {where}.{asked}"]
    held = Counter[str]()
    for piece in take_census().pieces:
        if shortage.device in (piece.device, piece.device.partition(":")[0]):
            held[piece.claim.purpose] += piece.size_bytes
    amounts = ", ".join(f"{title} {size(held[purpose])}" for purpose, title in _HELD.items())
    lines.append(f"Held then: {amounts}.")
    before_steps = "Use a smaller model, type or data set." if moment.step is None else None
    if advice := _WITHOUT_A_PLAN.get(phase, before_steps if moment.is_exact else None):
        lines.append(f"Checkpointing cannot help there. {advice}")
    if moment.step is not None and not isinstance(shortage.error, MemoryError):
        lines += _how_to_see_it(moment.step, rank, settings, is_recorded=is_recorded)
    if not advice:
        lines += _how_to_plan(shortage, settings)
    return "\n".join(lines)


def _how_to_see_it(
    step: int, rank: int | None, settings: RunSettings, *, is_recorded: bool
) -> list[str]:
    """A recording has only the failures of torch's own allocators."""
    again = [] if is_recorded else [f"  {_run(settings)} --skip {max(step - 1, 0)} --steps 2 ..."]
    worker = "" if rank is None else f" --worker rank{rank}"
    show = f"  modtime memory {shlex.quote(settings.shown_folder)}{worker}"
    return ["To see all that was live then, by module:", *again, show]


def _how_to_plan(shortage: Shortage, settings: RunSettings) -> list[str]:
    folder = shlex.quote(settings.shown_folder)
    return [
        "To find what to checkpoint, record a smaller batch that fits, such as a quarter:",
        f"  {_run(settings)} --stop ...",
        f"  modtime whatif {folder} --batch 4 --fit {shortage.capacity or 'SIZE'}",
    ]


def _run(settings: RunSettings) -> str:
    folder = settings.shown_folder
    return "modtime run --memory" + ("" if folder == "result" else f" -o {shlex.quote(folder)}")
