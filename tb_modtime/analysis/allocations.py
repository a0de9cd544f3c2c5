"""The views of memory that need the trace: the curve, what is live, and operators."""

from typing import NamedTuple

import msgspec
import numpy as np

from tb_modtime.analysis.events import Events
from tb_modtime.analysis.memory import BEFORE_RECORDING, DeviceResult, choose_device, device_notes
from tb_modtime.analysis.names import short_name
from tb_modtime.analysis.overview import PARTS, parts_of
from tb_modtime.analysis.selection import PHASE_NAMES, Header, Selected, Selection
from tb_modtime.analysis.timeline import Range
from tb_modtime.attribute.blocks import Blocks
from tb_modtime.attribute.calls import Kind
from tb_modtime.attribute.groups import Groups
from tb_modtime.attribute.intervals import follow_to_end, sum_by, take
from tb_modtime.errors import ModtimeError
from tb_modtime.trace.columns import MISSING, Ints, Mask

_NO_OPERATOR = "no operator"


class Curve(DeviceResult, frozen=True):
    """Points as columns. A level holds until the next point."""

    steps_us: Range
    whole_us: Range
    time_us: list[float]
    allocated: list[int]
    reserved: list[int]
    selected: list[int] | None  # what the selected module and phase allocated, and is still live
    parts: list[tuple[str, float, float]]  # the part of the step, and its start and end


class LiveRow(msgspec.Struct, frozen=True):
    name: str  # of the outermost operator that allocated it
    short_name: str
    module: str  # or an outside row
    phase: str | None
    blocks: int | None
    bytes: int


class Live(DeviceResult, frozen=True):
    time_us: float | None
    allocated_bytes: int | None
    live: list[LiveRow]


class OperatorMemoryRow(msgspec.Struct, frozen=True):
    """Summed over the steps. An increase is what was allocated less what was freed."""

    name: str
    short_name: str
    calls: int
    increase_bytes: int
    increase_self_bytes: int
    allocated_bytes: int
    allocated_self_bytes: int
    allocations: int
    allocations_self: int


class OperatorMemory(DeviceResult, frozen=True):
    operators: list[OperatorMemoryRow]


class _DeviceHeader(Header):
    device: str | None
    devices: list[str]


class _Opened(NamedTuple):
    header: _DeviceHeader
    selected: Selected
    blocks: Blocks


def _open(events: Events, selection: Selection, wanted: str | None) -> _Opened:
    selected = events.selected(selection)
    device, devices = choose_device(events.summary, wanted)
    header = selected.header(*device_notes(events.summary, device))
    nothing = Blocks(*np.zeros((9, 0), np.int64))
    blocks = events.blocks.get(device or "", nothing)
    return _Opened(_DeviceHeader(**header, device=device, devices=devices), selected, blocks)


def _are_selected(selected: Selected, blocks: Blocks) -> Mask:
    """In any step, as a block can outlive its own."""
    step = np.full_like(blocks.step, selected.step_indices[0])
    return (blocks.size > 0) & selected.holds(blocks.owner, blocks.phase, step)


def curve(
    events: Events, selection: Selection, device: str | None, range_us: Range | None, pixels: int
) -> Curve:
    """Keeps the highest, the lowest and the last event of each pixel, so no peak is lost."""
    header, selected, blocks = _open(events, selection, device)
    time_ns, steps = blocks.time_ns, events.attribution.steps
    windows = np.isin(steps.window_step, selected.step_indices)
    edges = (time_ns[np.isin(blocks.step, selected.step_indices)], steps.start_ns[windows])
    in_steps = np.concatenate([*edges, steps.end_ns[windows]])
    steps_us = int(in_steps.min()) / 1000, int(in_steps.max()) / 1000
    from_us, to_us = range_us or steps_us
    borders_ns = np.linspace(1000 * from_us, 1000 * to_us, pixels + 1)

    first = np.searchsorted(time_ns, borders_ns[0] - 0.5)
    rows = np.arange(first, np.searchsorted(time_ns, borders_ns[-1] + 0.5, "right"))
    by_pixel, level = Groups(np.searchsorted(borders_ns, time_ns[rows])), blocks.allocated[rows]
    kept = [np.arange(first)[-1:], by_pixel.most(rows)]
    for extreme in (by_pixel.most(level), by_pixel.least(level)):
        kept.append(by_pixel.least(np.where(level == extreme[by_pixel.of_row], rows, len(time_ns))))
    points = np.unique(np.concatenate(kept))

    size = blocks.size * _are_selected(selected, blocks)
    own = np.cumsum(size - sum_by(blocks.freed, size, len(size) + 1)[:-1])
    # The level before the first event is known from that event.
    initial = np.arange(len(time_ns))[: int(first == 0)]
    return Curve(
        **header,
        steps_us=steps_us,
        whole_us=(0, events.trace.duration_ns / 1000),
        time_us=np.append(initial, time_ns[points] / 1000).tolist(),
        allocated=np.append(
            (blocks.allocated - blocks.size)[initial], blocks.allocated[points]
        ).tolist(),
        reserved=blocks.reserved[np.append(initial, points)].tolist(),
        selected=None if selected.is_whole_step else np.append(initial, own[points]).tolist(),
        parts=_parts(events, borders_ns.astype(np.int64)),
    )


