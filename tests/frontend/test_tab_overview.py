"""The overview in the tab. Device times are synthetic."""

from playwright.sync_api import expect

from support.gpu_training import BLOCK_US, BLOCKS, LOADING_US
from support.views import recording_of


def test_a_finding_leaves_its_step_out(tab):
    tab.open(recording="slow/w", view="overview")
    expect(tab.frame.get_by_text("Outliers: step 1.")).to_be_visible()
    expect(tab.frame.locator(".finding")).to_contain_text("a fix gains at most 89.0 ms")
    tab.button("Leave out step 1").click()
    for chart in ("causes of each step", "host time of each step"):
        bars = tab.frame.get_by_role("group", name=chart).get_by_role("button")
        expect(bars).to_have_text(["Step 21.00 ms", "Step 31.00 ms"])
    expect(tab.frame.get_by_role("region", name="Findings")).to_contain_text(
        "None of the known problems was found. The step is bound by the host (100% of it)."
    )


def test_the_overview_diagnoses_a_starved_device(tab, server):
    tab.open(recording=recording_of(server, "no-modules"), view="overview")
    step_ms = (LOADING_US + BLOCKS * BLOCK_US) / 1000
    device = tab.frame.get_by_role("region", name="The whole device")
    expect(device).to_contain_text(f"of {step_ms:.1f} ms")
    findings = tab.frame.locator(".finding")
    expect(findings).to_have_count(4)
    expect(findings).to_contain_text(
        ["Starved by the DataLoader", "The host cannot keep", "has no name", "Large fp32 matrix"]
    )
    tab.button("data loading").click()
    expect(tab.frame.get_by_role("complementary").get_by_role("heading").first).to_have_text(
        "data loading"
    )


def test_a_generation_opens_on_its_decode_steps(tab):
    tab.open(recording="generation/worker")
    steps = tab.frame.get_by_label("Steps", exact=True)
    expect(steps).to_have_text("Decode (1–3)")
    expect(tab.frame.get_by_text("so the recording is 5% slower.")).to_be_visible()
    steps.click()
    tab.button("Prefill").click()
    expect(steps).to_have_text("Prefill (0)")
    expect(tab.frame.get_by_text("The step is 45.9 ms")).to_be_visible()
