"""Finds the rank that holds the others up, and the rows in which the ranks differ."""

import numpy as np

from tb_modtime.analysis.job.result import HeatRow, Straggler
from tb_modtime.analysis.selection import OUTSIDE_PREFIX, matches_pattern
from tb_modtime.analysis.steps import Samples
from tb_modtime.model.measurements import WorkClock
from tb_modtime.model.ranks import RankDigest
from tb_modtime.model.rows import OUTSIDE_NAMES, OUTSIDE_ROWS, Outside

_NOTABLE_LATENESS = 0.1  # of the step
_NOTABLE_LATENESS_US = 500
_STEPS_TO_BE_LATE_IN = 0.75
_PART_TO_EXPLAIN = 1 / 3  # of the lateness
_TIE = 0.2  # of the lateness
_HEAT_MAP_ROWS = 30
_NEVER_A_CAUSE = (Outside.GRADIENT_SYNC, Outside.BEFORE_RECORDING)


class RankTimes:
    """The self time of every rank's owners, summed over the steps, without communication."""

    def __init__(self, digests: list[RankDigest], steps: list[list[int]], clock: WorkClock) -> None:
        trees = dict.fromkeys(digest.paths for digest in digests)
        paths = list(dict.fromkeys(path for tree in trees for path in tree))
        self.names = [row.path for row in OUTSIDE_ROWS] + paths
        row_of = {path: row for row, path in enumerate(paths, start=len(OUTSIDE_ROWS))}
        rows = {tree: [*Outside, *map(row_of.__getitem__, tree)] for tree in trees}
        self.time_us = np.full((len(self.names), len(digests)), np.nan)  # NaN: the rank lacks it
        for rank, (digest, own_steps) in enumerate(zip(digests, steps, strict=True)):
            summed_us = digest.self_us[clock][:, own_steps].sum(axis=1, dtype=float)
            self.time_us[rows[digest.paths], rank] = summed_us
        # The rows that can explain a difference. Modules come first, so that they win a tie.
        outside = [row for row in Outside if row not in _NEVER_A_CAUSE]
        self.candidates = np.array([*row_of.values(), *outside])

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


def find_straggler(
    ranks: list[int],
    groups: list[list[int]],
    waiting_us: Samples,
    step_us: Samples,
    times: dict[WorkClock, RankTimes],
) -> tuple[Straggler | None, list[int]]:
    """Of the ranks that keep a group waiting, the one that waits least, and those tied with it."""
    lateness_us = _lateness_us(groups, waiting_us, float(np.median(step_us)))
    if not lateness_us:
        return None, []
    waited_us = waiting_us.sum(axis=1)
    late = min(lateness_us, key=lambda rank: (waited_us[rank], rank))
    # A rank in a group that runs ahead on its own waits as little, but has a shorter step.
    worked_us, margin_us = step_us.sum(axis=1) - waited_us, _TIE * lateness_us[late]
    is_tied = waited_us <= waited_us[late] + margin_us
    is_tied &= worked_us >= worked_us[late] - margin_us
    tied = [ranks[rank] for rank in np.flatnonzero(is_tied) if rank != late]
    return _with_cause(ranks, late, round(lateness_us[late], 3), times), tied


def _lateness_us(groups: list[list[int]], waiting_us: Samples, step_us: float) -> dict[int, float]:
    """How much longer a typical other rank waits, for each rank that waits least in a group.

    It must be notable in nearly every step. A rank that is late in several groups gets the most.
    """
    least_us = max(_NOTABLE_LATENESS * step_us, _NOTABLE_LATENESS_US)
    lateness_us: dict[int, float] = {}
    for group in groups:
        of_group_us = waiting_us[group]
        late = int(of_group_us.sum(axis=1).argmin())
        late_us = np.median(np.delete(of_group_us, late, axis=0), axis=0) - of_group_us[late]
        if np.mean(late_us >= least_us) >= _STEPS_TO_BE_LATE_IN:
            total_us = float(late_us.sum())
            lateness_us[group[late]] = max(total_us, lateness_us.get(group[late], total_us))
    return lateness_us


def _with_cause(
    ranks: list[int], late: int, total_us: float, times: dict[WorkClock, RankTimes]
) -> Straggler:
    for clock in ("device", "host"):  # a host that waits for a slow kernel is late as well
        if of_clock := times.get(clock):
            table_us = np.nan_to_num(of_clock.time_us[of_clock.candidates])
            excess_us = table_us[:, late] - np.median(np.delete(table_us, late, axis=1), axis=1)
            if excess_us.max() >= _PART_TO_EXPLAIN * total_us:
                row = int(of_clock.candidates[excess_us.argmax()])
                name = of_clock.names[row]
                module, outside = (None, name) if row in OUTSIDE_NAMES else (name, None)
                return Straggler(
                    ranks[late], module, outside, total_us, round(float(excess_us.max()), 3)
                )
    return Straggler(ranks[late], None, None, total_us, None)


def extra_compute_us(
    straggler: Straggler | None, ranks: list[int], compute_us: Samples
) -> float | None:
    """How much longer it computes than a typical other rank, if that explains its lateness."""
    if straggler is None:
        return None
    late, by_rank_us = ranks.index(straggler.rank), compute_us.sum(axis=1)
    extra_us = float(by_rank_us[late] - np.median(np.delete(by_rank_us, late)))
    return extra_us if extra_us >= _PART_TO_EXPLAIN * straggler.late_us else None


def heat_map(times: RankTimes, module: str | None) -> list[HeatRow]:
    """The rows that differ most between ranks, of those at or below the module."""
    rows = times.rows_of(module)
    table_us = times.time_us[rows]
    median_us = np.nanmedian(table_us, axis=1)
    spent_us = np.nan_to_num(table_us)  # a layer that only one stage has is a difference too
    spread_us = np.abs(spent_us - np.median(spent_us, axis=1, keepdims=True)).max(axis=1)
    wanted = [
        row
        for row in np.lexsort((-median_us, -spread_us)).tolist()
        if median_us[row] or spread_us[row]
    ]
    return [_heat_row(times.names[rows[row]], table_us[row]) for row in wanted[:_HEAT_MAP_ROWS]]


def selected_sum(times: RankTimes, module: str | None) -> HeatRow | None:
    if not module or not (rows := times.rows_of(module)):
        return None
    table_us = times.time_us[rows]
    has_none = np.isnan(table_us).all(axis=0)
    return _heat_row(module, np.where(has_none, np.nan, np.nansum(table_us, axis=0)))


def _heat_row(name: str, by_rank_us: Samples) -> HeatRow:
    self_us = [None if np.isnan(time_us) else time_us for time_us in by_rank_us.round(1).tolist()]
    return HeatRow(name, round(float(np.nanmedian(by_rank_us)), 1), self_us)
