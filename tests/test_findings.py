"""The overview and its findings. Device events are synthetic; the delays on the host are real."""

import time
from itertools import count

import pytest
import torch
from torch import nn
from torch.utils.data import DataLoader

from tb_modtime import load

from support.recording import Spin, record
from support.synthetic import drawn, span

A100 = {"deviceProperties": [{"name": "A100", "computeMajor": 8}]}


def findings(profile, **selection):
    return {it["code"]: it for it in profile.overview(**selection).to_dict()["findings"]}


def steps_of(*lengths_us):
    """Steps from 1, in each of which `Net.conv` runs one operator for nearly all of it."""
    lines, at = [], 0
    for number, length in enumerate(lengths_us, start=1):
        lines += [f"{at}..{at + length} ProfilerStep#{number}"]
        lines += [f"{at + 1}..{at + length - 1} module Net.conv"]
        lines += [f"{at + 2}..{at + length - 2} aten::conv2d"]
        lines += [f"{at + 3}..{at + length - 3} aten::cudnn_convolution"]
        at += length
    return "\n".join(lines)


def test_parts_and_device_activity(tmp_path):
    overview = drawn(
        tmp_path,
        """
        0..1000 ProfilerStep#1
          0..200 enumerate(DataLoader)#_SingleProcessDataLoaderIter.__next__
          200..300 aten::to
            210..220 launch 100@250 Memcpy HtoD
          300..400 module Net
            310..320 aten::mm #1
            330..340 launch 200@330
          400..700 node Mm #1
            410..420 launch 200@600
            430..440 launch 350@750 ncclKernel
          700..800 Optimizer.step#SGD.step
        1000..1500 ProfilerStep#2
          1000..1300 enumerate(DataLoader)#_SingleProcessDataLoaderIter.__next__
          1300..1400 module Net
            1310..1320 launch 50@1350
        """,
    ).overview()
    first, second = overview.to_dict()["per_step"]
    assert {part: us for part, us in first["host_us"].items() if us} == {
        **{"data": 200, "forward": 200, "backward": 300, "optimizer": 100, "other": 200}
    }
    assert {part: us for part, us in first["device_us"].items() if us} == {
        **{"forward": 300, "backward": 200, "communication": 350}
    }
    assert first["device"] == {
        "elapsed_us": 1100,
        "busy_us": 780,
        "compute_us": 400,
        "exposed_communication_us": 300,
        "exposed_copy_us": 80,
        "idle_us": 320,
        "idle_loading_data_us": 200,
        "first_to_last_event_us": 850,
    }
    assert (second["device"]["elapsed_us"], second["device"]["idle_loading_data_us"]) == (400, 200)
    assert overview.to_csv().splitlines()[1].startswith("1,1000.0,200.0,200.0,0.0,300.0,")


def test_spread_and_outliers(tmp_path):
    overview = drawn(tmp_path, steps_of(100, 102, 104, 300, 101)).overview().to_dict()
    assert overview["spread"] == {
        "host": {"median_us": 102, "min_us": 100, "max_us": 300, "outliers": [4]},
        "device": None,
    }
    assert overview["device"] is None
    steady = drawn(tmp_path, steps_of(100, 100, 100, 110)).overview(module="conv").to_dict()
    assert steady["spread"]["host"] == {
        "median_us": 98,
        "min_us": 98,
        "max_us": 108,
        "outliers": [],
    }


def test_a_first_convolution_that_takes_the_whole_profile(tmp_path):
    profile = drawn(tmp_path, steps_of(23_800_000, 200_000, 200_000, 200_000))
    (finding,) = findings(profile).values()
    assert (
        finding["title"] == "The first call of aten::cudnn_convolution is far slower than the rest"
    )
    assert (finding["cost_us"], finding["module"]) == (23_600_000, "Net.conv")
    assert (finding["leave_out_steps"], finding["example_us"]) == ([1], [3, 23_799_997])
    assert "Leave it out: --steps 2-4" in str(profile.overview())
    assert findings(profile, steps="2-4") == {}


def test_a_real_slow_first_call(tmp_path):
    layer, delays = Spin(0, 0), iter([0, 2000, 10, 10, 10])

    def step():
        layer.planned_ms["forward"] = next(delays)
        layer(torch.ones(1))

    record(tmp_path, step, steps=4)
    finding = findings(load(tmp_path))["slow_first_call"]
    assert (finding["module"], finding["leave_out_steps"]) == ("Spin", [1])


