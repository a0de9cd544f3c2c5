"""Predicted peaks, against the allocator's own count after really making each change."""

import gc

import pytest
import torch
from torch import nn

from tb_modtime import load

from gpu.device import DEVICE, ON_CUDA
from gpu.recording import record
from support.memory_models import ClassicUNet, Job, squared, training_step

pytestmark = pytest.mark.slow

# On a GPU the tensors must be large beside cuBLAS's workspaces and the allocator's rounding.
WIDTH, TOKENS, PIXELS = (512, 512, 256) if ON_CUDA else (16, 48, 16)


def encoder():
    layer = nn.TransformerEncoderLayer(WIDTH, 4, 4 * WIDTH, batch_first=True)
    return nn.TransformerEncoder(layer, 4, enable_nested_tensor=False)


JOBS = {
    "encoder": Job(encoder, lambda batch: [torch.randn(batch, TOKENS, WIDTH)], squared, "layers"),
    "unet": Job(
        ClassicUNet, lambda batch: [torch.randn(batch, 3, PIXELS, PIXELS)], squared, "[du]*"
    ),
}


@pytest.mark.parametrize(
    ("name", "how"),
    [
        ("encoder", {}),
        pytest.param("encoder", {"autocast": True, "passes": 2}, marks=pytest.mark.cuda),
        pytest.param("unet", {}, marks=pytest.mark.cuda),
    ],
)
def test_predictions_equal_the_real_peak(tmp_path_factory, name, how):
    def step_of(batch, code=None):
        return training_step(JOBS[name], batch, code=code, device=DEVICE, **how)

    def recorded(step):
        return load(record(tmp_path_factory.mktemp("peak"), step, [step], profile_memory=True))

    def real_peak(step):
        if not ON_CUDA:
            return recorded(step).memory().to_dict()["peak"]["allocated_bytes"]
        step()
        torch.cuda.reset_peak_memory_stats()
        step()
        return torch.cuda.max_memory_allocated()

    gc.collect()
    base = recorded(step_of(8))
    for question, tolerance in (({"checkpoint": JOBS[name].blocks}, 0.02), ({"batch": 3}, 0.05)):
        answer = base.whatif(**question).to_dict()
        real = real_peak(step_of(8 * question.get("batch", 1), answer["code"]))
        assert answer["memory"]["new_bytes"] == pytest.approx(real, rel=tolerance)
    peak = base.whatif(fit=1).to_dict()
    limit = (peak["memory"]["base_bytes"] + peak["memory"]["new_bytes"]) // 2
    plan = base.whatif(fit=limit + peak["fit"]["gap_bytes"]).to_dict()
    assert real_peak(step_of(8, plan["code"])) <= limit
