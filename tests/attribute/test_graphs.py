"""Layers inside a graph replay. Device events are synthetic, except in the published capture."""

import gzip
import json
from collections import Counter

import pytest

from tb_modtime import load
from tb_modtime.attribute.cuda_graphs import shelf

from support.asking import ask
from support.graphs import (
    BEGIN,
    END,
    KERNELS,
    LAUNCH,
    LAYERS_US,
    WHOLE_US,
    captures_of,
    replay,
    training_capture,
)
from support.synthetic import events_of, operator, span, write_trace
from support.trees import Result, parts


@pytest.fixture
def matched(tmp_path):
    def match(capture, replays, **metadata):
        named = write_trace(tmp_path / "capture.json", capture)
        return Result(write_trace(tmp_path / "run.json", replays, **metadata), capture=named)

    return match


def assert_refused(result, reason, device_us=WHOLE_US):
    assert result.owned("device") == {"other": device_us}
    assert list(parts(result.outside["other"]["parts"], "device")) == ["graph replay"]
    assert reason in result.notes["graph_launch"]
    assert "graph_matched" not in result.notes


@pytest.mark.parametrize(("names", "evidence"), [(KERNELS, "and name"), (None, "do not name")])
def test_each_kernel_gets_the_module_and_phase_of_its_launch(matched, names, evidence):
    result = matched(training_capture(names), replay() + replay(at=2000))
    assert result.owned("device") == {name: 2 * time for name, time in LAYERS_US.items()}
    result.assert_adds_up("device", 2 * WHOLE_US)
    assert evidence in result.notes["graph_matched"]
    assert "graph_launch" not in result.notes
    assert set(result.calls().values()) == {None}
    assert result["Net.drop"]["reasons"]["forward"] == "no kernel of its own"
    assert parts(result.outside["optimizer"]["parts"], "device") == {
        "graph replay": {"forward": 128}
    }


def test_a_capture_in_the_same_trace_and_its_step_is_idle(tmp_path):
    steps = events_of("0..900 ProfilerStep#1\n900..1900 ProfilerStep#2")
    path = write_trace(tmp_path / "run.json", [*training_capture(), *replay(), *steps])
    assert Result(path, steps=2).owned("device") == LAYERS_US
    assert Result(path).json["idle_steps"] == [1]


def test_a_later_capture_in_the_trace_is_of_another_graph(tmp_path):
    events = captures_of(["Net.a"], ["Net.b"]) + replay(["k"], at=99)
    assert Result(write_trace(tmp_path / "run.json", events)).owned("device") == {
        "Net.a forward": 1
    }


@pytest.mark.parametrize(
    ("names", "ran", "reason"),
    [
        (None, KERNELS[:-1], "it ran 6 device events, and the nearest capture"),
        (KERNELS, (*KERNELS[:-1], "other"), "launch 7 is of “apply”, but “other” ran"),
        (None, ("sgemm", *KERNELS[1:]), "launch 1 is of a set, but a kernel ran"),
        (None, (KERNELS[0], "GeluKernel", "sgemm", *KERNELS[3:]), "“aten::addmm” was captured"),
    ],
)
def test_a_capture_of_another_graph_is_refused(matched, names, ran, reason):
    result = matched(training_capture(names), replay(ran))
    assert_refused(result, reason, 2 ** len(ran) - 1)
    assert not result.modules


def test_helper_kernels_and_the_drivers_own_sets_are_no_objection(matched):
    ran = ("memset32", "volta_scudnn_128x64_relu_nn", "unheard_of", *KERNELS[3:])
    assert matched(training_capture(), replay(ran)).owned("device") == LAYERS_US


def test_equal_calls_in_equal_layers_must_run_equal_kernels(matched):
    capture = captures_of([f"Net.{index}" for index in range(4)])
    capture += [operator("lib::op", at + 2.5, at + 4.5, [8]) for at in range(0, 16, 4)]
    assert len(matched(capture, replay("aaaa")).owned("device")) == 4
    assert_refused(matched(capture, replay("abcd")), "3 launches ran other kernels", 15)


