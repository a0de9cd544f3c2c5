"""The kind of each link on the path, and whether it was inferred. Device events are synthetic."""

from itertools import groupby

import pytest

from tb_modtime.analysis.whatif.replay import faster, replay
from tb_modtime.attribute.attribution import attribute
from tb_modtime.attribute.critical.graph import LinkKind
from tb_modtime.attribute.critical.path import critical_path
from tb_modtime.trace.columns import MISSING
from tb_modtime.trace.read import read_trace

from support.synthetic import events_of, span, write_trace


@pytest.fixture
def graph_of(tmp_path):
    def graph(drawing, *events):
        path = write_trace(tmp_path / "w.json", [*events_of(drawing), *events])
        return attribute(read_trace(path)).graph

    return graph


def legs(graph):
    """The path in the order of time: each link, and the microseconds that rest on it."""
    path = critical_path(graph)
    links = [
        "end" if kind == MISSING else "inferred " * is_inferred + LinkKind(kind).name.lower()
        for kind, is_inferred in zip(
            path.link_kind.tolist(), path.is_inferred.tolist(), strict=True
        )
    ]
    runs = groupby(zip(links, path.length_ns, strict=True), lambda leg: leg[0])
    return [(link, sum(length_ns for _, length_ns in run) / 1000) for link, run in runs]


def sync(name, at, stream, call, **arguments):
    return {**span(name, at, at + 1, "cuda_sync", stream, correlation=call, **arguments), "pid": 0}


TWO_STREAMS = """
    0..5 launch 300@6
    10..15 launch 200@308
    20..22 runtime cudaEventRecord
    23..25 runtime cudaStreamWaitEvent
    ~8
    30..35 launch 100@511
    40..615 runtime cudaStreamSynchronize
    615..700 aten::mm
"""
SYNCS = (
    sync("Stream Wait Event", 24, 8, 4, wait_on_stream=7, wait_on_cuda_event_record_corr_id=3),
    sync("Stream Sync", 41, 8, 6),
)


@pytest.mark.parametrize(("syncs", "how"), [(SYNCS, ""), ((), "inferred ")])
def test_waits_are_inferred_without_cuda_sync_events(graph_of, syncs, how):
    assert legs(graph_of(TWO_STREAMS, *syncs)) == [
        ("launch", 5 + 1),
        ("stream_order", 300 + 2),
        (f"{how}across_streams", 200 + 3),
        (f"{how}device_wait", 100),
        ("end", 700 - 611),
    ]


@pytest.mark.parametrize(("syncs", "how"), [(SYNCS, ""), ((), "inferred ")])
def test_a_replay_keeps_the_kinds_when_the_path_moves(graph_of, syncs, how):
    graph = graph_of(TWO_STREAMS, *syncs)
    without_kernels = replay(graph, faster(graph, graph.pieces.span != MISSING))
    assert legs(without_kernels) == [("host_order", 40), ("end", 700 - 611)]
    without_host = replay(graph, faster(graph, graph.pieces.span == MISSING))
    assert legs(without_host) == [
        ("launch", 1),
        ("stream_order", 300 + 2),
        (f"{how}across_streams", 200 + 3),
        (f"{how}device_wait", 100),
    ]


@pytest.mark.parametrize(
    ("wait", "link"),
    [
        ("20..1020 runtime cudaDeviceSynchronize", "device_wait"),
        ("20..1020 runtime cudaEventSynchronize", "inferred device_wait"),
        ("20..1020 runtime cudaFree", "inferred device_wait"),
        ("20..1020 launch 2@1012 Memcpy DtoH (Device -> Pageable)", "device_wait"),
        ("20..1020 launch 2@1012 Memcpy HtoD (Pinned -> Device)", "inferred device_wait"),
    ],
)
def test_a_call_that_can_mean_nothing_else_needs_no_event(graph_of, wait, link):
    *_, (last_link, _), _ = legs(graph_of(f"5..10 launch 1000@12\n{wait}\n1020..1100 aten::mm"))
    assert last_link == link


def test_all_about_gloo_is_inferred(graph_of):
    drawing = """
        0..9000 ProfilerStep#1
          90..100 c10d::allreduce_
          8000..9000 Optimizer.step#SGD.step
        @2
        110..8000 gloo:all_reduce
    """
    assert legs(graph_of(drawing)) == [
        ("inferred launch", 110),
        ("inferred gloo_wait", 7890),
        ("end", 1000),
    ]


def test_work_without_a_launch_waited_for_something_unknown(graph_of):
    graph = graph_of("0..10 aten::mm\n40..100 kernel early")
    assert legs(graph) == [("inferred unknown", 40), ("end", 60)]
