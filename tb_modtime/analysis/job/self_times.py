"""The self time of each module and outside row on each rank."""

import numpy as np

from tb_modtime.analysis.job.job import SideBySide
from tb_modtime.analysis.selection import OUTSIDE_PREFIX, matches_pattern
from tb_modtime.analysis.steps import Samples
from tb_modtime.model.arrays import expand_runs
from tb_modtime.model.measurements import WorkClock
from tb_modtime.model.rows import OUTSIDE_NAMES, OUTSIDE_ROWS, Outside
from tb_modtime.trace.columns import Ints

NEVER_A_CAUSE = (Outside.GRADIENT_SYNC, Outside.BEFORE_RECORDING)


class RankSelfTimes:
    """Summed over the compared steps, without communication.

    A row has an entry only for the ranks that have it. Stages and experts each have modules of
    their own, so a table of all rows by all ranks would be mostly empty.
    """

    def __init__(self, job: SideBySide, clock: WorkClock, weights: Samples | None = None) -> None:
        """With `weights`, by rank and compared step, each time counts that often."""
        self.clock, self._ranks = clock, len(job.digests)
        trees = dict.fromkeys(digest.paths for digest in job.digests)
        paths = list(dict.fromkeys(path for tree in trees for path in tree))
        self.names = [row.path for row in OUTSIDE_ROWS] + paths
        row_of = {path: row for row, path in enumerate(paths, start=len(OUTSIDE_ROWS))}
        # The rows that can explain a difference. Modules come first, so that they win a tie.
        outside = [row for row in Outside if row not in NEVER_A_CAUSE]
        self.candidates = np.array([*row_of.values(), *outside])

        rows = {
            tree: np.array([*Outside, *map(row_of.__getitem__, tree)], np.int32) for tree in trees
        }
        rows_by_rank = [rows[digest.paths] for digest in job.digests]
        row = np.concatenate(rows_by_rank)
        rank = np.repeat(np.arange(self._ranks, dtype=np.int32), list(map(len, rows_by_rank)))
        time_us = np.concatenate(
            [
                digest.self_us(clock, job.step_indices[at], 1 if weights is None else weights[at])
                for at, digest in enumerate(job.digests)
            ]
        )
        order = np.lexsort((-time_us, row))  # each row's entries lie together, the longest first
        self._row, self._rank, self._time_us = row[order], rank[order], time_us[order]
        self._count = np.bincount(row)  # of each row's entries

    def key(self, row: int) -> str:
        """What selects the row in a rank's tree."""
        return OUTSIDE_PREFIX + self.names[row] if row in OUTSIDE_NAMES else self.names[row]

    def rows_of(self, module: str | None) -> list[int]:
        """The candidates at or below the module, or below all that match it as a pattern."""
        rows: list[int] = self.candidates.tolist()
        if not module:
            return rows
        if module == OUTSIDE_PREFIX:
            return [row for row in rows if row in OUTSIDE_NAMES]
        prefix = f"{module.removeprefix(OUTSIDE_PREFIX)}."
        if below := [row for row in rows if f"{self.names[row]}.".startswith(prefix)]:
            return below
        chosen: dict[str, int] = {}
        for row in rows:  # parents come first
            path = self.names[row]
            is_below_a_match = path.rpartition(".")[0] in chosen
            if row not in OUTSIDE_NAMES and (is_below_a_match or matches_pattern(path, module)):
                chosen[path] = row
        return list(chosen.values())

    def sum_by_rank(self, rows: list[int]) -> Samples:
        """NaN for a rank that has none of these rows."""
        ends = np.cumsum(self._count)[rows]
        _, entries = expand_runs(ends - self._count[rows], ends)
        sums_us = np.bincount(self._rank[entries], self._time_us[entries], self._ranks)
        return np.where(np.bincount(self._rank[entries], minlength=self._ranks), sums_us, np.nan)

    def sums_us(self) -> Samples:
        """By row, over all ranks."""
        return np.bincount(self._row, self._time_us).astype(float)

    def medians_us(self) -> Samples:
        """By row, over the ranks that have it."""
        return _medians(self._time_us, self._count, self._count)

    def spreads_us(self) -> Samples:
        """By row, the furthest that a rank is from the median. A rank that lacks it spends none."""
        median_us = _medians(self._time_us, self._count, self._ranks)
        most_us, least_us = (_nth(self._time_us, self._count, n) for n in (0, self._ranks - 1))
        spreads_us: Samples = np.maximum(most_us - median_us, median_us - least_us)
        return spreads_us

    def excess_us(self, rank: int) -> Samples:
        """By row, how far the rank is above the others' median. One that lacks it spends none."""
        is_own, rows = self._rank == rank, len(self.names)
        own_us = np.bincount(self._row[is_own], self._time_us[is_own], rows)
        others = np.bincount(self._row[~is_own], minlength=rows)
        return own_us - _medians(self._time_us[~is_own], others, self._ranks - 1)


def _medians(time_us: Samples, count: Ints, among: Ints | int) -> Samples:
    """Of each row's entries, filled up with zeros until they are `among` in number."""
    return (_nth(time_us, count, (among - 1) // 2) + _nth(time_us, count, among // 2)) / 2


def _nth(time_us: Samples, count: Ints, n: Ints | int) -> Samples:
    """The Nth of each row's entries, or 0 if it has fewer."""
    has_it = n < count
    return np.where(has_it, time_us[np.where(has_it, np.cumsum(count) - count + n, 0)], 0)