def test_a_large_first_call_is_not_a_slow_one(tmp_path):
    def product(start, end, size):
        return span("aten::mm", start, end, **{"Input Dims": [[size, size], [size, size]]})

    assert findings(drawn(tmp_path, "0..90000 aten::mm\n90000..90100 aten::mm")) == {}
    assert (
        findings(drawn(tmp_path, "", [product(0, 90_000, 999), product(90_000, 90_100, 9)])) == {}
    )
    same_size = [product(0, 90_000, 9), product(90_000, 90_100, 9)]
    assert findings(drawn(tmp_path, "", same_size)).keys() == {"slow_first_call"}


def test_waiting_for_the_device_is_not_a_slow_first_call(tmp_path):
    drawing = """
        0..5 launch 90000@5
        10..90020 aten::item
          11..90010 launch 2@90005 Memcpy DtoH
        90030..90050 aten::item
          90031..90040 launch 2@90035 Memcpy DtoH
    """
    assert findings(drawn(tmp_path, drawing)) == {}


def test_a_prefill_or_a_short_last_batch_is_not_a_slow_first_call(tmp_path):
    calls = [(0, 90_000, 2048), (90_000, 90_100, 1), (90_100, 90_200, 1)]
    events = [span("modtime: Net", start, end) for start, end, _ in calls]
    events += [span("aten::mm", a + 1, b - 1, **{"Input Dims": [[n, 8]]}) for a, b, n in calls]
    assert findings(drawn(tmp_path, "", events)) == {}
    assert "slow_first_call" not in findings(drawn(tmp_path, steps_of(90_000, 100)))


@pytest.mark.parametrize(
    ("waits_us", "code"),
    [((500_000, 90, 90, 90), "slow_step"), ((9000, 90, 8000, 90), "data_stall")],
)
def test_one_long_wait_for_a_batch_is_no_starvation(tmp_path, waits_us, code):
    lines, at = [], 0
    for number, wait in enumerate(waits_us):
        lines += [f"{at}..{at + wait} enumerate(DataLoader)#It.__next__"]
        lines += [
            f"{at}..{(at := at + wait + 9000)} ProfilerStep#{number}",
            f"{at - 9}..{at} aten::mm",
        ]
    (finding,) = findings(drawn(tmp_path, "\n".join(lines))).values()
    assert (finding["code"], finding["module"]) == (code, "outside:data loading")


def test_a_slow_step_in_the_middle(tmp_path):
    (finding,) = findings(drawn(tmp_path, steps_of(10_000, 10_000, 90_000, 10_000))).values()
    assert (finding["code"], finding["cost_us"]) == ("slow_step", 80_000)
    assert (finding["module"], finding["leave_out_steps"]) == ("Net.conv", [3])


@pytest.mark.parametrize("lengths", [(10_000, 25_000, 10_000), (100, 2000, 100), (50_000,)])
def test_ordinary_steps_are_left_alone(tmp_path, lengths):
    assert findings(drawn(tmp_path, steps_of(*lengths))) == {}


@pytest.mark.parametrize(("loading_ms", "model_ms", "fires"), [(60, 20, True), (0, 300, False)])
def test_a_real_dataloader(tmp_path, loading_ms, model_ms, fires):
    def collate(items):
        time.sleep(loading_ms / 1000)
        return torch.tensor(items)

    batches, layer = iter(DataLoader(range(9), collate_fn=collate)), Spin(model_ms, 0)
    record(tmp_path, lambda: layer(next(batches)), steps=2)
    assert ("data_stall" in findings(load(tmp_path))) == fires
    assert "data_stall" not in findings(load(tmp_path), module="Spin")


@pytest.mark.parametrize(("kernel_us", "cost_us"), [(1000, 9000), (9900, None)])
def test_loading_costs_only_while_the_device_is_idle(tmp_path, kernel_us, cost_us):
    drawing = f"0..10 launch {kernel_us}@0\n0..10000 enumerate(DataLoader)#It.__next__"
    assert findings(drawn(tmp_path, drawing)).get("data_stall", {}).get("cost_us") == cost_us


