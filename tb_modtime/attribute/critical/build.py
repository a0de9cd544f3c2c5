"""Puts the host's line, the tasks and what each waited for together into the graph."""

from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tb_modtime.attribute.critical.batch_waits import find_batch_waits
from tb_modtime.attribute.critical.device_waits import device_waits
from tb_modtime.attribute.critical.gloo_waits import gloo_waits
from tb_modtime.attribute.critical.graph import (
    Dependencies,
    Graph,
    LinkKind,
    Pieces,
    host_points,
    turns,
)
from tb_modtime.attribute.critical.streams import TaskNeeds, task_needs
from tb_modtime.attribute.critical.syncs import recorded_waits
from tb_modtime.attribute.critical.tasks import LONG_WAIT_NS, REACTION_NS, Tasks
from tb_modtime.attribute.critical.waits import Waits
from tb_modtime.attribute.owners.locator import Locator
from tb_modtime.attribute.time.intervals import Axis, Cover
from tb_modtime.attribute.time.launches import Launches
from tb_modtime.attribute.time.slices import Slices
from tb_modtime.attribute.time.steps import Steps
from tb_modtime.model.arrays import distinct, take
from tb_modtime.model.measurements import Cause
from tb_modtime.model.rows import Outside, Rows
from tb_modtime.trace.columns import MISSING, Codes, Ints, Mask, Role, Trace
from tb_modtime.trace.dialects import ALLOCATOR_CALL

# Each of these has its own usual delay. The host has none.
_DELAYED_KINDS = (LinkKind.LAUNCH, LinkKind.STREAM_ORDER, LinkKind.ACROSS_STREAMS)


class OwnedSlices(NamedTuple):
    """All that ran, with its rows. The graph's pieces are cut from it."""

    rows: Rows
    line: Slices  # of the host
    background: Slices
    device: Slices


def build_graph(
    trace: Trace, axis: Axis, locator: Locator, steps: Steps, launches: Launches, owned: OwnedSlices
) -> Graph:
    tasks = Tasks(trace, axis, launches, locator)
    recorded = recorded_waits(trace, tasks)
    blocking = device_waits(
        trace, tasks, recorded, partial(_are_on_line, trace, axis, steps, owned)
    )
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
    sure_threads = np.append(_autograd_threads(trace, locator), steps.thread)
    return Graph(
        batch_waits=find_batch_waits(trace, axis, locator, steps, start_ns[:stretches], edges),
        pieces=_pieces(trace, axis, locator, owned, tasks, waits, resumed_ns, sure_threads),
        links=_dependencies(trace, tasks, needs, waits, start_ns, edges),
        edges=edges,
        start_ns=start_ns,
        stretches=stretches,
        steps=steps,
        device_nodes=stretches + events,
        device_window=steps.window(launches.time_ns[tasks.order[events]]),
    )


def _autograd_threads(trace: Trace, locator: Locator) -> Ints:
    """Whoever called `backward()` certainly waits for them.

    In a trace that cannot link nodes to their forward operators, that is any thread with nodes.
    """
    if len(locator.backward_threads):
        return locator.backward_threads
    return np.unique(trace.spans.thread[trace.spans.with_role(Role.NODE)])


def _are_on_line(trace: Trace, axis: Axis, steps: Steps, owned: OwnedSlices, calls: Ints) -> Mask:
    """A thread that waits beside the line, as NCCL's watchdog does, holds nothing up.

    While no thread is at work in an operator, the line may be on any that launches device work.
    """
    line, thread = owned.line, trace.spans.thread[calls]
    during = np.searchsorted(axis.time_ns(line.position), trace.spans.start_ns[calls], "right") - 1
    launch = owned.device.position[owned.device.position != MISSING]
    is_on_line: Mask = np.isin(thread, axis.thread(launch))
    is_on_line &= take(owned.rows.owner, take(line.row, during)) == Outside.OTHER
    is_on_line |= (thread == steps.thread) | (thread == axis.thread(take(line.position, during)))
    return is_on_line


