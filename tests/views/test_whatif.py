"""What-ifs, the verdict, and views on the critical clock. Device events are synthetic."""

import json
import math

import pytest

from tb_modtime import ModtimeError
from tb_modtime.cli.main import main

from support.asking import ask
from support.synthetic import drawn, span

# The host is all that the step waits for, except for the collective at its end.
STEP = """
    0..1000 ProfilerStep#1
      0..100 enumerate(DataLoader)#It.__next__
      100..400 module Net
        100..200 module Net.fc1
          110..190 aten::mm #1
        200..400 critic
          200..400 module Net.fc2
            210..390 aten::mm #2
              220..230 launch 50@230 gemm
      400..700 node Mm #2
      700..800 node Mm #1
      900..1000 accumulate
        990..1000 launch 200@1000 ncclKernel_AllReduce
"""


@pytest.fixture
def profile(tmp_path):
    return drawn(tmp_path, STEP, [span("train.py(7): clip", 800, 900, "python_function")])


@pytest.mark.parametrize(
    ("faster", "options", "gain_us"),
    [
        ({}, {}, 0),
        ({"Net.fc2": 2}, {}, (200 + 300) / 2),
        ({"fc2": math.inf}, {"phase": "backward"}, 300),
        ({"Net.fc?": math.inf}, {}, 100 + 200 + 300 + 100 + 100),
        ({"*": 2}, {}, 400),
        ({"data loading": 0.5}, {}, -100),
        ({"critic": math.inf}, {}, 200 + 300),
        ({"range:critic": math.inf}, {}, 200 + 300),
        ({"all": math.inf}, {"range": "critic"}, 200 + 300),
        ({"clip": 2}, {}, 50),
        ({"clip (train.py:7)": 2}, {}, 50),
        ({"host": 2}, {}, 500),
        ({"host": 2}, {"module": "fc2"}, 250),
        ({"host": 2, "fc2": 2}, {}, 500 + 125),
        ({"device": math.inf}, {}, 0),
        ({"communication": 2}, {}, 100),
        ({"gradient sync": 2}, {}, 100),
        ("fc2=2x", {}, 250),
        (["fc2=inf", "data loading=inf"], {}, 600),
    ],
)
def test_targets(profile, faster, options, gain_us):
    result = profile.whatif(faster, **options).to_dict()
    assert result["step"] == {"base_us": 1200, "new_us": 1200 - gain_us}
    assert result["gain_us"] == gain_us


def test_the_command_says_what_then_holds_the_step_up(profile, capsys):
    assert main(["whatif", profile.path, "--faster", "fc1=2", "--faster", "host=inf", "fc2=2"]) == 0
    text = " ".join(capsys.readouterr().out.split())
    assert "What if fc1 were 2× faster and host were free and fc2 were 2× faster" in text
    assert "Step: 1.20 ms → 225 µs, a gain of 975 µs" in text
    assert "Then the step mostly waits for communication (89% of 225 µs)" in text
    assert "collectives keep their duration" in text
    assert main(["whatif", profile.path, "--faster", "host=inf", "--format", "json"]) == 0
    assert json.loads(capsys.readouterr().out)["targets"] == [{"name": "host", "factor": None}]
    assert profile.whatif("host=2").to_csv().split() == ["step,base_us,new_us", "1,1200.0,700.0"]


@pytest.mark.parametrize(
    ("faster", "message"),
    [
        ("fc2", "not TARGET=FACTOR"),
        ("fc2=fast", "factor for fc2 must be a number"),
        ("fc2=0", "factor for fc2 must be a number"),
        ({"fc2": math.nan}, "factor for fc2 must be a number"),
        ({"fc2": -2}, "factor for fc2 must be a number"),
        ({"fc2": 0.01, "host": 0.01}, "factors together"),
        ({7: 2}, "must be a name"),
        (2, "faster must be"),
        ("fc3=2", "no module 'fc3'.*can also be a range"),
        ("range:judge=2", "no range 'judge'"),
    ],
)
def test_bad_targets_are_refused(profile, faster, message):
    with pytest.raises(ModtimeError, match=f"synthetic.pt.trace.json: .*{message}"):
        profile.whatif(faster)


def test_a_target_without_work_gets_a_note(profile):
    notes = profile.whatif({"optimizer": 2}).to_dict()["notes"]
    assert "empty_target" in [note["code"] for note in notes]


def test_earlier_work_gives_the_host_no_head_start(tmp_path):
    """The host needs 600 µs a step, and the device 1000. It begins 2000 µs behind."""
    lines = ["0..2000 kernel early"]
    for number in range(3):
        start = 600 * number
        lines += [f"{start}..{start + 600} ProfilerStep#{number}"]
        lines += [f"{start}..{start + 10} module Net"]
        lines += [f"{start}..{start + 5} launch 1000@{2000 + 1000 * number}"]
    profile = drawn(tmp_path, "\n".join(lines))
    assert profile.whatif({"Net": 10}, steps="1-2").to_dict()["step"]["new_us"] == 600 - 9
    whole = profile.whatif({"Net": 10}).to_dict()
    assert whole["step"] == {"base_us": 1000, "new_us": 600 - 9}
    assert "surer in steps 1-2" in str(whole["notes"])


