"""The verdict on ranks. Device events are synthetic, except in the published traces."""

import pytest

from tb_modtime import load
from tb_modtime.cli.main import main

from support.synced_jobs import edit_events, write_synced_job
from support.synthetic import events_of, write_trace
from support.trees import notes


def only_summaries(folder):
    assert main(["summarize", str(folder)]) == 0
    for trace in folder.glob("*.pt.trace.json"):
        trace.unlink()
    return folder


CASES = {  # the milliseconds by step and rank, the imbalance, and the straggler
    "uneven": ([(30, 50)] * 3, 10, 1),
    "late in two of three": ([(10, 50), (10, 10), (10, 50)], 40 / 3, 1),
    "rotating": ([(50, 10, 10), (10, 50, 10), (10, 10, 50)], 80 / 3, None),
    "two take turns": ([(50, 10), (10, 50), (50, 10)], 20, None),
}


@pytest.mark.parametrize("is_bound", [False, True], ids=["traces", "summaries"])
@pytest.mark.parametrize("case", CASES)
def test_the_verdict_gives_the_cost_and_then_the_cause(tmp_path, case, is_bound):
    by_step, imbalance_ms, straggler = CASES[case]
    write_synced_job(tmp_path, by_step)
    profile = load(only_summaries(tmp_path) if is_bound else tmp_path)
    data = profile.ranks().to_dict()
    assert data["imbalance_us"] == pytest.approx(1000 * imbalance_ms, abs=0.01)
    assert data["is_imbalance_a_bound"] == is_bound == ("at most" in data["verdict"])
    assert data["verdict"].startswith("Balancing the ranks would save")
    assert ("take turns" in data["verdict"]) == (straggler is None)
    cause = data["difference"] if straggler is None else data["straggler"]
    assert (cause["module"], cause["place"]["clock"]) == ("Net", "device")
    assert straggler in (None, cause["rank"])
    whatif = profile.whatif(balanced=True).to_dict()
    assert whatif["gain_us"] == pytest.approx(1000 * imbalance_ms, abs=0.01)


def test_a_rank_that_is_slow_while_gradients_accumulate_is_the_straggler(tmp_path):
    data = load(write_synced_job(tmp_path, [(10, 30)] * 8, syncs_every=4)).ranks().to_dict()
    assert (data["straggler"]["rank"], data["imbalance_us"]) == (1, 10_000)


@pytest.mark.parametrize("late_us", [(0, 90_000), (90_000, 0)])
@pytest.mark.parametrize(("slow_ms", "imbalance_us"), [(30, 0), (50, 10_000)])
def test_who_began_to_record_first_changes_nothing(tmp_path, late_us, slow_ms, imbalance_us):
    profile = load(write_synced_job(tmp_path, [(30, slow_ms)] * 3, late_us=late_us))
    data = profile.ranks().to_dict()
    assert data["imbalance_us"] == imbalance_us
    assert data["verdict"].startswith("No straggler") == (not imbalance_us)
    assert profile.whatif().to_dict()["step"]["base_us"] == 1000 * slow_ms + 1120


def test_a_job_that_loses_little_says_how_little(tmp_path):
    verdict = load(write_synced_job(tmp_path, [(48, 50)] * 3)).ranks().to_dict()["verdict"]
    assert verdict.startswith("No straggler: balancing the ranks would save only 1.00 ms of")


def test_a_rank_is_not_blamed_if_its_fix_alone_gains_little(tmp_path):
    data = load(write_synced_job(tmp_path, [(10, 10, 10, 10, 40, 50)] * 3)).ranks().to_dict()
    assert (data["straggler"], data["difference"]["rank"]) == (None, 5)
    assert "Bringing rank 5 alone" in data["verdict"]
    assert "would save only 10.0 ms, as rank 4 is slow too" in data["verdict"]


