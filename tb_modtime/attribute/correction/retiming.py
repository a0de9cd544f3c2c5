"""The trace and its attribution, as they would be without the recording's cost.

The cost is taken off the host's work, and the graph is replayed. So kernels start sooner, the host
waits longer where it waits, and the critical path is found anew. Only times change: each event
keeps its owner, phase and step, and each link stays as it was found in the recording.
"""

from dataclasses import replace

import numpy as np

from tb_modtime.attribute.attribution import Attribution
from tb_modtime.attribute.correction.costs import warp_without_cost
from tb_modtime.attribute.critical.graph import Graph, LinkKind
from tb_modtime.attribute.critical.path import critical_path
from tb_modtime.attribute.critical.replay import Warp, links_in_turn, replay_graph
from tb_modtime.attribute.owners.locator import Locator
from tb_modtime.attribute.time.intervals import Axis
from tb_modtime.model.arrays import chunks
from tb_modtime.trace.columns import MISSING, Category, Ints, Trace
from tb_modtime.trace.event_costs import EventCosts


def without_cost(
    trace: Trace, attribution: Attribution, costs: EventCosts
) -> tuple[Trace, Attribution]:
    graph, waits = attribution.graph, attribution.graph.batch_waits
    attribution.axis.free_columns()  # what follows is when the most memory is in use
    warp = warp_without_cost(trace, attribution, costs)
    warp = warp.resized(waits.start, waits.end, waits.end - waits.start)  # workers pay no cost
    replayed, warp = replay_graph(graph, links_in_turn(graph, graph.links_in_turn), warp)
    clock = _Clock(trace, attribution, replayed, warp)
    new_trace = clock.trace()
    axis, old_axis = Axis(new_trace), attribution.axis

    def moved(position: Ints) -> Ints:
        thread, time_ns = np.divmod(position, old_axis.stride)
        new = axis.position(thread, clock.on_threads(thread, time_ns))
        return np.where(position == MISSING, MISSING, new)

    steps, host, device = attribution.steps, attribution.host, attribution.device
    steps = replace(steps, start_ns=clock(steps.start_ns), end_ns=clock(steps.end_ns))
    host_start, host_end = moved(host.position), moved(host.position + host.length_ns)
    nesting, launches = attribution.scopes.nesting, attribution.launches
    scopes = replace(attribution.scopes, nesting=nesting.moved(moved))
    began = np.where(launches.call == MISSING, launches.event, launches.call)

    pieces, on_host = replayed.pieces, np.flatnonzero(graph.pieces.span == MISSING)
    stretch = np.searchsorted(graph.edges[: graph.stretches], graph.pieces.edges[on_host], "right")
    on_line = axis.position(
        old_axis.thread(pieces.position[on_host]),
        replayed.time_ns(stretch - 1, pieces.edges[on_host]),
    )
    position = np.append(on_line, moved(pieces.position[len(on_host) :]))
    replayed = replace(replayed, pieces=replace(pieces, position=position), steps=steps)
    return new_trace, replace(
        attribution,
        axis=axis,
        scopes=scopes,
        locator=Locator(new_trace, axis, scopes),
        launches=replace(launches, time_ns=new_trace.spans.start_ns[began]),
        steps=steps,
        host=replace(host, position=host_start, length_ns=host_end - host_start),
        device=replace(device, position=moved(device.position)),
        graph=replayed,
        critical=critical_path(replayed),
        captures=[
            replace(capture, start_ns=int(start_ns), end_ns=int(end_ns))
            for capture in attribution.captures
            for start_ns, end_ns in [clock(np.array([capture.start_ns, capture.end_ns]))]
        ],
    )


