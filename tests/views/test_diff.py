"""Two runs side by side. Device events are synthetic; real recordings get made-up times."""

import csv
import dataclasses
import gc
import itertools
import json
import random
from statistics import fmean

import numpy as np
import pytest
import torch
from msgspec.structs import replace
from torch import nn

from tb_modtime import ModtimeError, load
from tb_modtime.analysis.compare.alignment import align
from tb_modtime.analysis.compare.interval import t_quantile
from tb_modtime.analysis.compare.runs import TwoRecordings
from tb_modtime.analysis.subject import OpenRecording
from tb_modtime.cli.main import main
from tb_modtime.model.rows import OUTSIDE_ROWS, Row, Rows
from tb_modtime.model.summary import DeviceMemory, Peak
from tb_modtime.views.diff import DIFF

from support.files import FIXTURES
from support.jobs import write_rank
from support.made_up_time import Spend
from support.peaks import peak_of
from support.recording import cnn, record, spans_of, trace_file, training
from support.runs import run_of, steps
from support.synthetic import drawn, events_of, operator, write_trace


class Net(nn.Module):
    def __init__(self, backward_ms):
        super().__init__()
        self.stem = nn.Linear(8, 8)
        self.blocks = nn.Sequential(
            Spend(10, 10), nn.ReLU(), Spend(10, backward_ms), nn.Linear(8, 8)
        )

    def forward(self, features):
        return self.blocks(self.stem(features))


def without_trace(folder, model, shape, steps=5):
    record(folder, training(model, shape), steps=steps)
    next(folder.glob("*.pt.trace.json")).unlink()
    return str(folder)


def statuses(diff):
    data = diff.to_dict()
    return {
        row["path"]: row["status"]
        for row in data["modules"] + data["outside"]
        if row["status"] != "same"
    }


@pytest.mark.usefixtures("made_up_time")
def test_a_slow_backward_is_blamed_on_its_module_alone(tmp_path, capsys):
    before, after = Net(10), Net(70)
    base = without_trace(tmp_path / "base", before, (4, 8))
    new = without_trace(tmp_path / "new", after, (4, 8), steps=4)
    base_us, new_us = (
        sum(fmean(spins[1:]) for spins in model.blocks[2].spent_us.values())
        for model in (before, after)
    )
    diff = load(base).diff(new)
    assert statuses(diff) == {"Net.blocks.2": "slower"}
    (cause,) = diff.to_dict()["causes"]
    assert (cause["phase"], cause["operators"][0]["name"]) == ("backward", "_SpinFunctionBackward")
    assert cause["self"]["change_us"] == pytest.approx(new_us - base_us, rel=0.1)
    root = diff.to_dict()["modules"][0]
    assert (root["backward"]["status"], root["forward"]["status"]) == ("slower", "same")
    assert statuses(load(new).diff(base)) == {"Net.blocks.2": "faster"}

    assert main(["diff", base, new, "--fail-above", "10%"]) == 1
    assert "Gate failed" in capsys.readouterr().out
    assert main(["diff", new, base, "--fail-above", "10%"]) == 0
    assert main(["diff", base, new, "--fail-above", "400%"]) == 0
    assert main(["diff", base, new]) == 0


def retimed(summary, chance, factor):
    """Each step is stretched by the factor, and by 3% jitter of its own."""
    scale = np.array([factor * chance.gauss(1, 0.03) for _ in summary.steps])
    times = summary.times
    time_ns = {clock: (ns * scale[times.step]).astype(int) for clock, ns in times.time_ns.items()}
    stretched = [
        replace(step, wall_ns=int(step.wall_ns * by))
        for step, by in zip(summary.steps, scale, strict=True)
    ]
    summary = replace(summary, steps=stretched, times=dataclasses.replace(times, time_ns=time_ns))
    return OpenRecording("retimed", summary, None)


