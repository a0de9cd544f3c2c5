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
    others_ns: float  # the job's mean step if the recorded are slower, or else its usual step
    are_slower: bool


class Standing(NamedTuple):
    covered_ns: float
    missed: JobPart  # the largest part that is not covered
    missed_ns: float
    unlike: Unlike | None
    stands_for_the_job: bool
    flags: RunFlags | None  # that record what matters, if these steps do not


def standing_of(ledger: OpenLedger, recorded: RecordedSteps) -> Standing:
    missed_ns = _missed_ns(ledger, recorded)
    missed = max(missed_ns, key=missed_ns.__getitem__)
    covered_ns = max(ledger.job_ns - sum(missed_ns.values()), 0)
    unlike, flags = _unlike(ledger, recorded), None
    if is_minor := 2 * covered_ns < ledger.job_ns:
        flags = flags_to_record(ledger, missed)
    elif unlike:
        flags = usual_steps(ledger)
    is_typical = not (is_minor or unlike)
    return Standing(covered_ns, missed, missed_ns[missed], unlike, is_typical, flags)


def _missed_ns(ledger: OpenLedger, recorded: RecordedSteps) -> dict[JobPart, float]:
    stored, steps = ledger.stored, ledger.stored.steps
    repeats = 0 if recorded.has_own_numbers else steps.count / len(recorded.numbers)
    missed_ns: dict[JobPart, float] = {
        kind: max(stored.spent_ns[kind] - repeats * recorded.spent_ns[kind], 0)
        for kind in JOB_KINDS
    }
    if not steps.are_updates or recorded.has_own_numbers:  # each call stands for all of its kind
        is_training = recorded.spent_ns["training"] > recorded.spent_ns["inference"]
        missed_ns["training" if is_training else "inference"] = 0
        return missed_ns
    has_slow_step = any(map(ledger.is_slow, recorded.numbers))
    missed_ns["training"] = 0
    missed_ns["slow_steps"] = 0 if has_slow_step else steps.slow_extra_ns
    missed_ns["warm_up"] = 0 if 0 in recorded.numbers else steps.warm_up_ns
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
        return Unlike(training_ns, usual_ns, are_slower=False)
    likely_ns += spent_ns["inference"] / MOST_INFLATION
    likely_ns += spent_ns["data"] + spent_ns["saving"] + spent_ns["other"]
    mean_ns = (ledger.job_ns - steps.warm_up_ns) / steps.count
    if mean_ns > 0 and _is_far_above(likely_ns, mean_ns):
        return Unlike(sum(spent_ns.values()), mean_ns, are_slower=True)
    return None


def _is_far_above(time_ns: float, other_ns: float) -> bool:
    return time_ns >= max(_UNLIKE_RATIO * other_ns, other_ns + _LEAST_DIFFERENCE_NS)
