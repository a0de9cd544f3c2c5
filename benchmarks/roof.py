"""Checks the roof: a finding's gain against really making its fix, and the cost of counting bytes.

python benchmarks/roof.py
"""

import os
import tempfile
import timeit
from functools import partial
from pathlib import Path
from statistics import median
from unittest.mock import Mock, patch

import torch
import workloads
from torch import nn

from tb_modtime import load, measure, modtime_handler
from tb_modtime.attribute.summarize import counters, summary
from tb_modtime.samples.slow_gelu import WORDS, make_model

ROUNDS = 7


def step(model: nn.Module, words: torch.Tensor) -> None:
    model.zero_grad()
    model(words, labels=words, use_cache=False).loss.backward()


def gelu_gains_ms(batch_size: int) -> tuple[float, float]:
    """The predicted one, and that of real steps without the profiler. The two take turns."""
    words = torch.randint(WORDS, (batch_size, 128))
    steps = [partial(step, make_model(name), words) for name in ("gelu_new", "gelu_pytorch_tanh")]
    predicted_ms, real_ms = [], []
    for _ in range(ROUNDS):
        overview = measure(steps[0], record_shapes=True, steps=2, warmup=1).overview().to_dict()
        (finding,) = (each for each in overview["findings"] if each["code"] == "elementwise_chain")
        predicted_ms.append(finding["gain_us"] / len(overview["steps"]) / 1000)
        before, after = (timeit.repeat(each, number=1, repeat=2)[1] for each in steps)
        real_ms.append(1000 * (before - after))
    return median(predicted_ms), median(real_ms)


def opening_ratio(folder: Path) -> float:
    """The time until the tree is ready, over that without counting bytes. Neither has a cache."""
    workloads.record(workloads.small_transformer(), 30, modtime_handler(folder), record_shapes=True)
    (trace,) = folder.glob("*.trace.json")
    trace = trace.rename(folder / "alone.json")
    print(f"A trace of {trace.stat().st_size / 1e6:.0f} MB with shapes:", end=" ")

    def opening_seconds() -> float:
        return timeit.timeit(lambda: load(trace).tree(peak_tflops=1, peak_gbps=1), number=1)

    def only_flops(trace, attribution, _operators, is_kept):
        counted = counters.count_flops(trace, attribution)
        return {"flops": counters._sums(counted, is_kept, has_device=False)}

    ratios = []
    for _ in range(ROUNDS):
        with patch.multiple(summary, sum_counters=only_flops, find_operators=Mock()):
            without_seconds = opening_seconds()
        ratios.append(opening_seconds() / without_seconds)
    return median(ratios)


if __name__ == "__main__":
    os.environ["MODTIME_CACHE_MB"] = "0"
    with tempfile.TemporaryDirectory() as scratch:
        print(f"bytes and least times add {opening_ratio(Path(scratch)) - 1:.1%} to opening it")
    for batch in (128, 16):
        predicted, real = gelu_gains_ms(batch)
        print(f"GPT-2's GELU at batch {batch}: predicted {predicted:.0f} ms, real {real:.0f} ms")
