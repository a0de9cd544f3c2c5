"""The time that checkpointing adds: each call's forward, again, where its backward begins."""

from dataclasses import dataclass

import numpy as np

from tb_modtime.analysis.fit.calls import RepeatableCalls, repeatable_calls
from tb_modtime.analysis.steps import Samples
from tb_modtime.analysis.whatif.replay import Change, Repeats
from tb_modtime.analysis.whatif.work import SelectedWork
from tb_modtime.attribute.events import Events
from tb_modtime.model.arrays import take
from tb_modtime.model.measurements import Cause
from tb_modtime.trace.columns import MISSING, Ints


@dataclass(frozen=True)
class Recomputation:
    """Asks a rank for that change. It may have only some of the modules."""

    paths: tuple[str, ...]

    def __call__(self, work: SelectedWork) -> Change:
        events = work.trace()
        rows = events.summary.rows.module_by_path
        calls = repeatable_calls(events, [rows[path] for path in self.paths if path in rows])
        return Change(repeats=(_on_host(events, calls), _on_device(events, calls)[0]))


def costs_ns(events: Events, modules: list[int]) -> Samples:
    """Of checkpointing each module, in all steps, on the side that holds the step up for longer."""
    calls, path = repeatable_calls(events, modules), events.attribution.critical
    host_ns, device_ns = (
        path.length_ns[path.cause == c].sum() for c in (Cause.HOST, Cause.COMPUTE)
    )
    repeats, call = _on_host(events, calls), np.arange(len(calls.start))
    if device_ns > host_ns:
        repeats, call = _on_device(events, calls)
    return np.bincount(calls.module[call], repeats.end - repeats.start, len(modules)).astype(float)


def _on_host(events: Events, calls: RepeatableCalls) -> Repeats:
    """At the saver's end, so that the device's share, which comes before its kernel, overlaps."""
    graph, axis = events.attribution.graph, events.attribution.axis
    at, start, end = (
        graph.on_host(axis.time_ns(position))[1]
        for position in (calls.saver_end, calls.start, calls.stop)
    )
    return Repeats(np.maximum(at - 1, 0), start, end)


def _on_device(events: Events, calls: RepeatableCalls) -> tuple[Repeats, Ints]:
    """Before the first kernel that is launched from the saver's start on. Also each one's call."""
    graph = events.attribution.graph
    pieces, tasks = graph.pieces, graph.piece_of_task(graph.device_nodes)
    tasks = tasks[np.diff(pieces.edges)[tasks] > 0]
    tasks = tasks[np.argsort(pieces.position[tasks], kind="stable")]
    launched_at = pieces.position[tasks]
    first_in_backward = np.append(tasks, MISSING)[np.searchsorted(launched_at, calls.saver_start)]
    call = calls.at(launched_at)
    is_repeated = (launched_at < take(calls.stop, call)) & (
        take(first_in_backward, call) != MISSING
    )
    tasks, call = tasks[is_repeated], call[is_repeated]
    edges = pieces.edges
    return Repeats(edges[first_in_backward[call]], edges[tasks], edges[tasks + 1]), call
