"""The ungrouped calls in the order they began."""

from collections.abc import Iterator
from typing import Any

import msgspec
import numpy as np

from tb_modtime.analysis.events import Events
from tb_modtime.analysis.names import short_name
from tb_modtime.analysis.operators import KIND_NAMES, CallTimes, KindChoice, of_kinds
from tb_modtime.analysis.selection import PHASE_NAMES, Result, Selected, Selection
from tb_modtime.trace.columns import Ints, Role

DEFAULT_KINDS = "operator,range,optimizer,dataloader"


class CallRow(msgspec.Struct, frozen=True, gc=False):
    name: str
    short_name: str
    kind: str
    depth: int  # how many of the listed calls it is inside
    thread: str  # or the stream
    step: int
    module: str  # or an outside row
    phase: str | None
    start_us: float  # from the trace's first event
    end_us: float
    host_us: float
    host_self_us: float
    device_us: float | None
    device_self_us: float | None
    shapes: list[Any] | None


class CallList(Result, frozen=True):
    count: int  # on all pages
    offset: int
    calls: list[CallRow]


def call_list(
    events: Events,
    selection: Selection,
    kinds: KindChoice = DEFAULT_KINDS,
    offset: int = 0,
    limit: int | None = None,
) -> CallList:
    """A device event follows its launch, whenever it ran. The steps themselves are not listed."""
    selected, held = events.select(selection)
    calls = events.calls
    listed = held & of_kinds(events, kinds) & (events.role != Role.STEP)
    rows = np.flatnonzero(listed)
    is_launched = calls.is_device[rows] & (calls.parent[rows] >= 0)
    began_ns = events.start_ns(np.where(is_launched, calls.parent[rows], rows))
    page = rows[np.argsort(began_ns, kind="stable")][offset:][:limit]
    described = describe_calls(
        events, selected, CallTimes(events, held), page, calls.depths(listed)[page]
    )
    return CallList(**selected.header(), count=len(rows), offset=offset, calls=list(described))


def describe_calls(
    events: Events, selected: Selected, times: CallTimes, rows: Ints, depth: Ints
) -> Iterator[CallRow]:
    calls, trace = events.calls, events.trace
    labels = (
        *(events.name[rows], calls.kind[rows], depth, trace.spans.thread[calls.span[rows]]),
        *(calls.step[rows], calls.owner[rows], calls.phase[rows], events.detail(rows)),
    )
    columns = (times.host, times.host_self, times.device, times.device_self)
    figures = np.column_stack(
        [events.start_ns(rows), events.end_ns(rows), *(column[rows] for column in columns)]
    )
    for label, figure in zip(np.column_stack(labels).tolist(), figures.tolist(), strict=True):
        name, kind, level, thread, step, owner, phase, detail = label
        start_ns, end_ns, host_ns, host_self_ns, device_ns, device_self_ns = figure
        yield CallRow(
            name=events.names[name],
            short_name=short_name(events.names[name]),
            kind=KIND_NAMES[kind],
            depth=level,
            thread=trace.threads[thread][1],
            step=events.summary.steps[step].number,
            module=selected.owner_name(owner),
            phase=PHASE_NAMES[phase],
            start_us=start_ns / 1000,
            end_us=end_ns / 1000,
            host_us=host_ns / 1000,
            host_self_us=host_self_ns / 1000,
            device_us=selected.device_us(device_ns),
            device_self_us=selected.device_us(device_self_ns),
            shapes=trace.details[detail].shapes,
        )
