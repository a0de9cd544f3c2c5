"""Finds the steps whose device work is incomplete, as when the profiler's buffer has filled."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from tb_modtime.attribute.cuda_graphs.matching import Replay
from tb_modtime.attribute.time.intervals import Axis, Cover
from tb_modtime.attribute.time.launches import Launches
from tb_modtime.attribute.time.steps import Steps
from tb_modtime.notes.note import Note
from tb_modtime.trace.columns import MISSING, Category, Ints, Mask, Role, Trace
from tb_modtime.wording import counted

_STEPS_TO_LIST = 8
# The end of a trace, whose kernels the profiler may drop as it stops: the shorter of these two.
_VERY_END = 0.1  # of the step
_VERY_END_NS = 5_000_000
_LAUNCH = re.compile(r"Launch(Cooperative)?Kernel|GraphLaunch")
_BEGIN_CAPTURE = re.compile(r"StreamBeginCapture")
_END_CAPTURE = re.compile(r"StreamEndCapture")


def launches_with_lost_work(
    trace: Trace, axis: Axis, launches: Launches, replays: list[Replay]
) -> Ints:
    """None if no device work was recorded at all. A launch that a graph captures runs nothing."""
    spans = trace.spans
    calls = np.flatnonzero(spans.category == Category.RUNTIME)
    if not len(launches.event):
        return calls[:0]
    answered = np.flatnonzero(np.bincount(launches.call[launches.call != MISSING]))
    lost = np.setdiff1d(calls[trace.is_named(calls, _LAUNCH)], answered, assume_unique=True)
    # A runtime's call and the driver's call inside it are one launch.
    with_kernels = Cover(axis.start[answered], axis.end[answered])
    lost = lost[with_kernels.overlap(axis.start[lost], axis.end[lost]) == 0]
    # A graph may be empty, so its launch tells of a loss only once the device's work has ended.
    last_launch_ns = spans.start_ns[answered].max(initial=0)
    lost = lost[(spans.role[lost] != Role.GRAPH_LAUNCH) | (spans.start_ns[lost] > last_launch_ns)]
    if _ends_in_mid_replay(trace, launches, replays):
        lost = np.append(lost, launches.call[replays[-1].events[0]])

    begins_ns, ends_ns = (
        np.sort(spans.start_ns[calls[trace.is_named(calls, name)]])
        for name in (_BEGIN_CAPTURE, _END_CAPTURE)
    )
    began_earlier = len(ends_ns) and not np.searchsorted(begins_ns, ends_ns[0])
    start_ns = spans.start_ns[lost]
    capturing = np.searchsorted(begins_ns, start_ns) - np.searchsorted(ends_ns, start_ns)
    not_captured: Ints = lost[capturing + began_earlier <= 0]
    return not_captured


def _ends_in_mid_replay(trace: Trace, launches: Launches, replays: list[Replay]) -> bool:
    """Whether the device's work ends with only the beginning of a graph that it has run before."""
    if not replays or launches.time_ns[replays[-1].events[0]] < launches.time_ns.max():
        return False
    *earlier, last = replays
    name = trace.spans.name[launches.event]
    lengths = {
        len(replay.events)
        for replay in earlier
        if replay.graph == last.graph
        and np.array_equal(name[replay.events[: len(last.events)]], name[last.events])
    }
    return bool(lengths) and len(last.events) not in lengths


def are_at_the_very_end(trace: Trace, steps: Steps, launches: Launches, lost: Ints) -> bool:
    """Whether the profiler only stopped too soon for these launches, and so no step is lost.

    One launch of a graph can be a whole step's work.
    """
    if not len(lost) or (trace.spans.role[lost] == Role.GRAPH_LAUNCH).any():
        return False
    first_ns = trace.spans.start_ns[lost].min(keepdims=True)
    end_ns = min(_VERY_END * steps.wall_ns()[steps.nearest(first_ns)[0]], _VERY_END_NS)
    answered_ns = trace.spans.start_ns[launches.call[launches.call != MISSING]].max(initial=0)
    return bool(first_ns[0] > max(answered_ns, steps.end_ns[-1] - end_ns))


def last_kernels_note(lost: Ints) -> Note:
    return Note(
        "last_kernels_missing",
        f"The recording ended without the kernels of its last {counted(len(lost), 'launch call')}, "
        "so the device time of the last step is a little too low.",
    )


class LostWork(NamedTuple):
    """By step."""

    lacks_events: Mask
    is_left_out: Mask
    is_complete: Mask  # the model ran in it, and nothing is missing


def steps_with_lost_work(trace: Trace, steps: Steps, lost: Ints, idle_steps: Mask) -> LostWork:
    """Such a step is left out if a complete one, in which the model ran, can stand in for it.

    For a prefill or a decode step, that has to be of the same kind.
    """
    lacks_events = np.isin(np.arange(len(idle_steps)), steps.nearest(trace.spans.start_ns[lost]))
    is_complete = ~lacks_events & ~idle_steps
    is_left_out = lacks_events & is_complete.any()
    kinds = [trace.found_steps.kinds.get(number) for number in steps.numbers.tolist()]
    for kind in ("prefill", "decode"):
        has_kind = np.array([each == kind for each in kinds])
        is_left_out[has_kind] &= is_complete[has_kind].any()
    return LostWork(lacks_events, is_left_out, is_complete)


def lost_event_notes(lost: Ints, steps: Steps, work: LostWork) -> Iterator[Note]:
    if not len(lost):
        return
    kept = steps.numbers[work.lacks_events & ~work.is_left_out]
    left_out, effects = steps.numbers[work.is_left_out], []
    if len(left_out):
        effects.append(f"Left out, because incomplete: {_listed(left_out)}.")
    if not work.is_complete.any():
        effects.append("No step is complete, so device times are too low.")
    elif len(kept):
        effects.append(
            f"Device times are too low in {_listed(kept)}, for which no complete step can stand in."
        )
    yield Note(
        "lost_device_events",
        f"The trace has {counted(len(lost), 'launch call')} whose device work is missing, as "
        f"when the profiler's buffer fills. {' '.join(effects)} Record fewer steps.",
    )


def _listed(numbers: Ints) -> str:
    listed = ", ".join(map(str, numbers[:_STEPS_TO_LIST].tolist()))
    listed += ", …" if len(numbers) > _STEPS_TO_LIST else ""
    return f"{counted(len(numbers), 'step')} ({listed})"
