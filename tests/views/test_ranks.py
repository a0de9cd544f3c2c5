"""Ranks side by side."""

import gzip
import json

import pytest

from tb_modtime import ModtimeError, load
from tb_modtime.cli.main import main

from support.files import TESTS
from support.jobs import write_job, write_rank
from support.synthetic import events_of, write_trace
from support.text import unwrapped
from support.trees import notes
from support.warm_python import succeed

DDP_JOB = """
import os, sys, torch
from torch import distributed, nn, profiler
from tb_modtime import modtime_handler
from support.planted_costs import Sleep

def train(rank, folder):
    torch.set_num_threads(1)
    os.environ["GLOO_SOCKET_IFNAME"] = "lo0" if sys.platform == "darwin" else "lo"
    distributed.init_process_group("gloo", f"file://{folder}/store", rank=rank, world_size=2)
    for run, extra_ms in (("late", 240), ("even", 0)):
        layers = nn.Linear(4, 8), Sleep(120, 120), Sleep(1 + extra_ms * rank, 1), nn.Linear(8, 2)
        model = nn.parallel.DistributedDataParallel(nn.Sequential(*layers))
        steps = profiler.schedule(wait=1, warmup=1, active=4, repeat=1)
        handler = modtime_handler(f"{folder}/{run}")
        with profiler.profile(schedule=steps, on_trace_ready=handler, record_shapes=True) as prof:
            for _ in range(6):
                model(torch.randn(3, 4)).sum().backward()
                prof.step()
    distributed.barrier()
    os._exit(0)

if __name__ == "__main__":
    torch.multiprocessing.start_processes(train, (sys.argv[1],), 2, start_method="fork")
"""


@pytest.mark.timed
def test_a_real_job_names_its_straggler_without_the_traces(tmp_path, capsys):
    succeed("-c", DDP_JOB, tmp_path, cwd=TESTS)
    for trace in tmp_path.glob("*/*.pt.trace.json"):
        trace.unlink()
    assert main(["ranks", str(tmp_path / "late"), "--format=json"]) == 0
    data = json.loads(capsys.readouterr().out)
    assert (data["straggler"]["rank"], data["straggler"]["module"]) == (1, "Sequential.2")
    assert data["ranks"][0]["waiting_us"] == pytest.approx(4 * 240_000, rel=0.25)
    assert data["heat_map"][0]["module"] == "Sequential.2"
    (reduction,) = data["collectives"]
    assert (reduction["kind"], reduction["bytes"], reduction["calls"]) == (
        "all_reduce",
        4 * (40 + 18),
        4,
    )
    even = load(tmp_path / "even").ranks()
    assert even.to_dict()["straggler"] is None
    assert "No straggler" in str(even)


def test_the_rank_that_waits_least_is_the_straggler(tmp_path):
    table = load(write_job(tmp_path)).ranks()
    data = table.to_dict()
    assert data["straggler"] == {
        "rank": 2,
        "module": "Net.b",
        "outside": None,
        "late_us": 9000,
        "excess_us": 9000,
        "place": {"row": "Net.b", "part": [], "phase": None, "clock": "device"},
    }
    fields = ("compute_us", "communication_us", "overlap_us", "waiting_us")
    assert [[row[field] / 3 for field in fields] for row in data["ranks"][1:3]] == [
        [2000, 3600, 100, 3000],
        [5000, 600, 100, 0],
    ]
    assert data["collectives"] == [
        {
            "kind": "all_reduce",
            "bytes": None,
            "calls": 3,
            "mean_us": 2850,
            "min_us": 600,
            "max_us": 3600,
            "transfer_us": 600,
            "bus_gbps": None,
        }
    ]
    assert data["heat_map"][0] == {
        "module": "Net.b",
        "median_us": 3000,
        "self_us": [3000, 3000, 12_000, 3000],
        "key": "Net.b",
    }
    assert data["imbalance_us"] == 3000 - 3000 / 4
    assert "Rank 2 holds the others up. It spends 3.00 ms more in Net.b." in unwrapped(str(table))
    narrowed = load(tmp_path).ranks(steps=2, module="Net.a").to_dict()
    assert (narrowed["steps"], [row["module"] for row in narrowed["heat_map"]]) == ([2], ["Net.a"])


def test_a_cause_outside_the_modules_and_a_delay_too_small_to_matter(tmp_path):
    data = load(write_job(tmp_path / "a", cause="Optimizer.step#SGD.step")).ranks().to_dict()
    assert (data["straggler"]["module"], data["straggler"]["outside"]) == (None, "optimizer")
    assert load(write_job(tmp_path / "b", by_us=100)).ranks().to_dict()["straggler"] is None


def test_missing_unreadable_and_uneven_ranks_are_reported(tmp_path):
    write_job(tmp_path, ranks=6)
    write_rank(tmp_path, 0, stamp=1_700_000_009_000, ranks=6)
    write_rank(tmp_path, 1, wait_us=3000, steps=(2, 3, 4), ranks=6)
    (tmp_path / "rank3_host_1.1700000000000.pt.trace.json").write_text("{}")
    table = load(tmp_path, worker="rank0_host_1").ranks()
    assert (table.to_dict()["straggler"]["rank"], table.to_dict()["steps"]) == (2, [2, 3])
    assert table.to_dict()["missing_ranks"] == [3, 4, 5]
    assert notes(table).keys() == {
        "as_recorded",
        "incomplete_newest",
        "uneven_cycles",
        "unreadable_ranks",
        "uneven_steps",
        "missing_ranks",
    }
    assert (
        "rank3_host_1.1700000000000.pt.trace.json: not a profiler trace"
        in notes(table)["unreadable_ranks"]
    )
    alone = load(tmp_path, cycle=2).ranks().to_dict()
    assert [(row["rank"], row["waiting_us"]) for row in alone["ranks"]] == [(0, None)]
    with pytest.raises(ModtimeError, match="there is no step 9"):
        load(tmp_path, worker="rank0_host_1").ranks(steps=9)


