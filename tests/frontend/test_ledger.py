"""The ledger in the tab, in real TensorBoard and Chromium. The jobs' times are synthetic."""

import shutil

import pytest
from playwright.sync_api import expect

from support.browser import Tab
from support.files import FIXTURES
from support.ledgers import PlayedJob, rollouts_and_updates
from support.synthetic import events_of, write_trace
from support.tensorboard import tensorboard
from support.views import KERNEL, STEP, expect_view, exported, go_to, recording_of

LEDGER = "w.1600000000000000000"  # the worker, and when it began: long before any recording
MARKUP = "<b>bold"


def write_recording(folder):
    """It belongs to the folder's `LEDGER`, if there is one."""
    write_trace(folder / "w.pt.trace.json", events_of(STEP.format(kernel=KERNEL)))


def steady_job(steps):
    job = PlayedJob(inflation=1)
    for _ in range(steps):
        job.step(10)
    return job


def long_job():
    """Its 2,000 steps make points of two. The first takes 3 s, and step 1,501 takes 45 ms."""
    job = PlayedJob(inflation=1)
    for number in range(2000):
        job.step({0: 3000, 1501: 45}.get(number, 10))
    job.changes["device_memory"] = [(step, (1024 + step) << 20) for step in range(0, 2000, 64)]
    return job


