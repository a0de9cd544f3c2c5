"""A job in the tab, in real Chromium. Device times are synthetic."""

import re

import pytest
from playwright.sync_api import expect

from support.synced_jobs import edit_events, write_synced_job
from support.tensorboard import tensorboard
from support.views import go_to

RANK = "job/rank{}_host_1.1"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    def skew(rank, event):
        event["ts"] += 7_000_000 * rank

    logdir = tmp_path_factory.mktemp("logdir")
    edit_events(write_synced_job(logdir / "job", [(10, 50, 20), (10, 50, 20), (10, 20, 50)]), skew)
    with tensorboard(logdir, "--logdir", logdir) as running:
        yield running


def test_the_tab_opens_on_the_job_and_a_worker_is_one_rank(tab):
    tab.open()
    worker, verdict = tab.frame.get_by_label("Worker"), tab.frame.locator(".verdict")
    expect(worker.locator("option:checked")).to_have_text("All ranks")
    expect(verdict).to_contain_text("on ranks 1-2 in turn")
    expect(tab.frame.get_by_label("Notes")).to_contain_text("Showing rank 1, ")
    expect(tab.page).to_have_url(re.compile("job=1"))
    tab.row("Net").click()
    tab.button("2× faster").click()
    expect(tab.frame.locator(".gain")).to_contain_text("a gain of 25.0 ms")
    worker.select_option(RANK.format(0))
    expect(verdict).to_contain_text("mostly waits for communication")
    worker.select_option(label="All ranks")
    expect(verdict).to_contain_text("on ranks 1-2 in turn")


def test_the_timeline_has_all_ranks_and_leads_into_each(tab):
    tab.open(recording=RANK.format(0), job=1)
    go_to(tab, "Timeline")
    canvas = tab.frame.locator("canvas")
    expect(tab.frame.get_by_role("application")).to_have_accessible_name(re.compile("all ranks"))
    tab.settle()
    canvas.hover(position={"x": 300, "y": 38 + 24 + 2 * 17 + 8})
    expect(tab.frame.locator(".hover")).to_contain_text(
        "40.0 ms · waiting · communication of rank 0"
    )
    assert tab.accessibility_violations() == []
    canvas.click(position={"x": 50, "y": 38 + 79 + 10})
    expect(tab.frame.get_by_label("Worker")).to_have_value(RANK.format(1))
    expect(tab.button("Critical path")).to_be_visible()
    tab.back()
    tab.frame.get_by_label("Open a rank's own timeline").select_option(label="Rank 2")
    expect(tab.frame.get_by_label("Worker")).to_have_value(RANK.format(2))


def test_the_ranks_are_aligned_by_their_collectives_and_the_path_crosses_them(server):
    _, timeline = server.get(
        "data/plugin/modtime/job_timeline", recording=RANK.format(0), pixels=4000
    )
    transfers = [
        [box["end_us"] for box in rank["boxes"] if box["kind"] == "transfer"]
        for rank in timeline["in_sight"]
    ]
    assert transfers[0] == transfers[1] == transfers[2]
    assert transfers[0] == pytest.approx([51_100, 102_220, 153_340], abs=40)
    assert [round(track["path_percent"]) for track in timeline["tracks"]] == [0, 67, 33]
    path = timeline["path"]
    assert path["start_us"][1:] == path["end_us"][:-1]


def test_the_heat_map_follows_the_clock(tab):
    tab.open(recording=RANK.format(0), job=1, view="ranks")
    expect(tab.frame.get_by_label("Heat map", exact=True)).to_contain_text("Self device time")
    tab.button("Host").click()
    expect(tab.frame.get_by_label("Heat map", exact=True)).to_contain_text("Self host time")
    tab.button("Open rank 1").click()
    expect(tab.button("Device")).to_have_attribute("aria-pressed", "true")
