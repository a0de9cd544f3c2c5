"""Bounds a recording in time and memory, even if the script never calls a module again.

torch cannot say how many events it holds, so the growth of the process stands in for that. An event
takes about 200 bytes while recording, and a Python call about 16. When the profiler stops, each
takes about 1,500 bytes for a moment.

The limit is on top of twice what the script itself took in the warm-up step. A step that takes ten
times as long as the four before it is overdue. It is stopped as soon as it goes on to fill memory,
or after ten more seconds.
"""

import _thread
import ctypes
import math
import os
import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple

import psutil

from tb_modtime.record.automatic.schedule.headroom import headroom_bytes
from tb_modtime.settings import MEGABYTE, RECORDING_SIZE

Excess = Literal["too long", "too large"]

OVERDUE_AFTER = 10  # times the longest of the steps before
_OVERDUE_SECONDS = 10  # that a step may still last once it is overdue
_OVERDUE_BYTES_AT_STOP = 64 * MEGABYTE  # and what it may still add
_STOP_FACTOR, _STOP_FACTOR_WITH_STACKS = 8, 100  # the most that stopping needs, times the growth
_LONGEST_COLD_SECONDS = 600  # for a step that has none to be compared with
_COLD_SIZE_FACTOR = 4  # a step that nothing warmed up also loads libraries and fills caches
_LOOK_EVERY_SECONDS = 0.025


class Pace:
    """How long the last few steps took on the host."""

    def __init__(self) -> None:
        self._seconds: deque[float] = deque(maxlen=4)
        self._began: float | None = None

    def begin_step(self) -> None:
        self._began = time.monotonic()

    def end_step(self) -> None:
        if self._began is not None:
            self._seconds.append(time.monotonic() - self._began)

    @property
    def longest_seconds(self) -> float | None:
        return max(self._seconds, default=None)


class Allowance(NamedTuple):
    """By how much the process may grow."""

    in_all_bytes: int
    in_a_cold_step_bytes: int
    once_overdue_bytes: int

    @classmethod
    def for_recording(cls, *, with_stacks: bool) -> "Allowance":
        """Unless the user has set the limit, stopping must fit into half of the free memory."""
        factor = _STOP_FACTOR_WITH_STACKS if with_stacks else _STOP_FACTOR
        most_bytes = RECORDING_SIZE.value
        room_bytes = math.inf if os.environ.get(RECORDING_SIZE.variable) else headroom_bytes() / 2

        def fitting(factor: int) -> int:
            return int(min(most_bytes, max(room_bytes / factor, MEGABYTE)))

        cold_bytes = _COLD_SIZE_FACTOR * fitting(_STOP_FACTOR)  # most of it will not be events
        return cls(fitting(factor), cold_bytes, _OVERDUE_BYTES_AT_STOP // factor)


@dataclass
class _Step:
    overdue_at: float  # seconds on the monotonic clock
    largest_bytes: float  # of the process
    bytes_when_overdue: int | None = None


class Bounds:
    """The rule, apart from clocks and threads. Sizes are those of the whole process."""

    def __init__(self, size_bytes: int, allowance: Allowance) -> None:
        self._start_bytes = self._peak_bytes = size_bytes
        self._limit_bytes, self._cold_bytes, self._overdue_bytes = allowance
        self._largest_bytes: float | None = None  # known from the second step on
        self._step: _Step | None = None

    def begin_step(self, now: float, usual_seconds: float | None, *, is_recorded: bool) -> None:
        """The limit counts from the peak of the first step, which is the script's own."""
        if self._step is None:
            largest_bytes = self._start_bytes + self._cold_bytes if is_recorded else math.inf
        elif self._largest_bytes is None:
            # On the CPU, a larger batch may well take twice the memory of the first.
            batch_bytes = self._peak_bytes - self._start_bytes
            largest_bytes = self._largest_bytes = self._peak_bytes + batch_bytes + self._limit_bytes
        else:
            largest_bytes = self._largest_bytes
        seconds = _LONGEST_COLD_SECONDS if usual_seconds is None else OVERDUE_AFTER * usual_seconds
        self._step = _Step(now + seconds, largest_bytes)

    def excess(self, now: float, size_bytes: int) -> Excess | None:
        self._peak_bytes = max(self._peak_bytes, size_bytes)
        if (step := self._step) is None:
            return None
        if now > step.overdue_at:
            step.bytes_when_overdue = step.bytes_when_overdue or size_bytes
            has_grown = size_bytes > step.bytes_when_overdue + self._overdue_bytes
            if has_grown or now > step.overdue_at + _OVERDUE_SECONDS:
                return "too long"
        return "too large" if size_bytes > step.largest_bytes else None


class Watchdog:
    """Looks at the bounds from a thread of its own, until it is stopped."""

    def __init__(self, alarm: "Alarm", *, with_stacks: bool) -> None:
        """`alarm` is rung at each look that finds an `excess`."""
        self.excess: Excess | None = None  # in the step under way
        self._alarm, self._process = alarm, psutil.Process()
        self.allowance = Allowance.for_recording(with_stacks=with_stacks)
        self._bounds = Bounds(self._size_bytes(), self.allowance)
        self._is_to_stop, self._is_looking = threading.Event(), threading.Lock()

    def begin_step(self, usual_seconds: float | None, *, is_recorded: bool) -> None:
        self._bounds.begin_step(time.monotonic(), usual_seconds, is_recorded=is_recorded)
        self.excess = None

    def start(self) -> None:
        """Start it after the profiler, which would otherwise trace its thread too."""
        self._is_to_stop = threading.Event()
        # Not with `threading`, as the script may join every thread that that lists.
        _thread.start_new_thread(self._look, (self._is_to_stop,))

    def stop(self) -> None:
        self._is_to_stop.set()
        with self._is_looking:  # waits for the thread
            pass

    def _look(self, is_to_stop: threading.Event) -> None:
        with self._is_looking:
            while not is_to_stop.wait(_LOOK_EVERY_SECONDS):
                self.excess = self._bounds.excess(time.monotonic(), self._size_bytes())
                if self.excess:
                    self._alarm.ring()

    def _size_bytes(self) -> int:
        """Without mapped files and shared memory, where the system tells them apart."""
        memory = self._process.memory_info()
        return int(memory.rss - getattr(memory, "shared", 0))


class Alarm:
    """Has the main thread call a function, as only the profiler's own thread can stop it.

    The call comes between two bytecodes, as that of a signal's handler would, but takes no signal
    from the script. An alarm has to live as long as the process.
    """

    def __init__(self, react: Callable[[], None]) -> None:
        self._react, self._is_pending = react, False

    def ring(self) -> None:
        # Python wants a C function that returns 0, or -1 with an exception. `bool(self)` is one.
        if not self._is_pending:
            self._is_pending = True
            api = ctypes.pythonapi
            if api["Py_AddPendingCall"](api.PyObject_IsTrue, ctypes.py_object(self)):
                self._is_pending = False  # the queue is full

    def __bool__(self) -> bool:
        self._is_pending = False
        self._react()
        return False
