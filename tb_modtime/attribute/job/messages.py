"""A rank's sends and receives, and which way along the pipeline each one goes."""

import re
from dataclasses import dataclass

import numpy as np

from tb_modtime.attribute.attribution import Attribution
from tb_modtime.attribute.time.collectives import CollectiveSpans
from tb_modtime.model.arrays import take
from tb_modtime.model.measurements import Cause, Phase
from tb_modtime.trace.collective_kernels import TRANSFER_KINDS
from tb_modtime.trace.columns import MISSING, Category, Columns, Ints, Mask, Role, Trace

_CALL = re.compile(r"^c10d::(send|recv)")
_SEND = re.compile(r"^\w+::?send(?!_recv)")
_STATED = re.compile(r"\w+:(?:send (\d{1,9})->(\d{1,9})|recv (\d{1,9})<-(\d{1,9}))")


@dataclass(frozen=True)
class Messages(Columns):
    """In the order they were posted. One kernel carries all those of a `batch_isend_irecv`."""

    collective: Ints  # index into the rank's collectives
    is_send: Mask
    # The receiver's place in the group less the sender's. Few traces state it. Otherwise it is 1
    # for what forward makes or needs, and -1 for backward.
    stride: Ints


def find_messages(trace: Trace, attribution: Attribution, found: CollectiveSpans) -> Messages:
    spans, launches = trace.spans, attribution.launches
    carriers = np.flatnonzero(np.isin(found.kind, TRANSFER_KINDS))
    launch_ns = np.full(len(spans.name), MISSING)
    launch_ns[launches.event] = np.where(launches.call == MISSING, MISSING, launches.time_ns)
    carriers = carriers[
        (spans.category[found.span[carriers]] != Category.DEVICE)
        | (launch_ns[found.span[carriers]] != MISSING)
    ]
    if not len(carriers):
        return Messages(carriers, np.zeros(0, bool), carriers)
    if spans.category[found.span[carriers[0]]] == Category.DEVICE:
        carriers = carriers[np.argsort(launch_ns[found.span[carriers]], kind="stable")]
        collective, call = _of_kernels(trace, found, carriers, launch_ns[found.span[carriers]])
        needed_ns = spans.start_ns[call]
    else:
        collective = carriers[np.argsort(spans.start_ns[found.span[carriers]], kind="stable")]
        call = found.span[collective]
        needed_ns = spans.end_ns[call]  # gloo's span ends with the wait for it
    is_send = trace.is_named(call, _SEND)
    stride = _strides_by_phase(attribution, is_send, spans.start_ns[call], needed_ns)
    for index, launcher in enumerate(found.launcher[collective].tolist()):
        if launcher != MISSING and (stated := _STATED.match(trace.names[spans.name[launcher]])):
            own, other = map(int, filter(None, stated.groups()))
            stride[index] = other - own if is_send[index] else own - other
    return Messages(collective, is_send, stride)


def _of_kernels(
    trace: Trace, found: CollectiveSpans, carriers: Ints, launch_ns: Ints
) -> tuple[Ints, Ints]:
    """The collective and the call of each message. A call's is the next kernel to be launched."""
    calls = trace.spans.with_role(Role.COLLECTIVE_CALL)
    calls = calls[trace.is_named(calls, _CALL)]
    if not len(calls):
        named = carriers[np.array(found.kind)[carriers] != "send_recv"]
        return named, found.launcher[named]
    calls = calls[np.argsort(trace.spans.start_ns[calls], kind="stable")]
    collective = take(carriers, np.searchsorted(launch_ns, trace.spans.start_ns[calls]))
    return collective[collective != MISSING], calls[collective != MISSING]


def _strides_by_phase(
    attribution: Attribution, is_send: Mask, posted_ns: Ints, needed_ns: Ints
) -> Ints:
    """A send follows the work that made it, and a receive precedes the work that needs it.

    That is work of a module or of autograd. In a trace without modules, any kernel is forward.
    """
    pieces, rows = attribution.graph.pieces, attribution.rows
    is_backward = np.isin(pieces.phase, (Phase.BACKWARD, Phase.RECOMPUTE))
    is_forward = pieces.phase == Phase.FORWARD
    if rows.modules:
        is_forward &= rows.is_module[rows.owner[pieces.row]]
    elif len(attribution.device.row):
        is_forward &= pieces.cause == Cause.COMPUTE
    work = np.flatnonzero((is_backward | is_forward) & (pieces.position != MISSING))
    work_ns = attribution.axis.time_ns(pieces.position[work])
    order = np.argsort(work_ns, kind="stable")
    before = np.searchsorted(work_ns[order], posted_ns) - 1
    after = np.searchsorted(work_ns[order], needed_ns)
    return take(np.where(is_backward[work[order]], -1, 1), np.where(is_send, before, after), 1)
