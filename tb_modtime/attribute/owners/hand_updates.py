"""Finds the updates of a script that changes its parameters without torch.optim.

An update follows a backward pass, before the next module call, batch or step. It lasts from the
first operator there to the last one that writes in place. Reading a value, as `.item()` does, or a
collective may wait for long, so these interrupt it: the same rule holds before and after them.

Such a step ends with an update, so its last backward pass has one. An earlier pass has one only if
there is a write for each of its gradients, which tells an update from `total += loss`.
"""

import re
from typing import NamedTuple

import numpy as np

from tb_modtime.attribute.owners.scopes import Scopes
from tb_modtime.attribute.time.intervals import Axis, Cover, Nesting
from tb_modtime.attribute.time.steps import find_steps
from tb_modtime.model.arrays import Groups, distinct, take
from tb_modtime.model.measurements import Phase
from tb_modtime.trace.columns import MISSING, Category, Ints, Mask, Role, Trace

# These end in an underscore too, but change no value or draw random ones, as for the next batch.
_NO_UPDATE = "detach|requires_grad|(un)?squeeze|t|transpose|resize|random|uniform|normal|bernoulli"
_WRITES = re.compile(rf"::(?!({_NO_UPDATE})_\Z)\w*[^_]_\Z")
_WRITES_MANY = re.compile(r"::_(foreach|fused)_\w+_\Z")
_READS = re.compile(r"\Aaten::(item|is_nonzero|_local_scalar_dense)\Z")
_HAVE_OTHER_OWNERS = (Role.DATA_LOADING, Role.GRADIENT_SYNC, Role.COLLECTIVE_CALL)


class HandUpdates(NamedTuple):
    """Positions on the axis. An update that was interrupted has several stretches."""

    start: Ints  # of each stretch
    end: Ints
    first_start: Ints  # of each update


def find_hand_updates(trace: Trace, axis: Axis, scopes: Scopes) -> HandUpdates:
    """None unless the recorder knew that the script updates by hand."""
    if not trace.found_steps.are_updated_by_hand:
        return HandUpdates(*(np.zeros(0, np.int64) for _ in HandUpdates._fields))
    spans, steps = trace.spans, find_steps(trace)
    is_on_thread = spans.thread == steps.thread
    operators = _outermost(axis, np.flatnonzero(is_on_thread & _is_plain_operator(trace)))
    others = np.flatnonzero(is_on_thread & np.isin(spans.role, _HAVE_OTHER_OWNERS))
    is_free = ~Cover(axis.start[others], axis.end[others]).contains(axis.start[operators])
    operators = operators[is_free & (scopes.nesting.innermost(axis.start[operators]) == MISSING)]

    # Nodes may run on another thread, so all that follows is in time.
    calls = scopes.span[(scopes.phase == Phase.FORWARD) & is_on_thread[scopes.span]]
    moves_on = np.append(calls, others[spans.role[others] == Role.DATA_LOADING])
    moves_on_ns = distinct(spans.start_ns[moves_on], steps.start_ns, steps.end_ns)
    node_ends_ns = np.sort(spans.end_ns[spans.with_role(Role.NODE, Role.ACCUMULATE_GRAD)])
    start_ns = spans.start_ns[operators]
    pass_end_ns = take(node_ends_ns, np.searchsorted(node_ends_ns, start_ns, "right") - 1)
    moved_on_ns = take(moves_on_ns, np.searchsorted(moves_on_ns, start_ns, "right") - 1)
    follows_pass = pass_end_ns > moved_on_ns
    operators, pass_end_ns, moved_on_ns = (
        column[follows_pass] for column in (operators, pass_end_ns, moved_on_ns)
    )

    accumulated_ns = np.sort(spans.end_ns[spans.with_role(Role.ACCUMULATE_GRAD)])
    gradients = np.searchsorted(accumulated_ns, pass_end_ns, "right")
    gradients -= np.searchsorted(accumulated_ns, moved_on_ns, "right")
    is_write = trace.is_named(operators, _WRITES)
    passes = Groups(pass_end_ns)
    writes = passes.sum(np.where(trace.is_named(operators, _WRITES_MANY), gradients, is_write))
    next_node_ns = np.append(node_ends_ns, axis.stride)[
        np.searchsorted(node_ends_ns, pass_end_ns, "right")
    ]
    is_last = next_node_ns > steps.end_ns[steps.window(pass_end_ns - 1)]
    has_update = is_last | ((gradients > 0) & (writes[passes.of_entry] >= gradients))

    is_read = trace.is_named(operators, _READS)
    interruptions_ns = np.sort(spans.start_ns[np.append(operators[is_read], others)])
    is_kept = has_update & ~is_read
    operators, is_write, pass_end_ns = operators[is_kept], is_write[is_kept], pass_end_ns[is_kept]
    stretches = Groups(
        pass_end_ns, np.searchsorted(interruptions_ns, spans.start_ns[operators], "right")
    )
    start = axis.start[operators[stretches.first]]
    end = stretches.most(np.where(is_write, axis.end[operators], 0))
    has_write = end > start
    start, end = start[has_write], end[has_write]
    return HandUpdates(start, end, start[Groups(pass_end_ns[stretches.first][has_write]).first])


def _is_plain_operator(trace: Trace) -> Mask:
    is_plain: Mask = (trace.spans.category == Category.OPERATOR) & (trace.spans.role == Role.NONE)
    return is_plain


def _outermost(axis: Axis, spans: Ints) -> Ints:
    """In the order of the axis."""
    nesting = Nesting(axis.start[spans], axis.end[spans])
    outermost: Ints = spans[nesting.order][nesting.parents() == MISSING]
    return outermost
