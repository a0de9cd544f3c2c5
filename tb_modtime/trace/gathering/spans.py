"""Gathers a trace's spans, and hands its other events on."""

from array import array
from collections.abc import Callable, Iterable
from itertools import islice
from typing import Any

from tb_modtime.trace.details import detail_text
from tb_modtime.trace.events import ABSENT, NO_ARGUMENTS, PYTHON_MODULE_PREFIX, Arguments, Event
from tb_modtime.trace.families import NEED_VALUES
from tb_modtime.trace.gathering.arrays import NO_NUMBER, append_numbers
from tb_modtime.trace.gathering.flows import FLOW_CATEGORIES, FlowRows
from tb_modtime.trace.gathering.memory import MEMORY_EVENTS, MemoryRows
from tb_modtime.trace.gathering.syncs import SYNC_CATEGORY, Sync, syncs_among
from tb_modtime.trace.numbering import Numbering


class Gathered:
    """The events of a trace, or of a stretch of it, as they are written."""

    def __init__(
        self, batches: Iterable[list[Event]], needs_details: Callable[[str], bool] | None = None
    ) -> None:
        """Reads all batches. `needs_details` says by a span's name whether its details are kept.

        Without it they all are. Those of a span that states its FLOPs always are.
        """
        self._needs_details = needs_details
        self._described_names: set[str] = set()
        self.sites = Numbering()
        self.details = Numbering({detail_text(NO_ARGUMENTS, with_values=False): 0})
        self._unnumbered_sites: set[int] = set()  # of modules whose name lacks their number
        # Arrays grow in place, so no column is ever held twice.
        self.site_of_span = array("i")
        self.detail_of_span = array("i")
        self.numbers: dict[str, array[float]] = {}
        self.flows = FlowRows()
        self.memory = MemoryRows()
        self._has_memory_spans = False  # torch's Python exporter writes memory events as spans
        self.syncs: list[Sync] = []
        self._has_syncs = False
        self.has_events = False
        for events in batches:
            self._add_batch(events)

    def extend(self, other: "Gathered") -> None:
        """Appends the events of the next stretch of the file. `other` is unusable afterwards."""
        sites = self.sites.column(other.sites).astype("i")
        self.site_of_span.frombytes(sites[other.site_of_span].tobytes())
        details = self.details.column(other.details).astype("i")
        self.detail_of_span.frombytes(details[other.detail_of_span].tobytes())
        for field, column in self.numbers.items():
            column.extend(other.numbers.pop(field))
        self.memory.extend(other.memory)
        self.syncs += other.syncs
        self.flows.extend(other.flows)
        self.has_events = self.has_events or other.has_events

    def _add_batch(self, events: list[Event]) -> None:
        self.has_events = self.has_events or any(event.ph for event in events)
        spans = [event for event in events if event.ph == "X"]
        non_spans = []
        if len(spans) < len(events):
            non_spans = [event for event in events if event.ph != "X"]
        self.flows.add([event for event in non_spans if event.cat in FLOW_CATEGORIES])
        self._add_spans(spans)
        if self._has_syncs:
            self.syncs += syncs_among(spans)
        candidates = events if self._has_memory_spans else non_spans
        self.memory.add([event for event in candidates if event.name in MEMORY_EVENTS])

    def _add_spans(self, spans: list[Event]) -> None:
        append_numbers(self.site_of_span, self._site_numbers(spans), NO_NUMBER)
        arguments = [span.args or NO_ARGUMENTS for span in spans]
        self.detail_of_span += self._detail_numbers(spans, arguments)
        batch: dict[str, list[Any]] = {
            "start_us": [span.ts for span in spans],
            "duration_us": [span.dur for span in spans],
            "sequence": [args.sequence for args in arguments],
            "forward_thread": [args.forward_thread for args in arguments],
            "correlation": [args.correlation for args in arguments],
        }
        for field, values in batch.items():
            append_numbers(self.numbers.setdefault(field, array("d")), values, NO_NUMBER)

    def _detail_numbers(self, spans: list[Event], arguments: list[Arguments]) -> "array[int]":
        """Returns each span's index into the details, which is 0 if it has none."""
        if self._needs_details:
            names = self._described_names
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
        texts = [detail_text(arguments[at], spans[at].name in NEED_VALUES) for at in described]
        numbers = array("i", [0]) * len(spans)
        for index, number in zip(described, self.details.numbers(texts), strict=True):
            numbers[index] = number
        return numbers

    def _site_numbers(self, spans: list[Event]) -> list[int]:
        """Returns the number of each span's site, and takes note of the sites that are new.

        A site is the fields that many spans share. One look-up per span covers them all.
        """
        sites, known_count = self.sites, len(self.sites)
        numbers = sites.numbers([(span.cat, span.name, span.pid, span.tid) for span in spans])
        for site in islice(reversed(sites), len(sites) - known_count):
            category, name, _, _ = site
            self._has_syncs |= category == SYNC_CATEGORY
            self._note_new_site(sites[site], name or "")
        if unnumbered := self._unnumbered_sites:
            for index in [index for index, site in enumerate(numbers) if site in unnumbered]:
                span = spans[index]
                if span.args and span.args.module_id is not None:
                    name = f"{span.name}_{span.args.module_id:.0f}"
                    numbers[index] = sites[span.cat, name, span.pid, span.tid]
        return numbers

    def _note_new_site(self, number: int, name: str) -> None:
        if name in MEMORY_EVENTS:
            self._has_memory_spans = True
        if self._needs_details and self._needs_details(name):
            self._described_names.add(name)
        if _is_unnumbered_module(name):
            self._unnumbered_sites.add(number)


def _is_unnumbered_module(name: str) -> bool:
    """Whether this names a module call without the instance's number.

    The earliest Python tracer wrote `Linear` for `Linear_3`, and gave the number as an argument.
    """
    return name.startswith(PYTHON_MODULE_PREFIX) and not name.rpartition("_")[2].isdigit()
