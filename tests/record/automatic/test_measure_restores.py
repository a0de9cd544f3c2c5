"""A job with `measure` in its midst goes on exactly as it would have without."""

import copy
import gc
import queue
import random
import threading
import types
import weakref
from dataclasses import dataclass

import numpy as np
import pytest
import torch
from torch import nn
from torch.optim.swa_utils import AveragedModel
from torch.testing import assert_close

from tb_modtime import measure

from support.recording import cnn, mlp
from support.trees import notes

X = torch.linspace(-1, 1, 12).reshape(3, 4)


def update(model, optimizer, x=X):
    optimizer.zero_grad()
    (loss := model(x).square().mean()).backward()
    optimizer.step()
    return loss.detach()


# Each job gives its step, the step's inputs, and a function that returns its state.


def rate_set_by_hand():
    model = mlp()
    optimizer = torch.optim.Adam(model.parameters())

    def step():
        optimizer.param_groups[0]["lr"] *= 0.5
        return update(model, optimizer)

    return step, (), lambda: (model.state_dict(), optimizer.state_dict())


class Average:
    def __init__(self, model):
        self.model, self.updates = copy.deepcopy(model).requires_grad_(False), 0

    def update(self, model):
        self.updates += 1
        for mine, new in zip(self.model.parameters(), model.parameters(), strict=True):
            mine.data = mine.data.lerp(new.data, 1 / self.updates)


def averages():
    model = mlp()
    optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
    held = types.SimpleNamespace(torchs=AveragedModel(model), own=Average(model))
    by_name = copy.deepcopy(model.state_dict())

    def step():
        update(model, optimizer)
        held.torchs.update_parameters(model)
        held.own.update(model)
        for name, value in model.state_dict().items():
            by_name[name] = 0.9 * by_name[name] + 0.1 * value

    def state():
        return held.torchs.state_dict(), held.own.model.state_dict(), held.own.updates, by_name

    return step, (), state


def things_outside_the_model():
    norm, scale = nn.BatchNorm1d(2), torch.ones(2, requires_grad=True)
    norm(mlp()(X) * scale).square().sum().backward()

    class Model(nn.Linear):
        def forward(self, x):
            return norm.forward(super().forward(x) * scale)

    return Model(4, 2), X, lambda: (norm.state_dict(), norm.weight.grad, scale.grad)


def scaler_that_overflows():
    model, scaler = mlp(), torch.amp.GradScaler("cpu", init_scale=2.0**127)
    optimizer = torch.optim.Adam(model.parameters())

    def step():
        optimizer.zero_grad()
        scaler.scale(model(X * 1e4).square().sum()).backward()
        scaler.step(optimizer)
        scaler.update()

    return step, (), lambda: (scaler.state_dict(), model.state_dict())


def update_for_each_group():
    model = mlp()
    groups = [{"params": [each]} for each in model.parameters()]
    hidden = weakref.WeakValueDictionary(optimizer=(kept := torch.optim.AdamW(groups)))

    def step():
        optimizer = hidden["optimizer"]
        optimizer.zero_grad()
        model(X).sum().backward()
        whole = optimizer.param_groups
        for optimizer.param_groups in ([group] for group in whole):
            optimizer.step()
        optimizer.param_groups = whole

    return step, (), lambda: (model.state_dict(), kept.state_dict())


class Trainer:
    """It updates in every fourth call, so the warm-up does not show what it changes."""

    def __init__(self):
        self.model, self.batches = mlp(), 0
        self.optimizer = torch.optim.Adam(self.model.parameters())

    def step(self):
        self.model(X).sum().backward()
        self.batches += 1
        if self.batches % 4 == 0:
            self.optimizer.step()
            self.optimizer.zero_grad(set_to_none=False)

    def state(self):
        gradients = [each.grad for each in self.model.parameters()]
        return self.batches, gradients, self.model.state_dict(), self.optimizer.state_dict()


def accumulation():
    trainer = Trainer()
    return trainer.step, (), trainer.state


def model_and_optimizer_as_inputs():
    model = mlp()
    optimizer = torch.optim.Adam(model.parameters())
    return update, (model, optimizer, X), lambda: (model.state_dict(), optimizer.state_dict())


