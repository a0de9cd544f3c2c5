"""The ranks of one job side by side, and the one that holds the others up."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import msgspec
import numpy as np

from tb_modtime.analysis.compare.digest import Digest
from tb_modtime.analysis.compare.noise import Samples
from tb_modtime.analysis.selection import RESULT_VERSION, Result
from tb_modtime.analysis.steps import StepChoice, choose_steps, describe_numbers, describe_steps
from tb_modtime.analysis.summary import Step
from tb_modtime.analysis.values import duration, percentage
from tb_modtime.attribute.owners import OUTSIDE_NAMES, Outside
from tb_modtime.trace.notes import Note, counted

_NOTABLE_LATENESS = 0.1  # of the step
_NOTABLE_LATENESS_US = 500
_STEPS_TO_BE_LATE_IN = 0.75
_PART_TO_EXPLAIN = 1 / 3  # of the lateness
_HEAT_MAP_ROWS = 30
_NO_CAUSE = (OUTSIDE_NAMES[Outside.GRADIENT_SYNC], OUTSIDE_NAMES[Outside.BEFORE_RECORDING])


class RankRow(msgspec.Struct, frozen=True, gc=False):
    """Communication is the sum of the collectives' times. Overlap and waiting are part of it."""

    rank: int
    worker: str
    elapsed_us: float
    compute_us: float
    communication_us: float
    overlap_us: float
    waiting_us: float | None  # None without another rank to compare with
    recording: str  # its id in the log directory


class Straggler(msgspec.Struct, frozen=True):
    rank: int
    module: str | None  # None if no module explains it
    outside: str | None  # the outside row that does instead
    late_us: float  # how much longer a typical other rank waits
    excess_us: float | None  # how much longer that module or row takes than on the others


class CollectiveRow(msgspec.Struct, frozen=True):
    kind: str
    bytes: int | None  # that a rank puts in, on average
    calls: float  # on one rank
    mean_us: float
    min_us: float  # the nearest to the transfer alone
    max_us: float


class HeatRow(msgspec.Struct, frozen=True):
    module: str  # or the name of an outside row
    median_us: float
    self_us: list[float | None]  # in the order of `ranks`; None where a rank lacks the module


class Ranks(Result, frozen=True):
    clock: str
    verdict: str
    straggler: Straggler | None
    ranks: list[RankRow]
    missing_ranks: list[int]
    collectives: list[CollectiveRow]
    heat_map: list[HeatRow]  # the rows that differ most between ranks


@dataclass(frozen=True)
class Job:
    """What could be read of one cycle, and what is to be said about the rest."""

    digests: list[Digest]
    notes: list[Note]


def ranks(job: Job, choice: StepChoice = None, module: str | None = None) -> Ranks:
    """`module` narrows the heat map to it and all below it."""
    by_rank, notes = _one_for_each_rank(job.digests)
    digests = list(by_rank.values())
    numbers, indices = _shared_steps(digests, choice, notes)

    def by_step(field: str) -> Samples:
        times_us: Samples = (
            np.array([getattr(it, field)[at] for it, at in zip(digests, indices, strict=True)])
            / 1000
        )
        return times_us

    collectives = _Collectives(digests, indices)
    elapsed = by_step("elapsed_ns")
    waiting = np.minimum(collectives.waiting_us, by_step("active_ns"))
    is_known = collectives.has_partner
    waiting[~is_known], can_compare = np.nan, bool(is_known.any())
    clock = "device" if all(it.has_device for it in digests) else "host"
    times = {it: _own_times(digests, indices, it) for it in {"host", clock}}
    straggler = _straggler(list(by_rank), waiting, elapsed, times) if can_compare else None

    columns = (elapsed, by_step("compute_ns"), collectives.communication_us, by_step("overlap_ns"))
    sums = np.column_stack([it.sum(axis=1) for it in (*columns, waiting)]).round(3).tolist()
    if can_compare and not is_known.all():
        silent = describe_numbers(
            "rank", [rank for rank, it in zip(by_rank, is_known, strict=True) if not it]
        )
        notes.append(
            Note(
                "no_collectives",
                f"No collective was recorded for {silent}, so its wait is unknown.",
            )
        )
    if (collectives.communication_us > np.maximum(elapsed, by_step("active_ns") + 1)).any():
        message = "Collectives ran at the same time, so their sum can be longer than the step."
        notes.append(Note("concurrent_collectives", message))
    if early := [numbers[at] for at in sorted(collectives.steps_with_early_ones)]:
        message = (
            f"Collectives that were launched before recording add to {describe_steps(early)}. "
            "Choose the other steps for figures without them."
        )
        notes.append(Note("unmatched_launches", message))
    world_size = max(it.world_size or 0 for it in digests)
    missing = sorted(set(range(min(world_size, 1 << 20))) - set(by_rank))
    return Ranks(
        format_version=RESULT_VERSION,
        steps=numbers,
        notes=[*job.notes, *notes, *_notes(digests, missing, len(numbers), straggler)],
        clock=clock,
        verdict=_verdict(
            straggler, len(digests), can_compare, len(numbers), float(np.median(elapsed))
        ),
        straggler=straggler,
        ranks=[
            _rank_row(rank, it, times_us)
            for (rank, it), times_us in zip(by_rank.items(), sums, strict=True)
        ],
        missing_ranks=missing,
        collectives=collectives.rows,
        heat_map=_heat_map(*times[clock], module),
    )


