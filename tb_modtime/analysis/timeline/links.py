"""One box of the timeline, with its launch or the device events that it launched."""

from typing import Any

import msgspec
import numpy as np

from tb_modtime.analysis.calls.names import short_name
from tb_modtime.analysis.selection import row_key
from tb_modtime.analysis.subject import Subject
from tb_modtime.analysis.timeline.lanes import Boxes, lanes_of
from tb_modtime.attribute.events import Events
from tb_modtime.errors import ModtimeError
from tb_modtime.model.measurements import PHASE_NAMES, PhaseName
from tb_modtime.options.timeline import LinkOptions
from tb_modtime.trace.columns import MISSING

_MOST_LINKS = 200


class Link(msgspec.Struct, frozen=True):
    call: int  # -1 for the span of a module
    label: str
    lane: int  # -1 for a call that is too deep to be drawn
    start_us: float
    end_us: float


class CallLinks(msgspec.Struct, frozen=True):
    itself: Link
    name: str
    module: str  # what selects the owner
    phase: PhaseName | None
    shapes: list[Any] | None = None
    launch: Link | None = None  # of a device event
    operator: str | None = None  # around that launch
    launched: list[Link] = []  # the first device events below a host call
    launched_count: int = 0


def link_to_call(events: Events, call: int) -> Link:
    label, lane = short_name(events.name_of(call)), int(lanes_of(events).lane_of_call[call])
    return Link(int(call), label, lane, *events.time_range_us(call))


def link_to_box(events: Events, box: int) -> Link:
    boxes = lanes_of(events).boxes
    if boxes.call[box] != MISSING:
        return link_to_call(events, boxes.call[box])
    span_us = (int(boxes.start_ns[box]) / 1000, int(boxes.end_ns[box]) / 1000)
    return Link(MISSING, events.summary.rows[boxes.owner[box]].name, int(boxes.lane[box]), *span_us)


def call_links(subject: Subject, options: LinkOptions) -> CallLinks:
    events = subject.in_trace().events
    if options.start_us is None or options.end_us is None:
        return _links_of_call(events, options.call)
    boxes, rows = lanes_of(events).boxes, events.summary.rows
    box = _nearest_box(boxes, options.start_us, options.end_us, options.lane)
    if boxes.call[box] != MISSING:
        return _links_of_call(events, int(boxes.call[box]))
    owner, phase = int(boxes.owner[box]), PHASE_NAMES[boxes.phase[box]]
    return CallLinks(link_to_box(events, box), rows[owner].path, row_key(rows, owner), phase)


def _nearest_box(boxes: Boxes, start_us: float, end_us: float, lane: int | None) -> int:
    """Of several with the same edges, the outermost call."""
    among = np.arange(len(boxes.lane)) if lane is None else np.flatnonzero(boxes.lane == lane)
    if not len(among):
        raise ModtimeError("the timeline has no such box")
    off_ns = abs(boxes.start_ns[among] - 1000 * start_us) + abs(boxes.end_ns[among] - 1000 * end_us)
    nearest = among[off_ns == off_ns.min()]
    return int(nearest[np.argmax(boxes.call[nearest] != MISSING)])


def _links_of_call(events: Events, call: int) -> CallLinks:
    calls, spans = events.calls, events.trace.spans
    if not 0 <= call < len(calls.span):
        raise ModtimeError(f"there is no call {call}")
    below = call + 1 + np.flatnonzero(calls.is_device[call + 1 : calls.end[call]])
    is_launched = calls.issuer[call] != MISSING
    return CallLinks(
        itself=link_to_call(events, call),
        name=events.name_of(call),
        module=row_key(events.summary.rows, int(calls.owner[call])),
        phase=PHASE_NAMES[calls.phase[call]],
        shapes=events.trace.details[spans.detail[calls.span[call]]].shapes,
        launch=link_to_call(events, calls.parent[call]) if is_launched else None,
        operator=short_name(events.name_of(calls.issuer[call])) if is_launched else None,
        launched=[link_to_call(events, each) for each in below[:_MOST_LINKS]],
        launched_count=len(below),
    )
