"""Puts the host's line, the tasks and what each waited for together into the graph."""

from enum import IntEnum
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tb_modtime.attribute.critical.device_waits import device_waits
from tb_modtime.attribute.critical.gloo_waits import gloo_waits
from tb_modtime.attribute.critical.graph import Dependencies, Graph, Pieces, host_points, turns
from tb_modtime.attribute.critical.streams import TaskNeeds, task_needs
from tb_modtime.attribute.critical.syncs import recorded_waits
from tb_modtime.attribute.critical.tasks import LONG_WAIT_NS, Tasks
from tb_modtime.attribute.critical.waits import Waits
from tb_modtime.attribute.owners.locator import Locator
from tb_modtime.attribute.time.intervals import Axis, Cover
from tb_modtime.attribute.time.launches import Launches
from tb_modtime.attribute.time.slices import Slices
from tb_modtime.attribute.time.steps import Steps
from tb_modtime.model.arrays import distinct, take
from tb_modtime.model.measurements import Cause
from tb_modtime.model.rows import Outside, Rows
from tb_modtime.trace.columns import MISSING, Ints, Mask, Role, Trace


class _Kind(IntEnum):
    """Of a link. Each has its own usual delay."""

    HOST = 0
    LAUNCH = 1
    SAME_STREAM = 2
    OTHER_STREAM = 3


class Work(NamedTuple):
    rows: Rows
    line: Slices  # of the host
    background: Slices
    device: Slices


def build_graph(
    trace: Trace, axis: Axis, locator: Locator, steps: Steps, launches: Launches, work: Work
) -> Graph:
    tasks = Tasks(trace, axis, launches, locator)
    recorded = recorded_waits(trace, tasks)
    blocking = device_waits(trace, tasks, recorded, partial(_are_on_line, trace, axis, steps, work))
    waits = Waits.joined(blocking, gloo_waits(trace, axis, locator, steps, tasks))
    waits = waits.in_one_line(distinct(steps.start_ns, steps.end_ns))

    resumed_ns = waits.start_ns.copy()  # when the last of its tasks had ended
    np.maximum.at(resumed_ns, waits.awaited.waiter, tasks.end_ns[waits.awaited.task])
    resumed_ns = np.minimum(resumed_ns, waits.end_ns)
    start_ns = np.concatenate([[0], resumed_ns, tasks.start_ns])
    end_ns = np.concatenate([waits.start_ns, [trace.duration_ns], tasks.end_ns])
    edges = np.append(0, np.cumsum(end_ns - start_ns))
    stretches = len(resumed_ns) + 1
    needs = task_needs(trace, axis, tasks, recorded)
    events = np.flatnonzero(tasks.is_on_device)
    return Graph(
        pieces=_pieces(trace, axis, locator, work, tasks, waits, resumed_ns),
        links=_dependencies(trace, tasks, needs, waits, start_ns, edges),
        edges=edges,
        start_ns=start_ns,
        stretches=stretches,
        steps=steps,
        device_nodes=stretches + events,
        device_window=steps.window(launches.time_ns[tasks.order[events]]),
    )


def _are_on_line(trace: Trace, axis: Axis, steps: Steps, work: Work, calls: Ints) -> Mask:
    """A thread that waits beside the line, as NCCL's watchdog does, holds nothing up.

    While no thread is at work in an operator, the line may be on any that launches device work.
    """
    line, thread = work.line, trace.spans.thread[calls]
    during = np.searchsorted(axis.time_ns(line.position), trace.spans.start_ns[calls], "right") - 1
    launch = work.device.position[work.device.position != MISSING]
    is_on_line: Mask = np.isin(thread, axis.thread(launch))
    is_on_line &= take(work.rows.owner, take(line.row, during)) == Outside.OTHER
    is_on_line |= (thread == steps.thread) | (thread == axis.thread(take(line.position, during)))
    return is_on_line


def _pieces(
    trace: Trace,
    axis: Axis,
    locator: Locator,
    work: Work,
    tasks: Tasks,
    waits: Waits,
    resumed_ns: Ints,
) -> Pieces:
    line = work.line
    of_line, into_slice_ns, length_ns, is_unexplained = _between_waits(
        trace, axis.time_ns(line.position), waits, resumed_ns
    )

    def column(name: str) -> NDArray[Any]:
        of_tasks = np.append(getattr(work.device, name), getattr(work.background, name))
        return np.append(getattr(line, name)[of_line], of_tasks[tasks.order])

    position = column("position")
    on_line = slice(len(of_line))
    is_transfer = Cover(locator.transfers.start, locator.transfers.end).contains(position[on_line])
    position[on_line] += into_slice_ns
    edges = np.cumsum(np.concatenate([[0], length_ns, tasks.end_ns - tasks.start_ns]))
    del into_slice_ns, length_ns

    role = trace.spans.role[tasks.span]
    cause = np.full(len(position), Cause.HOST, np.int64)
    cause[on_line][is_unexplained] = Cause.UNEXPLAINED
    cause[on_line][is_transfer] = Cause.COMMUNICATION
    cause[len(of_line) :] = np.select(
        [role == Role.COLLECTIVE_WORK, role == Role.COPY],
        [Cause.COMMUNICATION, Cause.COPY],
        Cause.COMPUTE,
    )
    row, phase = column("row"), column("phase").astype(np.int8)
    span = np.full(len(position), MISSING, np.int64)
    span[len(of_line) :] = tasks.span
    return Pieces(row, phase, cause, position, span, edges)


