"""Computes the tree from the summary."""

from collections.abc import Iterator
from typing import NamedTuple

import msgspec
import numpy as np

from tb_modtime.analysis.critical import verdict_on
from tb_modtime.analysis.selection import Selected
from tb_modtime.analysis.tree.parts import TreeParts
from tb_modtime.analysis.tree.result import (
    ModuleRow,
    ModuleTree,
    OutsideRow,
    PhaseTimes,
    Rate,
    TreeTotal,
)
from tb_modtime.model.arrays import sum_by
from tb_modtime.model.measurements import PHASES, WORK_CLOCKS, Clock, Phase, Times, WorkClock
from tb_modtime.model.rows import LOOSE_ROWS, OUTSIDE_NAMES, Row
from tb_modtime.model.summary import Summary
from tb_modtime.notes.note import Note
from tb_modtime.trace.columns import MISSING, Ints
from tb_modtime.wording import counted, percentage

NOT_CALLED = "not called"

_UNSEEN_REASONS = {
    "compiled": "inside torch.compile",
    "scripted": "inside TorchScript",
    "exported": "inside an exported graph",
    "unrecorded": "calls not recorded",
}
_NO_KERNEL = "no kernel of its own"
_NOTABLE_UNNAMED = 1 / 3  # of the step
_NOTABLE_OVERLAP = 0.01  # of the wall time


class _FlopSums(NamedTuple):
    """Each is indexed by row and phase, and includes all below the row."""

    flops: list[list[int]]
    unknown: list[list[int]]
    time_ns: dict[Clock, list[list[int]]]  # without the host's, if that is only of launching

    def of_rows(self, rows: list[int]) -> int | None:
        """Of all phases."""
        if any(any(self.unknown[row]) for row in rows):
            return None
        return sum(sum(self.flops[row]) for row in rows)


def module_tree(selected: Selected, peak_tflops: float | None = None) -> ModuleTree:
    summary, rows = selected.summary, selected.rows
    times = selected.narrow(summary.times)
    own_ns = {
        clock: times.by_row_and_phase(time_ns, len(rows))
        for clock, time_ns in times.time_ns.items()
    }
    flops = _flop_sums(selected)
    total_ns = {clock: rows.totals(time_ns) for clock, time_ns in own_ns.items()}
    has_run = rows.totals(times.by_row_and_phase(np.ones_like(times.row), len(rows))) > 0
    parts = TreeParts(rows, own_ns, total_ns, has_run.sum(axis=1) > 0)

    def sums(tops: list[int]) -> tuple[float, float | None, float | None, int | None]:
        """Host, device and critical time and FLOPs of these rows, with all below them."""
        time_us = {clock: int(table[tops].sum()) / 1000 for clock, table in total_ns.items()}
        count = flops.of_rows(tops) if flops else None
        return time_us["host"], time_us.get("device"), time_us.get("critical"), count

    tops = np.flatnonzero(rows.parent == MISSING).tolist()
    host_us, device_us, critical_us, all_flops = sums(tops)
    wall_us = sum(summary.steps[index].wall_ns for index in selected.step_indices) / 1000
    total = TreeTotal(host_us, device_us, critical_us, wall_us, all_flops)
    notes = [*_overlap_notes(total), *_flop_notes(summary, flops, tops), *parts.notes()]
    notes += _unnamed_notes(selected, own_ns)
    modules = list(
        _module_rows(summary, times, own_ns, total_ns, has_run.tolist(), flops, parts, peak_tflops)
    )
    if selected.selection.range:
        modules = list(map(_with_reasons_of_a_range, modules))
    return ModuleTree(
        **selected.header(*notes),
        idle_steps=[
            step.number for step in summary.steps if step.idle and step.kind != "incomplete"
        ],
        has_shapes=flops is not None,
        modules=modules,
        outside=[
            OutsideRow(name, *sums([row]), parts.of(row)) for row, name in OUTSIDE_NAMES.items()
        ],
        loose_parts=parts.of(*LOOSE_ROWS),
        total=total,
        verdict=verdict_on(selected),
        selected=None,
    )


def _flop_sums(selected: Selected) -> _FlopSums | None:
    summary, rows = selected.summary, selected.rows
    if "flops" not in summary.counters:
        return None
    table = selected.narrow(summary.counters["flops"])

    def totals(amount: Ints) -> list[list[int]]:
        sums: list[list[int]] = rows.totals(table.by_row_and_phase(amount, len(rows))).tolist()
        return sums

    time_ns = {clock: totals(column) for clock, column in table.time_ns.items()}
    if summary.has_only_launch_times:
        del time_ns["host"]
    return _FlopSums(totals(table.amount), totals(table.unknown), time_ns)


