"""What the tree calls the parts of a row, and which of them it shows as one."""

import numpy as np

from tb_modtime.model.rows import LOOSE_ROWS, Rows
from tb_modtime.trace.columns import Mask

REGION_LABELS = {
    "compiled": "torch.compile region",
    "torchscript": "TorchScript region",
    "graph": "graph replay",
}
_NAMES_IN_A_LABEL = 4


class PartLabels:
    """`has_run` is by row, and includes the rows below."""

    def __init__(self, rows: Rows, has_run: Mask) -> None:
        self._rows = rows
        self._has_marked_code = bool(has_run[list(rows.fused)].any())

    def of(self, index: int) -> str:
        part = self._rows[index]
        if part.kind == "fused":
            return self._fused(int(self._rows.owner[index]), part.covers)
        if part.kind != "region":
            return part.name
        if part.is_of_other_ranks:
            return f"{part.path} on other ranks"
        is_rest = part.is_compiled_region and self._has_marked_code
        return REGION_LABELS[part.name] + (", not attributed" if is_rest else "")

    def _fused(self, owner: int, covered: tuple[int, ...]) -> str:
        prefix = f"{self._rows[owner].path}."
        names = [
            "itself" if row == owner else self._rows[row].path.removeprefix(prefix)
            for row in covered
        ]
        label = "fused: " + ", ".join(names[:_NAMES_IN_A_LABEL])
        more = len(names) - _NAMES_IN_A_LABEL
        return f"{label} and {more} more" if more > 0 else label


def merged_parts(rows: Rows, has_run: Mask) -> Mask:
    """The parts of the `LOOSE_ROWS`, if any is a range or a function. Those rows are then one."""
    is_loose: Mask = rows.is_part & np.isin(rows.owner, LOOSE_ROWS) & has_run
    kinds = {rows[part].kind for part in np.flatnonzero(is_loose).tolist()}
    return is_loose & bool(kinds & {"range", "function"})
