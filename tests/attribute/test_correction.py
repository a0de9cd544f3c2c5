"""Taking the recording's cost off. Device events and costs are synthetic."""

import json
from collections import Counter
from functools import partial
from math import inf
from pathlib import Path
from statistics import mean

import pytest

from tb_modtime import ModtimeError, load
from tb_modtime.cli.main import main

from support.asking import ask
from support.programs import STYLES, Style, random_program
from support.simulator import CAUSES, Simulation
from support.synthetic import allocator, drawn, span, with_costs
from support.trees import Result, figures, notes

COSTS = with_costs(operator_ns=2000, module_ns=3000)
corrected = partial(Result, as_recorded=False)


def step(number, start):
    """`many` has 20 operators, and `one` a single long one. Between them the step sleeps."""
    small = [f"{start + 25 + 10 * at}..{start + 30 + 10 * at} aten::add" for at in range(20)]
    return "\n".join(
        [
            f"{start}..{start + 1000} ProfilerStep#{number}",
            f"{start + 10}..{start + 900} module Net",
            f"{start + 20}..{start + 230} module Net.many",
            *small,
            f"{start + 300}..{start + 600} nap",
            f"{start + 700}..{start + 870} module Net.one",
            f"{start + 710}..{start + 860} aten::mm",
        ]
    )


STEPS = "\n".join(step(number, 1010 * number) for number in range(3))
COST_US = 22 * 2 + 3 * 3  # of a step


@pytest.fixture
def profile(tmp_path):
    return drawn(tmp_path, STEPS, **COSTS)


def test_each_cost_is_taken_off_where_its_event_begins(profile):
    result = corrected(profile.path, steps=1)
    assert result.owned() == {
        "Net forward": 890 - 210 - 170 - 2 * 3 - 2,
        "Net.many forward": 210 - 20 * 2,
        "Net.one forward": 170 - 2,
        "other": 110 - 3,
    }
    assert result["Net"]["parts"][0]["forward"]["host_us"] == 300  # the sleep
    assert (result.total["step_us"], result.total["recording_us"]) == (1000 - COST_US, COST_US)
    for clock in ("host", "critical"):
        result.assert_adds_up(clock, 1000 - COST_US)


def test_the_recording_itself_is_as_without_a_measured_cost(profile, tmp_path):
    plain = drawn(tmp_path / "plain", STEPS)
    recorded, unknown = profile.tree(as_recorded=True).to_dict(), plain.tree().to_dict()
    assert (recorded["total"].pop("recording_us"), unknown["total"].pop("recording_us")) == (
        0,
        None,
    )
    assert recorded == unknown
    for table in (profile.tree(as_recorded=True), plain.tree(), profile.ops(), profile.calls()):
        assert "as_recorded" in notes(table)
        assert ", as recorded" in " ".join(str(table).split())
    assert "as recorded" not in str(profile.tree())
    assert notes(profile.tree())["recording_cost"].endswith(": 1.00 ms → 947 µs.")


@pytest.mark.parametrize(("as_recorded", "step_us"), [(False, 1000 - COST_US), (True, 1000)])
def test_every_view_of_the_step_has_the_same_time(profile, as_recorded, step_us):
    chosen = {"steps": 1, "as_recorded": as_recorded}
    overview = profile.overview(**chosen).to_dict()
    assert {
        overview["critical"]["step_us"],
        overview["verdict"]["step_us"],
        profile.whatif(**chosen).to_dict()["step"]["base_us"],
        profile.tree(flat=True, **chosen).to_dict()["step_us"],
        profile.tree(range="nap", **chosen).to_dict()["total"]["step_us"],
        profile.diff(profile, **chosen).to_dict()["step"]["new_us"],
        ask(profile, "flame", clock="critical", **chosen).frames[0].time_us,
    } == {step_us}


def test_a_whatif_and_the_detail_are_of_the_corrected_times(profile):
    assert profile.whatif("many=2").to_dict()["gain_us"] == 170 / 2
    (forward,) = ask(profile, "detail", module="many", steps=1).phases
    assert [top.time_us for top in forward.operators["host"]] == [100, 70]


def test_single_calls_stay_as_recorded(profile, tmp_path):
    plain = drawn(tmp_path / "plain", STEPS)
    assert figures(profile.ops()) == figures(plain.ops())
    assert profile.calls().to_dict() == plain.calls().to_dict()
    assert ask(profile, "window") == ask(plain, "window")
    assert (
        "The tree has 170 µs of host time per step here, which is 40.0 µs less"
        in (notes(profile.ops(module="many"))["operators_as_recorded"])
    )
    assert "operators_as_recorded" not in notes(profile.ops(as_recorded=True))


def test_a_cost_far_too_high_takes_nothing_to_zero_and_spares_long_work(tmp_path):
    path = drawn(tmp_path, STEPS, **with_costs(operator_ns=15_000, module_ns=15_000)).path
    result = corrected(path, steps=1)
    assert result["Net.many"]["forward"]["host_us"] == 41 * 0.001  # a nanosecond between two edges
    assert result["Net"]["parts"][0]["forward"]["host_us"] == 300
    result.assert_adds_up("host", result.total["wall_us"])


