"""Limits, the cache, decoding on several cores, and the terminal's progress bar."""

import codecs
import gzip
import json
import os
import pty
import random
import subprocess
import sys
import zipfile
from contextlib import suppress

import numpy as np
import pytest

from tb_modtime import ModtimeError, load, processes
from tb_modtime.store import recordings
from tb_modtime.trace import parallel, stretches
from tb_modtime.trace.read import read_trace

from support.recording import trace_file
from support.synthetic import span, write_calls, write_slow_trace, write_trace
from support.tensorboard import hang
from support.trees import Result

MB = 1 << 20
EVENT = json.dumps(span("modtime: Net", 0, 9))


def nested(levels):
    return f'[{EVENT[:-1]}, "deep": {"[" * levels}{"]" * levels}}}, {EVENT}]'.encode()


@pytest.mark.parametrize(
    ("variable", "low", "high", "content"),
    [
        ("MODTIME_MAX_TRACE_MB", 1, 3, f"[{EVENT}{' ' * 2 * MB},{EVENT}]".encode()),
        ("MODTIME_MAX_TRACE_MB", 1, 3, gzip.compress(f"[{EVENT}{' ' * 2 * MB},{EVENT}]".encode())),
        ("MODTIME_MAX_EVENT_MB", 1, 3, f'[{EVENT[:-1]}, "x": "{"x" * 2 * MB}"}},{EVENT}]'.encode()),
        (
            "MODTIME_MAX_EVENT_MB",
            1,
            3,
            f'{{"x": "{"x" * 2 * MB}", "traceEvents": [{EVENT},{EVENT}]}}'.encode(),
        ),
        (
            "MODTIME_MAX_EVENT_MB",
            1,
            3,
            f'{{"traceEvents": [{EVENT},{EVENT}], "x": "{"x" * 2 * MB}"}}'.encode(),
        ),
        ("MODTIME_MAX_NESTING", "", 60_000, nested(50_000)),
    ],
    ids=["plain", "gzip", "event", "head", "tail", "nesting"],
)
def test_a_limit_is_named_and_can_be_raised(tmp_path, monkeypatch, variable, low, high, content):
    path = tmp_path / "t.json"
    path.write_bytes(content)
    monkeypatch.setenv(variable, str(low))
    with pytest.raises(ModtimeError, match=f"t.json: .* is over the limit of .*; set {variable}"):
        load(path)
    monkeypatch.setenv(variable, str(high))
    assert Result(path)["Net"]["calls"] == 2


def test_modules_nested_without_end_are_refused(tmp_path):
    events = [span(f"nn.Module: M_{i}", i, 2000 - i, "python_function") for i in range(600)]
    with pytest.raises(ModtimeError, match="nesting of its modules is over the limit of 500"):
        load(write_trace(tmp_path / "t.json", events))


def test_a_gzip_bomb_is_refused_long_before_its_end(tmp_path):
    path = tmp_path / "t.json.gz"
    path.write_bytes(gzip.compress(b"[") + gzip.compress(b" " * 10 * MB) * 1000)
    done = []
    with pytest.raises(ModtimeError, match="MODTIME_MAX_EVENT_MB"):
        read_trace(path, done.append)
    assert max(done, default=0) < path.stat().st_size / 10


def test_a_limit_that_is_no_number(tmp_path, monkeypatch):
    monkeypatch.setenv("MODTIME_MAX_TRACE_MB", "1GB")
    with pytest.raises(ModtimeError, match="MODTIME_MAX_TRACE_MB must be a whole number"):
        load(write_calls(tmp_path / "t.json", 1))


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("MODTIME_CACHE_DIR", "~/cache")
    return tmp_path / "cache"


@pytest.fixture
def reads(monkeypatch):
    """The names of the traces that were really read."""
    names = []

    def noting(path, *arguments, **options):
        names.append(path.name)
        return read_trace(path, *arguments, **options)

    monkeypatch.setattr(recordings, "read_trace", noting)
    return names


def test_a_summary_spares_the_trace(resnet_run, reads):
    assert len(Result(trace_file(resnet_run)).modules) == 69
    assert reads == []


def test_the_cache_gives_the_same_tree_and_holds_no_pickle(public_traces, cache, reads):
    path = public_traces / "resnet-checkpoint-ddp"
    assert Result(path).json == Result(path).json
    assert len(reads) == 1
    (entry,) = cache.iterdir()
    with np.load(entry, allow_pickle=False) as arrays:
        assert {arrays[name].dtype.kind for name in arrays} == {"i", "u"}


def flip_a_byte(entry):
    content = bytearray(entry.read_bytes())
    with zipfile.ZipFile(entry) as archive:
        content[archive.getinfo("spans.end_ns.npy").header_offset + 1000] ^= 1
    entry.write_bytes(content)


@pytest.mark.parametrize(
    "harm",
    [
        os.unlink,
        flip_a_byte,
        lambda entry: os.truncate(entry, 999),
        lambda entry: entry.write_text("x"),
    ],
)
def test_a_deleted_or_damaged_entry_is_made_again(tmp_path, cache, reads, harm):
    path = write_calls(tmp_path / "t.json", 6000)
    load(path)
    harm(*cache.iterdir())
    assert [Result(path).owned() for _ in range(2)] == [{"Net forward": 6000}] * 2
    assert len(reads) == 2


