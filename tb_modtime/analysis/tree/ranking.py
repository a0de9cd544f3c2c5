"""The modules as a flat list, singly or by class, with the most self time first."""

from collections.abc import Callable, Iterator
from typing import get_args

import msgspec

from tb_modtime.analysis.selection import Result
from tb_modtime.analysis.tree.arrange import clock_of, least_us, weight
from tb_modtime.analysis.tree.classes import module_classes
from tb_modtime.analysis.tree.result import ModuleRow, ModuleTree, PhaseTimes
from tb_modtime.analysis.tree.sums import Forest, known_sum
from tb_modtime.model.measurements import PHASES, Clock, PhaseName
from tb_modtime.options.tree import TreeOptions


class RankedRow(msgspec.Struct, frozen=True):
    """Times are of the chosen phase, or of all. Self times add up, and totals count once."""

    name: str  # a path, or a class
    class_name: str | None = msgspec.field(name="class")
    modules: int
    calls: int | None
    parameters: int | None
    trainable_parameters: int | None
    host_us: float | None
    host_self_us: float | None
    device_us: float | None
    device_self_us: float | None
    critical_us: float | None
    critical_self_us: float | None
    forward_us: float | None  # these four are on the result's clock, and None if a phase is chosen
    forward_self_us: float | None
    backward_us: float | None
    backward_self_us: float | None
    headroom_self_us: float | None  # the most that it gives back at its roof, if it has one


class Ranking(Result, frozen=True):
    clock: Clock
    phase: PhaseName | None
    group_by: str | None
    step_us: float  # the step time
    whole_us: float  # what shares are of; on the clock, like `self_us`
    is_step: bool  # whether those two are the same
    self_us: float | None  # of all the selected modules, listed or not
    rows: list[RankedRow]


def ranked(tree: ModuleTree, options: TreeOptions) -> Ranking:
    forest, clock = Forest.of(tree), clock_of(tree, options)
    if options.group_by:
        groups = list(_classes(forest))
    else:
        groups = [(1, row) for _, row in forest.walk(forest.tops)]
    if options.phase:
        groups = [(count, _in_phase(row, options.phase)) for count, row in groups]
    is_unknown = bool(groups) and all(row.forward.host_us is None for _, row in groups)
    self_us = None if is_unknown else known_sum(row.self_us(clock) for _, row in groups)
    weight_of = _weight(options, clock)
    groups.sort(key=lambda group: weight_of(group[1]), reverse=True)
    threshold_us = least_us(tree, options)
    return Ranking(
        format_version=tree.format_version,
        steps=tree.steps,
        notes=tree.notes,
        clock=clock,
        phase=options.phase,
        group_by=options.group_by,
        step_us=tree.total.step_us,
        whole_us=tree.whole_us(clock),
        is_step=tree.is_step(clock),
        self_us=self_us,
        rows=[
            _ranked_row(count, row, clock, options.phase)
            for count, row in groups
            if row.total_us(clock) >= threshold_us
        ],
    )


def _weight(options: TreeOptions, clock: Clock) -> Callable[[ModuleRow], float]:
    """The flat list shows each phase's self time, so that is what it sorts by."""
    if options.sort in PHASES and not options.group_by:
        return lambda row: getattr(getattr(row, options.sort), f"{clock}_self_us") or 0
    if options.sort == "headroom":
        return lambda row: row.headroom_us("headroom_self_us") or 0
    return weight("self" if options.sort == "model" else options.sort, clock)


def _classes(forest: Forest) -> Iterator[tuple[int, ModuleRow]]:
    """The number of modules of each class, and their sum."""
    for each in module_classes(forest):
        total = msgspec.structs.replace(forest.sum(each.outermost), path=each.name)
        yield len(each.members), _with_self_times_of(each.members, total)


def _with_self_times_of(rows: list[ModuleRow], total: ModuleRow) -> ModuleRow:
    """A module inside another of its class is in that one's totals, but not in its self times."""
    seen = [row for row in rows if row.forward.host_us is not None] or rows
    fields = [f"{clock}_self_us" for clock in (*get_args(Clock), "headroom")]
    phases = {}
    for phase in PHASES:
        times = [getattr(row, phase) for row in seen]
        sums = {field: known_sum(getattr(each, field) for each in times) for field in fields}
        phases[phase] = msgspec.structs.replace(getattr(total, phase), **sums)
    return msgspec.structs.replace(total, **phases, calls=known_sum(row.calls for row in seen))


def _in_phase(row: ModuleRow, phase: PhaseName) -> ModuleRow:
    """The other phases become zero, wherever their figures are known."""
    figures = msgspec.structs.astuple(getattr(row, phase))
    nothing = PhaseTimes(*(None if figure is None else 0 for figure in figures))
    return msgspec.structs.replace(row, **{other: nothing for other in PHASES if other != phase})


def _ranked_row(count: int, row: ModuleRow, clock: Clock, phase: PhaseName | None) -> RankedRow:
    times_us = {}
    for figure in ("us", "self_us"):
        for each in get_args(Clock):
            field = f"{each}_{figure}"
            times_us[field] = known_sum(getattr(getattr(row, name), field) for name in PHASES)
        for name in ("forward", "backward"):
            time_us = getattr(getattr(row, name), f"{clock}_{figure}")
            times_us[f"{name}_{figure}"] = None if phase else time_us
    return RankedRow(
        row.path,
        row.class_name,
        count,
        row.calls,
        row.parameters,
        row.trainable_parameters,
        **times_us,
        headroom_self_us=row.headroom_us("headroom_self_us"),
    )
