"""`measure`, with real torch."""

import copy
import gc
import random
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pytest
import torch
from torch import nn
from torch.profiler import profile
from torch.testing import assert_close

from tb_modtime import ModtimeError, load, measure

from support.made_up_time import Spend
from support.recording import cnn, mlp
from support.scripts import TinyLanguageModel, generate
from support.trees import Result, parts

X = torch.ones(3, 4)


def rows(profile, **options):
    return {row["path"]: row for row in profile.tree(**options).to_dict()["modules"]}


@dataclass(slots=True)
class Slotted:
    value: object


class Wrapping(nn.Module):
    def __init__(self, wrap):
        super().__init__()
        self.a, self.b, self.wrap = nn.Linear(4, 2), nn.Linear(4, 2), wrap

    def forward(self, x, scale=1):
        return self.wrap(self.a(x) * scale, self.b(x))


@pytest.mark.parametrize(
    "inputs", [X, (X,), (X, 2), {"x": X, "scale": 2}], ids=["tensor", "tuple", "two", "dict"]
)
def test_each_form_of_inputs(inputs):
    found = rows(measure(Wrapping(torch.add), inputs, steps=2))
    assert {path: row["calls"] for path, row in found.items()} == dict.fromkeys(
        ["Wrapping", "Wrapping.a", "Wrapping.b"], 2
    )


@pytest.mark.parametrize(
    ("wrap", "reaches_b"),
    [
        (lambda a, b: (a, None, [{"b": b, "ids": b.argmax()}]), True),
        (lambda a, b: Slotted([a, Slotted(b)]), True),
        (lambda a, b: torch.distributions.Normal(a, b.exp()), True),
        (lambda a, b: torch.complex(a, b), True),
        (lambda a, b: {"loss": a.sum(), "logits": b}, False),
        (lambda a, b: {"loss": None, "logits": a + b}, True),
    ],
)
def test_backward_runs_from_any_output(wrap, reaches_b):
    with torch.no_grad():
        found = rows(measure(Wrapping(wrap), X))
    assert found["Wrapping.a"]["backward"]["host_us"] > 0
    assert (found["Wrapping.b"]["backward"]["host_us"] > 0) == reaches_b


def test_without_backward_a_model_runs_without_gradients():
    model = Wrapping(lambda a, b: modes.append(torch.is_grad_enabled()))
    modes = []
    assert rows(measure(model, X, backward=False))["Wrapping"]["backward"]["host_us"] == 0
    assert set(modes) == {False}


@pytest.mark.usefixtures("made_up_time")
def test_planted_times_and_the_time_without_the_profiler():
    layer = Spend(20, 40)
    profile = measure(layer, torch.ones(1, requires_grad=True))
    for phase, spent_us in layer.spent_us.items():
        assert rows(profile)["Spend"][phase]["host_us"] == pytest.approx(
            sum(spent_us[-3:]), rel=0.01
        )
    timed_us = sum(sum(spent_us[2:5]) for spent_us in layer.spent_us.values()) / 3
    cost = profile.overview().to_dict()["recording_cost"]
    assert cost["unrecorded_us"] == pytest.approx(timed_us, rel=0.01)


