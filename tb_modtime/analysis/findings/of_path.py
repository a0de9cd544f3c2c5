"""The rules that look for one kind of work holding the step up. They need only the summary."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from tb_modtime.analysis.critical import HeldUp
from tb_modtime.analysis.findings.evidence import (
    HeldUpCode,
    HoldsTheStepUp,
)
from tb_modtime.analysis.findings.problem import Problem, Suspect
from tb_modtime.analysis.places import ShownRows
from tb_modtime.analysis.selection import Selected
from tb_modtime.analysis.whatif.replay import Change, faster
from tb_modtime.analysis.whatif.work import SelectedWork
from tb_modtime.model.measurements import Cause
from tb_modtime.model.rows import LOOSE_ROWS, Outside
from tb_modtime.model.summary import Summary
from tb_modtime.trace.columns import Ints, Mask

_OWN_WORK = (Cause.HOST, Cause.COMPUTE, Cause.COPY, Cause.GAP)

_Rank = Summary | SelectedWork


class _Rule(NamedTuple):
    code: HeldUpCode
    least_share: float  # of the step
    matches: Callable[[_Rank, Ints, Ints], Mask]  # of rows and causes


def _is_launching(rank: _Rank, row: Ints, cause: Ints) -> Mask:
    has_own_rule = np.isin(rank.rows.owner[row], (Outside.DATA_LOADING, Outside.COMPILING))
    is_launching: Mask = (cause == Cause.HOST) & ~has_own_rule & rank.has_device
    return is_launching


def _is_unnamed(rank: _Rank, row: Ints, cause: Ints) -> Mask:
    """Where there are no modules at all, operators are name enough."""
    rows = LOOSE_ROWS if rank.rows.modules else (Outside.OTHER,)
    return np.isin(row, rows) & np.isin(cause, _OWN_WORK)


def _is_optimizer(rank: _Rank, row: Ints, cause: Ints) -> Mask:
    is_optimizer: Mask = (rank.rows.owner[row] == Outside.OPTIMIZER) & np.isin(cause, _OWN_WORK)
    return is_optimizer


_RULES = (
    _Rule("host_bound", 1 / 3, _is_launching),
    _Rule("exposed_communication", 0.1, lambda rank, row, cause: cause == Cause.COMMUNICATION),
    _Rule("heavy_optimizer", 0.1, _is_optimizer),
    _Rule("unnamed_time", 0.25, _is_unnamed),
    _Rule("unexplained_wait", 0.1, lambda rank, row, cause: cause == Cause.UNEXPLAINED),
)


def held_up(selected: Selected, left_out: list[int]) -> Iterator[Suspect]:
    """`left_out` are the numbers of steps that a delay distorts."""
    summary = selected.summary
    if not summary.has_critical_time:
        return
    numbers = sorted(set(selected.step_numbers) - set(left_out)) or selected.step_numbers
    usual = Selected(summary, replace(selected.selection, steps=numbers))
    whole_ns, shown = int(usual.step_ns.sum()), ShownRows(selected)
    held = HeldUp.of(usual.narrow(summary.times)).of_the_steps_own_work()
    for rule in _RULES:
        found = held.where(rule.matches(summary, held.row, held.cause))
        time_ns = int(found.time_ns.sum())
        if not time_ns or time_ns < rule.least_share * whole_ns:
            continue
        row = shown.main_row(found.row, found.time_ns)
        at_place_ns = int(shown.totals_ns(found.row, found.time_ns)[row])
        problem = Problem(
            code=rule.code,
            evidence=HoldsTheStepUp(
                time_us=time_ns / 1000 / len(numbers),
                step_us=whole_ns / 1000 / len(numbers),
                at_place_us=at_place_ns / 1000 / len(numbers),
                steps=None if numbers == selected.step_numbers else numbers,
            ),
            cost_us=round(time_ns / len(numbers) * len(selected.step_numbers)) / 1000,
            holder=shown.holder(row, selected.selection.phase),
        )
        yield Suspect(problem, _Without(rule.code), numbers, rule.code == "unexplained_wait")


@dataclass(frozen=True)
class _Without:
    code: HeldUpCode

    def __call__(self, work: SelectedWork) -> Change:
        pieces, (rule,) = work.pieces, (rule for rule in _RULES if rule.code == self.code)
        change = faster(pieces, work.is_selected & rule.matches(work, pieces.row, pieces.cause))
        if self.code != "unexplained_wait":
            return change
        return replace(change, punctual_points=tuple(pieces.edges[:-1][work.is_selected].tolist()))
