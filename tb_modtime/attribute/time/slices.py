"""Cuts host and device time into slices that each have one row, phase and step."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tb_modtime.attribute.owners.locator import Locator
from tb_modtime.attribute.owners.scopes import Scopes
from tb_modtime.attribute.time.intervals import Axis, Cover
from tb_modtime.attribute.time.launches import Launches
from tb_modtime.attribute.time.steps import Steps
from tb_modtime.model.arrays import distinct, take
from tb_modtime.model.measurements import Phase
from tb_modtime.model.rows import Outside
from tb_modtime.trace.columns import MISSING, Columns, Ints, Role, Trace


@dataclass(frozen=True)
class Slices(Columns):
    row: Ints
    phase: NDArray[Any]  # one byte each on the host, where slices are many
    step: Ints  # index into Steps.numbers
    position: Ints  # on the axis, where it began or was launched; MISSING without a launch
    length_ns: Ints


def device_slices(
    trace: Trace, axis: Axis, locator: Locator, steps: Steps, launches: Launches
) -> Slices:
    """One slice per device event, in the order of `launches`. It belongs where its launch does."""
    spans, events, position = trace.spans, launches.event, take(axis.start, launches.call)
    owner, phase = locator.locate(position, spans.role[events] == Role.COLLECTIVE_WORK)
    owner[launches.call == MISSING] = Outside.OTHER
    owner[launches.is_earlier] = Outside.BEFORE_RECORDING
    length_ns = spans.end_ns[events] - spans.start_ns[events]
    return Slices(owner, phase, steps.nearest(launches.time_ns), position, length_ns)


def host_slices(axis: Axis, scopes: Scopes, locator: Locator, steps: Steps, cuts: Ints) -> Slices:
    """The host time that counts, in the order of the axis. A thread that only waits has none.

    The slices of a step add up to its wall time, plus any time that threads worked at once. None
    reaches across one of the `cuts`.
    """
    edges, waits = locator.edges(), _waits(axis, scopes, locator)
    borders_ns = distinct(steps.start_ns, steps.end_ns)
    since, border = locator.at_work(edges, borders_ns)
    step_edges = axis.position(axis.thread(since), borders_ns[border])
    edges = distinct(edges, step_edges, waits.start, waits.end, cuts)

    start, length_ns = edges[:-1], np.diff(edges)
    start_ns = axis.time_ns(start)
    owner, phase = locator.locate(start, locator.collectives.contains(start))
    busy = (owner != Outside.OTHER) & steps.contains(start_ns) & ~waits.contains(start)
    start, start_ns, length_ns = start[busy], start_ns[busy], length_ns[busy]

    # The time in which no thread is busy counts once, as "other" on the thread of the steps.
    rest_start_ns, rest_ns = _gaps(
        Cover(start_ns, start_ns + length_ns),
        steps,
        axis.time_ns(cuts[axis.thread(cuts) == steps.thread]),
    )
    rest_start = axis.position(np.array(steps.thread), rest_start_ns)
    places = np.searchsorted(start, rest_start)
    return Slices(
        row=np.insert(owner[busy], places, Outside.OTHER),
        phase=np.insert(phase[busy].astype(np.int8), places, Phase.NONE),
        step=np.insert(steps.nearest(start_ns), places, steps.nearest(rest_start_ns)),
        position=np.insert(start, places, rest_start),
        length_ns=np.insert(length_ns, places, rest_ns),
    )


def _gaps(busy: Cover, steps: Steps, cuts_ns: Ints) -> tuple[Ints, Ints]:
    """The start and length of each stretch of the steps that `busy` leaves uncovered."""
    edges = distinct(busy.start, busy.end, steps.start_ns, steps.end_ns, cuts_ns)
    is_gap = steps.contains(edges[:-1]) & ~busy.contains(edges[:-1])
    return edges[:-1][is_gap], np.diff(edges)[is_gap]


def _waits(axis: Axis, scopes: Scopes, locator: Locator) -> Cover:
    """Where a thread is blocked while a helper thread works for it.

    `backward()` inside a module or an optimizer's closure blocks while autograd's device thread
    runs the nodes, and so does a call that waits for gloo. That time is the helper's. For each job
    of a helper, a thread counts as blocked from its own last event until the job ends. For a
    collective, the thread must also still be inside the module or range that started it.
    """
    nesting = scopes.nesting
    thread = axis.thread(nesting.start)
    is_call = scopes.is_outermost & np.isin(scopes.phase, (Phase.FORWARD, Phase.NONE))
    is_node = scopes.is_outermost & ~is_call
    is_job = is_node & ~np.isin(thread, thread[is_call])
    job_start = np.append(nesting.start[is_job], axis.start[locator.background_collectives])
    job_end = np.append(nesting.end[is_job], axis.end[locator.background_collectives])

    if not len(job_start):
        return Cover(job_start, job_end)

    edges = locator.edges(of_every_operator=True)
    edges = edges[~np.isin(axis.thread(edges), axis.thread(job_start))]
    by_end = np.argsort(axis.time_ns(job_end), kind="stable")
    last_event, ending = locator.at_work(edges, axis.time_ns(job_end[by_end]) - 1)
    waiter, job = axis.thread(last_event), by_end[ending]
    start = np.maximum(axis.position(waiter, axis.time_ns(job_start[job])), last_event)
    end = axis.position(waiter, axis.time_ns(job_end[job]))
    blocked = (start < end) & ~locator.busy_operators.contains(start)

    collective = job - np.count_nonzero(is_job)
    is_collective = collective >= 0
    owner, _ = locator.locate(start[is_collective], np.zeros_like(blocked[is_collective]))
    blocked[is_collective] &= owner == locator.background_owners[collective[is_collective]]
    return Cover(start[blocked], end[blocked])
