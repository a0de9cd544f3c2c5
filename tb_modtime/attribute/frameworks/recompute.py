"""Finds what a checkpoint runs again, and the module that called `checkpoint`.

Recomputation happens inside the first backward node that needs a result of the checkpointed
function. The trace does not mark it, but autograd is on while it runs and off in the rest of a
backward pass, and only operators that run with autograd on have a sequence number. A custom
`autograd.Function` that turns autograd on and runs a backward pass of its own counts as a
checkpoint too.

If checkpoints are nested, one node can run several of their functions again. The inner function
needs its inputs, so the outer one runs first, and stops once it has made them:

    forward                              the node of `mm`
    Outer                                  cos         by the outer function, so Outer's
      cos       ─┐ outer function          Inner       stops before it gets to `mm`
      Inner      │                         mm          by the inner function, so Inner's
        mm      ─┘ ── inner function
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


class Checkpoints(NamedTuple):
    """Who called `checkpoint`. All but the positions are scopes."""

    # For a node: the caller of the first function that it runs again, if it recomputes. For a
    # module call: the scope around it, or directly in a node the caller of the function at work.
    caller: Ints
    # An entry for each inner function that takes over in a node, by node and then in order.
    inner_node: Ints
    inner_start: Ints
    inner_caller: Ints
    unclear_nodes: Ints  # an inner function takes over in these, but the trace does not show where


class Recomputations(NamedTuple):
    """Stretches in which a checkpointed function ran operators of its own, outside module calls.

    An inner function's stretch lies in that of the outer one.
    """

    node: Ints  # the scope that each lies in
    caller: Ints  # the scope that called `checkpoint`, or MISSING
    is_reentrant: Mask
    start: Ints
    end: Ints


def find_checkpoints(trace: Trace, axis: Axis, tree: ScopeTree) -> Checkpoints:
    """The node was made inside every function that it runs again.

    Going up from there, a module call that the node repeats was made by one of those functions, so
    its caller is that function's. If the node repeats no such call, the function made it itself.
    """
    caller = np.where(tree.is_node, tree.made_in, tree.parent)
    calls = np.flatnonzero(~tree.is_node & (tree.parent != MISSING) & tree.is_node[tree.parent])
    repeat, original = _repeats_around_creator(trace, tree, calls)
    node = tree.parent[repeat]
    is_first = np.diff(node, prepend=MISSING) != 0
    is_last = np.roll(is_first, -1)
    caller[node[is_first]] = tree.parent[original[is_first]]

    # A function that stops short of the node's creator cannot be the last one. One that gets past
    # it is followed by a reentrant checkpoint's at once, and by any other after its own last work.
    stops_short, runs_later = _creator_in_repeats(trace, axis, tree, repeat, original)
    is_followed = stops_short | np.isin(node, tree.parent[tree.is_node])
    next_caller = np.where(is_last, tree.made_in[node], tree.parent[np.roll(original, -1)])
    unclear_nodes = node[~is_followed & (runs_later | ~is_last)]
    ending, node, next_caller = (column[is_followed] for column in (repeat, node, next_caller))

    count, around = len(tree.span), tree.parent[calls]
    last = np.searchsorted(node * count + ending, around * count + calls) - 1
    caller[calls] = np.where(take(node, last) == around, take(next_caller, last), caller[around])
    caller[repeat] = tree.parent[original]
    return Checkpoints(caller, node, tree.nesting.end[ending], next_caller, unclear_nodes)


def _repeats_around_creator(trace: Trace, tree: ScopeTree, calls: Ints) -> tuple[Ints, Ints]:
    """Those of the calls, each directly in a node, that repeat one around the node's creator.

    Returns them and their originals, by node and from the outermost original inwards. That is also
    their order in time: an earlier call of one of those modules is just another use of it.
    """
    if not len(calls):
        return calls, calls
    name, node = trace.spans.name[tree.span], tree.parent[calls]
    original = _outermost_calls(tree, name, tree.made_in[node], name[calls])
    order = np.lexsort((-calls, original, node))
    order = order[original[order] != MISSING]
    rank = node[order] * len(tree.span) + calls[order]
    order = order[rank == np.maximum.accumulate(rank)]
    return calls[order], original[order]


def _creator_in_repeats(
    trace: Trace, axis: Axis, tree: ScopeTree, repeat: Ints, original: Ints
) -> tuple[Mask, Mask]:
    """Whether each repeat ends before the node's creator, and whether that runs after the repeat.

    Operators are told by their names, and by how many of that name came before them in the call.
    """
    if not len(repeat):
        return np.zeros(0, bool), np.zeros(0, bool)
    spans, nesting, node = trace.spans, tree.nesting, tree.parent[repeat]
    creator = tree.creator[node]
    name = spans.name[creator]
    namesakes = np.flatnonzero((spans.sequence >= 0) & np.isin(spans.name, name))
    namesakes = namesakes[np.argsort(axis.start[namesakes], kind="stable")]
    starts, count = axis.start[namesakes], len(namesakes) + 1
    by_name = np.sort(spans.name[namesakes] * count + np.arange(len(namesakes)))

    def between(start: Ints, end: Ints) -> Ints:
        first, after = (name * count + np.searchsorted(starts, edge) for edge in (start, end))
        return np.searchsorted(by_name, after) - np.searchsorted(by_name, first)

    needed = between(nesting.start[original], axis.start[creator] + 1)
    return (
        between(nesting.start[repeat], nesting.end[repeat]) < needed,
        between(nesting.end[repeat], nesting.end[node]) > 0,
    )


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


def find_recomputations(
    trace: Trace, axis: Axis, tree: ScopeTree, checkpoints: Checkpoints
) -> Recomputations:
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
        return Recomputations(tracked, tracked, np.zeros(0, bool), tracked, tracked)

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
    repeats_creator = spans.name[tracked] == take(spans.name, tree.creator[node])
    nodes = nodes[np.isin(nodes, tree.parent[inner]) | np.isin(nodes, node[repeats_creator])]
    is_inner = np.isin(checkpoints.inner_node, nodes)
    is_inner &= checkpoints.inner_start < end[checkpoints.inner_node]
    node = np.append(nodes, checkpoints.inner_node[is_inner])
    return Recomputations(
        node=node,
        caller=np.append(checkpoints.caller[nodes], checkpoints.inner_caller[is_inner]),
        is_reentrant=np.isin(node, tree.parent[inner]),
        start=np.append(start[nodes], checkpoints.inner_start[is_inner]),
        end=end[node],
    )
