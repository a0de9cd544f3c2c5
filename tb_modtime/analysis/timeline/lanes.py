"""Lays a trace out for the timeline: a track for each thread and stream, made of lanes.

Modules lie above the calls. Python frames are not drawn.
"""

import threading
from collections.abc import Iterator
from dataclasses import dataclass
from weakref import WeakKeyDictionary

import msgspec
import numpy as np

from tb_modtime.attribute.calls.tree import CallKind
from tb_modtime.attribute.events import Events
from tb_modtime.model.arrays import Groups
from tb_modtime.model.measurements import Phase
from tb_modtime.model.rows import Rows
from tb_modtime.trace.columns import MISSING, Columns, Ints, Mask, Role

_MOST_LEVELS = 24  # of modules, and of calls; anything deeper is not drawn


class Track(msgspec.Struct, frozen=True):
    """Its lanes follow those of the track before it: first those of modules, then of calls."""

    label: str
    module_lanes: int
    call_lanes: int


@dataclass(frozen=True)
class Boxes(Columns):
    lane: Ints
    start_ns: Ints
    end_ns: Ints
    call: Ints  # MISSING for the span of a module
    owner: Ints
    phase: Ints
    step: Ints
    position: Ints  # on the axis, where it began or was launched


@dataclass(frozen=True)
class Lanes:
    tracks: list[Track]
    boxes: Boxes  # sorted by lane and start
    lane_of_call: Ints  # or MISSING
    track_of_thread: Ints  # or MISSING


_laid_out: WeakKeyDictionary[Events, Lanes] = WeakKeyDictionary()
_lock = threading.Lock()


def lanes_of(events: Events) -> Lanes:
    """Laid out once for each trace, however many threads ask."""
    with _lock:
        if events not in _laid_out:
            _laid_out[events] = _lay_out_lanes(events)
        return _laid_out[events]


def _lay_out_lanes(events: Events) -> Lanes:
    calls, spans = events.calls, events.trace.spans
    is_drawn = (calls.kind != CallKind.MODULE) & (events.role != Role.STEP)
    level = np.where(calls.is_device, 0, calls.depths(is_drawn))
    rows = np.flatnonzero(is_drawn & (level < _MOST_LEVELS))
    of_calls = (
        *(spans.thread[calls.span[rows]], level[rows] + _MOST_LEVELS),
        *(events.start_ns(rows), events.end_ns(rows), rows),
        *(calls.owner[rows], calls.phase[rows], calls.step[rows], calls.position[rows]),
    )
    thread, level, *columns = (
        np.concatenate(parts, dtype=np.int64)
        for parts in zip(of_calls, *_module_spans(events), strict=True)
    )

    threads = _ordered_threads(events)
    position = np.zeros(len(events.trace.threads), np.int64)
    position[list(threads)] = np.arange(len(threads))
    lanes = Groups(position[thread], level)
    lane_thread, is_call_lane = thread[lanes.first], level[lanes.first] >= _MOST_LEVELS
    module_lanes, call_lanes = (
        np.bincount(lane_thread[is_counted], minlength=len(position)).tolist()
        for is_counted in (~is_call_lane, is_call_lane)
    )
    drawn = [number for number in threads if module_lanes[number] or call_lanes[number]]
    tracks = [Track(threads[number], module_lanes[number], call_lanes[number]) for number in drawn]
    track_of_thread = np.full(len(position), MISSING, np.int64)
    track_of_thread[drawn] = np.arange(len(drawn))
    lane_of_call = np.full(len(calls.span), MISSING, np.int64)
    lane_of_call[rows] = lanes.of_entry[: len(rows)]
    order = np.lexsort((columns[0], lanes.of_entry))
    boxes = Boxes(*(column[order] for column in (lanes.of_entry, *columns)))
    return Lanes(tracks, boxes, lane_of_call, track_of_thread)


