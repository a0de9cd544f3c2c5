"""What `--faster TARGET=FACTOR` stands for."""

import math

import numpy as np

from tb_modtime.analysis.selection import rows_named, selected_rows
from tb_modtime.analysis.subject import SelectedCalls
from tb_modtime.analysis.tree.labels import REGION_LABELS
from tb_modtime.analysis.whatif.replay import Change, faster
from tb_modtime.attribute.owners.ranges import OpenRange
from tb_modtime.errors import ModtimeError
from tb_modtime.model.measurements import PHASES, Cause, Phase
from tb_modtime.model.rows import Outside, Row
from tb_modtime.options.whatif import Target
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


def change_for(traced: SelectedCalls, target: Target) -> Change:
    """Only the work that is also in the selected module, phase and range changes."""
    graph = traced.events.attribution.graph
    is_chosen = _pieces_of(traced, target.name) & selected_pieces(traced)
    return faster(graph, is_chosen, target.factor or math.inf)


def selected_pieces(traced: SelectedCalls) -> Mask:
    """In every step, as a change to the code would have it."""
    attribution = traced.events.attribution
    pieces, any_step = attribution.graph.pieces, np.array(traced.selected.step_indices[0])
    owner = attribution.rows.owner[pieces.row]
    return traced.contains(owner, pieces.phase, any_step, pieces.position)


def _pieces_of(traced: SelectedCalls, name: str) -> Mask:
    """A collective belongs only to a target that is about communication."""
    attribution, selected = traced.events.attribution, traced.selected
    pieces, rows = attribution.graph.pieces, attribution.rows
    if name in _SIDES:
        return np.isin(pieces.cause, _SIDES[name])
    is_work = np.isin(pieces.cause, _SIDES["host"] + _SIDES["device"])
    if name == "all":
        is_meant = np.ones(len(is_work), bool)
        has_row = selected.has_row
    else:
        is_meant, has_row = _named(traced, name)
    only_syncs = (rows.owner[has_row] == Outside.GRADIENT_SYNC).all()
    if only_syncs or selected.phase == Phase.COMMUNICATION:
        is_work |= pieces.cause == Cause.COMMUNICATION
    return is_meant & is_work


def _named(traced: SelectedCalls, name: str) -> tuple[Mask, Mask]:
    """The pieces and the rows of what has this name.

    A module or an outside row comes first, then a range, a function or a region such as a graph
    replay, and the end of a path.
    """
    events = traced.events
    pieces, rows = events.attribution.graph.pieces, events.attribution.rows
    if not rows_named(rows, name):
        if name.startswith(RANGE_PREFIX) or name in events.summary.ranges:
            range_name = name.removeprefix(RANGE_PREFIX)
            open_range = OpenRange(events.trace, events.attribution, range_name)
            return open_range.contains(pieces.position), np.ones(len(rows), bool)
        is_named = np.array([name in _names_of_part(row) for row in rows])
        if is_named.any():
            has_row = rows.with_descendants(is_named)
            return has_row[pieces.row], has_row
    try:
        has_row = selected_rows(rows, (name,))
    except ModtimeError as no_module:
        if meant := _MISTAKES.get(name.lower()):
            raise ModtimeError(f"there is no target {name!r}; did you mean {meant}?") from None
        others = "a range, a function, host, device, communication or all"
        raise ModtimeError(f"{no_module} (a target can also be {others})") from None
    return has_row[pieces.row], has_row


def _names_of_part(row: Row) -> tuple[str, ...]:
    if row.kind == "function":
        return row.name, row.name.split(" (")[0]
    return (REGION_LABELS[row.name],) if row.kind == "region" else ()
