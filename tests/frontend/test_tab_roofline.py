"""The roof in the tab. The device is synthetic."""

import pytest
from playwright.sync_api import expect

from support.roofs import op, write_step
from support.tensorboard import tensorboard

SQUARE = [4096, 4096]
# On an A100 the product takes at least 440.5 µs, and each of the others 32.9 µs.
LAYERS = {
    "Net.fc": [op("mm", 500, SQUARE, SQUARE)],
    "Net.act": [op("gelu", 200, SQUARE)],
    "Net.scan": [op("tanh", 50, SQUARE), op("custom::scan", 50, SQUARE)],
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    logdir = tmp_path_factory.mktemp("logdir")
    write_step(logdir / "known/w.pt.trace.json", LAYERS)
    write_step(logdir / "unknown/w.pt.trace.json", LAYERS, device="<b>GPU</b>")
    with tensorboard(logdir, "--logdir", logdir) as running:
        yield running


def test_the_tree_has_one_more_column_and_the_list_sorts_by_headroom(tab):
    tab.open(recording="known/w")
    expect(tab.frame.get_by_label("Summary")).to_contain_text("MFU at least 54.8%")
    expect(tab.row("Net.fc").locator(".roof")).to_have_text("88.1%")
    expect(tab.row("Net.scan").locator(".roof")).to_have_text("≤82.9%")
    expect(tab.frame.get_by_role("columnheader", name="Headroom")).to_have_count(0)
    tab.button("Slowest layers").click()
    tab.frame.get_by_role("columnheader", name="Headroom").click()
    expect(tab.frame.locator(".body .cell.name")).to_contain_text(["Net.act", "Net.fc", "Net.scan"])
    expect(tab.row("Net.act").locator(".headroom")).to_contain_text("167")


def test_a_dot_is_sized_by_critical_time_and_leads_to_its_row_and_its_what_if(tab):
    tab.open(recording="known/w", view="roofline")
    dots = tab.frame.locator(".roof-plot circle")
    expect(dots).to_contain_text(["Net.fc", "Net.act", "Net.scan"])
    _, act, scan = (float(dot.get_attribute("r")) for dot in dots.all())
    assert (act / scan) ** 2 == pytest.approx(200 / 100)
    assert tab.accessibility_violations() == []
    dots.nth(1).click()
    expect(tab.row("Net.act")).to_have_attribute("aria-selected", "true")
    expect(tab.frame.get_by_label("Roof", exact=True)).to_contain_text("32.9 µs, bound by memory")
    tab.frame.get_by_text("at its roof", exact=True).click()
    expect(tab.frame.get_by_label("What if")).to_contain_text("804 µs → 637 µs")


def test_an_unknown_device_has_a_roofline_once_its_peaks_are_typed(tab):
    tab.open(recording="unknown/w", view="roofline")
    expect(tab.frame.locator(".notice")).to_contain_text("The peaks of <b>GPU</b> are not known")
    for label, peak in (("Peak TFLOP/s", "312"), ("Peak GB/s", "1000")):
        tab.frame.get_by_label(label).fill(peak)
        tab.frame.get_by_label(label).press("Enter")
    expect(tab.frame.locator(".roof-plot .roof")).to_contain_text(["312 TFLOP/s", "1000 GB/s"])
    tab.button("Overview").click()
    expect(tab.frame.locator(".leads li").first).to_have_text(
        "Net.act: at most 133 µs, at its roof"
    )
