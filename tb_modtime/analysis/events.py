"""A trace with everything that attribution knows about each of its calls."""

from functools import cached_property

import numpy as np

from tb_modtime.analysis.selection import Selected, Selection
from tb_modtime.analysis.summary import summarize
from tb_modtime.attribute.attribution import attribute
from tb_modtime.attribute.calls import build_calls
from tb_modtime.attribute.intervals import Cover
from tb_modtime.attribute.sites import find_sites
from tb_modtime.trace.columns import Ints, Mask, Role, Trace

STEP_NAME = "ProfilerStep*"  # as torch's tables call all of them


class Events:
    """Made once per trace, and then only read, so threads can share it."""

    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        self.attribution = attribute(trace)
        self.summary = summarize(trace, self.attribution)
        self.calls = build_calls(trace, self.attribution)

        # The trace keeps a name once for each category. Here equal text has one number.
        numbers = {STEP_NAME: 0}
        number_of = [numbers.setdefault(name, len(numbers)) for name in trace.names]
        self.names = list(numbers)
        self.name: Ints = np.array(number_of, np.int64)[trace.spans.name[self.calls.span]]
        self.role = trace.spans.role[self.calls.span]
        self.name[self.role == Role.STEP] = 0

    def select(self, selection: Selection) -> tuple[Selected, Mask]:
        """Also which of the calls it holds."""
        selected, calls = Selected(self.summary, selection), self.calls
        return selected, selected.holds(calls.owner, calls.phase, calls.step)

    def start_ns(self, rows: Ints | Mask) -> Ints:
        return self.trace.spans.start_ns[self.calls.span[rows]]

    def end_ns(self, rows: Ints | Mask) -> Ints:
        return self.trace.spans.end_ns[self.calls.span[rows]]

    def detail(self, rows: Ints) -> Ints:
        return self.trace.spans.detail[self.calls.span[rows]].astype(np.int64)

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
        index = np.full(len(self.trace.details), -1, np.int64)
        for at, detail in enumerate(self.trace.details):
            if detail.shapes is not None:
                index[at] = numbers.setdefault(repr(detail.shapes), len(numbers))
                if len(numbers) > len(distinct):
                    distinct.append(detail.shapes)
        return distinct, index
