"""The modules as a flat list, singly or by class, with the most self time first."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import get_args

import msgspec

from tb_modtime.analysis.selection import Result
from tb_modtime.analysis.tree.arrange import weight
from tb_modtime.analysis.tree.result import ModuleRow, ModuleTree, PhaseTimes
from tb_modtime.analysis.tree.sums import Forest, known_sum
from tb_modtime.model.measurements import PHASES, Clock, PhaseName
from tb_modtime.options.tree import TreeOptions
from tb_modtime.render.formats.columns import Column, RowTable
from tb_modtime.render.formats.layout import Block, Line
from tb_modtime.render.formats.page import coverage, page
from tb_modtime.render.formats.sheet import Sheet
from tb_modtime.wording import duration, percentage, quantity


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


class Ranking(Result, frozen=True):
    clock: Clock
    phase: PhaseName | None
    group_by: str | None
    step_us: float  # on the clock, like the next
    self_us: float | None  # of all the selected modules, listed or not
    rows: list[RankedRow]


def ranked(tree: ModuleTree, options: TreeOptions) -> Ranking:
    forest, clock = Forest(tree), options.clock_for(tree)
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
    least_us = options.least_us(tree)
    return Ranking(
        format_version=tree.format_version,
        steps=tree.steps,
        notes=tree.notes,
        clock=clock,
        phase=options.phase,
        group_by=options.group_by,
        step_us=tree.step_us(clock),
        self_us=self_us,
        rows=[
            _ranked_row(count, row, clock, options.phase)
            for count, row in groups
            if row.total_us(clock) >= least_us
        ],
    )


def _weight(options: TreeOptions, clock: Clock) -> Callable[[ModuleRow], float]:
    """The flat list shows each phase's self time, so that is what it sorts by."""
    if options.sort in PHASES and not options.group_by:
        return lambda row: getattr(getattr(row, options.sort), f"{clock}_self_us") or 0
    return weight("self" if options.sort == "model" else options.sort, clock)


def _classes(forest: Forest) -> Iterator[tuple[int, ModuleRow]]:
    """The number of modules of each class, and their sum."""
    members, outermost = defaultdict(list), defaultdict(list)
    enclosing: list[str | None] = []
    for depth, row in forest.walk(forest.tops):
        del enclosing[depth:]
        members[row.class_name].append(row)
        if row.class_name not in enclosing:
            outermost[row.class_name].append(row)
        enclosing.append(row.class_name)
    for name, rows in members.items():
        total = msgspec.structs.replace(forest.sum(outermost[name]), path=name or "unknown class")
        yield len(rows), _with_self_times_of(rows, total)


def _with_self_times_of(rows: list[ModuleRow], total: ModuleRow) -> ModuleRow:
    """A module inside another of its class is in that one's totals, but not in its self times."""
    seen = [row for row in rows if row.forward.host_us is not None] or rows
    fields = [f"{clock}_self_us" for clock in get_args(Clock)]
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
    )


def _table(result: Ranking) -> RowTable:
    def time(title: str, field: str, unknown: str = "") -> Column:
        return Column(title, field, "time", per_step=True, unknown=unknown)

    def count(title: str, field: str) -> Column:
        def text(row: RankedRow, _: Ranking) -> str | None:
            return None if getattr(row, field) is None else quantity(getattr(row, field))

        return Column(title, text, "figure")

    def share(row: RankedRow, _: Ranking) -> tuple[float, float] | None:
        self_us = getattr(row, f"{result.clock}_self_us")
        return None if self_us is None else (self_us, result.step_us)

    if result.group_by:
        names = [Column("Class", "name"), Column("Modules", "modules", "count")]
        phases = [time("Forward", "forward_us"), time("Backward", "backward_us")]
    else:
        names = [Column("Module", "name"), Column("Class", "class_name")]
        phases = [time("Self fwd", "forward_self_us"), time("Self bwd", "backward_self_us")]
    columns = [
        *names,
        time("Self", f"{result.clock}_self_us", "unknown"),
        Column("Share", share, "share"),
        *phases,
        time("Total", f"{result.clock}_us"),
        Column("Calls", "calls", "count", per_step=True),
        count("Params", "parameters"),
        count("Trainable", "trainable_parameters"),
    ]
    optional = ["Calls", "Params", "Trainable"]
    if not result.group_by:
        optional[:0] = ["Self fwd", "Self bwd", "Class", "Total"]
    times = [field for field in RankedRow.__struct_fields__ if field.endswith("_us")]
    return RowTable("Modules", "rows", columns, optional, other_sums=times)


def ranking_text(result: Ranking, options: TreeOptions) -> list[Block]:
    table = _table(result)
    title = options.title(f"{result.clock.title()} time")
    title += " by class" if result.group_by else " by module"
    if result.phase:
        title += f", {result.phase}"
    body = table.lines(result, options)
    remarks = table.remarks(result, options)
    if result.self_us is not None:
        body += [
            Line(""),
            Line(
                f"Self time of all {'selected ' if options.module else ''}modules: "
                f"{duration(result.self_us / len(result.steps))}, "
                f"{percentage(result.self_us, result.step_us)} of the "
                f"{'range' if options.range else 'step'}"
            ),
        ]
    if result.group_by and not result.phase:
        remarks.append("Total also holds any recompute and communication.")
    remarks.append("Share is of self time, which leaves out the modules inside.")
    return page(f"{title}, {coverage(result.steps, result.notes)}", body, result.notes, remarks)


def ranking_csv(result: Ranking) -> Sheet:
    return _table(result).csv(result)


def first_rows(result: Ranking, options: TreeOptions) -> Ranking:
    return _table(result).limited(result, options)
