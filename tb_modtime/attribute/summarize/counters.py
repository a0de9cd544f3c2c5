"""Adds up each counter by row, phase and step."""

from collections.abc import Callable

import numpy as np

from tb_modtime.attribute.attribution import Attribution
from tb_modtime.attribute.calls.counting import CountedOperators, count_operators, has_shapes
from tb_modtime.model.arrays import Groups
from tb_modtime.model.counters import COUNTERS, CounterName, Counts
from tb_modtime.model.measurements import Clock
from tb_modtime.trace.columns import MISSING, Ints, Mask, Trace


def sum_counters(
    trace: Trace, attribution: Attribution, is_kept: Callable[[Ints], Mask]
) -> dict[CounterName, Counts]:
    if not has_shapes(trace):
        return {}
    has_device = "device" in attribution.slices
    return {
        name: _sums(count_operators(trace, attribution, name), is_kept, has_device)
        for name in COUNTERS
    }


def _sums(counted: CountedOperators, is_kept: Callable[[Ints], Mask], has_device: bool) -> Counts:
    kept = np.flatnonzero(is_kept(counted.position))
    groups = Groups(counted.owner[kept], counted.phase[kept], counted.step[kept])
    first, is_unknown = kept[groups.first], counted.amount[kept] == MISSING
    time_ns: dict[Clock, Ints] = {"host": counted.host_ns}
    if has_device:
        time_ns["device"] = counted.device_ns
    return Counts(
        row=counted.owner[first],
        phase=counted.phase[first],
        step=counted.step[first],
        amount=groups.sum(np.where(is_unknown, 0, counted.amount[kept])),
        unknown=groups.sum(is_unknown.astype(np.int64)),
        time_ns={clock: groups.sum(column[kept]) for clock, column in time_ns.items()},
    )
