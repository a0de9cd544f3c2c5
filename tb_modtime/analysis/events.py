"""A trace with everything that attribution knows about each of its calls."""

from dataclasses import replace
from functools import cached_property

import msgspec
import numpy as np

from tb_modtime.analysis.operator_sums import sum_operators
from tb_modtime.analysis.selection import Selected, Selection
from tb_modtime.analysis.summary import Summary, summarize
from tb_modtime.attribute.attribution import attribute
from tb_modtime.attribute.blocks import find_blocks
from tb_modtime.attribute.calls import Kind, build_calls
from tb_modtime.attribute.intervals import Cover, Nesting, take
from tb_modtime.attribute.sites import find_sites
from tb_modtime.trace.columns import MISSING, Ints, Mask, Role, Trace
from tb_modtime.trace.dialects import listed_name

STEP_NAME = "ProfilerStep*"  # as torch's tables call all of them


class Events:
    """Made once per trace, and then only read, so threads can share it."""

    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        self.attribution = attribute(trace)
        self.blocks = find_blocks(trace, self.attribution)
        self.summary = summarize(trace, self.attribution, self.blocks)
        self.calls = build_calls(trace, self.attribution)

        # The trace keeps a name once for each category. Here equal text has one number.
        numbers = {STEP_NAME: 0}
        number_of = [numbers.setdefault(listed_name(name), len(numbers)) for name in trace.names]
        self.names = list(numbers)
        self.name: Ints = np.array(number_of, np.int64)[trace.spans.name[self.calls.span]]
        self.role = trace.spans.role[self.calls.span]
        self.name[self.role == Role.STEP] = 0

    def selected(self, selection: Selection) -> Selected:
        """A tuple of steps may come from the summary, and so have more than a cut-off trace."""
        if isinstance(selection.steps, tuple):
            present = set(selection.steps).intersection(step.number for step in self.summary.steps)
            selection = replace(selection, steps=tuple(present) or selection.steps)
        return Selected(self.summary, selection)

    def select(self, selection: Selection) -> tuple[Selected, Mask]:
        """Also which of the calls it holds."""
        selected, calls = self.selected(selection), self.calls
        return selected, selected.holds(calls.owner, calls.phase, calls.step)

    def start_ns(self, rows: Ints | Mask) -> Ints:
        return self.trace.spans.start_ns[self.calls.span[rows]]

    def end_ns(self, rows: Ints | Mask) -> Ints:
        return self.trace.spans.end_ns[self.calls.span[rows]]

    def detail(self, rows: Ints) -> Ints:
        return self.trace.spans.detail[self.calls.span[rows]].astype(np.int64)

    def first_with_tensor(self, rows: Ints) -> Ints:
        """For each call, the first at or below it with a tensor's shape, or MISSING."""
        has_tensor = np.array([any(it.shapes or ()) for it in self.trace.details])
        shaped = np.flatnonzero(has_tensor[self.trace.spans.detail[self.calls.span]])
        found = np.append(shaped, len(self.name))[np.searchsorted(shaped, rows)]
        return np.where(found < self.calls.end[rows], found, MISSING)

    def calls_at(self, position: Ints) -> Ints:
        """The innermost call at each position on a host thread, or MISSING."""
        rows, nesting = self._host_nesting
        return take(rows, nesting.innermost(position))

    @cached_property
    def _host_nesting(self) -> tuple[Ints, Nesting]:
        rows, axis = np.flatnonzero(~self.calls.is_device), self.attribution.axis
        nesting = Nesting(axis.start[self.calls.span[rows]], axis.end[self.calls.span[rows]])
        return rows[nesting.order], nesting

    @cached_property
    def working_threads(self) -> Ints:
        """The host threads with operators or module calls, those that run backward last."""
        spans, rows = self.trace.spans, np.isin(self.calls.kind, (Kind.OPERATOR, Kind.MODULE))
        threads = np.unique(spans.thread[self.calls.span[rows]])
        runs_backward = np.isin(threads, spans.thread[spans.with_role(Role.NODE)])
        return threads[np.argsort(runs_backward, kind="stable")]

    @cached_property
    def summary_with_operators(self) -> Summary:
        sums = sum_operators(self.trace, self.calls, self.attribution.idle_steps)
        return msgspec.structs.replace(self.summary, operators=sums)

    @cached_property
    def sites(self) -> tuple[list[str], Ints]:
        return find_sites(self.trace, self.attribution, self.calls)

    @cached_property
    def device_busy(self) -> Cover:
        return Cover(self.start_ns(self.calls.is_device), self.end_ns(self.calls.is_device))

    @cached_property
    def shapes(self) -> tuple[list[list[object]], Ints]:
        """The distinct lists of input shapes, and each detail's index into them or MISSING."""
        numbers: dict[str, int] = {}
        distinct: list[list[object]] = []
        index = np.full(len(self.trace.details), MISSING, np.int64)
        for at, detail in enumerate(self.trace.details):
            if detail.shapes is not None:
                index[at] = numbers.setdefault(repr(detail.shapes), len(numbers))
                if len(numbers) > len(distinct):
                    distinct.append(detail.shapes)
        return distinct, index
