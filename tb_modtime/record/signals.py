"""Makes sure that what the script's signal handlers raise reaches the script.

Python runs a handler in the midst of whatever the main thread does. Our code turns its own failures
into warnings, and would take a handler's exception for one of them.
"""

import ctypes
import os
import signal
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType

SignalHandler = Callable[[int, FrameType | None], object]

_SIGACTION_BYTES = 512  # more than `struct sigaction` takes on any system
_sigaction = ctypes.CDLL(None).sigaction if os.name == "posix" else lambda *_: None


@contextmanager
def postponing_signal_exceptions(kind: type[BaseException] = Exception) -> Iterator[None]:
    """Handlers still run at once, but the first such exception is raised only after the block.

    A further Ctrl+C is not postponed, so the user can always get out.
    """
    if threading.get_ident() != threading.main_thread().ident:
        yield
        return
    found = {number: signal.getsignal(number) for number in signal.valid_signals()}
    handlers = {int(number): handler for number, handler in found.items() if callable(handler)}
    postponed: list[BaseException] = []
    is_in_block = True

    def run_handler(number: int, frame: FrameType | None) -> None:
        try:
            handlers[number](number, frame)
        except kind as error:
            if not is_in_block or (postponed and isinstance(error, KeyboardInterrupt)):
                postponed.clear()
                raise
            postponed.append(error)

    try:
        for number in handlers:
            _set_python_handler(number, run_handler)
        yield
    finally:
        for number, handler in handlers.items():
            if signal.getsignal(number) is run_handler:  # unless a handler has set another
                _set_python_handler(number, handler)
        is_in_block = False
        if postponed:
            raise postponed[0]


def is_from_signal_handler(error: BaseException) -> bool:
    """For code that runs too often to replace handlers.

    A handler is known by its argument: the frame that it interrupted, which is also its caller.
    """
    for frame, _ in traceback.walk_tb(error.__traceback__):
        for value in frame.f_locals.values():
            values = value if type(value) is tuple else (value,)  # it may take `*args`
            if frame.f_back and any(each is frame.f_back for each in values):
                return True
    return False


def _set_python_handler(number: int, handler: SignalHandler) -> None:
    """`signal.signal` alone would also remove a handler that C code has put before Python's."""
    action = ctypes.create_string_buffer(_SIGACTION_BYTES)
    _sigaction(number, None, action)
    signal.signal(number, handler)
    _sigaction(number, action, None)
