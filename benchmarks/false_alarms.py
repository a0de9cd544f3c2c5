"""How often a 10% gate fails unchanged code on this machine, and how often it catches a slowdown.

    python benchmarks/false_alarms.py FOLDER

It also counts exit status 3, where the estimate is over the limit but may be noise.
Each recording is made in a process of its own. Those that are already in FOLDER are used again.
"""

import multiprocessing
import sys
from collections import Counter
from itertools import product
from pathlib import Path

import torch
from torch import nn

from tb_modtime import load, modtime_handler

ROUNDS = 42
STEPS = 5
OUTCOMES = ("failed", "undecided_over_limit", "undecided")  # the gate's fields, the worst first
BATCHES = {"base": 16, "again": 16, "larger": 24}
MODELS = {
    "convolutions": lambda: nn.Sequential(
        nn.Conv2d(32, 32, 3), nn.ReLU(), nn.Conv2d(32, 32, 3), nn.ReLU(), nn.Conv2d(32, 8, 3)
    ),
    "transformer": lambda: nn.TransformerEncoderLayer(64, 4, 256, batch_first=True),
    "small layers": lambda: nn.Sequential(
        *(each for _ in range(60) for each in (nn.Linear(32, 32), nn.GELU()))
    ),
}
SHAPES = {"convolutions": (32, 24, 24), "transformer": (64, 64), "small layers": (16, 32)}


def record(folder: Path, name: str, batch: int) -> None:
    torch.set_num_threads(1)
    model, inputs = MODELS[name](), torch.randn(batch, *SHAPES[name])
    schedule = torch.profiler.schedule(wait=2, warmup=1, active=STEPS, repeat=1)
    handler = modtime_handler(folder)
    with torch.profiler.profile(schedule=schedule, on_trace_ready=handler) as profiler:
        for _ in range(3 + STEPS):
            model(inputs).sum().backward()
            profiler.step()


def outcomes(folder: Path, new_side: str, recordings: int, as_recorded: bool) -> Counter[str]:
    """No recording is used twice."""
    counts: Counter[str] = Counter()
    for first in range(0, ROUNDS, recordings):
        base, new = (
            [folder / f"{side}{number}" for number in range(first, first + recordings)]
            for side in ("base", new_side)
        )
        diff = load(base[0]).diff(
            new[0], also_base=base, also_new=new, fail_above=10, as_recorded=as_recorded
        )
        gate = diff.to_dict()["gate"]
        counts[next((name for name in OUTCOMES if gate[name]), "passed")] += 1
    return counts


def main(top: Path) -> None:
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["__main__", "torch._inductor.config", "torch._dynamo"])
    for name in MODELS:
        for number in range(ROUNDS):
            for side, batch in BATCHES.items():
                if not (folder := top / name / f"{side}{number}").exists():
                    process = context.Process(target=record, args=(folder, name, batch))
                    process.start()
                    process.join()
    for side, title in (("again", "Unchanged"), ("larger", "A batch 50% larger")):
        for recordings, as_recorded in product((1, 3), (False, True)):
            by_model = [outcomes(top / name, side, recordings, as_recorded) for name in MODELS]
            counts = sum(by_model, Counter())
            failed = f"{counts['failed']} of {counts.total()} failed"
            failed += f" ({' + '.join(str(each['failed']) for each in by_model)})"
            others = f"{counts['undecided_over_limit']} undecided over the limit (status 3), "
            others += f"{counts['undecided']} undecided within it, {counts['passed']} passed"
            print(
                f"{title}, {recordings} a side{', as recorded' * as_recorded}: {failed}, {others}"
            )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
