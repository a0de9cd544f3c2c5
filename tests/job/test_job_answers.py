"""The verdict, findings and what-ifs of several ranks. Device events are synthetic."""

import os
from math import inf

import pytest

from tb_modtime import ModtimeError, load
from tb_modtime.cli.main import main

from support.asking import ask
from support.synced_jobs import REST_US, TRANSFER_US, edit_events, write_synced_job
from support.synthetic import events_of, with_costs, write_trace
from support.text import unwrapped
from support.trees import notes

UNEVEN = [(30, 50)] * 3
ROTATING = [(50, 10, 10), (10, 50, 10), (10, 10, 50)]
STEP_US = 50_000 + TRANSFER_US + REST_US


def gain_us(profile, *faster, **options):
    return profile.whatif(*faster, **options).to_dict()["gain_us"]


def without_traces(folder, pattern="*"):
    assert main(["summarize", str(folder)]) == 0
    for trace in folder.glob(f"{pattern}.pt.trace.json"):
        trace.unlink()
    return folder


def write_ranks(folder, drawings, **metadata):
    for rank, drawing in enumerate(drawings):
        place = {"rank": rank, "world_size": len(drawings)}
        path = folder / f"rank{rank}.pt.trace.json"
        write_trace(path, events_of(drawing), distributedInfo=place, **metadata)
    return load(folder)


@pytest.mark.parametrize("by_step", [UNEVEN, ROTATING, [(30, 30)] * 2])
def test_no_answer_depends_on_which_rank_wrote_last(tmp_path, by_step):
    answers = set()
    for path in write_synced_job(tmp_path, by_step).iterdir():
        os.utime(path, (2e9 + len(answers),) * 2)
        profile = load(tmp_path)
        tables = (profile.tree(), profile.overview(), profile.whatif("Net=2"), profile.ranks())
        answers.add((profile.path, *(table.to_json() for table in tables)))
        os.utime(path, (1e9, 1e9))
    assert len(answers) == 1


def test_the_tree_is_of_the_rank_on_the_path_and_says_so(tmp_path):
    tree = load(write_synced_job(tmp_path, UNEVEN)).tree()
    data = tree.to_dict()
    assert data["modules"][0]["forward"]["device_us"] == 3 * 50_000
    assert notes(tree)["shown_rank"].startswith("Showing rank 1, ")
    verdict = data["verdict"]
    assert (verdict["rank"], verdict["waiting_us"], verdict["transfer_us"]) == (1, 10_000, 1000)
    assert (
        "above all in Net (98%), on rank 1. The average rank waits 10.0 ms" in verdict["sentence"]
    )


def test_a_worker_or_a_file_is_one_rank_by_itself(tmp_path):
    write_synced_job(tmp_path, UNEVEN)
    for profile in (load(tmp_path, worker="rank0"), load(next(tmp_path.glob("rank0*")))):
        overview = profile.overview().to_dict()
        assert overview["critical"]["communication_us"] == 3 * 21_000
        assert overview["verdict"]["rank"] is None
        with pytest.raises(ModtimeError, match="balancing needs several ranks"):
            profile.whatif(balanced=True)


@pytest.mark.parametrize("steps", [None, 1, (0, 2)])
def test_every_view_has_the_jobs_step_time_and_its_place_holds_what_is_said(tmp_path, steps):
    profile = load(write_synced_job(tmp_path, ROTATING))
    overview, tree = ask(profile, "overview", steps=steps), profile.tree(steps=steps).to_dict()
    count = len(overview.steps)
    found_us = {
        overview.critical.step_us / count,
        overview.verdict.step_us,
        tree["total"]["step_us"] / count,
        tree["total"]["critical_us"] / count,
        ask(profile, "whatif", steps=steps).step.base_us,
        ask(profile, "whatif", steps=steps).step.new_us,
        ask(profile, "flame", steps=steps, clock="critical").frames[0].time_us / count,
        profile.diff(profile, steps=steps).to_dict()["step"]["base_us"],
    }
    assert found_us == {STEP_US}
    in_net_us = tree["modules"][0]["forward"]["critical_us"] / count
    assert overview.verdict.place_percent == pytest.approx(100 * in_net_us / STEP_US)
    assert in_net_us > 50_000
    assert ("on ranks 0-2 in turn" in overview.verdict.sentence) == (steps is None)


def test_waiting_is_found_as_imbalance_and_not_as_communication(tmp_path):
    (finding,) = load(write_synced_job(tmp_path, ROTATING)).overview().to_dict()["findings"]
    assert (finding["code"], finding["gain_us"]) == ("imbalance", pytest.approx(80_000, abs=0.01))


