"""Critical time, the verdict, findings and what-ifs in the tab. Device times are synthetic."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from support.files import CHECKOUT
from support.synthetic import events_of, write_trace
from support.tensorboard import tensorboard
from support.views import exported, go_to

# The host works for 8 ms, which hides the gemm, and then waits 2 ms for the optimizer's kernel.
STEP = """
    0..10000 ProfilerStep#1
      0..4000 enumerate(DataLoader)#It.__next__
      4000..6000 module Net
        4000..4500 module Net.big
          4090..4100 launch 3000@4100 gemm
        4500..6000 module Net.slow
      6000..10000 Optimizer.step#SGD.step
        7990..8000 launch 2000@8000 update
        8000..10000 runtime cudaDeviceSynchronize
"""
IN_A_RANGE = """
    0..1000 ProfilerStep#1
      0..100 module Net
        10..20 launch 10@20
      100..900 logging
"""
OLD_SUMMARY = CHECKOUT / "tests/fixtures/version-1-synthetic-training/before/w.1.modtime.json"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    logdir = tmp_path_factory.mktemp("logdir")
    write_trace(logdir / "step/w.pt.trace.json", events_of(STEP))
    write_trace(logdir / "range/w.pt.trace.json", events_of(IN_A_RANGE))
    (logdir / "old").mkdir()
    shutil.copy(OLD_SUMMARY, logdir / "old")
    with tensorboard(logdir, "--logdir", logdir) as running:
        yield running


def exported_critical_times(tab):
    _, rows = exported(tab)
    return {row["path"]: row["critical_us_per_step"] for row in rows}


def card(tab, title):
    return tab.frame.locator(".finding").filter(has=tab.frame.get_by_role("heading", name=title))


def expect_clock(tab, name):
    expect(tab.button(name).first).to_have_attribute("aria-pressed", "true")


def test_the_tree_opens_on_device_time_and_says_what_holds_the_step_up(tab):
    tab.open(recording="step/w")
    expect(tab.frame.get_by_role("heading", level=1)).to_contain_text("5.00 msdevice time")
    expect(tab.frame.locator(".step-time")).to_have_text("The step takes 10.0 ms.")
    expect(tab.row("Net.big").locator(".total, .critical")).to_have_text(["3.00 ms", "500 µs"])
    expect(tab.row("data loading").locator(".total, .critical")).to_have_text(["0", "4.00 ms"])
    assert exported_critical_times(tab) == {
        **{"Net": "2000", "Net.big": "500", "Net.slow": "1500"},
        **{"data loading": "4000", "optimizer": "4000", "total": "10000"},
    }
    verdict = tab.frame.locator(".verdict")
    expect(verdict).to_contain_text("mostly waits for the host (80% of 10.0 ms)")
    expect(verdict).to_contain_text("Recording inflates host time")
    verdict.get_by_role("button").click()
    expect(tab.selected).to_have_text("data loading")
    expect(tab.page).to_have_url(re.compile("clock=critical"))
    expect(tab.frame.get_by_role("heading", level=1)).to_contain_text("10.0 mscritical time")
    expect(tab.frame.get_by_role("row", name="Whole step")).to_contain_text("10.0 ms")
    tab.press("d")
    expect_clock(tab, "Device")


def test_a_what_if_gives_the_new_step_and_what_then_holds_it_up(tab):
    what_if = tab.open(recording="step/w", selected="Net.slow").frame.get_by_label("What if")
    tab.button("2× faster").click()
    expect(what_if).to_contain_text("10.0 ms → 9.25 ms, a gain of 750 µs (7.5%)")
    # The update cannot start before the gemm ends, at 7.1 ms.
    tab.button("free").click()
    expect(what_if).to_contain_text("10.0 ms → 9.10 ms")
    expect(what_if).to_contain_text("mostly waits for the device's kernels (55% of 9.10 ms)")
    expect(what_if).to_contain_text("kernels do not slow each other")
    assert tab.accessibility_violations() == []


def test_the_overview_has_causes_and_findings_that_link_to_their_row(tab):
    tab.open("?darkMode=true", recording="step/w", view="overview").settle()
    causes = tab.frame.get_by_role("region", name="Critical time by cause")
    expect(causes.get_by_role("listitem")).to_have_text(["host 8.00 ms", "kernels 2.00 ms"])
    loading, optimizer = card(tab, "DataLoader"), card(tab, "optimizer")
    expect(loading).to_contain_text("a fix gains at most 4.00 ms per step")
    # Without the optimizer the step ends with the gemm. Without the host's work too, 0.1 ms sooner.
    expect(optimizer).to_contain_text("a fix gains at most 2.90 ms per step")
    expect(optimizer).to_contain_text("both fixes together gain 3.00 ms per step")
    assert tab.accessibility_violations() == []
    loading.get_by_role("button", name="data loading").click()
    expect_clock(tab, "Critical")
    expect(tab.selected).to_have_text("data loading")
    expect(tab.row("data loading").locator(".total")).to_have_text("4.00 ms")


def test_a_finding_about_a_range_links_to_the_range(tab):
    tab.open(recording="range/w", view="overview")
    tab.frame.locator(".finding").get_by_role("button", name="logging").click()
    expect(tab.selected).to_have_text("logging")
    tab.button("free").click()
    expect(tab.frame.get_by_label("What if")).to_contain_text("1.00 ms → 200 µs")
    go_to(tab, "Operators")
    tab.button("Only the selected range").click()
    expect(tab.page).to_have_url(re.compile("inRange=logging"))


def test_a_selection_without_findings_does_not_speak_for_the_step(tab):
    tab.open(recording="step/w", view="overview", selected="Net.big")
    findings = tab.frame.get_by_role("region", name="Findings")
    expect(findings.get_by_text("None of")).to_have_text(
        "None of the known problems was found in it."
    )
    tab.button("Show all findings").click()
    expect(card(tab, "DataLoader")).to_be_visible()


def test_a_link_to_an_outside_row_ends_the_phase_that_would_hide_it(tab):
    tab.open(recording="step/w", phase="backward").frame.locator(".verdict button").click()
    expect(tab.frame.get_by_role("complementary")).to_contain_text("Holds the step up for 4.00 ms")


def test_the_timeline_the_flame_graph_and_the_diff_follow_the_path(tab):
    tab.open(recording="step/w", view="timeline", clock="critical", base="range/w").settle()
    canvas = tab.frame.locator("canvas")
    plain = canvas.evaluate("canvas => canvas.toDataURL()")
    with tab.page.expect_response(re.compile("with_path=true")):
        tab.page.keyboard.press("h")
    expect(tab.page).to_have_url(re.compile("path=1"))
    tab.settle()
    assert canvas.evaluate("canvas => canvas.toDataURL()") != plain
    go_to(tab, "Flame graph")
    expect(tab.frame.get_by_text("Width is critical time")).to_be_visible()
    go_to(tab, "Diff")
    expect(tab.frame.get_by_text("Critical time per step.")).to_be_visible()
    expect(tab.frame.get_by_role("row", name="data loading")).to_contain_text("+4.00 ms")


def test_an_old_summary_without_its_trace_has_no_critical_time(tab):
    tab.open(recording="old/w.1", clock="critical").labels.first.click()
    expect_clock(tab, "Device")
    expect(tab.button("Critical").first).to_be_disabled()
    tab.settle()
    assert set(tab.frame.locator("[role=gridcell].critical").all_inner_texts()) == {"unknown"}
    assert set(exported_critical_times(tab).values()) == {""}
    expect(tab.frame.locator(".verdict, .what-if")).to_have_count(0)
