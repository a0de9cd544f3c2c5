"""Decodes a local file on several cores, each taking a stretch of its events at a time.

This process is one of the readers, and the others are its helpers. If anything goes wrong, such
as the death of a helper, the caller reads the file again in one pass, which reports any error.
"""

import os
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from tb_modtime.errors import ModtimeError
from tb_modtime.processes import Progress
from tb_modtime.processes.worker import ProcessDiedError, Worker
from tb_modtime.settings import TRACE_SIZE, WORKERS
from tb_modtime.trace import stretches
from tb_modtime.trace.source import UnreadableError
from tb_modtime.trace.stretches import Scanned, Stretch

# Delays are given as the text that one core decodes in that time, which varies little by machine.
HELPERS_START_BYTES = 12 << 20
SMALLEST_STRETCH_BYTES = 2 << 20  # below this, passing it between processes eats most of the gain

_waiting_helpers: list[Worker] = []


class ParallelScan:
    """Its helpers work from the moment that it is made. Whoever makes one has to close it."""

    def __init__(self, path: Path, size: int, delay_bytes: int = 0) -> None:
        """`delay_bytes` is how much other work this process has to do before it calls `finish`."""
        self._path, self._size = path, size
        self._helpers: list[Worker] = []
        self._rounds: list[list[Stretch]] = []
        try:
            # A RuntimeError means that no thread can start: memory is short, or Python is exiting.
            with suppress(UnreadableError, OSError, RuntimeError):
                self._begin(delay_bytes)
        finally:
            if not self._rounds:
                self.close()

    def finish(self, progress: Progress) -> Scanned | None:
        """Decodes our share and joins it with the others. None if that fails or gains nothing."""
        with closing(self), suppress(UnreadableError, ProcessDiedError, OSError):
            if self._rounds:
                return _joined(self._scan_rounds(progress))
        return None

    def close(self) -> None:
        self._rounds = []
        while self._helpers:
            self._helpers.pop().close()

    def _begin(self, delay_bytes: int) -> None:
        path, size, most = self._path, self._size, _most_readers()
        # A pipe has no size, and cannot be read twice.
        if most < 2 or not 0 < size <= TRACE_SIZE.value:
            return
        text_bytes = stretches.estimate_text_bytes(path, size)
        lead_bytes = (0 if _waiting_helpers else HELPERS_START_BYTES) - delay_bytes
        readers = min(text_bytes // max(lead_bytes, SMALLEST_STRETCH_BYTES), most)
        if readers < 2:
            return
        for _ in range(readers - 1):  # they all start at once, and while the file is cut
            self._helpers.append(_waiting_helpers.pop() if _waiting_helpers else _new_helper())
        rounds = stretches.cut_into_rounds(path, size, readers, lead_bytes / text_bytes)
        if len(rounds[0]) > 1:
            self._hand_out(rounds[0])
            self._rounds = rounds

    def _hand_out(self, one_round: list[Stretch]) -> None:
        for stretch, helper in zip(one_round[1:], self._helpers, strict=False):
            helper.begin(stretches.scan_stretch, self._path, self._size, stretch)

    def _scan_rounds(self, progress: Progress) -> Iterator[Scanned]:
        """Yields the stretches in the file's order. This process takes the first of each round."""
        bytes_done: dict[Stretch, int] = {}
        helper_of: dict[Stretch, Worker] = {}

        def report(_: int = 0) -> None:
            bytes_done.update({stretch: helper.bytes_done for stretch, helper in helper_of.items()})
            progress(sum(bytes_done.values()))

        def report_own(count: int) -> None:
            bytes_done[own] = count
            report()

        for index, one_round in enumerate(self._rounds):
            if index:
                self._hand_out(one_round)
            own, helper_of = one_round[0], dict(zip(one_round[1:], self._helpers, strict=False))
            yield stretches.scan_stretch(self._path, self._size, own, report_own)
            for helper in helper_of.values():
                yield helper.result(report)


def start_helpers_ahead() -> None:
    """For a process that waits to read one trace. It has to call `dismiss_waiting_helpers`."""
    with suppress(ModtimeError, OSError):  # the read reports a bad setting
        for _ in range(_most_readers() - 1):
            _waiting_helpers.append(_new_helper())


def dismiss_waiting_helpers() -> None:
    """They would also end with this process, but as orphans, which a container may never reap."""
    while _waiting_helpers:
        _waiting_helpers.pop().close()


def _new_helper() -> Worker:
    return Worker(stretches.__name__)


def _most_readers() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(WORKERS.value, cores or 1)


def _joined(parts: Iterator[Scanned]) -> Scanned | None:
    """None if one of the cuts did not fall between two events."""
    gathered, envelope = next(parts)
    for next_gathered, next_envelope in parts:
        if not stretches.ends_between_events(envelope):
            return None
        gathered.extend(next_gathered)
        envelope = envelope.followed_by(next_envelope)
    return gathered, envelope
