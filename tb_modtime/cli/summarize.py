"""`modtime summarize`."""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, as_completed
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from tb_modtime.cli.arguments import BAD_INPUT, AddParser
from tb_modtime.cli.output import write_line
from tb_modtime.cli.progress import counting
from tb_modtime.errors import ModtimeError, readable
from tb_modtime.processes import no_progress
from tb_modtime.processes.worker import ProcessDiedError, call_in_process
from tb_modtime.settings import WORKERS
from tb_modtime.store.filesystem.locations import File, is_remote, locate
from tb_modtime.store.finding.choice import recordings_in
from tb_modtime.store.writing.summaries import needs_summary, write_summary_of
from tb_modtime.wording import printable

_CONNECT_SECONDS = 10

Submit = Callable[[File], "Future[None]"]


def register(add_parser: AddParser) -> None:
    parser = add_parser(
        "summarize",
        help="write the missing summaries of a folder's traces",
        description="Writes a summary next to each trace below the folder that has none. A bad "
        "file is reported, the others are still done, and the exit status is 2.",
    )
    parser.set_defaults(command=run)
    parser.add_argument("folder")
    parser.add_argument(
        "--scheduler",
        metavar="ADDRESS",
        help="run on this Dask cluster, whose workers need tb_modtime and the same path",
    )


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
    with _on_cluster(arguments.scheduler) if arguments.scheduler else _locally() as submit:
        trace_of = {submit(trace): trace for trace in traces}
        for future in counting(as_completed(trace_of), len(traces), "Summarizing"):
            if error := future.exception():
                failures += 1
                _report(error, trace_of[future])
            else:
                written += 1
    skipped = len(recordings) - written - failures
    write_line(f"Written: {written:,}. Already there: {skipped:,}. Failed: {failures:,}.")
    return BAD_INPUT if failures else 0


@contextmanager
def _locally() -> Iterator[Submit]:
    """Each file has a process, so that one which runs out of memory takes no other with it."""
    pool = ThreadPoolExecutor(max(WORKERS.value, 1))
    try:
        yield partial(pool.submit, call_in_process, write_summary_of, progress=no_progress)
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _on_cluster(address: str) -> Iterator[Submit]:
    try:
        from distributed import Client
    except ImportError:
        raise ModtimeError(
            "--scheduler needs Dask. In your clone of tb_modtime, run: pip install '.[dask]'"
        ) from None
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ModtimeError(f"{address}: cannot reach the Dask scheduler ({error})") from error
    with client:
        yield partial(client.get_executor(pure=False).submit, write_summary_of)


def _report(error: BaseException, trace: File) -> None:
    cause = (
        f"the process that read it {error}" if isinstance(error, ProcessDiedError) else repr(error)
    )
    message = str(error) if isinstance(error, ModtimeError) else f"{trace.location}: {cause}"
    print(f"modtime: {printable(readable(message))}", file=sys.stderr)
