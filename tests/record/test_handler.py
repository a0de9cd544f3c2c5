"""The files that the handler writes, and what happens when it cannot."""

import copy
import gzip
import json
import os
import re
import subprocess
import sys
import warnings

import pytest
import torch
from torch.profiler import profile, record_function, schedule

from tb_modtime import ModtimeError, ModtimeWarning, load, modtime_handler

from support.recording import mlp, record, trace_file, training
from support.trees import Result
from support.warm_python import succeed


def run_script(folder, text, *arguments):
    script = folder / "script.py"
    script.write_text(text)
    command = [sys.executable, script, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=240, check=False)
    assert done.returncode == 0, done.stderr
    return done


@pytest.mark.parametrize("use_gzip", [False, True])
def test_each_cycle_writes_a_trace_and_a_summary_that_agree(tmp_path, use_gzip, monkeypatch):
    monkeypatch.setattr(profile, "events", lambda self: pytest.fail("events() is slow"))
    folder, step = tmp_path / 'my "best" résumé', training(mlp())
    with profile(
        schedule=schedule(wait=1, warmup=1, active=2, repeat=2),
        on_trace_ready=modtime_handler(folder, "w0", use_gzip),
        with_stack=use_gzip,
    ) as profiler:
        for _ in range(9):
            step()
            profiler.step()
    assert profiler.profiler._function_events is None

    suffix = ".pt.trace.json.gz" if use_gzip else ".pt.trace.json"
    files = sorted(folder.iterdir())
    names = [re.sub(r"\d{19}", "NS", path.name) for path in files]
    assert names == ["w0.NS.modtime.json", f"w0.NS{suffix}"] * 2
    for summary, trace, steps in ((*files[:2], [2, 3]), (*files[2:], [6, 7])):
        text = gzip.decompress(trace.read_bytes()) if use_gzip else trace.read_bytes()
        assert json.loads(text)["traceName"] == trace.name
        alone = trace.rename(tmp_path / trace.name)
        assert Result(summary).json == Result(alone).json
        assert load(summary).steps == steps


def test_without_a_schedule_the_trace_is_one_step(tmp_path):
    step = training(mlp())
    with profile(on_trace_ready=modtime_handler(tmp_path)):
        step()
        step()
    result = Result(tmp_path)
    assert (result.json["steps"], result["Sequential"]["calls"]) == ([0], 2)
    assert "no_steps" in result.notes


def test_the_summary_equals_the_trace_with_stacks_and_no_schedule(tmp_path):
    step = training(mlp())
    with profile(with_stack=True, on_trace_ready=modtime_handler(tmp_path)):
        step()
    from_summary = Result(tmp_path).json
    next(tmp_path.glob("*.modtime.json")).unlink()
    assert Result(tmp_path).json == from_summary


def test_one_handler_serves_several_profilers(tmp_path):
    handler, models = modtime_handler(tmp_path), [mlp(), mlp()]
    for model in models:
        record(tmp_path, training(model), handler=handler)
    assert [Result(tmp_path, cycle=cycle)["Sequential.2"]["calls"] for cycle in (1, 2)] == [1, 1]


def test_a_handler_that_is_wrapped_copied_or_called_by_hand(tmp_path):
    step = training(mlp())
    wrapped = modtime_handler(tmp_path / "wrapped")
    record(tmp_path / "wrapped", step, handler=lambda profiler: wrapped(profiler))
    record(tmp_path / "copied", step, handler=copy.deepcopy(modtime_handler(tmp_path / "copied")))
    by_hand = modtime_handler(tmp_path / "by hand")
    with profile() as profiler:
        step()
    by_hand(profiler)
    for run in ("wrapped", "copied", "by hand"):
        assert Result(tmp_path, run=run)["Sequential.0"]["calls"] == 1


def test_the_empty_cycle_at_the_end_of_a_loop_is_not_the_default(tmp_path):
    step = training(mlp())
    with profile(
        schedule=schedule(wait=0, warmup=1, active=2), on_trace_ready=modtime_handler(tmp_path)
    ) as profiler:
        for _ in range(4):
            step()
            profiler.step()
        torch.ones(1).item()
    assert "no_work" in Result(tmp_path, cycle=2).notes
    assert Result(tmp_path).json["steps"] == [1, 2]


