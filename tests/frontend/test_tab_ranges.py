"""Ranges, functions and work from before the recording in the tab. Device times are synthetic."""

import re

import pytest
from playwright.sync_api import expect

from tb_modtime import load
from tb_modtime.cli.main import main

from support.synthetic import events_of, span, write_trace
from support.tensorboard import tensorboard
from support.views import exported, names

GAN = """
    0..2000 ProfilerStep#1
      0..900 train D
        10..100 module D
          20..30 aten::mm #1
            21..22 launch 1000 d_gemm
        200..300 penalty
          210..220 aten::pow #2
            211..212 launch 200 square
        400..500 node Pow #2
          401..402 launch 300 square_back
        500..600 node Mm #1
          501..502 launch 2000 d_gemm_back
      1000..1900 train G
        1010..1200 module G
          1020..1100 upsample
            1030..1040 aten::conv #3
              1031..1032 launch 400 g_conv
        1210..1300 module D
          1220..1230 aten::mm #4
            1221..1222 launch 500 d_gemm
        1400..1500 node Mm #4
          1401..1402 launch 700 d_gemm_back
        1500..1600 node Conv #3
          1501..1502 launch 800 g_conv_back
      1910..1920 aten::add
        1911..1912 launch 100 add
"""
EARLIER = """
    0..1000 ProfilerStep#1
      10..20 module Net
        11..12 launch 100@700
      1..601 kernel earlier
    1000..2000 ProfilerStep#2
      1010..1020 module Net
        1011..1012 launch 110@1100
    2000..3000 ProfilerStep#3
      2010..2020 module Net
        2011..2012 launch 90@2100
"""
UPDATE = """
    0..1000 ProfilerStep#1
      0..900 update
        10..100 module Net
          20..30 aten::mm
        200..700 Optimizer.step#SGD.step
          210..690 aten::add_
"""
HOSTILE = "<img src=x onerror=alert(1)> a&b=c,+#"
PENALTY = "Outside modules > train D > penalty"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    logdir = tmp_path_factory.mktemp("logdir")
    write_trace(logdir / "gan/w.pt.trace.json", events_of(GAN))
    write_trace(logdir / "earlier/w.pt.trace.json", events_of(EARLIER))
    write_trace(logdir / "update/w.pt.trace.json", events_of(UPDATE))
    summarized = write_trace(logdir / "summary/w.pt.trace.json", events_of(GAN))
    assert main(["summarize", str(summarized.parent)]) == 0
    summarized.unlink()
    many = [span(f"item {at}", 10 * at, 10 * at + 5, "user_annotation") for at in range(3000)]
    many.append(span(HOSTILE, 40_000, 40_007, "user_annotation"))
    write_trace(logdir / "many/w.pt.trace.json", many)
    stacks = [
        *events_of("0..100 module Net \n 20..50 aten::mm"),
        span("model.py(7): attend", 10, 90, "python_function"),
        span("model.py(3): rotate", 15, 55, "python_function"),
    ]
    write_trace(logdir / "stacks/w.pt.trace.json", stacks)
    with tensorboard(logdir, "--logdir", logdir) as running:
        yield running


def expect_times(row, *texts):
    """Forward, backward, total, self and share."""
    expect(row.locator(".cell:not(.name, .critical, .calls)")).to_have_text(list(texts))


def headline(tab):
    return tab.frame.locator(".step-summary h1")


def picker(tab):
    return tab.frame.get_by_label("Range", exact=True)


def test_a_range_has_forward_and_backward_on_one_row_and_nothing_counts_twice(tab):
    tab.open(recording="gan/w")
    expect_times(tab.row(PENALTY), "200 µs", "300 µs", "500 µs", "500 µs", "8.3%")
    expect_times(tab.row("Outside modules > train D"), "200 µs", "300 µs", "500 µs", "0", "8.3%")
    rest = tab.row("operators outside modules (forward)")
    expect_times(rest, "", "", "100 µs", "100 µs", "1.7%")
    expect(rest).to_contain_text("rest of 300 µs")
    expect(tab.row("Outside modules").locator(".total")).to_have_text("600 µs")
    tab.button("Expand all").click()
    expect_times(tab.row("G > upsample"), "400 µs", "800 µs", "1.20 ms", "1.20 ms", "20.0%")
    expect(tab.row("G > upsample").locator(".kind")).to_have_text("range")

    _, rows = exported(tab)
    totals = {(row["kind"], row["path"]): float(row["device_us_per_step"]) for row in rows}
    assert totals.pop(("total", "total")) == 6000
    assert totals["range", PENALTY] == 500
    assert sum(time_us for (kind, _), time_us in totals.items() if kind != "range") == 6000


