"""Samples the memory that tensors take on the devices. The allocator answers without a wait."""

from contextlib import suppress

import torch

from tb_modtime.record.automatic.devices import started_back_ends, uses_mps

_MOST_SAMPLES = 256


class MemorySamples:
    """When it is full, it drops every second sample, and takes them half as often."""

    def __init__(self) -> None:
        self.samples: list[tuple[int, int]] = []  # the step, and the bytes at its end
        self._offered, self._every = 0, 1

    def offer(self, step: int) -> None:
        self._offered += 1
        if self._offered % self._every or not (allocated := _allocated_bytes()):
            return
        if self.samples and step <= self.samples[-1][0]:  # the steps have begun anew
            self.samples.clear()
        if len(self.samples) == _MOST_SAMPLES:
            del self.samples[1::2]
            self._every *= 2
        self.samples.append((step, allocated))


def _allocated_bytes() -> int:
    allocated = torch.mps.current_allocated_memory() if uses_mps() else 0
    for back_end in started_back_ends():
        for index in range(back_end.device_count()):
            with suppress(AttributeError, RuntimeError):  # not every allocator keeps statistics
                allocated += back_end.memory_allocated(index)
    return allocated
