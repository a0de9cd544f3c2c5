"""Notices the calls of root modules, and which of them begin a step."""

import threading
import weakref
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any, NamedTuple

import torch
from torch import nn

from tb_modtime.record import inspection
from tb_modtime.record.automatic.generation import Tokens, tokens_of
from tb_modtime.record.eager.internals import Internals
from tb_modtime.record.eager.markers import watch_calls
from tb_modtime.record.unobserved import is_exporting, unobserved


class Root(NamedTuple):
    """What is remembered of a root module, without keeping it alive."""

    reference: weakref.ref[nn.Module]
    kind: type[nn.Module]
    parameters: int  # elements
    is_compiled: bool

    def stands_for(self, earlier: "Root | None") -> bool:
        """Whether it is that module, or one like it that was made after it had gone."""
        if earlier is None or self is earlier:
            return self is earlier
        is_alike = (self.kind, self.parameters) == (earlier.kind, earlier.parameters)
        return is_alike and earlier.reference() is None


class RootCall(NamedTuple):
    module: nn.Module
    root: Root
    tokens: Tokens | None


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
        on_call: Callable[[RootCall], None],
        on_return: Callable[[], None] = lambda: None,
        on_captured_call: Callable[[RootCall], None] = lambda _: None,
    ) -> None:
        self.is_between_calls = True
        self.has_seen_other_threads = False
        self._internals, self._on_call, self._on_return = internals, on_call, on_return
        self._on_captured_call = on_captured_call
        self._thread = threading.get_ident()
        self._roots: dict[int, Root] = {}
        self._watching = ExitStack()
        self._is_reported = False  # the call under way
        for method in (RootCalls.enter, RootCalls.leave):
            internals.never_compile(method.__code__)

    def watch(self, classes: set[type[nn.Module]] | None = None) -> None:
        self.close()
        self._watching = watch_calls(self, self._internals, classes)

    def living_roots(self) -> list[nn.Module]:
        found = (root.reference() for root in list(self._roots.values()))
        return [module for module in found if module is not None]

    def close(self) -> None:
        self._watching.close()

    def enter(self, module: nn.Module, args: tuple[Any, ...], kwargs: dict[str, Any]) -> bool:
        # After a graph break this runs under torch.compile, which must not pick up our helpers.
        paused_compiler = self._internals.set_eval_frame(None)
        try:
            if threading.get_ident() != self._thread:
                self.has_seen_other_threads = True
                return False
            self._is_reported = not is_special_moment()
            if self._is_reported:
                self._on_call(self._described(module, (*args, *kwargs.values())))
            elif is_capturing():
                self._on_captured_call(self._described(module, ()))
            self.is_between_calls = False
            return True
        finally:
            self._internals.set_eval_frame(paused_compiler)

    def leave(self) -> None:
        self.is_between_calls = True
        paused_compiler = self._internals.set_eval_frame(None)
        try:
            if self._is_reported:
                self._on_return()
        finally:
            self._internals.set_eval_frame(paused_compiler)

    def _described(self, module: nn.Module, inputs: tuple[object, ...]) -> RootCall:
        with unobserved():
            return RootCall(module, self._root_of(module), tokens_of(inputs))

    def _root_of(self, module: nn.Module) -> Root:
        key, roots = id(module), self._roots
        if key not in roots:
            sizes = {}
            for part in nn.Module.modules(module):
                sizes.update(inspection.describe(part)[2])
            is_compiled = "_orig_mod" in module._modules or bool(module._compiled_call_impl)
            reference = weakref.ref(module, lambda _: roots.pop(key, None))
            roots[key] = Root(reference, type(module), sum(sizes.values()), is_compiled)
        return roots[key]


class CallRounds:
    """Divides root calls into steps, each with one call of the model: the largest root.

    The first root that was called, such as an encoder, opens a step before the model does. Roots
    without parameters, such as losses and transforms, are passed over.
    """

    def __init__(self) -> None:
        self._opener: Root | None = None
        self._model: Root | None = None
        self._has_model_run = False  # in the step under way
        self._is_first_step = True

    @property
    def classes(self) -> set[type[nn.Module]]:
        return {root.kind for root in (self._opener, self._model) if root}

    def replaces_model(self, root: Root) -> bool:
        """Whether the steps so far were those of a smaller model. They then begin anew."""
        is_larger = self._model is not None and root.parameters > self._model.parameters
        if is_larger and not self._is_first_step:
            self._opener = self._model = None
            self._is_first_step = True
        return is_larger and self._model is None

    def begins_step(self, root: Root) -> bool:
        if not root.parameters:
            return False
        if self._model is None or root.parameters > self._model.parameters:
            is_first_call = self._opener is None
            self._opener, self._model, self._has_model_run = self._opener or root, root, True
            return is_first_call
        is_model = root.stands_for(self._model)
        begins = self._has_model_run and (is_model or root.stands_for(self._opener))
        self._has_model_run = is_model or (self._has_model_run and not begins)
        self._is_first_step &= not begins
        return begins
