"""Opens one recording from the cheapest of its summary, the cache and its trace."""

from collections.abc import Callable

from tb_modtime.attribute.events import Events, events_of
from tb_modtime.attribute.summarize.summary import summarize
from tb_modtime.errors import ModtimeError, readable
from tb_modtime.model.summary import Summary
from tb_modtime.notes.note import Note
from tb_modtime.store.files.cache import cached_trace
from tb_modtime.store.files.names import SUMMARY_SUFFIX, TRACE_SUFFIX
from tb_modtime.store.files.summaries import has_only_the_tree, read_summary
from tb_modtime.store.filesystem.access import look_for
from tb_modtime.store.filesystem.locations import File
from tb_modtime.store.finding.stored import StoredRecording
from tb_modtime.store.opening.captures import read_captures
from tb_modtime.trace.collective_kernels import users_pattern
from tb_modtime.trace.columns import Trace
from tb_modtime.trace.read import naming_failures


def open_summary(
    recording: StoredRecording,
    read: Callable[[File], Summary],
    *,
    needs_all_figures: bool = True,
    needs_correction: bool = True,
) -> Summary:
    """Takes the summary file if it is complete and fits the trace, or else the cached columns.

    Without either it calls `read`, which reads the trace here or in a worker.
    A summary gives way to its trace if it is damaged, is from a newer release, was written for a
    trace of another size, or is older than a figure that is needed. If that trace is unreadable or
    incomplete, an intact summary is shown after all. A note says which was used.
    """
    trace = recording.trace
    if trace is None:
        assert recording.summary is not None
        summary = read_summary(recording.summary, with_correction=needs_correction)
        message = "This summary holds only times. FLOPs, memory and collectives need its trace."
        return _noting("only_the_tree", message, summary) if has_only_the_tree(summary) else summary
    if recording.summary is None:
        return _from_trace(trace, read)
    try:
        summary = read_summary(recording.summary, with_correction=needs_correction)
    except ModtimeError as error:
        return _noting(
            "summary_ignored", f"{error}. The trace was read instead.", _from_trace(trace, read)
        )
    fits = summary.trace_bytes in (None, trace.size)
    lacks_bytes = bool(summary.counters) and summary.loads is None
    lacks_figures = needs_all_figures and (lacks_bytes or not summary.has_critical_time)
    lacks_pattern = summary.has_device and users_pattern() not in ("", summary.collectives_pattern)
    if fits and not has_only_the_tree(summary) and not (lacks_figures or lacks_pattern):
        return summary
    try:
        fresh = _from_trace(trace, read)
    except ModtimeError as error:
        return _noting("trace_ignored", f"{error}. Its summary is shown instead.", summary)
    if fits:
        return fresh
    if fresh.is_cut_off and trace.size < (summary.trace_bytes or 0):
        return _noting(
            "trace_ignored",
            f"{trace.location} is incomplete. Its summary is shown instead.",
            summary,
        )
    problem = f"{recording.summary.location} was written for a trace of another size"
    return _noting("summary_ignored", f"{problem}. The trace was read instead.", fresh)


def open_events(recording: StoredRecording, read: Callable[[File], Trace]) -> Events:
    """Takes the cached columns if it can. `read` reads a trace, here or in a worker."""
    file = recording.trace or _trace_beside(recording.location)
    if file is None:
        raise ModtimeError(
            f"{recording.location}: this needs the trace, and only the summary is here. A summary "
            "gives the tree, the overview and memory by module."
        )
    with naming_failures(file.location):
        trace = cached_trace(file) or read(file)
        captures = read_captures(recording.captures, trace.environment.rank, read)
        return events_of(trace, list(captures))


def _from_trace(file: File, read: Callable[[File], Summary]) -> Summary:
    with naming_failures(file.location):
        cached = cached_trace(file)
        return read(file) if cached is None else summarize(cached)


def _trace_beside(summary: str) -> File | None:
    stem = summary.removesuffix(SUMMARY_SUFFIX)
    trace = stem if stem.endswith(".json") else stem + TRACE_SUFFIX
    with naming_failures(trace):
        return look_for(trace) or look_for(trace + ".gz")


def _noting(code: str, message: str, summary: Summary) -> Summary:
    return summary.with_notes(Note(code, readable(message)))
