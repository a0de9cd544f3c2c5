"""Real TensorBoard on untidy, changing and crowded log directories."""

import os
import shutil
import signal
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tb_modtime import load

from support.files import VERSION_1
from support.synthetic import write_calls, write_slow_trace
from support.tensorboard import eventually, has_ended, tensorboard
from support.trees import Result

pytestmark = pytest.mark.slow

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="finds workers through /proc")


def calls(server, recording):
    status, reply = server.tree(recording)
    assert status == 200, reply
    return reply["tree"]["modules"][0]["calls"]


def ids(server):
    return [recording["id"] for recording in server.listing()["recordings"]]


@linux_only
def test_an_untidy_read_only_folder_under_the_home_directory(tmp_path, request):
    logs = tmp_path / "my logs"
    write_calls(logs / "top.pt.trace.json", 1)
    write_calls(logs / "a/b c/ü 層/w.pt.trace.json", 2)
    write_calls(tmp_path / "elsewhere/w.pt.trace.json", 3)
    write_calls(logs / os.fsdecode(b"caf\xe9/w.pt.trace.json"), 4)
    (logs / "linked").symlink_to(tmp_path / "elsewhere")
    (logs / "a/loop").symlink_to(logs)
    (logs / "broken.pt.trace.json").symlink_to("nowhere")
    (logs / "folder.pt.trace.json").mkdir()
    os.mkfifo(logs / "pipe.pt.trace.json")
    for name in ("notes.json", "model.pt", "w.pt.trace.json.tmp", ".w.pt.trace.json.partial"):
        (logs / name).write_text("{")
    for name in ("w.1.modtime.json", "w.1.pt.trace.json.gz"):
        shutil.copy(VERSION_1 / name, logs / name.replace("w.1", f"alone{len(name)}"))
    before = sorted(tmp_path.glob("my logs/*"))
    logs.chmod(0o555)
    request.addfinalizer(lambda: logs.chmod(0o755))  # or only root could clean up

    with tensorboard(tmp_path, "--logdir", "~/my logs", HOME=str(tmp_path)) as server:
        assert {recording: calls(server, recording) for recording in ids(server)} == {
            "top": 1,
            "alone16": 2,
            "alone20": 2,
            "a/b c/ü 層/w": 2,
            "linked/w": 3,
            "caf\\xe9/w": 4,
        }
    assert sorted(tmp_path.glob("my logs/*")) == before
    assert "caf\\xe9" in Result(logs).notes["several_recordings"]


def test_logdir_spec_with_a_folder_that_cannot_be_listed(tmp_path):
    write_calls(tmp_path / "one/run/w.pt.trace.json", 1)
    write_calls(tmp_path / "two/w.pt.trace.json", 2)
    (tmp_path / "file").touch()
    spec = f"base:{tmp_path}/one,{tmp_path}/two,bad:{tmp_path}/file,later:{tmp_path}/later"
    with tensorboard(tmp_path, "--logdir_spec", spec) as server:
        assert {name: calls(server, name) for name in ids(server)} == {
            "base/run/w": 1,
            f"{tmp_path}/two/w": 2,
        }
        assert server.listing()["problems"] == [f"{tmp_path}/file: Not a directory"]


