"""Cuts host and device time into shares that each have one owner, phase and step."""

from dataclasses import dataclass

import numpy as np

from tb_modtime.attribute.intervals import Axis, Cover, distinct, take
from tb_modtime.attribute.launches import Launches
from tb_modtime.attribute.locator import Locator
from tb_modtime.attribute.owners import Outside, Phase
from tb_modtime.attribute.scopes import Scopes
from tb_modtime.attribute.steps import Steps
from tb_modtime.trace.columns import MISSING, Columns, Ints, Role, Trace


@dataclass(frozen=True)
class Shares(Columns):
    owner: Ints
    phase: Ints
    step: Ints  # index into Steps.numbers
    position: Ints  # on the axis, where it began or was launched; else MISSING
    amount: Ints  # nanoseconds, or calls


def call_shares(axis: Axis, scopes: Scopes, steps: Steps) -> Shares:
    calls = scopes.is_forward_call
    start = scopes.nesting.start[calls]
    step = steps.nearest(axis.time_ns(start))
    return Shares(scopes.owner[calls], scopes.phase[calls], step, start, np.ones_like(step))


def device_shares(
    trace: Trace, axis: Axis, locator: Locator, steps: Steps, launches: Launches
) -> Shares:
    """One share per device event, in the order of `launches`. It belongs where its launch does."""
    spans, events, launch = trace.spans, launches.event, launches.call
    is_collective = spans.role[events] == Role.COLLECTIVE_WORK
    owner, phase = locator.locate(take(axis.start, launch), is_collective)
    owner[launch == MISSING] = Outside.BEFORE_RECORDING
    step = steps.nearest(launches.time_ns)
    return Shares(
        owner, phase, step, take(axis.start, launch), spans.end_ns[events] - spans.start_ns[events]
    )


def host_shares(axis: Axis, scopes: Scopes, locator: Locator, steps: Steps, cuts: Ints) -> Shares:
    """The shares of a step add up to its wall time, plus any time that threads worked at once.

    No share reaches across one of the `cuts`.
    """
    edges = locator.edges()
    waits = _waits(axis, scopes, locator)
    threads = distinct(axis.thread(edges))[:, np.newaxis]
    step_edges = axis.position(threads, np.append(steps.start_ns, steps.end_ns)).ravel()
    edges = distinct(edges, step_edges, waits.start, waits.end, cuts)

    start, length_ns = edges[:-1], np.diff(edges)
    start_ns = axis.time_ns(start)
    owner, phase = locator.locate(start, locator.collectives.contains(start))
    busy = (owner != Outside.OTHER) & steps.contains(start_ns) & ~waits.contains(start)
    start_ns, length_ns = start_ns[busy], length_ns[busy]

    # The rest is counted once for all threads: it is the time in which none of them is busy.
    rest_ns = steps.wall_ns() - steps.covered_ns(Cover(start_ns, start_ns + length_ns))
    return Shares(
        owner=np.append(owner[busy], np.full(len(rest_ns), Outside.OTHER)),
        phase=np.append(phase[busy], np.full(len(rest_ns), Phase.NONE)),
        step=np.append(steps.nearest(start_ns), np.arange(len(rest_ns))),
        position=np.append(start[busy], np.full(len(rest_ns), MISSING)),
        amount=np.append(length_ns, rest_ns),
    )


def _waits(axis: Axis, scopes: Scopes, locator: Locator) -> Cover:
    """Where a thread is blocked while a helper thread works for it.

    `backward()` inside a module or an optimizer's closure blocks while autograd's device thread
    runs the nodes, and so does a call that waits for gloo. That time is the helper's. A thread
    counts as blocked from its last sign of life to the end of each of the helper's jobs; for a
    collective, only while it is still with the owner that started it.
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
    starts, ends = [np.empty(0, np.int64)], [np.empty(0, np.int64)]
    for waiter in np.setdiff1d(distinct(axis.thread(edges)), axis.thread(job_start)):
        end = axis.position(waiter, axis.time_ns(job_end))
        last_sign = take(edges, np.searchsorted(edges, end, "left") - 1)
        start = np.maximum(axis.position(waiter, axis.time_ns(job_start)), last_sign)
        blocked = (start < end) & ~locator.operators.contains(start)
        collectives = slice(np.count_nonzero(is_job), None)
        owner, _ = locator.locate(start[collectives], np.zeros_like(blocked[collectives]))
        blocked[collectives] &= owner == locator.background_owners
        starts.append(start[blocked])
        ends.append(end[blocked])
    return Cover(np.concatenate(starts), np.concatenate(ends))
