"""Pipelines, process groups and unsure verdicts. Device events are synthetic."""

import json
import sys

import pytest

from tb_modtime import load
from tb_modtime.cli.main import main

from support.files import TESTS
from support.jobs import write_job, write_rank
from support.synthetic import drawn, events_of, write_trace
from support.trees import notes
from support.warm_python import succeed

STAGES, MICROBATCHES, STAGE_US = 4, 5, 1000


def write_pipeline(folder, slow=None):
    """Each stage receives, computes and sends on. A receive lasts until its data has come."""
    costs = [STAGE_US * (2 if stage == slow else 1) for stage in range(STAGES)]
    step_us = sum(costs) + (MICROBATCHES - 1) * max(costs)
    arrivals = [0] * MICROBATCHES
    for stage, cost in enumerate(costs):
        work, now = [], 0
        for index, arrival in enumerate(arrivals):
            if arrival > now:
                work.append((now, arrival - now, "c10d::recv_", "ncclDevKernel_SendRecv"))
            now = max(now, arrival) + cost
            work.append((now - cost, cost, "module Stage", "gemm"))
            if stage < STAGES - 1:
                work.append((now - 10, 10, "c10d::send", "ncclDevKernel_SendRecv"))
            arrivals[index] = now
        lines = []
        for step in range(2):
            lines.append(f"{step * step_us}..{(step + 1) * step_us} ProfilerStep#{step}")
            for start, length, call, kernel in work:
                at = step * step_us + start
                lines += [f"~{7 if kernel == 'gemm' else 8}", f"{at}..{at + 2} {call}"]
                lines.append(f"{at}..{at + 1} launch {length}@{at} {kernel}")
        rank = {"rank": stage, "world_size": STAGES}
        path = folder / f"rank{stage}.pt.trace.json"
        write_trace(path, events_of("\n".join(lines)), distributedInfo=rank)
    return folder


@pytest.mark.parametrize("slow", range(STAGES))
def test_a_slow_stage_is_named_wherever_it_is(tmp_path, slow):
    data = load(write_pipeline(tmp_path, slow)).ranks().to_dict()
    straggler = data["straggler"]
    assert (straggler["rank"], straggler["module"], data["doubts"]) == (slow, "Stage", [])
    assert straggler["late_us"] == 2 * MICROBATCHES * STAGE_US


def write_stages(folder, layers, idle_us=(0, 0)):
    """Each of two stages runs its layers for 1 ms each, idles, and then waits for the other."""
    step_us = max(1000 * count + idle for count, idle in zip(layers, idle_us, strict=True)) + 100
    for stage, (count, idle) in enumerate(zip(layers, idle_us, strict=True)):
        lines = []
        for at in (0, step_us):
            lines.append(f"{at}..{at + step_us} ProfilerStep#{at // step_us}")
            for layer in range(count):
                start = at + idle + 1000 * layer
                lines.append(f"{start}..{start + 1000 - stage} module Stage.{layer}")
            done = at + idle + 1000 * count
            lines += [f"{done}..{done + 10} c10d::recv_", f"{done + 5}..{at + step_us} gloo:recv"]
        rank = {"rank": stage, "world_size": 2}
        path = folder / f"rank{stage}.pt.trace.json"
        write_trace(path, events_of("\n".join(lines)), distributedInfo=rank)
    return folder


def test_a_stage_with_more_layers_computes_longer_and_shows_them_first(tmp_path):
    data = load(write_stages(tmp_path, layers=(6, 2))).ranks().to_dict()
    assert (data["straggler"]["rank"], data["straggler"]["module"]) == (0, None)
    assert "It computes for 4.00 ms longer than they do, but in no single" in data["verdict"]
    assert [row["module"] for row in data["heat_map"][:4]] == [f"Stage.{at}" for at in range(2, 6)]
    assert data["heat_map"][0]["self_us"] == [2000, None]


def test_a_stage_that_is_late_without_computing_is_not_said_to_compute(tmp_path):
    verdict = load(write_stages(tmp_path, (2, 2), idle_us=(4000, 0))).ranks().to_dict()["verdict"]
    assert "Rank 0 holds" in verdict
    assert "computes" not in verdict


