"""Critical time by cause, and the verdict: what the step mostly waits for, and where."""

from typing import NamedTuple

import msgspec
import numpy as np

from tb_modtime.analysis.selection import Selected, row_key
from tb_modtime.model.arrays import sum_by
from tb_modtime.model.measurements import CAUSES, Cause, CauseName, Times
from tb_modtime.model.rows import LOOSE_ROWS, Outside, Rows
from tb_modtime.model.summary import Summary
from tb_modtime.trace.columns import MISSING, Ints, Mask
from tb_modtime.trace.numbering import Numbering
from tb_modtime.wording import duration

_CAUSE_LABELS: dict[CauseName, str] = {
    "host": "the host",
    "compute": "the device's kernels",
    "communication": "communication",
    "copy": "copies",
    "gap": "the gaps between kernels",
    "unexplained": "something that the trace does not explain",
}

_PART_OF_A_PLACE = 0.25


class CriticalTime(msgspec.Struct, frozen=True):
    """With nothing selected but steps, the causes add up to `step_us`."""

    step_us: float
    host_us: float
    compute_us: float
    communication_us: float
    copy_us: float
    gap_us: float
    unexplained_us: float


class Verdict(msgspec.Struct, frozen=True):
    """Leaves out work that was launched before recording. The sentences are for people."""

    cause: CauseName
    bound_by: str  # the cause in words, such as "the host"
    percent: float  # of the step
    module: str  # where: a path, or `outside:` and the name of an outside row
    module_percent: float  # of the step, with that cause
    sentence: str
    caveat: str | None


class HeldUp(NamedTuple):
    """Critical time, as columns of one length."""

    row: Ints
    step: Ints
    cause: Ints
    time_ns: Ints

    @classmethod
    def of(cls, times: Times) -> "HeldUp":
        by_cause = np.stack(list(times.by_cause().values()))
        cause, entry = np.nonzero(by_cause)
        return cls(times.row[entry], times.step[entry], cause, by_cause[cause, entry])

    def where(self, is_kept: Mask) -> "HeldUp":
        return HeldUp(*(column[is_kept] for column in self))

    def of_the_steps_own_work(self) -> "HeldUp":
        return self.where(self.row != Outside.BEFORE_RECORDING)

    def mean_by_cause(self, steps: int) -> CriticalTime:
        times_ns = [int(self.time_ns.sum()), *sum_by(self.cause, self.time_ns, len(Cause)).tolist()]
        return CriticalTime(*(time_ns / 1000 / steps for time_ns in times_ns))

    def main_place(self, rows: Rows) -> tuple[int, int]:
        """The row that holds most of this time, with all below it, and how much that is.

        From the top it goes down to the largest row for as long as that has a quarter of the whole.
        """
        totals_ns = rows.totals(sum_by(self.row, self.time_ns, len(rows)))
        totals_ns = _with_twins(rows, totals_ns)
        large = np.flatnonzero(totals_ns >= _PART_OF_A_PLACE * max(self.time_ns.sum(), 1))
        tops = np.flatnonzero(rows.parent == MISSING)
        row = int(tops[totals_ns[tops].argmax()])
        while len(below := large[rows.parent[large] == row]):
            row = int(below[totals_ns[below].argmax()])
        return row, int(totals_ns[row])


def _with_twins(rows: Rows, totals_ns: Ints) -> Ints:
    """Outside the modules, the tree shows a range's operators, backward and Python as one row."""
    parts = np.flatnonzero(rows.is_part & np.isin(rows.owner, LOOSE_ROWS))
    trails = Numbering()
    trail_of = dict.fromkeys(map(int, LOOSE_ROWS), MISSING)
    for part in parts.tolist():
        key = trail_of[int(rows.parent[part])], rows[part].kind, rows[part].name
        trail_of[part] = trails[key]
    trail = np.array([trail_of[part] for part in parts.tolist()], np.int64)
    merged_ns = totals_ns.copy()
    merged_ns[parts] = sum_by(trail, totals_ns[parts], len(trails))[trail]
    return merged_ns


def verdict_on(selected: Selected) -> Verdict | None:
    """On the selected steps and range, whichever module is selected."""
    summary = selected.summary
    if not summary.has_critical_time:
        return None
    held = HeldUp.of(summary.times.where(selected.has_step[summary.times.step]))
    subject = "The range" if selected.selection.range else "The step"
    return verdict(summary, held, len(selected.step_indices), subject)


def verdict(summary: Summary, held: HeldUp, steps: int, subject: str) -> Verdict | None:
    """None if there is no critical time. `subject` begins the sentence."""
    held = held.of_the_steps_own_work()
    by_cause_ns = sum_by(held.cause, held.time_ns, len(Cause))
    if not (whole_ns := int(by_cause_ns.sum())):
        return None
    cause = Cause(int(by_cause_ns.argmax()))
    row, row_ns = held.where(held.cause == cause).main_place(summary.rows)
    share, row_share = int(by_cause_ns[cause]) / whole_ns, row_ns / whole_ns
    step, place = duration(whole_ns / 1000 / steps), place_name(summary.rows, row)
    if cause == Cause.HOST and not summary.has_device and summary.communication is None:
        sentence = f"{subject} is {step} of work on the host, above all in {place}"
    else:
        waits = "mostly waits" if share > 0.5 else "waits longest"
        sentence = (
            f"{subject} {waits} for {_CAUSE_LABELS[CAUSES[cause]]} ({share:.0%} of {step}), "
            f"above all in {place}"
        )
    return Verdict(
        cause=CAUSES[cause],
        bound_by=_CAUSE_LABELS[CAUSES[cause]],
        percent=100 * share,
        module=row_key(summary.rows, int(summary.rows.owner[row])),
        module_percent=100 * row_share,
        sentence=f"{sentence} ({row_share:.0%}).",
        caveat=inflation_caveat(summary) if cause == Cause.HOST else None,
    )


def place_name(rows: Rows, row: int) -> str:
    """Such as `Net.fc`, `“optimizer”` or `the range “clip”`."""
    owner = int(rows.owner[row])
    name = rows[owner].path if rows.is_module[owner] else f"“{rows[owner].path}”"
    if rows[row].kind not in ("range", "function"):
        return name
    part = f"the {rows[row].kind} “{rows[row].name}”"
    return f"{part} of {name}" if rows.is_module[owner] else part


def inflation_caveat(summary: Summary) -> str:
    if "with_stack" in summary.environment.options:
        return "Recording inflates host time, and with_stack=True, which is on, much more so."
    return "Recording inflates host time, and more so with stacks."
