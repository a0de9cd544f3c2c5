"""How the two files of a cycle are named, and a process's ledger."""

import re
from typing import NamedTuple

TRACE_SUFFIX = ".pt.trace.json"
SUMMARY_SUFFIX = ".modtime.json"
LEDGER_SUFFIX = ".modtime-ledger.json"

_STEM = r"(?P<stem>(?P<worker>.*?)(?:\.(?P<stamp>[0-9]{1,20}))?)"
_FILE_NAME = re.compile(
    rf"{_STEM}(?:{re.escape(TRACE_SUFFIX)}(?:\.gz)?|(?P<summary>{re.escape(SUMMARY_SUFFIX)}))",
    re.DOTALL,
)
_LEDGER_NAME = re.compile(_STEM + re.escape(LEDGER_SUFFIX), re.DOTALL)
_OWN_SUFFIXES = (SUMMARY_SUFFIX, LEDGER_SUFFIX)
_OTHER_JSON = re.compile(r"(?P<stem>.*\.json)(?:\.gz)?", re.DOTALL)
# vLLM's front end runs no model, and SGLang can merge its ranks' traces into a further file.
_BESIDE_THE_JOB = re.compile(r"\.async_llm\Z|\Amerged-.*\.trace\.json\Z")
MACOS_PREFIX = "._"  # of the attributes that macOS writes beside a file that it copies


class FileName(NamedTuple):
    stem: str  # what a trace and its summary have in common
    worker: str
    stamp: int | None
    is_summary: bool


def parse_file_name(name: str) -> FileName | None:
    match = _FILE_NAME.fullmatch(name)
    if match is None or name.startswith(MACOS_PREFIX):
        return None
    stamp = int(match["stamp"]) if match["stamp"] else None
    return FileName(match["stem"], match["worker"], stamp, bool(match["summary"]))


def parse_ledger_name(name: str) -> FileName | None:
    match = _LEDGER_NAME.fullmatch(name)
    if match is None or name.startswith(MACOS_PREFIX):
        return None
    stamp = int(match["stamp"]) if match["stamp"] else None
    return FileName(match["stem"], match["worker"], stamp, is_summary=False)


def parse_other_name(name: str) -> FileName | None:
    """For any other JSON file, which only its content can show to be a trace."""
    match = _OTHER_JSON.fullmatch(name)
    if match is None or name.startswith(MACOS_PREFIX) or name.endswith(_OWN_SUFFIXES):
        return None
    return FileName(match["stem"], match["stem"], None, is_summary=False)


def is_beside_the_job(worker: str) -> bool:
    """Whether a framework writes this beside the traces of a job's ranks."""
    return bool(_BESIDE_THE_JOB.search(worker))


def summary_beside(location: str) -> str:
    """Where the summary of this trace lies. A summary gives its own location."""
    stem = location.removesuffix(SUMMARY_SUFFIX).removesuffix(".gz").removesuffix(TRACE_SUFFIX)
    return stem + SUMMARY_SUFFIX
