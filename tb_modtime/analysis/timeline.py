"""A window of the timeline, with all that is narrower than a pixel merged."""

import msgspec
import numpy as np

from tb_modtime.analysis.events import Events
from tb_modtime.analysis.lanes import Lanes, Track
from tb_modtime.analysis.names import short_name
from tb_modtime.analysis.selection import PHASE_NAMES, Result, Selection
from tb_modtime.errors import ModtimeError
from tb_modtime.trace.columns import MISSING, Ints, Mask

_MOST_LINKS = 200

Range = tuple[float, float]


class StepWindow(msgspec.Struct, frozen=True):
    number: int
    start_us: float
    end_us: float


class TimelineLayout(Result, frozen=True):
    tracks: list[Track]
    windows: list[StepWindow]
    whole_us: Range
    steps_us: Range  # of the selected steps, with their device work
    selection_us: Range | None  # of the selected module and phase, in the first step that has them


class Window(msgspec.Struct, frozen=True):
    """Columns with one entry per box. A box that merges several has no name and no call."""

    lane: list[int]
    start_us: list[float]
    end_us: list[float]
    count: list[int]
    call: list[int]
    name: list[int]  # index into `names`
    phase: list[int]
    is_selected: list[bool]
    names: list[tuple[str, str]]  # the label and the whole name, which for a module is its path


class Link(msgspec.Struct, frozen=True):
    call: int
    label: str
    lane: int
    start_us: float
    end_us: float


class CallLinks(msgspec.Struct, frozen=True):
    itself: Link
    name: str
    module: str  # what selects the owner
    phase: str | None
    shapes: list[object] | None
    launch: Link | None  # of a device event
    operator: str | None  # around that launch
    launched: list[Link]  # the first device events below a host call
    launched_count: int


def timeline_layout(events: Events, lanes: Lanes, selection: Selection) -> TimelineLayout:
    selected, boxes, steps = (
        events.selected(selection),
        lanes.boxes,
        events.attribution.steps,
    )

    def extent(these: Mask) -> Range | None:
        if not these.any():
            return None
        return int(boxes.start_ns[these].min()) / 1000, int(boxes.end_ns[these].max()) / 1000

    is_held = selected.holds(boxes.owner, boxes.phase, boxes.step)
    first_step = boxes.step[is_held].min(initial=len(steps.numbers))
    whole = extent(boxes.lane >= 0) or (0.0, events.trace.duration_ns / 1000)
    windows = (steps.numbers[steps.window_step], steps.start_ns / 1000, steps.end_ns / 1000)
    return TimelineLayout(
        **selected.header(),
        tracks=lanes.tracks,
        windows=list(map(StepWindow, *(it.tolist() for it in windows))) if steps.marked else [],
        whole_us=whole,
        steps_us=extent(np.isin(boxes.step, selected.step_indices)) or whole,
        selection_us=None
        if selected.is_whole_step
        else extent(is_held & (boxes.step == first_step)),
    )


def timeline_window(
    events: Events, lanes: Lanes, selection: Selection, range_us: Range, pixels: int
) -> Window:
    """Its size is bounded by the lanes and the pixels, however long the trace."""
    selected, boxes = events.selected(selection), lanes.boxes
    from_ns, to_ns = (1000 * edge for edge in range_us)
    pixel_ns = max((to_ns - from_ns) / pixels, 1e-3)
    rows = np.flatnonzero((boxes.end_ns >= from_ns) & (boxes.start_ns <= to_ns))
    lane, start, end = boxes.lane[rows], boxes.start_ns[rows], boxes.end_ns[rows]
    count = np.ones(len(rows), np.int64)
    is_wide = end - start >= pixel_ns

    def merge(joins_previous: Mask) -> None:
        nonlocal rows, lane, start, end, count, is_wide
        joins_previous &= (lane[1:] == lane[:-1]) & ~is_wide[1:] & ~is_wide[:-1]
        if joins_previous.any():
            opens = np.flatnonzero(np.append(True, ~joins_previous))
            end, count = np.maximum.reduceat(end, opens), np.add.reduceat(count, opens)
            rows, lane, start, is_wide = rows[opens], lane[opens], start[opens], is_wide[opens]

    def is_held() -> Mask:
        return selected.holds(boxes.owner[rows], boxes.phase[rows], boxes.step[rows])

    # First within each pixel, counted from zero so that panning does not regroup the boxes. Then
    # across pixels, wherever the colour stays the same.
    merge(np.diff((start / pixel_ns).astype(np.int64)) == 0)
    merge((np.diff(2 * boxes.phase[rows] + is_held()) == 0) & (start[1:] - end[:-1] < pixel_ns))

    call = np.where(count == 1, boxes.call[rows], MISSING)
    names, name = _names(events, call, boxes.owner[rows], count == 1)
    return Window(
        lane=lane.tolist(),
        start_us=(start / 1000).tolist(),
        end_us=(end / 1000).tolist(),
        count=count.tolist(),
        call=call.tolist(),
        name=name.tolist(),
        phase=boxes.phase[rows].tolist(),
        is_selected=is_held().tolist(),
        names=names,
    )


def _names(
    events: Events, call: Ints, owner: Ints, is_single: Mask
) -> tuple[list[tuple[str, str]], Ints]:
    modules = events.summary.modules
    key = owner.copy()
    key[call != MISSING] = len(modules) + events.name[call[call != MISSING]]
    keys, index = np.unique(key[is_single], return_inverse=True)
    name = np.full(len(call), MISSING, np.int64)
    name[is_single] = index
    names = [
        (modules[it].name, modules[it].path)
        if it < len(modules)
        else (short_name(whole := events.names[it - len(modules)]), whole)
        for it in keys.tolist()
    ]
    return names, name


def call_links(events: Events, lanes: Lanes, call: int) -> CallLinks:
    calls, spans = events.calls, events.trace.spans
    if not 0 <= call < len(calls.span):
        raise ModtimeError(f"there is no call {call}")

    def name_of(row: int) -> str:
        return events.names[int(events.name[row])]

    def link(row: int) -> Link:
        edges_us = (int(it[calls.span[row]]) / 1000 for it in (spans.start_ns, spans.end_ns))
        return Link(int(row), short_name(name_of(row)), int(lanes.lane_of_call[row]), *edges_us)

    below = call + 1 + np.flatnonzero(calls.is_device[call + 1 : calls.end[call]])
    is_launched = calls.issuer[call] != MISSING
    return CallLinks(
        itself=link(call),
        name=name_of(call),
        module=events.selected(Selection()).owner_key(int(calls.owner[call])),
        phase=PHASE_NAMES[calls.phase[call]],
        shapes=events.trace.details[spans.detail[calls.span[call]]].shapes,
        launch=link(calls.parent[call]) if is_launched else None,
        operator=short_name(name_of(calls.issuer[call])) if is_launched else None,
        launched=[link(row) for row in below[:_MOST_LINKS]],
        launched_count=len(below),
    )
