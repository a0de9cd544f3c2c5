"""What the device was doing during each step, with every instant counted once."""

import numpy as np

from tb_modtime.attribute.attribution import Attribution
from tb_modtime.attribute.time.intervals import Cover
from tb_modtime.model.summary import Activity
from tb_modtime.trace.columns import MISSING, Ints, Role, Trace


def device_activity(trace: Trace, attribution: Attribution) -> list[Activity] | None:
    """One for each step, or None if device time was not recorded."""
    spans, steps, launches = trace.spans, attribution.steps, attribution.launches
    if not len(launches.event):
        return None
    opens, closes = attribution.graph.elapsed_windows()

    def covered_ns(these: Ints) -> Ints:
        cover = Cover(spans.start_ns[these], spans.end_ns[these])
        return steps.per_step(cover.overlap(opens, closes))

    role = spans.role[launches.event]
    compute = covered_ns(launches.event[~np.isin(role, (Role.COPY, Role.COLLECTIVE_WORK))])
    with_collectives = covered_ns(launches.event[role != Role.COPY])
    busy = covered_ns(launches.event)
    with_loading = covered_ns(np.append(launches.event, spans.with_role(Role.DATA_LOADING)))
    first = np.full(len(steps.numbers), trace.duration_ns)
    last = np.full(len(steps.numbers), MISSING)
    np.minimum.at(first, attribution.device.step, spans.start_ns[launches.event])
    np.maximum.at(last, attribution.device.step, spans.end_ns[launches.event])
    columns = (
        steps.per_step(closes - opens),
        compute,
        with_collectives - compute,
        busy - with_collectives,
        with_loading - busy,
    )
    return [
        Activity(*times, *((first_ns, last_ns) if last_ns != MISSING else (None, None)))
        for *times, first_ns, last_ns in np.column_stack((*columns, first, last)).tolist()
    ]
