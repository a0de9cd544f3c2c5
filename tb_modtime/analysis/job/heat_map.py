"""The rows in which the ranks differ."""

import numpy as np

from tb_modtime.analysis.job.result import HeatRow
from tb_modtime.analysis.job.self_times import RankSelfTimes
from tb_modtime.analysis.steps import Samples

_HEAT_MAP_ROWS = 30


def heat_map(times: RankSelfTimes, module: str | None) -> list[HeatRow]:
    """The rows that differ most between ranks, of those at or below the module.

    A layer that only one stage has is a difference too.
    """
    rows = np.array(times.rows_of(module), np.int64)
    median_us, spread_us = times.medians_us(), times.spreads_us()
    rows = rows[(median_us[rows] > 0) | (spread_us[rows] > 0)]
    wanted = rows[np.lexsort((-median_us[rows], -spread_us[rows]))][:_HEAT_MAP_ROWS].tolist()
    return [_heat_row(times.names[row], times.key(row), times.sum_by_rank([row])) for row in wanted]


def selected_sum(times: RankSelfTimes, module: str | None) -> HeatRow | None:
    if not module or not (rows := times.rows_of(module)):
        return None
    return _heat_row(module, module, times.sum_by_rank(rows))


def _heat_row(name: str, key: str, by_rank_us: Samples) -> HeatRow:
    self_us = [None if np.isnan(time_us) else time_us for time_us in by_rank_us.round(1).tolist()]
    return HeatRow(name, round(float(np.nanmedian(by_rank_us)), 1), self_us, key)