def test_a_call_sites_line_is_explained(tab):
    tab.open(recording="stacks/w", view="ops", groupBy="site")
    expect(tab.frame.get_by_text("Its line is that of the def")).to_be_visible()


def test_functions_nest_under_their_module(tab):
    tab.open(recording="stacks/w", search="rotate")
    expect(tab.labels).to_have_text(["Net", "attend (model.py:7)", "rotate (model.py:3)"])
    attend = tab.row("Net > attend (model.py:7)")
    expect_times(attend, "80.0 µs", "0", "80.0 µs", "40.0 µs", "80.0%")
    expect(picker(tab)).to_have_count(0)


def test_the_picker_tells_the_halves_of_a_gan_apart(tab):
    tab.open(recording="gan/w")
    expect(headline(tab)).to_have_text("6.00 msdevice time per step")
    picker(tab).click()
    assert tab.accessibility_violations() == []
    tab.button("train D").click()
    expect(headline(tab)).to_have_text("3.50 msdevice time of the range “train D” per step")
    expect_times(tab.row("D"), "1.00 ms", "2.00 ms", "3.00 ms", "3.00 ms", "85.7%")

    picker(tab).click()
    tab.button("train G").click()
    expect_times(tab.row("D"), "500 µs", "700 µs", "1.20 ms", "1.20 ms", "50.0%")
    expect(tab.frame.get_by_role("row", name="Whole range")).to_contain_text("2.40 ms")
    expect(tab.page).to_have_url(re.compile("inRange=train%20G"))
    tab.button("Kernels").click()
    expect(names(tab)).to_have_text(["g_conv_back", "d_gemm_back", "d_gemm", "g_conv"])
    tab.button("Ranks").click()
    expect(tab.frame.get_by_text("Self times cover only the range “train G”.")).to_be_visible()

    tab.button("Tree").click()
    picker(tab).click()
    tab.button("Whole step").click()
    expect(headline(tab)).to_have_text("6.00 msdevice time per step")


def test_a_row_offers_its_range(tab):
    tab.open(recording="gan/w").row(PENALTY).click()
    figures = tab.frame.get_by_role("region", name="Range", exact=True)
    expect(figures).to_contain_text("Forward200 µsBackward300 µsTotal500 µs")
    tab.settle()
    assert tab.accessibility_violations() == []
    tab.press("ArrowUp", "Enter")
    expect(headline(tab)).to_contain_text("3.50 msdevice time of the range “train D”")
    tab.row(PENALTY).click()
    tab.button("Select this range").click()
    expect(headline(tab)).to_contain_text("500 µsdevice time of the range “penalty”")


def test_a_ranges_row_tells_of_all_of_the_range_and_makes_all_of_it_faster(tab, tmp_path):
    tab.open(recording="gan/w", clock="host").row("Outside modules > train D").click()
    expect(tab.row("Outside modules > train D")).to_contain_text("own code only")
    pane = tab.frame.get_by_role("complementary")
    expect(pane).to_contain_text("the range takes 900 µs, or 45.0% of all host time")
    tab.button("2× faster").click()
    profile = load(write_trace(tmp_path / "w.pt.trace.json", events_of(GAN)))
    (outcome,) = re.findall("Step: (.*)", str(profile.whatif({"train D": 2})))
    assert outcome not in str(profile.whatif({"train D": 2}, module="outside:"))
    expect(pane).to_contain_text(outcome)


def test_a_ranges_row_below_the_optimizer_says_that_it_is_the_optimizers_time(tab):
    tab.open(recording="update/w", search="update").row("optimizer > update").click()
    expect(tab.row("optimizer > update")).to_contain_text("optimizer only")
    expect(tab.row("Outside modules > update")).to_contain_text("own code only")
    figures = tab.frame.get_by_role("region", name="Range", exact=True)
    expect(figures).to_contain_text("time per step that the range spends in “optimizer”.")


