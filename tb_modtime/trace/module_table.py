"""What the handler adds to a trace: marker names, and a table that says what they stand for.

torch's exporter damages names with quotes, backslashes or non-ASCII characters, so a marker holds
a percent-encoded label. The label is the module's path as far as it was known at the first call.
The table is written when the cycle is over, and its paths take precedence over the labels.
"""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal, NamedTuple
from urllib.parse import quote, unquote

import msgspec

from tb_modtime.trace.event_costs import EventCosts
from tb_modtime.trace.memory_table import MemoryTable
from tb_modtime.trace.peaks import Peaks

TABLE_KEY = "modtime"
TABLE_VERSION = 1
MODULE_PREFIX = "modtime: "
WRAPPER_PREFIX = "modtime wrapper: "
COMPILED_PREFIX = "modtime compiled: "
STAND_INS_PREFIX = "modtime called with: "

Unseen = Literal["compiled", "scripted", "exported", "unrecorded"]


class Module(msgspec.Struct, frozen=True):
    """One row of the model's tree. In any list of them, parents come before their children."""

    path: str
    name: str
    parent: int | None  # index into the same list
    class_name: str | None = msgspec.field(default=None, name="class")
    parameters: int | None = None  # elements, descendants included, tied ones counted once
    unseen: Unseen | None = None  # why calls of this module would leave no span in the trace
    extra_repr: str | None = None  # what `print(model)` shows between the brackets
    parameter_bytes: dict[str, Annotated[int, msgspec.Meta(ge=0)]] | None = None  # by device
    compiled: bool = False  # it lies in marked compiled code, where calls cannot be counted
    shared: bool = False  # it has other rows too; known only once the trace is read
    trainable_parameters: int | None = None  # those of `parameters` that require a gradient


StepKind = Literal["prefill", "decode", "warm-up", "unfinished", "incomplete"]
Nanoseconds = Annotated[int, msgspec.Meta(ge=0, lt=1 << 62)]


class Unrecorded(msgspec.Struct, frozen=True):
    """The time of steps that ran without the profiler. In a generation, they are decode steps."""

    steps: Annotated[int, msgspec.Meta(ge=1, lt=1 << 31)]
    mean_ns: Nanoseconds


class FoundSteps(msgspec.Struct, frozen=True):
    """What `modtime run` and `measure` know about the steps that they marked."""

    kinds: dict[int, StepKind] = {}  # by number; an ordinary step has none
    are_updates: bool = False  # each ends with an optimizer's update, which AMP may have skipped
    are_updated_by_hand: bool = False  # the script changes its parameters without torch.optim
    are_first: bool = False  # the script had not warmed up
    unrecorded: Unrecorded | None = None
    precede_capture: bool = False  # the script then captured its step in a CUDA graph
    have_gaps: bool = False  # what their thread did between them is our own work
    unrestored_tensors: int = 0  # that `measure` saw changed, and could not put back
    replay_graph: bool = False  # so `measure` cannot tell what they wrote to
    has_unclear_tokens: bool = False  # the model generates, but a call is not one token


class ModuleTable(msgspec.Struct, frozen=True):
    """Lists each module once, at its first path. `children` and `unregistered` lead to the rest."""

    format_version: int
    modules: list[Module]
    labels: dict[str, int]  # label of each module that was called -> index into `modules`
    anchors: dict[str, int] = {}  # the same for the anchors of compiled code
    children: dict[int, dict[str, int]] = {}  # what each module registers, by name
    unregistered: list[int] = []  # the modules that get a row under each caller
    found_steps: FoundSteps | None = None
    gloo_groups: dict[str, str] = {}  # the process group that each of gloo's threads works for
    marks_compiled: bool = False  # the handler was asked for the layers inside torch.compile
    costs: EventCosts | None = None  # of recording, if they could be measured
    peaks: Peaks | None = None  # of the CPU, if `modtime run` or `measure` measured them
    memory: MemoryTable | None = None  # with `profile_memory=True`

    def indices(self) -> Iterator[int]:
        """Yields every index into `modules` that the other fields hold."""
        yield from (*self.labels.values(), *self.anchors.values(), *self.unregistered)
        for parent, children in self.children.items():
            yield from (parent, *children.values())
        if self.memory:
            yield from self.memory.parameters
            yield from (held.module for held in self.memory.held if held.module is not None)


