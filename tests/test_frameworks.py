"""The samples, on the real libraries."""

import os

import pytest
import torch
from torch import nn

from tb_modtime import load
from tb_modtime.samples import compiled, experts, lstm, two_ranks

from support.recording import mlp, record, spans_of, step_wall_us, trace_file
from support.synthetic import analyse
from support.trees import Result

os.environ["HF_HUB_OFFLINE"] = "1"


def paths_of(model):
    root = type(model).__name__
    return [f"{root}.{name}".rstrip(".") for name, _ in model.named_modules()]


def checked(folder, model):
    result = Result(folder)
    assert list(result.modules) == paths_of(model)
    assert result[type(model).__name__]["parameters"] == sum(p.numel() for p in model.parameters())
    result.assert_adds_up("host", step_wall_us(folder))
    return result


def test_lstm(tmp_path):
    lstm.train(str(tmp_path))
    result = checked(tmp_path, lstm.Tagger())
    assert set(result.calls().values()) == {3}
    assert result["Tagger.lstm"]["backward"]["host_us"] > 0
    assert "unlinked_backward" not in result.notes


def test_experts_that_sit_out(tmp_path, monkeypatch):
    torch.manual_seed(0)
    chosen, unique = [], torch.Tensor.unique
    monkeypatch.setattr(torch.Tensor, "unique", lambda it: chosen.append(it) or unique(it))
    experts.train(str(tmp_path))
    result = checked(tmp_path, experts.Mixture())
    calls = [sum(index in step for step in chosen[2:]) for index in range(8)]
    assert 0 in calls
    assert {1, 2} & set(calls)
    for index, count in enumerate(calls):
        row = result[f"Mixture.experts.{index}"]
        assert row["calls"] == count
        assert bool(row["backward"]["host_us"]) == bool(count)


def test_compiled(tmp_path):
    torch.multiprocessing.spawn(train_compiled, (str(tmp_path),))
    result = checked(tmp_path, compiled.make_model())
    assert result["TransformerEncoder.layers.1.linear1"]["backward"]["host_us"] > 0


def train_compiled(_, logdir):
    compiled.train(logdir)


@pytest.mark.parametrize("way", ["train", "generate", "with_trainer", "with_accelerate"])
def test_gpt2(tmp_path, way):
    from tb_modtime.samples import gpt2

    getattr(gpt2, way)(str(tmp_path))
    if way == "generate":
        result = Result(tmp_path)
        assert list(result.modules) == paths_of(gpt2.make_model())
        result.assert_adds_up("host", result.total["wall_us"])
    else:
        result = checked(tmp_path, gpt2.make_model())
    block = result["GPT2LMHeadModel.transformer.h.1"]
    assert block["calls"] == (6 if way == "generate" else 3)
    assert bool(block["backward"]["host_us"]) == (way != "generate")
    assert bool(block["recompute"]["host_us"]) == (way == "train")


@pytest.mark.parametrize("with_handler", [True, False])
def test_lightning(tmp_path, with_handler):
    from tb_modtime.samples import lightning_module as sample

    model = sample.AutoEncoder()
    if with_handler:
        sample.train(str(tmp_path))
    else:  # in a process in which no handler is alive
        torch.multiprocessing.spawn(fit_without_handler, (tmp_path,))
    result = Result(tmp_path)
    result.assert_adds_up("host", step_wall_us(tmp_path))
    if with_handler:
        assert list(result.modules) == paths_of(model)
    calls = {path.removeprefix("AutoEncoder."): count for path, count in result.calls().items()}
    expected = {name: 3 for name, _ in model.named_modules() if name}
    assert {name: count for name, count in calls.items() if name != "AutoEncoder"} == expected
    assert result.json["idle_steps"] == [2]
    assert "starts_in_backward" in result.notes


def fit_without_handler(_, folder):
    from tb_modtime.samples import lightning_module as sample

    sample.fit(sample.AutoEncoder(), sample.PyTorchProfiler(dirpath=folder, export_to_chrome=True))


