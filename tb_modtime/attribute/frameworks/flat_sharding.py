"""Gives FSDP1's work to the module whose parameters it moves.

Each wrapped module is a unit. FSDP1's ranges do not name it, so its own rules are followed:

- A prefetch in forward is for the unit that begins next.
- A prefetch in backward is for the unit whose forward ended just before the present one's.
- Backward begins with a hook on the unit's output. On a shared one, the inner unit's is first.
- Gradients are reduced in a hook on the flat parameter. The views of that parameter were made when
  it was gathered, so their backward nodes tell whose it is.
"""

import re
from dataclasses import replace

import numpy as np

from tb_modtime.attribute.owners.scopes import Scopes
from tb_modtime.attribute.time.intervals import Axis, Nesting
from tb_modtime.model.arrays import take
from tb_modtime.model.measurements import Phase
from tb_modtime.trace.columns import MISSING, Category, Ints, Trace

_HOOK = re.compile(
    r"^FullyShardedDataParallel\._((pre|post)_(forward|backward_hook|backward_prefetch)"
    r"|pre_forward_prefetch)\Z"
)


def with_flat_sharding(trace: Trace, axis: Axis, scopes: Scopes) -> Scopes:
    spans = trace.spans
    ranges = np.flatnonzero(spans.category == Category.ANNOTATION)
    ranges = ranges[trace.is_named(ranges, _HOOK)]
    if not len(ranges):
        return scopes
    ranges = ranges[np.lexsort((-spans.end_ns[ranges], spans.start_ns[ranges]))]
    hook = np.array([trace.names[name].partition("._")[2] for name in spans.name[ranges]])
    around = scopes.nesting.innermost(axis.start[ranges])

    begins, prefetches = (
        np.flatnonzero(hook == name) for name in ("pre_forward", "pre_forward_prefetch")
    )
    units = take(scopes.owner, around[begins])
    owner = np.full(len(ranges), MISSING, np.int64)
    owner[prefetches] = take(np.append(units, MISSING), np.searchsorted(begins, prefetches))
    scopes = _with_nodes_of_prefetches(axis, scopes, ranges[prefetches], owner[prefetches])

    is_unit = {unit for unit in units.tolist() if unit != MISSING and scopes.rows.is_module[unit]}
    ended_before: dict[int, int] = {}  # by unit, in the latest forward pass
    last_ended = present = MISSING
    hooks_in_node: dict[int, int] = {}
    for index, (name, scope) in enumerate(zip(hook.tolist(), around.tolist(), strict=True)):
        if scope == MISSING:
            continue
        row = int(scopes.owner[scope])
        if name == "post_forward" and scopes.phase[scope] == Phase.FORWARD:
            ended_before[row], last_ended = last_ended, row
        elif name.endswith("backward_hook"):
            outwards = [above for above in scopes.rows.lineage(row) if above in is_unit]
            earlier = hooks_in_node[scope] = hooks_in_node.get(scope, -1) + 1
            owner[index] = present = outwards[earlier] if earlier < len(outwards) else MISSING
        elif name.endswith("backward_prefetch"):
            owner[index] = ended_before.get(present, MISSING)

    moves = (owner != MISSING) & (around != MISSING)
    phase = scopes.phase[around[moves]]
    return scopes.extended(trace, axis, ranges[moves], owner=owner[moves], phase=phase)


def _with_nodes_of_prefetches(axis: Axis, scopes: Scopes, prefetches: Ints, unit: Ints) -> Scopes:
    nesting = Nesting(axis.start[prefetches], axis.end[prefetches])
    made_for = take(unit[nesting.order], nesting.innermost(take(axis.start, scopes.creator)))
    return replace(scopes, owner=np.where(made_for == MISSING, scopes.owner, made_for))
