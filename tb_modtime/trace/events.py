"""The fields of a chrome trace event that we decode. The decoder skips all others."""

import msgspec

ABSENT = msgspec.Raw()
PYTHON_MODULE_PREFIX = "nn.Module: "  # of a module's call, as the Python tracer names it
STATED_FLOPS = "kernel_flop"  # Inductor's name, which our ranges around its templates use too


# Numbers are floats even where they are whole, so that no value can overflow a column.
class Arguments(msgspec.Struct, gc=False, frozen=True):
    sequence: float | None = msgspec.field(default=-1.0, name="Sequence number")
    forward_thread: float | None = msgspec.field(default=-1.0, name="Fwd thread id")
    correlation: float | None = -1.0
    module_id: float | None = msgspec.field(default=None, name="Python module id")
    # Left as text, so that they cost little and an odd value cannot spoil the event.
    dims: msgspec.Raw = msgspec.field(default=ABSENT, name="Input Dims")
    early_dims: msgspec.Raw = msgspec.field(default=ABSENT, name="Input dims")
    types: msgspec.Raw = msgspec.field(default=ABSENT, name="Input type")
    strides: msgspec.Raw = msgspec.field(default=ABSENT, name="Input Strides")
    grid: msgspec.Raw = ABSENT
    block: msgspec.Raw = ABSENT
    occupancy: msgspec.Raw = msgspec.field(default=ABSENT, name="est. achieved occupancy %")
    stack: msgspec.Raw = msgspec.field(default=ABSENT, name="Call stack")
    values: msgspec.Raw = msgspec.field(default=ABSENT, name="Concrete Inputs")
    elements: msgspec.Raw = msgspec.field(default=ABSENT, name="In msg nelems")
    dtype: msgspec.Raw = ABSENT
    group_name: msgspec.Raw = msgspec.field(default=ABSENT, name="Process Group Name")
    group_ranks: msgspec.Raw = msgspec.field(default=ABSENT, name="Process Group Ranks")
    kernel: msgspec.Raw = ABSENT
    graph_id: msgspec.Raw = msgspec.field(default=ABSENT, name="graph id")
    flops: msgspec.Raw = msgspec.field(default=ABSENT, name=STATED_FLOPS)
    # Only `cuda_sync` events have these two.
    awaited_stream: float | None = msgspec.field(default=None, name="wait_on_stream")
    recorded_by: float | None = msgspec.field(
        default=None, name="wait_on_cuda_event_record_corr_id"
    )
    # Only memory events have the rest.
    reserved: float | None = msgspec.field(default=0.0, name="Total Reserved")
    allocated: float | None = msgspec.field(default=None, name="Total Allocated")
    size: float | None = msgspec.field(default=None, name="Bytes")
    device_index: float | None = msgspec.field(default=None, name="Device Id")
    device_type: float | None = msgspec.field(default=None, name="Device Type")
    address: float | None = msgspec.field(default=None, name="Addr")


NO_ARGUMENTS = Arguments()


class Event(msgspec.Struct, gc=False):
    ph: str = ""
    cat: str | None = ""
    name: str | None = ""
    pid: int | str | None = None
    tid: int | str | None = None
    ts: float | None = None  # microseconds, whatever displayTimeUnit says
    dur: float | None = None
    id: int | str | None = None
    args: Arguments | None = NO_ARGUMENTS


# Not strict, because some exporters write numbers as strings.
decode_events = msgspec.json.Decoder(list[Event], strict=False).decode