def _between_waits(
    trace: Trace, line_ns: Ints, waits: Waits, resumed_ns: Ints
) -> tuple[Ints, Ints, Ints, Mask]:
    """Cuts the waits out of the host's line, whose slices start at `line_ns`.

    Returns each remaining piece's slice, how far into that it starts, its length, and whether it is
    the unexplained rest of a wait.
    """
    whole_ns = np.array([0, trace.duration_ns])
    cuts_ns = distinct(line_ns, waits.start_ns, resumed_ns, waits.end_ns, whole_ns)
    is_working = ~Cover(waits.start_ns, resumed_ns).contains(cuts_ns[:-1])
    start_ns, length_ns = cuts_ns[:-1][is_working], np.diff(cuts_ns)[is_working]
    del cuts_ns
    is_long = waits.end_ns - resumed_ns > LONG_WAIT_NS
    is_unexplained = Cover(resumed_ns[is_long], waits.end_ns[is_long]).contains(start_ns)
    of_line = np.searchsorted(line_ns, start_ns, "right") - 1
    return of_line, start_ns - line_ns[of_line], length_ns, is_unexplained


def _dependencies(
    trace: Trace, tasks: Tasks, needs: TaskNeeds, waits: Waits, start_ns: Ints, edges: Ints
) -> Dependencies:
    stretches = len(waits.call) + 1
    launched = np.flatnonzero(needs.launched_ns != MISSING)
    launcher, launch_point = host_points(start_ns[:stretches], edges, needs.launched_ns[launched])
    following = np.flatnonzero(tasks.previous != MISSING)
    across, awaited = needs.across_streams, waits.awaited
    groups = (
        (_Kind.LAUNCH, launcher, stretches + launched),
        (_Kind.HOST, np.arange(stretches - 1), np.arange(1, stretches)),
        (_Kind.HOST, stretches + awaited.task, awaited.waiter + 1),
        (_Kind.SAME_STREAM, stretches + following - 1, stretches + following),
        (_Kind.OTHER_STREAM, stretches + across.task, stretches + across.waiter),
    )
    kind = np.concatenate([np.full(len(sources), kind) for kind, sources, _ in groups])
    source, target = (np.concatenate([group[side] for group in groups]) for side in (1, 2))
    point = edges[source + 1]
    point[: len(launched)] = launch_point
    # Clocks that are a little off can make a source seem to outlast its target's start.
    point = np.minimum(point, edges[source] + start_ns[target] - start_ns[source])

    turn = turns(start_ns, edges, stretches)
    is_forward = turn[source] < turn[target] + (source < target)
    # What waited for nothing is tied to the start of the trace.
    loose = np.flatnonzero(np.bincount(target[is_forward], minlength=len(start_ns)) == 0)[1:]
    zeros = np.zeros_like(loose)
    kind, source, point, target = (
        np.append(column[is_forward], added)
        for column, added in ((kind, zeros), (source, zeros), (point, zeros), (target, loose))
    )

    slack_ns = start_ns[target] - (start_ns[source] + point - edges[source])
    call = np.where(_are_explicit(trace, tasks, waits), waits.call, MISSING)
    wait = np.where((source >= stretches) & (target < stretches), target - 1, MISSING)
    return Dependencies(source, point, target, _delays(kind, target, slack_ns), take(call, wait))


def _delays(kind: Ints, target: Ints, slack_ns: Ints) -> Ints:
    """The link that a node waited for last has the recorded delay. Others have their kind's usual.

    So with nothing changed each node starts as recorded, and a kernel that comes to wait for its
    stream instead of its launch gets the delay of a stream.
    """
    least_ns = np.full(target.max(initial=0) + 1, np.iinfo(np.int64).max)
    np.minimum.at(least_ns, target, slack_ns)
    was_last = slack_ns == least_ns[target]
    usual_ns = np.zeros(len(_Kind), np.int64)
    for each in (_Kind.LAUNCH, _Kind.SAME_STREAM, _Kind.OTHER_STREAM):
        if len(seen_ns := slack_ns[was_last & (kind == each) & (slack_ns <= LONG_WAIT_NS)]):
            usual_ns[each] = np.median(seen_ns)
    return np.where(was_last, slack_ns, np.minimum(slack_ns, usual_ns[kind]))


def _are_explicit(trace: Trace, tasks: Tasks, waits: Waits) -> Mask:
    """Which waits the program asked for. One in the launch of a kernel is the device's doing."""
    is_kernel = trace.spans.role[tasks.span] != Role.COPY
    is_explicit: Mask = ~np.isin(waits.call, tasks.call[is_kernel])
    return is_explicit
