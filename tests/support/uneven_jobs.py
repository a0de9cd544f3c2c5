"""Real gloo jobs with planted sleeps, each recorded, and then timed with and without some changes.

Run as `python -m support.uneven_jobs FOLDER [JOB...]`. Each job gets a folder of its own, in which
`step_us.json` has the step time without the profiler: as it is, and after each change.
"""

import json
import os
import sys
import time
from contextlib import nullcontext
from itertools import count
from pathlib import Path
from statistics import median

import torch
import torch.distributed as dist
import torch.multiprocessing
from torch import nn
from torch.distributed.pipelining import PipelineStage, Schedule1F1B
from torch.profiler import profile, schedule

from tb_modtime import modtime_handler

RANKS = 3
MICROBATCHES = 3
# The seconds of each rank in a call of `Sleep`.
UNEVEN_S = (0.02, 0.05, 0.14)
STAGES_S = (0.01, 0.04, 0.025)


class Sleep(nn.Module):
    seconds = 0

    def forward(self, x):
        time.sleep(self.seconds)
        return x


def _model():
    return nn.Sequential(nn.Linear(8, 8), Sleep())


def _data_parallel(calls):
    """With several calls, it accumulates their gradients."""
    model = _model()
    wrapped = nn.parallel.DistributedDataParallel(model)
    optimizer = torch.optim.SGD(model.parameters(), lr=0.001)

    def step():
        for call in range(calls):
            with wrapped.no_sync() if call < calls - 1 else nullcontext():
                wrapped(torch.ones(2, 8)).sum().backward()
        optimizer.step()

    return model, step


def _pipeline():
    model, rank = _model(), dist.get_rank()
    stage = PipelineStage(model, rank, RANKS, torch.device("cpu"))
    pipeline = Schedule1F1B(stage, MICROBATCHES, loss_fn=nn.functional.mse_loss)
    batch = torch.ones(2 * MICROBATCHES, 8)
    inputs, target = [batch] if rank == 0 else [], batch if rank == RANKS - 1 else None
    return model, lambda: pipeline.step(*inputs, target=target)


# What builds the job, each rank's seconds, and by how many ranks those move on in each step.
JOBS = {
    "fixed": (lambda: _data_parallel(1), UNEVEN_S, 0),
    "rotating": (lambda: _data_parallel(1), UNEVEN_S, 1),
    "accumulation": (lambda: _data_parallel(3), [each / 3 for each in UNEVEN_S], 0),
    "pipeline": (_pipeline, STAGES_S, 0),
}
# What `whatif` is asked, and the seconds that a rank really sleeps then.
CHANGES = {
    "balanced": ({"balanced": True}, lambda rank, own, every: sum(every) / RANKS),
    "all ranks": ({"faster": "Sequential.1=4"}, lambda rank, own, every: own / 4),
    "one rank": (
        {"faster": "Sequential.1=inf", "rank": 2},
        lambda rank, own, every: 0 if rank == 2 else own,
    ),
}


def _run_job(folder, rank):
    build, seconds, rotation = JOBS[folder.name]
    (model, train), numbers = build(), count()

    def step(change=lambda rank, own, every: own):
        own = seconds[(rank + rotation * next(numbers)) % RANKS]
        model[1].seconds = change(rank, own, seconds)
        train()

    step()
    cycle = schedule(wait=0, warmup=1, active=RANKS, repeat=1)
    with profile(schedule=cycle, on_trace_ready=modtime_handler(str(folder))) as profiler:
        for _ in range(1 + RANKS):
            step()
            profiler.step()

    def step_us(*change):
        """Over a whole turn of the ranks. Each step is the median of `--laps` turns."""
        dist.barrier()
        laps = []
        for _ in range(int(os.environ.get("LAPS", 1))):
            began = time.perf_counter()
            for _ in range(RANKS):
                step(*change)
            laps.append((time.perf_counter() - began) / RANKS * 1e6)
        return median(laps)

    timed = {"base": step_us(), **{name: step_us(change) for name, (_, change) in CHANGES.items()}}
    if rank == 0:
        (folder / "step_us.json").write_text(json.dumps(timed))


def _run(rank, folder, jobs):
    torch.set_num_threads(1)
    store = f"file://{folder / 'rendezvous'}"
    dist.init_process_group("gloo", init_method=store, rank=rank, world_size=RANKS)
    for name in jobs:
        _run_job(folder / name, rank)
    dist.destroy_process_group()


if __name__ == "__main__":
    os.environ["GLOO_SOCKET_IFNAME"] = "lo0" if sys.platform == "darwin" else "lo"
    arguments = Path(sys.argv[1]), sys.argv[2:] or list(JOBS)
    # Forked, so that torch is imported once.
    torch.multiprocessing.start_processes(_run, arguments, RANKS, start_method="fork")