@pytest.mark.slow
def test_a_gate_of_10_percent_tells_20_percent_from_jitter(tmp_path):
    """The recording is real. Its first step stands for all five, so that no stall decides."""
    record(tmp_path, training(cnn(), (4, 3, 16, 16)))
    path = trace_file(tmp_path)
    trace, spans = json.loads(path.read_text()), spans_of(path)
    first = next(span for span in spans if span["name"].startswith("ProfilerStep#"))
    trace["traceEvents"] = [
        span
        | {"ts": span["ts"] + at * 2 * first["dur"]}
        | ({"name": f"ProfilerStep#{at}"} if span is first else {})
        for at in range(5)
        for span in spans
        if 0 <= span["ts"] - first["ts"] < first["dur"]
    ]
    (tmp_path / "five.json").write_text(json.dumps(trace))
    summary = load(tmp_path / "five.json")._recording().with_operators().summary
    chance = random.Random(0)

    def failures(factor):
        pairs = ((retimed(summary, chance, by) for by in (1, factor)) for _ in range(200))
        options = DIFF.options(fail_above=10)
        return sum(DIFF.compute(TwoRecordings(*pair), options).gate.failed for pair in pairs)

    assert failures(1.2) >= 198
    assert failures(1) <= 2


@pytest.mark.parametrize(("freedom", "tabled"), [(1, 12.706), (4, 2.776), (1000, 1.962)])
def test_the_quantile_is_that_of_the_tables(freedom, tabled):
    assert t_quantile(freedom) == pytest.approx(tabled, abs=0.001)


def test_several_recordings_use_the_spread_between_them(tmp_path):
    a, b, c, d, e, f = (
        run_of(tmp_path / str(us), *steps(fc=[us] * 3)) for us in (100, 120, 80, 130, 150, 110)
    )
    assert a.diff(d, also_base=[a], fail_above=10).failed
    data = a.diff(d, also_base=[b, c], also_new=[e, f], fail_above=10).to_dict()
    assert (data["gate"]["failed"], data["gate"]["undecided"]) == (False, True)
    assert data["total"]["high_us"] == pytest.approx(30 + 2.776 * 20 * (2 / 3) ** 0.5, abs=0.01)


def test_a_gate_on_a_module_and_causes_that_add_up(tmp_path):
    base = run_of(tmp_path / "a", *steps(big=[9000, 9100, 8900], small=[100] * 3))
    new = run_of(tmp_path / "b", *steps(big=[9200, 8900, 8990], small=[200] * 3))
    names = (None, "big", "*.sm*")
    failed = [base.diff(new, fail_above=10, gate_module=name).failed for name in names]
    assert failed == [False, False, True]
    data = base.diff(new).to_dict()
    assert ([cause["module"] for cause in data["causes"]], data["rest_us"]) == (["Net.small"], 30)
    root = data["modules"][0]["total"]  # its steps changed by 300, -100 and 190
    assert (root["low_us"] < 0, root["status"]) == (True, "same")


def test_a_noisy_step_is_unsure_even_above_a_model_that_is_surely_slower(tmp_path):
    """No one layer grows by 1% of the step, and the other model varies widely."""

    def run(name, layer_us, other_us):
        layers = {f"Net.m{number}": layer_us for number in range(40)}
        return run_of(tmp_path / name, *(layers | {"Other": us} for us in other_us))

    base, new = run("a", 100, [100, 3000, 100]), run("b", 130, [3000, 100, 100])
    data = base.diff(new, clock="host", fail_above=10).to_dict()
    assert data["step"]["low_us"] < 0
    assert {row["status"] for row in data["modules"]} == {"same"}
    assert (data["modules"][0]["total"]["status"], data["step"]["status"]) == ("slower", "same")
    assert (data["gate"]["failed"], data["gate"]["undecided_over_limit"]) == (False, True)
    assert base.diff(new, clock="host", fail_above=10, gate_module="Net").failed


