"""The views beside the tree, in real TensorBoard and Chromium. `STEP` is synthetic."""

import csv
import re
import shutil

import pytest
import torch
from playwright.sync_api import expect

from support.recording import mlp, record, training
from support.synthetic import events_of, span, write_trace
from support.tensorboard import tensorboard

KERNEL = "void space::gemm<float, 4>(int, float*)"
STEP = """
    0..1000 ProfilerStep#1
      0..400 module Net
        100..200 module Net.layers.0
          110..190 aten::addmm #1
            120..130 launch 100@200 {kernel}
        200..300 module Net.layers.1
          210..290 aten::addmm #2
            220..230 launch 300@300 {kernel}
        300..400 module Net.head
          310..390 aten::relu
      400..600 node Addmm #2
        410..500 aten::mm
          420..430 launch 400@600 wgrad
"""
NET = "net/w"
VIEWS = (
    "tree",
    "overview",
    "ops",
    "kernels",
    "calls",
    "memory",
    "flame",
    "timeline",
    "diff",
    "ranks",
)


@pytest.fixture(scope="module")
def server(tmp_path_factory, resnet_run, public_traces):
    logdir = tmp_path_factory.mktemp("logdir")
    shutil.copytree(resnet_run, logdir / "cpu")
    shutil.copytree(resnet_run, logdir / "summary", ignore=shutil.ignore_patterns("*.trace.json"))
    (logdir / "gpu").symlink_to(public_traces / "resnet-checkpoint-ddp")
    (logdir / "no-modules").symlink_to(public_traces / "resnet50-2021")
    write_trace(logdir / "net/w.pt.trace.json", events_of(STEP.format(kernel=KERNEL)))
    lengths = [(0, 90_000), (90_000, 91_000), (91_000, 92_000)]
    slow = [span(f"ProfilerStep#{n}", *edges) for n, edges in enumerate(lengths, start=1)]
    slow += [span("modtime: Net", start + 1, end - 1) for start, end in lengths]
    write_trace(logdir / "slow/w.pt.trace.json", slow)
    write_trace(logdir / "many/w.pt.trace.json", [span(f"op{at}", at, at + 1) for at in range(450)])
    compiled = torch.compile(mlp(), backend="aot_eager")
    record(logdir / "region", training(compiled), record_shapes=True)
    with tensorboard(logdir, "--logdir", logdir, "--path_prefix=/behind/proxy") as running:
        yield running


def recording_of(server, run):
    return next(it["id"] for it in server.listing()["recordings"] if it["run"] == run)


def go_to(tab, title):
    tab.frame.get_by_role("navigation", name="Views").get_by_text(title).click()


def names(tab):
    return tab.frame.get_by_role("rowheader")


def test_detail_pane(tab, server):
    tab.open(recording=NET, selected="Net.layers.1")
    pane = tab.frame.get_by_role("complementary", name="Details")
    expect(pane.get_by_role("button", name="Step 1")).to_contain_text("700 µs")
    expect(pane.get_by_role("table", name="Forward: Kernels")).to_contain_text("gemm×1300 µs")
    expect(pane.get_by_role("region", name="Backward")).to_contain_text("Bound by the device")
    expect(pane).to_contain_text("add record_shapes=True")
    pane.get_by_role("table", name="Backward: Operators").get_by_text("All").click()
    expect(names(tab)).to_have_text(["aten::mm", "Addmm (node)"])

    tab.open(recording=recording_of(server, "cpu"), selected="ResNet.fc")
    expect(pane).to_contain_text("Linear(in_features=512, out_features=1000, bias=True)")
    expect(pane).to_contain_text("aten::linear [8, 512] [1000, 512] [1000]")
    expect(pane).to_contain_text("Median")
    tab.button("Hide details").click()
    expect(pane).to_have_count(0)


