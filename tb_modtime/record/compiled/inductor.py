"""Makes Inductor put a profiler range around the kernels of each module.

Only the Python code that calls the kernels changes, and it does not depend on tb_modtime. That code
is the same for C++ and Triton kernels and for library calls, and so is the marking.
"""

import functools
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from itertools import count
from typing import Any

from torch import fx

from tb_modtime.record.compiled import anchors, origins
from tb_modtime.record.compiled.operations import operations, template_among
from tb_modtime.record.warn import warning_on_failure
from tb_modtime.trace.events import STATED_FLOPS
from tb_modtime.trace.formulas import TEMPLATE_PREFIX
from tb_modtime.trace.module_table import TABLE_VERSION, compiled_marker

_CODE_VERSION = 3  # of the lines that we generate; raise it so that cached code is not reused
_variable_numbers = count()

_RangeArguments = tuple[object, ...]  # of `_RecordFunctionFast`


def _warning_if_unmarked() -> AbstractContextManager[None]:
    """Guards our part of a patch, so that a failure costs markers and never the compilation."""
    return warning_on_failure(
        "The handler could not mark some layers inside torch.compile",
        "Their time may count for the modules around them. To see it exactly, profile the model "
        "without torch.compile.",
    )


class _Ranges:
    """Writes profiler ranges into one run of kernel calls in the generated code.

    A range stays open for as long as the kernels come from the same modules. A template gets a
    second range inside it, which names its operator and states its FLOPs.
    """

    def __init__(self, wrapper: Any, graph: fx.Graph) -> None:
        self.wrapper = wrapper
        self._graph = graph
        self.waiting: list[Any] = []  # the C++ back end gathers several nodes into one call
        self.waiting_since = 0  # their first line, so that a range holds its kernel's allocations
        self.last: Any = None
        self.is_in_library_call = False
        self._variables = [f"modtime_range_{next(_variable_numbers)}" for _ in range(2)]
        self._open: list[_RangeArguments] = []  # the outer one first

    def note(self, node: Any) -> None:
        """Notes that the scheduler has begun to generate this node."""
        if node is not self.last and node is not None and not node.is_extern():
            self.waiting.append(node)
        self.last = node

    def mark_start(self) -> None:
        """Notes the line at which the next range may open.

        It is also called after every kernel call, so that a range never opens before the last one.
        """
        self.waiting_since = len(self.wrapper.lines)

    def switch_to(self, nodes: list[Any], line: int) -> None:
        """From this line on, has the range for these nodes open instead of the current one."""
        computed = operations(nodes, self._graph)
        found = [origin for node in computed if (origin := origins.origin_of(node))]
        template = template_among(nodes, self._graph)
        ranges: list[_RangeArguments] = [(compiled_marker(found),)] if found else []
        if template:
            ranges.append((TEMPLATE_PREFIX + template.name, (), {STATED_FLOPS: template.flops}))
        elif ranges == self._open:
            return
        opening = []
        for variable, arguments in zip(self._variables, ranges, strict=False):
            listed = ", ".join(map(repr, arguments))
            opening.append(f"{variable} = torch._C._profiler._RecordFunctionFast({listed})")
            opening.append(f"{variable}.__enter__()")
        self.wrapper.lines[line:line] = opening
        self.close(line)
        self._open = ranges

    def close(self, line: int) -> None:
        """Ends the open ranges at this line."""
        if variables := self._variables[: len(self._open)]:
            exits = (f"{variable}.__exit__(None, None, None)" for variable in reversed(variables))
            # Closing fails an assertion in torch if recording began after the range was opened,
            # which happens on other threads under profile_all_threads.
            self.wrapper.lines[line:line] = [
                f"try: {'; '.join(exits)}",
                "except RuntimeError: pass",
            ]
        self._open = []


