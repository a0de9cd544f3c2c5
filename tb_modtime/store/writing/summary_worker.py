"""The process that writes a new trace's summary while training goes on.

Its arguments are the trace and, for a remote folder, the URL to upload to. It needs nothing more
from the process that started it, so it also finishes if that is killed.
"""

import os
from contextlib import suppress
from pathlib import Path

import msgspec

from tb_modtime.errors import readable
from tb_modtime.processes import die_first_if_memory_runs_out
from tb_modtime.store.writing.summaries import summarize_new_trace
from tb_modtime.store.writing.upload import upload_folder


class WorkerReport(msgspec.Struct):
    """The last line that the worker prints. Each field is the cause of a failure, or empty."""

    summary_failure: str = ""
    upload_failure: str = ""

    @classmethod
    def read(cls, output: bytes) -> "WorkerReport | None":
        """None if the worker ended without one."""
        with suppress(msgspec.DecodeError):
            return msgspec.json.decode(output.rpartition(b"\n")[2], type=cls)
        return None


def main(trace: str, url: str) -> None:
    if hasattr(os, "nice"):
        os.nice(10)  # training comes first
    die_first_if_memory_runs_out()
    report = WorkerReport()
    try:
        summarize_new_trace(Path(trace))
    except Exception as error:
        report.summary_failure = readable(str(error) or type(error).__name__)
    if url:
        try:
            upload_folder(Path(trace).parent, url)
        except OSError as error:
            report.upload_failure = readable(str(error) or type(error).__name__)
    os.write(1, b"\n" + msgspec.json.encode(report))
    os._exit(0)  # so that nothing is printed after it
