"""Adds up each counter by row, phase and step."""

from collections.abc import Callable

import numpy as np

from tb_modtime.attribute.attribution import Attribution
from tb_modtime.attribute.calls.counting import CountedOperators, count_flops
from tb_modtime.attribute.calls.loads import Operators, spans_without_formula
from tb_modtime.attribute.time.intervals import Cover, overlaps
from tb_modtime.model.arrays import Groups, sum_by
from tb_modtime.model.counters import CounterName, Counts, Loads
from tb_modtime.model.measurements import Clock, WorkClock
from tb_modtime.trace.columns import MISSING, Ints, Mask, Trace


def sum_counters(
    trace: Trace, attribution: Attribution, operators: Operators, is_kept: Callable[[Ints], Mask]
) -> dict[CounterName, Counts]:
    has_device = "device" in attribution.slices
    return {
        "flops": _sums(count_flops(trace, attribution), is_kept, has_device),
        "bytes": _loads(trace, attribution, operators, is_kept),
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


def _loads(
    trace: Trace, attribution: Attribution, operators: Operators, is_kept: Callable[[Ints], Mask]
) -> Loads:
    """Its times are the device's, if there is one. The other clock's would only add entries."""
    clock: WorkClock = "device" if "device" in attribution.slices else "host"
    slices = attribution.slices[clock]
    rest_ns = _time_without_formula(trace, attribution, operators)
    rest = np.flatnonzero((rest_ns > 0) & is_kept(slices.position))
    kept = np.flatnonzero(is_kept(operators.start))

    def column(of_operators: Ints, of_slices: Ints | None = None) -> Ints:
        return np.append(
            of_operators[kept], np.zeros_like(rest) if of_slices is None else of_slices[rest]
        )

    row = column(operators.owner, attribution.rows.owner[slices.row])
    phase, step = column(operators.phase, slices.phase), column(operators.step, slices.step)
    time_ns = column(operators.time_ns(clock), rest_ns)
    moved, flops = column(operators.moved), column(operators.flops)
    precision = np.where(flops > 0, column(operators.precision), 0)
    kind = np.where((moved > 0) | (flops > 0), column(operators.kind), MISSING)
    groups = Groups(row, phase, step, kind, precision, np.sign(time_ns))
    return Loads(
        row=row[groups.first],
        phase=phase[groups.first],
        step=step[groups.first],
        amount=groups.sum(moved),
        unknown=groups.sum(column(operators.is_unknown.astype(np.int64))),
        time_ns={clock: groups.sum(time_ns)},
        flops=groups.sum(flops),
        precision=precision[groups.first],
    )


def _time_without_formula(trace: Trace, attribution: Attribution, operators: Operators) -> Ints:
    """For each slice of the device, or else of the host, its time in other operators than these."""
    if "device" in attribution.slices:
        return np.where(operators.of_event == MISSING, attribution.device.length_ns, 0)
    axis, host, span = attribution.axis, attribution.host, spans_without_formula(trace)
    others = Cover(axis.start[span], axis.end[span])
    host_slice, other, length_ns = overlaps(
        host.position, host.position + host.length_ns, others.start, others.end
    )
    start = np.maximum(host.position[host_slice], others.start[other])
    length_ns -= Cover(operators.start, operators.end).overlap(start, start + length_ns)
    return sum_by(host_slice, length_ns, len(host.position))
