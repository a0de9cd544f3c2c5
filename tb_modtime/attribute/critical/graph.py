"""The dependencies of a trace as a graph.

A *node* is a task, or a *stretch* of the host's line from one wait to the next. A *link* says that
a node cannot start until another has got to a certain point, and then needs a further delay:

    host     [ stretch 0      ]- - - waits - - - -[ stretch 1 ]
                  │     └──────────────┐          ▲
    stream        └─▶[ task 2       ]─▶[ task 3  ]┘

The *work line* lays all nodes end to end, without the time between them. It is cut into *pieces*
that each have one row, phase and cause. To make something faster is to shrink a part of that line.
"""

from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tb_modtime.attribute.time.steps import Steps
from tb_modtime.trace.columns import MISSING, Codes, Columns, Ints, Mask


class LinkKind(IntEnum):
    """Why the target of a link waits for its source."""

    HOST_ORDER = 0  # the host does one thing after the other
    LAUNCH = 1  # a task waits for the call that queues it
    STREAM_ORDER = 2  # a task waits for the one before it on its stream
    ACROSS_STREAMS = 3  # a task waits for one on another stream
    DEVICE_WAIT = 4  # the host waits in a synchronise, a copy, or a launch into a full queue
    GLOO_WAIT = 5  # the host waits for a collective on one of gloo's threads
    UNKNOWN = 6  # a node that waits for nothing in the trace is tied to the trace's start


@dataclass(frozen=True)
class Pieces(Columns):
    """In the order of the work line: the host's in the order of time, then one for each task."""

    row: Ints
    phase: NDArray[Any]  # as in `Slices`
    cause: Ints
    position: Ints  # on the axis, where it began or was launched; MISSING without a launch
    span: Ints  # of a task, or MISSING
    is_guessed: Mask  # the line is on a thread of the user's, for which it may not have waited
    edges: Ints  # on the work line. There is one more than there are pieces.


@dataclass(frozen=True)
class Dependencies(Columns):
    """Each link. Its source has its turn before its target, so there is no circle."""

    source: Ints
    point: Ints  # on the work line, within the source
    target: Ints
    delay_ns: Ints
    kind: Codes  # a LinkKind
    is_inferred: Mask  # from times and habits, as no event of the trace states it
    blocking_call: Ints  # the span of the synchronise or copy in which the host waits, or MISSING


@dataclass(frozen=True)
class BatchWaits(Columns):
    """Where the host waits for a DataLoader's workers, in order. They count as its work."""

    step: Ints
    stretch: Ints
    start: Ints  # on the work line
    end: Ints
    are_starving: bool  # they are so long that the workers set the loop's pace


@dataclass(frozen=True)
class Graph:
    pieces: Pieces
    links: Dependencies
    batch_waits: BatchWaits
    edges: Ints  # of the nodes on the work line: the stretches in the order of time, then the tasks
    start_ns: Ints  # of each node
    stretches: int  # how many
    steps: Steps
    device_nodes: Ints  # the tasks that are device events
    device_window: Ints  # for each of those, the window of the step that launched it

    @property
    def end_ns(self) -> Ints:
        return self.start_ns + np.diff(self.edges)

    @cached_property
    def links_in_turn(self) -> Ints:
        """The links, in an order in which all to a node come before any from it."""
        target = self.links.target
        return np.lexsort((target, turns(self.start_ns, self.edges, self.stretches)[target]))

    def time_ns(self, node: Ints, point: Ints) -> Ints:
        """When each node gets to that point of the work line."""
        return self.start_ns[node] + point - self.edges[node]

    def on_host(self, time_ns: Ints) -> tuple[Ints, Ints]:
        """The stretch and the point at which the host is at each instant."""
        return host_points(self.start_ns[: self.stretches], self.edges, time_ns)

    def elapsed_windows(self) -> tuple[Ints, Ints]:
        """The start and end of each window of the steps, with its device work."""
        nodes = self.device_nodes
        return self.steps.with_work(self.device_window, self.start_ns[nodes], self.end_ns[nodes])

    def walk_back(self, node: int, link_to: Ints) -> Ints:
        """The links on the way back from a node, given one link to each node or MISSING."""
        source_of, visited = np.append(self.links.source, 0)[link_to].tolist(), []
        while node:
            visited.append(node)
            node = source_of[node]
        link = link_to[visited]
        followed: Ints = link[link != MISSING]
        return followed

    def piece_of_task(self, node: Ints) -> Ints:
        return node - len(self.start_ns) + len(self.pieces.row)


def turns(start_ns: Ints, edges: Ints, stretches: int) -> Ints:
    """Sorts the nodes by their start. On equal turns, the lower node comes first.

    Of nodes that start at once, tasks without a length come first, and other tasks last.
    """
    tier = np.where(np.diff(edges) == 0, 1, 3)
    tier[:stretches], tier[0] = 2, 0
    return start_ns * 4 + tier


def host_points(stretch_start_ns: Ints, edges: Ints, time_ns: Ints) -> tuple[Ints, Ints]:
    """During a wait, the host is at the end of the stretch before it."""
    stretch = np.searchsorted(stretch_start_ns, time_ns, "right") - 1
    point = np.minimum(edges[stretch] + time_ns - stretch_start_ns[stretch], edges[stretch + 1])
    return stretch, point
