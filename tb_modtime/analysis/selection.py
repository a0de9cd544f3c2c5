"""The modules, phase, steps and range that a view is about."""

import difflib
import fnmatch
from collections.abc import Iterator
from functools import cached_property
from typing import Any, TypedDict

import msgspec
import numpy as np
from numpy.typing import NDArray

from tb_modtime.analysis.recording_cost import cost_notes
from tb_modtime.analysis.step_notes import step_notes
from tb_modtime.analysis.steps import as_numbers, choose_steps
from tb_modtime.errors import ModtimeError
from tb_modtime.model.measurements import PHASE_NAMES, MeasurementsT, Phase, PhaseName, Times
from tb_modtime.model.rows import OUTSIDE_NAMES, Outside, Rows
from tb_modtime.model.selection import Selection
from tb_modtime.model.summary import Summary
from tb_modtime.notes.note import Note
from tb_modtime.notes.steps import fused_elsewhere, unseen_module
from tb_modtime.trace.columns import Ints, Mask

RESULT_VERSION = 1
OUTSIDE_PREFIX = "outside:"

_MOST_PATHS_TO_COMPARE = 2000  # suggesting a near miss is slow


class Result(msgspec.Struct, frozen=True):
    """What the JSON of every view begins with. Times are microseconds summed over `steps`."""

    format_version: int
    steps: list[int]
    notes: list[Note]


class Header(TypedDict):
    """The fields of `Result`."""

    format_version: int
    steps: list[int]
    notes: list[Note]


class Selected:
    """A selection, checked against one summary. With a range, that must be the range's summary."""

    def __init__(self, summary: Summary, selection: Selection) -> None:
        self.summary = summary
        self.selection = selection
        self.rows = summary.rows
        numbers = [step.number for step in summary.steps]
        self.step_indices = choose_steps(numbers, as_numbers(summary, selection.steps))
        self.step_numbers = [summary.steps[index].number for index in self.step_indices]
        self.has_row = selected_rows(summary.rows, selection.modules)  # for each row
        self.has_step = np.isin(np.arange(len(summary.steps)), self.step_indices)  # for each step
        self.phase = None if selection.phase is None else Phase(PHASE_NAMES.index(selection.phase))

    @property
    def is_whole_step(self) -> bool:
        return not self.selection.modules and self.phase is None and self.selection.range is None

    @cached_property
    def is_unseen(self) -> bool:
        """Whether it is only modules that leave no span, so that its figures are unknown."""
        return all(self.rows[row].unseen for row in np.flatnonzero(self.has_row).tolist())

    @cached_property
    def times(self) -> Times:
        """The selected entries of the summary, with the time of each part under its owner."""
        return self.narrow(self.summary.times_by_owner)

    @property
    def elapsed_ns(self) -> Ints:
        """Of each selected step, until its device work has ended."""
        return self.summary.elapsed_ns[self.step_indices]

    @cached_property
    def has_row_of_the_steps(self) -> Mask:
        """`has_row` without the work launched before recording, unless only that is selected."""
        has_row = self.has_row.copy()
        has_row[Outside.BEFORE_RECORDING] = False
        return has_row if has_row.any() else self.has_row

    @property
    def step_ns(self) -> Ints:
        """The step time of each selected step."""
        return self.summary.step_ns[self.step_indices]

    @property
    def alike_steps(self) -> list[Ints]:
        """The positions in `step_indices` of the steps with an optimizer update, and of the others.

        With gradient accumulation the two differ by design, so neither is unusual beside the other.
        An idle step goes with the larger group, and a prefill is a group of its own.
        """
        steps = [self.summary.steps[index] for index in self.step_indices]
        has_update = np.array([bool(step.updates) for step in steps])
        is_idle = np.array([step.idle for step in steps])
        has_update[is_idle] = 2 * has_update[~is_idle].sum() > np.count_nonzero(~is_idle)
        group = np.where([step.kind == "prefill" for step in steps], 2, has_update)
        return [np.flatnonzero(group == value) for value in set(group.tolist())]

    def contains(self, owner: Ints, phase: NDArray[Any], step: Ints) -> Mask:
        is_selected: Mask = self.has_row[owner] & self.has_step[step]
        if self.phase is not None:
            is_selected &= in_phase(self.rows.owner[owner], phase, self.selection.phase)
        return is_selected

    def narrow(self, table: MeasurementsT) -> MeasurementsT:
        return table.where(self.contains(table.row, table.phase, table.step))

    def row_name(self, row: int) -> str:
        return self.rows[row].path

    def row_key(self, row: int) -> str:
        return row_key(self.rows, row)

    def device_us(self, nanoseconds: float) -> float | None:
        return float(nanoseconds) / 1000 if self.summary.has_device else None

    def header(self, *notes: Note, has_times: bool = True) -> Header:
        on_steps = [*step_notes(self.summary, self.step_indices)]
        if has_times:
            on_steps += cost_notes(self.summary, self.step_indices)
        usual = (*self.summary.notes, *on_steps, *self._work_elsewhere())
        return Header(
            format_version=RESULT_VERSION, steps=self.step_numbers, notes=[*usual, *notes]
        )

    def _work_elsewhere(self) -> Iterator[Note]:
        """Says where the selected modules have work that their own figures lack."""
        if self.is_unseen:
            yield unseen_module(self.row_name(int(self.has_row.argmax())))
        if owners := self._owners_of_fused_work():
            yield fused_elsewhere(list(map(self.row_name, owners)))

    def _owners_of_fused_work(self) -> list[int]:
        fused = [
            index
            for index, part in self.rows.fused.items()
            if not self.has_row[index] and self.has_row[list(part.covers)].any()
        ]
        if not fused:
            return []
        times = self.summary.times
        ran = np.intersect1d(fused, times.row[self.has_step[times.step]])
        owners: list[int] = np.unique(self.rows.owner[ran]).tolist()
        return owners


