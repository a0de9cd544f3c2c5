"""Gives each operator its FLOPs, from its recorded arguments."""

from dataclasses import dataclass

import numpy as np

from tb_modtime.attribute.attribution import Attribution
from tb_modtime.attribute.frameworks.recompute import SAVES_A_TENSOR
from tb_modtime.attribute.owners.scopes import compiling
from tb_modtime.attribute.time.intervals import Cover, Nesting
from tb_modtime.model.arrays import Groups, follow_to_end, levels_below_roots, sum_by, take
from tb_modtime.model.measurements import Phase
from tb_modtime.trace.columns import MISSING, Category, Columns, Ints, Mask, Role, Trace
from tb_modtime.trace.formulas import flops_of, has_flops, may_state_flops


def have_flops(trace: Trace) -> Mask:
    """Matrix products, convolutions and attention by their names, and what states its FLOPs."""
    by_name = np.array(list(map(has_flops, trace.names)), bool)
    may_state = np.array(list(map(may_state_flops, trace.names)), bool)
    states = np.array([bool(detail.stated_flops) for detail in trace.details], bool)
    name = trace.spans.name
    found: Mask = by_name[name] | (may_state[name] & states[trace.spans.detail])
    return found


@dataclass(frozen=True)
class CountedOperators(Columns):
    """The operators that have FLOPs. None is inside another, so work counts once."""

    owner: Ints
    phase: Ints
    step: Ints
    position: Ints
    amount: Ints  # MISSING where the trace lacks an argument
    host_ns: Ints
    device_ns: Ints


def has_shapes(trace: Trace) -> bool:
    """Without them nothing is counted."""
    if any(detail.shapes is not None for detail in trace.details):
        return True
    has_operators = bool((trace.spans.category == Category.OPERATOR).any())
    return has_operators and "record_shapes" in trace.environment.options


def while_running(trace: Trace, attribution: Attribution, span: Ints) -> Ints:
    """Leaves out what is called while compiling or capturing a graph, as it is no model's work."""
    captures = np.array([(each.start_ns, each.end_ns) for each in attribution.captures], np.int64)
    capturing = Cover(*captures.reshape(-1, 2).T)
    span = span[~compiling(trace, attribution.axis).contains(attribution.axis.start[span])]
    return span[~capturing.contains(trace.spans.start_ns[span])]


def count_flops(trace: Trace, attribution: Attribution) -> CountedOperators:
    """A graph replay hides its operators, so its amount is unknown."""
    spans, axis = trace.spans, attribution.axis
    is_counted = have_flops(trace) & (spans.category == Category.OPERATOR)
    span = np.flatnonzero(is_counted | (spans.role == Role.GRAPH_LAUNCH))
    span = while_running(trace, attribution, span)
    nesting = Nesting(axis.start[span], axis.end[span])
    span, parent = span[nesting.order], nesting.parents()
    own = np.where(were_abandoned(trace, attribution, span), 0, _by_formula(trace, span))
    amount = _with_inner_amounts(own, spans.name[span], parent)

    outermost = follow_to_end(np.where(parent == MISSING, np.arange(len(span)), parent))
    launched_in = take(outermost, nesting.innermost(take(axis.start, attribution.launches.call)))
    inside = launched_in != MISSING
    device_ns = sum_by(launched_in[inside], attribution.device.length_ns[inside], len(span))
    top = parent == MISSING
    start, end = nesting.start[top], nesting.end[top]
    owner, phase = attribution.locator.locate(start, np.zeros(len(start), bool))
    step = attribution.steps.nearest(axis.time_ns(start))
    counted = (owner, phase, step, start, amount[top], end - start, device_ns[top])
    return CountedOperators(*map(np.append, counted, _replayed_layers(trace, attribution)))


def _replayed_layers(trace: Trace, attribution: Attribution) -> tuple[Ints, ...]:
    """An unknown count for each row and phase that a replay gave kernels to, besides its own.

    The operators of the capture are no help, as one for another batch size may match as well.
    """
    device, replays = attribution.device, trace.spans.with_role(Role.GRAPH_LAUNCH)
    events = np.flatnonzero(np.isin(attribution.launches.call, replays))
    owner, position = attribution.rows.owner[device.row[events]], device.position[events]
    phase = device.phase[events]
    launcher, own_phase = attribution.locator.locate(position, np.zeros(len(events), bool))
    is_moved = (owner != launcher) | ((phase != own_phase) & (phase != Phase.COMMUNICATION))
    keys = [column[is_moved] for column in (owner, phase, device.step[events], position)]
    first = Groups(*keys).first
    zeros = np.zeros_like(first)
    return (*(column[first] for column in keys), zeros + MISSING, zeros, zeros)


def _by_formula(trace: Trace, span: Ints) -> Ints:
    """The formula runs once for each distinct name and arguments."""
    name, detail = trace.spans.name[span], trace.spans.detail[span].astype(np.int64)
    groups = Groups(name, detail)
    amounts = (
        flops_of(trace.names[name[first]], trace.details[detail[first]]) for first in groups.first
    )
    by_group = np.array([MISSING if amount is None else amount for amount in amounts], np.int64)
    return by_group[groups.of_entry]


def were_abandoned(trace: Trace, attribution: Attribution, span: Ints) -> Mask:
    """Which operators have a span, but did not run because checkpointing stopped recomputing.

    Checkpointing stops once it has the last tensor that it needs, which is some operator's input.
    That operator's span holds only the saving of its inputs, and autograd is off after it.
    """
    spans, axis = trace.spans, attribution.axis
    recomputes: Mask = spans.sequence[span] >= 0
    start = axis.start[span[recomputes]]
    _, phase = attribution.locator.locate(start, np.zeros(len(start), bool))
    recomputes[recomputes] = np.isin(phase, (Phase.RECOMPUTE, Phase.BACKWARD))
    if not recomputes.any():
        return recomputes
    calls = np.flatnonzero(np.isin(spans.category, (Category.OPERATOR, Category.RUNTIME)))
    calls = calls[np.argsort(axis.start[calls], kind="stable")]
    first = np.searchsorted(axis.start[calls], axis.start[span], "right")
    after = np.searchsorted(axis.start[calls], axis.end[span], "left")
    work = np.append(0, np.cumsum(~trace.is_named(calls, SAVES_A_TENSOR)))
    goes_on = np.append((spans.sequence[calls] >= 0) & (spans.forward_thread[calls] <= 0), False)
    abandoned: Mask = recomputes & (after > first) & (work[after] == work[first]) & ~goes_on[after]
    return abandoned


def _with_inner_amounts(own: Ints, name: Ints, parent: Ints) -> Ints:
    """What is inside an operator is its own work again, with two exceptions.

    A tensor subclass shows its logical shapes outside and the real ones inside, under one name.
    Under `vmap` the outer shapes lack the batch, so the inner count is the larger.
    """
    amount, inner, is_repeated = own.copy(), np.zeros(len(own)), np.zeros(len(own), bool)
    has_parents_name = name == take(name, parent)
    for level in reversed(levels_below_roots(parent)):
        above, counted = parent[level], amount[level]
        np.add.at(inner, above, np.maximum(counted, 0))
        is_repeated[above[has_parents_name[level] & (counted >= 0)]] = True
        above = above[is_repeated[above] | (inner[above] > np.maximum(own[above], 0))]
        amount[above] = inner[above]
    return amount
