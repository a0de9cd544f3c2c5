"""Figures that torch-tb-profiler and TraceLens publish for the traces that they made public."""

import pytest

from tb_modtime import load

from support.asking import ask
from support.trees import PHASES, Result


@pytest.fixture(scope="module")
def resnet50(public_traces):
    return load(public_traces / "resnet50-2021")


def test_operators_of_resnet50(resnet50):
    rows = {row["name"]: row for row in resnet50.ops().to_dict()["operators"]}
    published = {
        "aten::conv2d": (318, 126_619, 77_781),
        "aten::batch_norm": (318, 34_245, 87_977),
        "aten::relu_": (294, 17_860, 24_181),
        "CudnnConvolutionBackward": (318, 273_428, 90_989),
        "CudnnBatchNormBackward": (318, 61_939, 34_608),
    }
    for name, figures in published.items():
        assert tuple(rows[name][field] for field in ("calls", "device_us", "host_us")) == figures


def test_steps_of_resnet50(resnet50):
    kernels, device = resnet50.kernels().to_dict()["total"], resnet50.overview().to_dict()["device"]
    assert (kernels["calls"], kernels["device_us"]) == (8772, 591_532)
    assert round(kernels["device_us"] / 6) == 98_589
    assert round(device["elapsed_us"] / 6) == 177_592
    assert round(device["exposed_copy_us"] / 6) == 1915
    assert round(device["idle_loading_data_us"] / 6) == 59_262
    assert round(100 * kernels["device_us"] / device["elapsed_us"], 2) == 55.51


def test_resnet50_is_starved_by_its_dataloader(resnet50):
    places = {each["code"]: each["module"] for each in resnet50.overview().to_dict()["findings"]}
    assert places.keys() == {"host_bound", "data_stall", "heavy_optimizer"}
    assert places["data_stall"] == "outside:data loading"


def test_call_sites_from_the_stacks_of_2021(resnet50):
    rows = resnet50.ops(group_by="site", module="data loading").to_dict()["operators"]
    assert "resnet50_profiler_api.py(42): <module>" in {row["site"] for row in rows}


@pytest.mark.parametrize(
    ("run", "published_ms"),
    [
        ("bert-inference", (0.3072, 0.0022, 0.3094, 3.5984, 3.9078)),
        ("owlv2-inference", (552.1892, 14.5703, 566.7595, 511.5289, 1078.2884)),
        ("sglang-prefill", (492.7689, 0.0380, 492.8069, 494.4820, 987.2889)),
    ],
)
def test_device_activity(public_traces, run, published_ms):
    device = load(public_traces / run).overview().to_dict()["device"]
    busy, span = device["busy_us"], device["first_to_last_event_us"]
    ours = (device["compute_us"], device["exposed_copy_us"], busy, span - busy, span)
    assert tuple(round(us / 1000, 4) for us in ours) == published_ms


def test_every_view_of_every_trace_has_the_trees_device_time(public_traces):
    runs = [folder for folder in public_traces.iterdir() if list(folder.glob("*.json*"))]
    assert len(runs) == 16
    for run in runs:
        profile, expected = load(run), Result(run).total["device_us"]
        assert profile.ops().to_dict()["total"]["device_us"] == expected
        assert all(
            map(str, (profile.overview(), profile.ops(), profile.kernels(), profile.calls()))
        )
        if expected is not None:
            kernels = profile.kernels().to_dict()
            steps = profile.overview().to_dict()["per_step"]
            earlier_us = sum(step["device_us"]["before_recording"] for step in steps)
            assert [
                sum(row["device_us"] for row in kernels["kernels"])
                + kernels["total"]["transfers_us"],
                sum(sum(step["device_us"].values()) for step in steps),
                ask(profile, "flame", clock="device").frames[0].time_us + earlier_us,
            ] == pytest.approx([expected] * 3), run


def test_each_module_and_phase_has_the_trees_times(public_traces):
    run = public_traces / "resnet-checkpoint-ddp"
    profile = load(run)
    for path, row in Result(run).modules.items():
        for phase in PHASES:
            table = profile.ops(module=path, phase=phase).to_dict()
            assert table["total"]["device_us"] == row[phase]["device_us"], (path, phase)
            launched = sum(operator["device_self_us"] for operator in table["operators"])
            assert launched == pytest.approx(row[phase]["device_us"]), (path, phase)
            assert table["total"]["host_us"] == pytest.approx(row[phase]["host_us"], rel=0.01)


def test_the_headline_leaves_out_work_from_before_the_recording(public_traces):
    profile = load(public_traces / "resnet-checkpoint-ddp")
    for steps, headline in ((None, "22.8 ms"), (17, "22.5 ms")):  # step 17 has no such work
        assert f"All device time {headline} 100.0%" in " ".join(
            str(profile.tree(steps=steps, depth=0, wide=True)).split()
        )
