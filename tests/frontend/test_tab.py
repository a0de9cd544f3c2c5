"""The tab, in real TensorBoard and real Chromium. Device times here are synthetic."""

import os
import re
import shutil
import signal

import pytest
from playwright.sync_api import expect

from support.browser import Tab
from support.synthetic import events_of, operator, span, write_slow_trace, write_trace
from support.tensorboard import eventually, tensorboard
from support.views import exported

TWO_STEPS = """
    0..1000 ProfilerStep#3
      0..400 module Net
        0..100 module Net.frozen
          1..2 launch 20
        100..200 module Net.layers.0.fc
          111..112 aten::mm #1
          113..114 launch 1000
        200..300 module Net.layers.1.fc
          211..212 aten::mm #2
          213..214 launch 3000
      400..500 node Mm #2
        401..402 launch 5000
      500..600 node Mm #1
        501..502 launch 2000
    1000..3000 ProfilerStep#4
      1000..1200 module Net
        1000..1100 module Net.frozen
          1001..1002 launch 40
      2000..2600 Optimizer.step#SGD.step
        2001..2002 launch 940
"""
NET = "net/w0.1"
OUTSIDE = ["Outside modules", "optimizer"]
FIRST_SIGHT = ["Net", "frozen", "layers", "0", "1", "fc", *OUTSIDE]
HOSTILE = ["<img src=x onerror=alert(1)>", "=1+1", "</script>&amp;"]


@pytest.fixture(scope="module")
def server(tmp_path_factory, resnet_run):
    logdir = tmp_path_factory.mktemp("logdir")
    shutil.copytree(resnet_run, logdir / "resnet")
    write_trace(logdir / "net/w0.1.pt.trace.json", events_of(TWO_STEPS))
    on_host = re.sub(r".* launch .*", "", TWO_STEPS)  # on the device, one layer stands out
    for name, widths in (("alike", (8, 8)), ("wider", (8, 16))):
        layers = [
            operator("aten::t", at, at + 1, [width, width])
            for at, width in zip((120, 220), widths, strict=True)
        ]
        write_trace(logdir / f"shapes/{name}.pt.trace.json", events_of(on_host) + layers)
    for name in ("w0.2", "w1.1", "w1.2"):
        write_trace(logdir / f"net/{name}.pt.trace.json", events_of(f"0..9 module M{name[1::2]}"))
    write_trace(logdir / "odd/bare.pt.trace.json", events_of("0..9 aten::mm"))
    idle = "0..100 ProfilerStep#1 \n 0..90 module Net \n 100..101 ProfilerStep#2"
    write_trace(logdir / "odd/idle.pt.trace.json", events_of(idle))
    hostile = [span(f"modtime: {name}", at, at + 1) for at, name in enumerate(HOSTILE)]
    write_trace(logdir / "odd/hostile.pt.trace.json", hostile)
    (logdir / "odd/broken.pt.trace.json").write_text("{}")
    huge = [span(f"modtime: Huge.{i // 100}.m{i % 100}", i, i + 1) for i in range(20_000)]
    write_trace(logdir / "odd/huge.pt.trace.json", huge)
    with tensorboard(logdir, "--logdir", logdir, "--path_prefix=/behind/proxy") as running:
        yield running


def expect_cells(row, *texts):
    """All but critical time, which has tests of its own."""
    expect(row.locator("[role=gridcell]:not(.critical)")).to_have_text(list(texts))


def test_opens_on_the_heaviest_path_with_device_time_that_adds_up(tab):
    tab.open(recording=NET)
    expect(tab.labels).to_have_text(FIRST_SIGHT)
    expect_cells(tab.row("Net"), "Net", "2.03 ms", "3.50 ms", "5.53 ms", "0", "92.2%", "1")
    expect(tab.row("Net.frozen")).to_contain_text("no gradient needed")
    expect(tab.row("optimizer")).to_contain_text("470 µs")
    expect(tab.frame.get_by_role("row", name="All device time")).to_contain_text("6.00 ms")
    tab.button("Host").click()
    expect_cells(tab.row("Net"), "Net", "300 µs", "100 µs", "400 µs", "100 µs", "26.7%", "1")


