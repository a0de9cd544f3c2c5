"""Writes the summary of a trace that is new, or whose summary is missing or out of date."""

import posixpath
import tempfile
from pathlib import Path

import msgspec

from tb_modtime.attribute.cuda_graphs.captures import may_replay_its_capture
from tb_modtime.attribute.summarize.summary import summarize
from tb_modtime.errors import ModtimeError
from tb_modtime.model.summary import FORMAT_VERSION
from tb_modtime.processes import Progress, no_progress
from tb_modtime.store.files.names import summary_beside
from tb_modtime.store.files.summaries import read_summary, write_summary
from tb_modtime.store.filesystem import remote
from tb_modtime.store.filesystem.access import look_for, open_file
from tb_modtime.store.filesystem.locations import File, is_remote
from tb_modtime.store.finding.stored import StoredRecording
from tb_modtime.trace.read import naming_failures, parse_trace


def needs_summary(recording: StoredRecording) -> bool:
    """Whether there is none, it has an old format, or the trace has grown or been gzipped since.

    Raises for a summary that is unreadable or was written for a larger trace. It may be all that is
    left of a recording, or come from a newer release, so it is not replaced.
    """
    if recording.trace is None or recording.summary is None:
        return recording.summary is None
    try:
        summary, size = read_summary(recording.summary), recording.trace.size
        written_for = summary.trace_bytes or size
        if written_for > size and not recording.trace.name.endswith(".gz"):
            raise ModtimeError(f"{recording.summary.location}: it was written for a larger trace")
    except ModtimeError as error:
        raise ModtimeError(f"{error}. The summary is kept; delete it to get a new one.") from error
    is_old = summary.format_version < FORMAT_VERSION or not summary.has_critical_time
    return written_for != size or is_old


def summarize_new_trace(trace_path: Path) -> Path:
    """For the handler. It reads only what the summary needs, and returns the summary's path."""
    size, summary_path = trace_path.stat().st_size, Path(summary_beside(str(trace_path)))
    with trace_path.open("rb") as file:
        trace = parse_trace(file, size, no_progress, for_summary_only=True)
        if may_replay_its_capture(trace):  # matching them takes the details that were left out
            file.seek(0)
            trace = parse_trace(file, size, no_progress)
    summary = summarize(trace, with_operators=True)
    write_summary(msgspec.structs.replace(summary, trace_bytes=size), summary_path)
    return summary_path


def write_summary_of(trace: File, progress: Progress = no_progress) -> None:
    """Next to the trace. It may run on another machine, which must see the same path."""
    with naming_failures(trace.location), open_file(trace) as reader:
        summary = summarize(parse_trace(reader, trace.size, progress), with_operators=True)
    summary = msgspec.structs.replace(summary, trace_bytes=trace.size)
    target = summary_beside(trace.location)
    with naming_failures(target):
        if summary.is_cut_off and (old := look_for(target)) and not read_summary(old).is_cut_off:
            raise ModtimeError(f"{trace.location}: the file ends early, so its summary is kept")
        if not is_remote(target):
            return write_summary(summary, Path(target))
        folder, name = posixpath.split(target)
        with tempfile.TemporaryDirectory() as scratch:
            write_summary(summary, Path(scratch, name))
            return remote.upload(Path(scratch, name), folder)
