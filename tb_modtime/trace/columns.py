"""A trace in memory: one read-only column per field, and shared names."""

import re
from dataclasses import dataclass, fields
from enum import IntEnum
from typing import Annotated

import msgspec
import numpy as np
from numpy.typing import NDArray

from tb_modtime.notes.note import Note
from tb_modtime.trace.details import Detail
from tb_modtime.trace.event_costs import EventCosts
from tb_modtime.trace.memory_table import MemoryTable
from tb_modtime.trace.module_table import FoundSteps, ModuleTable

Ints = NDArray[np.int64]
Codes = NDArray[np.int8]
Mask = NDArray[np.bool_]

Amount = Annotated[int, msgspec.Meta(ge=0, lt=1 << 62)]  # a sum of them fits in a column

MISSING = -1


class Category(IntEnum):
    """What recorded a span."""

    IGNORED = 0
    OPERATOR = 1
    ANNOTATION = 2
    PYTHON = 3
    RUNTIME = 4  # a call into the device's runtime or driver, on a host thread
    DEVICE = 5  # a kernel, copy or set


class Role(IntEnum):
    """What a span means for attribution."""

    NONE = 0
    STEP = 1
    MARKER = 2
    WRAPPER_MARKER = 3
    PYTHON_MODULE = 4
    LIGHTNING_MODULE = 5
    NODE = 6
    ACCUMULATE_GRAD = 7
    DATA_LOADING = 8
    OPTIMIZER = 9
    GRADIENT_SYNC = 10
    COLLECTIVE_CALL = 11  # the operator that starts a collective
    COLLECTIVE_WORK = 12  # the collective itself: a kernel, or a span of the back end
    COMPILED_REGION = 13
    GRAPH_LAUNCH = 14
    COPY = 15
    SET = 16
    SYNCHRONIZE = 17  # a runtime call that waits for the device
    COMPILED_CALL = 18  # our range around kernels in Inductor's code
    COMPILING = 19
    SHARDING = 20  # a range in which FSDP2 works for a module
    FUNCTION = 21  # a Python frame outside torch and the standard library


@dataclass(frozen=True)
class Columns:
    """Base of the tables whose fields are arrays of one length."""

    def __post_init__(self) -> None:
        for field in fields(self):
            if isinstance(column := getattr(self, field.name), np.ndarray):
                column.flags.writeable = False


@dataclass(frozen=True)
class Spans(Columns):
    """Events with a duration, in file order. Always 0 <= start_ns <= end_ns."""

    name: Ints  # index into Trace.names
    category: Codes
    role: Codes
    thread: Ints  # dense number of the host thread or device stream
    start_ns: Ints
    end_ns: Ints
    sequence: Ints  # autograd's sequence number, or MISSING
    forward_thread: Ints  # autograd's own thread number; positive only on backward nodes
    correlation: Ints  # joins a device event to its launch, or MISSING
    detail: NDArray[np.int32]  # index into Trace.details, whose first entry is empty

    def with_role(self, *roles: Role) -> Ints:
        """Returns the indices of the spans that have one of these roles."""
        return np.flatnonzero(np.isin(self.role, roles))


@dataclass(frozen=True)
class Flows(Columns):
    """Arrows that the profiler drew from a forward operator to its backward node."""

    forward_thread: Ints
    backward_thread: Ints
    backward_ns: Ints


@dataclass(frozen=True)
class Syncs(Columns):
    """What runtime calls waited for: a stream's work up to another call.

    Calls are named by their correlation, and streams as in Spans. A stream without work is MISSING.
    """

    call: Ints
    waiting_stream: Ints  # also MISSING if it is the host that waits
    awaited_stream: Ints
    recorded_by: Ints  # the call that recorded the awaited event; or else the call itself


@dataclass(frozen=True)
class MemoryEvents(Columns):
    """Allocations and frees, in the order of time. Sizes are bytes."""

    time_ns: Ints
    thread: Ints  # as in Spans, or MISSING for a thread that has no spans
    device: Ints  # index into Trace.memory_devices
    address: Ints
    size: Ints  # negative for a free
    allocated: Ints  # the allocator's totals, after the event
    reserved: Ints
    refused: Ints  # what an allocation that failed had asked for; such an event has no size


@dataclass(frozen=True)
class Marks(Columns):
    """When the handler made each note of its memory table, in order. That time is its own work."""

    thread: Ints
    start_ns: Ints
    end_ns: Ints


class Environment(msgspec.Struct, frozen=True):
    """Where and how the trace was recorded."""

    devices: tuple[str, ...] = ()
    options: tuple[str, ...] = ()  # the profiler's options that were on, such as "with_stack"
    rank: int | None = None
    world_size: int | None = None
    compute_major: int | None = None  # the lowest compute capability among the devices


@dataclass(frozen=True)
class Trace:
    """Everything that was read from one trace file. Times are nanoseconds from its start."""

    spans: Spans
    flows: Flows
    memory: MemoryEvents
    syncs: Syncs
    marks: Marks
    names: tuple[str, ...]
    details: tuple[Detail, ...]
    threads: tuple[tuple[str, str], ...]  # the pid and tid of each
    memory_devices: tuple[str, ...]
    duration_ns: int  # no span ends later; its product with the number of threads fits in 62 bits
    environment: Environment
    module_table: ModuleTable | None
    notes: tuple[Note, ...]
    subgroups: tuple[tuple[int, ...], ...] = ()  # the ranks of its process groups that lack some
    # The thread and start of each event that made the profiler's buffer grow. Only with `costs`.
    block_starts: tuple[tuple[int, int], ...] = ()

    @property
    def found_steps(self) -> FoundSteps:
        """Empty unless `modtime run` or `measure` recorded the trace."""
        return (self.module_table and self.module_table.found_steps) or FoundSteps()

    @property
    def costs(self) -> EventCosts | None:
        """None unless our recorder measured them."""
        return self.module_table.costs if self.module_table else None

    @property
    def memory_table(self) -> MemoryTable | None:
        """None unless our handler recorded memory."""
        return self.module_table.memory if self.module_table else None

    def is_named(self, spans: Ints, pattern: re.Pattern[str]) -> Mask:
        """Whether the pattern occurs in the name of each of these spans."""
        name, matches = self.spans.name[spans], np.zeros(len(self.names), bool)
        used = np.flatnonzero(np.bincount(name))
        matches[used] = [bool(pattern.search(self.names[index])) for index in used]
        return matches[name]
