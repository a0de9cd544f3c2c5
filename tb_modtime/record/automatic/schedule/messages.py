"""What `modtime run` says when it records less than was asked for, or has slowed the job."""

from tb_modtime.record.automatic.schedule.watchdog import OVERDUE_AFTER, Excess
from tb_modtime.settings import MEGABYTE, RECORDING_SIZE
from tb_modtime.wording import counted, duration

CAPTURED = (
    "Recording has ended, because the script captured its step in a CUDA graph, and a replay calls "
    "no module or optimizer. Any steps that were recorded ran before the capture. To profile the "
    "replays, put a profiler with modtime_handler around them."
)
OWN_PROFILER = (
    "The script runs its own profiler, so modtime records no more. Turn that profiler off, or give "
    "it on_trace_ready=modtime_handler(...) and run the script directly."
)
OTHER_THREADS = "No step was found, as modules were called only outside the main thread."
NO_INFERENCE = "Nothing was recorded, as no model was called without gradients. Drop --inference."


def ledger_not_stored(folder: str, cause: str) -> str:
    return f"The ledger could not be written to {folder}: {cause.rstrip('.')}."


def cut_short(step: int, excess: Excess, allowed_bytes: int) -> str:
    if excess == "too large":
        return (
            f"Recording stopped in step {step}, so that memory does not run out: the process had "
            f"grown by over {allowed_bytes // MEGABYTE:,} MB. If there is memory to spare, set "
            f"{RECORDING_SIZE.variable} to more."
        )
    return (
        f"Recording stopped in step {step}, which took over {OVERDUE_AFTER} times as long as the "
        "steps before it. The script may have left its loop. --skip chooses other steps."
    )


def ended_early(steps: int, *, generates: bool) -> str:
    if not steps:
        return "The script made an optimizer, but never called its step()."
    return (
        f"The script ended after {counted(steps, 'step')}, before recording began. "
        f"Pass --skip {0 if generates else steps // 3} to record its steps."
    )


def slower_afterwards(before_ns: float, after_ns: float) -> str:
    return (
        f"Steps are {after_ns / before_ns - 1:.0%} slower since the recording: "
        f"{duration(after_ns / 1000)} instead of {duration(before_ns / 1000)}. The cause may be "
        "CUPTI, which torch's profiler leaves attached to the GPU, or a change in the script's own "
        "work. To be safe, profile with --stop, and run the whole job without modtime."
    )


def removed(folder: str) -> str:
    return (
        f"The recording is no longer in {folder}. If the script clears that folder, choose another "
        "with -o."
    )
