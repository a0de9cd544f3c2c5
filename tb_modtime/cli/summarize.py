"""`modtime summarize`."""

import sys
from argparse import Namespace
from concurrent.futures import as_completed
from pathlib import Path

from tb_modtime.cli.arguments import BAD_INPUT, AddParser, add_scheduler
from tb_modtime.cli.output import write_line
from tb_modtime.cli.progress import counting
from tb_modtime.errors import ModtimeError, readable
from tb_modtime.processes.pool import cause_of, workers
from tb_modtime.settings import WORKERS
from tb_modtime.store.filesystem.locations import File, is_remote, locate
from tb_modtime.store.finding.choice import recordings_in
from tb_modtime.store.writing.summaries import needs_summary, write_summary_of
from tb_modtime.wording import printable


def register(add_parser: AddParser) -> None:
    parser = add_parser(
        "summarize",
        help="write the missing summaries of a folder's traces",
        description="Writes a summary next to each trace below the folder that has none. A bad "
        "file is reported, the others are still done, and the exit status is 2.",
    )
    parser.set_defaults(command=run)
    parser.add_argument("folder")
    add_scheduler(parser)


def run(arguments: Namespace) -> int:
    folder = locate(arguments.folder)
    recordings = recordings_in(folder if is_remote(folder) else str(Path(folder).absolute()))
    traces, written, failures = [], 0, 0
    for recording in recordings:
        try:
            if recording.trace and needs_summary(recording):
                traces.append(recording.trace)
        except ModtimeError as problem:
            failures += 1
            _report(problem, recording.files[0])
    with workers(WORKERS.value, arguments.scheduler) as submit:
        trace_of = {submit(write_summary_of, trace): trace for trace in traces}
        for future in counting(as_completed(trace_of), len(traces), "Summarizing"):
            if error := future.exception():
                failures += 1
                _report(error, trace_of[future])
            else:
                written += 1
    skipped = len(recordings) - written - failures
    write_line(f"Written: {written:,}. Already there: {skipped:,}. Failed: {failures:,}.")
    return BAD_INPUT if failures else 0


def _report(error: BaseException, trace: File) -> None:
    message = str(cause_of(error, trace.location))
    print(f"modtime: {printable(readable(message))}", file=sys.stderr)
