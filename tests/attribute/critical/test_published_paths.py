"""The critical path of published GPU traces, against the figures of an independent prototype."""

import math

import pytest

from tb_modtime import load


def after_the_first_step(profile):
    return profile.steps[1:]


@pytest.mark.slow
def test_critical_time_adds_up_and_the_replay_gives_the_recorded_step(public_traces):
    traces = sorted(public_traces.glob("*/*.json*"))
    assert len(traces) >= 16
    for trace in traces:
        profile = load(trace)
        steps = profile.overview().to_dict()["per_step"]
        replayed = profile.whatif(steps=profile.steps).to_dict()["per_step"]
        for step, again in zip(steps, replayed, strict=True):
            elapsed_us = step["device"]["elapsed_us"] if step["device"] else step["wall_us"]
            step_us = pytest.approx(elapsed_us - step["critical_us"]["before_recording"], abs=1e-4)
            assert step["critical"].pop("step_us") == again["new_us"] == step_us
            assert sum(step["critical"].values()) == step_us


@pytest.mark.parametrize(
    ("run", "cause", "percent", "within"),
    [
        ("ddp-nccl", "host", 100, 1),
        ("resnet50-2021", "host", 91, 1),
        ("resnet-checkpoint-ddp", "communication", 83, 1),
    ],
)
def test_what_the_step_waits_for(public_traces, run, cause, percent, within):
    profile = load(public_traces / run)
    verdict = profile.tree(steps=after_the_first_step(profile)).to_dict()["verdict"]
    assert (verdict["cause"], verdict["percent"]) == (cause, pytest.approx(percent, abs=within))


@pytest.mark.parametrize("run", ["diff-control", "diff-test"])
def test_no_long_wait_is_unexplained_while_the_device_is_busy(public_traces, run):
    """Kernels wait there for room beside another stream's, and start just before those end."""
    profile = load(public_traces / run)
    overview = profile.overview(steps=after_the_first_step(profile)).to_dict()
    assert overview["critical"]["unexplained_us"] < 0.01 * overview["critical"]["step_us"]
    assert run == "diff-test" or overview["verdict"]["cause"] == "host"


def test_a_resnet_that_waits_for_data_gains_little_from_a_faster_gpu(public_traces):
    profile = load(public_traces / "resnet50-2021")
    loaded, faster = (
        profile.whatif(faster, steps=after_the_first_step(profile)).to_dict()["step"]
        for faster in ({"data loading": math.inf}, {"device": 2})
    )
    assert loaded["new_us"] == pytest.approx(118_000, rel=0.01)
    assert faster["new_us"] / faster["base_us"] == pytest.approx(0.99, abs=0.005)


@pytest.mark.parametrize(
    ("run", "code"),
    [
        ("resnet-checkpoint-ddp", "exposed_communication"),
        ("cuda-graph-train", "unexplained_wait"),
        ("sglang-graph-replay", "unexplained_wait"),
    ],
)
def test_the_first_finding(public_traces, run, code):
    assert load(public_traces / run).overview().to_dict()["findings"][0]["code"] == code


def test_two_gains_together_claim_no_more_than_the_idle_time(public_traces):
    overview = load(public_traces / "owlv2-inference").overview().to_dict()
    loading, syncs = (each for each in overview["findings"] if each["code"] != "unfused_attention")
    (overlap,) = (each for each in loading["overlaps"] if each["code"] != "unfused_attention")
    assert (loading["code"], overlap["code"], syncs["code"]) == ("data_stall", *["host_sync"] * 2)
    assert loading["gain_us"] <= overlap["together_us"] <= overview["device"]["idle_us"]
    assert syncs["cost_us"] == pytest.approx(279_122, rel=0.01)  # as the first release has it