def variables_and_generators():
    cell, hidden = nn.GRUCell(4, 4), torch.zeros(3, 4)
    of_torch, of_numpy, of_python = torch.Generator(), np.random.default_rng(0), random.Random(0)

    def step():
        nonlocal hidden
        noise = torch.rand(4, generator=of_torch) + of_numpy.random() + of_python.random()
        hidden = cell(X + noise, hidden).detach()

    return step, (), lambda: hidden


def sparse_gradients():
    model = nn.Embedding(5, 2, sparse=True, max_norm=0.5)
    optimizer = torch.optim.SGD(model.parameters(), lr=0.1, momentum=0.9)

    def state():
        kept = [model.weight.grad, optimizer.state[model.weight].get("momentum_buffer")]
        return model.weight, [each if each is None else each.to_dense() for each in kept]

    return update, (model, optimizer, torch.tensor([1, 3])), state


def compiled_step():
    model = cnn()
    optimizer = torch.optim.SGD(model.parameters(), lr=0.1, momentum=0.9)
    compiled, x = torch.compile(model, backend="aot_eager"), torch.randn(2, 3, 16, 16)
    return lambda: update(compiled, optimizer, x), (), model.state_dict


def frozen_between_steps():
    model = mlp()
    model(X).sum().backward()
    model.requires_grad_(False)[2].zero_grad()

    def step():
        model.requires_grad_(True)(X).sum().backward()
        model.requires_grad_(False)

    return step, (), lambda: [each.grad for each in model.parameters()]


class Cache(dict):
    length = 0

    def __getattr__(self, name):
        return self[name]


def containers_of_its_own():
    cache = Cache()

    def step(frozen):
        cache[cache.length] = frozen[0].mul_(2).clone()
        cache.length += 1
        cache.last = Cache()

    frozen = torch.fx.immutable_collections.immutable_list([X.clone()])
    return step, (frozen,), lambda: (dict(cache), cache.length, list(frozen))


def rate_from_a_count_and_a_numpy_mean():
    model, count, mean = mlp(), 0, np.zeros(1)
    optimizer = torch.optim.SGD(model.parameters())

    def step():
        nonlocal count
        count += 1
        optimizer.param_groups[0]["lr"] = 0.1 / count
        mean[0] += (update(model, optimizer).item() - mean[0]) / count

    return step, (), lambda: (count, mean, model.state_dict())


def updates_inside_backward():
    model = mlp()
    optimizers = {each: torch.optim.Adam([each]) for each in model.parameters()}
    for each in model.parameters():
        each.register_post_accumulate_grad_hook(lambda leaf: optimizers[leaf].step())
    return model, X, lambda: [each.state_dict() for each in optimizers.values()]


class Remembering(nn.Module):
    def __init__(self):
        super().__init__()
        self.last, self.calls = torch.zeros(3, 4), 0

    def forward(self, x):
        self.last, self.calls = self.last + x, self.calls + 1
        return self.last


def attributes_of_torchscript():
    model = torch.jit.script(Remembering())
    return model, X, lambda: (model.last, model.calls)


def graph_from_the_step_before():
    cell, weight = nn.GRUCell(4, 4), torch.ones(4, requires_grad=True)
    carried = {"hidden": cell(X)}

    def step():
        (carried["hidden"] * weight).sum().backward()
        carried["hidden"] = cell(X)

    return step, (), lambda: [each.grad for each in cell.parameters()]


def scheduler_of_a_diffusion():
    from diffusers import EulerDiscreteScheduler

    (scheduler := EulerDiscreteScheduler()).set_timesteps(20)
    return lambda: scheduler.step(X, scheduler.timesteps[0], X), (), lambda: scheduler.step_index


def merged_adapter():
    from peft import LoraConfig, get_peft_model

    model = get_peft_model(mlp(), LoraConfig(target_modules=["0"], init_lora_weights=False))
    layer = model.base_model.model[0]

    def step():
        return model(X) if layer.merged else model.merge_adapter()

    return step, (), lambda: (layer.merged, model.state_dict())


def lists_that_belong_together():
    model, states, rewards, meter = mlp(), [], [], types.SimpleNamespace(values=[], count=0)

    def step():
        states.append(model(X).detach())
        rewards.append(1.0)
        meter.values.append(1.0)
        meter.count += 1

    return step, (), lambda: (states, rewards, vars(meter))


