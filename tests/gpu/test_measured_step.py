"""`measure` in the midst of a job on the device."""

import copy

import pytest
import torch
from torch import nn
from torch.testing import assert_close

from tb_modtime import measure

from gpu.device import DEVICE, ON_CUDA
from support.trees import notes

pytestmark = pytest.mark.slow


def job():
    model = nn.Sequential(nn.Dropout(inplace=True), nn.Linear(1024, 1024)).to(DEVICE)
    optimizer = torch.optim.Adam(model.parameters())

    def step(inputs):
        optimizer.zero_grad()
        model(inputs).square().mean().backward()
        optimizer.step()

    inputs = torch.randn(1024, 1024, device=DEVICE)
    for _ in range(2):
        step(inputs)
    return model, optimizer, step, inputs


def test_the_job_is_left_as_it_was_and_no_reset_is_in_the_profile():
    model, optimizer, step, inputs = job()

    def state():
        random = (torch.cuda if ON_CUDA else torch).get_rng_state()
        gradients = [each.grad for each in model.parameters()]
        return inputs, model.state_dict(), gradients, optimizer.state_dict()["state"], random

    before = copy.deepcopy(state())
    kernels = measure(step, inputs).calls(kinds="all", limit=0).to_dict()["calls"]
    assert_close(state(), before, rtol=0, atol=0)
    assert not [call["name"] for call in kernels if "HtoD" in call["name"]]


@pytest.mark.cuda
def test_it_takes_no_device_memory():
    """Any copy of the inputs, the weights or their gradients would be 4 MB."""
    _, _, step, inputs = job()
    torch.cuda.reset_peak_memory_stats()
    step(inputs)
    own_peak = torch.cuda.max_memory_allocated()
    measure(step, inputs)
    assert torch.cuda.max_memory_allocated() < own_peak + (2 << 20)


@pytest.mark.cuda
def test_a_replay_is_undone_as_far_as_its_tensors_are_named():
    counter, graph = torch.zeros(1, device=DEVICE), torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        counter += 1
    assert "graph_not_restored" in notes(measure(lambda _: graph.replay(), counter).tree())
    assert counter.item() == 0
