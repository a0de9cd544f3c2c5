"""Predicted peaks, against really pasting the lines or changing the batch."""

import re

import pytest
import torch
from torch import nn
from torch.nn.utils import parametrizations

from support.memory_models import JOBS, Job, llama, predict_tokens, squared, tokens, training_step
from support.peaks import peak_of, with_memory
from support.recording import Net
from support.text import unwrapped

pytestmark = pytest.mark.slow

MIXED = {"autocast": True, "passes": 2}


@pytest.mark.parametrize(
    ("name", "how"),
    [
        ("llama with a cache", {}),
        ("lora", {"autocast": True}),
        ("gpt2", {"passes": 2}),
        ("vit", MIXED),
        ("resnet", {}),
        ("unet", {}),
        ("classic unet", {}),
        ("encoder", MIXED),
    ],
)
def test_checkpointing_and_another_batch(tmp_path, name, how):
    def recorded(batch, code=None):
        return with_memory(tmp_path, training_step(JOBS[name], batch, code=code, **how), 1)

    base = recorded(2)
    checkpointed = base.whatif(checkpoint=JOBS[name].blocks).to_dict()
    memory = checkpointed["memory"]
    assert memory["base_bytes"] == peak_of(base)
    assert memory["new_bytes"] < 0.95 * memory["base_bytes"]
    assert memory["new_bytes"] == pytest.approx(
        peak_of(recorded(2, checkpointed["code"])), rel=0.02
    )
    assert sum(memory["new_budget"].values()) == memory["new_bytes"]
    tripled = base.whatif(batch=3).to_dict()["memory"]["new_bytes"]
    assert tripled == pytest.approx(peak_of(recorded(6)), rel=0.02)


def test_a_plan_for_a_larger_batch_fits_and_so_does_the_largest_batch(tmp_path):
    def recorded(batch, code=None):
        return with_memory(tmp_path, training_step(JOBS["llama"], batch, code=code), 1)

    base = recorded(2)
    limit = int(0.7 * base.whatif(batch=4).to_dict()["memory"]["new_bytes"])
    plan = base.whatif(batch=4, fit=limit).to_dict()
    assert 0 < len(plan["checkpoint"]) < 3
    real = peak_of(recorded(8, plan["code"]))
    assert real <= limit
    assert plan["memory"]["new_bytes"] == pytest.approx(real, rel=0.02)
    for way, code in (("largest_without", None), ("largest_with", plan["code"])):
        batch = plan["fit"][way]["batch_size"]
        assert peak_of(recorded(batch, code)) <= limit < peak_of(recorded(batch + 1, code))


def test_the_last_block_saves_nothing_and_a_data_set_does_not_grow(tmp_path):
    def build():
        blocks = (
            nn.Sequential(nn.Linear(64, 512), nn.Tanh(), nn.Linear(512, 64)) for _ in range(3)
        )
        return nn.Sequential(*blocks)

    data_set = torch.ones(5000, 64)
    job = Job(build, lambda batch: [torch.ones(batch, 64)], squared, "")
    base, doubled = (with_memory(tmp_path, training_step(job, batch)) for batch in (300, 600))
    retained = base.memory(module="2").to_dict()["total"]["retained_bytes"]
    assert retained >= 300 * 512 * 4
    assert base.whatif(checkpoint="2").to_dict()["memory"]["new_bytes"] >= peak_of(base)
    assert base.whatif(batch=2).to_dict()["memory"]["new_bytes"] == pytest.approx(
        peak_of(doubled), abs=data_set.nbytes / 100
    )


def features(*shape):
    return lambda batch: [torch.randn(batch, *shape)]


@pytest.mark.parametrize(
    ("layer", "shape"),
    [
        (lambda: nn.Conv2d(256, 256, 3, padding=1), (256, 2, 2)),
        (lambda: parametrizations.weight_norm(nn.Linear(256, 256)), (24, 256)),
        (lambda: parametrizations.spectral_norm(nn.Linear(256, 256)), (24, 256)),
    ],
)
def test_what_is_made_from_weights_does_not_grow(tmp_path, layer, shape):
    job = Job(lambda: nn.Sequential(layer(), nn.GELU(), layer()), features(*shape), squared, "")
    small, large = (with_memory(tmp_path, training_step(job, batch), 1) for batch in (4, 32))
    for base, factor, real in ((small, 8, large), (large, 1 / 8, small)):
        predicted = base.whatif(batch=factor).to_dict()["memory"]["new_bytes"]
        assert predicted == pytest.approx(peak_of(real), rel=0.02)


def test_where_a_tensor_may_come_from_a_weight_both_peaks_are_given(tmp_path):
    class Masked(nn.Linear):
        def forward(self, given):
            return nn.functional.linear(given, self.weight * (self.weight > 0))

    def recorded(layer, batch):
        job = Job(
            lambda: nn.Sequential(*(layer(256, 256) for _ in range(4))),
            features(24, 256),
            squared,
            "",
        )
        return with_memory(tmp_path, training_step(job, batch), 1)

    assert "weight's size" not in unwrapped(recorded(nn.Linear, 4).whatif(batch=16))
    said = unwrapped(recorded(Masked, 4).whatif(batch=16))
    other_mib = float(re.search(r"the peak at 16× the batch is (\S+) MiB", said)[1])
    assert other_mib * 2**20 == pytest.approx(peak_of(recorded(Masked, 64)), rel=0.1)


def test_a_length_is_not_called_the_batch(tmp_path):
    job = Job(
        lambda: nn.GRU(8, 8),
        lambda batch: [torch.ones(35, batch, 8)],
        lambda m, x: m(x)[0].sum(),
        "",
    )
    fit = with_memory(tmp_path, training_step(job, 4), 1).whatif(fit="1MiB")
    assert fit.to_dict()["fit"]["largest_without"]["batch_size"] is None
    assert "× the recorded batch without checkpointing" in unwrapped(fit)


def test_the_lines_turn_off_the_cache_of_a_model_inside_another(tmp_path):
    def build():
        return Net(lambda net, given: predict_tokens(net.inner, given), inner=llama())

    job = Job(build, tokens, lambda model, given: model(given), "")
    answer = with_memory(tmp_path, training_step(job), 1).whatif(checkpoint="layers.*").to_dict()
    real = peak_of(with_memory(tmp_path, training_step(job, code=answer["code"]), 1))
    assert answer["memory"]["new_bytes"] == pytest.approx(real, rel=0.02)
