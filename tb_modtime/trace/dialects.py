"""The categories and names that each version and back end of the profiler uses.

That is Kineto from torch 1.8 on, torch's Python exporter, and the host operators of the profiler
before Kineto. Device time is that of CUDA, ROCm, XPU and any back end that writes `kernel` events.
"""

import os
import re
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np

from tb_modtime.trace.collective_kernels import is_collective_kernel
from tb_modtime.trace.columns import Category, Codes, Ints, Role, Spans
from tb_modtime.trace.events import PYTHON_MODULE_PREFIX
from tb_modtime.trace.module_table import COMPILED_PREFIX, MODULE_PREFIX, WRAPPER_PREFIX

LIGHTNING_MODULE_PREFIX = "[pl][module]"

# Left out on purpose: gpu_user_annotation, cuda_sync and overhead lie on device rows but are not
# device work.
_CATEGORIES = {
    "": Category.OPERATOR,
    "operator": Category.OPERATOR,
    "cpu_op": Category.OPERATOR,
    "hpu_op": Category.OPERATOR,
    "user_annotation": Category.ANNOTATION,
    "python_function": Category.PYTHON,
    "runtime": Category.RUNTIME,
    "kernel": Category.DEVICE,
    "memcpy": Category.DEVICE,
    "memset": Category.DEVICE,
    "gpu_memcpy": Category.DEVICE,
    "gpu_memset": Category.DEVICE,
}

_TRANSFERS = {
    "memcpy": Role.COPY,
    "gpu_memcpy": Role.COPY,
    "memset": Role.SET,
    "gpu_memset": Role.SET,
}

GENERATED_KERNELS = "Inductor's generated code"  # stands for our ranges where operators are listed
UNCOUNTED_DEVICE_CATEGORIES = ("mtia_ccp_events",)

_NODE_WRAPPER = "autograd::engine::evaluate_function: "
_ACCUMULATE_GRAD = "torch::autograd::AccumulateGrad"
_NODE_NAME = re.compile(r"[\w:]+Backward\d*|torch::autograd::Copy(Slices|Backwards)")

# Backward nodes whose sequence number no operator has. An operator on a view or on a list of
# tensors creates an EXTRA_NODE after its own node. TorchScript creates a SCRIPT_NODE before it runs
# any operator.
EXTRA_NODE = re.compile(r"CopySlices|CopyBackwards|AsStridedBackward|Foreach\w+Backward")
SCRIPT_NODE = re.compile(r"DifferentiableGraphBackward")
# The node with which a backward pass from several tensors begins. No forward pass makes it.
GRAPH_ROOT = re.compile(r"torch::autograd::GraphRoot\Z")

# The runtime calls with which torch's allocator takes device memory, or gives it back.
ALLOCATOR_CALL = re.compile(
    r"^((cuda|hip)(Malloc|Free)|(cu|hip)Mem(Alloc|Free|Create|Release|Map|Unmap|SetAccess)(_v2)?)\Z"
)

_LIGHTNING_NEXT_BATCH = r"\[pl\]\[profile\]\[\w+Loop\]\.(train_dataloader|val|test|predict)_next\Z"

# A frame is named like `package/file.py(12): function`, with the path relative to `sys.path`.
_FRAME = re.compile(r"(?P<file>.+)\((?P<line>-?\d+)\): (?P<function>.*)", re.DOTALL)
_NOT_THE_USERS = re.compile(
    r"<frozen |(.*/)?(torch/|tb_modtime/(?!samples/))|.*/python3[\d.]*/(?!\w+-packages/)"
)

# The first pattern that matches the start of the name wins.
_HOST_ROLES = {
    Role.STEP: r"ProfilerStep#\d{1,18}\Z",
    Role.MARKER: MODULE_PREFIX,
    Role.WRAPPER_MARKER: WRAPPER_PREFIX,
    Role.COMPILED_CALL: COMPILED_PREFIX,
    Role.COMPILING: r".* \(dynamo_timed\)\Z",
    Role.LIGHTNING_MODULE: re.escape(LIGHTNING_MODULE_PREFIX) + r".+: .",
    Role.ACCUMULATE_GRAD: _NODE_WRAPPER + _ACCUMULATE_GRAD,
    Role.NODE: _NODE_WRAPPER,
    Role.DATA_LOADING: r"enumerate\(Data(Loader|Pipe)\)#|" + _LIGHTNING_NEXT_BATCH,
    Role.OPTIMIZER: r"Optimizer\.(step|zero_grad)#",
    Role.GRADIENT_SYNC: r"torch\.distributed\.ddp\.reducer::",
    Role.SHARDING: r"FSDP::(pre_forward|all_gather|pre_backward|(root_)?post_backward)",
    Role.COLLECTIVE_CALL: r"c10d::|_c10d_functional::|record_param_comms",
    Role.COLLECTIVE_WORK: r"(nccl|rccl|xccl|gloo|mpi|ucc):\w",
    Role.COMPILED_REGION: r"Torch-Compiled Region|CompiledFunction\Z",
}
_ROLES = {
    Category.OPERATOR: _HOST_ROLES,
    Category.ANNOTATION: _HOST_ROLES,
    Category.PYTHON: {Role.PYTHON_MODULE: re.escape(PYTHON_MODULE_PREFIX)},
    Category.RUNTIME: {
        Role.GRAPH_LAUNCH: r"(cuda|cu|hip)GraphLaunch",
        Role.SYNCHRONIZE: r"\w+Synchronize|(cuda|hip)Memcpy(WithStream|DtoH|HtoD)?\Z",
    },
}
_ROLE_PATTERNS = {
    category: re.compile("|".join(f"(?P<{role.name}>{text})" for role, text in roles.items()))
    for category, roles in _ROLES.items()
}


