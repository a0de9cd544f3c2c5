"""A diff of jobs. The step is each job's, and the rows are those of the rank that changed most.

A sum or a mean over the ranks would hide one rank that has become slower among many.
"""

from collections import Counter
from collections.abc import Callable

import numpy as np

from tb_modtime.analysis.compare.runs import TwoRecordings
from tb_modtime.analysis.job.self_times import RankSelfTimes
from tb_modtime.analysis.joined.whole import OpenJob, WholeJob
from tb_modtime.model.measurements import WorkClock
from tb_modtime.model.rows import OUTSIDE_ROWS, Outside
from tb_modtime.options.diff import DiffOptions

_NO_OWN_WORK = {OUTSIDE_ROWS[row].path for row in (Outside.GRADIENT_SYNC, Outside.BEFORE_RECORDING)}


class TwoJobs:
    """Each side has one job or several. Ranks are their numbers."""

    def __init__(self, subject: TwoRecordings, jobs: list[OpenJob], ranks: list[int]) -> None:
        # A replayed step must not be compared with one that summaries gave.
        if len({job.whole.is_joined for job in jobs}) > 1:
            jobs = [job._replace(whole=WholeJob(job.whole.job, None)) for job in jobs]
        self._subject, self._jobs, self._ranks = subject, jobs, ranks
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

    def most_changed(self, options: DiffOptions) -> tuple[int, int]:
        """That rank, and among how many it was picked.

        With a gate, it is the one on which the gated rows grew by the largest share.
        """
        has_device = all(each.has_device for job in self._jobs for each in job.whole.ranks.digests)
        clock: WorkClock = "device" if has_device and options.clock != "host" else "host"
        if options.fail_above is not None:
            growth = self._growth(lambda whole: _gated_us(whole, clock, options.gate_module))
        else:
            growth = {rank: self._moved_us(rank, clock) for rank in self._ranks}
        return self._largest(growth), max(len(growth), 1)

    def most_grown_memory(self) -> int:
        return self._largest(
            self._growth(lambda whole: [digest.peak_bytes for digest in whole.ranks.digests])
        )

    def _largest(self, by_rank: dict[int, float]) -> int:
        """Of equals, the one that holds most of the new job's path."""
        new = self._jobs[self._bases].whole
        path_ns = dict(zip(new.ranks.ranks, new.path_ns.tolist(), strict=True))
        return max(by_rank or self._ranks, key=lambda rank: (by_rank.get(rank), path_ns[rank]))

    def _growth(self, amounts: Callable[[WholeJob], list[float]]) -> dict[int, float]:
        """The new amount over the base's, for the ranks that have a new one."""
        by_job = [
            dict(zip(job.whole.ranks.ranks, amounts(job.whole), strict=True)) for job in self._jobs
        ]
        table = np.array([[own[rank] for rank in self._ranks] for own in by_job])
        base, new = (side.mean(axis=0).tolist() for side in np.split(table, [self._bases]))
        return {
            rank: after / before if before else np.inf
            for rank, before, after in zip(self._ranks, base, new, strict=True)
            if after
        }

    def _moved_us(self, rank: int, clock: WorkClock) -> float:
        """The sum of how much each row's self time changed, either way."""
        change_us: Counter[str] = Counter()
        for index, job in enumerate(self._jobs):
            ranks = job.whole.ranks
            place = ranks.ranks.index(rank)
            digest = ranks.digests[place]
            share = -1 / self._bases if index < self._bases else 1 / (len(self._jobs) - self._bases)
            own_us = digest.self_us(clock, ranks.step_indices[place], 1) / len(ranks.step_numbers)
            paths = (*(row.path for row in OUTSIDE_ROWS), *digest.paths)
            change_us.update(dict(zip(paths, (share * own_us).tolist(), strict=True)))
        return sum(abs(us) for path, us in change_us.items() if path not in _NO_OWN_WORK)


def _gated_us(whole: WholeJob, clock: WorkClock, module: str | None) -> list[float]:
    """By rank, per step, without communication."""
    times = RankSelfTimes(whole.ranks, clock)
    sums_us = np.nan_to_num(times.sum_by_rank(times.rows_of(module)))
    per_step_us: list[float] = (sums_us / len(whole.ranks.step_numbers)).tolist()
    return per_step_us