def test_a_compiled_region_is_a_row_and_its_layers_keep_their_parameters(tab, server):
    tab.open(recording=recording_of(server, "region"))
    expect(tab.frame.locator(".kind-part")).to_contain_text("torch.compile region")
    root, layer = (tab.row(it).locator(".parameters") for it in ("Sequential", "Sequential.0"))
    expect(layer).to_have_text("40")
    assert layer.bounding_box()["x"] == root.bounding_box()["x"]


def test_operators_follow_the_selection_and_can_be_grouped_sorted_and_exported(tab):
    tab.open(recording=NET)
    tab.row("Net.layers").click()
    go_to(tab, "Operators")
    expect(names(tab)).to_have_text(["aten::addmm", "aten::mm", "Addmm (node)"])
    expect(tab.frame.locator(".entry").first.get_by_role("cell")).to_have_text(
        [
            "2",
            "400 µs",
            "50.0%",
            "400 µs",
            "50.0%",
            "200 µs",
            "140 µs",
            "35.0%",
            "160 µs",
            "40.0%",
            "80.0 µs",
        ]
    )
    expect(tab.frame.locator(".totals")).to_contain_text("Self device time total 800 µs")
    tab.frame.get_by_label("Phase").select_option("forward")
    tab.button("Module").click()
    expect(tab.frame.locator(".entry .clipped")).to_have_text(["Net.layers.1", "Net.layers.0"])
    tab.button("Self device").click()
    expect(tab.frame.locator(".entry .clipped")).to_have_text(["Net.layers.0", "Net.layers.1"])
    tab.button("Clear the selection").click()
    tab.frame.get_by_label("Filter by name").fill("relu")
    expect(names(tab)).to_have_text(["aten::relu"])
    with tab.page.expect_download() as download:
        tab.button("Export CSV").click()
    (row,) = csv.DictReader(download.value.path().read_text().splitlines())
    assert (row["module"], row["self_host_us_per_step"]) == ("Net.head", "80")
    expect(tab.page).to_have_url(re.compile("view=ops.*groupBy=module.*filter=relu"))


def test_a_class_selects_all_its_instances(tab, server):
    tab.open(
        recording=recording_of(server, "cpu"), group="class", selected="class:Conv2d", view="ops"
    )
    expect(
        tab.frame.get_by_role("row", name="aten::conv2d").get_by_role("cell").first
    ).to_have_text("20")
    expect(tab.frame.get_by_role("row", name="aten::batch_norm")).to_have_count(0)


def test_kernels_show_their_whole_name_and_lead_to_their_module(tab):
    tab.open(recording=NET, view="kernels", tableSort="calls_per_step")
    expect(names(tab)).to_have_text(["gemm", "wgrad"])
    expect(tab.frame.locator(".entry").first).to_contain_text("2400 µs50.0%200 µs100 µs300 µs")
    for key in ("ArrowDown", "ArrowDown", "ArrowUp", "Enter"):
        tab.page.keyboard.press(key)
    expect(tab.frame.locator(".opened code")).to_have_text(KERNEL)
    tab.button("Net.layers.0").click()
    expect(tab.selected).to_have_text("0")


def test_calls_are_paged_and_lead_to_the_timeline(tab):
    tab.open(recording="many/w", view="calls")
    expect(names(tab)).to_have_count(200)
    tab.button("Next").click()
    expect(names(tab).first).to_have_text("op200")
    tab.button("Next").click()
    expect(names(tab)).to_have_count(50)
    expect(tab.button("Next")).to_be_disabled()
    tab.button("op449").click()
    tab.button("Show in the timeline").click()
    expect(tab.frame.get_by_text("3.00 µs in sight")).to_be_visible()


