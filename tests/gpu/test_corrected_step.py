"""The step without the recording's cost, against CUDA events."""

from statistics import median

import pytest

from tb_modtime import load

from gpu.recording import SCRIPTS, assert_is_complete, python

pytestmark = [pytest.mark.cuda, pytest.mark.timed]


def test_a_host_bound_step_takes_as_long_as_without_the_profiler(tmp_path):
    true_us = float(python(SCRIPTS / "small_layers.py", tmp_path).stdout)
    recorded_us, corrected_us = (
        median(
            step["step_us"]
            for step in load(tmp_path).overview(as_recorded=each).to_dict()["per_step"]
        )
        for each in (True, False)
    )
    assert corrected_us == pytest.approx(true_us, rel=0.15)
    assert abs(corrected_us - true_us) < abs(recorded_us - true_us)
    assert_is_complete(tmp_path)
