"""The notes of the tables of operators and calls."""

from collections.abc import Mapping

from tb_modtime.notes.note import Note
from tb_modtime.wording import duration, percentage

NO_SHAPES = Note("no_shapes", "input shapes not recorded: add record_shapes=True")
NO_STACKS = Note("no_stacks", "Python call sites not recorded: add with_stack=True")
SITES_ARE_FUNCTIONS = Note(
    "sites_are_functions",
    "A call site is the Python function that made the call. Its line is that of the def, as the "
    "profiler does not record the line of the call.",
)


def nested_calls(name: str) -> Note:
    return Note(
        "nested_calls",
        f"{name} is over 100% because it calls itself. As in torch's table, a total then counts "
        "the inner call twice. Self times count nothing twice.",
    )


def host_total_differs(tree_us_per_step: float) -> Note:
    return Note(
        "host_total_differs",
        f"As recorded, the tree has {duration(tree_us_per_step)} of host time per step here. This "
        "table's total is higher because, like torch's, it also counts threads that only wait, "
        "and calls outside the steps.",
    )


def unlisted_host_time(us_per_step: float) -> Note:
    return Note(
        "unlisted_host_time",
        f"{duration(us_per_step)} of host time per step is in none of these rows. It is spent in "
        "Python, or in calls that are not listed.",
    )


def unlisted_device_time(unlisted_us: float, total_us: float) -> Note:
    return Note(
        "unlisted_device_time",
        f"{percentage(unlisted_us, total_us)} of the device time was launched by none of these "
        "rows.",
    )


def other_kinds(calls_by_kind: Mapping[str, int]) -> Note:
    others = ", ".join(f"{kind} ({count:,})" for kind, count in calls_by_kind.items())
    return Note(
        "other_kinds", f"No call here is of the chosen kinds. These kinds have some: {others}."
    )
