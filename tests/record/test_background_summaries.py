"""`background=True`."""

import os
import subprocess
import sys
import time

import psutil
import pytest
from torch.profiler import profile

from tb_modtime import ModtimeWarning, load, modtime_handler
from tb_modtime.record import background

from support.recording import mlp, training
from support.warm_python import warm_python

pytestmark = pytest.mark.slow

SCRIPT = """
import os, sys, torch, tb_modtime
with torch.profiler.profile(on_trace_ready=tb_modtime.modtime_handler(".", background=True)):
    torch.nn.Linear(2, 2)(torch.ones(2))
"""


@pytest.mark.parametrize("use_gzip", [False, True])
def test_the_summary_is_the_one_that_the_trace_gives(tmp_path, use_gzip):
    handler = modtime_handler(tmp_path, "w", use_gzip, background=True)
    with profile(on_trace_ready=handler):
        training(mlp())()
    background.wait_for_summaries()
    (summary,) = tmp_path.glob("*.modtime.json")
    stored = load(summary)
    trees = [stored.tree(as_recorded=each).to_dict() for each in (False, True)]
    summary.unlink()
    assert trees == [load(tmp_path).tree(as_recorded=each).to_dict() for each in (False, True)]


def test_work_does_not_pile_up(tmp_path):
    handler = modtime_handler(tmp_path, background=True)
    for cycles in range(1, 5):
        with profile(on_trace_ready=handler):
            training(mlp())()
        assert len(list(tmp_path.glob("*.modtime.json"))) >= cycles - 2
    background.wait_for_summaries()
    assert len(list(tmp_path.iterdir())) == 8


def test_the_worker_is_no_child_of_the_script(tmp_path):
    before = psutil.Process().children()
    with profile(on_trace_ready=modtime_handler(tmp_path, background=True)):
        training(mlp())()
    assert set(psutil.Process().children()) <= set(before)
    background.wait_for_summaries()
    assert len(list(tmp_path.glob("*.modtime.json"))) == 1


def test_a_containers_first_process_writes_the_summary_itself(tmp_path, monkeypatch):
    handler = modtime_handler(tmp_path, background=True)
    monkeypatch.setattr(os, "getpid", lambda: 1)
    with profile(on_trace_ready=handler):
        training(mlp())()
    assert len(list(tmp_path.glob("*.modtime.json"))) == 1


def test_python_waits_for_the_summary_when_it_exits(tmp_path):
    subprocess.run([sys.executable, "-c", SCRIPT], cwd=tmp_path, check=True)
    assert len(list(tmp_path.glob("*.modtime.json"))) == 1


def test_the_summary_is_written_even_if_training_is_killed(tmp_path):
    warm_python("-c", SCRIPT + "os.kill(os.getpid(), 9)", cwd=tmp_path)
    deadline = time.monotonic() + 60
    while not list(tmp_path.glob("*.modtime.json")) and time.monotonic() < deadline:
        time.sleep(0.1)
    assert load(next(tmp_path.glob("*.modtime.json"))).steps == [0]


def test_a_failure_becomes_a_warning_and_the_trace_is_kept(tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("MODTIME_MAX_TRACE_MB", "0")
        with profile(on_trace_ready=modtime_handler(tmp_path, background=True)):
            training(mlp())()
    with pytest.warns(ModtimeWarning, match="trace is kept.*MODTIME_MAX_TRACE_MB"):
        background.wait_for_summaries()
    assert load(tmp_path).steps == [0]
