"""Writes the summary of a trace that has none."""

import posixpath
import tempfile
from contextlib import suppress
from pathlib import Path

import msgspec

from tb_modtime.analysis.summary import Summary, summarize
from tb_modtime.errors import ModtimeError
from tb_modtime.processes import Progress, no_progress
from tb_modtime.store import remote
from tb_modtime.store.files import SUMMARY_SUFFIX, TRACE_SUFFIX, File
from tb_modtime.store.folders import is_remote
from tb_modtime.store.recordings import Recording
from tb_modtime.store.storage import look_for, open_file
from tb_modtime.store.summaries import read_summary, write_summary
from tb_modtime.trace.read import naming_failures, parse_trace


def needs_summary(recording: Recording) -> bool:
    """Also if the trace has grown since. No other summary is replaced, not even a damaged one."""
    if recording.trace and recording.summary:
        with suppress(ModtimeError):
            return 0 < (read_summary(recording.summary).trace_bytes or 0) < recording.trace.size
    return recording.summary is None


def write_summary_of(trace: File, progress: Progress = no_progress) -> None:
    """Next to the trace. It may run on another machine, which must see the same path."""
    with naming_failures(trace.location), open_file(trace) as reader:
        summary = summarize(parse_trace(reader, trace.size, progress), with_operators=True)
    summary = msgspec.structs.replace(summary, trace_bytes=trace.size)
    target = trace.location.removesuffix(".gz").removesuffix(TRACE_SUFFIX) + SUMMARY_SUFFIX
    with naming_failures(target):
        if (
            _is_cut_off(summary)
            and (old := look_for(target))
            and not _is_cut_off(read_summary(old))
        ):
            raise ModtimeError(f"{trace.location}: the file ends early, so its summary is kept")
        if not is_remote(target):
            return write_summary(summary, Path(target))
        folder, name = posixpath.split(target)
        with tempfile.TemporaryDirectory() as scratch:
            write_summary(summary, Path(scratch, name))
            return remote.upload(Path(scratch, name), folder)


def _is_cut_off(summary: Summary) -> bool:
    return any(note.code == "cut_off" for note in summary.notes)
