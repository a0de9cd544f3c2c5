"""A diff as CSV."""

import msgspec

from tb_modtime.analysis.compare.result import Differences
from tb_modtime.render.formats.sheet import Sheet

_NUMBERS = [
    (figure, field)
    for figure in ("forward", "backward", "total", "self")
    for field in ("base_us", "new_us", "change_us", "low_us", "high_us")
]
_FACTS = ("base_path", "class", "base_class", "remark", "is_in_total")


def diff_csv(result: Differences) -> Sheet:
    """The cells are fields of the JSON. An operator has only the figure `self`."""
    tables = result.modules, result.outside, result.operators, result.kernels
    rows = []
    for kind, table in zip(("module", "outside", "operator", "kernel"), tables, strict=True):
        for row in msgspec.to_builtins(table):
            cells = [kind, row.get("path", row["name"]), row["status"]]
            cells += [row[figure][field] if row.get(figure) else None for figure, field in _NUMBERS]
            rows.append([*cells, *map(row.get, _FACTS)])
    return Sheet(["kind", "name", "status", *map("_".join, _NUMBERS), *_FACTS], rows)
