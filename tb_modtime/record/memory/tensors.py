"""Finds tensors, and where they lie, without reading their values.

This runs after each module call of a recording, so the usual case comes first and does little.
"""

from collections.abc import Callable, Iterable
from itertools import islice
from typing import Any

import torch
from torch import Tensor

_MOST_ITEMS = 256  # of one container. A longer one holds data, and would slow each call down.
_DEEPEST = 4
_OTHER_DEVICE_TYPES = ("xpu", "mps", "hpu", "mtia")

# Of a plain tensor's storage, or 0. Unlike `data_ptr`, it leaves a lazy clone uncopied.
address_of: Callable[[Tensor], int] = torch._C._data_address  # type: ignore[attr-defined]


def tensors_in(values: Iterable[Any], depth: int = _DEEPEST) -> list[Tensor]:
    """It looks into tuples, lists, dicts and dataclasses."""
    found = []
    for value in values:
        kind = type(value)  # `isinstance` would wake a lazy proxy
        if kind is Tensor or issubclass(kind, Tensor):
            found.append(value)
        elif value is not None and depth:
            if issubclass(kind, (tuple, list)):
                found += tensors_in(islice(value, _MOST_ITEMS), depth - 1)
            elif issubclass(kind, dict):
                found += tensors_in(islice(dict.values(value), _MOST_ITEMS), depth - 1)
            elif hasattr(kind, "__dataclass_fields__"):
                found += tensors_in(getattr(value, "__dict__", {}).values(), depth - 1)
    return found


def plain_parts(tensors: Iterable[Tensor]) -> list[Tensor]:
    """Those that hold their bytes: each itself, or the tensors inside a sharded or sparse one.

    A tracer's stand-in has none. Reading a symbolic size of it would fix that size for good.
    """
    parts = []
    for tensor in tensors:
        kind = type(tensor)
        if kind is not Tensor and (flatten := getattr(kind, "__tensor_flatten__", None)):
            parts += plain_parts(
                tensors_in([getattr(tensor, name) for name in flatten(tensor)[0]], 0)
            )
        elif tensor.layout is torch.strided:
            is_allocated = (
                tensor.is_cuda or tensor.is_cpu or tensor.device.type in _OTHER_DEVICE_TYPES
            )
            if is_allocated and address_of(tensor):
                parts.append(tensor)
        elif tensor.is_sparse:
            parts += plain_parts((tensor._indices(), tensor._values()))
    return parts