def a_list_and_its_index():
    model, words, index = mlp(), [], {}
    optimizer = torch.optim.SGD(model.parameters(), lr=0.1)

    def step():
        index[len(words)] = update(model, optimizer).item()
        words.append(len(words))

    return step, (), lambda: (words, index)


def numbers_of(state):
    """`assert_close` cannot compare strings."""
    if isinstance(state, dict):
        return {key: numbers_of(value) for key, value in state.items()}
    if isinstance(state, list | tuple):
        return [numbers_of(value) for value in state]
    return copy.deepcopy(state.detach() if isinstance(state, torch.Tensor) else state)


@pytest.mark.parametrize("steps_before", [0, 2])
@pytest.mark.parametrize(
    "job",
    [
        rate_set_by_hand,
        averages,
        things_outside_the_model,
        scaler_that_overflows,
        update_for_each_group,
        accumulation,
        model_and_optimizer_as_inputs,
        variables_and_generators,
        sparse_gradients,
        frozen_between_steps,
        containers_of_its_own,
        rate_from_a_count_and_a_numpy_mean,
        lists_that_belong_together,
        a_list_and_its_index,
        updates_inside_backward,
        attributes_of_torchscript,
        graph_from_the_step_before,
        pytest.param(scheduler_of_a_diffusion, marks=pytest.mark.slow),
        pytest.param(merged_adapter, marks=pytest.mark.slow),
        pytest.param(compiled_step, marks=pytest.mark.slow),
    ],
)
def test_the_job_goes_on_as_without_the_measurement(job, steps_before):
    def states(is_measured):
        torch.manual_seed(0)
        step, inputs, state = job()
        arguments = inputs if type(inputs) is tuple else (inputs,)
        for number in range(6):
            if is_measured and number == steps_before:
                assert "not_restored" not in notes(measure(step, inputs).tree())
            yield numbers_of(state())
            step(*arguments)

    assert_close(list(states(True)), list(states(False)), rtol=0, atol=0)


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["empty", "filled", "static"])
@pytest.mark.parametrize("is_an_input", [True, False])
def test_a_cache_of_keys_and_values(kind, is_an_input):
    from transformers import DynamicCache, LlamaConfig, LlamaForCausalLM, StaticCache

    sizes = {"vocab_size": 8, "hidden_size": 8, "intermediate_size": 8, "num_attention_heads": 2}
    model = LlamaForCausalLM(LlamaConfig(num_hidden_layers=2, **sizes)).requires_grad_(False)
    cache = StaticCache(model.config, 64) if kind == "static" else DynamicCache()
    ids, lengths = torch.tensor([[1, 2, 3]]), []
    if kind != "empty":
        model(ids, cache=cache)
    expected = model(ids, cache=copy.deepcopy(cache)).logits

    def call(cache):
        lengths.append(int(cache.get_seq_length()))
        model(ids, cache=cache)

    measure(*((call, cache) if is_an_input else (lambda: call(cache),)))
    assert len(set(lengths)) == (1 if is_an_input else len(lengths))
    assert_close(model(ids, cache=cache).logits, expected, rtol=0, atol=0)


@dataclass
class Batch:
    values: torch.Tensor
    extras: tuple
    uses: int = 0


def test_each_call_gets_the_inputs_as_they_were():
    seen, model = [], nn.Linear(4, 4)

    def spoil(batch, log, array):
        seen.append((batch.values.sum().item(), batch.extras[0].sum().item(), batch.uses))
        seen.append((len(log), array.sum()))
        batch.values += model.bias
        batch.extras[0].data.mul_(2)
        batch.uses += 1
        log.append("called")
        array += 1
        return batch.values

    values = torch.ones(8, 4)[:2]
    inputs = batch, log, array = Batch(values, (torch.ones(3),)), [], np.zeros(2)
    measure(spoil, inputs)
    assert set(seen) == {(8, 3, 0), (0, 0)}
    assert (batch.values is values, values.requires_grad, values.sum()) == (True, False, 8)
    assert (batch.extras[0].sum(), batch.uses, log, array.sum()) == (3, 0, [], 0)


