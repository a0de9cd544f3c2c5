"""The notes of a comparison of ranks."""

from tb_modtime.notes.note import Note
from tb_modtime.wording import counted, describe_numbers, describe_steps


def whole_step(range_name: str) -> Note:
    return Note(
        "whole_step",
        f"Self times cover only the range “{range_name}”. Waiting is of the whole step.",
    )


def unknown_ranks() -> Note:
    return Note(
        "unknown_ranks", "Not all traces name their rank, so workers are numbered in order."
    )


def steps_paired_in_order() -> Note:
    return Note(
        "uneven_steps",
        "The ranks share no step number, so steps are paired in order and waits may be off.",
    )


def only_shared_steps() -> Note:
    return Note("uneven_steps", "Only the steps that every rank has are compared.")


def no_collectives(ranks: list[int]) -> Note:
    which = describe_numbers("rank", ranks)
    return Note(
        "no_collectives", f"No collective was recorded for {which}, so its wait is unknown."
    )


def unknown_groups() -> Note:
    return Note(
        "unknown_groups",
        "The job has several process groups, and the traces do not say which one a collective is "
        "of. Collectives are matched across groups, so waiting is approximate.",
    )


def concurrent_collectives() -> Note:
    return Note(
        "concurrent_collectives",
        "Collectives ran at the same time, so their sum can be longer than the step.",
    )


def earlier_work(steps: list[int], *, is_in_step: bool, has_other_steps: bool) -> Note:
    message = (
        "Work that was launched before recording adds to what was computed and communicated in "
        f"{describe_steps(steps)}."
    )
    if is_in_step:
        message += " An earlier release wrote a summary, so “Step” includes the wait for it."
    if has_other_steps:
        message += " Choose the other steps for figures without it."
    return Note("unmatched_launches", message)


def missing_ranks(ranks: list[int]) -> Note:
    which = describe_numbers("rank", ranks)
    return Note("missing_ranks", f"Missing: {which}. The real straggler may be among them.")


def lost_device_events(ranks: list[int]) -> Note:
    which = describe_numbers("rank", ranks)
    return Note(
        "lost_device_events",
        f"The device times of {which} are too low, as device events are missing.",
    )


def cut_off(workers: list[str]) -> Note:
    traces = counted(len(workers), "trace")
    return Note("cut_off", f"Times can be too low for {traces} that ended early: {workers[0]}.")


def too_few_steps() -> Note:
    return Note(
        "too_few_steps", "There is only one step, so the rank may have been late by chance."
    )