@functools.cache
def mark_compiled_code() -> None:
    """Patches Dynamo and Inductor for the rest of the process, so that new code gets ranges.

    If this torch lacks a part that the patches need, it raises and changes nothing.
    """
    from torch._dynamo.guards import CheckFunctionManager
    from torch._dynamo.variables import nn_module
    from torch._guards import Source
    from torch._inductor.codecache import FxGraphHashDetails
    from torch._inductor.codegen import wrapper as wrappers
    from torch._inductor.scheduler import NopKernelSchedulerNode, Scheduler
    from torch._inductor.virtualized import V
    from torch.fx.proxy import _COPY_META_FIELDS

    # The patches use these later. Looking them up now fails early if this torch lacks one.
    _ = Source.get_value, wrappers.KernelCallLine, wrappers.MemoryPlanningLine
    running: list[_Ranges | None] = []  # subgraphs nest; Inductor compiles under a lock

    @contextmanager
    def note_module(
        original: Any, key: str, source: Any, translator: Any, module: Any
    ) -> Iterator[None]:
        with original(key, source, translator, module):
            with _warning_if_unmarked():
                origins.note_call(source, translator, module)
            yield

    def finish_guards(original: Any, manager: Any, builder: Any, *args: Any, **kwargs: Any) -> Any:
        anchors.add_marking_guard(getattr(manager, "output_graph", None), builder)
        return original(manager, builder, *args, **kwargs)

    def hash_origins(original: Any, details: Any, graph: Any, *args: Any, **kwargs: Any) -> None:
        """Adds the origins to the cache key, so that cached code always has the right ranges."""
        original(details, graph, *args, **kwargs)
        details.modtime = versions = (TABLE_VERSION, _CODE_VERSION)
        with _warning_if_unmarked():
            parts = graph.modules() if graph else ()
            subgraphs = [part for part in parts if isinstance(part, fx.GraphModule)]
            nodes = [node for subgraph in subgraphs for node in subgraph.graph.nodes]
            details.modtime = repr((versions, [origins.origin_of(node) for node in nodes]))

    def generate(original: Any, scheduler: Any, *args: Any, **kwargs: Any) -> Any:
        is_python = not V.graph.cpp_wrapper and not getattr(V.graph, "fx_wrapper", False)
        ranges = _Ranges(V.graph.wrapper_code, V.graph.graph) if is_python else None
        running.append(ranges)
        if ranges:  # the scheduler still holds the last node of the partition before
            ranges.last = getattr(scheduler, "current_node", None)
        try:
            return original(scheduler, *args, **kwargs)
        finally:
            running.pop()
            if ranges:  # before the frees at the end, which Inductor expects to find last
                line, lines = len(ranges.wrapper.lines), ranges.wrapper.lines
                while line and isinstance(lines[line - 1], wrappers.MemoryPlanningLine):
                    line -= 1
                ranges.close(line)

    def note_current(ranges: _Ranges) -> None:
        node = V.graph.scheduler.current_node
        ranges.note(None if isinstance(node, NopKernelSchedulerNode) else node)

    def enter_node(original: Any, scheduler: Any, node: Any) -> Any:
        if running and (ranges := running[-1]):
            with _warning_if_unmarked():
                note_current(ranges)
                if not ranges.waiting:
                    ranges.mark_start()
        return original(scheduler, node)

    def call_library(original: Any, scheduler: Any, node: Any) -> Any:
        if not running or not (ranges := running[-1]):
            return original(scheduler, node)
        with _warning_if_unmarked():
            ranges.switch_to([node], len(ranges.wrapper.lines))
        ranges.is_in_library_call = True
        try:
            return original(scheduler, node)
        finally:
            ranges.mark_start()
            ranges.is_in_library_call = False

    def write_line(original: Any, wrapper: Any, line: Any) -> Any:
        ranges = running[-1] if running and isinstance(line, wrappers.KernelCallLine) else None
        if not ranges or ranges.wrapper is not wrapper or ranges.is_in_library_call:
            return original(wrapper, line)
        with _warning_if_unmarked():
            note_current(ranges)
            nodes, ranges.waiting = ranges.waiting, []
            if nodes:  # else it is a further kernel of the same nodes
                ranges.switch_to(nodes, ranges.waiting_since)
        try:
            return original(wrapper, line)
        finally:
            ranges.mark_start()

    patches: list[tuple[object, str, Callable[..., Any]]] = [
        (nn_module, "record_nn_module_stack", note_module),
        (CheckFunctionManager, "compile_check_fn", finish_guards),
        (FxGraphHashDetails, "__init__", hash_origins),
        (Scheduler, "_codegen", generate),
        (Scheduler, "enter_context", enter_node),
        (Scheduler, "codegen_extern_call", call_library),
        (wrappers.PythonWrapperCodegen, "writeline", write_line),
    ]
    # All originals are looked up before any is replaced, so a missing one leaves torch unchanged.
    replacements = [
        (holder, name, _around(getattr(holder, name), ours)) for holder, name, ours in patches
    ]
    for holder, name, wrapped in replacements:
        setattr(holder, name, wrapped)
    # A node that replaces another, as a padded product does, gets only the fields in this list.
    _COPY_META_FIELDS.extend(key for key in origins.BACKWARD_KEYS if key not in _COPY_META_FIELDS)


def _around(original: Callable[..., Any], ours: Callable[..., Any]) -> Callable[..., Any]:
    """Returns a stand-in for `original` that calls `ours(original, ...)`."""

    @functools.wraps(original)
    def wrapped(*args: Any, **kwargs: Any) -> Any:
        return ours(original, *args, **kwargs)

    return wrapped
