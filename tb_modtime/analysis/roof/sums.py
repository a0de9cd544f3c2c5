"""Compares each row's own work with the roof, from the summary."""

from typing import NamedTuple

import numpy as np

from tb_modtime.analysis.roof.roof import Floats, Limit, Roof
from tb_modtime.analysis.selection import Selected
from tb_modtime.model.measurements import Measurements, Phase
from tb_modtime.trace.columns import Ints


class RoofSums(NamedTuple):
    """Each is indexed by row and phase, and leaves out the rows below."""

    compute_bound_ns: Floats  # the least time of the operators with that bound, like the next
    memory_bound_ns: Floats
    formula_ns: Floats  # the measured time of both kinds
    without_formula_ns: Floats  # that of the other operators
    headroom_ns: Floats
    most_gain_ns: (
        Floats  # the same, if all other work on that clock, such as Python's, were free too
    )
    flops: Floats  # of the operators with a least time, like the next
    moved: Floats

    @property
    def least_ns(self) -> Floats:
        return self.compute_bound_ns + self.memory_bound_ns + self.without_formula_ns


def roof_sums(selected: Selected, roof: Roof) -> RoofSums:
    """The headroom is the time beyond operators' least time, up to the row's critical time.

    No summary tells which of a row's operators are critical, so a replay may gain less.
    """
    summary = selected.summary
    assert summary.loads
    loads = selected.narrow(summary.loads)
    time_ns = loads.time_ns[summary.work_clock]
    compute_ns, memory_ns = roof.times_ns(loads.flops, loads.amount, loads.precision)
    least_ns = np.maximum(compute_ns, memory_ns)
    # Beside a device, an operator without time ran on the host.
    has_roof = ~np.isnan(least_ns) & (time_ns > 0)
    is_compute_bound = compute_ns > memory_ns

    def of_those(column: Floats | Ints) -> Floats:
        return _table(selected, loads, np.where(has_roof, column, 0))

    excess_ns = of_those(np.maximum(time_ns - least_ns, 0))
    formula_ns, held_ns = of_those(time_ns), _held_ns(selected)
    work_ns = _table(selected, selected.times, selected.times.time_ns[summary.work_clock])
    return RoofSums(
        compute_bound_ns=of_those(least_ns * is_compute_bound),
        memory_bound_ns=of_those(least_ns * ~is_compute_bound),
        formula_ns=formula_ns,
        without_formula_ns=_table(selected, loads, time_ns * ~has_roof),
        headroom_ns=np.minimum(excess_ns, held_ns),
        most_gain_ns=np.minimum(excess_ns + np.maximum(work_ns - formula_ns, 0), held_ns),
        flops=of_those(loads.flops),
        moved=of_those(loads.amount),
    )


def bound_of(compute_bound: float, memory_bound: float) -> Limit:
    """Of several operators, given the least time of those with each bound."""
    return "compute" if compute_bound > memory_bound else "memory"


def _held_ns(selected: Selected) -> Floats:
    """The critical time of the device's work, or without one of the host's."""
    by_cause, has_device = selected.times.by_cause(), selected.summary.has_device
    held_ns = by_cause["compute"] + by_cause["copy"] if has_device else by_cause["host"]
    return _table(selected, selected.times, held_ns)


def _table(selected: Selected, entries: Measurements, column: Floats | Ints) -> Floats:
    cell, cells = entries.row * len(Phase) + entries.phase, len(selected.rows) * len(Phase)
    return np.bincount(cell, column, cells).astype(np.float64).reshape(-1, len(Phase))
