"""The figures of a diff, which are also the layout of its JSON. Times are means per step."""

from typing import Literal

import msgspec

from tb_modtime.model.measurements import Clock, PhaseName
from tb_modtime.model.places import Place
from tb_modtime.notes.note import Note

Status = Literal["slower", "faster", "same", "added", "removed"]
Remark = Literal["replaced", "no longer called", "newly called"]


class TimeChange(msgspec.Struct, frozen=True, gc=False):
    """None on the side that lacks the row. `status` is "same" for what may be noise."""

    base_us: float | None
    new_us: float | None
    change_us: float
    status: Status
    low_us: float | None = None  # the ends of the change's interval; None with too few steps
    high_us: float | None = None


class ModuleChange(msgspec.Struct, frozen=True):
    """Its changes are None if either run could not see into it."""

    path: str  # or the name of an outside row
    name: str
    parent: str | None
    status: Status  # of its self time, so a parent is not blamed for a child
    forward: TimeChange | None
    backward: TimeChange | None  # recomputation included
    total: TimeChange | None
    self: TimeChange | None
    base_path: str | None  # None unless it differs
    class_name: str | None = msgspec.field(name="class")
    base_class: str | None  # None unless the module was replaced by one of another class
    remark: Remark | None
    is_in_total: bool  # false for work that was launched before recording
    has_changed: bool  # it has a remark, or its self time or its total is not the same
    key: str | None  # of its row in the new run's tree, which may have wrappers; None if removed
    count: int  # how many modules it is the sum of; `key` is then the first one's


class OperatorChange(msgspec.Struct, frozen=True):
    name: str
    short_name: str
    status: Status
    base_calls: float
    new_calls: float
    self: TimeChange


class OperatorShare(msgspec.Struct, frozen=True):
    """How much of a row's change is in one operator."""

    name: str
    short_name: str
    change_us: float


class BlamedRow(msgspec.Struct, frozen=True):
    """A row whose self time explains a part of the change."""

    module: str  # or the name of an outside row
    status: Status
    phase: PhaseName | None  # in which most of the change is
    self: TimeChange
    operators: list[OperatorShare]
    is_sure: bool  # false if it may be noise, or there are too few steps to know
    place: Place | None  # in the new run's tree; None if it was removed
    count: int  # how many modules it is the sum of; `place` is then the first one's


class Breakdown(msgspec.Struct, frozen=True):
    """The same fields as a diff has, with repeated layers that changed alike added up."""

    causes: list[BlamedRow]
    rest_us: float
    modules: list[ModuleChange]


class PeakChange(msgspec.Struct, frozen=True):
    """The most bytes that were allocated, as a mean over each side's recordings."""

    device: str
    base_bytes: float
    new_bytes: float


class Recomputation(msgspec.Struct, frozen=True):
    """Forward work that only one of the runs does again in backward."""

    status: Literal["added", "removed"]
    modules: list[str]  # the paths of the outermost ones; empty if they are not known
    time_us: float  # in the run that has it


class Side(msgspec.Struct, frozen=True):
    path: str
    steps: list[int]
    recordings: int  # the two fields above are of the first


class Differences(msgspec.Struct, frozen=True):
    format_version: int
    base: Side
    new: Side
    rank: int | None  # whose rows are compared; None unless both sides are jobs
    clock: Clock
    has_enough_steps: bool
    has_modules: bool  # whether both runs have; if not, only operators and kernels compare
    step: TimeChange  # of the step time
    total: TimeChange  # of all rows on the clock, without work that was launched before recording
    causes: list[BlamedRow]  # the rows whose self time changed, by how much
    rest_us: float  # what the causes leave of the total's change
    modules: list[ModuleChange]
    outside: list[ModuleChange]
    operators: list[OperatorChange]  # the largest change first
    kernels: list[OperatorChange]
    notes: list[Note]
    folded: Breakdown | None  # None if no layers fold
    memory: PeakChange | None  # None unless both runs recorded memory
    recomputation: list[Recomputation]
