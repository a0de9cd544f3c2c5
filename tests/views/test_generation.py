"""The generation view, on a real recording of a model that sleeps for 1 ms a token."""

import pytest

from tb_modtime import load

from support.files import FIXTURES

FOLDER = FIXTURES / "version-2-generation"


@pytest.mark.parametrize("name", ["worker.modtime.json", "worker.pt.trace.json.gz"])
def test_the_times_are_those_of_the_steps_in_the_trace(tmp_path, name):
    (tmp_path / name).write_bytes((FOLDER / name).read_bytes())
    result = load(tmp_path).generation(depth=0).to_dict()
    assert result["first_token_us"] == 45_890.634
    assert result["per_token_us"] == pytest.approx((3822.093 + 3790.916 + 3749.663) / 3)
    assert result["unrecorded_per_token_us"] == 3610.77
    assert [row["calls"] for row in result["decode"]["modules"]] == [3]
    assert [part["label"] for part in result["prefill"]["loose_parts"]] == ["sampling"]


def test_a_prefill_is_no_slow_step():
    overview = load(FOLDER).overview().to_dict()
    assert overview["steps"] == [0, 1, 2, 3]
    assert "slow_step" not in [finding["code"] for finding in overview["findings"]]
    assert overview["spread"]["host"]["outliers"] == []


@pytest.mark.parametrize(("steps", "step_time"), [("decode", "3.79 ms"), ("3", "3.75 ms")])
def test_the_note_on_the_cost_of_recording_has_the_headlines_step(steps, step_time):
    tree = load(FOLDER).tree(steps=steps).to_dict()
    (note,) = (note["message"] for note in tree["notes"] if note["code"] == "recording_cost")
    assert f"The step is {step_time} of work" in tree["verdict"]["sentence"]
    assert f"is {step_time}. Without the profiler it was 3.61 ms" in note