@pytest.mark.parametrize("rows", [8, 24])
def test_larger_inputs_are_named_where_the_shapes_show_them(tmp_path, rows):
    def add_shapes(rank, event):
        if event["name"] == "aten::mm":
            event["args"]["Input Dims"] = [[rows if rank else 8, 4], [4, 4]]

    edit_events(write_synced_job(tmp_path, [(10, 30)] * 3), add_shapes)
    verdict = load(tmp_path).ranks().to_dict()["verdict"]
    assert ("larger inputs there, with 3 times the FLOPs" in verdict) == (rows == 24)
    assert ("inputs" in verdict) == (rows == 24)


@pytest.mark.parametrize(
    ("kernel", "factor"),
    [("AllReduce", 1.5), ("AllGather", 3), ("ReduceScatter", 0.75), ("Broadcast", 1)],
)
def test_bus_bandwidth_is_of_the_transfer_alone(tmp_path, kernel, factor):
    """Each of four ranks puts in 8 MB, which take 1 ms once the last has arrived."""

    def describe(rank, event):
        if event["name"].startswith("nccl"):
            event["name"] = f"ncclKernel_{kernel}"
            event["args"] |= {"In msg nelems": 2_000_000, "dtype": "Float"}

    edit_events(write_synced_job(tmp_path, [(10, 10, 40, 20)] * 2), describe)
    (row,) = load(tmp_path).ranks().to_dict()["collectives"]
    assert (row["transfer_us"], row["bus_gbps"]) == (1000, 8 * factor)
    next(tmp_path.glob("rank2*")).unlink()
    assert load(tmp_path).ranks().to_dict()["collectives"][0]["bus_gbps"] is None


def test_the_heat_map_follows_the_clock(tmp_path):
    profile = load(write_synced_job(tmp_path, [(30, 50)]))
    for clock, self_us in (("device", [30_000, 50_000]), ("host", [50, 50])):
        data = profile.ranks(clock=clock, module="Net").to_dict()
        assert (data["clock"], data["selected"]["self_us"]) == (clock, self_us)


def test_hosts_that_hold_their_own_ranks_up_are_found_on_the_host_clock(tmp_path):
    """The kernels are all alike, and wait for their launches."""
    for rank, host_us in enumerate((4000, 9000, 10_000, 4000)):
        lines = []
        for at in (0, 10_300):
            done = at + host_us
            lines += [f"{at}..{at + 10_300} ProfilerStep#{at}", f"{at}..{done} module Net"]
            lines += [f"{done - 20}..{done - 10} launch 10@{done - 10} gemm"]
            reduction = f"{at + 10_200 - done}@{done} ncclKernel_AllReduce"
            lines += [f"{done - 9}..{done} launch {reduction}"]
            lines += [f"{done}..{at + 10_205} runtime cudaDeviceSynchronize"]
        place = {"rank": rank, "world_size": 4}
        path = tmp_path / f"rank{rank}.pt.trace.json"
        write_trace(path, events_of("\n".join(lines)), distributedInfo=place)
    profile = load(tmp_path)
    data = profile.ranks().to_dict()
    assert data["imbalance_us"] == pytest.approx(10_000 - 27_000 / 4, abs=10)
    assert (data["straggler"], data["difference"]["place"]["clock"]) == (None, "host")
    assert profile.whatif("Net=2", rank=2).to_dict()["gain_us"] == 1000


def test_a_rank_that_began_late_is_no_straggler_in_a_published_job(public_traces):
    """Its ranks recorded 12.5 to 19.9 ms for the one step that they all ran."""
    profile = load(public_traces / "dlrm-8-ranks")
    step_us = profile.whatif().to_dict()["step"]["base_us"]
    recorded_us = sorted(row["step_us"] for row in profile.ranks().to_dict()["ranks"])
    assert recorded_us[0] <= step_us < recorded_us[len(recorded_us) // 2]
    assert "unjoined" not in notes(profile.ranks())
