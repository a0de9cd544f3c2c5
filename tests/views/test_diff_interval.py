"""A diff's interval covers what it says, and no status contradicts it. All times are made up."""

import random

import numpy as np
import pytest

from tb_modtime.analysis.compare.interval import Observed, changes

from support.runs import run_of, steps

TRIALS = 20_000  # the standard error of a coverage of 95% is 0.15%
TRUE_CHANGE_US = 30


def coverage(base_steps, new_steps, new_spread=1, pattern=0, recordings=(1, 1)):
    """Each trial is one item. `pattern` is added to every other step of both runs."""
    chance, runs = np.random.default_rng(0), []
    sides = (1000, 10, base_steps), (1000 + TRUE_CHANGE_US, 10 * new_spread, new_steps)
    for (mean_us, spread_us, count), processes in zip(sides, recordings, strict=True):
        for _ in range(processes):
            us = chance.normal(mean_us, spread_us, (TRIALS, count)) + np.arange(count) % 2 * pattern
            if recordings != (1, 1):  # each process has a speed of its own
                us += chance.normal(0, 3 * spread_us, (TRIALS, 1))
            runs.append(Observed(*np.indices(us.shape).reshape(2, -1), us.ravel(), count))
    found = [each.change for each in changes(runs, recordings[0], TRIALS)]
    return sum(each.low_us <= TRUE_CHANGE_US <= each.high_us for each in found) / TRIALS


@pytest.mark.parametrize(
    "case",
    [
        {"base_steps": 2, "new_steps": 2},
        {"base_steps": 3, "new_steps": 3},
        {"base_steps": 5, "new_steps": 5},
        {"base_steps": 5, "new_steps": 5, "new_spread": 4},
        {"base_steps": 6, "new_steps": 6, "pattern": 500},
        {"base_steps": 2, "new_steps": 2, "recordings": (3, 1)},
    ],
)
def test_the_exact_intervals_cover_95_percent(case):
    assert coverage(**case) == pytest.approx(0.95, abs=0.005)


@pytest.mark.parametrize(
    "case",
    [
        {"base_steps": 5, "new_steps": 8},
        {"base_steps": 10, "new_steps": 5, "new_spread": 4},
        {"base_steps": 2, "new_steps": 2, "recordings": (3, 3)},
        {"base_steps": 2, "new_steps": 2, "recordings": (3, 3), "new_spread": 2},
    ],
)
def test_welchs_approximate_interval_covers_about_95_percent(case):
    """It is known to be a little wide for three samples a side."""
    assert 0.94 < coverage(**case) < 0.97


def time_changes(value):
    if isinstance(value, dict) and "low_us" in value:
        yield value
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from time_changes(inner)


def test_no_status_contradicts_its_interval(tmp_path):
    """One module surely changes, and the noise of another hides that in their sums."""
    chance, statuses = random.Random(0), set()

    def run(us):
        noisy = [chance.randint(500, 1500) for _ in range(4)]
        return run_of(tmp_path / str(us), *steps(sure=[us] * 4, noisy=noisy))

    runs = [run(us) for us in (100, 400, 700, 3000)]
    for base, new in ((base, new) for base in runs for new in runs):
        data = base.diff(new, fail_above=0).to_dict()
        for change in time_changes(data):
            statuses.add(change["status"])
            assert change["status"] != "slower" or change["low_us"] > 0
            assert change["status"] != "faster" or change["high_us"] < 0
        assert data["gate"]["failed"] == (max(data[of]["low_us"] for of in ("step", "total")) > 0)
    assert statuses == {"slower", "faster", "same"}


def test_a_sure_change_that_is_not_marked_is_not_called_noise(tmp_path):
    base, tiny, larger = (
        run_of(tmp_path / str(us), *steps(fc=[us] * 3)) for us in (10_000, 10_050, 11_000)
    )
    diffs = (
        base.diff(new, clock="host", noise=noise)
        for new, noise in ((base, 0), (tiny, 0), (larger, 20))
    )
    assert [diff.to_dict()["headline"][0]["verdict"] for diff in diffs] == [
        "within noise",
        "very small",
        "within the allowance",
    ]
