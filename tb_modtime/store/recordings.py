"""A recording is one cycle of one worker: a trace, a summary, or both."""

from collections.abc import Callable, Sequence
from concurrent import futures
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from tb_modtime.attribute.events import Events
from tb_modtime.attribute.summarize.summary import summarize
from tb_modtime.errors import ModtimeError, readable
from tb_modtime.model.summary import Summary
from tb_modtime.notes.note import Note
from tb_modtime.processes import Progress
from tb_modtime.store.cache import cache_trace, cached_trace
from tb_modtime.store.captures import CAPTURE_FOLDER, CaptureSource, read_captures
from tb_modtime.store.file_names import SUMMARY_SUFFIX, TRACE_SUFFIX, is_beside_the_job
from tb_modtime.store.filesystem import remote
from tb_modtime.store.filesystem.access import look_for
from tb_modtime.store.filesystem.locations import File, is_remote
from tb_modtime.store.recognition import begins_like_a_trace
from tb_modtime.store.summaries import has_only_the_tree, read_summary
from tb_modtime.trace.collective_kernels import users_pattern
from tb_modtime.trace.columns import Trace
from tb_modtime.trace.read import naming_failures, parse_trace, read_trace

MOST_DAMAGED_TO_SKIP = 16
_IDLE_RECORDINGS_TO_SKIP = 64


@dataclass(frozen=True)
class StoredRecording:
    """Where it lies, as a listing found it. None of it has been read."""

    id: str  # unique in a log directory, and the same from one listing to the next
    run: str
    worker: str
    cycle: int  # counts from 1 within the worker
    written_ns: int  # since the epoch
    trace: File | None
    summary: File | None
    captures: tuple[CaptureSource, ...] = ()  # set by `with_captures`, and used by `open_events`

    @property
    def files(self) -> list[File]:
        return [file for file in (self.trace, self.summary) if file]

    @property
    def location(self) -> str:
        return self.files[0].location

    @property
    def version(self) -> str:
        """Changes when either file does."""
        return " ".join(file.version for file in self.files)

    @property
    def is_capture(self) -> bool:
        return CAPTURE_FOLDER in self.run.split("/")

    def as_it_is_now(self) -> "StoredRecording | None":
        """None if its files are gone."""
        with naming_failures(self.location):
            trace, summary = (
                file and look_for(file.location) for file in (self.trace, self.summary)
            )
        return replace(self, trace=trace, summary=summary) if trace or summary else None


def open_recording(
    recording: StoredRecording, read: Callable[[File], Summary], *, needs_critical_time: bool = True
) -> Summary:
    """Takes the summary file if it is complete and fits the trace, or else the cached columns.

    Without either it calls `read`, which runs `summarize_trace` here or in another process.
    """
    trace = recording.trace
    if trace is None:
        assert recording.summary is not None
        summary = read_summary(recording.summary)
        message = "This summary holds only times. FLOPs, memory and collectives need its trace."
        return _noting("only_the_tree", message, summary) if has_only_the_tree(summary) else summary
    if recording.summary is None:
        return _from_trace(trace, read)
    try:
        summary = read_summary(recording.summary)
    except ModtimeError as error:
        return _noting(
            "summary_ignored", f"{error}. The trace was read instead.", _from_trace(trace, read)
        )
    fits = summary.trace_bytes in (None, trace.size)
    lacks_critical_time = needs_critical_time and not summary.has_critical_time
    lacks_pattern = summary.has_device and users_pattern() not in ("", summary.collectives_pattern)
    if fits and not has_only_the_tree(summary) and not (lacks_critical_time or lacks_pattern):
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
    """Takes the cached columns if it can. `read` runs `read_and_cache`, here or elsewhere."""
    file = recording.trace or _trace_beside(recording.location)
    if file is None:
        raise ModtimeError(
            f"{recording.location}: this needs the trace, and only the summary is here. A summary "
            "gives the tree, the overview and memory by module."
        )
    with naming_failures(file.location):
        trace = cached_trace(file) or read(file)
        return Events(trace, list(read_captures(recording.captures, trace.environment.rank, read)))


