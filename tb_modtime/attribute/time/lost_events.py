"""Finds the steps whose device work is incomplete, as when the profiler's buffer has filled."""

import re
from collections.abc import Iterator

import numpy as np

from tb_modtime.attribute.cuda_graphs.matching import Replay
from tb_modtime.attribute.time.intervals import Axis, Cover
from tb_modtime.attribute.time.launches import Launches
from tb_modtime.attribute.time.steps import Steps
from tb_modtime.notes.note import Note
from tb_modtime.trace.columns import MISSING, Category, Ints, Mask, Role, Trace
from tb_modtime.wording import counted

_STEPS_TO_LIST = 8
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


def incomplete_steps(trace: Trace, steps: Steps, lost: Ints, idle_steps: Mask) -> Mask:
    """The steps to leave out. If that would leave none in which the model ran, all stay."""
    is_incomplete = np.isin(np.arange(len(idle_steps)), steps.nearest(trace.spans.start_ns[lost]))
    return is_incomplete & (~is_incomplete & ~idle_steps).any()


def lost_event_notes(lost: Ints, left_out: Ints) -> Iterator[Note]:
    """`left_out` has the numbers of the incomplete steps."""
    if not len(lost):
        return
    if len(left_out):
        listed = ", ".join(map(str, left_out[:_STEPS_TO_LIST].tolist()))
        listed += ", …" if len(left_out) > _STEPS_TO_LIST else ""
        effect = f"Left out, because incomplete: {counted(len(left_out), 'step')} ({listed})."
    else:
        effect = "No step is complete, so device times are too low."
    yield Note(
        "lost_device_events",
        f"The trace has {counted(len(lost), 'launch call')} whose device work is missing, as "
        f"when the profiler's buffer fills. {effect} Record fewer steps.",
    )
