"""What a step waits for, and what-ifs that are checked by making the change.

On CUDA the model's two costs overlap, so only the longer one matters. On the CPU they add up.
The shortest steps are compared, because a busy machine can only make a step longer.
"""

import time
from math import inf
from typing import NamedTuple

import pytest
import torch
from torch import nn

from tb_modtime import load

from gpu.device import DEVICE, ON_CUDA, synchronize
from gpu.planted import Planted
from gpu.recording import STEPS, record

pytestmark = pytest.mark.timed

COSTS_MS = {
    "host-bound": {"kernel": 20, "python": 60},
    "device-bound": {"kernel": 60, "python": 20},
}


class HostSleep(nn.Module):
    def __init__(self, milliseconds):
        super().__init__()
        self.seconds = milliseconds / 1000

    def forward(self, x):
        time.sleep(self.seconds)
        return x


class Overlapped(nn.Module):
    def __init__(self, kernel, python):
        super().__init__()
        self.kernel, self.python = Planted(kernel), HostSleep(python)

    def forward(self, x):
        return self.python(self.kernel(x))


def inference(costs_ms):
    model, inputs = Overlapped(**costs_ms), torch.ones(4, device=DEVICE)
    return lambda: model(inputs)


def unrecorded_step_us(costs_ms):
    step, laps_us = inference(costs_ms), []
    for _ in range(STEPS):
        start = time.perf_counter()
        step()
        synchronize()
        laps_us.append((time.perf_counter() - start) * 1e6)
    return min(laps_us)


class Case(NamedTuple):
    costs_ms: dict
    folder: object


@pytest.fixture(scope="module", params=COSTS_MS)
def case(request, tmp_path_factory):
    costs_ms = COSTS_MS[request.param]
    return Case(costs_ms, record(tmp_path_factory.mktemp(request.param), inference(costs_ms)))


def test_the_verdict_names_the_longer_cost(case):
    longer = max(case.costs_ms, key=case.costs_ms.get)
    verdict = load(case.folder).tree().to_dict()["verdict"]
    cause = "compute" if ON_CUDA and longer == "kernel" else "host"
    assert (verdict["cause"], verdict["module"]) == (cause, f"Overlapped.{longer}")


@pytest.mark.parametrize("factor", [2, inf])
@pytest.mark.parametrize("layer", ["kernel", "python"])
def test_a_what_if_predicts_the_changed_step(case, layer, factor):
    profile = load(case.folder)
    predicted_us = min(
        profile.whatif({f"Overlapped.{layer}": factor}, steps=[step]).to_dict()["step"]["new_us"]
        for step in profile.steps
    )
    real_us = unrecorded_step_us({**case.costs_ms, layer: case.costs_ms[layer] / factor})
    # The smallest gain is 10 ms, so a what-if that changed nothing would fail.
    assert predicted_us == pytest.approx(real_us, abs=3000 if ON_CUDA else 7000)
