"""How the step, each row and each operator changed."""

from collections.abc import Callable, Iterable, Iterator
from typing import Literal

import numpy as np
from msgspec.structs import replace

from tb_modtime.analysis.calls.names import distinct_short_names
from tb_modtime.analysis.compare.alignment import Alignment
from tb_modtime.analysis.compare.interval import Estimate, Observed, change_of_one, changes
from tb_modtime.analysis.compare.result import ModuleChange, OperatorChange, Remark, TimeChange
from tb_modtime.analysis.compare.runs import Sides, rows_in
from tb_modtime.analysis.compare.self_times import SelfTimes
from tb_modtime.analysis.compare.structure import is_same_module
from tb_modtime.analysis.compare.totals import changes_of_totals
from tb_modtime.analysis.selection import row_key
from tb_modtime.analysis.steps import Samples
from tb_modtime.model.measurements import Clock, Phase, Times
from tb_modtime.model.rows import OUTSIDE_NAMES, Outside
from tb_modtime.trace.columns import Ints, Mask
from tb_modtime.trace.numbering import Numbering

# A smaller change is never marked, however sure. It is a share of all rows' time.
_LEAST_SHARE = {"host": 0.01, "critical": 0.01, "device": 0.001}


class RowChanges:
    """Arrays and indices are by aligned row."""

    def __init__(
        self, sides: Sides, alignment: Alignment, clock: Clock, noise_percent: float
    ) -> None:
        self.sides, self.clock, self.noise = sides, clock, noise_percent / 100
        self.alignment, self.rows, self.pairs = alignment, alignment.rows, alignment.pairs
        self._runs = [  # each with the aligned row of each of its rows
            (run, aligned[rows_in(run, runs[0].summary.rows)])
            for runs, aligned in zip(sides, alignment.by_side, strict=True)
            for run in runs
        ]
        self.is_in_step: Mask = np.arange(len(self.rows)) != Outside.BEFORE_RECORDING
        self._own = list(self._self_times(lambda times: times.time_ns[clock]))
        self.mean_us = self._means(self._own)
        host_work_us = self._means(self._self_times(_host_work_in_step))
        if clock == "host":
            host_us = self._excusable_us = self.mean_us
        else:
            host_us = self._means(self._self_times(lambda times: times.time_ns["host"]))
            self._excusable_us = host_work_us
        self.least_us = _LEAST_SHARE[clock] * float(
            self.mean_us[:, self.is_in_step].sum(axis=(1, 2)).min()
        )
        self.is_same_work = self._same_work()
        self.has_time: Mask = host_us > 0  # by side, row and phase
        self._has_run = self.rows.totals(host_us.sum(axis=-1).T) > 0  # by row and side

        forward, _ = self._estimates([Phase.FORWARD])
        backward, _ = self._estimates([Phase.BACKWARD, Phase.RECOMPUTE])
        totals, self._selves = self._estimates(list(Phase))
        outside = [row for row in OUTSIDE_NAMES if self.mean_us[:, row].any()]
        self.by_row = {
            row: self._row(row, forward[row], backward[row], totals[row], self._selves[row])
            for row in (*self.rows.modules, *outside)
        }
        self.total = self.sum_of(self.is_in_step)
        step = change_of_one(sides.steps_us(), len(sides.base))
        excused_us = sum(self._excused_us(host_work_us)[self.is_in_step])
        self.step = Estimate(step.change, excused_us)
        self.has_enough_steps = step.change.low_us is not None

    def sum_of(self, has_row: Mask) -> Estimate:
        """The change of these rows' self times together."""
        by_run = (run.by_step(has_row) for run in self._own)
        estimate = change_of_one(by_run, len(self.sides.base), self.sides.picked_among)
        estimate.excused_us = sum(self._selves[row].excused_us for row in np.flatnonzero(has_row))
        return estimate

    def by_operator(self, figure: Literal["calls"] | Clock) -> list[dict[str, list[float]]]:
        """By row and operator, each side's calls or nanoseconds per step. Empty if unknown."""
        found: list[dict[str, list[float]]] = [{} for _ in self.rows]
        for index, (run, aligned_row) in enumerate(self._runs):
            if not (sums := run.summary.operators):
                return [{} for _ in self.rows]
            side, table = int(index >= len(self.sides.base)), sums.by_row
            steps = len(run.summary.working_steps) * len(self.sides[side])
            amounts = (table.calls if figure == "calls" else table.time_ns[figure]).tolist()
            for row, name, amount in zip(aligned_row[table.row], table.name, amounts, strict=True):
                found[row].setdefault(sums.names[name], [0, 0])[side] += amount / steps
        return found

    def _self_times(self, column: Callable[[Times], Ints]) -> Iterator[SelfTimes]:
        for run, aligned in self._runs:
            yield SelfTimes.of(run, aligned, column(run.selected.times))

    def _means(self, by_run: Iterable[SelfTimes]) -> Samples:
        """By side, row and phase."""
        return self.sides.means([run.means(len(self.rows)) for run in by_run])

    def _same_work(self) -> Mask:
        """Whether a row has the same arguments, and runs the same operators with as many FLOPs."""
        count = len(self.rows)
        is_same = np.full(count, self.sides.have_operators and not self.sides.only_one_is_compiled)
        for row, (base, new) in self.pairs.items():
            is_same[row] &= bool(base and new and is_same_module(base, new))
        for row, calls in enumerate(self.by_operator("calls")):
            of_aten = (by_side for name, by_side in calls.items() if name.startswith("aten::"))
            is_same[row] &= all(round(before) == round(after) for before, after in of_aten)
        flops = [
            np.bincount(aligned_row[table.row], table.amount, count)
            / len(run.summary.working_steps)
            for run, aligned_row in self._runs
            if (table := run.summary.counters.get("flops"))
        ]
        for other in flops[1:]:
            is_equal = np.isclose(flops[0], other, rtol=0.01)
            if (is_same & ~is_equal).any():  # inputs changed size, which only FLOPs can show
                is_equal &= other > 0
            is_same &= is_equal
        return is_same

    def _excused_us(self, host_us: Samples) -> Samples:
        """How much of each row's change in host time `noise` covers. No row excuses another.

        Device time is never excused, and nor is the time that the step waits for it.
        """
        base_us, new_us = host_us.sum(axis=-1)
        allowed_us = self.noise * base_us
        return np.where(self.is_same_work, np.clip(new_us - base_us, -allowed_us, allowed_us), 0)

    def _estimates(self, phases: list[Phase]) -> tuple[list[Estimate], list[Estimate]]:
        """The change of each row's total and of its self time, in these phases."""
        by_run = [run.in_phases(phases).added_up() for run in self._own]
        own = changes(by_run, len(self.sides.base), len(self.rows), self.sides.picked_among)
        totals = changes_of_totals(
            self.rows.parent, by_run, len(self.sides.base), self.sides.picked_among
        )
        if self.clock != "device":
            excused_us = self._excused_us(self._excusable_us[:, :, phases])
            for estimates, by_row in ((own, excused_us), (totals, self.rows.totals(excused_us))):
                for estimate, time_us in zip(estimates, by_row.tolist(), strict=True):
                    estimate.excused_us = time_us
        return totals, own

    def _row(self, index: int, *estimates: Estimate) -> ModuleChange:
        row, (base, new) = self.rows[index], self.pairs.get(index, (None, None))
        forward, backward, total, own = (
            _with_presence(each.over(self.least_us), bool(base), bool(new)) for each in estimates
        )
        ran, runs = self._has_run[index]
        classes = [side.class_name for side in (base, new) if side and side.class_name]
        base_class = classes[0] if len(set(classes)) > 1 else None
        remark: Remark | None = "replaced" if base_class else None
        if base and new and self.sides.only_one_is_compiled:
            # Fusion moves the layers' time into an ancestor's self time, even as its total falls.
            if own.change_us * total.change_us <= 0:
                own = replace(own, status="same")
        elif base and new and ran != runs and not (base.compiled or new.compiled):
            remark = "no longer called" if ran else "newly called"
        is_seen = not row.unseen or row.parent is None
        return ModuleChange(
            path=row.path,
            name=row.name,
            parent=self.rows.parent_path(index),
            status=own.status,
            forward=forward if is_seen else None,
            backward=backward if is_seen else None,
            total=total if is_seen else None,
            self=own if is_seen else None,
            base_path=base.path if base and base.path != row.path else None,
            class_name=classes[-1] if classes else None,
            base_class=base_class,
            remark=remark,
            is_in_total=bool(self.is_in_step[index]),
            has_changed=bool(remark)
            or own.status != "same"
            or (is_seen and total.status != "same"),
            key=self.alignment.new_paths.get(index)
            if index in self.pairs
            else row_key(self.rows, index),
            count=(self.alignment.counts or {}).get(index, 1),
        )


