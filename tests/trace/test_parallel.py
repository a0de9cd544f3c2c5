"""Decoding on several cores."""

import codecs
import gzip
import json
import os
import random

import numpy as np
import pytest

from tb_modtime import processes
from tb_modtime.processes.worker import call_in_process
from tb_modtime.store.filesystem.access import look_at
from tb_modtime.store.opening.reading import trace_in_worker
from tb_modtime.trace import parallel, read, stretches
from tb_modtime.trace.read import read_trace

from support.gpu_training import write_gpu_training
from support.in_workers import scan_and_list_imports
from support.recording import trace_file
from support.synthetic import (
    allocator,
    events_of,
    span,
    write_calls,
    write_trace,
)


@pytest.fixture
def three_stretches(monkeypatch):
    monkeypatch.setattr(parallel, "HELPERS_START_BYTES", 0)
    monkeypatch.setattr(parallel, "SMALLEST_STRETCH_BYTES", 1000)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(3), raising=False)
    monkeypatch.setenv("MODTIME_WORKERS", "3")


def contents(trace):
    spans = {**vars(trace.spans), "name": np.array(trace.names)[trace.spans.name]}
    flows = sorted(zip(*(column.tolist() for column in vars(trace.flows).values()), strict=True))
    columns = {field: column.tolist() for field, column in spans.items()}
    return columns, flows, trace.notes, trace.environment, trace.module_table


def begin(path):
    return parallel.ParallelScan(path, path.stat().st_size)


def assert_several_cores_give_what_one_does(path):
    assert begin(path).finish(processes.no_progress)
    assert contents(read_trace(path, begun=begin(path))) == contents(read_trace(path))


@pytest.mark.usefixtures("three_stretches")
def test_several_cores_give_what_one_does(tmp_path, damaged_traces, resnet_run):
    gpu = write_gpu_training(tmp_path / "synthetic.json")
    kinds = ("clean", "quotes-in-name", "cut-off", "legacy-autograd", "bad-metadata")
    for path in [
        gpu,
        trace_file(resnet_run),
        *(damaged_traces / f"{kind}.pt.trace.json" for kind in kinds),
    ]:
        assert_several_cores_give_what_one_does(path)


@pytest.mark.usefixtures("three_stretches")
def test_several_cores_give_what_one_does_on_a_published_trace(tmp_path, public_traces):
    path = tmp_path / "gpu.json"
    path.write_bytes(gzip.decompress(trace_file(public_traces / "norm-layers-train").read_bytes()))
    assert_several_cores_give_what_one_does(path)


@pytest.mark.slow
@pytest.mark.usefixtures("three_stretches")
@pytest.mark.parametrize(
    "encode",
    [
        lambda text: gzip.compress(text, 0),
        lambda text: b"".join(gzip.compress(part, 1) for part in (text[:5], text[5:])),
        lambda text: gzip.compress(text, 0)[: len(text) * 9 // 10],
        lambda text: text.decode().encode("utf-16"),
        lambda text: codecs.BOM_UTF8 + text,
    ],
    ids=["stored", "members", "cut off", "utf-16", "byte order mark"],
)
def test_several_cores_read_what_cannot_be_entered_in_the_middle(tmp_path, encode):
    chance = random.Random(0)  # or it compresses to less than a block for each core
    events = [
        span("modtime: Net", at, at + 1, odd=chance.randbytes(200).hex()) for at in range(9000)
    ]
    path = write_trace(tmp_path / "t.json", events)
    size = path.write_bytes(encode(path.read_bytes()))
    assert list(map(len, stretches.cut_into_rounds(path, size, 3, 0))) == [3]
    done = []
    assert begin(path).finish(done.append)
    assert done == sorted(done)
    assert size / 4 < done[-1] <= size
    trace = read_trace(path, begun=begin(path))
    assert contents(trace) == contents(read_trace(path))
    assert trace.spans.start_ns.tolist() == list(range(0, trace.duration_ns, 1000))


@pytest.mark.slow
@pytest.mark.usefixtures("three_stretches")
@pytest.mark.parametrize("where", ["before", "inside", "after"])
def test_a_cut_that_is_not_between_events_falls_back_to_one_core(tmp_path, where):
    lookalikes = {where: [{"name": "x", "ph": "X", "ts": 1, "dur": 1}] * 500}
    events = [
        span("modtime: Net", 0, 9, inside=lookalikes.get("inside")),
        span("modtime: Net", 9, 10),
    ]
    path = tmp_path / "t.json"
    path.write_text(
        json.dumps(
            {"a": lookalikes.get("before"), "traceEvents": events, "z": lookalikes.get("after")}
        )
    )
    trace = read_trace(path, begun=begin(path))
    assert (trace.spans.end_ns.tolist(), trace.notes) == ([9000, 10_000], ())


@pytest.mark.usefixtures("three_stretches")
def test_reading_in_parallel_gives_the_same_events(tmp_path):
    changes = [(at, at, 8) for at in range(100)]
    events = [*allocator(*changes), *allocator(*changes, tid=2), *events_of("0..99 a\n@2\n0..99 b")]
    path = write_trace(tmp_path / "t.json", events)
    memory = read_trace(path, begun=begin(path)).memory
    assert memory.thread.tolist() == [0, 1] * 100
    assert memory.address.tolist() == sorted([*range(100)] * 2)


@pytest.mark.usefixtures("three_stretches")
@pytest.mark.parametrize("helper_dies", [False, True])
def test_a_large_file_is_read_in_rounds_or_else_alone(tmp_path, monkeypatch, helper_dies):
    path = write_gpu_training(tmp_path / "synthetic.json")
    monkeypatch.setattr(stretches, "LARGEST_STRETCH_BYTES", path.stat().st_size // 10)
    scan, done, in_one_pass = begin(path), [], []
    assert list(map(len, scan._rounds)) == [3] * 4
    if helper_dies:
        scan._helpers[-1]._process.kill()
    expected, parse_trace = contents(read_trace(path)), read.parse_trace
    monkeypatch.setattr(
        read, "parse_trace", lambda *given: in_one_pass.append(1) or parse_trace(*given)
    )
    assert contents(read_trace(path, done.append, scan)) == expected
    assert bool(in_one_pass) == helper_dies
    assert helper_dies or done == sorted(done)


@pytest.mark.parametrize(
    ("lead", "first_share"), [(0, 0.5), (0.2, 0.6), (-0.2, 0.4), (9, 0.75), (-9, 0.25)]
)
def test_a_reader_that_begins_sooner_takes_more(tmp_path, lead, first_share):
    path = write_calls(tmp_path / "t.json", 1000)
    size = path.stat().st_size
    ((first, _),) = stretches.cut_into_rounds(path, size, 2, lead)
    assert first.end / size == pytest.approx(first_share, abs=0.01)


@pytest.mark.usefixtures("three_stretches")
def test_helpers_that_wait_are_used_and_the_rest_are_ended(tmp_path):
    parallel.start_helpers_ahead()
    waiting = list(parallel._waiting_helpers)
    path = write_calls(tmp_path / "t.json", 1000)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MODTIME_WORKERS", "2")
        trace = trace_in_worker(look_at(str(path)), processes.no_progress)
    assert len(trace.spans.name) == 1000
    assert [helper._receiver.ident is not None for helper in waiting] == [False, True]
    assert not any(helper.is_alive() for helper in waiting)


def test_a_helper_imports_nothing_slow(tmp_path):
    path = write_gpu_training(tmp_path / "synthetic.json")
    spans, imported = call_in_process(scan_and_list_imports, path, progress=processes.no_progress)
    assert spans
    assert "numpy" not in imported
