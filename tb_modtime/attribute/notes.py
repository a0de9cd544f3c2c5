"""The notes that say where attribution could not see, or may mislead."""

from collections.abc import Iterator

import numpy as np

from tb_modtime.attribute.owners.scopes import Scopes
from tb_modtime.attribute.time.intervals import Axis, Cover
from tb_modtime.attribute.time.slices import Slices
from tb_modtime.attribute.time.steps import Steps
from tb_modtime.model.arrays import take
from tb_modtime.model.measurements import Phase
from tb_modtime.model.rows import Outside, Rows
from tb_modtime.notes.note import Note
from tb_modtime.settings import NESTING, SHARED_ROWS
from tb_modtime.trace.columns import MISSING, Category, Ints, Role, Trace
from tb_modtime.wording import counted

_NOTABLE_RECOMPUTE = 0.1  # of the time of the nodes that recompute


def attribution_notes(
    trace: Trace,
    axis: Axis,
    scopes: Scopes,
    rows: Rows,
    steps: Steps,
    device: Slices,
    *,
    starts_late: bool,
) -> Iterator[Note]:
    has_cpu = np.isin(trace.spans.category, (Category.OPERATOR, Category.ANNOTATION)).any()
    if not rows.modules and len(device.row) and not has_cpu:
        yield Note(
            "no_modules",
            "This trace has no modules and no operators. To see them, add ProfilerActivity.CPU, "
            "and use modtime_handler.",
        )
    elif not rows.modules:
        yield Note(
            "no_modules",
            "This trace has no modules. To see them, use modtime_handler or with_stack=True.",
        )
    elif starts_late:
        yield Note(
            "starts_in_backward",
            f"Step {steps.numbers[0]} begins with a backward pass whose forward was not recorded, "
            "which is usual under Lightning. Averages leave that step out.",
        )
    elif len(scopes.unlinked_nodes):
        yield Note(
            "unlinked_backward",
            f"The forward pass of {counted(len(scopes.unlinked_nodes), 'backward node')} was not "
            "recorded, so that time counts as outside the modules.",
        )
    if len(unmatched := device.step[device.row == Outside.BEFORE_RECORDING]):
        yield _unmatched_launches(unmatched, len(device.row), steps)
    is_unplaced = (device.position == MISSING) & (device.row != Outside.BEFORE_RECORDING)
    if unplaced := int(np.count_nonzero(is_unplaced)):
        yield Note(
            "unrecorded_launches",
            f"The calls that launched {counted(unplaced, 'device event')} are not in the trace, as "
            "the profiler knows only some of the driver's. That work counts as “other”.",
        )
    if any(module.unseen == "unrecorded" for module in rows):
        yield Note(
            "unrecorded_calls",
            "Some modules were called but left no span. The profiler needs ProfilerActivity.CPU, "
            "and records only the thread that started it unless profile_all_threads is set.",
        )
    if scopes.row_builder.is_over_limit:
        yield Note(
            "too_many_shared_rows",
            "Shared modules are used in so many places that some places have no row. Calls made "
            f"there count for another row of the module. {SHARED_ROWS.variable} and "
            f"{NESTING.variable} set the limits.",
        )
    if len(trace.spans.with_role(Role.COMPILED_REGION)) and not scopes.module_sets:
        yield _compiled_region(trace)
    if any(module.unseen == "scripted" for module in rows):
        yield Note(
            "torchscript", "TorchScript hides its layers. Profile the plain module to see them."
        )
    if any(module.unseen == "exported" for module in rows):
        yield Note(
            "exported_graph",
            "An exported program runs as one flat graph, which calls no layers. To see them, "
            "profile torch.export.unflatten(program) instead of program.module().",
        )
    if _recomputes_outside_modules(trace, axis, scopes):
        yield Note(
            "functional_recompute",
            "A checkpointed function runs operators outside any module, and their recomputation "
            "could not be told from the backward pass, as happens with create_graph=True. Its time "
            "counts as the backward of the first module that needs the result.",
        )
    if scopes.has_unclear_recompute:
        yield Note(
            "nested_recompute",
            "Checkpoints are nested, and the trace does not show where the outer function's "
            "recomputation ends and the inner one's begins. What both run outside module calls "
            "counts together, for the module that holds them both.",
        )
    if not steps.marked:
        yield Note(
            "no_steps",
            "The trace has no ProfilerStep, so all of it counts as one step. For times per step, "
            "give the profiler a schedule and call prof.step().",
        )


def _compiled_region(trace: Trace) -> Note:
    table = trace.module_table
    if table and (table.marks_compiled or table.anchors):  # older tables have only the anchors
        message = (
            "The layers inside torch.compile were asked for, but none was found. A region is timed "
            "as a whole if it was compiled before the handler was made, has a back end other than "
            "Inductor, uses cpp_wrapper, is replayed as a CUDA graph, or calls no module."
        )
    else:
        message = (
            "torch.compile hides the layers inside a compiled region. To see them, call "
            "modtime_handler(..., compiled=True) before the model first runs, with Inductor."
        )
    return Note("compiled_region", message)


def _unmatched_launches(event_steps: Ints, all_events: int, steps: Steps) -> Note:
    message = (
        f"The trace has no launch for {counted(len(event_steps), 'device event')} out of "
        f"{all_events:,}. They count as launched before recording."
    )
    if len(clean := steps.numbers[event_steps.max() + 1 :]):
        message += f" From step {clean[0]} on, every device event has its launch."
    return Note("unmatched_launches", message)


def begins_after_forward(trace: Trace, scopes: Scopes, steps: Steps) -> bool:
    """Whether the profiler is stepped between forward and backward.

    Most nodes of the first step then have no forward, and all the later ones have.
    """
    start_ns = trace.spans.start_ns
    unlinked = steps.nearest(start_ns[scopes.unlinked_nodes])
    if not len(unlinked) or unlinked.any() or not scopes.rows.modules:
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


def found_steps_notes(trace: Trace) -> Iterator[Note]:
    """On what `modtime run` or `measure` knew when it recorded."""
    found = trace.found_steps
    if found.are_first and "prefill" in found.kinds.values():
        yield Note(
            "not_warmed_up",
            "This was the script's first generation, so it may include one-off work, above all in "
            "the prefill. If the script generates again, that is recorded instead.",
        )
    elif found.are_first:
        yield Note(
            "not_warmed_up",
            "The script had not warmed up, so this may include one-off work. To record more "
            "of its steps, skip fewer.",
        )
    if found.precede_capture:
        yield Note(
            "before_capture",
            "These steps ran before the script captured its step in a CUDA graph. The replays of "
            "that graph were not recorded, and may be much faster.",
        )
    if found.has_unclear_tokens:
        yield Note(
            "unclear_tokens",
            "The model seems to generate text, but one call may not be one token, as in "
            "speculative decoding. So there is no time per token.",
        )
    if found.unrestored_tensors > 0:
        yield Note(
            "not_restored",
            f"{counted(found.unrestored_tensors, 'tensor')} changed during the measurement, and "
            "could not be put back. To protect a tensor, name it in the function or its inputs.",
        )
    if found.replay_graph:
        yield Note(
            "graph_not_restored",
            "The function replays a CUDA graph, and what that writes to cannot be seen. Only "
            "optimizers, gradients and what the function or its inputs name were put back.",
        )
