"""What a view of one recording is computed from.

A recording has three forms on its way to a view. The store finds its files, a `StoredRecording`.
Reading its summary makes it an `OpenRecording`. With a selection that is a view's `Subject`.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

import msgspec

from tb_modtime.analysis.selection import Selected
from tb_modtime.attribute.calls.tree import Calls
from tb_modtime.attribute.events import Events
from tb_modtime.errors import ModtimeError, readable
from tb_modtime.model.selection import Selection
from tb_modtime.model.summary import Summary
from tb_modtime.notes.ranks import range_of_one_rank
from tb_modtime.trace.columns import Ints, Mask

if TYPE_CHECKING:
    from tb_modtime.analysis.joined.whole import OpenJob


class NoTraceError(ModtimeError):
    """The trace is missing or cannot be read. The message already names the file."""


@contextmanager
def naming_errors(path: str) -> Iterator[None]:
    try:
        yield
    except NoTraceError:
        raise
    except ModtimeError as error:
        raise ModtimeError(f"{path}: {error}") from None


class OpenRecording:
    """A summary and, on demand, its trace. It lasts for one question, and tries the trace once."""

    def __init__(
        self,
        name: str,
        summary: Summary,
        open_events: Callable[[], Events],
        version: str = "",
        job: "OpenJob | None" = None,
    ) -> None:
        """With a `job`, it is of the rank that stands for that job, and so are the events."""
        self.name = name  # for messages and titles: its path, or its id in the tab
        self.summary = summary
        self.version = version  # as the server listed it when the question came
        self.job = job
        self._open_events = open_events
        self._outcome: Events | ModtimeError | None = None

    def as_recorded(self) -> "OpenRecording":
        """With the recording's cost left in its times."""
        summary = self.summary.as_recorded()
        return OpenRecording(
            self.name, summary, lambda: self.events.as_recorded(), self.version, self.job
        )

    def having(self, module: str | None) -> "OpenRecording":
        """For a job, that of a rank which has this module, such as one stage of a pipeline."""
        if (
            module
            and self.job
            and (rank := self.job.whole.rank_with(module)) != self.job.shown_rank
        ):
            return self.job.recording(rank)
        return self

    @property
    def was_trace_needed(self) -> bool:
        return self._outcome is not None

    @property
    def events(self) -> Events:
        if self._outcome is None:
            try:
                self._outcome = self._open_events()
            except ModtimeError as error:
                self._outcome = error
        if isinstance(self._outcome, ModtimeError):
            raise NoTraceError(readable(str(self._outcome)))
        return self._outcome

    def with_operators(self, range_name: str | None = None) -> "OpenRecording":
        """Its summary has the operators, unless that takes a trace that is missing.

        With a range, the summary holds only that range.
        """
        summary = self.summary
        if range_name:
            summary = self.events.in_range(range_name).summary
        elif summary.operators is None:
            with suppress(NoTraceError):
                with_operators = self.events.summary_with_operators
                if self.job:
                    with_operators = msgspec.structs.replace(
                        summary, operators=with_operators.operators
                    )
                summary = with_operators
        return OpenRecording(self.name, summary, lambda: self.events, self.version)


class SelectedCalls:
    """A selection, applied to the calls of a trace."""

    def __init__(self, events: Events, selection: Selection) -> None:
        self.events = events
        self._range = events.in_range(selection.range) if selection.range else None
        self.selected = Selected(self._range.summary if self._range else events.summary, selection)

    @property
    def calls(self) -> Calls:
        return self.events.calls

    @cached_property
    def is_selected(self) -> Mask:
        """For each call."""
        is_selected = self.selected.contains(self.calls.owner, self.calls.phase, self.calls.step)
        return is_selected & self._range.has_call if self._range else is_selected

    def contains(self, owner: Ints, phase: Ints, step: Ints, position: Ints) -> Mask:
        """For things other than calls. `position` is on the axis."""
        is_selected = self.selected.contains(owner, phase, step)
        return is_selected & self._range.contains(position) if self._range else is_selected


class Subject:
    """One recording, narrowed to a selection."""

    def __init__(
        self, recording: OpenRecording, selection: Selection, *, as_recorded: bool = False
    ) -> None:
        """`as_recorded` is for a view that shows no other times, whatever the user selects."""
        self._whole = recording
        is_as_recorded = as_recorded or selection.as_recorded
        self.recording = recording.as_recorded() if is_as_recorded else recording
        self.selected = Selected(self.recording.summary, selection)
        if selection.range:
            self.selected = self.in_trace().selected
            if job := recording.job:
                note = range_of_one_rank(job.whole.ranks.ranks[job.shown_rank])
                kept = [each for each in self.selected.summary.notes if each.code != "shown_rank"]
                summary = msgspec.structs.replace(self.selected.summary, notes=[note, *kept])
                self.selected = Selected(summary, self.selected.selection)

    @property
    def summary(self) -> Summary:
        """Of the selected range, or else of the whole recording."""
        return self.selected.summary

    def in_the_tree(self) -> Selected:
        """The same selection, with the times that the tree has for it."""
        return Subject(self._whole, self.selected.selection).selected

    def in_trace(self) -> SelectedCalls:
        """Raises NoTraceError. A trace that was cut off may have fewer steps than its summary."""
        events, selection = self.recording.events, self.selected.selection
        if selection.steps is not None:
            wanted = self.selected.step_numbers
            present = set(wanted).intersection(step.number for step in events.summary.steps)
            selection = replace(selection, steps=sorted(present) or wanted)
        return SelectedCalls(events, selection)