def test_a_rewritten_trace_is_read_again_even_with_its_size_and_date(tmp_path, cache):
    path = write_calls(tmp_path / "t.json", 6000, "Old")
    before = path.stat()
    load(path)
    write_calls(path, 6000, "New")
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert list(Result(path).modules) == ["New"]
    assert len(list(cache.iterdir())) == 1


def test_a_half_written_trace_is_not_final(tmp_path, cache):
    path = write_calls(tmp_path / "t.json", 20_000)
    whole = path.read_bytes()
    path.write_bytes(whole[: len(whole) // 2])
    assert "cut_off" in Result(path).notes
    with path.open("ab") as file:
        file.write(whole[len(whole) // 2 :])
    result = Result(path)
    assert (result["Net"]["calls"], "cut_off" in result.notes) == (20_000, False)


def test_the_cache_is_bounded_and_drops_the_least_recently_used(
    tmp_path, cache, reads, monkeypatch
):
    monkeypatch.setenv("MODTIME_CACHE_MB", "1")  # room for two of these
    cache.mkdir()
    (cache / "not ours").write_bytes(bytes(2 * MB))
    paths = {name: write_calls(tmp_path / name, 8000) for name in "abc"}
    for name in "abacab":
        load(paths[name])
        for entry in cache.iterdir():  # file times are too coarse to order quick uses
            os.utime(entry, (0, entry.stat().st_mtime - 10))
    assert reads == ["a", "b", "c", "b"]
    assert sum(entry.stat().st_size for entry in cache.glob("*.npz")) <= MB
    assert (cache / "not ours").exists()


def test_a_cache_that_cannot_be_written_or_is_off(tmp_path, cache, monkeypatch):
    path = write_calls(tmp_path / "t.json", 6000)
    cache.touch()
    assert Result(path)["Net"]["calls"] == 6000
    cache.unlink()
    monkeypatch.setenv("MODTIME_CACHE_MB", "0")
    assert Result(path)["Net"]["calls"] == 6000
    assert not cache.exists()


@pytest.fixture
def three_stretches(monkeypatch):
    monkeypatch.setattr(stretches, "SMALLEST_STRETCH_BYTES", 1000)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(3), raising=False)
    monkeypatch.setenv("MODTIME_WORKERS", "3")


def contents(trace):
    spans = {**vars(trace.spans), "name": np.array(trace.names)[trace.spans.name]}
    flows = sorted(zip(*(column.tolist() for column in vars(trace.flows).values()), strict=True))
    columns = {field: column.tolist() for field, column in spans.items()}
    return columns, flows, trace.notes, trace.environment, trace.module_table


@pytest.mark.usefixtures("three_stretches")
def test_several_cores_give_what_one_does(tmp_path, public_traces, damaged_traces, resnet_run):
    gpu = tmp_path / "gpu.json"
    gpu.write_bytes(gzip.decompress(trace_file(public_traces / "norm-layers-train").read_bytes()))
    kinds = ("clean", "quotes-in-name", "cut-off", "legacy-autograd", "bad-metadata")
    for path in [
        gpu,
        trace_file(resnet_run),
        *(damaged_traces / f"{it}.pt.trace.json" for it in kinds),
    ]:
        assert parallel.scan_in_parallel(path, path.stat().st_size, processes.no_progress)
        assert contents(read_trace(path, parallel=True)) == contents(read_trace(path))


@pytest.mark.usefixtures("three_stretches")
@pytest.mark.parametrize(
    "encode",
    [
        lambda text: gzip.compress(text, 0),
        lambda text: b"".join(gzip.compress(it, 1) for it in (text[:5], text[5:])),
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
    assert len(stretches.cut_into_stretches(path, size)) == 3
    done = []
    assert parallel.scan_in_parallel(path, size, done.append)
    assert done == sorted(done)
    assert size / 4 < done[-1] <= size
    trace = read_trace(path, parallel=True)
    assert contents(trace) == contents(read_trace(path))
    assert trace.spans.start_ns.tolist() == list(range(0, trace.duration_ns, 1000))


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
    trace = read_trace(path, parallel=True)
    assert (trace.spans.end_ns.tolist(), trace.notes) == ([9000, 10_000], ())


def test_a_worker_whose_start_up_prints(tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text("print('hello', end='', flush=True)")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    path = write_calls(tmp_path / "t.json", 6000)
    trace = processes.call_in_process(read_trace, path, progress=processes.no_progress)
    assert len(trace.spans.name) == 6000


def test_a_process_that_goes_silent_is_ended(monkeypatch):
    monkeypatch.setattr(processes, "SILENCE_SECONDS", 1)
    with pytest.raises(processes.ProcessDiedError, match="made no progress for 1 seconds"):
        processes.call_in_process(hang, progress=processes.no_progress)


def test_a_terminal_gets_a_progress_bar_and_a_pipe_does_not(tmp_path):
    command = [sys.executable, "-m", "tb_modtime", "tree", write_slow_trace(tmp_path / "t.json.gz")]
    ours, theirs = pty.openpty()
    environment = {**os.environ, "TERM": "xterm"}
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=theirs, env=environment
    ) as process:
        os.close(theirs)
        shown = b""
        with suppress(OSError):  # how a terminal ends
            while part := os.read(ours, 4096):
                shown += part
        os.close(ours)
        printed = process.stdout.read()
    assert b"Reading t.json.gz" in shown
    piped = subprocess.run(command, capture_output=True, check=True)
    assert (piped.stdout, piped.stderr) == (printed, b"")
