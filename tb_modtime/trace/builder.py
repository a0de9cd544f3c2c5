"""Gathers batches of decoded events into the columns of a trace."""

from array import array
from collections.abc import Iterable
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tb_modtime.notes.note import Note
from tb_modtime.trace import dialects
from tb_modtime.trace.collective_kernels import is_collective_kernel
from tb_modtime.trace.columns import MISSING, Category, Codes, Mask, Role, Spans, Trace
from tb_modtime.trace.details import detail_text, parse_detail
from tb_modtime.trace.events import ABSENT, NO_ARGUMENTS, Arguments, Event
from tb_modtime.trace.flows import FLOW_CATEGORIES, FlowRows
from tb_modtime.trace.formulas import CONVOLUTIONS, FORMULAS
from tb_modtime.trace.memory import MEMORY_EVENT, MemoryRows
from tb_modtime.trace.metadata import Metadata
from tb_modtime.trace.numbering import Numbering
from tb_modtime.trace.own_work import without_own_work
from tb_modtime.trace.sampling import with_sampling
from tb_modtime.trace.source import UnreadableError
from tb_modtime.trace.syncs import SYNC_CATEGORY, Sync, sync_columns, syncs_among
from tb_modtime.trace.times import (
    HOUR_NS,
    Floats,
    append_numbers,
    in_range,
    to_nanoseconds,
    with_real_times,
)
from tb_modtime.wording import counted