class Cached(nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("table", torch.ones(1), persistent=False)
        self.length = 1

    def forward(self, x):
        if self.length < 5:
            self.table, self.length = torch.ones(5), 5
        return x * self.table + random.random() + np.random.rand()


def state(model, optimizer, scheduler):
    return copy.deepcopy(
        {
            "weights": [*model.parameters(), *model.buffers()],
            "gradients": [parameter.grad for parameter in model.parameters()],
            "optimizer": optimizer.state_dict()["state"],
            "rate": [optimizer.param_groups[0]["lr"], scheduler.last_epoch],
            "length": model[-1].length,
            "random": [torch.get_rng_state(), random.getstate()[1], np.random.get_state()[1:3]],
        }
    )


@pytest.mark.parametrize("what", ["model", "forward", "training", "failure"])
def test_everything_is_left_as_it_was(what):
    model, x = (
        nn.Sequential(nn.ReLU(True), cnn(), nn.Dropout(), Cached()),
        torch.randn(2, 3, 16, 16),
    )
    optimizer = torch.optim.Adam(model.parameters())
    scheduler = torch.optim.lr_scheduler.StepLR(optimizer, 1)
    model[1](x).sum().backward()
    optimizer.step()
    model[1][0].weight.grad = None
    pending_loss, gradient = model[1][-1](torch.ones(288)).square().sum(), model[1][0].bias.grad

    def train(x):
        optimizer.zero_grad(set_to_none=False)
        loss = model(x).sum()
        loss.backward()
        optimizer.step()
        scheduler.step()
        if what == "failure":
            raise KeyError
        return loss

    before, x_before = state(model, optimizer, scheduler), x.clone()
    if what == "failure":
        with pytest.raises(KeyError):
            measure(train, x)
    else:
        work = {"model": model, "forward": lambda x: model(x), "training": train}[what]
        assert rows(measure(work, x))["Sequential.1.0"]["backward"]["host_us"] > 0
    assert_close((state(model, optimizer, scheduler), x), (before, x_before), rtol=0, atol=0)
    assert model[1][0].bias.grad is gradient
    pending_loss.backward()


def test_a_lazy_module_sets_itself_up():
    model = nn.Sequential(nn.LazyLinear(2), nn.LazyBatchNorm1d())
    assert rows(measure(model, X))["Sequential.0"]["parameters"] == 10
    assert model[0].weight.grad is None
    assert "could not be put back" not in str(measure(nn.LazyLinear(2), X))


def test_the_files_go_with_the_profile_unless_a_folder_is_named(tmp_path):
    profile = measure(mlp(), X, record_shapes=True)
    folder = Path(profile.path).parent
    operators = profile.ops(group_by="shape")
    del profile
    gc.collect()
    assert "[3,4]" in operators.to_csv()
    del operators
    gc.collect()
    assert not folder.exists()
    measure(mlp(), X, dir_name=tmp_path)
    assert Result(tmp_path)["Sequential"]["calls"] == 3


def test_no_optimizer_is_missed():
    notes = measure(mlp(), X).tree().to_dict()["notes"]
    on_times = {"recording_cost", "unlike_timed_steps", "unnamed_time"}
    assert {note["code"] for note in notes} <= {"no_device_time", *on_times}


def test_bad_arguments():
    with pytest.raises(TypeError, match="module or a function, not Tensor"):
        measure(X)
    with pytest.raises(ModtimeError, match="steps must be"):
        measure(mlp(), X, steps=0)
    with profile(), pytest.raises(ModtimeError, match="another profiler"):
        measure(mlp(), X)


@pytest.mark.parametrize(("count", "decodes"), [(20, [1, 2, 3]), (3, [1, 2])])
def test_a_generation_has_a_prefill_and_decode_steps(count, decodes):
    model = TinyLanguageModel()
    profile = measure(lambda: generate(model, count, prompt=60, sampling_ms=10))
    result = profile.generation().to_dict()
    assert (result["prefill"]["steps"], result["decode"]["steps"]) == ([0], decodes)
    assert result["first_token_us"] >= 70_000
    assert min(result["per_token_us"], result["unrecorded_per_token_us"]) >= 11_000
    for stage in ("prefill", "decode"):
        tree, steps = result[stage], len(result[stage]["steps"])
        sampling_us = parts(tree["loose_parts"])["sampling"]["forward"]
        assert tree["modules"][0]["calls"] == steps
        assert 10_000 * steps <= sampling_us
        assert sampling_us + tree["modules"][0]["forward"]["host_us"] <= tree["total"]["wall_us"]
    assert profile.tree(steps="decode").to_dict() == result["decode"]
    assert "mean of steps 1-" in str(profile.tree())
    assert "to the first token" in repr(profile)
    assert profile._repr_html_().count("<iframe") == 2
    summary = load(profile.path.replace(".pt.trace", ".modtime"))
    assert summary.generation().to_dict() == result


def test_other_recordings_have_no_prefill():
    with pytest.raises(ModtimeError, match="no step is known as prefill"):
        measure(mlp(), X).generation()


@pytest.mark.slow
def test_an_encoder_belongs_to_the_prefill():
    from transformers import T5Config, T5ForConditionalGeneration

    sizes = {"vocab_size": 32, "d_model": 8, "d_kv": 4, "d_ff": 8, "num_heads": 2, "num_layers": 1}
    model = T5ForConditionalGeneration(T5Config(decoder_start_token_id=0, **sizes)).eval()
    arguments = {"inputs": torch.ones(1, 9).long(), "min_new_tokens": 6, "max_new_tokens": 6}
    profile = measure(model.generate, arguments)
    for steps, calls in (("prefill", [1, 1]), ("decode", [0, 3])):
        found = rows(profile, steps=steps)
        root = "T5ForConditionalGeneration"
        assert [found[f"{root}.{part}"]["calls"] for part in ("encoder", "decoder")] == calls


@pytest.mark.slow
def test_a_profile_shows_itself_in_a_jupyter_kernel(tmp_path):
    from jupyter_client import KernelManager

    manager = KernelManager(transport="ipc", connection_file=str(tmp_path / "kernel.json"))
    manager.start_kernel()
    try:
        client, messages = manager.client(), []
        client.start_channels()
        client.wait_for_ready(60)
        cell = "import torch, tb_modtime\ntb_modtime.measure(torch.nn.Linear(4, 2), torch.ones(4))"
        client.execute_interactive(cell, output_hook=messages.append, timeout=120)
        client.stop_channels()
    finally:
        manager.shutdown_kernel(now=True)
    (shown,) = (each["content"]["data"] for each in messages if "data" in each["content"])
    assert shown["text/html"].startswith("<iframe")
    assert "Linear" in shown["text/plain"]


def test_a_module_that_is_never_called_keeps_its_parts_together():
    model = nn.ModuleDict({"first": nn.Linear(4, 4), "second": nn.Linear(4, 1)})
    found = rows(measure(lambda: model["second"](model["first"](X))))
    assert list(found) == ["ModuleDict", "ModuleDict.first", "ModuleDict.second"]


def test_inputs_of_any_structure_are_copied_and_keep_their_aliases():
    def halve(batch, same):
        assert batch.value[0] is same
        return same.mul_(0.5) * batch.value[1]

    x, leaf = torch.ones(2), torch.ones(2, requires_grad=True)
    measure(halve, (Slotted([x, leaf]), x))
    assert (x.tolist(), leaf.grad) == ([1, 1], None)


def test_the_users_own_graph_stays_usable():
    encoder, head = nn.Linear(4, 4), nn.Sequential(nn.ReLU(inplace=True), nn.Linear(4, 1))
    hidden = encoder(X).tanh()
    measure(head, hidden)
    measure(lambda: head[1](hidden))
    hidden.sum().backward()
    assert_close(encoder.bias.grad, (1 - hidden.detach().square()).sum(0))


def test_a_function_that_takes_its_own_gradient_gets_no_second_pass():
    model = mlp()

    def differentiate():
        loss = model(X).square().sum()
        torch.autograd.grad(loss, [*model.parameters()])
        return loss

    assert rows(measure(differentiate))["Sequential.0"]["backward"]["host_us"] > 0


def test_a_module_that_is_changed_before_its_call_and_lbfgs_are_restored():
    model, average = mlp(), mlp()
    optimizer = torch.optim.LBFGS(model.parameters(), max_iter=3)

    def closure():
        optimizer.zero_grad()
        (loss := (model(X) - 1).square().sum()).backward()
        return loss

    def step():
        average[0].weight.data.mul_(0.9)
        optimizer.step(closure)

    step()
    before = copy.deepcopy((optimizer.state_dict()["state"], average.state_dict()))
    measure(step)
    assert_close((optimizer.state_dict()["state"], average.state_dict()), before, rtol=0, atol=0)


def test_a_target_that_grows_beside_a_longer_source_is_a_generation():
    class Translator(TinyLanguageModel):
        def forward(self, source, target):
            return super().forward(target)

    model, ones = Translator(), torch.ones(1, 20, dtype=torch.long)
    profile = measure(torch.no_grad(lambda: [model(ones, ones[:, :n]) for n in range(2, 8)]))
    assert profile.generation().to_dict()["decode"]["steps"] == [1, 2, 3]


@pytest.mark.slow
def test_gradients_that_a_compiler_traces_are_not_the_functions_own_backward():
    def like_inductor_with_a_cold_cache(graph, _inputs):
        with torch.enable_grad():
            leaf = torch.ones(1, requires_grad=True)
            torch.autograd.grad(leaf.sum(), leaf)
        return graph.forward

    layer, gradients = nn.Linear(4, 4), []
    layer.weight.register_hook(gradients.append)
    measure(torch.compile(layer, backend=like_inductor_with_a_cold_cache), torch.ones(2, 4))
    assert gradients
