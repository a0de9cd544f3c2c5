"""Real CPU training with planted costs, to record with and without each of them.

The costs are sleeps, so they stay the same on a busy machine. Run as a module, with a folder,
this starts two gloo ranks.
"""

import os
import sys
import time
from dataclasses import dataclass, replace
from pathlib import Path

import torch
from torch import distributed, nn
from torch.profiler import record_function
from torch.utils.data import DataLoader, Dataset

from support.recording import record

STEPS = 7


@dataclass(frozen=True)
class Costs:
    """In milliseconds per step."""

    loading: float = 0
    forward: float = 0  # of `Net.slow`
    backward: float = 0  # of `Net.slow`
    second_layer: float = 0  # the forward of `Net.second`
    penalty_forward: float = 0  # in the range "penalty"
    penalty_backward: float = 0  # of an operator in that range


class _Sleep(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x, forward_ms, backward_ms):
        ctx.backward_ms = backward_ms
        time.sleep(forward_ms / 1000)
        return x.clone()

    @staticmethod
    def backward(ctx, gradient):
        time.sleep(ctx.backward_ms / 1000)
        return gradient, None, None


class Sleep(nn.Module):
    def __init__(self, forward_ms, backward_ms=0):
        super().__init__()
        self.forward_ms, self.backward_ms = forward_ms, backward_ms

    def forward(self, x):
        return _Sleep.apply(x, self.forward_ms, self.backward_ms)


class Net(nn.Module):
    def __init__(self, costs):
        super().__init__()
        self.fc = nn.Linear(4, 4)
        self.slow = Sleep(costs.forward, costs.backward)
        self.second = Sleep(costs.second_layer)

    def forward(self, x):
        return self.second(self.slow(self.fc(x)))


class _SlowData(Dataset):
    def __init__(self, loading_ms):
        self.loading_ms = loading_ms

    def __len__(self):
        return STEPS + 1

    def __getitem__(self, index):
        time.sleep(self.loading_ms / 1000)
        return torch.ones(4)


def record_training(folder, costs, with_ddp=False):
    model = nn.parallel.DistributedDataParallel(Net(costs)) if with_ddp else Net(costs)
    optimizer = torch.optim.SGD(model.parameters(), lr=0.01)
    batches = iter(DataLoader(_SlowData(costs.loading)))

    def step():
        output = model(next(batches))
        with record_function("penalty"):
            output = _Sleep.apply(output, costs.penalty_forward, costs.penalty_backward)
        output.sum().backward()
        optimizer.step()
        optimizer.zero_grad()

    record(folder, step, STEPS)


class Exchange(nn.Module):
    """Runs `before`, and then `meanwhile` during an all-reduce."""

    def __init__(self, before_ms, meanwhile_ms):
        super().__init__()
        self.before, self.meanwhile = Sleep(before_ms), Sleep(meanwhile_ms)

    def forward(self, x):
        reduction = distributed.all_reduce(self.before(x), async_op=True)
        self.meanwhile(x)
        reduction.wait()


def record_exchange(folder, before_ms, meanwhile_ms):
    model = Exchange(before_ms, meanwhile_ms)
    record(folder, lambda: model(torch.ones(4)), STEPS)


# What each run costs on rank 0 and on rank 1
_EVEN = Costs(second_layer=30)
_SLOW_LAYER = replace(_EVEN, forward=120, backward=160)
DDP_RUNS = {
    "even": (_EVEN, _EVEN),
    "slow-layer": (_SLOW_LAYER, _SLOW_LAYER),
    "straggler": (_EVEN, _SLOW_LAYER),
}
OVERLAPPED_MS = 60
EXCHANGE_RUNS = {
    "late-peer": ((20, OVERLAPPED_MS), (200, 0)),
    "punctual-peer": ((20, OVERLAPPED_MS), (20, 0)),
    "late-peer-without-overlap": ((20, 0), (200, 0)),
}


def record_rank(folder, rank):
    """Each run goes to `folder/RUN/RANK`."""
    torch.set_num_threads(1)
    os.environ["GLOO_SOCKET_IFNAME"] = "lo0" if sys.platform == "darwin" else "lo"
    distributed.init_process_group("gloo", f"file://{folder}/store", rank=rank, world_size=2)
    for run, costs in DDP_RUNS.items():
        record_training(folder / run / str(rank), costs[rank], with_ddp=True)
    for run, costs in EXCHANGE_RUNS.items():
        record_exchange(folder / run / str(rank), *costs[rank])
    distributed.barrier()


def _run(rank, folder):
    record_rank(folder, rank)
    os._exit(0)  # gloo's threads can hold up a normal exit


if __name__ == "__main__":
    torch.multiprocessing.start_processes(_run, (Path(sys.argv[1]),), 2, start_method="fork")
