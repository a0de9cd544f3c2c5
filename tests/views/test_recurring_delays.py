"""Nobody is advised to leave out a delay that may come back."""

import pytest

from tb_modtime import load
from tb_modtime.cli.main import main

from support.drawings import steps_of
from support.synthetic import drawn, operator

MODEL, UPDATE = ("module Net", 10), ("Optimizer.step#SGD.step", 2)
USUAL, SLOW = [MODEL, UPDATE], [("module Net", 90), UPDATE]
COMPILES = [("_compile.compile_inner (dynamo_timed)", 80), *USUAL]


def steps(*each_step):
    """From 1. Each is a list of names with their milliseconds. An empty name is plain Python."""
    lines, at = [], 0
    for number, spans in enumerate(each_step, start=1):
        start = at
        for name, length_ms in spans:
            lines.append(f"{at}..{at + 1000 * length_ms} {name}" if name else "")
            at += 1000 * length_ms
        lines.append(f"{start}..{at} ProfilerStep#{number}")
    return "\n".join(lines)


def found_steps(**found):
    return {"modtime": {"format_version": 1, "modules": [], "labels": {}, "found_steps": found}}


def findings(profile):
    return {each["code"]: each for each in profile.overview().to_dict()["findings"]}


@pytest.mark.parametrize(
    "extra",
    [
        pytest.param([("enumerate(DataLoader)#It.__next__", 80)], id="an epoch's start"),
        pytest.param([MODEL] * 8, id="a validation"),
        pytest.param([("", 80)], id="a checkpoint"),
        pytest.param([("Optimizer.step#Adam.step", 80)], id="a second optimizer"),
    ],
)
def test_other_work_of_the_job_is_not_left_out(tmp_path, extra):
    profile = drawn(tmp_path, steps(USUAL, USUAL + extra, USUAL, USUAL))
    found = findings(profile)
    slow = found["slow_step"]
    assert slow["title"].endswith(": step 2")
    assert (slow["cost_us"], slow["leave_out_steps"]) == (80_000, [])
    assert "modtime ledger" in slow["advice"]
    assert "leave it out" not in str(profile.overview()).lower()
    assert "2.00 ms: 16.7% of the step in steps 1, 3-4" in found["heavy_optimizer"]["evidence"]


@pytest.mark.parametrize(
    ("each_step", "left_out"),
    [([SLOW, SLOW, USUAL, USUAL, USUAL], [1, 2]), ([SLOW, USUAL, SLOW, USUAL, USUAL], [])],
)
def test_slow_steps_that_come_again_are_not_left_out(tmp_path, each_step, left_out):
    profile = drawn(tmp_path, steps(*each_step))
    assert findings(profile)["slow_step"]["leave_out_steps"] == left_out
    assert ("only if it does not come back" in str(profile.overview())) == bool(left_out)


@pytest.mark.parametrize(("rows", "left_out"), [(1, [2]), (9, [])])
def test_a_step_with_larger_inputs_is_not_left_out(tmp_path, rows, left_out):
    products = [
        operator("aten::mm", at + 1, at + 9, [size, 8], [8, 8])
        for at, size in ((0, 1), (12_000, rows), (104_000, 1))
    ]
    profile = drawn(tmp_path, steps(USUAL, SLOW, USUAL), products)
    assert findings(profile)["slow_step"]["leave_out_steps"] == left_out


@pytest.mark.parametrize(
    ("code", "drawing"),
    [
        ("slow_step", steps(SLOW, USUAL, USUAL)),
        ("slow_first_call", steps_of(900_000, 1000, 1000)),
        ("compiling", steps(COMPILES, USUAL, USUAL)),
    ],
)
@pytest.mark.parametrize(("are_first", "left_out"), [(True, [1]), (False, [])])
def test_nothing_is_left_out_after_the_recorders_own_warm_up(
    tmp_path, code, drawing, are_first, left_out
):
    finding = findings(drawn(tmp_path, drawing, **found_steps(are_first=are_first)))[code]
    assert finding["leave_out_steps"] == left_out
    assert ("throughout the job" in finding["advice"]) == (not are_first)


def test_a_summary_alone_knows_of_the_warm_up(tmp_path):
    drawn(tmp_path, steps(SLOW, USUAL, USUAL), **found_steps())
    assert main(["summarize", str(tmp_path)]) == 0
    (tmp_path / "synthetic.pt.trace.json").unlink()
    assert findings(load(tmp_path))["slow_step"]["leave_out_steps"] == []


@pytest.mark.parametrize(
    ("each_step", "left_out"),
    [([COMPILES, COMPILES, USUAL, USUAL, USUAL], [1, 2]), ([USUAL, COMPILES, USUAL], [])],
)
def test_compiling_again_is_not_left_out(tmp_path, each_step, left_out):
    found = findings(drawn(tmp_path, steps(*each_step)))
    assert found["compiling"]["leave_out_steps"] == left_out
    assert "slow_step" not in found


def test_a_slow_first_call_in_a_dataloader_is_not_left_out(tmp_path):
    drawing = steps(*([("enumerate(DataLoader)#It.__next__", ms), MODEL] for ms in (90, 1, 1)))
    drawing += "\n1..89999 aten::randperm\n100001..100999 aten::randperm"
    drawing += "\n111001..111999 aten::randperm"
    assert findings(drawn(tmp_path, drawing))["slow_first_call"]["leave_out_steps"] == []