class TraceBuilder:
    """Collects events with as little work for each as possible. `finish` does the arithmetic."""

    def __init__(self, batches: Iterable[list[Event]], *, for_summary_only: bool = False) -> None:
        """Reads all batches. `for_summary_only` leaves out details that a summary does not need."""
        self._for_summary_only = for_summary_only
        self._summarized_names = set(FORMULAS)  # collectives join as they turn up
        self._sites = Numbering()
        self._details = Numbering({detail_text(NO_ARGUMENTS, with_values=False): 0})
        self._unnumbered_sites: list[int] = []  # of modules whose name lacks the instance's number
        # Arrays grow in place, so no column is ever held twice.
        self._site_of_span = array("i")
        self._detail_of_span = array("i")
        self._numbers: dict[str, array[float]] = {}
        self._flows = FlowRows()
        self._memory = MemoryRows()
        self._has_memory_spans = False  # torch's Python exporter writes memory events as spans
        self._syncs: list[Sync] = []
        self._has_syncs = False
        self.has_events = False
        for events in batches:
            self._add_batch(events)

    def extend(self, other: "TraceBuilder") -> None:
        """Appends the events of the next stretch of the file. `other` is unusable afterwards."""
        sites = self._sites.column(other._sites).astype(np.int32)
        self._site_of_span.frombytes(sites[other._site_of_span].tobytes())
        details = self._details.column(other._details).astype(np.int32)
        self._detail_of_span.frombytes(details[other._detail_of_span].tobytes())
        for field, column in self._numbers.items():
            column.extend(other._numbers.pop(field))
        self._memory.extend(other._memory)
        self._syncs += other._syncs
        self._flows.extend(other._flows)
        self.has_events = self.has_events or other.has_events

    def _add_batch(self, events: list[Event]) -> None:
        self.has_events = self.has_events or any(event.ph for event in events)
        spans = [event for event in events if event.ph == "X"]
        non_spans = []
        if len(spans) < len(events):
            non_spans = [event for event in events if event.ph != "X"]
        self._flows.add([event for event in non_spans if event.cat in FLOW_CATEGORIES])
        self._add_spans(spans)
        if self._has_syncs:
            self._syncs += syncs_among(spans)
        candidates = events if self._has_memory_spans else non_spans
        self._memory.add([event for event in candidates if event.name == MEMORY_EVENT])

    def _add_spans(self, spans: list[Event]) -> None:
        append_numbers(self._site_of_span, self._site_numbers(spans), MISSING)
        arguments = [span.args or NO_ARGUMENTS for span in spans]
        self._detail_of_span.frombytes(self._detail_numbers(spans, arguments).tobytes())
        batch: dict[str, list[Any]] = {
            "start_us": [span.ts for span in spans],
            "duration_us": [span.dur for span in spans],
            "sequence": [args.sequence for args in arguments],
            "forward_thread": [args.forward_thread for args in arguments],
            "correlation": [args.correlation for args in arguments],
        }
        for field, values in batch.items():
            append_numbers(self._numbers.setdefault(field, array("d")), values, MISSING)

    def _detail_numbers(self, spans: list[Event], arguments: list[Arguments]) -> NDArray[np.int32]:
        """Returns each span's index into the details, which is 0 if it has none."""
        if self._for_summary_only:
            names = self._summarized_names
            described = [
                index
                for index, span in enumerate(spans)
                if span.name in names or arguments[index].flops
            ]
        else:
            # Absent arguments are all the same object, so `is` tells whether any is present.
            described = [
                index
                for index, args in enumerate(arguments)
                if not (args.dims is args.grid is args.stack is args.early_dims is args.elements)
                or not (args.flops is args.kernel is args.group_name is args.group_ranks is ABSENT)
            ]
        texts = [detail_text(arguments[at], spans[at].name in CONVOLUTIONS) for at in described]
        numbers = np.zeros(len(spans), np.int32)
        numbers[described] = self._details.numbers(texts)
        return numbers

    def _site_numbers(self, spans: list[Event]) -> list[int]:
        """Returns the number of each span's site, and takes note of the sites that are new.

        A site is the fields that many spans share. One look-up per span covers them all.
        """
        sites, known_count = self._sites, len(self._sites)
        numbers = sites.numbers([(span.cat, span.name, span.pid, span.tid) for span in spans])
        for site in islice(reversed(sites), len(sites) - known_count):
            category, name, _, _ = site
            self._has_syncs |= category == SYNC_CATEGORY
            self._note_new_site(sites[site], name or "")
        if self._unnumbered_sites:
            for index in np.flatnonzero(np.isin(numbers, self._unnumbered_sites)):
                span = spans[index]
                if span.args and span.args.module_id is not None:
                    name = f"{span.name}_{span.args.module_id:.0f}"
                    numbers[index] = sites[span.cat, name, span.pid, span.tid]
        return numbers

    def _note_new_site(self, number: int, name: str) -> None:
        if name == MEMORY_EVENT:
            self._has_memory_spans = True
        if self._for_summary_only and (dialects.is_collective(name) or is_collective_kernel(name)):
            self._summarized_names.add(name)
        if dialects.is_unnumbered_module(name):
            self._unnumbered_sites.append(number)

    def finish(self, metadata: Metadata, notes: Iterable[Note]) -> Trace:
        """Returns the trace. The builder gives its memory away and is unusable afterwards."""
        labels, threads = Numbering(), Numbering()
        name_of_site = labels.column((cat, name) for cat, name, _, _ in self._sites)
        thread_of_site = threads.column((pid, tid) for _, _, pid, tid in self._sites)
        names = tuple(name or "" for _, name in labels)
        categories = np.array([dialects.category_of(cat or "") for cat, _ in labels], np.int8)
        roles = np.array([dialects.role_of(cat or "", name or "") for cat, name in labels], np.int8)
        legacy = np.array([dialects.is_legacy_device_row(pid) for pid, _ in threads], bool)
        is_wanted_site = (categories[name_of_site] != Category.IGNORED) & ~legacy[thread_of_site]

        site = np.frombuffer(self._site_of_span, np.int32)
        self._site_of_span = array("i")
        wanted = is_wanted_site[site]
        start_ns = to_nanoseconds(self._take("start_us"))
        end_ns = to_nanoseconds(self._take("duration_us"))  # the start is added below, in place
        keep = with_real_times(wanted, start_ns, end_ns)
        site = site[keep]
        start_ns = start_ns[keep]
        end_ns = end_ns[keep]
        end_ns += start_ns
        sets_origin = _may_set_origin(categories, roles)[name_of_site][site]
        if not sets_origin.any():
            sets_origin = ~sets_origin
        origin_ns = int(start_ns.min(where=sets_origin, initial=end_ns.max(initial=0)))
        for column in (start_ns, end_ns):
            column -= origin_ns
            np.maximum(column, 0, out=column)
        total_ns = int(end_ns.max(initial=0))
        if (total_ns + 1) * max(len(threads), 512) >= 1 << 62:
            raise UnreadableError(
                f"its timestamps lie {total_ns // HOUR_NS:,} hours apart, so some of them must be "
                "wrong; record the trace again"
            )

        sequence, forward_thread, correlation = (
            in_range(self._take(field)[keep], 2.0**63).astype(np.int64)
            for field in ("sequence", "forward_thread", "correlation")
        )
        name = name_of_site[site]
        category = categories[name]
        role = dialects.with_unwrapped_nodes(roles[name], category, name, forward_thread, names)
        untimed_count = int(np.count_nonzero(wanted & ~keep))
        memory = self._memory.finish(threads, origin_ns, total_ns)
        flows = self._flows.finish(threads, origin_ns, total_ns)
        streams = {
            (pid, tid): threads[pid, tid]
            for cat, _, pid, tid in (self._sites if self._syncs else ())
            if dialects.category_of(cat or "") == Category.DEVICE
        }
        spans = Spans(
            name=name,
            category=category,
            role=role,
            thread=thread_of_site[site],
            start_ns=start_ns,
            end_ns=end_ns,
            sequence=sequence,
            forward_thread=forward_thread,
            correlation=correlation,
            detail=np.frombuffer(self._detail_of_span, np.int32)[keep],
        )
        if metadata.module_table and (found := metadata.module_table.found_steps):
            spans = without_own_work(spans, names) if found.have_gaps else spans
            spans, names = with_sampling(spans, names, found)
        return Trace(
            memory=memory.events,
            memory_devices=memory.devices,
            syncs=sync_columns(self._syncs, streams),
            names=names,
            details=tuple(map(parse_detail, self._details)),
            threads=tuple((str(pid), str(tid)) for pid, tid in threads),
            spans=dialects.with_numbered_nodes(spans, names),
            flows=flows,
            duration_ns=total_ns,
            environment=metadata.environment,
            module_table=metadata.module_table,
            subgroups=metadata.subgroups,
            notes=(
                *notes,
                *metadata.notes,
                *memory.notes,
                *_left_out_notes(untimed_count, {cat for cat, _ in labels}),
            ),
        )

    def _take(self, field: str) -> Floats:
        """Removes a column from the builder, so that it is freed when the caller is done."""
        return np.frombuffer(self._numbers.pop(field), np.float64)


def _may_set_origin(category: Codes, role: Codes) -> Mask:
    """Tells which spans may be time zero. Python frames may not, unless they name the modules.

    Frames that began earlier are cut to time zero, so a trace has the same times whether or not
    its frames were read.
    """
    may_set: Mask = category != Category.PYTHON
    if Role.MARKER not in role:
        may_set |= role == Role.PYTHON_MODULE
    return may_set


def _left_out_notes(untimed_count: int, categories: set[str | None]) -> Iterable[Note]:
    if untimed_count:
        message = (
            f"The trace has {counted(untimed_count, 'event')} with a missing or impossible time. "
            "Such events are left out, so times can be too low."
        )
        yield Note("untimed_events", message)
    if categories.intersection(dialects.UNCOUNTED_DEVICE_CATEGORIES):
        message = (
            "The trace has MTIA device events, which are not counted. Use host time instead: "
            "device time covers only CUDA, ROCm and XPU."
        )
        yield Note("unsupported_device", message)