def test_a_job_run_twice_into_one_folder_and_one_folder_per_rank(tmp_path):
    write_job(tmp_path / "twice", late=1, stamp=1_700_000_000_000, pid=1)
    write_job(tmp_path / "twice", late=3, stamp=1_800_000_000_000, pid=2)
    assert load(tmp_path / "twice").ranks().to_dict()["straggler"]["rank"] == 3
    older = next((tmp_path / "twice").glob("rank0_host_1*"))
    assert load(older).ranks().to_dict()["straggler"]["rank"] == 1
    assert (
        load(tmp_path / "twice", worker="rank0_host_1").ranks().to_dict()["straggler"]["rank"] == 1
    )
    next((tmp_path / "twice").glob("rank2_host_2*")).unlink()
    assert load(tmp_path / "twice").ranks().to_dict()["missing_ranks"] == [2]
    for rank in range(4):
        write_rank(tmp_path / f"apart/rank{rank}", rank, *((0, 3000) if rank else (3000, 0)))
    assert load(tmp_path / "apart").ranks().to_dict()["straggler"]["rank"] == 0


def test_a_rank_without_collectives_is_not_the_straggler(tmp_path):
    first = min(write_job(tmp_path).glob("rank0*"))
    first.write_text(first.read_text().replace("ncclKernel_AllReduce", "gemm"))
    data = load(tmp_path).ranks().to_dict()
    assert (data["straggler"]["rank"], data["ranks"][0]["waiting_us"]) == (2, None)


def test_a_lost_first_cycle_does_not_shift_the_rest(tmp_path):
    write_job(tmp_path, by_us=0)
    write_job(tmp_path, stamp=1_700_000_009_000, steps=(6, 7, 8))
    min(tmp_path.glob("rank2*")).unlink()
    data = load(tmp_path).ranks().to_dict()
    assert (data["steps"], data["straggler"]["rank"]) == ([6, 7, 8], 2)


@pytest.mark.parametrize("run", ["dlrm-8-ranks", "ddp-nccl", "diff-control", "diff-test"])
def test_communication_is_the_sum_of_the_nccl_kernels(public_traces, run):
    expected = {}
    for path in (public_traces / run).iterdir():
        trace = json.loads(gzip.decompress(path.read_bytes()))
        kernels = [event for event in trace["traceEvents"] if event.get("cat") == "kernel"]
        expected[trace["distributedInfo"]["rank"]] = sum(
            kernel["dur"] for kernel in kernels if "nccl" in kernel["name"]
        )
    data = load(public_traces / run).ranks().to_dict()
    assert {row["rank"]: row["communication_us"] for row in data["ranks"]} == pytest.approx(
        expected
    )
    if run == "ddp-nccl":  # DDP reduces each of a ResNet-50's 25,557,032 floats once per step
        reduced = [
            row["bytes"] * row["calls"]
            for row in data["collectives"]
            if row["kind"] == "all_reduce"
        ]
        assert sum(reduced) == 3 * 4 * 25_557_032


def test_collectives_from_before_the_recording_are_named_and_not_called_concurrent(public_traces):
    profile = load(public_traces / "resnet-checkpoint-ddp")  # all its NCCL kernels share a stream
    assert "concurrent_collectives" not in notes(profile.ranks())
    assert (
        "communicated in steps 15-16. Choose the other"
        in notes(profile.ranks())["unmatched_launches"]
    )
    assert "unmatched_launches" not in notes(profile.ranks(steps=17))
    assert (
        "From step 17 on, every device event has its launch"
        in notes(profile.tree())["unmatched_launches"]
    )


def test_a_ranks_step_leaves_out_the_wait_for_earlier_work(tmp_path):
    """Both ranks begin with 9 ms of it. Then rank 1 computes for 0.6 ms more, in a step of 2 ms."""
    for rank, compute_us in enumerate((1000, 1600)):
        drawing = f"""
            0..100 ProfilerStep#1
            0..9000 kernel earlier
            10..20 module Net
            11..12 launch {compute_us}@9000
            21..22 launch {2000 - compute_us}@{9000 + compute_us} ncclKernel_AllReduce
        """
        place = {"rank": rank, "world_size": 2}
        path = tmp_path / f"rank{rank}.pt.trace.json"
        write_trace(path, events_of(drawing), distributedInfo=place)
    table = load(tmp_path).ranks()
    data = table.to_dict()
    assert [(row["step_us"], row["elapsed_us"]) for row in data["ranks"]] == [(2000, 11_000)] * 2
    assert "would save 300 µs of the step's 2.00 ms (15.0%)" in data["verdict"]
    assert "11.0 ms" not in str(table)
    assert notes(table)["unmatched_launches"].endswith("communicated in step 1.")