class _Clock:
    """Maps instants of the recording to those of its replay.

    All threads of the host follow its line, except gloo's, which follow their own tasks.
    """

    def __init__(self, trace: Trace, attribution: Attribution, replayed: Graph, warp: Warp) -> None:
        graph, self._axis = attribution.graph, attribution.axis
        self._trace, self._graph, self._replayed, self._warp = trace, graph, replayed, warp
        stretches = graph.stretches
        wait_ns, new_wait_ns = (
            np.append(each.start_ns[1:stretches] - each.end_ns[: stretches - 1], 0)
            for each in (graph, replayed)
        )
        self._stretching = new_wait_ns / np.maximum(wait_ns, 1)  # of the wait after each stretch
        # A call that did not have to wait may have to now. That wait lies inside the call.
        is_in_call = np.isin(
            np.arange(stretches), graph.links.target[graph.links.kind == LinkKind.DEVICE_WAIT]
        )
        is_in_call[1:] &= wait_ns[:-1] == 0
        self._from_ns = np.maximum.accumulate(graph.start_ns[:stretches] + is_in_call)

        self._task = graph.pieces.span[graph.pieces.span != MISSING]
        self._shift_ns = (replayed.start_ns - graph.start_ns)[stretches:]
        self._duration_ns = int(replayed.end_ns.max())
        thread = trace.spans.thread[self._task]
        on_line = self._axis.thread(graph.pieces.position[graph.pieces.span == MISSING])
        is_gloos = trace.spans.category[self._task] != Category.DEVICE
        is_gloos[is_gloos] = ~np.isin(thread[is_gloos], on_line)
        self._gloo_threads, self._gloo_tasks = np.unique(thread[is_gloos]), np.flatnonzero(is_gloos)

    def __call__(self, time_ns: Ints) -> Ints:
        """On the host's line. A wait is stretched evenly."""
        return np.concatenate(
            [time_ns[:0], *(self._moved(time_ns[each]) for each in chunks(len(time_ns)))]
        )

    def _moved(self, time_ns: Ints) -> Ints:
        graph = self._graph
        stretch = np.searchsorted(self._from_ns, time_ns, "right") - 1
        beyond = graph.edges[stretch] + time_ns - graph.start_ns[stretch]
        point = np.minimum(beyond, graph.edges[stretch + 1])
        waited_ns: Ints = np.rint((beyond - point) * self._stretching[stretch]).astype(np.int64)
        return self._replayed.time_ns(stretch, self._warp(point)) + waited_ns

    def on_threads(self, thread: Ints, time_ns: Ints) -> Ints:
        moved_ns = self(time_ns)
        if len(self._gloo_threads):
            is_gloos = np.isin(thread, self._gloo_threads)
            moved_ns[is_gloos] = self._on_gloo_threads(thread[is_gloos], time_ns[is_gloos])
        return moved_ns

    def trace(self) -> Trace:
        trace, spans = self._trace, self._trace.spans
        start_ns, end_ns = (
            self.on_threads(spans.thread, ns) for ns in (spans.start_ns, spans.end_ns)
        )
        is_on_device = spans.category[self._task] == Category.DEVICE
        event, shift_ns = self._task[is_on_device], self._shift_ns[is_on_device]
        # Of two kernels that overlap on a stream, the later one's task begins after the kernel.
        shift_ns = np.maximum(shift_ns, -spans.start_ns[event])
        start_ns[event] = spans.start_ns[event] + shift_ns
        end_ns[event] = spans.end_ns[event] + shift_ns
        return replace(
            trace,
            spans=replace(spans, start_ns=start_ns, end_ns=end_ns),
            memory=replace(trace.memory, time_ns=self(trace.memory.time_ns)),
            marks=replace(
                trace.marks, start_ns=self(trace.marks.start_ns), end_ns=self(trace.marks.end_ns)
            ),
            duration_ns=max(self._duration_ns, int(end_ns.max(initial=0))),
        )

    def _on_gloo_threads(self, thread: Ints, time_ns: Ints) -> Ints:
        """A task keeps its length, and the time between two is stretched evenly."""
        node, threads = self._graph.stretches + self._gloo_tasks, self._gloo_threads
        of_tasks = self._trace.spans.thread[self._task[self._gloo_tasks]]

        def edges_ns(graph: Graph, duration_ns: int) -> Ints:
            ends_ns = np.repeat([0, duration_ns], len(threads))
            return np.concatenate([graph.start_ns[node], graph.end_ns[node], ends_ns])

        position = self._axis.position(
            np.concatenate([of_tasks, of_tasks, threads, threads]),
            edges_ns(self._graph, self._trace.duration_ns),
        )
        new_ns = edges_ns(self._replayed, self._duration_ns)
        order = np.lexsort((new_ns, position))
        moved_ns = np.interp(self._axis.position(thread, time_ns), position[order], new_ns[order])
        rounded: Ints = np.rint(moved_ns).astype(np.int64)
        return rounded
