"""What a view of one recording is computed from: its summary and, on demand, its trace."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cached_property

from tb_modtime.analysis.selection import Selected
from tb_modtime.attribute.calls.tree import Calls
from tb_modtime.attribute.events import Events
from tb_modtime.errors import ModtimeError, readable
from tb_modtime.model.selection import Selection
from tb_modtime.model.summary import Summary
from tb_modtime.trace.columns import Ints, Mask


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


class Recorded:
    """One recording, for the length of one question. It tries to open the trace only once."""

    def __init__(
        self, summary: Summary, open_events: Callable[[], Events], version: str = ""
    ) -> None:
        self.summary = summary
        self.version = version  # of the files as they were read
        self._open_events = open_events
        self._outcome: Events | ModtimeError | None = None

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

    def summary_with_operators(self, range_name: str | None) -> Summary:
        """Takes them from the trace if the summary has none. Without a trace it stays as it is."""
        if range_name:
            return self.events.in_range(range_name).summary
        if self.summary.operators is None:
            with suppress(NoTraceError):
                return self.events.summary_with_operators
        return self.summary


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

    def __init__(self, recorded: Recorded, selection: Selection) -> None:
        self.recorded = recorded
        self.selected = Selected(recorded.summary, selection)
        if selection.range:
            self.selected = self.in_trace().selected

    def in_trace(self) -> SelectedCalls:
        """Raises NoTraceError. A trace that was cut off may have fewer steps than its summary."""
        events, selection = self.recorded.events, self.selected.selection
        if selection.steps is not None:
            wanted = self.selected.step_numbers
            present = set(wanted).intersection(step.number for step in events.summary.steps)
            selection = replace(selection, steps=sorted(present) or wanted)
        return SelectedCalls(events, selection)
