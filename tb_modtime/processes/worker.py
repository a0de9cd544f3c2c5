"""The parent's side of a worker: sends it calls, waits for the answers, and ends it."""

import pickle
import queue
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from typing import IO, Any, TypeVar

from tb_modtime.processes import Progress
from tb_modtime.processes.serving import GREETING, Message
from tb_modtime.processes.starting import start_python

Returned = TypeVar("Returned")

SILENCE_SECONDS = 600.0  # a worker that sends nothing for this long is ended
_PIPE_BYTES = 1 << 20  # the most that Linux allows by default


class ProcessDiedError(Exception):
    """The worker ended without an answer. The message completes the sentence "The process ..."."""


class Worker:
    """Runs one call at a time in its process. Whoever makes one has to close it."""

    def __init__(self, preparation: str = "") -> None:
        """Starts the process, and does not wait for it. `preparation` is as for `serve`."""
        process = start_python("tb_modtime.processes.serving:serve", preparation)
        assert process.stdin is not None
        assert process.stdout is not None
        self._process, self._calls, self._answers = process, process.stdin, process.stdout
        self._messages: queue.SimpleQueue[Message] = queue.SimpleQueue()
        self._receiver = threading.Thread(target=self._receive, daemon=True)
        self.bytes_done = 0  # as the call in hand last reported
        _widen(self._answers)

    def is_alive(self) -> bool:
        return self._process.poll() is None

    def begin(self, function: Callable[..., object], *arguments: object) -> None:
        """Starts `function(*arguments, progress)`, and does not wait for it."""
        self.bytes_done = 0
        if self._receiver.ident is None:
            self._receiver.start()
        with suppress(OSError):  # it is dead, which `result` reports
            self._calls.write(pickle.dumps((function, arguments)))
            self._calls.flush()

    def result(self, progress: Progress) -> Any:
        """Returns or raises what the call does.

        `progress` is called on the caller's thread. To stop waiting, raise an exception from it.
        Raises `ProcessDiedError` if the worker dies or stays silent for `SILENCE_SECONDS`.
        """
        try:
            while (message := self._messages.get(timeout=SILENCE_SECONDS)).kind == "progress":
                progress(message.content)
            if message.kind == "closed":
                raise ProcessDiedError(_cause_of_death(self._process.wait(SILENCE_SECONDS)))
        except (queue.Empty, subprocess.TimeoutExpired):
            raise ProcessDiedError(f"made no progress for {SILENCE_SECONDS:.0f} seconds") from None
        if message.kind == "error":
            raise message.content
        return message.content

    def close(self) -> None:
        """Ends the process, whatever it is doing."""
        self._process.kill()
        self._process.wait()
        with suppress(OSError):  # it may not have taken the whole of its call
            self._calls.close()
        self._answers.close()

    def _receive(self) -> None:
        """Moves the worker's messages to a queue, on which the caller can wait with a timeout."""
        try:
            for line in self._answers:  # skips whatever Python printed as it started
                while line.endswith(GREETING):
                    self._take(pickle.load(self._answers))
        except (EOFError, pickle.UnpicklingError, ValueError):  # the child or the stream has ended
            pass
        except Exception as error:
            self._messages.put(Message("error", error))
        self._messages.put(Message("closed"))

    def _take(self, message: Message) -> None:
        if message.kind == "progress":
            self.bytes_done = message.content
        self._messages.put(message)


def call_in_process(
    function: Callable[..., Returned],
    *arguments: object,
    progress: Progress,
    worker: Worker | None = None,
) -> Returned:
    """Runs `function(*arguments, progress)` in a new worker or the given one, and closes that.

    It returns and raises as `Worker.result` does.
    """
    with closing(worker or Worker()) as worker:
        worker.begin(function, *arguments)
        result: Returned = worker.result(progress)
        return result


def _widen(pipe: IO[bytes]) -> None:
    """Each read waits for its turn in the interpreter, so a busy parent needs few, large ones."""
    if sys.platform == "linux":
        import fcntl

        with suppress(OSError):
            fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, _PIPE_BYTES)


def _cause_of_death(status: int) -> str:
    if status == -getattr(signal, "SIGKILL", 9):
        return "was killed, most likely for lack of memory"
    return f"ended with status {status}"
