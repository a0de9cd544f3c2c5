"""What the timeline needs before it draws: its tracks, its steps, and where to look."""

import msgspec
import numpy as np

from tb_modtime.analysis.selection import Result
from tb_modtime.analysis.subject import Subject
from tb_modtime.analysis.timeline.lanes import Track, lanes_of
from tb_modtime.analysis.timeline.links import Link, link_to_box
from tb_modtime.model.arrays import take
from tb_modtime.model.selection import TimeRange
from tb_modtime.options.common import SelectionOptions
from tb_modtime.trace.columns import Mask


class StepWindow(msgspec.Struct, frozen=True):
    number: int
    start_us: float
    end_us: float


class TimelineLayout(Result, frozen=True):
    tracks: list[Track]
    windows: list[StepWindow]
    whole_us: TimeRange
    steps_us: TimeRange  # of the selected steps, with their device work
    selection_us: TimeRange | None  # of the selected module and phase, in their first step
    longest: Link | None  # of the device events in that stretch, or without any, of all its boxes


def timeline_layout(subject: Subject, options: SelectionOptions) -> TimelineLayout:
    traced = subject.in_trace()
    events, selected, lanes = traced.events, traced.selected, lanes_of(traced.events)
    boxes, steps = lanes.boxes, events.attribution.steps

    def extent(is_counted: Mask) -> TimeRange | None:
        if not is_counted.any():
            return None
        start_ns, end_ns = boxes.start_ns[is_counted].min(), boxes.end_ns[is_counted].max()
        return int(start_ns) / 1000, int(end_ns) / 1000

    whole_us = extent(np.ones(len(boxes.lane), bool)) or (0.0, events.trace.duration_ns / 1000)
    selection_us = longest = None
    if not selected.is_whole_step:
        is_selected = traced.contains(boxes.owner, boxes.phase, boxes.step, boxes.position)
        first_step = boxes.step[is_selected].min(initial=len(steps.numbers))
        is_selected &= boxes.step == first_step
        if selection_us := extent(is_selected):
            among = np.flatnonzero(is_selected)
            is_device = take(events.calls.is_device.astype(np.int64), boxes.call[among], 0)
            length_ns = boxes.end_ns[among] - boxes.start_ns[among]
            longest = link_to_box(events, among[np.lexsort((-length_ns, -is_device))[0]])
    columns = (steps.numbers[steps.window_step], steps.start_ns / 1000, steps.end_ns / 1000)
    windows = list(map(StepWindow, *(column.tolist() for column in columns)))
    return TimelineLayout(
        **selected.header(),
        tracks=lanes.tracks,
        windows=windows if steps.marked else [],
        whole_us=whole_us,
        steps_us=extent(selected.has_step[boxes.step]) or whole_us,
        selection_us=selection_us,
        longest=longest,
    )
