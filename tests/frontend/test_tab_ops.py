"""The operators in the tab. Device times are synthetic."""

import re

from playwright.sync_api import expect

from support.views import DEEP, NET, exported, go_to, names, recording_of


def test_operators_follow_the_selection_and_can_be_grouped_sorted_and_exported(tab):
    tab.open(recording=NET)
    tab.row("Net.layers").click()
    go_to(tab, "Operators")
    expect(names(tab)).to_have_text(["aten::addmm", "aten::mm", "Addmm (node)"])
    expect(tab.frame.locator(".entry").first.get_by_role("cell")).to_have_text(
        [
            "2",
            "400 µs",
            "50.0%",
            "400 µs",
            "50.0%",
            "200 µs",
            "140 µs",
            "35.0%",
            "160 µs",
            "40.0%",
            "80.0 µs",
        ]
    )
    expect(tab.frame.locator(".totals")).to_contain_text("Self device time total 800 µs")
    tab.frame.get_by_label("Phase").select_option("forward")
    tab.button("Module").click()
    expect(tab.frame.locator(".entry .clipped")).to_have_text(["Net.layers.1", "Net.layers.0"])
    tab.button("Self device").click()
    expect(tab.frame.locator(".entry .clipped")).to_have_text(["Net.layers.0", "Net.layers.1"])
    tab.button("Clear the selection").click()
    tab.frame.get_by_label("Filter by name").fill("relu")
    expect(names(tab)).to_have_text(["aten::relu"])
    file_name, (row, total) = exported(tab)
    assert file_name == "modtime-net-w-operators.csv"
    assert (total["name"], total["device_self_us_per_step"]) == ("total", "400")
    assert (row["module"], row["host_self_us_per_step"]) == ("Net.head", "80")
    expect(tab.page).to_have_url(re.compile("view=ops.*groupBy=module.*filter=relu"))


def test_splitting_an_operator_shows_no_other(tab):
    tab.open(recording=DEEP, view="ops").button("aten::add").click()
    tab.button("Split by input shapes").click()
    expect(names(tab)).to_have_text(["aten::add"])


def test_a_share_over_all_the_time_is_explained(tab):
    tab.open(recording=DEEP, view="ops")
    expect(tab.frame.get_by_text("is over 100% because it calls itself")).to_be_visible()


def test_a_class_selects_all_its_instances(tab, server):
    tab.open(
        recording=recording_of(server, "cpu"), group="class", selected="class:Conv2d", view="ops"
    )
    expect(
        tab.frame.get_by_role("row", name="aten::conv2d").get_by_role("cell").first
    ).to_have_text("20")
    expect(tab.frame.get_by_role("row", name="aten::batch_norm")).to_have_count(0)
