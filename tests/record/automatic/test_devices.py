"""`modtime run` and `measure` with accelerators. They are stand-ins, so this is synthetic."""

import pytest
import torch
from torch import nn
from torch.profiler import profile

from tb_modtime import load, measure
from tb_modtime.record.automatic.schedule.stages import Checking, Done
from tb_modtime.record.automatic.stopwatch import Stopwatch

from support.made_up_time import making_up_time, spend
from support.recording import mlp
from support.scripts import TinyLanguageModel, X, generate, run_recorded, train, with_optimizer
from support.stand_in_devices import StandInDevices
from support.trees import Result

pytestmark = pytest.mark.slow


def recording_cost(path):
    return load(path).overview().to_dict()["recording_cost"]


def device_bound(kind, count, in_use):
    devices = StandInDevices(kind, count, in_use).install()

    def launch(*_):
        devices.queued_seconds += 0.1

    train(10, 1, launch)
    print("synchronised:", sorted(set(devices.synchronized)))


@pytest.mark.parametrize(
    ("kind", "count", "in_use"),
    [("cuda", 2, [1]), ("cuda", 4, [1, 3]), ("xpu", 2, [1]), ("mps", 1, [0])],
)
def test_the_devices_in_use_are_waited_for_and_no_other(tmp_path, kind, count, in_use):
    run = run_recorded(tmp_path, device_bound, kind, count, in_use)
    assert f"synchronised: {in_use}" in run.output
    assert recording_cost(run.folder)["unrecorded_us"] >= 100_000


def print_when_profilers_start(script, *arguments):
    StandInDevices().install()
    prepare = profile.prepare_trace

    def prepare_and_print(profiler):
        prepare(profiler)
        config = profiler.experimental_config.__getstate__()
        print("profiler", config == SYNC_EVENTS.__getstate__(), flush=True)

    profile.prepare_trace = prepare_and_print
    script(*arguments)


SYNC_EVENTS = torch.profiler._ExperimentalConfig(enable_cuda_sync_events=True)


def print_step(step, _):
    print(f"step {step}", flush=True)


def infer(steps):
    model = mlp()
    for step in range(steps):
        model(X)
        print_step(step, model)


@pytest.mark.parametrize(
    ("script", "last_line_before"),
    # The update that ends step 4 begins the warm-up, and the script prints after that.
    [((train, 10, 1, print_step), "step 3"), ((infer, 10), "step 4")],
)
def test_no_profiler_starts_before_the_timed_steps(tmp_path, script, last_line_before):
    run = run_recorded(tmp_path, print_when_profilers_start, *script)
    before, _, after = run.output.partition("profiler True")
    assert (before.splitlines()[-1], "profiler True" in after) == (last_line_before, False)
    assert recording_cost(run.folder)["unrecorded_steps"] == 3


def test_steps_after_a_profiler_do_not_pass_for_steps_without_one(tmp_path):
    run = run_recorded(tmp_path, print_when_profilers_start, train, 20, every=10)
    first, second = map(recording_cost, sorted(run.folder.glob("*.modtime.json")))
    assert (first["unrecorded_steps"], second) == (3, None)


def generate_once():
    generate(TinyLanguageModel(), 20)


def test_an_only_generation_is_recorded_and_not_timed(tmp_path):
    run = run_recorded(tmp_path, print_when_profilers_start, generate_once)
    result = load(run.folder).generation().to_dict()
    assert (result["prefill"]["steps"], result["unrecorded_per_token_us"]) == ([0], None)


@torch.no_grad()
def call_with_lengths(lengths):
    model = TinyLanguageModel()
    for length in lengths:
        model(torch.zeros(1, length, dtype=torch.long))


def test_batches_of_tokens_are_timed_before_any_profiler(tmp_path):
    run = run_recorded(tmp_path, print_when_profilers_start, call_with_lengths, [5] * 10)
    assert (run.recordings, run.output.count("profiler True")) == ([[6, 7, 8]], 1)
    assert recording_cost(run.folder)["unrecorded_steps"] == 3


def test_a_generation_under_another_name_gives_its_decode_steps(tmp_path):
    run = run_recorded(tmp_path, print_when_profilers_start, call_with_lengths, [9] + [1] * 20)
    assert (run.recordings, recording_cost(run.folder)["unrecorded_steps"]) == ([[12, 13, 14]], 10)
    assert "TinyLanguageModel" in repr(load(run.folder))


