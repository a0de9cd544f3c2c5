"""The module tree over some steps. The result types are also the layout of its JSON."""

from collections.abc import Iterator
from typing import Any

import msgspec
import numpy as np

from tb_modtime.analysis.parts import PartRow, part_rows
from tb_modtime.analysis.selection import RESULT_VERSION
from tb_modtime.analysis.steps import StepChoice, choose_steps, step_notes
from tb_modtime.analysis.summary import Summary
from tb_modtime.attribute.owners import OUTSIDE_NAMES, Outside, Phase
from tb_modtime.trace.columns import Ints
from tb_modtime.trace.module_table import Module
from tb_modtime.trace.notes import Note, counted

PHASES = ("forward", "backward", "recompute", "communication")

_UNSEEN_REASONS = {
    "compiled": "inside torch.compile",
    "scripted": "inside TorchScript",
    "unrecorded": "calls not recorded",
}
_NO_KERNEL = "no kernel of its own"
_NOTABLE_OVERLAP = 0.01  # of the wall time


class Times(msgspec.Struct, frozen=True, gc=False):
    """None means unknown. Zero means that nothing ran."""

    host_us: float | None = None
    host_self_us: float | None = None
    device_us: float | None = None
    device_self_us: float | None = None
    flops: int | None = None  # children included, like the next two
    counted_host_us: float | None = None  # the time of the operators that `flops` counts
    counted_device_us: float | None = None


class Rate(msgspec.Struct, frozen=True, gc=False):
    """Of all phases together. The time is the device's, unless the counted work ran on the host."""

    clock: str
    flops_per_second: float  # over the module's whole time
    covered_percent: float  # the part of that time in the operators that are counted
    utilisation_percent: float | None  # of the peak that the user gave


class ModuleRow(msgspec.Struct, frozen=True):
    path: str
    name: str
    parent: str | None
    class_name: str | None = msgspec.field(name="class")
    calls: int | None
    parameters: int | None
    forward: Times
    backward: Times
    recompute: Times
    communication: Times
    reasons: dict[str, str]  # why "forward" or "backward" has no time
    extra_repr: str | None
    rate: Rate | None  # None where no FLOPs are counted
    parts: list[PartRow]


class OutsideRow(msgspec.Struct, frozen=True):
    name: str
    host_us: float
    device_us: float | None
    flops: int | None
    parts: list[PartRow]


class Total(msgspec.Struct, frozen=True):
    host_us: float
    device_us: float | None
    wall_us: float
    flops: int | None


class ModuleTree(msgspec.Struct, frozen=True):
    """Figures are sums over `steps`. Parents come before their children."""

    format_version: int
    steps: list[int]
    idle_steps: list[int]  # of the whole recording; means leave them out unless they are chosen
    has_shapes: bool  # without them no FLOPs are counted
    modules: list[ModuleRow]
    outside: list[OutsideRow]
    total: Total
    notes: list[Note]


def module_tree(
    summary: Summary, choice: StepChoice = None, peak_tflops: float | None = None
) -> ModuleTree:
    chosen = choose_steps(summary.steps, choice)
    steps = [summary.steps[index] for index in chosen]
    own = _self_figures(summary, chosen)
    flops = _flop_figures(summary, chosen)
    has_device = summary.cells.device_ns is not None
    parts, part_notes = part_rows(summary.parts, summary.modules, chosen, has_device)

    def device_us(nanoseconds: int) -> float | None:
        return int(nanoseconds) / 1000 if has_device else None

    def flops_of(owners: int | slice) -> int | None:
        return (
            None if flops is None or flops[owners, :, 1].any() else int(flops[owners, :, 0].sum())
        )

    _, _, host_ns, device_ns = own.sum(axis=2).T
    total = Total(
        host_us=int(host_ns.sum()) / 1000,
        device_us=device_us(device_ns.sum()),
        wall_us=sum(step.wall_ns for step in steps) / 1000,
        flops=flops_of(slice(None)),
    )
    return ModuleTree(
        format_version=RESULT_VERSION,
        steps=[step.number for step in steps],
        idle_steps=[step.number for step in summary.steps if step.idle],
        has_shapes=flops is not None,
        modules=list(_module_rows(summary, own, flops, parts, peak_tflops)),
        outside=[
            OutsideRow(
                name,
                int(host_ns[owner]) / 1000,
                device_us(device_ns[owner]),
                flops_of(owner),
                parts.get(owner, []),
            )
            for owner, name in OUTSIDE_NAMES.items()
        ],
        total=total,
        notes=[
            *summary.notes,
            *step_notes(summary, steps),
            *_overlap_notes(total),
            *_flop_notes(summary, flops),
            *part_notes,
        ],
    )


def _self_figures(summary: Summary, chosen: list[int]) -> Ints:
    """Indexed by owner, then by (cells, calls, host_ns, device_ns), then by phase.

    The outside rows come last, where their negative codes point.
    """
    cells = summary.cells
    keep = np.isin(cells.step, chosen)
    owner, phase = np.array(cells.owner, np.int64)[keep], np.array(cells.phase, np.int64)[keep]
    figures = np.zeros((len(summary.modules) + len(Outside), 4, len(Phase)), np.int64)
    np.add.at(figures[:, 0], (owner, phase), 1)
    for index, column in enumerate((cells.calls, cells.host_ns, cells.device_ns), start=1):
        if column is not None:
            np.add.at(figures[:, index], (owner, phase), np.array(column, np.int64)[keep])
    return figures