def test_python_calls_and_allocations_have_their_own_costs(tmp_path):
    frames = [span("train.py(3): f", at, at + 5, "python_function") for at in (105, 115, 125)]
    events = [*frames, *allocator((150, 1, 8), (160, 1, -8))]
    costs = with_costs(python_ns=1000, allocation_ns=500)
    path = drawn(tmp_path, "0..300 ProfilerStep#1\n100..200 module Net", events, **costs).path
    assert corrected(path)["Net"]["forward"]["host_us"] == 100 - 3 * 1 - 2 * 0.5


@pytest.mark.parametrize(("outer", "slowness"), [("aten::t", (1, 2, 6)), ("aten::sum", (1, 1, 1))])
def test_the_cost_follows_how_fast_each_step_recorded_the_operators_that_were_timed(
    tmp_path, outer, slowness
):
    """The inner operator began 1 µs after `aten::t` then. No step counts as over 6 times slower."""
    lines = []
    for number, inner_us in enumerate((1, 2, 9)):
        lines.append(f"{2000 * number}..{2000 * number + 2000} ProfilerStep#{number}")
        for at in range(2000 * number + 100, 2000 * number + 1700, 40):
            lines += [f"{at}..{at + 20} {outer}", f"{at + inner_us}..{at + 15} aten::as_strided"]
    costs = with_costs(operator_ns=500, yardsticks_ns={"aten::t > aten::as_strided": 1000})
    profile = drawn(tmp_path, "\n".join(lines), **costs)
    row = "operators outside modules (forward)"
    taken_us = [40 * 20 - corrected(profile, steps=each).owned()[row] for each in range(3)]
    assert taken_us == [40 * 0.5 * each for each in slowness]


def test_the_profilers_stalls_for_new_memory_are_taken_off_and_a_sleep_beside_one_is_not(tmp_path):
    """The step is the first event, so operators 512, 1024 and 1536 begin a block of its buffer."""
    lines, now = [], 0
    for number in range(1, 1600):
        now += {512: 200, 1024: 5000, 1536: 100}.get(number, 1)
        lines.append(f"{now}..{now + 1} aten::add")
        now += 1
    drawing = "\n".join([f"0..{now} ProfilerStep#1", *lines])
    total = corrected(drawn(tmp_path, drawing, **with_costs()).path).total
    assert total["recording_us"] == pytest.approx(200 + 200 + 100, abs=0.01)


def test_the_python_tracers_first_sight_of_a_function_is_taken_off(tmp_path):
    """`f` begins 7 µs later at first, and `g` 91 µs, of which twenty times the cost can be ours."""
    frames = [
        span(f"train.py(3): {name}", start, end, "python_function")
        for name, start, end in (("f", 10, 20), ("g", 120, 130), ("f", 133, 140), ("g", 149, 160))
    ]
    profile = drawn(tmp_path, "0..300 ProfilerStep#1", frames, **with_costs(python_ns=1000))
    assert corrected(profile.path).total["recording_us"] == 4 * 1 + 7 + 20


def test_only_the_cost_on_the_line_shortens_the_step(tmp_path):
    beside = "\n".join(f"{at}..{at + 5} aten::add" for at in range(200, 800, 10))
    drawing = f"0..1000 ProfilerStep#1\n100..900 aten::mm\n@2\n{beside}"
    assert corrected(drawn(tmp_path, drawing, **COSTS).path).total["step_us"] == 1000 - 2


def test_a_collective_on_gloos_thread_keeps_its_length(tmp_path):
    small = "\n".join(f"{at}..{at + 5} aten::add" for at in range(210, 2210, 10))
    drawing = f"""
        0..9000 ProfilerStep#1
          90..100 c10d::allreduce_
          {small}
          8000..9000 Optimizer.step#SGD.step
        @2
        110..8000 gloo:all_reduce
    """
    critical = drawn(tmp_path, drawing, **COSTS).overview().to_dict()["critical"]
    assert critical["communication_us"] == 7890
    assert critical["step_us"] == pytest.approx(9000, abs=2 * 2)


def test_a_finding_points_at_the_recorded_call(tmp_path):
    small = "\n".join(f"{at}..{at + 5} aten::add" for at in range(10, 1010, 10))
    drawing = f"""
        0..9000 ProfilerStep#1
          {small}
          1100..1110 launch 3000@1115
          1200..4200 aten::item
            1210..4120 runtime cudaStreamSynchronize
          8000..8010 launch 10@8015
    """
    findings = drawn(tmp_path, drawing, **COSTS).overview().to_dict()["findings"]
    (sync,) = (each for each in findings if each["code"] == "host_sync")
    assert sync["example_us"] == [1200, 4200]


