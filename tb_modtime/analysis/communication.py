"""The summary's figures of communication."""

import msgspec
import numpy as np

from tb_modtime.attribute.attribution import Attribution
from tb_modtime.attribute.collectives import find_collectives
from tb_modtime.attribute.intervals import Cover, sum_by
from tb_modtime.attribute.owners import Outside, Phase
from tb_modtime.trace.columns import Amount, Ints, Mask, Role, Trace

_NOT_COMPUTATION = (Outside.OTHER, Outside.GRADIENT_SYNC, Outside.DATA_LOADING, Outside.COMPILING)


class CollectiveRows(msgspec.Struct, frozen=True):
    """One entry for each collective, in the order they began."""

    owner: list[int]
    step: list[int]
    kind: list[str]
    size: list[Amount | None]  # bytes
    duration_ns: list[Amount]


class Communication(msgspec.Struct, frozen=True):
    """The lists are by step, and count each instant once."""

    collectives: CollectiveRows
    active_ns: list[Amount]  # a collective ran
    overlap_ns: list[Amount]  # and so did computation


def summarize_communication(trace: Trace, attribution: Attribution) -> Communication | None:
    """None if there is no collective."""
    found, spans = find_collectives(trace, attribution), trace.spans
    if not len(found.span):
        return None
    start_ns, end_ns = spans.start_ns[found.span], spans.end_ns[found.span]
    # A collective that begins while an earlier one runs counts from where that one ends.
    reach_ns = np.maximum.accumulate(end_ns)
    own_start_ns = np.maximum(start_ns, np.append(0, reach_ns[:-1]))

    def by_step(amount: Ints) -> list[int]:
        sums: list[int] = sum_by(found.step, amount, len(attribution.steps.numbers)).tolist()
        return sums

    return Communication(
        collectives=CollectiveRows(
            owner=found.owner.tolist(),
            step=found.step.tolist(),
            kind=found.kind,
            size=found.size,
            duration_ns=(end_ns - start_ns).tolist(),
        ),
        active_ns=by_step(reach_ns - own_start_ns),
        overlap_ns=by_step(_computing(trace, attribution).overlap(own_start_ns, reach_ns)),
    )


def is_computation(owner: Ints, phase: Ints) -> Mask:
    """On the host. Time in no operator or module is left out, as waiting lands there."""
    is_work: Mask = (phase != Phase.COMMUNICATION) & ~np.isin(owner, _NOT_COMPUTATION)
    return is_work


def _computing(trace: Trace, attribution: Attribution) -> Cover:
    spans, events, host = trace.spans, attribution.launches.event, attribution.host
    if len(events):
        events = events[~np.isin(spans.role[events], (Role.COPY, Role.COLLECTIVE_WORK))]
        return Cover(spans.start_ns[events], spans.end_ns[events])
    is_work = is_computation(host.owner, host.phase)
    start_ns = attribution.axis.time_ns(host.position[is_work])
    return Cover(start_ns, start_ns + host.amount[is_work])
