"""What the device was doing during each step, with every instant counted once."""

import msgspec
import numpy as np

from tb_modtime.attribute.attribution import Attribution
from tb_modtime.attribute.intervals import Cover
from tb_modtime.trace.columns import Ints, Role, Trace


class Activity(msgspec.Struct, frozen=True):
    """A step lasts until its device work has ended, and begins no sooner than the last one ends."""

    elapsed_ns: int
    compute_ns: int  # a kernel or a set ran
    exposed_communication_ns: int  # a collective ran, and nothing computed
    exposed_copy_ns: int  # only copies ran
    starved_ns: int  # nothing ran, while the host was loading data
    first_event_ns: int | None  # the edges of the device work that was launched from the step
    last_event_ns: int | None


def device_activity(trace: Trace, attribution: Attribution) -> list[Activity] | None:
    """One for each step, or None if device time was not recorded."""
    spans, steps, launches = trace.spans, attribution.steps, attribution.launches
    if not len(launches.event):
        return None
    start_ns, end_ns = spans.start_ns[launches.event], spans.end_ns[launches.event]

    def edges(group: Ints, earliest: Ints, latest: Ints) -> tuple[Ints, Ints]:
        earliest, latest = earliest.copy(), latest.copy()
        np.minimum.at(earliest, group, start_ns)
        np.maximum.at(latest, group, end_ns)
        return earliest, latest

    opens, closes = edges(steps.window(launches.time_ns), steps.start_ns, steps.end_ns)
    closes = np.maximum.accumulate(closes)
    opens = np.maximum(np.minimum.accumulate(opens[::-1])[::-1], np.append(0, closes[:-1]))

    def covered_ns(these: Ints) -> Ints:
        cover = Cover(spans.start_ns[these], spans.end_ns[these])
        return steps.per_step(cover.overlap(opens, closes))

    role = spans.role[launches.event]
    compute = covered_ns(launches.event[~np.isin(role, (Role.COPY, Role.COLLECTIVE_WORK))])
    with_collectives = covered_ns(launches.event[role != Role.COPY])
    busy = covered_ns(launches.event)
    with_loading = covered_ns(np.append(launches.event, spans.with_role(Role.DATA_LOADING)))
    never = np.full(len(steps.numbers), -1)
    first, last = edges(attribution.device.step, never + 1 + trace.duration_ns, never)
    columns = (
        steps.per_step(closes - opens),
        compute,
        with_collectives - compute,
        busy - with_collectives,
        with_loading - busy,
    )
    return [
        Activity(*times, *((first_ns, last_ns) if last_ns >= 0 else (None, None)))
        for *times, first_ns, last_ns in np.column_stack((*columns, first, last)).tolist()
    ]
