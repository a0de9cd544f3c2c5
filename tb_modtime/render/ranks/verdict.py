"""Says in words which rank holds the others up, and how sure that is."""

from collections.abc import Iterator

from msgspec.structs import asdict

from tb_modtime.analysis.job.result import RankFigures, Straggler
from tb_modtime.analysis.job.verdict import Doubt, DoubtKind, JobVerdict
from tb_modtime.wording import describe_numbers, duration, percentage


class Ranks(RankFigures, frozen=True):
    verdict: str
    doubts: list[str]  # why the verdict is unsure; empty if it is sure


def worded(figures: RankFigures, verdict: JobVerdict, range_name: str | None) -> Ranks:
    doubts = list(map(_clause, verdict.doubts))
    unsure = [f"Unsure: {', and '.join(doubts)}."] if doubts else []
    text = " ".join([*unsure, *_sentences(verdict, range_name)])
    return Ranks(**asdict(figures), verdict=text, doubts=doubts)


def _clause(doubt: Doubt) -> str:
    ranks = describe_numbers("rank", doubt.ranks)
    clauses: dict[DoubtKind, str] = {
        "missing_ranks": f"there is no recording of {ranks}",
        "unknown_waiting": f"the waiting of {ranks} is unknown",
        "tied_ranks": f"{ranks} {'is' if len(doubt.ranks) == 1 else 'are'} nearly as late",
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
    if not verdict.can_compare:
        yield "The ranks share no collective, so none can be seen to wait for another."
    elif verdict.straggler:
        yield _lateness(verdict, verdict.straggler)
        yield _cause(verdict, verdict.straggler, range_name)
    elif verdict.doubts:
        yield "No straggler is seen in what was recorded."
    else:
        yield "No straggler: no rank keeps the others waiting in step after step."
    if verdict.bubble_us is not None:
        yield (
            f"The pipeline's bubble is {duration(verdict.bubble_us)} per step on the average "
            f"stage, {percentage(verdict.bubble_us, verdict.step_us)} of the step."
        )


def _lateness(verdict: JobVerdict, straggler: Straggler) -> str:
    late_us = straggler.late_us / verdict.steps
    holds = "may hold" if verdict.doubts else "holds"
    return (
        f"Rank {straggler.rank} {holds} the others up. They wait {duration(late_us)} per step "
        f"longer than it does, {percentage(late_us, verdict.step_us)} of the step."
    )


def _cause(verdict: JobVerdict, straggler: Straggler, range_name: str | None) -> str:
    if straggler.excess_us is not None:
        cause = straggler.module or f"“{straggler.outside}”"
        return f"It spends {duration(straggler.excess_us / verdict.steps)} more in {cause}."
    if range_name:
        return f"Nothing in the range “{range_name}” explains it."
    if verdict.extra_compute_us is not None:
        extra = duration(verdict.extra_compute_us / verdict.steps)
        return f"It computes for {extra} longer than they do, but in no single module."
    return "No single module explains it: it may be slower throughout, or have begun late."
