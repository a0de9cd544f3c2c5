"""A window of the timeline, with all that is narrower than a pixel merged."""

import msgspec
import numpy as np

from tb_modtime.analysis.calls.names import short_name
from tb_modtime.analysis.calls.search import matches
from tb_modtime.analysis.subject import Subject
from tb_modtime.analysis.timeline.lanes import lanes_of
from tb_modtime.analysis.timeline.path import PathWindow, path_window
from tb_modtime.attribute.events import Events
from tb_modtime.model.arrays import take
from tb_modtime.options.timeline import WindowOptions
from tb_modtime.trace.columns import MISSING, Ints, Mask


class TimelineWindow(msgspec.Struct, frozen=True):
    """Columns with one entry per box. A box that merges several has -1 for its name and call."""

    lane: list[int]
    start_us: list[float]
    end_us: list[float]
    count: list[int]
    call: list[int]
    name: list[int]  # index into `names`
    phase: list[int]  # index into the phases; past their end for none
    is_selected: list[bool]  # and found, if there is a search
    names: list[tuple[str, str]]  # the label and the whole name, which for a module is its path
    path: PathWindow | None  # only if it was asked for


def timeline_window(subject: Subject, options: WindowOptions) -> TimelineWindow:
    """Its size is bounded by the lanes and the pixels, however long the trace."""
    traced = subject.in_trace()
    events, boxes = traced.events, lanes_of(traced.events).boxes
    from_us, to_us = options.range_us() or (0, events.trace.duration_ns / 1000)
    from_ns, to_ns = 1000 * from_us, 1000 * to_us
    pixel_ns = max((to_ns - from_ns) / options.pixels, 1e-3)
    shown = np.flatnonzero((boxes.end_ns >= from_ns) & (boxes.start_ns <= to_ns))
    lane, start, end = boxes.lane[shown], boxes.start_ns[shown], boxes.end_ns[shown]
    count = np.ones(len(shown), np.int64)
    is_wide = end - start >= pixel_ns

    def in_selection() -> Mask:
        return traced.contains(
            boxes.owner[shown], boxes.phase[shown], boxes.step[shown], boxes.position[shown]
        )

    # A match may be the only one among thousands, so a merged box is found if any part of it is.
    is_found = None
    if options.search:
        name = take(events.name, boxes.call[shown])
        is_found = in_selection() & matches(events, options.search, name, boxes.owner[shown])

    def is_selected() -> Mask:
        return in_selection() if is_found is None else is_found

    def merge(joins_previous: Mask) -> None:
        nonlocal shown, lane, start, end, count, is_wide, is_found
        joins_previous &= (lane[1:] == lane[:-1]) & ~is_wide[1:] & ~is_wide[:-1]
        if joins_previous.any():
            opens = np.flatnonzero(np.append(True, ~joins_previous))
            end, count = np.maximum.reduceat(end, opens), np.add.reduceat(count, opens)
            shown, lane, start, is_wide = shown[opens], lane[opens], start[opens], is_wide[opens]
            is_found = None if is_found is None else np.logical_or.reduceat(is_found, opens)

    # First within each pixel, counted from zero so that panning does not regroup the boxes. Then
    # across pixels, wherever the colour stays the same.
    merge(np.diff((start / pixel_ns).astype(np.int64)) == 0)
    is_same_colour = (np.diff(boxes.phase[shown]) == 0) & ~np.diff(is_selected())
    merge(is_same_colour & (start[1:] - end[:-1] < pixel_ns))

    call = np.where(count == 1, boxes.call[shown], MISSING)
    names, name = _names(events, call, boxes.owner[shown], count == 1)
    return TimelineWindow(
        lane=lane.tolist(),
        start_us=(start / 1000).tolist(),
        end_us=(end / 1000).tolist(),
        count=count.tolist(),
        call=call.tolist(),
        name=name.tolist(),
        phase=boxes.phase[shown].tolist(),
        is_selected=is_selected().tolist(),
        names=names,
        path=path_window(events, from_ns, to_ns, pixel_ns) if options.with_path else None,
    )


def _names(
    events: Events, call: Ints, owner: Ints, is_single: Mask
) -> tuple[list[tuple[str, str]], Ints]:
    """The distinct names of the single boxes, and each box's index into them or MISSING."""
    rows = events.summary.rows

    def label_and_name(key: int) -> tuple[str, str]:
        """Keys count the rows first, and then the names of calls."""
        if key < len(rows):
            return rows[key].name, rows[key].path
        name = events.names[key - len(rows)]
        return short_name(name), name

    key = owner.copy()
    key[call != MISSING] = len(rows) + events.name[call[call != MISSING]]
    keys, index = np.unique(key[is_single], return_inverse=True)
    name = np.full(len(call), MISSING, np.int64)
    name[is_single] = index
    return list(map(label_and_name, keys.tolist())), name
