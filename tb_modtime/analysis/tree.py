"""The module tree over some steps. The result types are also the layout of its JSON."""

from collections.abc import Iterator

import msgspec
import numpy as np

from tb_modtime.analysis.steps import StepChoice, choose_steps, step_notes
from tb_modtime.analysis.summary import Summary
from tb_modtime.attribute.owners import OUTSIDE_NAMES, Outside, Phase
from tb_modtime.trace.columns import Ints
from tb_modtime.trace.module_table import Module
from tb_modtime.trace.notes import Note

TREE_VERSION = 1
PHASES = ("forward", "backward", "recompute", "communication")

_UNSEEN_REASONS = {
    "compiled": "inside torch.compile",
    "scripted": "inside TorchScript",
    "unrecorded": "calls not recorded",
}
_NOTABLE_OVERLAP = 0.01  # of the wall time


class Times(msgspec.Struct, frozen=True, gc=False):
    """None means unknown. Zero means that nothing ran."""

    host_us: float | None = None
    host_self_us: float | None = None
    device_us: float | None = None
    device_self_us: float | None = None
    flops: int | None = None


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


class OutsideRow(msgspec.Struct, frozen=True):
    name: str
    host_us: float
    device_us: float | None


class Total(msgspec.Struct, frozen=True):
    host_us: float
    device_us: float | None
    wall_us: float


class ModuleTree(msgspec.Struct, frozen=True):
    """Figures are sums over `steps`. Parents come before their children."""

    format_version: int
    steps: list[int]
    idle_steps: list[int]  # of the whole recording; means leave them out unless they are chosen
    modules: list[ModuleRow]
    outside: list[OutsideRow]
    total: Total
    notes: list[Note]


def module_tree(summary: Summary, choice: StepChoice = None) -> ModuleTree:
    chosen = choose_steps(summary.steps, choice)
    steps = [summary.steps[index] for index in chosen]
    own = _self_figures(summary, chosen)
    has_device = summary.cells.device_ns is not None

    def device_us(nanoseconds: int) -> float | None:
        return int(nanoseconds) / 1000 if has_device else None

    _, _, host_ns, device_ns = own.sum(axis=2).T
    total = Total(
        host_us=int(host_ns.sum()) / 1000,
        device_us=device_us(device_ns.sum()),
        wall_us=sum(step.wall_ns for step in steps) / 1000,
    )
    return ModuleTree(
        format_version=TREE_VERSION,
        steps=[step.number for step in steps],
        idle_steps=[step.number for step in summary.steps if step.idle],
        modules=list(_module_rows(summary, own)),
        outside=[
            OutsideRow(name, int(host_ns[owner]) / 1000, device_us(device_ns[owner]))
            for owner, name in OUTSIDE_NAMES.items()
        ],
        total=total,
        notes=[*summary.notes, *step_notes(summary, steps), *_overlap_notes(total)],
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


def _module_rows(summary: Summary, own: Ints) -> Iterator[ModuleRow]:
    modules = summary.modules
    totals = own.copy()
    for row in reversed(range(len(modules))):
        if (parent := modules[row].parent) is not None:
            totals[parent] += totals[row]
    has_device = summary.cells.device_ns is not None
    backward_missing = summary.grad_enabled and not own[:, 0, Phase.BACKWARD].any()

    for module, self_figures, total_figures in zip(
        modules, own.tolist(), totals.tolist(), strict=False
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
            )
            for phase in range(len(PHASES))
        )
        yield ModuleRow(
            path=module.path,
            name=module.name,
            parent=None if module.parent is None else modules[module.parent].path,
            class_name=module.class_name,
            calls=None if module.unseen else sum(calls),
            parameters=module.parameters,
            forward=forward,
            backward=backward,
            recompute=recompute,
            communication=communication,
            reasons=_reasons(module, cells, backward_missing),
            extra_repr=module.extra_repr,
        )


def _reasons(module: Module, cells_by_phase: list[int], backward_missing: bool) -> dict[str, str]:
    if module.unseen or not any(cells_by_phase):
        reason = _UNSEEN_REASONS[module.unseen] if module.unseen else "not called"
        return {"forward": reason, "backward": reason}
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
