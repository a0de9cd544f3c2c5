"""What runs in a worker: it takes calls from its standard input, and answers on its output."""

import os
import pickle
import signal
import time
from importlib import import_module
from typing import Any, Literal, NamedTuple, NoReturn

from tb_modtime.processes import die_first_if_memory_runs_out

GREETING = b"tb_modtime worker\n"  # everything that the worker writes after this is a message
_PROGRESS_INTERVAL_SECONDS = 0.1
_STDIN, _STDOUT, _STDERR = range(3)


class Message(NamedTuple):
    """What a worker sends. "closed" is added on the parent's side when the pipe ends."""

    kind: Literal["progress", "result", "error", "closed"]
    content: Any = None


def serve(preparation: str) -> NoReturn:
    """Runs calls until the parent is gone. In a call, the worker notices that at its next message.

    `preparation` is empty, a module to import first, or a function to run, as `module:function`.
    """
    calls, channel = os.fdopen(_STDIN, "rb"), os.fdopen(os.dup(_STDOUT), "wb")
    os.dup2(_STDERR, _STDOUT)  # a stray print must not enter the channel
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C needs no traceback from here
    die_first_if_memory_runs_out()
    channel.write(GREETING)
    last_sent = 0.0

    def send(message: Message) -> None:
        try:
            pickle.dump(message, channel, pickle.HIGHEST_PROTOCOL)
            channel.flush()
        except BrokenPipeError:
            os._exit(1)

    def progress(done: int) -> None:
        nonlocal last_sent
        if time.monotonic() - last_sent > _PROGRESS_INTERVAL_SECONDS:
            last_sent = time.monotonic()
            send(Message("progress", done))

    if preparation:
        module_name, _, function_name = preparation.partition(":")
        module = import_module(module_name)
        if function_name:
            getattr(module, function_name)()
    while calls.peek():
        function, arguments = pickle.load(calls)
        try:
            send(Message("result", function(*arguments, progress)))
        except Exception as error:
            send(Message("error", error))
    os._exit(0)
