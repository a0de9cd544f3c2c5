"""Notices when a profiler starts and stops recording, and marks modules only in between.

A handler is first called when the recording is over, so it has to learn of the start another way:
the profiler's `prepare_trace`, `start_trace` and `stop_trace` are wrapped when the first handler is
made. Describing a model can take as long as a step, so it is done while the profiler warms up.
"""

import functools
import os
import weakref
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

import torch
from torch import nn
from torch.profiler import profile

from tb_modtime.record import inspection
from tb_modtime.record.compiled.anchors import living_anchors
from tb_modtime.record.eager.catalog import Catalog, Entry
from tb_modtime.record.eager.internals import Internals, MissingInterfaceError, find_internals
from tb_modtime.record.eager.markers import (
    Markers,
    install_markers,
    remove_markers,
    search_for_compiled,
    without_unpatching,
)
from tb_modtime.record.eager.naming import build_table
from tb_modtime.record.memory.log import MemoryLog
from tb_modtime.record.signals import postponing_signal_exceptions
from tb_modtime.record.unobserved import unobserved
from tb_modtime.record.warn import warn, warning_on_failure
from tb_modtime.trace.module_table import ModuleTable

_USE_STACKS = "Pass with_stack=True to the profiler to get a tree with names such as Conv2d_3."


@dataclass
class _ProfilerState:
    catalog: Catalog = field(default_factory=Catalog)  # kept across cycles, so paths stay the same
    markers: Markers | None = None  # of the current or last cycle
    has_warned: bool = False
    first_expected: int | None = None  # where the tops begin that were added ahead of this cycle


_subscribers: "weakref.WeakSet[Subscriber]" = weakref.WeakSet()
_states: "weakref.WeakKeyDictionary[profile, _ProfilerState]" = weakref.WeakKeyDictionary()
_running: "weakref.WeakSet[profile]" = weakref.WeakSet()  # those that warm up or record


def is_any_profiler_running() -> bool:
    """On any thread."""
    is_flagged = torch.autograd.profiler._is_profiler_enabled
    return bool(_running) or torch._C._autograd._profiler_enabled() or is_flagged


class Subscriber:
    """Base of the handler. While one is alive, the profilers that may call it mark modules."""

    def __init__(
        self, roots: dict[str, nn.Module], *, is_unpickled: bool, is_private: bool
    ) -> None:
        """A private one is out of the user's reach, so only our own profilers can call it."""
        self.roots = roots
        self.is_unpickled = is_unpickled
        self.is_callback = False  # known to be reached through some profiler's on_trace_ready
        self.internals: Internals | None = None
        try:
            self.internals = find_internals()
        except MissingInterfaceError as missing:
            warn(f"This torch has no {missing.name}, so modules are not marked. {_USE_STACKS}")
        else:
            if not is_private:
                _subscribers.add(self)
            _watch_profilers()
            search_for_compiled()

    def __deepcopy__(self, memo: object) -> "Subscriber":
        """Frameworks copy their settings; like a function, a handler is its own copy."""
        return self

    def module_table(self, profiler: profile) -> ModuleTable | None:
        """Returns the table of the cycle that has just ended, or None if nothing was marked."""
        self.is_callback = self.is_callback or profiler.on_trace_ready is not None
        state = _states.get(profiler)
        if state is None or state.markers is None:
            if self.internals is not None and not (state and state.has_warned):
                warn(
                    "The modules were not marked, as no handler was waiting when recording began. "
                    "Call modtime_handler() before making the profiler."
                )
            return None
        if failure := state.markers.failure:
            warn(
                "Some modules could not be marked, so their time counts for their callers. The "
                f"last was of class {failure.module_class}, and raised {failure.error_repr}."
            )
        catalog = state.catalog
        with unobserved():
            roots = self.add_roots(catalog)
            anchors = {name: catalog.add(module) for name, module in living_anchors().items()}
            catalog.refresh()
            return build_table(catalog, roots, anchors, state.markers.memory)

    def add_roots(self, catalog: Catalog) -> dict[str, Entry]:
        """Adds the modules that the user named to the catalog, and returns their entries.

        An unpickled handler may hold a copy of the model that nothing else refers to. That copy
        must not take the real model's name, so there a root counts only once a part of it has run.
        """
        return {
            name: catalog.add(inspection.unwrap(module), name=name)
            for name, module in self.roots.items()
            if not self.is_unpickled or _has_run(module, catalog)
        }