def test_a_step_that_loses_its_head_start_is_no_loss(tmp_path):
    """The host needs 1000 µs a step. The first step's kernel hides 900 of the second's."""
    profile = drawn(
        tmp_path,
        """
        0..1000 ProfilerStep#1
          0..10 launch 1890@10
        1000..2000 ProfilerStep#2
        """,
    )
    for factor in (2, math.inf):
        step = profile.whatif({"device": factor}, steps=2).to_dict()["step"]
        assert step == {"base_us": 100, "new_us": 100}


def test_the_end_of_exactly_one_path_names_a_module(tmp_path):
    profile = drawn(
        tmp_path,
        """
        0..1000 ProfilerStep#1
          0..900 module Net
            0..800 module Net.model
              0..400 module Net.model.lm_head
              400..600 module Net.model.norm
              600..700 norm
        """,
    )
    assert profile.whatif({"lm_head": 2}).to_dict()["gain_us"] == 200
    assert profile.tree(module="lm_head").to_dict()["selected"]["matches"] == ["Net.model.lm_head"]
    assert profile.whatif({"norm": 2}).to_dict()["gain_us"] == 50  # the range comes first


def test_the_verdict_is_the_same_in_the_tree_and_the_overview(profile):
    verdict = profile.tree().to_dict()["verdict"]
    assert verdict == profile.overview().to_dict()["verdict"]
    assert (verdict["cause"], verdict["module"]) == ("host", "Net.fc2")
    assert verdict["sentence"] == (
        "The step mostly waits for the host (83% of 1.20 ms), above all in the range “critic” of "
        "Net.fc2 (42%)."
    )
    assert "Recording inflates host time" in verdict["caveat"]
    for table in (profile.tree(), profile.overview()):
        assert verdict["sentence"] in " ".join(str(table).split())


def test_the_graph_replay_that_a_verdict_names_is_a_target(tmp_path):
    drawing = """
        0..1000 ProfilerStep#1
          0..10 graph-launch 1400@10
    """
    assert drawn(tmp_path, drawing).whatif("graph replay=2").to_dict()["step"] == {
        "base_us": 1410,
        "new_us": 1000,
    }


def test_a_row_with_only_critical_time_is_in_the_tree_of_device_time(profile):
    lines = [" ".join(line.split()) for line in str(profile.tree()).splitlines()]
    assert "data loading 0 0.0% 100 µs" in lines


def test_the_flame_graph_and_the_detail_on_the_critical_clock(profile):
    frames = ask(profile, "flame", clock="critical").frames
    times_us = {frame.name: frame.time_us for frame in frames}
    assert (times_us["all"], times_us["ncclKernel_AllReduce"]) == (1200, 200)
    assert "gemm" not in times_us
    forward, _ = ask(profile, "detail", module="fc2").phases
    assert [top.time_us for top in forward.operators["critical"]] == [170, 30]


def test_a_diff_on_the_critical_clock_ignores_a_kernel_that_nothing_waits_for(profile, tmp_path):
    longer = STEP.replace("launch 50@", "launch 500@").replace("launch 200@", "launch 900@")
    changed = profile.diff(drawn(tmp_path / "new", longer), clock="critical").to_dict()
    assert (changed["clock"], changed["total"]["change_us"]) == ("critical", 700)
    assert {row["path"]: row["self"]["change_us"] for row in changed["modules"]}["Net.fc2"] == 0
    assert {row["name"]: row["self"]["change_us"] for row in changed["kernels"]} == {
        "ncclKernel_AllReduce": 700,
    }


def test_text_leaves_out_the_steps_that_wait_for_earlier_work(tmp_path):
    drawing = """
        0..1000 ProfilerStep#1
          0..3000 kernel old
          10..15 launch 2000@3002
        1000..2000 ProfilerStep#2
          1010..1015 launch 2000@5004
    """
    result = drawn(tmp_path, drawing).whatif("device=2")
    assert result.to_dict()["steps"] == [1, 2]
    assert "Step: 2.00 ms → 1.00 ms" in str(result)


def test_the_verdict_counts_a_range_as_the_tree_shows_it(tmp_path):
    drawing = """
        0..100 ProfilerStep#1
          0..80 clip
            0..45 aten::norm
          80..100 module Net
    """
    verdict = drawn(tmp_path, drawing).tree().to_dict()["verdict"]
    assert verdict["sentence"].endswith("the range “clip” (80%).")
