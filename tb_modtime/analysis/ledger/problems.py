"""The rules that look for lost time, and for growing memory, in a whole job."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple, TypeVar

from tb_modtime.analysis.ledger.flags import RunFlags, flags_to_record
from tb_modtime.analysis.ledger.subject import OpenLedger

JobFindingCode = Literal[
    "heavy_inference",
    "heavy_saving",
    "epoch_start",
    "starved_job",
    "recurring_slow_step",
    "slowing_down",
    "growing_memory",
]

_NOTABLE_SHARE = 0.1  # of the job
_NOTABLE_RESTARTS = 0.05  # as the fix is one argument
_PARTS = 5  # into which the job is cut to see a trend
_FEWEST_STEPS_FOR_A_TREND = 20
_NOTABLE_SLOWDOWN = 1.25
_NOTABLE_GROWTH, _LEAST_GROWTH_BYTES = 1.01, 16 << 20
_LEAST_RISE = 0.1  # of the largest, from one fifth to the next

Item = TypeVar("Item")


class JobProblem(NamedTuple):
    code: JobFindingCode
    gain_ns: float | None  # the most that a fix would save in the whole job
    times: int = 0  # how often it happened, or over how many steps
    early: float = 0  # of a trend: nanoseconds for a step, or bytes
    late: float = 0
    flags: RunFlags | None = None  # that would record it


def find_job_problems(ledger: OpenLedger) -> list[JobProblem]:
    """The largest gain first, after memory, which may end the job."""
    rules = (_inference, _saving, _data, _slow_steps, _slowing_down, _growing_memory)
    found = [problem for rule in rules for problem in rule(ledger)] if ledger.job_ns else []
    return sorted(found, key=lambda problem: -(problem.gain_ns or float("inf")))


def _is_notable(ledger: OpenLedger, time_ns: float) -> bool:
    return time_ns >= _NOTABLE_SHARE * ledger.job_ns


def _inference(ledger: OpenLedger) -> Iterator[JobProblem]:
    """In a job that does not train, inference is the work itself."""
    stored = ledger.stored
    time_ns = stored.spent_ns["inference"] + stored.after_inference_ns
    if stored.steps.are_updates and _is_notable(ledger, time_ns):
        flags = flags_to_record(ledger, "inference")
        yield JobProblem("heavy_inference", time_ns, stored.inference_calls, flags=flags)


def _saving(ledger: OpenLedger) -> Iterator[JobProblem]:
    if _is_notable(ledger, time_ns := ledger.stored.spent_ns["saving"]):
        yield JobProblem("heavy_saving", time_ns, ledger.stored.saves)


def _data(ledger: OpenLedger) -> Iterator[JobProblem]:
    """Persistent workers still load an epoch's first batch while the loop waits.

    If N workers keep the loop waiting, one batch takes at least N times the mean wait to load.
    """
    stored, restarts = ledger.stored, ledger.stored.restarts
    data_ns = stored.spent_ns["data"]
    mean_wait_ns = max(data_ns - restarts.wait_ns, 0) / max(stored.batches - restarts.count, 1)
    loading_ns = restarts.count * restarts.most_workers * mean_wait_ns
    restarting_ns = restarts.wait_ns - loading_ns if restarts.count else 0
    if restarting_ns >= _NOTABLE_RESTARTS * ledger.job_ns:
        data_ns -= int(restarting_ns)
        yield JobProblem("epoch_start", restarting_ns, restarts.count)
    if _is_notable(ledger, data_ns):
        yield JobProblem("starved_job", data_ns, stored.batches)


def _slow_steps(ledger: OpenLedger) -> Iterator[JobProblem]:
    """One stall that outweighs all others together does not recur."""
    steps = ledger.stored.steps
    if steps.are_updates and ledger.slowest[1:] and _is_notable(ledger, steps.slow_extra_ns):
        flags = None if ledger.has_recorded_a_slow_step else flags_to_record(ledger, "slow_steps")
        yield JobProblem("recurring_slow_step", steps.slow_extra_ns, steps.slow_steps, flags=flags)


def _slowing_down(ledger: OpenLedger) -> Iterator[JobProblem]:
    steps = ledger.stored.steps
    if not steps.are_updates or steps.count < _FEWEST_STEPS_FOR_A_TREND:
        return
    parts = _fifths(list(zip(steps.usual_ns, ledger.point_steps, strict=True)))
    counts = [sum(count for _, count in part) for part in parts]
    means_ns = [sum(ns for ns, _ in part) / n for part, n in zip(parts, counts, strict=True) if n]
    early_ns, late_ns = means_ns[0], means_ns[-1]
    gain_ns = sum(steps.usual_ns) - early_ns * steps.count
    stays_slow = late_ns >= _NOTABLE_SLOWDOWN * early_ns > 0
    if stays_slow and _NOTABLE_SLOWDOWN * late_ns >= max(means_ns) and _is_notable(ledger, gain_ns):
        flags = RunFlags(skip=steps.count - counts[-1])
        yield JobProblem("slowing_down", gain_ns, counts[0], early_ns, late_ns, flags)


def _growing_memory(ledger: OpenLedger) -> Iterator[JobProblem]:
    """The least of each fifth must rise, and not by a trifle beside one jump.

    The first fifth may hold the optimizer's state being made.
    """
    samples = ledger.stored.device_memory
    if len(samples) < 2 * _PARTS:
        return
    lows = [min(part, key=lambda sample: sample[1]) for part in _fifths(samples)[1:]]
    (first_step, early), (last_step, late) = lows[0], lows[-1]
    rises = [later - earlier for (_, earlier), (_, later) in pairwise(lows)]
    keeps_rising = min(rises) > _LEAST_RISE * max(rises)
    is_notable = late >= max(_NOTABLE_GROWTH * early, early + _LEAST_GROWTH_BYTES)
    if keeps_rising and is_notable and last_step > first_step:
        steps, final = samples[-1]
        least = min(allocated for _, allocated in samples)
        grown = min((late - early) / (last_step - first_step) * steps, final - least)
        yield JobProblem("growing_memory", None, steps, final - grown, final)


def _fifths(items: Sequence[Item]) -> list[Sequence[Item]]:
    cuts = [len(items) * part // _PARTS for part in range(_PARTS + 1)]
    return [items[start:end] for start, end in pairwise(cuts)]
