"""Puts a profiler range around every module call, for the length of one recording.

`nn.Module._call_impl` is replaced, rather than hooks added. Hooks on a module turn off its fused
fast path, and global hooks make torch.compile warn and compile again.

Each marked call uses one more Python frame. A call that is already under way when recording starts
is not marked, and in torch 2.4 one that outlasts the recording has no duration. A module on which
`Module.compile()` is called during a recording or its warm-up keeps our `_call_impl` for good.
Outside recordings that only passes the call on.
"""

import inspect
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from types import FrameType, FunctionType
from typing import Any, NamedTuple, Protocol

from torch import nn
from torch.compiler import is_dynamo_compiling

from tb_modtime.record import inspection
from tb_modtime.record.eager.catalog import Catalog, Entry
from tb_modtime.record.eager.compiled_in_place import (
    MethodHolders,
    around_compilation,
    compiled_among,
    find_compiled_in_place,
    may_be_compiled,
    wrap_compiled_calls,
)
from tb_modtime.record.eager.internals import Internals
from tb_modtime.record.memory.log import MemoryLog
from tb_modtime.record.signals import is_from_signal_handler
from tb_modtime.record.unobserved import is_exporting, unobserved
from tb_modtime.trace.module_table import wrapper_marker

Call = Callable[..., Any]

# Globals, not a closure: torch.compile would guard on a closure of `_call_impl`, and compile again
# once it is gone. These still hold after the recording.
_original_call_impl: Call = nn.Module._call_impl
_current: "Markers | None" = None
_watcher: "Watcher | None" = None
_is_held = False  # for a watcher of all classes, the patch stays between recordings
_is_in_chain = False  # stays true while someone else's patch lies on top of ours and calls it
_until_removed = ExitStack()  # closed when the recording ends
_until_unpatched = ExitStack()  # closed then too, and also while torch.compile traces a frame
_method_holders = MethodHolders()

# Ranges that outlived their recording. Closing or freeing one would write to memory that the
# profiler has released.
_abandoned_ranges: list[object] = []


class Watcher(Protocol):
    """Hears of the calls of root modules, before any marker is opened and after it is closed."""

    is_between_calls: bool

    def enter(self, module: nn.Module, args: tuple[Any, ...], kwargs: dict[str, Any]) -> bool:
        """If this returns True, it has cleared `is_between_calls`, and `leave` will be called."""

    def leave(self) -> None: ...

    def shortcut(self, call_impl: Call) -> Call:
        """What the watched classes call in place of `call_impl`, which is always right to call."""


class MarkingFailure(NamedTuple):
    """Why a module could not be marked.

    It holds no exception, since the traceback would keep frames and their tensors alive.
    """

    module_class: str
    error_repr: str


