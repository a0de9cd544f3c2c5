"""Allocated and reserved memory over time."""

import numpy as np

from tb_modtime.analysis.fit.modules import Modules
from tb_modtime.analysis.fit.replay import MemoryReplay, table_for_replay
from tb_modtime.analysis.memory.budget import unknown_purposes
from tb_modtime.analysis.memory.devices import DeviceResult, SelectedBlocks
from tb_modtime.analysis.stages import STAGES, Stage, stage_of
from tb_modtime.analysis.subject import Subject
from tb_modtime.attribute.events import Events
from tb_modtime.model.arrays import Groups, sum_by
from tb_modtime.model.measurements import Purpose
from tb_modtime.model.selection import TimeRange
from tb_modtime.options.memory import CurveOptions
from tb_modtime.trace.columns import MISSING, Ints
from tb_modtime.trace.memory_table import PURPOSES, PurposeName


class Curve(DeviceResult, frozen=True):
    """Points as columns. A level holds until the next point."""

    steps_us: TimeRange
    whole_us: TimeRange
    time_us: list[float]
    allocated: list[int]
    reserved: list[int]
    selected: list[int] | None  # what the selected module and phase allocated, and is still live
    by_purpose: dict[PurposeName, list[int]]  # `allocated` divided up; without unknown purposes
    predicted: list[int] | None  # after the change, at the recording's times
    parts: list[tuple[Stage, float, float]]  # the stage of the step, and its start and end


def curve(subject: Subject, options: CurveOptions) -> Curve:
    """Keeps the highest, the lowest and the last event of each pixel, so no peak is lost."""
    memory = SelectedBlocks(subject, options.device)
    events, selected, blocks = memory.events, memory.selected, memory.blocks
    time_ns, steps = blocks.time_ns, events.attribution.steps
    windows = selected.has_step[steps.window_step]
    in_steps = np.concatenate(
        [time_ns[selected.has_step[blocks.step]], steps.start_ns[windows], steps.end_ns[windows]]
    )
    steps_us = int(in_steps.min()) / 1000, int(in_steps.max()) / 1000
    from_us, to_us = options.range_us() or steps_us
    borders_ns = np.linspace(1000 * from_us, 1000 * to_us, options.pixels + 1)

    first = np.searchsorted(time_ns, borders_ns[0] - 0.5)
    visible = np.arange(first, np.searchsorted(time_ns, borders_ns[-1] + 0.5, "right"))
    by_pixel = Groups(np.searchsorted(borders_ns, time_ns[visible]))
    predicted = _predicted(memory, options)
    kept = [np.arange(first)[-1:], by_pixel.most(visible)]
    for level in (each[visible] for each in (blocks.allocated, predicted) if each is not None):
        for extreme in (by_pixel.most(level), by_pixel.least(level)):
            is_extreme = level == extreme[by_pixel.of_entry]
            kept.append(by_pixel.least(np.where(is_extreme, visible, len(time_ns))))
    points = np.unique(np.concatenate(kept))

    size = np.where(memory.is_selected_allocation(), blocks.size, 0)
    of_selection = np.cumsum(size - sum_by(blocks.freed, size, len(size) + 1)[:-1])
    # If no event lies before the window, the curve gets a point at time 0. The first event tells
    # the level before it.
    zero = np.zeros(1 if first == 0 and len(time_ns) else 0, np.int64)
    initial_level = blocks.allocated[zero] - blocks.size[zero]
    allocated = np.append(initial_level, blocks.allocated[points])
    return Curve(
        **memory.header,
        steps_us=steps_us,
        whole_us=(0, events.trace.duration_ns / 1000),
        time_us=np.append(zero, time_ns[points] / 1000).tolist(),
        allocated=allocated.tolist(),
        reserved=blocks.reserved[np.append(zero, points)].tolist(),
        selected=None if selected.is_whole_step else np.append(zero, of_selection[points]).tolist(),
        by_purpose=_by_purpose(memory, np.append(zero, points), allocated),
        predicted=None if predicted is None else predicted[np.append(zero, points)].tolist(),
        parts=_stages(events, borders_ns.astype(np.int64)),
    )


def _predicted(memory: SelectedBlocks, options: CurveOptions) -> Ints | None:
    """For each event, the higher of the level after it and a recomputation just before it."""
    if not (options.checkpoint or options.batch):
        return None
    table = table_for_replay(memory)
    modules = Modules(memory.events).given(list(options.checkpoint))
    replay = MemoryReplay(memory, table, modules)
    levels = replay.levels(np.ones(len(modules), bool), options.batch or 1) * replay.is_moment
    highest: Ints = np.rint(levels.reshape(-1, 2).max(axis=1)).astype(np.int64)
    return highest


def _by_purpose(
    memory: SelectedBlocks, points: Ints, allocated: Ints
) -> dict[PurposeName, list[int]]:
    lives, unknown = memory.lifetimes, [*unknown_purposes(memory.recorded), Purpose.OTHER]
    levels, left = {}, allocated
    for purpose in Purpose:
        if purpose not in unknown:
            level = lives.level(lives.purpose == purpose, len(memory.blocks.size))[points]
            level = np.minimum(level, left)
            levels[PURPOSES[purpose]], left = level.tolist(), left - level
    return levels | {"other": left.tolist()}


def _stages(events: Events, borders_ns: Ints) -> list[tuple[Stage, float, float]]:
    """Each pixel takes the stage of a thread that is at work in its middle."""
    middle_ns = (borders_ns[:-1] + borders_ns[1:]) // 2
    other = STAGES.index("other")
    stage = np.full(len(middle_ns), other)
    pixel, of_thread = _stages_of_threads(events, middle_ns)
    pixel, of_thread = pixel[of_thread != other], of_thread[of_thread != other]
    last = Groups(pixel).most(np.arange(len(pixel)))
    stage[pixel[last]] = of_thread[last]
    is_gap = (stage[1:-1] == other) & (stage[:-2] == stage[2:])  # as between two backward nodes
    stage[1:-1][is_gap] = stage[:-2][is_gap]
    cuts = np.flatnonzero(np.diff(stage, prepend=MISSING, append=MISSING))
    edges_us = (borders_ns[cuts] / 1000).tolist()
    return [
        (STAGES[stage[cut]], start_us, end_us)
        for cut, start_us, end_us in zip(cuts, edges_us, edges_us[1:], strict=False)
    ]


def _stages_of_threads(events: Events, times_ns: Ints) -> tuple[Ints, Ints]:
    """The index of each instant at which a thread works, and its stage, thread after thread."""
    axis, locator = events.attribution.axis, events.attribution.locator
    since, instant = locator.at_work(locator.edges(), times_ns)
    turn = np.full(len(events.trace.threads), MISSING)
    turn[events.working_threads] = np.arange(len(events.working_threads))
    turn = turn[axis.thread(since)]
    order = np.argsort(turn, kind="stable")
    order = order[turn[order] != MISSING]
    return instant[order], stage_of(*locator.locate(since[order], np.zeros(len(order), bool)))
