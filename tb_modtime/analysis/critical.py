"""Critical time by cause, and the bottleneck: what the step mostly waits for, and where."""

from typing import NamedTuple

import msgspec
import numpy as np

from tb_modtime.analysis.places import NamedPlace, ShownRows
from tb_modtime.analysis.selection import Selected
from tb_modtime.model.arrays import Groups, sum_by
from tb_modtime.model.job_summary import JobSummary, PathTimes
from tb_modtime.model.measurements import CAUSES, Cause, CauseName, Guess, Times
from tb_modtime.model.places import Place
from tb_modtime.model.rows import Outside
from tb_modtime.trace.columns import Ints, Mask

_MOST_GUESSED = 0.1  # of the path, for a verdict to be sure


class CriticalTime(msgspec.Struct, frozen=True):
    """With nothing selected but steps, the causes add up to `step_us`, the step time."""

    step_us: float
    host_us: float
    compute_us: float
    communication_us: float
    copy_us: float
    gap_us: float
    unexplained_us: float


class AmongRanks(NamedTuple):
    """Of a job, in those of the steps that all ranks have."""

    holders: dict[int, int]  # each rank's nanoseconds in the bottleneck's place, by its number
    waiting_us: float | None  # per step on the average rank, like the next; None after a change
    transfer_us: float | None


class Bottleneck(NamedTuple):
    """Times are sums over the steps."""

    cause: CauseName
    steps: int
    whole_ns: int  # the step time, or the critical time of the selected range
    cause_ns: int
    row: int  # that holds most of that cause
    holder: NamedPlace  # the same
    holder_ns: int  # with that cause
    holder_total_ns: int  # with all causes, as the tree shows it
    guessed_ns: int  # of the whole, the part that the trace does not state
    doubt: Guess | None  # what most of that part is, if it makes the result unsure
    among_ranks: AmongRanks | None


class Verdict(msgspec.Struct, frozen=True):
    """What the step mostly waits for, and where. The sentences are for people."""

    cause: CauseName
    bound_by: str  # the cause in words, such as "the host"
    percent: float  # of the step
    module: str  # where: a path, or `outside:` and the name of an outside row
    module_percent: float  # of the step, at `place` and with that cause
    sentence: str
    caveat: str | None
    step_us: float  # the mean step time; with a range, the range's mean critical time
    place: Place
    place_percent: float  # of the step, at `place` and with any cause
    before: str  # the sentence in three pieces, of which the second names the place
    place_name: str
    after: str
    guessed_percent: float  # of the step, the part of its path that the trace does not state
    is_sure: bool  # false if that is over a tenth
    rank: int | None  # that holds most of `place`; None unless the verdict is of a job
    waiting_us: float | None  # per step, for other ranks, on the average rank of a job
    transfer_us: float | None  # the same, for its collectives without that waiting


class HeldUp(NamedTuple):
    """Critical time, as columns of one length."""

    row: Ints
    step: Ints
    cause: Ints
    time_ns: Ints
    rank: Ints

    @classmethod
    def of_one_rank(cls, row: Ints, step: Ints, cause: Ints, time_ns: Ints) -> "HeldUp":
        return cls(row, step, cause, time_ns, np.broadcast_to(0, len(row)))

    @classmethod
    def of_job(cls, path: PathTimes) -> "HeldUp":
        return cls(path.row, path.step, path.cause, path.time_ns, path.rank)

    @classmethod
    def of(cls, times: Times) -> "HeldUp":
        by_cause = np.stack(list(times.by_cause().values()))
        cause, entry = np.nonzero(by_cause)
        return cls.of_one_rank(times.row[entry], times.step[entry], cause, by_cause[cause, entry])

    def where(self, is_kept: Mask) -> "HeldUp":
        return HeldUp(*(column[is_kept] for column in self))

    def of_the_steps_own_work(self) -> "HeldUp":
        return self.where(self.row != Outside.BEFORE_RECORDING)

    def mean_by_cause(self, steps: int) -> CriticalTime:
        times_ns = [int(self.time_ns.sum()), *sum_by(self.cause, self.time_ns, len(Cause)).tolist()]
        return CriticalTime(*(time_ns / 1000 / steps for time_ns in times_ns))


def held_up_in(selected: Selected) -> HeldUp:
    """All the time of the selected steps and range, whichever module and phase are selected."""
    times = selected.summary.times
    return HeldUp.of(times.where(selected.has_step[times.step])).of_the_steps_own_work()


def bottleneck_in(selected: Selected) -> Bottleneck | None:
    if not selected.summary.has_critical_time:
        return None
    times = selected.summary.times
    is_counted = selected.has_step[times.step] & (times.row != Outside.BEFORE_RECORDING)
    guessed_ns = {guess: int(ns[is_counted].sum()) for guess, ns in times.guessed_ns.items()}
    found = bottleneck(selected, held_up_in(selected), guessed_ns)
    summary = selected.summary
    if not (found and isinstance(summary, JobSummary)):
        return found
    path = HeldUp.of_job(summary.path)
    path = path.where(selected.has_step[path.step] & (path.cause == CAUSES.index(found.cause)))
    if not (holders := _holders(ShownRows(selected), path, found.row)):
        return found._replace(among_ranks=None)  # it lies in steps that not all ranks have
    steps = [step for step in summary.shared_steps if selected.has_step[step]]
    among_ranks = AmongRanks(
        holders,
        None if summary.waiting_ns is None else float(summary.waiting_ns[steps].mean()) / 1000,
        None if summary.waiting_ns is None else float(summary.transfer_ns[steps].mean()) / 1000,
    )
    return found._replace(among_ranks=among_ranks)


def bottleneck(selected: Selected, held: HeldUp, guessed_ns: dict[Guess, int]) -> Bottleneck | None:
    """The largest cause. None if there is no critical time."""
    by_cause_ns = sum_by(held.cause, held.time_ns, len(Cause))
    if not by_cause_ns.any():
        return None
    cause, shown = int(by_cause_ns.argmax()), ShownRows(selected)
    of_cause = held.where(held.cause == cause)
    row = shown.main_row(of_cause.row, of_cause.time_ns)
    is_unsure = sum(guessed_ns.values()) > _MOST_GUESSED * by_cause_ns.sum()
    return Bottleneck(
        cause=CAUSES[cause],
        steps=len(selected.step_indices),
        whole_ns=int(by_cause_ns.sum()),
        cause_ns=int(by_cause_ns[cause]),
        row=row,
        holder=shown.holder(row),
        holder_ns=int(shown.totals_ns(of_cause.row, of_cause.time_ns)[row]),
        holder_total_ns=int(shown.totals_ns(held.row, held.time_ns)[row]),
        guessed_ns=sum(guessed_ns.values()),
        doubt=max(guessed_ns, key=guessed_ns.__getitem__) if is_unsure else None,
        among_ranks=AmongRanks(_holders(shown, of_cause, row), None, None)
        if isinstance(selected.summary, JobSummary)
        else None,
    )


def _holders(shown: ShownRows, held: HeldUp, row: int) -> dict[int, int]:
    held = held.where(shown.at_or_below(row)[held.row])
    ranks = Groups(held.rank)
    return dict(zip(held.rank[ranks.first].tolist(), ranks.sum(held.time_ns).tolist(), strict=True))
