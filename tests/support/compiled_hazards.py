"""`python compiled_hazards.py FOLDER` records compiled models under DDP and on another thread.

It runs in a process of its own, because `compiled=True` changes Inductor for good. Each recording
goes into a folder below FOLDER. The models have only matrix products, which need no C++ compiler.
"""

import os
import pickle
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import torch
from quick_inductor import skip_trials_of_the_cpu
from torch import distributed, nn
from torch._dynamo.utils import counters
from torch.profiler import _ExperimentalConfig, profile, schedule

from tb_modtime import modtime_handler

arrived, released = threading.Semaphore(0), threading.Semaphore(0)


def wait(x: torch.Tensor) -> torch.Tensor:
    arrived.release()
    assert released.acquire(timeout=120)
    return x.clone()


wait_operator = torch.library.custom_op("hazards::wait", wait, mutates_args=())
wait_operator.register_fake(torch.empty_like)


class Wait(nn.Module):
    def forward(self, x):
        return wait_operator(x) if torch.compiler.is_compiling() else wait(x)


class Net(nn.Module):
    """Each layer has more than 1 MiB of parameters, and so a bucket of its own."""

    def __init__(self):
        super().__init__()
        self.layers = nn.Sequential(*(nn.Linear(600, 600, bias=False) for _ in range(3)))

    def forward(self, x):
        return self.layers(x)


def record_buckets(handler, backend):
    torch._dynamo.reset()
    counters.clear()
    model = nn.parallel.DistributedDataParallel(Net(), bucket_cap_mb=1)
    model = torch.compile(model, backend=backend)
    steps = schedule(wait=0, warmup=1, active=1, repeat=1)
    with profile(schedule=steps, on_trace_ready=handler, record_shapes=True) as profiler:
        for _ in range(2):
            model(torch.ones(2, 600)).sum().backward()
            profiler.step()
    assert backend == "eager" or counters["aot_autograd"]["total"] == 3


def record_calls_in_flight(folder, model, *, into_the_next):
    """A call on another thread crosses the start of a recording, its end, and perhaps both."""

    def profiler(name):
        return profile(
            on_trace_ready=modtime_handler(folder / name),
            experimental_config=_ExperimentalConfig(profile_all_threads=True),
        )

    def begin_call():
        call = pool.submit(model, torch.ones(2, 4))
        assert arrived.acquire(timeout=120)
        return call

    def finish(call):
        released.release()
        assert call.result().shape == (2, 4)

    with ThreadPoolExecutor(1) as pool:
        call = begin_call()
        with profiler("start"):
            finish(call)
            finish(begin_call())
        with profiler("stop"):
            call = begin_call()
        finish(call)
        if not into_the_next:
            return
        with profiler("stop again"):
            call = begin_call()
        with profiler("next"):
            finish(call)
            finish(begin_call())


def waiting_model():
    layers = nn.Linear(4, 4, bias=False), Wait(), nn.Linear(4, 4, bias=False)
    return nn.Sequential(*layers).requires_grad_(False)


def main(folder):
    os.environ["GLOO_SOCKET_IFNAME"] = "lo0" if sys.platform == "darwin" else "lo"
    distributed.init_process_group("gloo", f"file://{folder}/store", rank=0, world_size=1)
    for backend in ("eager", "inductor"):
        record_buckets(modtime_handler(folder / f"ddp {backend}"), backend)
    # Unpickling is what turns compiled=True on in this process.
    record_buckets(pickle.loads((folder / "handler.pickle").read_bytes()), "inductor")
    distributed.destroy_process_group()
    record_calls_in_flight(folder / "eager", waiting_model(), into_the_next=True)
    # Compiled code runs inside ranges of torch's own, which must not last into the next recording.
    record_calls_in_flight(folder / "compiled", torch.compile(waiting_model()), into_the_next=False)


if __name__ == "__main__":
    torch.set_num_threads(1)
    skip_trials_of_the_cpu()
    main(Path(sys.argv[1]))
