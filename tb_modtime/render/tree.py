"""The module tree as text and as CSV."""

from collections.abc import Iterator
from typing import Any

from tb_modtime.analysis.arrange import (
    Options,
    arrange,
    phase_us,
    self_us,
    total_flops,
    total_us,
    whole_us,
)
from tb_modtime.analysis.parts import PartRow
from tb_modtime.analysis.tree import PHASES, ModuleRow, ModuleTree, OutsideRow, Total
from tb_modtime.analysis.values import duration, flops, mean_calls, percentage, printable, quantity
from tb_modtime.render.csv import to_csv
from tb_modtime.render.page import coverage, page
from tb_modtime.render.table import Line, Row, lay_out
from tb_modtime.trace.notes import counted

_TIME_FIELDS = ("host_us", "host_self_us", "device_us", "device_self_us")
_FLOP_TITLES = {"forward": "Fwd FLOPs", "backward": "Bwd FLOPs", "recompute": "Recomputed"}
_RATE_FIELDS = ("flops_per_second", "covered_percent", "utilisation_percent")


def tree_lines(tree: ModuleTree, options: Options) -> list[Line]:
    """Means per step. Columns and outside rows with nothing in them are left out."""
    rows, clock = arrange(tree, options), options.clock_for(tree)
    phases = [
        phase
        for phase in PHASES
        if phase in ("forward", "backward")
        or any(phase_us(it, phase, clock) for it in tree.modules)
    ]
    has_parameters = any(row.parameters is not None for row in tree.modules)
    header = ["Module", *map(str.title, phases), "Total", "Self", "Share", "Calls"]
    header += ["Params"] * has_parameters
    has_flops = bool(tree.total.flops) or any(map(total_flops, tree.modules))
    flop_phases = [phase for phase in phases if phase != "communication"]
    if has_flops:
        header += [*(_FLOP_TITLES[phase] for phase in flop_phases), "FLOPs", "FLOP/s", "Covered"]
        header += ["Of peak"] * bool(options.peak_tflops)
    whole = whole_us(tree, clock)

    def mean(microseconds: float) -> str:
        return duration(microseconds / len(tree.steps))

    def module_row(depth: int, row: ModuleRow) -> Row:
        label = "  " * depth + printable(_label(row))
        if len(row.reasons) == 2 and len(set(row.reasons.values())) == 1:
            return Row([label, row.reasons["forward"]], "dim")
        cells = [
            label,
            *(row.reasons.get(phase) or mean(phase_us(row, phase, clock)) for phase in phases),
            mean(total_us(row, clock)),
            mean(self_us(row, clock)),
            percentage(total_us(row, clock), whole),
            "" if row.calls is None else mean_calls(row.calls / len(tree.steps)),
        ]
        parameters = "unknown" if row.parameters is None else quantity(row.parameters)
        cells += [parameters] * has_parameters + _flop_cells(
            row, flop_phases, len(tree.steps)
        ) * has_flops
        return Row(cells + [""] * (len(header) - len(cells)))

    def part_rows(depth: int, parts: list[PartRow]) -> Iterator[Row]:
        """They are a part of the self time of the row above."""
        for part in parts if options.depth is None or depth < options.depth else ():
            times = [getattr(getattr(part, phase), f"{clock}_us") for phase in phases]
            if sum(times) and sum(times) >= whole * options.threshold_percent / 100:
                cells = ["  " * (depth + 1) + f"[{printable(part.label)}]", *map(mean, times)]
                cells += [mean(sum(times)), "", percentage(sum(times), whole)]
                yield Row(cells + [""] * (len(header) - len(cells)), "italic")

    def sum_row(name: str, microseconds: float, count: int | None, style: str = "") -> Row:
        cells = [name, *[""] * len(phases), mean(microseconds), "", percentage(microseconds, whole)]
        cells += [""] * (len(header) - len(cells))
        if has_flops and count != 0:
            cells[header.index("FLOPs")] = (
                "unknown" if count is None else flops(count / len(tree.steps))
            )
        return Row(cells, style)

    outside = [
        line
        for row in tree.outside
        if (time_us := getattr(row, f"{clock}_us"))
        for line in (sum_row(row.name, time_us, row.flops), *part_rows(0, row.parts))
    ]
    table = lay_out(
        header,
        [
            [
                it
                for depth, row in rows
                for it in (module_row(depth, row), *part_rows(depth, row.parts))
            ],
            outside,
            [sum_row("Step", whole, tree.total.flops, "bold")],
        ],
    )
    hidden = len(tree.modules) - len(rows)
    remarks = [f"Not shown: {counted(hidden, 'module')} past the depth or threshold."] * bool(
        hidden
    )
    remarks += ["FLOPs not counted: add record_shapes=True"] * bool(
        tree.modules and not tree.has_shapes
    )
    return page(
        f"{clock.title()} time, {coverage(tree.steps, tree.notes)}", table, tree.notes, remarks
    )


def tree_csv(tree: ModuleTree) -> str:
    """Microseconds summed over the steps, as in the JSON."""
    header = ["kind", "path", "parent", "class", "steps", "calls", "parameters"]
    header += ["host_us", "device_us"]
    header += [f"{phase}_{field}" for phase in PHASES for field in _TIME_FIELDS] + ["note"]
    header += [*(f"{phase}_flops" for phase in PHASES[:3]), *_RATE_FIELDS, "flops"]
    has_device = tree.total.device_us is not None
    rows: list[list[object]] = [
        [
            *("module", row.path, row.parent, row.class_name),
            *(len(tree.steps), row.calls, row.parameters),
            None if row.forward.host_us is None else round(total_us(row, "host"), 3),
            None
            if row.forward.host_us is None or not has_device
            else round(total_us(row, "device"), 3),
            *(getattr(getattr(row, phase), field) for phase in PHASES for field in _TIME_FIELDS),
            "; ".join(dict.fromkeys(row.reasons.values())),
            *(getattr(row, phase).flops for phase in PHASES[:3]),
            *(row.rate and getattr(row.rate, field) for field in _RATE_FIELDS),
            total_flops(row),
        ]
        for row in tree.modules
    ]

    def sum_row(kind: str, name: str, row: OutsideRow | Total) -> list[object]:
        start = [kind, name, None, None, len(tree.steps), None, None, row.host_us, row.device_us]
        return [*start, *[None] * (len(header) - len(start) - 1), row.flops]

    rows += [sum_row("outside", row.name, row) for row in tree.outside]
    rows.append(sum_row("total", "total", tree.total))
    return to_csv(header, rows)


def _flop_cells(row: ModuleRow, phases: list[str], steps: int) -> list[str]:
    """Nothing is shown where nothing is counted."""
    counts: list[Any] = [*(getattr(row, phase).flops for phase in phases), total_flops(row)]
    if None in counts:
        return ["unknown"]
    cells = [flops(it / steps) for it in counts] if any(counts) else []
    if row.rate is not None:
        shares = (row.rate.covered_percent, row.rate.utilisation_percent)
        cells += [flops(row.rate.flops_per_second)]
        cells += [percentage(it, 100) for it in shares if it is not None]
    return cells


def _label(row: ModuleRow) -> str:
    """As `print(model)` has it, without saying the class twice."""
    class_name = row.class_name
    if class_name is None or row.name.rstrip("0123456789").rstrip("_#") == class_name:
        return row.name
    return row.name if row.name == class_name else f"({row.name}): {class_name}"
