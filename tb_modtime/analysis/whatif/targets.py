"""What `--faster TARGET=FACTOR` stands for."""

import math
from dataclasses import dataclass

import numpy as np

from tb_modtime.analysis.roof.roof import required_roof
from tb_modtime.analysis.selection import rows_named, selected_rows
from tb_modtime.analysis.tree.labels import REGION_LABELS
from tb_modtime.analysis.whatif.at_roof import at_least_times, least_ns
from tb_modtime.analysis.whatif.replay import Change, faster
from tb_modtime.analysis.whatif.work import SelectedWork
from tb_modtime.errors import ModtimeError
from tb_modtime.model.measurements import PHASES, Cause
from tb_modtime.model.rows import Outside, Row
from tb_modtime.options.whatif import ROOF, Target
from tb_modtime.trace.columns import Mask

RANGE_PREFIX = "range:"
_SIDES = {
    "host": (Cause.HOST,),
    "device": (Cause.COMPUTE, Cause.COPY),
    "communication": (Cause.COMMUNICATION,),
}
_MISTAKES: dict[str, str] = {
    **dict.fromkeys(("gpu", "cuda"), "device"),
    "cpu": "host",
    **dict.fromkeys(("data", "dataloader"), "'data loading'"),
    **{str(phase): f"the target all, with --phase {phase}" for phase in PHASES},
}


@dataclass(frozen=True)
class ChangesFor:
    """Asks a rank for the change of each target, or else for why it has no such target."""

    targets: tuple[Target, ...]

    def __call__(self, work: SelectedWork) -> list[Change | ModtimeError]:
        changes: list[Change | ModtimeError] = []
        for target in self.targets:
            try:
                changes.append(_change_for(work, target))
            except ModtimeError as error:
                changes.append(error)
        return changes


def _change_for(work: SelectedWork, target: Target) -> Change:
    is_meant = pieces_of(work, target)
    if target.factor != ROOF:
        return faster(work.pieces, is_meant, factor_of(target))
    events = work.trace()
    roof = required_roof(events.summary, work.selection)
    return at_least_times(events, least_ns(events, roof), is_meant)


def factor_of(target: Target) -> float:
    """Only a replay can bring work to its roof."""
    if isinstance(target.factor, str):
        raise ModtimeError("a what-if at the roof needs the traces of all ranks")
    return target.factor or math.inf


def pieces_of(work: SelectedWork, target: Target) -> Mask:
    """Only those that are also in the selected module, phase and range.

    A collective belongs only to a target that is about communication.
    """
    cause = work.pieces.cause
    if target.name in _SIDES:
        return np.isin(cause, _SIDES[target.name]) & work.is_selected
    is_work = np.isin(cause, _SIDES["host"] + _SIDES["device"])
    if target.name == "all":
        is_meant, has_row = np.ones(len(is_work), bool), work.has_row
    else:
        is_meant, has_row = _named(work, target.name)
    only_syncs = (work.rows.owner[has_row] == Outside.GRADIENT_SYNC).all()
    if only_syncs or work.selection.phase == "communication":
        is_work |= cause == Cause.COMMUNICATION
    return is_meant & is_work & work.is_selected


def _named(work: SelectedWork, name: str) -> tuple[Mask, Mask]:
    """The pieces and the rows of what has this name.

    A module or an outside row comes first, then a range, a function or a region such as a graph
    replay, and the end of a path.
    """
    rows = work.rows
    if not rows_named(rows, name):
        if name.startswith(RANGE_PREFIX) or name in work.range_names:
            return work.in_range(name.removeprefix(RANGE_PREFIX)), np.ones(len(rows), bool)
        is_named = np.array([name in _names_of_part(row) for row in rows])
        if is_named.any():
            has_row = rows.with_descendants(is_named)
            return has_row[work.pieces.row], has_row
    try:
        has_row = selected_rows(rows, (name,))
    except ModtimeError as no_module:
        if meant := _MISTAKES.get(name.lower()):
            raise ModtimeError(f"there is no target {name!r}; did you mean {meant}?") from None
        others = "a range, a function, host, device, communication or all"
        raise ModtimeError(f"{no_module} (a target can also be {others})") from None
    return has_row[work.pieces.row], has_row


def _names_of_part(row: Row) -> tuple[str, ...]:
    if row.kind == "function":
        return row.name, row.name.split(" (")[0]
    return (REGION_LABELS[row.name],) if row.kind == "region" else ()
