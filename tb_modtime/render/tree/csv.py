"""The module tree as CSV. Times are microseconds summed over the steps, as in the JSON."""

from typing import get_args

from tb_modtime.analysis.tree.result import ModuleRow, ModuleTree, OutsideRow, TreeTotal
from tb_modtime.model.measurements import PHASES, Clock
from tb_modtime.render.formats.sheet import Sheet

_TIME_FIELDS = ("host_us", "host_self_us", "device_us", "device_self_us")
_CRITICAL_FIELDS = ("critical_us", "critical_self_us")
_RATE_FIELDS = ("flops_per_second", "covered_percent", "utilisation_percent")
_HEADER = (
    *("kind", "path", "parent", "class", "steps", "calls", "parameters", "host_us", "device_us"),
    *(f"{phase}_{field}" for phase in PHASES for field in _TIME_FIELDS),
    *("note", "forward_flops", "backward_flops", "recompute_flops", *_RATE_FIELDS, "flops"),
    "critical_us",
    *(f"{phase}_{field}" for phase in PHASES for field in _CRITICAL_FIELDS),
    *("trainable_parameters", "host_self_us", "device_self_us", "critical_self_us"),
)
_SUMS = [name for name in _HEADER if name.endswith(("calls", "_us", "flops"))]


def tree_csv(tree: ModuleTree) -> Sheet:
    rows = [_module_cells(row) for row in tree.modules]
    rows += [_sum_cells("outside", row.name, row) for row in tree.outside]
    if tree.selected and tree.selected.sum:
        rows.append(_module_cells(tree.selected.sum) | {"kind": "selected"})
    rows.append(_sum_cells("total", "total", tree.total))
    for cells in rows:
        cells["steps"] = len(tree.steps)
    return Sheet(
        _HEADER, [list(map(cells.get, _HEADER)) for cells in rows], _SUMS, ("kind", "path")
    )


def _module_cells(row: ModuleRow) -> dict[str, object]:
    cells: dict[str, object] = {
        "kind": "module",
        "path": row.path,
        "parent": row.parent,
        "class": row.class_name,
        "calls": row.calls,
        "parameters": row.parameters,
        "trainable_parameters": row.trainable_parameters,
        "note": "; ".join(dict.fromkeys(row.reasons.values())),
        "flops": row.total_flops(),
    }
    for clock in get_args(Clock):
        if getattr(row.forward, f"{clock}_us") is not None:
            cells[f"{clock}_us"] = round(row.total_us(clock), 3)
            cells[f"{clock}_self_us"] = round(row.self_us(clock), 3)
    for phase in PHASES:
        times = getattr(row, phase)
        fields = (*_TIME_FIELDS, *_CRITICAL_FIELDS, "flops")
        cells |= {f"{phase}_{field}": getattr(times, field) for field in fields}
    if row.rate:
        cells |= {field: getattr(row.rate, field) for field in _RATE_FIELDS}
    return cells


def _sum_cells(kind: str, name: str, row: OutsideRow | TreeTotal) -> dict[str, object]:
    figures = {
        field: getattr(row, field) for field in ("host_us", "device_us", "critical_us", "flops")
    }
    return {"kind": kind, "path": name, **figures}
