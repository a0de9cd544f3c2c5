"""Numbers the streams that synchronising runtime calls waited for."""

from collections.abc import Mapping

import numpy as np

from tb_modtime.trace.columns import MISSING, Syncs
from tb_modtime.trace.gathering.syncs import Sync


def sync_columns(syncs: list[Sync], streams: Mapping[tuple[object, object], int]) -> Syncs:
    """`streams` numbers the pid and tid of each stream that did any work."""
    on_any_device = {tid: number for (_, tid), number in streams.items()}

    def number(device: object, stream: int) -> int:
        return streams.get((device, stream), on_any_device.get(stream, MISSING))

    rows = [
        (call, number(device, waiting), number(device, awaited), recorded_by)
        for device, call, waiting, awaited, recorded_by in syncs
    ]
    return Syncs(*np.array(rows, np.int64).reshape(-1, 4).T.copy())
