"""Records real traces with real torch."""

import json
import time

import torch
from torch import nn
from torch.profiler import ProfilerActivity, profile, schedule

from tb_modtime import modtime_handler

from support.trees import Result


def record(folder, step, steps=1, handler=None, model=None, **options):
    """Runs `step` once to warm up, and then `steps` times under the profiler."""
    with profile(
        activities=[ProfilerActivity.CPU],
        schedule=schedule(wait=0, warmup=1, active=steps, repeat=1),
        on_trace_ready=handler or modtime_handler(folder, model=model),
        **options,
    ) as profiler:
        for _ in range(steps + 1):
            step()
            profiler.step()
    return Result(folder)


def trace_file(folder):
    (path,) = folder.glob("*.pt.trace.json*")
    return path


def spans_of(path):
    return [event for event in json.loads(path.read_text())["traceEvents"] if event["ph"] == "X"]


def step_wall_us(folder):
    spans = spans_of(trace_file(folder))
    return sum(span["dur"] for span in spans if span["name"].startswith("ProfilerStep#"))


def mlp():
    return nn.Sequential(nn.Linear(4, 8), nn.ReLU(inplace=True), nn.Linear(8, 2))


def cnn():
    return nn.Sequential(
        *(nn.Conv2d(3, 8, 3, padding=1), nn.BatchNorm2d(8), nn.ReLU(inplace=True)),
        *(nn.MaxPool2d(2), nn.Conv2d(8, 8, 3, groups=2), nn.Flatten(), nn.Linear(288, 5)),
    )


def transformer():
    return nn.TransformerEncoder(nn.TransformerEncoderLayer(16, 2, 32, batch_first=True), 2)


def training(model, shape=(3, 4)):
    return lambda: model(torch.randn(shape)).sum().backward()


class Net(nn.Module):
    """Holds the modules it is given, and runs `body(self, x)`."""

    def __init__(self, body, /, **modules):
        super().__init__()
        self.body = body
        for name, module in modules.items():
            setattr(self, name, module)

    def forward(self, x):
        return self.body(self, x)


class Spin(nn.Module):
    """Busy-waits in both directions, and keeps its own account of how long that took."""

    def __init__(self, forward_ms, backward_ms):
        super().__init__()
        self.planned_ms = {"forward": forward_ms, "backward": backward_ms}
        self.spent_us = {"forward": [], "backward": []}

    def spin(self, phase):
        start = time.perf_counter()
        while (elapsed := time.perf_counter() - start) < self.planned_ms[phase] / 1000:
            for _ in range(2000):  # few calls, as with_stack records each one
                pass
        self.spent_us[phase].append(elapsed * 1e6)

    def forward(self, x):
        return _SpinFunction.apply(x, self)


class _SpinFunction(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x, layer):
        ctx.layer = layer
        layer.spin("forward")
        return x.clone()

    @staticmethod
    def backward(ctx, gradient):
        ctx.layer.spin("backward")
        return gradient, None
