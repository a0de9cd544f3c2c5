"""The wording of notes on what-ifs and findings."""

from tb_modtime.notes.note import Note
from tb_modtime.wording import describe_steps, duration


def empty_target(names: list[str], *, is_narrowed: bool) -> Note:
    work = "None of the selected work" if is_narrowed else "No recorded work"
    return Note("empty_target", f"{work} belongs to {' or '.join(names)}, so that changes nothing.")


def nothing_above_roof(names: list[str]) -> Note:
    return Note(
        "empty_target",
        f"No operator in {' or '.join(names)} has a formula and takes more than its least time, "
        "so the roof changes nothing.",
    )


def earlier_work(waiting: list[int], later: list[int], *, are_included: bool) -> Note:
    """`later` are the selected steps after those that wait."""
    message = f"Work that was launched before recording holds up {describe_steps(waiting)}"
    if not are_included:
        return Note("earlier_work", f"{message}, which these figures leave out.")
    message += ". That wait is no part of the step time, but it can hide the host's work."
    if later:
        message += f" The gain is surer in {describe_steps(later)}."
    return Note("earlier_work", message)


def starved_by_workers(wait_us: float, *, is_one_wait: bool) -> Note:
    message = (
        f"The step waits {duration(wait_us)} for the DataLoader's workers, so they set its pace. "
        "Whatever it gains elsewhere, it waits that much longer for them."
    )
    if is_one_wait:
        message += " That is unsure, as it rests on a single wait. Record more steps to tell."
    return Note("waits_for_workers", message)


def may_wait_for_workers(wait_us: float) -> Note:
    return Note(
        "waits_for_workers",
        f"The step waits {duration(wait_us)} for the DataLoader's workers, which is too little to "
        "tell whether they can keep up with a faster step. The replay assumes that they can. "
        "Record at least as many steps as there are workers.",
    )


def partial_findings(problem: str, *, has_trace: bool) -> Note:
    reason = f"The trace has less than its summary: {problem}." if has_trace else problem
    message = f"Gains were not replayed, and single calls were not looked at. {reason}"
    return Note("partial_findings", message)
