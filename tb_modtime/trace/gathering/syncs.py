"""Gathers `cuda_sync` events, which say what a synchronising runtime call waited for."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tb_modtime.trace.events import Event
from tb_modtime.trace.gathering.arrays import NO_NUMBER

SYNC_CATEGORY = "cuda_sync"

_STREAM_SYNC_ROW_OFFSET = 1_000_000  # since 2026, a stream's synchronises have a row of their own
_LARGEST_ID = 2.0**62


class Sync(NamedTuple):
    """A row of `Syncs`, with the ids that the file gives to the device and the streams."""

    device: object
    call: int
    waiting_stream: int
    awaited_stream: int
    recorded_by: int


def syncs_among(events: Iterable[Event]) -> Iterator[Sync]:
    """A synchronise of the whole device is left out, as the name of its call says as much."""
    for event in events:
        if event.cat != SYNC_CATEGORY or event.args is None:
            continue
        call, recorded_by = _whole(event.args.correlation), _whole(event.args.recorded_by)
        own = event.tid % _STREAM_SYNC_ROW_OFFSET if isinstance(event.tid, int) else NO_NUMBER
        if event.name == "Stream Sync":
            yield Sync(event.pid, call, NO_NUMBER, own, call)
        elif recorded_by != NO_NUMBER:
            waiting = own if event.name == "Stream Wait Event" else NO_NUMBER
            yield Sync(event.pid, call, waiting, _whole(event.args.awaited_stream), recorded_by)


def _whole(number: float | None) -> int:
    return int(number) if number is not None and 0 <= number < _LARGEST_ID else NO_NUMBER
