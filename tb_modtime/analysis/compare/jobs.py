"""A diff of jobs. The step is each job's, and the rows are those of the rank that changed most.

A sum or a mean over the ranks would hide one rank that has become slower among many.
"""

from collections import Counter

import numpy as np

from tb_modtime.analysis.compare.runs import TwoRecordings
from tb_modtime.analysis.job.self_times import NEVER_A_CAUSE
from tb_modtime.analysis.joined.whole import OpenJob, WholeJob
from tb_modtime.analysis.selection import Selected
from tb_modtime.analysis.steps import steps_for_a_mean
from tb_modtime.analysis.subject import OpenRecording, naming_errors
from tb_modtime.errors import ModtimeError
from tb_modtime.model.measurements import WorkClock
from tb_modtime.model.ranks import RankDigest
from tb_modtime.model.rows import OUTSIDE_ROWS
from tb_modtime.model.selection import Selection, StepChoice
from tb_modtime.options.diff import DiffOptions
from tb_modtime.wording import describe_numbers

_NO_OWN_WORK = {OUTSIDE_ROWS[row].path for row in NEVER_A_CAUSE}


class TwoJobs:
    """Each side has one job or several. Ranks are their numbers."""

    def __init__(self, subject: TwoRecordings, jobs: list[OpenJob], ranks: list[int]) -> None:
        # A replayed step must not be compared with one that summaries gave.
        if len({job.whole.is_joined for job in jobs}) > 1:
            jobs = [job._replace(whole=WholeJob(job.whole.job, None)) for job in jobs]
        self._subject, self._jobs, self.ranks = subject, jobs, ranks
        self._bases = 1 + len(subject.also_base)

    @classmethod
    def of(cls, subject: TwoRecordings) -> "TwoJobs | None":
        """None unless all recordings stand for jobs, and those have ranks in common."""
        jobs = [each.job for each in subject.recordings if each.job]
        if len(jobs) < len(subject.recordings):
            return None
        ranks = set.intersection(*(set(job.whole.ranks.ranks) for job in jobs))
        return cls(subject, jobs, sorted(ranks)) if ranks else None

    def on_rank(self, rank: int) -> TwoRecordings:
        first, *more = (job.recording(job.whole.ranks.ranks.index(rank)) for job in self._jobs)
        subject = TwoRecordings(
            first, more[self._bases - 1], more[: self._bases - 1], more[self._bases :]
        )
        is_corrected = all(each.summary.is_corrected for each in self._subject.recordings)
        return subject if is_corrected else subject.as_recorded()

    def most_changed(self, options: DiffOptions) -> int:
        has_device = all(each.has_device for job in self._jobs for each in job.whole.ranks.digests)
        clock: WorkClock = "device" if has_device and options.clock != "host" else "host"
        steps = [
            _compared_steps(
                recording, options.steps_of_base if index < self._bases else options.steps
            )
            for index, recording in enumerate(self._subject.recordings)
        ]
        return self.largest({rank: (self._moved_us(rank, clock, steps),) for rank in self.ranks})

    def most_grown_memory(self) -> int:
        peaks = [[each.peak_bytes for each in self._digests(rank)] for rank in self.ranks]
        base, new = (side.mean(axis=1) for side in np.split(np.array(peaks), [self._bases], axis=1))
        growth = (new / np.maximum(base, 1)).tolist()
        return self.largest({rank: (by,) for rank, by in zip(self.ranks, growth, strict=True)})

    def largest(self, by_rank: dict[int, tuple[float, ...]]) -> int:
        """Of equals, the one that holds most of the new job's path."""
        new = self._jobs[self._bases].whole
        path_ns = dict(zip(new.ranks.ranks, new.path_ns.tolist(), strict=True))
        return max(by_rank or self.ranks, key=lambda rank: (by_rank.get(rank), path_ns[rank]))

    def _digests(self, rank: int) -> list[RankDigest]:
        return [job.whole.ranks.digests[job.whole.ranks.ranks.index(rank)] for job in self._jobs]

    def _moved_us(self, rank: int, clock: WorkClock, steps: list[list[int]]) -> float:
        """The sum of how much each row's self time changed, either way. `steps` is by job."""
        change_us: Counter[str] = Counter()
        for index, (digest, numbers) in enumerate(zip(self._digests(rank), steps, strict=True)):
            share = -1 / self._bases if index < self._bases else 1 / (len(self._jobs) - self._bases)
            own = [digest.steps[number] for number in numbers if number in digest.steps]
            own = own or list(digest.steps.values())
            own_us = digest.self_us(clock, own, 1) / max(len(own), 1)
            paths = (*(row.path for row in OUTSIDE_ROWS), *digest.paths)
            change_us.update(dict(zip(paths, (share * own_us).tolist(), strict=True)))
        return sum(abs(us) for path, us in change_us.items() if path not in _NO_OWN_WORK)


def refuse_missing_ranks(subject: TwoRecordings) -> None:
    """For a gate, which could not see that one of them has become slower."""
    if (base := subject.base.job) is None:
        return
    for each in subject.recordings:
        own = each.summary.environment
        ranks = each.job.whole.ranks.ranks if each.job else [own.rank]
        lacked = set(base.whole.ranks.ranks).difference(ranks)
        if lost := sorted(rank for rank in lacked if rank < (own.world_size or 0)):
            raise ModtimeError(
                f"{each.name}: a gate cannot use this recording. It lacks "
                f"{describe_numbers('rank', lost)}, which the base has."
            )


def on_the_same_rank(subject: TwoRecordings) -> TwoRecordings:
    """If one recording is a rank by itself, each job of that size gives way to its same rank."""
    alone = next((each.summary.environment for each in subject.recordings if not each.job), None)

    def matched(recording: OpenRecording) -> OpenRecording:
        if alone and (job := recording.job):
            for digest in job.whole.ranks.digests:
                if (digest.rank, digest.world_size) == (alone.rank, alone.world_size):
                    return job.open_rank(digest)
        return recording

    also_base, also_new = (
        list(map(matched, more)) for more in (subject.also_base, subject.also_new)
    )
    return TwoRecordings(matched(subject.base), matched(subject.new), also_base, also_new)


def _compared_steps(recording: OpenRecording, choice: StepChoice) -> list[int]:
    with naming_errors(recording.name):
        steps = steps_for_a_mean(recording.summary, choice)
        return Selected(recording.summary, Selection(steps=steps)).step_numbers
