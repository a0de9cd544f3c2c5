"""Finds the chain of work that the steps waited for.

Start at the end of the last step and ask what it was waiting for last. Then ask the same of that,
back to the start. So a kernel that runs on into the next step is on the path only if something
waits for it. Nothing follows the last step, so all of its remaining device work is.
"""

from dataclasses import dataclass

import numpy as np

from tb_modtime.attribute.critical.graph import Graph
from tb_modtime.attribute.critical.guesses import inferred_times
from tb_modtime.attribute.critical.tasks import LONG_WAIT_NS
from tb_modtime.attribute.time.intervals import overlaps
from tb_modtime.attribute.time.slices import Slices
from tb_modtime.model.measurements import Cause, Guess
from tb_modtime.trace.columns import MISSING, Ints


@dataclass(frozen=True)
class CriticalPath(Slices):
    """In the order of time. The slices of a step add up to its elapsed time."""

    cause: Ints
    start_ns: Ints
    span: Ints  # of the task that ran or was about to start, or MISSING on the host
    guessed_ns: dict[Guess, Ints]  # parts of `length_ns`, for the kinds of guess that occur


def critical_path(graph: Graph) -> CriticalPath:
    """There is one walk for all steps, as a step's device work can hide behind the next step."""
    pieces = graph.pieces
    last_node, last_point = _finish(graph)
    link = _links_up_to(graph, last_node)
    piece, cause, start_ns, length_ns = _legs(graph, link, last_node, last_point)
    opens_ns, closes_ns = graph.elapsed_windows()
    leg, window, length_ns = overlaps(start_ns, start_ns + length_ns, opens_ns, closes_ns)
    has_length = length_ns > 0
    leg, window, length_ns = (column[has_length] for column in (leg, window, length_ns))
    piece, cause, start_ns = piece[leg], cause[leg], start_ns[leg]
    del leg

    cut_off_ns = np.maximum(opens_ns[window] - start_ns, 0)
    start_ns += cut_off_ns
    span = pieces.span[piece]
    position = pieces.position[piece]
    np.add(position, cut_off_ns, out=position, where=span == MISSING)
    del cut_off_ns
    step = graph.steps.window_step[window]
    del window
    row, phase = pieces.row[piece], pieces.phase[piece]
    guessed_ns: dict[Guess, Ints] = {}
    is_on_other_thread = pieces.is_guessed[piece]
    if is_on_other_thread.any():
        guessed_ns["threads"] = np.where(is_on_other_thread, length_ns, 0)
    inferred = inferred_times(graph, link, last_node, last_point)
    if len(inferred.start):
        inferred_ns = inferred.overlap(start_ns, start_ns + length_ns)
        guessed_ns["waits"] = np.where(is_on_other_thread, 0, inferred_ns)
    return CriticalPath(row, phase, step, position, length_ns, cause, start_ns, span, guessed_ns)


def _legs(
    graph: Graph, link: Ints, last_node: int, last_point: int
) -> tuple[Ints, Ints, Ints, Ints]:
    """The piece, cause, start and length of all that is on the path, in the order of time."""
    pieces, links = graph.pieces, graph.links
    node, point = np.append(links.source[link], last_node), np.append(links.point[link], last_point)

    # What each node on the path did up to its point, piece by piece.
    by_line = np.argsort(node, kind="stable")
    node, point = node[by_line], point[by_line]
    visit, piece, length_ns = overlaps(
        graph.edges[node], point, pieces.edges[:-1], pieces.edges[1:]
    )
    start_ns = graph.time_ns(node[visit], np.maximum(pieces.edges[piece], graph.edges[node[visit]]))
    cause = pieces.cause[piece]
    del visit

    # The delay before a task counts for that task. The host has none.
    delayed = link[links.delay_ns[link] > 0]
    task, delay_ns = links.target[delayed], links.delay_ns[delayed]
    piece = np.append(piece, graph.piece_of_task(task))
    cause = np.append(cause, np.where(delay_ns > LONG_WAIT_NS, Cause.UNEXPLAINED, Cause.GAP))
    start_ns = np.append(start_ns, graph.start_ns[task] - delay_ns)
    length_ns = np.append(length_ns, delay_ns)

    order = np.flatnonzero(length_ns > 0)
    order = order[np.argsort(start_ns[order], kind="stable")]
    return piece[order], cause[order], start_ns[order], length_ns[order]


def _finish(graph: Graph) -> tuple[int, int]:
    """The node that ends the last step, and its point then."""
    (stretch,), (point,) = graph.on_host(graph.steps.end_ns[-1:])
    device_end_ns = graph.end_ns[graph.device_nodes]
    if device_end_ns.max(initial=0) <= graph.steps.end_ns[-1]:
        return stretch, point
    task = graph.device_nodes[device_end_ns.argmax()]
    return task, graph.edges[task + 1]


def _links_up_to(graph: Graph, node: int) -> Ints:
    """The links that decided when the node started, when its source started, and so on."""
    links = graph.links
    released_ns = graph.time_ns(links.source, links.point)
    deciding = np.flatnonzero(released_ns + links.delay_ns == graph.start_ns[links.target])
    latest_ns = np.zeros_like(graph.start_ns)
    np.maximum.at(latest_ns, links.target[deciding], released_ns[deciding])
    deciding = deciding[released_ns[deciding] == latest_ns[links.target[deciding]]]
    link_to = np.full(len(graph.start_ns), MISSING, np.int64)
    # Of two links between the same nodes, a recorded one comes later than an inferred one.
    np.maximum.at(link_to, links.target[deciding], deciding)
    return graph.walk_back(node, link_to)
