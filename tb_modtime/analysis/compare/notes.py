"""Finds what the reader of a diff should know about its runs."""

from collections.abc import Iterator

import numpy as np

from tb_modtime.analysis.compare.memory import partial_peak
from tb_modtime.analysis.compare.runs import Sides
from tb_modtime.analysis.recording_cost import taken_off_us
from tb_modtime.notes import diff as notes
from tb_modtime.notes.catalogue import matters_in_diff
from tb_modtime.notes.cost import AS_RECORDED, both_taken_off
from tb_modtime.notes.note import Note


def diff_notes(sides: Sides, range_name: str | None, *, has_enough_steps: bool) -> Iterator[Note]:
    if range_name:
        yield notes.whole_step(range_name)
    if not has_enough_steps:
        yield notes.too_few_steps()
    if (measure := sides.step_measure) != "step":
        yield notes.no_step_time(measure)
    yield _on_the_cost(sides)
    yield from _how_the_runs_differ(sides)
    yield from _what_cannot_be_compared(sides)
    for side, runs in zip(("base", "new"), sides, strict=True):
        for run in runs:
            for note in filter(matters_in_diff, run.notes):
                yield notes.of_one_side(note, side, run.recording.name if len(runs) > 1 else None)


def _on_the_cost(sides: Sides) -> Note:
    if not sides.base[0].summary.is_corrected:
        return AS_RECORDED
    by_run = [(run.summary, run.selected.step_indices) for run in sides.runs]
    per_step_us = [(taken_off_us(summary, steps) or 0) / len(steps) for summary, steps in by_run]
    return both_taken_off(*sides.means(np.array(per_step_us)).tolist())


def _how_the_runs_differ(sides: Sides) -> Iterator[Note]:
    base, new = sides.base[0].summary, sides.new[0].summary
    before, after = base.environment, new.environment
    if set(before.devices) != set(after.devices):
        yield notes.different_devices(before.devices, after.devices)
    if set(before.options) != set(after.options):
        yield notes.different_options(before.options, after.options)
    if before.world_size != after.world_size:
        yield notes.different_world_size(before.world_size, after.world_size)
    if before.rank != after.rank:
        yield notes.different_rank(before.rank, after.rank)
    elif (after.world_size or 1) > 1 and not sides.base[0].picked_among:
        yield notes.one_rank(after.rank)
    if sides.only_one_is_compiled:
        yield notes.different_compilation("new" if new.has_compiled_code else "base")
    base_shares, new_shares = (any(row.shared for row in run.rows) for run in (base, new))
    if base_shares != new_shares:
        yield notes.different_sharing("new" if new_shares else "base")


def _what_cannot_be_compared(sides: Sides) -> Iterator[Note]:
    if len({run.summary.has_device for run in sides.runs}) > 1:
        yield notes.different_clocks()
    if partial_peak(sides):
        yield notes.different_memory()
    if not all(sides.have_modules):
        yield notes.no_modules(one_run_has_them=any(sides.have_modules))
    if not sides.have_operators:
        yield notes.no_operators()
    elif not sides.cover_working_steps:
        yield notes.operators_of_all_steps()