@pytest.fixture
def summary(profile):
    main(["summarize", str(Path(profile.path).parent)])
    (path,) = Path(profile.path).parent.glob("*.modtime.json")
    return path


def test_a_summary_holds_both(profile, summary):
    expected = [profile.tree(as_recorded=each).to_dict() for each in (False, True)]
    Path(profile.path).unlink()
    assert [load(summary).tree(as_recorded=each).to_dict() for each in (False, True)] == expected
    assert [step["wall_ns"] for step in json.loads(summary.read_text())["steps"]] == [10**6] * 3


@pytest.mark.parametrize(
    "damage",
    [
        lambda corrected: corrected["steps"].pop(),
        lambda corrected: corrected["times"]["row"].append(10**6),
        lambda corrected: corrected["times"]["time_ns"].pop("critical"),
        lambda corrected: corrected.pop("times"),
    ],
)
def test_a_damaged_correction_is_refused(profile, summary, damage):
    Path(profile.path).unlink()
    content = json.loads(summary.read_text())
    damage(content["corrected"])
    summary.write_text(json.dumps(content))
    with pytest.raises(ModtimeError, match=summary.name):
        load(summary)


def test_a_diff_takes_the_cost_off_both_runs_or_neither(profile, tmp_path):
    """The base does the same in 4% less time, and its cost is unknown."""
    shorter = "\n".join(step(number, 1010 * number) for number in range(3))
    for number in range(3):
        shorter = shorter.replace(f"..{1010 * number + 1000} P", f"..{1010 * number + 960} P")
    old = drawn(tmp_path / "old", shorter)
    diff = old.diff(profile, fail_above=2)
    assert (diff.to_dict()["step"]["change_us"], diff.failed) == (40, True)
    assert {"as_recorded", "cost_of_one_side"} <= set(notes(diff))
    assert profile.diff(old).to_dict()["step"]["change_us"] == -40
    assert "cost_of_one_side" not in notes(profile.diff(profile, as_recorded=True))
    both = drawn(tmp_path / "both", shorter, **COSTS).diff(profile).to_dict()["step"]
    assert (both["base_us"], both["new_us"]) == (960 - COST_US, 1000 - COST_US)


@pytest.mark.parametrize(
    ("unrecorded_us", "said"), [(830, None), (820, "15% longer"), (1200, "21% shorter")]
)
def test_it_says_if_steps_without_the_profiler_were_over_15_percent_off(
    tmp_path, unrecorded_us, said
):
    timed = {"found_steps": {"unrecorded": {"steps": 3, "mean_ns": 1000 * unrecorded_us}}}
    found = notes(drawn(tmp_path, STEPS, modtime=COSTS["modtime"] | timed).tree())
    if said:
        assert f"these times are {said}" in found["unlike_timed_steps"]
    else:
        assert "unlike_timed_steps" not in found
        assert found["recording_cost"].endswith("Without the profiler it took 830 µs.")


BARELY_DEVICE_BOUND = Style((2, 6), (25, 45), (20, 60), (10, 30), collective_chance=0.5)
CHANGES = [
    {target: factor}
    for target in ("host", "device", "Net", "Net.block1", "optimizer", "encode")
    for factor in (0.5, 2, inf)
]


def simulated(folder, program, span_ns, call_ns):
    costly = Simulation(program, span_cost_ns=span_ns, call_cost_ns=call_ns)
    costs = with_costs(operator_ns=span_ns, module_ns=span_ns, launch_ns=call_ns)
    return load(costly.write(folder / "synthetic.pt.trace.json", True, **costs))


def assert_is_true_of(program, profile):
    truth, critical = Simulation(program), profile.overview().to_dict()["critical"]
    step_us, true_us = sum(truth.elapsed_us()), sum(truth.critical_us("cause"), Counter())
    found_us = {cause: critical[f"{cause}_us"] for cause in CAUSES}
    assert found_us == pytest.approx({each: true_us[each] for each in CAUSES}, abs=0.02 * step_us)
    corrected(profile.path).assert_adds_up("critical", critical["step_us"])
    predicted_us = [profile.whatif(each).to_dict()["step"]["new_us"] for each in CHANGES]
    changed_us = [mean(Simulation(program, each).elapsed_us()) for each in CHANGES]
    assert predicted_us == pytest.approx(changed_us, rel=0.02)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_a_program_that_recording_makes_host_bound_gets_its_true_verdict(tmp_path, seed):
    program = random_program(seed, style=BARELY_DEVICE_BOUND)
    profile = simulated(tmp_path, program, 20_000, 12_000)
    causes = [
        profile.tree(as_recorded=each).to_dict()["verdict"]["cause"] for each in (True, False)
    ]
    assert causes == ["host", "compute"]
    assert_is_true_of(program, profile)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(len(STYLES) - 1))
def test_any_program_gets_its_true_causes_and_gains(tmp_path, seed):
    program = random_program(seed, any_waits=True)
    assert_is_true_of(program, simulated(tmp_path, program, 2000, 3000))
