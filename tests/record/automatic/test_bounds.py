"""When a recording is cut short: the rule on made-up times and sizes, and then for real."""

import os
import resource
import time

import psutil
import pytest
import torch
from torch import nn

from tb_modtime.record.automatic.schedule import headroom
from tb_modtime.record.automatic.schedule.watchdog import Allowance, Bounds

from support.scripts import X, run_recorded, train, with_optimizer
from support.trees import Result

MB = 1 << 20


def warmed_up(peak_mb=1000):
    """At 1,000 MB, with a limit of 500 MB. Its steps take 1 s, and the next begins at 0 s."""
    bounds = Bounds(1000 * MB, Allowance(500 * MB, 2000 * MB, 8 * MB))
    bounds.begin_step(-1, 1, is_recorded=False)
    assert bounds.excess(-0.5, peak_mb * MB) is None
    bounds.begin_step(0, 1, is_recorded=True)
    return bounds


@pytest.mark.parametrize(
    ("looks", "excess"),
    [
        ([(9, 1499)], None),
        ([(1, 1501)], "too large"),
        ([(9, 1000), (11, 1400), (19, 1407)], None),
        ([(11, 1100), (12, 1109)], "too long"),
        ([(11, 1000), (21, 1000)], "too long"),
    ],
)
def test_a_step_may_be_long_or_large_but_not_without_end(looks, excess):
    bounds = warmed_up()
    found = [bounds.excess(seconds, size_mb * MB) for seconds, size_mb in looks]
    assert found == [None] * (len(looks) - 1) + [excess]


def test_the_memory_of_the_scripts_own_batches_does_not_count():
    bounds = warmed_up(peak_mb=5000)
    assert [bounds.excess(1, size_mb * MB) for size_mb in (9400, 9600)] == [None, "too large"]


def test_the_limit_is_for_all_steps_together():
    bounds = warmed_up()
    assert bounds.excess(1, 1300 * MB) is None
    bounds.begin_step(1, 1, is_recorded=True)
    assert bounds.excess(2, 1600 * MB) == "too large"


def test_a_first_call_may_load_libraries_for_minutes():
    bounds = Bounds(1000 * MB, Allowance(500 * MB, 2000 * MB, 8 * MB))
    bounds.begin_step(0, None, is_recorded=True)
    assert [bounds.excess(500, size_mb * MB) for size_mb in (2900, 3100)] == [None, "too large"]


def until_the_profiler_stops(work):
    """Unbounded, the most that this allows would take a few gigabytes."""
    for _ in range(400_000):
        work()
        if not torch.autograd._profiler_enabled():
            return
    os._exit(9)


def add():
    return X + 1


def leave_the_loop(steps, how):
    train(steps)
    layer = nn.Linear(4, 1)
    until_the_profiler_stops({"tensors": add, "modules": lambda: layer(X)}[how])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("how", "stacks"), [("tensors", False), ("tensors", True), ("modules", False)]
)
def test_the_steps_before_the_end_of_the_loop_are_kept(tmp_path, how, stacks):
    run = run_recorded(tmp_path, leave_the_loop, 7, how, stacks=stacks)
    assert (run.status, run.calls("Sequential")) == (0, {6: 1})
    assert "stopped in step 7, which took over 10 times" in run.said[0]


@pytest.mark.slow
def test_a_spare_is_bounded_too(tmp_path):
    run = run_recorded(tmp_path, leave_the_loop, 1, "tensors")
    assert (run.status, run.recordings) == (0, [])
    assert "ended after 1 step" in run.said[0]


def work_without_end_in_step_6(step, _):
    if step == 5:
        until_the_profiler_stops(add)


@pytest.mark.slow
def test_without_a_whole_step_it_records_the_rest_and_keeps_its_rhythm(tmp_path):
    run = run_recorded(tmp_path, train, 20, 1, work_without_end_in_step_6, every=10)
    assert (run.status, run.recordings) == (0, [[7, 8], [16, 17, 18]])


def save_for_long_in_step_7(step, _):
    if step == 6:
        until_the_profiler_stops(add)
    print(f"after step {step}")


@pytest.mark.slow
def test_stop_ends_the_script_at_the_same_step_as_on_other_ranks(tmp_path):
    run = run_recorded(tmp_path, train, 20, 1, save_for_long_in_step_7, stop=True)
    assert (run.status, run.recordings) == (0, [[6, 7]])
    assert run.output.rpartition("after step ")[2][0] == "7"  # the update of step 8 ends it


def grow_in_step_7():
    os.environ["MODTIME_MAX_RECORDING_MB"] = "20"

    def after_step(step, _):
        time.sleep(1 if step == 4 else 0)  # so that no step is overdue
        if step == 6:
            until_the_profiler_stops(add)

    train(12, 1, after_step)


@pytest.mark.slow
def test_the_limit_of_size_can_be_set(tmp_path):
    run = run_recorded(tmp_path, grow_in_step_7)
    assert (run.status, run.calls("Sequential")) == (0, {6: 1})
    assert (
        "grown by over 20 MB. If there is memory to spare, set MODTIME_MAX_RECORDING_MB"
        in run.said[0]
    )
    assert "step 7" in Result(run.folder).notes["unfinished_steps"]


def test_the_ranks_share_what_their_container_has_left(tmp_path, monkeypatch):
    (tmp_path / "memory.max").write_text(f"{1700 * MB}\n")
    (tmp_path / "memory.stat").write_text(f"anon {60 * MB}\nfile {900 * MB}\nshmem {40 * MB}\n")
    monkeypatch.setattr(headroom, "_CGROUPS", tmp_path)
    monkeypatch.setenv("LOCAL_WORLD_SIZE", "4")
    # Each has 400 MB, and may fill half of that with a stop.
    assert Allowance.for_recording(with_stacks=False).in_all_bytes == 25 * MB
    assert Allowance.for_recording(with_stacks=True)[:2] == (2 * MB, 100 * MB)


def fill_a_small_address_space(work):
    limit = psutil.Process().memory_info().vms + 1000 * MB
    resource.setrlimit(resource.RLIMIT_AS, (limit, limit))

    def after_step(step, _):
        time.sleep(2 if step == 4 else 0)  # so that no step is overdue
        if step == 6:
            until_the_profiler_stops(work)

    train(12, 1, after_step)


def call_python_functions():
    for _ in range(100):
        abs(0)


@pytest.mark.slow
@pytest.mark.parametrize(("work", "stacks"), [(add, False), (call_python_functions, True)])
def test_it_stops_while_stopping_still_fits(tmp_path, work, stacks):
    run = run_recorded(tmp_path, fill_a_small_address_space, work, stacks=stacks)
    assert (run.status, run.calls("Sequential")) == (0, {6: 1})
    assert "so that memory does not run out" in run.said[0]


def work_for_long_inside_backward():
    model, optimizer = with_optimizer(nn.Linear(4, 1))

    def hook(_):
        for _ in range(30_000):
            add()
        print("still on:", torch.autograd._profiler_enabled())

    for step in range(12):
        loss = model(X).sum()
        if step == 7:
            loss.register_hook(hook)
        loss.backward()
        optimizer.step()
    print("off:", not torch.autograd._profiler_enabled())


@pytest.mark.slow
def test_the_profiler_is_never_stopped_inside_backward(tmp_path):
    """Autograd would bring its state back when it returns."""
    run = run_recorded(tmp_path, work_for_long_inside_backward)
    assert (run.status, "still on: True" in run.output, "off: True" in run.output) == (
        0,
        True,
        True,
    )
