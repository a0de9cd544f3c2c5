"""Gathers batches of decoded events into the columns of a trace."""

from array import array
from collections.abc import Iterable
from itertools import islice
from operator import attrgetter
from typing import Any

import numpy as np

from tb_modtime.trace import dialects
from tb_modtime.trace.columns import MISSING, Category, Codes, Flows, Ints, Mask, Role, Spans, Trace
from tb_modtime.trace.details import detail_text, parse_detail
from tb_modtime.trace.events import NO_ARGUMENTS, Arguments, Event
from tb_modtime.trace.formulas import CONVOLUTIONS, FORMULAS
from tb_modtime.trace.memory import MEMORY_EVENT, MemoryRows
from tb_modtime.trace.metadata import Metadata
from tb_modtime.trace.notes import Note, counted
from tb_modtime.trace.source import UnreadableError
from tb_modtime.trace.times import (
    HOUR_NS,
    Floats,
    append_numbers,
    in_range,
    to_nanoseconds,
    with_real_times,
)

_FLOW_CATEGORIES = ("fwdbwd", "forward_backward")
_SITE_OF = attrgetter("cat", "name", "pid", "tid")  # one look-up for all that repeats


class _Numbering(dict[Any, int]):
    """Numbers keys in the order they are first looked up."""

    def __missing__(self, key: object) -> int:
        number = self[key] = len(self)
        return number

    def column(self, keys: Iterable[object]) -> Ints:
        return np.fromiter(map(self.__getitem__, keys), np.int64)


