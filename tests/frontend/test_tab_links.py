"""Links, Back and shared URLs, on a laptop's screen. Device times are synthetic."""

import re
from urllib.parse import quote

from playwright.sync_api import expect

from support.browser import Tab
from support.views import DEEP, NET, expect_view, go_to, names

OUTSIDE = ["Outside modules", "other"]
PRODUCT = "ampere_sgemm_128x64_tn"
PRODUCT_PICKED = f"{PRODUCT}5.00 ms · forward · from aten::addmm"


def expect_picked_and_in_sight(tab, name, across=0.5):
    """Runs the pointer up the timeline, that far across, until the box gives its tooltip."""
    expect(tab.frame.locator(".picked code")).to_have_text(name)
    tab.settle()
    box = tab.frame.get_by_role("application").bounding_box()
    for y in range(int(box["y"] + box["height"]), int(box["y"]), -8):
        tab.page.mouse.move(box["x"] + across * box["width"], y)
        if tab.frame.get_by_role("tooltip").filter(has_text=name).count():
            return
    raise AssertionError(f"{name} is not in sight")


def test_back_and_forward_retrace_recordings_focus_and_views(tab):
    tab.open(recording=DEEP).frame.get_by_label("Run").select_option(label="net")
    tab.row("Net.layers").click()
    tab.button("Focus").click()
    go_to(tab, "Kernels")
    tab.frame.get_by_label("Filter by name").fill("wgrad")
    expect(names(tab)).to_have_text(["wgrad"])
    expect(tab.page).to_have_url(re.compile("filter=wgrad"))

    tab.back()
    expect(tab.labels).to_have_text(["layers", "0", "1"])
    tab.back()
    expect(tab.labels).to_have_text(["Net", "layers", "0", "1", "head", *OUTSIDE])
    expect(tab.selected).to_have_text("layers")
    tab.back()
    expect(tab.labels).to_contain_text(["Net", "fc", "bias"])
    tab.page.evaluate("history.go(3)")
    expect(names(tab)).to_have_text(["wgrad"])


def test_from_a_finding_to_its_kernel_and_back(tab):
    tab.on_a_laptop().open(recording=DEEP, view="overview")
    finding = tab.frame.locator(".finding", has_text="tensor cores")
    finding.get_by_role("button", name="Show in the timeline").click()
    expect_picked_and_in_sight(tab, PRODUCT)
    expect(tab.frame.locator(".picked")).to_contain_text(PRODUCT_PICKED)
    tab.button("Net.fc").click()
    expect(tab.selected).to_have_text("fc")
    tab.button(PRODUCT).click()
    expect_picked_and_in_sight(tab, PRODUCT)
    tab.page.evaluate("history.go(-2)")
    expect(tab.frame.locator(".chip")).to_have_count(0)
    expect_picked_and_in_sight(tab, PRODUCT)
    tab.back()
    expect(finding).to_be_visible()


def test_a_kernels_row_leads_to_its_calls_and_to_the_timeline(tab):
    tab.on_a_laptop().open(recording=DEEP, view="kernels", closed="1")
    tab.frame.get_by_label("Filter by name").fill("Net.bias")
    expect(names(tab)).to_have_text(["add_kernel"])
    expect(tab.frame.get_by_text("include the other modules")).to_be_visible()
    tab.button("add_kernel").click()
    tab.button("Show in the timeline").click()
    expect_picked_and_in_sight(tab, "add_kernel", across=0.965)  # at 7.15 ms of 7.3
    tab.back()
    tab.button("List its calls").click()
    expect_view(tab, "Calls")
    expect(names(tab)).to_have_text(["add_kernel"])
    tab.button("add_kernel").click()
    tab.button("Show in the timeline").click()
    expect_picked_and_in_sight(tab, "add_kernel", across=0.7)  # zoomed in, near the trace's end


def test_a_link_opens_the_collapsed_track_that_hides_its_target(tab):
    tab.on_a_laptop().open(recording=DEEP, view="calls", closed="0,1")
    tab.button("aten::innermost").click()
    tab.button("Show in the timeline").click()
    expect_picked_and_in_sight(tab, "aten::innermost")


def test_the_url_of_a_fitted_selection_gives_the_same_picture(tab, browser, server):
    def picture(tab):
        expect_picked_and_in_sight(tab, PRODUCT)
        return tab.frame.locator("canvas").evaluate("canvas => canvas.toDataURL()")

    tab.on_a_laptop().open(recording=DEEP, view="timeline", selected="Net.fc").settle()
    tab.button("Fit the selection").click()
    expect(tab.page).to_have_url(re.compile(r"pick=\d+.*scroll=[1-9]"))
    other = Tab(browser, server).on_a_laptop()
    other.page.goto(tab.page.url)
    assert picture(other) == picture(tab)

    tab.button("Collapse tracks").click()
    expect(tab.page).to_have_url(re.compile("scroll=0.*closed=0%2C1"))
    other.page.goto(tab.page.url)
    expect(other.button("Collapse tracks")).to_have_attribute("aria-pressed", "true")
    assert picture(other) == picture(tab)
    other.page.close()


def test_the_timelines_search_steps_through_its_matches(tab):
    tab.open(recording=NET, view="timeline").frame.get_by_label("Search the timeline").fill("gemm")
    for number, module, key in ((1, "0", "n"), (2, "1", "n"), (1, "0", "N"), (2, "1", "Escape")):
        expect(tab.frame.get_by_text(f"{number} of 2")).to_be_visible()
        expect(tab.frame.locator(".picked")).to_contain_text(f"Net.layers.{module}")
        tab.settle()
        tab.frame.get_by_role("application").press(key)
    expect(tab.frame.get_by_text("2 matches")).to_be_visible()


def test_a_split_operator_leads_to_a_call_of_its_own_row(tab):
    tab.open(recording=NET, view="ops", groupBy="module", filter="aten::addmm")
    for module in ("Net.layers.1", "Net.layers.0"):
        tab.frame.locator(".entry", has_text=module).click()
        tab.button("Show in the timeline").click()
        expect(tab.frame.locator(".picked")).to_contain_text(module)
        expect(tab.frame.locator(".picked code")).to_have_text("aten::addmm")
        tab.back()


def test_the_url_of_a_pick_shows_it_in_a_shorter_window(tab):
    tab.open(recording=DEEP, view="ops", groupBy="module", kinds="kernel", filter=PRODUCT)
    tab.button(PRODUCT).click()
    tab.button("Show in the timeline").click()
    expect(tab.page).to_have_url(re.compile(r"pick=\d+.*scroll=0"))  # this window shows all lanes
    tab.page.set_viewport_size({"width": 1280, "height": 480})
    tab.page.reload()
    expect_picked_and_in_sight(tab, PRODUCT)

    # The reader can still scroll away from it.
    tab.frame.get_by_role("application").evaluate("scroller => scroller.scrollTo(0, 0)")
    expect(tab.page).to_have_url(re.compile("scroll=0"))


def test_the_first_url_names_its_recording_and_the_steps_open_at_their_button(tab, server):
    newest = quote(server.listing()["default"], safe="")
    expect(tab.open().page).to_have_url(re.compile(f"recording={re.escape(newest)}$"))
    steps = tab.frame.locator("#steps")
    steps.click()
    assert tab.frame.locator("#step-list").bounding_box()["x"] == steps.bounding_box()["x"] > 0
