"""Calls a function in a fresh Python process, whose death is an error and nothing worse.

multiprocessing would not do: forking a process with threads is unsafe, and spawning imports the
user's main script again. Pickles pass only between the two processes and are never stored.
"""

import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, TypeVar

Result = TypeVar("Result")
Progress = Callable[[int], None]  # gets the number of a file's bytes that are done

SILENCE_SECONDS = 600.0
_PROGRESS_INTERVAL_SECONDS = 0.1
_GREETING = b"tb_modtime worker\n"
_CHILD = "import sys; sys.path[:] = sys.argv[1:]; from tb_modtime.processes import serve; serve()"


class ProcessDiedError(Exception):
    """The message says how, as the end of a sentence about the process."""


def call_in_process(
    function: Callable[..., Result], *arguments: object, progress: Progress
) -> Result:
    """Returns or raises what `function(*arguments, progress)` does. `progress` may abort it."""
    with subprocess.Popen(
        [sys.executable, "-c", _CHILD, *map(str, sys.path)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env={**os.environ, "OPENBLAS_NUM_THREADS": "1"},  # numpy would start a pool for nothing
    ) as child:
        assert child.stdin is not None
        messages: queue.SimpleQueue[tuple[str, Any]] = queue.SimpleQueue()
        threading.Thread(target=_receive, args=(child.stdout, messages), daemon=True).start()
        try:
            with suppress(BrokenPipeError), child.stdin:
                pickle.dump((function, arguments), child.stdin)
            while (message := messages.get(timeout=SILENCE_SECONDS))[0] == "progress":
                progress(message[1])
            if message[0] == "closed":
                raise ProcessDiedError(_cause_of_death(child.wait(SILENCE_SECONDS)))
        except (queue.Empty, subprocess.TimeoutExpired):
            raise ProcessDiedError(f"made no progress for {SILENCE_SECONDS:.0f} seconds") from None
        finally:
            child.kill()
    if message[0] == "error":
        raise message[1]
    result: Result = message[1]
    return result


def _receive(stream: IO[bytes], messages: "queue.SimpleQueue[tuple[str, Any]]") -> None:
    try:
        for line in stream:  # skips whatever Python printed as it started
            while line.endswith(_GREETING):
                messages.put(pickle.load(stream))
    except (EOFError, pickle.UnpicklingError, ValueError):  # the child, or the stream, has ended
        pass
    except Exception as error:
        messages.put(("error", error))
    messages.put(("closed", None))


def _cause_of_death(status: int) -> str:
    if status == -getattr(signal, "SIGKILL", 9):
        return "was killed, most likely for lack of memory"
    return f"ended with status {status}"


def serve() -> None:
    """The child's side. It ends at its next message once the parent is gone."""
    channel = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # a stray print must not enter the channel
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C needs no traceback from here
    with suppress(OSError):  # when memory runs out, Linux should take us and not the parent
        Path("/proc/self/oom_score_adj").write_text("1000")
    channel.write(_GREETING)
    last_sent = 0.0

    def send(kind: str, content: object) -> None:
        try:
            pickle.dump((kind, content), channel, pickle.HIGHEST_PROTOCOL)
            channel.flush()
        except BrokenPipeError:
            os._exit(1)

    def progress(done: int) -> None:
        nonlocal last_sent
        if time.monotonic() - last_sent > _PROGRESS_INTERVAL_SECONDS:
            last_sent = time.monotonic()
            send("progress", done)

    function, arguments = pickle.load(sys.stdin.buffer)
    try:
        send("result", function(*arguments, progress))
    except Exception as error:
        send("error", error)
    os._exit(0)


def no_progress(done: int) -> None:
    """For callers who do not watch."""