def _rank_row(rank: int, digest: Digest, times_us: list[float]) -> RankRow:
    elapsed, compute, communication, overlap, waiting = times_us
    known = None if np.isnan(waiting) else waiting
    return RankRow(rank, digest.worker, elapsed, compute, communication, overlap, known, digest.id)


def _one_for_each_rank(digests: list[Digest]) -> tuple[dict[int, Digest], list[Note]]:
    if any(it.rank is None for it in digests):
        message = "Not all traces name their rank, so workers are numbered in order."
        return dict(enumerate(digests)), [Note("unknown_ranks", message)] * (len(digests) > 1)
    return dict(sorted({it.rank or 0: it for it in digests}.items())), []


def _shared_steps(
    digests: list[Digest], choice: StepChoice, notes: list[Note]
) -> tuple[list[int], list[list[int]]]:
    """The numbers of the steps, and each rank's indices for them."""
    shared = sorted(set.intersection(*(set(it.steps) for it in digests)))
    if not shared:
        message = (
            "The ranks share no step number, so steps are paired in order and waits may be off."
        )
        notes.append(Note("uneven_steps", message))
        count = min(len(it.steps) for it in digests)
        return list(digests[0].steps)[:count], [list(it.steps.values())[:count] for it in digests]
    if any(len(it.steps) > len(shared) for it in digests):
        notes.append(Note("uneven_steps", "Only the steps that every rank has are compared."))
    numbers = [shared[at] for at in choose_steps([Step(it, 0, False) for it in shared], choice)]
    return numbers, [[it.steps[number] for number in numbers] for it in digests]


class _Collectives:
    """The Nth collective of a kind in a step is the same on every rank, and ends on all at once.

    So the rank that came last has the shortest, and the others waited for the difference. This
    needs no agreement between the ranks' clocks.
    """

    def __init__(self, digests: list[Digest], indices: list[list[int]]) -> None:
        self.communication_us = np.zeros((len(digests), len(indices[0])))
        self.waiting_us = np.zeros_like(self.communication_us)
        self.steps_with_early_ones: set[int] = set()  # launched before recording
        same: defaultdict[tuple[int, str, object], list[tuple[int, int, int | None]]] = defaultdict(
            list
        )
        for row, (digest, theirs) in enumerate(zip(digests, indices, strict=True)):
            column_of = {index: column for column, index in enumerate(theirs)}
            for step, kind, number, size, duration_ns in digest.collectives:
                if step in column_of:
                    key = (column_of[step], kind, (row, len(same)) if number is None else number)
                    same[key].append((row, duration_ns, size))
                    if number is None:
                        self.steps_with_early_ones.add(column_of[step])

        self.has_partner = np.zeros(len(digests), bool)  # by rank: whether its waiting is known
        alike: defaultdict[tuple[str, int | None], list[Samples]] = defaultdict(list)
        for (column, kind, _), parts in same.items():
            rows, durations_ns, sizes = zip(*parts, strict=True)
            self.has_partner[list(rows)] |= len(rows) > 1
            time_us = np.array(durations_ns) / 1000
            self.communication_us[rows, column] += time_us
            self.waiting_us[rows, column] += time_us - time_us.min()
            alike[kind, None if None in sizes else round(sum(sizes) / len(sizes))].append(time_us)
        times = {key: np.concatenate(parts) for key, parts in alike.items()}
        self.rows = [
            CollectiveRow(
                kind,
                size,
                len(us) / len(digests),
                *(round(float(pick(us)), 3) for pick in (np.mean, np.min, np.max)),
            )
            for (kind, size), us in sorted(times.items(), key=lambda it: -it[1].sum())
        ]


