"""Marks the calls of modules on which `Module.compile()` was called.

Those calls no longer look up `_call_impl`, so replacing that does not reach them. Only the outer
call is marked here. The layers inside are the job of `record.compiled`.
"""

import gc
import sys
import weakref
from collections.abc import Callable, Iterable
from contextlib import ExitStack, suppress
from types import MethodType
from typing import Any

from torch import nn


def may_be_compiled() -> bool:
    return "torch._dynamo" in sys.modules


class MethodHolders:
    """Finds the modules on which `Module.compile()` was called, except for frozen ones.

    Each of them holds `_call_impl` as a bound method, which the garbage collector can list. That
    walks through all objects and empties the caches, which slows a short step for several steps. So
    the list is kept while its modules are compiled and the function has as many references.
    """

    def __init__(self) -> None:
        self._found: list[weakref.ref[nn.Module]] = []
        self._as_of: tuple[int, int] | None = None

    def find(self, call_impl: Callable[..., object]) -> list[nn.Module | None]:
        if not may_be_compiled():
            return []
        is_in_place = nn.Module._call_impl is call_impl
        now = id(call_impl), sys.getrefcount(call_impl) - is_in_place
        still_compiled = compiled_among(each() for each in self._found)
        if now != self._as_of or len(still_compiled) < len(self._found):
            methods = (each for each in gc.get_referrers(call_impl) if type(each) is MethodType)
            modules = compiled_among(method.__self__ for method in methods)
            self._found, self._as_of = list(map(weakref.ref, modules)), now
        return [each() for each in self._found]


def find_compiled_in_place(
    holders: list[nn.Module | None], known: Iterable[nn.Module | None]
) -> list[nn.Module]:
    """Modules that `gc.freeze()` has hidden are looked for among `known` and the script's globals.

    Asking whether anything is frozen would take longer, as that counts every frozen object.
    """
    if not may_be_compiled():
        return []
    return compiled_among([*holders, *known, *vars(sys.modules["__main__"]).values()])


def compiled_among(candidates: Iterable[Any]) -> list[nn.Module]:
    """Returns those that are modules on which `Module.compile()` was called, each of them once."""
    compiled = {
        id(candidate): candidate
        for candidate in candidates
        if issubclass(type(candidate), nn.Module) and vars(candidate).get("_compiled_call_impl")
    }
    return list(compiled.values())


def wrap_compiled_calls(modules: list[nn.Module], wrap: Callable[..., object]) -> ExitStack:
    """Replaces each module's compiled call by `wrap(module, call)`, until the result is closed."""
    undo = ExitStack()

    def restore(attributes: dict[str, object], ours: object, compiled: object) -> None:
        if attributes["_compiled_call_impl"] is ours:  # unless it was compiled again meanwhile
            attributes["_compiled_call_impl"] = compiled

    for module in modules:
        compiled = module._compiled_call_impl
        ours = vars(module)["_compiled_call_impl"] = wrap(module, compiled)
        undo.callback(restore, vars(module), ours, compiled)
    return undo


def around_compilation(before: Callable[[], None], after: Callable[[], None]) -> ExitStack:
    """Calls the two functions whenever torch.compile traces a frame, until the result is closed."""
    callbacks = sys.modules["torch._dynamo"].callback_handler
    start = callbacks.register_start_callback(lambda *_: before())
    end = callbacks.register_end_callback(lambda *_: after())

    def unregister() -> None:
        with suppress(ValueError):  # torch._dynamo.reset() has removed them
            callbacks.remove_start_callback(start)
            callbacks.remove_end_callback(end)

    undo = ExitStack()
    undo.callback(unregister)
    return undo