def test_an_undecided_gate_on_a_module_does_not_call_the_step_undecided(tmp_path):
    base = run_of(tmp_path / "a", *steps(big=[9000] * 3, small=[100, 140, 60]))
    new = run_of(tmp_path / "b", *steps(big=[9000] * 3, small=[140, 60, 100]))
    text = base.diff(new, fail_above=10, gate_module="small").to_markdown()
    assert ("Gate undecided" in text, ": undecided" in text) == (True, False)
    assert ": undecided" in base.diff(new, fail_above=0.1).to_markdown()


def test_an_inserted_layer_shifts_no_other_and_memory_can_be_gated(tmp_path):
    before = nn.Sequential(nn.Linear(4, 8), nn.ReLU(), nn.Linear(8, 2))
    after = nn.Sequential(nn.Linear(4, 8), nn.Dropout(), nn.ReLU(), nn.Linear(8, 2))
    gc.collect()  # a peak on the CPU counts all tensors of the process
    record(tmp_path / "a", training(before, (50, 4)), steps=2, profile_memory=True)
    record(tmp_path / "b", training(after, (5000, 4)), steps=2, profile_memory=True)
    base_peak, new_peak = (peak_of(load(tmp_path / side)) for side in "ab")
    growth_percent = 100 * (new_peak / base_peak - 1)
    diff = load(tmp_path / "a").diff(tmp_path / "b", fail_memory_above=0.9 * growth_percent)
    rows = diff.to_dict()["modules"][1:]
    assert [(row["class"], row["base_path"], row["status"] == "added") for row in rows] == [
        ("Linear", None, False),
        ("Dropout", None, True),
        ("ReLU", "Sequential.1", False),
        ("Linear", "Sequential.2", False),
    ]
    assert diff.failed
    higher = 1.1 * growth_percent
    assert not load(tmp_path / "a").diff(tmp_path / "b", fail_memory_above=higher).failed
    assert not load(tmp_path / "a").diff(tmp_path / "a", fail_memory_above=0).failed


def test_layers_inserted_into_a_repeated_stack_shift_no_other():
    def rows_of(classes):
        first = len(OUTSIDE_ROWS)
        layers = (
            Row(kind="module", parent=first, name=str(at), path=f"Net.{at}", class_name=letter)
            for at, letter in enumerate(classes)
        )
        return Rows([*OUTSIDE_ROWS, Row(kind="module", name="Net", path="Net"), *layers])

    pairs = align(rows_of("LRLRLRLR"), rows_of("LRDLRLRLRD")).pairs
    base_names = [base.name if base else "-" for base, _ in pairs.values()]
    assert base_names == ["Net", *"01-234567-"]


def test_a_replaced_layer_and_one_that_is_no_longer_called_say_so(tmp_path):
    class Skipping(nn.Sequential):
        def forward(self, features):
            return self[1](self[0](features))

    record(tmp_path / "a", training(nn.Sequential(nn.Linear(4, 4), nn.ReLU(), nn.Tanh())), steps=2)
    record(tmp_path / "b", training(Skipping(nn.Linear(4, 4), nn.GELU(), nn.Tanh())), steps=2)
    diff = load(tmp_path / "a").diff(tmp_path / "b")
    rows = diff.to_dict()["modules"][1:]
    assert [(row["class"], row["base_class"], row["remark"]) for row in rows] == [
        ("Linear", None, None),
        ("GELU", "ReLU", "replaced"),
        ("Tanh", None, "no longer called"),
    ]
    assert (
        "(GELU, replaced ReLU)" in load(tmp_path / "a").diff(tmp_path / "b", limit=0).to_markdown()
    )


def test_a_replaced_layer_is_printed_even_if_it_takes_as_long(tmp_path):
    def run(layer):
        return drawn(tmp_path / layer, f"0..100 nn.Module: Net_0\n20..80 nn.Module: {layer}_0")

    assert "GELU_0 (replaced ReLU, was ReLU_0)" in run("ReLU").diff(run("GELU")).to_markdown()


