"""The ranks of a distributed job: how files name them, and what a comparison keeps of each."""

import re
import sys
from collections import Counter
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tb_modtime.model.arrays import Groups, sum_by
from tb_modtime.model.measurements import WORK_CLOCKS, Phase, WorkClock, is_computation
from tb_modtime.model.rows import OUTSIDE_ROWS, Outside
from tb_modtime.model.summary import Summary
from tb_modtime.trace.collective_kernels import TRANSFER_KINDS
from tb_modtime.trace.columns import Ints

_RANK_OR_NODE = re.compile(r"(?:rank[-_]?(?P<rank>\d{1,9})|node[-_]?\d{1,9})")


def rank_in_name(worker: str) -> int | None:
    """3 for a worker such as `rank3_host_123`."""
    match = _RANK_OR_NODE.match(worker)
    return int(match["rank"]) if match and match["rank"] else None


def job_of_run(run: str) -> tuple[str, ...]:
    """The same for runs that differ only in a folder such as `rank0` or `node1`."""
    return tuple("" if _RANK_OR_NODE.fullmatch(folder) else folder for folder in run.split("/"))


class Collective(NamedTuple):
    step: int  # index
    kind: str
    group: str | None
    number: int | None  # among those of its kind, group and step; None if launched before recording
    size: int | None
    duration_ns: int


class OwnerTimes(NamedTuple):
    """Self times without communication, as narrow columns. Only what ran has an entry."""

    owner: NDArray[Any]  # counts the outside rows, and then the modules
    step: NDArray[Any]  # index
    time_us: dict[WorkClock, NDArray[np.float32]]

    @classmethod
    def of(cls, summary: Summary) -> "OwnerTimes":
        times = summary.times_by_owner
        work = times.where(times.phase != Phase.COMMUNICATION)
        owner = (np.cumsum(~summary.rows.is_part) - 1)[work.row]
        cells = Groups(owner, work.step)
        time_us = {
            clock: np.bincount(cells.of_entry, time_ns / 1000).astype(np.float32)
            for clock in WORK_CLOCKS
            if (time_ns := work.time_ns.get(clock)) is not None
        }
        return cls(_narrow(owner[cells.first]), _narrow(work.step[cells.first]), time_us)


def _narrow(indices: Ints) -> NDArray[Any]:
    return indices.astype(np.min_scalar_type(indices.max(initial=0)))


@dataclass(frozen=True)
class RankDigest:
    """As much of one rank's summary as a comparison needs, small enough to hold thousands."""

    id: str  # of its recording
    worker: str
    written_ns: int
    rank: int | None
    world_size: int | None
    is_cut_off: bool
    has_lost_work: bool  # its steps lack device events
    has_critical_time: bool  # without it, the step time includes the wait for earlier work
    wants_captures: bool
    steps: dict[int, int]  # the index of each step that is not idle, by its number
    steps_with_earlier_work: tuple[int, ...]  # indices; it was launched before recording
    step_ns: Ints  # by step, like the next four
    elapsed_ns: Ints
    compute_ns: Ints
    active_ns: Ints  # a collective ran
    overlap_ns: Ints  # a collective ran, and so did computation
    bubble_ns: Ints | None  # None if it is no stage of a pipeline
    flops: Ints | None  # by step; None unless shapes were recorded
    model_flops: Ints | None  # as in `Summary`, but flattened, as the cache of graphs has arrays
    device: str | None
    peak_bytes: int  # on its fullest accelerator, or else on the CPU; 0 if none was recorded
    collectives: list[Collective]
    subgroups: tuple[tuple[int, ...], ...]  # the ranks of groups that unnamed collectives may be of
    paths: tuple[str, ...]  # of the modules
    self_times: OwnerTimes
    lacks_range: bool = False  # a range is selected, and never opened on this rank

    @property
    def has_device(self) -> bool:
        return "device" in self.self_times.time_us

    def self_us(
        self, clock: WorkClock, steps: list[int], weights: NDArray[Any] | int
    ) -> NDArray[np.float64]:
        """By owner, summed over the steps with these indices, each times its weight."""
        times, owners = self.self_times, len(OUTSIDE_ROWS) + len(self.paths)
        weight = np.zeros(len(self.step_ns))
        weight[steps] = weights
        weighted_us = times.time_us[clock] * weight[times.step]
        return np.bincount(times.owner, weighted_us, owners).astype(float)

    def named(self, recording_id: str, worker: str, written_ns: int) -> "RankDigest":
        rank = rank_in_name(worker) if self.rank is None else self.rank
        return replace(self, id=recording_id, worker=worker, written_ns=written_ns, rank=rank)

    def in_range(self, of_range: Summary | None) -> "RankDigest":
        """With the self times of a range's summary. None stands for a range that never opened."""
        if of_range:
            return replace(self, self_times=OwnerTimes.of(of_range))
        owner, step, time_us = self.self_times
        nothing = OwnerTimes(owner[:0], step[:0], {clock: us[:0] for clock, us in time_us.items()})
        return replace(self, self_times=nothing, lacks_range=True)

    def is_transfer(self, kind: str) -> bool:
        """Whether it is a send or a receive, whose waiting is in the bubble."""
        return self.bubble_ns is not None and kind in TRANSFER_KINDS


