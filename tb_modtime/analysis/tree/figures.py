"""Computes the tree from the summary."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from tb_modtime.analysis.recording_cost import taken_off_us
from tb_modtime.analysis.roof.roof import mfu_percent, roof_of
from tb_modtime.analysis.roof.sums import roof_sums
from tb_modtime.analysis.selection import Selected
from tb_modtime.analysis.subject import Subject
from tb_modtime.analysis.tree.counts import CounterSums, counter_sums
from tb_modtime.analysis.tree.parts import TreeParts
from tb_modtime.analysis.tree.rate import rate_of
from tb_modtime.analysis.tree.result import (
    NOT_CALLED,
    NOTABLY_ASSUMED_PERCENT,
    ModuleRow,
    ModuleTree,
    OutsideRow,
    PhaseTimes,
    Reason,
    RowFigures,
    TreeTotal,
)
from tb_modtime.analysis.tree.sums import Forest, known_sum
from tb_modtime.model.arrays import sum_by
from tb_modtime.model.measurements import PHASES, WORK_CLOCKS, Phase, PhaseName
from tb_modtime.model.rows import LOOSE_ROWS, OUTSIDE_NAMES, Outside, Row
from tb_modtime.notes import tree as notes
from tb_modtime.notes.note import Note
from tb_modtime.trace.columns import MISSING
from tb_modtime.trace.module_table import Unseen

_UNSEEN_REASONS: dict[Unseen, Reason] = {
    "compiled": "inside torch.compile",
    "scripted": "inside TorchScript",
    "exported": "inside an exported graph",
    "unrecorded": "calls not recorded",
}
_NO_KERNEL: Reason = "no kernel of its own"
_NOTABLE_UNNAMED = 1 / 3  # of a clock's time
_NOTABLE_OVERLAP = 0.01  # of the wall time
_ANY_PHASE = tuple(Phase)


def module_tree(subject: Subject) -> ModuleTree:
    """Without the verdict, which is a sentence."""
    selected, summary = subject.selected, subject.summary
    sums = _RowSums(selected)
    whole = sums.figures(sums.tops, _ANY_PHASE)
    notable_us = whole[f"{summary.work_clock}_us"] * NOTABLY_ASSUMED_PERCENT / 100
    mfu = mfu_percent(summary, sums.roof, selected.step_indices) if sums.roof else None
    total = TreeTotal(
        **whole,
        is_mfu_a_lower_bound=None
        if mfu is None
        else (whole["without_formula_us"] or 0) >= notable_us,
        wall_us=sum(summary.steps[index].wall_ns for index in selected.step_indices) / 1000,
        step_us=int(summary.step_ns[selected.step_indices].sum()) / 1000,
        recording_us=taken_off_us(summary, selected.step_indices),
        mfu_percent=mfu,
    )
    merged = LOOSE_ROWS if sums.parts.are_loose_rows_merged else ()
    return ModuleTree(
        **selected.header(*sums.notes(total)),
        idle_steps=[
            step.number for step in summary.steps if step.idle and step.kind != "incomplete"
        ],
        has_shapes=bool(summary.counters),
        roof=sums.roof,
        modules=list(sums.module_rows()),
        outside=[sums.outside_row(row, is_merged=row in merged) for row in OUTSIDE_NAMES],
        loose_parts=sums.parts.of(*LOOSE_ROWS),
        total=total,
        verdict=None,
        selected=None,
    )


def module_forest(selected: Selected) -> Forest:
    """For the outline of another table. Whether a module ran is judged over all phases."""
    whole = Selected(selected.summary, replace(selected.selection, modules=(), phase=None))
    return Forest(list(_RowSums(whole).module_rows()), outermost_paths(selected))


def outermost_paths(selected: Selected) -> list[str]:
    """Of the selected modules that lie inside no other."""
    has_row = selected.has_row
    return [
        row.path
        for index, row in selected.rows.modules.items()
        if has_row[index] and (row.parent is None or not has_row[row.parent])
    ]


class _RowSums:
    """The measurements of the selected steps, in tables that are indexed by row and phase."""

    def __init__(self, selected: Selected) -> None:
        self._selected, self._summary, rows = selected, selected.summary, selected.rows
        self._times = times = selected.narrow(self._summary.times)
        self._own_ns = {
            clock: times.by_row_and_phase(time_ns, len(rows))
            for clock, time_ns in times.time_ns.items()
        }
        self._total_ns = {clock: rows.totals(table) for clock, table in self._own_ns.items()}
        self._has_run = rows.totals(times.by_row_and_phase(np.ones_like(times.row), len(rows))) > 0
        self._counters = counter_sums(selected)
        self.roof = roof_of(self._summary, selected.selection)
        columns, nothing = self._phase_columns(), [[None] * len(Phase)] * len(rows)
        self._columns = [columns.get(field, nothing) for field in PhaseTimes.__struct_fields__]
        self.parts = TreeParts(rows, self._own_ns, self._total_ns, self._has_run.sum(axis=1) > 0)
        self.tops: list[int] = np.flatnonzero(rows.parent == MISSING).tolist()

    def figures(self, rows: list[int], phases: Sequence[Phase]) -> dict[str, Any]:
        """The fields of `RowFigures`, of these rows with all below them."""
        figures: dict[str, Any] = dict.fromkeys(RowFigures.__struct_fields__)
        for clock, table in self._total_ns.items():
            figures[f"{clock}_us"] = int(table[rows][:, list(phases)].sum()) / 1000
        for name, counter in self._counters.items():
            figures[name] = counter.amount_of(rows, phases)
        own = [row for row in rows if row != Outside.BEFORE_RECORDING]
        cells = [self._phase_times(row, phase) for row in own for phase in phases]
        if cells and self._counters:
            figures["without_formula_us"] = known_sum(cell.without_formula_us for cell in cells)
            figures["rate"] = rate_of(cells, self._selected.selection.peak_tflops)
            if any(cell.formula_us for cell in cells):
                figures["headroom_us"] = known_sum(cell.headroom_us for cell in cells)
        return figures

    def _phase_times(self, row: int, phase: int) -> PhaseTimes:
        return PhaseTimes(*[column[row][phase] for column in self._columns])

    def outside_row(self, row: int, *, is_merged: bool) -> OutsideRow:
        phases = {name: _phases_held(row, name) for name in PHASES}
        return OutsideRow(
            **self.figures([row], _ANY_PHASE),
            name=OUTSIDE_NAMES[row],
            parts=self.parts.of(row),
            phases={
                name: RowFigures(**self.figures([row], held))
                for name, held in phases.items()
                if self._has_run[row, list(held)].any()
            },
            is_merged=is_merged,
        )

    def module_rows(self) -> Iterator[ModuleRow]:
        rows, times = self._summary.rows, self._times
        calls = sum_by(times.row, times.calls, len(rows)).tolist()
        has_run = self._has_run.tolist()
        lacks_backward = self._summary.grad_enabled and not (times.phase == Phase.BACKWARD).any()
        for row, module in rows.modules.items():
            phases = [
                PhaseTimes() if module.unseen else self._phase_times(row, phase)
                for phase in range(len(PHASES))
            ]
            forward, backward, recompute, communication = phases
            reasons = _reasons(module, has_run[row], lacks_backward)
            if self._selected.selection.range and not module.unseen:
                # It may well have run, or have had a backward pass, elsewhere in the step.
                reasons = dict.fromkeys(reasons, "not in this range")
            yield ModuleRow(
                path=module.path,
                name=module.name,
                parent=rows.parent_path(row),
                class_name=module.class_name,
                calls=None if module.unseen or module.compiled else calls[row],
                parameters=module.parameters,
                forward=forward,
                backward=backward,
                recompute=recompute,
                communication=communication,
                reasons=reasons,
                extra_repr=module.extra_repr,
                shared=module.shared,
                rate=rate_of(phases, self._selected.selection.peak_tflops),
                parts=self.parts.of(row),
                trainable_parameters=module.trainable_parameters,
                inputs=module.inputs,
                is_blank=bool(module.unseen) or not any(has_run[row]),
            )

    def _phase_columns(self) -> dict[str, list[list[Any]]]:
        """By field of `PhaseTimes`, row and phase."""
        rows, columns = self._summary.rows, {}
        for clock, own_ns in self._own_ns.items():
            columns[f"{clock}_us"] = (self._total_ns[clock] / 1000).tolist()
            columns[f"{clock}_self_us"] = (rows.self_figures(own_ns) / 1000).tolist()
        for name, counter in self._counters.items():
            columns[name] = counter.where_known(counter.amount)
        if flops := self._counters.get("flops"):
            for clock, time_ns in flops.time_ns.items():
                columns[f"counted_{clock}_us"] = flops.where_known(time_ns / 1000)
        if moved := self._counters.get("bytes"):
            columns["without_formula_us"] = (moved.without_formula_ns / 1000).tolist()
        if self.roof and self.roof.is_known:
            own = roof_sums(self._selected, self.roof)
            for figure in ("least", "compute_bound", "memory_bound", "formula", "headroom"):
                total_ns = rows.totals(getattr(own, f"{figure}_ns"))
                columns[f"{figure}_us"] = (total_ns / 1000).round(6).tolist()
            columns["headroom_self_us"] = (own.headroom_ns / 1000).round(6).tolist()
        return columns

    def notes(self, total: TreeTotal) -> Iterator[Note]:
        if total.host_us > total.wall_us * (1 + _NOTABLE_OVERLAP) > 0:
            yield notes.concurrent_threads(total.host_us / total.wall_us)
        if flops := self._counters.get("flops"):
            yield from self._flop_notes(flops)
        yield from self.parts.notes()
        if self._summary.has_critical_time:
            yield from self._unnamed_notes()
        else:
            yield notes.OLD_SUMMARY

    def _flop_notes(self, flops: CounterSums) -> Iterator[Note]:
        summary = self._summary
        if unknown := int(flops.unknown[self.tops].sum()):
            yield notes.unknown_flops(
                None if summary.has_note("graph_matched") else unknown,
                has_replays=summary.has_note("graph_launch"),
            )
        if summary.has_only_launch_times and flops.amount[self.tops].any():
            yield notes.NO_FLOP_RATE

    def _unnamed_notes(self) -> Iterator[Note]:
        """On the time that is in no module, range or function."""
        summary = self._summary
        has_stacks = "with_stack" in summary.environment.options
        if has_stacks or not summary.rows.modules or self._selected.selection.range:
            return
        for clock in filter(self._own_ns.__contains__, reversed(WORK_CLOCKS)):
            table = self._own_ns[clock]
            unnamed_ns, whole_ns = int(table[list(LOOSE_ROWS)].sum()), int(table.sum())
            if unnamed_ns > _NOTABLE_UNNAMED * whole_ns:
                yield notes.unnamed_time(unnamed_ns, whole_ns, clock)
                return


def _phases_held(row: int, name: PhaseName) -> Sequence[Phase]:
    """What choosing a phase selects of an outside row. All of gradient sync is communication."""
    if row == Outside.GRADIENT_SYNC:
        return _ANY_PHASE if name == "communication" else ()
    return (Phase(PHASES.index(name)),)


def _reasons(module: Row, has_run: list[bool], lacks_backward: bool) -> dict[str, Reason]:
    """`has_run` is by phase. `lacks_backward` means that autograd was on, but no backward ran."""
    if module.unseen:
        forward = backward = _NO_KERNEL if module.compiled else _UNSEEN_REASONS[module.unseen]
        return {"forward": forward, "backward": backward}
    if not any(has_run):
        return {"forward": NOT_CALLED, "backward": NOT_CALLED}
    if module.compiled:
        forward = backward = _NO_KERNEL
    else:
        forward = NOT_CALLED
        backward = "no backward pass" if lacks_backward else "no gradient needed"
    reasons: dict[str, Reason] = {}
    if not has_run[Phase.FORWARD]:
        reasons["forward"] = forward
    if not has_run[Phase.BACKWARD]:
        reasons["backward"] = backward
    return reasons
