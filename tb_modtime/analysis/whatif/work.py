"""The work of one rank that a change may apply to."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tb_modtime.analysis.selection import in_phase, selected_rows
from tb_modtime.analysis.subject import SelectedCalls
from tb_modtime.attribute.critical.graph import Pieces
from tb_modtime.attribute.events import Events
from tb_modtime.attribute.job.work import WorkPieces
from tb_modtime.attribute.owners.ranges import OpenRange
from tb_modtime.errors import ModtimeError
from tb_modtime.model.rows import Rows
from tb_modtime.model.selection import Selection
from tb_modtime.trace.columns import Mask


class NeedsTraceError(Exception):
    """The question is to be asked again, of the rank's trace."""


@dataclass(frozen=True)
class SelectedWork:
    """In every step, as a change to the code would have it.

    A rank may lack the selected modules or range, and then has no selected work.
    """

    pieces: Pieces | WorkPieces
    rows: Rows
    range_names: list[str]
    has_device: bool
    selection: Selection
    events: Events | None = None

    @classmethod
    def of_trace(cls, events: Events, selection: Selection) -> "SelectedWork":
        pieces, summary = events.attribution.graph.pieces, events.summary
        return cls(pieces, summary.rows, summary.ranges, summary.has_device, selection, events)

    @cached_property
    def has_row(self) -> Mask:
        has_row = np.full(len(self.rows), not self.selection.modules)
        with suppress(ModtimeError):
            return selected_rows(self.rows, self.selection.modules)
        for name in self.selection.modules:
            with suppress(ModtimeError):
                has_row |= selected_rows(self.rows, (name,))
        return has_row

    @cached_property
    def is_selected(self) -> Mask:
        """For each piece."""
        owner, range_name = self.rows.owner[self.pieces.row], self.selection.range
        is_selected = self.has_row[owner] & in_phase(owner, self.pieces.phase, self.selection.phase)
        if range_name:
            is_selected &= range_name in self.range_names and self.in_range(range_name)
        return is_selected

    def in_range(self, name: str) -> Mask:
        events = self.trace()
        position = events.attribution.graph.pieces.position
        return OpenRange(events.trace, events.attribution, name).contains(position)

    def calls(self) -> SelectedCalls:
        return SelectedCalls(self.trace(), self.selection)

    def trace(self) -> Events:
        if self.events is None:
            raise NeedsTraceError
        return self.events