def digest_rank(summary: Summary) -> RankDigest:
    """Not yet `named`. As recorded, as its waits for other ranks hold their recording's cost."""
    summary = summary.as_recorded()
    times, steps = summary.times_by_owner, len(summary.steps)
    if summary.activity:
        compute_ns = np.array([step.compute_ns for step in summary.activity])
    else:
        computing = times.where(is_computation(times.row, times.phase))
        compute_ns = sum_by(computing.step, computing.time_ns["host"], steps)
    communication = summary.communication
    bubble_ns = communication.bubble_ns if communication else None
    flops, model_flops = summary.counters.get("flops"), summary.model_flops
    return RankDigest(
        id="",
        worker="",
        written_ns=0,
        rank=summary.environment.rank,
        world_size=summary.environment.world_size,
        is_cut_off=summary.is_cut_off,
        has_lost_work=summary.has_lost_work_in(summary.working_steps.values()),
        has_critical_time=summary.has_critical_time,
        wants_captures=summary.wants_captures,
        steps=summary.working_steps,
        steps_with_earlier_work=tuple(times.step[times.row == Outside.BEFORE_RECORDING].tolist()),
        step_ns=summary.step_ns,
        elapsed_ns=summary.elapsed_ns,
        compute_ns=compute_ns,
        active_ns=communication.active_ns if communication else np.zeros(steps, np.int64),
        overlap_ns=communication.overlap_ns if communication else np.zeros(steps, np.int64),
        bubble_ns=None if bubble_ns is None else np.array(bubble_ns, np.int64),
        flops=sum_by(flops.step, flops.amount, steps) if flops else None,
        model_flops=None if model_flops is None else model_flops.ravel(),
        device=summary.device,
        peak_bytes=_peak_bytes(summary),
        collectives=_numbered_collectives(summary),
        subgroups=communication.subgroups if communication else (),
        paths=tuple(map(sys.intern, summary.rows.module_by_path)),
        self_times=OwnerTimes.of(summary),
    )


def _peak_bytes(summary: Summary) -> int:
    peaks = [
        (memory.device != "cpu", peak.allocated)
        for memory in summary.memory
        for peak in memory.peaks
        if peak
    ]
    _, peak_bytes = max(peaks, default=(False, 0))
    return peak_bytes


def _numbered_collectives(summary: Summary) -> list[Collective]:
    if summary.communication is None:
        return []
    table, collectives = summary.communication.collectives, []
    named = summary.communication.groups or [None] * len(table.kind)
    groups = [group and sys.intern(group) for group in named]
    columns = (table.row.tolist(), table.step.tolist(), table.kind, groups, table.size)
    counts: Counter[tuple[int, str, str | None]] = Counter()
    for row, step, kind, group, size, duration_ns in zip(
        *columns, table.duration_ns.tolist(), strict=True
    ):
        number = None
        if row != Outside.BEFORE_RECORDING:
            number = counts[step, kind, group]
            counts[step, kind, group] += 1
        collectives.append(Collective(step, sys.intern(kind), group, number, size, duration_ns))
    return collectives
