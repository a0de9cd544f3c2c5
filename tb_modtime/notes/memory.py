"""The notes of the tables of memory."""

from tb_modtime.notes.note import Note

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
NOTHING_RETAINED = Note(
    "nothing_retained", "Retained bytes need a backward pass, and these steps have none."
)
NO_PARAMETER_BYTES = Note("no_parameter_bytes", "parameter sizes not recorded: use modtime_handler")
UNMEASURED_PARAMETERS = Note(
    "no_parameter_bytes",
    "Some parameters could not be measured, or were gone when the cycle ended.",
)
