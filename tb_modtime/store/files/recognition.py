"""Tells from the start of a file whether it is a trace or a summary.

A JSON file with another name than the profiler's, such as `trace.json` or SGLang's
`*-TP-0.trace.json.gz`, counts as a trace if its first 16 kB look like one.
"""

import io
import re
from functools import lru_cache

from tb_modtime.errors import ModtimeError
from tb_modtime.processes import no_progress
from tb_modtime.store.filesystem.access import read_start
from tb_modtime.store.filesystem.locations import File, is_remote
from tb_modtime.trace.read import naming_failures, parse_trace
from tb_modtime.trace.source import UnreadableError, read_blocks

_START_BYTES = 16 << 10
_MOST_INFLATED_BYTES = 256 << 10
# The list of events can follow megabytes of metadata, which Kineto begins with two keys of its own.
# The first profiler wrote the bare list.
_TRACE_START = re.compile(
    rb'\s*(\{.*?"(traceEvents|deviceProperties|distributedInfo)"\s*:\s*[\[{]'
    rb'|\[\s*\{.*?"cat"\s*:\s*"(cpu_op|Operator|kernel|user_annotation|python_function)")',
    re.DOTALL,
)
SUMMARY_START = re.compile(rb'\s*\{\s*"format_version"')
_TEXT = re.compile(rb"\s*[^\s\0]")
_HINT_IN_NAME = re.compile("trace|prof|rank", re.IGNORECASE)


def is_trace(file: File) -> bool:
    """For a file whose name does not say so. Remote reads are slow, so they take a hint."""
    if is_remote(file.location) and not _HINT_IN_NAME.search(file.name):
        return False
    if begins_like_a_trace(file):
        return True
    # A damaged trace must be listed, or a gate would pass on an older one.
    return file.name.removesuffix(".gz").endswith("trace.json") and not _begins_with(_TEXT, file)


def is_plainly_unreadable(trace: File | None, summary: File | None) -> bool:
    """Whether neither file begins as it should. A remote one is judged by its size alone."""
    if any(file and file.size and is_remote(file.location) for file in (summary, trace)):
        return False
    if summary and _begins_with(SUMMARY_START, summary):
        return False
    return not (trace and (begins_like_a_trace(trace) or _start_parses(trace)))


def begins_like_a_trace(file: File) -> bool:
    return _begins_with(_TRACE_START, file)


def _begins_with(pattern: re.Pattern[bytes], file: File) -> bool:
    try:
        return _start_matches(pattern, file)
    except (OSError, UnreadableError):
        return False


@lru_cache(maxsize=1 << 16)  # the tab lists its folders every few seconds
def _start_matches(pattern: re.Pattern[bytes], file: File) -> bool:
    start = read_start(file, _START_BYTES)
    text = b""
    for block in read_blocks(io.BytesIO(start), 0, no_progress):
        text += block
        if pattern.match(text):
            return True
        if len(text) >= _MOST_INFLATED_BYTES:
            break
    return False


@lru_cache(maxsize=1 << 16)
def _start_parses(file: File) -> bool:
    """The reader takes more dialects than the pattern knows, and takes a trace that is cut off."""
    try:
        with naming_failures(file.location):
            start = read_start(file, _START_BYTES)
            parse_trace(io.BytesIO(start), len(start), no_progress)
    except ModtimeError:
        return False
    return True