def test_equal_stages_have_the_textbook_bubble_also_in_their_summaries(tmp_path):
    assert main(["summarize", str(write_pipeline(tmp_path))]) == 0
    for trace in tmp_path.glob("*.pt.trace.json"):
        trace.unlink()
    table = load(tmp_path).ranks()
    data, bubble_us = table.to_dict(), 2 * (STAGES - 1) * STAGE_US
    assert (data["straggler"], data["bubble_us"]) == (None, bubble_us)
    assert [row["bubble_us"] for row in data["ranks"]] == [bubble_us] * STAGES
    assert "3.00 ms per step on the average stage, 37.5% of the step" in data["verdict"]
    assert "Bubble" in str(table)


def test_gloo_waits_for_a_transfer_from_the_last_event_until_it_ends(tmp_path):
    profile = drawn(
        tmp_path,
        """
        0..1000 ProfilerStep#1
        0..10 c10d::recv_
        5..300 gloo:recv
        300..500 module Stage
        500..510 c10d::send
        505..1000 gloo:send
        510..900 module Stage
        """,
    )
    critical = profile.overview().to_dict()["critical"]
    assert (critical["communication_us"], critical["host_us"]) == (290 + 100, 610)
    (row,) = profile.ranks().to_dict()["ranks"]
    assert (row["communication_us"], row["bubble_us"], row["compute_us"]) == (390, 390, 590)


def test_a_receive_of_nccl_is_communication_on_the_critical_path(tmp_path):
    """As on a real GPU, the host runs ahead, and the stage's stream waits for the receive."""
    profile = drawn(
        tmp_path,
        """
        0..50 ProfilerStep#1
        ~8
        0..10 c10d::recv_
        1..2 launch 3000@5 ncclDevKernel_SendRecv
        ~7
        10..20 module Stage
        11..12 launch 1000@3005 gemm
        """,
    )
    critical = profile.overview().to_dict()["critical"]
    assert (critical["communication_us"], critical["compute_us"]) == (3000, 1000)


def test_collectives_are_matched_within_their_group(tmp_path):
    """Ranks 2 and 3 send far more than 0 and 1, which is no waiting. Only 2 waits, for 3."""
    for rank, (compute_us, reduce_us) in enumerate(
        [(900, 100), (900, 100), (900, 7000), (2900, 5000)]
    ):
        length = compute_us + reduce_us
        lines = []
        for at in (0, length):
            lines += [f"{at}..{at + length} ProfilerStep#{at // length}"]
            lines += [f"{at}..{at + 2} module Net", f"{at}..{at + 1} launch {compute_us}@{at}"]
            lines += [
                f"{at + 3}..{at + 4} launch {reduce_us}@{at + compute_us} ncclKernel_AllReduce"
            ]
        events = events_of("\n".join(lines))
        for event in events:
            if event["name"].startswith("nccl"):
                ranks = "[0, 1]" if rank < 2 else "[2, 3]"
                event["args"] |= {"Process Group Name": "1", "Process Group Ranks": ranks}
        place = {"rank": rank, "world_size": 4}
        write_trace(tmp_path / f"rank{rank}.pt.trace.json", events, distributedInfo=place)
    assert main(["summarize", str(tmp_path)]) == 0
    data = load(tmp_path).ranks().to_dict()
    assert [row["waiting_us"] for row in data["ranks"]] == [0, 0, 4000, 0]
    assert (data["straggler"]["rank"], data["doubts"]) == (3, [])


@pytest.mark.parametrize("missing", [0, 2])
def test_the_verdict_is_unsure_without_a_rank(tmp_path, missing):
    next(write_job(tmp_path).glob(f"rank{missing}*")).unlink()
    verdict = load(tmp_path).ranks().to_dict()["verdict"]
    assert verdict.startswith(f"Unsure: there is no recording of rank {missing}.")


