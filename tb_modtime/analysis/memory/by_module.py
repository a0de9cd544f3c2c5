"""Memory by module. Needs only the summary.

A block belongs to the module and phase in which it was allocated, even if another module saved it
for backward. Figures are means per step, except those at the peak: the moment in the selected
steps when the allocator's total was highest. What that total has beyond the blocks that the trace
shows being allocated is the row "from before the recording", so the rows add up to the peak.
The budget divides that row further: there each such tensor is under the module that holds it.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import msgspec
import numpy as np

from tb_modtime.analysis.memory.budget import (
    BEFORE_RECORDING,
    LargeTensor,
    MemoryBudget,
    OutOfMemory,
    bytes_by_row,
    largest_tensors,
    out_of_memory,
    unknown_purposes,
)
from tb_modtime.analysis.memory.devices import DeviceResult, choose_device, device_header, memory_on
from tb_modtime.analysis.selection import Selected
from tb_modtime.analysis.subject import Subject
from tb_modtime.analysis.tree.figures import module_forest
from tb_modtime.model.arrays import sum_by
from tb_modtime.model.measurements import Phase, Purpose
from tb_modtime.model.rows import OUTSIDE_NAMES, Outside, Rows
from tb_modtime.model.summary import DeviceMemory, Summary
from tb_modtime.notes.memory import (
    EARLIER_TENSORS_UNKNOWN,
    NO_BUDGET,
    NO_PARAMETER_BYTES,
    NOTHING_RETAINED,
    OPTIMIZER_UNKNOWN,
    UNMEASURED_PARAMETERS,
)
from tb_modtime.notes.note import Note
from tb_modtime.options.memory import MemoryOptions
from tb_modtime.trace.columns import Ints
from tb_modtime.trace.memory_table import PURPOSES

BUDGET_FIELDS = {purpose: f"budget_{purpose}_bytes" for purpose in PURPOSES}

# Retained and peak go by self bytes, so that the layers come first and not their parents.
_SORT_FIELDS = {
    "retained": "retained_self_bytes",
    "peak": "peak_self_bytes",
    "allocated": "allocated_bytes",
    "parameters": "parameter_bytes",
}


class MemoryRow(msgspec.Struct, frozen=True, gc=False):
    """Bytes per step, children included unless it says self. None means unknown."""

    path: str  # or the name of an outside row
    name: str
    parent: str | None
    parameter_bytes: int | None = None
    allocated_bytes: int | None = None
    forward_allocated_bytes: int | None = None
    backward_allocated_bytes: int | None = None  # recomputation included
    retained_bytes: int | None = None
    retained_self_bytes: int | None = None
    peak_bytes: int | None = None  # live at the peak, so not a mean
    peak_self_bytes: int | None = None
    # The budget's share of it. That includes the tensors that it held before the recording.
    budget_parameters_bytes: int | None = None
    budget_gradients_bytes: int | None = None
    budget_optimizer_bytes: int | None = None
    budget_activations_bytes: int | None = None
    budget_temporary_bytes: int | None = None
    budget_other_bytes: int | None = None


class PeakMoment(msgspec.Struct, frozen=True):
    step: int
    time_us: float
    allocated_bytes: int
    reserved_bytes: int | None  # the most in these steps; None if the allocator keeps no reserve


class Memory(DeviceResult, frozen=True):
    peak: PeakMoment | None
    budget: MemoryBudget | None  # of the selection
    largest: list[LargeTensor]
    out_of_memory: OutOfMemory | None
    rank: int | None
    total: MemoryRow  # of the selection
    modules: list[MemoryRow]
    outside: list[MemoryRow]


class SelectedMemory(NamedTuple):
    """Text arranges the figures by the selection's modules, which data does not need."""

    figures: Memory  # of all the selected modules
    selected: Selected


def selected_memory(subject: Subject, options: MemoryOptions) -> SelectedMemory:
    return SelectedMemory(memory_by_module(subject.selected, options.device), subject.selected)


