"""Runs the passes of attribution over a trace, once."""

from collections.abc import Iterator
from dataclasses import dataclass

import msgspec
import numpy as np

from tb_modtime.attribute.intervals import Axis, take
from tb_modtime.attribute.locator import Locator
from tb_modtime.attribute.owners import Outside
from tb_modtime.attribute.scopes import Scopes, find_scopes
from tb_modtime.attribute.shares import Shares, call_shares, device_shares, host_shares
from tb_modtime.attribute.steps import Steps, find_steps
from tb_modtime.trace.columns import Role, Trace
from tb_modtime.trace.module_table import Module
from tb_modtime.trace.notes import Note, counted


@dataclass(frozen=True)
class Attribution:
    modules: list[Module]
    steps: Steps
    host: Shares
    device: Shares
    calls: Shares
    notes: list[Note]


def attribute(trace: Trace) -> Attribution:
    axis = Axis(trace)
    steps = find_steps(trace)
    scopes = find_scopes(trace, axis)
    locator = Locator(trace, axis, scopes)
    modules = _explain_unseen(trace, axis, scopes)
    device = device_shares(trace, axis, locator, steps)
    return Attribution(
        modules=modules,
        steps=steps,
        host=host_shares(axis, scopes, locator, steps),
        device=device,
        calls=call_shares(axis, scopes, steps),
        notes=list(_notes(trace, scopes, modules, device)),
    )


def _explain_unseen(trace: Trace, axis: Axis, scopes: Scopes) -> list[Module]:
    """Sets `unseen` on exactly those modules that may have run without leaving a span."""
    modules = scopes.modules
    seen = set(np.unique(scopes.owner).tolist())
    for row in reversed(range(len(modules))):
        if row in seen:
            seen.add(modules[row].parent)

    regions = axis.start[trace.spans.with_role(Role.COMPILED_REGION)]
    region_owners = take(scopes.owner, scopes.nesting.innermost(regions), Outside.FORWARD)
    # None stands for the top level, as it does in `Module.parent`.
    compiled = {row if row >= 0 else None for row in np.unique(region_owners).tolist()}

    explained: list[Module] = []
    for row, module in enumerate(modules):
        unseen = module.unseen
        if row in seen:
            unseen = None
        elif unseen is None and module.parent in compiled:
            unseen = "compiled"
        elif unseen is None and module.parent is not None:
            unseen = explained[module.parent].unseen
        if module.parent in compiled and module.parent is not None:
            compiled.add(row)
        explained.append(msgspec.structs.replace(module, unseen=unseen))
    return explained


def _notes(trace: Trace, scopes: Scopes, modules: list[Module], device: Shares) -> Iterator[Note]:
    if not modules:
        yield Note("no_modules", "no modules in this trace: use modtime_handler or with_stack=True")
    elif scopes.unlinked_nodes:
        yield Note(
            "unlinked_backward",
            f"The forward pass of {counted(scopes.unlinked_nodes, 'backward node')} was not "
            "recorded, so their time is outside the modules.",
        )
    if unmatched := int(np.count_nonzero(device.owner == Outside.BEFORE_RECORDING)):
        yield Note(
            "unmatched_launches",
            f"The trace has no launch for {counted(unmatched, 'device event')} out of "
            f"{len(device.owner):,}. They count as launched before recording.",
        )
    if any(module.unseen == "unrecorded" for module in modules):
        yield Note(
            "unrecorded_calls",
            "Some modules were called but left no span. The profiler needs ProfilerActivity.CPU, "
            "and records only the thread that started it unless profile_all_threads is set.",
        )
    if len(trace.spans.with_role(Role.COMPILED_REGION)):
        yield Note(
            "compiled_region",
            "torch.compile hides the layers inside a compiled region. Its time goes to the module "
            "that contains it; profile in eager mode to see more.",
        )
    if len(trace.spans.with_role(Role.GRAPH_LAUNCH)):
        yield Note(
            "graph_launch",
            "A graph replay calls no modules. All its kernels go to where the graph was launched.",
        )
