"""Predicts peaks of memory, and then really makes each change. Prints how far off each was.

python benchmarks/peaks.py [JOB ...]
"""

import sys
import tempfile
from pathlib import Path

import torch
from torch.profiler import profile, schedule

from tb_modtime import load, modtime_handler
from tb_modtime.api.profile import Profile

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.memory_models import JOBS, training_step

BATCH, FACTOR = 4, 3


def recorded(folder: str, name: str, batch: int, code: str = "", **how: object) -> Profile:
    step, folder = training_step(JOBS[name], batch, code=code, **how), tempfile.mkdtemp(dir=folder)
    steps = schedule(wait=0, warmup=1, active=2, repeat=1)
    with profile(
        schedule=steps, on_trace_ready=modtime_handler(folder), profile_memory=True
    ) as run:
        for _ in range(3):
            step()
            run.step()
    return load(folder)


def errors(folder: str, name: str, **how: object) -> list[float]:
    base, blocks = recorded(folder, name, BATCH, **how), JOBS[name].blocks
    lowest = base.whatif(checkpoint=blocks).to_dict()["memory"]
    halfway = (lowest["base_bytes"] + lowest["new_bytes"]) // 2
    questions = [{"checkpoint": blocks}, {"batch": FACTOR}, {"checkpoint": blocks, "batch": FACTOR}]
    found = []
    for question in [*questions, {"fit": halfway}]:
        answer = base.whatif(**question).to_dict()
        real = recorded(folder, name, BATCH * int(answer["batch"] or 1), answer["code"], **how)
        found.append(
            answer["memory"]["new_bytes"] / real.memory().to_dict()["peak"]["allocated_bytes"] - 1
        )
    return found


def main() -> None:
    torch.set_num_threads(1)
    print(f"| Job | Checkpoint | Batch ×{FACTOR} | Both | Fit |\n|---|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        for name in sys.argv[1:] or JOBS:
            for label, how in (("", {}), (", autocast, 2 passes", {"autocast": True, "passes": 2})):
                cells = " | ".join(f"{error:+.2%}" for error in errors(folder, name, **how))
                print(f"| {name}{label} | {cells} |", flush=True)


if __name__ == "__main__":
    main()
