"""What is live at one moment, by module and operator."""

import msgspec
import numpy as np

from tb_modtime.analysis.calls.names import short_name
from tb_modtime.analysis.memory.budget import BEFORE_RECORDING
from tb_modtime.analysis.memory.devices import DeviceResult, SelectedBlocks
from tb_modtime.analysis.subject import Subject
from tb_modtime.attribute.calls.tree import CallKind
from tb_modtime.attribute.events import Events
from tb_modtime.errors import ModtimeError
from tb_modtime.model.arrays import Groups, follow_to_end, take
from tb_modtime.model.measurements import PHASE_NAMES, PhaseName
from tb_modtime.options.memory import LiveOptions
from tb_modtime.trace.columns import MISSING, Ints

_NO_OPERATOR = "no operator"


class LiveRow(msgspec.Struct, frozen=True):
    name: str  # of the outermost operator that allocated it
    short_name: str
    module: str  # or an outside row
    phase: PhaseName | None
    blocks: int | None
    bytes: int


class Live(DeviceResult, frozen=True):
    time_us: float | None
    allocated_bytes: int | None
    live: list[LiveRow]


def live(subject: Subject, options: LiveOptions) -> Live:
    """The largest first."""
    memory, at_us = SelectedBlocks(subject, options.device), options.at_us
    blocks, selected = memory.blocks, memory.selected
    end_us = memory.events.trace.duration_ns / 1000
    if at_us is not None and not 0 <= at_us <= end_us:
        raise ModtimeError(f"the moment must lie between 0 and {end_us / 1000:.3f} ms")
    in_steps = blocks.peak_events()
    in_steps = in_steps[selected.has_step[blocks.step[in_steps]]]
    if not len(blocks.size) or (at_us is None and not len(in_steps)):
        return Live(**memory.header, time_us=None, allocated_bytes=None, live=[])
    if at_us is None:
        event = int(in_steps[blocks.allocated[in_steps].argmax()])
        at_us = int(blocks.time_ns[event]) / 1000
    else:
        event = int(np.searchsorted(blocks.time_ns, round(1000 * at_us), "right")) - 1
    total = int(blocks.allocated[event] if event >= 0 else blocks.allocated[0] - blocks.size[0])

    is_live = blocks.live_after(event)
    rows = _live_rows(memory, np.flatnonzero(is_live & memory.is_selected_allocation()))
    if selected.is_whole_step:
        earlier = max(total - int(blocks.size[is_live].sum()), 0)
        rows.append(LiveRow(BEFORE_RECORDING, BEFORE_RECORDING, "", None, None, earlier))
    rows.sort(key=lambda row: -row.bytes)
    return Live(**memory.header, time_us=at_us, allocated_bytes=total, live=rows)


def _live_rows(memory: SelectedBlocks, listed: Ints) -> list[LiveRow]:
    events, blocks = memory.events, memory.blocks
    name = take(events.name, _outermost_operators(events, blocks.position[listed]))
    keys = (blocks.owner[listed], blocks.phase[listed], name)
    groups = Groups(*keys)
    columns = (
        *(key[groups.first] for key in keys),
        groups.count(),
        groups.sum(blocks.size[listed]),
    )
    rows = []
    for owner, phase, number, count, byte_count in np.column_stack(columns).tolist():
        text = _NO_OPERATOR if number == MISSING else events.names[number]
        module = memory.selected.row_name(owner)
        rows.append(LiveRow(text, short_name(text), module, PHASE_NAMES[phase], count, byte_count))
    return rows


def _outermost_operators(events: Events, position: Ints) -> Ints:
    """The innermost is nearly always `aten::empty`, which says nothing."""
    calls = events.calls
    is_operator = calls.kind == CallKind.OPERATOR
    is_nested = is_operator & (calls.parent != MISSING) & is_operator[calls.parent]
    is_nested &= calls.owner[calls.parent] == calls.owner
    is_nested &= calls.phase[calls.parent] == calls.phase
    outermost = follow_to_end(np.where(is_nested, calls.parent, np.arange(len(is_nested))))
    return take(np.where(is_operator, outermost, MISSING), events.calls_at(position))
