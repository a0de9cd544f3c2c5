"""What the trace adds to a heavy optimizer: whether it is fused, and then its roof."""

from dataclasses import replace

import numpy as np

from tb_modtime.analysis.findings.evidence import HoldsTheStepUp
from tb_modtime.analysis.findings.of_operators import SelectedOperators
from tb_modtime.analysis.findings.problem import Suspect
from tb_modtime.analysis.roof.roof import known_roof
from tb_modtime.analysis.subject import SelectedCalls
from tb_modtime.analysis.whatif.at_roof import at_least_times, least_ns
from tb_modtime.analysis.whatif.replay import Change
from tb_modtime.analysis.whatif.work import SelectedWork
from tb_modtime.model.rows import Outside
from tb_modtime.trace.families import Family


def if_fused(suspect: Suspect, traced: SelectedCalls) -> Suspect:
    """Fusing an optimizer saves bytes too, so until it is fused its own roof is no limit."""
    problem, operators = suspect.problem, SelectedOperators(traced)
    is_own = operators.is_selected & (operators.all.owner == Outside.OPTIMIZER)
    is_fused = is_own & (operators.all.family == Family.OPTIMIZER)
    if 2 * operators.time_ns[is_fused].sum() <= operators.time_ns[is_own].sum():
        return suspect
    assert isinstance(problem.evidence, HoldsTheStepUp)
    problem = replace(problem, evidence=problem.evidence._replace(is_fused=True))
    if operators.roof is None or np.isnan(least_ns(traced.events, operators.roof)[is_fused]).any():
        return suspect._replace(problem=problem)
    return suspect._replace(problem=replace(problem, is_at_roof=True), fix=_at_its_roof)


def _at_its_roof(work: SelectedWork) -> Change:
    events = work.trace()
    if (roof := known_roof(events.summary, work.selection)) is None:
        return Change()
    is_meant = work.is_selected & (work.rows.owner[work.pieces.row] == Outside.OPTIMIZER)
    return at_least_times(events, least_ns(events, roof), is_meant)
