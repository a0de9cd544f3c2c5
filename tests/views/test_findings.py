"""The findings. Device events are synthetic; real recordings get made-up times."""

from itertools import count, pairwise

import pytest
import torch
from torch.utils.data import DataLoader

from tb_modtime import load
from tb_modtime.cli.main import main

from support.drawings import steps_of
from support.made_up_time import Spend, spend
from support.recording import record
from support.synthetic import drawn, operator, span

A100 = {"deviceProperties": [{"name": "A100", "computeMajor": 8}]}


def findings(profile, **selection):
    return {
        finding["code"]: finding for finding in profile.overview(**selection).to_dict()["findings"]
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


@pytest.mark.usefixtures("made_up_time")
def test_a_real_slow_first_call(tmp_path):
    layer, delays = Spend(0, 0), iter([0, 2000, 10, 10, 10])

    def step():
        layer.planned_ms["forward"] = next(delays)
        layer(torch.ones(1))

    record(tmp_path, step, steps=4)
    finding = findings(load(tmp_path))["slow_first_call"]
    assert (finding["module"], finding["leave_out_steps"]) == ("Spend", [1])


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
    assert "slow_first_call" not in findings(drawn(tmp_path, drawing))


def test_a_prefill_or_a_short_last_batch_is_not_a_slow_first_call(tmp_path):
    calls = [(0, 90_000, 2048), (90_000, 90_100, 1), (90_100, 90_200, 1)]
    events = [span("modtime: Net", start, end) for start, end, _ in calls]
    events += [span("aten::mm", a + 1, b - 1, **{"Input Dims": [[n, 8]]}) for a, b, n in calls]
    assert findings(drawn(tmp_path, "", events)) == {}
    assert "slow_first_call" not in findings(drawn(tmp_path, steps_of(90_000, 100)))


@pytest.mark.parametrize(("tokens", "is_reported"), [(256, False), (1, True)])
def test_large_weights_do_not_hide_a_longer_first_input(tmp_path, tokens, is_reported):
    events, drawing = [], []
    for start, end in pairwise([0, 90_000, 91_000, 92_000]):
        drawing += [f"{start}..{end} module Net", f"{start + 4}..{start + 5} launch 50@{start + 6}"]
        shapes = [1, 1 if start else tokens, 4096], [4096, 4096]
        events.append(operator("aten::linear", start + 1, end - 1, *shapes))
    found = findings(drawn(tmp_path, "\n".join(drawing), events))
    assert ("slow_first_call" in found) == is_reported


def generation(shapes, kernels_us=None):
    """Four steps. The first call of `Net` takes 90 ms, and the others 1 ms."""
    events, drawing = [], []
    for number, (start, end) in enumerate(pairwise([0, 90_000, 91_000, 92_000, 93_000])):
        drawing += [f"{start}..{end} ProfilerStep#{number}", f"{start}..{end - 1} module Net"]
        tokens = shapes and shapes[bool(number)]
        if tokens:
            events.append(operator("aten::view", start + 1, start + 2, [4]))
            events.append(operator("aten::mm", start + 3, start + 9, [tokens, 8], [8, 8]))
        if kernels_us:
            drawing += [f"{start + 4}..{start + 5} launch {kernels_us[bool(number)]}@{start + 6}"]
    return "\n".join(drawing), events


@pytest.mark.parametrize(
    ("shapes", "kernels_us", "suggests_warming_up"),
    [
        ((2048, 1), None, False),
        ((2048, 1), (900, 50), False),
        ((2048, 1), (50, 50), False),
        (None, (900, 50), False),
        (None, None, False),
        ((1, 1), None, True),
        ((1, 1), (900, 50), True),
        (None, (50, 50), True),
    ],
)
def test_warming_up_is_suggested_only_for_inputs_of_the_usual_size(
    tmp_path, shapes, kernels_us, suggests_warming_up
):
    found = findings(drawn(tmp_path, *generation(shapes, kernels_us)))
    assert found.keys() & {"slow_first_call", "slow_step"}
    assert any("warm" in finding["advice"] for finding in found.values()) == suggests_warming_up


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
            f"{at - 9000}..{at} aten::mm",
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


@pytest.mark.usefixtures("made_up_time")
@pytest.mark.parametrize(("loading_ms", "model_ms", "fires"), [(60, 20, True), (0, 300, False)])
def test_a_real_dataloader(tmp_path, loading_ms, model_ms, fires):
    def collate(items):
        spend(loading_ms)
        return torch.tensor(items)

    batches, layer = iter(DataLoader(range(9), collate_fn=collate)), Spend(model_ms, 0)
    record(tmp_path, lambda: layer(next(batches)), steps=2)
    assert ("data_stall" in findings(load(tmp_path))) == fires
    assert "data_stall" not in findings(load(tmp_path), module="Spend")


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
      5030..10000 module Net.head
        8000..8001 launch 100@8001
"""


@pytest.mark.parametrize(
    ("module_end", "place"),
    [(5030, "Net.gate"), (25, "outside:operators outside modules (forward)")],
)
def test_a_sync_in_or_outside_a_module(tmp_path, module_end, place):
    finding = findings(drawn(tmp_path, SYNC.format(module_end=module_end)))["host_sync"]
    assert (finding["module"], finding["clock"]) == (place, "host")
    assert "from aten::item" in finding["evidence"]
    # The second kernel would follow the first at once, and end at 5120 µs.
    assert finding["gain_us"] == finding["cost_us"] == 10_000 - 5120


def test_a_sync_that_nothing_would_overlap_with_is_left_alone(tmp_path):
    drawing = "0..5030 module Net\n10..20 launch 5000@20\n40..5025 runtime cudaStreamSynchronize"
    profile = drawn(tmp_path, drawing)
    assert findings(profile) == {}
    assert "was found. The step is bound by the device's kernels." in str(profile.overview())


def test_a_selection_without_findings_does_not_speak_for_the_step(tmp_path):
    profile = drawn(tmp_path, SYNC.format(module_end=25))
    assert "host_sync" in findings(profile)
    text = str(profile.overview(module="Net.gate"))
    assert "None of the known problems was found in this selection." in text
    assert "The step is bound by" not in text


def test_gains_are_sorted_and_say_when_they_overlap(tmp_path):
    """Loading takes 4 ms and the optimizer 2 ms. Beside both, a kernel runs for 2.5 ms."""
    drawing = """
        0..6010 ProfilerStep#1
          0..10 module Net
            0..10 launch 2500@10
          10..4010 enumerate(DataLoader)#It.__next__
          4010..6010 Optimizer.step#SGD.step
    """
    profile = drawn(tmp_path, drawing)
    found = findings(profile)
    assert [(code, finding["gain_us"]) for code, finding in found.items()] == [
        ("data_stall", 3500),
        ("host_bound", 2010),
        ("heavy_optimizer", 2000),
    ]
    together_us = {
        other["code"]: other["together_us"] for other in found["heavy_optimizer"]["overlaps"]
    }
    assert together_us == {"data_stall": 3500, "host_bound": 2010}
    assert (found["data_stall"]["module"], found["data_stall"]["clock"]) == (
        "outside:data loading",
        "critical",
    )
    assert "both fixes together gain 3.50 ms per step" in " ".join(str(profile.overview()).split())


def test_gains_that_add_up_do_not_overlap(tmp_path):
    drawing = """
        0..3000 enumerate(DataLoader)#It.__next__
        3000..4000 module Net
        8000..10000 Optimizer.step#SGD.step
    """
    found = findings(drawn(tmp_path, drawing))
    assert [(code, each["gain_us"], each["overlaps"]) for code, each in found.items()] == [
        ("unnamed_time", 4000, []),
        ("data_stall", 3000, []),
        ("heavy_optimizer", 2000, []),
    ]
    assert "with_stack=True" in found["unnamed_time"]["advice"]


@pytest.mark.parametrize(("reduce_us", "gain_us"), [(7000, 2000), (4000, None)])
def test_communication_counts_only_where_it_is_exposed(tmp_path, reduce_us, gain_us):
    drawing = f"""
        0..10 module Net
          0..5 launch 5000@10
          ~8
          5..10 launch {reduce_us}@10 ncclKernel_AllReduce
    """
    found = findings(drawn(tmp_path, drawing))
    assert found.get("exposed_communication", {}).get("gain_us") == gain_us


def test_a_summary_alone_gives_findings_without_gains(tmp_path):
    drawn(tmp_path, "0..1000 module Net\n1000..4000 Optimizer.step#SGD.step")
    assert main(["summarize", str(tmp_path)]) == 0
    (tmp_path / "synthetic.pt.trace.json").unlink()
    (finding,) = findings(load(tmp_path)).values()
    assert (finding["code"], finding["cost_us"], finding["gain_us"]) == (
        "heavy_optimizer",
        3000,
        None,
    )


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
    assert finding["gain_us"] == finding["cost_us"] == 99 * 18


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
    assert "tiny_kernels" not in findings(drawn(tmp_path, drawing))


def test_a_gpu_that_was_not_recorded(tmp_path):
    (finding,) = findings(drawn(tmp_path, "0..9 aten::mm", **A100)).values()
    assert (finding["code"], finding["cost_us"]) == ("device_not_recorded", None)
    assert findings(drawn(tmp_path, "0..9 aten::mm", deviceProperties=[])) == {}
    assert findings(drawn(tmp_path, "0..9 aten::mm\n1..2 launch 50@2", **A100)) == {}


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
