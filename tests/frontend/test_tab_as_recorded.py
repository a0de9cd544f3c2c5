"""The switch that leaves the recording's cost in. The steps and their costs are synthetic."""

import re

import pytest
from playwright.sync_api import expect

from tb_modtime.cli.main import main

from support.synthetic import events_of, with_costs, write_trace
from support.tensorboard import tensorboard
from support.views import expect_view, exported, go_to

# At 20 µs an operator and 30 µs a module, the step loses 3 * 20 + 2 * 30 and Net.fc 3 * 20.
STEP = """
    0..900 ProfilerStep#1
      100..800 module Net
        200..600 module Net.fc
          250..300 aten::add
          350..400 aten::add
          450..500 aten::add
"""
TAKEN_OFF = "900 µs → 780 µs"


@pytest.fixture(scope="module")
def logdir(tmp_path_factory):
    folder = tmp_path_factory.mktemp("logdir")
    for run, metadata in {
        "cost": with_costs(operator_ns=20_000, module_ns=30_000),
        "cheaper": with_costs(operator_ns=10_000, module_ns=30_000),
        "unknown": {},
    }.items():
        write_trace(folder / run / "w.pt.trace.json", events_of(STEP), **metadata)
    return folder


@pytest.fixture(scope="module")
def server(logdir):
    with tensorboard(logdir, "--logdir", logdir) as running:
        yield running


def switch(page):
    return page.get_by_role("switch", name="As recorded")


def expect_label(page, reason):
    expect(page.get_by_text("As recorded", exact=True)).to_have_attribute(
        "title", re.compile(reason)
    )
    expect(switch(page)).to_have_count(0)


def test_the_tree_its_details_and_its_export_follow_the_switch(tab):
    tab.open(recording="cost/w", selected="Net.fc")
    details = tab.frame.get_by_role("complementary")
    tab.button("free").click()
    for is_on, step_us, fc_us in ((False, 780, 340), (True, 900, 400)):
        switch(tab.frame).set_checked(is_on)
        expect(tab.frame.get_by_role("heading", level=1)).to_contain_text(f"{step_us} µs")
        expect(tab.row("Net.fc").locator(".total")).to_have_text(f"{fc_us} µs")
        expect(details).to_contain_text(f"Holds the step up for {fc_us} µs")
        expect(details).to_contain_text(f"Step {step_us} µs → {step_us - fc_us} µs")
        tab.settle()
        expect(tab.frame.get_by_text(TAKEN_OFF)).to_have_count(0 if is_on else 1)
        totals = {row["path"]: row["critical_us_per_step"] for row in exported(tab)[1]}
        assert (totals["total"], totals["Net.fc"]) == (str(step_us), str(fc_us))
    assert tab.accessibility_violations() == []


def test_the_overview_and_the_flame_graph_follow_it_and_back_restores_it(tab):
    tab.open(recording="cost/w", view="overview")
    expect(tab.frame.locator(".verdict")).to_contain_text("The step is 780 µs")
    expect(tab.frame.get_by_text(TAKEN_OFF)).to_have_count(1)
    switch(tab.frame).check()
    expect(tab.frame.locator(".verdict")).to_contain_text("The step is 900 µs")
    expect(tab.page).to_have_url(re.compile("asRecorded=1"))
    go_to(tab, "Flame graph")
    for is_on, step_us in ((True, 900), (False, 780)):
        switch(tab.frame).set_checked(is_on)
        tab.settle()
        tab.page.keyboard.press("ArrowUp")
        expect(tab.frame.locator(".picked")).to_contain_text(f"{step_us} µs per step")
    tab.back()
    expect_view(tab, "Overview")
    expect(switch(tab.frame)).to_be_checked()
    expect(tab.frame.locator(".verdict")).to_contain_text("The step is 900 µs")


def test_a_label_stands_in_where_there_is_no_choice(tab):
    tab.open(recording="unknown/w")
    expect_label(tab.frame, "not measured for this recording")
    tab.open(recording="cost/w", view="ops", kinds="operator,kernel")
    expect(tab.frame.locator(".totals")).to_contain_text("Self host time total 900 µs")
    notes = tab.frame.get_by_role("list", name="Notes")
    expect(notes).to_contain_text("780 µs of host time per step here, which is 120 µs less")
    expect(notes).not_to_contain_text("Times are as recorded")
    for title in ("Operators", "Kernels", "Calls", "Memory", "Ranks", "Timeline"):
        go_to(tab, title)
        expect_view(tab, title)
        expect_label(tab.frame, "always shows the recording itself")
    tab.button("Critical path").click()
    expect(tab.frame.get_by_role("list", name="Causes")).to_contain_text("the recorded path")


def test_a_diff_is_as_recorded_unless_both_runs_have_a_cost(tab):
    tab.open(recording="cost/w", view="diff", base="cheaper/w")
    headline = tab.frame.get_by_role("region", name="What changed")
    expect(headline).to_contain_text("810 µs → 780 µs")
    switch(tab.frame).check()
    expect(headline).to_contain_text("900 µs → 900 µs")
    tab.open(recording="cost/w", view="diff", base="unknown/w")
    expect_label(tab.frame, "not known for every recording")
    expect(headline).to_contain_text("900 µs → 900 µs")
    go_to(tab, "Tree")
    expect(switch(tab.frame)).not_to_be_checked()


def test_a_report_has_only_the_label(browser, logdir, tmp_path):
    with browser.new_page() as page:

        def open_report(name, *flags):
            assert main(["report", str(logdir / "cost"), *flags, "-o", str(tmp_path / name)]) == 0
            page.goto((tmp_path / name).as_uri())

        open_report("default.html")
        expect(page.get_by_text(TAKEN_OFF)).to_be_visible()
        expect(page.get_by_text("As recorded", exact=True)).to_have_count(0)
        open_report("recorded.html", "--as-recorded")
        expect(page.get_by_role("heading", level=1)).to_contain_text("900 µs")
        expect_label(page, "made with it left in")