def _own_times(
    digests: list[Digest], indices: list[list[int]], clock: str
) -> tuple[list[str], Samples]:
    """The owners' names, and their self time by owner and rank. NaN where a rank lacks one."""
    outside = [OUTSIDE_NAMES[code] for code in range(-len(Outside), 0)]
    trees = dict.fromkeys(it.paths for it in digests)
    names = [*dict.fromkeys(path for paths in trees for path in paths), *outside]
    row_of = {name: row for row, name in enumerate(names[: -len(outside)])}
    rows = {paths: [*map(row_of.__getitem__, paths), *range(-len(outside), 0)] for paths in trees}
    table = np.full((len(names), len(digests)), np.nan)
    for column, (digest, theirs) in enumerate(zip(digests, indices, strict=True)):
        table[rows[digest.paths], column] = digest.own_us[clock][:, theirs].sum(axis=1, dtype=float)
    return names, table


def _straggler(
    numbers: list[int],
    waiting: Samples,
    elapsed: Samples,
    times: dict[str, tuple[list[str], Samples]],
) -> Straggler | None:
    """The rank that waits least, if the others wait notably longer in nearly every step."""
    late = int(np.nanargmin(waiting.sum(axis=1)))
    late_us = np.nanmedian(np.delete(waiting, late, axis=0), axis=0) - waiting[late]
    least_us = max(_NOTABLE_LATENESS * float(np.median(elapsed)), _NOTABLE_LATENESS_US)
    if np.mean(late_us >= least_us) < _STEPS_TO_BE_LATE_IN:
        return None
    total_us = round(float(late_us.sum()), 3)
    for clock in ("device", "host"):  # a host that waits for a slow kernel is late as well
        if clock in times:
            names, table = times[clock]
            others = np.median(np.nan_to_num(np.delete(table, late, axis=1)), axis=1)
            excess = (np.nan_to_num(table[:, late]) - others) * ~np.isin(names, _NO_CAUSE)
            row = int(excess.argmax())
            if excess[row] >= _PART_TO_EXPLAIN * total_us:
                is_module, excess_us = row < len(names) - len(Outside), round(float(excess[row]), 3)
                module, outside = (names[row], None) if is_module else (None, names[row])
                return Straggler(numbers[late], module, outside, total_us, excess_us)
    return Straggler(numbers[late], None, None, total_us, None)


def _heat_map(names: list[str], table: Samples, module: str | None) -> list[HeatRow]:
    median = np.nanmedian(table, axis=1)
    spread = np.nanmax(np.abs(table - median[:, np.newaxis]), axis=1)
    wanted = [
        row
        for row in np.lexsort((-median, -spread)).tolist()
        if (median[row] or spread[row])
        and names[row] not in _NO_CAUSE
        and (not module or f"{names[row]}.".startswith(f"{module}."))
    ]
    return [
        HeatRow(
            names[row],
            round(float(median[row]), 1),
            [None if np.isnan(it) else it for it in table[row].round(1).tolist()],
        )
        for row in wanted[:_HEAT_MAP_ROWS]
    ]


def _verdict(
    straggler: Straggler | None, count: int, can_compare: bool, steps: int, step_us: float
) -> str:
    if count == 1:
        return "There is only one rank here. Finding a straggler takes two or more."
    if not can_compare:
        return "The ranks share no collective, so none can be seen to wait for another."
    if straggler is None:
        return "No straggler: no rank keeps the others waiting in step after step."
    late_us = straggler.late_us / steps
    text = (
        f"Rank {straggler.rank} holds the others up. They wait {duration(late_us)} per step longer "
        f"than it does, {percentage(late_us, step_us)} of the step."
    )
    if straggler.excess_us is None:
        return (
            f"{text} No single module explains it: it may be slower throughout, or have begun late."
        )
    cause = straggler.module or f"“{straggler.outside}”"
    return f"{text} It spends {duration(straggler.excess_us / steps)} more in {cause}."


def _notes(
    digests: list[Digest], missing: list[int], steps: int, straggler: Straggler | None
) -> Iterator[Note]:
    if missing:
        message = (
            f"Missing: {describe_numbers('rank', missing)}. The real straggler may be among them."
        )
        yield Note("missing_ranks", message)
    if cut := [it.worker for it in digests if it.is_cut_off]:
        yield Note(
            "cut_off",
            f"Times can be too low for {counted(len(cut), 'trace')} that ended early: {cut[0]}.",
        )
    if straggler and steps == 1:
        yield Note(
            "too_few_steps", "There is only one step, so the rank may have been late by chance."
        )
