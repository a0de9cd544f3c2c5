"""Which processes `modtime run` records, and what becomes of signals and failed uploads."""

import multiprocessing
import os
import signal
import sys
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
from torch.profiler import profile

from tb_modtime import load
from tb_modtime.record import background
from tb_modtime.record.automatic.rounds import UpdateRounds
from tb_modtime.record.handler import Handler

from support.recording import mlp
from support.scripts import X, run_recorded, train, with_optimizer

pytestmark = pytest.mark.slow


def time_out(number, frame):
    del number, frame
    raise TimeoutError("the script's")


def signal_in(owner, name, number):
    method = getattr(owner, name)

    def signal_and_call(*args, **kwargs):
        setattr(owner, name, method)
        signal.raise_signal(number)
        return method(*args, **kwargs)

    setattr(owner, name, signal_and_call)


def train_until_a_signal(place, number):
    signal.signal(signal.SIGALRM, time_out)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(3))
    try:
        train(12, 1, lambda step, _: step == 3 and signal_in(*place, number))
    except BaseException as error:
        print("caught", repr(error))
    assert signal.getsignal(signal.SIGALRM) is time_out


@pytest.mark.parametrize(
    ("place", "number", "caught"),
    [
        ((profile, "stop_trace"), signal.SIGALRM, "TimeoutError"),
        ((Handler, "describe"), signal.SIGTERM, "SystemExit(3)"),
        ((profile, "export_chrome_trace"), signal.SIGINT, "KeyboardInterrupt"),
        ((Path, "replace"), signal.SIGALRM, "TimeoutError"),
    ],
)
def test_a_signal_in_a_pause_reaches_the_script_and_costs_no_recording(
    tmp_path, place, number, caught
):
    run = run_recorded(tmp_path, train_until_a_signal, place, number)
    assert (run.status, f"caught {caught}" in run.output) == (0, True)
    assert (run.recordings, run.said) == ([[6, 7, 8]], ["Recorded into result."])


def catch_a_signal_as_the_timing_begins():
    signal.signal(signal.SIGALRM, time_out)
    signal_in(Handler, "describe", signal.SIGALRM)  # the spare ends where the timed steps begin
    model, optimizer = with_optimizer(mlp())
    for _ in range(10):
        model(X).sum().backward()
        with suppress(TimeoutError):
            optimizer.step()


def test_a_step_after_a_caught_signal_is_timed_from_its_start(tmp_path):
    started = time.monotonic()
    run = run_recorded(tmp_path, catch_a_signal_as_the_timing_begins)
    cost = load(run.folder).overview().to_dict()["recording_cost"]
    assert cost["unrecorded_steps"] == 3
    assert 3 * cost["unrecorded_us"] < (time.monotonic() - started) * 1e6


def signal_between_pauses():
    def fail(*_):
        raise KeyError("the script's")

    signal.signal(signal.SIGTERM, fail)
    signal_in(UpdateRounds, "after_update", signal.SIGTERM)
    with pytest.raises(KeyError, match="the script's"):
        train(1)
    train(10)


def test_a_signal_between_pauses_reaches_the_script(tmp_path):
    run = run_recorded(tmp_path, signal_between_pauses)
    assert (run.status, len(run.recordings)) == (0, 1)


def press_ctrl_c_twice():
    signal.signal(signal.SIGINT, signal.default_int_handler)
    for _ in range(2):
        signal_in(profile, "export_chrome_trace", signal.SIGINT)
    with pytest.raises(KeyboardInterrupt):
        train(12)


def test_a_second_ctrl_c_does_not_wait(tmp_path):
    run = run_recorded(tmp_path, press_ctrl_c_twice)
    assert (run.status, len(list(run.folder.iterdir())), run.said) == (0, 1, [])
    assert run.ledger["steps"] == []


def look_for_strangers(*_):
    assert (len(threading.enumerate()), psutil.Process().children()) == (1, [])


@pytest.mark.parametrize("is_remote", [False, True])
def test_the_script_sees_no_thread_or_child_of_ours(tmp_path, is_remote):
    run = run_recorded(tmp_path, train, 12, 1, look_for_strangers, is_remote=is_remote)
    assert (run.status, run.recordings, run.said) == (0, [[6, 7, 8]], ["Recorded into result."])


def fork_in_step_7(step, _):
    if step == 6:
        if not os.fork():
            before = psutil.Process().memory_info().rss
            for _ in range(200_000):
                X + 1
            os._exit(psutil.Process().memory_info().rss > before + (20 << 20))
        assert os.wait()[1] == 0


@pytest.mark.parametrize("stacks", [False, True])
def test_a_child_that_is_forked_during_a_recording_collects_nothing(tmp_path, stacks):
    run = run_recorded(tmp_path, train, 12, 1, fork_in_step_7, memory=True, stacks=stacks)
    assert (run.status, run.recordings) == (0, [[6, 7, 8]])
    assert "Warning" not in run.output


def infer(steps):
    model = mlp()
    for _ in range(steps):
        model(X)


def in_a_worker(work):
    worker = multiprocessing.get_context("fork").Process(target=work, args=(12,))
    worker.start()
    worker.join()


@pytest.mark.parametrize(("work", "recordings"), [(train, [[6, 7, 8]]), (infer, [])])
def test_a_worker_is_recorded_only_if_it_trains(tmp_path, work, recordings):
    assert run_recorded(tmp_path, in_a_worker, work).recordings == recordings


def lose_the_destination(folder):
    tempfile.tempdir = str(folder.parent)

    def after_step(step, _):
        background.wait_for_summaries()
        if step == 20:
            folder.rename(folder.with_name("moved"))
            folder.write_text("no folder")

    train(70, 1, after_step)
    folder.unlink()
    folder.with_name("moved").rename(folder)


def test_failed_uploads_remove_no_recording_and_do_not_pile_up(tmp_path):
    settings = {"every": 10, "keep": 2, "is_remote": True, "may_warn": True}
    run = run_recorded(tmp_path, lose_the_destination, tmp_path / "result", **settings)
    assert (run.status, run.recordings) == (0, [[6, 7, 8], [16, 17, 18]])
    assert run.said == ["Recorded into result."] * 2
    assert len(list(tmp_path.glob("tb_modtime-*/*.pt.trace.json"))) == 3