def test_an_annotation_that_spoils_the_json_still_gets_a_summary(tmp_path):
    def step():
        with record_function('batch "one"'):
            training(mlp())()

    record(tmp_path, step)
    (summary,) = tmp_path.glob("*.modtime.json")
    assert Result(summary)["Sequential.2"]["backward"]["host_us"] > 0


def test_the_folder_is_fixed_when_the_handler_is_made(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    handler = modtime_handler("result")
    (tmp_path / "result").rmdir()
    monkeypatch.chdir(tmp_path.parent)
    assert record(tmp_path / "result", training(mlp()), handler=handler).modules


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"dir_name": None}, TypeError, "dir_name must be a path"),
        ({"dir_name": ""}, ModtimeError, "dir_name"),
        ({"dir_name": "file"}, ModtimeError, "cannot write to file: it is a file"),
        ({"dir_name": "file/below"}, ModtimeError, "cannot write to file/below: Not a directory"),
        ({"dir_name": "a\0b"}, ModtimeError, "cannot write to"),
        ({"worker_name": 3}, TypeError, "worker_name must be a string"),
        ({"worker_name": "../up"}, ModtimeError, "no slash"),
        ({"worker_name": "w" * 300}, ModtimeError, "at most 200 bytes"),
        ({"use_gzip": "no"}, TypeError, "use_gzip"),
        ({"model": "net"}, TypeError, "model must be a module"),
        ({"model": {"net": 1}}, TypeError, "maps 'net' to int"),
    ],
)
def test_a_bad_argument_fails_at_once(tmp_path, monkeypatch, arguments, error, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "file").touch()
    with pytest.raises(error, match=message):
        modtime_handler(**{"dir_name": "result", **arguments})
    assert not (tmp_path / "result").exists()


def test_an_unwritable_folder_fails_at_once(tmp_path):
    tmp_path.chmod(0o500)
    folder = "/proc" if os.geteuid() == 0 else tmp_path  # root writes anywhere else
    with pytest.raises(ModtimeError, match=f"cannot write to {folder}"):
        modtime_handler(folder)


def test_a_folder_that_turns_into_a_file_only_warns_even_if_warnings_are_errors(tmp_path, caplog):
    handler = modtime_handler(tmp_path / "result")
    (tmp_path / "result").rmdir()
    (tmp_path / "result").touch()
    with warnings.catch_warnings():
        warnings.simplefilter("error", ModtimeWarning)
        with profile(on_trace_ready=handler):
            training(mlp())()
    assert f"could not write {tmp_path / 'result'}" in caplog.text


FULL_DISK = """
import resource, sys, torch
from tb_modtime import modtime_handler
sys.dont_write_bytecode = True  # Python would cache it cut short, and fail on it ever after
model = torch.nn.Sequential(*[torch.nn.Linear(4, 4) for _ in range(20)])
with torch.profiler.profile(on_trace_ready=modtime_handler(sys.argv[1])):
    model(torch.ones(4)).sum().backward()
    resource.setrlimit(resource.RLIMIT_FSIZE, (30_000, 30_000))
print("training goes on")
"""


@pytest.mark.slow
def test_a_full_disk_warns_and_is_not_left_full(tmp_path):
    done = run_script(tmp_path, FULL_DISK, tmp_path / "result")
    assert "training goes on" in done.stdout
    assert re.search("ModtimeWarning: .*could not write .*result.*is the disk full", done.stderr)
    assert not list((tmp_path / "result").iterdir())


@pytest.mark.parametrize(
    ("blocked", "message", "left"),
    [
        (".modtime.json", "the trace is kept", [".pt.trace.json.gz"]),
        (".pt.trace.json.gz", "kept uncompressed", [".modtime.json", ".pt.trace.json"]),
    ],
)
def test_a_later_failure_keeps_the_trace(tmp_path, monkeypatch, blocked, message, left):
    monkeypatch.setattr("time.time_ns", lambda: 1)
    (tmp_path / f".w.1{blocked}.partial").symlink_to("/dev/full")
    with pytest.warns(ModtimeWarning, match=f"{message}.*No space left"):
        result = record(tmp_path, training(mlp()), handler=modtime_handler(tmp_path, "w", True))
    assert sorted(path.name for path in tmp_path.iterdir()) == [f"w.1{suffix}" for suffix in left]
    assert result["Sequential.0"]["calls"] == 1


