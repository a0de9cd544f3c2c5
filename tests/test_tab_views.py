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
    *("Tree", "Overview", "Operators", "Kernels", "Calls", "Memory"),
    *("Flame graph", "Timeline", "Diff", "Ranks"),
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


def render_again(tab):
    """As a new listing does, which leaves the focus where it is."""
    with tab.failing("recordings"):
        tab.frame.locator("body").evaluate("() => frameElement.reload()")
        expect(tab.frame.get_by_text("No recordings today.")).to_be_visible()


def test_detail_pane(tab, server):
    pane = tab.frame.get_by_role("complementary", name="Details")
    with tab.holding("detail"), tab.failing("memory"):
        tab.open(recording=NET, selected="Net.layers.1")
        expect(pane.get_by_role("alert")).to_be_visible()
        expect(pane.locator(".loading")).to_have_count(1)
        expect(pane.locator(".loading")).to_be_visible()
        assert tab.accessibility_violations() == []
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
    tab.frame.locator(".kind-part").click()
    expect(tab.frame.get_by_role("complementary")).to_contain_text("is a part of Sequential")


def test_a_module_without_times_shows_no_zeros_and_leads_to_its_fused_kernel(tab, server):
    def fuse(reply):
        (region,) = parts = reply["tree"]["modules"][0]["parts"]
        parts.append(
            {**region, "label": "fused: 0, 1", "modules": ["Sequential.0", "Sequential.1"]}
        )

    notice = tab.frame.locator(".notice")
    with tab.editing("tree", fuse):
        tab.open(recording=recording_of(server, "region"), selected="Sequential.2", view="ops")
        for view in ("Overview", "Operators", "Kernels", "Calls", "Flame graph"):
            go_to(tab, view)
            expect(notice).to_have_text(
                "No times for Sequential.2Inside torch.compile: it has no times."
            )
        for view, place in (("Tree", tab.frame.get_by_role("complementary")), ("Overview", notice)):
            go_to(tab, "Tree")
            tab.row("Sequential.1").click()
            go_to(tab, view)
            expect(place).to_contain_text("Its work was fused with other modules")
            assert tab.accessibility_violations() == []
            place.get_by_role("button", name="fused: 0, 1 in Sequential").click()
            expect(tab.selected).to_have_text("fused: 0, 1")


def test_the_rows_of_an_earlier_selection_cannot_be_exported(tab):
    downloads = []
    tab.page.on("download", lambda it: downloads.append(it))
    export = tab.frame.get_by_role("button", name="Export")
    tab.open(recording=NET)
    for title, route in (("Operators", "ops"), ("Kernels", "kernels"), ("Calls", "calls")):
        go_to(tab, title)
        expect(export).to_be_enabled()
        with tab.failing(route):
            with tab.holding(route):
                tab.page.keyboard.press("p")
                expect(export).to_be_disabled()
                tab.page.keyboard.press("x")
            expect(tab.frame.get_by_role("alert")).to_be_visible()
            expect(export).to_be_disabled()
            tab.page.keyboard.press("x")
        tab.button("Try again").click()
        expect(export).to_be_enabled()
    with tab.page.expect_download() as download:
        tab.page.keyboard.press("x")
    assert downloads == [download.value]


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
    def vary(reply):
        for row in reply["kernels"]:
            (first,) = row["geometries"]
            row["geometries"] = [{**first, "grid": [8], "block": [size]} for size in (32, 64)]
        reply["total"]["transfers_us"] = None

    with tab.editing("kernels", vary):
        tab.open(recording=NET, view="kernels", tableSort="calls_per_step")
        expect(names(tab)).to_have_text(["gemm", "wgrad"])
    expect(tab.frame.locator(".entry").first.locator(".clipped")).to_have_text(
        ["8", "32 +1", "aten::addmm", "Net.layers.1 +1"]
    )
    expect(tab.frame.locator(".totals")).to_contain_text("Copies and sets unknown")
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
    page = tab.frame.get_by_label("Page")
    page.fill("3")
    render_again(tab)
    expect(page).to_have_value("3")
    page.press("Enter")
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


