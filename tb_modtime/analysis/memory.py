"""Memory by module, on one device. Needs only the summary."""

from collections.abc import Iterator

import msgspec
import numpy as np

from tb_modtime.analysis.memory_cells import DeviceMemory, MemoryCells, Peak
from tb_modtime.analysis.selection import Result, Selected
from tb_modtime.analysis.summary import Summary
from tb_modtime.attribute.owners import OUTSIDE_NAMES, Outside, Phase
from tb_modtime.errors import ModtimeError
from tb_modtime.trace.columns import Ints
from tb_modtime.trace.notes import Note

BEFORE_RECORDING = "from before the recording"
NOT_RECORDED = Note("no_memory", "memory not recorded: add profile_memory=True")
_UNSEEN_ON_THE_CPU = Note(
    "cpu_memory",
    "On the CPU, torch counts only tensors made while it profiled memory, so usually no "
    "parameters. What it carries over from an earlier recording may have been freed since.",
)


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


class PeakMoment(msgspec.Struct, frozen=True):
    step: int
    time_us: float
    allocated_bytes: int
    reserved_bytes: int | None  # the most in these steps; None if the allocator keeps no reserve


class DeviceResult(Result, frozen=True):
    device: str | None
    devices: list[str]


class Memory(DeviceResult, frozen=True):
    peak: PeakMoment | None
    total: MemoryRow  # of the selection
    modules: list[MemoryRow]
    outside: list[MemoryRow]


def devices_of(summary: Summary) -> list[str]:
    """The one to show by default comes first: the fullest accelerator, or else the CPU."""
    fullest = {
        it.device: max((peak.allocated for peak in it.peaks if peak), default=0)
        for it in summary.memory
    }
    for module in summary.modules:
        for device, size in (module.parameter_bytes or {}).items():
            fullest.setdefault(device, size)
    recorded = {it.device for it in summary.memory}
    return sorted(fullest, key=lambda it: (it not in recorded, it == "cpu", -fullest[it], it))


def choose_device(summary: Summary, wanted: str | None) -> tuple[str | None, list[str]]:
    devices = devices_of(summary)
    if wanted and wanted not in devices:
        has = ", ".join(devices) or "none; add profile_memory=True"
        raise ModtimeError(f"there is no memory on device {wanted!r}; it has {has}")
    return wanted or next(iter(devices), None), devices


def device_notes(summary: Summary, device: str | None) -> Iterator[Note]:
    if not summary.memory and any(it.code == "unusable_memory_events" for it in summary.notes):
        yield Note("no_memory", "This trace's memory events are too old a format to be followed.")
    elif not summary.memory and "profile_memory" not in summary.environment.options:
        yield NOT_RECORDED
    elif all(it.device != device for it in summary.memory):
        yield Note("no_memory", "The trace has no allocation on this device.")
    elif device == "cpu":
        yield _UNSEEN_ON_THE_CPU


def memory(selected: Selected, wanted_device: str | None = None) -> Memory:
    summary = selected.summary
    device, devices = choose_device(summary, wanted_device)
    found = next((it for it in summary.memory if it.device == device), None)
    peaks = {at: it for at in selected.step_indices if found and (it := found.peaks[at])}
    peak_step = max(peaks, key=lambda at: peaks[at].allocated, default=None)
    table = _Table(selected, found, peak_step)

    modules = [
        MemoryRow(
            module.path,
            module.name,
            None if module.parent is None else summary.modules[module.parent].path,
            None if module.parameter_bytes is None else module.parameter_bytes.get(device or "", 0),
            *(() if module.unseen else table.figures(row)),
        )
        for row, module in enumerate(summary.modules)
        if selected.owners[row]
    ]
    outside = [
        MemoryRow(name, name, None, None, *table.figures(owner))
        for owner, name in OUTSIDE_NAMES.items()
        if selected.owners[owner] and any(table.figures(owner))
    ]
    peak = None
    if peak_step is not None:
        peak = _moment(summary, peak_step, peaks)
        if selected.is_whole_step:
            rest = max(peak.allocated_bytes - table.recorded_at_peak, 0)
            row = MemoryRow(BEFORE_RECORDING, BEFORE_RECORDING, None)
            outside.append(msgspec.structs.replace(row, peak_bytes=rest, peak_self_bytes=rest))
    notes = [*device_notes(summary, device), *_blanks(summary, found, table)]
    return Memory(
        **selected.header(*notes),
        device=device,
        devices=devices,
        peak=peak,
        total=_total(modules, outside, () if selected.is_unseen else table.figures(None)),
        modules=modules,
        outside=outside,
    )