def test_a_missing_private_interface_falls_back_to_the_trace(tmp_path, monkeypatch):
    monkeypatch.delattr(torch._C._profiler, "_RecordFunctionFast")
    with pytest.warns(ModtimeWarning, match="_RecordFunctionFast.*with_stack=True"):
        handler = modtime_handler(tmp_path)
    result = record(tmp_path, training(mlp()), handler=handler, with_stack=True)
    assert result["Sequential_0.Linear_1"]["backward"]["host_us"] > 0


def test_a_private_interface_that_fails_at_the_start_only_warns(tmp_path, monkeypatch):
    model, call_impl = mlp(), torch.nn.Module._call_impl
    model.compile(backend="eager")
    monkeypatch.delattr(torch._dynamo, "callback_handler")
    with pytest.warns(ModtimeWarning, match="modules are not marked.*callback_handler") as caught:
        result = record(tmp_path, training(mlp()))
    assert len([warning for warning in caught if warning.category is ModtimeWarning]) == 1
    assert torch.nn.Module._call_impl is call_impl
    assert "no_modules" in result.notes


@pytest.mark.parametrize("stage", ["summarize_new_trace", "_compress"])
def test_an_interrupt_while_writing_leaves_the_trace(tmp_path, monkeypatch, stage):
    def interrupt(*_, **__):
        raise KeyboardInterrupt

    monkeypatch.setattr(f"tb_modtime.record.export.{stage}", interrupt)
    with (
        pytest.raises(KeyboardInterrupt),
        profile(on_trace_ready=modtime_handler(tmp_path, "w", True)),
    ):
        training(mlp())()
    assert len(list(tmp_path.iterdir())) == 1
    assert Result(tmp_path)["Sequential.0"]["calls"] == 1


@pytest.mark.usefixtures("no_live_handlers")
def test_a_handler_made_too_late_says_so(tmp_path):
    with profile() as profiler:
        training(mlp())()
    with pytest.warns(ModtimeWarning, match="before making the profiler"):
        modtime_handler(tmp_path)(profiler)
    assert "no_modules" in Result(trace_file(tmp_path)).notes


TWO_RANKS = """
import os, sys, torch
from torch import distributed, nn, profiler
from tb_modtime import modtime_handler

def train(rank, folder):
    os.environ["GLOO_SOCKET_IFNAME"] = "lo0" if sys.platform == "darwin" else "lo"
    distributed.init_process_group("gloo", f"file://{folder}/store", rank=rank, world_size=2)
    model = nn.parallel.DistributedDataParallel(nn.Sequential(nn.Linear(4, 4), nn.BatchNorm1d(4)))
    steps = profiler.schedule(wait=1, warmup=1, active=2, repeat=1)
    with profiler.profile(schedule=steps, on_trace_ready=modtime_handler(folder)) as running:
        for _ in range(4):
            model(torch.randn(3, 4)).sum().backward()
            running.step()
    distributed.barrier()
    os._exit(0)

if __name__ == "__main__":
    torch.multiprocessing.start_processes(train, (sys.argv[1],), 2, start_method="fork")
"""


@pytest.mark.slow
def test_two_ranks_write_their_own_files_with_the_same_paths(tmp_path):
    succeed("-c", TWO_RANKS, tmp_path)
    summaries = sorted(tmp_path.glob("*.modtime.json"))
    assert [path.name[:6] for path in summaries] == ["rank0_", "rank1_"]
    for summary in summaries:
        result = Result(summary)
        assert result.calls() == {"Sequential": 2, "Sequential.0": 2, "Sequential.1": 2}
        assert result["Sequential"]["communication"]["host_self_us"] > 0  # the buffers' broadcast
        assert result.outside["gradient sync"]["host_us"] > 0
