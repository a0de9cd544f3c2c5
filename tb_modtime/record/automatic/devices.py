"""Finds the accelerators that the process uses, without touching any other.

Synchronising an unused GPU would open a context on it, which takes hundreds of megabytes.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

import torch


def has_gpu() -> bool:
    """Whether a profiler would trace one. It attaches CUPTI even to record only the CPU."""
    return bool(started_back_ends()) or torch.cuda.device_count() > 0


def started_back_ends() -> list[Any]:
    """Such as `torch.cuda`. It leaves out MPS, which has one device and another interface."""
    names = ("cuda", "xpu", torch._C._get_privateuse1_backend_name())
    back_ends = [getattr(torch, name, None) for name in names]
    return [each for each in back_ends if getattr(each, "is_initialized", lambda: False)()]


def uses_mps() -> bool:
    return torch.backends.mps.is_available() and torch.mps.current_allocated_memory() > 0


def uses_its_gpu() -> bool:
    """The current one, on which a launch would otherwise open a context."""
    return bool(torch.cuda.is_initialized() and torch.cuda.memory_reserved())  # type: ignore[no-untyped-call]


class DevicesInUse:
    """Those on which torch holds memory now. Finding them takes longer than an idle wait."""

    def __init__(self) -> None:
        self._waits: list[Callable[[], None]] = [
            partial(back_end.synchronize, index)
            for back_end in started_back_ends()
            for index in range(back_end.device_count())
            if _is_in_use(back_end, index)
        ]
        if uses_mps():
            self._waits.append(torch.mps.synchronize)

    def __bool__(self) -> bool:
        return bool(self._waits)

    def wait(self) -> None:
        for wait in self._waits:
            wait()


def _is_in_use(back_end: Any, index: int) -> bool:
    try:
        return bool(back_end.memory_reserved(index))
    except (AttributeError, RuntimeError):  # not every back end or allocator keeps statistics
        if back_end is torch.cuda:
            return bool(torch._C._cuda_hasPrimaryContext(index))  # type: ignore[attr-defined]
        return bool(index == back_end.current_device())
