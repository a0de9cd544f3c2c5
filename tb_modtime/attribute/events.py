"""A trace with everything that attribution knows about each of its calls."""

import threading
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple

import msgspec
import numpy as np

from tb_modtime.attribute.attribution import Attribution, attribute
from tb_modtime.attribute.calls.counting import has_shapes
from tb_modtime.attribute.calls.loads import Operators, find_operators
from tb_modtime.attribute.calls.sites import find_sites
from tb_modtime.attribute.calls.tree import CallKind, Calls, build_calls
from tb_modtime.attribute.correction.retiming import without_cost
from tb_modtime.attribute.cuda_graphs.captures import CaptureFile
from tb_modtime.attribute.memory.blocks import Blocks, find_blocks
from tb_modtime.attribute.owners.ranges import OpenRange
from tb_modtime.attribute.summarize.operators import sum_operators
from tb_modtime.attribute.summarize.summary import summary_of, timed_figures
from tb_modtime.attribute.time.intervals import Cover, Nesting, everywhere
from tb_modtime.model.arrays import take
from tb_modtime.model.summary import RangeSummary, Summary
from tb_modtime.notes.note import Note
from tb_modtime.trace.columns import MISSING, Codes, Ints, Mask, Role, Trace
from tb_modtime.trace.dialects import listed_name
from tb_modtime.trace.numbering import Numbering

STEP_NAME = "ProfilerStep*"  # as torch's tables call all of them


_RANGES_TO_REMEMBER = 8


class InRange(NamedTuple):
    """What one range holds."""

    summary: Summary
    has_call: Mask
    contains: Callable[[Ints], Mask]  # of positions on the axis


def events_of(trace: Trace, capture_files: Sequence[CaptureFile] = ()) -> "Events":
    """Without the recording's cost, where that is known."""
    recorded = Events(trace, attribute(trace, capture_files))
    if trace.costs is None:
        return recorded
    return Events(*without_cost(trace, recorded.attribution, trace.costs), recorded)


