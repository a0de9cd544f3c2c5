"""Times steps that run without the profiler."""

import time

from tb_modtime.record.automatic.devices import DevicesInUse
from tb_modtime.trace.module_table import Unrecorded

MOST_LAPS = 10


class Stopwatch:
    """It need wait for the devices only before the first lap and in the last, so steps overlap."""

    def __init__(self) -> None:
        self.laps_ns: list[int] = []
        self._devices = DevicesInUse()
        self._devices.wait()
        self._since_ns = 0

    def begin_lap(self) -> None:
        self._since_ns = time.perf_counter_ns()

    def end_lap(self, *, waits_for_devices: bool) -> None:
        """A lap that is begun and not ended does not count."""
        if waits_for_devices:
            self._devices.wait()
        self.laps_ns.append(time.perf_counter_ns() - self._since_ns)

    @property
    def is_in_last_lap(self) -> bool:
        return len(self.laps_ns) + 1 >= MOST_LAPS

    def result(self) -> Unrecorded | None:
        laps = len(self.laps_ns)
        return Unrecorded(laps, sum(self.laps_ns) // laps) if laps else None
