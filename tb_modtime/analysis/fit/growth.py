"""Tells the blocks that grow with the batch from those that go with the parameters.

These keep their size:

- parameters, gradients and the optimizer's state, and all that the optimizer, the gradient sync
  and FSDP allocate;
- a gradient on its way to a parameter;
- a copy of a weight: a cast, or a block that its call or node frees again, of a weight's size;
- what was there before the recording, unless it is replaced or its first dimension is the batch's.
"""

import re
from typing import NamedTuple

import numpy as np

from tb_modtime.analysis.memory.devices import SelectedBlocks
from tb_modtime.attribute.events import Events
from tb_modtime.attribute.memory.lifetimes import row_of_module
from tb_modtime.attribute.time.intervals import Cover
from tb_modtime.model.arrays import Groups, distinct, follow_to_end, take
from tb_modtime.model.measurements import Phase, Purpose
from tb_modtime.model.rows import Outside
from tb_modtime.trace.columns import MISSING, Ints, Mask, Role
from tb_modtime.trace.memory_table import MemoryTable

_MAKES_A_WEIGHT = re.compile(r"^aten::(_to_copy|_weight_norm)")
_TURNS_A_WEIGHT = re.compile(r"(ToCopy|WeightNorm\w*)Backward")
_USES_A_TIED_WEIGHT = re.compile(r"(Mm|Addmm|ToCopy)Backward")
_EMBEDDING = re.compile(r"Embedding\w*Backward")
_OF_THE_MODEL = (Purpose.PARAMETERS, Purpose.GRADIENTS, Purpose.OPTIMIZER)
# CUDA's allocator rounds a size up to 512 B, and above 1 MiB may hand out up to 1 MiB more.
_SMALL_SLACK, _LARGE_SLACK = 512, 1 << 20


class Growth(NamedTuple):
    """For each of the lifetimes."""

    grows: Mask
    is_cached_cast: Mask  # of a trainable weight, which autocast keeps until its block ends


class _Weights(NamedTuple):
    """An entry for each size that a copy of some weight of a row can have."""

    row: Ints
    size: Ints
    elements: Ints
    peers: Ints  # how many of that row's weights have as many elements
    is_trainable: Ints


def find_growth(memory: SelectedBlocks, table: MemoryTable) -> Growth:
    events, blocks, lives = memory.events, memory.blocks, memory.lifetimes
    scopes, weights = events.attribution.scopes, _weights(events, table)
    scope = scopes.nesting.innermost(blocks.position)
    made_in, freed_in = take(scope, lives.born), np.append(scope, MISSING)[lives.freed]
    owner = events.summary.rows.owner[lives.owner]
    weight = _matching(weights, owner, lives.size, memory.is_exact)

    is_cast = _is_made_by(_MAKES_A_WEIGHT, memory) & (lives.phase != Phase.BACKWARD)
    is_scratch = (weight != MISSING) & (made_in == freed_in) & (made_in != MISSING) & ~is_cast
    # An input can have a weight's size. Then the weight is the smaller or longer-lived of them.
    casts = np.flatnonzero(is_cast & (weight != MISSING))
    casts = casts[np.lexsort((-lives.freed[casts], lives.size[casts]))]
    rank = _rank_within(Groups(made_in[casts], weights.elements[weight[casts]]))
    is_copy = np.isin(np.arange(len(weight)), casts[rank < weights.peers[weight[casts]]])

    is_fixed = is_copy | is_scratch | _is_for_a_parameter(memory, made_in, freed_in)
    is_fixed |= np.isin(owner, (Outside.OPTIMIZER, Outside.GRADIENT_SYNC))
    is_fixed |= take(scopes.role, made_in) == Role.SHARDING
    is_batch = np.array([each.length == table.batch_size for each in blocks.held], bool)
    is_fixed[: len(is_batch)] = ~is_batch & (blocks.held_freed == len(blocks.size))
    is_fixed |= np.isin(lives.purpose, _OF_THE_MODEL)
    return Growth(~is_fixed, is_copy & (take(weights.is_trainable, weight) == 1))


