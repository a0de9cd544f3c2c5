"""Says in words what the imbalance costs, which ranks cause it, and how sure that is."""

from collections.abc import Iterator

from msgspec.structs import asdict

from tb_modtime.analysis.job.imbalance import Imbalance
from tb_modtime.analysis.job.result import Difference, RankFigures, Straggler
from tb_modtime.analysis.job.verdict import Doubt, DoubtKind, JobVerdict
from tb_modtime.wording import describe_numbers, duration, percentage


class Ranks(RankFigures, frozen=True):
    verdict: str
    doubts: list[str]  # why the verdict is unsure; empty if it is sure


def worded(figures: RankFigures, verdict: JobVerdict, range_name: str | None) -> Ranks:
    doubts = list(map(_clause, verdict.doubts))
    return Ranks(**asdict(figures), verdict=verdict_text(verdict, range_name), doubts=doubts)


def verdict_text(verdict: JobVerdict, range_name: str | None = None) -> str:
    doubts = ", and ".join(map(_clause, verdict.doubts))
    return " ".join([*([f"Unsure: {doubts}."] if doubts else []), *_sentences(verdict, range_name)])


def _clause(doubt: Doubt) -> str:
    ranks = describe_numbers("rank", doubt.ranks)
    clauses: dict[DoubtKind, str] = {
        "missing_ranks": f"there is no recording of {ranks}",
        "unknown_waiting": f"the waiting of {ranks} is unknown",
        "cut_off": "a trace ends early",
        "lost_device_events": f"{ranks} lost device events",
        "different_steps": "the ranks recorded different steps",
        "one_step": "there is only one step",
    }
    return clauses[doubt.kind]


def _sentences(verdict: JobVerdict, range_name: str | None) -> Iterator[str]:
    if verdict.is_alone:
        yield "There is only one rank here. Finding a straggler takes two or more."
        return
    imbalance = verdict.imbalance
    if imbalance is None:
        yield "The ranks share no collective, so none can be seen to wait for another."
    elif imbalance.is_notable:
        yield f"Balancing the ranks would save {_saving(imbalance)}."
        yield from _causes(verdict, range_name)
    elif verdict.straggler:
        yield from _causes(verdict, range_name)
        yield (
            f"But balancing the ranks would save {_saving(imbalance)}, as the step waits for "
            "something else."
        )
    else:
        seen = " is seen in what was recorded" if verdict.doubts else ""
        yield f"No straggler{seen}: balancing the ranks would save {_saving(imbalance)}."
    if verdict.bubble_us is not None:
        yield (
            f"The pipeline's bubble is {duration(verdict.bubble_us)} per step on the average "
            f"stage, {percentage(verdict.bubble_us, verdict.step_us)} of the step."
        )


def _saving(imbalance: Imbalance) -> str:
    time_us, step_us = imbalance.time_us, imbalance.step_us
    if time_us < 1e-3:
        return "nothing"
    limit = "at most " if imbalance.is_bound else "" if imbalance.is_notable else "only "
    share = percentage(time_us, step_us)
    return f"{limit}{duration(time_us)} of the step's {duration(step_us)} ({share})"


def _causes(verdict: JobVerdict, range_name: str | None) -> Iterator[str]:
    if straggler := verdict.straggler:
        holds = "may hold" if verdict.doubts else "holds"
        text = f"Rank {straggler.rank} {holds} the others up"
        if tied := verdict.tied_ranks:
            verb = "is" if len(tied) == 1 else "are"
            text += f", and {describe_numbers('rank', tied)} {verb} nearly as slow"
        yield f"{text}."
        yield _of_straggler(verdict, straggler, range_name)
        if verdict.imbalance and verdict.imbalance.is_bound:
            yield "How much its fix alone would save cannot be told without a replay."
    else:
        if slow := verdict.not_alone:
            gain = f"only {duration(slow.gain_us)}" if slow.gain_us >= 1e-3 else "nothing"
            yield (
                f"No single rank causes that. Bringing rank {slow.rank} alone to the mean would "
                f"save {gain}, as rank {slow.next_rank} is slow too."
            )
        else:
            yield "The ranks take turns being slow."
        if found := verdict.difference:
            yield (
                f"The slowest rank of a step spends {duration(found.excess_us / verdict.steps)} "
                f"more in {_name(found)} than the average rank."
            )
        else:
            yield _no_row(range_name) or "No single module explains it."
    if verdict.flops_ratio:
        yield (
            f"The shapes show larger inputs there, with {verdict.flops_ratio:.3g} times the FLOPs "
            "of the other ranks."
        )


def _of_straggler(verdict: JobVerdict, straggler: Straggler, range_name: str | None) -> str:
    if straggler.excess_us is not None:
        excess, rank = duration(straggler.excess_us / verdict.steps), straggler.rank
        subject = f"Rank {rank}" if verdict.tied_ranks else "It"
        if verdict.has_own_module:
            return f"{subject} spends {excess} in {_name(straggler)}, which other ranks do not run."
        return f"{subject} spends {excess} more in {_name(straggler)}."
    if sentence := _no_row(range_name):
        return sentence
    if verdict.extra_compute_us is not None:
        extra = duration(verdict.extra_compute_us / verdict.steps)
        return f"It computes for {extra} longer than they do, but in no single module."
    return "No single module explains it: it may be slower throughout, or have begun late."


def _no_row(range_name: str | None) -> str | None:
    return range_name and f"Nothing in the range “{range_name}” explains it."


def _name(found: Straggler | Difference) -> str:
    return found.module or f"“{found.outside}”"