def _pieces(
    trace: Trace,
    axis: Axis,
    locator: Locator,
    owned: OwnedSlices,
    tasks: Tasks,
    waits: Waits,
    resumed_ns: Ints,
    sure_threads: Ints,
) -> Pieces:
    line = owned.line
    of_line, into_slice_ns, length_ns, is_unexplained = _between_waits(
        trace, axis.time_ns(line.position), waits, resumed_ns
    )

    def column(name: str) -> NDArray[Any]:
        of_tasks = np.append(getattr(owned.device, name), getattr(owned.background, name))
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
    is_guessed = np.zeros(len(position), bool)
    is_guessed[on_line] = ~np.isin(axis.thread(position[on_line]), sure_threads)
    return Pieces(row, phase, cause, position, span, is_guessed, edges)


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
    # What follows the wait in a `cudaFree` is the driver's own work.
    is_call = is_long & (waits.call != MISSING)
    is_long[is_call] = ~trace.is_named(waits.call[is_call], ALLOCATOR_CALL)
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
    # Only a device event names its launch. gloo's work is paired with the calls by their order.
    is_launch_inferred = ~tasks.is_on_device[launched]
    wait_kind = np.where(tasks.is_on_device[awaited.task], LinkKind.DEVICE_WAIT, LinkKind.GLOO_WAIT)
    groups = (
        _links(LinkKind.LAUNCH, launcher, stretches + launched, is_launch_inferred),
        _links(LinkKind.HOST_ORDER, np.arange(stretches - 1), np.arange(1, stretches), False),
        _links(wait_kind, stretches + awaited.task, awaited.waiter + 1, awaited.is_inferred),
        _links(LinkKind.STREAM_ORDER, stretches + following - 1, stretches + following, False),
        _links(
            LinkKind.ACROSS_STREAMS,
            stretches + across.task,
            stretches + across.waiter,
            across.is_inferred,
        ),
    )
    kind, source, target, is_inferred = map(np.concatenate, zip(*groups, strict=True))
    del groups
    point = edges[source + 1]
    point[: len(launched)] = launch_point
    # Clocks that are a little off can make a source seem to outlast its target's start.
    point = np.minimum(point, edges[source] + start_ns[target] - start_ns[source])

    turn = turns(start_ns, edges, stretches)
    is_forward = turn[source] < turn[target] + (source < target)
    # What waited for nothing is tied to the start of the trace.
    loose = np.flatnonzero(np.bincount(target[is_forward], minlength=len(start_ns)) == 0)[1:]
    tied = _links(LinkKind.UNKNOWN, np.zeros_like(loose), loose, True)
    kind, source, target, is_inferred = (
        np.append(column[is_forward], added)
        for column, added in zip((kind, source, target, is_inferred), tied, strict=True)
    )
    point = np.append(point[is_forward], np.zeros_like(loose))

    slack_ns = start_ns[target] - (start_ns[source] + point - edges[source])
    call = np.where(_are_explicit(trace, tasks, waits), waits.call, MISSING)
    wait = np.where((source >= stretches) & (target < stretches), target - 1, MISSING)
    delay_ns = _delays(kind, target, slack_ns)
    return Dependencies(source, point, target, delay_ns, kind, is_inferred, take(call, wait))


def _links(
    kind: LinkKind | Ints, source: Ints, target: Ints, is_inferred: bool | Mask
) -> tuple[NDArray[Any], ...]:
    """The arguments as columns of one length."""
    return np.full(len(source), kind, np.int8), source, target, np.full(len(source), is_inferred)


def _delays(kind: Codes, target: Ints, slack_ns: Ints) -> Ints:
    """The link that a node waited for last has the recorded delay. Others have their kind's usual.

    So with nothing changed each node starts as recorded, and a kernel that comes to wait for its
    stream instead of its launch gets the delay of a stream. Where another link was a close second,
    the delay may really be that one's, so it tells only the most that is usual.
    """
    least_ns = np.full(target.max(initial=0) + 1, np.iinfo(np.int64).max)
    np.minimum.at(least_ns, target, slack_ns)
    was_last = slack_ns == least_ns[target]
    is_clear = np.bincount(target, slack_ns <= least_ns[target] + REACTION_NS)[target] == 1
    usual_ns = np.zeros(len(LinkKind), np.int64)
    for each in _DELAYED_KINDS:
        is_seen = was_last & (kind == each) & (slack_ns <= LONG_WAIT_NS)
        if (is_seen & is_clear).any():
            usual_ns[each] = np.median(slack_ns[is_seen & is_clear])
        elif is_seen.any():
            usual_ns[each] = slack_ns[is_seen].min()
    return np.where(was_last, slack_ns, np.minimum(slack_ns, usual_ns[kind]))


def _are_explicit(trace: Trace, tasks: Tasks, waits: Waits) -> Mask:
    """Which waits the program asked for. One in the launch of a kernel is the device's doing."""
    is_kernel = trace.spans.role[tasks.span] != Role.COPY
    is_explicit: Mask = ~np.isin(waits.call, tasks.call[is_kernel])
    return is_explicit
