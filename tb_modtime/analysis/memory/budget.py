"""The peak by purpose, its largest tensors, and a failed allocation. Needs only the summary."""

from collections.abc import Sequence

import msgspec
import numpy as np

from tb_modtime.analysis.selection import Selected
from tb_modtime.model.measurements import PHASE_NAMES, PhaseName, Purpose
from tb_modtime.model.rows import Outside, Rows
from tb_modtime.model.summary import DeviceMemory
from tb_modtime.trace.columns import Ints
from tb_modtime.trace.memory_table import PURPOSES, PurposeName

BEFORE_RECORDING = "from before the recording"


class MemoryBudget(msgspec.Struct, frozen=True):
    """The bytes at the peak. They add up to it. None means unknown, and then counts as other."""

    parameters_bytes: int | None
    gradients_bytes: int | None
    optimizer_bytes: int | None  # its state
    activations_bytes: int  # made in forward, and kept for backward
    temporary_bytes: int
    other_bytes: int

    @staticmethod
    def of(amounts: Sequence[int], recorded: DeviceMemory | None) -> "MemoryBudget":
        """`amounts` are in the order of `Purpose`."""
        known: list[int | None] = list(amounts)
        for purpose in unknown_purposes(recorded):
            known[Purpose.OTHER], known[purpose] = (
                (known[Purpose.OTHER] or 0) + amounts[purpose],
                None,
            )
        return MemoryBudget(*known)  # type: ignore[arg-type]


class LargeTensor(msgspec.Struct, frozen=True):
    """One block that is live at the peak."""

    module: str  # or an outside row
    name: str  # of the operator that made it, or such as `weight.grad`; empty if there is none
    phase: PhaseName | None
    purpose: PurposeName
    bytes: int


class OutOfMemory(msgspec.Struct, frozen=True):
    """The allocation that failed. The peak of its step is what was live then."""

    step: int
    time_us: float
    module: str  # or an outside row
    phase: PhaseName | None
    requested_bytes: int


def unknown_purposes(recorded: DeviceMemory | None) -> list[Purpose]:
    """Without the handler's list, gradients are known only if they are made in the recording."""
    if not (budget := recorded and recorded.budget):
        return []
    has = set(budget.bytes.purpose.tolist())
    is_known = {
        Purpose.PARAMETERS: budget.knows_parameters,
        Purpose.GRADIENTS: budget.knows_parameters or Purpose.GRADIENTS in has,
        Purpose.OPTIMIZER: budget.knows_optimizer,
    }
    return [purpose for purpose, known in is_known.items() if not known]


def bytes_by_row(selected: Selected, recorded: DeviceMemory, step: int) -> Ints | None:
    """Each row's own bytes at the peak of that step, by purpose."""
    if recorded.budget is None:
        return None
    table = selected.narrow(recorded.budget.bytes)
    table = table.where(table.step == step)
    own = np.zeros((len(selected.rows), len(Purpose)), np.int64)
    np.add.at(own, (table.row, table.purpose), table.at_peak)
    return own


def largest_tensors(selected: Selected, recorded: DeviceMemory, step: int) -> list[LargeTensor]:
    """Those of the largest few at that step's peak that are in the selection."""
    if recorded.budget is None:
        return []
    tensors = recorded.budget.largest
    is_listed = (tensors.step == step) & selected.contains(tensors.row, tensors.phase, tensors.step)
    return [
        LargeTensor(
            owner_name(selected.rows, tensors.row[at]),
            tensors.name[at],
            PHASE_NAMES[tensors.phase[at]],
            PURPOSES[tensors.purpose[at]],
            int(tensors.size[at]),
        )
        for at in np.flatnonzero(is_listed)
    ]


def out_of_memory(selected: Selected, recorded: DeviceMemory) -> OutOfMemory | None:
    """None unless it is in the selected steps."""
    failure = recorded.failure
    if not (failure and selected.has_step[failure.step] and (peak := recorded.peaks[failure.step])):
        return None
    return OutOfMemory(
        selected.summary.steps[failure.step].number,
        peak.time_ns / 1000,
        owner_name(selected.rows, failure.row),
        PHASE_NAMES[failure.phase],
        failure.size,
    )


def owner_name(rows: Rows, row: int) -> str:
    return BEFORE_RECORDING if row == Outside.BEFORE_RECORDING else rows[rows.owner[row]].path