def test_the_pane_does_not_break_a_figures_name(tab):
    tab.open(recording="gan/w").row(PENALTY).click()
    names = tab.frame.get_by_role("region", name="Range", exact=True).locator("dt")
    names.first.evaluate("name => { name.textContent = 'Communication' }")  # the longest
    assert names.first.bounding_box()["height"] == names.last.bounding_box()["height"]
    assert names.first.evaluate("name => name.scrollWidth <= name.clientWidth")


def test_a_phase_narrows_the_outside_rows_and_the_pane(tab):
    tab.open(recording="gan/w", phase="backward").row(PENALTY).click()
    expect_times(tab.row(PENALTY), "300 µs", "300 µs", "5.0%")
    expect_times(tab.row("Outside modules"), "300 µs", "", "5.0%")
    expect(headline(tab)).to_have_text("3.80 msdevice time in backward per step")
    figures = tab.frame.get_by_role("region", name="Range", exact=True).locator("dl")
    expect(figures).to_contain_text("Total300 µsSelf300 µs")
    expect(figures).not_to_contain_text("Forward")


def test_without_the_trace_a_range_fails_and_there_is_a_way_back(tab):
    picker(tab.open(recording="summary/w")).click()
    tab.button("train D").click()
    expect(tab.frame.get_by_role("alert")).to_contain_text("needs the trace")
    tab.button("Show the whole step").click()
    expect(headline(tab)).to_have_text("6.00 msdevice time per step")


def test_one_of_thousands_of_ranges_is_found_by_typing_and_its_name_stays_text(tab):
    picker(tab.open(recording="many/w")).click()
    expect(tab.frame.get_by_text("And 2,901 more.")).to_be_visible()
    tab.page.keyboard.type("item 299")
    expect(tab.frame.locator("#range-list li")).to_have_count(11)
    tab.press("ArrowDown", "ArrowDown", "Enter")
    expect(headline(tab)).to_contain_text("5.00 µshost time of the range “item 2990”")
    picker(tab).click()
    tab.page.keyboard.type("img")
    tab.press("Enter")
    expect(tab.page).to_have_url(re.compile("inRange=%3Cimg"))
    tab.page.reload()
    expect(headline(tab)).to_contain_text(f"7.00 µshost time of the range “{HOSTILE}”")
    expect(tab.labels).to_have_text(["Outside modules", HOSTILE, "other"])


def test_work_launched_before_recording_is_beneath_the_step(tab):
    tab.open(recording="earlier/w")
    expect(headline(tab)).to_contain_text("100 µsdevice time per step")
    expect(tab.row("Net").locator(".share")).to_have_text("100.0%")
    expect(tab.frame.get_by_text("Not in the step")).to_contain_text("200 µs per step")
    tab.button("launched before recording").click()
    bars = tab.frame.get_by_role("group", name="device time of each step").get_by_role("button")
    expect(bars).to_have_text(["Step 1600 µs", "Step 20", "Step 30"])
    expect(tab.frame.get_by_text("Median 0, from 0 to 600 µs.")).to_be_visible()

    tab.open(recording="earlier/w", view="overview")
    expect(bars).to_have_text(["Step 1100 µs", "Step 2110 µs", "Step 390.0 µs"])
    expect(
        tab.frame.get_by_text("Median 100 µs, from 90.0 µs to 110 µs. No outliers.")
    ).to_be_visible()
    expect(tab.frame.get_by_text("Not in the step")).to_contain_text("200 µs per step")


def test_a_report_has_the_rows_but_selects_no_range(browser, tmp_path):
    trace = write_trace(tmp_path / "w.pt.trace.json", events_of(GAN))
    assert main(["report", str(trace), "-o", str(tmp_path / "profile.html")]) == 0
    with browser.new_page() as page:
        page.goto((tmp_path / "profile.html").as_uri() + "#modtime&p.modtime.inRange=penalty")
        page.get_by_title(PENALTY, exact=True).click()
        expect(page.get_by_role("complementary")).to_contain_text("Total500 µs")
        expect(page.locator(".step-summary h1")).to_have_text("6.00 msdevice time per step")
        expect(page.get_by_role("button", name=re.compile("range", re.IGNORECASE))).to_have_count(0)