class Origin(NamedTuple):
    """The module that a compiled operation came from, as a path below an anchor module.

    Several modules can share one piece of compiled code, so that code cannot name a row directly.
    The anchor is the outermost module through which the compiled function reached the operation.
    """

    anchor: str  # its class and a number, such as `Net#1`
    called: bool  # the anchor is the module being called, or the compiled function's own `self`
    path: tuple[str, ...]  # from the anchor down to the module
    # The calls around this one, outermost first. They are given only where the module may have
    # another row than the one that `path` leads to.
    callers: tuple["Origin", ...] = ()


CALLER = Origin(anchor="", called=True, path=())  # an operation of the compiled function itself


def compiled_marker(origins: Iterable[Origin]) -> str:
    """Returns a range's name, such as `modtime compiled: self Net#1:fc,self Net#1:act`."""
    return COMPILED_PREFIX + ",".join(map(_encode_origin, sorted(set(origins))))


def _encode_origin(origin: Origin) -> str:
    kind = "self" if origin.called else "ref"
    path = ".".join(map(encode_label, origin.path))
    own = f"{kind} {encode_label(origin.anchor)}:{path}"
    return ">".join([*map(_encode_origin, origin.callers), own])


def marker_origins(name: str) -> list[Origin]:
    """Reads the origins back from a name that `compiled_marker` made."""
    origins = []
    for item in name.removeprefix(COMPILED_PREFIX).split(","):
        *callers, origin = map(_decode_origin, item.split(">"))
        origins.append(origin._replace(callers=tuple(callers)))
    return origins


def _decode_origin(text: str) -> Origin:
    kind, _, rest = text.partition(" ")
    anchor, _, path = rest.partition(":")
    names = tuple(map(unquote, path.split("."))) if path else ()
    return Origin(unquote(anchor), kind == "self", names)


def stand_ins_marker(stand_ins: dict[str, str]) -> str:
    """Returns a name such as `modtime called with: Net#1=Net#2`.

    In the compiled code that runs next, the anchor `Net#1` stands for the anchor `Net#2`.
    """
    pairs = ("=".join(map(encode_label, pair)) for pair in stand_ins.items())
    return STAND_INS_PREFIX + ",".join(pairs)


def marker_stand_ins(name: str) -> dict[str, str]:
    """Reads back a name that `stand_ins_marker` made."""
    pairs = (item.partition("=") for item in name.removeprefix(STAND_INS_PREFIX).split(","))
    return {unquote(anchor): unquote(stand_in) for anchor, _, stand_in in pairs}


def encode_label(text: str) -> str:
    """Percent-encodes the characters that torch's exporter would damage, and our separators."""
    if text.isascii() and (text.isidentifier() or text.isdigit()):  # quicker than quote()
        return text
    return quote(text, safe=" #", errors="backslashreplace")


def wrapper_marker(module_marker: str) -> str:
    """Returns the marker for a wrapper, such as DDP, around the module with this marker."""
    return WRAPPER_PREFIX + module_marker.removeprefix(MODULE_PREFIX)


def marker_label(name: str) -> str:
    """Returns the decoded label of a module's or a wrapper's marker."""
    return unquote(name.partition(": ")[2])


def is_forest(modules: list[Module]) -> bool:
    """Whether paths are unique and parents come first. A damaged file may break either rule."""
    return len({module.path for module in modules}) == len(modules) and all(
        module.parent is None or 0 <= module.parent < index for index, module in enumerate(modules)
    )
