"""Runs the passes of attribution over a trace, once."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

import msgspec
import numpy as np

from tb_modtime.attribute.critical.build import OwnedSlices, build_graph
from tb_modtime.attribute.critical.graph import Graph
from tb_modtime.attribute.critical.host_line import background_slices, host_line
from tb_modtime.attribute.critical.path import CriticalPath, critical_path
from tb_modtime.attribute.cuda_graphs.captures import Capture, CapturedCalls, CaptureFile
from tb_modtime.attribute.cuda_graphs.layers import with_layers
from tb_modtime.attribute.cuda_graphs.matching import capturing_steps, match_replays
from tb_modtime.attribute.cuda_graphs.names import names_apart
from tb_modtime.attribute.cuda_graphs.notes import graph_notes
from tb_modtime.attribute.frameworks.compiled import with_compiled_code
from tb_modtime.attribute.frameworks.flat_sharding import with_flat_sharding
from tb_modtime.attribute.frameworks.sharding import with_sharding
from tb_modtime.attribute.memory.failure import fatal_event
from tb_modtime.attribute.notes import attribution_notes, begins_after_forward, found_steps_notes
from tb_modtime.attribute.owners.locator import Locator
from tb_modtime.attribute.owners.parts import with_parts
from tb_modtime.attribute.owners.scopes import Scopes, find_scopes
from tb_modtime.attribute.owners.trails import Trails
from tb_modtime.attribute.time.intervals import Axis
from tb_modtime.attribute.time.launches import Launches, find_launches, merged_notes
from tb_modtime.attribute.time.lost_events import (
    are_at_the_very_end,
    last_kernels_note,
    launches_with_lost_work,
    lost_event_notes,
    steps_with_lost_work,
)
from tb_modtime.attribute.time.slices import Slices, device_slices, host_slices
from tb_modtime.attribute.time.steps import Steps, find_steps
from tb_modtime.attribute.time.updates import count_updates, update_notes
from tb_modtime.model.arrays import chunks, take
from tb_modtime.model.measurements import Clock
from tb_modtime.model.rows import Outside, Rows
from tb_modtime.notes.note import Note
from tb_modtime.trace.columns import MISSING, Category, Ints, Mask, Role, Trace
from tb_modtime.trace.module_table import StepKind


@dataclass(frozen=True)
class Attribution:
    axis: Axis
    scopes: Scopes
    locator: Locator
    launches: Launches
    rows: Rows
    steps: Steps
    idle_steps: Mask  # by step: whether the model did not run in full, or was not recorded in full
    step_kinds: list[StepKind | None]
    lacks_device_events: Mask  # by step, whether or not it is left out for that
    updates: Ints  # by step: how often an optimizer stepped
    host: Slices  # the host time that counts; waiting is left out here, and nowhere else
    device: Slices  # one for each device event, in the order of `launches`
    graph: Graph  # what waited for what
    critical: CriticalPath
    captures: list[Capture]  # of CUDA graphs, in this trace
    fatal_memory_event: int | None  # the failed allocation that ended the work, in `Trace.memory`
    notes: list[Note]

    @property
    def slices(self) -> dict[Clock, Slices]:
        """For each clock that was recorded."""
        if len(self.device.row):
            return {"host": self.host, "device": self.device, "critical": self.critical}
        return {"host": self.host, "critical": self.critical}


def attribute(trace: Trace, capture_files: Sequence[CaptureFile] = ()) -> Attribution:
    axis = Axis(trace)
    steps = find_steps(trace)
    scopes = with_compiled_code(trace, axis, find_scopes(trace, axis))
    scopes = with_sharding(trace, axis, scopes)
    scopes = with_flat_sharding(trace, axis, scopes)
    locator = Locator(trace, axis, scopes)
    launches = find_launches(trace)
    trails = Trails(trace, axis, scopes, steps)
    regions = trace.spans.with_role(Role.COMPILED_REGION, Role.GRAPH_LAUNCH)
    edges_of_parts = np.concatenate([trails.edges, axis.start[regions], axis.end[regions]])
    host = host_slices(axis, scopes, locator, steps, edges_of_parts)
    captured = CapturedCalls(trace, axis, launches)
    on_host = [
        host,
        host_line(axis, locator, steps, host, edges_of_parts),
        background_slices(axis, locator, steps),
        captured.slices(locator, steps),
    ]
    device = device_slices(trace, axis, locator, steps, launches)
    rows = _explain_unseen(trace, axis, scopes)
    rows, (*on_host, in_captures, device) = with_parts(
        trace, axis, scopes, locator, trails, rows, on_host, device
    )
    captures = captured.captures(scopes, rows, in_captures)
    replays = match_replays(trace, launches, rows, device, captures, capture_files)
    new_names = names_apart(rows, (replay.match.capture for replay in replays if replay.match))
    rows, (host, line, background, device) = with_layers(
        replays, new_names, scopes, rows, on_host, device
    )
    owned = OwnedSlices(rows, line, background, device)
    graph = build_graph(trace, axis, locator, steps, launches, owned)
    del on_host, line, owned  # the graph has all that is needed of them
    starts_late = begins_after_forward(trace, scopes, steps)
    idle_steps = _idle_steps(trace, axis, scopes, steps, device)
    idle_steps[0] |= starts_late
    idle_steps[capturing_steps(trace, steps, in_captures, device)] = True
    lost = launches_with_lost_work(trace, axis, launches, replays)
    of_the_end = []
    if are_at_the_very_end(trace, steps, launches, lost):
        of_the_end, lost = [last_kernels_note(lost)], lost[:0]
    lost_work = steps_with_lost_work(trace, steps, lost, idle_steps)
    idle_steps |= lost_work.is_left_out
    kinds: list[StepKind | None] = [
        "incomplete" if is_left_out else trace.found_steps.kinds.get(number)
        for number, is_left_out in zip(steps.numbers.tolist(), lost_work.is_left_out, strict=True)
    ]
    if (fatal := fatal_event(trace, axis, scopes)) is not None:
        failed = steps.nearest(trace.memory.time_ns[[fatal]]).item()
        if np.delete(~idle_steps, failed).any():
            idle_steps[failed], kinds[failed] = True, "unfinished"
    notes = attribution_notes(trace, axis, scopes, rows, steps, device, starts_late=starts_late)
    updates = count_updates(trace, steps, axis.time_ns(locator.hand_updates.first_start))
    notes = chain(
        merged_notes(trace),
        lost_event_notes(lost, steps, lost_work),
        of_the_end,
        notes,
        update_notes(trace, steps, idle_steps, updates),
        found_steps_notes(trace),
    )
    axis.free_columns()  # finding the path is when the most memory is in use
    return Attribution(
        axis=axis,
        scopes=scopes,
        locator=locator,
        launches=launches,
        rows=rows,
        steps=steps,
        idle_steps=idle_steps,
        step_kinds=kinds,
        lacks_device_events=lost_work.lacks_events,
        updates=updates,
        host=host,
        device=device,
        graph=graph,
        critical=critical_path(graph),
        captures=captures,
        fatal_memory_event=fatal,
        notes=[*graph_notes(trace, replays, new_names, captures, capture_files), *notes],
    )


def _explain_unseen(trace: Trace, axis: Axis, scopes: Scopes) -> Rows:
    """Sets `unseen` on exactly those modules that may have run without leaving a span."""
    rows = scopes.rows

    def at_or_above(owners: Ints) -> Mask:
        return rows.with_ancestors(np.bincount(owners, minlength=len(rows)) > 0)

    is_seen = at_or_above(scopes.owner)
    is_called = at_or_above(scopes.owner[scopes.covered == MISSING])

    # The modules whose children run inside compiled code. None stands for the top level.
    regions = axis.start[trace.spans.with_role(Role.COMPILED_REGION)]
    region_owners = take(scopes.owner, scopes.nesting.innermost(regions), Outside.FORWARD)
    compiled = {row if rows.is_module[row] else None for row in np.unique(region_owners).tolist()}
    # Those among them whose code has our markers. A model that only compiled code reaches has no
    # call for a region to be in, so the markers are the only sign of it.
    marked = {rows[row].parent for covered in scopes.module_sets for row in covered} - {None}
    compiled |= marked

    explained = list(rows)
    for index, module in rows.modules.items():
        unseen = module.unseen
        if is_seen[index]:
            unseen = None
        elif unseen is None and module.parent in compiled:
            unseen = "compiled"
        elif unseen is None and _is_left_by_export(rows, index):
            unseen = "exported"
        elif unseen is None and module.parent is not None:
            unseen = explained[module.parent].unseen
        if module.parent in compiled and module.parent is not None:
            compiled.add(index)
        is_marked = bool(is_seen[index] and not is_called[index])
        is_marked |= unseen == "compiled" and module.parent in marked
        if is_marked:
            marked.add(index)
        explained[index] = msgspec.structs.replace(module, unseen=unseen, compiled=is_marked)
    return Rows(explained)


def _is_left_by_export(rows: Rows, row: int) -> bool:
    """torch.export inlines the layers, and leaves bare modules that only hold their parameters."""
    return rows[row].class_name == "Module" and any(
        rows[above].class_name == "GraphModule" for above in rows.lineage(row)
    )


def _idle_steps(trace: Trace, axis: Axis, scopes: Scopes, steps: Steps, device: Slices) -> Mask:
    """The steps in which nothing ran, and a last one without the model. They would lower means."""
    spans = trace.spans
    opaque = spans.with_role(Role.COMPILED_REGION, Role.GRAPH_LAUNCH)
    with_model = steps.nearest(
        np.append(axis.time_ns(scopes.nesting.start), spans.start_ns[opaque])
    )
    is_operator = (spans.category == Category.OPERATOR) & (spans.role != Role.STEP)
    idle = np.ones(len(steps.numbers), bool)
    idle[with_model] = idle[device.step] = False
    for part in chunks(len(is_operator)):
        idle[steps.nearest(spans.start_ns[part][is_operator[part]])] = False
    # What follows a loop, such as `loss.item()`, falls into the step that its last `step()` began.
    has_model = len(with_model) or (
        trace.module_table and trace.module_table.modules and not trace.module_table.labels
    )
    if steps.marked and has_model and len(idle) - 1 not in with_model:
        idle[-1] = True
    kinds = trace.found_steps.kinds
    left_out = [number for number in kinds if kinds[number] in ("warm-up", "unfinished")]
    idle[np.isin(steps.numbers, left_out)] = True
    return idle
