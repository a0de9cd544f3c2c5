"""As much of one rank's summary as a comparison needs, small enough to hold thousands."""

import re
import sys
from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tb_modtime.analysis.communication import is_computation
from tb_modtime.analysis.summary import Summary
from tb_modtime.attribute.intervals import sum_by
from tb_modtime.attribute.owners import Outside, Phase
from tb_modtime.trace.columns import Ints

RANK_IN_NAME = re.compile(r"rank[-_]?(\d{1,9})")


class Collective(NamedTuple):
    step: int  # index
    kind: str
    number: int | None  # among those of its kind in the step; None if launched before recording
    size: int | None
    duration_ns: int


@dataclass(frozen=True)
class Digest:
    """Arrays are by step."""

    id: str  # of its recording
    worker: str
    written_ns: int
    rank: int | None
    world_size: int | None
    is_cut_off: bool
    steps: dict[int, int]  # from the number of each working step to its index
    has_device: bool
    elapsed_ns: Ints
    compute_ns: Ints
    active_ns: Ints  # a collective ran
    overlap_ns: Ints
    collectives: list[Collective]
    paths: tuple[str, ...]
    own_us: dict[str, NDArray[np.float32]]  # by clock, owner and step, without communication


def digest(summary: Summary, recording_id: str, worker: str, written_ns: int) -> Digest:
    cells, steps = summary.cells, len(summary.steps)
    owner, phase, step = np.array([cells.owner, cells.phase, cells.step], np.int64)
    place = (owner % (len(summary.modules) + len(Outside))) * steps + step
    size = (len(summary.modules) + len(Outside)) * steps
    own_us = {
        clock: np.bincount(place, np.array(times) * (phase != Phase.COMMUNICATION) / 1000, size)
        .reshape(-1, steps)
        .astype(np.float32)
        for clock, times in (("host", cells.host_ns), ("device", cells.device_ns))
        if times is not None
    }
    if summary.activity:
        elapsed_ns, compute_ns = np.array(
            [(it.elapsed_ns, it.compute_ns) for it in summary.activity]
        ).T
    else:
        elapsed_ns = np.array([it.wall_ns for it in summary.steps])
        compute_ns = sum_by(step, np.array(cells.host_ns) * is_computation(owner, phase), steps)
    communication, in_name = summary.communication, RANK_IN_NAME.match(worker)
    rank = summary.environment.rank
    return Digest(
        id=recording_id,
        worker=worker,
        written_ns=written_ns,
        rank=int(in_name[1]) if rank is None and in_name else rank,
        world_size=summary.environment.world_size,
        is_cut_off=summary.is_cut_off,
        steps=summary.working_steps,
        has_device="device" in own_us,
        elapsed_ns=elapsed_ns,
        compute_ns=compute_ns,
        active_ns=np.array(communication.active_ns if communication else [0] * steps),
        overlap_ns=np.array(communication.overlap_ns if communication else [0] * steps),
        collectives=_collectives(summary),
        paths=tuple(sys.intern(module.path) for module in summary.modules),
        own_us=own_us,
    )


def _collectives(summary: Summary) -> list[Collective]:
    if summary.communication is None:
        return []
    rows, found = summary.communication.collectives, []
    seen: Counter[tuple[int, str]] = Counter()
    for owner, step, kind, size, duration_ns in zip(
        rows.owner, rows.step, rows.kind, rows.size, rows.duration_ns, strict=True
    ):
        number = None if owner == Outside.BEFORE_RECORDING else seen[step, kind]
        seen[step, kind] += number is not None
        found.append(Collective(step, sys.intern(kind), number, size, duration_ns))
    return found
