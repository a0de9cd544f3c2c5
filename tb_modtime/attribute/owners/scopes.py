"""Module calls and backward nodes: the spans that decide who owns the time inside them.

    The innermost scope is                  Owner                                  Phase
    a module call                           that module                            forward
    a module call inside a node             that module                            recompute
    a checkpointed function, run again      the module that called `checkpoint`    recompute
    a node                                  the owner of its forward operator      backward
    AccumulateGrad, which has no operator   the owner of the node before it        backward

`frameworks` adds the scopes of compiled code and of FSDP, and `locator` knows the rest.
"""

from dataclasses import dataclass, replace

import numpy as np

from tb_modtime.attribute.frameworks.recompute import (
    ScopeTree,
    find_checkpoints,
    find_recomputations,
)
from tb_modtime.attribute.owners.autograd import find_creators
from tb_modtime.attribute.owners.call_stacks import ModuleCalls
from tb_modtime.attribute.owners.modules import build_tree, module_spans
from tb_modtime.attribute.owners.row_builder import RowBuilder
from tb_modtime.attribute.time.intervals import Axis, Cover, Nesting
from tb_modtime.model.arrays import follow_to_end, take
from tb_modtime.model.measurements import Phase
from tb_modtime.model.rows import Outside, Rows
from tb_modtime.trace.columns import MISSING, Ints, Mask, Role, Trace
from tb_modtime.trace.dialects import GRAPH_ROOT


@dataclass(frozen=True)
class Scopes:
    """The columns are in the order of `nesting`."""

    rows: Rows
    row_builder: RowBuilder  # made `rows`, and can add more
    nesting: Nesting
    span: Ints
    creator: Ints  # the span of the forward operator behind a node, or MISSING
    role: Ints
    owner: Ints  # a module or an outside row
    phase: Ints
    is_outermost: Mask
    is_forward_call: Mask  # a wrapper and the module inside it are one call
    covered: Ints  # for compiled code, an index into `module_sets`; else MISSING
    module_sets: list[tuple[int, ...]]  # the modules whose operations a kernel holds
    unlinked_nodes: Ints  # the spans of backward nodes whose forward operator is not in the trace
    has_unclear_recompute: bool  # some work of an inner checkpoint counts for an outer one's caller

    def extended(
        self,
        trace: Trace,
        axis: Axis,
        added: Ints,
        *,
        owner: Ints | int,
        phase: Ints | int,
        covered: Ints | int = MISSING,
        within: tuple[Ints, Ints] | None = None,
        creator: Ints | None = None,
    ) -> "Scopes":
        """With more spans that own their time and are neither calls nor nodes.

        `within` gives the start and end of each, where only a stretch of the span is meant. The
        creator is by default that of the scope around each.
        """
        span = np.append(self.span, added)
        start, end = within or (axis.start[added], axis.end[added])
        nesting = Nesting(np.append(self.nesting.start, start), np.append(self.nesting.end, end))
        around = self.nesting.innermost(start)
        role = Role.NONE if within else trace.spans.role[added].astype(np.int64)

        def column(old: Ints, new: Ints | int) -> Ints:
            return np.append(old, np.broadcast_to(new, added.shape))[nesting.order]

        return replace(
            self,
            nesting=nesting,
            span=span[nesting.order],
            creator=column(
                self.creator, take(self.creator, around) if creator is None else creator
            ),
            role=column(self.role, role),
            owner=column(self.owner, owner),
            phase=column(self.phase, phase),
            is_outermost=nesting.parents() == MISSING,
            is_forward_call=column(self.is_forward_call.astype(np.int64), 0).astype(bool),
            covered=column(self.covered, covered),
        )