def read_and_cache(file: File, progress: Progress) -> Trace:
    with naming_failures(file.location):
        trace = _read(file, progress)
        _cache_if_unchanged(file, trace)
        return trace


def summarize_trace(file: File, progress: Progress) -> Summary:
    """Reads the whole trace, and leaves its columns in the cache.

    They are written while the summary is made, and are there for the request that follows it.
    """
    with naming_failures(file.location), ExitStack() as afterwards:
        trace = _read(file, progress)
        try:
            writer = afterwards.enter_context(futures.ThreadPoolExecutor(1))
            afterwards.callback(writer.submit(_cache_if_unchanged, file, trace).result)
        except RuntimeError:  # no thread can start: memory is short, or Python is exiting
            _cache_if_unchanged(file, trace)
        return summarize(trace)


def _read(file: File, progress: Progress) -> Trace:
    if not is_remote(file.location):
        return read_trace(Path(file.location), progress, parallel=True)
    with closing(remote.Reader(file.location)) as reader:
        return parse_trace(reader, file.size, progress)


def _cache_if_unchanged(file: File, trace: Trace) -> None:
    if look_for(file.location) == file:  # else it was still being written
        cache_trace(file, trace)


def default_recording(recordings: Sequence[StoredRecording]) -> StoredRecording:
    """The newest, passing over empty files and summaries in which the model did not run in full.

    A loop that ends right after `prof.step()` can leave such a cycle behind. The captures of
    CUDA graphs give way to the run that replays them, and a front end to its job. Opens no trace.
    """
    runs = [each for each in recordings if not each.is_capture] or recordings
    runs = [each for each in runs if not is_beside_the_job(each.worker)] or runs
    newest_first = sorted(runs, key=lambda recording: -recording.written_ns)
    if len(newest_first) == 1:  # no choice, so no reason to read its summary twice
        return newest_first[0]
    working = filter(_may_hold_work, newest_first[:_IDLE_RECORDINGS_TO_SKIP])
    newest = next(working, newest_first[0])
    if _outline(newest.summary).only_captures:
        cycles = (
            each for each in working if (each.run, each.worker) == (newest.run, newest.worker)
        )
        return next((each for each in cycles if _outline(each.summary).wants_captures), newest)
    return newest


def default_undamaged_recording(recordings: Sequence[StoredRecording]) -> StoredRecording:
    """Also passes over what is plainly damaged, for a caller that cannot try one after another."""
    remaining = list(recordings)
    for _ in range(min(len(remaining), MOST_DAMAGED_TO_SKIP)):
        chosen = default_recording(remaining)
        if not _outline(chosen.summary).is_unreadable or (
            chosen.trace and begins_like_a_trace(chosen.trace)
        ):
            return chosen
        remaining = [each for each in remaining if each is not chosen]
    return default_recording(recordings)


def _may_hold_work(recording: StoredRecording) -> bool:
    if recording.summary is not None:
        return not _outline(recording.summary).is_idle
    return recording.trace is not None and recording.trace.size > 0


class _Outline(NamedTuple):
    is_unreadable: bool = False
    is_idle: bool = False
    only_captures: bool = False  # it captures graphs, and replays none
    wants_captures: bool = False


@lru_cache(maxsize=4 * _IDLE_RECORDINGS_TO_SKIP)  # the tab asks with every listing
def _outline(file: File | None) -> _Outline:
    if file is None:
        return _Outline(is_unreadable=True)
    try:
        summary = read_summary(file)
    except ModtimeError:
        return _Outline(is_unreadable=True)
    replays = summary.has_note("graph_matched") or summary.has_note("graph_launch")
    return _Outline(
        is_idle=all(step.idle for step in summary.steps),
        only_captures=summary.has_note("graph_capture") and not replays,
        wants_captures=summary.wants_captures,
    )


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
