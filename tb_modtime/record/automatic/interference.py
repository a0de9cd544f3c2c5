"""Notices what a script does that a recording must make way for."""

import functools
from collections.abc import Callable
from typing import Any

import torch

from tb_modtime.record.automatic.cycle import before_measuring


def before_other_profilers(step_aside: Callable[[], None]) -> None:
    """Only one profiler can run at a time, and the script's own comes first."""

    def wrap(owner: type, name: str) -> None:
        method = getattr(owner, name)

        @functools.wraps(method)
        def after_ours(profiler: Any, *args: Any, **kwargs: Any) -> Any:
            if getattr(profiler, "enabled", True):
                step_aside()
            return method(profiler, *args, **kwargs)

        setattr(owner, name, after_ours)

    before_measuring.append(step_aside)
    profilers = torch.autograd.profiler
    wrap(profilers.profile, "_prepare_trace")
    wrap(profilers.emit_nvtx, "__enter__")
    wrap(profilers.emit_itt, "__enter__")


def after_captures(react: Callable[[], None]) -> None:
    """Of CUDA graphs."""
    capture_end = torch.cuda.CUDAGraph.capture_end

    @functools.wraps(capture_end)
    def end_and_react(graph: torch.cuda.CUDAGraph) -> None:
        capture_end(graph)
        react()

    torch.cuda.CUDAGraph.capture_end = end_and_react  # type: ignore[method-assign,assignment]
