"""`python compiled_runs.py FOLDER marked|plain CASE...` records real Inductor in a fresh process.

`compiled=True` changes Inductor for good, so it stays out of the tests' own process. Each case
writes its trace and `facts.json` into FOLDER/CASE.
The case "sample" runs samples/compiled.py as it is.
"""

import functools
import json
import re
import sys
from contextlib import ExitStack
from pathlib import Path

import gpu_lowerings
import torch
from quick_inductor import skip_trials_of_the_cpu
from torch import nn
from torch._dynamo.utils import counters
from torch._inductor.graph import GraphLowering
from torch.profiler import profile, schedule

from tb_modtime import modtime_handler
from tb_modtime.samples import compiled as sample


def stack():
    """Layer 2 has 1024 of every 1024 + 2 * 56 products: nine tenths."""
    return nn.Sequential(nn.Linear(56, 1024), nn.ReLU(), nn.Linear(1024, 1024), nn.Linear(1024, 56))


class Broken(nn.Module):
    def __init__(self):
        super().__init__()
        self.before, self.after = nn.Linear(8, 16), nn.Linear(16, 4)

    def forward(self, x):
        x = self.before(x)
        torch._dynamo.graph_break()
        return self.after(x)


def passing_on(function):
    @functools.wraps(function)
    def wrapper(*args, **kwargs):
        return function(*args, **kwargs)

    return wrapper


class Decorated(nn.Module):
    def __init__(self):
        super().__init__()
        self.fc = nn.Linear(8, 8)

    @passing_on
    def forward(self, x):
        return self.fc(x)

    @torch.compile
    def encode(self, x, head):
        return head(self.fc(x))


def decorated():
    model = nn.Sequential(nn.Linear(8, 8), Decorated(), Decorated())
    for block in model[1:]:
        block.compile()
    return model


class Methods(nn.Module):
    def __init__(self):
        super().__init__()
        self.first, self.second = Decorated(), Decorated()
        self.heads = nn.ModuleList([nn.Linear(8, 2), nn.Linear(8, 2)])

    def forward(self, x):
        once = self.first.encode(x, self.heads[0])
        return once + sum(self.second.encode(x, self.heads[1]) for _ in range(2))


UNREGISTERED = nn.Linear(8, 8)


class Sharing(nn.Module):
    def __init__(self, shared):
        super().__init__()
        self.fc, self.shared = nn.Linear(8, 8), shared

    def forward(self, x):
        return UNREGISTERED(self.shared(self.fc(x)))


def sharing():
    shared = nn.Sequential(nn.Linear(8, 8))
    return nn.Sequential(nn.Linear(8, 8), Sharing(shared), Sharing(shared))


def sharing_by_block():
    model = sharing()
    for block in model[1:]:
        block.compile()
    return model


def regional():
    model = nn.Sequential(*(nn.TransformerEncoderLayer(8, 2, 16, dropout=0) for _ in range(2)))
    for block in model:
        block.compile()
    return model


def transformer():
    return torch.compile(sample.make_model())


def convolution():
    return torch.compile(nn.Sequential(nn.Conv2d(3, 4, 3), nn.BatchNorm2d(4), nn.ReLU()))


def dynamic():
    model = nn.Sequential(nn.Linear(8, 16), nn.Tanh(), nn.Linear(16, 4))
    return torch.compile(model, dynamic=True)


def activations():
    return torch.compile(nn.Sequential(nn.Linear(4, 8), nn.Tanh(), nn.Sigmoid(), nn.Linear(8, 2)))


CASES = {
    "eager": (stack, lambda _: (256, 56)),
    "stack": (lambda: torch.compile(stack()), lambda _: (256, 56)),
    "transformer": (transformer, lambda _: (8, 64, 128)),
    "broken": (lambda: torch.compile(Broken()), lambda _: (3, 8)),
    "regional": (regional, lambda _: (3, 2, 8)),
    "decorated": (decorated, lambda _: (3, 8)),
    "sharing": (lambda: torch.compile(sharing()), lambda _: (3, 8)),
    "sharing_by_block": (sharing_by_block, lambda _: (3, 8)),
    "methods": (Methods, lambda _: (3, 8)),
    "convolution": (convolution, lambda _: (2, 3, 8, 8)),
    "dynamic": (dynamic, lambda step: (3 + step, 8)),
    "activations": (activations, lambda _: (3, 4)),
    "other_back_end": (lambda: torch.compile(stack(), backend="eager"), lambda _: (3, 56)),
    "first_call": (lambda: torch.compile(nn.Sequential(nn.Linear(5, 7))), lambda _: (3, 5)),
}


def run(folder, case, marked, make_model, shape):
    torch._dynamo.reset()
    counters.clear()
    torch.manual_seed(0)
    sources = []
    GraphLowering.save_output_code = sources.append
    handler = modtime_handler(folder, compiled=marked)
    model = make_model()
    steps = schedule(wait=0, warmup=int(case != "first_call"), active=5, repeat=1)
    options = {"record_shapes": True, "profile_memory": case == "activations"}
    with profile(schedule=steps, on_trace_ready=handler, **options) as profiler:
        for step in range(6):
            output = model(torch.randn(shape(step)))
            if output.requires_grad:
                output.square().sum().backward()
            profiler.step()
    code = "".join(sources)
    facts = {
        "results": [
            tensor.sum().item() for tensor in (output, *(p.grad for p in model.parameters()))
        ],
        "graphs": counters["stats"]["unique_graphs"],
        "breaks": sum(counters["graph_break"].values()),
        "cache_misses": counters["inductor"]["fxgraph_cache_miss"],
        "kernels": re.findall(r"cpp_pybinding\(.*?'''(.*?)'''", code, re.DOTALL),
        "calls": re.findall(r"^ +((?:cpp_fused|extern_kernels\.)\w*\(.*)$", code, re.MULTILINE),
    }
    (folder / "facts.json").write_text(json.dumps(facts))


def run_as_on_a_gpu(run_case, patched_model, shape):
    with ExitStack() as patches:
        run_case(lambda: patches.enter_context(patched_model()), lambda _: shape)


if __name__ == "__main__":
    torch.set_num_threads(1)
    skip_trials_of_the_cpu()
    for name in sys.argv[3:]:
        run_case = functools.partial(run, Path(sys.argv[1], name), name, sys.argv[2] == "marked")
        if name == "sample":
            sample.train(str(Path(sys.argv[1], name)))
        elif name in CASES:
            run_case(*CASES[name])
        else:
            run_as_on_a_gpu(run_case, *gpu_lowerings.CASES[name])
