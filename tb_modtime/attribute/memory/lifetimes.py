"""Every block of one device, from before the recording or not, and what it is for.

A block that                                                    is for
existed when recording began                                    what the handler found it to be
a backward pass makes, and that outlives that pass              gradients
replaces a parameter, as in `weight.data = weight - step`       parameters
the optimizer makes, and that lives until the model runs again  optimizer
forward makes, and that lives until backward begins             activations
a checkpoint makes again, and hands on to backward              activations
data loading makes, or that outlives its step otherwise         other
is any other                                                    temporary
"""

from dataclasses import dataclass

import numpy as np

from tb_modtime.attribute.attribution import Attribution
from tb_modtime.attribute.memory.blocks import Blocks, next_backward_ns
from tb_modtime.model.arrays import Groups, sum_by, take
from tb_modtime.model.measurements import Phase, Purpose
from tb_modtime.model.rows import Outside, Rows
from tb_modtime.trace.columns import MISSING, Columns, Ints, Mask, Role, Trace
from tb_modtime.trace.memory_table import PURPOSES

NEVER_NS = np.iinfo(np.int64).max


@dataclass(frozen=True)
class Lifetimes(Columns):
    """Those that were held come first, in the order of `Blocks.held`. Then the others, by birth."""

    born: Ints  # an event, or MISSING
    freed: Ints  # as in `Blocks`
    address: Ints
    size: Ints
    owner: Ints
    phase: Ints
    purpose: Ints

    def live_after(self, event: int) -> Mask:
        return (self.born <= event) & (self.freed > event)

    def level(self, is_counted: Mask, events: int) -> Ints:
        """The bytes of some of them that are live after each of that many events."""
        size = self.size[is_counted]
        made = sum_by(np.maximum(self.born[is_counted], 0), size, events + 1)
        return np.cumsum(made - sum_by(self.freed[is_counted], size, events + 1))[:-1]


def find_lifetimes(trace: Trace, attribution: Attribution, blocks: Blocks) -> Lifetimes:
    held, new = blocks.held, np.flatnonzero(blocks.size > 0)
    held_size = np.array([each.size_bytes for each in held], np.int64)
    held_purpose = np.array([PURPOSES.index(each.purpose) for each in held], np.int64)
    is_replaced = (blocks.held_freed < len(blocks.size)) & (held_purpose == Purpose.PARAMETERS)
    purpose = _purposes(trace, attribution, blocks, new, held_size[is_replaced])
    owners = [row_of_module(trace, attribution.rows, each.module) for each in held]
    return Lifetimes(
        born=np.append(np.full(len(held), MISSING), new),
        freed=np.append(blocks.held_freed, blocks.freed[new]),
        address=np.append(np.array([each.address for each in held], np.int64), blocks.address[new]),
        size=np.append(held_size, blocks.size[new]),
        owner=np.append(np.array(owners, np.int64), blocks.owner[new]),
        phase=np.append(np.full(len(held), Phase.NONE), blocks.phase[new]),
        purpose=np.append(held_purpose, purpose),
    )


def row_of_module(trace: Trace, rows: Rows, index: int | None) -> int:
    """Of an index into the module table. What has no module is just from before the recording."""
    path = (
        trace.module_table.modules[index].path if trace.module_table and index is not None else ""
    )
    return rows.module_by_path.get(path, Outside.BEFORE_RECORDING)


def _purposes(
    trace: Trace, attribution: Attribution, blocks: Blocks, new: Ints, replaced_sizes: Ints
) -> Ints:
    """`replaced_sizes` are those of the parameters that are freed in the recording."""
    owner, phase, born_ns = blocks.owner[new], blocks.phase[new], blocks.time_ns[new]
    freed_ns, freed_phase, freed_step = (
        np.append(column, if_never)[blocks.freed[new]]
        for column, if_never in (
            (blocks.time_ns, NEVER_NS),
            (blocks.phase, Phase.NONE),
            (blocks.step, len(attribution.steps.numbers)),
        )
    )
    steps_lived = freed_step - blocks.step[new]
    pass_start_ns, pass_end_ns = backward_passes(trace, attribution)
    backward_ns = next_backward_ns(attribution, born_ns)
    of_pass = np.searchsorted(pass_start_ns, born_ns, "right") - 1
    end_ns = take(pass_end_ns, of_pass)
    is_in_pass = (born_ns <= end_ns) & np.isin(phase, (Phase.BACKWARD, Phase.COMMUNICATION))
    is_gradient = is_in_pass & (freed_ns > end_ns)
    if blocks.fatal_event is not None:
        # Backward would have come, and a pass that fails leaves all that it had under way.
        failed_ns = blocks.time_ns[blocks.fatal_event]
        backward_ns[(backward_ns == MISSING) & (trace.spans.sequence >= 0).any()] = failed_ns
        table = trace.memory_table
        is_finished = np.isin(blocks.address[new], table.last_gradients if table else [])
        is_gradient &= (end_ns < failed_ns) | (is_finished & (freed_ns == NEVER_NS))
    calls_ns = _calls_ns(attribution)
    next_call_ns = np.append(calls_ns, NEVER_NS - 1)[np.searchsorted(calls_ns, born_ns)]
    is_kept = (phase == Phase.FORWARD) & (backward_ns != MISSING) & (freed_ns >= backward_ns)
    awaits_model = (freed_ns > next_call_ns) & ~attribution.rows.is_module[owner]
    rules = (
        (is_gradient, Purpose.GRADIENTS),
        (awaits_model & np.isin(blocks.size[new], replaced_sizes), Purpose.PARAMETERS),
        (awaits_model & (owner == Outside.OPTIMIZER), Purpose.OPTIMIZER),
        (is_kept & (steps_lived <= 1), Purpose.ACTIVATIONS),
        ((phase == Phase.RECOMPUTE) & (freed_phase != Phase.RECOMPUTE), Purpose.ACTIVATIONS),
        ((owner == Outside.DATA_LOADING) | ((steps_lived > 0) & ~is_in_pass), Purpose.OTHER),
    )
    return np.select([holds for holds, _ in rules], [then for _, then in rules], Purpose.TEMPORARY)


def backward_passes(trace: Trace, attribution: Attribution) -> tuple[Ints, Ints]:
    """The start and end of each run of nodes that no module call, update or new step interrupts."""
    scopes, axis = attribution.scopes, attribution.axis
    is_node = np.isin(scopes.role, (Role.NODE, Role.ACCUMULATE_GRAD))
    start_ns, end_ns = (
        axis.time_ns(edge[is_node]) for edge in (scopes.nesting.start, scopes.nesting.end)
    )
    updates = trace.spans.with_role(Role.OPTIMIZER)
    updates = updates[scopes.nesting.innermost(axis.start[updates]) == MISSING]
    breaks_ns = (_calls_ns(attribution), trace.spans.start_ns[updates], attribution.steps.start_ns)
    passes = Groups(np.searchsorted(np.sort(np.concatenate(breaks_ns)), start_ns, "right"))
    return passes.least(start_ns), passes.most(end_ns)


def _calls_ns(attribution: Attribution) -> Ints:
    """When the outermost module calls begin, in order."""
    scopes = attribution.scopes
    starts = scopes.nesting.start[scopes.is_outermost & scopes.is_forward_call]
    return np.sort(attribution.axis.time_ns(starts))