class Markers:
    """What `_call_impl` needs during one recording to find each module's marker."""

    def __init__(self, internals: Internals, catalog: Catalog, *, is_warm_up: bool) -> None:
        """In a warm-up it opens no range, and only fills the catalog."""
        self.failure: MarkingFailure | None = None  # the latest
        self.memory: MemoryLog | None = None  # if the profiler records memory
        self.living = catalog.living
        self.open_range = None if is_warm_up else internals.open_range
        known = (entry.reference() for entry in catalog.entries)
        self.compiled_in_place = (
            [] if is_warm_up else find_compiled_in_place(search_for_compiled(), known)
        )
        self._may_be_compiled = not is_warm_up and may_be_compiled()
        self._set_eval_frame = internals.set_eval_frame
        self._catalog = catalog
        self._lock = threading.RLock()
        for function in (_call_impl, Markers.marker_for_new_module):
            internals.never_compile(function.__code__)

    def marker_for_new_module(self, module: nn.Module) -> str | None:
        """Returns the marker for a module that is not in `living`, or None to leave it unmarked.

        A new module joins the catalog. Wrappers and replicas never do, so they come here at every
        call and get a marker from the module that they stand for.
        """
        # After a graph break this runs under torch.compile, which must not pick up our helpers.
        paused_compiler = self._set_eval_frame(None)
        try:
            with self._lock:
                inner = inspection.unwrap(module)
                entry = self._catalog.find(inner)
                if entry is None:
                    if inspection.is_compiler_graph(inner) or is_exporting():
                        return None
                    with unobserved():
                        entry = self._catalog.add(inner, self._caller(sys._getframe(1)))
                    if self._may_be_compiled:
                        self._mark_frozen_parts(inner)
                entry.called = True
                return entry.marker if inner is module else wrapper_marker(entry.marker)
        except Exception as error:
            if is_from_signal_handler(error):
                raise
            self.failure = MarkingFailure(type(module).__name__, repr(error))
            return None
        finally:
            self._set_eval_frame(paused_compiler)

    def _mark_frozen_parts(self, module: nn.Module) -> None:
        """Marks the compiled modules below a new one, which `gc.freeze()` hid from the search."""
        known = set(map(id, self.compiled_in_place))
        found = [part for part in compiled_among(module.modules()) if id(part) not in known]
        if found and self is _current:
            if not known:
                _unpatch_while_compiling()
            self.compiled_in_place += found
            _until_unpatched.push(wrap_compiled_calls(found, _marked_compiled_call))

    def _caller(self, own_frame: FrameType) -> Entry | None:
        """Returns the entry of the innermost running module, given a frame of `_call_impl`.

        It searches Python's stack, so that ordinary calls need not keep a stack of ours.
        """
        frame = own_frame.f_back
        while frame is not None:
            if frame.f_code is own_frame.f_code and (
                entry := self._catalog.find(inspection.unwrap(frame.f_locals["module"]))
            ):
                return entry
            frame = frame.f_back
        return None


def search_for_compiled() -> list[nn.Module | None]:
    """Call it well ahead of a recording too, so that there is nothing left to do at its start."""
    return _method_holders.find(_unpatched())


def marking_only(modules: list[nn.Module], call: Call, internals: Internals) -> Call:
    """Returns `call` with the marker of one of these modules around it.

    It is a copy of `_call_impl` with globals of its own, so that nothing has to be patched.
    """
    catalog = Catalog()
    for module in modules:
        catalog.add(module, name="Model.layers.0.attention.query")
    markers = Markers(internals, catalog, is_warm_up=True)
    markers.open_range = internals.open_range
    own = {"_current": markers, "_watcher": None, "_original_call_impl": call}
    return FunctionType(_call_impl.__code__, globals() | own)


def install_markers(markers: Markers) -> None:
    """Marks every module call from now until `remove_markers`."""
    global _current
    _current = markers
    _patch()
    if markers.compiled_in_place:
        _unpatch_while_compiling()


def _unpatch_while_compiling() -> None:
    """Tracing through a wrapped compiled call would break the graph."""
    _until_removed.push(around_compilation(before=_until_unpatched.close, after=_patch))


def remove_markers() -> None:
    """Puts torch back as it was. It is safe to call this when nothing is installed."""
    global _current
    _until_removed.close()
    _until_unpatched.close()
    if _current is not None:
        _current.compiled_in_place.clear()
        if _current.memory:
            _current.memory.close()
    _current = None


@contextmanager
def without_unpatching() -> Iterator[None]:
    """For a change of markers. Each patch empties Python's caches for all classes of modules."""
    global _is_held
    was_held, _is_held = _is_held, True
    try:
        yield
    finally:
        _is_held = was_held
        if _current is None and _is_in_chain:
            _restore_call_impl()


def watch_calls(
    watcher: Watcher, internals: Internals, classes: set[type[nn.Module]] | None = None
) -> ExitStack:
    """Until the result is closed. With `classes`, calls of other modules cost nothing."""
    global _watcher, _is_held
    internals.never_compile(_call_impl.__code__)
    _watcher, undo = watcher, ExitStack()
    undo.callback(_stop_watching)
    _replace_call_impl()
    if classes is None or any(kind._call_impl is not _call_impl for kind in classes):
        _is_held = True
        return undo
    if classes:
        nn.Module._modtime_call_impl = watcher.shortcut(_call_impl)  # type: ignore[attr-defined]
        undo.callback(delattr, nn.Module, "_modtime_call_impl")
    for kind in classes - {nn.Module}:
        kind._call_impl = _call_impl_of_a_class(internals)  # type: ignore[method-assign]
        undo.callback(delattr, kind, "_call_impl")
    if _current is None:
        _restore_call_impl()
    return undo


