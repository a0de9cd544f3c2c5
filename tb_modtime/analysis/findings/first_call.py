"""The rule that looks for one-off work in the first call of an operator or a module."""

from collections.abc import Iterator
from math import prod

import numpy as np

from tb_modtime.analysis.calls.names import short_name
from tb_modtime.analysis.findings.evidence import (
    SlowFirstCall,
)
from tb_modtime.analysis.findings.of_steps import LARGER_INPUTS, NOTABLE_NS, NOTABLE_SHARE
from tb_modtime.analysis.findings.problem import Problem, Suspect
from tb_modtime.analysis.findings.recurrence import may_come_back
from tb_modtime.analysis.places import owner_as_holder
from tb_modtime.analysis.subject import SelectedCalls
from tb_modtime.analysis.whatif.replay import faster_during
from tb_modtime.attribute.calls.tree import CallKind
from tb_modtime.attribute.events import Events
from tb_modtime.attribute.time.intervals import Cover
from tb_modtime.model.arrays import Groups
from tb_modtime.model.rows import Outside
from tb_modtime.trace.columns import MISSING, Ints, Mask, Role

_SLOW_CALL_RATIO = 10


def slow_first_call(traced: SelectedCalls) -> Iterator[Suspect]:
    """A first call with larger inputs than the later ones, such as a prefill, does not count."""
    events, selected, calls = traced.events, traced.selected, traced.calls
    waits = events.role == Role.SYNCHRONIZE
    waits[calls.parent[(events.role == Role.COPY) & (calls.parent != MISSING)]] = True
    host_ns = calls.totals(np.where(waits, 0, calls.host_self_ns))
    candidates = np.flatnonzero(np.isin(calls.kind, (CallKind.OPERATOR, CallKind.MODULE)))
    least_ns = max(NOTABLE_NS, NOTABLE_SHARE * selected.step_ns.sum())
    candidates = candidates[
        np.isin(events.name[candidates], events.name[candidates[host_ns[candidates] >= least_ns]])
    ]
    if not len(candidates):
        return
    candidates = candidates[np.argsort(events.start_ns(candidates), kind="stable")]
    shaped = events.first_with_tensor(candidates)
    shape = np.where(shaped == MISSING, MISSING, events.shapes[1][events.detail(shaped)])
    # With a device, the host's time does not depend on the size of the inputs.
    groups = Groups(events.name[candidates], np.where(selected.summary.has_device, 0, shape))
    first = candidates[groups.first]
    is_later = candidates != first[groups.of_entry]

    def most_later(amount: Ints) -> Ints:
        return groups.most(np.where(is_later, amount[candidates], 0))

    def count_later(is_counted: Mask) -> Ints:
        return groups.sum((is_later & is_counted).astype(np.int64))

    # Without shapes, the device's work is the best sign of the inputs' size.
    size = _mean_elements(events) if events.shapes[0] else calls.totals(calls.device_ns)
    is_size_known, is_larger = size[first] > 0, size[first] > LARGER_INPUTS * most_later(size)
    if events.shapes[0]:
        first_shaped = shaped[groups.first][groups.of_entry]
        is_larger |= count_later(~_has_a_larger_input(events, first_shaped, shaped)) == 0
    # A first call of unknown size counts only if it seems to have been repeated: by the same
    # module, and for an operator in another step.
    is_in_later_step = calls.step[candidates] != calls.step[first][groups.of_entry]
    seems_repeated = (calls.kind[candidates] == CallKind.MODULE) | is_in_later_step
    seems_repeated &= calls.owner[candidates] == calls.owner[first][groups.of_entry]
    is_repeated = np.where(is_size_known, groups.count() > 1, count_later(seems_repeated) > 1)

    later_ns = most_later(host_ns)
    excess_ns = host_ns[first] - later_ns
    is_slow = traced.is_selected[first] & is_repeated & ~is_larger
    is_slow &= (host_ns[first] >= _SLOW_CALL_RATIO * later_ns) & (excess_ns >= least_ns)
    if not is_slow.any():
        return
    # The calls around a slow one are slow too. The shortest that explains most of it is the cause.
    suspects = np.flatnonzero(is_slow & (2 * excess_ns >= excess_ns[is_slow].max()))
    group = suspects[np.lexsort((-first[suspects], host_ns[first[suspects]]))[0]]
    call, later = first[group], int(groups.count()[group]) - 1
    place = selected.row_name(calls.owner[call])
    name = place if calls.kind[call] == CallKind.MODULE else short_name(events.name_of(call))
    step = events.summary.steps[calls.step[call]].number
    is_loading = selected.rows.owner[calls.owner[call]] == Outside.DATA_LOADING
    problem = Problem(
        code="slow_first_call",
        evidence=SlowFirstCall(
            name=name,
            first_us=int(host_ns[call]) / 1000,
            later_calls=later,
            longest_later_us=int(later_ns[group]) / 1000,
            is_size_known=bool(is_size_known[group]),
        ),
        cost_us=int(excess_ns[group]) / 1000,
        recurs=False,
        holder=owner_as_holder(selected, calls.owner[call], "host"),
        example_us=events.time_range_us(call),
        delayed_steps=[step] if len(selected.step_indices) > 1 else [],
        may_come_back=bool(is_loading) or may_come_back(selected, [step]),
    )
    during = Cover(events.start_ns(first[[group]]), events.end_ns(first[[group]]))
    factor = host_ns[call] / later_ns[group] if later_ns[group] else np.inf
    change = faster_during(events.attribution.graph, during, factor)
    yield Suspect(problem, lambda _: change, stands_without_gain=True)


def _has_a_larger_input(events: Events, call: Ints, other: Ints) -> Mask:
    """Compares input by input, as in a sum the weights would hide a longer sequence."""

    def sizes(detail: int) -> list[int]:
        shapes = events.trace.details[detail].shapes
        return list(map(_elements, shapes)) if isinstance(shapes, list) else []

    details = events.detail(call), events.detail(other)
    pairs = Groups(*details)
    is_larger = [
        any(a > LARGER_INPUTS * b for a, b in zip(sizes(one), sizes(two), strict=False))
        for one, two in zip(*(column[pairs.first].tolist() for column in details), strict=True)
    ]
    has_larger: Mask = np.array(is_larger)[pairs.of_entry] & (call != MISSING) & (other != MISSING)
    return has_larger


def _elements(shape: object) -> int:
    if not isinstance(shape, list) or not shape:
        return 0
    if all(isinstance(side, int) for side in shape):
        return min(abs(prod(shape)), 1 << 40)
    return sum(map(_elements, shape))  # a list of tensors


def _mean_elements(events: Events) -> Ints:
    """For each call, the mean number of input elements of the operators at or below it."""
    by_detail = np.array([_elements(detail.shapes) for detail in events.trace.details], np.int64)
    own = by_detail[events.trace.spans.detail[events.calls.span]]
    operators = events.calls.totals((own > 0).astype(np.int64))
    return events.calls.totals(own) // np.maximum(operators, 1)