def find_scopes(trace: Trace, axis: Axis) -> Scopes:
    span = np.concatenate(
        [module_spans(trace), trace.spans.with_role(Role.NODE, Role.ACCUMULATE_GRAD)]
    )
    # The compiler calls modules and runs backward on tensors without data. None of that is work.
    span = span[~compiling(trace, axis).contains(axis.start[span])]
    nesting = Nesting(axis.start[span], axis.end[span])
    span = span[nesting.order]
    role = trace.spans.role[span].astype(np.int64)
    parent = nesting.parents()
    itself = np.arange(len(span))
    is_node = np.isin(role, (Role.NODE, Role.ACCUMULATE_GRAD))
    enclosing_node = follow_to_end(np.where(is_node, itself, parent))
    in_backward = enclosing_node != MISSING

    nodes = np.flatnonzero(role == Role.NODE)
    creators = find_creators(trace, axis, span[nodes])
    creator = np.full(len(span), MISSING, np.int64)
    creator[nodes] = creators
    made_in = nesting.innermost(take(axis.start, creator))
    tree = ScopeTree(nesting, span, parent, is_node, creator.copy(), made_in, enclosing_node)
    checkpoints = find_checkpoints(trace, axis, tree)
    again = find_recomputations(trace, axis, tree, checkpoints)

    calls = np.flatnonzero(~is_node)
    call_of_scope = np.where(is_node, MISSING, np.cumsum(~is_node) - 1)
    # A node stands for the module that called `checkpoint`, through any checkpoints in between.
    calling_scope = follow_to_end(np.where(is_node, checkpoints.caller, itself))
    caller = take(call_of_scope, take(calling_scope, checkpoints.caller[calls]))
    row_builder, called_rows = build_tree(
        trace, ModuleCalls(span[calls], caller, in_backward[calls])
    )
    owner = np.full(len(span), Outside.BACKWARD, np.int64)
    owner[calls] = called_rows

    # A node takes the owner of the scope it was created in. That may be another node: under double
    # backward, or when a reentrant checkpoint runs operators of its own.
    link = np.where(role == Role.NODE, made_in, itself)
    accumulators = np.flatnonzero(role == Role.ACCUMULATE_GRAD)
    link[accumulators] = _nodes_before(accumulators, nodes, nesting, axis)
    creator[accumulators] = take(creator, link[accumulators])
    owner = take(owner, follow_to_end(link), Outside.BACKWARD)

    is_wrapped = (take(role, parent) == Role.WRAPPER_MARKER) & (take(owner, parent) == owner)
    scopes = Scopes(
        rows=row_builder.rows(),
        row_builder=row_builder,
        nesting=nesting,
        span=span,
        creator=creator,
        role=role,
        owner=owner,
        phase=np.select([is_node, in_backward], [Phase.BACKWARD, Phase.RECOMPUTE], Phase.FORWARD),
        is_outermost=parent == MISSING,
        is_forward_call=~in_backward & ~is_wrapped,
        covered=np.full(len(span), MISSING, np.int64),
        module_sets=[],
        unlinked_nodes=span[nodes][
            (creators == MISSING)
            & (trace.spans.sequence[span[nodes]] >= 0)
            & ~trace.is_named(span[nodes], GRAPH_ROOT)
        ],
        has_unclear_recompute=bool(np.isin(checkpoints.unclear_nodes, again.node).any()),
    )
    if not len(again.node):
        return scopes
    return scopes.extended(
        trace,
        axis,
        span[again.node],
        owner=take(owner, again.caller, Outside.BACKWARD),
        phase=Phase.RECOMPUTE,
        within=(again.start, again.end),
        # Only a reentrant checkpoint is itself an operator, which ran where it was called.
        creator=np.where(again.is_reentrant, creator[again.node], MISSING),
    )


def compiling(trace: Trace, axis: Axis) -> Cover:
    spans = trace.spans.with_role(Role.COMPILING)
    return Cover(axis.start[spans], axis.end[spans])


def _nodes_before(scopes: Ints, nodes: Ints, nesting: Nesting, axis: Axis) -> Ints:
    """The node that ended last before each scope on its thread, or MISSING."""
    nodes = nodes[np.argsort(nesting.end[nodes], kind="stable")]
    # Measured from the middle, as rounding can make neighbours overlap.
    middle = nesting.start[scopes] + (nesting.end[scopes] - nesting.start[scopes]) // 2
    before = take(nodes, np.searchsorted(nesting.end[nodes], middle, "right") - 1)
    same_thread = axis.thread(take(nesting.start, before)) == axis.thread(middle)
    return np.where(same_thread, before, MISSING)
