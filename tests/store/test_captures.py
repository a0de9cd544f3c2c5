"""Finding the capture of a CUDA graph in other files. Device events are synthetic."""

import json
import threading

import fsspec
import pytest
from werkzeug.test import Client

from tb_modtime import ModtimeError, load
from tb_modtime.cli.main import main
from tb_modtime.server.routes import Routes
from tb_modtime.store.files import cache
from tb_modtime.store.opening import background
from tb_modtime.store.writing.summaries import summarize_new_trace

from support.graphs import KERNELS, LAYERS_US, WHOLE_US, captures_of, replay, training_capture
from support.synthetic import write_calls, write_trace
from support.trees import Result

EARLIER, LATER = "w.1700000000000.pt.trace.json", "w.1900000000000.pt.trace.json"
UNMATCHED = {"other": WHOLE_US}


def record(path, events, **metadata):
    """A trace with its summary, as the handler leaves them."""
    summarize_new_trace(write_trace(path, events, **metadata))
    return path


@pytest.mark.parametrize("write", [write_trace, record])
@pytest.mark.parametrize("name", [EARLIER, f"capture_traces/{LATER}"])
def test_it_is_found_although_the_summary_and_the_cache_predate_it(
    tmp_path, monkeypatch, write, name
):
    monkeypatch.setattr(cache, "FEWEST_SPANS", 0)
    run = write(tmp_path / "w.1800000000000.pt.trace.json", replay())
    assert Result(run).owned("device") == UNMATCHED
    capture = write(tmp_path / name, training_capture())
    assert Result(run).owned("device") == Result(tmp_path).owned("device") == LAYERS_US
    capture.unlink()
    assert Result(run).owned("device") == UNMATCHED


def test_a_later_cycle_that_only_captures_is_not_the_default(tmp_path):
    record(tmp_path / "w.1.pt.trace.json", replay())
    record(tmp_path / "w.2.pt.trace.json", training_capture())
    assert Result(tmp_path).owned("device") == LAYERS_US


def test_a_named_capture_in_the_folder_is_not_the_default(tmp_path):
    write_trace(tmp_path / "w.pt.trace.json", replay())
    capture = write_trace(tmp_path / "start.1900000000000.pt.trace.json", training_capture())
    assert Result(tmp_path, capture=capture).owned("device") == LAYERS_US


def test_the_handlers_summary_compares_the_names_too(tmp_path):
    for ran, code in ((KERNELS, "graph_matched"), ((*KERNELS[:-1], "x"), "graph_launch")):
        path = write_trace(tmp_path / "w.pt.trace.json", training_capture(KERNELS) + replay(ran))
        assert code in Result(summarize_new_trace(path)).notes


def test_captures_of_other_workers_and_ranks_are_passed_over(tmp_path):
    run = write_trace(tmp_path / "w.2.pt.trace.json", replay("x"), distributedInfo={"rank": 1})
    write_trace(tmp_path / "w2.1.pt.trace.json", captures_of(["Other"]))
    folder = tmp_path / "capture_traces"
    write_trace(folder / "bs_1_rank0.json", captures_of(["First"]))
    write_trace(folder / "bs_1.json", captures_of(["Third"]), distributedInfo={"rank": 2})
    write_trace(folder / "bs_1_rank1.json", captures_of(["Second"]))
    (folder / "settings.json").write_text("{}")
    assert Result(run).owned("device") == {"Second forward": 1}


def test_a_bad_capture_is_an_error_if_named_and_a_note_if_found(tmp_path):
    run = write_trace(tmp_path / "w.pt.trace.json", replay())
    (folder := tmp_path / "capture_traces").mkdir()
    with pytest.raises(ModtimeError, match="capture_traces: no traces"):
        load(run, capture=folder)
    with pytest.raises(ModtimeError, match=r"bad\.json: No such file"):
        load(run, capture=folder / "bad.json")
    (folder / "bad.json").write_text("cudaStreamBeginCapture")
    with pytest.raises(ModtimeError, match=r"bad\.json: not a profiler trace"):
        load(run, capture=folder / "bad.json")
    assert "bad.json: not a profiler trace" in Result(run).notes["graph_launch"]


def test_a_capture_needs_a_trace_with_replays(tmp_path):
    capture = write_trace(tmp_path / "capture.json", training_capture())
    assert "unused_capture" in Result(capture, capture=capture).notes
    run = record(tmp_path / "w.pt.trace.json", replay())
    run.unlink()
    with pytest.raises(ModtimeError, match="this needs the trace"):
        load(tmp_path, capture=capture)


def test_a_remote_folder(tmp_path):
    write_trace(tmp_path / "w.2.pt.trace.json", replay() + replay("x", at=2000))
    write_trace(tmp_path / "w.1.pt.trace.json", training_capture())
    write_trace(tmp_path / "capture_traces" / "head.json", captures_of(["Head"]))
    memory, top = fsspec.filesystem("memory"), f"/{tmp_path.name}"
    memory.put(str(tmp_path), top, recursive=True)
    try:
        result = Result(f"memory://{top}/w.2.pt.trace.json")
    finally:
        memory.rm(top, recursive=True)
    assert result.owned("device") == LAYERS_US | {"Head forward": 1}


