"""A diff sees all ranks. Device events are synthetic."""

import itertools
import json
import os

import numpy as np
import pytest

from tb_modtime import ModtimeError, load
from tb_modtime.cli.main import main

from support.jobs import write_rank
from support.synced_jobs import write_synced_job
from support.synthetic import allocator
from support.trees import notes


@pytest.mark.parametrize(("new_ms", "step_change_us"), [((10, 100, 30), 50_000), ((20, 50, 30), 0)])
def test_a_module_that_doubles_on_any_one_rank_fails_its_gate(tmp_path, new_ms, step_change_us):
    base = load(write_synced_job(tmp_path / "base", [(10, 50, 30)] * 3))
    diff = base.diff(
        write_synced_job(tmp_path / "new", [new_ms] * 3), gate_module="Net", fail_above=10
    )
    data, rank = diff.to_dict(), int(step_change_us > 0)
    assert (diff.failed, data["rank"], data["step"]["change_us"]) == (True, rank, step_change_us)
    assert data["causes"][0]["self"]["change_us"] == 1000 * new_ms[rank] / 2
    assert f"rank {rank}, which of 3 did worst in the gate" in notes(diff)["compared_rank"]
    assert "one_rank" not in notes(diff)


def test_equal_jobs_pass_though_only_one_has_its_traces(tmp_path):
    for name in ("base", "new"):
        write_synced_job(tmp_path / name, [(50, 10), (10, 50)] * 2)
    assert main(["summarize", str(tmp_path)]) == 0
    for trace in tmp_path.glob("base/*.pt.trace.json"):
        trace.unlink()
    data = load(tmp_path / "base").diff(tmp_path / "new", fail_above=1).to_dict()
    assert (data["step"]["change_us"], data["causes"], data["gate"]["failed"]) == (0, [], False)


def test_the_interval_allows_for_picking_one_rank_of_many(tmp_path):
    """Rank 3 grows by 9, 10 and 11 ms, so the standard error is 1 / √3 ms."""
    base = write_synced_job(tmp_path / "base", [[20] * 5] * 3)
    new = write_synced_job(tmp_path / "new", [(20, 20, 20, ms, 20) for ms in (29, 30, 31)])
    of_job, of_rank = (
        load(base, worker=worker).diff(load(new, worker=worker)).to_dict()["modules"][0]["self"]
        for worker in (None, "rank3")
    )
    # The table of Student's t for two degrees of freedom, at 95% and at 99%.
    margins_us = [change["high_us"] - 10_000 for change in (of_rank, of_job)]
    assert margins_us == pytest.approx(np.array([4303, 9925]) / 3**0.5, rel=0.001)


def test_the_memory_gate_sees_the_rank_whose_peak_grew(tmp_path):
    for name, sizes in (("base", (9000, 4000)), ("new", (9000, 9000))):
        write_synced_job(tmp_path / name, [(50, 30)] * 2)
        for path, size in zip(sorted((tmp_path / name).iterdir()), sizes, strict=True):
            trace = json.loads(path.read_text())
            trace["traceEvents"] += allocator((30, 1, size))
            path.write_text(json.dumps(trace))
    diff = load(tmp_path / "base").diff(tmp_path / "new", fail_memory_above=10)
    assert diff.failed
    assert (diff.to_dict()["memory"]["base_bytes"], diff.to_dict()["rank"]) == (5000, 0)
    assert "peak memory is that of rank 1" in notes(diff)["compared_rank"]


@pytest.mark.parametrize(
    ("new_ms", "options"),
    [
        ([(50, 13, 30)] * 5 + [(50, 13, 85)], {"gate_module": "Net"}),
        ([(50, 10, 90)] * 2 + [(50, 14, 30)] * 4, {"gate_module": "Net", "steps": "2-5"}),
    ],
    ids=["an outlier", "other steps"],
)
def test_one_ranks_larger_change_does_not_hide_anothers_sure_one(tmp_path, new_ms, options):
    base = load(write_synced_job(tmp_path / "base", [(50, 10, 30)] * 6))
    diff = base.diff(write_synced_job(tmp_path / "new", new_ms), fail_above=10, **options)
    assert (diff.failed, diff.to_dict()["rank"]) == (True, 1)


def test_the_rank_that_changed_most_is_that_of_the_chosen_steps(tmp_path):
    base = load(write_synced_job(tmp_path / "base", [(50, 10, 30)] * 4))
    new = write_synced_job(tmp_path / "new", [(50, 10, 90)] * 2 + [(50, 14, 30)] * 2)
    assert [base.diff(new, steps=steps).to_dict()["rank"] for steps in (None, "2-3")] == [2, 1]
    assert "rank 2, which of 3 changed most" in notes(base.diff(new))["compared_rank"]


@pytest.mark.parametrize("ranks", [2, 3])
@pytest.mark.parametrize("is_newest", [False, True])
def test_a_gate_refuses_a_job_with_a_rank_that_cannot_be_read(tmp_path, ranks, is_newest):
    base, new = (write_synced_job(tmp_path / side, [[10] * ranks] * 3) for side in ("base", "new"))
    damaged = (new / "rank1_host_1.1.pt.trace.json").rename(new / "rank1_host_1.2.pt.trace.json")
    damaged.write_text("no trace")
    os.utime(damaged, (2e9, 2e9) if is_newest else (1e9, 1e9))
    with pytest.raises(ModtimeError, match=r"a gate cannot use this .*(rank1_host_1|rank 1)"):
        load(base).diff(new, fail_above=10)


@pytest.mark.parametrize("ranks", [2, 3])
def test_a_gate_refuses_a_job_that_lacks_a_rank_of_the_base(tmp_path, ranks):
    base, new = (write_synced_job(tmp_path / side, [[10] * ranks] * 3) for side in ("base", "new"))
    next(new.glob("rank1*")).unlink()
    with pytest.raises(ModtimeError, match="It lacks rank 1, which the base has"):
        load(base).diff(new, fail_above=10)
    assert not load(new).diff(base, fail_above=10).failed


def test_a_gate_refuses_an_earlier_cycle_when_a_rank_lacks_the_newest(tmp_path):
    for side, rank in itertools.product(("base", "new"), range(3)):
        write_rank(tmp_path / side, rank, ranks=3)
    for rank in range(2):
        write_rank(tmp_path / "new", rank, slow_us=2500, ranks=3, stamp=1_800_000_000_000)
    with pytest.raises(ModtimeError, match="Not all ranks have a recording like"):
        load(tmp_path / "base").diff(tmp_path / "new", fail_above=10)


def test_one_rank_is_compared_with_the_same_rank_of_a_job(tmp_path):
    job = write_synced_job(tmp_path, [(10, 50)] * 3)
    data = load(job).diff(load(job, worker="rank0")).to_dict()
    assert (data["causes"], data["modules"][0]["self"]["base_us"]) == ([], 10_000)
