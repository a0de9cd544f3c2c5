"""Measuring the CPU's peaks. How right they are is for benchmarks/roof.py."""

import threading

import pytest
import torch
from torch import nn
from torch.utils._python_dispatch import TorchDispatchMode

from tb_modtime import load, measure
from tb_modtime.record import cpu_peaks

from support.recording import record, spans_of, trace_file


@pytest.fixture(autouse=True)
def not_yet_measured(monkeypatch):
    monkeypatch.setattr(cpu_peaks, "_measured", {})


def test_measure_gives_a_roof_and_no_trial_is_recorded_or_comes_before_a_step(tmp_path):
    model, measured_at_calls = nn.Linear(8, 4), []
    model.register_forward_hook(lambda *_: measured_at_calls.append(bool(cpu_peaks._measured)))
    tree = measure(model, torch.ones(2, 8), record_shapes=True, dir_name=tmp_path).tree().to_dict()
    roof, (row,) = tree["roof"], tree["modules"]
    assert (roof["tflops_source"], roof["gbps_source"]) == ("measured", "measured")
    per_call_us = max(2 * 2 * 8 * 4 / roof["tflops"]["float32"] / 1e6, 4 * 60 / roof["gbps"] / 1e3)
    assert row["forward"]["least_us"] == pytest.approx(3 * per_call_us, rel=0.001)
    assert not any(measured_at_calls)
    assert "aten::neg_" not in {event["name"] for event in spans_of(trace_file(tmp_path))}


def test_nothing_is_measured_without_shapes_or_by_the_handler(tmp_path):
    model, features = nn.Linear(8, 4), torch.ones(2, 8)
    measure(model, features)
    record(tmp_path, lambda: model(features), record_shapes=True)
    assert cpu_peaks._measured == {}
    assert load(tmp_path).tree().to_dict()["roof"]["gbps"] is None


def test_the_script_notices_nothing():
    seen = []

    class Watching(TorchDispatchMode):
        def __torch_dispatch__(self, function, types, args=(), kwargs=None):
            seen.append(function)
            return function(*args, **(kwargs or {}))

    before = torch.get_rng_state(), threading.active_count(), torch.get_num_threads()
    with torch.autocast("cpu"), torch.device("meta"), Watching():
        assert cpu_peaks.cpu_peaks().gbps > 0
    assert seen == []
    assert torch.equal(before[0], torch.get_rng_state())
    assert before[1:] == (threading.active_count(), torch.get_num_threads())


def test_it_takes_no_memory_that_the_script_may_need(monkeypatch):
    monkeypatch.setattr(cpu_peaks, "headroom_bytes", lambda: 500 << 20)
    monkeypatch.setattr(torch, "ones", None)
    assert cpu_peaks.cpu_peaks() is None


def test_a_failure_only_warns(monkeypatch):
    monkeypatch.setattr(torch, "mm", lambda *_, **__: 1 / 0)
    with pytest.warns(Warning, match="peaks could not be measured"):
        profile = measure(nn.ReLU(), torch.ones(2), record_shapes=True)
    assert profile.tree().to_dict()["total"]["bytes"] > 0


def test_a_wait_for_workers_does_not_end_the_search_at_a_tiny_product(monkeypatch):
    """On a made-up machine of 0.1 TFLOP/s, where each product also waits for 4 ms."""
    monkeypatch.setattr(
        cpu_peaks, "_time_ns", lambda trial: 4e6 + 2 * len(trial.args[0]) ** 3 / 100
    )
    assert cpu_peaks._tflops(torch.float32) == pytest.approx(0.1, rel=0.2)
