"""All that a job needs of one rank's trace. It is a small part, and can be sent and cached."""

from dataclasses import dataclass

import numpy as np

from tb_modtime.attribute.attribution import Attribution
from tb_modtime.attribute.critical.graph import Graph
from tb_modtime.attribute.critical.replay import Warp, links_in_turn
from tb_modtime.attribute.events import Events
from tb_modtime.attribute.job.messages import Messages, find_messages
from tb_modtime.attribute.job.work import Marks, Work, cut_stretches, work_pieces
from tb_modtime.attribute.time.collectives import find_collectives
from tb_modtime.model.arrays import Groups, distinct, take
from tb_modtime.model.measurements import Cause
from tb_modtime.model.ranks import RankDigest, digest_rank
from tb_modtime.model.rows import Outside, Rows
from tb_modtime.trace.columns import MISSING, Ints


@dataclass(frozen=True, eq=False)
class RankGraph:
    """Each collective is a node of its own: a task, or the host's wait for a send or a receive."""

    digest: RankDigest  # without the names and the time of its recording
    rows: Rows
    range_names: list[str]
    work: Work  # as recorded
    without_cost: Warp | None  # takes the recording's cost off the work, if that is known
    start_ns: Ints  # of each node, as recorded
    device_nodes: Ints
    last_earlier_node: int  # the last on the rank's path from before the recording, or MISSING
    collective_node: Ints  # in the order of the digest's collectives; MISSING if it has none
    collective_piece: Ints  # which tells its row
    collective_ns: Ints  # from the rank's arrival until anything went on after it
    messages: Messages


def rank_graph(events: Events) -> RankGraph:
    recorded = events.as_recorded()
    trace, attribution = recorded.trace, recorded.attribution
    found, steps = find_collectives(trace, attribution), attribution.steps
    graph, node_of_span = _with_nodes_for_waits(attribution, len(trace.spans.name))
    node = node_of_span[found.span]

    posted = Marks(node.copy(), take(graph.edges, node))
    on_host = np.flatnonzero(node < graph.stretches)
    posted.node[on_host], posted.point[on_host] = graph.on_host(
        trace.spans.start_ns[found.span[on_host]]
    )
    # A wait that begins at once must not come before its own arrival.
    is_waiting = (node != MISSING) & (posted.node > node)
    posted.node[is_waiting] = node[is_waiting]
    posted.point[is_waiting] = graph.edges[node[is_waiting]]
    released = graph.edges[1:].copy()
    np.minimum.at(released, graph.links.source, graph.links.point)

    windows = Groups(steps.window_step)
    pieces = work_pieces(attribution)
    work = Work(
        pieces=pieces,
        links=links_in_turn(graph, graph.links_in_turn),
        batch_waits=graph.batch_waits,
        edges=graph.edges,
        stretches=graph.stretches,
        step_start=Marks(*graph.on_host(windows.least(steps.start_ns))),
        step_end=Marks(*graph.on_host(windows.most(steps.end_ns))),
        posted=posted,
    )
    path = attribution.critical
    earlier = path.span[path.row == Outside.BEFORE_RECORDING]
    return RankGraph(
        digest=digest_rank(recorded.summary),
        rows=recorded.summary.rows,
        range_names=recorded.summary.ranges,
        work=work,
        without_cost=None if events is recorded else _correction(events, work),
        start_ns=graph.start_ns,
        device_nodes=graph.device_nodes,
        last_earlier_node=int(take(node_of_span, earlier).max(initial=MISSING)),
        collective_node=node,
        collective_piece=np.where(
            node < graph.stretches,
            np.searchsorted(pieces.edges[:-1], posted.point, "right") - 1,
            work.piece_of_task(node),
        ),
        collective_ns=graph.time_ns(node, released[node]) - graph.time_ns(*posted),
        messages=find_messages(trace, attribution, found),
    )


def _with_nodes_for_waits(attribution: Attribution, spans: int) -> tuple[Graph, Ints]:
    """The graph, and by span the node of each task and of each wait for gloo's sends and receives.

    A thread that waits beside the host's line gets no node.
    """
    graph, waits, axis = attribution.graph, attribution.locator.transfers, attribution.axis
    order = np.argsort(axis.time_ns(waits.start), kind="stable")
    stretch, start = graph.on_host(axis.time_ns(waits.start[order]))
    last_stretch, end = graph.on_host(axis.time_ns(waits.end[order]))
    pieces = graph.pieces
    waiting = np.append(0, np.cumsum(np.diff(pieces.edges) * (pieces.cause == Cause.COMMUNICATION)))
    waited = np.interp(end, pieces.edges, waiting) - np.interp(start, pieces.edges, waiting)
    is_on_line = (stretch == last_stretch) & (2 * waited >= end - start)
    is_on_line &= start >= np.maximum.accumulate(np.append(0, end))[:-1]
    stretch, start, end = (column[is_on_line] for column in (stretch, start, end))
    graph = cut_stretches(graph, Marks(np.repeat(stretch, 2), np.ravel([start, end], "F")))

    node_of_span = np.full(spans, MISSING, np.int64)
    node_of_span[waits.span[order][is_on_line]] = stretch + 2 * np.arange(len(stretch)) + 1
    tasks = pieces.span[pieces.span != MISSING]
    node_of_span[tasks] = graph.stretches + np.arange(len(tasks))
    return graph, node_of_span


def _correction(events: Events, work: Work) -> Warp:
    """Exact at the edges of the recording's pieces, and kept only where the work has a point."""
    recorded, corrected = (each.attribution.graph.pieces for each in (events.as_recorded(), events))
    points = distinct(work.pieces.edges, work.edges, work.links.point, work.posted.point)
    return Warp(points, np.interp(points, recorded.edges, corrected.edges))