class TraceBuilder:
    """Does as little as it can for each event, and leaves all arithmetic to `finish`."""

    def __init__(self, batches: Iterable[list[Event]], *, for_summary_only: bool = False) -> None:
        """`for_summary_only` leaves out the details that a summary does not need."""
        self._for_summary_only = for_summary_only
        self._summarized_names = set(FORMULAS)  # collectives join as they turn up
        self._sites = _Numbering()
        self._details = _Numbering({detail_text(NO_ARGUMENTS, False): 0})
        self._unnumbered: list[int] = []  # sites of modules whose name lacks the instance's number
        # Arrays grow in place, so no column is ever held twice.
        self._site = array("q")
        self._detail = array("i")
        self._numbers: dict[str, array[float]] = {}
        self._flow_starts: dict[object, object] = {}  # by id: the thread
        self._flow_ends: dict[object, tuple[object, float]] = {}  # by id: the thread and the time
        self._memory = MemoryRows()
        self._has_memory_spans = False  # as torch's Python exporter writes them
        self.has_events = False
        for events in batches:
            self.has_events = self.has_events or any(event.ph for event in events)
            spans = [event for event in events if event.ph == "X"]
            others = (
                [event for event in events if event.ph != "X"] if len(spans) < len(events) else []
            )
            self._add_flows([event for event in others if event.cat in _FLOW_CATEGORIES])
            self._add_spans(spans)
            others = events if self._has_memory_spans else others
            self._memory.add([event for event in others if event.name == MEMORY_EVENT])

    def extend(self, other: "TraceBuilder") -> None:
        """Takes over the events of the next stretch of the file, and uses `other` up."""
        self._site.frombytes(self._sites.column(other._sites)[other._site].tobytes())
        details = self._details.column(other._details).astype(np.int32)
        self._detail.frombytes(details[other._detail].tobytes())
        for field, column in self._numbers.items():
            column.extend(other._numbers.pop(field))
        self._memory.extend(other._memory)
        self._flow_starts |= other._flow_starts
        self._flow_ends |= other._flow_ends
        self.has_events = self.has_events or other.has_events

    def _add_spans(self, spans: list[Event]) -> None:
        self._site.fromlist(self._site_numbers(spans))
        arguments = [span.args or NO_ARGUMENTS for span in spans]
        self._detail.fromlist(self._detail_numbers(spans, arguments))
        batch: dict[str, list[Any]] = {
            "start_us": [span.ts for span in spans],
            "duration_us": [span.dur for span in spans],
            "sequence": [each.sequence for each in arguments],
            "forward_thread": [each.forward_thread for each in arguments],
            "correlation": [each.correlation for each in arguments],
        }
        for field, values in batch.items():
            append_numbers(self._numbers.setdefault(field, array("d")), values, MISSING)

    def _detail_numbers(self, spans: list[Event], arguments: list[Arguments]) -> list[int]:
        if self._for_summary_only:
            described = [at for at, span in enumerate(spans) if span.name in self._summarized_names]
        else:
            described = [
                at
                for at, it in enumerate(arguments)
                if not (
                    it.dims is it.grid is it.stack is it.early_dims is it.elements
                )  # all are absent
            ]
        numbers = [0] * len(spans)
        for at in described:
            numbers[at] = self._details[detail_text(arguments[at], spans[at].name in CONVOLUTIONS)]
        return numbers

    def _site_numbers(self, spans: list[Event]) -> list[int]:
        sites, known = self._sites, len(self._sites)
        numbers = list(map(sites.__getitem__, map(_SITE_OF, spans)))
        for site in islice(reversed(sites), len(sites) - known):
            self._has_memory_spans |= site[1] == MEMORY_EVENT
            if self._for_summary_only and dialects.is_collective(site[1] or ""):
                self._summarized_names.add(site[1])
            if dialects.is_unnumbered_module(site[1] or ""):
                self._unnumbered.append(sites[site])
        for index in np.flatnonzero(np.isin(numbers, self._unnumbered)) if self._unnumbered else ():
            span = spans[index]
            if span.args and span.args.module_id is not None:
                name = f"{span.name}_{span.args.module_id:.0f}"
                numbers[index] = sites[span.cat, name, span.pid, span.tid]
        return numbers

    def _add_flows(self, flows: list[Event]) -> None:
        for flow in flows:
            if flow.ph == "s":
                self._flow_starts[flow.id] = (flow.pid, flow.tid)
            elif flow.ts is not None:
                self._flow_ends[flow.id] = ((flow.pid, flow.tid), flow.ts)

    def finish(self, metadata: Metadata, notes: Iterable[Note]) -> Trace:
        """Uses the builder up."""
        labels, threads = _Numbering(), _Numbering()
        name_of_site = labels.column(site[:2] for site in self._sites)
        thread_of_site = threads.column(site[2:] for site in self._sites)
        names = tuple(name or "" for _, name in labels)
        categories = np.array(
            [dialects.category_of(written or "") for written, _ in labels], np.int8
        )
        roles = np.array([dialects.role_of(it or "", name or "") for it, name in labels], np.int8)
        legacy = np.array([dialects.is_legacy_device_row(pid) for pid, _ in threads], bool)
        is_wanted_site = (categories[name_of_site] != Category.IGNORED) & ~legacy[thread_of_site]

        site, self._site = np.frombuffer(self._site, np.int64), array("q")
        wanted = is_wanted_site[site]
        start_ns, end_ns = (
            to_nanoseconds(self._take("start_us")),
            to_nanoseconds(self._take("duration_us")),
        )
        keep = with_real_times(wanted, start_ns, end_ns)
        site = site[keep]
        start_ns = start_ns[keep]
        end_ns = end_ns[keep]
        end_ns += start_ns
        is_timed = _sets_the_clock(categories, roles)[name_of_site][site]
        origin_ns = int(
            start_ns.min(where=is_timed | ~is_timed.any(), initial=end_ns.max(initial=0))
        )
        for column in (start_ns, end_ns):
            column -= origin_ns
            np.maximum(column, 0, out=column)
        total_ns = int(end_ns.max(initial=0))
        if (total_ns + 1) * max(len(threads), 512) >= 1 << 62:
            raise UnreadableError(f"its timestamps lie {total_ns // HOUR_NS:,} hours apart")

        sequence, forward_thread, correlation = (
            in_range(self._take(field)[keep], 2.0**63).astype(np.int64)
            for field in ("sequence", "forward_thread", "correlation")
        )
        name = name_of_site[site]
        category = categories[name]
        role = dialects.with_unwrapped_nodes(roles[name], category, name, forward_thread, names)
        untimed = int(np.count_nonzero(wanted & ~keep))
        memory, memory_devices, memory_notes = self._memory.finish(threads, origin_ns, total_ns)
        spans = Spans(
            name,
            category,
            role,
            thread_of_site[site],
            start_ns,
            end_ns,
            sequence,
            forward_thread,
            correlation,
            np.frombuffer(self._detail, np.int32)[keep],
        )
        return Trace(
            memory=memory,
            memory_devices=memory_devices,
            names=names,
            details=tuple(map(parse_detail, self._details)),
            threads=tuple((str(pid), str(tid)) for pid, tid in threads),
            spans=dialects.with_numbered_nodes(spans, names),
            flows=self._flows(threads, origin_ns, total_ns),
            duration_ns=total_ns,
            environment=metadata.environment,
            module_table=metadata.module_table,
            notes=(
                *notes,
                *metadata.notes,
                *memory_notes,
                *_notes(untimed, {written for written, _ in labels}),
            ),
        )

    def _take(self, field: str) -> Floats:
        return np.frombuffer(self._numbers.pop(field), np.float64)

    def _flows(self, threads: dict[object, int], origin_ns: int, total_ns: int) -> Flows:
        arrows = [
            (threads[self._flow_starts[flow]], threads[thread], time_us)
            for flow, (thread, time_us) in self._flow_ends.items()
            if thread in threads and self._flow_starts.get(flow) in threads
        ]
        forward, backward, times_us = np.array(arrows, np.float64).reshape(-1, 3).T
        backward_ns = to_nanoseconds(times_us) - origin_ns
        keep = (backward_ns >= 0) & (backward_ns <= total_ns)
        return Flows(
            forward[keep].astype(np.int64), backward[keep].astype(np.int64), backward_ns[keep]
        )


def _sets_the_clock(category: Codes, role: Codes) -> Mask:
    """Time counts from the first of these. Python frames that began earlier are cut to it.

    So a trace has the same times whether or not its frames were read.
    """
    names_modules = (role == Role.PYTHON_MODULE) & (Role.MARKER not in role)
    is_timed: Mask = (category != Category.PYTHON) | names_modules
    return is_timed


def _notes(untimed: int, categories: set[str | None]) -> Iterable[Note]:
    if untimed:
        events = counted(untimed, "event")
        yield Note("untimed_events", f"Left out {events} with a missing or impossible time.")
    if categories.intersection(dialects.UNCOUNTED_DEVICE_CATEGORIES):
        message = "MTIA's device events are not counted. Device time covers CUDA, ROCm and XPU."
        yield Note("unsupported_device", message)
