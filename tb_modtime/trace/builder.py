"""Turns gathered events into the columns of a trace."""

from array import array
from collections.abc import Iterable

import numpy as np

from tb_modtime.notes.note import Note
from tb_modtime.trace import dialects
from tb_modtime.trace.columns import Category, Codes, Mask, Role, Spans, Trace
from tb_modtime.trace.details import parse_detail
from tb_modtime.trace.event_blocks import block_starts
from tb_modtime.trace.flows import flow_columns
from tb_modtime.trace.gathering.spans import Gathered
from tb_modtime.trace.marks import take_marks, with_fitting_notes, with_unreported_frees
from tb_modtime.trace.memory import memory_columns
from tb_modtime.trace.metadata import Metadata
from tb_modtime.trace.numbering import Numbering
from tb_modtime.trace.own_work import without_own_work
from tb_modtime.trace.sampling import with_sampling
from tb_modtime.trace.source import UnreadableError
from tb_modtime.trace.syncs import sync_columns
from tb_modtime.trace.times import (
    HOUR_NS,
    Floats,
    in_range,
    to_nanoseconds,
    with_real_times,
)
from tb_modtime.wording import counted


def build_trace(gathered: Gathered, metadata: Metadata, notes: Iterable[Note]) -> Trace:
    """`gathered` gives its memory away, and is unusable afterwards."""

    def take(field: str) -> Floats:
        """Removes the column, so that it is freed when the caller is done."""
        return np.frombuffer(gathered.numbers.pop(field), np.float64)

    labels, threads = Numbering(), Numbering()
    name_of_site = labels.column((cat, name) for cat, name, _, _ in gathered.sites)
    thread_of_site = threads.column((pid, tid) for _, _, pid, tid in gathered.sites)
    names = tuple(name or "" for _, name in labels)
    categories = np.array([dialects.category_of(cat or "") for cat, _ in labels], np.int8)
    roles = np.array([dialects.role_of(cat or "", name or "") for cat, name in labels], np.int8)
    legacy = np.array([dialects.is_legacy_device_row(pid) for pid, _ in threads], bool)
    is_wanted_site = (categories[name_of_site] != Category.IGNORED) & ~legacy[thread_of_site]

    site = np.frombuffer(gathered.site_of_span, np.int32)
    gathered.site_of_span = array("i")
    wanted = is_wanted_site[site]
    start_ns = to_nanoseconds(take("start_us"))
    end_ns = to_nanoseconds(take("duration_us"))  # the start is added below, in place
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
        in_range(take(field)[keep], 2.0**63).astype(np.int64)
        for field in ("sequence", "forward_thread", "correlation")
    )
    name = name_of_site[site]
    category = categories[name]
    role = dialects.with_unwrapped_nodes(roles[name], category, name, forward_thread, names)
    untimed_count = int(np.count_nonzero(wanted & ~keep))
    memory = memory_columns(gathered.memory, threads, origin_ns, total_ns)
    flows = flow_columns(gathered.flows, threads, origin_ns, total_ns)
    streams = {
        (pid, tid): threads[pid, tid]
        for cat, _, pid, tid in (gathered.sites if gathered.syncs else ())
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
        detail=np.frombuffer(gathered.detail_of_span, np.int32)[keep],
    )
    grown_at = block_starts(spans) if metadata.module_table and metadata.module_table.costs else ()
    spans, marks = take_marks(spans, names)
    table = with_fitting_notes(metadata.module_table, marks)
    if table and (found := table.found_steps):
        spans = without_own_work(spans, names) if found.have_gaps else spans
        spans, names = with_sampling(spans, names, found)
    return Trace(
        memory=with_unreported_frees(memory.events, memory.devices, table, marks),
        marks=marks,
        memory_devices=memory.devices,
        syncs=sync_columns(gathered.syncs, streams),
        names=names,
        details=tuple(map(parse_detail, gathered.details)),
        threads=tuple((str(pid), str(tid)) for pid, tid in threads),
        spans=dialects.with_numbered_nodes(spans, names),
        flows=flows,
        duration_ns=total_ns,
        environment=metadata.environment,
        module_table=table,
        subgroups=metadata.subgroups,
        block_starts=grown_at,
        notes=(
            *notes,
            *metadata.notes,
            *memory.notes,
            *_left_out_notes(untimed_count, {cat for cat, _ in labels}),
        ),
    )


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
