"""The calls of some modules as a checkpoint would see them: what it repeats, and when.

A checkpoint repeats its call when the last node that saved a tensor begins. It stops as soon as it
has that node's tensors:

    forward     start [ norm  up  act |stop  down  add ] end
    backward    [ add ] [ down: the saver, which first repeats from start to stop ] [ act ] ...
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tb_modtime.attribute.events import Events
from tb_modtime.model.arrays import take
from tb_modtime.trace.columns import MISSING, Ints, Role
from tb_modtime.trace.memory_table import CallEnded


@dataclass(frozen=True)
class RepeatableCalls:
    """Those that saved a tensor and have a backward, in order. Places are on the axis."""

    module: Ints  # index into the modules that were asked for
    notes: list[CallEnded]
    start: Ints
    stop: Ints
    end: Ints
    saver_start: Ints
    saver_end: Ints
    backward_end_ns: Ints

    def at(self, position: Ints) -> Ints:
        """The call around each position, or MISSING."""
        return _interval_at(self.start, self.end, position)


def noted_calls(events: Events) -> tuple[Ints, list[CallEnded]]:
    """The scope and the note of each module call that autograd followed, in the scopes' order."""
    trace, axis, scopes = events.trace, events.attribution.axis, events.attribution.scopes
    notes = trace.memory_table.notes if trace.memory_table else []
    scope = scopes.nesting.innermost(axis.position(trace.marks.thread, trace.marks.start_ns))
    is_call = np.append(scopes.is_forward_call, False)[scope].tolist()
    by_scope = {
        each: note
        for each, note, counts in zip(scope.tolist(), notes, is_call, strict=False)
        if counts and isinstance(note, CallEnded)
    }
    ordered = sorted(by_scope)
    return np.array(ordered, np.int64), [by_scope[each] for each in ordered]


def repeatable_calls(events: Events, modules: Sequence[int]) -> RepeatableCalls:
    """`modules` are rows, none of them below another."""
    axis, scopes, spans = events.attribution.axis, events.attribution.scopes, events.trace.spans
    nesting, index_of_row = scopes.nesting, np.full(len(events.summary.rows), MISSING)
    index_of_row[list(modules)] = np.arange(len(modules))
    scope, notes = noted_calls(events)
    last_saver = np.array([MISSING if n.last_saver is None else n.last_saver for n in notes], int)
    kept = np.flatnonzero((index_of_row[scopes.owner[scope]] != MISSING) & (last_saver != MISSING))
    reach = np.maximum.accumulate(nesting.end[scope[kept]])
    kept = kept[nesting.start[scope[kept]] >= np.append(0, reach[:-1])]  # not in a recursion
    start, end = nesting.start[scope[kept]], nesting.end[scope[kept]]

    nodes = np.flatnonzero((scopes.role == Role.NODE) & (scopes.creator != MISSING))
    call = _interval_at(start, end, axis.start[scopes.creator[nodes]])
    nodes, call = nodes[call != MISSING], call[call != MISSING]
    backward_end_ns = np.zeros(len(kept), np.int64)
    np.maximum.at(backward_end_ns, call, axis.time_ns(nesting.end[nodes]))
    # If backward does not pass through that saver, the call's first node stands in for it.
    is_saver = spans.sequence[scopes.span[nodes]] == last_saver[kept][call]
    order = np.lexsort((axis.time_ns(nesting.start[nodes]), ~is_saver, call))
    first = order[np.diff(call[order], prepend=MISSING) != 0]
    call, saver, is_saver = call[first], nodes[first], is_saver[first]

    notes = [notes[each] for each in kept[call].tolist()]
    creator = scopes.creator[saver]
    saves_result = np.array([note.saves_result for note in notes], bool)
    stop = np.where(saves_result, axis.end[creator], axis.start[creator])
    return RepeatableCalls(
        module=index_of_row[scopes.owner[scope[kept[call]]]],
        notes=notes,
        start=start[call],
        stop=np.where(is_saver, stop, end[call]),
        end=end[call],
        saver_start=nesting.start[saver],
        saver_end=nesting.end[saver],
        backward_end_ns=backward_end_ns[call],
    )


def _interval_at(start: Ints, end: Ints, position: Ints) -> Ints:
    latest = np.searchsorted(start, position, "right") - 1
    return np.where(position < take(end, latest), latest, MISSING)