SYNC = """
    0..10000 ProfilerStep#1
      0..{module_end} module Net.gate
        10..20 launch 5000@20
        30..5030 aten::item
          35..5025 aten::_local_scalar_dense
            40..5020 runtime cudaStreamSynchronize
      {launch}..{launch}.5 launch 100@{launch}
"""


def test_a_sync_inside_a_module(tmp_path):
    (finding,) = findings(drawn(tmp_path, SYNC.format(module_end=6000, launch=8000))).values()
    assert (finding["code"], finding["module"]) == ("host_sync", "Net.gate")
    assert "from aten::item" in finding["evidence"]
    assert finding["cost_us"] == 4980 - 100  # as long as the wait, less the kernel that follows


def test_a_sync_outside_the_modules_or_without_idling_is_left_alone(tmp_path):
    assert findings(drawn(tmp_path, SYNC.format(module_end=25, launch=8000))) == {}
    busy = [span("other stream", 0, 10_000, "kernel", 8)]
    assert findings(drawn(tmp_path, SYNC.format(module_end=6000, launch=8000), busy)) == {}


def launches(kernel_us, every_us, queued=False, kind="launch", how_many=100):
    starts = count(10_000, kernel_us) if queued else count(5, every_us)
    lines = [
        f"{at}..{at + 4} {kind} {kernel_us}@{next(starts)}"
        for at in range(0, how_many * every_us, every_us)
    ]
    return "\n".join([f"0..{how_many * every_us} module Net.cell", *lines])


def test_many_tiny_kernels(tmp_path):
    (finding,) = findings(drawn(tmp_path, launches(2, 20))).values()
    assert (finding["code"], finding["module"]) == ("tiny_kernels", "Net.cell")
    assert finding["cost_us"] == 99 * 18


@pytest.mark.parametrize(
    "drawing",
    [
        launches(15, 20),
        launches(2, 20, queued=True),
        launches(2, 20, kind="graph-launch"),
        launches(2, 20, how_many=10),
    ],
    ids=["large", "queued", "replayed", "few"],
)
def test_kernels_that_are_no_problem(tmp_path, drawing):
    assert findings(drawn(tmp_path, drawing)) == {}


def test_a_gpu_that_was_not_recorded(tmp_path):
    (finding,) = findings(drawn(tmp_path, "0..9 aten::mm", **A100)).values()
    assert (finding["code"], finding["cost_us"]) == ("device_not_recorded", None)
    assert findings(drawn(tmp_path, "0..9 aten::mm", deviceProperties=[])) == {}
    assert findings(drawn(tmp_path, "0..9 aten::mm\n1..2 launch 5", **A100)) == {}


@pytest.mark.parametrize(
    ("operator", "kernel", "major", "cost_us"),
    [
        ("aten::addmm", "900@9 ampere_sgemm_128x64_tn", 8, 900),
        ("aten::bmm", "900@9 sm80_xmma_gemm_f32f32_f32f32_f32_nn_n_tilesize64_ffma", 9, 900),
        ("aten::addmm", "900@9 cutlass_80_tensorop_s1688gemm_256x64", 8, None),
        ("aten::addmm", "900@9 volta_fp16_sgemm_fp16_128x128_nt", 7, None),
        ("aten::addmm", "60@9 ampere_sgemm_128x64_tn", 8, None),
        ("aten::addmm", "900@9 maxwell_sgemm_128x64_tn", 6, None),
        ("aten::cudnn_convolution", "900@9 implicit_convolve_sgemm", 8, None),
    ],
)
def test_fp32_products(tmp_path, operator, kernel, major, cost_us):
    drawing = f"0..20 module Net\n1..9 {operator}\n2..3 launch {kernel}"
    profile = drawn(tmp_path, drawing, deviceProperties=[{"computeMajor": major}])
    assert findings(profile).get("fp32_matmul", {}).get("cost_us") == cost_us


def test_extra_repr_is_recorded_and_may_fail(tmp_path):
    class Broken(nn.ReLU):
        def extra_repr(self):
            raise RuntimeError

    model = nn.Sequential(nn.Linear(4, 2, bias=False), Broken())
    result = record(tmp_path, lambda: model(torch.ones(4)))
    assert result["Sequential.0"]["extra_repr"] == "in_features=4, out_features=2, bias=False"
    assert result["Sequential.1"]["extra_repr"] is None