def test_collapse_and_expand_one_a_subtree_and_all(tab):
    tab.open(recording=NET)
    tab.row("Net.layers").locator(".twisty").click()
    expect(tab.labels).to_have_text(["Net", "frozen", "layers", *OUTSIDE])
    expect(tab.row("Net.layers")).to_have_attribute("aria-expanded", "false")
    tab.button("Collapse all").click()
    expect(tab.labels).to_have_text(["Net", "Outside modules"])
    tab.button("Expand subtree").click()
    expect(tab.labels).to_have_text(["Net", "frozen", "layers", "0", "fc", "1", "fc", OUTSIDE[0]])
    tab.button("Expand all").click()
    expect(tab.labels).to_have_count(9)


def test_sort_within_siblings_and_back_to_the_models_order(tab):
    tab.open(recording=NET)
    tab.button("Backward").click()
    expect(tab.labels).to_have_text(["Net", "layers", "1", "fc", "0", "frozen", *OUTSIDE])
    header = tab.frame.get_by_role("columnheader", name="Backward")
    expect(header).to_have_attribute("aria-sort", "descending")
    expect(header.get_by_role("tooltip")).to_contain_text("backward nodes")
    tab.button("Module").click()
    expect(tab.labels).to_have_text(FIRST_SIGHT)


def test_search_keeps_ancestors(tab):
    tab.open(recording=NET).press("/")
    tab.page.keyboard.type("0.fc")
    expect(tab.labels).to_have_text(["Net", "layers", "0", "fc"])
    expect(tab.frame.get_by_text("1 match")).to_be_visible()
    tab.press("Escape")
    expect(tab.labels).to_have_text(FIRST_SIGHT)


def test_the_keyboard_walks_the_tree(tab):
    tab.open(recording=NET)
    for keys, label in (
        (["ArrowDown"], "Net"),
        (["ArrowRight", "ArrowDown", "ArrowDown"], "0"),
        (["ArrowRight", "ArrowRight"], "fc"),
        (["ArrowLeft", "ArrowLeft", "ArrowLeft"], "layers"),
        (["End"], "optimizer"),
        (["Home"], "Net"),
    ):
        tab.press(*keys)
        expect(tab.selected).to_have_text(label)
    expect(tab.grid).to_have_attribute("aria-activedescendant", tab.row("Net").get_attribute("id"))
    for key in "][":
        tab.page.keyboard.press(key)
    tab.press("ArrowDown", "ArrowDown", "Enter")
    expect(tab.labels).to_have_text(["layers", "0", "1", "fc"])
    tab.press("Escape", "?")
    expect(tab.frame.get_by_role("dialog")).to_contain_text("Fold repeated blocks")


def test_keys_act_from_the_moment_the_tree_is_there_and_each_builds_on_the_last(own_tab):
    """Each key is a task of its own, as a real one is, but no frame is awaited between them."""
    own_tab.page.add_init_script("""
        new MutationObserver(async (_, observer) => {
            if (!document.querySelector("[role=treegrid]")) return;
            observer.disconnect();
            for (const key of ["ArrowDown", "]", "]", "p", "p"]) {
                await scheduler.postTask(() => {}, {priority: "user-blocking"});
                document.activeElement.dispatchEvent(
                    new KeyboardEvent("keydown", {key, bubbles: true, cancelable: true}));
            }
        }).observe(document, {childList: true, subtree: true});
    """)
    own_tab.open(recording=NET)
    expect(own_tab.frame.locator(".chip")).to_have_text("Net")
    expect(own_tab.frame.locator("[aria-current=page]")).to_have_text("Operators")
    expect(own_tab.frame.get_by_label("Phase")).to_have_value("backward")


