"""The places where the host waits for tasks."""

from dataclasses import dataclass

import numpy as np

from tb_modtime.attribute.critical.tasks import Links
from tb_modtime.model.arrays import take
from tb_modtime.trace.columns import MISSING, Columns, Ints


@dataclass(frozen=True)
class Waits(Columns):
    """A wait is listed even if its tasks had ended already, as a replay may have to wait there."""

    start_ns: Ints
    end_ns: Ints  # when the host was seen to go on
    call: Ints  # the span of the runtime call, or MISSING in a wait for gloo
    awaited: Links  # the waiter is an index into these columns

    @classmethod
    def joined(cls, first: "Waits", second: "Waits") -> "Waits":
        moved = second.awaited._replace(waiter=second.awaited.waiter + len(first.call))
        return cls(
            np.append(first.start_ns, second.start_ns),
            np.append(first.end_ns, second.end_ns),
            np.append(first.call, second.call),
            Links.joined(first.awaited, moved),
        )

    def taken(self, indices: Ints) -> "Waits":
        """Only these waits, in this order."""
        number = np.full(len(self.call), MISSING, np.int64)
        number[indices] = np.arange(len(indices))
        awaited = Links.joined(self.awaited._replace(waiter=take(number, self.awaited.waiter)))
        return Waits(self.start_ns[indices], self.end_ns[indices], self.call[indices], awaited)

    def in_one_line(self, borders_ns: Ints) -> "Waits":
        """In the order of time, without any that begins inside another or spans a sorted border."""
        crossed = np.searchsorted(borders_ns, self.end_ns, "left")
        order = np.flatnonzero(crossed <= np.searchsorted(borders_ns, self.start_ns, "right"))
        order = order[np.lexsort((self.end_ns[order], self.start_ns[order]))]
        reach_ns = np.append(0, np.maximum.accumulate(self.end_ns[order]))[:-1]
        return self.taken(order[self.start_ns[order] >= reach_ns])
