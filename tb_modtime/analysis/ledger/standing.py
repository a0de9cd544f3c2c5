"""How much of the job the recorded steps stand for, and whether they are like its other steps.

They stand for each kind of time as far as all steps, if they were like them, would add up to it.
The extra time of slow steps is covered only if one was recorded.
"""

from typing import NamedTuple

from tb_modtime.analysis.ledger.flags import JobPart, RunFlags, flags_to_record, usual_steps
from tb_modtime.analysis.ledger.subject import JOB_KINDS, OpenLedger
from tb_modtime.model.ledger import MOST_INFLATION, RecordedSteps

_UNLIKE_RATIO = 1.5
_LEAST_DIFFERENCE_NS = 2_000_000  # below this, the profiler alone can make a step unlike the others


class Unlike(NamedTuple):
    recorded_ns: float  # for each step, with the profiler
    mean_ns: float  # of all steps, without the warm-up


class Standing(NamedTuple):
    covered_ns: float
    missed: JobPart  # the largest part that is not covered
    missed_ns: float
    unlike: Unlike | None
    stands_for_the_job: bool
    has_the_slow_step: bool  # the recorded steps hold the one that takes most of the job
    flags: RunFlags | None  # that record what matters, if these steps do not


def standing_of(ledger: OpenLedger, recorded: RecordedSteps) -> Standing:
    missed_ns = _missed_ns(ledger, recorded)
    missed = max(missed_ns, key=missed_ns.__getitem__)
    covered_ns = max(ledger.job_ns - sum(missed_ns.values()), 0)
    unlike, flags = _unlike(ledger, recorded), None
    slow_steps_matter_most = 2 * ledger.stored.steps.slow_extra_ns > ledger.job_ns
    has_the_slow_step = slow_steps_matter_most and missed_ns.get("slow_steps") == 0
    if is_minor := 2 * covered_ns < ledger.job_ns:
        flags = flags_to_record(ledger, missed)
    elif unlike and not has_the_slow_step:
        flags = usual_steps(ledger)
    is_typical = not (is_minor or unlike)
    return Standing(
        covered_ns, missed, missed_ns[missed], unlike, is_typical, has_the_slow_step, flags
    )


def _missed_ns(ledger: OpenLedger, recorded: RecordedSteps) -> dict[JobPart, float]:
    stored, steps = ledger.stored, ledger.stored.steps
    repeats = 0 if recorded.has_own_numbers else steps.count / len(recorded.numbers)
    missed_ns: dict[JobPart, float] = {
        kind: max(stored.spent_ns[kind] - repeats * recorded.spent_ns[kind], 0)
        for kind in JOB_KINDS
    }
    trains = recorded.spent_ns["training"] > recorded.spent_ns["inference"]
    if recorded.has_own_numbers:
        if trains:
            missed_ns["training"] = 0
        elif recorded.inference_calls:
            mean_ns = recorded.spent_ns["inference"] / recorded.inference_calls
            missed_ns["inference"] = max(
                missed_ns["inference"] - mean_ns * stored.inference_calls, 0
            )
        return missed_ns
    if steps.are_updates:
        missed_ns["training"] = 0
        has_slow_step = any(map(ledger.is_slow, recorded.numbers))
        missed_ns["slow_steps"] = 0 if has_slow_step else steps.slow_extra_ns
    else:
        work: JobPart = "training" if trains else "inference"
        missed_ns[work] = max(missed_ns[work] - steps.warm_up_ns, 0)
    # In a ledger that was stopped, the warm-up looks far larger than it is in the job.
    if 0 not in recorded.numbers and stored.state != "stopped":
        missed_ns["warm_up"] = steps.warm_up_ns
    return missed_ns


def _unlike(ledger: OpenLedger, recorded: RecordedSteps) -> Unlike | None:
    """The profiler slows the recorded steps, so the steps just before them are a witness too."""
    steps, usual_ns = ledger.stored.steps, ledger.usual_step_ns
    if recorded.has_own_numbers or not steps.are_updates or not usual_ns:
        return None
    spent_ns = {kind: recorded.spent_ns[kind] / len(recorded.numbers) for kind in JOB_KINDS}
    earlier_ns, training_ns = recorded.earlier_work_ns, spent_ns["training"]
    at_most_ns = training_ns if earlier_ns is None else min(training_ns, earlier_ns)
    likely_ns = max(training_ns / MOST_INFLATION, 0 if earlier_ns is None else at_most_ns)
    if usual_ns > training_ns and _is_far_above(usual_ns, at_most_ns):
        all_training_ns = ledger.stored.spent_ns["training"] - steps.warm_up_ns
        return Unlike(training_ns, all_training_ns / steps.count)
    likely_ns += spent_ns["inference"] / MOST_INFLATION
    likely_ns += spent_ns["data"] + spent_ns["saving"] + spent_ns["other"]
    mean_ns = (ledger.job_ns - steps.warm_up_ns) / steps.count
    if mean_ns > 0 and _is_far_above(likely_ns, mean_ns):
        return Unlike(sum(spent_ns.values()), mean_ns)
    return None


def _is_far_above(time_ns: float, other_ns: float) -> bool:
    return time_ns >= max(_UNLIKE_RATIO * other_ns, other_ns + _LEAST_DIFFERENCE_NS)
