"""Runs one call for each of many files: in a few local workers, or on a Dask cluster."""

import queue
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from typing import Any

from tb_modtime.errors import ModtimeError
from tb_modtime.processes import no_progress
from tb_modtime.processes.worker import ProcessDiedError, Worker

_CONNECT_SECONDS = 10

# Takes a function and its arguments. The function gets a `Progress` as one more.
Submit = Callable[..., "Future[Any]"]


@contextmanager
def workers(count: int, scheduler: str | None) -> Iterator[Submit]:
    """With the address of a Dask scheduler, that cluster's. Otherwise up to `count` processes."""
    with _on_cluster(scheduler) if scheduler else _locally(max(count, 1)) as submit:
        yield submit


def cause_of(error: BaseException, location: str) -> ModtimeError:
    """Words what a call about this file raised."""
    if isinstance(error, ModtimeError):
        return error
    has_died = isinstance(error, ProcessDiedError)
    return ModtimeError(
        f"{location}: {f'the process that read it {error}' if has_died else repr(error)}"
    )


@contextmanager
def _locally(count: int) -> Iterator[Submit]:
    """A worker that dies, as when its memory runs out, fails only the call that it was in."""
    # Importing this fails while Python exits, which is when a script's report is printed.
    from concurrent.futures import ThreadPoolExecutor

    idle, started = queue.SimpleQueue[Worker](), list[Worker]()

    def call(function: Callable[..., object], *arguments: object) -> object:
        try:
            worker = idle.get_nowait()
        except queue.Empty:
            started.append(worker := Worker())
        worker.begin(function, *arguments)
        try:
            return worker.result(no_progress)
        except ProcessDiedError:
            worker.close()
            raise
        finally:
            if worker.is_alive():
                idle.put(worker)

    threads = ThreadPoolExecutor(count)
    try:
        yield lambda *call_and_arguments: threads.submit(call, *call_and_arguments)
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
        for worker in started:
            worker.close()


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
        executor = client.get_executor(pure=False)
        yield lambda function, *arguments: executor.submit(function, *arguments, no_progress)
