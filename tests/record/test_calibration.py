"""The recorder measures its own cost once, and the script cannot tell."""

import gc
import json
import subprocess
import sys
import time
from itertools import count
from types import SimpleNamespace

import numpy as np
import pytest
import torch
from torch import nn
from torch.profiler import ProfilerActivity, profile, schedule
from torch.utils._python_dispatch import TorchDispatchMode

from tb_modtime import ModtimeWarning, load, measure, modtime_handler
from tb_modtime.record.cost import calibration, estimate
from tb_modtime.record.cost.session import RecordingOptions, TrialEvent
from tb_modtime.record.cost.trials import Trials
from tb_modtime.record.eager.internals import find_internals

from support.recording import mlp, record, trace_file, training
from support.trees import Result


@pytest.fixture(autouse=True)
def measured(monkeypatch):
    """As in a new process, on a machine that is never too busy for the trials."""
    monkeypatch.setattr(estimate, "_LONGEST_SECONDS", 60)
    monkeypatch.setattr(calibration, "_measured", {})
    return calibration._measured


def costs_in(folder):
    return json.loads(trace_file(folder).read_text())["modtime"]["costs"]


@pytest.mark.parametrize(
    ("options", "kinds"),
    [
        ({}, set()),
        ({"record_shapes": True, "with_stack": True}, {"python_ns"}),
    ],
)
def test_a_recording_has_the_costs_of_its_options(tmp_path, options, kinds):
    recorded_us = record(tmp_path, training(mlp()), steps=2, **options).total["step_us"]
    costs = {kind for kind, cost_ns in costs_in(tmp_path).items() if cost_ns}
    assert costs - {"module_ns"} == {"operator_ns", "yardsticks_ns", *kinds}
    total = load(tmp_path).tree().to_dict()["total"]
    assert 0 < total["recording_us"] < recorded_us
    assert total["step_us"] + total["recording_us"] == pytest.approx(recorded_us)


def test_it_is_measured_once_for_each_set_of_options(tmp_path, monkeypatch):
    tries, measure_once = [], calibration.estimate_costs
    monkeypatch.setattr(
        calibration, "estimate_costs", lambda *a: tries.append(1) or measure_once(*a)
    )
    record(tmp_path / "a", training(mlp()))
    record(tmp_path / "b", training(mlp()))
    measure(mlp(), torch.ones(3, 4), dir_name=tmp_path / "c")
    assert len(tries) == 1
    assert costs_in(tmp_path / "a") == costs_in(tmp_path / "b") == costs_in(tmp_path / "c")
    record(tmp_path / "d", training(mlp()), profile_memory=True)
    assert len(tries) == 2


def two_cycles(on_trace_ready):
    """What torch says of each cycle afterwards, and the random number that follows."""
    torch.manual_seed(0)
    model, cycles = mlp(), []

    def ready(profiler):
        on_trace_ready(profiler)
        operators = [row for row in profiler.key_averages() if not row.key.startswith("modtime")]
        cycles.append({row.key: row.count for row in operators})

    steps = schedule(wait=0, warmup=1, active=1, repeat=2)
    with profile(schedule=steps, on_trace_ready=ready, profile_memory=True) as profiler:
        for _ in range(4):
            with torch.no_grad():
                model(torch.randn(3, 4))
            profiler.step()
    return cycles, torch.rand(1).item()


def allocated_totals(path):
    events = json.loads(path.read_text())["traceEvents"]
    return [each["args"]["Total Allocated"] for each in events if each.get("name") == "[memory]"]


def test_torchs_tables_the_random_state_and_the_memory_total_do_not_show_it(tmp_path, measured):
    assert two_cycles(modtime_handler(tmp_path)) == two_cycles(lambda _: None)
    assert list(measured.values()) != [None]
    first, second = map(allocated_totals, sorted(tmp_path.glob("*.pt.trace.json")))
    assert first == second != []


def test_the_scripts_hooks_and_modes_see_nothing_and_stay(tmp_path):
    seen, handler = [], modtime_handler(tmp_path)

    class Watching(TorchDispatchMode):
        def __torch_dispatch__(self, function, types, args=(), kwargs=None):
            seen.append(function)
            return function(*args, **kwargs or {})

    with profile() as profiler:
        mlp()(torch.ones(4))
    with (
        nn.modules.module.register_module_forward_hook(lambda *_: seen.append("hook")),
        torch.autograd.graph.saved_tensors_hooks(seen.append, seen.append),
        torch.inference_mode(),
        torch.autocast("cpu"),
        torch.device("meta"),
        Watching(),
    ):
        handler(profiler)
        assert not seen
        assert torch.is_inference_mode_enabled()
        assert torch.is_autocast_enabled("cpu")
        assert torch.ones(1).is_meta
    assert costs_in(tmp_path)["operator_ns"]
    assert gc.isenabled()


FORKS_AFTERWARDS = """
import os, sys, torch
from tb_modtime import modtime_handler
with torch.profiler.profile(on_trace_ready=modtime_handler(sys.argv[1])):
    torch.nn.Identity()(torch.ones(1))
if not os.fork():
    torch.ones(1, requires_grad=True).sum().backward()
    print(int(torch.ones(1 << 20).add(1).sum()), flush=True)
    os._exit(0)
os.wait()
"""


@pytest.mark.slow
def test_a_child_that_is_forked_afterwards_can_use_autograd_and_threads(tmp_path, monkeypatch):
    monkeypatch.setenv("OMP_NUM_THREADS", "2")
    command = [sys.executable, "-c", FORKS_AFTERWARDS, tmp_path]
    assert int(subprocess.check_output(command, timeout=120)) == 2 << 20
    assert costs_in(tmp_path)


