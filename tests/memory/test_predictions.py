"""Predicted peaks, against really pasting the lines or changing the batch."""

import pytest
import torch
from torch import nn

from support.memory_models import JOBS, Job, squared, training_step
from support.peaks import peak_of, with_memory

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
