"""Finds the tensors in values of any structure."""

from collections import deque
from collections.abc import Iterator, Mapping
from types import FunctionType, ModuleType

import torch
from torch import nn

_CLOSED = (torch.Tensor, nn.Module, type, ModuleType, FunctionType)


def contents(whole: object) -> Iterator[object]:
    """It and all that it holds, each once. It does not look into tensors, modules or code."""
    seen, pending = {}, [whole]
    while pending:
        if id(value := pending.pop()) in seen:
            continue
        seen[id(value)] = value
        yield value
        if isinstance(value, Mapping):
            pending += value.values()
        elif isinstance(value, tuple | list | set | frozenset | deque):
            pending += value
        elif not isinstance(value, _CLOSED):
            pending += getattr(value, "__dict__", {}).values()
            pending += (getattr(value, slot, None) for slot in getattr(value, "__slots__", ()))