def listed_modules(modules: list[MemoryRow], options: MemoryOptions) -> list[MemoryRow]:
    """Those within the depth, in the chosen order. Nothing is folded."""
    listed = [
        row for depth, row in nested(modules) if options.depth is None or depth <= options.depth
    ]
    if options.sort == "model":
        return listed
    return sorted(listed, key=lambda row: -(getattr(row, _SORT_FIELDS[options.sort]) or 0))


def nested(modules: list[MemoryRow]) -> Iterator[tuple[int, MemoryRow]]:
    """Each with its depth below the outermost of them, and followed by its descendants."""
    paths = {row.path for row in modules}
    children: dict[str | None, list[MemoryRow]] = defaultdict(list)
    for row in reversed(modules):
        children[row.parent if row.parent in paths else None].append(row)
    pending = [(0, top) for top in children[None]]
    while pending:
        depth, row = pending.pop()
        yield depth, row
        pending += ((depth + 1, child) for child in children[row.path])


def memory_by_module(selected: Selected, wanted_device: str | None) -> Memory:
    summary, rows = selected.summary, selected.rows
    device = choose_device(summary, wanted_device)
    recorded = memory_on(device, summary)
    peak_step, peak = _highest_peak(selected, recorded)
    figures = _Figures(selected, recorded, peak_step)

    modules = []
    for row in np.flatnonzero(selected.has_row & rows.is_module).tolist():
        module = rows[row]
        sizes = module.parameter_bytes
        parameters = None if sizes is None else sizes.get(device or "", 0)
        known = {} if module.unseen else figures.of_row(row)
        parent = rows.parent_path(row)
        modules.append(MemoryRow(module.path, module.name, parent, parameters, **known))
    outside = [
        MemoryRow(name, name, None, **figures.of_row(row))
        for row, name in OUTSIDE_NAMES.items()
        if selected.has_row[row]
        and row != Outside.BEFORE_RECORDING
        and any(figures.of_row(row).values())
    ]
    total = {} if selected.is_unseen else figures.of_all()
    if peak and selected.is_whole_step:
        earlier = max(peak.allocated_bytes - total["peak_bytes"], 0)
        at_peak = {"peak_bytes": earlier, "peak_self_bytes": earlier}
        of_nobody = figures.budget_of(Outside.BEFORE_RECORDING)
        outside.append(MemoryRow(BEFORE_RECORDING, BEFORE_RECORDING, None, **at_peak, **of_nobody))
        total |= dict.fromkeys(at_peak, total["peak_bytes"] + earlier)
    largest = (
        largest_tensors(selected, recorded, peak_step) if recorded and peak_step is not None else []
    )
    return Memory(
        **device_header(selected, device, *_blanks(summary, recorded, figures)),
        peak=peak,
        budget=None if selected.is_unseen else figures.budget,
        largest=largest,
        out_of_memory=out_of_memory(selected, recorded) if recorded else None,
        rank=summary.environment.rank,
        total=MemoryRow("total", "total", None, _parameter_bytes(selected, modules), **total),
        modules=modules,
        outside=outside,
    )


def _highest_peak(
    selected: Selected, recorded: DeviceMemory | None
) -> tuple[int | None, PeakMoment | None]:
    """Also the index of its step."""
    steps = selected.step_indices
    peaks = {step: peak for step in steps if recorded and (peak := recorded.peaks[step])}
    if not peaks:
        return None, None
    step = max(peaks, key=lambda step: peaks[step].allocated)
    reserved = max(peak.reserved for peak in peaks.values()) or None
    number = selected.summary.steps[step].number
    return step, PeakMoment(number, peaks[step].time_ns / 1000, peaks[step].allocated, reserved)