def test_added_removed_and_different_step_counts(tmp_path):
    base = run_of(tmp_path / "a", *steps(fc=[100] * 3, old=[50] * 3))
    new = run_of(tmp_path / "b", *steps(fc=[100] * 5, young=[80] * 5))
    diff = base.diff(new)
    assert statuses(diff) == {"Net.young": "added", "Net.old": "removed"}
    data = diff.to_dict()
    assert data["total"] == {
        "base_us": 150,
        "new_us": 180,
        "change_us": 30,
        "status": "slower",
        "low_us": 30,
        "high_us": 30,
    }
    assert [
        (cause["module"], cause["self"]["base_us"], cause["self"]["change_us"])
        for cause in data["causes"]
    ] == [
        ("Net.young", None, 80),
        ("Net.old", 50, -50),
    ]
    rows = {row["name"]: row for row in csv.DictReader(diff.to_csv().splitlines())}
    assert (rows["Net.old"]["total_new_us"], rows["aten::mm"]["self_change_us"]) == ("", "30.0")


@pytest.mark.parametrize(
    ("before", "after", "status", "exit_status"),
    [
        ([100, 101, 99], [120, 121, 119], "slower", 1),
        ([100, 140, 60, 130, 70], [160, 80, 150, 90, 120], "same", 3),  # within the spread
        ([100, 140, 60, 130, 70], [120, 160, 80, 150, 90], "slower", 1),  # step for step
        ([100, 140, 60, 130, 70], [145, 65, 135, 75, 105], "same", 0),  # undecided, at +5%
        ([100, 140, 60, 130, 70], [60, 90, 100, 50, 100], "same", 0),  # undecided, at -20%
        ([100, 100, 100, 100], [100, 900, 100, 100], "same", 3),  # one hiccup
        ([100] * 5, [1000, 1001, 100, 999, 1000], "slower", 1),  # one short step hides nothing
        ([100] * 4, [200, 201, 2000, 199], "same", 3),  # a stall widens the interval
        ([100] * 3, [101, 101, 2000], "same", 3),
    ],
)
def test_the_spread_tells_a_change_from_noise(tmp_path, before, after, status, exit_status):
    base, new = run_of(tmp_path / "a", *steps(fc=before)), run_of(tmp_path / "b", *steps(fc=after))
    diff = base.diff(new, fail_above=10)
    assert diff.to_dict()["modules"][1]["status"] == status
    assert (diff.failed, diff.undecided_over_limit) == (exit_status == 1, exit_status == 3)
    assert main(["diff", base.path, new.path, "--fail-above=10"]) == exit_status


def test_what_noise_excuses_does_not_count_as_over_the_limit(tmp_path):
    base = run_of(tmp_path / "a", *steps(fc=[100, 140, 60, 130, 70]))
    new = run_of(tmp_path / "b", *steps(fc=[160, 80, 150, 90, 120]))
    gate = base.diff(new, clock="host", fail_above=10, noise=15).to_dict()["gate"]
    assert (gate["undecided"], gate["undecided_over_limit"]) == (True, False)


def test_the_same_operators_may_take_longer_on_the_host_but_not_on_a_device(tmp_path):
    base, busy, slow = (
        run_of(tmp_path / str(us), *steps(fc=[us] * 3)) for us in (10_000, 12_500, 25_000)
    )
    for gated in ({"clock": "host"}, {"clock": "device"}, {"gate_module": "fc"}):
        assert "the machine may be the cause" in base.diff(busy, fail_above=10, **gated).to_json()
    allowing = {"clock": "host", "fail_above": 10, "noise": 100}
    on_host = base.diff(busy, **allowing)
    assert (statuses(on_host), on_host.failed) == ({}, False)
    assert base.diff(busy, clock="host", fail_above=10).failed
    assert base.diff(slow, **allowing).failed
    assert base.diff(busy, fail_above=10, noise=100).failed
    more_calls = run_of(tmp_path / "more", *steps(fc=[10_000] * 3, extra=[2000] * 3))
    assert base.diff(more_calls, **allowing).failed
    assert "the machine" not in base.diff(more_calls, **allowing).to_json()


