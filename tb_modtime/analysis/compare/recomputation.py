"""Finds the modules that only one run recomputes, as when checkpointing was turned on or off."""

import numpy as np

from tb_modtime.analysis.compare.changes import RowChanges
from tb_modtime.analysis.compare.result import Recomputation
from tb_modtime.model.measurements import Phase
from tb_modtime.trace.columns import MISSING


def recomputations(changes: RowChanges) -> list[Recomputation]:
    """Compiled code hides its recomputation, so nothing is known if only one run has any."""
    if changes.sides.only_one_is_compiled:
        return []
    rows, is_recomputed = changes.rows, changes.has_time[:, :, Phase.RECOMPUTE]
    # Without modules on both sides, the same work may be in other rows, so only the whole counts.
    is_comparable = rows.is_module & all(changes.sides.have_modules)
    in_subtree = rows.totals(is_recomputed.T.astype(int)).T > 0
    has_any = np.where(is_comparable, in_subtree, is_recomputed.any(axis=1, keepdims=True))
    found = []
    for side in (1, 0):
        is_alone = rows.with_descendants(is_recomputed[side] & ~has_any[1 - side])
        if is_alone.any():
            is_inner = (rows.parent != MISSING) & is_alone[rows.parent]
            outermost = np.flatnonzero(is_alone & ~is_inner & is_comparable).tolist()
            time_us = round(float(changes.mean_us[side, is_alone, Phase.RECOMPUTE].sum()), 3)
            paths = [rows[row].path for row in outermost]
            found.append(Recomputation("added" if side else "removed", paths, time_us))
    return found