def slower_after_the_recording():
    StandInDevices().install()
    train(12, 1, lambda step, _: spend(500 * (step >= 8)))


def test_a_job_that_stays_slower_is_told_so(tmp_path):
    run = run_recorded(tmp_path, slower_after_the_recording, clock=making_up_time)
    assert "slower since the recording" in run.said[-1]
    assert "CUPTI" in run.said[-1]


@pytest.mark.parametrize(
    ("before", "after", "slowdown"),
    [
        ([100, 102, 98], [115, 112, 190, 113], (100, 114)),
        ([100, 102, 98], [103, 104, 103], None),
        ([100, 130, 98], [115, 112, 140], None),
        ([100, 102, 98], [200, 200], None),
        ([5, 5, 290], [6, 6, 6, 6, 476], None),  # the host runs ahead, and the device sets the pace
    ],
)
def test_only_a_clear_slowdown_counts(before, after, slowdown):
    stage = Checking(0, of_decode_steps=False, before=Stopwatch(), then=Done())
    stage.before.laps_ns, stage.watch.laps_ns = before, after
    assert stage.slowdown_ns() == slowdown


def captured(work):
    graph = torch.cuda.CUDAGraph()
    graph.capture_begin()
    work()
    graph.capture_end()
    return graph


def capture_after(eager_steps, trains):
    StandInDevices().install()
    model, optimizer = with_optimizer(mlp()) if trains else (mlp(), None)

    def step():
        model(X).sum().backward()
        if trains:
            optimizer.step()

    for _ in range(eager_steps):
        step()
    captured(step).replay()
    assert not torch.autograd._profiler_enabled()


@pytest.mark.parametrize("trains", [True, False])
@pytest.mark.parametrize("eager_steps", [3, 8, 11])
def test_a_warm_up_before_a_capture_does_not_pass_for_the_step(tmp_path, eager_steps, trains):
    run = run_recorded(tmp_path, capture_after, eager_steps, trains)
    assert run.status == 0
    assert sum("captured its step in a CUDA graph" in line for line in run.said) == 1
    assert not any("before recording began" in line for line in run.said)
    assert len(run.recordings) == (eager_steps > 6)
    assert (run.ledger["state"] == "stopped") == trains
    for file in [*run.folder.glob("*.modtime.json"), *run.folder.glob("*.pt.trace.json")]:
        assert "ran before the script captured" in Result(file).notes["before_capture"]


def test_a_capture_removes_no_recording(tmp_path):
    run = run_recorded(tmp_path, capture_after, 30, True, every=10)
    assert [steps[0] for steps in run.recordings] == [6, 16, 26]


def capture_only_the_model_in_step_7(step, model):
    if step == 6:
        StandInDevices().install()
        captured(lambda: model(X))


def test_a_graph_of_part_of_the_step_changes_nothing(tmp_path):
    run = run_recorded(tmp_path, train, 12, 1, capture_only_the_model_in_step_7)
    assert (run.recordings, run.said) == ([[6, 7, 8]], ["Recorded into result."])
    assert "before_capture" not in Result(run.folder).notes


def measure_on_the_second_device():
    devices = StandInDevices(count=2, in_use=[1]).install()
    graph, model = torch.cuda.CUDAGraph(), nn.Linear(4, 100_000)
    model(X).sum().backward()
    address = model.weight.grad.data_ptr()
    measure(model, X)
    assert model.weight.grad.data_ptr() == address  # the graph may write there
    for work in (graph.replay, lambda: graph.replay(), lambda: model(X)):
        notes = measure(work).tree().to_dict()["notes"]
        assert "Without the profiler" not in str(notes)  # CUPTI has stayed since the first time
        print("said:", "graph_not_restored" in {note["code"] for note in notes})
    print("synchronised:", set(devices.synchronized))


def test_measure_touches_one_device_and_says_that_a_replay_cannot_be_undone(tmp_path):
    output = run_recorded(tmp_path, measure_on_the_second_device).output.splitlines()
    lines = [line for line in output if line.startswith(("said", "synchronised"))]
    assert lines == ["said: True", "said: True", "said: False", "synchronised: {1}"]
