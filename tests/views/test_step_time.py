"""The laws of step time, on the published GPU traces and on simulations, which are synthetic."""

import json
from math import inf

import pytest

from tb_modtime import load

from support.asking import ask
from support.programs import STYLES, random_program
from support.simulator import CAUSES, Simulation
from support.synthetic import drawn
from support.trees import PHASES

PUBLISHED = (
    *("bert-inference", "cpu-only", "cuda-graph-train", "ddp-nccl", "device-only"),
    *("diff-control", "diff-test", "dlrm-8-ranks", "norm-layers-train", "owlv2-inference"),
    *("resnet-checkpoint-ddp", "resnet50-2021", "resnet50-bare-array", "sglang-graph-replay"),
    *("sglang-prefill", "triton-kernels"),
)
SIMULATED = [(seed, is_late) for seed in range(2 * len(STYLES)) for is_late in (False, True)]


def same(time_us):
    return pytest.approx(time_us, abs=0.01)


def begin_with_the_second_step(path):
    """What the first step launched and the device has not yet run stays, without its launch."""
    trace = json.loads(path.read_text())
    events = trace["traceEvents"]
    start = next(event["ts"] for event in events if event["name"] == "ProfilerStep#2")
    trace["traceEvents"] = [event for event in events if event.get("ts", start) >= start]
    path.write_text(json.dumps(trace))


@pytest.fixture(
    scope="module",
    params=[*(pytest.param(name, marks=pytest.mark.slow) for name in PUBLISHED), *SIMULATED],
    ids=str,
)
def profile(request, tmp_path_factory):
    if request.param in PUBLISHED:
        return load(request.getfixturevalue("public_traces") / request.param, worker="worker0")
    seed, is_late = request.param
    path = tmp_path_factory.mktemp("simulated") / "synthetic.pt.trace.json"
    Simulation(random_program(seed, any_waits=seed % 2 == 1)).write(path, seed % 3 == 0)
    if is_late:
        begin_with_the_second_step(path)
    return load(path)


