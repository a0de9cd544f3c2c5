"""The notes of a diff. A `side` is "base" or "new"."""

from collections.abc import Iterable
from typing import Literal

from tb_modtime.notes.note import Note


def whole_step(range_name: str) -> Note:
    return Note(
        "whole_step", f"The rows cover only the range “{range_name}”. “Step” is the whole step."
    )


def too_few_steps() -> Note:
    return Note(
        "too_few_steps", "There are too few steps to tell a change from noise. Record five or more."
    )


def no_step_time(measure: Literal["elapsed", "wall"]) -> Note:
    instead = {
        "elapsed": "includes the wait for work that was launched before recording",
        "wall": "is the host's wall time, without the device work that follows",
    }[measure]
    return Note(
        "no_step_time",
        f"A summary of an earlier release has no step time. In both runs, “Step” {instead}.",
    )


def different_devices(base: Iterable[str], new: Iterable[str]) -> Note:
    return Note("different_devices", _difference("devices", _listed(base), _listed(new)))


def different_options(base: Iterable[str], new: Iterable[str]) -> Note:
    return Note("different_options", _difference("options", _listed(base), _listed(new)))


def different_world_size(base: int | None, new: int | None) -> Note:
    return Note("different_world_size", _difference("world size", base, new))


def different_rank(base: int | None, new: int | None) -> Note:
    return Note("different_rank", _difference("rank", base, new))


def one_rank(rank: int | None) -> Note:
    which = "one rank" if rank is None else f"rank {rank}"
    return Note(
        "one_rank", f"This is {which} alone. Its collectives may be waiting for another rank."
    )


def different_compilation(side: str) -> Note:
    return Note(
        "different_compilation",
        f"Only the {side} run uses torch.compile. Fused kernels move time from layers into their "
        "ancestors' self time, so compare totals.",
    )


def different_sharing(side: str) -> Note:
    return Note(
        "different_sharing",
        f"Only the {side} run has a row for each place of a shared module. If an earlier release "
        "recorded the other, such rows only seem to change.",
    )


def different_memory() -> Note:
    return Note(
        "different_memory",
        "The peaks of memory are not compared, as only one counts what existed before recording.",
    )


def different_clocks() -> Note:
    return Note("different_clocks", "Only one run has device time, so host times are compared.")


def no_modules(*, one_run_has_them: bool) -> Note:
    if one_run_has_them:
        return Note("no_modules", "Only one run has modules. Compare them by operator.")
    return Note("no_modules", "The runs have no modules, so operators and kernels are compared.")


def guessed_layer() -> Note:
    return Note(
        "guessed_layer",
        "A layer was added or removed among others that look the same in these recordings, so it "
        "may be another than the one shown.",
    )


def no_operators() -> Note:
    return Note("no_operators", "A summary has no operators, and its trace is not here.")


def operators_of_all_steps() -> Note:
    return Note(
        "operators_of_all_steps",
        "The operators behind a change cover all steps, not only the chosen ones.",
    )


def of_one_side(note: Note, side: str, recording: str | None) -> Note:
    """Repeats a recording's own note. The recording is named if its side has several."""
    label = side.title() if recording is None else f"{side.title()}, {recording}"
    return Note(f"{side}_{note.code}", f"{label}: {note.message}")


def _difference(what: str, base: str | int | None, new: str | int | None) -> str:
    first, second = ("none" if value is None else value for value in (base, new))
    return f"The runs differ in {what}: {first}, and then {second}."


def _listed(names: Iterable[str]) -> str | None:
    return ", ".join(sorted(set(names))) or None


def compared_rank(rank: int, ranks: int, memory_rank: int | None, *, is_gated: bool) -> Note:
    message = f"The step is that of all ranks. The rows are those of rank {rank}"
    if ranks > 1:
        reason = "did worst in the gate" if is_gated else "changed most"
        message += f", which of {ranks:,} {reason}, and their intervals allow for that choice"
    if memory_rank is not None:
        message += f". The peak memory is that of rank {memory_rank}, where it grew most"
    return Note("compared_rank", f"{message}.")
