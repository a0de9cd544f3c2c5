"""The critical path in a window of the timeline, as legs that each have one track and cause."""

from dataclasses import dataclass

import msgspec
import numpy as np

from tb_modtime.analysis.timeline.lanes import lanes_of
from tb_modtime.attribute.events import Events
from tb_modtime.model.arrays import Groups
from tb_modtime.trace.columns import MISSING, Ints, Mask


class PathWindow(msgspec.Struct, frozen=True):
    """Columns with one entry per leg, in the order of time."""

    track: list[int]  # index into the tracks, or -1 for a thread that has none
    cause: list[int]  # index into the causes
    start_us: list[float]
    end_us: list[float]


@dataclass(frozen=True)
class Legs:
    track: Ints
    cause: Ints
    start_ns: Ints
    end_ns: Ints

    def at(self, index: Ints | Mask) -> "Legs":
        return Legs(self.track[index], self.cause[index], self.start_ns[index], self.end_ns[index])


def path_window(events: Events, from_ns: float, to_ns: float, pixel_ns: float) -> PathWindow:
    return path_in_pixels(_slices_between(events, from_ns, to_ns), pixel_ns)


def path_in_pixels(legs: Legs, pixel_ns: float) -> PathWindow:
    """It has at most two legs for each pixel: one that is wider, and one for all narrower ones."""
    if len(legs.track):
        legs = _joined(_one_for_each_pixel(_joined(legs), pixel_ns))
    return PathWindow(
        track=legs.track.tolist(),
        cause=legs.cause.tolist(),
        start_us=(legs.start_ns / 1000).tolist(),
        end_us=(legs.end_ns / 1000).tolist(),
    )


def _slices_between(events: Events, from_ns: float, to_ns: float) -> Legs:
    """A task, and the delay before it, lie on the task's own track and not on its launch's."""
    path, axis = events.attribution.critical, events.attribution.axis
    end_ns = path.start_ns + path.length_ns
    shown = slice(np.searchsorted(end_ns, from_ns, "right"), np.searchsorted(path.start_ns, to_ns))
    span, thread = path.span[shown], axis.thread(path.position[shown])
    thread[span != MISSING] = events.trace.spans.thread[span[span != MISSING]]
    track = lanes_of(events).track_of_thread[thread]
    return Legs(track, path.cause[shown], path.start_ns[shown], end_ns[shown])


def _joined(legs: Legs) -> Legs:
    """Makes one leg of those that touch and have the same track and cause."""
    continues = (np.diff(legs.track) == 0) & (np.diff(legs.cause) == 0)
    first, last = _ends_of_runs(continues & (legs.start_ns[1:] == legs.end_ns[:-1]))
    return Legs(legs.track[first], legs.cause[first], legs.start_ns[first], legs.end_ns[last])


def _one_for_each_pixel(legs: Legs, pixel_ns: float) -> Legs:
    """Narrow legs that start in one pixel become one, of the track and cause with the most time."""
    length_ns = legs.end_ns - legs.start_ns
    is_narrow, pixel = length_ns < pixel_ns, (legs.start_ns / pixel_ns).astype(np.int64)
    continues = is_narrow[1:] & is_narrow[:-1] & (np.diff(pixel) == 0)
    first, last = _ends_of_runs(continues)
    run = np.append(0, np.cumsum(~continues))
    alike = Groups(run, legs.track, legs.cause)
    longest_first = alike.first[np.lexsort((-alike.sum(length_ns), run[alike.first]))]
    main = longest_first[np.searchsorted(run[longest_first], np.arange(len(first)))]
    return Legs(legs.track[main], legs.cause[main], legs.start_ns[first], legs.end_ns[last])


def _ends_of_runs(continues: Mask) -> tuple[Ints, Ints]:
    """The first and last entry of each run. `continues` is for every entry but the first."""
    return np.flatnonzero(np.append(True, ~continues)), np.flatnonzero(np.append(~continues, True))