class _Table:
    """The figures of `MemoryRow` from `allocated_bytes` on, by owner."""

    def __init__(
        self, selected: Selected, found: DeviceMemory | None, peak_step: int | None
    ) -> None:
        summary = selected.summary
        cells = found.cells if found else MemoryCells([], [], [], [], [], [])
        columns = np.array(msgspec.structs.astuple(cells), np.int64)
        owner, phase, step, allocated, retained, at_peak = columns[:, selected.holds(*columns[:3])]
        is_backward = np.isin(phase, (Phase.BACKWARD, Phase.RECOMPUTE))
        amounts = [allocated, allocated * (phase == Phase.FORWARD), allocated * is_backward]
        amounts += [retained, at_peak * (step == peak_step)]
        own: Ints = np.zeros((len(summary.modules) + len(Outside), len(amounts)), np.int64)
        np.add.at(own, owner, np.column_stack(amounts))
        self._own, self._total = own.tolist(), summary.with_descendants(own).tolist()
        self._all = own.sum(axis=0).tolist()
        self.recorded_at_peak: int = self._all[-1]
        self._steps = len(selected.step_indices) if found else 0
        self._has_forward = selected.phase in (None, Phase.FORWARD)
        self._has_backward = selected.phase in (None, Phase.BACKWARD, Phase.RECOMPUTE)
        self._has_peak = peak_step is not None
        backward = np.array(summary.cells.step)[np.array(summary.cells.phase) == Phase.BACKWARD]
        self.training_steps = int(np.isin(selected.step_indices, backward).sum()) if found else 0

    def figures(self, owner: int | None) -> tuple[int | None, ...]:
        """Of all owners together for None."""
        allocated, forward, backward, retained, at_peak = (
            self._all if owner is None else self._total[owner]
        )
        *_, retained_self, at_peak_self = self._all if owner is None else self._own[owner]
        return (
            _mean(allocated, self._steps),
            _mean(forward, self._steps * self._has_forward),
            _mean(backward, self._steps * self._has_backward),
            *(
                _mean(it, self.training_steps * self._has_forward)
                for it in (retained, retained_self)
            ),
            *(_mean(it, self._has_peak) for it in (at_peak, at_peak_self)),
        )


def _total(
    modules: list[MemoryRow], outside: list[MemoryRow], figures: tuple[int | None, ...]
) -> MemoryRow:
    paths = {row.path for row in modules}
    sizes = [row.parameter_bytes for row in modules if row.parent not in paths]
    parameters = None if None in sizes or not sizes else sum(size or 0 for size in sizes)
    total = MemoryRow("total", "total", None, parameters, *figures)
    before = sum(row.peak_bytes or 0 for row in outside if row.path == BEFORE_RECORDING)
    at_peak = None if total.peak_bytes is None else total.peak_bytes + before
    return msgspec.structs.replace(total, peak_bytes=at_peak, peak_self_bytes=at_peak)


def _mean(total: int, count: int) -> int | None:
    return round(total / count) if count else None


def _moment(summary: Summary, step: int, peaks: dict[int, Peak]) -> PeakMoment:
    reserved = max(it.reserved for it in peaks.values()) or None
    peak = peaks[step]
    return PeakMoment(summary.steps[step].number, peak.time_ns / 1000, peak.allocated, reserved)


def _blanks(summary: Summary, found: DeviceMemory | None, table: _Table) -> Iterator[Note]:
    if found and not table.training_steps:
        yield Note(
            "nothing_retained", "Retained bytes need a backward pass, and these steps have none."
        )
    if summary.modules and all(module.parameters is None for module in summary.modules):
        yield Note("no_parameter_bytes", "parameter sizes not recorded: use modtime_handler")
    elif any(module.parameter_bytes is None for module in summary.modules):
        message = "Some parameters could not be measured, or were gone when the cycle ended."
        yield Note("no_parameter_bytes", message)
