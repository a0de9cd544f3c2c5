"""What `--faster TARGET=FACTOR` stands for."""

import math
from collections.abc import Iterable, Mapping
from contextlib import suppress

import msgspec
import numpy as np

from tb_modtime.analysis.selection import selected_rows
from tb_modtime.analysis.subject import SelectedCalls
from tb_modtime.analysis.whatif.replay import Change, faster
from tb_modtime.attribute.owners.ranges import OpenRange
from tb_modtime.errors import ModtimeError
from tb_modtime.model.measurements import PHASES, Cause, Phase
from tb_modtime.model.rows import Outside
from tb_modtime.trace.columns import Mask

RANGE_PREFIX = "range:"

_SMALLEST_FACTOR = 0.001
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


class Target(msgspec.Struct, frozen=True):
    name: str
    factor: float | None  # None for work that becomes free


def parse_targets(choice: Iterable[str] | Mapping[str, float] | str) -> list[Target]:
    if isinstance(choice, Mapping):
        return [_target(name, factor) for name, factor in choice.items()]
    if not isinstance(choice, Iterable):
        raise ModtimeError(f"faster must be such as {{'layer4': 2}}, not {choice!r}")
    targets = []
    for text in [choice] if isinstance(choice, str) else choice:
        name, _, factor = str(text).rpartition("=")
        if not name:
            raise ModtimeError(
                f"{text!r} is not TARGET=FACTOR, such as layer4=2 or 'data loading=inf'"
            )
        targets.append(_target(name, "inf" if factor == "free" else factor.removesuffix("x")))
    if math.prod(min(target.factor or 1, 1) for target in targets) < _SMALLEST_FACTOR:
        raise ModtimeError(f"the factors together must be at least {_SMALLEST_FACTOR}")
    return targets


def _target(name: object, written: float | str) -> Target:
    if not isinstance(name, str) or not name:
        raise ModtimeError(f"a target must be a name, not {name!r}")
    with suppress(TypeError, ValueError, OverflowError):
        if (factor := float(written)) >= _SMALLEST_FACTOR:
            return Target(name, None if factor == math.inf else factor)
    raise ModtimeError(
        f"the factor for {name} must be a number from {_SMALLEST_FACTOR}, or inf, not {written!r}"
    )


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
    """The pieces and the rows of a module, an outside row, a range or a function, in that order."""
    events = traced.events
    pieces, rows = events.attribution.graph.pieces, events.attribution.rows
    try:
        has_row = selected_rows(rows, (name,))
    except ModtimeError as no_module:
        if name.startswith(RANGE_PREFIX) or name in events.summary.ranges:
            open_range = OpenRange(
                events.trace, events.attribution, name.removeprefix(RANGE_PREFIX)
            )
            return open_range.contains(pieces.position), np.ones(len(rows), bool)
        is_named = np.array(
            [row.kind == "function" and name in (row.name, row.name.split(" (")[0]) for row in rows]
        )
        if not is_named.any():
            if meant := _MISTAKES.get(name.lower()):
                raise ModtimeError(f"there is no target {name!r}; did you mean {meant}?") from None
            others = "a range, a function, host, device, communication or all"
            raise ModtimeError(f"{no_module} (a target can also be {others})") from None
        has_row = rows.with_descendants(is_named)
    return has_row[pieces.row], has_row