def test_a_link_wins_over_a_view_that_was_not_yet_written_to_the_url(tab):
    tab.open(recording=NET).page.evaluate("""() => {
        const unwritten = location.href;
        location.hash += "&p.modtime.search=frozen";
        history.replaceState(null, "", unwritten);  // as the tab's timer does, before the event
    }""")
    expect(tab.labels).to_have_text(["Net", "frozen"])
    expect(tab.page).to_have_url(re.compile("search=frozen"))


def test_repeats_fold_only_if_they_are_known_to_be_alike(tab):
    tab.open(recording=NET).button("Fold repeats").click()
    expect(tab.frame.get_by_text("Folding needs parameter counts")).to_be_visible()
    expect(tab.labels).to_have_text(["Net", "frozen", "layers", "0.fc", "1.fc", *OUTSIDE])
    tab.open(recording="shapes/wider", fold=1).settle()
    expect(tab.frame.get_by_text("Folding needs parameter counts")).to_have_count(0)
    expect(tab.labels).to_have_text(["Net", "frozen", "layers", "0.fc", "1.fc", *OUTSIDE, "other"])
    tab.open(recording="shapes/alike", fold=1, clock="host")
    expect(tab.labels).to_have_text(["Net", "frozen", "layers.0-1.fc", *OUTSIDE, "other"])
    tab.row("Net.layers.0-1.fc").click()
    tab.button("Focus").click()
    tab.frame.get_by_label("Search modules").fill("1.fc")
    expect(tab.labels).to_have_text(["Net.layers.1.fc"])


def test_self_time_and_the_slowest_layers_follow_the_phase(tab):
    tab.open(recording=NET).button("Slowest layers").click()
    slowest = ["Net.layers.1.fc", "Net.layers.0.fc", "Net.frozen"]
    expect(tab.labels).to_contain_text(slowest)
    expect(tab.labels.first).to_have_text(slowest[0])
    self_time = tab.row(slowest[0]).locator(".self")
    expect(self_time).to_have_text("4.00 ms")
    tab.frame.get_by_label("Phase").select_option("backward")
    expect(self_time).to_have_text("2.50 ms")
    header = tab.frame.get_by_role("columnheader", name="Backward self")
    expect(header).to_have_attribute("aria-sort", "descending")


def test_a_real_resnet_by_module_and_by_class(tab, server):
    (resnet,) = (
        entry["id"] for entry in server.listing()["recordings"] if entry["run"] == "resnet"
    )
    tab.open(recording=resnet, selected="ResNet.layer2.0.downsample.0")
    expect(tab.selected).to_have_text("0")
    expect(tab.row("ResNet").locator(".parameters")).to_have_text("11.7 M")
    expect(tab.frame.get_by_text("the trace has no GPU")).to_have_count(0)
    expect(tab.button("Device")).to_be_disabled()
    tab.button("Group by class").click()
    expect(tab.row("BatchNorm2d").locator(".count")).to_have_text("×20")
    expect(tab.row("ReLU").locator(".calls")).to_have_text("17")
    tab.frame.get_by_label("Search modules").fill("conv")
    expect(tab.frame.get_by_text("20 matches")).to_be_visible()
    # It lacks the word in its path, whose end tells it from the others.
    expect(tab.row("ResNet.layer2.0.downsample.0").locator(".label")).to_have_css(
        "direction", "rtl"
    )