@pytest.mark.parametrize(
    ("faster", "rank", "expected_ms"),
    [
        ("Net=2", None, 25),
        ("Net=2", 1, 20),
        ("Net=inf", 0, 0),
        ("Net=0.5", 0, -10),
        ("communication=inf", None, 1),
        ("work=2", None, 25),
        ("range:work=2", 1, 20),
    ],
)
def test_a_whatif_is_on_all_ranks_or_on_one(tmp_path, faster, rank, expected_ms):
    profile = load(write_synced_job(tmp_path, UNEVEN))
    assert gain_us(profile, faster, rank=rank) == pytest.approx(1000 * expected_ms, abs=30)


def test_a_change_comes_before_the_balancing(tmp_path):
    table = load(write_synced_job(tmp_path, UNEVEN)).whatif("device=5", rank=1, balanced=True)
    assert table.to_dict()["gain_us"] == 50_000 - (30_000 + 10_000) / 2
    assert "device were 5× faster on rank 1 and the ranks were balanced" in unwrapped(str(table))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"faster": "Net=2", "rank": 2}, "there is no rank 2; it has ranks 0-1"),
        ({"rank": 1}, "a rank goes with something to make faster"),
        ({"faster": "Nett=2"}, "there is no module 'Nett'; did you mean Net"),
        ({"faster": "range:none=2"}, "none"),
        ({"balanced": True, "phase": "backward"}, "balancing is of all work"),
    ],
)
def test_a_whatif_on_what_no_rank_has_is_refused(tmp_path, options, message):
    with pytest.raises(ModtimeError, match=message):
        load(write_synced_job(tmp_path, UNEVEN)).whatif(**options)


def test_the_wait_for_a_missing_rank_stays_and_is_said_to(tmp_path):
    next(write_synced_job(tmp_path, [(10, 30, 50)] * 2).glob("rank2*")).unlink()
    data = load(tmp_path).whatif("device=2").to_dict()
    assert data["gain_us"] == 15_000
    assert "wait for the missing rank 2" in data["assumptions"]


@pytest.mark.parametrize("removed", ["*", "rank0*"])
@pytest.mark.parametrize("by_step", [UNEVEN, ROTATING])
def test_summaries_give_a_bound_on_the_gain(tmp_path, by_step, removed):
    questions = [("Net=2", None), ("Net=inf", 1), ("communication=2", None), ("host=1", None)]
    profile = load(write_synced_job(tmp_path, by_step))
    replayed_us = [gain_us(profile, faster, rank=rank) for faster, rank in questions]
    profile = load(without_traces(tmp_path, removed))
    for (faster, rank), true_us in zip(questions, replayed_us, strict=True):
        table = profile.whatif(faster, rank=rank)
        data = table.to_dict()
        assert (data["is_bound"], data["new"], data["step"]["base_us"]) == (True, None, STEP_US)
        assert true_us <= data["gain_us"] <= true_us + REST_US
        assert "→ at least" in str(table)
    assert {"shown_rank", "not_joined"} <= set(notes(profile.tree()))
    (finding,) = profile.overview().to_dict()["findings"]
    assert (finding["code"], finding["gain_us"]) == ("imbalance", None)


def test_only_the_steps_of_all_ranks_count(tmp_path):
    def renumber(rank, event):
        if rank == 0 and event["name"] == "ProfilerStep#2":
            event["name"] = "ProfilerStep#7"

    profile = load(edit_events(write_synced_job(tmp_path, UNEVEN), renumber))
    assert profile.whatif("device=2").to_dict()["steps"] == [0, 1]
    assert "uneven_steps" in notes(profile.tree())
    with pytest.raises(ModtimeError, match="not all ranks have these steps"):
        profile.whatif("device=2", steps=2)
    verdicts = (profile.tree(steps=steps).to_dict()["verdict"] for steps in ("2", "1-2"))
    assert [(each["rank"], each["waiting_us"]) for each in verdicts] == [(None, None), (1, 10_000)]


def test_summaries_give_the_least_that_slower_work_loses(tmp_path):
    table = load(without_traces(write_synced_job(tmp_path, UNEVEN))).whatif("device=0.5")
    assert "a loss of at least 50.0 ms" in unwrapped(str(table))


def test_balancing_gives_the_imbalance_where_the_host_may_hide_its_waits(tmp_path):
    def hide(_, event):
        if event["name"] == "cudaDeviceSynchronize":
            event["name"], event["dur"] = "cudaGetDevice", 1

    profile = load(edit_events(write_synced_job(tmp_path, UNEVEN), hide))
    data = profile.whatif(balanced=True).to_dict()
    assert (data["is_bound"], data["gain_us"]) == (True, 10_000)
    assert "cannot be told without a replay" in profile.ranks().to_dict()["verdict"]


