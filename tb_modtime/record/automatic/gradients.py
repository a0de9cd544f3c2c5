"""Runs a backward pass from whatever a model or a function returned."""

from collections.abc import Mapping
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


class OwnPasses:
    """Until it is closed, it sees the backward passes that the function runs itself."""

    def __init__(self) -> None:
        self.first_number = torch._C._autograd._get_sequence_nr()  # older nodes are the job's
        self.count = 0  # of `backward()`, and of each final `grad()`
        self._backward, self._grad = torch.autograd.backward, torch.autograd.grad
        self._reach_older_graph = False
        torch.autograd.backward = self._counted_backward
        torch.autograd.grad = self._counted_grad

    def stop_counting(self) -> None:
        """If one has reached the job's own graph, later passes still must not free that."""
        self.close()
        if self._reach_older_graph:
            torch.autograd.backward = self._retaining_backward

    def close(self) -> None:
        torch.autograd.backward, torch.autograd.grad = self._backward, self._grad

    def _counted_backward(self, tensors: Any, *args: Any, **kwargs: Any) -> None:
        self.count += 1
        self._reach_older_graph |= uses_an_older_graph(tensors, self.first_number)
        backward = self._retaining_backward if self._reach_older_graph else self._backward
        backward(tensors, *args, **kwargs)

    def _retaining_backward(
        self,
        tensors: Any,
        grad_tensors: Any = None,
        retain_graph: Any = None,
        *args: Any,
        **kwargs: Any,
    ) -> None:
        self._backward(tensors, grad_tensors, True, *args, **kwargs)

    def _counted_grad(self, *args: Any, **kwargs: Any) -> Any:
        goes_on = kwargs.get("create_graph") or kwargs.get("retain_graph") or any(args[3:5])
        is_compiling = torch._guards.CompileContext.try_get() is not None  # it traces backward
        self.count += not (goes_on or is_compiling)
        return self._grad(*args, **kwargs)
