"""Learns, while Dynamo traces, which module each entry of a graph node's `nn_module_stack` means.

The stack names a module by the Python expression that reached it, such as `L['self'].fc`. That is
neither its path nor unique, so the module and its anchor are looked up while they are at hand.
"""

import inspect
from typing import Any

from torch import fx, nn

from tb_modtime.record import inspection
from tb_modtime.record.compiled.anchors import mark_stand_ins, name_of
from tb_modtime.trace.module_table import CALLER, Origin

# The entries of `meta` that hold the origin of a node of the backward pass.
BACKWARD_KEYS = ("fwd_nn_module_stack", "fwd_source_fn_stack")

_origins: dict[tuple[str, str], Origin] = {}  # by the stack's key and expression


def note_call(source: Any, translator: Any, module: nn.Module) -> None:
    """Remembers the origin of a module that Dynamo has just put on top of its stack."""
    key, (expression, _) = next(reversed(translator.nn_module_stack.items()))
    sources = [source]  # the steps of the expression, from the whole of it to its first name
    while (base := getattr(sources[-1], "base", None)) is not None:
        sources.append(base)
    module = inspection.unwrap(module)
    outermost = translator.output.root_tx  # the frame whose names the expression uses
    for step in reversed(sources):
        holder = step.get_value({"G": outermost.f_globals, "L": outermost.f_locals}, {}, {})
        if isinstance(holder, nn.Module):
            anchor = inspection.unwrap(holder)
            if (path := _path_in(anchor, module)) is not None:
                is_self = step is sources[-1] and getattr(step, "local_name", None) == "self"
                name, is_being_called = name_of(anchor), anchor is _module_being_called()
                _origins[key, expression] = Origin(name, is_self or is_being_called, path)
                if not is_being_called:  # else the call's own marker tells
                    mark_stand_ins(translator.output, name, step)
                return


def origin_of(node: fx.Node) -> Origin | None:
    """Returns the module that a graph node came from, or None if the compiler made the node."""
    stack = node.meta.get("nn_module_stack") or node.meta.get("fwd_nn_module_stack") or {}
    known = (_origins.get((key, expression)) for key, (expression, _) in stack.items())
    if calls := [origin for origin in known if origin]:
        return _with_callers(calls)
    is_user_code = "source_fn_stack" in node.meta or "fwd_source_fn_stack" in node.meta
    return CALLER if is_user_code and not stack else None


def _with_callers(calls: list[Origin]) -> Origin:
    """Returns the last of these nested calls, with the callers that its path does not imply.

    A path leads to a module's first row, which for a shared module may be under another caller.
    """
    if calls[0].called:
        calls = [calls[0]._replace(path=()), *calls]
    while len(calls) > 1 and _implies(calls[1], calls[0]):
        calls = calls[1:]
    return calls[-1]._replace(callers=tuple(calls[:-1]))


def _implies(call: Origin, caller: Origin) -> bool:
    """Whether the call's path leads through the caller, which holds it directly or in a list."""
    length = len(caller.path)
    is_below = call.anchor == caller.anchor and call.path[:length] == caller.path
    return is_below and all(name.isdigit() for name in call.path[length + 1 :])


def _module_being_called() -> nn.Module | None:
    """Returns the module whose call Dynamo is compiling, if there is one.

    It is found on Python's stack, because the compiled frame may know it by any name.
    """
    frame = inspect.currentframe()
    while frame and frame.f_code is not nn.Module._wrapped_call_impl.__code__:
        frame = frame.f_back
    return inspection.unwrap(frame.f_locals["self"]) if frame else None


def _path_in(anchor: nn.Module, wanted: nn.Module) -> tuple[str, ...] | None:
    """Returns the first path to `wanted`, as in `named_modules()` but without wrappers."""
    seen: set[int] = set()
    pending: list[tuple[tuple[str, ...], nn.Module]] = [((), anchor)]
    while pending:
        path, module = pending.pop()
        if module is wanted:
            return path
        if id(module) not in seen:
            seen.add(id(module))
            children = reversed(list(module._modules.items()))
            pending += [
                ((*path, name), inspection.unwrap(child))
                for name, child in children
                if child is not None
            ]
    return None
