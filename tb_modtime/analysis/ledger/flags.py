"""Chooses the options with which `modtime run` would record another part of the job."""

from typing import Literal, NamedTuple

from tb_modtime.analysis.ledger.subject import JobKind, OpenLedger
from tb_modtime.launch_settings import DEFAULT_SKIP

# A kind of time, or the extra time of the slow steps or of the first ones.
JobPart = JobKind | Literal["slow_steps", "warm_up"]

_STEPS_TO_SEE_WORKERS = 20  # a pause lets them get ahead, and each waits only once in its turn
_LIKE_THE_USUAL = 1.15


class RunFlags(NamedTuple):
    skip: int | None = None
    steps: int | None = None
    inference: bool = False


def flags_to_record(ledger: OpenLedger, part: JobPart) -> RunFlags | None:
    """None for time that lies in no step, or in calls whose numbers the ledger does not know."""
    stored = ledger.stored
    match part:
        case "training":
            return usual_steps(ledger)
        case "inference":
            if not stored.steps.are_updates:
                return usual_steps(ledger)
            if ledger.has_recorded_inference:
                return None
            has_enough = stored.inference_calls >= 2 * DEFAULT_SKIP
            return RunFlags(None if has_enough else stored.inference_calls // 3, inference=True)
        case "slow_steps":
            return RunFlags(ledger.first_slow_step_after(DEFAULT_SKIP), steps=1)
        case "warm_up":
            return RunFlags(0, steps=1)
        case "data" if 2 * stored.restarts.wait_ns > stored.spent_ns["data"]:
            step = stored.restarts.early_step
            return RunFlags(step, steps=1) if step < stored.steps.count else None
        case "data":
            count = min(_STEPS_TO_SEE_WORKERS, max(stored.steps.count // 2, 1))
            return RunFlags(count, count)
    return None


def usual_steps(ledger: OpenLedger) -> RunFlags | None:
    """The first three in a row that are like the job's usual step, or else the nearest to it."""
    steps, usual_ns = ledger.stored.steps, ledger.usual_step_ns
    if not usual_ns:
        return None
    width = steps.steps_per_point
    # A single step's total also shows whether it was slow, or waited for data.
    times_ns = steps.total_ns if width == 1 else steps.usual_ns
    points = zip(times_ns, ledger.point_steps, strict=True)
    ratios = [max(time_ns, 1) / count / usual_ns for time_ns, count in points]
    ratios = [max(ratio, 1 / ratio) for ratio in ratios]
    recorded = {number for each in ledger.stored.recordings for number in each.numbers}
    span = 3 if width == 1 else 1
    starts = [
        start
        for start in range(-(-DEFAULT_SKIP // width), len(ratios) - span + 1)
        if start * width not in recorded
    ]
    if not starts:
        return None
    best = min(starts, key=lambda start: max(*ratios[start : start + span], _LIKE_THE_USUAL))
    return RunFlags(best * width)
