"""The tree of calls: operators, ranges, module calls and runtime calls, down to device events."""

import re
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from tb_modtime.attribute.attribution import Attribution
from tb_modtime.attribute.time.intervals import Cover, Nesting, overlaps
from tb_modtime.model.arrays import follow_to_end, subtree_ends, sum_by, take
from tb_modtime.model.measurements import Phase
from tb_modtime.trace.columns import MISSING, Category, Codes, Columns, Ints, Mask, Role, Trace

# torch's own tables leave these out, and count their time as their parent's.
_BOOKKEEPING = re.compile(r"^(profiler::_record_function_\w+|aten::(is_leaf|output_nr|_version))\Z")


class CallKind(IntEnum):
    OPERATOR = 0
    RANGE = 1  # of `record_function`
    OPTIMIZER = 2
    DATALOADER = 3
    RUNTIME = 4
    KERNEL = 5
    COPY = 6  # or a set
    MODULE = 7  # our marker, or the Python tracer's span


class RecomputedTime(NamedTuple):
    """Python that a checkpoint runs again is a backward node's self time, with another owner."""

    call: Ints
    host_slice: Ints  # index into Attribution.host
    length_ns: Ints


@dataclass(frozen=True)
class Calls(Columns):
    """Thread by thread, each call followed by all below it. A device event is below its launch.

    As in torch's tables, an only child is merged into a parent of the same name. Python frames are
    left out, so `with_stack` does not change the tree.
    """

    span: Ints
    kind: Codes
    parent: Ints  # or MISSING
    end: Ints  # the first call after those below it
    owner: Ints
    phase: Codes
    step: Ints
    position: Ints  # on the axis: in its self time, or for a device event its launch or MISSING
    host_self_ns: Ints  # as in torch's tables, so with any waiting
    in_tree_ns: Ints  # the part of that which the tree counts for its owner, phase and step
    device_ns: Ints  # zero except on device events
    critical_ns: Ints  # of its self time; for a device event with the delay before it
    issuer: Ints  # for a device event, the call that has it as self device time; else MISSING
    recomputed: RecomputedTime

    @property
    def is_device(self) -> Mask:
        is_device: Mask = (self.kind == CallKind.KERNEL) | (self.kind == CallKind.COPY)
        return is_device

    def device_self_ns(self, device_ns: Ints) -> Ints:
        """For each call, its own time on the device, or that of the events which it issued."""
        issued = np.flatnonzero(self.issuer != MISSING)
        return device_ns + sum_by(self.issuer[issued], device_ns[issued], len(device_ns))

    def totals(self, amount: Ints) -> Ints:
        """For each call, the sum over it and all below it."""
        running = np.append(0, np.cumsum(amount))
        totals: Ints = running[self.end] - running[:-1]
        return totals

    def depths(self, among: Mask) -> Ints:
        """How many of these calls are above each call."""
        closed = np.bincount(self.end[among], minlength=len(among) + 1)[:-1]
        depths: Ints = np.cumsum(among - closed) - among
        return depths

    def nearest(self, among: Mask) -> Ints:
        """For each call, itself or the nearest above it among these, or MISSING."""
        return follow_to_end(np.where(among, np.arange(len(among)), self.parent))


class _Pieces(NamedTuple):
    """The stretches of the axis that are the self time of some call, in order."""

    start: Ints
    end: Ints
    call: Ints


class _HostCalls(NamedTuple):
    span: Ints
    parent: Ints
    position: Ints  # somewhere in the call's self time
    pieces: _Pieces
    call_of_span: Ints  # for every span of the trace, or MISSING


def build_calls(trace: Trace, attribution: Attribution) -> Calls:
    spans, launches, device = trace.spans, attribution.launches, attribution.device
    span, parent, position, pieces, call_of_span = _host_calls(trace, attribution)
    locator = attribution.locator
    owner, phase = locator.locate(position, locator.collectives.contains(position))
    step = attribution.steps.nearest(spans.start_ns[span])
    self_ns = sum_by(pieces.call, pieces.end - pieces.start, len(span))
    in_tree_ns, recomputed = _match_slices(attribution, pieces, owner, phase, step)

    path = attribution.critical
    is_task = path.span != MISSING
    of_task = sum_by(path.span[is_task], path.length_ns[is_task], len(call_of_span))
    critical_ns = of_task[span] + _critical_on_host(attribution, pieces, len(span))

    # Device events go right after their launch, and those without one at the very end.
    launch = take(call_of_span, launches.call)
    after = np.where(launch == MISSING, len(span), launch + 1)
    by_launch = np.lexsort((spans.start_ns[launches.event], launch == MISSING, after))
    after = after[by_launch]
    moved = np.arange(len(span)) + np.searchsorted(after, np.arange(len(span)), "right")

    def merged(of_host: Ints, of_device: Ints) -> Ints:
        return np.insert(of_host, after, of_device[by_launch])

    span = merged(span, launches.event)
    parent = take(moved, merged(parent, launch))
    kind = _kinds(trace, span)
    return Calls(
        span=span,
        kind=kind,
        parent=parent,
        end=subtree_ends(parent),
        owner=merged(owner, attribution.rows.owner[device.row]),
        phase=merged(phase, device.phase).astype(np.int8),
        step=merged(step, device.step),
        position=merged(position, device.position),
        host_self_ns=merged(self_ns, np.zeros_like(launch)),
        in_tree_ns=merged(in_tree_ns, np.zeros_like(launch)),
        device_ns=merged(np.zeros_like(self_ns), device.length_ns),
        critical_ns=merged(critical_ns, of_task[launches.event]),
        issuer=_issuers(kind, parent),
        recomputed=recomputed._replace(call=moved[recomputed.call]),
    )


