"""What `measure` does itself takes no time in the profile, and no memory from the job."""

import subprocess
import sys
from pathlib import Path

import pytest
import torch
from torch import nn

from tb_modtime import measure
from tb_modtime.record.automatic.snapshot.store import Store
from tb_modtime.record.automatic.work import Work

from support.made_up_time import spend
from support.recording import mlp
from support.synthetic import drawn
from support.trees import figures, notes
from support.warm_python import succeed

SCRIPTS = Path(__file__).with_name("scripts")
X = torch.ones(3, 4)


def calls(profile):
    return {name: row[0] for name, row in figures(profile.ops()).items()}


def test_a_step_with_its_optimizer_among_the_inputs_has_the_operators_of_a_real_one():
    model = mlp()
    optimizer = torch.optim.Adam(model.parameters())

    def step(model, optimizer, x):
        optimizer.zero_grad()
        model(x.mul_(2)).sum().backward()
        optimizer.step()

    ours = calls(measure(step, (model, optimizer, X)))
    step(model, optimizer, X.clone())
    inputs = [X.clone() for _ in range(3)]
    with torch.profiler.profile() as profiler:
        for x in inputs:
            step(model, optimizer, x)
    theirs = {row.key: row.count for row in profiler.key_averages() if "aten::" in row.key}
    assert {name: count for name, count in ours.items() if "aten::" in name} == theirs


@pytest.mark.usefixtures("made_up_time")
@pytest.mark.parametrize("with_stack", [False, True])
def test_slow_work_between_the_steps_is_in_no_figure(monkeypatch, with_stack):
    prepare = Work.prepare
    monkeypatch.setattr(Work, "prepare", lambda work: (prepare(work), spend(500)))
    profile = measure(mlp(), X, warmup=1, steps=2, with_stack=with_stack)
    total, overview = profile.tree().to_dict()["total"], profile.overview().to_dict()
    assert total["host_us"] == total["critical_us"] == pytest.approx(total["wall_us"])
    assert max(total["wall_us"], overview["recording_cost"]["unrecorded_us"]) < 500_000


def test_a_copy_between_the_steps_is_no_device_time(tmp_path):
    """The device's events are synthetic."""
    table = {"format_version": 1, "modules": [], "labels": {}, "found_steps": {"have_gaps": True}}
    drawing = """
        0..100 ProfilerStep#0
          10..20 launch 30@25 gemm
        110..150 aten::copy_
          120..130 launch 7@135 Memcpy HtoD
        200..300 ProfilerStep#1
          210..220 launch 30@225 gemm
    """
    total = drawn(tmp_path, drawing, modtime=table).tree().to_dict()["total"]
    assert (total["device_us"], total["host_us"], total["critical_us"]) == (60, 200, 200)


def test_each_step_under_autocast_casts_the_weights():
    model = mlp()
    with torch.autocast("cpu"):
        model(X)
        profile = measure(model, X)
    # Two weights and two biases, in each of three steps
    assert calls(profile)["autograd::engine::evaluate_function: ToCopyBackward0"] == 12
    assert "unlinked_backward" not in notes(profile.tree())


def test_a_skipped_update_is_mentioned():
    model, scaler = mlp(), torch.amp.GradScaler("cpu")
    optimizer = torch.optim.SGD(model.parameters(), lr=0.1)

    def step():
        scaler.scale(model(X).sum() * torch.inf).backward()
        scaler.step(optimizer)
        scaler.update()

    assert "did not run in 3 steps" in notes(measure(step).tree())["skipped_update"]


class TwoOutputs(nn.Linear):
    def forward(self, x):
        return super().forward(x.relu_()), super().forward(x).tanh()


@pytest.mark.parametrize("x", [X, nn.Linear(4, 4)(X)], ids=["plain", "from a graph"])
def test_no_backward_node_of_ours_is_called_unlinked(x):
    profile = measure(TwoOutputs(4, 2), x)
    assert "unlinked_backward" not in notes(profile.tree())
    assert not [name for name in calls(profile) if "Modtime" in name or "ones_like" in name]


def test_the_views_of_a_corpus_are_saved_as_one(monkeypatch):
    sizes, keep = [], Store.keep
    monkeypatch.setattr(Store, "keep", lambda *given: sizes.append(len(given[1])) or keep(*given))
    corpus = torch.ones(3, 400_000)
    batches = corpus.split(4, dim=1)[:200]
    measure(lambda: batches[0].sum())
    assert sum(size for size in sizes if size > 500_000) <= corpus.nbytes


@pytest.mark.slow
def test_a_job_that_fits_still_fits():
    """One more copy of its inputs, its gradients or its weights would be 128 MB."""
    assert float(subprocess.check_output([sys.executable, SCRIPTS / "peak_memory.py"])) < 64


@pytest.mark.slow
def test_ddps_buckets_and_fsdps_shards(tmp_path):
    assert succeed(SCRIPTS / "two_ranks.py", tmp_path).split() == ["same"] * 8