def test_the_timeline_recovers_from_failures_and_its_pinned_names_can_be_clicked(tab):
    canvas, alert = tab.frame.locator("canvas"), tab.frame.get_by_role("alert")
    with tab.failing("window"):
        tab.open(recording=NET, view="timeline", range="0,1000")
        expect(alert).to_contain_text("No window today.")
        tab.settle()
    tab.button("Try again").click()
    tab.settle()

    tab.button("Collapse tracks").click()
    with tab.failing("links"):
        canvas.click(position={"x": 1100, "y": 38 + 45 + 24 + 8})
        expect(alert).to_contain_text("No links today.")
    tab.button("Try again").click()
    expect(tab.frame.locator(".picked")).to_contain_text("from aten::mm")
    tab.page.keyboard.press("Escape")
    tab.button("Collapse tracks").click()

    with tab.holding("window"):
        busy_before_asking = tab.frame.locator(".canvas").evaluate("""async (it) => {
            document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "+", bubbles: true}));
            await scheduler.postTask(() => {}, {priority: "user-blocking"});
            return it.ariaBusy;
        }""")
        assert busy_before_asking == "true"

    scroller = tab.frame.get_by_role("application")
    tab.page.set_viewport_size({"width": 1360, "height": 420})
    expect(canvas).to_have_css("height", re.compile(r"^1\d\dpx"))
    full_height = scroller.evaluate("it => it.scrollHeight")
    scroller.evaluate("it => new Promise((done) => { it.onscroll = done; it.scrollTop = 40 })")
    box = scroller.bounding_box()
    tab.page.mouse.click(box["x"] + 60, box["y"] + 38 + 10)
    expect(scroller).not_to_have_js_property("scrollHeight", full_height)


def test_flops_in_the_tree_and_the_pane(tab, server):
    tab.open(recording=recording_of(server, "cpu"), selected="ResNet.fc")
    expect(tab.row("ResNet.fc").locator(".flops")).to_have_text("24.6 M")  # 3 × 2 × 8 × 512 × 1000
    expect(tab.row("ResNet.relu")).not_to_contain_text("unknown")
    flops = tab.frame.get_by_role("region", name="FLOPs")
    expect(flops).to_contain_text(re.compile("Forward8.19 MFLOP at .*covers .*Backward16.4 MFLOP"))
    tab.frame.get_by_label("Peak TFLOP/s").fill("2")
    render_again(tab)
    tab.page.keyboard.press("Enter")
    expect(tab.row("ResNet.fc").locator(".utilisation")).to_contain_text("%")
    expect(flops).to_contain_text("of the peak")
    expect(tab.frame.get_by_role("region", name="Memory")).to_contain_text("Parameters1.96 MiB")

    def only_launch(reply):
        for row in reply["tree"]["modules"]:
            for phase in ("forward", "backward", "recompute", "communication"):
                row[phase]["counted_host_us"] = None

    with tab.editing("tree", only_launch):
        tab.open(recording=recording_of(server, "cpu"), selected="ResNet.fc", peak=2, steps="1-99")
        expect(flops).to_have_text("FLOPs per stepForward8.19 MFLOPBackward16.4 MFLOP")
    expect(tab.frame.get_by_role("columnheader").last).to_have_accessible_name("FLOPs")
    expect(tab.frame.get_by_label("Peak TFLOP/s")).to_have_count(0)


def test_memory_view(tab, server):
    cpu = recording_of(server, "cpu")
    tab.open(recording=cpu, view="memory", selected="ResNet.conv1", device="cuda:1")
    with tab.holding("curve"):
        tab.button("Show the default device").click()
        expect(tab.frame.locator(".canvas")).to_have_attribute("aria-busy", "true")
        for key in ("+", "ArrowRight"):
            tab.page.keyboard.press(key)
    tab.settle()
    row = tab.frame.get_by_role("row", name="ResNet.conv1")
    expect(row.get_by_role("cell").nth(4)).to_have_text(
        "6.13 MiB"
    )  # retained: 8 × 64 × 56 × 56 × 4
    tab.button("Clear the selection").click()
    expect(tab.page).not_to_have_url(re.compile("selected="))
    assert "range=" not in tab.page.url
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
        expect(tab.frame.locator("[aria-current=page]")).to_have_text(view)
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