def test_a_loss_from_before_can_still_run_backward():
    model = mlp()
    optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
    expected = torch.autograd.grad(model(X).square().sum(), model[0].weight)
    loss = model(X).square().sum()
    measure(update, (model, optimizer))
    assert_close(torch.autograd.grad(loss, model[0].weight), expected, rtol=0, atol=0)


def test_a_function_that_runs_backward_into_the_jobs_graph_does_not_free_it():
    encoder, head = nn.Linear(4, 4), nn.Linear(4, 1)
    hidden, backward = encoder(X).tanh(), torch.autograd.backward
    measure(lambda: head(hidden).sum().backward())
    assert torch.autograd.backward is backward
    hidden.sum().backward()
    assert_close(encoder.bias.grad, (1 - hidden.detach().square()).sum(0))


def test_a_file_that_was_closed_does_not_come_back(tmp_path):
    model, log = mlp(), types.SimpleNamespace(file=(tmp_path / "log").open("a"))
    optimizer = torch.optim.SGD(model.parameters(), lr=0.1)

    def step():
        update(model, optimizer)
        log.file.close()
        log.file = (tmp_path / "log").open("a")

    measure(step)
    with log.file:
        assert log.file.write("x") == 1


def test_an_expanded_buffer_with_a_nan_and_other_odd_tensors(tmp_path):
    model = mlp()
    model.register_buffer("unset", torch.tensor([torch.nan]).expand(3, 3))
    np.save(tmp_path / "table.npy", np.arange(4.0))
    with pytest.warns(UserWarning, match="not writable"):
        model.register_buffer("table", torch.from_numpy(np.load(tmp_path / "table.npy", "r")))
    model.packed = X.to_mkldnn()
    measure(model, X)
    assert (model.unset.isnan().all(), model.unset.stride()) == (True, (0, 0))
    model[0].weight.untyped_storage().resize_(1000)  # as FSDP does; sharing with numpy forbids it


def test_a_tensor_that_it_cannot_reach_is_named_in_a_note():
    counter = torch.zeros(1)
    hidden = weakref.ref(counter)
    note = notes(measure(lambda: hidden().add_(1)).tree())["not_restored"]
    assert note.startswith("1 tensor changed")


def test_logs_and_iterators_are_left_alone():
    model, batches, losses = mlp(), iter([X] * 20), []
    optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
    measure(lambda: losses.append(update(model, optimizer, next(batches)).item()))
    assert len(losses) == 20 - len(list(batches)) == 9
    assert losses[-1] < losses[0]


def test_what_another_thread_does_meanwhile_is_not_undone():
    job = types.SimpleNamespace(model=mlp(), results=[], count=np.zeros(1))
    turns, done = queue.SimpleQueue(), queue.SimpleQueue()

    def collect(job):
        while turns.get():
            job.count += 1
            done.put(job.results.append(torch.ones(1)))

    def step():
        turns.put(True)
        done.get()
        return job.model(X)

    (thread := threading.Thread(target=collect, args=(job,))).start()
    step()
    measure(step)
    turns.put(False)
    thread.join()
    assert len(job.results) == job.count[0] == 10


def test_the_items_of_a_long_list_are_not_copied():
    samples = [torch.zeros(1) for _ in range(5001)]
    assert "1 tensor changed" in notes(measure(lambda: samples[0].add_(1)).tree())["not_restored"]


def test_inside_inference_mode():
    with torch.inference_mode():
        model, x = cnn(), torch.randn(2, 3, 16, 16)
        before = copy.deepcopy(model.state_dict())
        measure(model, x, backward=False)
        assert_close(model.state_dict(), before, rtol=0, atol=0)


def test_afterwards_torch_can_swap_any_tensor():
    model, other = mlp(), torch.ones(2)
    vars(model[0])["parent"] = model
    gc.disable()
    try:
        measure(model, X)
        torch.utils.swap_tensors(other, torch.zeros(2))
        torch.utils.swap_tensors(model[0].bias, nn.Parameter(torch.zeros(8)))
    finally:
        gc.enable()
    assert (other.sum(), model[0].bias.sum()) == (0, 0)


def test_the_mode_of_a_module_goes_back():
    model = mlp()
    measure(lambda: model.eval()(X))
    assert all(each.training for each in model.modules())