def test_choose_steps_cycle_worker_and_run(tab):
    tab.open(recording=NET).frame.get_by_label("Steps", exact=True).click()
    with tab.holding("tree"):
        tab.frame.get_by_role("checkbox", name="Step 3").uncheck()
        expect(tab.frame.locator(".tree-and-detail")).to_have_css("opacity", "0.5")
        expect(tab.button("Export CSV")).to_be_disabled()
    expect(tab.row("Net.frozen")).to_contain_text("40.0 µs")
    expect(tab.frame.locator(".tree-and-detail")).to_have_css("opacity", "1")
    expect(tab.row("Net.layers")).to_contain_text("not called")
    tab.press("Escape")
    tab.frame.get_by_label("Cycle").select_option(index=1)
    expect(tab.labels).to_have_text(["M02"])
    tab.frame.get_by_label("Worker").select_option(label="w1")
    expect(tab.labels).to_have_text(["M12"])
    tab.frame.get_by_label("Run").select_option(label="resnet")
    expect(tab.labels.first).to_have_text("ResNet")


def test_idle_steps_can_be_included_and_left_out_again(tab):
    steps = tab.open(recording="odd/idle").frame.get_by_label("Steps", exact=True)
    steps.click()
    tab.button("All steps").click()
    expect(tab.frame.get_by_text("Included: step 2")).to_be_visible()
    expect(tab.page).to_have_url(re.compile("steps=1-2"))
    tab.button("All but idle steps").click()
    expect(tab.frame.get_by_text("Left out: step 2")).to_be_visible()
    expect(steps).to_have_text("1")
    expect(tab.page).not_to_have_url(re.compile("steps="))


def test_the_view_lives_in_the_url(tab, browser, server):
    tab.open(recording=NET).button("Host").click()
    tab.button("Total").click()
    tab.page.mouse.move(0, 0)  # or the header's tooltip may come to cover the rows
    tab.row("Net.layers").click()
    tab.button("Focus").click()
    tab.row("Net.layers.1").locator(".twisty").click()
    expected = ["layers", "0", "fc", "1", "fc"]
    expect(tab.labels).to_have_text(expected)
    expect(tab.page).to_have_url(re.compile(r"/behind/proxy/#modtime&.*selected=Net\.layers\.1"))

    other = Tab(browser, server)
    other.page.goto(tab.page.url)
    expect(other.labels).to_have_text(expected)
    expect(other.selected).to_have_text("1")
    expect(other.button("Host")).to_have_attribute("aria-pressed", "true")
    other.open(recording=NET, search="frozen")  # only the hash changes
    expect(other.labels).to_have_text(["Net", "frozen"])
    other.page.close()


def test_names_are_only_text_in_the_page_and_the_csv(tab):
    tab.open(recording="odd/hostile")
    expect(tab.labels).to_have_text(HOSTILE)
    file_name, (*rows, total) = exported(tab)
    assert file_name == "modtime-odd-hostile-host.csv"
    assert (total["kind"], total["host_us_per_step"]) == ("total", "3")
    assert [row["path"] for row in rows] == [HOSTILE[0], "'=1+1", HOSTILE[2]]
    assert {row["forward_host_us_per_step"] for row in rows} == {"1"}


def test_twenty_thousand_modules_draw_only_the_rows_in_sight(tab):
    tab.open(recording="odd/huge").button("Expand all").click()
    expect(tab.grid).to_have_attribute("aria-rowcount", str(20_000 + 200 + 1 + 2))
    tab.grid.evaluate("grid => { grid.scrollTop = grid.scrollHeight }")
    expect(tab.row("Huge.199.m99")).to_be_in_viewport()
    assert tab.labels.count() < 80


@pytest.mark.parametrize(
    ("recording", "text"),
    [
        ("odd/bare", "use modtime_handler or with_stack=True"),
        ("odd/broken", "broken.pt.trace.json: not a profiler trace"),
        ("gone", "This recording is not in the log directory"),
    ],
)
def test_no_blank_without_a_reason(tab, recording, text):
    expect(tab.open(recording=recording).frame.get_by_text(text)).to_be_visible()
    assert tab.accessibility_violations() == []


