"""Groups module calls by their stack: the module that is called, and the calls around it.

A trace has many calls and few stacks, so rules about callers are applied to the stacks.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from tb_modtime.model.arrays import Groups, depths, follow_to_end
from tb_modtime.trace.columns import MISSING, Ints, Mask, Trace


@dataclass(frozen=True)
class ModuleCalls:
    """Spans of module calls. A recomputed call's caller is the module that called `checkpoint`."""

    span: Ints
    caller: Ints  # index into these columns, or MISSING
    in_backward: Mask


class CallStack(NamedTuple):
    name: int  # of the innermost call's span
    caller: int  # the stack without that call, or MISSING
    lacks_caller: bool  # the call is in backward, and the trace does not show who made it


class CallStacks(NamedTuple):
    """A stack comes after its caller. Those that lack a caller come after all that are complete."""

    stacks: list[CallStack]
    of_call: Ints


def find_call_stacks(trace: Trace, calls: ModuleCalls) -> CallStacks:
    name, start_ns = trace.spans.name[calls.span], trace.spans.start_ns[calls.span]
    # Only a damaged trace has callers that go round in a circle.
    caller = np.where(follow_to_end(calls.caller) == MISSING, calls.caller, MISSING)
    lacks_caller = calls.in_backward & (caller == MISSING)
    outermost = follow_to_end(np.where(caller == MISSING, np.arange(len(caller)), caller))
    level = depths(caller) + np.where(lacks_caller[outermost], len(caller), 0)

    stacks: list[CallStack] = []
    of_call = np.full(len(caller), MISSING, np.int64)
    order = np.lexsort((start_ns, level))
    for members in np.split(order, np.flatnonzero(np.diff(level[order])) + 1):
        around = np.where(caller[members] == MISSING, MISSING, of_call[caller[members]])
        groups = Groups(around, name[members])
        first = np.sort(groups.first)  # in the order of their first calls
        of_call[members] = len(stacks) + np.searchsorted(first, groups.first)[groups.of_entry]
        columns = name[members[first]], around[first], lacks_caller[members[first]]
        stacks += map(CallStack, *(column.tolist() for column in columns))
    return CallStacks(stacks, of_call)
