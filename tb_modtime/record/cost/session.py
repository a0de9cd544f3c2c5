"""A short recording of our own, whose events stay in memory."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

import torch

_autograd: Any = torch.autograd
_FIRST_EVENT = "modtime calibration"


class RecordingOptions(NamedTuple):
    """Those of a profiler that change what an event costs."""

    record_shapes: bool
    profile_memory: bool
    with_stack: bool
    with_flops: bool
    has_launches: bool


class TrialEvent(NamedTuple):
    start_ns: int
    length_ns: int
    name: str


@contextmanager
def recording(options: RecordingOptions) -> Iterator[list[TrialEvent]]:
    """Afterwards the list has this thread's events in the order they began.

    It stays empty if the script has switched the recording of operators off. torch's own classes
    are not used, as they synchronise a device, count a step, and in some versions parse all events.
    """
    keywords = options._asdict()
    device = "cuda" if keywords.pop("has_launches") else None
    settings = _autograd.profiler.profile(use_kineto=True, use_device=device, **keywords)
    config, activities = settings.config(), settings.kineto_activities
    events: list[TrialEvent] = []
    _autograd._prepare_profiler(config, activities)
    _autograd._enable_profiler(config, activities)
    try:
        with torch._C._profiler._RecordFunctionFast(_FIRST_EVENT):
            pass
        yield events
    finally:
        recorded = _autograd._disable_profiler().events()
        first = next((each for each in recorded if each.name() == _FIRST_EVENT), None)
        _autograd._enable_record_function(first is not None)  # torch has no way to ask for that
    if first is not None:
        own = (each for each in recorded if each.device_resource_id() == first.device_resource_id())
        events += sorted(
            TrialEvent(each.start_ns(), each.duration_ns(), each.name()) for each in own
        )


@contextmanager
def operators_muted() -> Iterator[None]:
    """Only inside `recording`. Python calls, allocations and launches are still recorded."""
    _autograd._enable_record_function(False)
    yield
    _autograd._enable_record_function(True)