def _match_slices(
    attribution: Attribution, pieces: _Pieces, owner: Ints, phase: Ints, step: Ints
) -> tuple[Ints, RecomputedTime]:
    """For each call, how much of its self time lies in host slices of its owner, phase and step."""
    host = attribution.host
    steps = len(attribution.steps.numbers)
    call_key = (owner * len(Phase) + phase) * steps + step
    slice_key = (attribution.rows.owner[host.row] * len(Phase) + host.phase) * steps + host.step
    piece, host_slice, length_ns = overlaps(
        pieces.start, pieces.end, host.position, host.position + host.length_ns
    )
    call = pieces.call[piece]
    other = np.flatnonzero(call_key[call] != slice_key[host_slice])
    again = other[
        (phase[call[other]] == Phase.BACKWARD) & (host.phase[host_slice[other]] == Phase.RECOMPUTE)
    ]
    recomputed = RecomputedTime(call[again], host_slice[again], length_ns[again])
    length_ns[other] = 0
    return sum_by(call, length_ns, len(owner)), recomputed


def _critical_on_host(attribution: Attribution, pieces: _Pieces, calls: int) -> Ints:
    path = attribution.critical
    on_host = np.flatnonzero(path.span == MISSING)
    on_host = on_host[np.argsort(path.position[on_host], kind="stable")]
    start = path.position[on_host]
    piece, _, length_ns = overlaps(pieces.start, pieces.end, start, start + path.length_ns[on_host])
    return sum_by(pieces.call[piece], length_ns, calls)


def _host_calls(trace: Trace, attribution: Attribution) -> _HostCalls:
    spans, axis, scopes = trace.spans, attribution.axis, attribution.scopes
    is_call = ~np.isin(spans.category, (Category.PYTHON, Category.DEVICE))
    is_call[is_call] = ~trace.is_named(np.flatnonzero(is_call), _BOOKKEEPING)
    is_call[scopes.span] = True
    span = np.flatnonzero(is_call)
    nesting = Nesting(axis.start[span], _ends_on_thread(trace, attribution)[span])
    span, parent = span[nesting.order], nesting.parents()

    name = spans.name[span]
    children = np.bincount(parent[parent != MISSING], minlength=len(span))
    kept = (take(name, parent) != name) | (take(children, parent) != 1)
    call = np.cumsum(kept) - 1  # an only child comes right after its parent

    start, end, innermost = nesting.pieces()
    pieces = _Pieces(start, end, call[innermost])
    # A call's start may be that of a module call inside it, which has another owner.
    position = nesting.start[kept]
    np.maximum.at(position, pieces.call, start)
    call_of_span = np.full(len(is_call), MISSING, np.int64)
    call_of_span[span] = call
    return _HostCalls(span[kept], take(call, parent[kept]), position, pieces, call_of_span)


def _ends_on_thread(trace: Trace, attribution: Attribution) -> Ints:
    """The ends of all spans, with a collective cut off where the call that started it returns.

    Its span can stay open on that thread, although the thread has moved on.
    """
    axis = attribution.axis
    calls = trace.spans.with_role(Role.COLLECTIVE_CALL)
    cover = Cover(axis.start[calls], axis.end[calls])
    work = trace.spans.with_role(Role.COLLECTIVE_WORK)
    work = work[cover.contains(axis.start[work])]
    end = axis.end.copy()
    around = np.searchsorted(cover.start, axis.start[work], "right") - 1
    end[work] = np.minimum(end[work], cover.end[around])
    return end


def _kinds(trace: Trace, span: Ints) -> Codes:
    category, role = trace.spans.category[span], trace.spans.role[span]
    rules = {
        CallKind.COPY: np.isin(role, (Role.COPY, Role.SET)),
        CallKind.KERNEL: category == Category.DEVICE,
        CallKind.RUNTIME: category == Category.RUNTIME,
        CallKind.MODULE: np.isin(role, (Role.MARKER, Role.WRAPPER_MARKER, Role.PYTHON_MODULE)),
        CallKind.OPTIMIZER: role == Role.OPTIMIZER,
        CallKind.DATALOADER: role == Role.DATA_LOADING,
        CallKind.OPERATOR: role == Role.COLLECTIVE_WORK,  # the back end records it as a range
        CallKind.RANGE: (category == Category.ANNOTATION)
        | np.isin(role, (Role.STEP, Role.COMPILING)),
    }
    return np.select(list(rules.values()), list(rules), CallKind.OPERATOR).astype(np.int8)


def _issuers(kind: Codes, parent: Ints) -> Ints:
    """The operator or range around the launch. Where there is none, the launch itself."""
    is_device = np.isin(kind, (CallKind.KERNEL, CallKind.COPY))
    passes_up = is_device | (kind == CallKind.RUNTIME)
    around = follow_to_end(np.where(passes_up, parent, np.arange(len(kind))))
    is_bare = take(kind.astype(np.int64), around, CallKind.MODULE) == CallKind.MODULE
    return np.where(is_device, np.where(is_bare, parent, around), MISSING)
