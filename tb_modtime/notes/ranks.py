"""The notes of a comparison of ranks."""

from tb_modtime.notes.note import Note
from tb_modtime.wording import counted, describe_numbers, describe_steps, duration

UNJOINED = Note(
    "unjoined",
    "Some sends, receives or collectives could not be matched between the ranks. They keep their "
    "recorded length, waiting included, so the job's path and its gains are unsure.",
)
VERDICT_WITHOUT_COST = Note(
    "verdict_without_cost",
    "What balancing would save is without the profiler's own cost. All else is as recorded.",
)


def shown_rank(rank: int, ranks: int, share: float | None, *, is_for_a_module: bool) -> Note:
    """`share` is None if the ranks are not joined."""
    if is_for_a_module:
        reason = "has the selected module"
    elif share is None:
        reason = f"works longest of the {ranks:,} ranks"
    else:
        reason = f"of the {ranks:,} ranks holds the most of the job's path ({share:.0%})"
    figures = "Step time, critical times and gains are the whole job's."
    if share is None:
        figures = (
            "The job's step time and critical times are estimates: those of the slowest rank in "
            "each step."
        )
    return Note("shown_rank", f"Showing rank {rank}, which {reason}. {figures}")


def range_of_one_rank(rank: int) -> Note:
    return Note(
        "range_of_one_rank",
        f"Showing rank {rank}. A range's critical time is that rank's own, with its waits for "
        "others. Gains are the whole job's.",
    )


def not_joined(reason: str) -> Note:
    return Note("not_joined", f"The job cannot be replayed, so gains are only bounds. {reason}")


def replay_differs(replayed_us: float, recorded_us: float) -> Note:
    return Note(
        "replay_differs",
        f"Joined at their collectives, the ranks' step takes {duration(replayed_us)}, but the "
        f"nearest that a rank recorded is {duration(recorded_us)}. So these figures are unsure.",
    )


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
