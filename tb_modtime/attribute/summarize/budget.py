"""Divides each step's peak by purpose, and names the largest tensors in it."""

import numpy as np

from tb_modtime.attribute.attribution import Attribution
from tb_modtime.attribute.memory.blocks import Blocks
from tb_modtime.attribute.memory.lifetimes import Lifetimes
from tb_modtime.model.arrays import Groups, expand_runs, sum_by
from tb_modtime.model.measurements import Phase, Purpose, PurposeBytes
from tb_modtime.model.rows import Outside
from tb_modtime.model.summary import Budget, Tensors
from tb_modtime.trace.columns import MISSING, Category, Ints, Mask, Role, Trace

LARGEST_TENSORS = 5  # at each peak


def summarize_budget(
    trace: Trace,
    attribution: Attribution,
    blocks: Blocks,
    lives: Lifetimes,
    is_kept: Mask,
    peak_events: Ints,
) -> Budget:
    """`is_kept` is by block, and `peak_events` ascend."""
    kept = np.flatnonzero(is_kept)
    example, peak, size = live_after(lives, kept, peak_events)
    columns = [lives.owner[example], lives.phase[example], peak, lives.purpose[example], size]
    if is_kept.all():  # what the allocator has beyond the known blocks, such as workspaces
        beyond = blocks.allocated[peak_events] - sum_by(peak, size, len(peak_events))
        peak = np.flatnonzero(beyond > 0)
        added = (Outside.BEFORE_RECORDING, Phase.NONE, peak, Purpose.OTHER, beyond[peak])
        columns = [
            np.append(old, np.full(len(peak), new)) for old, new in zip(columns, added, strict=True)
        ]
    owner, phase, peak, purpose, size = columns
    table = trace.memory_table
    return Budget(
        PurposeBytes(owner, phase, blocks.step[peak_events[peak]], purpose, size),
        _largest(trace, attribution, blocks, lives, kept, peak_events),
        knows_parameters=table is not None,
        knows_optimizer=table is not None
        and (table.has_optimizer or not attribution.updates.any()),
    )


def live_after(
    lives: Lifetimes, chosen: Ints, events: Ints, until: Ints | int | None = None
) -> tuple[Ints, Ints, Ints]:
    """The bytes of the chosen blocks that are live after each of some ascending events.

    Blocks with one owner, phase and purpose are added up. Returns one of them, the index into
    `events`, and the bytes. A block does not count from the index `until` on. It is live for a run
    of events, so its size is added at the start of that run and taken off at its end.
    """
    first, last = (np.searchsorted(events, edge[chosen]) for edge in (lives.born, lives.freed))
    last = last if until is None else np.minimum(last, until)
    chosen, first, last = (column[first < last] for column in (chosen, first, last))
    alike = Groups(lives.owner[chosen], lives.phase[chosen], lives.purpose[chosen])
    group, moment = np.tile(alike.of_entry, 2), np.append(first, last)
    order = np.lexsort((moment, group))
    group, moment = group[order], moment[order]
    live = np.cumsum(np.append(lives.size[chosen], -lives.size[chosen])[order])
    change = np.flatnonzero(live)  # never a group's last, which brings it back to zero
    run, moment = expand_runs(moment[change], moment[change + 1])
    return chosen[alike.first[group[change[run]]]], moment, live[change[run]]


def _largest(
    trace: Trace,
    attribution: Attribution,
    blocks: Blocks,
    lives: Lifetimes,
    kept: Ints,
    peak_events: Ints,
) -> Tensors:
    first, last = (np.searchsorted(peak_events, edge[kept]) for edge in (lives.born, lives.freed))
    is_single = (first < last) & (lives.address[kept] != 0)
    by_size = np.flatnonzero(is_single)[np.argsort(-lives.size[kept[is_single]], kind="stable")]
    # A full peak points to a later one, so that a block skips those at once.
    next_open, counts = list(range(len(peak_events) + 1)), [0] * len(peak_events)
    found = []
    for block, peak, after in np.column_stack([kept, first, last])[by_size].tolist():
        while peak < after:
            if next_open[peak] == peak:
                found.append((block, peak))
                counts[peak] += 1
                next_open[peak] += counts[peak] == LARGEST_TENSORS
                peak += 1
            else:
                next_open[peak] = next_open[next_open[peak]]
                peak = next_open[peak]
    block, peak = np.array(found, np.int64).reshape(-1, 2).T
    operators = _operators_at(trace, attribution, blocks.position[lives.born[block]])
    return Tensors(
        *(lives.owner[block], lives.phase[block], blocks.step[peak_events[peak]]),
        *(lives.purpose[block], lives.size[block]),
        name=[
            blocks.held[each].name if each < len(blocks.held) else operator
            for each, operator in zip(block.tolist(), operators, strict=True)
        ],
    )


def _operators_at(trace: Trace, attribution: Attribution, position: Ints) -> list[str]:
    """The outermost operator around each position, within its module call or node, or else ``."""
    spans, axis, nesting = trace.spans, attribution.axis, attribution.scopes.nesting
    operators = np.flatnonzero((spans.category == Category.OPERATOR) & (spans.role == Role.NONE))
    operators = operators[np.argsort(axis.start[operators], kind="stable")]
    start, end = axis.start[operators], axis.end[operators]
    scope = nesting.innermost(position)
    first = np.searchsorted(start, np.append(nesting.start, 0)[scope])
    # Outside any scope, the outermost is the first that reaches beyond the position.
    reaching = np.searchsorted(np.maximum.accumulate(end), position, "right")
    first = np.where(scope == MISSING, reaching, np.maximum(first, reaching))
    names = []
    for at, begin, after in zip(
        position, first, np.searchsorted(start, position, "right"), strict=True
    ):
        around = operators[begin:after][end[begin:after] > at]
        names.append(trace.names[spans.name[around[0]]] if len(around) else "")
    return names
