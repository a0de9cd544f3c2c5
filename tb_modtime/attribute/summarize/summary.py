"""Makes the summary, and its measurements of time."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import msgspec
import numpy as np

from tb_modtime.attribute.attribution import Attribution, attribute
from tb_modtime.attribute.calls.counting import has_shapes
from tb_modtime.attribute.calls.loads import Operators, device_name, find_operators
from tb_modtime.attribute.calls.tree import build_calls
from tb_modtime.attribute.correction.retiming import without_cost
from tb_modtime.attribute.memory.blocks import Blocks, find_blocks
from tb_modtime.attribute.owners.ranges import range_names
from tb_modtime.attribute.summarize.activity import device_activity
from tb_modtime.attribute.summarize.communication import summarize_communication
from tb_modtime.attribute.summarize.counters import sum_counters
from tb_modtime.attribute.summarize.inputs import rows_with_inputs
from tb_modtime.attribute.summarize.memory import summarize_memory
from tb_modtime.attribute.summarize.operators import sum_operators
from tb_modtime.attribute.time.intervals import everywhere
from tb_modtime.attribute.time.slices import Slices
from tb_modtime.model.arrays import chunks, distinct, sum_by
from tb_modtime.model.measurements import CAUSES, Cause, Phase, Times
from tb_modtime.model.rows import Outside
from tb_modtime.model.summary import FORMAT_VERSION, Step, Summary, TimedFigures
from tb_modtime.trace.collective_kernels import users_pattern
from tb_modtime.trace.columns import Ints, Mask, Trace


def summarize(trace: Trace, *, with_operators: bool = False) -> Summary:
    """Operators take the longest, and only a summary that is to stand alone needs them."""
    attribution = attribute(trace)
    counted = find_operators(trace, attribution) if has_shapes(trace) else None
    figures = timed_figures(trace, attribution, counted, with_operators=with_operators)
    summary = summary_of(trace, attribution, find_blocks(trace, attribution), figures)
    if trace.costs is None:
        return summary
    trace, attribution = without_cost(trace, attribution, trace.costs)
    counted = counted and counted.on_axis(attribution.axis)
    figures = timed_figures(trace, attribution, counted, with_operators=with_operators)
    return summary.corrected_to(figures)


def summary_of(
    trace: Trace,
    attribution: Attribution,
    blocks: dict[str, Blocks],
    figures: TimedFigures,
    is_kept: Callable[[Ints], Mask] = everywhere,
) -> Summary:
    found = trace.module_table and trace.module_table.found_steps
    return Summary(
        **msgspec.structs.asdict(figures),
        format_version=FORMAT_VERSION,
        environment=trace.environment,
        grad_enabled=bool((trace.spans.sequence >= 0).any()),
        rows=rows_with_inputs(trace, attribution),
        ranges=range_names(trace),
        memory=summarize_memory(trace, attribution, blocks, is_kept),
        collectives_pattern=users_pattern(),
        unrecorded=trace.found_steps.unrecorded,
        follows_warm_up=bool(found and not found.are_first),
        is_updated_by_hand=trace.found_steps.are_updated_by_hand,
        device=device_name(trace) if "device" in attribution.slices else None,
        measured_peaks=trace.module_table.peaks if trace.module_table else None,
        notes=[*trace.notes, *attribution.notes],
    )


def timed_figures(
    trace: Trace,
    attribution: Attribution,
    counted: Operators | None,
    is_kept: Callable[[Ints], Mask] = everywhere,
    *,
    with_operators: bool = False,
) -> TimedFigures:
    """`counted` is None without shapes.

    `is_kept` narrows the rows' figures to some positions on the axis. What is about the whole
    device or the whole step stays as it is.
    """
    steps, operators = attribution.steps, None
    if with_operators:
        operators = sum_operators(trace, build_calls(trace, attribution), attribution, is_kept)
    by_step = (steps.numbers, steps.wall_ns(), attribution.idle_steps, attribution.updates)
    lacks_events = attribution.lacks_device_events.tolist()
    return TimedFigures(
        steps=list(
            map(
                Step, *(column.tolist() for column in by_step), attribution.step_kinds, lacks_events
            )
        ),
        times=_times(attribution, is_kept),
        activity=device_activity(trace, attribution),
        counters=sum_counters(trace, attribution, counted, is_kept) if counted else {},
        communication=summarize_communication(trace, attribution),
        operators=operators,
    )


def _times(attribution: Attribution, is_kept: Callable[[Ints], Mask]) -> Times:
    scopes, steps = attribution.scopes, attribution.steps
    shape = (len(attribution.rows), len(Phase), len(steps.numbers))
    is_call = scopes.is_forward_call & is_kept(scopes.nesting.start)
    call_steps = steps.nearest(attribution.axis.time_ns(scopes.nesting.start[is_call]))

    # One number stands for each combination of row, phase and step.
    call_keys = np.ravel_multi_index(
        (scopes.owner[is_call], scopes.phase[is_call], call_steps), shape
    )
    # Every step has an entry, even if nothing ran in it.
    step_keys = np.ravel_multi_index((Outside.OTHER, Phase.NONE, np.arange(shape[2])), shape)
    is_counted = {clock: is_kept(slices.position) for clock, slices in attribution.slices.items()}
    by_clock = {
        clock: _sum_lengths(slices, is_counted[clock], shape)
        for clock, slices in attribution.slices.items()
    }
    keys = distinct(call_keys, step_keys, *(sums.key for sums in by_clock.values()))
    row, phase, step = np.unravel_index(keys, shape)
    time_ns = {clock: sums.by_key(keys) for clock, sums in by_clock.items()}
    calls = np.bincount(np.searchsorted(keys, call_keys), minlength=len(keys))
    cause_ns = {}
    for cause in Cause:
        has_cause = is_counted["critical"] & (attribution.critical.cause == cause)
        if cause != Cause.HOST and has_cause.any():
            sums = _sum_lengths(attribution.critical, has_cause, shape)
            cause_ns[CAUSES[cause]] = sums.by_key(keys)
    guessed_ns = {}
    for guess, length_ns in attribution.critical.guessed_ns.items():
        guessed = replace(attribution.critical, length_ns=length_ns)
        guessed_ns[guess] = _sum_lengths(guessed, is_counted["critical"], shape).by_key(keys)
    return Times(row, phase, step, calls, time_ns, cause_ns, guessed_ns)


class _Sums(NamedTuple):
    """Lengths of time. A key can occur several times."""

    key: Ints
    length_ns: Ints

    def by_key(self, keys: Ints) -> Ints:
        """The total for each of `keys`, which are sorted and include all of these."""
        return sum_by(np.searchsorted(keys, self.key), self.length_ns, len(keys))


def _sum_lengths(slices: Slices, is_counted: Mask, shape: tuple[int, int, int]) -> _Sums:
    """Keyed by row, phase and step."""
    keys, lengths_ns = [slices.row[:0]], [slices.length_ns[:0]]
    for chunk in chunks(len(is_counted)):
        key = np.ravel_multi_index(
            (slices.row[chunk], slices.phase[chunk], slices.step[chunk]), shape
        )
        each = _Sums(key[is_counted[chunk]], slices.length_ns[chunk][is_counted[chunk]])
        keys.append(distinct(each.key))
        lengths_ns.append(each.by_key(keys[-1]))
    return _Sums(np.concatenate(keys), np.concatenate(lengths_ns))
