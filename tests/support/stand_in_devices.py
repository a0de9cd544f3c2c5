"""Stands in for accelerators, as far as `modtime run` and `measure` talk to them.

It is synthetic: tensors stay on the CPU, and "device work" is a sleep in `synchronize`.
"""

import time

import torch
from torch.autograd.profiler import profile


class StandInDevices:
    def __init__(self, kind="cuda", count=1, in_use=(0,)):
        self.kind, self.count, self.in_use = kind, count, in_use
        self.synchronized = []  # the index of each device, in order
        self.queued_seconds = 0
        self.is_capturing = False

    def install(self, patch=setattr):
        back_end = getattr(torch, self.kind)
        patch(back_end, "synchronize", self._synchronize)
        if self.kind == "mps":
            patch(torch.backends.mps, "is_available", lambda: True)
            patch(back_end, "current_allocated_memory", lambda: 1 << 20)
            return self
        patch(profile, "_prepare_trace", self._with_device(profile._prepare_trace))
        patch(back_end, "is_initialized", lambda: True)
        patch(back_end, "device_count", lambda: self.count)
        patch(back_end, "memory_reserved", lambda index: (index in self.in_use) << 20)
        patch(back_end, "get_rng_state_all", list)
        if self.kind == "cuda":
            patch(back_end, "is_current_stream_capturing", lambda: self.is_capturing)
            patch(back_end, "CUDAGraph", self._graph_class(patch))
        return self

    def _with_device(self, prepare):
        """As on a real one, torch's profiler then synchronises the first device when it stops."""

        def prepare_with_device(profiler):
            prepare(profiler)
            profiler.use_device = self.kind

        return prepare_with_device

    def _synchronize(self, index=0):
        """As torch's does, it takes the first device unless told otherwise."""
        assert index in self.in_use, f"device {index} was touched"
        assert not self.is_capturing, "a device was synchronised during a capture"
        self.synchronized.append(index)
        time.sleep(self.queued_seconds)
        self.queued_seconds = 0

    def _graph_class(self, patch):
        """torch's own, with the part replaced that a build without CUDA lacks."""
        graphs = torch.cuda.CUDAGraph
        patch(graphs, "__new__", lambda kind: object.__new__(kind))
        patch(graphs, "__init__", lambda graph: vars(graph).update(_tracker=None))
        patch(graphs, "capture_begin", lambda _: setattr(self, "is_capturing", True))
        native = graphs.__base__
        native.capture_end = lambda _: setattr(self, "is_capturing", False)
        native.replay = lambda _: None
        return graphs
