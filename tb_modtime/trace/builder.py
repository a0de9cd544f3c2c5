"""Gathers batches of decoded events into the columns of a trace."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import islice
from operator import attrgetter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tb_modtime.trace import dialects
from tb_modtime.trace.columns import MISSING, Category, Flows, Ints, Mask, Spans, Trace
from tb_modtime.trace.events import NO_ARGUMENTS, Event
from tb_modtime.trace.metadata import Metadata
from tb_modtime.trace.notes import Note, counted
from tb_modtime.trace.source import UnreadableError

_FLOW_CATEGORIES = ("fwdbwd", "forward_backward")
_LATEST_US = 4e15  # the year 2096; a start and a duration below it add up within int64
_HOUR_NS = 3600 * 10**9


class _Numbering(dict[Any, int]):
    """Numbers keys in the order they are first looked up."""

    def __missing__(self, key: object) -> int:
        number = self[key] = len(self)
        return number

    def column(self, keys: Iterable[object]) -> Ints:
        return np.fromiter(map(self.__getitem__, keys), np.int64)


class TraceBuilder:
    def __init__(self, batches: Iterable[list[Event]]) -> None:
        self._names = _Numbering()  # of (cat, name)
        self._threads = _Numbering()  # of (pid, tid)
        self._unnumbered: list[int] = []  # module names that need their instance's number
        # A bytearray grows in place, so no column is ever held twice.
        self._columns: defaultdict[str, bytearray] = defaultdict(bytearray)
        self._flow_starts: dict[object, int] = {}
        self._flow_ends: dict[object, tuple[int, float]] = {}
        self.has_events = False
        for events in batches:
            self._add(events)

    def extend(self, other: "TraceBuilder") -> None:
        """Takes over the events of the next stretch of the file, and uses `other` up."""
        numbers = {
            "name": self._names.column(other._names),
            "thread": self._threads.column(other._threads),
        }
        for field in list(other._columns):
            column = other._column(field)
            self._columns[field] += (numbers[field][column] if field in numbers else column).data
        thread = numbers["thread"].tolist()
        self._flow_starts |= {flow: thread[it] for flow, it in other._flow_starts.items()}
        self._flow_ends |= {flow: (thread[it], at) for flow, (it, at) in other._flow_ends.items()}
        self.has_events = self.has_events or other.has_events

    def _add(self, events: list[Event]) -> None:
        self.has_events = self.has_events or any(event.ph for event in events)
        spans = [event for event in events if event.ph == "X"]
        arguments = [span.args or NO_ARGUMENTS for span in spans]
        threads = self._threads
        batch = {
            "name": self._name_column(spans),
            "thread": threads.column(map(attrgetter("pid", "tid"), spans)),
            "start_ns": _nanoseconds([span.ts for span in spans]),
            "duration_ns": _nanoseconds([span.dur for span in spans]),
            "sequence": _integers([each.sequence for each in arguments]),
            "forward_thread": _integers([each.forward_thread for each in arguments]),
            "correlation": _integers([each.correlation for each in arguments]),
        }
        for field, column in batch.items():
            self._columns[field] += column.data
        if len(spans) < len(events):
            for flow in [event for event in events if event.cat in _FLOW_CATEGORIES]:
                if flow.ph == "s":
                    self._flow_starts[flow.id] = threads[flow.pid, flow.tid]
                elif flow.ts is not None:
                    self._flow_ends[flow.id] = (threads[flow.pid, flow.tid], flow.ts)

    def _name_column(self, spans: list[Event]) -> Ints:
        names, known = self._names, len(self._names)
        column = names.column(map(attrgetter("cat", "name"), spans))
        for key in islice(reversed(names), len(names) - known):
            if dialects.is_unnumbered_module(key[1] or ""):
                self._unnumbered.append(names[key])
        if self._unnumbered:
            for index in np.flatnonzero(np.isin(column, self._unnumbered)):
                span = spans[index]
                if span.args and span.args.module_id is not None:
                    column[index] = names[span.cat, f"{span.name}_{span.args.module_id:.0f}"]
        return column

    def finish(self, metadata: Metadata, notes: Iterable[Note]) -> Trace:
        names = tuple(name or "" for _, name in self._names)
        categories = [dialects.category_of(written or "") for written, _ in self._names]
        roles = list(map(dialects.role_of, categories, names))
        legacy_rows = np.array([dialects.is_legacy_device_row(pid) for pid, _ in self._threads])

        name, thread = self._column("name"), self._column("thread")
        category = np.array(categories, np.int8)[name]
        wanted = (category != Category.IGNORED) & ~legacy_rows.astype(bool)[thread]
        start_ns, duration_ns = self._column("start_ns"), self._column("duration_ns")
        keep = _with_real_times(wanted, start_ns, duration_ns)
        untimed = int(np.count_nonzero(wanted & ~keep))

        name, category, thread = name[keep], category[keep], thread[keep]
        start_ns, duration_ns = start_ns[keep], duration_ns[keep]
        origin_ns = int(start_ns.min()) if len(start_ns) else 0
        start_ns -= origin_ns
        end_ns = np.add(start_ns, duration_ns, out=duration_ns)
        total_ns = int(end_ns.max(initial=0))
        if (total_ns + 1) * max(len(self._threads), 512) >= 1 << 62:
            raise UnreadableError(f"its timestamps lie {total_ns // _HOUR_NS:,} hours apart")

        forward_thread = self._column("forward_thread")[keep]
        role = np.array(roles, np.int8)[name]
        spans = Spans(
            name=name,
            category=category,
            role=dialects.with_unwrapped_nodes(role, category, name, forward_thread, names),
            thread=thread,
            start_ns=start_ns,
            end_ns=end_ns,
            sequence=self._column("sequence")[keep],
            forward_thread=forward_thread,
            correlation=self._column("correlation")[keep],
        )
        all_notes = [*notes, *metadata.notes]
        if untimed:
            message = f"Left out {counted(untimed, 'event')} with a missing or impossible time."
            all_notes.append(Note("untimed_events", message))
        if any(written in dialects.UNCOUNTED_DEVICE_CATEGORIES for written, _ in self._names):
            message = "MTIA's device events are not counted. Device time covers CUDA, ROCm and XPU."
            all_notes.append(Note("unsupported_device", message))
        return Trace(
            names=names,
            spans=spans,
            flows=self._flows(origin_ns, total_ns),
            duration_ns=total_ns,
            environment=metadata.environment,
            module_table=metadata.module_table,
            notes=tuple(all_notes),
        )

    def _column(self, field: str) -> Ints:
        return np.frombuffer(self._columns.pop(field), np.int64)

    def _flows(self, origin_ns: int, total_ns: int) -> Flows:
        ids = [flow for flow in self._flow_ends if flow in self._flow_starts]
        ends = [self._flow_ends[flow] for flow in ids]
        backward_ns = _nanoseconds([time_us for _, time_us in ends]) - origin_ns
        keep = (backward_ns >= 0) & (backward_ns <= total_ns)
        return Flows(
            forward_thread=np.array([self._flow_starts[flow] for flow in ids], np.int64)[keep],
            backward_thread=np.array([thread for thread, _ in ends], np.int64)[keep],
            backward_ns=backward_ns[keep],
        )


def _with_real_times(wanted: Mask, start_ns: Ints, duration_ns: Ints) -> Mask:
    timed = wanted & (start_ns >= 0) & (duration_ns >= 0)
    # A start of zero is real in a trace whose clock starts near zero. Otherwise it means "unknown".
    later = start_ns[timed & (start_ns > 0)]
    if len(later) and later.min() > _HOUR_NS:
        timed &= start_ns > 0
    return timed


def _nanoseconds(microseconds: list[float | None]) -> Ints:
    """MISSING where absent or out of range."""
    values = _floats(microseconds, limit=_LATEST_US)
    # Scaled in two parts: a double cannot hold these values in nanoseconds.
    whole = np.floor(values)
    scaled = whole.astype(np.int64) * 1000 + np.rint((values - whole) * 1000).astype(np.int64)
    return np.maximum(scaled, MISSING)


def _integers(values: list[float | None]) -> Ints:
    return _floats(values, limit=2.0**63).astype(np.int64)


def _floats(values: list[float | None], limit: float) -> NDArray[np.float64]:
    floats = np.fromiter(values, np.float64, len(values))
    return np.where((floats >= 0) & (floats < limit), floats, MISSING)