def test_a_finding_leaves_its_step_out(tab):
    tab.open(recording="slow/w", view="overview")
    expect(tab.frame.get_by_text("Outliers: step 1.")).to_be_visible()
    expect(tab.frame.locator(".finding")).to_contain_text("costs 89.0 ms")
    tab.button("Leave out step 1").click()
    expect(tab.frame.locator(".bars button")).to_have_text(["Step 21.00 ms", "Step 31.00 ms"])
    expect(tab.frame.get_by_text("None of the known problems was found.")).to_be_visible()


def test_the_overview_diagnoses_a_starved_device(tab, server):
    tab.open(recording=recording_of(server, "no-modules"), view="overview")
    expect(tab.frame.get_by_role("region", name="The whole device")).to_contain_text("of 178 ms")
    expect(tab.frame.locator(".finding")).to_contain_text("Starved by the DataLoader")
    tab.button("data loading").click()
    expect(tab.frame.get_by_role("complementary").get_by_role("heading").first).to_have_text(
        "data loading"
    )


def test_flame_graph(tab):
    tab.open(recording=NET, view="flame").settle()
    canvas, picked = tab.frame.locator("canvas"), tab.frame.locator(".picked")
    canvas.click(
        position={"x": 400, "y": 4 * 22 + 10}
    )  # forward is the left half, layers.1 most of it
    expect(picked).to_contain_text("Net.layers.1300 µs per step · 37.5% · forward")
    tab.page.keyboard.press("Enter")
    tab.settle()
    canvas.click(position={"x": 1300, "y": 6 * 22 + 10})
    expect(picked).to_contain_text(KERNEL)
    tab.page.keyboard.press("ArrowUp")
    expect(picked).to_contain_text("aten::addmm")
    tab.button("Zoom out").click()
    canvas.click(position={"x": 1300, "y": 7 * 22 + 10})
    expect(picked).to_contain_text("wgrad")


def test_timeline_links_a_kernel_to_its_launch_zooms_pans_and_offers_the_trace(tab):
    tab.open(recording=NET, view="timeline", range="0,1000").settle()
    canvas, picked = tab.frame.locator("canvas"), tab.frame.locator(".picked")
    tab.button("Collapse tracks").click()
    canvas.click(position={"x": 1100, "y": 38 + 45 + 24 + 8})  # the stream's lane at 809 µs
    expect(picked).to_contain_text("wgrad400 µs · backward · from aten::mm, 180 µs earlier")
    tab.button("Go to its launch").click()
    expect(picked).to_contain_text("cudaLaunchKernel10.0 µs · backward · launches 1 device event")
    tab.button("Zoom in").click()
    expect(tab.page).to_have_url(re.compile("range=250.000%2C750.000"))
    box = canvas.bounding_box()
    tab.page.mouse.move(box["x"] + 680, box["y"] + 400)
    tab.page.mouse.down()
    tab.page.mouse.move(box["x"] + 408, box["y"] + 400)
    tab.page.mouse.up()
    expect(tab.page).to_have_url(re.compile("range=350.000%2C850.000"))
    tab.page.keyboard.down("Control")
    tab.page.mouse.wheel(0, -100)
    expect(tab.frame.get_by_text("333 µs in sight")).to_be_visible()
    tab.page.keyboard.up("Control")
    with tab.page.expect_download() as download:
        tab.frame.get_by_role("link", name="Trace for Perfetto").click()
    assert download.value.suggested_filename == "w.pt.trace.json"
    assert KERNEL in download.value.path().read_text()


def test_flops_in_the_tree_and_the_pane(tab, server):
    tab.open(recording=recording_of(server, "cpu"), selected="ResNet.fc")
    expect(tab.row("ResNet.fc").locator(".flops")).to_have_text("24.6 M")  # 3 × 2 × 8 × 512 × 1000
    expect(tab.row("ResNet.relu")).not_to_contain_text("unknown")
    flops = tab.frame.get_by_role("region", name="FLOPs")
    expect(flops).to_contain_text(re.compile("Forward8.19 MFLOP at .*covers .*Backward16.4 MFLOP"))
    tab.frame.get_by_label("Peak TFLOP/s").fill("2")
    tab.page.keyboard.press("Enter")
    expect(tab.row("ResNet.fc").locator(".utilisation")).to_contain_text("%")
    expect(flops).to_contain_text("of the peak")
    expect(tab.frame.get_by_role("region", name="Memory")).to_contain_text("Parameters1.96 MiB")


