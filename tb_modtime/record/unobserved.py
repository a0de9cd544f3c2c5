"""Keeps the handler out of the way of whatever is tracing the user's code."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import torch
from torch.utils import _python_dispatch


def is_exporting() -> bool:
    """Whether `torch.export` is tracing. It calls the model through modules of its own making."""
    return hasattr(torch.compiler, "is_exporting") and torch.compiler.is_exporting()


def is_observed() -> bool:
    """Whether `unobserved` has anything to pause. Asking is far quicker than entering it."""
    modes = torch._C._len_torch_function_stack() + torch._C._len_torch_dispatch_stack()
    return bool(modes or torch._C._get_tracing_state())


@contextmanager
def unobserved() -> Iterator[None]:
    """Pauses this thread's `torch.jit.trace`, and its torch function and dispatch modes.

    They would see even a call of `numel()`, and a tracer would put it in the user's graph.
    `torch.export` and `make_fx` trace with modes.
    """
    with ExitStack() as resume:
        if tracer := torch._C._get_tracing_state():
            resume.callback(torch._C._set_tracing_state, tracer)  # type: ignore[attr-defined]
            torch._C._set_tracing_state(None)  # type: ignore[attr-defined]
        while torch._C._len_torch_function_stack():
            mode = torch._C._pop_torch_function_stack()
            resume.callback(torch._C._push_on_torch_function_stack, mode)
        if torch._C._len_torch_dispatch_stack():
            resume.enter_context(_python_dispatch._disable_current_modes())
        yield