@pytest.mark.parametrize(
    ("dark", "background"), [("false", "rgb(255, 255, 255)"), ("true", "rgb(48, 48, 48)")]
)
def test_both_themes_have_no_axe_violation(tab, dark, background):
    tab.open(f"?darkMode={dark}", recording=NET, focus="Net", search="f", selected="Net.frozen")
    expect(tab.frame.locator("body")).to_have_css("background-color", background)
    tab.settle()
    assert tab.accessibility_violations() == []
    tab.frame.get_by_label("Steps", exact=True).click()
    assert tab.accessibility_violations() == []
    tab.press("Escape")
    tab.button("Help").click()
    assert tab.accessibility_violations() == []


def test_the_pickers_mark_a_file_that_cannot_be_read(tab):
    workers = tab.open(recording="odd/bare").frame.get_by_label("Worker").get_by_role("option")
    expect(workers).to_have_text(["bare", "(unreadable) broken", "hostile", "huge", "idle"])


def test_follows_tensorboards_theme_menu(own_tab):
    own_tab.open(recording=NET).page.locator("app-header-dark-mode-toggle button").click()
    own_tab.page.get_by_role("menuitem", name="Dark").click()
    expect(own_tab.frame.locator("body")).to_have_css("background-color", "rgb(48, 48, 48)")


def test_an_empty_folder_says_how_to_record_and_reload_finds_the_trace(
    browser, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    with tensorboard(tmp_path, "--logdir", "result") as server:
        tab = Tab(browser, server)
        tab.page.goto(server.url)
        expect(tab.frame.locator("pre")).to_contain_text(f'modtime_handler("{tmp_path}/result")')
        assert tab.accessibility_violations() == []
        for name in ("First", "Rewritten"):
            write_trace(tmp_path / "result/w.pt.trace.json", events_of(f"0..9 module {name}"))
            tab.reload_data()
            expect(tab.labels).to_have_text([name])
        tab.page.close()


def test_progress_a_killed_worker_and_files_that_come_and_go(browser, tmp_path):
    slow = write_slow_trace(tmp_path / "logs/slow.pt.trace.json.gz")
    with tensorboard(tmp_path, "--logdir", tmp_path / "logs") as server:
        tab = Tab(browser, server)
        tab.page.goto(server.url + "#modtime", wait_until="commit")
        (worker,) = eventually(lambda: tab.page.wait_for_timeout(10) or server.workers())
        os.kill(worker, signal.SIGSTOP)
        expect(tab.frame.get_by_role("progressbar")).to_be_visible()
        assert tab.accessibility_violations() == []
        os.kill(worker, signal.SIGKILL)
        expect(tab.frame.get_by_role("alert")).to_contain_text("for lack of memory")

        # No reload button from here on.
        write_trace(tmp_path / "logs/new.pt.trace.json", events_of("0..9 module Arrived"))
        expect(tab.labels).to_have_text(["Arrived"])
        for path in (slow, tmp_path / "logs/new.pt.trace.json"):
            path.unlink()
        expect(tab.frame.get_by_text("No traces yet")).to_be_visible()
        tab.page.close()


def test_a_reason_fits_its_cell_beside_the_detail_pane(tab):
    tab.page.set_viewport_size({"width": 1200, "height": 800})
    reason = tab.open(recording=NET, selected="Net").row("Net.frozen").locator(".backward")
    expect(reason).to_have_text("no gradient needed")
    assert reason.evaluate("cell => cell.scrollHeight <= cell.parentElement.clientHeight")
    assert reason.evaluate("cell => cell.scrollWidth <= cell.clientWidth")


def test_a_narrow_window_keeps_the_names_in_sight(tab):
    tab.page.set_viewport_size({"width": 560, "height": 800})
    tab.open(recording=NET).frame.get_by_role("button", name="Also show").click()
    tab.grid.evaluate("grid => { grid.scrollLeft = grid.scrollWidth }")
    expect(tab.row("Net").locator(".calls")).to_be_in_viewport()
    expect(tab.labels.first).to_be_in_viewport()
