"""Lists the collectives, and measures how much of them computation hides."""

import numpy as np

from tb_modtime.attribute.attribution import Attribution
from tb_modtime.attribute.time.collectives import CollectiveSpans, find_collectives
from tb_modtime.attribute.time.intervals import Cover
from tb_modtime.model.arrays import sum_by, take
from tb_modtime.model.measurements import is_computation
from tb_modtime.model.rows import Outside
from tb_modtime.model.summary import Collectives, Communication
from tb_modtime.trace.collective_kernels import TRANSFER_KINDS
from tb_modtime.trace.columns import Role, Trace


def summarize_communication(trace: Trace, attribution: Attribution) -> Communication | None:
    """None if there is no collective."""
    if Role.COLLECTIVE_WORK not in trace.spans.role:
        return None
    found = find_collectives(trace, attribution)
    if not found.kind:
        return None
    start_ns, end_ns = found.start_ns, found.end_ns
    # A collective that begins while an earlier one runs counts from where that one ends.
    reach_ns = np.maximum.accumulate(end_ns)
    own_start_ns = np.maximum(start_ns, np.append(0, reach_ns[:-1]))

    computing = _computing(trace, attribution)
    overlap_ns = computing.overlap(own_start_ns, reach_ns)
    steps = len(attribution.steps.numbers)
    return Communication(
        collectives=Collectives(found.owner, found.step, found.kind, found.size, end_ns - start_ns),
        active_ns=sum_by(found.step, reach_ns - own_start_ns, steps),
        overlap_ns=sum_by(found.step, overlap_ns, steps),
        groups=found.group if any(found.group) else None,
        subgroups=trace.subgroups if None in found.group else (),
        bubble_ns=_bubble_ns(trace, attribution, found, computing),
    )


def _bubble_ns(
    trace: Trace, attribution: Attribution, found: CollectiveSpans, computing: Cover
) -> list[int] | None:
    """By step, the time in which nothing but sends and receives ran. None without any.

    On a device, a stage that is done early is also idle from its last work to the end of the step.
    """
    is_transfer = np.isin(found.kind, TRANSFER_KINDS)
    if not is_transfer.any():
        return None
    steps, events, host = attribution.steps, attribution.launches.event, attribution.host
    start_ns, end_ns = found.start_ns, found.end_ns
    work = Cover(
        np.append(computing.start, start_ns[~is_transfer]),
        np.append(computing.end, end_ns[~is_transfer]),
    )
    transfers = Cover(start_ns[is_transfer], end_ns[is_transfer])
    opens, closes = attribution.graph.elapsed_windows()
    either = Cover(np.append(work.start, transfers.start), np.append(work.end, transfers.end))
    bubble_ns = either.overlap(opens, closes) - work.overlap(opens, closes)
    if len(events):
        is_busy = attribution.rows.owner[host.row] != Outside.OTHER
        busy_ns = attribution.axis.time_ns(host.position[is_busy])
        anything = Cover(
            np.append(trace.spans.start_ns[events], busy_ns),
            np.append(trace.spans.end_ns[events], busy_ns + host.length_ns[is_busy]),
        )
        done_ns = take(anything.end, np.searchsorted(anything.start, closes) - 1)
        bubble_ns += np.where(done_ns > opens, np.maximum(closes - done_ns, 0), 0)
    per_step: list[int] = steps.per_step(bubble_ns).tolist()
    return per_step


def _computing(trace: Trace, attribution: Attribution) -> Cover:
    spans, events, host = trace.spans, attribution.launches.event, attribution.host
    if len(events):
        events = events[~np.isin(spans.role[events], (Role.COPY, Role.COLLECTIVE_WORK))]
        return Cover(spans.start_ns[events], spans.end_ns[events])
    is_work = is_computation(attribution.rows.owner[host.row], host.phase)
    start_ns = attribution.axis.time_ns(host.position[is_work])
    return Cover(start_ns, start_ns + host.length_ns[is_work])