@pytest.fixture(scope="module")
def job(tmp_path_factory):
    folder = tmp_path_factory.mktemp("two_ranks")
    two_ranks.train(str(folder))
    return folder


@pytest.mark.parametrize("kind", ["ddp", "fsdp"])
def test_distributed_paths_and_parameters(job, kind):
    traces = list((job / kind).glob("*.pt.trace.json"))
    assert len(traces) == 2
    for trace in traces:
        result = Result(trace)
        assert list(result.modules) == paths_of(two_ranks.make_model())
        assert result["Sequential"]["parameters"] == 2 * 257 * 256 + 257 * 10
        assert result["Sequential.1.1"]["backward"]["host_us"] > 0
        result.assert_adds_up("host", result.total["host_us"])
        steps = [it["dur"] for it in spans_of(trace) if it["name"].startswith("ProfilerStep")]
        assert result.total["host_us"] >= sum(steps) - 0.01  # gloo's threads work at the same time


def test_fsdps_collectives_belong_to_the_module_they_serve(job):
    """A block gathers for forward and again for backward. The root keeps its parameters."""
    profile = load(next((job / "fsdp").glob("*.pt.trace.json")))
    rows = profile.ops(group_by="module").to_dict()["operators"]
    counts = {(row["name"], row["module"]): row["calls"] for row in rows if "c10d" in row["name"]}
    assert counts == {
        **{("c10d::_allgather_base_", f"Sequential.{block}"): 6 for block in range(2)},
        **{("c10d::_reduce_scatter_base_", f"Sequential.{block}"): 3 for block in range(2)},
        ("c10d::_allgather_base_", "Sequential"): 3,
        ("c10d::_reduce_scatter_base_", "Sequential"): 3,
    }


def test_a_synthetic_prefetch_goes_to_the_module_it_names(tmp_path):
    result = analyse(
        tmp_path,
        """
        0..40 module Net
          1..2 FSDP::pre_forward
          3..19 module Net.a
            4..5 FSDP::pre_forward (a)
            6..12 FSDP::all_gather (b)
              7..8 launch 70 ncclDevKernel_AllGather
          20..39 module Net.b
            21..22 FSDP::pre_forward (b)
        50..70 FSDP::root_post_backward_callback
          51..60 FSDP::post_backward_reduce (a)
            52..53 launch 30 ncclDevKernel_ReduceScatter
        """,
    )
    assert result.owned("device") == {"Net.a communication": 30, "Net.b communication": 70}


def test_two_synthetic_sharded_models_keep_their_last_reductions(tmp_path):
    result = analyse(
        tmp_path,
        """
        0..9 module A
          1..2 FSDP::pre_forward
          3..4 aten::mm #1
        10..19 module B
          11..12 FSDP::pre_forward
          13..14 aten::mm #2
        20..29 node Mm #2
          21..22 FSDP::pre_backward
        30..39 node Mm #1
          31..32 FSDP::pre_backward
        40..49 FSDP::root_post_backward_callback
          41..48 FSDP::post_backward_reduce
            42..43 launch 70 ncclDevKernel_ReduceScatter
        50..59 FSDP::root_post_backward_callback
          51..58 FSDP::post_backward_reduce
            52..53 launch 30 ncclDevKernel_ReduceScatter
        """,
    )
    assert result.owned("device") == {"A communication": 30, "B communication": 70}


def test_a_tensor_hook_that_runs_an_operator_leaves_the_node_with_its_module(tmp_path):
    model = nn.Sequential(mlp())

    def step():
        output = model(torch.randn(3, 4))
        output.register_hook(lambda gradient: gradient * 2)
        output.sum().backward()

    result = record(tmp_path, step, record_shapes=True)
    assert result["Sequential.0.2"]["backward"]["flops"] == 2 * 2 * 3 * 8 * 2
    assert any(it["name"] == "aten::mul" for it in spans_of(trace_file(tmp_path)))