def _ordered_threads(events: Events) -> dict[int, str]:
    """Host threads in the order they began, and then streams, each with its label."""
    calls, trace, scopes = events.calls, events.trace, events.attribution.scopes
    thread = trace.spans.thread[calls.span]
    groups = Groups(thread)
    is_stream = calls.is_device[groups.first]
    began_ns = groups.least(trace.spans.start_ns[calls.span])
    outermost = trace.spans.thread[scopes.span[scopes.is_outermost]]
    is_forward = scopes.phase[scopes.is_outermost] == Phase.FORWARD
    stepping = trace.spans.thread[trace.spans.with_role(Role.STEP)]
    not_backward = np.append(outermost[is_forward], stepping)
    only_backward = set(np.setdiff1d(outermost[~is_forward], not_backward).tolist())
    labels = {}
    for group in np.lexsort((began_ns, is_stream)):
        number = int(thread[groups.first[group]])
        pid, tid = trace.threads[number]
        if is_stream[group]:
            labels[number] = f"Device {pid}, stream {tid.removeprefix('stream ')}"
        elif number in only_backward and len(groups) > 1:
            labels[number] = f"Thread {tid} (backward)"
        else:
            labels[number] = f"Thread {tid}"
    return labels


def _module_spans(events: Events) -> Iterator[tuple[Ints, ...]]:
    """Level by level, the runs of work that one module and its children own.

    So a module has a span over its backward nodes and over its kernels, as over its forward call.
    """
    calls, attribution = events.calls, events.attribution
    axis, scopes = attribution.axis, attribution.scopes
    start, end, scope = scopes.nesting.pieces()
    on_host = (start, end, scopes.owner[scope], scopes.phase[scope])
    step = attribution.steps.nearest(axis.time_ns(start))
    rows = np.flatnonzero(calls.is_device)
    rows = rows[np.argsort(axis.start[calls.span[rows]], kind="stable")]
    span = calls.span[rows]
    phase = calls.phase[rows].astype(np.int64)
    on_device = (axis.start[span], axis.end[span], calls.owner[rows], phase)
    # Forward calls have real spans. Nodes and kernels are joined across the gaps between them.
    yield from _runs(events, *on_host, step, start, on_host[3] != Phase.FORWARD)
    yield from _runs(
        events, *on_device, calls.step[rows], calls.position[rows], np.ones(len(rows), bool)
    )


def _runs(
    events: Events,
    start: Ints,
    end: Ints,
    owner: Ints,
    phase: Ints,
    step: Ints,
    position: Ints,
    bridges_gap: Mask,
) -> Iterator[tuple[Ints, ...]]:
    axis = events.attribution.axis
    thread = axis.thread(start)
    continues = (thread[1:] == thread[:-1]) & (phase[1:] == phase[:-1]) & (step[1:] == step[:-1])
    continues &= bridges_gap[1:] | (start[1:] == end[:-1])
    for level, ancestors in enumerate(_ancestors(events.summary.rows).T if len(start) else ()):
        module = ancestors[owner]
        opens = np.flatnonzero(np.append(True, ~continues | (module[1:] != module[:-1])))
        closes = np.maximum.reduceat(end, opens)[module[opens] != MISSING]
        opens = opens[module[opens] != MISSING]
        yield (
            *(thread[opens], np.full(len(opens), level)),
            *(axis.time_ns(start[opens]), axis.time_ns(closes), np.full(len(opens), MISSING)),
            *(module[opens], phase[opens], step[opens], position[opens]),
        )


def _ancestors(rows: Rows) -> Ints:
    """By row and level: the module itself or its ancestor at that level, or else MISSING."""
    table = np.full((len(rows), _MOST_LEVELS), MISSING, np.int64)
    levels: dict[int, int] = {}
    for row, module in rows.modules.items():
        levels[row] = 0
        if module.parent is not None:
            levels[row], table[row] = levels[module.parent] + 1, table[module.parent]
        if levels[row] < _MOST_LEVELS:
            table[row, levels[row]] = row
    return table[:, : max(levels.values(), default=-1) + 1]
