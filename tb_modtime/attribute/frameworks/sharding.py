"""Gives FSDP2's work to the module whose parameters it moves.

A prefetch runs inside another module, and the last reductions run after every node. FSDP names the
module in each range, as in `FSDP::all_gather (layers.0)`, by its path below the outermost sharded
module. That one has no name. Which row a name stands for shows in the forward pass, where
`FSDP::pre_forward (name)` lies directly in the module's call.
"""

import re

import numpy as np

from tb_modtime.attribute.owners.scopes import Scopes
from tb_modtime.attribute.time.intervals import Axis, Nesting
from tb_modtime.model.arrays import Groups, take
from tb_modtime.model.measurements import Phase
from tb_modtime.model.rows import Outside
from tb_modtime.trace.columns import MISSING, Ints, Role, Trace

_BEFORE_FORWARD = re.compile("FSDP::pre_forward")
_BEFORE_BACKWARD = re.compile("FSDP::pre_backward")
_CALLBACK = re.compile("FSDP::root_post_backward_callback")
_MODULE_NAME = re.compile(r"\((.*)\)")


def with_sharding(trace: Trace, axis: Axis, scopes: Scopes) -> Scopes:
    spans = trace.spans
    ranges = spans.with_role(Role.SHARDING)
    in_modules = np.flatnonzero(scopes.rows.is_module[scopes.owner])
    if not len(ranges) or not len(in_modules):
        return scopes

    # Two models can use the same names, so the one that ran last on the thread is meant.
    latest = np.searchsorted(scopes.nesting.start[in_modules], axis.start[ranges], "right") - 1
    root = scopes.rows.root[scopes.owner[in_modules[np.maximum(latest, 0)]]]
    root = _with_roots_of_callbacks(trace, axis, ranges, root)
    around = scopes.nesting.innermost(axis.start[ranges])
    caller = take(scopes.owner, around, Outside.BACKWARD)
    introduces = trace.is_named(ranges, _BEFORE_FORWARD)

    groups = Groups(spans.name[ranges], root, caller)
    keys = [
        (root[first], _module_name(trace.names[spans.name[ranges[first]]]))
        for first in groups.first
    ]
    rows: dict[tuple[int, str], set[int]] = {}
    for key, first in zip(keys, groups.first, strict=True):
        if introduces[first] and scopes.rows.is_module[caller[first]]:
            rows.setdefault(key, set()).add(int(caller[first]))
    sole = {key: min(found) for key, found in rows.items() if len(found) == 1}
    owner = np.array([sole.get(key, MISSING) for key in keys])[groups.of_entry]
    moves = (owner != MISSING) & ~introduces
    phase = take(scopes.phase, around[moves], Phase.BACKWARD)
    return scopes.extended(trace, axis, ranges[moves], owner=owner[moves], phase=phase)


def _with_roots_of_callbacks(trace: Trace, axis: Axis, ranges: Ints, root: Ints) -> Ints:
    """Each model has a callback after all nodes. They run in the order their backward began."""
    is_callback = trace.is_named(ranges, _CALLBACK)
    rows = np.flatnonzero(is_callback | trace.is_named(ranges, _BEFORE_BACKWARD))
    root = root.copy()
    waiting: list[int] = []
    for row in rows[np.argsort(trace.spans.start_ns[ranges[rows]], kind="stable")]:
        if is_callback[row] and waiting:
            root[row] = waiting.pop(0)
        elif not is_callback[row] and root[row] not in waiting:
            waiting.append(root[row])
    callbacks = Nesting(axis.start[ranges[is_callback]], axis.end[ranges[is_callback]])
    inside = callbacks.innermost(axis.start[ranges])
    return np.where(inside == MISSING, root, take(root[is_callback][callbacks.order], inside))


def _module_name(range_name: str) -> str:
    match = _MODULE_NAME.search(range_name)
    return match[1] if match else ""
