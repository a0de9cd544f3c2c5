"""The memory view in the tab."""

import re

from playwright.sync_api import expect

from support.views import exported, go_to, names, recording_of


def test_memory_view(tab, server):
    cpu = recording_of(server, "cpu")
    tab.open(recording=cpu, view="memory", selected="ResNet.conv1", device="cuda:1")
    with tab.holding("curve"):
        tab.button("Show the default device").click()
        expect(tab.frame.locator(".canvas")).to_have_attribute("aria-busy", "true")
        for key in ("+", "ArrowRight"):
            tab.page.keyboard.press(key)
    tab.settle()
    row = tab.frame.get_by_role("row", name="ResNet.conv1")
    expect(row.get_by_role("cell").nth(4)).to_have_text(
        "6.13 MiB"
    )  # retained: 8 × 64 × 56 × 56 × 4
    tab.button("Clear the selection").click()
    expect(tab.page).not_to_have_url(re.compile("selected="))
    assert "range=" not in tab.page.url
    tab.frame.get_by_label("Depth").select_option("2")
    blocks = names(tab).filter(has_text=re.compile(r"^\d"))
    expect(blocks).to_have_text(["0-1 ×2", *["0", "1"] * 3])  # only layer1's blocks are alike
    tab.button("Fold repeats").click()
    expect(blocks).to_have_text(["0", "1"] * 4)
    expect(tab.page).to_have_url(re.compile("depth=2.*unfold=1"))
    tab.button("Live at the peak").click()
    expect(tab.frame.get_by_role("row", name="from before the recording")).to_be_visible()
    at_peak = tab.frame.locator(".totals .spacer").inner_text()
    tab.frame.locator("canvas").click(position={"x": 30, "y": 100})
    expect(tab.frame.locator(".totals .spacer")).not_to_have_text(at_peak)
    expect(tab.page).to_have_url(re.compile("memory=live.*moment="))
    tab.frame.get_by_role("group", name="Table").get_by_text("Operators").click()
    expect(tab.frame.get_by_role("columnheader", name="Self increase")).to_be_visible()
    _, (largest, *_) = exported(tab)
    assert float(largest["allocated_bytes_per_step"]) > 0
    assert tab.accessibility_violations() == []


def test_the_budget_leads_and_a_plan_is_drawn_over_the_curve(tab, server):
    tab.open(recording=recording_of(server, "cpu"), view="memory", memory="budget")
    budget = tab.frame.get_by_role("region", name="The peak by purpose")
    expect(budget).to_contain_text("Parameters 44.6 MiB")  # 11,689,512 floats
    expect(tab.frame.get_by_role("columnheader", name="Optimizer state")).to_be_visible()
    question = tab.frame.get_by_role("group", name="What if")
    answer = tab.frame.get_by_role("region", name="Prediction")
    question.get_by_label("Fit in").fill("a lot")
    tab.page.keyboard.press("Enter")
    expect(answer).to_contain_text("fit must be a size")
    question.get_by_label("Fit in").fill("1GiB")
    question.get_by_label("Checkpoint").fill("layer1")
    with tab.page.expect_response(re.compile(r"/curve.*checkpoint=ResNet\.layer1")) as curve:
        tab.page.keyboard.press("Enter")
    levels = curve.value.json()
    assert any(new < old for new, old in zip(levels["predicted"], levels["allocated"], strict=True))
    expect(answer).to_contain_text("It fits in 1.00 GiB with ResNet.layer1 checkpointed.")
    expect(answer.locator("pre")).to_contain_text("for name in ['layer1']:")
    expect(tab.frame.get_by_text("after the change")).to_be_visible()
    expect(tab.page).to_have_url(re.compile("checkpoint=layer1.*fit=1GiB"))
    assert tab.accessibility_violations() == []


def test_the_curve_has_a_zoom_of_its_own_and_a_way_out_of_it(tab, server):
    tab.open(recording=recording_of(server, "gpu"), view="timeline", range="1,2")
    with tab.page.expect_request(re.compile("/curve")) as request:
        go_to(tab, "Memory")
    assert "from_us" not in request.value.url
    tab.settle()
    tab.page.keyboard.press("+")
    tab.button("Show the whole curve").click()
    expect(tab.page).not_to_have_url(re.compile("range="))
    go_to(tab, "Timeline")
    expect(tab.frame.get_by_text("1.00 µs in sight")).to_be_visible()