def with_a_kernel_of(folder, kernel_us, *, without=()):
    """The host only launches two kernels in each step, and does not wait for them."""
    lines = []
    for number, at in enumerate(range(0, 30_000, 10_000)):
        lines += [f"{at}..{at + 100} ProfilerStep#{number}", f"{at}..{at + 50} module Net"]
        lines += [f"{at + 1}..{at + 2} launch 100@{at + 2} first"]
        lines += [f"{at + 3}..{at + 4} launch {kernel_us}@{at + 102} second"]
    events = [event for event in events_of("\n".join(lines)) if event["name"] not in without]
    return write_trace(folder / "worker.pt.trace.json", events)


def test_noise_excuses_no_kernel_on_the_critical_path(tmp_path):
    base, new = (with_a_kernel_of(tmp_path / str(us), us) for us in (1000, 1500))
    assert load(base).diff(new, clock="critical", noise=100, fail_above=10).failed


@pytest.mark.parametrize("clock", ["critical", "device"])
def test_noise_excuses_no_wait_for_a_slower_kernel(tmp_path, clock):
    def run(kernel_us):
        lines = []
        for at in range(0, 3 * (kernel_us + 100), kernel_us + 100):
            end = at + kernel_us + 100
            lines += [f"{at}..{end} ProfilerStep#{at}", f"{at}..{end} module Net"]
            lines += [f"{at + 1}..{at + 2} launch {kernel_us}@{at + 2}"]
            lines += [f"{at + 3}..{at + kernel_us + 2} runtime cudaDeviceSynchronize"]
        return drawn(tmp_path / str(kernel_us), "\n".join(lines))

    diff = run(10_000).diff(run(11_800), clock=clock, noise=20, fail_above=10)
    assert (diff.failed, diff.to_dict()["step"]["status"]) == (True, "slower")


def test_an_idle_step_is_no_choice_of_steps(tmp_path):
    def run(name, us):
        lines = ["2000..2100 ProfilerStep#2000"]
        for at in (0, 1000):
            lines += [f"{at}..{at + 1000} ProfilerStep#{at}", f"{at}..{at + us} module Net"]
        return drawn(tmp_path / name, "\n".join(lines))

    data = run("a", 100).diff(run("b", 300)).to_dict()
    (python,) = next(cause for cause in data["causes"] if cause["module"] == "Net")["operators"]
    assert [note["code"] for note in data["notes"]] == ["as_recorded"]
    assert (data["new"]["steps"], python["change_us"]) == ([0, 1000], 200)


def test_an_allowance_excuses_only_its_own_module(tmp_path):
    base = run_of(tmp_path / "a", *steps(large=[90_000] * 3, small=[10_000] * 3))
    new = run_of(tmp_path / "b", *steps(large=[90_000] * 3, small=[90_000] * 3))
    assert base.diff(new, clock="host", fail_above=10, noise=100).failed


@pytest.mark.parametrize(
    ("arguments", "failed"), [("size=3, f=<f at 0x2b>", False), ("size=5, f=<f at 0x1a>", True)]
)
def test_a_module_with_other_arguments_does_not_do_the_same_work(tmp_path, arguments, failed):
    def run(name, us, text):
        module = {"path": "Pool", "name": "Pool", "parent": None, "extra_repr": text}
        table = {"format_version": 1, "modules": [module], "labels": {"Pool": 0}}
        return run_of(tmp_path / name, *[{"Pool": us}] * 3, modtime=table)

    base, new = run("a", 10_000, "size=3, f=<f at 0x1a>"), run("b", 15_000, arguments)
    assert base.diff(new, clock="host", fail_above=10, noise=100).failed == failed