def in_phase(owner: Ints, phase: NDArray[Any], wanted: PhaseName | None) -> Mask:
    """All of gradient sync is communication. None stands for any phase."""
    phase = np.where(owner == Outside.GRADIENT_SYNC, Phase.COMMUNICATION, phase)
    is_in_phase: Mask = (phase == PHASE_NAMES.index(wanted)) | (wanted is None)
    return is_in_phase


def row_key(rows: Rows, row: int) -> str:
    """What `--module` takes to select this row."""
    return rows[row].path if rows.is_module[row] else OUTSIDE_PREFIX + rows[row].path


def selected_rows(rows: Rows, names: tuple[str, ...]) -> Mask:
    """The named rows and all below them. No names stand for all rows."""
    if not names:
        return np.ones(len(rows), bool)
    is_named = np.zeros(len(rows), bool)
    for name in names:
        is_named[_look_up(rows, name)] = True
    return rows.with_descendants(is_named)


def matches_pattern(path: str, pattern: str) -> bool:
    """The pattern may leave off the root's name."""
    return any(fnmatch.fnmatchcase(text, pattern) for text in (path, path.partition(".")[2]))


def may_name(name: str, path: str) -> bool:
    """Whether it can select that module, as its path, the end of its path or a pattern."""
    return f".{path}".endswith(f".{name}") or matches_pattern(path, name)


def rows_named(rows: Rows, name: str) -> list[int]:
    """The name is a path, a path without its root, an outside row, or a pattern for paths."""
    modules = rows.module_by_path
    if name in modules:
        return [modules[name]]
    if name == OUTSIDE_PREFIX:
        return list(OUTSIDE_NAMES)
    paths = [f"{row.path}.{name}" for row in rows.modules.values() if row.parent is None]
    paths = [path for path in paths if path in modules]
    if len(paths) > 1:
        raise ModtimeError(f"module {name!r} could be {' or '.join(paths)}")
    if paths:
        return [modules[paths[0]]]
    for row, outside in OUTSIDE_NAMES.items():
        if name in (outside, OUTSIDE_PREFIX + outside):
            return [row]
    return [row for path, row in modules.items() if matches_pattern(path, name)]


def _look_up(rows: Rows, name: str) -> list[int]:
    """As a last resort, the name may be the end of exactly one path."""
    if named := rows_named(rows, name):
        return named
    modules = rows.module_by_path
    near = [path for path in modules if path.endswith(f".{name}")]
    if len(near) == 1:
        return [modules[near[0]]]
    if len(near) > 3:
        near = [near[0], f"all {len(near):,} of them, '*.{name}'"]
    known = [*list(modules)[:_MOST_PATHS_TO_COMPARE], *OUTSIDE_NAMES.values()]
    near = near or difflib.get_close_matches(name[:500], known)
    hint = f"did you mean {' or '.join(near)}?" if near else "the tree lists the paths"
    raise ModtimeError(f"there is no module {name!r}; {hint}")
