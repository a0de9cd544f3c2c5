"""Runs a backward pass from whatever a model or a function returned."""

import inspect
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import torch

from tb_modtime.record.automatic.contents import contents


class Backward:
    """Starts each pass with the same ones, so that making them is no part of a step."""

    def __init__(self) -> None:
        self.retains_graph = False
        self._ones: list[torch.Tensor] = []

    def run_from(self, output: object) -> None:
        if not (tensors := _starts(output)):
            return
        if list(map(_form, tensors)) != list(map(_form, self._ones)):
            self._ones = list(map(torch.ones_like, tensors))
        with torch._C._DisableAutocast():
            torch.autograd.backward(tensors, self._ones, self.retains_graph)


def _form(tensor: torch.Tensor) -> object:
    """A nested tensor has no shape, and is like no other."""
    return object() if tensor.is_nested else (tensor.shape, tensor.dtype, tensor.device)


def outside_the_users_graph(tensor: torch.Tensor) -> torch.Tensor:
    """The same memory. It needs a gradient if the tensor does, but passes none on."""
    if tensor.is_leaf and tensor.requires_grad:  # an optimizer may know it
        return tensor
    alias = tensor.detach()
    if tensor.requires_grad:
        with torch.enable_grad():
            alias = ModtimeInput.apply(torch.empty(0, requires_grad=True), [alias])  # type: ignore[no-untyped-call]
    for name, value in vars(tensor).items():  # such as the marks of dynamic shapes
        vars(alias).setdefault(name, value)
    return alias


class ModtimeInput(torch.autograd.Function):
    """Gives a tensor that is no leaf, so that it may be changed in place.

    The reader of traces knows this name, and leaves its backward node out.
    """

    @staticmethod
    def forward(ctx: Any, anchor: torch.Tensor, hidden: list[torch.Tensor]) -> torch.Tensor:
        ctx.set_materialize_grads(False)
        return hidden[0]

    @staticmethod
    def backward(ctx: Any, *gradients: torch.Tensor) -> tuple[None, None]:
        return None, None


def uses_an_older_graph(output: object, first_number: int) -> bool:
    """Whether backward would reach a node from before that sequence number, which is the user's."""
    pending: list[Any] = [tensor.grad_fn for tensor in _starts(output)]
    seen = set(pending)
    while pending:
        if (node := pending.pop())._sequence_nr() < first_number:
            return True
        following = {after for after, _ in node.next_functions} - {None} - seen
        seen |= following
        pending += following
    return False


def _starts(output: object) -> list[torch.Tensor]:
    """Its `loss` if it has one, as in training. Otherwise every tensor in it that has a graph."""
    loss = output.get("loss") if isinstance(output, Mapping) else getattr(output, "loss", None)
    return _with_graph(loss) or _with_graph(output)


def _with_graph(value: object) -> list[torch.Tensor]:
    return [each for each in contents(value) if isinstance(each, torch.Tensor) and each.grad_fn]


@contextmanager
def counting_backward_passes(first_number: int) -> Iterator[list[None]]:
    """The list gets an entry for each `backward()` in the block, and each final `grad()`.

    A pass that reaches a node from before that sequence number leaves the graph for the job's use.
    """
    passes: list[None] = []
    backward, grad = torch.autograd.backward, torch.autograd.grad

    def counted_backward(*args: Any, **kwargs: Any) -> None:
        passes.append(None)
        given = inspect.signature(backward).bind(*args, **kwargs).arguments
        if uses_an_older_graph(given["tensors"], first_number):
            given["retain_graph"] = True
        backward(**given)

    def counted_grad(*args: Any, **kwargs: Any) -> Any:
        if not (kwargs.get("create_graph") or kwargs.get("retain_graph") or any(args[3:5])):
            passes.append(None)
        return grad(*args, **kwargs)

    torch.autograd.backward, torch.autograd.grad = counted_backward, counted_grad
    try:
        yield passes
    finally:
        torch.autograd.backward, torch.autograd.grad = backward, grad
