"""Measures the cost once for each set of options, unless that could disturb the script."""

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import torch
from torch.profiler import ProfilerActivity, profile

from tb_modtime.record.automatic.devices import uses_its_gpu
from tb_modtime.record.cost.estimate import estimate_costs
from tb_modtime.record.cost.session import RecordingOptions
from tb_modtime.record.cost.trials import Trials
from tb_modtime.record.eager.internals import Internals
from tb_modtime.record.signals import postponing_signal_exceptions
from tb_modtime.record.unobserved import unobserved
from tb_modtime.trace.event_costs import EventCosts

_measured: dict[RecordingOptions, EventCosts | None] = {}


def event_costs(profiler: profile, internals: Internals) -> EventCosts | None:
    """For a profiler that has stopped. No other may be running. A try that failed is the last."""
    recorder: Any = profiler.profiler
    options = RecordingOptions(
        record_shapes=recorder.record_shapes,
        profile_memory=recorder.profile_memory,
        with_stack=recorder.with_stack,
        with_flops=recorder.with_flops,
        has_launches=ProfilerActivity.CUDA in recorder.kineto_activities and uses_its_gpu(),
    )
    if options not in _measured and not _may_do_harm(options):
        _measured[options] = None
        with postponing_signal_exceptions(BaseException), _undisturbed(internals):
            _measured[options] = estimate_costs(options, Trials(internals))
    return _measured.get(options)


def _may_do_harm(options: RecordingOptions) -> bool:
    if os.environ.get("TEARDOWN_CUPTI") == "1" and torch.cuda.device_count():
        return True  # attaching CUPTI again can crash CUDA graphs
    if options.with_stack and sys.getprofile():
        return True  # the Python tracer would replace that function
    # A launch on a busy device may block, and one during a capture would become part of the graph.
    return options.has_launches and (
        torch.cuda.is_current_stream_capturing() or not torch.cuda.current_stream().query()
    )


@contextmanager
def _undisturbed(internals: Internals) -> Iterator[None]:
    """Neither the script's modes and compiler nor the collector see the trials, or slow them."""
    with ExitStack() as undo:
        undo.callback(internals.set_eval_frame, internals.set_eval_frame(None))
        for context in (unobserved(), torch.inference_mode(False), torch.no_grad()):
            undo.enter_context(context)
        undo.enter_context(torch._C._DisableAutocast())
        if gc.isenabled():
            undo.callback(gc.enable)
            gc.disable()
        yield
