"""A what-if predicts the gain from really removing a cost, on real CPU recordings.

The real gain is read from the step events of the two traces. Both gains are medians over the steps.
"""

from dataclasses import replace
from math import inf
from statistics import median

import pytest

from tb_modtime import load

from support.files import TESTS
from support.planted_costs import OVERLAPPED_MS, Costs, record_training
from support.recording import spans_of, trace_file
from support.warm_python import succeed

pytestmark = pytest.mark.timed

COSTS = Costs(
    loading=60, forward=50, backward=70, second_layer=30, penalty_forward=30, penalty_backward=40
)


def step_us(folder):
    spans = spans_of(trace_file(folder))
    return median(span["dur"] for span in spans if span["name"].startswith("ProfilerStep#"))


def predicted_gain_us(folder, faster):
    profile = load(folder)
    steps = [profile.whatif(faster=faster, steps=[n]).to_dict()["step"] for n in profile.steps]
    return median(step["base_us"] - step["new_us"] for step in steps)


def assert_predicts(faster, base, changed):
    real_gain_us = step_us(base) - step_us(changed)
    assert predicted_gain_us(base, faster) == pytest.approx(real_gain_us, rel=0.1)


@pytest.fixture(scope="module")
def with_all_costs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("all-costs")
    record_training(folder, COSTS)
    return folder


@pytest.fixture(scope="module")
def job(tmp_path_factory):
    """The folder of two gloo ranks' runs."""
    folder = tmp_path_factory.mktemp("job")
    succeed("-m", "support.planted_costs", folder, cwd=TESTS)
    return folder


@pytest.mark.parametrize(
    ("faster", "changed_costs"),
    [
        ({"Net.slow": inf}, {"forward": 0, "backward": 0}),
        ({"Net.slow": 2}, {"forward": 25, "backward": 35}),
        ({"Net.slow": 0.5}, {"forward": 100, "backward": 140}),
        ({"Net": inf}, {"forward": 0, "backward": 0, "second_layer": 0}),
        ({"data loading": inf}, {"loading": 0}),
        ({"penalty": inf}, {"penalty_forward": 0, "penalty_backward": 0}),
    ],
    ids=["free layer", "faster layer", "slower layer", "parent", "data loading", "range"],
)
def test_the_gain_in_one_process(with_all_costs, tmp_path, faster, changed_costs):
    record_training(tmp_path, replace(COSTS, **changed_costs))
    assert_predicts(faster, with_all_costs, tmp_path)


@pytest.mark.parametrize("rank", ["0", "1"])
def test_the_gain_from_a_layer_that_is_slow_on_both_ranks(job, rank):
    assert_predicts({"Net.slow": inf}, job / "slow-layer" / rank, job / "even" / rank)


def test_the_gain_from_the_layer_that_makes_a_rank_late(job):
    assert_predicts({"Net.slow": inf}, job / "straggler/1", job / "even/1")


def test_the_gain_from_not_waiting_for_a_late_rank(job):
    assert_predicts({"communication": inf}, job / "straggler/0", job / "even/0")


def test_only_the_exposed_part_of_a_collective_can_be_gained(job):
    assert_predicts({"communication": inf}, job / "late-peer/0", job / "punctual-peer/0")


def test_a_layer_that_runs_during_a_longer_collective_gains_nothing(job):
    """A gain of zero has no 10%, so the bound is 10% of the cost that was removed."""
    base, changed = job / "late-peer/0", job / "late-peer-without-overlap/0"
    gains_us = (
        predicted_gain_us(base, {"Exchange.meanwhile": inf}),
        step_us(base) - step_us(changed),
    )
    assert gains_us == pytest.approx((0, 0), abs=0.1 * OVERLAPPED_MS * 1000)
