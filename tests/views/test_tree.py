"""FLOPs, their rates, and the step in the tree. Device events are synthetic."""

import csv

import pytest

from tb_modtime import ModtimeError, load

from support.gpu_training import write_gpu_training
from support.recording import mlp, record, training
from support.synthetic import drawn, operator
from support.text import unwrapped
from support.trees import PHASES


def line_of(name, tree):
    return next(line for line in str(tree).splitlines() if line.startswith(f"{name}  "))


def test_rate_coverage_and_utilisation_on_a_synthetic_device(tmp_path):
    drawing = "0..50 module Net\n12..13 launch 30 gemm\n30..31 launch 10 relu"
    profile = drawn(tmp_path, drawing, [operator("aten::mm", 10, 20, [1000, 1000], [1000, 1000])])
    (row,) = profile.tree(peak_tflops=200).to_dict()["modules"]
    assert (row["forward"]["counted_host_us"], row["forward"]["counted_device_us"]) == (10, 30)
    assert row["rate"] == {
        "clock": "device",
        "flops_per_second": 50e12,
        "covered_percent": 75,
        "utilisation_percent": 25,
        **dict.fromkeys(
            ("least_us", "bound", "roof_percent", "formula_percent", "assumed_percent")
        ),
    }
    assert line_of("Net", profile.tree(peak_tflops=200)).endswith(" 25.0%")
    wide = profile.tree(peak_tflops=200, wide=True)
    assert line_of("Net", wide).endswith("50.0 T    75.0%    25.0%")
    with pytest.raises(ModtimeError, match="peak is a positive number"):
        profile.tree(peak_tflops=0)


@pytest.mark.parametrize(
    ("listed", "parameters_on", "has_rate"),
    [("H100", None, False), ("H100", "cpu", True), (None, "mps:0", False), (None, None, True)],
)
def test_the_time_to_launch_gives_no_rate(tmp_path, listed, parameters_on, has_rate):
    module = {"path": "Net", "name": "Net", "parent": None}
    module["parameter_bytes"] = {parameters_on: 48} if parameters_on else {}
    tree = drawn(
        tmp_path,
        "0..8 module Net",
        [operator("aten::mm", 1, 5, [2, 3], [3, 4])],
        deviceProperties=[{"name": listed}] if listed else [],
        modtime={"format_version": 1, "modules": [module], "labels": {"Net": 0}},
    ).tree(wide=True)
    (row,) = tree.to_dict()["modules"]
    assert row["forward"]["flops"] == 48
    assert (row["rate"] and row["rate"]["flops_per_second"]) == (6e6 if has_rate else None)
    assert ("only launching" in unwrapped(tree)) != has_rate
    assert "48" in line_of("Net", tree)


def test_csv_has_the_flops_of_outside_rows_and_the_total(tmp_path):
    events = [operator("aten::mm", at, at + 1, [at, 3], [3, 4]) for at in (2, 20)]
    rows = csv.DictReader(drawn(tmp_path, "0..9 module Net", events).tree().to_csv().splitlines())
    assert {row["path"]: int(row["flops"]) for row in rows if row["flops"] != "0"} == {
        "Net": 48,
        "operators outside modules (forward)": 480,
        "total": 528,
    }


def test_without_shapes_the_tree_says_what_to_add(tmp_path):
    assert record(tmp_path, training(mlp()))["Sequential"]["forward"]["flops"] is None
    assert "add record_shapes=True" in str(load(tmp_path))


def test_work_from_before_the_recording_is_shown_beneath_the_step(tmp_path):
    drawing = "0..100 ProfilerStep#1\n0..50 module Net\n10..12 launch 30@71\n1..71 kernel early"
    profile = drawn(tmp_path, drawing)
    lines = [" ".join(line.split()) for line in str(profile.tree()).splitlines() if "─" not in line]
    step = lines.index("Step 30.0 µs 100.0% 30.0 µs")
    assert lines[step + 1] == "launched before recording 70.0 µs 71.0 µs"
    assert profile.tree().to_dict()["total"]["device_us"] == 100
    spreads = profile.overview().to_dict()
    assert [spreads[name]["device"]["max_us"] for name in ("spread", "own_spread")] == [100, 30]
    overview = " ".join(str(profile.overview()).split())
    assert "Forward Total Before recording" in overview
    assert "Step 1 30.0 µs 30.0 µs 70.0 µs" in overview


def test_an_outside_row_has_in_each_phase_what_choosing_that_phase_selects(tmp_path):
    profile = load(write_gpu_training(tmp_path / "w.pt.trace.json"))
    rows = profile.tree().to_dict()["outside"]
    assert [*next(row for row in rows if row["name"] == "gradient sync")["phases"]] == [
        "communication"
    ]
    for row in rows:
        for phase in PHASES:
            selected = profile.ops(module=f"outside:{row['name']}", phase=phase).to_dict()["total"]
            assert row["phases"].get(phase, {"device_us": 0})["device_us"] == selected["device_us"]


def test_every_clock_and_a_range_have_the_one_step_time(public_traces):
    profile = load(public_traces / "resnet-checkpoint-ddp")
    step_us = profile.whatif(steps=15).to_dict()["step"]["base_us"]
    for choice in (
        {"clock": "host"},
        {"clock": "device"},
        {"range": "DistributedDataParallel.forward"},
    ):
        assert profile.tree(steps=15, **choice).to_dict()["total"]["step_us"] == step_us
        assert profile.tree(steps=15, flat=True, **choice).to_dict()["step_us"] == step_us
    text = unwrapped(profile.tree(steps=15, depth=0))
    assert "All device time 22.9 ms" in text
    assert "The step takes 19.0 ms." in text
