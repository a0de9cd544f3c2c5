"""Notices the calls of root modules."""

import weakref
from collections import Counter
from collections.abc import Callable
from contextlib import ExitStack
from threading import get_ident
from typing import Any, NamedTuple, cast

import torch
from torch import is_grad_enabled, nn
from torch.compiler import is_dynamo_compiling

from tb_modtime.record import inspection
from tb_modtime.record.eager.internals import Internals
from tb_modtime.record.eager.markers import Call, watch_calls
from tb_modtime.record.unobserved import is_exporting, unobserved


class Root:
    """What is remembered of a root module, without keeping it alive."""

    def __init__(self, module: nn.Module, on_death: Callable[[object], object]) -> None:
        self.reference = weakref.ref(module, on_death)
        self.kind = type(module)
        self.inner_kind = type(inspection.unwrap(module))  # inside DDP and the like
        self.is_compiled = "_orig_mod" in module._modules or bool(module._compiled_call_impl)
        self.has_run_with_gradients = False
        parts, sizes = list(nn.Module.modules(module)), {}
        for part in parts:
            sizes.update(inspection.describe(part)[2])
        self.parameters = sum(sizes.values())  # elements
        self.kinds_inside = Counter(map(type, parts))

    def stands_for(self, earlier: "Root | None") -> bool:
        """Whether it is that module, or one like it that was made after it had gone."""
        if earlier is None or self is earlier:
            return self is earlier
        is_alike = (self.kind, self.parameters) == (earlier.kind, earlier.parameters)
        return is_alike and earlier.reference() is None


# The root, its arguments with the module first, and its keyword arguments.
OnCall = Callable[[Root, tuple[Any, ...], dict[str, Any]], None]


class Routine(NamedTuple):
    """A cheaper way to report the calls that make up most of a job.

    Its functions may be called at a special moment too, so they only keep count.
    """

    modules: set[int]  # by id
    has_gradients: bool
    begin: Callable[[], bool | None]  # if this returns False, the call is reported as usual
    end: Callable[[], None]


NO_ROUTINE = Routine(set(), False, lambda: False, lambda: None)


def is_capturing() -> bool:
    """Whether what runs now goes into a CUDA graph."""
    return torch.cuda.is_initialized() and torch.cuda.is_current_stream_capturing()  # type: ignore[no-untyped-call]


def is_special_moment() -> bool:
    """Whether what runs now is a backward pass, or is being traced or captured for later."""
    return (
        torch._C._current_graph_task_id() != -1
        or torch._C._get_tracing_state() is not None
        or is_exporting()
        or is_capturing()
    )


class RootCalls:
    """Reports the calls that the thread which made it makes from outside any module."""

    def __init__(
        self,
        internals: Internals,
        on_call: OnCall,
        on_return: Callable[[Root], None] = lambda _: None,
        on_captured_call: Callable[[Root], None] = lambda _: None,
    ) -> None:
        self.is_between_calls = True
        self.has_seen_other_threads = False
        self.roots: dict[int, Root] = {}  # the living ones, by the id of their module
        self.routine = NO_ROUTINE
        self._internals, self._on_call, self._on_return = internals, on_call, on_return
        self._set_eval_frame = internals.set_eval_frame
        self._on_captured_call = on_captured_call
        self._thread = get_ident()
        self._watching = ExitStack()
        self._reported: Root | None = None  # the call under way
        for method in (RootCalls.enter, RootCalls.leave):
            internals.never_compile(method.__code__)

    def watch(self, classes: set[type[nn.Module]] | None = None) -> None:
        self.close()
        self._watching = watch_calls(self, self._internals, classes)

    def living_roots(self) -> list[nn.Module]:
        found = (root.reference() for root in list(self.roots.values()))
        return [module for module in found if module is not None]

    def close(self) -> None:
        self._watching.close()

    def enter(self, module: nn.Module, args: tuple[Any, ...], kwargs: dict[str, Any]) -> bool:
        if get_ident() != self._thread:
            self.has_seen_other_threads = True
            return False
        # After a graph break this runs under torch.compile, which must not pick up our helpers.
        paused_compiler = self._set_eval_frame(None)
        try:
            self._reported = None
            if not is_special_moment():
                root = self._reported = self.roots.get(id(module)) or self._add(module)
                self._on_call(root, args, kwargs)
            elif is_capturing():
                self._on_captured_call(self.roots.get(id(module)) or self._add(module))
            self.is_between_calls = False
            return True
        finally:
            self._set_eval_frame(paused_compiler)

    def leave(self) -> None:
        self.is_between_calls = True
        if self._reported:
            paused_compiler = self._set_eval_frame(None)
            try:
                self._on_return(self._reported)
            finally:
                self._set_eval_frame(paused_compiler)

    def shortcut(self, call_impl: Call) -> Call:
        set_eval_frame, module_class = self._set_eval_frame, cast(Any, nn.Module)

        def call_routinely(*args: Any, **kwargs: Any) -> Any:
            if is_dynamo_compiling() or not self.is_between_calls:
                return module_class._call_impl(*args, **kwargs)
            modules, has_gradients, begin, end = self.routine
            is_routine = id(args[0]) in modules and is_grad_enabled() == has_gradients
            if not is_routine or get_ident() != self._thread:
                return call_impl(*args, **kwargs)
            if (compiler := set_eval_frame(None)) is not None:  # as after a graph break
                set_eval_frame(compiler)
                return call_impl(*args, **kwargs)
            if begin() is False:
                return call_impl(*args, **kwargs)
            try:
                self.is_between_calls = False
                return module_class._call_impl(*args, **kwargs)
            finally:
                self.is_between_calls = True
                end()

        self._internals.never_compile(call_routinely.__code__)
        return call_routinely

    def _add(self, module: nn.Module) -> Root:
        key, roots = id(module), self.roots
        with unobserved():
            roots[key] = Root(module, lambda _: roots.pop(key, None))
        return roots[key]
