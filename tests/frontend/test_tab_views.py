"""What holds across the views, in real TensorBoard and Chromium. Device times are synthetic."""

import pytest
from playwright.sync_api import expect

from support.gpu_training import NET_PATH
from support.views import NET, expect_view, go_to, recording_of

VIEWS = (
    *("Tree", "Overview", "Operators", "Kernels", "Calls", "Memory"),
    *("Roofline", "Flame graph", "Timeline", "Diff", "Ranks", "Ledger"),
)


def test_a_compiled_region_is_a_row_and_its_layers_keep_their_parameters(tab, server):
    tab.open(recording=recording_of(server, "region"))
    expect(tab.frame.locator(".kind-part")).to_contain_text("torch.compile region")
    root, layer = (tab.row(path).locator(".parameters") for path in ("Sequential", "Sequential.0"))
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
    tab.page.on("download", lambda download: downloads.append(download))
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
    for chart in ("causes of each step", "host time of each step"):
        expect(tab.frame.get_by_role("group", name=chart).get_by_role("button")).to_have_count(3)
    expect(tab.frame.get_by_text("single calls were not looked at")).to_be_visible()
    expect(tab.frame.get_by_text("the trace has no GPU")).to_have_count(0)
    go_to(tab, "Kernels")
    expect(tab.frame.get_by_text("the trace has no GPU")).to_be_visible()
    go_to(tab, "Timeline")
    expect(tab.frame.get_by_role("alert")).to_contain_text("this needs the trace")


def test_an_error_clears_when_the_server_is_back(tab):
    tab.open(recording=NET)
    with tab.unreachable():
        go_to(tab, "Kernels")
        expect(tab.frame.get_by_text("This cannot be shown")).to_be_visible()
    expect(tab.frame.get_by_role("rowheader")).to_have_text(["gemm", "wgrad"])
    expect(tab.frame.get_by_role("alert")).to_have_count(0)


def test_communication_and_gradient_sync_differ_in_colour(tab):
    body = tab.open(recording=NET).frame.locator("body")
    colour = "(body, name) => getComputedStyle(body).getPropertyValue(name)"
    assert len({"", *(body.evaluate(colour, name) for name in ("--communication", "--sync"))}) == 3


@pytest.mark.parametrize(
    ("run", "query", "selected"),
    [
        ("cpu", "", "ResNet.layer1"),
        ("gpu", "?darkMode=true", NET_PATH),
        ("no-modules", "", "outside:optimizer"),
    ],
)
def test_every_view_opens_fits_a_laptop_and_is_accessible(tab, server, run, query, selected):
    tab.on_a_laptop().open(query, recording=recording_of(server, run), selected=selected)
    for view in VIEWS:
        expect_view(tab, view)
        tab.settle()
        for table in tab.frame.locator(".table, .grid").all():
            assert table.evaluate("table => table.scrollWidth <= table.clientWidth"), view
        expect(tab.frame.get_by_role("alert")).to_have_count(0)
        assert tab.accessibility_violations() == [], view
        tab.page.keyboard.press("]")
    expect(tab.grid).to_be_visible()