def test_memory_view(tab, server):
    tab.open(recording=recording_of(server, "cpu"), view="memory", selected="ResNet.conv1").settle()
    row = tab.frame.get_by_role("row", name="ResNet.conv1")
    expect(row.get_by_role("cell").nth(4)).to_have_text(
        "6.13 MiB"
    )  # retained: 8 × 64 × 56 × 56 × 4
    tab.button("Clear the selection").click()
    tab.button("Live at the peak").click()
    expect(tab.frame.get_by_role("row", name="from before the recording")).to_be_visible()
    at_peak = tab.frame.locator(".totals .spacer").inner_text()
    tab.frame.locator("canvas").click(position={"x": 30, "y": 100})
    expect(tab.frame.locator(".totals .spacer")).not_to_have_text(at_peak)
    expect(tab.page).to_have_url(re.compile("memory=live.*moment="))
    tab.frame.get_by_role("group", name="Table").get_by_text("Operators").click()
    expect(tab.frame.get_by_role("columnheader", name="Self increase")).to_be_visible()
    assert tab.accessibility_violations() == []


def test_missing_options_are_named_and_nothing_is_zero(tab):
    tab.open(recording=NET, selected="Net.head")
    expect(tab.frame.get_by_role("region", name="FLOPs")).to_contain_text("add record_shapes=True")
    expect(tab.frame.get_by_role("columnheader", name="FLOPs")).to_have_count(0)
    go_to(tab, "Memory")
    expect(tab.frame.locator(".notice")).to_contain_text("add profile_memory=True")


def test_a_summary_alone_gives_the_overview_and_says_what_needs_the_trace(tab, server):
    tab.open(recording=recording_of(server, "summary"), selected="ResNet.fc")
    expect(tab.frame.get_by_role("complementary")).to_contain_text("need the trace")
    tab.page.keyboard.press("]")
    expect(tab.frame.locator(".bars button")).to_have_count(3)
    expect(tab.frame.get_by_text("Findings about single calls were not looked for")).to_be_visible()
    go_to(tab, "Timeline")
    expect(tab.frame.get_by_role("alert")).to_contain_text("this needs the trace")


@pytest.mark.parametrize(
    ("run", "query", "selected"),
    [
        ("cpu", "", "ResNet.layer1"),
        ("gpu", "?darkMode=true", "DistributedDataParallel_0.ResNet_0"),
        ("no-modules", "", "outside:optimizer"),
    ],
)
def test_every_view_opens_and_is_accessible(tab, server, run, query, selected):
    tab.open(query, recording=recording_of(server, run), selected=selected)
    for view in VIEWS:
        tab.settle()
        expect(tab.frame.get_by_role("alert")).to_have_count(0)
        assert tab.accessibility_violations() == [], view
        tab.page.keyboard.press("]")
    expect(tab.grid).to_be_visible()


@pytest.mark.parametrize(
    ("route", "query", "status"),
    [
        ("ops", {"module": "Net.nothing"}, 422),
        ("ops", {"rows": "xyz"}, 400),
        ("calls", {"offset": "-1"}, 400),
        ("window", {"from": "nan", "to": "1", "pixels": "9"}, 400),
        ("window", {"from": "5", "to": "5", "pixels": "0"}, 200),
        ("links", {"call": "99999"}, 422),
        ("nothing", {}, 404),
    ],
)
def test_bad_parameters(server, route, query, status):
    found, body = server.get(f"data/plugin/modtime/{route}", recording=NET, **query)
    assert (found, "error" in body) == (status, status != 200)