class Events:
    """Made once per trace. Threads can share it."""

    def __init__(
        self, trace: Trace, attribution: Attribution, recorded: "Events | None" = None
    ) -> None:
        """With `recorded`, these are the same events with the recording's cost taken off."""
        self.trace, self.attribution, self._recorded = trace, attribution, recorded
        figures = timed_figures(trace, attribution, self._counted_operators)
        if recorded is None:
            self.summary = summary_of(trace, attribution, self.blocks, figures)
        else:
            self.summary = recorded.summary.corrected_to(figures)
            recorded.summary = self.summary.as_recorded()

        # The trace keeps a name once for each category. Here equal text has one number.
        numbers = Numbering({STEP_NAME: 0})
        self._number_of_name = numbers.column(map(listed_name, trace.names))
        self.names: list[str] = list(numbers)
        self._ranges: dict[str, InRange] = {}
        self._lock = threading.Lock()

    def as_recorded(self) -> "Events":
        return self._recorded or self

    def add_notes(self, *notes: Note) -> None:
        """Only before it is shared."""
        for events in {self, self.as_recorded()}:
            events.summary = events.summary.with_notes(*notes)

    @cached_property
    def blocks(self) -> dict[str, Blocks]:
        return find_blocks(self.trace, self.attribution)

    @cached_property
    def calls(self) -> Calls:
        """They take longer than all the rest, and a what-if does without them."""
        return build_calls(self.trace, self.attribution)

    @cached_property
    def operators(self) -> Operators:
        if self._recorded:
            return self._recorded.operators.on_axis(self.attribution.axis)
        return find_operators(self.trace, self.attribution)

    @property
    def _counted_operators(self) -> Operators | None:
        return self.operators if has_shapes(self.trace) else None

    @cached_property
    def name(self) -> Ints:
        """For each call, an index into `names`."""
        name = self._number_of_name[self.trace.spans.name[self.calls.span]]
        return np.where(self.role == Role.STEP, 0, name)

    @cached_property
    def role(self) -> Codes:
        return self.trace.spans.role[self.calls.span]

    def start_ns(self, calls: Ints | Mask) -> Ints:
        return self.trace.spans.start_ns[self.calls.span[calls]]

    def end_ns(self, calls: Ints | Mask) -> Ints:
        return self.trace.spans.end_ns[self.calls.span[calls]]

    def detail(self, calls: Ints) -> Ints:
        return self.trace.spans.detail[self.calls.span[calls]].astype(np.int64)

    def in_range(self, name: str) -> InRange:
        """The last few are remembered, as each takes a pass over the trace."""
        with self._lock:
            if name not in self._ranges:
                if len(self._ranges) == _RANGES_TO_REMEMBER:
                    del self._ranges[next(iter(self._ranges))]
                self._ranges[name] = self._narrow_to(OpenRange(self.trace, self.attribution, name))
            return self._ranges[name]

    def _narrow_to(self, open_range: OpenRange) -> InRange:
        is_kept = open_range.contains
        figures = timed_figures(self.trace, self.attribution, self._counted_operators, is_kept)
        fields = msgspec.structs.asdict(
            summary_of(self.trace, self.attribution, self.blocks, figures, is_kept)
        )
        fields["operators"] = sum_operators(self.trace, self.calls, self.attribution, is_kept)
        fields["notes"], fields["cost_ns"] = self.summary.notes, self.summary.cost_ns
        summary = RangeSummary(**fields, whole=self.summary)
        return InRange(summary, is_kept(self.calls.position), is_kept)

    def name_of(self, call: int) -> str:
        return self.names[int(self.name[call])]

    def time_range_us(self, call: int) -> tuple[float, float]:
        """As recorded, which is how the timeline shows it."""
        spans, span = self.as_recorded().trace.spans, self.calls.span[call]
        return int(spans.start_ns[span]) / 1000, int(spans.end_ns[span]) / 1000

    def first_with_tensor(self, calls: Ints) -> Ints:
        """For each call, the first at or below it with a tensor's shape, or MISSING."""
        has_tensor = np.array([any(detail.shapes or ()) for detail in self.trace.details])
        shaped = np.flatnonzero(has_tensor[self.trace.spans.detail[self.calls.span]])
        found = np.append(shaped, len(self.name))[np.searchsorted(shaped, calls)]
        return np.where(found < self.calls.end[calls], found, MISSING)

    def calls_at(self, position: Ints) -> Ints:
        """The innermost call at each position on a host thread, or MISSING."""
        calls, nesting = self._host_nesting
        return take(calls, nesting.innermost(position))

    @cached_property
    def _host_nesting(self) -> tuple[Ints, Nesting]:
        calls, axis = np.flatnonzero(~self.calls.is_device), self.attribution.axis
        nesting = Nesting(axis.start[self.calls.span[calls]], axis.end[self.calls.span[calls]])
        return calls[nesting.order], nesting

    @cached_property
    def working_threads(self) -> Ints:
        """The host threads with operators or module calls, those that run backward last."""
        spans = self.trace.spans
        is_work = np.isin(self.calls.kind, (CallKind.OPERATOR, CallKind.MODULE))
        threads = np.unique(spans.thread[self.calls.span[is_work]])
        runs_backward = np.isin(threads, spans.thread[spans.with_role(Role.NODE)])
        return threads[np.argsort(runs_backward, kind="stable")]

    @cached_property
    def summary_with_operators(self) -> Summary:
        sums = sum_operators(self.trace, self.calls, self.attribution, everywhere)
        return msgspec.structs.replace(self.summary, operators=sums)

    @cached_property
    def sites(self) -> tuple[list[str], Ints]:
        return find_sites(self.trace, self.attribution, self.calls)

    def device_idle_ns(self, during: Cover) -> int:
        """For how long no device event ran in these times."""
        busy_ns = self.device_busy.overlap(during.start, during.end)
        return int((during.end - during.start - busy_ns).sum())

    @cached_property
    def device_busy(self) -> Cover:
        return Cover(self.start_ns(self.calls.is_device), self.end_ns(self.calls.is_device))

    @cached_property
    def shapes(self) -> tuple[list[list[object]], Ints]:
        """The distinct lists of input shapes, and each detail's index into them or MISSING."""
        numbers = Numbering()
        distinct: list[list[object]] = []
        index = np.full(len(self.trace.details), MISSING, np.int64)
        for number, detail in enumerate(self.trace.details):
            if detail.shapes is not None:
                index[number] = numbers[repr(detail.shapes)]
                if len(numbers) > len(distinct):
                    distinct.append(detail.shapes)
        return distinct, index
