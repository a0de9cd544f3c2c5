"""The summary: a model's structure and its figures per step. Also the layout of summary files."""

import msgspec
import numpy as np

from tb_modtime.analysis.activity import Activity, device_activity
from tb_modtime.analysis.communication import Communication, summarize_communication
from tb_modtime.analysis.memory_cells import DeviceMemory, summarize_memory
from tb_modtime.analysis.operator_sums import OperatorSums, sum_operators
from tb_modtime.analysis.parts import Parts, summarize_parts
from tb_modtime.attribute.attribution import Attribution, attribute
from tb_modtime.attribute.blocks import Blocks, find_blocks
from tb_modtime.attribute.calls import build_calls
from tb_modtime.attribute.flops import count_flops
from tb_modtime.attribute.groups import Groups
from tb_modtime.attribute.intervals import distinct
from tb_modtime.attribute.owners import Outside, Phase
from tb_modtime.attribute.shares import Shares
from tb_modtime.trace.columns import MISSING, Amount, Environment, Ints, Trace
from tb_modtime.trace.module_table import Module
from tb_modtime.trace.notes import Note

FORMAT_VERSION = 1


class Step(msgspec.Struct, frozen=True):
    number: int
    wall_ns: Amount
    idle: bool  # nothing ran in it, or it is the stump after a loop


class Cells(msgspec.Struct, frozen=True):
    """Self figures, as columns. There is a cell only where something ran."""

    owner: list[int]  # index into Summary.modules, or an Outside code
    phase: list[int]
    step: list[int]  # index into Summary.steps
    calls: list[Amount]
    host_ns: list[Amount]
    device_ns: list[Amount] | None  # None when device time was not recorded


class FlopCells(msgspec.Struct, frozen=True):
    """Self figures of the operators whose FLOPs are counted, as columns."""

    owner: list[int]
    phase: list[int]
    step: list[int]
    flops: list[Amount]
    unknown: list[Amount]  # operators that should count, and whose arguments the trace lacks
    host_ns: list[Amount]
    device_ns: list[Amount]


class Summary(msgspec.Struct, frozen=True, kw_only=True):
    format_version: int
    trace_bytes: int | None = None  # size of the trace file, to notice when it was replaced
    environment: Environment
    grad_enabled: bool  # whether any operator ran with autograd on
    steps: list[Step]
    modules: list[Module]
    cells: Cells
    activity: list[Activity] | None = None  # for each step, if device time was recorded
    flops: FlopCells | None = None  # None when shapes were not recorded
    memory: list[DeviceMemory] = []
    communication: Communication | None = None
    operators: OperatorSums | None = None
    parts: Parts | None = None
    notes: list[Note]

    @property
    def working_steps(self) -> dict[int, int]:
        """From number to index: the steps that are not idle, or all if all are."""
        working = {step.number: at for at, step in enumerate(self.steps) if not step.idle}
        return working or {step.number: at for at, step in enumerate(self.steps)}

    @property
    def is_cut_off(self) -> bool:
        return any(note.code == "cut_off" for note in self.notes)

    @property
    def has_only_launch_times(self) -> bool:
        """Whether the model may have run on a device whose work was not recorded."""
        if self.cells.device_ns is not None:
            return False
        places = {it.device for it in self.memory}
        places.update(device for it in self.modules for device in it.parameter_bytes or ())
        return bool(places - {"cpu"}) if places else bool(self.environment.devices)

    def with_descendants(self, own: Ints) -> Ints:
        """Turns figures by owner from self into total."""
        totals = own.copy()
        for row in reversed(range(len(self.modules))):
            if (parent := self.modules[row].parent) is not None:
                totals[parent] += totals[row]
        return totals


def summarize(
    trace: Trace,
    attribution: Attribution | None = None,
    blocks: dict[str, Blocks] | None = None,
    *,
    with_operators: bool = False,
) -> Summary:
    """Operators take the longest, and only a summary that is to stand alone needs them."""
    attribution = attribution or attribute(trace)
    spans, steps = trace.spans, attribution.steps
    step_count = len(steps.numbers)

    def cell_keys(shares: Shares) -> Ints:
        return (
            (shares.owner + len(Outside)) * len(Phase) + shares.phase
        ) * step_count + shares.step

    kinds = (attribution.calls, attribution.host, attribution.device)
    keys = [cell_keys(shares) for shares in kinds]
    cells = distinct(*keys)
    calls, host_ns, device_ns = (
        np.bincount(np.searchsorted(cells, key), shares.amount, len(cells)).astype(np.int64)
        for key, shares in zip(keys, kinds, strict=True)
    )

    return Summary(
        format_version=FORMAT_VERSION,
        environment=trace.environment,
        grad_enabled=bool((spans.sequence >= 0).any()),
        steps=list(
            map(
                Step,
                steps.numbers.tolist(),
                steps.wall_ns().tolist(),
                attribution.idle_steps.tolist(),
            )
        ),
        modules=attribution.modules,
        cells=Cells(
            owner=(cells // step_count // len(Phase) - len(Outside)).tolist(),
            phase=(cells // step_count % len(Phase)).tolist(),
            step=(cells % step_count).tolist(),
            calls=calls.tolist(),
            host_ns=host_ns.tolist(),
            device_ns=device_ns.tolist() if len(attribution.device.amount) else None,
        ),
        activity=device_activity(trace, attribution),
        flops=_flop_cells(trace, attribution),
        memory=summarize_memory(blocks or find_blocks(trace, attribution), attribution),
        communication=summarize_communication(trace, attribution),
        operators=sum_operators(trace, build_calls(trace, attribution), attribution.idle_steps)
        if with_operators
        else None,
        parts=summarize_parts(trace, attribution),
        notes=[*trace.notes, *attribution.notes],
    )


def _flop_cells(trace: Trace, attribution: Attribution) -> FlopCells | None:
    counted = count_flops(trace, attribution)
    if counted is None:
        return None
    keys = (counted.owner, counted.phase, counted.step)
    cells, is_known = Groups(*keys), counted.flops != MISSING
    amounts = (counted.flops * is_known, 1 - is_known, counted.host_ns, counted.device_ns)
    return FlopCells(
        *(key[cells.first].tolist() for key in keys), *(cells.sum(it).tolist() for it in amounts)
    )
