"""The notes of the tables of memory."""

from tb_modtime.notes.note import Note
from tb_modtime.wording import counted, size

MEMORY_NOT_RECORDED = Note("no_memory", "memory not recorded: add profile_memory=True")
OLD_MEMORY_FORMAT = Note(
    "no_memory", "This trace's memory events are too old a format to be followed."
)
NO_ALLOCATION = Note("no_memory", "The trace has no allocation on this device.")
CPU_MEMORY = Note(
    "cpu_memory",
    "On the CPU, the peak leaves out tensors that were made before memory was profiled, such as "
    "parameters. It can include some from an earlier recording that are gone.",
)
NO_BUDGET = Note(
    "no_budget",
    "An earlier release wrote this summary, without a budget. If you have its trace, delete the "
    "summary to get one.",
)
EARLIER_TENSORS_UNKNOWN = Note(
    "no_budget",
    "The trace does not say which tensors existed before it began, so the budget cannot tell the "
    "parameters and the optimizer's state apart. Record with this release's modtime_handler.",
)
OPTIMIZER_UNKNOWN = Note(
    "no_budget",
    "No optimizer of torch.optim was found, so any state of the update counts as other.",
)
BATCH_IN_COMPILED_CODE = Note(
    "unsure_batch",
    "In compiled code, a copy of a weight cannot always be told from an activation. So the peak of "
    "a larger batch may be too high, and that of a smaller one too low.",
)
BATCH_OF_ONE = Note(
    "unsure_batch",
    "The recorded batch is 1, for which operators such as convolutions work differently. So other "
    "batches are less sure than from a recording of 2 or more.",
)
CACHE_IS_ON = Note(
    "cache_is_on",
    "The model fills a key-value cache, which must be off for a checkpoint. That frees more than "
    "is predicted, so the real peak can be lower. Record with use_cache=False for an exact one.",
)
STATISTICS_TWICE = Note(
    "statistics_twice",
    "A checkpoint runs its module twice, so a BatchNorm or spectral norm in it updates its running "
    "statistics twice in each step.",
)
NOTHING_RETAINED = Note(
    "nothing_retained", "Retained bytes need a backward pass, and these steps have none."
)
NO_PARAMETER_BYTES = Note("no_parameter_bytes", "parameter sizes not recorded: use modtime_handler")
UNMEASURED_PARAMETERS = Note(
    "no_parameter_bytes",
    "Some parameters could not be measured, or were gone when the cycle ended.",
)


def may_be_weights(factor: float, peak_bytes: int, other_bytes: int) -> Note:
    return Note(
        "unsure_batch",
        "Some tensors have a weight's size, and are taken to grow with the batch. If they are "
        f"computed from weights, as in DoRA, the peak at {factor:g}× the batch is "
        f"{size(other_bytes)} and not {size(peak_bytes)}. Record another batch to tell.",
    )


def blocks_left_out(paths: list[str], reason: str) -> Note:
    others = f" The same holds for {counted(len(paths) - 1, 'other block')}." if paths[1:] else ""
    return Note("blocks_left_out", f"The plan leaves out {paths[0]}: {reason}.{others}")


def out_of_memory(
    step: int, device: str, place: str, asked_bytes: int, *, is_included: bool
) -> Note:
    message = (
        f"Step {step} ran out of memory on {device} in {place}, asking for {size(asked_bytes)}."
    )
    return Note("out_of_memory", message + ("" if is_included else " These figures leave it out."))
