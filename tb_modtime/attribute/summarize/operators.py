"""Adds up the self times of operators and kernels by name."""

from collections.abc import Callable

import numpy as np

from tb_modtime.attribute.attribution import Attribution
from tb_modtime.attribute.calls.tree import CallKind, Calls
from tb_modtime.model.arrays import Groups
from tb_modtime.model.measurements import Clock
from tb_modtime.model.rows import Outside
from tb_modtime.model.summary import NamedTimesByRow, NamedTimesByStep, OperatorSums
from tb_modtime.trace.columns import Ints, Mask, Trace
from tb_modtime.trace.dialects import listed_name
from tb_modtime.trace.numbering import Numbering


def sum_operators(
    trace: Trace, calls: Calls, attribution: Attribution, is_kept: Callable[[Ints], Mask]
) -> OperatorSums:
    """Like the step time, they leave out work that was launched before recording."""
    kept = is_kept(calls.position) & (calls.owner != Outside.BEFORE_RECORDING)
    is_operator, is_device = kept & (calls.kind == CallKind.OPERATOR), kept & calls.is_device
    name, numbers = trace.spans.name[calls.span], Numbering()
    number_of = np.zeros(len(trace.names), np.int64)
    for used in np.flatnonzero(np.bincount(name[is_operator | is_device])):
        number_of[used] = numbers[listed_name(trace.names[used])]
    name = number_of[name]
    self_ns = {
        "host": calls.host_self_ns,
        "device": calls.device_self_ns(calls.device_ns),
        "critical": calls.device_self_ns(calls.critical_ns),
    }

    def group(is_counted: Mask, *keys: Ints) -> tuple[Ints, Ints, dict[Clock, Ints]]:
        """One call of each group, the number of its calls, and their time."""
        counted = np.flatnonzero(is_counted)
        groups = Groups(*(key[counted] for key in keys))
        time_ns = {clock: groups.sum(self_ns[clock][counted]) for clock in attribution.slices}
        return counted[groups.first], groups.count(), time_ns

    def by_step(is_counted: Mask) -> NamedTimesByStep:
        first, count, time_ns = group(is_counted, name, calls.step)
        return NamedTimesByStep(name[first], count, time_ns, calls.step[first])

    idle, phase = attribution.idle_steps, calls.phase.astype(np.int64)
    is_working = is_operator if idle.all() else is_operator & ~idle[calls.step]
    first, count, time_ns = group(is_working, calls.owner, phase, name)
    return OperatorSums(
        names=list(numbers),
        by_row=NamedTimesByRow(name[first], count, time_ns, calls.owner[first], phase[first]),
        operators=by_step(is_operator),
        kernels=by_step(is_device),
    )