def category_of(written: str) -> Category:
    """Translates an event's `cat` field, as it is written in the file."""
    if written.endswith(("_runtime", "_driver")):
        return Category.RUNTIME
    return _CATEGORIES.get(written.lower(), Category.IGNORED)


def role_of(written_category: str, name: str) -> Role:
    """Tells from an event's `cat` and `name` fields what it means for attribution."""
    if transfer := _TRANSFERS.get(written_category.lower()):
        return transfer
    category = category_of(written_category)
    if category == Category.PYTHON and is_users_frame(name):
        return Role.FUNCTION
    if category == Category.DEVICE and is_collective_kernel(name):
        return Role.COLLECTIVE_WORK
    pattern = _ROLE_PATTERNS.get(category)
    match = pattern.match(name) if pattern else None
    return Role[match.lastgroup] if match and match.lastgroup else Role.NONE


def is_users_frame(name: str) -> bool:
    """Whether this names a function that is neither torch's nor in Python's standard library."""
    frame = _FRAME.fullmatch(name)
    if frame is None or _NOT_THE_USERS.match(frame["file"]):
        return False
    top = frame["file"].partition("/")[0]  # such as `json` or `copy.py`, but not a folder `code`
    is_standard = top.removesuffix(".py") in sys.stdlib_module_names
    return not (is_standard and Path(os.__file__).with_name(top).exists())


def function_label(name: str) -> str:
    """`clip (train.py:12)` for a frame."""
    return _FRAME.sub(r"\g<function> (\g<file>:\g<line>)", name)


def listed_name(name: str) -> str:
    """Returns the name under which a span appears in lists of operators."""
    return GENERATED_KERNELS if name.startswith(COMPILED_PREFIX) else name


def is_collective(name: str) -> bool:
    """Whether a host span with this name starts or runs a collective, such as an all-reduce."""
    return role_of("cpu_op", name) in (Role.COLLECTIVE_CALL, Role.COLLECTIVE_WORK)


def is_legacy_device_row(pid: object) -> bool:
    """Whether this is the row on which profilers before Kineto repeated each operator.

    Its spans include gaps and children, so they are not device work.
    """
    return pid == "CUDA functions"


def with_unwrapped_nodes(
    role: Codes, category: Codes, name: Ints, forward_thread: Ints, names: tuple[str, ...]
) -> Codes:
    """Returns the roles with backward nodes added, for traces from before late 2021.

    Later traces put a wrapper span around each node, which gives it its role by name.
    """
    if np.isin(role, (Role.NODE, Role.ACCUMULATE_GRAD)).any():
        return role
    operator = (category == Category.OPERATOR) & (role == Role.NONE)
    is_node = forward_thread > 0
    if not is_node.any():
        is_node = np.array([bool(_NODE_NAME.fullmatch(text)) for text in names], bool)[name]
    accumulates = np.array([text == _ACCUMULATE_GRAD for text in names], bool)[name]
    role = role.copy()
    role[operator & is_node] = Role.NODE
    role[operator & accumulates] = Role.ACCUMULATE_GRAD
    return role


def with_numbered_nodes(spans: Spans, names: tuple[str, ...]) -> Spans:
    """Gives each node's wrapper the sequence number and forward thread of the node inside it.

    The profiler does so itself only if the node is the very next event, which it is not when a
    tensor's hook runs an operator or opens a range first.
    """
    unnumbered = np.flatnonzero((spans.role == Role.NODE) & (spans.sequence < 0))
    if not len(unnumbered):
        return spans
    sequence, forward_thread = spans.sequence.copy(), spans.forward_thread.copy()
    index_of_name = {name: position for position, name in enumerate(names)}
    numbered = np.flatnonzero((spans.forward_thread > 0) & (spans.role != Role.NODE))
    numbered = numbered[np.argsort(spans.start_ns[numbered], kind="stable")]
    for name, thread in set(zip(spans.name[unnumbered], spans.thread[unnumbered], strict=True)):
        inner_name = index_of_name.get(names[name].removeprefix(_NODE_WRAPPER), -1)
        inner = numbered[(spans.name[numbered] == inner_name) & (spans.thread[numbered] == thread)]
        if not len(inner):
            continue
        is_outer = (spans.name[unnumbered] == name) & (spans.thread[unnumbered] == thread)
        outer = unnumbered[is_outer]
        following = np.searchsorted(spans.start_ns[inner], spans.start_ns[outer])
        inner = inner[np.minimum(following, len(inner) - 1)]
        start_ns = spans.start_ns[inner]
        inside = (spans.start_ns[outer] <= start_ns) & (start_ns <= spans.end_ns[outer])
        for column in (sequence, forward_thread):
            column[outer[inside]] = column[inner[inside]]
    return replace(spans, sequence=sequence, forward_thread=forward_thread)
