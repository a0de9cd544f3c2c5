"""The notes on the module tree."""

from tb_modtime.notes.note import Note
from tb_modtime.wording import counted, percentage

OLD_SUMMARY = Note(
    "old_summary",
    "An earlier release wrote this summary, so it has no ranges, functions or critical time. "
    "Those need its trace.",
)
NO_FLOP_RATE = Note(
    "no_flop_rate",
    "FLOP/s needs device time, which was not recorded. Host time covers only launching the work.",
)
CANNOT_FOLD = Note(
    "cannot_fold",
    "Folding needs parameter counts, or a trace with input shapes, to tell which layers are "
    "alike. Record with modtime_handler or record_shapes=True.",
)


def concurrent_threads(share_of_wall_time: float) -> Note:
    return Note(
        "concurrent_threads",
        "Host threads worked at the same time, so host times add up to "
        f"{share_of_wall_time:.0%} of the wall time.",
    )


def unnamed_time(unnamed_ns: int, whole_ns: int, clock: str) -> Note:
    return Note(
        "unnamed_time",
        f"{percentage(unnamed_ns, whole_ns)} of the {clock} time is in no module and no range. To "
        "see which of your functions it is in, pass with_stack=True to the profiler. Or name "
        "parts of your code with torch.profiler.record_function.",
    )


def unknown_flops(count: int | None, *, has_replays: bool) -> Note:
    """The count is None where graph replays were divided among layers."""
    if count is None:
        operators = "some operators, such as those in graph replays"
    else:
        operators = counted(count, "operator") + (", graph replays included" if has_replays else "")
    return Note(
        "unknown_flops",
        f"The trace lacks arguments of {operators}, so the FLOPs and bytes of the rows that hold "
        "them are unknown. That is always so for a sparse product.",
    )


def compiled_share(attributed_ns: int, fused_ns: int, whole_ns: int, clock: str) -> Note:
    return Note(
        "compiled_share",
        f"{percentage(attributed_ns, whole_ns)} of the {clock} time in compiled regions is "
        f"attributed to modules. That includes {percentage(fused_ns, whole_ns)} in fused kernels.",
    )
