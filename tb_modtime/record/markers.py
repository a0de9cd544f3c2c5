"""Puts a profiler range around every module call, for the length of one recording.

`nn.Module._call_impl` is replaced, rather than hooks added. Hooks on a module turn off its fused
fast path, and global hooks make torch.compile warn and compile again.
"""

import sys
import threading
import weakref
from collections.abc import Callable
from contextlib import ExitStack
from types import FrameType
from typing import Any

import torch
from torch import nn

from tb_modtime.record import inspection
from tb_modtime.record.catalog import Catalog, Entry
from tb_modtime.record.compiled_in_place import (
    around_compilation,
    find_compiled_in_place,
    wrap_compiled_calls,
)
from tb_modtime.record.internals import Internals
from tb_modtime.trace.module_table import marker_name

Call = Callable[..., Any]

_UNMARKED = ""

# Globals, not a closure: torch.compile would guard on a closure of `_call_impl`, and compile again
# once it is gone. These still hold after the recording.
_original_call_impl: Call
_current: "Markers | None" = None
_is_in_chain = False  # stays true while someone else's patch lies on top of ours and calls it
_until_removed, _until_unpatched = ExitStack(), ExitStack()

# Ranges that outlived their recording. Closing or freeing one would write to memory that the
# profiler has released.
_abandoned_ranges: list[object] = []


class Markers:
    """The marker names of one recording, worked out at each module's first call."""

    def __init__(self, internals: Internals, catalog: Catalog) -> None:
        self.failure: str | None = None  # why some module could not be marked
        self.names: dict[int, str] = {}  # by id of the module; entries leave when it dies
        self.open_range = internals.open_range
        self.compiled_in_place = find_compiled_in_place()
        self._set_eval_frame = internals.set_eval_frame
        self._catalog = catalog
        self._lock = threading.RLock()
        self._watchers: list[object] = []
        for function in (_call_impl, _call_in_range, Markers.first_call):
            internals.never_compile(function.__code__)

    def first_call(self, module: nn.Module) -> str:
        # After a graph break this runs under torch.compile, which must not pick up our helpers.
        compiler = self._set_eval_frame(None)
        try:
            with self._lock:
                return self._register(module, sys._getframe(1))
        except Exception as error:
            self.failure = repr(error)  # the error itself would keep frames and tensors alive
            return _UNMARKED
        finally:
            self._set_eval_frame(compiler)

    def _register(self, module: nn.Module, frame: FrameType) -> str:
        key, names = id(module), self.names
        self._watchers.append(weakref.ref(module, lambda _: names.pop(key, None)))
        core = inspection.unwrap(module)
        entry = self._catalog.find(core)
        if entry is None:
            if inspection.is_compiler_graph(core):
                return names.setdefault(key, _UNMARKED)
            entry = self._catalog.add(core, self._caller(frame))
        entry.called = True
        return names.setdefault(key, marker_name(entry.label, wrapper=core is not module))

    def _caller(self, own_frame: FrameType) -> Entry | None:
        """Read off the Python stack, so that ordinary calls have no stack of ours to keep."""
        frame = own_frame.f_back
        while frame is not None:
            if frame.f_code is own_frame.f_code and (
                entry := self._catalog.find(inspection.unwrap(frame.f_locals["module"]))
            ):
                return entry
            frame = frame.f_back
        return None


def install(markers: Markers) -> None:
    global _current
    _current = markers
    _patch()
    if markers.compiled_in_place:
        # Tracing through a wrapped compiled call would break the graph.
        _until_removed.push(around_compilation(before=_until_unpatched.close, after=_patch))


def remove() -> None:
    """Safe to call when nothing is installed."""
    global _current
    _until_removed.close()
    _until_unpatched.close()
    if _current is not None:
        _current.compiled_in_place.clear()
    _current = None


def _patch() -> None:
    global _is_in_chain, _original_call_impl
    if not _is_in_chain or nn.Module._call_impl is _original_call_impl:
        _original_call_impl = nn.Module._call_impl
        nn.Module._call_impl = _call_impl  # type: ignore[method-assign,assignment]
        _is_in_chain = True
    _until_unpatched.callback(_restore_call_impl)
    if _current is not None:
        _until_unpatched.push(wrap_compiled_calls(_current.compiled_in_place, _call_in_range))


def _restore_call_impl() -> None:
    global _is_in_chain
    if nn.Module._call_impl is _call_impl:
        nn.Module._call_impl = _original_call_impl  # type: ignore[method-assign]
        _is_in_chain = False


# The name matters: torch.compile treats a function that is called `_call_impl` specially.
def _call_impl(module: nn.Module, /, *args: Any, **kwargs: Any) -> Any:
    if torch.compiler.is_compiling():
        return _original_call_impl(module, *args, **kwargs)
    return _call_in_range(module, _original_call_impl, module, *args, **kwargs)


def _call_in_range(module: nn.Module, call: Call, /, *args: Any, **kwargs: Any) -> Any:
    markers = _current
    if markers is None:
        return call(*args, **kwargs)
    name = markers.names.get(id(module))
    if name is None:
        name = markers.first_call(module)
    if not name:
        return call(*args, **kwargs)
    marker = markers.open_range(name)
    marker.__enter__()
    try:
        return call(*args, **kwargs)
    finally:
        if markers is _current:
            marker.__exit__(None, None, None)
        else:
            _abandoned_ranges.append(marker)
