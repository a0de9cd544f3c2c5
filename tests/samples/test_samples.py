"""The samples, on the real libraries. The compiled one is in tests/record/test_inductor.py."""

import os

import pytest
import torch

from tb_modtime import load
from tb_modtime.samples import experts, gan, lstm, two_ranks

from support.recording import spans_of, step_wall_us
from support.trees import Result

pytestmark = pytest.mark.slow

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
    monkeypatch.setattr(
        torch.Tensor, "unique", lambda tensor: chosen.append(tensor) or unique(tensor)
    )
    experts.train(str(tmp_path))
    result = checked(tmp_path, experts.Mixture())
    calls = [sum(index in step for step in chosen[2:]) for index in range(8)]
    assert 0 in calls
    assert {1, 2} & set(calls)
    for index, count in enumerate(calls):
        row = result[f"Mixture.experts.{index}"]
        assert row["calls"] == count
        assert bool(row["backward"]["host_us"]) == bool(count)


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
        steps = [span["dur"] for span in spans_of(trace) if span["name"].startswith("ProfilerStep")]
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


def test_gan(tmp_path):
    gan.train(str(tmp_path))
    for half, critic_calls in (("train critic", 2), ("train generator", 1)):
        modules = load(tmp_path).tree(range=half).to_dict()["modules"]
        calls = {row["path"]: row["calls"] for row in modules}
        assert (calls["critic"], calls["generator"]) == (3 * critic_calls, 0)
    assert any("update_average" in part["label"] for part in Result(tmp_path).json["loose_parts"])