def _flop_figures(summary: Summary, chosen: list[int]) -> Ints | None:
    """Indexed by owner, then by phase, then by (flops, unknown, host_ns, device_ns)."""
    if summary.flops is None:
        return None
    columns = np.array(msgspec.structs.astuple(summary.flops), np.int64)
    columns = columns[:, np.isin(columns[2], chosen)]
    figures = np.zeros((len(summary.modules) + len(Outside), len(Phase), 4), np.int64)
    np.add.at(figures, (columns[0], columns[1]), columns[3:].T)
    return figures


def _module_rows(
    summary: Summary,
    own: Ints,
    flops: Ints | None,
    parts: dict[int, list[PartRow]],
    peak_tflops: float | None,
) -> Iterator[ModuleRow]:
    modules, totals = summary.modules, summary.with_descendants(own)
    flop_totals = [] if flops is None else summary.with_descendants(flops).tolist()
    has_device, is_timed = summary.cells.device_ns is not None, not summary.has_only_launch_times
    backward_missing = summary.grad_enabled and not own[:, 0, Phase.BACKWARD].any()

    for row, (module, self_figures, total_figures) in enumerate(
        zip(modules, own.tolist(), totals.tolist(), strict=False)
    ):
        _, calls, host_self_ns, device_self_ns = self_figures
        cells, _, host_ns, device_ns = total_figures
        forward, backward, recompute, communication = (
            Times()
            if module.unseen
            else Times(
                host_ns[phase] / 1000,
                host_self_ns[phase] / 1000,
                device_ns[phase] / 1000 if has_device else None,
                device_self_ns[phase] / 1000 if has_device else None,
                *(_counted(flop_totals[row][phase], is_timed, has_device) if flop_totals else ()),
            )
            for phase in range(len(PHASES))
        )
        yield ModuleRow(
            path=module.path,
            name=module.name,
            parent=None if module.parent is None else modules[module.parent].path,
            class_name=module.class_name,
            calls=None if module.unseen or module.compiled else sum(calls),
            parameters=module.parameters,
            forward=forward,
            backward=backward,
            recompute=recompute,
            communication=communication,
            reasons=_reasons(module, cells, backward_missing),
            extra_repr=module.extra_repr,
            rate=_rate((forward, backward, recompute, communication), peak_tflops),
            parts=parts.get(row, []),
        )


def _counted(figures: list[int], is_timed: bool, has_device: bool) -> tuple[Any, ...]:
    flops, unknown, host_ns, device_ns = figures
    times_us = (host_ns / 1000 if is_timed else None, device_ns / 1000 if has_device else None)
    return () if unknown else (flops, *times_us)


def _rate(phases: tuple[Times, ...], peak_tflops: float | None) -> Rate | None:
    if any(it.counted_host_us is None for it in phases):
        return None
    clock = "device" if any(it.counted_device_us for it in phases) else "host"
    flops, whole_us, counted_us = (
        sum(getattr(it, field) for it in phases)
        for field in ("flops", f"{clock}_us", f"counted_{clock}_us")
    )
    if not flops or not whole_us:
        return None
    per_second = 1e6 * flops / whole_us
    utilisation = peak_tflops and 100 * per_second / (1e12 * peak_tflops)
    return Rate(clock, per_second, min(100 * counted_us / whole_us, 100), utilisation)


def _reasons(module: Module, cells_by_phase: list[int], backward_missing: bool) -> dict[str, str]:
    if module.unseen or not any(cells_by_phase):
        reason = _UNSEEN_REASONS[module.unseen] if module.unseen else "not called"
        reason = _NO_KERNEL if module.compiled and module.unseen else reason
        return {"forward": reason, "backward": reason}
    if module.compiled:
        phases = {"forward": Phase.FORWARD, "backward": Phase.BACKWARD}
        return {name: _NO_KERNEL for name, it in phases.items() if not cells_by_phase[it]}
    reasons = {}
    if not cells_by_phase[Phase.FORWARD]:
        reasons["forward"] = "not called"
    if not cells_by_phase[Phase.BACKWARD]:
        reasons["backward"] = "no backward pass" if backward_missing else "no gradient needed"
    return reasons


def _overlap_notes(total: Total) -> Iterator[Note]:
    if total.host_us > total.wall_us * (1 + _NOTABLE_OVERLAP) > 0:
        yield Note(
            "concurrent_threads",
            f"Host threads worked at the same time, so host times add up to "
            f"{total.host_us / total.wall_us:.0%} of the wall time.",
        )


def _flop_notes(summary: Summary, flops: Ints | None) -> Iterator[Note]:
    if flops is None:
        return
    if unknown := int(flops[..., 1].sum()):
        has_replays = any(note.code == "graph_launch" for note in summary.notes)
        yield Note(
            "unknown_flops",
            f"The trace lacks arguments of {counted(unknown, 'operator')}"
            f"{', graph replays included' * has_replays}, so the FLOPs around them are unknown.",
        )
    if flops[..., 0].any() and summary.has_only_launch_times:
        yield Note(
            "no_flop_rate",
            "FLOP/s needs the device's time. The host's covers only launching the work.",
        )
