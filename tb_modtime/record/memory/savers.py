"""Finds the last operator of a call that saved a tensor. A checkpoint recomputes only up to it."""

from typing import Any

import torch
from torch.autograd.function import BackwardCFunction

_PREFIX = "_raw_saved_"  # these attributes give a saved tensor without running its hooks
# Each attribute, and whether it is filled only after the operator has run.
_Attributes = list[tuple[str, bool]]
_OF_A_FUNCTION = [("_raw_saved_tensors", True)]

# Never the user's own classes, as one can hold tensors in a closure.
_by_class: dict[type, _Attributes] = {}


def last_saver(outputs: list[torch.Tensor], sequences: range) -> tuple[int, bool] | None:
    """Its sequence number, and whether it saves its result.

    It walks back from the outputs, through the nodes with these numbers, the latest first.
    """
    pending: dict[int, Any] = {}
    reached: list[Any] = [output.grad_fn for output in outputs]
    while True:
        for node in reached:
            if node is not None and (sequence := node._sequence_nr()) in sequences:
                pending[sequence] = node
        if not pending:
            return None
        node = pending.pop(sequence := max(pending))
        for name, is_result in _by_class.get(type(node)) or _saving_attributes(node):
            if not name or _is_saved(getattr(node, name)):
                return sequence, is_result
        reached = [earlier for earlier, _ in node.next_functions]
        sequences = range(sequences.start, sequence)


def _saving_attributes(node: Any) -> _Attributes:
    """Results come first. `CopySlices` hides its node, so it is taken to save under no name."""
    if isinstance(node, BackwardCFunction):
        return _OF_A_FUNCTION
    if (kind := type(node)) not in _by_class:
        found = [(name, "result" in name) for name in dir(kind) if name.startswith(_PREFIX)]
        found.sort(key=lambda each: not each[1])
        _by_class[kind] = [("", True)] if kind.__name__ == "CopySlices" else found
    return _by_class[kind]


def _is_saved(saved: Any) -> bool:
    """A Python number, as in `x * 0.5`, does not count."""
    if type(saved) is tuple:
        return any(map(_is_saved, saved))
    data = getattr(saved, "data", saved)
    return (
        bool(data.dim() or data.requires_grad)
        if isinstance(data, torch.Tensor)
        else data is not None
    )