def choices_of_steps(profile):
    """All steps, the first, one in the middle, and two that are apart."""
    steps = ask(profile, "overview").steps
    choices = (steps, steps[:1], steps[len(steps) // 2 :][:1], {steps[0], steps[-1]})
    return sorted({tuple(sorted(choice)) for choice in choices})


def step_time_us(profile, steps):
    """From the definition: the elapsed time, less what earlier work holds the steps up."""
    overview = ask(profile, "overview", steps=steps)
    elapsed_us = sum(row.wall_us for row in overview.per_step)
    if overview.device:
        elapsed_us = overview.device.elapsed_us
    earlier_us = sum(row.critical_us["before_recording"] for row in overview.per_step)
    return (elapsed_us - earlier_us) / len(steps)


def critical_time_at(place, tree):
    """Summed over the steps."""
    phases = [place["phase"]] if place["phase"] else PHASES
    rows = {row["path"]: row for row in tree["modules"]}
    rows |= {f"outside:{row['name']}": row for row in tree["outside"]}
    if not place["part"]:
        row = rows[place["row"]]
        return row["critical_us"] if "path" not in row else sum_of(row, phases, "critical_us")
    parts = tree["loose_parts"] if place["row"] == "outside:" else rows[place["row"]]["parts"]
    (part,) = (part for part in parts if [*part["parents"], part["label"]] == list(place["part"]))
    return sum_of(part, phases, "critical_total_us")


def sum_of(row, phases, field):
    return sum(row[phase][field] for phase in phases)


def test_the_list_has_every_published_trace(public_traces):
    folders = {path.name for path in public_traces.iterdir() if path.is_dir()}
    assert folders - {"licences"} == set(PUBLISHED)


def test_every_view_has_the_same_step_time(profile):
    for steps in choices_of_steps(profile):
        step_us, count = step_time_us(profile, steps), len(steps)
        overview, whatif = (
            ask(profile, "overview", steps=steps),
            ask(profile, "whatif", steps=steps),
        )
        frames = ask(profile, "flame", steps=steps, clock="critical").frames
        diff = profile.diff(profile, steps=steps, clock="critical").to_dict()
        found_us = {
            "overview": overview.critical.step_us / count,
            "its causes": sum(getattr(overview.critical, f"{each}_us") for each in CAUSES) / count,
            "its steps": sum(row.step_us for row in overview.per_step) / count,
            "verdict": overview.verdict.step_us if overview.verdict else 0,
            "tree": profile.tree(steps=steps).to_dict()["total"]["step_us"] / count,
            "what-if's base": whatif.step.base_us,
            "its table": whatif.base.critical.step_us,
            "what-if without a change": whatif.step.new_us,
            "flame graph": frames[0].time_us / count if frames else 0,
            "diff": diff["step"]["base_us"],
            "its rows": diff["total"]["base_us"],
        }
        assert found_us == same(dict.fromkeys(found_us, step_us)), steps


def test_no_gain_exceeds_the_step_time_or_that_of_free_work(profile):
    tree = profile.tree().to_dict()
    for steps in choices_of_steps(profile):
        step_us = step_time_us(profile, steps)
        for target in ("host", "device", *(row["path"] for row in tree["modules"][:1])):
            twice, free = (
                ask(profile, "whatif", steps=steps, faster={target: f}) for f in (2, inf)
            )
            assert -0.01 <= twice.gain_us <= free.gain_us + 0.01 <= step_us + 0.02, (steps, target)
            for result in (twice, free):
                assert result.new.critical.step_us == same(result.step.new_us)
        for finding in ask(profile, "findings", steps=steps).findings:
            gains_us = [finding.gain_us or 0, *(other.together_us for other in finding.overlaps)]
            assert max(gains_us) / len(steps) <= step_us + 0.01, (steps, finding.code)


def test_a_named_place_holds_what_the_sentence_says(profile):
    for steps in choices_of_steps(profile):
        tree = profile.tree(steps=steps).to_dict()
        overview = profile.overview(steps=steps).to_dict()
        if verdict := tree["verdict"]:
            shown_us = critical_time_at(verdict["place"], tree)
            shown_percent = 100 * shown_us / len(steps) / step_time_us(profile, steps)
            assert verdict["module_percent"] <= verdict["place_percent"] == same(shown_percent)
            assert f"{shown_percent:.0f}%" in verdict["after"]
        for finding in overview["findings"]:
            if (place := finding["place"]) and place["clock"] == "critical":
                assert critical_time_at(place, tree) > 0, finding
            if "holds the step up" in finding["evidence"] and " in step" not in finding["evidence"]:
                said = finding["evidence"].rpartition(". ")[2].partition("% of that")
                share = (float(said[0]) - 0.5) / 100 if said[1] else 1
                assert critical_time_at(place, tree) >= share * finding["cost_us"] - 0.01, finding


def test_a_range_keeps_the_step_time(tmp_path):
    profile = drawn(
        tmp_path,
        """
        0..700 kernel early
        0..100 ProfilerStep#1
          0..50 encode
            0..10 launch 300@700
        """,
    )
    overview = profile.overview(range="encode").to_dict()
    assert overview["per_step"][0]["step_us"] == overview["critical"]["step_us"] == 300
    assert profile.tree(range="encode").to_dict()["total"]["step_us"] == 300


def test_a_step_that_waits_for_earlier_work_has_one_time(public_traces):
    profile = load(public_traces / "resnet-checkpoint-ddp")
    assert round(step_time_us(profile, [15]), -2) == 19_000
    assert "of 19.0 ms" in str(profile.tree(steps=15))
    assert "Step: 19.0 ms →" in str(profile.whatif({"device": inf}, steps=15))


def test_the_verdict_names_a_graph_replay(public_traces):
    verdict = load(public_traces / "cuda-graph-train").tree().to_dict()["verdict"]
    assert verdict["place_name"] == "“graph replay”"
    assert (verdict["place"]["row"], list(verdict["place"]["part"])) == (
        "outside:",
        ["graph replay"],
    )