def test_inductors_operators_name_their_kernels(matched):
    capture = [*captures_of(["Net"]), span("triton_poi_fused_add_0", 2.5, 4.5)]
    assert matched(capture, replay(["triton_poi_fused_add_0"])).owned("device") == {
        "Net forward": 1
    }
    assert_refused(matched(capture, replay(["triton_red_fused_sum_0"])), "another graph", 1)


def test_a_graph_with_branches_is_refused(matched):
    assert_refused(matched(training_capture(KERNELS), replay(streams=(7, 8))), "side by side")


def test_half_a_capture_is_none(matched):
    capture = [event for event in training_capture() if "EndCapture" not in event["name"]]
    assert_refused(matched(capture, replay()), "capture.json: it holds no whole capture")


def test_several_graphs_and_one_without_a_capture(matched):
    capture = captures_of(["Net.a"], ["Net.b", "Net.c"], ["Net.b", "Net.c"])
    result = matched(capture, replay("xy") + replay("x", at=2000) + replay("xyz", at=3000))
    expected = {"Net.a forward": 1, "Net.b forward": 1, "Net.c forward": 2, "other": 7}
    assert result.owned("device") == expected
    assert "3 device events of 2 graph replays" in result.notes["graph_matched"]
    assert "1 of 3 replays" in result.notes["graph_launch"]


def test_pieces_that_one_call_captured_go_by_their_order(matched):
    capture = captures_of(["Net.embed"], ["Net.a", "Net.b"], ["Net.c", "Net.d"])
    capture += events_of("0..300 module Net")
    twice = [
        event
        for at in (1000, 2000)
        for event in replay("e", at) + replay("xy", at + 100) + replay("xy", at + 200)
    ]
    result = matched(capture, twice)
    times = {"embed": 2, "a": 2, "b": 4, "c": 2, "d": 4}
    assert result.owned("device") == {f"Net.{name} forward": time for name, time in times.items()}
    assert "order of their capture" in result.notes["graph_matched"]


@pytest.mark.parametrize("graph_ids", [[0], [0, 0, 0, 0], [5, 5]])
def test_captures_that_look_alike_are_not_guessed_at(matched, graph_ids):
    replays = [
        event
        for turn, graph in enumerate(graph_ids, start=1)
        for event in replay("x", 1000 * turn, **{"graph id": graph, "grid": [1, 1, 1]})
    ]
    result = matched(captures_of(["Net.a"], ["Net.b"]) + events_of("0..200 module Net"), replays)
    assert_refused(result, "2 different sets of layers", len(graph_ids))


def test_graphs_that_a_script_captured_may_be_replayed_in_any_order(matched):
    replays = replay(["gemm_of_b"], 1000) + replay(["gemm_of_a"], 2000)
    assert_refused(matched(captures_of(["Net.a"], ["Net.b"]), replays), "2 different sets", 2)


def test_the_module_that_launches_a_graph_tells_it_from_one_that_looks_alike(matched):
    launchers = events_of(
        "999..1002 module Net.b\n1999..2002 module Net.a\n2999..3002 module Net.b"
    )
    replays = replay("x", 1000) + replay("x", 2000) + replay("x", 3000)
    result = matched(captures_of(["Net.a.fc"], ["Net.b.fc"]), launchers + replays)
    assert result.owned("device") == {"Net.a.fc forward": 1, "Net.b.fc forward": 2}

    result = matched(captures_of(["Net.a.fc"]), launchers + replays)
    assert result.owned("device") == {"Net.a.fc forward": 1, "Net.b forward": 2}
    assert "other modules than the one that launched it" in result.notes["graph_launch"]


@pytest.mark.parametrize(
    "second",
    [replay("x", 2000, **{"graph id": 2, "grid": [1]}), replay("y", 2000)],
    ids=["another id", "other kernels"],
)
def test_one_capture_does_not_serve_two_graphs(matched, second):
    steps = events_of("900..1900 ProfilerStep#1\n1900..2900 ProfilerStep#2")
    first = replay("x", 1000, **{"graph id": 1, "grid": [1]})
    assert_refused(matched(captures_of(["Net.a"]), steps + first + second), "fit 1 capture", 2)


def test_one_capture_does_not_serve_two_models(matched):
    models = events_of("999..1002 module Student\n1999..2002 module Teacher")
    result = matched(captures_of(["Net.a"]), models + replay("x", 1000) + replay("x", 2000))
    assert result.owned("device") == {"Student forward": 1, "Teacher forward": 1}


