"""Replays all ranks at once. Ranks and steps are indices into those of a `SideBySide`."""

from dataclasses import replace
from functools import cached_property

import numpy as np

from tb_modtime.analysis.critical import HeldUp
from tb_modtime.analysis.joined.balance import balanced
from tb_modtime.analysis.joined.graph import JobGraph
from tb_modtime.analysis.joined.path import Legs, job_path
from tb_modtime.analysis.joined.run import DROPPED_NS, Run
from tb_modtime.analysis.steps import Samples
from tb_modtime.analysis.whatif.replay import Change, Changes
from tb_modtime.attribute.critical.replay import MOST_ROUNDS, Warp, WorkersPace
from tb_modtime.attribute.job.work import Marks, Work
from tb_modtime.model.arrays import sum_by, take
from tb_modtime.model.job_summary import PathTimes
from tb_modtime.model.measurements import GUESSES, Cause, Guess
from tb_modtime.model.rows import Outside
from tb_modtime.trace.columns import MISSING, Ints


class AllRanks:
    """A `Replayable`. Rows are each rank's own."""

    def __init__(self, graph: JobGraph, waited_us: Samples, *, is_corrected: bool) -> None:
        """`waited_us` is by rank, and decides where the path is if several take equally long."""
        self.graph, self.waited_us = graph, waited_us
        self.works = [
            each.work.warped(each.without_cost) if is_corrected and each.without_cost else each.work
            for each in graph.graphs
        ]
        self.has_earlier_work = any(each.digest.steps_with_earlier_work for each in graph.graphs)
        self._starved = [
            rank for rank, work in enumerate(self.works) if work.batch_waits.are_starving
        ]
        self.is_a_cycle = bool(self._starved)
        self.base = JobTiming(self, Run(graph, self.works, graph.transfer_ns))

    def after(self, changes: Changes) -> "JobTiming":
        """Workers that starve a rank keep their pace, as in a replay of that rank alone."""
        works = list(map(_changed, self.works, changes.by_rank))
        if changes.balanced_ranks:
            for rank, warp in enumerate(balanced(self.graph, works)):
                if rank in changes.balanced_ranks:
                    works[rank] = works[rank].warped(warp)
        transfer_ns = self._transfers_ns(works)
        run = Run(self.graph, works, transfer_ns)
        paces = {rank: self._pace(rank, works[rank]) for rank in self._starved}
        for _ in range(MOST_ROUNDS):
            have_changed = [pace.adjust(_periods_ns(run, rank)) for rank, pace in paces.items()]
            if not any(have_changed):
                break
            paced = [
                self._at_pace(rank, work, paces[rank].warp) if rank in paces else work
                for rank, work in enumerate(works)
            ]
            run = Run(self.graph, paced, transfer_ns)
        return JobTiming(self, run)

    def _pace(self, rank: int, changed: Work) -> WorkersPace:
        base = self.works[rank]
        points, moved = (
            np.sort(np.concatenate([each.pieces.edges, each.edges, *_waits(each)]))
            for each in (base, changed)
        )
        warp = Warp(points, moved.astype(np.float64))
        return WorkersPace(base.batch_waits, warp, _periods_ns(self.base.run, rank))

    def _at_pace(self, rank: int, changed: Work, warp: Warp) -> Work:
        work = self.works[rank].warped(warp)
        return replace(work, links=replace(work.links, delay_ns=changed.links.delay_ns))

    def _transfers_ns(self, works: list[Work]) -> Ints:
        """A transfer changes as much as its collectives do, all ranks taken together."""
        graph = self.graph
        before_ns, after_ns = (
            np.bincount(
                graph.parts.meeting,
                np.concatenate([np.diff(work.edges, append=0) for work in each])[
                    graph.node_of_part
                ],
                len(graph.transfer_ns),
            )
            for each in (self.works, works)
        )
        factor = np.where(before_ns > 0, after_ns / np.maximum(before_ns, 1), 1)
        transfer_ns: Ints = np.rint(graph.transfer_ns * factor).astype(np.int64)
        return transfer_ns


class JobTiming:
    """A `Timing`. Work counts for the step that launched it."""

    def __init__(self, job: AllRanks, run: Run) -> None:
        self.run, self._job = run, job.graph.job
        self.legs = job_path(run, job.waited_us)
        columns = zip(*(self._times(*each) for each in self.legs.items()), strict=True)
        path = PathTimes(*map(np.concatenate, columns))
        self.path = path.where((path.step != MISSING) & (path.row != Outside.BEFORE_RECORDING))
        self.step_ns = sum_by(self.path.step, self.path.time_ns, len(self._job.step_numbers))

    def held_up(self, steps: Ints) -> HeldUp:
        return HeldUp.of_job(self.path.where(np.isin(self.path.step, steps)))

    def guessed_ns(self, steps: Ints) -> dict[Guess, int]:
        path = self.path.where(np.isin(self.path.step, steps) & (self.path.guess != MISSING))
        return dict(
            zip(GUESSES, sum_by(path.guess, path.time_ns, len(GUESSES)).tolist(), strict=True)
        )

    def host_work(self, steps: Ints) -> HeldUp:
        rank = int(self._host_ns[:, steps].sum(axis=1).argmax())
        work = self._host_work(rank)
        return work.where(np.isin(work.step, steps))

    @cached_property
    def _host_ns(self) -> Ints:
        """By rank and step."""
        works = map(self._host_work, range(len(self.run.works)))
        return np.array([sum_by(work.step, work.time_ns, len(self.step_ns)) for work in works])

    def _host_work(self, rank: int) -> HeldUp:
        pieces = self.run.works[rank].pieces
        step = take(self._job.compared_steps(rank), pieces.step)
        work = HeldUp(
            pieces.row, step, pieces.cause, np.diff(pieces.edges), np.full_like(step, rank)
        )
        return work.where((step != MISSING) & (pieces.cause == Cause.HOST))

    def _times(self, rank: int, legs: Legs) -> tuple[Ints, ...]:
        """The columns of `PathTimes`."""
        pieces = self.run.works[rank].pieces
        row, phase, step, guess = (
            column[legs.piece].astype(np.int64)
            for column in (pieces.row, pieces.phase, pieces.step, pieces.guess)
        )
        step = take(self._job.compared_steps(rank), step)
        return row, phase, step, np.full_like(row, rank), legs.cause, guess, legs.length_ns


def _changed(work: Work, change: Change) -> Work:
    if change.is_empty:
        return work
    is_unblocked = np.isin(work.links.blocking_call, change.unblocked_calls)
    delay_ns = np.where(is_unblocked, DROPPED_NS, change.delays_ns(work.links, work.edges))
    work = replace(work, links=replace(work.links, delay_ns=delay_ns))
    return work.warped(change.warp(int(work.edges[-1])))


def _waits(work: Work) -> tuple[Ints, Ints]:
    return work.batch_waits.start, work.batch_waits.end


def _periods_ns(run: Run, rank: int) -> Ints:
    """For each wait for a batch, the time from the end of the one before it to its own end."""
    waits = run.works[rank].batch_waits
    arrival_ns = run.time_ns(rank, Marks(waits.stretch, waits.end))
    return np.diff(arrival_ns, prepend=arrival_ns[-1] - run.total_ns[rank])
