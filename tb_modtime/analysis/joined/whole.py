"""A job as a whole: what is worked out once from its ranks, whichever view asks."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple, Protocol, TypeVar

import numpy as np

from tb_modtime.analysis.critical import HeldUp
from tb_modtime.analysis.job.job import Job, SideBySide
from tb_modtime.analysis.job.times import JobTimes
from tb_modtime.analysis.joined.graph import JobGraph
from tb_modtime.analysis.joined.replay import AllRanks
from tb_modtime.analysis.joined.shown import CommonRows, job_summary, own_path
from tb_modtime.analysis.selection import may_name
from tb_modtime.analysis.steps import Samples
from tb_modtime.analysis.subject import OpenRecording
from tb_modtime.attribute.events import Events
from tb_modtime.attribute.job.rank_graph import RankGraph
from tb_modtime.model.arrays import sum_by
from tb_modtime.model.job_summary import PathTimes
from tb_modtime.model.ranks import RankDigest
from tb_modtime.model.selection import StepChoice
from tb_modtime.model.summary import Summary
from tb_modtime.notes import ranks as notes
from tb_modtime.notes.note import Note
from tb_modtime.trace.columns import Ints

Answer = TypeVar("Answer")

_NOTABLE_MISFIT = 0.1  # of the recorded step


class WholeJob:
    """Threads can share it. A rank is its position in `ranks.digests`, and a step its place among
    the steps that all ranks have."""

    def __init__(self, job: Job, graphs: dict[str, RankGraph] | None) -> None:
        """The graphs are by the id of their recording. There are none unless all ranks have one."""
        self.job, self.ranks = job, SideBySide(job, None)
        self._graphs = graphs and [graphs[digest.id] for digest in self.ranks.digests]
        self.is_joined = bool(graphs)
        self._last_shown: tuple[Summary, Summary] | None = None

    @cached_property
    def times(self) -> JobTimes:
        return JobTimes(self.ranks)

    def in_steps(self, choice: StepChoice) -> tuple[SideBySide, JobTimes]:
        chosen = SideBySide(self.job, choice)
        is_all = chosen.step_indices == self.ranks.step_indices
        return chosen, self.times if is_all else JobTimes(chosen)

    @cached_property
    def graph(self) -> JobGraph:
        assert self._graphs
        return JobGraph(self.ranks, self._graphs)

    @property
    def has_costs(self) -> bool:
        return all(graph.without_cost for graph in self.graph.graphs)

    def replayable(self, *, as_recorded: bool) -> AllRanks:
        """The recording's cost is taken off all ranks or none."""
        return self._as_recorded if as_recorded or not self.has_costs else self._corrected

    @cached_property
    def path_ns(self) -> Ints:
        """How much of the job's critical path each rank holds.

        Without the graphs, each step counts for the rank that works longest in it.
        """
        if self.is_joined:
            path = self.replayable(as_recorded=False).base.path
            return sum_by(path.rank, path.time_ns, len(self.ranks.digests))
        own_us = self.times.own_us
        return sum_by(self.times.slowest, 1000 * own_us.max(axis=0), len(own_us))

    @property
    def shown_rank(self) -> int:
        return int(self.path_ns.argmax())

    def rank_with(self, module: str) -> int:
        """Of the ranks that have this module, the one that holds most of the path."""
        has_it = {
            paths: any(may_name(module, path) for path in paths)
            for paths in {digest.paths for digest in self.ranks.digests}
        }
        is_chosen = [has_it[digest.paths] for digest in self.ranks.digests]
        return int(np.lexsort((-self.path_ns, np.logical_not(is_chosen)))[0])

    def shown_note(self, rank: int) -> Note:
        share = self.path_ns[rank] / max(self.path_ns.sum(), 1)
        return notes.shown_rank(
            self.ranks.ranks[rank],
            len(self.ranks.ranks),
            share if self.is_joined else None,
            is_for_a_module=rank != self.shown_rank,
        )

    def summary(self, rank: int, open_rank: Callable[[RankDigest], Summary]) -> Summary:
        """The rank's, with the job's step time and critical time if they can be known."""
        own = open_rank(self.ranks.digests[rank])
        if (last := self._last_shown) and last[0] is own:
            return last[1]
        summary = self._with_the_jobs_path(rank, own, open_rank)
        summary = summary.with_notes(*self._notes(rank, summary))
        self._last_shown = own, summary
        return summary

    def as_shown(self, held: HeldUp, rank: int, summary: Summary) -> HeldUp:
        """In the rows and steps of that rank's `summary`, with the ranks' numbers."""
        return held._replace(
            row=self._common_rows(summary).of(held.rank, held.row),
            step=np.array(self.ranks.step_indices[rank])[held.step],
            rank=np.array(self.ranks.ranks)[held.rank],
        )

    def doubts(self) -> list[Note]:
        """On how far the joined graph can be trusted."""
        if not self.graph.is_complete:
            return [notes.UNJOINED]
        recorded_us = self.times.step_us.mean(axis=1)
        replayed_us = float(self._as_recorded.base.step_ns.mean()) / 1000
        nearest_us = float(np.clip(replayed_us, recorded_us.min(), recorded_us.max()))
        is_off = abs(replayed_us - nearest_us) > _NOTABLE_MISFIT * nearest_us
        return [notes.replay_differs(replayed_us, nearest_us)] if is_off else []

    @cached_property
    def _as_recorded(self) -> AllRanks:
        return AllRanks(self.graph, self._waited_us, is_corrected=False)

    @cached_property
    def _corrected(self) -> AllRanks:
        return AllRanks(self.graph, self._waited_us, is_corrected=True)

    @property
    def _waited_us(self) -> Samples:
        waited_us: Samples = np.nan_to_num(self.times.waiting_us).sum(axis=1)
        return waited_us

    def _with_the_jobs_path(
        self, own_rank: int, own: Summary, open_rank: Callable[[RankDigest], Summary]
    ) -> Summary:
        if not all(digest.has_critical_time for digest in self.ranks.digests):
            return own
        if self.is_joined:
            rows = self._common_rows(own)
            recorded = self._as_recorded.base.path
            corrected = self._corrected.base.path if self.has_costs else None
        else:
            slowest = set(self.times.slowest.tolist())
            summaries = {rank: open_rank(self.ranks.digests[rank]) for rank in slowest}
            rows = CommonRows(own.rows, {rank: each.rows for rank, each in summaries.items()})
            recorded = self._estimate(
                {rank: each.as_recorded() for rank, each in summaries.items()}
            )
            are_corrected = all(each.is_corrected for each in summaries.values())
            corrected = self._estimate(summaries) if are_corrected else None
        steps = self.ranks.step_indices[own_rank]

        def shown(path: PathTimes) -> PathTimes:
            rank, step = np.array(self.ranks.ranks)[path.rank], np.array(steps)[path.step]
            return replace(path, row=rows.of(path.rank, path.row), step=step, rank=rank)

        def of_average_rank(table_us: Samples) -> Ints:
            return sum_by(np.array(steps), 1000 * table_us.mean(axis=0), len(own.steps))

        has_partner = self.times.collectives.has_partner
        return job_summary(
            own,
            rows.rows,
            shown(recorded),
            corrected and shown(corrected),
            shared_steps=steps,
            waiting_ns=of_average_rank(self.times.waiting_us[has_partner])
            if has_partner.any()
            else None,
            transfer_ns=of_average_rank(self.times.collectives.transfer_us),
            mean_flops=self.ranks.mean_model_flops(own_rank),
        )

    def _common_rows(self, shown: Summary) -> CommonRows:
        return CommonRows(shown.rows, dict(enumerate(each.rows for each in self.graph.graphs)))

    def _estimate(self, summaries: dict[int, Summary]) -> PathTimes:
        """In each step, the own path of the rank that works longest."""
        slowest, paths = self.times.slowest, []
        for rank, summary in summaries.items():
            steps = np.array(self.ranks.step_indices[rank])[slowest == rank]
            path = own_path(summary, rank, steps)
            paths.append(vars(replace(path, step=self.ranks.compared_steps(rank)[path.step])))
        return PathTimes(
            **{name: np.concatenate([path[name] for path in paths]) for name in paths[0]}
        )

    def _notes(self, rank: int, summary: Summary) -> list[Note]:
        ranks = self.ranks
        found = [self.shown_note(rank), *self.job.notes, *ranks.notes]
        if ranks.missing_ranks:
            found.append(notes.missing_ranks(ranks.missing_ranks))
        if self.times.collectives.lacks_groups:
            found.append(notes.unknown_groups())
        others = ranks.ranks_where(lambda digest: digest.has_lost_work)
        if others and not summary.has_note("lost_device_events"):
            found.append(notes.lost_device_events(others))
        workers = [digest.worker for digest in ranks.digests if digest.is_cut_off]
        if workers and not summary.is_cut_off:
            found.append(notes.cut_off(workers))
        return found + (self.doubts() if self.is_joined else [])


class Ask(Protocol):
    def __call__(self, question: Callable[[Events], Answer], ranks: list[RankDigest]) -> list[Any]:
        """Reads each rank's trace, in a worker. The question can be hashed and pickled."""


class OpenJob(NamedTuple):
    """A job, and the way to each of its ranks. It lasts for one question."""

    whole: WholeJob
    open_rank: Callable[[RankDigest], OpenRecording]
    ask: Ask
    chosen_rank: int | None = None

    @property
    def shown_rank(self) -> int:
        return self.whole.shown_rank if self.chosen_rank is None else self.chosen_rank

    @property
    def shown(self) -> RankDigest:
        return self.whole.ranks.digests[self.shown_rank]

    def recording(self, rank: int | None = None) -> OpenRecording:
        """It stands for the job. By default it is of the rank that holds most of the path."""
        job = self._replace(chosen_rank=rank)
        own = self.open_rank(job.shown)
        summary = self.whole.summary(
            job.shown_rank,
            lambda digest: (own if digest is job.shown else self.open_rank(digest)).summary,
        )
        return OpenRecording(own.name, summary, lambda: own.events, own.version, job)