def with_stack_names(events):
    for event in events:
        if event["name"].startswith("modtime: "):
            event.update(name=event["name"].replace("modtime", "nn.Module"), cat="python_function")
    return events


def test_a_stack_name_of_the_capture_is_not_the_replays_module_of_that_name(matched):
    eager = events_of("900..950 nn.Module: Linear_0\n920..921 launch 500@3000")
    result = matched(with_stack_names(captures_of(["Linear_0", "ReLU_0"])), eager + replay("xy"))
    assert result.owned("device") == {
        "Linear_0 forward": 500,
        "Linear_0 (captured) forward": 1,
        "ReLU_0 forward": 2,
    }
    assert result["Linear_0 (captured)"]["class"] == "Linear"
    assert "“(captured)”" in result.notes["graph_matched"]


def test_captures_share_a_stack_name_only_with_the_same_modules_below(tmp_path):
    files = {"a": ["Linear_0"], "b": ["Linear_0"] * 2, "c": ["Conv2d_0"] * 3}
    for name, layers in files.items():
        events = captures_of(layers) + events_of("0..99 module Net_0")
        write_trace(tmp_path / "captures" / f"{name}.json", with_stack_names(events))
    run = write_trace(tmp_path / "run.json", replay("x") + replay("xx", 2000) + replay("xxx", 3000))
    assert Result(run, capture=tmp_path / "captures").owned("device") == {
        "Net_0.Linear_0 forward": 1 + 3,
        "Net_0 (captured).Conv2d_0 forward": 7,
    }


@pytest.mark.parametrize(("parameters", "path"), [(20, "Linear"), (72, "Linear (captured)")])
def test_the_handlers_names_are_joined_if_the_modules_agree(tmp_path, parameters, path):
    def table(parameters):
        module = {"path": "Linear", "name": "Linear", "parent": None, "parameters": parameters}
        return {"format_version": 1, "modules": [module], "labels": {"Linear": 0}}

    named = write_trace(tmp_path / "c.json", captures_of(["Linear"]), modtime=table(parameters))
    events = events_of("900..950 module Linear") + replay("x")
    run = write_trace(tmp_path / "run.json", events, modtime=table(20))
    assert Result(run, capture=named).owned("device") == {f"{path} forward": 1}


def one_of_many(number, told_by):
    """A capture of a module of its own, or of the one that all share, and its replay after it."""
    at, kernel = 100 * number, f"triton_poi_{number}_"
    events = events_of(f"""
        {at}..{at + 1} {BEGIN}
        {at + 2}..{at + 9} module Net.{number if told_by else "shared"}
          {at + 3}..{at + 8} {kernel if told_by == "operator" else "aten"}::mm
        {at + 10}..{at + 11} {END}
    """)
    named = {"kernel": f"{kernel}::mm"} if told_by == "launch" else {}
    events.append(span("cudaLaunchKernel", at + 4, at + 5, "cuda_runtime", **named))
    return events + replay([f"{kernel}::mm"], at + 50)


@pytest.mark.parametrize("told_by", [None, "launch", "operator"])
def test_a_replay_is_compared_once_however_many_captures_there_are(tmp_path, monkeypatch, told_by):
    count, compared, objection = 50, [], shelf.objection
    monkeypatch.setattr(shelf, "objection", lambda *both: compared.append(1) or objection(*both))
    events = [event for number in range(count) for event in one_of_many(number, told_by)]
    owned = Result(write_trace(tmp_path / "run.json", events)).owned("device")
    each_its_own = {f"Net.{number} forward": 1 for number in range(count)}
    assert owned == (each_its_own if told_by else {"Net.shared forward": count})
    assert len(compared) == count


def test_eager_rows_and_parts_stay_as_they_are(matched):
    eager = events_of("""
        900..1200 module Net
          910..950 prepare
            920..921 launch 500@3000 k
    """)
    result = matched(training_capture(), eager + replay())
    expected = LAYERS_US | {"Net forward": 500 + 8}
    del expected["operators outside modules (forward)"]
    assert result.owned("device") == expected
    assert parts(result["Net"]["parts"], "device") == {
        "prepare": {"forward": 500},
        "graph replay": {"forward": 8},
    }
    assert parts(result["Net"]["parts"])["prepare"] == {"forward": 40}
    assert (result["Net"]["calls"], result["Net.fc"]["calls"]) == (1, None)


