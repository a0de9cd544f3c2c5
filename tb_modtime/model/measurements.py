"""Measurements, keyed by row, phase and step. They are sparse: only what ran has an entry.

Each figure is the row's own. `Rows.totals` adds what is below it.
"""

from dataclasses import dataclass, field, fields, replace
from enum import IntEnum
from typing import Any, Literal, TypeVar, get_args

import numpy as np

from tb_modtime.model.rows import Outside
from tb_modtime.trace.columns import Ints, Mask

WorkClock = Literal["host", "device"]  # what one side did, whether or not the step waited for it
Clock = Literal[WorkClock, "critical"]
WORK_CLOCKS: tuple[WorkClock, ...] = get_args(WorkClock)

CauseName = Literal["host", "compute", "communication", "copy", "gap", "unexplained"]
CAUSES: tuple[CauseName, ...] = get_args(CauseName)  # indexed by Cause

# What the trace does not state: what something waited for, or which thread the step waited for.
Guess = Literal["waits", "threads"]
GUESSES: tuple[Guess, ...] = get_args(Guess)

PhaseName = Literal["forward", "backward", "recompute", "communication"]
PHASES: tuple[PhaseName, ...] = get_args(PhaseName)
PHASE_NAMES: tuple[PhaseName | None, ...] = (*PHASES, None)  # indexed by Phase

_NOT_COMPUTATION = (Outside.OTHER, Outside.GRADIENT_SYNC, Outside.DATA_LOADING, Outside.COMPILING)

MeasurementsT = TypeVar("MeasurementsT", bound="Measurements")


class Phase(IntEnum):
    """Summaries store these numbers."""

    FORWARD = 0
    BACKWARD = 1
    RECOMPUTE = 2
    COMMUNICATION = 3
    NONE = 4  # only outside the modules, as in the optimizer


class Purpose(IntEnum):
    """What a block of memory is for, in the order of `PURPOSES`. Summaries store these numbers."""

    PARAMETERS = 0
    GRADIENTS = 1
    OPTIMIZER = 2
    ACTIVATIONS = 3
    TEMPORARY = 4
    OTHER = 5


class Cause(IntEnum):
    """What the step waits for at an instant of critical time."""

    HOST = 0
    COMPUTE = 1
    COMMUNICATION = 2
    COPY = 3
    GAP = 4  # between being ready and starting
    UNEXPLAINED = 5  # a long wait that no recorded event accounts for


@dataclass(frozen=True)
class Measurements:
    """Columns of one length. A dictionary holds a column for each clock that was recorded."""

    row: Ints
    phase: Ints
    step: Ints  # index into Summary.steps

    def where(self: MeasurementsT, is_kept: Mask) -> MeasurementsT:
        def kept(column: Any) -> Any:
            if isinstance(column, dict):
                return {clock: times[is_kept] for clock, times in column.items()}
            return column[is_kept]

        columns = {each.name: kept(getattr(self, each.name)) for each in fields(self)}
        return replace(self, **columns)

    def by_row_and_phase(self, amount: Ints, rows: int) -> Ints:
        """Sums a column over the steps, into a table with this many rows."""
        table = np.zeros((rows, len(Phase)), np.int64)
        np.add.at(table, (self.row, self.phase), amount)
        return table


@dataclass(frozen=True)
class Times(Measurements):
    calls: Ints
    time_ns: dict[Clock, Ints]
    # Parts of the critical time, for the causes that occur. The rest of it is the host's.
    cause_ns: dict[CauseName, Ints] = field(default_factory=dict)
    # Parts of the critical time too, for the guesses that it rests on.
    guessed_ns: dict[Guess, Ints] = field(default_factory=dict)

    def by_cause(self) -> dict[CauseName, Ints]:
        """The critical time of every cause."""
        zeros = np.zeros_like(self.row)
        by_cause = {cause: self.cause_ns.get(cause, zeros) for cause in CAUSES}
        by_cause["host"] = self.time_ns["critical"] - sum(self.cause_ns.values())
        return by_cause


@dataclass(frozen=True)
class Bytes(Measurements):
    """Memory, under the row and the phase that allocated it."""

    allocated: Ints
    retained: Ints  # still live when the backward pass begins
    at_peak: Ints  # live at the step's peak, whichever step allocated it


@dataclass(frozen=True)
class PurposeBytes(Measurements):
    """What is live at each step's peak. A tensor from before the recording has no phase.

    It is under the module that holds it, or else under the row for earlier work.
    """

    purpose: Ints
    at_peak: Ints


def is_computation(owner: Ints, phase: Ints) -> Mask:
    """Which host time is work on the model. Time in "other" is not, because waiting lands there."""
    is_work: Mask = (phase != Phase.COMMUNICATION) & ~np.isin(owner, _NOT_COMPUTATION)
    return is_work