def _is_made_by(operator: re.Pattern[str], memory: SelectedBlocks) -> Mask:
    trace, axis = memory.events.trace, memory.events.attribution.axis
    spans = np.flatnonzero(trace.is_named(np.arange(len(trace.spans.name)), operator))
    made_at = take(memory.blocks.position, memory.lifetimes.born)
    return Cover(axis.start[spans], axis.end[spans]).contains(made_at)


def _is_for_a_parameter(memory: SelectedBlocks, made_in: Ints, freed_in: Ints) -> Mask:
    """A gradient, one that is added to it, or one from which a node makes either of those."""
    trace, scopes, lives = memory.events.trace, memory.events.attribution.scopes, memory.lifetimes

    def is_node(pattern: re.Pattern[str], scope: Ints) -> Mask:
        is_named: Mask = np.append(trace.is_named(scopes.span, pattern), False)[scope]
        return is_named

    is_backward: Mask = lives.phase == Phase.BACKWARD
    is_gradient = is_backward & (take(scopes.role, freed_in) == Role.ACCUMULATE_GRAD)
    is_gradient |= lives.purpose == Purpose.GRADIENTS
    made_bytes = np.zeros(len(scopes.span), np.int64)
    is_in_node = is_gradient & (made_in != MISSING)
    np.maximum.at(made_bytes, made_in[is_in_node], lives.size[is_in_node])
    becomes_bytes = take(made_bytes, freed_in, 0)
    is_turned = is_node(_TURNS_A_WEIGHT, freed_in) & (becomes_bytes > 0)
    # A tied weight's first gradient waits for the embedding's.
    is_tied = is_node(_EMBEDDING, freed_in) & is_node(_USES_A_TIED_WEIGHT, made_in)
    is_tied &= _is_about(lives.size, becomes_bytes, memory.is_exact)
    is_for_one: Mask = is_gradient | (is_backward & (is_turned | is_tied))
    return is_for_one


def _weights(events: Events, table: MemoryTable) -> _Weights:
    """By row and size. A module that is never called lends its weights to the one above it."""
    rows, scopes = events.summary.rows, events.attribution.scopes
    is_user = np.isin(np.arange(len(rows)), scopes.owner) | (rows.parent == MISSING)
    user = follow_to_end(np.where(is_user, np.arange(len(rows)), rows.parent))
    listed = [
        (user[row_of_module(events.trace, rows, index)], *(elements, element_bytes, is_trainable))
        for index, sizes in table.parameters.items()
        for elements, element_bytes, is_trainable in (
            (each.elements, each.element_bytes, each.is_trainable) for each in sizes
        )
    ]
    row, elements, element_bytes, is_trainable = np.array(listed, np.int64).reshape(-1, 4).T
    alike = Groups(row, elements)
    size = np.concatenate([elements * by for by in (element_bytes, 2, 4)])
    row, elements, count, is_trainable = (
        np.tile(column, 3)
        for column in (row, elements, alike.count()[alike.of_entry], is_trainable)
    )
    first = Groups(row, size).first
    return _Weights(row[first], size[first], elements[first], count[first], is_trainable[first])


def _matching(weights: _Weights, row: Ints, size: Ints, is_exact: bool) -> Ints:
    """For each block, the entry of its row with its size, or MISSING."""
    sizes = distinct(weights.size)

    def key(of_row: Ints, of_size: Ints) -> Ints:
        return of_row * (len(sizes) + 1) + np.searchsorted(sizes, of_size, "right")

    entry = np.searchsorted(key(weights.row, weights.size), key(row, size), "right") - 1
    is_match = (take(weights.row, entry) == row) & _is_about(
        size, take(weights.size, entry), is_exact
    )
    return np.where(is_match, entry, MISSING)


def _is_about(size: Ints, asked: Ints, is_exact: bool) -> Mask:
    slack = 1 if is_exact else np.where(asked > _LARGE_SLACK, _LARGE_SLACK, _SMALL_SLACK)
    is_near: Mask = np.abs(size - asked) < slack
    return is_near & (asked > 0)


def _rank_within(groups: Groups) -> Ints:
    """How many entries of its group come before each entry."""
    order, count = np.argsort(groups.of_entry, kind="stable"), groups.count()
    rank = np.empty_like(order)
    rank[order] = np.arange(len(order)) - np.repeat(np.cumsum(count) - count, count)
    return rank
