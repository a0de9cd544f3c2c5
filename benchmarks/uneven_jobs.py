"""Checks what-ifs on real gloo jobs against really making the change. The costs are planted sleeps.

Run as `python benchmarks/uneven_jobs.py [ROUNDS]`. Each job is recorded with three ranks, and is
then timed without the profiler: as it is, and after each change.
"""

import json
import os
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from itertools import count
from pathlib import Path
from statistics import fmean, median
from typing import Any

import torch
import torch.distributed as dist
import torch.multiprocessing
from torch import nn
from torch.distributed.pipelining import PipelineStage, Schedule1F1B
from torch.profiler import profile, schedule

from tb_modtime import load, modtime_handler

RANKS = MICROBATCHES = LAPS = 3
# The seconds of each rank in a call of `Sleep`.
UNEVEN_S = (0.02, 0.05, 0.14)
STAGES_S = (0.01, 0.04, 0.025)

Change = Callable[[int, float, Sequence[float]], float]  # of a rank, its seconds and those of all
Job = tuple["Sleep", Callable[[], object]]  # with what runs a step


class Sleep(nn.Module):
    seconds = 0.0

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        time.sleep(self.seconds)
        return x


def data_parallel(calls: int) -> Job:
    """With several calls, it accumulates their gradients."""
    model = nn.parallel.DistributedDataParallel(nn.Sequential(nn.Linear(8, 8), sleep := Sleep()))
    optimizer = torch.optim.SGD(model.parameters(), lr=0.001)

    def step() -> None:
        for call in range(calls):
            with model.no_sync() if call < calls - 1 else nullcontext():
                model(torch.ones(2, 8)).sum().backward()
        optimizer.step()

    return sleep, step


def pipeline() -> Job:
    model, rank = nn.Sequential(nn.Linear(8, 8), sleep := Sleep()), dist.get_rank()
    stage = PipelineStage(model, rank, RANKS, torch.device("cpu"))
    stages = Schedule1F1B(stage, MICROBATCHES, loss_fn=nn.functional.mse_loss)
    batch = torch.ones(2 * MICROBATCHES, 8)
    inputs, target = [batch] if rank == 0 else [], batch if rank == RANKS - 1 else None
    return sleep, lambda: stages.step(*inputs, target=target)


# What builds the job, each rank's seconds, and by how many ranks those move on in each step.
JOBS: dict[str, tuple[Callable[[], Job], Sequence[float], int]] = {
    "fixed": (lambda: data_parallel(1), UNEVEN_S, 0),
    "rotating": (lambda: data_parallel(1), UNEVEN_S, 1),
    "accumulation": (lambda: data_parallel(3), [each / 3 for each in UNEVEN_S], 0),
    "pipeline": (pipeline, STAGES_S, 0),
}
# What `whatif` is asked, and the seconds that a rank really sleeps then.
CHANGES: dict[str, tuple[dict[str, Any], Change]] = {
    "balanced": ({"balanced": True}, lambda rank, own, every: fmean(every)),
    "4× on all ranks": ({"faster": "Sequential.1=4"}, lambda rank, own, every: own / 4),
    "free on one": (
        {"faster": "Sequential.1=inf", "rank": 2},
        lambda rank, own, every: 0 if rank == 2 else own,
    ),
}


def run_job(folder: Path, rank: int) -> None:
    build, seconds, rotation = JOBS[folder.name]
    (sleep, train), numbers = build(), count()

    def step(change: Change = lambda rank, own, every: own) -> None:
        own = seconds[(rank + rotation * next(numbers)) % RANKS]
        sleep.seconds = change(rank, own, seconds)
        train()

    step()
    cycle = schedule(wait=1, warmup=1, active=RANKS, repeat=1)
    with profile(schedule=cycle, on_trace_ready=modtime_handler(str(folder))) as profiler:
        for _ in range(2 + RANKS):
            step()
            profiler.step()

    def step_us(*change: Change) -> float:
        """In the median lap. A lap is a whole turn of the ranks."""
        dist.barrier()
        laps = []
        for _ in range(LAPS):
            began = time.perf_counter()
            for _ in range(RANKS):
                step(*change)
            laps.append((time.perf_counter() - began) / RANKS * 1e6)
        return median(laps)

    timed = {"base": step_us(), **{name: step_us(change) for name, (_, change) in CHANGES.items()}}
    if rank == 0:
        (folder / "step_us.txt").write_text(json.dumps(timed))


def run_rank(rank: int, folder: Path) -> None:
    torch.set_num_threads(1)
    store = f"file://{folder / 'rendezvous'}"
    dist.init_process_group("gloo", init_method=store, rank=rank, world_size=RANKS)
    for name in JOBS:
        run_job(folder / name, rank)
    dist.destroy_process_group()


def errors(folder: Path) -> list[float]:
    """For each change, the predicted gain less the real one, as a share of the step."""
    timed, job = json.loads((folder / "step_us.txt").read_text()), load(folder)
    return [
        (job.whatif(**asked).to_dict()["gain_us"] - (timed["base"] - timed[name])) / timed["base"]
        for name, (asked, _) in CHANGES.items()
    ]


def main(rounds: int) -> None:
    os.environ["GLOO_SOCKET_IFNAME"] = "lo0" if sys.platform == "darwin" else "lo"
    found: dict[str, list[list[float]]] = {name: [] for name in JOBS}
    for _ in range(rounds):
        with tempfile.TemporaryDirectory() as folder:
            torch.multiprocessing.spawn(run_rank, (Path(folder),), RANKS)
            for name in JOBS:
                found[name].append(errors(Path(folder, name)))
    print(f"| Job | {' | '.join(CHANGES)} |\n{'|---' * (len(CHANGES) + 1)}|")
    for name, by_round in found.items():
        cells = (f"{min(each):+.1%} to {max(each):+.1%}" for each in zip(*by_round, strict=True))
        print(f"| {name} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 5)
