"""The timeline of a job: a few lanes for each rank, and the path across them.

It draws the joined graph as recorded. So the ranks are aligned by the ends of their collectives,
and their clocks play no part.
"""

import msgspec
import numpy as np

from tb_modtime.analysis.joined.replay import JobTiming
from tb_modtime.analysis.joined.whole import WholeJob
from tb_modtime.analysis.selection import RESULT_VERSION, Result
from tb_modtime.analysis.timeline.layout import StepWindow
from tb_modtime.analysis.timeline.path import Legs, PathWindow, path_in_pixels
from tb_modtime.analysis.timeline.rank_lanes import LANES, LaneName, RankBox, rank_boxes
from tb_modtime.errors import ModtimeError
from tb_modtime.model.arrays import take
from tb_modtime.model.selection import TimeRange
from tb_modtime.notes import ranks as notes
from tb_modtime.options.timeline import AllRanksOptions
from tb_modtime.trace.columns import MISSING, Ints

_MOST_RANKS_AT_ONCE = 64


class RankTrack(msgspec.Struct, frozen=True):
    rank: int
    recording: str  # its id in the log directory
    path_percent: float  # of the job's path in the selected steps


class RankWindow(msgspec.Struct, frozen=True):
    track: int  # index into the tracks
    own_offset_us: float  # added to a time in this window, it gives that of the rank's own timeline
    boxes: list[RankBox]


class JobTimeline(Result, frozen=True):
    tracks: list[RankTrack]
    lanes: list[LaneName]  # of each track
    windows: list[StepWindow]
    whole_us: TimeRange
    steps_us: TimeRange  # of the selected steps
    in_sight: list[RankWindow]
    path: PathWindow


def job_timeline(whole: WholeJob, options: AllRanksOptions) -> JobTimeline:
    """Its size is bounded by the ranks in sight and the pixels, however long the traces."""
    ranks, (chosen, _) = whole.ranks, whole.in_steps(options.steps)
    found = [*whole.job.notes, *ranks.notes]
    if not whole.is_joined:
        raise ModtimeError("the timeline of a job needs the traces of two ranks or more")
    if ranks.missing_ranks:
        found.append(notes.missing_ranks(ranks.missing_ranks))
    timing = whole.replayable(as_recorded=True).base
    legs, step = _legs_of_the_steps(timing)
    windows = [
        StepWindow(number, int(legs.start_ns[own[0]]) / 1000, int(legs.end_ns[own[-1]]) / 1000)
        for place, number in enumerate(ranks.step_numbers)
        if len(own := np.flatnonzero(step == place))
    ]
    end_us = int(timing.run.start_ns[whole.graph.finish].max()) / 1000
    whole_us = int(timing.run.begin_ns.min()) / 1000, end_us
    selected = [each for each in windows if each.number in chosen.step_numbers]
    steps_us = (selected[0].start_us, selected[-1].end_us) if selected else whole_us
    from_ns, to_ns = (1000 * time_us for time_us in options.range_us() or steps_us)
    pixel_ns = max((to_ns - from_ns) / options.pixels, 1e-3)

    is_chosen = np.isin(step, ranks.compared_steps(0)[chosen.step_indices[0]])
    path_ns = np.bincount(legs.track, (legs.end_ns - legs.start_ns) * is_chosen, len(ranks.ranks))
    percents = (100 * path_ns / max(path_ns.sum(), 1)).tolist()
    has_device = any(digest.has_device for digest in ranks.digests)
    in_sight = range(len(ranks.ranks))[options.first_track :][
        : min(options.tracks, _MOST_RANKS_AT_ONCE)
    ]
    return JobTimeline(
        format_version=RESULT_VERSION,
        steps=chosen.step_numbers,
        notes=found + whole.doubts(),
        tracks=list(map(RankTrack, ranks.ranks, (each.id for each in ranks.digests), percents)),
        lanes=[lane for lane in LANES if has_device or lane != "device"],
        windows=windows,
        whole_us=whole_us,
        steps_us=steps_us,
        in_sight=[
            RankWindow(
                rank,
                _own_offset_us(timing, rank, (from_ns + to_ns) / 2),
                rank_boxes(timing.run, rank, from_ns + pixel_ns * np.arange(options.pixels + 1)),
            )
            for rank in in_sight
        ],
        path=path_in_pixels(legs.at((legs.end_ns > from_ns) & (legs.start_ns < to_ns)), pixel_ns),
    )


def _legs_of_the_steps(timing: JobTiming) -> tuple[Legs, Ints]:
    """In the order of time, and the step of each. A track is a rank."""
    run, columns = timing.run, []
    for rank, legs in timing.legs.items():
        step = take(run.graph.job.compared_steps(rank), run.works[rank].pieces.step[legs.piece])
        end_ns = legs.start_ns + legs.length_ns
        columns.append((np.full_like(step, rank), legs.cause, legs.start_ns, end_ns, step))
    rank_of, cause, start_ns, end_ns, step = map(np.concatenate, zip(*columns, strict=True))
    kept = np.flatnonzero((step != MISSING) & (end_ns > start_ns))
    kept = kept[np.argsort(start_ns[kept], kind="stable")]
    return Legs(rank_of, cause, start_ns, end_ns).at(kept), step[kept]


def _own_offset_us(timing: JobTiming, rank: int, time_ns: float) -> float:
    """By the last node of the rank to have started by then."""
    start_ns, recorded_ns = timing.run.starts_of(rank), timing.run.graph.graphs[rank].start_ns
    node = np.where(start_ns <= time_ns, start_ns, -1).argmax()
    return int(recorded_ns[node] - start_ns[node]) / 1000
