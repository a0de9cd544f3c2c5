"""The diff and the ranks, in real Chromium. Device times are synthetic."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.jobs import write_job, write_rank
from support.runs import stack_of
from support.synthetic import events_of, write_trace
from support.tensorboard import tensorboard


@pytest.fixture(scope="module")
def logdir(tmp_path_factory):
    folder = tmp_path_factory.mktemp("logdir")
    write_rank(folder / "before", 0, ranks=1, stamp=1_700_000_000_000)
    write_rank(folder / "after", 0, ranks=1, slow_us=2000, stamp=1_700_000_001_000)
    write_job(folder / "job", stamp=1_600_000_000_000)
    return folder


@pytest.fixture(scope="module")
def server(logdir):
    with tensorboard(logdir, "--logdir", logdir) as running:
        yield running


def test_diff(tab):
    tab.open(view="diff")
    changed = tab.frame.get_by_role("region", name="What changed")
    expect(changed).to_contain_text("Step 2.50 ms → 4.50 ms +2.00 ms (+80%) slower")
    expect(changed.get_by_role("listitem")).to_contain_text(
        ["+2.00 ms (+200%)Net.b · Slower, mostly in forward"]
    )
    expect(tab.button("Self status")).to_be_visible()  # the change beside it is of the total
    tab.button("Only changes").click()
    expect(tab.frame.get_by_role("rowheader")).to_have_text(["Net", "b"])
    for rows in (["Net.b", "Net"], ["Net", "Net.b"], ["Net", "b"]):
        tab.button("Self").click()
        expect(tab.frame.get_by_role("rowheader")).to_have_text(rows)
    assert tab.accessibility_violations() == []
    tab.frame.get_by_label("Compare with").select_option(label="job · rank2_host_1 · cycle 1")
    expect(changed).to_contain_text("Net.b · Faster")
    expect(tab.frame.get_by_text("The runs differ in world size: 4, and then 1.")).to_be_visible()
    changed.get_by_role("button", name="Net.b").click()
    expect(tab.selected).to_have_text("b")


def test_a_diff_follows_its_base_and_claims_no_more_than_it_knows(tab, logdir):
    def rewrite(**options):
        return write_rank(logdir / "base", 0, ranks=1, stamp=1_500_000_000_000, **options)

    path = rewrite()
    tab.open(
        view="diff",
        recording="before/rank0_host_1.1700000000000",
        base="base/rank0_host_1.1500000000000",
    )
    changed = tab.frame.get_by_role("region", name="What changed")
    expect(changed).to_contain_text("No module's own device time changed")

    rewrite(steps=(1,))
    tab.reload_data()
    expect(changed).to_contain_text("too few steps to know")
    expect(changed).not_to_contain_text("No module's")

    steps = [f"{at}00..{at}99 ProfilerStep#{at} \n {at}00..{at}90 aten::mm" for at in (1, 2, 3)]
    write_trace(path, events_of("\n".join(steps)))
    tab.reload_data()
    expect(tab.frame.get_by_text("Only one run has modules")).to_be_visible()
    expect(changed).not_to_contain_text("No module's")


def test_a_diff_folds_repeats_until_asked_for_single_layers(tab, logdir):
    for run, mlp_us in (("stack", 100), ("slower-stack", 200)):
        written = Path(stack_of(logdir / run, [mlp_us] * 3).path)
        written.rename(written.with_name("w.1400000000000.pt.trace.json"))
    tab.open(view="diff", recording="slower-stack/w.1400000000000", base="stack/w.1400000000000")
    causes = tab.frame.get_by_role("region", name="What changed").get_by_role("listitem")
    expect(causes).to_contain_text(["+300 µs (+100%)Net.0-2.mlp ×3"])
    expect(tab.frame.get_by_role("rowheader")).to_have_text(["Net", "0-2 ×3", "attn ×3", "mlp ×3"])
    tab.button("Fold repeats").click()
    expect(causes).to_contain_text([f"+100 µs (+100%)Net.{number}.mlp" for number in range(3)])


def test_a_link_whose_base_is_gone_compares_nothing_until_another_is_chosen(tab):
    tab.open(view="diff", recording="after/rank0_host_1.1700000001000", base="deleted/w.1")
    alert = tab.frame.get_by_role("alert")
    changed = tab.frame.get_by_role("region", name="What changed")
    expect(alert).to_contain_text("The base is not in the log directory")
    expect(alert).to_contain_text("deleted/w.1")
    expect(changed).to_have_count(0)
    assert tab.accessibility_violations() == []
    tab.frame.get_by_label("Compare with").select_option(label="before · rank0_host_1 · cycle 1")
    expect(changed).to_contain_text("Step 2.50 ms → 4.50 ms")
    expect(alert).to_have_count(0)


def test_a_rank_that_arrives_late_and_lost_a_cycle_is_found_and_opened(tab, logdir):
    job = {"stamp": 1_500_000_009_000, "steps": (6, 7, 8), "cause": "Optimizer.step#SGD.step"}
    for rank in (0, 1, 3):
        write_rank(logdir / "late", rank, stamp=1_500_000_000_000)
        write_rank(logdir / "late", rank, wait_us=3000, **job)
    hiding = {"search": "a", "focus": "Net.a", "range": "1,2", "moment": 1, "offset": 200}
    tab.open(recording="late/rank0_host_1.1500000009000", view="ranks", **hiding)
    expect(tab.frame.get_by_role("region", name="Straggler")).to_contain_text("No straggler")
    write_rank(logdir / "late", 2, slow_us=3000, **job)
    tab.reload_data()
    tab.button("Open rank 2").click()
    expect(tab.frame.get_by_label("Worker")).to_have_value("late/rank2_host_1.1500000009000")
    expect(tab.selected).to_have_text("optimizer")
    expect(tab.page).not_to_have_url(re.compile("|".join(f"{option}=" for option in hiding)))


def test_ranks(tab):
    tab.open("?darkMode=true", recording="job/rank0_host_1.1600000000000", view="ranks")
    expect(tab.frame.get_by_role("region", name="Straggler")).to_contain_text(
        "Rank 2 holds the others up"
    )
    ranks = tab.frame.get_by_role("table", name="Ranks")
    expect(ranks.get_by_role("rowheader")).to_have_text(["Rank 2", "Rank 0", "Rank 1", "Rank 3"])
    expect(tab.frame.get_by_role("table", name="Collectives")).to_contain_text("all_reduce")
    collective = tab.frame.get_by_role("button", name="all_reduce")
    for start, end in ((tab.button("Rank 0"), tab.button("Rank 1")), (collective, collective)):
        start.press("ArrowDown")
        expect(end).to_be_focused()
    tab.frame.locator("canvas").hover(position={"x": 2 * 130 + 20, "y": 30})
    expect(tab.frame.locator(".hover")).to_have_text(
        "Rank 2: 4.00 ms per step+3.00 ms from the median"
    )
    assert tab.accessibility_violations() == []
    for follow in (
        tab.button("Open rank 2").click,
        tab.frame.locator(".heat-map").get_by_role("button", name="Net.b").click,
        lambda: tab.frame.locator("canvas").click(position={"x": 2 * 130 + 20, "y": 30}),
    ):
        follow()
        expect(tab.frame.get_by_label("Worker")).to_have_value("job/rank2_host_1.1600000000000")
        expect(tab.selected).to_have_text("b")
        tab.back()
        expect(tab.frame.get_by_label("Worker")).to_have_value("job/rank0_host_1.1600000000000")
        tab.settle()
