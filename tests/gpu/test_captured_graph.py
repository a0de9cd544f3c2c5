"""A CUDA graph whose capture and replays are in one trace."""

import json

import pytest

from tb_modtime import load

from gpu.recording import SCRIPTS, STEPS, assert_has_planted_costs, assert_is_complete, python

pytestmark = [pytest.mark.timed, pytest.mark.cuda]


def test_replayed_kernels_are_in_their_layers_and_phases(tmp_path_factory):
    folder = tmp_path_factory.mktemp("captured-graph")
    spent_us = json.loads(python(SCRIPTS / "captured.py", folder).stdout)
    _, *replays = load(folder).steps
    # The shortest, as the first call also loads kernels
    expected = {key: [min(times)] * STEPS for key, times in spent_us.items()}
    assert_has_planted_costs(folder, expected, replays)
    assert_is_complete(folder)
