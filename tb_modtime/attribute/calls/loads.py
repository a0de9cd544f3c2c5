"""Finds the operators that do a recording's work, with the bytes and FLOPs of each."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import chain

import numpy as np

from tb_modtime.attribute.attribution import Attribution
from tb_modtime.attribute.calls.counting import have_flops, were_abandoned, while_running
from tb_modtime.attribute.time.intervals import Axis, Nesting
from tb_modtime.model.arrays import Groups, levels_below_roots, sum_by, take
from tb_modtime.model.device_peaks import DEVICE_PEAKS
from tb_modtime.model.measurements import WorkClock
from tb_modtime.trace.columns import MISSING, Category, Columns, Ints, Mask, Role, Trace
from tb_modtime.trace.details import Detail
from tb_modtime.trace.families import (
    CUTTING,
    GRADIENT_ACCUMULATION,
    Family,
    Rule,
    does_no_work,
    rule_for,
)
from tb_modtime.trace.formulas import TEMPLATE_PREFIX, flops_of, has_flops
from tb_modtime.trace.inputs import NUMBER_TYPES, NumberType, Shape, precision_of
from tb_modtime.trace.peaks import Precision
from tb_modtime.trace.tensor_cores import uses_tf32
from tb_modtime.trace.traffic import Moved, moved_by

_WITHIN_A_DEVICE = re.compile(r"DtoD|DeviceToDevice|D2D")
_TEMPLATE = re.compile(f"^{TEMPLATE_PREFIX}")
_FIRST_WITH_TF32 = 8  # compute capability
# Spans with another role, such as a module's marker or a backward node, only hold other work.
_ROLES_OF_WORK = (
    Role.NONE,
    Role.COMPILED_REGION,
    Role.COMPILED_CALL,
    Role.COLLECTIVE_CALL,
    Role.COLLECTIVE_WORK,
)


@dataclass(frozen=True)
class Operators(Columns):
    """Those with a formula or FLOPs, in the order of the axis. None is inside another."""

    span: Ints
    kind: Ints  # the same for calls with equal names and arguments
    family: Ints
    owner: Ints
    phase: Ints
    step: Ints
    start: Ints  # on the axis
    end: Ints
    read: Ints  # bytes; 0 where they are not known, like the next two
    written: Ints
    flops: Ints
    is_unknown: Mask  # it has a formula for its bytes, but the trace lacks an argument
    precision: Ints
    device_ns: Ints
    # By device event, the operator that it works for, or MISSING. A copy to or from another device
    # and a collective work for none, as the device's peaks do not limit them.
    of_event: Ints

    @property
    def moved(self) -> Ints:
        return self.read + self.written

    def time_ns(self, clock: WorkClock) -> Ints:
        return self.device_ns if clock == "device" else self.end - self.start

    def on_axis(self, axis: Axis) -> "Operators":
        """The same operators, in a trace whose times have changed."""
        return replace(self, start=axis.start[self.span], end=axis.end[self.span])


def find_operators(trace: Trace, attribution: Attribution) -> Operators:
    """Without shapes it still finds them, with their families."""
    spans, axis = trace.spans, attribution.axis
    rules = list(map(rule_for, trace.names))
    has_rule = np.array([rule is not None for rule in rules], bool)[spans.name] | have_flops(trace)
    span = while_running(
        trace, attribution, np.flatnonzero(has_rule & (spans.category == Category.OPERATOR))
    )
    nesting = Nesting(axis.start[span], axis.end[span])
    span, parent = span[nesting.order], nesting.parents()
    kinds = Groups(spans.name[span], spans.detail[span].astype(np.int64))
    family, read, written, flops, precision = _by_kind(trace, span[kinds.first], rules)[
        :, kinds.of_entry
    ]

    stands_for = _counted_as(parent, spans.name[span], family, flops)
    kept = np.flatnonzero(stands_for == np.arange(len(span)))
    kept = kept[~were_abandoned(trace, attribution, span[kept])]
    number = np.full(len(span), MISSING, np.int64)
    number[kept] = np.arange(len(kept))
    launched_in = nesting.innermost(take(axis.start, attribution.launches.call))
    of_event = take(number, take(stands_for, launched_in))
    of_event[~_stay_on_the_device(trace, attribution.launches.event)] = MISSING
    has_operator = of_event != MISSING
    device_ns = sum_by(
        of_event[has_operator], attribution.device.length_ns[has_operator], len(kept)
    )

    # Our range around a template has only FLOPs, but the launch inside it has tensors.
    ranges = np.flatnonzero(
        (parent[1:] == np.arange(len(span) - 1)) & trace.is_named(span[:-1], _TEMPLATE)
    )
    ranges = ranges[precision[ranges] != Precision.MASKED]
    precision[ranges], read[ranges] = precision[ranges + 1], read[ranges + 1]
    precision, flops, start = precision[kept], flops[kept], nesting.start[kept]
    is_float32 = precision == Precision.FLOAT32
    precision[is_float32 & _use_tf32(trace, attribution, of_event, flops, device_ns)] = (
        Precision.TF32
    )
    owner, phase = attribution.locator.locate(start, np.zeros(len(kept), bool))
    return Operators(
        span=span[kept],
        kind=kinds.of_entry[kept],
        family=family[kept],
        owner=owner,
        phase=phase,
        step=attribution.steps.nearest(axis.time_ns(start)),
        start=start,
        end=nesting.end[kept],
        read=np.maximum(read[kept], 0),
        written=written[kept],
        flops=flops,
        is_unknown=read[kept] == MISSING,
        precision=precision,
        device_ns=device_ns,
        of_event=of_event,
    )


def spans_without_formula(trace: Trace) -> Ints:
    """The other operators that do work of their own. They may hold some with a formula."""
    spans = trace.spans
    by_name = [not (does_no_work(name) or rule_for(name)) for name in trace.names]
    is_work = np.array(by_name, bool)[spans.name]
    span = np.flatnonzero(is_work & (spans.category == Category.OPERATOR))
    return span[np.isin(spans.role[span], _ROLES_OF_WORK)]


def device_name(trace: Trace) -> str | None:
    """Of the devices that did work. None unless they all have the same."""
    names = dict(enumerate(trace.environment.devices))
    if len(set(names.values())) > 1:  # a device's events have its index as their process
        streams = np.unique(trace.spans.thread[trace.spans.category == Category.DEVICE])
        used = {trace.threads[stream][0] for stream in streams.tolist()}
        names = {index: name for index, name in names.items() if str(index) in used}
    return next(iter(names.values())) or None if len(set(names.values())) == 1 else None


def _by_kind(trace: Trace, span: Ints, rules: list[Rule | None]) -> Ints:
    """The family, the bytes read or MISSING, those written, the FLOPs and their precision."""
    names, details = trace.spans.name[span].tolist(), trace.spans.detail[span].tolist()
    counted = (trace.details[detail] for detail in set(details))
    by_shape = _types_by_shape(chain(counted, _details_of(trace, CUTTING)))
    of_parameters = by_shape | _types_by_shape(_details_of(trace, GRADIENT_ACCUMULATION))
    table = []
    for name, detail in zip(names, map(trace.details.__getitem__, details), strict=True):
        family, formula, _ = rules[name] or Rule(Family.OTHER, None)
        moved: Moved | None = Moved(0, 0)
        if formula:
            is_on_parameters = family in (Family.FOR_EACH, Family.NORM_OF_EACH, Family.OPTIMIZER)
            moved = moved_by(formula, detail, of_parameters if is_on_parameters else by_shape)
        flops = flops_of(trace.names[name], detail)
        if flops is None and formula and has_flops(trace.names[name]):
            moved = None
        precision = (
            Precision.MASKED if "flex_attention" in trace.names[name] else precision_of(detail)
        )
        table.append((family, *(moved or (MISSING, 0)), flops or 0, precision))
    return np.array(table, np.int64).reshape(-1, 5).T


def _details_of(trace: Trace, operator: str) -> Iterable[Detail]:
    names = [index for index, name in enumerate(trace.names) if name == operator]
    details = np.unique(trace.spans.detail[np.isin(trace.spans.name, names)])
    return (trace.details[detail] for detail in details.tolist())


def _types_by_shape(details: Iterable[Detail]) -> dict[Shape, NumberType]:
    """For each shape that has only one type among these inputs."""
    seen = defaultdict(set)
    for detail in details:
        for shape, name in zip(detail.shapes or (), detail.types or (), strict=False):
            if name in NUMBER_TYPES and all(isinstance(side, int) for side in shape):
                seen[tuple(shape)].add(NUMBER_TYPES[name])
    return {shape: types.pop() for shape, types in seen.items() if len(types) == 1}


def _counted_as(parent: Ints, name: Ints, family: Ints, flops: Ints) -> Ints:
    """For each operator the outermost around it that counts, or itself, or else MISSING.

    What is inside an operator is its own work again, unless it shows that work better. Autocast
    and tensor subclasses call an operator again, with the real types and shapes. Under `vmap` the
    outer shapes lack the batch. And the operators inside a `_foreach_` one have types.
    """
    inner = np.flatnonzero(parent != MISSING)
    above = parent[inner]
    gives_way = (flops > 0) & (sum_by(above, flops[inner], len(parent)) > flops)
    gives_way[above[(name[inner] == name[above]) | (family[above] == Family.FOR_EACH)]] = True
    gives_way[
        above[(family[above] == Family.NORM_OF_EACH) & (family[inner] == Family.REDUCTION)]
    ] = True
    counted_as = np.where(gives_way, MISSING, np.arange(len(parent)))
    for level in levels_below_roots(parent):
        around = counted_as[parent[level]]
        counted_as[level] = np.where(around == MISSING, counted_as[level], around)
    return counted_as


def _stay_on_the_device(trace: Trace, events: Ints) -> Mask:
    role = trace.spans.role[events]
    stays: Mask = (role != Role.COLLECTIVE_WORK) & (role != Role.COPY)
    stays[role == Role.COPY] = trace.is_named(events[role == Role.COPY], _WITHIN_A_DEVICE)
    return stays


def _use_tf32(
    trace: Trace, attribution: Attribution, of_event: Ints, flops: Ints, device_ns: Ints
) -> Mask:
    """Whether a kernel's name shows it, or the operator was too fast for float32."""
    uses = np.zeros(len(flops), bool)
    if (trace.environment.compute_major or _FIRST_WITH_TF32) >= _FIRST_WITH_TF32:
        computes = take(flops, of_event) > 0
        names, of_kernel = np.unique(
            trace.spans.name[attribution.launches.event[computes]], return_inverse=True
        )
        by_name = np.array([uses_tf32(trace.names[name]) for name in names], bool)
        uses[of_event[computes][by_name[of_kernel]]] = True
    peaks = DEVICE_PEAKS.get(device_name(trace) or "")
    if peaks and Precision.TF32.label in peaks.tflops:
        uses |= (device_ns > 0) & (flops / 1000 > peaks.tflops[Precision.FLOAT32.label] * device_ns)
    return uses