@pytest.fixture(scope="module")
def logdir(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ledgers")
    rollouts_and_updates().write(folder / "rollouts", LEDGER)
    long_job().write(folder / "long", LEDGER)
    steady_job(20).write(folder / "damaged", LEDGER).write_text('{"format_version": 1')
    steady_job(3).write(folder / "killed", state="running")
    steady_job(4).write(folder / "cut-off", LEDGER)
    (folder / "cut-off/w.pt.trace.json").write_text('{"traceEvents": [')
    for run in ("rollouts", "long", "damaged", "none"):
        write_recording(folder / run)
    shutil.copytree(FIXTURES / "ledger-version-1", folder / "real")
    return folder


@pytest.fixture(scope="module")
def server(logdir):
    with tensorboard(logdir, "--logdir", logdir) as running:
        yield running


def cells(tab, kind):
    row = tab.frame.get_by_role("row").filter(has=tab.frame.get_by_text(kind, exact=True))
    return row.get_by_role("cell")


def reload(tab):
    """As the poll does, without waiting for it."""
    tab.frame.locator("body").evaluate("() => frameElement.reload()")


def chart(tab, name="Time of each step"):
    return tab.frame.get_by_role("slider", name=name)


def test_the_kinds_of_a_played_job_and_its_recorded_steps(tab):
    """After 1 s of start-up, four rounds of 640 ms of rollouts and 16 updates of 10 ms."""
    tab.open(recording="rollouts/w", view="ledger")
    expect(tab.frame.locator(".verdict")).to_contain_text("80% of its 3.20 s after start-up")
    expect(cells(tab, "Start-up")).to_have_text(["1.00 s", "23.8%", ""])
    expect(cells(tab, "Training")).to_have_text(["640 ms", "15.2%", "20.0%"])
    expect(cells(tab, "Inference")).to_have_text(["2.56 s", "61.0%", "80.0%"])
    expect(cells(tab, "Elapsed").first).to_have_text("4.20 s")
    finding = tab.frame.locator(".finding")
    expect(finding).to_contain_text("a fix gains up to 2.56 s")
    finding.locator("code").click()
    assert finding.evaluate("() => String(getSelection())") == "modtime run --inference"

    name, rows = exported(tab)
    assert name == "modtime-rollouts-w-ledger.csv"
    assert [list(row.values()) for row in rows[:2]] == [
        ["startup", "1000000", "23.81", ""],
        ["training", "640000", "15.238", "20"],
    ]

    plot = chart(tab).locator(".level path").first.bounding_box()
    mark = chart(tab).locator(".recorded rect").bounding_box()
    edges = [(x - plot["x"]) / plot["width"] * 64 for x in (mark["x"], mark["x"] + mark["width"])]
    assert edges == pytest.approx([6, 9], abs=0.2)
    chart(tab).focus()
    for moves, text in ((5, "Step 5. 10.0 ms"), (1, "Step 6. 10.0 ms. Recorded")):
        for _ in range(moves):
            tab.page.keyboard.press("ArrowRight")
        expect(chart(tab)).to_have_attribute("aria-valuetext", text)
    expect(chart(tab, "Device memory")).to_have_count(0)


def test_one_slow_step_shows_beside_a_huge_first_one(tab):
    tab.on_a_laptop().open("?darkMode=true", recording="long/w", view="ledger")
    expect(chart(tab).locator(".level").last).to_have_text("50 ms")
    expect(tab.frame.get_by_text("One of steps 0–1 is cut off: it took 3.00 s.")).to_be_visible()
    plot = chart(tab).locator(".level path").first.bounding_box()
    tab.page.mouse.move(plot["x"] + plot["width"] * 1501 / 2000 + 1, plot["y"] - 50)
    expect(tab.frame.locator(".hover")).to_have_text(
        "Steps 1,500–1,501Mean 27.5 ms, longest 45.0 ms"
    )
    memory = chart(tab, "Device memory")
    memory.press("End")
    expect(memory).to_have_attribute("aria-valuetext", "Step 1,984. 2.94 GiB")
    expect(tab.frame.locator(".finding")).to_contain_text("a fix frees up to")
    assert tab.accessibility_violations() == []


def test_a_rewritten_ledger_updates_the_view_in_place(tab, logdir):
    steady_job(20).write(logdir / "live", LEDGER, state="running")
    write_recording(logdir / "live")
    tab.page.set_viewport_size({"width": 1280, "height": 400})
    tab.open(recording="live/w", view="ledger")
    view, training = tab.frame.get_by_role("region", name="Ledger"), cells(tab, "Training").first
    expect(view).to_contain_text("The job had not ended")
    # Without the anchor, the browser does not scroll to make up for a line that comes or goes.
    view.evaluate("view => { view.style.overflowAnchor = 'none'; view.scrollTop = 40 }")

    with tab.holding("ledger"):
        path = steady_job(50).write(logdir / "live", LEDGER)
        with tab.page.expect_request("**/ledger?*"):
            reload(tab)
        expect(training).to_have_text("200 ms")
        expect(tab.frame.locator(".loading, [aria-busy=true]")).to_have_count(0)
    expect(training).to_have_text("500 ms")
    expect(view).not_to_contain_text("The job had not ended")

    path.write_text("")
    reload(tab)
    expect(view.get_by_role("alert")).to_contain_text("the ledger is damaged")
    expect(training).to_have_text("500 ms")
    assert view.evaluate("view => view.scrollTop") == 40


def test_other_views_say_in_a_line_that_the_steps_are_not_the_job(tab, server):
    tab.on_a_laptop().open(recording=recording_of(server, "real"), selected="Sequential.0")
    line = tab.frame.locator(".not-the-job")
    expect(line).to_contain_text("the recorded steps stand for only 16% of the job")
    assert line.bounding_box()["height"] < 45
    assert tab.accessibility_violations() == []
    go_to(tab, "Overview")
    controls = tab.frame.locator(".chip, [aria-label=Phase], [aria-label=Clock], .as-recorded")
    controls = controls.or_(tab.frame.get_by_text("Steps", exact=True)).locator("visible=true")
    expect(controls).to_have_count(5)

    tab.button("Show the ledger").click()
    expect_view(tab, "Ledger")
    expect(line).to_have_count(0)
    expect(controls).to_have_count(0)
    assert tab.accessibility_violations() == []

    tab.frame.get_by_label("Run").select_option("long/w")
    expect(tab.frame.get_by_text("2,000 steps", exact=True)).to_be_visible()
    go_to(tab, "Tree")
    expect(tab.row("Net")).to_be_visible()
    expect(line).to_have_count(0)


def test_a_damaged_or_missing_ledger_is_mentioned_only_in_its_own_view(tab):
    tab.open(recording="damaged/w", view="ledger")
    expect(tab.frame.get_by_role("alert")).to_contain_text("the ledger is damaged")
    go_to(tab, "Tree")
    expect(tab.row("Net")).to_be_visible()
    expect(tab.frame.get_by_text("ledger")).to_have_text(["Ledger"])
    go_to(tab, "Ledger")
    tab.frame.get_by_label("Run").select_option("none/w")
    expect(tab.frame.locator(".notice")).to_contain_text("start your script with modtime run")


def test_a_ledger_is_reached_without_a_readable_recording(tab):
    tab.open(recording="rollouts/w", view="ledger")
    tab.button("1 ledger without a recording").click()
    expect(cells(tab, "Training").first).to_have_text("30.0 ms")
    tab.back()
    expect(cells(tab, "Training").first).to_have_text("640 ms")
    tab.frame.get_by_label("Run").select_option("cut-off/w")
    tab.button("Show the ledger").click()
    expect(cells(tab, "Training").first).to_have_text("40.0 ms")


def test_ledgers_fill_the_tab_until_the_first_recording(browser, tmp_path):
    logs = tmp_path / "logs"
    steady_job(3).write(logs / MARKUP, LEDGER)
    steady_job(5).write(logs / "new", "w.1600000001000000000", state="running")
    with tensorboard(tmp_path, "--logdir", logs) as server:
        waiting, tab = Tab(browser, server), Tab(browser, server)  # the first chooses nothing
        for each in (waiting, tab):
            each.page.goto(f"{server.url}#modtime")
            expect(cells(each, "Training").first).to_have_text("50.0 ms")
        training, picker = cells(tab, "Training").first, tab.frame.get_by_label("Job")
        expect(picker).to_contain_text(MARKUP)
        assert tab.accessibility_violations() == []
        picker.select_option(index=0)
        expect(training).to_have_text("30.0 ms")
        assert exported(tab)[0] == "modtime-b-bold-w-ledger.csv"

        write_recording(logs / MARKUP)
        reload(tab)
        reload(waiting)
        expect_view(waiting, "Ledger")
        tab.button("Show its recording").click()
        expect_view(tab, "Ledger")
        expect(training).to_have_text("30.0 ms")
        for each in (tab, waiting):
            each.page.close()
            assert each.problems == []