def test_the_verdict_is_unsure_with_one_rank_of_two(tmp_path):
    verdict = load(write_rank(tmp_path, 0, ranks=2)).ranks().to_dict()["verdict"]
    assert verdict.startswith("Unsure: there is no recording of rank 1. There is only one rank")


def test_the_verdict_is_unsure_if_a_rank_lost_kernels_in_every_step(tmp_path):
    path = next(write_job(tmp_path).glob("rank1*"))
    events = json.loads(path.read_text())["traceEvents"]
    kept = [event for event in events if event["name"] != "k"]
    write_trace(path, kept, distributedInfo={"rank": 1, "world_size": 4})
    table = load(tmp_path).ranks()
    assert table.to_dict()["doubts"] == ["rank 1 lost device events"]
    assert "rank 1 are too low" in notes(table)["lost_device_events"]


def test_steps_that_are_paired_in_order_can_be_chosen_and_make_the_verdict_unsure(tmp_path):
    write_rank(tmp_path, 0, wait_us=3000, ranks=2, steps=(5, 6, 7))
    write_rank(tmp_path, 1, slow_us=3000, ranks=2, steps=(1, 2, 3))
    data = load(tmp_path).ranks(steps="6-7").to_dict()
    assert (data["steps"], data["straggler"]["late_us"]) == ([6, 7], 2 * 3000)
    assert data["doubts"] == ["the ranks recorded different steps"]
    assert load(tmp_path).ranks(steps=2).to_dict()["straggler"]["late_us"] == 3000


def test_two_ranks_that_are_nearly_tied_are_both_named(tmp_path):
    for rank, slow_us in enumerate([0, 2900, 3000, 0]):
        write_rank(tmp_path, rank, slow_us, 3000 - slow_us)
    data = load(tmp_path).ranks().to_dict()
    assert (data["straggler"]["rank"], data["tied_ranks"]) == (2, [1])
    assert "Rank 2 holds the others up, and rank 1 is nearly as slow." in data["verdict"]


@pytest.mark.timed
def test_real_gloo_jobs_name_their_slow_stage_and_their_slow_rank(tmp_path):
    from support import parallel_jobs as jobs

    succeed("-m", "support.parallel_jobs", tmp_path, cwd=TESTS)
    extra_us = jobs.STEPS * (jobs.SLOW_S - jobs.USUAL_S) * 1e6
    for name, (_, slow) in jobs.PIPELINES.items():
        table = load(tmp_path / name).ranks()
        straggler = table.to_dict()["straggler"]
        assert "unjoined" not in notes(table)
        assert (straggler["rank"], straggler["module"]) == (slow, "Sequential.1")
        assert straggler["excess_us"] == pytest.approx(jobs.MICROBATCHES * extra_us, rel=0.25)
        critical = load(tmp_path / name, worker="rank1").overview().to_dict()["critical"]
        assert critical["communication_us"] > critical["step_us"] / 2
    table = load(tmp_path / "two-groups").ranks()
    straggler = table.to_dict()["straggler"]
    assert (straggler["rank"], straggler["module"]) == (jobs.SLOW_RANK_OF_GROUPS, "Sequential.1")
    if sys.platform == "linux":
        assert "unknown_groups" not in notes(table)
        for path in (tmp_path / "two-groups").glob("*.modtime.json"):
            summary = json.loads(path.read_text())
            rank = summary["environment"]["rank"]
            tensor, data = [rank // 2 * 2, rank // 2 * 2 + 1], [rank % 2, rank % 2 + 2]
            named = [group.partition(" ")[2] for group in summary["communication"]["groups"]]
            assert named == list(map(str, [tensor, tensor, data])) * jobs.STEPS

    for path in (tmp_path / "two-groups").iterdir():  # as another handler would leave the folder
        if path.name.endswith(".modtime.json"):
            path.unlink()
        else:
            path.write_text(path.read_text().replace("gloo_groups", "left_out"))
    table = load(tmp_path / "two-groups").ranks()
    assert table.to_dict()["straggler"]["rank"] == jobs.SLOW_RANK_OF_GROUPS
    assert "unknown_groups" in notes(table)
