"""The profiler's steps, as windows of time that all threads share."""

from dataclasses import dataclass

import numpy as np

from tb_modtime.attribute.owners.modules import module_spans
from tb_modtime.trace.columns import Category, Ints, Mask, Role, Trace


@dataclass(frozen=True)
class Steps:
    """At least one window. Windows are sorted and do not overlap."""

    numbers: Ints  # the N of each ProfilerStep#N, ascending
    marked: bool  # False when the trace has no ProfilerStep and counts as one step
    window_step: Ints  # index into `numbers`
    start_ns: Ints
    end_ns: Ints
    thread: int  # that marks the steps; without marks, the host thread with the most spans

    def nearest(self, time_ns: Ints) -> Ints:
        """The step that began last before each instant, or else the first."""
        return self.window_step[self.window(time_ns)]

    def contains(self, time_ns: Ints) -> Mask:
        window = self.window(time_ns)
        return (self.start_ns[window] <= time_ns) & (time_ns < self.end_ns[window])

    def wall_ns(self) -> Ints:
        return self.per_step(self.end_ns - self.start_ns)

    def window(self, time_ns: Ints) -> Ints:
        """The window that began last before each instant, or else the first."""
        return np.maximum(np.searchsorted(self.start_ns, time_ns, "right") - 1, 0)

    def with_work(self, window: Ints, start_ns: Ints, end_ns: Ints) -> tuple[Ints, Ints]:
        """The start and end of each window, widened to hold the work that it launched.

        A window still begins no sooner than the one before it ends.
        """
        opens, closes = self.start_ns.copy(), self.end_ns.copy()
        np.minimum.at(opens, window, start_ns)
        np.maximum.at(closes, window, end_ns)
        closes = np.maximum.accumulate(closes)
        opens = np.minimum.accumulate(opens[::-1])[::-1]
        return np.maximum(opens, np.append(0, closes[:-1])), closes

    def per_step(self, per_window: Ints) -> Ints:
        return np.bincount(self.window_step, per_window).astype(np.int64)


def find_steps(trace: Trace) -> Steps:
    spans = trace.spans
    marks = spans.with_role(Role.STEP)
    if not len(marks):
        # Python frames count only as module calls, so that with_stack does not move the window.
        host = ~np.isin(spans.category, (Category.DEVICE, Category.PYTHON))
        host[module_spans(trace)] = True
        end_ns = spans.end_ns[host].max(initial=0)
        start_ns = spans.start_ns[host].min(initial=end_ns)
        zero = np.zeros(1, np.int64)
        thread = int(np.bincount(spans.thread[host], minlength=1).argmax())
        return Steps(zero, False, zero, np.array([start_ns]), np.array([end_ns]), thread)

    marks = marks[np.argsort(spans.start_ns[marks], kind="stable")]
    written = [int(trace.names[name].rpartition("#")[2]) for name in spans.name[marks]]
    numbers, window_step = np.unique(np.array(written, np.int64), return_inverse=True)
    starts = spans.start_ns[marks]
    ends = np.minimum(spans.end_ns[marks], np.append(starts[1:], trace.duration_ns))
    return Steps(numbers, True, window_step, starts, ends, int(spans.thread[marks[0]]))