def _has_run(root: nn.Module, catalog: Catalog) -> bool:
    """Whether a module or any part of it has been called, eagerly or in marked compiled code."""
    anchors = {id(module) for module in living_anchors().values()}
    return any(id(part) in anchors or catalog.find(part) for part in root.modules())


def _subscriber_for(profiler: profile) -> Subscriber | None:
    """Returns a handler that this profiler may call, or None if it needs no markers."""
    callback = profiler.on_trace_ready
    if isinstance(callback, Subscriber):
        callback.is_callback = True
        return callback
    if str(getattr(callback, "__module__", "")).startswith("torch."):
        return None  # one of torch's own handlers
    # The user's own callback may call a handler, and without a callback they may do so by hand.
    for subscriber in _subscribers:
        if callback is not None or not subscriber.is_callback:
            return subscriber
    return None


def expect_roots(profiler: profile, roots: Iterable[nn.Module], names: dict[int, str]) -> None:
    """Describes them now, as a warm-up would. Call it after `prepare_trace`.

    `names` replace class names, and are by the id of the unwrapped root.
    """
    if state := _states.get(profiler):
        with unobserved():
            for root in map(inspection.unwrap, roots):
                name = names.get(id(root))
                state.catalog.add(root, name=name).variable_name = name


def _prepare_markers(profiler: profile, *, is_warm_up: bool) -> Markers | None:
    subscriber = _subscriber_for(profiler)
    if subscriber is None or subscriber.internals is None:
        _states.pop(profiler, None)
        return None
    state = _states.setdefault(profiler, _ProfilerState())
    if state.first_expected is not None:
        state.catalog.expect_tops_from(state.first_expected)
    state.catalog.start_cycle()
    if isinstance(profiler.on_trace_ready, Subscriber):
        with unobserved():
            subscriber.add_roots(state.catalog)
    state.first_expected = len(state.catalog.tops) if is_warm_up else None
    if is_warm_up:
        search_for_compiled()
    markers = Markers(subscriber.internals, state.catalog, is_warm_up=is_warm_up)
    if not is_warm_up:
        state.markers = markers
        if profiler.profile_memory:
            with warning_on_failure(
                "The tensors that already exist could not be listed", "The budget lacks them."
            ):
                known = (entry.reference() for entry in state.catalog.entries)
                modules = [module for module in known if module is not None]
                markers.memory = MemoryLog(subscriber.internals, modules)
    return markers


@contextmanager
def _unmarked_on_failure(profiler: profile) -> Iterator[None]:
    """If the block raises, warns and lets the profiler record without markers."""
    try:
        yield
    except Exception as error:
        remove_markers()
        _states[profiler] = _ProfilerState(has_warned=True)
        warn(f"The modules are not marked, because setting up raised {error!r}. {_USE_STACKS}")


@functools.cache
def _watch_profilers() -> None:
    """Wraps the profiler's methods, once for the whole process."""
    prepare_trace = profile.prepare_trace
    start_trace, stop_trace = profile.start_trace, profile.stop_trace

    @functools.wraps(prepare_trace)
    def prepare_and_learn(profiler: profile, *args: Any, **kwargs: Any) -> None:
        prepare_trace(profiler, *args, **kwargs)
        _running.add(profiler)
        remove_markers()
        # A failure will recur when recording starts, and be reported then.
        with postponing_signal_exceptions(), suppress(Exception):
            if markers := _prepare_markers(profiler, is_warm_up=True):
                install_markers(markers)

    @functools.wraps(start_trace)
    def start_with_markers(profiler: profile, *args: Any, **kwargs: Any) -> None:
        with without_unpatching():
            remove_markers()  # those of the warm-up, or of a profiler that was never stopped
            markers = None
            with postponing_signal_exceptions(), _unmarked_on_failure(profiler):
                markers = _prepare_markers(profiler, is_warm_up=False)
            start_trace(profiler, *args, **kwargs)
            if markers is not None:
                with _unmarked_on_failure(profiler):
                    install_markers(markers)

    @functools.wraps(stop_trace)
    def stop_with_markers(profiler: profile, *args: Any, **kwargs: Any) -> None:
        remove_markers()
        _running.discard(profiler)
        stop_trace(profiler, *args, **kwargs)

    profile.prepare_trace = prepare_and_learn  # type: ignore[method-assign,assignment]
    profile.start_trace = start_with_markers  # type: ignore[method-assign,assignment]
    profile.stop_trace = stop_with_markers  # type: ignore[method-assign,assignment]
    if hasattr(os, "register_at_fork"):  # DataLoader workers never see the recording stop
        os.register_at_fork(after_in_child=remove_markers)
