"""Finds the last operator of a call that saved a tensor. A checkpoint recomputes only up to it."""

import functools
import heapq
from typing import Any, NamedTuple

import torch

_PREFIX = "_raw_saved_"  # these attributes give a saved tensor without running its hooks
_OF_A_FUNCTION = "_raw_saved_tensors"  # the user's autograd.Function, which saves when it returns


class Saver(NamedTuple):
    sequence: int
    saves_result: bool


def last_saver(outputs: list[torch.Tensor], sequences: range) -> Saver | None:
    """Walks back from the outputs, through the nodes with these sequence numbers."""
    nodes: dict[int, Any] = {}
    latest_first: list[int] = []
    reached: list[Any] = [output.grad_fn for output in outputs]
    while True:
        for node in filter(None, reached):
            if (sequence := node._sequence_nr()) in sequences and sequence not in nodes:
                nodes[sequence] = node
                heapq.heappush(latest_first, -sequence)
        if not latest_first:
            return None
        node = nodes[sequence := -heapq.heappop(latest_first)]
        if saved := [name for name in _saving_attributes(node) if _is_saved(node, name)]:
            is_after = (name == _OF_A_FUNCTION or "result" in name for name in saved)
            return Saver(sequence, any(is_after))
        if type(node).__name__ == "CopySlices":  # it hides the node of an operator on a view
            return Saver(sequence, saves_result=True)
        reached = [earlier for earlier, _ in node.next_functions]


def _saving_attributes(node: Any) -> list[str]:
    """The user's classes are never cached, as one can hold tensors in a closure."""
    if isinstance(node, torch.autograd.function.BackwardCFunction):
        return [_OF_A_FUNCTION]
    return _of_torchs_class(node.__class__)


@functools.cache
def _of_torchs_class(kind: type) -> list[str]:
    return [name for name in dir(kind) if name.startswith(_PREFIX)]


def _is_saved(node: object, attribute: str) -> bool:
    """A Python number, as in `x * 0.5`, does not count."""
    value = getattr(node, attribute)
    saved = (getattr(each, "data", each) for each in (value if type(value) is tuple else (value,)))
    return any(
        each.dim() or each.requires_grad if isinstance(each, torch.Tensor) else each is not None
        for each in saved
    )