@pytest.fixture
def job(tmp_path):
    for rank in range(2):
        info = {"rank": rank, "world_size": 2}
        record(tmp_path / "run" / f"rank{rank}.pt.trace.json", replay(), distributedInfo=info)
    return tmp_path / "run"


@pytest.mark.parametrize("command", ["tree", "kernels", "diff", "ranks"])
def test_the_commands_take_a_capture(job, capsys, command):
    capture = write_trace(job.parent / "capture.json", training_capture())
    paths = [str(job)] * (2 if command == "diff" else 1)
    assert not main([command, *paths, "--capture", str(capture), "--format", "json"])
    assert '"Net.fc"' in capsys.readouterr().out


@pytest.fixture
def get(job, monkeypatch):
    """The JSON of a route of the job's server, which reads traces in this process."""
    monkeypatch.setattr(
        background, "call_in_process", lambda read, file, progress: read(file, progress)
    )
    client = Client(Routes({"": str(job)}))
    return lambda route: client.get(f"/plugin/modtime/{route}").json


def version(get, recording):
    return {each["id"]: each["version"] for each in get("recordings")["recordings"]}[recording]


@pytest.mark.parametrize("route", ["tree?", "kernels?", "diff?base=rank0&", "ranks?"])
@pytest.mark.parametrize("name", [f"capture_traces/{LATER}", "rank0.1.pt.trace.json"])
def test_the_version_changes_as_a_capture_comes_changes_and_goes(job, get, route, name):
    def answer():
        return json.dumps(get(f"{route}recording=rank0"))

    versions = [version(get, "rank0")]
    assert "Net.fc" not in answer()
    assert version(get, "rank0") == versions[0]
    for events, has_layers in (
        (captures_of(["Other"]), False),
        (training_capture(), True),
        ([], False),
    ):
        write_trace(job / name, events) if events else (job / name).unlink()
        versions.append(version(get, "rank0"))
        assert ("Net.fc" in answer()) == has_layers
        assert get("tree?recording=rank0")["version"] == version(get, "rank0") == versions[-1]
    assert len(set(versions)) == 4


def test_a_capture_that_another_client_saw_first_changes_the_version_too(job, get):
    first = get("tree?recording=rank0")["version"]
    write_trace(job / "capture_traces" / LATER, training_capture())
    get("tree?recording=rank0")
    assert version(get, "rank0") != first
    assert get("recordings")["default"].startswith("rank")


def test_the_ranks_learn_of_the_capture_of_any_rank(job, get):
    get("ranks?recording=rank0")
    before = [version(get, rank) for rank in ("rank0", "rank1")]
    write_trace(job / "capture_traces/bs_1_rank1.json", training_capture())
    assert [version(get, "rank0") == before[0], version(get, "rank1") == before[1]] == [True, False]


def test_views_that_search_for_different_ranks_leave_the_version_alone(job, get):
    write_trace(job / "nameless/rank0.pt.trace.json", replay())
    write_trace(job / "nameless/capture_traces/bs_1_rank1.json", training_capture())
    first = version(get, "nameless/rank0")
    for route in ("tree", "ranks", "tree"):
        assert "error" not in get(f"{route}?recording=nameless/rank0")
    assert version(get, "nameless/rank0") == first


def test_a_cycle_that_no_answer_depends_on_changes_no_version(job, get):
    write_calls(job / "eager.1.pt.trace.json", 1)
    before = [get(f"tree?recording={name}")["version"] for name in ("eager.1", "rank0")]
    write_calls(job / "eager.2.pt.trace.json", 1)
    record(job / "rank0.1.pt.trace.json", replay())
    assert [version(get, name) for name in ("eager.1", "rank0")] == before


def test_a_new_server_has_new_versions_as_it_has_seen_no_search(job, get):
    other = Client(Routes({"": str(job)})).get("/plugin/modtime/recordings").json
    assert other["recordings"][0]["version"] != version(get, "rank0")


def test_an_answer_from_files_that_changed_meanwhile_changes_the_version(job, get, monkeypatch):
    may_end = threading.Event()

    def read_slowly(read, file, progress):
        may_end.wait()
        return read(file, progress)

    monkeypatch.setattr(background, "call_in_process", read_slowly)
    monkeypatch.setattr(background, "_PATIENCE_SECONDS", 600)
    write_calls(job / "eager.pt.trace.json", 1)
    assert "progress" in get("calls?recording=eager&wait=0")
    write_calls(job / "eager.pt.trace.json", 2)
    asked_with = version(get, "eager")
    may_end.set()
    assert "progress" not in get("overview?recording=eager&wait=60")
    assert version(get, "eager") != asked_with
