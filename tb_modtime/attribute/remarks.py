"""The notes that say where attribution could not see, or may mislead."""

from collections.abc import Iterator

import numpy as np

from tb_modtime.attribute.intervals import Axis, Cover, take
from tb_modtime.attribute.owners import Outside, Phase
from tb_modtime.attribute.scopes import Scopes
from tb_modtime.attribute.shares import Shares
from tb_modtime.attribute.steps import Steps
from tb_modtime.trace.columns import Role, Trace
from tb_modtime.trace.module_table import Module
from tb_modtime.trace.notes import Note, counted

_NOTABLE_RECOMPUTE = 0.1  # of the time of the nodes that recompute


def remarks(
    trace: Trace,
    axis: Axis,
    scopes: Scopes,
    modules: list[Module],
    steps: Steps,
    device: Shares,
    *,
    starts_late: bool,
) -> Iterator[Note]:
    if not modules:
        yield Note("no_modules", "no modules in this trace: use modtime_handler or with_stack=True")
    elif starts_late:
        yield Note(
            "starts_in_backward",
            f"Step {steps.numbers[0]} begins with a backward pass whose forward was not recorded, "
            "as under Lightning. Means leave that step out.",
        )
    elif len(scopes.unlinked_nodes):
        yield Note(
            "unlinked_backward",
            f"The forward pass of {counted(len(scopes.unlinked_nodes), 'backward node')} was not "
            "recorded, so their time is outside the modules.",
        )
    if len(unmatched := device.step[device.owner == Outside.BEFORE_RECORDING]):
        later = steps.numbers[unmatched.max() + 1 :]
        yield Note(
            "unmatched_launches",
            f"The trace has no launch for {counted(len(unmatched), 'device event')} out of "
            f"{len(device.owner):,}. They count as launched before recording."
            + (f" The steps from {later[0]} on have none." if len(later) else ""),
        )
    if any(module.unseen == "unrecorded" for module in modules):
        yield Note(
            "unrecorded_calls",
            "Some modules were called but left no span. The profiler needs ProfilerActivity.CPU, "
            "and records only the thread that started it unless profile_all_threads is set.",
        )
    if len(trace.spans.with_role(Role.COMPILED_REGION)) and not scopes.module_sets:
        yield Note(
            "compiled_region",
            "torch.compile hides the layers inside a compiled region. To see them, call "
            "modtime_handler(..., compiled=True) before the model first runs, with Inductor.",
        )
    if any(module.unseen == "scripted" for module in modules):
        yield Note(
            "torchscript", "TorchScript hides its layers. Profile the plain module to see them."
        )
    if len(trace.spans.with_role(Role.GRAPH_LAUNCH)):
        yield Note(
            "graph_launch",
            "A graph replay calls no modules. All its kernels go to where the graph was launched. "
            "Profile without CUDA graphs to see more.",
        )
    if _recomputes_outside_modules(trace, axis, scopes):
        yield Note(
            "functional_recompute",
            "A checkpointed function runs operators of its own. Their recomputation counts as the "
            "backward of the module that first needed it. Checkpoint a module to see it apart.",
        )
    if not steps.marked:
        yield Note(
            "no_steps",
            "The trace has no ProfilerStep, so all of it counts as one step. For times per step, "
            "give the profiler a schedule and call prof.step().",
        )


def begins_after_forward(trace: Trace, scopes: Scopes, steps: Steps) -> bool:
    """Whether the profiler is stepped between forward and backward.

    Most nodes of the first step then have no forward, and all the later ones have.
    """
    start_ns = trace.spans.start_ns
    unlinked = steps.nearest(start_ns[scopes.unlinked_nodes])
    if not len(unlinked) or unlinked.any() or not scopes.modules:
        return False
    step = steps.nearest(start_ns[scopes.span[scopes.role == Role.NODE]])
    return bool(step.any() and 2 * len(unlinked) > np.count_nonzero(step == 0))


def _recomputes_outside_modules(trace: Trace, axis: Axis, scopes: Scopes) -> bool:
    """Looks for operators that run with autograd on, directly in a node that also calls modules."""
    is_recompute = scopes.phase == Phase.RECOMPUTE
    if not is_recompute.any():
        return False
    nesting, spans = scopes.nesting, trace.spans
    callers = np.unique(nesting.parents()[is_recompute])
    nodes = callers[take(scopes.phase, callers) == Phase.BACKWARD]
    operators = np.flatnonzero((spans.sequence >= 0) & (spans.forward_thread <= 0))
    operators = operators[np.isin(nesting.innermost(axis.start[operators]), nodes)]
    cover = Cover(axis.start[operators], axis.end[operators])
    nodes_ns = (nesting.end - nesting.start)[nodes].sum()
    return bool((cover.end - cover.start).sum() > _NOTABLE_RECOMPUTE * nodes_ns)
