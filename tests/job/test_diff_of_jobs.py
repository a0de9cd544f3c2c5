"""A diff sees all ranks. Device events are synthetic."""

import json

import numpy as np
import pytest

from tb_modtime import load
from tb_modtime.cli.main import main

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
    assert f"rank {rank}, which changed most of 3" in notes(diff)["compared_rank"]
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
