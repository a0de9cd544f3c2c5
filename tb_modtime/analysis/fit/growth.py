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
_EMBEDDING_NODE = re.compile(r"Embedding\w*Backward")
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
    trace, scopes = events.trace, events.attribution.scopes
    is_exact = memory.header["device"] == "cpu"
    scope = scopes.nesting.innermost(blocks.position)
    made_in, freed_in = take(scope, lives.born), np.append(scope, MISSING)[lives.freed]
    owner = events.summary.rows.owner[lives.owner]

    is_gradient = (lives.purpose == Purpose.GRADIENTS) | (
        take(scopes.role, freed_in) == Role.ACCUMULATE_GRAD
    )
    is_gradient &= take(scopes.role, made_in) != Role.MARKER
    # One is turned into such a gradient by the node of a cast, or by that of a tied embedding.
    made_bytes = np.zeros(len(scopes.span) + 1, np.int64)
    np.maximum.at(made_bytes, made_in[is_gradient], lives.size[is_gradient])
    made_bytes[MISSING] = 0
    is_embedding = np.append(trace.is_named(scopes.span, _EMBEDDING_NODE), False)
    is_turned = (take(scopes.owner, freed_in) == owner) | is_embedding[freed_in]
    is_turned &= lives.phase == Phase.BACKWARD
    is_turned &= np.any(
        [_is_about(lives.size, made_bytes[freed_in] // by, is_exact) for by in (1, 2)], axis=0
    )

    weights = _weights(events, table)
    weight = _matching(weights, owner, lives.size, is_exact)
    casts = np.flatnonzero(trace.is_named(np.arange(len(trace.spans.name)), _MAKES_A_WEIGHT))
    axis = events.attribution.axis
    is_cast = Cover(axis.start[casts], axis.end[casts]).contains(take(blocks.position, lives.born))
    is_cast &= (weight != MISSING) & (lives.phase != Phase.BACKWARD)
    # An input can have a weight's size. Then the weight is the smaller or longer-lived of them.
    found = np.flatnonzero(is_cast)
    found = found[np.lexsort((-lives.freed[found], lives.size[found]))]
    rank = _rank_within(Groups(made_in[found], weights.elements[weight[found]]))
    is_cast[found] = rank < weights.peers[weight[found]]
    is_scratch = (weight != MISSING) & (made_in == freed_in) & (made_in != MISSING)
    is_scratch &= ~np.isin(np.arange(len(weight)), found)

    is_fixed = (
        np.isin(lives.purpose, _OF_THE_MODEL) | is_gradient | is_turned | is_cast | is_scratch
    )
    is_fixed |= np.isin(owner, (Outside.OPTIMIZER, Outside.GRADIENT_SYNC))
    is_fixed |= take(scopes.role, made_in) == Role.SHARDING
    is_batch = np.array([each.length == table.batch_size for each in blocks.held], bool)
    is_replaced = blocks.held_freed < len(blocks.size)
    held = slice(len(blocks.held))
    is_fixed[held] = np.isin(lives.purpose[held], _OF_THE_MODEL) | ~(is_batch | is_replaced)
    return Growth(~is_fixed, is_cast & (take(weights.is_trainable, weight) == 1))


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
