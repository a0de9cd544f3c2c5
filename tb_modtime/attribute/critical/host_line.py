"""The host's work as one line through time, so that threads which overlap count once."""

import numpy as np

from tb_modtime.attribute.owners.locator import Locator
from tb_modtime.attribute.time.intervals import Axis, Cover, Nesting
from tb_modtime.attribute.time.slices import Slices
from tb_modtime.attribute.time.steps import Steps
from tb_modtime.model.arrays import distinct, take
from tb_modtime.model.rows import Outside
from tb_modtime.trace.columns import Ints


def host_line(axis: Axis, locator: Locator, steps: Steps, host: Slices, cuts: Ints) -> Slices:
    """Slices in the order of time that cover the whole trace. None reaches across the `cuts`.

    The line is on the thread of the steps. While that thread has nothing to do and another is at
    work, as autograd's is during `backward()`, the line is on the other. gloo's threads are left
    out, as their work is queued like a device's.
    """
    edges_ns, position = _course(axis, locator, steps, host, cuts)
    owner, phase = locator.locate(position, locator.collectives.contains(position))
    step = steps.nearest(edges_ns[:-1])
    return Slices(owner, phase.astype(np.int8), step, position, np.diff(edges_ns))


def _course(
    axis: Axis, locator: Locator, steps: Steps, host: Slices, cuts: Ints
) -> tuple[Ints, Ints]:
    """The edges of the line's slices in time, and where on the axis each slice begins."""
    work = locator.background_collectives
    is_busy = host.row != Outside.OTHER
    is_busy &= ~Cover(axis.start[work], axis.end[work]).contains(host.position)
    thread, start_ns = np.divmod(host.position[is_busy], axis.stride)
    end_ns = start_ns + host.length_ns[is_busy]
    is_own = thread == steps.thread

    own_cuts = np.append(locator.edges(), cuts)
    own_cuts_ns = axis.time_ns(own_cuts[axis.thread(own_cuts) == steps.thread])
    whole_ns = np.array([0, axis.stride - 1])
    edges_ns = distinct(start_ns, end_ns, own_cuts_ns, steps.start_ns, steps.end_ns, whole_ns)
    at_ns = edges_ns[:-1]

    others = Nesting(start_ns[~is_own], end_ns[~is_own])
    working = take(thread[~is_own][others.order], others.innermost(at_ns), steps.thread)
    working[Cover(start_ns[is_own], end_ns[is_own]).contains(at_ns)] = steps.thread
    return edges_ns, axis.position(working, at_ns)


def background_slices(axis: Axis, locator: Locator, steps: Steps) -> Slices:
    """One slice for each of `locator.background_collectives`."""
    work = locator.background_collectives
    position = axis.start[work]
    _, phase = locator.locate(position, np.ones(len(work), bool))
    step = steps.nearest(axis.time_ns(position))
    return Slices(locator.background_owners, phase, step, position, axis.end[work] - position)
