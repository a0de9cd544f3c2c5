"""Finds what a checkpoint runs again, and the module that called `checkpoint`.

Recomputation happens inside the first backward node that needs a result of the checkpointed
function. The trace does not mark it, but autograd is on while it runs and off in the rest of a
backward pass, and only operators that run with autograd on have a sequence number.
"""

import re
from typing import NamedTuple

import numpy as np

from tb_modtime.attribute.time.intervals import Axis, Nesting
from tb_modtime.model.arrays import Groups, distinct, subtree_ends, take
from tb_modtime.trace.columns import MISSING, Category, Ints, Mask, Role, Trace

SAVES_A_TENSOR = re.compile(r"^(aten::)?detach\Z")


class ScopeTree(NamedTuple):
    """Module calls and backward nodes. The columns are in the order of `nesting`."""

    nesting: Nesting
    span: Ints
    parent: Ints
    is_node: Mask
    creator: Ints  # for a node, the span of its forward operator; else MISSING
    made_in: Ints  # the scope around that operator, or MISSING
    node: Ints  # the scope itself or the innermost node around it, or MISSING


class Recomputations(NamedTuple):
    """Stretches in which a checkpointed function ran operators of its own, outside module calls."""

    node: Ints  # the scope that each lies in
    is_reentrant: Mask
    start: Ints
    end: Ints


def checkpoint_callers(trace: Trace, tree: ScopeTree) -> Ints:
    """For each node, the scope that called `checkpoint` if the node recomputes, or MISSING.

    The node was made inside the checkpointed function. Going up from there, the last module call
    that the node runs again was made by that function, so its caller is the one. If it runs none of
    them again, the node was made by the function itself.
    """
    name, count = trace.spans.name[tree.span], len(tree.span)
    repeats = np.flatnonzero(~tree.is_node & (tree.parent != MISSING) & tree.is_node[tree.parent])
    callers = tree.made_in.copy()
    if not len(repeats):
        return callers
    nodes = tree.parent[repeats]
    original = _outermost_calls(tree, name, tree.made_in[nodes], name[repeats])
    outermost = np.full(count, count)
    np.minimum.at(outermost, nodes[original != MISSING], original[original != MISSING])
    callers[outermost < count] = tree.parent[outermost[outermost < count]]
    return callers


def _outermost_calls(tree: ScopeTree, name: Ints, scope: Ints, wanted_name: Ints) -> Ints:
    """The outermost call of that name at or above each scope with no node between, or MISSING."""
    count, calls = len(tree.span), np.flatnonzero(~tree.is_node)
    node = tree.node
    groups = Groups(np.append(node[calls], take(node, scope)), np.append(name[calls], wanted_name))
    group, wanted_group = np.split(groups.of_entry, [len(calls)])
    order = np.argsort(group, kind="stable")
    calls, group = calls[order], group[order]
    # With the groups laid end to end, find the first call that reaches beyond each scope.
    reach = np.maximum.accumulate(group * (count + 1) + subtree_ends(tree.parent)[calls])
    first = np.searchsorted(reach, wanted_group * (count + 1) + scope, "right")
    call = take(calls, first)
    return np.where((take(group, first) == wanted_group) & (call <= scope), call, MISSING)


def find_recomputations(trace: Trace, axis: Axis, tree: ScopeTree) -> Recomputations:
    """Each lasts from the start of a node's own work until autograd is off for good.

    With `create_graph=True` autograd is on throughout the backward pass. So a node counts only if
    it also shows one of the two signs of a checkpoint.
    """
    spans, count = trace.spans, len(tree.span)
    is_operator = spans.category == Category.OPERATOR
    is_operator &= np.isin(spans.role, (Role.NONE, Role.COMPILED_REGION))
    is_tracked = is_operator & (spans.sequence >= 0) & (spans.forward_thread <= 0)
    tracked = np.flatnonzero(is_tracked)
    tracked = tracked[take(tree.node, tree.nesting.innermost(axis.start[tracked])) != MISSING]
    if not len(tracked):
        return Recomputations(tracked, np.zeros(0, bool), tracked, tracked)

    # A node's span also holds its hooks, which are no part of a checkpoint.
    bodies = np.flatnonzero(is_operator & (spans.forward_thread > 0))
    around = tree.nesting.innermost(axis.start[bodies])
    start = tree.nesting.start.copy()
    start[around[around != MISSING]] = axis.start[bodies[around != MISSING]]
    node = take(tree.node, tree.nesting.innermost(axis.start[tracked]))
    tracked, node = (column[axis.start[tracked] >= start[node]] for column in (tracked, node))

    calls = np.flatnonzero(~tree.is_node & (tree.node != MISSING))
    last_end = np.full(count, MISSING)  # of all that the node does with autograd on
    np.maximum.at(last_end, node, axis.end[tracked])
    np.maximum.at(last_end, tree.node[calls], tree.nesting.end[calls])

    # What each node does itself, outside module calls: operators, and the nodes of an inner pass.
    operators = np.flatnonzero(is_operator & (spans.forward_thread <= 0))
    around = tree.nesting.innermost(axis.start[operators])
    inner = np.flatnonzero(tree.is_node & (tree.parent != MISSING))
    is_before_the_end = axis.start[operators] < take(last_end, around)
    is_own = is_before_the_end & (axis.start[operators] >= take(start, around))
    is_own[is_own] = ~trace.is_named(operators[is_own], SAVES_A_TENSOR)
    is_later = ~is_before_the_end & (around != MISSING)
    end = tree.nesting.end.copy()
    np.minimum.at(end, around[is_later], axis.start[operators[is_later]])
    np.minimum.at(end, tree.parent[inner], tree.nesting.start[inner])

    # A reentrant checkpoint goes on to run a backward pass of its own. Any other runs the node's
    # own forward operator again, and then goes on with autograd off.
    nodes = distinct(around[is_own])
    nodes = nodes[(last_end[nodes] <= end[nodes]) & (end[nodes] < tree.nesting.end[nodes])]
    is_reentrant = np.isin(nodes, tree.parent[inner])
    repeats_creator = spans.name[tracked] == take(spans.name, tree.creator[node])
    is_checkpoint = is_reentrant | np.isin(nodes, node[repeats_creator])
    nodes = nodes[is_checkpoint]
    return Recomputations(nodes, is_reentrant[is_checkpoint], start[nodes], end[nodes])