def test_a_rank_that_lost_its_world_size_with_its_end_stays_in_the_job(tmp_path):
    paths = sorted(write_synced_job(tmp_path, UNEVEN * 2).iterdir())
    paths[0].write_text(paths[0].read_text().partition("ProfilerStep#4")[0])
    for order, path in enumerate(paths):
        os.utime(path, (2e9 + order,) * 2)
        assert load(tmp_path).whatif("device=2").to_dict()["ranks"] == [0, 1]


def gloo_steps(*work_us, prefix="module Net"):
    """Each rank works, and then waits for an all-reduce that takes 100 µs."""
    step_us, drawings = max(work_us) + 200, []
    for own_us in work_us:
        lines = []
        for at in range(0, 3 * step_us, step_us):
            done, end = at + own_us, at + step_us
            lines += ["@1", f"{at}..{end} ProfilerStep#{at}", f"{at + 60}..{done} {prefix}"]
            lines += [f"{done}..{done + 10} c10d::allreduce_"]
            lines += [f"{end - 90}..{end} Optimizer.step#SGD.step"]
            lines += ["@2", f"{done + 10}..{end - 90} gloo:all_reduce"]
        drawings.append("\n".join(lines))
    return drawings


def test_the_recordings_cost_is_taken_off_the_rank_that_the_others_wait_for(tmp_path):
    profile = write_ranks(tmp_path, gloo_steps(3000, 5000), **with_costs(module_ns=50_000))
    recorded, corrected = (profile.tree(as_recorded=each).to_dict()["total"] for each in (1, 0))
    assert recorded["step_us"] == 3 * 5200
    assert corrected["recording_us"] == recorded["step_us"] - corrected["step_us"]
    assert corrected["recording_us"] == pytest.approx(3 * 50, abs=1)
    assert profile.whatif().to_dict()["step"]["base_us"] == pytest.approx(5150, abs=1)


def test_starving_workers_keep_their_pace_on_each_rank(tmp_path):
    loading = "enumerate(DataLoader)#_MultiProcessingDataLoaderIter.__next__"
    profile = write_ranks(tmp_path, gloo_steps(4000, 5000, prefix=loading))
    assert gain_us(profile, {"optimizer": inf}) == 0
    assert gain_us(profile, {"data loading": 2}) == pytest.approx(2600, abs=100)
    assert gain_us(profile, {"data loading": inf}, rank=1) == pytest.approx(0, abs=1)


def test_a_fix_of_single_calls_is_replayed_on_all_ranks(tmp_path):
    """Each host waits 5 ms for its device in a step, and the device then 5 ms for its host."""
    lines = []
    for at in (0, 10_200):
        lines += [f"{at}..{at + 10_200} ProfilerStep#{at}", f"{at}..{at + 10_200} module Net"]
        lines += [f"{at}..{at + 5} launch 4900@{at + 5} gemm"]
        lines += [f"{at + 5}..{at + 10} launch 100@{at + 4905} ncclKernel_AllReduce"]
        lines += [f"{at + 10}..{at + 5010} runtime cudaDeviceSynchronize"]
    findings = write_ranks(tmp_path, ["\n".join(lines)] * 2).overview().to_dict()["findings"]
    (sync,) = (finding for finding in findings if finding["code"] == "host_sync")
    assert sync["gain_us"] == pytest.approx(2 * 5000, abs=20)


def test_a_wait_for_gloo_inside_a_custom_function_is_no_work(tmp_path):
    """As in FSDP's backward. Rank 1 works 6 ms longer before the function."""
    drawings = [
        f"""
        0..10000 ProfilerStep#1
          0..{done} module Net
            10..{done - 10} aten::mm
          {done}..9000 custom::Reduce
            {done + 10}..{done + 20} c10d::allreduce_
            8950..8960 aten::chunk
          9000..10000 Optimizer.step#SGD.step
        @2
        {done + 20}..8950 gloo:all_reduce
        """
        for done in (2000, 8000)
    ]
    profile = write_ranks(tmp_path, drawings)
    assert profile.tree().to_dict()["verdict"]["rank"] == 1
    assert gain_us(profile, "Net=2", rank=1) == 4000
    assert [rank["overlap_us"] for rank in profile.ranks().to_dict()["ranks"]] == [0, 0]


def test_balancing_evens_work_out_between_the_same_two_collectives(tmp_path):
    """Rank 0 logs for 8 ms before the first all-reduce. Both run 2 ms of Python after it."""
    drawings = [
        f"""
        0..12000 ProfilerStep#1
          {logged}..{logged + 10} c10d::allreduce_
          9200..9210 aten::add
          11200..11210 c10d::allreduce_
          11500..12000 Optimizer.step#SGD.step
        @2
        {logged + 10}..9200 gloo:all_reduce
        11210..11500 gloo:all_reduce
        """
        for logged in (9000, 1000)
    ]
    assert gain_us(write_ranks(tmp_path, drawings), balanced=True) == pytest.approx(4000, abs=10)
