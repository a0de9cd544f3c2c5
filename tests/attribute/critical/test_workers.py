"""What a change gains in a loop that waits for a DataLoader's workers."""

import time
from itertools import islice

import pytest
import torch
from torch import nn
from torch.profiler import profile, schedule
from torch.utils.data import DataLoader

from tb_modtime import load, modtime_handler

from support.synthetic import drawn, with_costs
from support.trees import notes

ASK = "enumerate(DataLoader)#_MultiProcessingDataLoaderIter.__next__"


def loop(waits_ms, model_ms=10, ask=ASK, before=lambda number, start: ""):
    """Each step waits for its batch, and then runs `Net`."""
    lines, start = [], 0
    for number, wait_ms in enumerate(waits_ms):
        arrival = start + 1000 * wait_ms
        end = arrival + 1000 * model_ms
        lines += [f"{start}..{end} ProfilerStep#{number}", before(number, start)]
        lines += [f"{start + 10}..{arrival} {ask}", f"{arrival}..{end} module Net"]
        start = end
    return "\n".join(lines)


def new_step_ms(profile, *faster):
    return profile.whatif(faster).to_dict()["step"]["new_us"] / 1000


@pytest.mark.parametrize("waits_ms", [(30, 30, 30, 30), (0.1, 119.7, 0.1, 0.1)], ids=str)
@pytest.mark.parametrize(
    ("faster", "expected_ms"),
    [
        (["Net=2"], 40),
        (["Net=free"], 40),
        (["Net=0.5"], 40),
        (["Net=0.2"], 50),
        (["data loading=2"], 20),
        (["data loading=8"], 10),
        (["data loading=free"], 10),
        (["data loading=free", "Net=2"], 5),
        (["host=2"], 20),
    ],
    ids=str,
)
def test_a_step_takes_the_longer_of_its_work_and_the_workers_pace(
    tmp_path, waits_ms, faster, expected_ms
):
    """One worker needs 40 ms for a batch, or four need 160 ms and deliver together."""
    assert new_step_ms(drawn(tmp_path, loop(waits_ms)), *faster) == pytest.approx(
        expected_ms, abs=0.1
    )


def test_the_time_that_is_gained_is_spent_on_loading(tmp_path):
    result = drawn(tmp_path, loop([30, 30, 30])).whatif("Net=2")
    verdict = result.to_dict()["new"]["verdict"]
    assert verdict["module"] == "outside:data loading"
    assert verdict["module_percent"] == pytest.approx(100 * 35 / 40, abs=0.1)
    assert "they set its pace" in notes(result)["waits_for_workers"]


def test_a_device_that_hides_the_wait_gains_nothing_either(tmp_path):
    """The kernel of 35 ms runs while the host waits for the next batch."""
    lines = []
    for number in range(4):
        start = 40_000 * number
        lines += [
            f"{start}..{start + 40_000} ProfilerStep#{number}",
            f"{start}..{start + 30} launch 35000@{start + 35}",
            f"{start + 100}..{start + 30_000} {ASK}",
            f"{start + 30_000}..{start + 35_040} runtime cudaDeviceSynchronize",
        ]
    assert new_step_ms(drawn(tmp_path, "\n".join(lines)), "device=4") == pytest.approx(40, rel=0.01)


def test_a_device_that_is_slower_than_the_workers_gains_until_it_has_caught_up(tmp_path):
    """A batch comes every 20 ms and its kernel takes 60 ms. Nothing synchronises."""
    lines = []
    for number in range(4):
        start = 20_000 * number
        lines += [
            f"{start}..{start + 20_000} ProfilerStep#{number}",
            f"{start}..{start + 19_990} {ASK}",
            f"{start + 19_990}..{start + 20_000} launch 60000@{20_000 + 60_000 * number}",
        ]
    profile = drawn(tmp_path, "\n".join(lines))
    assert new_step_ms(profile, "device=2") == (20 + 4 * 30) / 4
    assert new_step_ms(profile, "device=6") == (4 * 20 + 10) / 4


