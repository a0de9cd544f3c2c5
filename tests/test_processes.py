"""Calling a function in another process."""

import gc
import os
import signal
import sys

import pytest

from tb_modtime.processes import no_progress, worker
from tb_modtime.processes.spare import SpareWorker
from tb_modtime.processes.worker import ProcessDiedError, Worker, call_in_process
from tb_modtime.trace.read import read_trace

from support import in_workers
from support.synthetic import write_calls
from support.tensorboard import eventually, has_ended

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="looks into /proc")


def test_a_worker_whose_start_up_prints(tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text("print('hello', end='', flush=True)")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    path = write_calls(tmp_path / "t.json", 6000)
    trace = call_in_process(read_trace, path, progress=no_progress)
    assert len(trace.spans.name) == 6000


@pytest.mark.slow
def test_a_process_that_goes_silent_is_ended(monkeypatch):
    monkeypatch.setattr(worker, "SILENCE_SECONDS", 1)
    with pytest.raises(ProcessDiedError, match="made no progress for 1 seconds"):
        call_in_process(in_workers.hang, progress=no_progress)


@pytest.fixture
def spare():
    spare = SpareWorker("os:getpid")
    yield spare
    spare._waiting.close()


def test_each_call_takes_the_spare_that_was_waiting_and_leaves_another(spare):
    for _ in range(2):
        waiting = spare._waiting._process
        assert spare.call(in_workers.own_pid, progress=no_progress) == waiting.pid
        assert waiting.returncode is not None


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL")
def test_a_spare_that_is_dropped_ends_its_waiting_worker():
    spare = SpareWorker("os:getpid")
    spare.call(in_workers.own_pid, progress=no_progress)
    waiting = spare._waiting._process
    spare.itself = spare  # as in a plugin, only the garbage collector frees it
    del spare
    gc.collect()
    assert waiting.returncode is not None
    assert waiting.stdin.closed
    assert waiting.stdout.closed


def test_a_death_fails_only_the_call_during_which_it_happens(spare):
    with pytest.raises(ProcessDiedError, match="was killed"):
        spare.call(in_workers.die, progress=no_progress)
    waiting = spare._waiting._process
    os.kill(waiting.pid, signal.SIGKILL)
    waiting.wait()
    assert spare.call(in_workers.own_pid, progress=no_progress) != waiting.pid


def test_a_waiting_worker_ends_with_its_parent():
    with Worker()._process as process:
        process.stdin.close()  # as the system does for a parent that is gone
        assert process.wait() == 0


@linux_only
def test_the_helpers_of_a_worker_neither_hide_its_death_nor_outlive_it():
    helpers = []
    with pytest.raises(ProcessDiedError, match="was killed"):
        call_in_process(in_workers.die_with_a_busy_and_an_idle_helper, progress=helpers.extend)
    assert len(helpers) == 2
    eventually(lambda: all(map(has_ended, helpers)))
