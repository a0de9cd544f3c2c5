"""The wording of notes on the selected steps and modules, which every view carries."""

from typing import Literal

from tb_modtime.notes.note import Note
from tb_modtime.wording import describe_steps

WhyNoDeviceTime = Literal[
    "cut_off", "unsupported", "capture", "on_cpu", "no_gpu", "early_step", "cuda", "xpu", "mps"
]

_REASONS: dict[WhyNoDeviceTime, str] = {
    "unsupported": "this kind of device is not supported",
    "capture": "capturing a graph runs no kernels",
    "on_cpu": "the model is on the CPU",
    "no_gpu": "the trace has no GPU",
    "early_step": "this early step was recorded on the host only",
    "cuda": "add ProfilerActivity.CUDA",
    "xpu": "add ProfilerActivity.XPU",
    "mps": "torch's profiler has none for MPS",
}


def no_device_time(why: WhyNoDeviceTime) -> Note:
    if why == "cut_off":
        message = "The file is cut off, and the part that is there has no device time."
    else:
        message = f"device time not recorded: {_REASONS[why]}"
    return Note("no_device_time", message, is_routine=why == "no_gpu")


def no_work(steps: list[int]) -> Note:
    return Note(
        "no_work",
        f"The model did not run in {describe_steps(steps)}. This is usual when a loop ends right "
        "after prof.step().",
    )


def idle_steps(steps: list[int], *, are_included: bool) -> Note:
    message = f"{_fate(steps, are_included)}, in which the model did not run in full."
    return Note("idle_steps", message)


def warm_up_steps(steps: list[int], *, are_included: bool) -> Note:
    return Note("warm_up_steps", f"{_fate(steps, are_included)}, from an earlier generation.")


def unfinished_steps(steps: list[int], *, are_included: bool) -> Note:
    return Note(
        "unfinished_steps",
        f"{_fate(steps, are_included)}, in which the script left its loop or recording was "
        "stopped.",
    )


def _fate(steps: list[int], are_included: bool) -> str:
    return f"{'Included' if are_included else 'Left out'}: {describe_steps(steps)}"


def generation(prefill: list[int], decode: list[int]) -> Note:
    return Note(
        "generation",
        f"This is a generation, with its prefill in {describe_steps(prefill)} and decoding in "
        f"{describe_steps(decode)}.",
    )


def odd_steps(steps: list[int], most_calls: int, usual_calls: int) -> Note:
    return Note(
        "odd_steps",
        f"Modules are called up to {most_calls:,} times in {describe_steps(steps)}, and usually "
        f"{usual_calls:,} times. A validation or other work may lie there.",
    )


def unseen_module(path: str) -> Note:
    return Note(
        "unseen_module",
        f"{path} leaves no span of its own in the trace. Any time that it took counts for a module "
        "above it.",
    )


def fused_elsewhere(owners: list[str]) -> Note:
    return Note(
        "fused_elsewhere",
        "Some of this work is fused with that of other modules, and counts as the self time of "
        f"{' and '.join(owners)}.",
    )