@pytest.mark.parametrize(("length", "is_same_work"), [(128, True), (192, False)])
def test_larger_inputs_are_not_the_same_work_in_a_row_without_flops(tmp_path, length, is_same_work):
    def run(name, length, norm_us):
        lines, operators = [], []
        for at in (0, 1000, 2000):
            lines += [f"{at}..{at + 1000} ProfilerStep#{at}", f"{at}..{at + 100} module Net.fc"]
            lines.append(f"{at + 100}..{at + 100 + norm_us} module Net.norm")
            operators.append(operator("aten::mm", at + 1, at + 99, [length, 8], [8, 8]))
            operators.append(operator("aten::layer_norm", at + 101, at + 199, [length, 8]))
        return drawn(tmp_path / name, "\n".join(lines), operators)

    base, new = run("a", 128, 200), run("b", length, 300)
    gated = {"gate_module": "norm", "fail_above": 10}
    assert ("the machine may be" in base.diff(new, **gated).to_json()) == is_same_work
    assert base.diff(new, noise=50, **gated).failed != is_same_work


def test_time_that_compiling_moves_into_an_ancestor_is_no_slowdown(tmp_path):
    def run(name, lines):
        drawing = (
            f"{at + start}..{at + end} {text}"
            for at in (0, 100_000, 200_000)
            for start, end, text in [(0, 100_000, f"ProfilerStep#{at}"), *lines]
        )
        return drawn(tmp_path / name, "\n".join(drawing))

    eager = run("a", [(0, 90_000, "module Net"), (0, 80_000, "module Net.a")])
    fused = [(1, 49_999, "Torch-Compiled Region: 0/0"), (0, 50_000, "module Net")]
    compiled = run("b", [*fused, (2, 10_002, "module Net.a")])
    assert statuses(eager.diff(compiled)) == {"Net.a": "faster", "other": "slower"}
    assert statuses(compiled.diff(eager)) == {"Net.a": "slower", "other": "faster"}


def test_noise_in_both_runs_does_not_excuse_a_new_module(tmp_path):
    chance = random.Random(0)

    def run(name, **more):
        noisy = {f"m{row}": [chance.randint(700, 1300) for _ in range(5)] for row in range(100)}
        return run_of(tmp_path / name, *steps(**noisy, **more))

    base = run("base")
    assert base.diff(run("grown", extra=[20_000] * 5), clock="host", fail_above=10).failed
    assert not base.diff(run("again"), clock="host", fail_above=10).failed


def test_only_the_terminal_adds_a_command_to_the_note_on_one_rank(tmp_path):
    diff = load(write_rank(tmp_path / "a", 1)).diff(write_rank(tmp_path / "b", 1))
    _, note = diff.to_dict()["notes"]
    assert (note["code"], "modtime" in note["message"]) == ("one_rank", False)
    assert "`modtime ranks` would show that" in " ".join(str(diff).split())


def test_one_step_is_too_few_to_know(tmp_path, capsys):
    base, new = run_of(tmp_path / "a", *steps(fc=[100])), run_of(tmp_path / "b", *steps(fc=[200]))
    assert "too few steps to know" in str(base.diff(new))
    assert base.diff(new).to_dict()["has_enough_steps"] is False
    assert main(["diff", base.path, new.path, "--fail-above=10"]) == 2
    assert "a gate needs 2 steps or more" in capsys.readouterr().err
    with pytest.raises(ModtimeError, match=r"b/synthetic\.pt\.trace\.json: there is no step 4"):
        base.diff(new, base_steps=0, steps=4)


def test_wrappers_and_a_renamed_root_do_not_keep_trees_apart(tmp_path):
    wrapped = """
        0..100 nn.Module: DistributedDataParallel_0
          10..90 nn.Module: Net_0
            20..80 nn.Module: CheckpointWrapper_0
              30..70 nn.Module: Linear_0
    """
    plain = "0..100 nn.Module: Model_0\n20..80 nn.Module: Linear_0"
    rows = drawn(tmp_path / "a", wrapped).diff(drawn(tmp_path / "b", plain)).to_dict()["modules"]
    assert [(row["path"], row["self"]["base_us"], row["self"]["new_us"]) for row in rows] == [
        ("Model_0", 40, 40),
        ("Model_0.Linear_0", 60, 60),
    ]


