"""Predicts peaks and step times, really makes each change, and prints how far off each was.

python benchmarks/peaks.py [JOB ...]
"""

import sys
import tempfile
import timeit
from pathlib import Path
from statistics import median

import torch
from torch import nn
from torch.profiler import profile, schedule

from tb_modtime import load, modtime_handler
from tb_modtime.api.profile import Profile

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.memory_models import JOBS, Job, squared, training_step
from support.recording import Spin

BATCH, FACTOR = 4, 3


def recorded(folder: str, job: Job, batch: int, code: str = "", **how: object) -> Profile:
    step, folder = training_step(job, batch, code=code, **how), tempfile.mkdtemp(dir=folder)
    steps = schedule(wait=0, warmup=1, active=2, repeat=1)
    with profile(
        schedule=steps, on_trace_ready=modtime_handler(folder), profile_memory=True
    ) as run:
        for _ in range(3):
            step()
            run.step()
    return load(folder)


def errors(folder: str, job: Job, **how: object) -> list[float]:
    base, blocks = recorded(folder, job, BATCH, **how), job.blocks
    lowest = base.whatif(checkpoint=blocks).to_dict()["memory"]
    halfway = (lowest["base_bytes"] + lowest["new_bytes"]) // 2
    questions = [{"checkpoint": blocks}, {"batch": FACTOR}, {"checkpoint": blocks, "batch": FACTOR}]
    found = []
    for question in [*questions, {"fit": halfway}]:
        answer = base.whatif(**question).to_dict()
        real = recorded(folder, job, BATCH * int(answer["batch"] or 1), answer["code"], **how)
        found.append(
            answer["memory"]["new_bytes"] / real.memory().to_dict()["peak"]["allocated_bytes"] - 1
        )
    return found


def planted_blocks() -> nn.Module:
    """The last spin of a block comes after all that it saves, so no checkpoint repeats it."""
    blocks = ([Spin(ms, 10), nn.Linear(8, 8), nn.Tanh(), Spin(15, 5)] for ms in (10, 20, 40))
    return nn.Sequential(*(nn.Sequential(*layers) for layers in blocks))


def step_time_error(folder: str, pattern: str) -> float:
    """Against the median of real steps without the profiler."""
    job = Job(planted_blocks, lambda batch: [torch.ones(batch, 8)], squared, pattern)
    answer = recorded(folder, job, BATCH).whatif(checkpoint=pattern).to_dict()
    step = training_step(job, BATCH, code=answer["code"])
    return answer["step"]["new_us"] / 1e6 / median(timeit.repeat(step, number=1, repeat=7)) - 1


def main() -> None:
    torch.set_num_threads(1)
    print(f"| Job | Checkpoint | Batch ×{FACTOR} | Both | Fit |\n|---|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        for name in sys.argv[1:] or JOBS:
            for label, how in (("", {}), (", autocast, 2 passes", {"autocast": True, "passes": 2})):
                cells = " | ".join(f"{error:+.2%}" for error in errors(folder, JOBS[name], **how))
                print(f"| {name}{label} | {cells} |", flush=True)
        for pattern in ("0", "2", "?"):
            error = step_time_error(folder, pattern)
            print(f"Step time of planted blocks, with {pattern!r} checkpointed: {error:+.2%}")


if __name__ == "__main__":
    main()