class _Figures:
    """The fields of `MemoryRow` that come from allocations. Those that are unknown are left out."""

    def __init__(
        self, selected: Selected, recorded: DeviceMemory | None, peak_step: int | None
    ) -> None:
        times = selected.summary.times
        with_backward = times.step[times.phase == Phase.BACKWARD]
        self.training_steps = int(np.isin(selected.step_indices, with_backward).sum())
        self._by_row: dict[str, Ints] = {}
        self._of_all: dict[str, int] = {}
        self.budget: MemoryBudget | None = None
        if recorded is None:
            return
        table, rows, steps = (
            selected.narrow(recorded.bytes),
            selected.rows,
            len(selected.step_indices),
        )

        def add(name: str, size: Ints, over_steps: int, *, with_self: bool = False) -> None:
            own = sum_by(table.row, size, len(rows))
            columns = {f"{name}_bytes": rows.totals(own)}
            if with_self:
                columns[f"{name}_self_bytes"] = rows.self_figures(own)
            for field, column in columns.items():
                self._by_row[field] = np.round(column / over_steps).astype(np.int64)
                self._of_all[field] = round(int(own.sum()) / over_steps)

        add("allocated", table.allocated, steps)
        if selected.phase in (None, Phase.FORWARD):
            is_forward = table.phase == Phase.FORWARD
            add("forward_allocated", np.where(is_forward, table.allocated, 0), steps)
            if self.training_steps:
                add("retained", table.retained, self.training_steps, with_self=True)
        if selected.phase in (None, Phase.BACKWARD, Phase.RECOMPUTE):
            is_backward = np.isin(table.phase, (Phase.BACKWARD, Phase.RECOMPUTE))
            add("backward_allocated", np.where(is_backward, table.allocated, 0), steps)
        if peak_step is not None:
            add("peak", np.where(table.step == peak_step, table.at_peak, 0), 1, with_self=True)
            if (own := bytes_by_row(selected, recorded, peak_step)) is not None:
                self._add_budget(rows, own, recorded)

    def _add_budget(self, rows: Rows, own: Ints, recorded: DeviceMemory) -> None:
        self.budget = MemoryBudget.of(own.sum(axis=0).tolist(), recorded)
        totals, unknown = rows.totals(own), unknown_purposes(recorded)
        totals[:, Purpose.OTHER] += totals[:, unknown].sum(axis=1)
        for purpose, amount in zip(Purpose, msgspec.structs.astuple(self.budget), strict=True):
            if amount is not None:
                field = BUDGET_FIELDS[PURPOSES[purpose]]
                self._by_row[field], self._of_all[field] = totals[:, purpose], amount

    def budget_of(self, row: int) -> dict[str, int]:
        figures = self.of_row(row)
        return {field: figures[field] for field in BUDGET_FIELDS.values() if field in figures}

    def of_row(self, row: int) -> dict[str, int]:
        return {field: column.item(row) for field, column in self._by_row.items()}

    def of_all(self) -> dict[str, int]:
        return dict(self._of_all)


def _parameter_bytes(selected: Selected, modules: list[MemoryRow]) -> int | None:
    """Of the outermost of these modules. Unknown if two of them may hold the same weights."""
    paths = {row.path for row in modules}
    sizes = [row.parameter_bytes for row in modules if row.parent not in paths]
    if None in sizes or not sizes:
        return None
    if len(sizes) > 1:
        forest = module_forest(selected)
        if forest.parameters(forest.tops) is None:
            return None
    return sum(size or 0 for size in sizes)


def _blanks(summary: Summary, recorded: DeviceMemory | None, figures: _Figures) -> Iterator[Note]:
    if recorded and not recorded.budget:
        yield NO_BUDGET
    elif Purpose.PARAMETERS in (unknown := unknown_purposes(recorded)):
        yield EARLIER_TENSORS_UNKNOWN
    elif Purpose.OPTIMIZER in unknown:
        yield OPTIMIZER_UNKNOWN
    if recorded and not (figures.training_steps or recorded.failure):
        yield NOTHING_RETAINED
    if summary.rows.modules and summary.rows.has_no_parameter_counts:
        yield NO_PARAMETER_BYTES
    elif summary.rows.lacks_some_parameter_bytes:
        yield UNMEASURED_PARAMETERS