def test_a_cause_has_its_place_in_the_new_runs_own_tree(tmp_path):
    base = drawn(
        tmp_path / "a",
        "0..100 nn.Module: Net_0\n20..40 nn.Module: Old_0\n50..60 nn.Module: Linear_0",
    )
    wrapped = """
        0..100 nn.Module: DistributedDataParallel_0
          10..90 nn.Module: Net_0
            20..90 nn.Module: Linear_0
    """
    new = drawn(tmp_path / "b", wrapped)
    causes = {cause["module"]: cause for cause in base.diff(new).to_dict()["causes"]}
    place = causes["Net_0.Linear_0"]["place"]
    (row,) = (row for row in new.tree().to_dict()["modules"] if row["path"] == place["row"])
    assert (
        row["forward"][f"{place['clock']}_self_us"]
        == causes["Net_0.Linear_0"]["self"]["new_us"]
        == 70
    )
    assert causes["Net_0.Old_0"]["place"] is None
    assert not any(cause["is_sure"] for cause in causes.values())  # there is only one step


def test_modules_that_one_run_cannot_see_are_not_called_faster(tmp_path):
    model = nn.Sequential(nn.Sequential(nn.Linear(4, 4)))
    record(tmp_path / "eager", training(model), steps=3)
    model[0] = torch.jit.script(model[0])
    record(tmp_path / "script", training(model), steps=3)
    rows = load(tmp_path / "eager").diff(tmp_path / "script").to_dict()["modules"]
    assert (rows[-1]["path"], rows[-1]["status"], rows[-1]["total"]) == (
        "Sequential.0.0",
        "same",
        None,
    )
    assert rows[1]["self"]["base_us"] == rows[1]["total"]["base_us"]


def test_different_devices_and_options_are_pointed_out(tmp_path):
    base = run_of(tmp_path / "a", *steps(fc=[9, 9]), deviceProperties=[{"name": "A100"}])
    new = run_of(
        tmp_path / "b", *steps(fc=[9, 9]), deviceProperties=[{"name": "H100"}], with_stack=1
    )
    assert "differ in devices: A100, and then H100" in str(base.diff(new))
    assert "differ in options: none, and then with_stack" in str(base.diff(new))


