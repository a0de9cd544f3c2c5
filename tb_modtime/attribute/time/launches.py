"""Joins each device event to the runtime call that launched it."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from tb_modtime.model.arrays import take
from tb_modtime.notes.note import Note
from tb_modtime.trace.columns import MISSING, Category, Columns, Ints, Mask, Role, Trace


@dataclass(frozen=True)
class Launches(Columns):
    event: Ints  # the span of each device event
    call: Ints  # the span of its launch, or MISSING
    time_ns: Ints  # when the launch began, or else the event
    is_earlier: Mask  # it was launched before the recording began


def find_launches(trace: Trace) -> Launches:
    spans = trace.spans
    events = np.flatnonzero(spans.category == Category.DEVICE)
    calls = np.flatnonzero((spans.category == Category.RUNTIME) & (spans.correlation >= 0))
    if len(_processes(trace, calls)) > 1:
        call = _among_processes(trace, events, calls)
    else:
        calls = calls[np.argsort(spans.correlation[calls], kind="stable")]
        found = np.searchsorted(spans.correlation[calls], spans.correlation[events], "right") - 1
        call = take(calls, found)
        call[take(spans.correlation, call) != spans.correlation[events]] = MISSING

    # Calls are numbered as they are made, also those that the profiler does not record.
    is_later = np.zeros(len(events), bool)
    if len(calls):
        is_later = spans.correlation[events] > spans.correlation[calls].min()
    time_ns = spans.start_ns[np.where(call == MISSING, events, call)]
    return Launches(events, call, time_ns, (call == MISSING) & ~is_later)


def merged_notes(trace: Trace) -> Iterator[Note]:
    spans = trace.spans
    is_telling = (spans.category == Category.RUNTIME) | (spans.role == Role.STEP)
    if (count := len(_processes(trace, np.flatnonzero(is_telling)))) > 1:
        yield Note(
            "merged_processes",
            f"This file holds {count} processes, as when ranks are merged. Host and device times "
            "are their sums, and critical time is not reliable. Open each rank's own trace.",
        )


def _processes(trace: Trace, spans: Ints) -> set[str]:
    threads = np.flatnonzero(np.bincount(trace.spans.thread[spans]))
    return {trace.threads[thread][0] for thread in threads}


def _among_processes(trace: Trace, events: Ints, calls: Ints) -> Ints:
    """Each process numbers its calls by itself, so several may fit an event.

    A merged file may put a label before a rank's process and device, as in `[TP01] 200`. Among
    calls with the event's label, the nearest in the file is taken that began before the event.
    """
    spans = trace.spans
    labels = [process.rstrip("0123456789") for process, _ in trace.threads]
    label = np.unique(labels, return_inverse=True)[1][spans.thread]
    if not np.isin(label[events], label[calls]).all():
        label[:] = 0
    both = np.append(calls, events)
    both = both[np.lexsort((both, spans.correlation[both], label[both]))]
    place, is_call = np.arange(len(both)), spans.category[both] == Category.RUNTIME
    before = np.maximum.accumulate(np.where(is_call, place, MISSING))
    after = np.minimum.accumulate(np.where(is_call, place, len(both))[::-1])[::-1]

    call, least = np.full(len(both), MISSING, np.int64), np.full(len(both), 2 * len(spans.name))
    for neighbour in (np.append(both, MISSING)[before], np.append(both, MISSING)[after]):
        fits = (neighbour != MISSING) & (label[neighbour] == label[both])
        fits &= spans.correlation[neighbour] == spans.correlation[both]
        is_late = spans.start_ns[neighbour] > spans.start_ns[both]
        distance = np.abs(neighbour - both) + np.where(is_late, len(spans.name), 0)
        is_best = fits & (distance < least)
        call[is_best], least[is_best] = neighbour[is_best], distance[is_best]
    by_event: Ints = call[~is_call][np.argsort(both[~is_call])]
    return by_event
