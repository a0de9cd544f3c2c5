"""Leaves out what `measure` itself did while it recorded, such as resetting the inputs."""

from dataclasses import fields

import numpy as np

from tb_modtime.trace.columns import MISSING, Category, Role, Spans

_INPUT_NODE = "ModtimeInputBackward"


def without_own_work(spans: Spans, names: tuple[str, ...]) -> Spans:
    """That is all that began on the steps' thread after one step and before the next, the device's
    work that it launched, and the backward nodes that stand for inputs.
    """
    steps = spans.with_role(Role.STEP)
    if not len(steps):
        return spans
    steps = steps[np.argsort(spans.start_ns[steps])]
    latest = np.searchsorted(spans.start_ns[steps], spans.start_ns, "right") - 1
    is_ours = (latest >= 0) & (latest < len(steps) - 1)
    is_ours &= spans.start_ns >= spans.end_ns[steps][latest]
    is_ours &= spans.thread == spans.thread[steps[0]]
    launches = spans.correlation[is_ours & (spans.correlation != MISSING)]
    is_ours |= (spans.category == Category.DEVICE) & np.isin(spans.correlation, launches)
    input_nodes = [index for index, name in enumerate(names) if name.endswith(_INPUT_NODE)]
    is_ours |= np.isin(spans.name, input_nodes)
    return Spans(**{field.name: getattr(spans, field.name)[~is_ours] for field in fields(spans)})