def _module_rows(
    summary: Summary,
    times: Times,
    own_ns: dict[Clock, Ints],
    total_ns: dict[Clock, Ints],
    has_run: list[list[bool]],
    flops: _FlopSums | None,
    parts: TreeParts,
    peak_tflops: float | None,
) -> Iterator[ModuleRow]:
    rows = summary.rows
    calls = sum_by(times.row, times.calls, len(rows)).tolist()
    lacks_backward = summary.grad_enabled and not (times.phase == Phase.BACKWARD).any()

    columns_us = {}  # by field of PhaseTimes, row and phase
    for clock in own_ns:
        columns_us[f"{clock}_us"] = (total_ns[clock] / 1000).tolist()
        columns_us[f"{clock}_self_us"] = (rows.self_figures(own_ns[clock]) / 1000).tolist()

    def phase_times(row: int, phase: int) -> PhaseTimes:
        figures = {field: column[row][phase] for field, column in columns_us.items()}
        if flops and not flops.unknown[row][phase]:
            figures["flops"] = flops.flops[row][phase]
            for clock, time_ns in flops.time_ns.items():
                figures[f"counted_{clock}_us"] = time_ns[row][phase] / 1000
        return PhaseTimes(**figures)

    for row, module in rows.modules.items():
        phases = [
            PhaseTimes() if module.unseen else phase_times(row, phase)
            for phase in range(len(PHASES))
        ]
        forward, backward, recompute, communication = phases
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
            reasons=_reasons(module, has_run[row], lacks_backward),
            extra_repr=module.extra_repr,
            shared=module.shared,
            rate=rate_of(phases, peak_tflops),
            parts=parts.of(row),
            trainable_parameters=module.trainable_parameters,
        )


def rate_of(phases: list[PhaseTimes], peak_tflops: float | None) -> Rate | None:
    if any(phase.counted_host_us is None for phase in phases):
        return None
    clock: WorkClock = "device" if any(phase.counted_device_us for phase in phases) else "host"
    flops, whole_us, counted_us = (
        sum(getattr(phase, field) for phase in phases)
        for field in ("flops", f"{clock}_us", f"counted_{clock}_us")
    )
    if not flops or not whole_us:
        return None
    per_second = 1e6 * flops / whole_us
    utilisation = None if peak_tflops is None else 100 * per_second / (1e12 * peak_tflops)
    return Rate(clock, per_second, min(100 * counted_us / whole_us, 100), utilisation)


def _reasons(module: Row, has_run: list[bool], lacks_backward: bool) -> dict[str, str]:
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
    reasons: dict[str, str] = {}
    if not has_run[Phase.FORWARD]:
        reasons["forward"] = forward
    if not has_run[Phase.BACKWARD]:
        reasons["backward"] = backward
    return reasons


def _with_reasons_of_a_range(row: ModuleRow) -> ModuleRow:
    """A module may well have run, or have had a backward pass, elsewhere in the step."""
    is_unseen = row.forward.host_us is None
    reasons = row.reasons if is_unseen else dict.fromkeys(row.reasons, "not in this range")
    return msgspec.structs.replace(row, reasons=reasons)


def _overlap_notes(total: TreeTotal) -> Iterator[Note]:
    if total.host_us > total.wall_us * (1 + _NOTABLE_OVERLAP) > 0:
        yield Note(
            "concurrent_threads",
            f"Host threads worked at the same time, so host times add up to "
            f"{total.host_us / total.wall_us:.0%} of the wall time.",
        )


def _unnamed_notes(selected: Selected, own_ns: dict[Clock, Ints]) -> Iterator[Note]:
    """Says how to name the time that is in no module, range or function."""
    summary = selected.summary
    if not summary.has_critical_time:
        yield Note(
            "old_summary",
            "An earlier release wrote this summary, so it has no ranges, functions or critical "
            "time. Those need its trace.",
        )
        return
    if "with_stack" in summary.environment.options or not summary.rows.modules:
        return
    for clock in filter(own_ns.__contains__, reversed(WORK_CLOCKS)):
        table = own_ns[clock]
        unnamed_ns, whole_ns = int(table[list(LOOSE_ROWS)].sum()), int(table.sum())
        if unnamed_ns > _NOTABLE_UNNAMED * whole_ns and selected.selection.range is None:
            yield Note(
                "unnamed_time",
                f"{percentage(unnamed_ns, whole_ns)} of the {clock} time is in no module and no "
                "range. To see which of your functions it is in, pass with_stack=True to the "
                "profiler. Or name parts of your code with torch.profiler.record_function.",
            )
            return


def _flop_notes(summary: Summary, flops: _FlopSums | None, tops: list[int]) -> Iterator[Note]:
    if flops is None:
        return
    if unknown := sum(sum(flops.unknown[row]) for row in tops):
        operators = counted(unknown, "operator")
        if summary.has_note("graph_matched"):
            operators = "some operators, such as those in graph replays"
        elif summary.has_note("graph_launch"):
            operators += ", graph replays included"
        yield Note(
            "unknown_flops",
            f"The trace lacks arguments of {operators}, so the FLOPs of the rows that hold them "
            "are unknown.",
        )
    if summary.has_only_launch_times and any(any(flops.flops[row]) for row in tops):
        yield Note(
            "no_flop_rate",
            "FLOP/s needs device time, which was not recorded. Host time covers only launching "
            "the work.",
        )
