"""A generated trace of training on a GPU, of any size. Its device events are synthetic."""

import json
import random
from pathlib import Path
from typing import Any

_STEPS, _LAYERS = 5, 100
_KERNELS_PER_COLLECTIVE = 500
_COMPUTE_STREAM, _NCCL_STREAM = 7, 20


def write_gpu_trace(path: Path, events: int, rank: int = 0, ranks: int = 1) -> None:
    """A third each of the events are operators, launches and kernels.

    Layers with long kernels take turns with layers with short ones, so the critical path keeps
    moving between the host and the device. Each step ends with a synchronise. The kernels of
    each rank have other lengths.
    """
    trace = _Writer(rank)
    kernels_per_layer = events // (3 * _STEPS * _LAYERS)
    for step in range(_STEPS):
        step_start = trace.now
        for layer in range(_LAYERS):
            layer_start = trace.now
            for _ in range(kernels_per_layer):
                trace.operator(longest_kernel_us=50 if layer % 4 == 0 else 8)
            trace.host(f"modtime: Net.{layer}", "cpu_op", layer_start)
        trace.synchronize()
        trace.host(f"ProfilerStep#{step}", "user_annotation", step_start)
    path.parent.mkdir(parents=True, exist_ok=True)
    place = {"rank": rank, "world_size": ranks}
    envelope = {"schemaVersion": 1, "distributedInfo": place, "traceEvents": trace.events}
    path.write_text(json.dumps(envelope))


class _Writer:
    def __init__(self, seed: int) -> None:
        self.events: list[dict[str, Any]] = []
        self.now, self._calls = 1000, 0
        self._free_at = {_COMPUTE_STREAM: 0, _NCCL_STREAM: 0}
        self._chance = random.Random(seed)

    def host(self, name: str, category: str, start: int, **arguments: int) -> None:
        """Adds a span that ends now."""
        where = {"pid": 99, "tid": 1, "ts": start, "dur": self.now - start}
        self.events.append({"ph": "X", "cat": category, "name": name, **where, "args": arguments})
        self.now += 1

    def operator(self, longest_kernel_us: int) -> None:
        self._calls += 1
        start, is_collective = self.now, self._calls % _KERNELS_PER_COLLECTIVE == 0
        self.now += 10
        self.host("cudaLaunchKernel", "cuda_runtime", start + 5, correlation=self._calls)
        stream = _NCCL_STREAM if is_collective else _COMPUTE_STREAM
        begins = max(self.now, self._free_at[stream], self._free_at[_COMPUTE_STREAM]) + 1
        length = 2000 if is_collective else self._chance.randint(2, longest_kernel_us)
        self._free_at[stream] = begins + length
        name = "ncclKernel_AllReduce" if is_collective else "gemm"
        where = {"pid": 0, "tid": stream, "ts": begins, "dur": length}
        arguments = {"correlation": self._calls, "stream": stream, "device": 0}
        self.events.append({"ph": "X", "cat": "kernel", "name": name, **where, "args": arguments})
        self.now += 3
        self.host("aten::mm", "cpu_op", start)

    def synchronize(self) -> None:
        self._calls += 1
        start, self.now = self.now, max(self.now, *self._free_at.values()) + 5
        self.host("cudaDeviceSynchronize", "cuda_runtime", start, correlation=self._calls)
