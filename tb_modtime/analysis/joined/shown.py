"""Puts a job's critical time into the rows and the steps of the one rank that is shown."""

from collections.abc import Iterable
from dataclasses import replace

import msgspec
import numpy as np

from tb_modtime.model.arrays import Groups
from tb_modtime.model.job_summary import JobSummary, PathTimes
from tb_modtime.model.measurements import CAUSES, GUESSES, Cause, Times
from tb_modtime.model.rows import OUTSIDE_ROWS, Outside, Row, Rows
from tb_modtime.model.summary import Summary
from tb_modtime.trace.columns import MISSING, Ints, Mask


class CommonRows:
    """One rank's rows, and for every row of some other ranks the one that it counts for.

    Modules are matched by path. Those that this rank lacks, such as another stage's layers, are
    parts of the nearest module above them that it has, or else of "other".
    """

    def __init__(self, shown: Rows, others: dict[int, Rows]) -> None:
        self._shown, self._added = shown, list[Row]()
        self._parts = {_key(shown, part, part.parent): row for row, part in shown.parts.items()}
        found = {rows: self._found(rows) for rows in dict.fromkeys(others.values())}
        self._by_rank = {rank: found[rows] for rank, rows in others.items()}
        self.rows = Rows((*shown, *self._added)) if self._added else shown

    def of(self, rank: Ints, row: Ints) -> Ints:
        pairs = Groups(rank, row)
        distinct = zip(rank[pairs.first].tolist(), row[pairs.first].tolist(), strict=True)
        found = [self._by_rank[rank][row] for rank, row in distinct]
        return np.array(found, np.int64)[pairs.of_entry]

    def _found(self, rows: Rows) -> list[int]:
        found = list(range(len(OUTSIDE_ROWS)))
        for row in list(rows)[len(found) :]:
            above = Outside.OTHER if row.parent is None else found[row.parent]
            if row.kind != "module":
                found.append(self._parts.get(_key(rows, row, above), above))
            elif row.path in self._shown.module_by_path:
                found.append(self._shown.module_by_path[row.path])
            else:
                found.append(self._elsewhere(row.path, int(above)))
        return found

    def _elsewhere(self, path: str, parent: int) -> int:
        part = Row(kind="region", parent=parent, name="other_ranks", path=path)
        key = _key(self._shown, part, parent)
        if key not in self._parts:
            self._parts[key] = len(self._shown) + len(self._added)
            self._added.append(part)
        return self._parts[key]


def _key(rows: Rows, part: Row, parent: int | None) -> object:
    covered = tuple(rows[module].path for module in part.covers)
    return parent, part.kind, part.name, part.path, covered


def own_path(summary: Summary, rank: int, steps: Iterable[int]) -> PathTimes:
    """The rank's own critical time in these steps. Guesses are left out."""
    times = summary.times.where(np.isin(summary.times.step, list(steps)))
    times = times.where(times.row != Outside.BEFORE_RECORDING)
    by_cause = np.stack(list(times.by_cause().values()))
    cause, entry = np.nonzero(by_cause)
    return PathTimes(
        row=times.row[entry],
        phase=times.phase[entry],
        step=times.step[entry],
        rank=np.full_like(entry, rank),
        cause=cause,
        guess=np.full_like(entry, MISSING),
        time_ns=by_cause[cause, entry],
    )


def job_summary(
    shown: Summary,
    rows: Rows,
    recorded: PathTimes,
    corrected: PathTimes | None,
    *,
    shared_steps: list[int],
    waiting_ns: Ints | None,
    transfer_ns: Ints,
    mean_flops: Ints | None,
) -> JobSummary:
    """The paths are in these rows and in the steps of `shown`."""
    plain = shown.as_recorded()
    fields = msgspec.structs.asdict(plain)
    fields.update(rows=rows, times=_with_path(plain.times, recorded, shared_steps), cost_ns=None)
    summary = JobSummary(
        **fields,
        path=recorded,
        recorded_path=recorded,
        shared_steps=shared_steps,
        waiting_ns=waiting_ns,
        transfer_ns=transfer_ns,
        mean_flops=mean_flops,
    )
    if corrected is None or not shown.is_corrected:
        return summary
    times = _with_path(shown.times, corrected, shared_steps)
    with_both = summary.corrected_to(msgspec.structs.replace(shown.timed_figures, times=times))
    assert isinstance(with_both, JobSummary)
    return msgspec.structs.replace(with_both, path=corrected)


def _with_path(times: Times, path: PathTimes, shared_steps: list[int]) -> Times:
    row, phase, step = (
        np.append(getattr(times, name), getattr(path, name)) for name in ("row", "phase", "step")
    )
    cells, nothing = Groups(row, phase, step), np.zeros_like(times.row)
    is_kept = ~np.isin(times.step, shared_steps) | (times.row == Outside.BEFORE_RECORDING)

    def own(column: Ints) -> Ints:
        return cells.sum(np.append(column, np.zeros_like(path.row)))

    def critical(column: Ints, is_counted: Mask | bool) -> Ints:
        return cells.sum(np.append(column * is_kept, path.time_ns * is_counted))

    time_ns = {clock: own(column) for clock, column in times.time_ns.items()}
    cause_ns = {
        CAUSES[cause]: critical(times.cause_ns.get(CAUSES[cause], nothing), path.cause == cause)
        for cause in Cause
        if cause != Cause.HOST
    }
    guessed_ns = {
        guess: critical(times.guessed_ns.get(guess, nothing), path.guess == index)
        for index, guess in enumerate(GUESSES)
    }
    return replace(
        times,
        row=row[cells.first],
        phase=phase[cells.first],
        step=step[cells.first],
        calls=own(times.calls),
        time_ns=time_ns | {"critical": critical(times.time_ns["critical"], True)},
        cause_ns=cause_ns,
        guessed_ns=guessed_ns,
    )