def test_markdown_keeps_names_as_text(tmp_path, capsys):
    name = "a|`b`<img>"
    base, new = (
        run_of(tmp_path / run, *steps(**{name: [us] * 3})) for run, us in (("a", 100), ("b", 200))
    )
    assert main(["diff", base.path, new.path, "--format=markdown"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert (
        "**Device: 100 µs → 200 µs, +100 µs (+100%): slower (interval +100 µs to +100 µs)**"
        in lines
    )
    assert any(
        line.startswith("| `` Net.a\\|`b`<img> `` | `slower` | `forward` | 100 µs |")
        for line in lines
    )


def test_the_published_pair_is_compared_by_operator_and_kernel(public_traces, capsys):
    paths = [str(public_traces / run) for run in ("diff-control", "diff-test")]
    assert main(["diff", *paths, "--format=json"]) == 0
    data = json.loads(capsys.readouterr().out)
    expected = json.loads((public_traces / "expected.json").read_text())
    for side, run in (("base_us", "diff-control"), ("new_us", "diff-test")):
        whole = expected[f"{run}/worker0.pt.trace.json.gz"]["device_us"] / 6
        earlier = sum(row["total"][side] for row in data["outside"] if not row["is_in_total"])
        assert data["total"][side] + earlier == pytest.approx(whole)
        assert sum(row["self"][side] or 0 for row in data["kernels"]) == pytest.approx(
            whole - earlier, rel=1e-5
        )
    assert (data["operators"][0]["name"], data["operators"][0]["status"]) == (
        "CompiledFunctionBackward",
        "added",
    )
    assert {"different_devices", "no_modules"} <= {note["code"] for note in data["notes"]}


@pytest.mark.parametrize("ranks", [1, 2])
@pytest.mark.parametrize("content", ["no trace", ""])
def test_a_gate_refuses_to_fall_back_on_an_older_recording(tmp_path, content, ranks):
    for side, rank in itertools.product(("base", "new"), range(ranks)):
        write_rank(tmp_path / side, rank, ranks=ranks, stamp=1_700_000_000_000 + rank)
    (tmp_path / "new/rank0_host_1.1800000000000.pt.trace.json").write_text(content)
    base = load(tmp_path / "base")
    notes = base.diff(tmp_path / "new").to_dict()["notes"]
    assert "new_unreadable_newest" in [note["code"] for note in notes]
    with pytest.raises(ModtimeError, match=r"a gate cannot use this recording.*rank0_host_1\.18"):
        base.diff(tmp_path / "new", fail_above=10)


@pytest.mark.parametrize(
    ("without", "reason"),
    [
        (["second"], "It lacks device events"),
        (["first", "second"], "It lacks device events"),
        (["modtime: Net", "cudaLaunchKernel", "first", "second"], "The model did not run"),
    ],
)
def test_a_gate_refuses_a_run_that_looks_fast_for_what_it_lacks(tmp_path, without, reason):
    base = load(with_a_kernel_of(tmp_path / "base", 1000))
    new = with_a_kernel_of(tmp_path / "new", 3000, without=without)
    assert base.diff(new).to_dict()["step"]["status"] == "faster"
    with pytest.raises(ModtimeError, match=f"a gate cannot use this recording. {reason}"):
        base.diff(new, fail_above=10)


def test_a_gate_refuses_a_trace_that_is_cut_off(tmp_path, capsys):
    base, new = (with_a_kernel_of(tmp_path / side, 1000) for side in ("base", "new"))
    new.write_text(new.read_text()[:-100])
    assert main(["diff", str(base), str(new), "--fail-above=10"]) == 2
    assert "a gate cannot use this recording. The file ends" in capsys.readouterr().err


def test_a_gate_uses_the_steps_that_lost_no_kernel(tmp_path):
    base, new = (with_a_kernel_of(tmp_path / str(us), us) for us in (1000, 3000))
    write_trace(new, json.loads(new.read_text())["traceEvents"][:-1])
    assert load(base).diff(new, fail_above=10).failed
    with pytest.raises(ModtimeError, match="It lacks device events"):
        load(base).diff(new, fail_above=10, steps="0-2")


def test_a_generation_says_that_it_has_a_prefill_whose_memory_is_gated_too():
    summary = load(FIXTURES / "version-2-generation")._recording().with_operators().summary

    def with_prefill_of(size):
        peaks = [Peak(0, allocated, allocated) for allocated in (size, 100, 100, 100)]
        changed = replace(summary, memory=[DeviceMemory("cpu", peaks, None)])
        return OpenRecording("generation", changed, None)

    runs = TwoRecordings(with_prefill_of(1000), with_prefill_of(2000))
    result = DIFF.compute(runs, DIFF.options(fail_memory_above=10))
    assert (result.new.steps, result.gate.failed) == ([1, 2, 3], True)
    assert "new_generation" in [note.code for note in result.notes]
    assert not DIFF.compute(runs, DIFF.options(fail_memory_above=10, steps="decode")).gate.failed


def test_a_gate_on_a_module_that_is_gone_has_nothing_to_pass(tmp_path):
    base = write_rank(tmp_path / "base", 0, ranks=1)
    new = write_rank(tmp_path / "new", 0, ranks=1, cause="module Net.renamed")
    with pytest.raises(ModtimeError, match=r"no device time of Net\.b to compare"):
        load(base).diff(new, gate_module="Net.b", fail_above=10)


def test_a_trace_and_its_summary_are_one_recording(tmp_path):
    base, new = (write_rank(tmp_path / side, 0, ranks=1) for side in ("base", "new"))
    assert main(["summarize", str(tmp_path)]) == 0
    both = {"also_base": [*base.parent.iterdir()], "also_new": [*new.parent.iterdir()]}
    assert load(base).diff(new, **both).to_dict() == load(base).diff(new).to_dict()