@pytest.mark.parametrize("warmup", [0, 1])
def test_a_profiler_that_is_running_is_left_alone(tmp_path, warmup):
    handler = modtime_handler(tmp_path)
    with profile() as first:
        mlp()(torch.ones(4))
    with profile(schedule=schedule(wait=0, warmup=warmup, active=2)) as second:
        handler(first)
        second.step()
        torch.ones(1).neg()
    assert [row.count for row in second.key_averages() if row.key == "aten::neg"] == [1]
    assert Result(tmp_path).total["recording_us"] is None


def test_a_failure_warns_once_and_leaves_the_recording_as_recorded(tmp_path, monkeypatch):
    def fail_while_recorded(_):
        assert not torch._C._autograd._profiler_enabled(), "no operator"

    monkeypatch.setattr(Trials, "operators", fail_while_recorded)
    with pytest.warns(ModtimeWarning, match="could not measure what recording costs: no operator"):
        first = record(tmp_path / "first", training(mlp()))
    second = record(tmp_path / "second", training(mlp()))
    for result in (first, second):
        assert result.total["recording_us"] is None
        assert result["Sequential.0"]["calls"] == 1


def test_a_script_that_switched_operators_off_keeps_them_off(tmp_path):
    try:
        torch.autograd._enable_record_function(False)
        record(tmp_path, training(mlp()))
        with profile() as later:
            torch.ones(1)
    finally:
        torch.autograd._enable_record_function(True)
    assert (costs_in(tmp_path), len(later.events())) == (None, 0)


def test_a_result_that_cannot_be_right_is_dropped(tmp_path, monkeypatch):
    """Every third run of the trial is the recorded one, and something else makes it 5 ms longer."""
    runs, operators = count(), Trials.operators

    def slowed(trials):
        operators(trials)
        if next(runs) % 3 == 0:
            time.sleep(0.005)

    monkeypatch.setattr(Trials, "operators", slowed)
    assert record(tmp_path, training(mlp())).total["recording_us"] is None


@pytest.mark.parametrize(
    ("added_ns", "expected_ns"),
    [
        pytest.param([500, 500, 500, 900, 900, 2000, 2000, 2000], 500, id="most rounds stall"),
        pytest.param([800] * 8, 550, id="all memory is new"),
    ],
)
def test_the_profilers_pauses_for_memory_are_no_part_of_an_operators_cost(added_ns, expected_ns):
    """Synthetic rounds of two operators, with a yardstick of 500 ns."""
    events = [
        TrialEvent(10_000 * number + delay_ns, length_ns, name)
        for number in range(len(added_ns))
        for delay_ns, length_ns, name in ((0, 2000, "aten::t"), (500, 100, "aten::transpose"))
    ]
    rounds = [{"operators": 2 * each} for each in added_ns]
    options = RecordingOptions(True, False, False, False, False)
    assert estimate._costs(options, [{}], rounds, events).operator_ns == expected_ns


def test_trials_that_take_too_long_are_given_up(tmp_path, monkeypatch):
    """As beside a busy thread, for which each operator has to wait."""
    runs = []
    monkeypatch.setattr(estimate, "_LONGEST_SECONDS", 0.2)
    monkeypatch.setattr(Trials, "marked_calls", lambda _: runs.append(time.sleep(0.15)))
    assert record(tmp_path, training(mlp())).total["recording_us"] is None
    assert len(runs) <= 2


@pytest.fixture
def gpu(monkeypatch):
    """A synthetic one, on which recording makes a launch take 50 µs longer by its `now_ns`."""
    state = SimpleNamespace(launches=0, now_ns=0, is_idle=True, reserved=1 << 20)

    def launch(_):
        state.launches += 1
        state.now_ns += 3000 + 50_000 * torch._C._autograd._profiler_enabled()

    for name, stand_in in {
        "_sleep": launch,
        "is_initialized": lambda: True,
        "device_count": lambda: 1,
        "memory_reserved": lambda: state.reserved,
        "is_current_stream_capturing": lambda: False,
        "current_stream": lambda: SimpleNamespace(query=lambda: state.is_idle),
    }.items():
        monkeypatch.setattr(torch.cuda, name, stand_in)
    return state


def costs_with_a_gpu():
    options = dict.fromkeys(("record_shapes", "profile_memory", "with_stack", "with_flops"), False)
    activities = {ProfilerActivity.CPU, ProfilerActivity.CUDA}
    stopped = SimpleNamespace(profiler=SimpleNamespace(kineto_activities=activities, **options))
    return calibration.event_costs(stopped, find_internals())


@pytest.mark.filterwarnings("ignore:CUDA is not available")
def test_a_launch_has_its_planted_cost(gpu, monkeypatch):
    """The trials are timed by the GPU's made-up clock, on which operators cost nothing."""
    read = estimate._yardsticks_by_round

    def steady(*arguments):
        return {key: np.full_like(gaps, 1000) for key, gaps in read(*arguments).items()}

    monkeypatch.setattr(estimate, "_yardsticks_by_round", steady)
    monkeypatch.setattr(estimate, "perf_counter_ns", lambda: gpu.now_ns)
    monkeypatch.setattr(estimate, "_CREDIBLE_YARDSTICKS", (0, 3))
    assert costs_with_a_gpu().launch_ns == 50_000


def test_nothing_is_launched_on_a_gpu_that_is_unused_or_busy_or_torn_down(gpu, monkeypatch):
    gpu.is_idle = False
    assert costs_with_a_gpu() is None
    gpu.reserved = 0
    assert costs_with_a_gpu().launch_ns == 0
    calibration._measured.clear()
    monkeypatch.setenv("TEARDOWN_CUPTI", "1")
    assert costs_with_a_gpu() is None
    assert gpu.launches == 0