def _parts(events: Events, borders_ns: Ints) -> list[tuple[str, float, float]]:
    """Each pixel takes the part of a thread that is at work in its middle."""
    attribution, middle_ns = events.attribution, (borders_ns[:-1] + borders_ns[1:]) // 2
    part = np.full(len(middle_ns), other := PARTS.index("other"))
    is_inside = (middle_ns >= 0) & (middle_ns <= events.trace.duration_ns)
    for thread in events.working_threads:
        position = attribution.axis.position(thread, middle_ns * is_inside)
        theirs = parts_of(*attribution.locator.locate(position, np.zeros(len(part), bool)))
        part = np.where(is_inside & (theirs != other), theirs, part)
    is_gap = (part[1:-1] == other) & (part[:-2] == part[2:])  # as between two backward nodes
    part[1:-1][is_gap] = part[:-2][is_gap]
    cuts = np.flatnonzero(np.diff(part, prepend=MISSING, append=MISSING))
    edges_us = (borders_ns[cuts] / 1000).tolist()
    return [(PARTS[part[cut]], edges_us[at], edges_us[at + 1]) for at, cut in enumerate(cuts[:-1])]


def live(events: Events, selection: Selection, device: str | None, at_us: float | None) -> Live:
    """What is live at that moment, or else at the peak of the selected steps. The largest first."""
    header, selected, blocks = _open(events, selection, device)
    end_us = events.trace.duration_ns / 1000
    if at_us is not None and not 0 <= at_us <= end_us:
        raise ModtimeError(f"the moment must lie between 0 and {end_us / 1000:.3f} ms")
    in_steps = np.flatnonzero(np.isin(blocks.step, selected.step_indices))
    if not len(blocks.size) or (at_us is None and not len(in_steps)):
        return Live(**header, time_us=None, allocated_bytes=None, live=[])
    if at_us is None:
        event = int(in_steps[blocks.allocated[in_steps].argmax()])
        at_us = int(blocks.time_ns[event]) / 1000
    else:
        event = int(np.searchsorted(blocks.time_ns, round(1000 * at_us), "right")) - 1
    total = int(blocks.allocated[event] if event >= 0 else blocks.allocated[0] - blocks.size[0])

    is_live = blocks.live_after(event)
    rows = np.flatnonzero(is_live & _are_selected(selected, blocks))
    name = take(events.name, _outermost_operators(events, blocks.position[rows]))
    groups = Groups(blocks.owner[rows], blocks.phase[rows], name)
    first = rows[groups.first]
    columns = (name[groups.first], blocks.owner[first], blocks.phase[first], groups.count())
    table = []
    for number, owner, phase, count, size in np.column_stack(
        (*columns, groups.sum(blocks.size[rows]))
    ).tolist():
        text = _NO_OPERATOR if number == MISSING else events.names[number]
        module = selected.owner_name(owner)
        table.append(LiveRow(text, short_name(text), module, PHASE_NAMES[phase], count, size))
    if selected.is_whole_step:
        rest = max(total - int(blocks.size[is_live].sum()), 0)
        table.append(LiveRow(BEFORE_RECORDING, BEFORE_RECORDING, "", None, None, rest))
    table.sort(key=lambda row: -row.bytes)
    return Live(**header, time_us=at_us, allocated_bytes=total, live=table)


def _outermost_operators(events: Events, position: Ints) -> Ints:
    """The innermost is nearly always `aten::empty`, which says nothing."""
    calls = events.calls
    is_operator = calls.kind == Kind.OPERATOR
    goes_on = is_operator & (calls.parent != MISSING) & is_operator[calls.parent]
    goes_on &= (calls.owner[calls.parent] == calls.owner) & (
        calls.phase[calls.parent] == calls.phase
    )
    outermost = follow_to_end(np.where(goes_on, calls.parent, np.arange(len(goes_on))))
    return take(np.where(is_operator, outermost, MISSING), events.calls_at(position))


def operator_memory(events: Events, selection: Selection, device: str | None) -> OperatorMemory:
    """The most bytes allocated first."""
    header, selected, blocks = _open(events, selection, device)
    calls = events.calls
    call = events.calls_at(blocks.position)
    counts = (call != MISSING) & selected.holds(blocks.owner, blocks.phase, blocks.step)
    call, size = call[counts], blocks.size[counts]
    rows = np.flatnonzero(events.select(selection)[1] & (calls.kind == Kind.OPERATOR))
    groups = Groups(events.name[rows])
    columns = [events.name[rows[groups.first]], groups.count()]
    for amount in (size, np.maximum(size, 0), (size > 0).astype(np.int64)):
        own = sum_by(call, amount, len(calls.span))
        columns += [groups.sum(calls.totals(own)[rows]), groups.sum(own[rows])]
    table = [
        OperatorMemoryRow(events.names[name], short_name(events.names[name]), count, *figures)
        for name, count, *figures in np.column_stack(columns).tolist()
        if any(figures)
    ]
    return OperatorMemory(**header, operators=sorted(table, key=lambda row: -row.allocated_bytes))
