"""The ledger is one process's account of its whole time, as JSON. `modtime run` rewrites it as the
job goes on. Times are nanoseconds on the host's clock, and no device was waited for to take them.
"""

from typing import Annotated, Literal, get_args

import msgspec

from tb_modtime.trace.source import UnreadableError

LEDGER_VERSION = 1
MOST_POINTS = 1024
MOST_SLOW_STRETCHES = 64
SLOW_STEP_RATIO = 2  # to the steps around it
MOST_INFLATION = 3  # how many times as long the profiler is taken to make a step, at most

TimeKind = Literal["startup", "training", "inference", "data", "saving", "profiler", "other"]
TIME_KINDS: tuple[TimeKind, ...] = get_args(TimeKind)
JobState = Literal["running", "ended", "stopped", "crashed"]
Amount = Annotated[int, msgspec.Meta(ge=0, lt=1 << 62)]
Points = Annotated[list[Amount], msgspec.Meta(max_length=MOST_POINTS)]


class SlowStretch(msgspec.Struct, frozen=True):
    """Slow steps in a row."""

    first_step: Amount
    steps: Amount
    extra_ns: Amount  # above the steps around them


class StepHistory(msgspec.Struct, kw_only=True):
    """Every step's time. Each point is of `steps_per_point` steps, and the last may be of fewer.

    A step's work is its time without data, saving and our pauses. If steps are updates, it is also
    without inference. A step is slow if its work takes twice as long as that of those around it.
    """

    are_updates: bool = False  # or else calls of the model
    count: Amount = 0
    steps_per_point: Annotated[int, msgspec.Meta(ge=1, lt=1 << 62)] = 1
    total_ns: Points = []  # work and the wait for data, summed
    longest_ns: Points = []  # the same, of the point's longest step
    usual_ns: Points = []  # work, summed, with slow and profiled steps as long as those around them
    warm_up_ns: Amount = 0  # the extra time of slow steps with which the job began
    slow_steps: Amount = 0  # the later ones
    slow_stretches: Amount = 0  # that those make up
    slow_extra_ns: Amount = 0
    slowest: Annotated[list[SlowStretch], msgspec.Meta(max_length=MOST_SLOW_STRETCHES)] = []


class RecordedSteps(msgspec.Struct, frozen=True):
    """The steps of a recording that lies beside the ledger."""

    numbers: Annotated[list[Amount], msgspec.Meta(min_length=1)]
    spent_ns: dict[TimeKind, Amount]  # in all of them, under the profiler
    earlier_work_ns: Amount | None  # the mean work of the last steps before, without the profiler
    has_own_numbers: bool = False  # they count calls without gradients, and not the job's steps
    inference_calls: Amount = 0  # in all of them


class WorkerRestarts(msgspec.Struct):
    """The times that a DataLoader started workers for a data set that had had some before."""

    count: Amount = 0
    wait_ns: Amount = 0  # for ending the old workers, starting new ones, and their first batch
    most_workers: Amount = 0
    early_step: Amount = 0  # the first after step 0 in which it happened


class StoredLedger(msgspec.Struct, frozen=True, kw_only=True):
    format_version: int
    state: JobState  # a job that was killed stays "running"; after "stopped", nothing was counted
    written_ns: Amount  # since the epoch
    uses_device: bool  # an accelerator, which may run behind the host
    spent_ns: dict[TimeKind, Amount]  # has every kind, and adds up to the whole time
    steps: StepHistory
    inference_calls: Amount
    after_inference_ns: Amount = 0  # the part of "other" between inference and the next step
    saves: Amount
    batches: Amount
    restarts: WorkerRestarts
    device_memory: list[tuple[Amount, Amount]]  # a step, and the bytes in tensors at its end
    recordings: list[RecordedSteps]  # oldest first


class _Versioned(msgspec.Struct):
    format_version: Annotated[int, msgspec.Meta(ge=1)]


def decode_ledger(text: bytes) -> StoredLedger:
    try:
        version = msgspec.json.decode(text, type=_Versioned).format_version
        if version > LEDGER_VERSION:
            raise UnreadableError(
                f"the ledger has format version {version}, and this tb_modtime reads up to "
                f"{LEDGER_VERSION}; upgrade tb_modtime"
            )
        ledger = msgspec.json.decode(text, type=StoredLedger)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise UnreadableError(f"the ledger is damaged ({error})") from error
    if not _is_consistent(ledger):
        raise UnreadableError("the ledger is damaged (its parts do not fit together)")
    return ledger


def _is_consistent(ledger: StoredLedger) -> bool:
    steps = ledger.steps
    points = -(-steps.count // steps.steps_per_point)
    accounts = [ledger.spent_ns, *(recording.spent_ns for recording in ledger.recordings)]
    return (
        len(steps.total_ns) == len(steps.longest_ns) == len(steps.usual_ns) == points
        and len(steps.slowest) <= steps.slow_stretches <= steps.slow_steps <= steps.count
        and bool(steps.slowest) == bool(steps.slow_steps)
        and (steps.slow_steps > 0 or steps.slow_extra_ns == 0)
        and all(len(spent_ns) == len(TIME_KINDS) for spent_ns in accounts)
        and ledger.after_inference_ns <= ledger.spent_ns["other"]
    )
