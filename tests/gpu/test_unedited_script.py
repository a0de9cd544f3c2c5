"""`modtime run` on a loop in which the host runs far ahead of a GPU."""

import gzip
import json

import pytest

from tb_modtime import load

from gpu.device import CLOCK
from gpu.recording import SCRIPTS, assert_has_planted_costs, python
from support.trees import notes

pytestmark = pytest.mark.slow


@pytest.fixture
def folder(tmp_path_factory):
    """Afterwards its trace is compressed, to be kept like the others."""
    folder = tmp_path_factory.mktemp("run")
    yield folder
    for trace in folder.glob("*.pt.trace.json"):
        trace.with_suffix(".json.gz").write_bytes(gzip.compress(trace.read_bytes()))
        trace.unlink()
    for summary in folder.glob("*.modtime.json"):  # it holds the size of the plain trace
        summary.unlink()


@pytest.mark.timed
def test_the_recorded_steps_have_their_own_costs(folder):
    options = ["-o", folder, "--skip", 5, "--steps", 5]
    done = python("-m", "tb_modtime", "run", *options, SCRIPTS / "plain_loop.py")
    assert load(folder).steps == [5, 6, 7, 8, 9]
    assert f"{CLOCK.title()} time, mean of steps 5-9" in done.stderr
    assert_has_planted_costs(folder, {key: us[5:10] for key, us in json.loads(done.stdout).items()})
    overview = load(folder).overview().to_dict()
    assert "unmatched_launches" not in {note["code"] for note in overview["notes"]}
    # The planted 100 ms. A stopwatch that did not wait for the GPU would see about 1 ms.
    assert 90_000 < overview["recording_cost"]["unrecorded_us"] < 300_000


@pytest.mark.cuda
@pytest.mark.timed
def test_a_model_on_the_last_gpu_is_waited_for_and_no_other_is_touched(folder):
    script = SCRIPTS / "second_device.py"
    _, plain_contexts = python(script).stdout.splitlines()
    step_us, contexts = python("-m", "tb_modtime", "run", "-o", folder, script).stdout.splitlines()
    assert contexts == plain_contexts
    overview = load(folder).overview().to_dict()
    assert overview["recording_cost"]["unrecorded_us"] == pytest.approx(float(step_us), rel=0.1)
    assert not {"lost_device_events", "unmatched_launches"} & set(notes(load(folder).tree()))
    assert "cuda_sync" in next(folder.glob("*.pt.trace.json")).read_text()


@pytest.mark.cuda
def test_recording_ends_where_the_step_is_captured(folder):
    script = SCRIPTS / "whole_network.py"
    done = python("-m", "tb_modtime", "run", "-o", folder, script)
    assert done.stdout == python(script).stdout
    assert "captured its step in a CUDA graph" in done.stderr
    assert "before_capture" in notes(load(folder).tree())
