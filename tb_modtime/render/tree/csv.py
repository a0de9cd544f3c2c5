"""The columns of the tree's CSV, for the command and for the tab. Times are microseconds."""

from typing import Literal, get_args

import msgspec

from tb_modtime.analysis.tree.result import ModuleRow, ModuleTree, RowFigures
from tb_modtime.analysis.tree.sums import known_sum
from tb_modtime.model.measurements import PHASES, Clock, PhaseName
from tb_modtime.render.formats.sheet import Sheet

_TIME_FIELDS = ("host_us", "host_self_us", "device_us", "device_self_us")
_CRITICAL_FIELDS = ("critical_us", "critical_self_us")
_RATE_FIELDS = ("flops_per_second", "covered_percent", "utilisation_percent")
_ROOF_FIELDS = ("least_us", "bound", "roof_percent", "formula_percent", "assumed_percent")
_OF_THE_ROOF = (
    *("forward_bytes", "backward_bytes", "recompute_bytes", "bytes", *_ROOF_FIELDS),
    *("headroom_us", "headroom_self_us", "without_formula_us", "mfu_percent"),
)
_HEADER = (
    *("kind", "path", "parent", "class", "steps", "calls", "parameters", "host_us", "device_us"),
    *(f"{phase}_{field}" for phase in PHASES for field in _TIME_FIELDS),
    *("note", "forward_flops", "backward_flops", "recompute_flops", *_RATE_FIELDS, "flops"),
    "critical_us",
    *(f"{phase}_{field}" for phase in PHASES for field in _CRITICAL_FIELDS),
    *("trainable_parameters", "host_self_us", "device_self_us", "critical_self_us"),
    *_OF_THE_ROOF,
)
_SUMS = [name for name in _HEADER if name.endswith(("calls", "_us", "flops", "bytes"))]


_Figure = Literal[
    "total",
    "self",
    "critical",
    "calls",
    "parameters",
    "flops",
    "rate",
    "covered",
    "roof",
    "headroom",
]
TabCell = Literal[PhaseName, _Figure, "kind", "path", "class", "share", "note", "phase", "modules"]


class TabColumn(msgspec.Struct, frozen=True):
    name: str
    cell: TabCell  # what it holds of a row on screen


def tab_columns(clock: Clock) -> list[TabColumn]:
    """The tab exports the means on screen, under the names that the command gives those means."""
    cells: dict[str, TabCell] = {
        "kind": "kind",
        "path": "path",
        "class": "class",
        **{f"{phase}_{clock}_us": phase for phase in PHASES},
        f"{clock}_us": "total",
        f"{clock}_self_us": "self",
        "calls": "calls",
        "parameters": "parameters",
        "share_percent": "share",
        "note": "note",
        "flops": "flops",
        "flops_per_second": "rate",
        "covered_percent": "covered",
    }
    cells.setdefault("critical_us", "critical")
    cells |= {"modules": "modules", "phase": "phase"}
    cells |= {"roof_percent": "roof", "headroom_self_us": "headroom"}
    return [
        TabColumn(f"{name}_per_step" if name in _SUMS else name, cell)
        for name, cell in cells.items()
    ]


def tree_csv(tree: ModuleTree) -> Sheet:
    """Figures are sums over the steps, as in the JSON."""
    rows = [_module_cells(row) for row in tree.modules]
    rows += [_sum_cells("outside", row.name, row) for row in tree.outside]
    if tree.selected and tree.selected.sum:
        rows.append(_module_cells(tree.selected.sum) | {"kind": "selected"})
    rows.append(_sum_cells("total", "total", tree.total) | {"mfu_percent": tree.total.mfu_percent})
    for cells in rows:
        cells["steps"] = len(tree.steps)
    return Sheet(
        _HEADER,
        [list(map(cells.get, _HEADER)) for cells in rows],
        _SUMS,
        ("kind", "path"),
        _OF_THE_ROOF,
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
        "flops": row.count("flops"),
        "bytes": row.count("bytes"),
        "without_formula_us": known_sum(getattr(row, phase).without_formula_us for phase in PHASES),
        **{field: row.headroom_us(field) for field in ("headroom_us", "headroom_self_us")},
    }
    for clock in get_args(Clock):
        if getattr(row.forward, f"{clock}_us") is not None:
            cells[f"{clock}_us"] = round(row.total_us(clock), 3)
            cells[f"{clock}_self_us"] = round(row.self_us(clock), 3)
    for phase in PHASES:
        times = getattr(row, phase)
        fields = (*_TIME_FIELDS, *_CRITICAL_FIELDS, "flops", "bytes")
        cells |= {f"{phase}_{field}": getattr(times, field) for field in fields}
    if row.rate:
        cells |= {field: getattr(row.rate, field) for field in (*_RATE_FIELDS, *_ROOF_FIELDS)}
    return cells


def _sum_cells(kind: str, name: str, row: RowFigures) -> dict[str, object]:
    figures = {field: getattr(row, field) for field in RowFigures.__struct_fields__}
    if row.rate:
        figures |= {field: getattr(row.rate, field) for field in _ROOF_FIELDS}
    return {"kind": kind, "path": name, **figures}
