"""The recordings that this process has written. One is removed only once a newer one is safe."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from tb_modtime.launch_settings import RunSettings
from tb_modtime.model.ledger import RecordedSteps
from tb_modtime.record import background
from tb_modtime.record.automatic.cycle import Cycle
from tb_modtime.record.destination import WrittenCycle, remove_cycle
from tb_modtime.record.export import mark_as_before_capture
from tb_modtime.record.warn import warning_on_failure
from tb_modtime.store.files.names import TRACE_SUFFIX
from tb_modtime.store.filesystem.locations import is_remote
from tb_modtime.trace.module_table import FoundSteps

_LOOK_AT_UPLOADS_EVERY_SECONDS = 1


@dataclass
class _Shelved:
    files: WrittenCycle
    found: FoundSteps
    series: int  # a recording of a later one replaces it
    is_announced: bool
    steps: RecordedSteps


class Shelf:
    def __init__(self, settings: RunSettings, say: Callable[[str], None]) -> None:
        self.has_failed = False  # to store some recording
        self._next_tidying = math.inf  # on the monotonic clock
        self._settings, self._say = settings, say
        self._series = 0
        self._shelved: list[_Shelved] = []  # oldest first

    @property
    def is_empty(self) -> bool:
        return not self._shelved

    @property
    def needs_tidying(self) -> bool:
        """Because an upload may have ended."""
        return time.monotonic() > self._next_tidying

    @property
    def is_uploading(self) -> bool:
        return self._next_tidying < math.inf

    @property
    def has_recording(self) -> bool:
        return bool(self._recordings())

    @property
    def is_full(self) -> bool:
        return len(self._recordings()) >= self._settings.keep

    @property
    def was_cleared(self) -> bool:
        """Whether something else has removed the newest recording from a local folder."""
        is_local = not is_remote(self._settings.folder)
        return is_local and not self.is_empty and not self._trace_of(self._shelved[-1]).exists()

    @property
    def has_warm_updates(self) -> bool:
        """No spare is better than those, even if they are of an earlier series."""
        return any(each.found.are_updates and not each.found.are_first for each in self._shelved)

    def add(self, cycle: Cycle, found: FoundSteps) -> None:
        """A spare is not announced, and any later recording replaces it."""
        numbers = list(cycle.steps)[: cycle.whole_steps or 1]
        steps = cycle.marks[0].until(cycle.marks[len(numbers)], numbers)
        files = cycle.write(found)
        self._shelved.append(_Shelved(files, found, self._series, found.are_first, steps))
        self.tidy()

    def recorded_steps(self, *, have_own_numbers: bool) -> list[RecordedSteps]:
        """Those of an earlier series are never numbered like the job's steps."""
        return [
            replace(each.steps, has_own_numbers=have_own_numbers or each.series != self._series)
            for each in self._shelved
        ]

    def expect_better(self) -> None:
        self._series += 1

    def mark_as_before_capture(self) -> None:
        """Adds that to each local recording."""
        if is_remote(self._settings.folder):
            return
        for each in self._shelved:
            trace = self._trace_of(each)
            with warning_on_failure(f"No note could be added to {trace}", "It stays as it was."):
                mark_as_before_capture(trace)

    def tidy(self) -> None:
        """Takes note of uploads that have ended, and removes what is no longer to be kept."""
        background.conclude_ended_workers()
        states = {each.files.state for each in self._shelved}
        self.has_failed |= "failed" in states
        wait_seconds = _LOOK_AT_UPLOADS_EVERY_SECONDS if "uploading" in states else math.inf
        self._next_tidying = time.monotonic() + wait_seconds
        stored = [each for each in self._shelved if each.files.state == "stored"]
        of_last_series = [each for each in stored if each.series == stored[-1].series]
        wanted = [each for each in of_last_series if not each.found.are_first][
            -self._settings.keep :
        ]
        replaced = [each for each in stored[:-1] if each not in wanted]
        self._shelved = [
            each for each in self._shelved if each.files.state != "failed" and each not in replaced
        ]
        for each in replaced:
            with warning_on_failure("An earlier recording could not be removed", "It stays."):
                remove_cycle(self._settings.folder, each.files.stem)
        for each in stored:
            if not each.is_announced:
                each.is_announced = True
                self._say(f"Recorded into {self._settings.shown_folder}.")

    def _recordings(self) -> list[_Shelved]:
        """Of the present series, without a spare."""
        present = [each for each in self._shelved if each.series == self._series]
        return [each for each in present if not each.found.are_first]

    def _trace_of(self, shelved: _Shelved) -> Path:
        return Path(self._settings.folder, shelved.files.stem + TRACE_SUFFIX)
