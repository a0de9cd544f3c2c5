"""Where the work for each rank is done, and what is kept of it. Device events are synthetic."""

import json
import os

import pytest

from tb_modtime import load
from tb_modtime.cli.main import main
from tb_modtime.store.opening import ranks, wanted_job

from support.synced_jobs import write_synced_job
from support.trees import notes

UNEVEN = [(30, 50)] * 3


@pytest.fixture
def graphs_made(monkeypatch, tmp_path):
    """The ranks of those that this process makes."""
    made, make = [], ranks.rank_graph

    def counted(events):
        made.append(events.summary.environment.rank)
        return make(events)

    monkeypatch.setattr(ranks, "rank_graph", counted)
    monkeypatch.setenv("MODTIME_CACHE_DIR", str(tmp_path / "cache"))
    return made


def gain_us(folder, target="device"):
    return load(folder).whatif({target: 2}).to_dict()["gain_us"]


def test_a_graph_is_made_again_only_if_its_trace_or_its_entry_has_changed(tmp_path, graphs_made):
    job = write_synced_job(tmp_path / "job", UNEVEN)
    assert [gain_us(job), gain_us(job), graphs_made] == [25_000, 25_000, [0, 1]]
    os.utime(next(job.glob("rank1*")), (1e9, 1e9))
    assert [gain_us(job), graphs_made] == [25_000, [0, 1, 1]]
    for entry in (tmp_path / "cache").iterdir():
        content = bytearray(entry.read_bytes())
        content[len(content) // 2] ^= 1
        entry.write_bytes(content)
    assert [gain_us(job), graphs_made] == [25_000, [0, 1, 1, 0, 1]]


@pytest.mark.slow
def test_the_ranks_of_a_large_job_are_read_in_workers(tmp_path, graphs_made, monkeypatch):
    monkeypatch.setattr(wanted_job, "QUICK_BYTES", 0)
    job = write_synced_job(tmp_path / "job", [(30, 50, 20, 10, 40)] * 2, ranks=6)
    (job / "rank5_host_1.1.pt.trace.json").write_text("{}")
    assert gain_us(job, "work") == pytest.approx(25_000, abs=30)
    assert (
        "rank5_host_1.1.pt.trace.json: not a profiler"
        in notes(load(job).tree())["unreadable_ranks"]
    )
    assert graphs_made == []


@pytest.mark.slow
def test_the_ranks_are_read_on_a_dask_cluster(tmp_path, graphs_made, capsys):
    from distributed import LocalCluster

    job = write_synced_job(tmp_path / "job", UNEVEN)
    options = {"n_workers": 1, "threads_per_worker": 1, "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(host="127.0.0.1", scheduler_port=0, **options) as cluster:
        arguments = [
            "--faster",
            "work=2",
            "--format=json",
            "--scheduler",
            cluster.scheduler_address,
        ]
        assert main(["whatif", str(job), *arguments]) == 0
    assert json.loads(capsys.readouterr().out)["gain_us"] == pytest.approx(25_000, abs=30)
    assert graphs_made == []


def test_a_job_over_the_limit_is_answered_from_its_summaries(tmp_path, graphs_made, monkeypatch):
    monkeypatch.setenv("MODTIME_MAX_JOB_MB", "0")
    table = load(write_synced_job(tmp_path / "job", UNEVEN)).whatif("device=2")
    assert (table.to_dict()["is_bound"], graphs_made) == (True, [])
    assert "set MODTIME_MAX_JOB_MB to raise it" in notes(table)["not_joined"]


@pytest.mark.parametrize("kept", [0, 0.7])
def test_an_intact_summary_stands_in_for_a_damaged_trace(tmp_path, kept):
    assert main(["summarize", str(write_synced_job(tmp_path, UNEVEN))]) == 0
    trace = next(tmp_path.glob("rank0*.pt.trace.json"))
    os.truncate(trace, int(kept * trace.stat().st_size))
    data = load(tmp_path).ranks().to_dict()
    assert (data["steps"], data["imbalance_us"]) == ([0, 1, 2], 10_000)
    assert data["is_imbalance_a_bound"]
