"""Says in words which rank holds the others up, and how sure that is."""

from dataclasses import dataclass

from tb_modtime.analysis.job.result import Straggler
from tb_modtime.wording import describe_numbers, duration, percentage


@dataclass(frozen=True, kw_only=True)
class Verdict:
    straggler: Straggler | None
    extra_compute_us: float | None  # of the straggler, if that explains its lateness
    tied_ranks: list[int]
    ranks: int
    can_compare: bool
    missing_ranks: list[int]
    silent_ranks: list[int]  # whose waiting is unknown
    incomplete_ranks: list[int]  # that lost device events
    has_cut_off_trace: bool
    share_step_numbers: bool
    steps: int
    step_us: float
    bubble_us: float | None  # per step, of the average stage; None without a pipeline
    range_name: str | None

    def doubts(self) -> list[str]:
        """Why the verdict may be wrong. Each is a clause."""
        doubts = []
        if self.missing_ranks:
            doubts.append(f"there is no recording of {_ranks(self.missing_ranks)}")
        if self.silent_ranks and self.can_compare:
            doubts.append(f"the waiting of {_ranks(self.silent_ranks)} is unknown")
        if self.tied_ranks:
            verb = "is" if len(self.tied_ranks) == 1 else "are"
            doubts.append(f"{_ranks(self.tied_ranks)} {verb} nearly as late")
        if self.has_cut_off_trace:
            doubts.append("a trace ends early")
        if self.incomplete_ranks:
            doubts.append(f"{_ranks(self.incomplete_ranks)} lost device events")
        if not self.share_step_numbers:
            doubts.append("the ranks recorded different steps")
        if self.straggler and self.steps == 1:
            doubts.append("there is only one step")
        return doubts

    def text(self) -> str:
        doubts = self.doubts()
        sentences = [f"Unsure: {', and '.join(doubts)}."] if doubts else []
        if self.ranks == 1:
            sentences.append("There is only one rank here. Finding a straggler takes two or more.")
            return " ".join(sentences)
        if not self.can_compare:
            sentences.append(
                "The ranks share no collective, so none can be seen to wait for another."
            )
        elif self.straggler:
            sentences += [self._lateness(self.straggler), self._cause(self.straggler)]
        elif doubts:
            sentences.append("No straggler is seen in what was recorded.")
        else:
            sentences.append("No straggler: no rank keeps the others waiting in step after step.")
        if self.bubble_us is not None:
            sentences.append(
                f"The pipeline's bubble is {duration(self.bubble_us)} per step on the average "
                f"stage, {percentage(self.bubble_us, self.step_us)} of the step."
            )
        return " ".join(sentences)

    def _lateness(self, straggler: Straggler) -> str:
        late_us = straggler.late_us / self.steps
        holds = "may hold" if self.doubts() else "holds"
        return (
            f"Rank {straggler.rank} {holds} the others up. They wait {duration(late_us)} per step "
            f"longer than it does, {percentage(late_us, self.step_us)} of the step."
        )

    def _cause(self, straggler: Straggler) -> str:
        if straggler.excess_us is not None:
            cause = straggler.module or f"“{straggler.outside}”"
            return f"It spends {duration(straggler.excess_us / self.steps)} more in {cause}."
        if self.range_name:
            return f"Nothing in the range “{self.range_name}” explains it."
        if self.extra_compute_us is not None:
            extra = duration(self.extra_compute_us / self.steps)
            return f"It computes for {extra} longer than they do, but in no single module."
        return "No single module explains it: it may be slower throughout, or have begun late."


def _ranks(numbers: list[int]) -> str:
    return describe_numbers("rank", numbers)
