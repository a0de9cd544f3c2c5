"""What the path rests on that the trace does not state. Drawn device events are synthetic."""

import gzip
import json

import numpy as np
import pytest

from tb_modtime import load
from tb_modtime.analysis.whatif.replay import faster, replay
from tb_modtime.attribute.attribution import attribute
from tb_modtime.attribute.critical.graph import LinkKind
from tb_modtime.attribute.critical.path import critical_path
from tb_modtime.trace.columns import MISSING
from tb_modtime.trace.read import read_trace

from support.synthetic import drawn, events_of, span, write_trace


@pytest.fixture
def graph_of(tmp_path):
    def graph(drawing, *events):
        path = write_trace(tmp_path / "w.json", [*events_of(drawing), *events])
        return attribute(read_trace(path)).graph

    return graph


def inferred_us(graph):
    return critical_path(graph).guessed_ns.get("waits", np.zeros(1)).sum() / 1000


def inferred_kinds(graph):
    return {LinkKind(kind).name for kind in graph.links.kind[graph.links.is_inferred]}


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


def test_cuda_sync_events_leave_nothing_to_infer(graph_of):
    graph = graph_of(TWO_STREAMS, *SYNCS)
    assert (inferred_kinds(graph), inferred_us(graph)) == (set(), 0)


def test_an_inferred_wait_counts_with_all_that_it_leads_to(graph_of):
    """Only the host's first 5 µs, up to the launch, and its work after the wait are certain."""
    graph = graph_of(TWO_STREAMS)
    assert inferred_kinds(graph) == {"ACROSS_STREAMS", "DEVICE_WAIT"}
    assert inferred_us(graph) == 611 - 5


def test_a_replay_keeps_the_kinds_when_the_path_moves(graph_of):
    graph = graph_of(TWO_STREAMS)
    without_kernels = replay(graph, faster(graph.pieces, graph.pieces.span != MISSING))
    without_host = replay(graph, faster(graph.pieces, graph.pieces.span == MISSING))
    assert inferred_kinds(without_kernels) == inferred_kinds(graph)
    assert inferred_us(without_kernels) == 0
    assert inferred_us(without_host) == 1 + 300 + 2 + 200 + 3 + 100


@pytest.mark.parametrize(
    ("wait", "is_inferred"),
    [
        ("20..1020 runtime cudaDeviceSynchronize", False),
        ("20..1020 runtime cudaStreamSynchronize", False),
        ("~8\n0..1 launch 1@2\n20..1020 runtime cudaStreamSynchronize", True),
        ("20..1020 runtime cudaFree", True),
        ("20..1020 launch 2@1012 Memcpy DtoH (Device -> Pageable)", False),
        ("20..1020 launch 2@1012 Memcpy HtoD (Pinned -> Device)", True),
    ],
)
def test_a_call_that_can_mean_nothing_else_needs_no_event(graph_of, wait, is_inferred):
    graph = graph_of(f"5..10 launch 1000@12\n{wait}\n1020..1100 aten::mm")
    assert inferred_kinds(graph) == ({"DEVICE_WAIT"} if is_inferred else set())
    assert (inferred_us(graph) >= 1000) == is_inferred


GLOO = """
    0..9000 ProfilerStep#1
      90..100 c10d::allreduce_
      {end}..9000 Optimizer.step#SGD.step
    @2
    110..{end} gloo:all_reduce
"""


def test_all_about_gloo_is_inferred(graph_of):
    graph = graph_of(GLOO.format(end=8000))
    assert inferred_kinds(graph) == {"LAUNCH", "GLOO_WAIT"}
    assert inferred_us(graph) == 8000 - 100


@pytest.mark.parametrize(("end", "is_sure"), [(1000, True), (1001, False)])
def test_a_verdict_is_unsure_if_over_a_tenth_of_the_path_is_inferred(tmp_path, end, is_sure):
    profile = drawn(tmp_path, GLOO.format(end=end))
    for verdict in (
        profile.tree().to_dict()["verdict"],
        profile.whatif().to_dict()["new"]["verdict"],
    ):
        assert verdict["guessed_percent"] == pytest.approx((end - 100) / 90)
        assert verdict["is_sure"] == is_sure
        assert ("This is unsure" in verdict["sentence"]) != is_sure


@pytest.mark.parametrize(
    ("work", "percent"), [("module Helper\n310..690 aten::mm", 40), ("node Mm #1", 0)]
)
def test_only_autograds_thread_is_certainly_waited_for(tmp_path, work, percent):
    drawing = f"""
        0..1000 ProfilerStep#1
          0..100 module Net
            10..90 aten::mm #1
        @2
        300..700 {work}
    """
    verdict = drawn(tmp_path, drawing).tree().to_dict()["verdict"]
    assert verdict["guessed_percent"] == percent
    assert ("a guess at which thread" in verdict["sentence"]) == bool(percent)


def test_work_without_a_launch_waited_for_something_unknown(graph_of):
    assert inferred_kinds(graph_of("0..10 aten::mm\n40..100 kernel early")) == {"UNKNOWN"}


def test_inference_finds_what_real_cuda_sync_events_say(public_traces, tmp_path):
    """Its events were recorded on a GPU."""
    source = public_traces.parent / "cases" / "slow-allocator" / "worker0.pt.trace.json.gz"
    trace = json.loads(gzip.decompress(source.read_bytes()))
    events = [event for event in trace["traceEvents"] if event.get("cat") != "cuda_sync"]
    assert len(trace["traceEvents"]) - len(events) == 41
    stated = load(source)
    inferred = load(write_trace(tmp_path / "w.json", events))

    def figures(profile):
        critical = profile.overview().to_dict()["critical"]
        changes = ("device=2", "device=0.01", "host=2", "host=free")
        return critical | {each: profile.whatif(each).to_dict()["gain_us"] for each in changes}

    assert figures(inferred) == pytest.approx(figures(stated), rel=0.001)