def test_traces_that_arrive_grow_and_vanish(tmp_path):
    with tensorboard(tmp_path, "--logdir", tmp_path / "logs") as server:
        assert ids(server) == []
        path = write_calls(tmp_path / "logs/w.pt.trace.json", 20_000)
        whole = path.read_bytes()
        path.write_bytes(b"")
        assert server.tree("w") == (422, {"error": f"{path}: the file is empty"})
        path.write_bytes(whole[: len(whole) // 2])
        assert 9000 < calls(server, "w") < 11_000
        path.write_bytes(whole)
        assert calls(server, "w") == 20_000
        path.unlink()
        assert server.tree("w")[0] == 404
        assert ids(server) == []


def test_polling_for_a_trace_that_keeps_growing_gets_an_answer(tmp_path):
    path = write_calls(tmp_path / "logs/w.pt.trace.json", 50_000)

    def grow_and_poll():
        with path.open("ab") as file:
            file.write(b" ")
        status, reply = server.tree("w", wait=0.05)
        return status == 200 and reply

    with tensorboard(tmp_path, "--logdir", tmp_path / "logs", MODTIME_WORKERS="1") as server:
        reply = eventually(grow_and_poll, seconds=60)
        assert reply["tree"]["modules"][0]["calls"] == 50_000
        assert reply["version"] != server.listing()["recordings"][0]["version"]
        assert server.tree("w")[1]["version"] == server.listing()["recordings"][0]["version"]
        assert server.tree("w", wait="soon")[0] == 400


def test_a_bad_setting_reaches_the_tab(tmp_path):
    write_calls(tmp_path / "logs/w.pt.trace.json", 1)
    with tensorboard(tmp_path, "--logdir", tmp_path / "logs", MODTIME_WORKERS="auto") as server:
        assert ids(server) == ["w"]
        assert "MODTIME_WORKERS must be a whole number" in server.tree("w")[1]["error"]


def test_ten_thousand_files_list_without_being_opened(tmp_path):
    for run in range(100):
        (tmp_path / f"logs/run{run}").mkdir(parents=True)
        for worker in range(100):
            (tmp_path / f"logs/run{run}/rank{worker}.pt.trace.json").touch()
    write_calls(tmp_path / "logs/run99/rank99.pt.trace.json", 7)
    with tensorboard(tmp_path, "--logdir", tmp_path / "logs") as server:
        assert server.get("data/plugins_listing")[1]["modtime"]["enabled"]
        assert ids(server) == [f"run{i // 100}/rank{i % 100}" for i in range(10_000)]
        assert calls(server, "run99/rank99") == 7


@linux_only
def test_workers_are_bounded_shared_and_may_be_killed(tmp_path):
    logs = tmp_path / "logs"
    for name in ("first", "second"):
        with write_slow_trace(logs / f"{name}.pt.trace.json.gz").open("ab") as file:
            file.write(bytes(3 << 20))  # padding, so that it does not count as a small file
    write_calls(logs / "small.pt.trace.json", 5)
    shutil.copytree(VERSION_1, logs, dirs_exist_ok=True)
    with tensorboard(tmp_path, "--logdir", logs, MODTIME_WORKERS="1") as server:
        assert server.workers() == []
        ids(server)
        (worker,) = eventually(server.workers)  # the spare, which the first read takes
        os.kill(worker, signal.SIGSTOP)
        eventually(lambda: server.tree("first", wait=0) == (202, {"progress": 0}))
        assert [server.tree("first", wait=0.1)[0] for _ in range(5)] == [202] * 5
        assert server.tree("second", wait=0.3) == (202, {"progress": None})
        assert server.workers() == [worker]
        assert calls(server, "w.1") == 2  # a summary does not queue
        assert calls(server, "small") == 5  # nor does a small trace

        os.kill(worker, signal.SIGKILL)
        status, reply = server.tree("first")
        assert status == 422
        assert "first.pt.trace.json.gz: the process that read it was killed" in reply["error"]
        fractions = []
        while (answer := server.tree("second", wait=0.05))[0] == 202:
            fractions.append(answer[1]["progress"] or 0)
        assert answer[0] == 200
        assert fractions == sorted(fractions)
        assert 0 < fractions[-1] <= 1
        assert calls(server, "first") == 1
        (spare,) = eventually(server.workers)
    eventually(lambda: has_ended(spare))


@pytest.mark.parametrize("large_gpu_trace", ["synthetic"], indirect=True)
def test_twenty_clients_on_good_and_bad_files(tmp_path, damaged_traces, large_gpu_trace):
    logs = tmp_path / "logs"
    shutil.copytree(damaged_traces, logs)
    gpu_trace, device_us = large_gpu_trace
    (logs / "gpu").symlink_to(gpu_trace.parent)
    (logs / "summary.modtime.json").write_text('{"format_version": 1')
    clean = load(logs / "clean.pt.trace.json").tree().to_dict()["modules"]
    errors = {
        "empty": "empty.pt.trace.json: the file is empty",
        "not-a-trace": "not-a-trace.pt.trace.json: not a profiler trace",
        "summary": "summary.modtime.json: the summary is damaged",
    }

    def client(number):
        listed = ids(server)
        for recording in listed[number:] + listed[:number]:
            status, reply = server.tree(recording)
            assert status == (422 if recording in errors else 200), reply
            if recording in errors:
                assert errors[recording] in reply["error"]
            elif recording == "gpu/worker0":
                assert reply["tree"]["total"]["device_us"] == device_us
            elif recording not in ("cut-off", "legacy-autograd"):
                assert reply["tree"]["modules"] == clean
        return len(listed)

    with tensorboard(tmp_path, "--logdir", logs) as server, ThreadPoolExecutor(20) as pool:
        assert list(pool.map(client, range(20))) == [19 + 2] * 20
