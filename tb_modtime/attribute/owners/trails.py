"""The ranges and functions that are open at each instant, as rows of the tree will have them."""

import re
from typing import NamedTuple

import numpy as np

from tb_modtime.attribute.owners.scopes import Scopes
from tb_modtime.attribute.time.intervals import Axis, Nesting
from tb_modtime.attribute.time.steps import Steps
from tb_modtime.model.arrays import Groups, follow_to_end, take
from tb_modtime.model.measurements import Phase
from tb_modtime.model.rows import RowKind
from tb_modtime.trace.columns import MISSING, Category, Ints, Mask, Role, Trace
from tb_modtime.trace.dialects import function_label

_DEEPEST_TRAIL = 48  # time further down counts for the range or function at this level
_FORWARD = re.compile(r"\): forward\Z")


class Label(NamedTuple):
    kind: RowKind
    name: str


def range_spans(trace: Trace) -> Ints:
    """Every `record_function` that does not stand for a row, such as a module, or for a step."""
    spans = trace.spans
    is_plain = np.isin(spans.role, (Role.NONE, Role.SHARDING))
    return np.flatnonzero((spans.category == Category.ANNOTATION) & is_plain)


class Trails:
    """A trail is the list of ranges and functions around an instant, outermost first.

    It begins anew in each module call and backward node. Equal trails have one number, and the
    empty one has 0.
    """

    def __init__(self, trace: Trace, axis: Axis, scopes: Scopes, steps: Steps) -> None:
        self._trace = trace
        self._last_span: list[int] = [MISSING]  # by trail: one of the spans that end it
        self._shorter: list[int] = [MISSING]  # by trail: the trail without that span
        labelled = np.append(range_spans(trace), _function_spans(trace, axis, steps))
        self.edges = np.append(axis.start[labelled], axis.end[labelled])
        self._nesting = Nesting(
            np.append(scopes.nesting.start, axis.start[labelled]) if len(labelled) else labelled,
            np.append(scopes.nesting.end, axis.end[labelled]) if len(labelled) else labelled,
        )
        span = np.append(np.full(len(scopes.span), MISSING), labelled)[self._nesting.order]
        is_call = np.append(scopes.phase != Phase.BACKWARD, np.zeros(len(labelled), bool))
        self._trail = self._number(span, is_call[self._nesting.order])

    @property
    def are_all_empty(self) -> bool:
        return not len(self.edges)

    def at(self, position: Ints) -> Ints:
        return take(self._trail, self._nesting.innermost(position), 0)

    def labels(self, trail: int) -> list[Label]:
        spans, labels = self._trace.spans, []
        while trail:
            span, trail = self._last_span[trail], self._shorter[trail]
            name = self._trace.names[spans.name[span]]
            is_function = spans.role[span] == Role.FUNCTION
            labels.append(
                Label("function", function_label(name)) if is_function else Label("range", name)
            )
        return labels[::-1]

    def _number(self, span: Ints, is_call: Mask) -> Ints:
        """The trail of each interval. `span` is MISSING for a scope, which may be a module call."""
        parent, itself = self._nesting.parents(), np.arange(len(span))
        is_scope = span == MISSING
        name = take(self._trace.spans.name, span)

        # A module's own `forward` would only repeat its row, and so would the decorators around it.
        is_forward = ~is_scope
        is_forward[is_forward] = self._trace.is_named(span[is_forward], _FORWARD)
        above = take(follow_to_end(np.where(is_scope | is_forward, itself, parent)), parent)
        begins_anew = is_scope | (is_forward & (above != MISSING) & is_call[above])

        # A function that calls itself has one row.
        is_recursion = ~begins_anew & (name == take(name, parent)) & ~begins_anew[parent]
        parent = take(follow_to_end(np.where(is_recursion, parent, itself)), parent)

        trail = np.where(begins_anew, 0, MISSING)
        pending = np.flatnonzero(~begins_anew & ~is_recursion)
        for _ in range(_DEEPEST_TRAIL if len(pending) else 0):
            shorter = take(trail, parent[pending], 0)
            is_ready = shorter != MISSING
            ready, shorter, pending = pending[is_ready], shorter[is_ready], pending[~is_ready]
            groups = Groups(shorter, name[ready])
            trail[ready] = len(self._shorter) + groups.of_entry
            self._shorter += shorter[groups.first].tolist()
            self._last_span += span[ready[groups.first]].tolist()
            if not len(pending):
                break
        return take(
            trail, follow_to_end(np.where(trail == MISSING, self._nesting.parents(), itself)), 0
        )


def _function_spans(trace: Trace, axis: Axis, steps: Steps) -> Ints:
    """Of the functions that are open during all steps, only the innermost: the training loop."""
    spans = trace.spans
    functions = spans.with_role(Role.FUNCTION)
    is_always_open = spans.start_ns[functions] <= steps.start_ns[0]
    is_always_open &= spans.end_ns[functions] >= steps.end_ns[-1]
    always_open = functions[is_always_open]
    nesting = Nesting(axis.start[always_open], axis.end[always_open])
    is_innermost = ~np.isin(np.arange(len(always_open)), nesting.parents())
    return np.append(functions[~is_always_open], always_open[nesting.order[is_innermost]])
