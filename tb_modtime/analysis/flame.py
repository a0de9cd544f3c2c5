"""The flame graph: phases, then modules, then operators and kernels."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Literal

import msgspec
import numpy as np

from tb_modtime.analysis.calls.names import short_name
from tb_modtime.analysis.calls.times import KIND_NAMES, KindName
from tb_modtime.analysis.selection import Result, Selected
from tb_modtime.analysis.subject import SelectedCalls, Subject
from tb_modtime.attribute.calls.tree import CallKind
from tb_modtime.model.arrays import Groups, take
from tb_modtime.model.job_summary import JobSummary
from tb_modtime.model.measurements import PHASE_NAMES, Clock, Phase, PhaseName
from tb_modtime.model.rows import Outside
from tb_modtime.options.flame import FlameOptions
from tb_modtime.trace.columns import MISSING, Ints, Role

FrameKind = Literal["all", "phase", "outside", KindName]

_SMALLEST_SHARE = 5e-5  # of the whole; smaller frames stay in their parent's own time
_DEEPEST_CALL = 40  # levels below a module


class Frame(msgspec.Struct, frozen=True):
    """Each is followed by those below it."""

    depth: int
    label: str
    name: str  # whole; for a module or an outside row, what selects it
    kind: FrameKind
    phase: PhaseName | None
    time_us: float


class Flame(Result, frozen=True):
    frames: list[Frame]


@dataclass
class _Node:
    label: str
    name: str
    kind: FrameKind
    phase: int
    order: float = 0  # among siblings: modules in the model's order, and then calls by their time
    time_ns: int = 0
    children: "list[_Node]" = field(default_factory=list)


def flame(subject: Subject, options: FlameOptions) -> Flame:
    """A module's width is the tree's figure for that phase.

    Work launched before recording is left out, so on the critical clock the whole is the step time.
    """
    traced = subject.in_trace()
    # A job's path runs on other ranks too, whose calls are not here.
    is_of_job = options.clock == "critical" and isinstance(subject.summary, JobSummary)
    selected = subject.selected if is_of_job else traced.selected
    times = selected.times.where(selected.has_row_of_the_steps[selected.times.row])
    if options.clock not in times.time_ns:
        return Flame(**selected.header(), frames=[])
    groups, rows = Groups(times.phase, times.row), _RowNodes(selected)
    for first, time_ns in zip(groups.first, groups.sum(times.time_ns[options.clock]), strict=True):
        rows.add(int(times.row[first]), int(times.phase[first]), int(time_ns))
    least_ns = max(rows.root.time_ns * _SMALLEST_SHARE, 1)
    for call, node in () if is_of_job else _call_nodes(traced, options.clock, least_ns):
        rows.add(int(traced.calls.owner[call]), node.phase, 0).children.append(node)
    return Flame(**selected.header(), frames=list(_flatten(rows.root, least_ns)))


class _RowNodes:
    """The upper part of the graph: a node for each phase, and below it one for each row."""

    def __init__(self, selected: Selected) -> None:
        self._selected = selected
        self.root = _Node("all", "all", "all", Phase.NONE)
        self._nodes: dict[tuple[int | None, int], _Node] = {}  # by row and phase

    def add(self, row: int, phase: int, time_ns: int) -> _Node:
        """Adds the time to the row's node and to all above it."""
        has_row = self._selected.has_row
        path: list[int | None] = [*takewhile(has_row.item, self._selected.rows.lineage(row))]
        if phase != Phase.NONE:
            path.append(None)  # the phase's own node
        node = self.root
        node.time_ns += time_ns
        for above in reversed(path):
            if (above, phase) not in self._nodes:
                self._nodes[above, phase] = self._new_node(above, phase)
                node.children.append(self._nodes[above, phase])
            node = self._nodes[above, phase]
            node.time_ns += time_ns
        return node

    def _new_node(self, row: int | None, phase: int) -> _Node:
        if row is None:
            name = str(PHASE_NAMES[phase])
            return _Node(name, name, "phase", phase, order=phase)
        rows, key = self._selected.rows, self._selected.row_key(row)
        if rows.is_module[row]:
            return _Node(rows[row].name, key, "module", phase, order=row)
        # A step begins with its data. The other outside rows follow the phases and the modules.
        order = -1 if row == Outside.DATA_LOADING else len(rows) + len(Outside) - row
        return _Node(rows[row].name, key, "outside", phase, order)


def _call_nodes(traced: SelectedCalls, clock: Clock, least_ns: float) -> list[tuple[int, _Node]]:
    """The outermost frames of calls, each with one of its calls.

    Calls share a frame if they have the same names above them, and the same owner and phase.
    """
    events, calls = traced.events, traced.calls
    # The ranges of the optimizer and the DataLoader would only repeat their outside row.
    repeats_a_row = np.isin(calls.kind, (CallKind.MODULE, CallKind.OPTIMIZER, CallKind.DATALOADER))
    is_frame = traced.is_selected & ~repeats_a_row & (events.role != Role.STEP)
    is_frame &= traced.selected.has_row_of_the_steps[calls.owner]
    if clock == "device":
        is_frame &= (calls.kind != CallKind.RUNTIME) & (calls.totals(calls.device_ns) > 0)
    elif clock == "host":
        is_frame &= ~calls.is_device
    above = take(calls.nearest(is_frame), calls.parent)
    is_same = (take(calls.owner, above) == calls.owner) & (calls.phase[above] == calls.phase)
    above[~is_same] = MISSING

    levels: list[tuple[Ints, Groups]] = []
    frame = np.full(len(is_frame), MISSING, np.int64)  # numbered within the call's level
    pending = np.flatnonzero(is_frame)
    is_next = above[pending] == MISSING
    while is_next.any() and len(levels) < _DEEPEST_CALL:
        level, pending = pending[is_next], pending[~is_next]
        phase = calls.phase[level].astype(np.int64)
        groups = Groups(take(frame, above[level]), calls.owner[level], phase, events.name[level])
        frame[level] = groups.of_entry
        levels.append((level, groups))
        is_next = frame[above[pending]] != MISSING

    below: list[tuple[int, _Node]] = []
    self_ns = {"host": calls.in_tree_ns, "device": calls.device_ns, "critical": calls.critical_ns}
    total_ns = self_ns[clock].copy()
    for level, groups in reversed(levels):
        inner = level[above[level] != MISSING]
        np.add.at(total_ns, above[inner], total_ns[inner])
        sums = groups.sum(total_ns[level])
        nodes = {}
        for group in np.flatnonzero(sums >= least_ns).tolist():
            call = int(level[groups.first[group]])
            name, kind = events.name_of(call), KIND_NAMES[calls.kind[call]]
            time_ns, phase_code = int(sums[group]), int(calls.phase[call])
            nodes[group] = (call, _Node(short_name(name), name, kind, phase_code, np.inf, time_ns))
        for call, node in below:
            nodes[frame[above[call]]][1].children.append(node)
        below = list(nodes.values())
    return below


def _flatten(root: _Node, least_ns: float) -> Iterator[Frame]:
    pending = [(0, root)]
    while pending:
        depth, node = pending.pop()
        if node.time_ns >= least_ns:
            phase = PHASE_NAMES[node.phase]
            yield Frame(depth, node.label, node.name, node.kind, phase, node.time_ns / 1000)
            children = sorted(node.children, key=lambda child: (child.order, -child.time_ns))
            pending.extend((depth + 1, child) for child in reversed(children))
