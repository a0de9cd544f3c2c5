"""TorchScript, and synthetic traces of compiled code and graph replays."""

import pytest
import torch

from support.recording import mlp, record, training
from support.synthetic import analyse, events_of, span, write_trace
from support.trees import Result


@pytest.mark.filterwarnings("ignore:.*torch.jit")
def test_torchscript_is_one_row(tmp_path):
    result = record(tmp_path, training(torch.nn.Sequential(torch.jit.script(mlp()))), steps=3)
    (part,) = result["Sequential.0"]["parts"]
    assert part["label"] == "TorchScript region"
    assert part["forward"]["host_us"] > 0 < part["backward"]["host_us"]
    assert "torchscript" in result.notes


def test_compiled_code_counts_for_the_model_that_it_was_called_with(tmp_path):
    """The last call's model is gone, and the first node's forward was not recorded."""
    roots = [{"path": name, "name": name, "parent": None, "class": "Net"} for name in "ab"]
    table = {"format_version": 1, "modules": roots, "labels": {}}
    events = events_of("""
        0..9 node CompiledFunctionBackward #0
          3..4 launch 1
        12..19 CompiledFunction #1
          13..14 launch 2
        22..29 CompiledFunction #2
          23..24 launch 4
        30..39 node CompiledFunctionBackward #2
          33..34 launch 8
        40..49 node CompiledFunctionBackward #1
          43..44 launch 16
        52..59 CompiledFunction #3
          53..54 launch 32
    """)
    for event in events:
        event["cat"] = event["cat"].replace("user_annotation", "cpu_op")
    events += [span("modtime compiled: ref Net#1:", at + 2.5, at + 5) for at in range(0, 60, 10)]
    for model, at in ((1, 10), (2, 20), (3, 50)):
        events.append(span(f"modtime called with: Net#1=Net#{model}", at, at + 1))
    anchors = {"anchors": {"Net#1": 0, "Net#2": 1}}
    result = Result(write_trace(tmp_path / "w.json", events, modtime=table | anchors))
    assert result.owned("device") == {
        **{"a forward": 2, "a backward": 16, "b forward": 4, "b backward": 8},
        "operators outside modules (backward)": 1,
        "operators outside modules (forward)": 32,
    }


def test_a_synthetic_graph_replay_is_one_row(tmp_path):
    result = analyse(tmp_path, "0..50 module Net \n 10..14 graph-launch 30,12 \n 20..21 launch 5")
    (part,) = result["Net"]["parts"]
    forward = part["forward"]
    assert (part["label"], forward["host_us"], forward["device_us"]) == ("graph replay", 4, 42)
