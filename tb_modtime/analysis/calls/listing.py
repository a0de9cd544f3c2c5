"""The ungrouped calls in the order they began."""

from collections.abc import Iterator
from typing import Any

import msgspec
import numpy as np

from tb_modtime.analysis.calls.names import short_name
from tb_modtime.analysis.calls.search import matches
from tb_modtime.analysis.calls.times import KIND_NAMES, CallTimes, KindName, has_kind
from tb_modtime.analysis.selection import Result
from tb_modtime.analysis.subject import SelectedCalls, Subject
from tb_modtime.model.measurements import PHASE_NAMES, PhaseName
from tb_modtime.notes.calls import other_kinds
from tb_modtime.notes.note import Note
from tb_modtime.options.calls import LISTED_KINDS, CallOptions
from tb_modtime.trace.columns import MISSING, Ints, Mask, Role


class CallRow(msgspec.Struct, frozen=True, gc=False):
    name: str
    short_name: str
    kind: KindName
    depth: int  # how many of the listed calls it is inside
    thread: str  # or the stream
    step: int
    module: str  # or an outside row
    phase: PhaseName | None
    start_us: float  # from the trace's first event
    end_us: float
    host_us: float
    host_self_us: float
    device_us: float | None
    device_self_us: float | None
    shapes: list[Any] | None
    call: int  # tells it from every other call of the trace


class CallList(Result, frozen=True):
    count: int  # on all pages
    offset: int
    calls: list[CallRow]


def call_list(subject: Subject, options: CallOptions) -> CallList:
    """A device event follows its launch, whenever it ran. The steps themselves are not listed."""
    traced = subject.in_trace()
    events, calls = traced.events, traced.calls
    is_found = traced.is_selected & (events.role != Role.STEP)
    is_found &= matches(events, options.search, events.name, calls.owner)
    is_listed = is_found & has_kind(traced, options.kinds)
    listed = np.flatnonzero(is_listed)
    is_launched = calls.is_device[listed] & (calls.parent[listed] != MISSING)
    began_ns = events.start_ns(np.where(is_launched, calls.parent[listed], listed))
    shown = listed[np.argsort(began_ns, kind="stable")][options.offset :][: options.limit or None]
    return CallList(
        **traced.selected.header(*([] if len(listed) else _why_empty(traced, is_found))),
        count=len(listed),
        offset=options.offset,
        calls=list(_call_rows(traced, shown, calls.depths(is_listed)[shown])),
    )


def _why_empty(traced: SelectedCalls, is_found: Mask) -> Iterator[Note]:
    """Says why the list is empty, if that is only because of the chosen kinds."""
    counts = np.bincount(traced.calls.kind[is_found], minlength=len(KIND_NAMES)).tolist()
    others: dict[str, int] = {
        kind: count for kind, count in zip(LISTED_KINDS, counts, strict=False) if count
    }
    if others:
        yield other_kinds(others)


def _call_rows(traced: SelectedCalls, shown: Ints, depths: Ints) -> Iterator[CallRow]:
    events, calls, selected, times = traced.events, traced.calls, traced.selected, CallTimes(traced)
    trace = events.trace
    labels = (
        *(events.name[shown], calls.kind[shown], depths, trace.spans.thread[calls.span[shown]]),
        *(calls.step[shown], calls.owner[shown], calls.phase[shown], events.detail(shown), shown),
    )
    columns = (times.host, times.host_self, times.device, times.device_self)
    figures = (events.start_ns(shown), events.end_ns(shown), *(column[shown] for column in columns))
    for label, figure in zip(
        np.column_stack(labels).tolist(), np.column_stack(figures).tolist(), strict=True
    ):
        name, kind, depth, thread, step, owner, phase, detail, call = label
        start_ns, end_ns, host_ns, host_self_ns, device_ns, device_self_ns = figure
        yield CallRow(
            name=events.names[name],
            short_name=short_name(events.names[name]),
            kind=KIND_NAMES[kind],
            depth=depth,
            thread=trace.threads[thread][1],
            step=events.summary.steps[step].number,
            module=selected.row_name(owner),
            phase=PHASE_NAMES[phase],
            start_us=start_ns / 1000,
            end_us=end_ns / 1000,
            host_us=host_ns / 1000,
            host_self_us=host_self_ns / 1000,
            device_us=selected.device_us(device_ns),
            device_self_us=selected.device_us(device_self_ns),
            shapes=trace.details[detail].shapes,
            call=call,
        )