def test_a_captured_compiled_region_stays_one(matched):
    capture = events_of(f"""
        0..1 {BEGIN}
        2..9 module Net
          3..8 Torch-Compiled Region: 0/0
            4..5 {LAUNCH}
        10..11 {END}
    """)
    result = matched(capture, replay("x"))
    assert parts(result["Net"]["parts"], "device") == {"torch.compile region": {"forward": 1}}


def test_replayed_layers_have_unknown_flops(matched):
    result = matched(training_capture(), [*replay(), operator("aten::relu", 0, 1, [2])])
    assert [result["Net.fc"][phase]["flops"] for phase in ("forward", "backward")] == [None, None]


def test_every_view_agrees_with_the_tree(tmp_path):
    named = write_trace(tmp_path / "capture.json", training_capture())
    profile = load(write_trace(tmp_path / "run.json", replay()), capture=named)
    chosen = {"module": "Net.fc", "phase": "backward"}
    assert profile.kernels(**chosen).to_dict()["total"]["device_us"] == 32
    for rows in (
        profile.ops(kinds="kernel", **chosen).to_dict()["operators"],
        profile.calls(kinds="kernel", **chosen).to_dict()["calls"],
    ):
        assert [(row["name"], row["device_us"]) for row in rows] == [("sgemm", 32)]
    frames = ask(profile, "flame", clock="device", **chosen).frames
    assert {frame.label: frame.time_us for frame in frames}.items() >= {
        ("fc", 32),
        ("sgemm", 32),
    }
    rows = {row["path"]: row for row in profile.tree().to_dict()["modules"]}
    assert rows["Net.fc"]["backward"]["critical_us"] == 32
    step = profile.whatif(faster={"Net.fc": "inf"}).to_dict()["step"]
    assert step["base_us"] - step["new_us"] == 1 + 2 + 32


# From a separate, plain reading of the two published files.
PUBLISHED_US = {
    "MergedColumnParallelLinear": 2417.659,
    "RadixAttention": 2301.414,
    "RowParallelLinear": 2064.251,
    "QKVParallelLinear": 903.515,
    "RMSNorm": 683.953,
    "LogitsProcessor": 405.283,
    "Qwen3Attention": 346.648,
    "SiluAndMul": 324.367,
    "RotaryEmbedding": 195.815,
    "VocabParallelEmbedding": 13.499,
}


@pytest.mark.parametrize("names", [b'"kernel":', b'"removed":'])
def test_the_published_capture(public_traces, tmp_path, names):
    published = public_traces.parent / "captures" / "sglang-graph-replay.json.gz"
    capture = tmp_path / "capture.json"
    capture.write_bytes(gzip.decompress(published.read_bytes()).replace(b'"kernel":', names))
    run = public_traces / "sglang-graph-replay" / "worker0.pt.trace.json.gz"
    result, by_class = Result(run, capture=capture), Counter()
    for row in result.modules.values():
        by_class[row["class"]] += row["forward"]["device_self_us"]
    del by_class["Sampler"]  # it runs after the replay
    assert +by_class == pytest.approx(PUBLISHED_US, abs=1e-3)
    assert ("do not name" in result.notes["graph_matched"]) == (names != b'"kernel":')

    # As many kernels and the same ones, but each is one place later.
    events = json.loads(gzip.decompress(run.read_bytes()))["traceEvents"]
    (launch,) = (event for event in events if event.get("name") == "hipGraphLaunch")
    kernels = [event for event in events if event.get("cat") == "kernel"]
    kernels = [
        each for each in kernels if each["args"]["correlation"] == launch["args"]["correlation"]
    ]
    kernels.sort(key=lambda kernel: kernel["ts"])
    for kernel, name in zip(
        kernels, [each["name"] for each in kernels[-1:] + kernels], strict=False
    ):
        kernel["name"] = name
    other = Result(write_trace(tmp_path / "other.json", events), capture=capture)
    assert "is of another graph" in other.notes["graph_launch"]
    assert list(other.modules) == ["Sampler_0"]
