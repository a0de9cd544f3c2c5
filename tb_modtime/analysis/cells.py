"""The summary's figures that a selection holds."""

from dataclasses import dataclass

import numpy as np

from tb_modtime.analysis.selection import Selected
from tb_modtime.trace.columns import Columns, Ints


@dataclass(frozen=True)
class HeldCells(Columns):
    owner: Ints
    phase: Ints
    step: Ints
    host_ns: Ints
    device_ns: Ints  # zeros where it was not recorded


def held_cells(selected: Selected) -> HeldCells:
    cells = selected.summary.cells
    device_ns = cells.device_ns or [0] * len(cells.owner)
    table = np.array([cells.owner, cells.phase, cells.step, cells.host_ns, device_ns], np.int64)
    return HeldCells(*table[:, selected.holds(table[0], table[1], table[2])])