def changes_by_name(
    rows: RowChanges, kind: Literal["operators", "kernels"]
) -> list[OperatorChange]:
    """The largest first. Empty unless all summaries have their operators."""
    position = Numbering()
    times, calls = [], []
    for run in rows.sides.runs:
        if not (sums := run.summary.operators):
            return []
        table, steps = getattr(sums, kind), len(run.selected.step_indices)
        is_chosen = run.selected.has_step[table.step]
        names = map(sums.names.__getitem__, table.name[is_chosen].tolist())
        item = position.column(names)
        sample = np.searchsorted(run.selected.step_indices, table.step[is_chosen])
        times.append(Observed(item, sample, table.time_ns[rows.clock][is_chosen] / 1000, steps))
        calls.append((item, table.calls[is_chosen], steps))
    by_run = [np.bincount(item, count, len(position)) / steps for item, count, steps in calls]
    calls_by_name = rows.sides.means(by_run).T.tolist()
    estimates = changes(times, len(rows.sides.base), len(position), rows.sides.picked_among)
    short_names, found = distinct_short_names(position), []
    for name, estimate, (before, after) in zip(position, estimates, calls_by_name, strict=True):
        if rows.clock == "host" and round(before) == round(after):
            allowed_us = rows.noise * (estimate.change.base_us or 0)
            estimate.excused_us = np.copysign(allowed_us, estimate.change.change_us)
        own = _with_presence(estimate.over(rows.least_us), before > 0, after > 0)
        if own.base_us or own.new_us:
            found.append(OperatorChange(name, short_names[name], own.status, before, after, own))
    return sorted(found, key=lambda row: (-abs(row.self.change_us), row.name))


def _host_work_in_step(times: Times) -> Ints:
    """Without the host's waits for the device, wherever the summary can tell them apart."""
    return times.by_cause()["host"] if "critical" in times.time_ns else times.time_ns["host"]


def _with_presence(change: TimeChange, in_base: bool, in_new: bool) -> TimeChange:
    """What only one run has is added or removed, and has no time in the other."""
    if in_new and not in_base:
        return replace(change, status="added", base_us=None)
    if in_base and not in_new:
        return replace(change, status="removed", new_us=None)
    return change
