"""Changes that bring operators down to a least time."""

import numpy as np

from tb_modtime.analysis.roof.roof import Floats, Roof
from tb_modtime.analysis.whatif.replay import Change, Shortening
from tb_modtime.attribute.events import Events
from tb_modtime.attribute.time.intervals import overlaps
from tb_modtime.model.arrays import take
from tb_modtime.model.measurements import Cause
from tb_modtime.trace.columns import MISSING, Ints, Mask


def least_ns(events: Events, roof: Roof) -> Floats:
    """For each operator. NaN if it has none."""
    operators = events.operators
    return roof.least_ns(operators.flops, operators.moved, operators.precision)


def at_least_times(events: Events, new_ns: Floats, among: Mask | None = None) -> Change:
    """Each operator takes this long, unless that is NaN or longer. `among` chooses pieces."""
    time_ns = events.operators.time_ns(events.summary.work_clock)
    kept = np.where(np.isnan(new_ns), 1, np.minimum(new_ns / np.maximum(time_ns, 1), 1))
    if events.summary.has_device:
        return on_the_device(events, kept, among)
    return on_the_host(events, events.operators.start, events.operators.end, kept, among)


def on_the_device(events: Events, kept: Floats, among: Mask | None = None) -> Change:
    """The kernels of each operator keep that share of their time."""
    pieces = events.attribution.graph.pieces
    of_span = np.full(len(events.trace.spans.name), MISSING, np.int64)
    of_span[events.attribution.launches.event] = events.operators.of_event
    piece = np.flatnonzero(pieces.span != MISSING)
    operator = take(of_span, pieces.span[piece])
    piece, operator = piece[operator != MISSING], operator[operator != MISSING]
    return _shortened(pieces.edges[piece], pieces.edges[piece + 1], kept[operator], piece, among)


def on_the_host(
    events: Events, start: Ints, end: Ints, kept: Floats, among: Mask | None = None
) -> Change:
    """The host's work in these stretches of the axis, which are in order, keeps that share."""
    pieces = events.attribution.graph.pieces
    piece = np.flatnonzero((pieces.span == MISSING) & (pieces.cause == Cause.HOST))
    piece = piece[np.argsort(pieces.position[piece], kind="stable")]
    position = pieces.position[piece]
    after = np.maximum.accumulate(position + np.diff(pieces.edges)[piece])
    stretch, within, length = overlaps(start, np.maximum.accumulate(end), position, after)
    piece = piece[within]
    point = pieces.edges[piece] + np.maximum(start[stretch] - position[within], 0)
    until = np.minimum(point + length, pieces.edges[piece + 1])
    return _shortened(point, until, kept[stretch], piece, among)


def _shortened(start: Ints, end: Ints, kept: Floats, piece: Ints, among: Mask | None) -> Change:
    chosen = np.flatnonzero((kept < 1) & (start < end) & (True if among is None else among[piece]))
    chosen = chosen[np.argsort(start[chosen], kind="stable")]
    return Change(shortenings=(Shortening(start[chosen], end[chosen], kept[chosen]),))
