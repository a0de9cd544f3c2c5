"""The flame graph: phases, then modules, then operators and kernels."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import msgspec
import numpy as np

from tb_modtime.analysis.cells import held_cells
from tb_modtime.analysis.events import Events
from tb_modtime.analysis.names import short_name
from tb_modtime.analysis.operators import KIND_NAMES
from tb_modtime.analysis.selection import PHASE_NAMES, Result, Selected, Selection
from tb_modtime.attribute.calls import Kind
from tb_modtime.attribute.groups import Groups
from tb_modtime.attribute.intervals import take
from tb_modtime.attribute.owners import OUTSIDE_NAMES, Outside, Phase
from tb_modtime.trace.columns import MISSING, Ints, Mask, Role

_SMALLEST_SHARE = 5e-5  # of the whole; smaller frames stay in their parent's own time
_DEEPEST_CALL = 40  # levels below a module


class Frame(msgspec.Struct, frozen=True):
    """Each is followed by those below it."""

    depth: int
    label: str
    name: str  # whole; for a module or an outside row, what selects it
    kind: str  # "all", "phase", "module", "outside" or the kind of a call
    phase: str | None
    time_us: float


class Flame(Result, frozen=True):
    frames: list[Frame]


@dataclass
class _Node:
    label: str
    name: str
    kind: str
    phase: int
    rank: float = 0  # among siblings: modules in the model's order, and then calls by their time
    time_ns: int = 0
    children: "list[_Node]" = field(default_factory=list)


def flame(events: Events, selection: Selection, clock: str) -> Flame:
    """A module's width is the tree's figure for that phase."""
    selected, held = events.select(selection)
    on_device = clock == "device"
    cells = held_cells(selected)
    groups = Groups(cells.phase, cells.owner)
    time_ns = groups.sum(cells.device_ns if on_device else cells.host_ns)
    owners = _OwnerNodes(selected)
    for first, own_ns in zip(groups.first, time_ns.tolist(), strict=True):
        owners.add(int(cells.owner[first]), int(cells.phase[first]), own_ns)
    least_ns = max(owners.root.time_ns * _SMALLEST_SHARE, 1)
    _add_calls(events, held, on_device, owners, least_ns)
    return Flame(**selected.header(), frames=list(_flatten(owners.root, least_ns)))


class _OwnerNodes:
    def __init__(self, selected: Selected) -> None:
        self._selected = selected
        self.root = _Node("all", "all", "all", Phase.NONE)
        self._nodes: dict[tuple[int | None, int], _Node] = {}

    def add(self, owner: int, phase: int, time_ns: int) -> _Node:
        """Adds the time to the owner's node and to all above it."""
        modules, is_held = self._selected.summary.modules, self._selected.owners
        lineage: list[int | None] = [owner]
        while owner >= 0 and (above := modules[owner].parent) is not None and is_held[above]:
            lineage.append(owner := above)
        node = self.root
        node.time_ns += time_ns
        for each in reversed(lineage + [None] * (phase != Phase.NONE)):
            if (each, phase) not in self._nodes:
                self._nodes[each, phase] = self._describe(each, phase)
                node.children.append(self._nodes[each, phase])
            node = self._nodes[each, phase]
            node.time_ns += time_ns
        return node

    def _describe(self, owner: int | None, phase: int) -> _Node:
        modules = self._selected.summary.modules
        if owner is None:
            name = str(PHASE_NAMES[phase])
            return _Node(name, name, "phase", phase, rank=phase)
        key = self._selected.owner_key(owner)
        if owner >= 0:
            return _Node(modules[owner].name, key, "module", phase, rank=owner)
        rank = -1 if owner == Outside.DATA_LOADING else len(modules) + len(Phase) - owner
        return _Node(OUTSIDE_NAMES[owner], key, "outside", phase, rank)


def _add_calls(
    events: Events, held: Mask, on_device: bool, owners: _OwnerNodes, least_ns: float
) -> None:
    """Calls with the same names above them, and the same owner and phase, share a frame."""
    calls = events.calls
    # The ranges of the optimizer and the DataLoader would only repeat their outside row.
    is_frame = held & ~np.isin(calls.kind, (Kind.MODULE, Kind.OPTIMIZER, Kind.DATALOADER))
    is_frame &= events.role != Role.STEP
    if on_device:
        is_frame &= (calls.kind != Kind.RUNTIME) & (calls.totals(calls.device_ns) > 0)
    else:  # a range outside the modules may only be waiting for another thread
        is_frame &= ~calls.is_device & ~(
            (calls.kind == Kind.RANGE) & (calls.owner == Outside.OTHER)
        )
        is_frame &= events.attribution.steps.contains(events.trace.spans.start_ns[calls.span])
    above = take(calls.nearest(is_frame), calls.parent)
    is_same = (take(calls.owner, above) == calls.owner) & (calls.phase[above] == calls.phase)
    above[~is_same] = MISSING
    own_ns = calls.device_ns if on_device else calls.host_self_ns

    levels: list[tuple[Ints, Groups]] = []
    frame = np.full(len(held), MISSING, np.int64)  # within the call's level
    pending = np.flatnonzero(is_frame)
    is_next = above[pending] == MISSING
    while is_next.any() and len(levels) < _DEEPEST_CALL:
        rows, pending = pending[is_next], pending[~is_next]
        phase = calls.phase[rows].astype(np.int64)
        groups = Groups(take(frame, above[rows]), calls.owner[rows], phase, events.name[rows])
        frame[rows] = groups.of_row
        levels.append((rows, groups))
        is_next = frame[above[pending]] != MISSING

    below: list[tuple[int, _Node]] = []  # each with one call above it
    total_ns = own_ns.copy()
    for rows, groups in reversed(levels):
        inner = rows[above[rows] != MISSING]
        np.add.at(total_ns, above[inner], total_ns[inner])
        sums = groups.sum(total_ns[rows])
        nodes = {}
        for group in np.flatnonzero(sums >= least_ns).tolist():
            row = rows[groups.first[group]]
            name, kind = events.names[events.name[row]], KIND_NAMES[calls.kind[row]]
            time_ns, phase_code = int(sums[group]), int(calls.phase[row])
            nodes[group] = (row, _Node(short_name(name), name, kind, phase_code, np.inf, time_ns))
        for row, node in below:
            nodes[frame[above[row]]][1].children.append(node)
        below = list(nodes.values())
    for row, node in below:
        owners.add(int(calls.owner[row]), int(calls.phase[row]), 0).children.append(node)


def _flatten(root: _Node, least_ns: float) -> Iterator[Frame]:
    pending = [(0, root)]
    while pending:
        depth, node = pending.pop()
        if node.time_ns >= least_ns:
            phase = PHASE_NAMES[node.phase]
            yield Frame(depth, node.label, node.name, node.kind, phase, node.time_ns / 1000)
            children = sorted(node.children, key=lambda child: (child.rank, -child.time_ns))
            room_ns = node.time_ns
            for child in children:  # calls include a thread's waiting, and the tree does not
                child.time_ns = min(child.time_ns, room_ns)
                room_ns -= child.time_ns
            pending.extend((depth + 1, child) for child in reversed(children))
