"""The modules, phase and steps that a view is about."""

import difflib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, TypedDict, get_args

import msgspec
import numpy as np
from numpy.typing import NDArray

from tb_modtime.analysis.parts import owners_of_fused
from tb_modtime.analysis.steps import StepChoice, choose_steps, step_notes
from tb_modtime.analysis.summary import Summary
from tb_modtime.attribute.owners import OUTSIDE_NAMES, Outside, Phase
from tb_modtime.errors import ModtimeError, check_choice
from tb_modtime.trace.columns import Ints, Mask
from tb_modtime.trace.notes import Note

PhaseName = Literal["forward", "backward", "recompute", "communication"]

RESULT_VERSION = 1
OUTSIDE_PREFIX = "outside:"
PHASE_NAMES: tuple[str | None, ...] = (*get_args(PhaseName), None)  # by Phase

_MOST_PATHS_TO_COMPARE = 2000  # suggesting a near miss is slow


class Result(msgspec.Struct, frozen=True):
    """What the JSON of every view begins with. Times are microseconds summed over `steps`."""

    format_version: int
    steps: list[int]
    notes: list[Note]


class Header(TypedDict):
    format_version: int
    steps: list[int]
    notes: list[Note]


@dataclass(frozen=True)
class Selection:
    """A module stands for itself and all below it. No modules means everything."""

    modules: tuple[str, ...] = ()
    phase: str | None = None
    steps: StepChoice = None


class Selected:
    """A selection, checked against one recording."""

    def __init__(self, summary: Summary, selection: Selection) -> None:
        if selection.phase is not None:
            check_choice("phase", selection.phase, PhaseName)
        self.summary = summary
        self.selection = selection
        self.step_indices = choose_steps(summary.steps, selection.steps)
        self.owners = _owners(summary, selection.modules)  # indexed by owner, outside codes too
        self.phase = None if selection.phase is None else Phase(PHASE_NAMES.index(selection.phase))
        self.has_device = summary.cells.device_ns is not None
        self._rows: list[int] = np.flatnonzero(self.owners).tolist()
        self._steps = np.isin(np.arange(len(summary.steps)), self.step_indices)

    @property
    def is_whole_step(self) -> bool:
        return not self.selection.modules and self.phase is None

    @cached_property
    def is_unseen(self) -> bool:
        """Whether it is only modules that leave no span, so that its figures are unknown."""
        modules = self.summary.modules
        return all(row < len(modules) and modules[row].unseen for row in self._rows)

    def holds(self, owner: Ints, phase: NDArray[Any], step: Ints) -> Mask:
        held = self.owners[owner] & self._steps[step]
        if self.phase is not None:
            held &= (
                np.where(owner == Outside.GRADIENT_SYNC, Phase.COMMUNICATION, phase) == self.phase
            )
        return held

    def owner_name(self, owner: int) -> str:
        return self.summary.modules[owner].path if owner >= 0 else OUTSIDE_NAMES[owner]

    def owner_key(self, owner: int) -> str:
        """What selects this owner."""
        return self.owner_name(owner) if owner >= 0 else OUTSIDE_PREFIX + self.owner_name(owner)

    def device_us(self, nanoseconds: float) -> float | None:
        return float(nanoseconds) / 1000 if self.has_device else None

    def header(self, *notes: Note) -> Header:
        steps = [self.summary.steps[index] for index in self.step_indices]
        return Header(
            format_version=RESULT_VERSION,
            steps=[step.number for step in steps],
            notes=[*self.summary.notes, *step_notes(self.summary, steps), *self._hidden(), *notes],
        )

    def _hidden(self) -> Iterator[Note]:
        """Where work of the selected modules is, that their own figures lack."""
        if self.is_unseen:
            path = self.owner_name(self._rows[0])
            message = f"{path} leaves no span of its own. Any time it took is an ancestor's."
            yield Note("unseen_module", message)
        if owners := owners_of_fused(self.summary.parts, self.owners, self.step_indices):
            paths = " and ".join(map(self.owner_name, owners))
            message = f"Work that is fused with other modules' counts as the self time of {paths}."
            yield Note("fused_elsewhere", message)


def _owners(summary: Summary, names: tuple[str, ...]) -> Mask:
    modules = summary.modules
    chosen = np.full(len(modules) + len(Outside), not names)
    if names:
        rows = {module.path: row for row, module in enumerate(modules)}
        for name in names:
            chosen[rows[name] if name in rows else _look_up(summary, rows, name)] = True
        for row, module in enumerate(modules):
            if module.parent is not None and chosen[module.parent]:
                chosen[row] = True
    return chosen


def _look_up(summary: Summary, rows: dict[str, int], name: str) -> list[int]:
    """A path without its root's name, or an outside row."""
    if name == OUTSIDE_PREFIX:
        return list(OUTSIDE_NAMES)
    paths = [f"{module.path}.{name}" for module in summary.modules if module.parent is None]
    paths = [path for path in paths if path in rows]
    if len(paths) > 1:
        raise ModtimeError(f"module {name!r} could be {' or '.join(paths)}")
    found = [rows[path] for path in paths] or [
        owner for owner, it in OUTSIDE_NAMES.items() if name in (it, OUTSIDE_PREFIX + it)
    ]
    if found:
        return found
    known = [*list(rows)[:_MOST_PATHS_TO_COMPARE], *OUTSIDE_NAMES.values()]
    near = [path for path in rows if path.endswith(f".{name}")][:3]
    near = near or difflib.get_close_matches(name[:500], known)
    hint = f"did you mean {' or '.join(near)}?" if near else "the tree lists the paths"
    raise ModtimeError(f"there is no module {name!r}; {hint}")
