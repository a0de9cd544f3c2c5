"""Runs the passes of attribution over a trace, once."""

from dataclasses import dataclass

import msgspec
import numpy as np

from tb_modtime.attribute.compiled import with_compiled_code
from tb_modtime.attribute.intervals import Axis, take
from tb_modtime.attribute.launches import Launches, find_launches
from tb_modtime.attribute.locator import Locator
from tb_modtime.attribute.owners import Outside
from tb_modtime.attribute.remarks import begins_after_forward, remarks
from tb_modtime.attribute.scopes import Scopes, find_scopes
from tb_modtime.attribute.sharding import with_sharding
from tb_modtime.attribute.shares import Shares, call_shares, device_shares, host_shares
from tb_modtime.attribute.steps import Steps, find_steps
from tb_modtime.trace.columns import MISSING, Category, Ints, Mask, Role, Trace
from tb_modtime.trace.module_table import Module
from tb_modtime.trace.notes import Note


@dataclass(frozen=True)
class Attribution:
    axis: Axis
    scopes: Scopes
    locator: Locator
    launches: Launches
    modules: list[Module]
    steps: Steps
    idle_steps: Mask  # nothing ran in them, or they are a stump at either end
    host: Shares
    device: Shares
    calls: Shares
    notes: list[Note]


def attribute(trace: Trace) -> Attribution:
    axis = Axis(trace)
    steps = find_steps(trace)
    scopes = with_compiled_code(trace, axis, find_scopes(trace, axis))
    scopes = with_sharding(trace, axis, scopes)
    locator = Locator(trace, axis, scopes)
    modules = _explain_unseen(trace, axis, scopes)
    launches = find_launches(trace)
    device = device_shares(trace, axis, locator, steps, launches)
    opaque = trace.spans.with_role(Role.COMPILED_REGION, Role.GRAPH_LAUNCH)
    starts_late = begins_after_forward(trace, scopes, steps)
    idle_steps = _idle_steps(trace, axis, scopes, steps, device)
    idle_steps[0] |= starts_late
    return Attribution(
        axis=axis,
        scopes=scopes,
        locator=locator,
        launches=launches,
        modules=modules,
        steps=steps,
        idle_steps=idle_steps,
        host=host_shares(
            axis, scopes, locator, steps, np.append(axis.start[opaque], axis.end[opaque])
        ),
        device=device,
        calls=call_shares(axis, scopes, steps),
        notes=list(remarks(trace, axis, scopes, modules, steps, device, starts_late=starts_late)),
    )


def _explain_unseen(trace: Trace, axis: Axis, scopes: Scopes) -> list[Module]:
    """Sets `unseen` on exactly those modules that may have run without leaving a span."""
    modules = scopes.modules
    seen = _with_ancestors(modules, scopes.owner)

    regions = axis.start[trace.spans.with_role(Role.COMPILED_REGION)]
    region_owners = take(scopes.owner, scopes.nesting.innermost(regions), Outside.FORWARD)
    # None stands for the top level, as it does in `Module.parent`.
    compiled = {row if row >= 0 else None for row in np.unique(region_owners).tolist()}

    # A model that only compiled code reaches has no call for a region to be in.
    marked = {modules[row].parent for rows in scopes.module_sets for row in rows} - {None}
    compiled |= marked
    called = _with_ancestors(modules, scopes.owner[scopes.covered == MISSING])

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
        is_marked = row in seen and row not in called
        is_marked |= unseen == "compiled" and module.parent in marked
        if is_marked:
            marked.add(row)
        explained.append(msgspec.structs.replace(module, unseen=unseen, compiled=is_marked))
    return explained


def _with_ancestors(modules: list[Module], owners: Ints) -> set[int | None]:
    rows: set[int | None] = set(np.unique(owners).tolist())
    for row in reversed(range(len(modules))):
        if row in rows:
            rows.add(modules[row].parent)
    return rows


def _idle_steps(trace: Trace, axis: Axis, scopes: Scopes, steps: Steps, device: Shares) -> Mask:
    spans = trace.spans
    opaque = spans.with_role(Role.COMPILED_REGION, Role.GRAPH_LAUNCH)
    with_model = steps.nearest(
        np.append(axis.time_ns(scopes.nesting.start), spans.start_ns[opaque])
    )
    is_operator = (spans.category == Category.OPERATOR) & (spans.role != Role.STEP)
    idle = np.ones(len(steps.numbers), bool)
    for working in (with_model, steps.nearest(spans.start_ns[is_operator]), device.step):
        idle[working] = False
    # What follows a loop, such as `loss.item()`, falls into the step that its last `step()` began.
    has_model = len(with_model) or (
        trace.module_table and trace.module_table.modules and not trace.module_table.labels
    )
    if steps.marked and has_model and len(idle) - 1 not in with_model:
        idle[-1] = True
    return idle
