"""Tells the blocks that grow with the batch from those that go with the parameters.

These keep their size:

- parameters, gradients and the optimizer's state, and all that the optimizer, the gradient sync
  and FSDP allocate;
- a gradient on its way to a parameter;
- a copy of a weight: a cast, or a block that its call or node frees again, of a weight's size;
- what a parametrization makes, such as `weight_norm`;
- a convolution's scratchpad on the CPU: a few weights in size, and unlike any activation;
- what was there before the recording, unless it is replaced or its first dimension is the batch's.
"""

import re
from typing import NamedTuple

import numpy as np

from tb_modtime.analysis.fit.weights import Weights, is_about
from tb_modtime.analysis.memory.devices import SelectedBlocks
from tb_modtime.attribute.time.intervals import Cover
from tb_modtime.model.arrays import Groups, expand_runs, take
from tb_modtime.model.measurements import Phase, Purpose
from tb_modtime.model.rows import Outside
from tb_modtime.trace.columns import MISSING, Ints, Mask, Role
from tb_modtime.trace.memory_table import MemoryTable

_MAKES_A_WEIGHT = re.compile(r"^aten::(_to_copy|_weight_norm)")
_CONVOLUTION = re.compile(r"^aten::convolution")
_TURNS_A_WEIGHT = re.compile(r"(ToCopy|WeightNorm\w*)Backward")
_USES_A_TIED_WEIGHT = re.compile(r"(Mm|Addmm|ToCopy)Backward")
_EMBEDDING = re.compile(r"Embedding\w*Backward")
_OF_THE_MODEL = (Purpose.PARAMETERS, Purpose.GRADIENTS, Purpose.OPTIMIZER)
_MOST_WEIGHTS_IN_A_SCRATCHPAD = 16


class Growth(NamedTuple):
    """For each of the lifetimes."""

    grows: Mask
    is_doubtful: Mask  # it is taken to grow, but may have been computed from a weight
    is_cached_cast: Mask  # of a trainable weight, which autocast keeps until its block ends


def find_growth(memory: SelectedBlocks, table: MemoryTable) -> Growth:
    events, blocks, lives = memory.events, memory.blocks, memory.lifetimes
    scopes, weights = events.attribution.scopes, Weights(memory, table)
    scope = scopes.nesting.innermost(blocks.position)
    made_in, freed_in = take(scope, lives.born), np.append(scope, MISSING)[lives.freed]
    owner = events.summary.rows.owner[lives.owner]
    weight = weights.matching(owner, lives.size)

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
    makes_a_weight = _is_of_a_parametrization(memory)
    is_fixed |= makes_a_weight[owner] & (lives.born != MISSING)
    is_fixed |= makes_a_weight[take(scopes.owner, freed_in, Outside.OTHER)] & (
        lives.phase == Phase.BACKWARD
    )
    if memory.is_exact:
        is_own = made_in == freed_in
        is_like_an_activation = np.isin(lives.size, lives.size[~is_fixed & ~is_own])
        largest = take(weights.size, weights.largest_within(owner, lives.size))
        is_small = lives.size <= _MOST_WEIGHTS_IN_A_SCRATCHPAD * largest
        is_fixed |= _is_made_by(_CONVOLUTION, memory) & is_own & is_small & ~is_like_an_activation
    return Growth(
        grows=~is_fixed,
        is_doubtful=~is_fixed & _may_be_from_a_weight(memory, table, owner),
        is_cached_cast=is_copy & (take(weights.is_trainable, weight) == 1),
    )


def _may_be_from_a_weight(memory: SelectedBlocks, table: MemoryTable, owner: Ints) -> Mask:
    """It has the size of a weight of its module, a child or a sibling, and of no batch."""
    family, size = Weights(memory, table, widely=True), memory.lifetimes.size
    is_like_a_weight: Mask = family.matching(owner, size) != MISSING
    is_like_a_weight |= family.matching(family.caller[owner], size) != MISSING
    batch_bytes = np.append(0, np.sort(table.batch_bytes)).astype(np.int64)
    nearest = batch_bytes[np.searchsorted(batch_bytes, size, "right") - 1]
    return is_like_a_weight & ~is_about(size, nearest, is_exact=memory.is_exact)


def _is_of_a_parametrization(memory: SelectedBlocks) -> Mask:
    """For each row. Those of `torch.nn.utils.parametrize` compute a weight from others."""
    rows = memory.events.summary.rows
    return rows.with_descendants(
        np.array([row.class_name == "ParametrizationList" for row in rows])
    )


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
    is_tied &= is_about(lives.size, becomes_bytes, is_exact=memory.is_exact)
    is_for_one: Mask = is_gradient | (is_backward & (is_turned | is_tied))
    return is_for_one


def _rank_within(groups: Groups) -> Ints:
    """How many entries of its group come before each entry."""
    order, count = np.argsort(groups.of_entry, kind="stable"), groups.count()
    rank = np.empty_like(order)
    _, rank[order] = expand_runs(np.zeros_like(count), count)
    return rank
