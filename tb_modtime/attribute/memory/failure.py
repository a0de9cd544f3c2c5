"""Finds the allocation whose failure ended the work of a recording."""

import numpy as np

from tb_modtime.attribute.owners.scopes import Scopes
from tb_modtime.attribute.time.intervals import Axis
from tb_modtime.trace.columns import Role, Trace


def fatal_event(trace: Trace, axis: Axis, scopes: Scopes) -> int | None:
    """An index into the trace's memory events.

    A failure after which a module, a node or an optimizer still begins was caught, by the script
    or by a library that tries out workspaces.
    """
    failed = np.flatnonzero(trace.memory.refused)
    if not len(failed):
        return None
    updates = trace.spans.start_ns[trace.spans.with_role(Role.OPTIMIZER)]
    last_work_ns = np.append(axis.time_ns(scopes.nesting.start), updates).max(initial=0)
    return int(failed[-1]) if trace.memory.time_ns[failed[-1]] >= last_work_ns else None