@pytest.mark.parametrize(("silence_ms", "new_ms"), [(5, 5 + 5), (30, 30 + 10)])
def test_handing_over_a_second_tensor_is_no_wait_but_an_overtaken_batch_is(
    tmp_path, silence_ms, new_ms
):
    def first_tensor(_, start):
        return f"{start + 300}..{start + 310} aten::set_"

    profile = drawn(tmp_path, loop([silence_ms] * 3, before=first_tensor))
    assert new_step_ms(profile, "Net=2") == new_ms


def test_a_single_wait_is_said_to_be_unsure(tmp_path):
    result = drawn(tmp_path, loop([0.1, 15, 0.1])).whatif("Net=2")
    assert "rests on a single wait" in notes(result)["waits_for_workers"]


def test_a_loader_without_workers_holds_nothing_back(tmp_path):
    profile = drawn(
        tmp_path, loop([30, 30, 30], ask=ASK.replace("MultiProcessing", "SingleProcess"))
    )
    assert new_step_ms(profile, "Net=2") == 35
    assert "waits_for_workers" not in notes(profile.whatif("Net=2"))


def test_a_short_wait_is_too_little_to_tell(tmp_path):
    result = drawn(tmp_path, loop([5, 5, 5], model_ms=100)).whatif("Net=2")
    assert result.to_dict()["gain_us"] == 50_000
    assert "too little to tell" in notes(result)["waits_for_workers"]


@pytest.mark.parametrize("sign", ["aten::random_", ASK], ids=["a seed", "persistent workers"])
def test_the_first_batch_of_an_epoch_is_no_sign_of_the_workers_pace(tmp_path, sign):
    def before(number, start):
        return f"{start}..{start + 5} {sign}" if number == 1 else ""

    profile = drawn(tmp_path, loop([0.1, 119.7, 0.1, 0.1], before=before))
    assert new_step_ms(profile, "Net=2") == pytest.approx(35)


def test_a_starved_step_is_no_shorter_without_the_recordings_cost(tmp_path):
    total = (
        drawn(tmp_path, loop([30, 30, 30]), **with_costs(module_ns=5000)).tree().to_dict()["total"]
    )
    assert total["step_us"] == 120_000


def test_no_finding_but_the_loader_promises_a_gain(tmp_path):
    drawing = loop([30, 30, 30]).replace("module Net", "Optimizer.step#SGD.step")
    findings = drawn(tmp_path, drawing).overview().to_dict()["findings"]
    assert {each["code"]: round(each["gain_us"], -3) for each in findings} == {"data_stall": 90_000}


class Sleeps(nn.Module):
    def __init__(self, seconds):
        super().__init__()
        self.seconds = seconds

    def forward(self, batch):
        time.sleep(self.seconds)
        return batch


class SlowSamples:
    def __init__(self, seconds):
        self.seconds = seconds

    def __len__(self):
        return 1000

    def __getitem__(self, index):
        time.sleep(self.seconds)
        return torch.zeros(4)


def train(sample_seconds, model_seconds, workers, steps=8, after_step=lambda: None):
    """The mean time of the last six steps, in µs."""
    model, ends = Sleeps(model_seconds), []
    for batch in islice(DataLoader(SlowSamples(sample_seconds), num_workers=workers), steps):
        model(batch)
        ends.append(time.perf_counter())
        after_step()
    return 1e6 * (ends[-1] - ends[-7]) / 6


@pytest.mark.timed
@pytest.mark.parametrize(("sample_seconds", "workers"), [(0.06, 1), (0.12, 2), (0.01, 2)])
def test_the_gain_in_a_real_loop_is_that_of_really_making_the_change(
    tmp_path, sample_seconds, workers
):
    """The warm-up uses up the batches that the workers made while the profiler started."""
    steps = schedule(wait=0, warmup=10, active=6, repeat=1)
    with profile(schedule=steps, on_trace_ready=modtime_handler(tmp_path)) as profiler:
        train(sample_seconds, 0.03, workers, 16, profiler.step)
    base_us = train(sample_seconds, 0.03, workers)
    for faster, changed_us in (
        ("Sleeps=3", train(sample_seconds, 0.01, workers)),
        ("data loading=free", train(0, 0.03, workers)),
    ):
        gain_us = load(tmp_path).whatif(faster).to_dict()["gain_us"]
        assert gain_us == pytest.approx(base_us - changed_us, abs=0.1 * base_us)