def _call_impl_of_a_class(internals: Internals) -> Call:
    """The result names nothing of ours, as cloudpickle copies it with the script's own class."""

    def _call_impl(*args: Any, **kwargs: Any) -> Any:
        return getattr(nn.Module, "_modtime_call_impl", nn.Module._call_impl)(*args, **kwargs)

    internals.never_compile(_call_impl.__code__)
    return _call_impl


def _stop_watching() -> None:
    global _watcher, _is_held
    _watcher, _is_held = None, False
    if _current is None:
        _restore_call_impl()


def _patch() -> None:
    _replace_call_impl()
    _until_unpatched.callback(_restore_call_impl)
    if _current is not None:
        _until_unpatched.push(
            wrap_compiled_calls(_current.compiled_in_place, _marked_compiled_call)
        )


def _unpatched() -> Call:
    """Returns what `Module._call_impl` is without our patch, which may be in place already."""
    return _original_call_impl if nn.Module._call_impl is _call_impl else nn.Module._call_impl


def _replace_call_impl() -> None:
    """Replaces `Module._call_impl`, unless ours is still reached through another's patch."""
    global _is_in_chain, _original_call_impl
    is_torchs_own = getattr(nn.Module._call_impl, "__globals__", None) is vars(nn.modules.module)
    if not _is_in_chain or is_torchs_own or nn.Module._call_impl is _original_call_impl:
        _original_call_impl = nn.Module._call_impl
        nn.Module._call_impl = _call_impl  # type: ignore[method-assign]
        _is_in_chain = True


def _restore_call_impl() -> None:
    """Puts the original back, unless someone has patched `_call_impl` on top of ours."""
    global _is_in_chain
    if nn.Module._call_impl is _call_impl and not _is_held:
        nn.Module._call_impl = _original_call_impl  # type: ignore[method-assign]
        _is_in_chain = False


def _marked_compiled_call(module: nn.Module, compiled: Call) -> Call:
    """Returns a function that runs a module's compiled call inside the module's marker."""
    if getattr(inspect.unwrap(compiled), "__func__", None) is _call_impl:
        return compiled  # it was compiled during a recording, so it marks itself

    def call(_: nn.Module, /, *args: Any, **kwargs: Any) -> Any:
        return compiled(*args, **kwargs)

    return partial(_call_impl, module, _modtime_call=call)


# A single frame, because it runs for every module call of the recording. torch.compile treats the
# name specially, and would guard on a default argument as it would on a closure.
def _call_impl(*args: Any, **kwargs: Any) -> Any:
    if is_dynamo_compiling():
        return _original_call_impl(*args, **kwargs)
    module = args[0]  # as a parameter of its own, it would cost a new tuple in each call
    call = kwargs.pop("_modtime_call", _original_call_impl) if kwargs else _original_call_impl
    if (watcher := _watcher) and watcher.is_between_calls and watcher.enter(module, args, kwargs):
        try:
            return _call_impl(*args, _modtime_call=call, **kwargs)
        finally:
            watcher.leave()
    if (markers := _current) is None:
        return call(*args, **kwargs)
    entry = markers.living.get(id(module))
    if entry is not None:
        entry.called, name = True, entry.marker
    elif not (name := markers.marker_for_new_module(module) or ""):
        return call(*args, **kwargs)
    if markers.open_range is None:
        return call(*args, **kwargs)
    marker = markers.open_range(name)
    marker.__enter__()
    try:
        if (memory := markers.memory) is None:
            return call(*args, **kwargs)
        first_sequence = memory.call_begins(args, kwargs)
        result = call(*args, **kwargs)
        if markers is _current:
            memory.call_ended(args, kwargs, result, first_sequence)
        return result
    finally:
        if markers is _current:
            marker.__exit__(None, None, None)
        else:
            _abandoned_ranges.append(marker)
